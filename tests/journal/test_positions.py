"""Reading what a decision does from its words."""

from datetime import date

import pytest

from making import log, put_series
from rhymebook import Client, Entity
from rhymebook.journal.edit import add
from rhymebook.journal.positions import read_position
from rhymebook.model.actions import action_of, horizon_end, share_of_portfolio

READINGS = {
    "I recommend we sell half of the AAPL position this week.": ("sell", ["AAPL"]),
    "Buy an inverse Dow Jones ETF": ("buy", []),
    "Add gold miners": ("buy", []),
    "Buy QQQ puts": ("hedge", []),
    "Hedge the DAX with futures": ("hedge", ["DAX"]),
    "No need to hedge": (None, []),
    "Rebalance to target": ("rebalance", []),
    "Rebalance: sell AGG, buy SPY": ("switch", ["AGG", "SPY"]),
    "买入沪深300认沽期权": ("hedge", []),
    "卖出沪深300的认购期权": ("sell", []),
    "做一次再平衡": ("rebalance", []),
    "因为恒指太贵所以买入黄金": ("buy", ["黄金"]),
    "Bought SPY.": ("buy", ["SPY"]),
    "Trim NVDA, MSFT and 0700.HK": ("sell", ["NVDA", "MSFT", "0700.HK"]),
    "Hold the S&P 500 index fund through the sell-off": ("hold", ["S&P 500 index fund"]),
    "Don't sell. CPI is due on Friday.": ("hold", []),
    "Sell nothing, and call again on Friday": ("hold", []),
    "Keep QQQ; sell if it falls below 400": ("hold", ["QQQ"]),
    "If it drops another 5%, buy VTI": (None, []),
    "Hold AAPL but sell TSLA": ("sell", ["TSLA"]),
    "Sell TLT and buy IEF": ("switch", ["TLT", "IEF"]),
    "Move 10% into gold from the Hang Seng": ("switch", ["Hang Seng", "gold"]),
    "Replace ARKK with VTI": ("switch", ["ARKK", "VTI"]),
    "Move 5% into GLD": ("buy", ["GLD"]),
    "Move the rest of ARKK to cash": ("sell", ["ARKK"]),
    "Sell bills and buy the leveraged fund": ("switch", []),
    "Buy SPY now and sell at the end of June": ("buy", ["SPY"]),
    "Sell SPY and buy back in a month": ("sell", ["SPY"]),
    "Invest $600519 in the dividend fund": ("buy", ["Dividend fund"]),
    "Advise against buying COIN": (None, []),
    "Wait for the rate cut": (None, []),
    "Add to Apple, that is all": ("buy", ["Apple"]),
    "先别卖，沪深300继续持有。": ("hold", ["沪深300"]),
    "把600519减仓一半": ("sell", ["600519"]),
    "建议分三批买入沪深300ETF，跌破3500就止损": ("buy", ["沪深300ETF"]),
    "把恒生指数换成黄金": ("switch", ["恒生指数", "黄金"]),
    "赎回白酒基金，转入短债基金": ("switch", ["白酒基金", "短债基金"]),
    "卖出苹果买入黄金": ("switch", ["苹果", "黄金"]),
    "Overweight tech, so trim QQQ": ("sell", ["QQQ"]),
    "创业板ETF减一半": ("sell", ["创业板ETF"]),
    "中证500继续拿，别动": ("hold", ["中证500"]),
    "千万别在这个时候割肉": ("hold", []),
    "不要因为恐慌就清仓": ("hold", []),
    "I don't think you should sell": ("hold", []),
    "Talked her out of selling": ("hold", []),
    "I do not recommend that you buy TSLA": (None, []),
    "No, sell it": ("sell", []),
    "He wanted to sell but we agreed to hold SPY": ("hold", ["SPY"]),
    "客户想清仓，我建议继续持有沪深300": ("hold", ["沪深300"]),
    "I want to trim QQQ": ("sell", ["QQQ"]),
    "不建议追高买入": (None, []),
    # A short position is no holding of its instrument
    "Stay short TSLA": ("hold", []),
    "Keep the TSLA short": (None, []),
    "Add to our short in TSLA": ("buy", []),
    "Hold the short position in QQQ": ("hold", []),
    "Trim the TSLA short": ("sell", []),
    "Sell TSLA short": ("sell", ["TSLA"]),
    "继续持有TSLA空单": ("hold", []),
    "TSLA空单止损": ("sell", []),
    "We're short NVDA and will keep it": ("hold", []),
    "Stay short TSLA, add to MSFT": ("buy", ["MSFT"]),
    "Buy 200 TSLA to cover the short position": ("buy", ["TSLA"]),
    "外资空单大增建议减仓0050.TW": ("sell", ["0050.TW"]),
    "Buy VGSH short government bonds": ("buy", ["VGSH"]),
    "Hold SPY short term": ("hold", ["SPY"]),
    "Hold SPY for a short while": ("hold", ["SPY"]),
    "Stay short duration with SHY": ("hold", ["SHY"]),
    # What waits for something is not done that day
    "Wait for a pullback, then buy TSLA": (None, []),
    "Wait a week. Then buy TSLA": (None, []),
    "Buy TSLA on a pullback": (None, []),
    "不建议追高，先观望，回调再分批买入518880": ("hold", []),
    "先等财报，再加仓AAPL": (None, []),
    "反弹再减仓600519": (None, []),
    "Buy VTI now, then wait": ("buy", ["VTI"]),
    "Bought VTI on a dip": ("buy", ["VTI"]),
    "不要再观望，再加仓510300": ("buy", ["510300"]),
    "Don't sell VTI on a dip": ("hold", ["VTI"]),
    "债券先观望，今天再加仓510300": ("buy", ["510300"]),
    "今天大跌再加仓510300两成": ("buy", ["510300"]),
    "大跌后做再平衡": ("rebalance", []),
    "No need to wait, buy VTI": ("buy", ["VTI"]),
    "Hold SPY and wait for earnings": ("hold", ["SPY"]),
    "大跌后再次买入518880": ("buy", ["518880"]),
    # Names that no list holds
    "减仓宁德时代": ("sell", ["宁德时代"]),
    "买入南方航空和中国国航": ("buy", ["南方航空", "中国国航"]),
    "把山东黄金卖掉三分之一": ("sell", ["山东黄金"]),
    "贵州茅台600519减半": ("sell", ["600519"]),
    "减仓应对风险，保留核心资产": ("sell", []),
    "持有等待中国经济复苏": ("hold", []),
    "Sell Rolls-Royce and buy Legal & General": ("switch", ["Rolls-Royce", "Legal & General"]),
    "Buy Monday, half now and half in January": ("buy", []),
    "Keep Example in cash": ("hold", []),
    # What is named and not traded
    "Buy VTI instead of TSLA": ("buy", ["VTI"]),
    "NVDA is too dear, buy bonds": ("buy", []),
    "NVDA is too dear, sell half": ("sell", ["NVDA"]),
    "Buy VTI with the proceeds from selling AAPL": ("switch", ["AAPL", "VTI"]),
    "Put 70% in VTI and 30% in BND": ("buy", ["VTI", "BND"]),
    # Words of trading that trade nothing
    "Add her son as a beneficiary": (None, []),
    "Put the rest in cash": (None, []),
    "Keep an open mind": (None, []),
    "Hold off on buying TSLA": (None, []),
    "Keep buying VT": ("buy", ["VT"]),
    "You can always sell later. For now hold KO": ("hold", ["KO"]),
    "继续持有，止损设在20": ("hold", []),
    "与其卖出，不如持有": ("hold", []),
    "我不赞成清仓": ("hold", []),
    "千万不能满仓买入": (None, []),
    "卖不卖您自己定": (None, []),
    "定投先停了": (None, []),
    "申购500000元短债基金": ("buy", ["短债基金"]),
}


