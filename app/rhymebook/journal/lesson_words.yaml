# What lessons are about, so that two which say one thing in other words, or in the other language, are alike.
# English entries stand for all their word forms. The longest entry at a place wins.
sell: sell, sale, redeem, redemption, dump, bail, capitulate, liquidate, trim, cut the position, get out, 卖出, 卖掉, 卖, 赎回, 割肉, 清仓, 减仓, 减持, 抛售, 离场, 杀跌
buy: buy, purchase, 买入, 买进, 买, 加仓, 建仓, 申购, 补仓, 抄底
fall: fall, drop, crash, plunge, slump, decline, dip, sell-off, selloff, drawdown, bottom, lows, 下跌, 大跌, 暴跌, 急跌, 跌, 回调, 底部, 低点, 低位, 最低点, 股灾, 地板
rise: rise, rally, surge, run-up, top, peak, highs, 上涨, 大涨, 暴涨, 涨, 高点, 高位, 顶部
rebound: rebound, bounce, recover, recovery, 反弹, 回升, 修复
chase: chase, fomo, hot, 追高, 追涨, 追热点, 热门, 跟风
panic: panic, fear, scare, frightened, 恐慌, 害怕, 慌, 恐惧
wait: wait, patience, patient, sleep on, cool off, cooling-off, pause, rush, hurry, 等待, 等一等, 先等, 再等, 等, 耐心, 冷静, 着急, 急着, 急于
exit: exit, stop-loss, stop loss, 退出, 止损, 止盈
writing: write, written, in writing, document, 写下, 书面, 写, 留痕, 记录
size: size, sizing, weight, too big, too large, oversized, 仓位, 重仓, 比例
limit: limit, cap, ceiling, maximum, 上限, 限额, 不超过, 控制
steps: thirds, tranche, stage, stagger, instalment, installment, gradually, all at once, one order, 分批, 分三批, 分三笔, 分步, 一次性, 一把
concentration: concentrate, concentration, diversify, diversification, single stock, one stock, 集中, 分散, 单一, 单只
leverage: leverage, margin, borrow, loan, 杠杆, 融资, 两融, 借钱, 配资
cash: cash, liquidity, reserve, buffer, 现金, 流动性, 备用金, 应急
spending: spending, expense, withdrawal, 开支, 支出, 用钱
bond: bond, treasury, 债基, 债券, 国债, 长债, 短债
duration: duration, 久期
yield: yield, interest rate, 收益率, 利率
loss: loss, lose, 亏损, 亏, 损失, 赔
profit: profit, gain, winner, 盈利, 获利, 赚
early: too early, too soon, premature, 太早, 过早, 卖飞
late: too late, 太晚, 太迟, 过晚
rebalance: rebalance, target weight, 再平衡, 目标比例
hedge: hedge, insurance, protection, 对冲, 保险
tax: tax, cost basis, 税
fee: fee, commission, expense ratio, 费率, 手续费, 佣金, 费用
valuation: valuation, expensive, cheap, multiple, 估值, 贵, 便宜, 市盈率
earnings: earnings, 业绩, 财报, 利润
forecast: forecast, predict, prediction, timing, 预测, 判断, 择时
confidence: confident, confidence, overconfident, sure, certain, probability, 自信, 把握, 概率, 笃定
news: news, headline, rumour, rumor, tip, 消息, 新闻, 传闻, 传言
policy: policy, official, central bank, fed, 政策, 央行, 美联储, 表态
contact: call the client, phone, ring, contact, communicate, reach out, 沟通, 电话, 联系, 回访
explain: explain, warn, expectation, 解释, 讲清, 讲明, 说清, 提示, 预期
tolerance: risk tolerance, suitability, suitable, mandate, risk profile, 风险承受, 适当性, 风险测评, 风险等级
check: check, verify, confirm, double-check, reread, 核对, 核实, 确认, 检查, 复核, 重读
dissent: second opinion, devil's advocate, other side, disagree, 反对意见, 唱反调, 第二意见
plan: plan, rule, discipline, 计划, 规则, 纪律, 规矩
currency: currency, exchange rate, fx, 汇率, 外汇
# These say nothing of what was learned.
"": client, always, never, next time, time, remember, lesson, make, made, one, first, need, must, us, already, 客户, 我们, 下次, 以后, 之前, 之后, 应该, 一定, 不要, 不能, 不该, 需要, 时候, 这次, 已经, 自己, 没有, 一个, 可以, 还是, 就是, 不是, 的, 了, 要, 先, 再, 又, 我, 在, 是, 把, 就, 都, 也, 别, 后, 时
