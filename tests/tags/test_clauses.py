"""Single clauses, by kind of rule. Expected tags are one string, and regions and sectors are tested apart."""

import time

import pytest

from tagging import happenings, read


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        (
            "The Fed has paused after a long run of hikes, inflation is cooling and a soft landing looks likely",
            "us rate_pause after_tightening falling_inflation soft_landing",
        ),
        ("美联储暂停加息，通胀回落，软着陆预期升温", "us rate_pause falling_inflation soft_landing"),
        ("The Fed is hiking rates to fight inflation", "us rate_hikes rising_inflation"),
        ("ＦＥＤ 又 Rate-Hike 了，ＣＰＩ８．５％", "us rate_hikes high_inflation"),
        ("杠杆牛", "margin_debt bull_market"),
        ("the Fed put", "us central_bank_backstop"),
        ("Nikkei, 上证 and the BoE", "japan china uk"),
        ("Tell us what a share costs", ""),
    ],
)
def test_tags_in_order_of_appearance(text: str, tags: str) -> None:
    assert read(text).tags == tuple(tags.split())


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("yields up", "yields_rising"),
        ("yields down", "yields_falling"),
        ("bonds fell", "yields_rising"),
        ("oil crashed", "oil_slump"),
        ("stocks crashed", "sell_off market_crash"),
        ("a surge in oil", "oil_spike"),
        ("Stocks fell on rising yields", "sell_off yields_rising"),
        ("Stocks, oil and the dollar all fell", "sell_off oil_slump weak_dollar"),
        ("rising oil and food prices", "oil_spike food_inflation"),
        ("Clients are worried about inflation and stocks are falling", "rising_inflation sell_off"),
        ("The yuan is sliding against the dollar", "currency_weakness"),
        ("Two regional banks have collapsed", "bank_failure"),
        ("油价大跌", "oil_slump"),
        ("股市下跌油价上涨", "sell_off oil_spike"),
        ("物价和房价一起涨", "rising_inflation housing_boom"),
        ("北向资金持续流出", "capital_outflows"),
        ("银行不良率上升", "bad_loans"),
        ("就业市场非常紧张", "strong_jobs"),
        ("股市波动很小，涨的是蓝筹", "low_volatility rally"),
        ("高盛周三成交", ""),
    ],
)
def test_direction(text: str, tags: str) -> None:
    assert happenings(text) == set(tags.split())


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("CPI at 8.5%", "high_inflation"),
        ("inflation fell to 3%", "falling_inflation"),
        ("inflation fell to 6%", "falling_inflation high_inflation"),
        ("inflation is running below 2 percent", "low_inflation"),
        ("CPI rose 0.4% on the month", ""),
        ("The VIX closed at 9.97", "low_volatility"),
        ("The S&P is 21% below its high", "sell_off bear_market"),
        ("The S&P is 2% below its high", ""),
        ("oil's gone 76 to 45", "oil_slump"),
        ("原油从147美元跌到80美元", "oil_slump"),
        ("The Dow is up 4% in the past week", "rally"),
        ("CPI同比上涨0.2%", "low_inflation"),
        ("CPI -0.5%", "deflation"),
        ("unemployment 3.6%", "strong_jobs"),
        ("unemployment rose from 3.5 to 4.1", "rising_unemployment"),
        ("The index sells for under 16 times earnings", "fair_valuation"),
        ("VIX 45", "volatility_spike"),
        ("VIX at 10", "low_volatility"),
        ("市盈率80倍", "high_valuation bubble"),
        ("stocks on 30 times earnings", "high_valuation"),
        ("S&P -12% in a week", "sell_off market_crash"),
        ("S&P -12% this year", "sell_off"),
        ("down 30% from the peak", "sell_off bear_market"),
        ("stocks slipped 0.3%", ""),
        ("yields went from 2.1 to 3.4", "yields_rising"),
        ("hiked 75bp", "rate_hikes aggressive_hikes"),
        ("加息二十五个基点", "rate_hikes gradual_hikes"),
        ("大盘跌了两成", "sell_off bear_market"),
        ("大盘一周跌了两成", "sell_off market_crash"),
        ("指数腰斩", "sell_off market_crash bear_market"),
        ("金价翻倍", "gold_rally"),
    ],
)
def test_figures(text: str, tags: str) -> None:
    assert happenings(text) == set(tags.split())