def test_action_and_instruments_are_read_from_the_words(book):
    add(book, Entity, {"name": "Apple", "aliases": "苹果"})
    add(book, Client, {"name": "Example", "holdings": {"白酒基金": "10%"}})
    log(book, instruments="Dividend fund, 短债基金")
    put_series(book, "all", {"2024-01-02": 1})
    with book.steady():
        found = {words: read_position(book, words) for words in READINGS}
    assert {words: (position.action, position.instruments) for words, position in found.items()} == READINGS


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("buy", "Buy, BOUGHT, add, top up, long, overweight, 买入, 加仓, 增持, 定投, 申购, 買進"),
        ("sell", "Sell, sold, trim, reduce, exit, short, take profit, stop_loss, 卖出, 减仓, 清仓, 赎回, 止损, 賣出"),
        ("hold", "Hold, keep, stay, no change, do not sell, 持有, 继续持有, 观望, 不动, 不卖"),
        ("switch", "Switch, swap, rotate, 换仓, 调仓, 转换"),
    ],
)
def test_any_usual_word_is_an_action(action, words):
    assert {word: action_of(word) for word in words.split(", ")} == dict.fromkeys(words.split(", "), action)


def test_only_a_share_of_the_whole_portfolio_is_a_weight():
    shares = {"6% of the portfolio, in thirds": 0.06, "组合的６％，分三笔": 0.06, "一成半": 0.15, "about 2.5%": 0.025}
    others = [
        "half",
        "30% of the position",
        "持仓的5%",
        "from 5% to 10%",
        "to 10% of the account",
        "5-10%",
        "250%",
        "$5",
    ]
    assert {size: share_of_portfolio(size) for size in (*shares, *others)} == shares | dict.fromkeys(others)


def test_a_horizon_ends_on_a_day():
    ends = {"6 months": "07-15", "two weeks": "01-29", "3-6M": "07-15", "三个月": "04-15", "90天": "04-14"}
    ends |= {"half a year": "07-15", "a quarter": "04-15", "半个月": "01-30", "二十天": "02-04"}
    assert {words: f"{horizon_end(date(2024, 1, 15), words):%m-%d}" for words in ends} == ends
    assert {horizon_end(date(2024, 1, 15), words) for words in ("长期", "until 2030", "6月底", "any day", None)} == {
        None
    }
