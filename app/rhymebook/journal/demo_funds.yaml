# Invented funds. None exists, and no price here is a market's.
# The demo's series pass through these levels, and wander between them by about `swing` percent a day.
- en: Thematic growth ETF (invented)
  zh: 成长主题ETF（虚构）
  swing: 1.6
  levels:
    2021-02-08: 100
    2021-08-09: 78.5
- en: Consumer sector funds (invented)
  zh: 消费主题基金（虚构）
  swing: 1.3
  levels:
    2021-02-10: 100
    2021-08-10: 82.5
- en: Hong Kong internet ETF (invented)
  zh: 港股互联网ETF（虚构）
  swing: 1.7
  levels:
    2021-07-27: 100
    2022-01-27: 80.6
- en: Long Treasury fund (invented)
  zh: 长期美债基金（虚构）
  swing: 0.7
  levels:
    2021-11-15: 100
    2022-06-30: 79.4
- en: CSI 300 ETF (invented)
  zh: 沪深300ETF（虚构）
  swing: 0.9
  levels:
    2021-12-13: 100
    2022-03-14: 82.0
    2022-04-29: 82.0
    2022-06-30: 91.84
    2024-09-24: 91.84
    2024-12-24: 107.64
    2026-03-23: 107.64
    2026-06-23: 119.7
- en: S&P 500 index fund (invented)
  zh: 标普500指数基金（虚构）
  swing: 0.8
  levels:
    2022-06-16: 100
    2023-03-13: 105.0
    2023-06-16: 120.2
    2023-09-13: 121.59
    2025-04-08: 136.18
    2025-07-08: 169.95
    2026-03-30: 173.35
    2026-06-30: 204.73
- en: Hang Seng Index ETF (invented)
  zh: 恒生指数ETF（虚构）
  swing: 1.2
  levels:
    2022-10-31: 100
    2023-01-31: 148.5
- en: Employer stock (invented)
  zh: 雇主公司股票（虚构）
  swing: 1.8
  levels:
    2023-05-30: 100
    2023-11-30: 141.0
    2024-07-10: 141.0
    2024-10-10: 131.84
    2026-04-17: 131.84
    2026-07-10: 152.67
- en: Brokerage sector ETF (invented)
  zh: 证券ETF（虚构）
  swing: 1.3
  levels:
    2023-08-28: 100
    2023-12-28: 86.9
- en: CSI 300 index fund (invented)
  zh: 沪深300指数基金（虚构）
  swing: 0.9
  levels:
    2024-01-22: 100
    2024-05-22: 114.4
    2025-08-25: 114.4
    2025-11-25: 114.86
    2026-06-22: 114.86
    2026-07-31: 104.87
- en: Leveraged S&P 500 ETF (invented)
  zh: 标普500杠杆ETF（虚构）
  swing: 1.6
  levels:
    2024-08-05: 100
    2024-11-05: 121.7
- en: Intermediate Treasury fund (invented)
  zh: 中期美债基金（虚构）
  swing: 0.3
  levels:
    2024-09-17: 100
    2025-01-17: 94.6
- en: ChiNext ETF (invented)
  zh: 创业板ETF（虚构）
  swing: 1.6
  levels:
    2024-10-08: 100
    2025-01-08: 75.7
- en: Long government bond fund (invented)
  zh: 长久期利率债基金（虚构）
  swing: 0.15
  levels:
    2025-01-06: 100
    2025-03-17: 97.3
- en: Hong Kong technology fund (invented)
  zh: 港股科技主题基金（虚构）
  swing: 1.6
  levels:
    2025-02-21: 100
    2025-10-02: 118.3
- en: Gold miners ETF (invented)
  zh: 金矿股ETF（虚构）
  swing: 1.9
  levels:
    2026-01-28: 100
    2026-07-01: 69.0
- en: Energy sector ETF (invented)
  zh: 能源行业ETF（虚构）
  swing: 1.3
  levels:
    2026-03-20: 100
    2026-06-30: 88.8
- en: Dividend fund (invented)
  zh: 红利基金（虚构）
  swing: 0.6
  levels:
    2022-02-15: 100
    2022-03-15: 86.0
    2022-06-15: 94.08
    2024-01-08: 94.08
    2024-02-05: 81.85
    2024-05-06: 95.19
    2025-10-24: 95.19
    2025-11-21: 84.72
    2026-02-23: 91.24
- en: Small companies fund (invented)
  zh: 小盘股基金（虚构）
  swing: 0.8
  levels:
    2021-02-09: 100
    2021-03-09: 87.0
    2021-06-09: 97.27
    2022-09-13: 97.27
    2022-10-11: 82.68
    2023-01-11: 89.38
    2023-09-25: 89.38
    2023-10-23: 78.65
    2024-01-23: 72.99
    2025-03-10: 72.99
    2025-04-07: 61.31
    2025-07-07: 70.26
- en: Technology shares (invented)
  zh: 科技股（虚构）
  swing: 1.5
  levels:
    2026-09-07: 100
    2026-12-25: 104.1
