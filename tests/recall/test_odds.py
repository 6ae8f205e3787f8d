"""What a description or today's figures bring into `like`, besides analogues."""

from datetime import date
from itertools import pairwise

import pytest

from making import daily, put_file, put_series
from rhymebook.market import nearest_months as months
from rhymebook.market import shipped
from rhymebook.market.monthly_returns import month_end, month_of
from rhymebook.recall.query import Query
from rhymebook.recall.rank import like


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The Dow has lost 12% in ten days", ("dow", 12, 10)),
        ("The Nasdaq is off 31% from its high and the S&P is down 18%", ("nasdaq", 31, None)),
        ("The S&P fell 6% today and is now 19% off its record", ("sp500", 19, None)),
        ("We are down 17%", ("sp500", 17, None)),
        ("The DAX dropped 65% from the top", ("dax", 50, None)),
        ("上证指数较高点下跌18.6%，市场恐慌", ("sse_composite", 19, None)),
        ("沪深300三周跌了12%", ("csi300", 12, 21)),
        ("美股两个月跌了两成", ("sp500", 20, 62)),
        ("Equities have lost a third of their value", ("sp500", 33, None)),
        ("The Dow is 11% beneath its record", ("dow", 11, None)),
        ("The Dow is down a fifth in half a year", ("dow", 20, 183)),
        ("The DAX has given up 9% in five sessions", ("dax", 9, 7)),
        ("The S&P is down 14% over the last year", ("sp500", 14, None)),
        ("Stocks are down 17% and have not recovered", ("sp500", 17, None)),
        ("恒指半年跌了两成半", ("hang_seng", 25, 183)),
        ("沪指二十五天跌了12%", ("sse_composite", 12, 25)),
        ("沪指从4000点跌到3400点", ("sse_composite", 15, None)),
        ("标普从历史高点回落18%", ("sp500", 18, None)),
        ("日经高位回落16%", ("nikkei225", 16, None)),
        ("大盘较去年高点跌了21%", ("csi300", 21, None)),
        ("The Dow lost 9% last year", None),
        ("去年恒指跌了14%", None),
        ("The Nasdaq has recovered after losing 24% in the spring", None),
        ("Stocks fell 3%", None),
        ("Oil has fallen 30% in two months", None),
        ("Bank stocks have fallen 25%", None),
        ("If the market falls 20% we will buy", None),
        ("In 2008 the S&P fell 57%, but today stocks are at record highs", None),
    ],
)
def test_only_a_present_fall_of_the_market_brings_its_study(book, text, expected):
    fall = like(book, Query(text)).as_json()["fall"]
    assert (fall and (fall["index"], fall["depth"], fall["days"])) == expected


@pytest.mark.parametrize(
    ("text", "is_told"),
    [("His portfolio is down 9%", True), ("If the market falls 30%", True), ("Stocks are down 9%", False)],
)
def test_a_fall_that_gets_no_odds_is_told_why(book, run, text, is_told):
    assert ("Say how far the index has fallen" in " ".join(run("like", text).stdout.split())) == is_told


@pytest.mark.parametrize(("settings", "home"), [("", "US"), ("home_index: csi300", "CN"), ("language: zh", "CN")])
def test_a_bare_fall_is_like_those_of_the_home_market(library_book, settings, home):
    put_file(library_book, "rhymebook.yaml", f"format: 1\n{settings}\n")
    assert {analogue.region for analogue in like(library_book, Query("We are down 17%")).analogues} == {home}


@pytest.mark.parametrize("verb", ["dropped", "pulled back", "fell"])
def test_the_verb_of_a_fall_does_not_end_its_bear_market(book, verb):
    assert like(book, Query(f"Stocks {verb} 24%")).tags == ["sell_off", "bear_market"]


def test_a_fall_from_a_height_tells_of_the_rise_too(book):
    assert {"sell_off", "after_long_rally"} <= set(like(book, Query("大盘高位跳水")).tags)


def test_striking_out_the_sell_off_drops_the_study(book):
    assert like(book, Query("Stocks are down 17%", without=["sell_off"])).odds.fall is None


@pytest.mark.parametrize("market", ["US", "CN"])
def test_the_nearest_months_are_earlier_and_apart_and_know_nothing_later(book, monkeypatch, market):
    day = date(2018, 12, 31)
    query = Query(from_data=True, as_of=day, market=market)
    found = like(book, query).odds.nearest
    numbers = sorted([month_of(day), *(month_of(month.start) for month in found.months)])
    assert (len(numbers), numbers[-1]) == (6, month_of(day))
    assert min(later - earlier for earlier, later in pairwise(numbers)) >= 12
    for month in found.months:
        assert [change is None for change in month.after.values()] == [
            month_end(month_of(month.start) + span) > day for span in month.after
        ]
    assert ("curve" in found.compared) == (market == "US")

    states = shipped.states(market)
    monkeypatch.setattr(shipped, "states", lambda _market: {m: s for m, s in states.items() if m <= month_of(day)})
    assert like(book, query).odds.nearest == found


def test_typed_numbers_find_months_and_their_place_in_history(book):
    found = like(book, Query(conditions={"inflation": "12", "valuation": "9"})).odds.nearest
    assert found.compared == ["inflation", "valuation_rank"]
    assert all(month.figures["inflation"] > 9 for month in found.months)
    assert {each.figure: round(each.percentile, -1) for each in found.standings} == {"valuation": 10, "inflation": 100}
    alone = like(book, Query(conditions={"inflation": "12"})).odds.nearest
    assert (alone.months, len(alone.standings)) == ([], 1)


def test_the_trial_finds_skill_only_where_there_is_some(book, monkeypatch):
    query = Query(conditions={"inflation": 3, "unemployment": 5})
    assert not like(book, query).odds.nearest.trial.shows_skill
    states = shipped.states("US")
    monkeypatch.setattr(months, "change_after", lambda _returns, month, _span: states.get(month, {}).get("inflation"))
    assert like(book, query).odds.nearest.trial.shows_skill


def test_a_figure_too_old_is_left_out_and_named(book):
    put_series(book, "sse_pe", {"2019-01-31": 12.5, "2019-02-28": 13.5})
    put_series(book, "cn_10y", daily({"2040-01-01": 2, "2040-03-01": 2}))
    found = like(book, Query(from_data=True, market="CN", as_of=date(2040, 3, 1)))
    assert found.conditions.as_json() == {"ten_year_yield": 2}
    assert found.odds.lapsed["valuation"].day == date(2019, 2, 28)


def test_the_loan_prime_rate_gives_no_curve(book):
    figures = {"policy_rate": 4.31, "ten_year_yield": 3.6}
    tags = {market: like(book, Query(conditions=figures, market=market)).tags for market in ("US", "CN")}
    assert tags == {"US": ["inverted_curve"], "CN": []}


def test_an_analogue_about_bonds_tells_what_yields_did(library_book, run):
    assert "China ten-year yield · from" in run("like", "A bond rout in China").stdout
