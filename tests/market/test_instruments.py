import pytest

from rhymebook.market.import_prices import STANDARD
from rhymebook.market.instruments import identify, is_price, market_of, series_of
from rhymebook.market.series import MARKETS


@pytest.mark.parametrize(
    ("names", "series", "market", "symbol"),
    [
        (
            "600519|600519.SH|600519.ss|SH600519|sh.600519|600519_sh|贵州茅台（600519）|６００５１９",
            "600519.sh",
            "CN",
            "600519.SH",
        ),
        ("000001|000001.SZ|平安银行000001|000001.XSHE", "000001.sz", "CN", "000001.SZ"),
        ("510300|沪深300ETF 510300", "510300.sh", "CN", "510300.SH"),
        ("000001.SH|sh000001|上证指数|Shanghai Composite|sse_composite", "sse_composite", "CN", None),
        ("000300|399300.SZ|CSI 300|CSI 300 index fund|沪深300ETF|沪深300指数", "csi300", "CN", None),
        ("000001.OF|华夏成长混合 000001", "000001.of", "CN", "000001.OF"),
        ("0700.HK|700.hk|00700|HK.00700|腾讯控股 00700|0700", "0700.hk", "HK", "0700.HK"),
        ("AAPL|US.AAPL|aapl.us|NASDAQ:AAPL|Apple (AAPL)|AAPL US", "aapl", "US", "AAPL"),
        ("BRK.B|BRK-B|BRK B", "brk-b", "US", "BRK-B"),
        ("DOW.US", "dow.us", "US", "DOW"),
        ("7203.T", "7203.t", "JP", "7203.T"),
        ("0050.TW", "0050.tw", None, "0050.TW"),
        ("005930.KS", "005930.ks", None, "005930.KS"),
        ("S&P 500|^GSPC|the S&P 500 index|标普500指数基金|sp500", "sp500", "US", None),
        ("恒生指数ETF|Hang Seng Index", "hang_seng", "HK", None),
        ("cash|CASH|USD|Employer stock|Leveraged S&P 500 ETF|纳指ETF|Gold miners ETF|恒生科技|7203|", "", None, None),
        ("AAPL 250117C00150000|Treasury 4.25% 2034|Bond fund (USD)|国债 019547|Treasury 0525", "", None, None),
    ],
)
def test_what_a_name_means(names, series, market, symbol):
    for name in names.split("|"):
        found = identify(name)
        assert (name, found.series, found.market, found.symbol) == (name, series, market, symbol)
        assert market_of(name) == market


def test_an_instrument_finds_its_series_however_either_is_spelt():
    stored = ["00700", "600519_sh", "aapl", "cash_fund", "gold", "gold_daily", "sp500", "sse_composite", "沪深300etf"]
    wanted = {
        "0700.HK": "00700",
        "600519": "600519_sh",
        "aapl": "aapl",
        "Apple (AAPL)": "aapl",
        "Cash fund": "cash_fund",
        "黄金": "gold_daily",
        "S&P 500 index fund": "sp500",
        "沪深300ETF": "沪深300etf",
        "000001": None,
        "S&P 500 put spread": None,
        "": None,
    }
    assert {name: series_of(name, stored) for name in wanted} == wanted
    assert series_of("沪深300ETF", ["csi300", "沪深300etf"]) == "沪深300etf"


def test_rates_and_ratios_are_not_prices():
    indices = {index for market in MARKETS.values() for index in market.indices}
    assert {name for name in STANDARD if is_price(name)} - {"gold", "gold_daily", "wti", "brent"} == indices
    assert not any(map(is_price, ["us_2y", "de10y", "us_3m_monthly", "shibor_3m", "mortgage_rate", "^TNX", "存款利率"]))
    assert all(map(is_price, ["floating_rate", "high_yield", "exchange_rate", "利率债基金", "pep", "corporate", "3m"]))
