"""One vote on each axis, and a weight for each tag."""

import pytest

from rhymebook.model.event import Conditions
from rhymebook.recall.situation import tags_of_numbers
from rhymebook.tags import Tag, load_vocabulary
from tagging import happenings, weights


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("The Committee decided to raise the target range for the federal funds rate", "rate_hikes"),
        ("Inflation continued to run below the Committee's longer-run objective", "low_inflation"),
        ("中国经济平稳运行，结构调整呈现积极变化", "moderate_growth"),
        ("Inflation is above 6% and the Fed is still at zero", "high_inflation zero_rates"),
        ("The economy, helped by a swing in exports, is expanding at a modest pace.", "moderate_growth"),
        ("全球经济整体增速放缓", "slowdown global_slowdown"),
        ("The yen has weakened, and the Nikkei, up 50% this year, leads.", "currency_weakness rally bull_market"),
        ("Activity has moderated in most districts.", "slowdown"),
        ("Growth in car loans was strong, and prices of lumber futures were little changed at the mills.", ""),
        ("The unemployment rate rose to 6 percent.", "rising_unemployment"),
        ("Lending standards have eased and spreads are narrow.", "easy_credit"),
        ("绿色贷款余额同比增长25%，金融对实体经济保持了较强的支持力度。", ""),
    ],
)
def test_official_prose(text, tags):
    assert happenings(text) == set(tags.split())


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("Policy is accommodative. The Fed kept its policy rate unchanged.", "rate_pause"),
        ("Except for layoffs at carmakers, the labour market is tight.", "strong_jobs"),
        ("Manufacturing is weak, but the economy is strong.", "strong_growth"),
        ("The Dow slipped 1.1% today. The Dow is up 25% this year.", "rally bull_market"),
        ("沪指下跌3%，A股低迷。海外方面，美股上涨。", "sell_off"),
        ("Inflation is high, and inflation is falling.", "high_inflation falling_inflation"),
    ],
)
def test_a_decision_the_verdict_and_the_whole_win_the_vote(text, tags):
    assert happenings(text) == set(tags.split())


def test_a_larger_move_an_earlier_one_and_a_repeated_one_weigh_more():
    small, large = (weights(f"Oil is soaring. The Dow is down {size}%.") for size in (3, 45))
    assert small["sell_off"] < small["oil_spike"]
    assert large["sell_off"] > large["oil_spike"]
    filler = "We met some friends. " * 40
    first = weights(f"Yields rose. {filler} Inflation fell.")
    assert first["yields_rising"] > first["falling_inflation"]
    twice = weights("Yields rose. Inflation fell. Inflation is falling everywhere.")
    assert twice["falling_inflation"] == 1 > twice["yields_rising"]


def test_a_closing_remark_on_another_market_is_left_out():
    note = "The Dow is rising and so is the S&P 500. " + "We met some friends. " * 40
    assert happenings(f"{note}\nIn Japan, a virus outbreak has led to rate cuts.") == {"rally"}


def test_a_hint_is_enough_in_a_hurried_line_but_not_in_a_report():
    assert happenings("Retail sales are weak") == {"weak_demand"}
    assert happenings("Retail sales are weak. " + "Farmers in several districts have begun to plant. " * 4) == set()


@pytest.mark.parametrize(
    ("field", "frame", "values"),
    [
        ("inflation", "CPI is at {}%", (-0.5, 0, 1.9, 2, 3.9, 4, 9)),
        ("unemployment", "Unemployment is at {}%", (3, 4.4, 4.5, 6.9, 7)),
        ("policy_rate", "The policy rate is at {}%", (0, 0.5, 0.75, 12)),
        ("valuation", "The CAPE is at {}", (10, 12, 20, 28)),
        ("trailing_return", "The index is {:+}% for the year", (-30, -6, 2, 6, 25)),
    ],
)
def test_a_number_means_the_same_in_prose_and_among_todays_figures(field, frame, values):
    given = [set(tags_of_numbers(Conditions(**{field: value}), "US")) for value in values]
    assert given == [happenings(frame.format(value)) for value in values]
    assert set() in given
    assert any(given)


def test_chinas_lending_rate_gives_no_curve():
    figures = Conditions(policy_rate=3.1, ten_year_yield=1.8)
    assert (tags_of_numbers(figures, "US"), tags_of_numbers(figures, "CN")) == (["inverted_curve"], [])


def test_a_users_own_alias_takes_a_stance_like_any_other():
    own = load_vocabulary([Tag("panic", "", "", "", ("red phones",))])
    texts = ("Red phones on the desk.", "There are no red phones.", "We may get red phones.")
    assert [[claim.stance for claim in own.read(text).claims] for text in texts] == [["now"], ["denied"], ["risk"]]


@pytest.mark.parametrize(
    "text",
    [
        "The Nasdaq doubled in a year and has now dropped 20% in two weeks",
        "Stocks rose 80% in eighteen months, then fell 15% in a week",
        "Stocks are up 40% in a year but have crashed 18% this month",
        "沪指涨了150%，这两周跌了20%",
        "沪指从2000点涨到5000点之后开始暴跌",
    ],
)
def test_a_sharp_fall_ends_the_greater_rise_before_it(text):
    assert happenings(text) == {"after_long_rally", "sell_off", "market_crash"}


@pytest.mark.parametrize(
    "text",
    [
        "The S&P is up 25% this year. It fell 2% yesterday",
        "Stocks are up 40% in a year, though still down 15% from the peak",
        "Stocks rose 40% in a year, then fell 12% in a week, and are now back at record highs",
        "沪指今年涨了30%，担心下周暴跌",
    ],
)
def test_a_dip_an_old_fall_or_a_feared_one_does_not(text):
    assert ("rally" in happenings(text), "sell_off" in happenings(text)) == (True, False)
