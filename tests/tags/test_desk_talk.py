"""Informal talk, one case for each kind of wording: what it must give, and what it must not be taken for."""

import pytest

from tagging import happenings, read


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("cable hit a record low", "currency_weakness"),
        ("tens went from 3.2 to 4.1", "yields_rising"),
        ("KRE is getting destroyed", "sell_off bank_stress"),
        ("USD/JPY broke 160", "currency_weakness"),
        ("the yen broke 160", "currency_weakness"),
        ("USD/CNY broke below 7", "currency_strength"),
        ("Inflation broke 9%", "high_inflation"),
        ("The S&P broke 6000", ""),
        ("The 10-year yield broke 4%", ""),
        ("USDJPY is ripping", "currency_weakness"),
        ("USD/CNH down 2%", "currency_strength"),
        ("JGBs up 30bp", "yields_rising"),
        ("bunds up from 2% to 6%", "yields_rising"),
        ("Dow off 21%", "sell_off bear_market"),
        ("inflation at twelve percent", "high_inflation"),
        ("the lira has lost a third", "currency_weakness currency_crisis"),
        ("The rupee sank. Down 16% by the close", "currency_weakness currency_crisis"),
        ("depositors bolted", "bank_run"),
        ("the lender's withdrawals are frozen", "bank_run"),
        ("FX reserves are running out", "capital_outflows currency_intervention"),
        ("foreign investors keep offloading", "capital_outflows"),
        ("the central bank is hamstrung", "policy_dilemma"),
        ("the central bank hiked to 20%", "rate_hikes aggressive_hikes"),
        ("the Fed blinked", "dovish_pivot"),
        ("the bond auction flopped", "fiscal_deficit yields_rising"),
        ("the five biggest stocks are a third of the index", "narrow_breadth"),
        ("after four banner years for stocks", "after_long_rally"),
        ("the housing boom is over", "housing_slump"),
        ("二师兄又涨疯了", "food_inflation"),
        ("首付比例下调", "property_easing"),
        ("游戏行业被整顿", "regulatory_crackdown"),
        ("信托产品兑付不了", "shadow_banking broken_guarantee defaults"),
        ("交易所上调保证金", "market_cooling"),
    ],
)
def test_slang_instruments_and_compositions(text, tags):
    assert happenings(text) == set(tags.split())


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("Airlines fell 30% but the Dow rose 2%", "rally"),
        ("Biotech stocks are down 40%", "sell_off"),
        ("军工板块翻倍", "rally"),
        ("stocks are up 25%, well off the floor", "rally bull_market"),
        ("大盘反弹了。跌了三年", "rebound after_bear_market"),
        ("HY bonds have cratered", "spreads_widening"),
        ("对进口商品加税", "tariffs"),
        ("资金回流美国", "capital_outflows strong_dollar"),
        ("tax cuts, all in the name of growth", "tax_cuts"),
        ("no inflation, and the Nasdaq is up 5%", "rally"),
    ],
)
def test_one_thing_is_not_taken_for_another(text, tags):
    assert happenings(text) == set(tags.split())


@pytest.mark.parametrize("word", ["platforms", "regional", "refinance", "outside", "mobile", "important", "apart"])
def test_everyday_words_do_not_share_a_stem_with_a_tag(word):
    assert read(f"stocks {word}").tags == ()


@pytest.mark.parametrize(
    ("text", "tags", "denied"),
    [
        ("股市下跌不是因为加息", "sell_off", "rate_hikes"),
        ("Stocks fell, but not because of tariffs", "sell_off", "tariffs"),
        ("没人加杠杆，也没赎回", "", "leverage redemptions"),
        ("Nobody is talking about a recession", "", "recession"),
        ("跟加息和关税都没什么关系", "", "rate_hikes tariffs"),
        ("配资没怎么加", "", "margin_debt"),
        ("The bank runs never turned into a credit crunch", "", "credit_crunch"),
        ("钱荒没有演变成金融危机", "", "financial_crisis"),
        ("It's not deflation and it's not a recession either", "", "deflation recession"),
        ("Forget tariffs, this is an oil shock", "oil_spike", "tariffs"),
        ("Unlike 1998, when hedge funds blew up, this is an oil shock", "oil_spike", ""),
        ("Inflation is not what's driving this", "", "rising_inflation"),
        ("股市没崩盘", "", "market_crash"),
        ("不是杠杆牛", "", "margin_debt"),
        ("Stocks rose and the panic is over", "rally", ""),
        ("Stocks fell and the panic hasn't faded", "sell_off panic", ""),
    ],
)
def test_denials(text, tags, denied):
    assert happenings(text) == set(tags.split())
    assert read(text).denied == tuple(denied.split())


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("banks won't lend", "credit_crunch"),
        ("suppliers can't keep up", "supply_shortage"),
        ("stocks can't stop falling", "sell_off"),
        ("they can't afford the margin calls", "forced_selling"),
        ("the government isn't doing a thing to stop the bank run", "bank_run"),
        ("not a week goes by without a bank failure", "bank_failure"),
        ("大盘跌没了三成", "bear_market"),
        ("外资不问价格地砍", "panic"),
        ("疫情闹得街上没人", "pandemic"),
        ("联汇不知道守不守得住", "peg_pressure"),
    ],
)
def test_what_only_looks_like_a_denial(text, tag):
    found = read(text)
    assert tag in found.tags
    assert found.denied == ()


@pytest.mark.parametrize(
    "text",
    [
        "Bring the portfolio summary to the client review, in case the projector crashes",
        "The drugmaker won an approval and its shares are up slightly",
        "持仓里那家公司换了财务总监，股价微跌",
        "周末羽毛球赛我们队大崩盘",
    ],
)
def test_a_lone_market_term_does_not_make_small_talk_a_market(text):
    assert happenings(text) == set()