@pytest.mark.parametrize(
    ("text", "tags", "denied"),
    [
        ("no sign of recession", "", "recession"),
        ("This isn't a bubble, a banking crisis or a recession", "", "bubble bank_stress recession"),
        ("no recession, no deflation, stocks up", "rally", "recession deflation"),
        ("no recession and inflation is cooling", "falling_inflation", "recession"),
        ("The sell-off never turned into a credit crunch", "", "credit_crunch"),
        ("not inflation but deflation", "deflation", "rising_inflation"),
        ("not a bear market just a correction", "sell_off", "bear_market"),
        ("stocks haven't fallen", "", "sell_off"),
        ("I don't think that the economy is in recession", "", "recession"),
        ("It is not good that stocks are falling", "sell_off", ""),
        ("deflation never came", "", "deflation"),
        ("The Fed hasn't stopped hiking", "rate_hikes", "rate_pause"),
        ("not only inflation", "rising_inflation", ""),
        ("no doubt a recession", "recession", ""),
        ("no bids", "illiquidity", ""),
        ("央行并未加息", "", "rate_hikes"),
        ("没有加息、缩表或者通缩", "", "rate_hikes stimulus_withdrawal deflation"),
        ("谈不上衰退而是经济放缓", "slowdown", "recession"),
        ("通缩并未出现", "", "deflation"),
        ("股市不涨反跌", "sell_off", "rally"),
        ("央行不得不加息", "rate_hikes", ""),
        ("央行不断降息", "rate_cuts", ""),
    ],
)
def test_negation(text: str, tags: str, denied: str) -> None:
    assert happenings(text) == set(tags.split())
    assert read(text).denied == tuple(denied.split())


def test_a_negated_setting_is_neither_affirmed_nor_denied() -> None:
    found = read("The sell-off has nothing to do with banks or China")
    assert (found.tags, found.denied) == (("sell_off",), ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Stocks fell, no sign of recession, yields rose", "Stocks fell yields rose"),
        ("ＱＥ继续，并未加息", "ＱＥ继续"),
        ("Stocks fell. If oil spikes we sell.", "Stocks fell If"),
        ("Stocks fell", "Stocks fell"),
    ],
)
def test_affirmed_text_lacks_the_negated_spans(text: str, words: str) -> None:
    assert read(text).affirmed.split() == words.split()


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("The Fed has stopped hiking", "rate_pause"),
        ("done raising rates", "rate_pause"),
        ("加息周期结束", "rate_pause"),
        ("The ECB raised rates ten times and is now on hold", "after_tightening rate_pause"),
        ("after a long bear market", "after_bear_market"),
        ("漫长的熊市之后", "after_bear_market"),
        ("The Fed is ending QE", "stimulus_withdrawal"),
        ("fears of a deep recession", "recession_fears"),
        ("市场担心经济衰退", "recession_fears"),
        ("the economy is in recession", "recession"),
    ],
)
def test_tense_and_fear(text: str, tags: str) -> None:
    assert happenings(text) == set(tags.split())


@pytest.mark.parametrize(
    "text",
    [
        "My laptop crashed and I panicked before the client meeting",
        "We went hiking, then got bubble tea and watched a war movie",
        "Our team rallied in the second half",
        "Apple shares rose 3% after the company beat earnings estimates",
        "电脑又崩了，同事都慌了，中午一起吃饭吧",
        "游泳池里全是泡沫，孩子玩得很疯狂",
        "某公司发布季报，净利润增长10%，股价小涨",
    ],
)
def test_text_about_no_market_gives_nothing(text: str) -> None:
    assert happenings(text) == set()


@pytest.mark.parametrize("text", ["panic", "Investors are in a panic", "市场上一片恐慌"])
def test_everyday_words_count_as_keywords_or_in_context(text: str) -> None:
    assert happenings(text) == {"panic"}


@pytest.mark.parametrize(
    ("text", "now"),
    [
        ("Yields on 5-year and 30-year Treasury securities edged up.", "yields_rising"),
        ("Spreads of corporate bond yields over Treasury yields declined.", "easy_credit"),
        ("Spreads on junk bonds widened.", "spreads_widening"),
        ("The Dow is off better than 12% since May.", "sell_off"),
        ("银行贴现3万亿元，同比增长40%，经济放缓。", "slowdown"),
    ],
)
def test_a_move_belongs_to_the_thing_that_is_measured(text, now):
    assert happenings(text) == {now}


@pytest.mark.parametrize(
    ("text", "now"),
    [
        ("Yields in the advanced economies declined.", "yields_falling"),
        ("Financial conditions have become less supportive.", "credit_crunch"),
        ("Inflation is worsening.", "rising_inflation"),
        ("Selling prices rose.", "rising_inflation"),
        ("货币市场利率继续下行。", "ample_liquidity"),
    ],
)
def test_a_word_with_another_sense_does_not_reverse_a_statement(text, now):
    assert happenings(text) == {now}


def test_a_sentence_of_many_falls_is_read_quickly(book):
    book.vocabulary.read("stocks fell")
    start = time.process_time()
    book.vocabulary.read("stocks fell 5% recovered " * 800)
    assert time.process_time() - start < 2.5
