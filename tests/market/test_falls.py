"""The rule of a fall, on invented closes, and the shipped figures against facts of history."""

import json
import runpy
from datetime import date, timedelta
from itertools import pairwise

import pytest

from making import codes, daily, event, put_series
from manual import ROOT
from rhymebook.errors import RhymebookError
from rhymebook.market import falls, shipped
from rhymebook.market.base_rates import INDEX_NAMES, bundled_base_rates
from rhymebook.market.falls import SHIPPED_DEPTHS, shipped_history
from rhymebook.market.highs import FallingDays, own_closes, present_fall
from rhymebook.market.study import study

# It falls by 30% with a rally on the way, regains its high, and later falls by 20%.
TWO_FALLS = daily(
    {
        "2000-01-01": 80,
        "2001-01-01": 100,
        "2001-01-21": 80,
        "2001-02-10": 95,
        "2001-03-07": 70,
        "2001-07-05": 100,
        "2002-01-01": 200,
        "2002-07-20": 160,
    }
)
LAST = date(2026, 7, 10)  # of the shipped S&P 500


def test_a_fall_is_measured_from_where_it_was_reached_and_counted_once(book):
    put_series(book, "fund", TWO_FALLS)
    first, second = study(book, 10, "fund").cases
    assert (first.peak, first.reached, first.fall) == (date(2001, 1, 1), date(2001, 1, 11), -10)
    assert (first.low, first.further_fall, first.recovered) == (date(2001, 3, 7), -22.2, date(2001, 7, 5))
    assert (first.after(12), first.after(24)) == (120, None)
    assert (second.reached, second.further_fall, second.ended, second.recovered) == (
        date(2002, 4, 11),
        -11.1,
        None,
        None,
    )
    assert study(book, 10, "fund").further_fall.count == 1  # The second is not over.
    assert [len(study(book, depth, "fund").cases) for depth in (-20, 20.5, 31)] == [2, 1, 0]
    assert study(book, 10, "fund", within=10).cases == [first]


@pytest.mark.parametrize("day", ["2001-01-10", "2001-01-11", "2001-04-11", "2001-07-04", "2001-07-05", "2002-05-01"])
def test_a_past_day_sees_what_closes_up_to_then_would_show(book, day):
    then = date.fromisoformat(day)
    put_series(book, "fund", TWO_FALLS)
    put_series(book, "cut", {day: close for day, close in TWO_FALLS.items() if day <= then})
    past, cut = study(book, 10, "fund", as_of=then).as_json(), study(book, 10, "cut").as_json()
    for case in cut["cases"]:
        case |= {} if case["ended"] else {"low": None, "further_fall": None}
    assert past == cut | {"index": "fund", "as_of": day}


def test_the_shipped_falls_of_the_sp500(library_book):
    found = study(library_book, 17, "S&P 500", as_of=LAST)
    year, crash = found.after(12), next(case for case in found.cases if case.reached == date(1987, 10, 19))
    assert (year.count, year.higher, year.median) == (23, 15, 17.7)
    assert (crash.peak, crash.after(12)) == (date(1987, 8, 25), 23.2)
    assert [told.heading for told in found.events[crash.reached]] == ["Black Monday"]


@pytest.mark.parametrize("index", INDEX_NAMES)
def test_each_index_ships_falls_that_obey_the_rule(index):
    for depth in SHIPPED_DEPTHS:
        cases = shipped_history(index, depth).cases
        assert all(case.fall <= -depth and case.further_fall <= 0 and case.days <= 365 for case in cases)
        assert all(earlier.ended <= later.peak for earlier, later in pairwise(cases))
    assert len(shipped_history(index, 10).cases) >= 9


def test_what_ships_is_small_and_holds_no_index():
    assert sum(path.stat().st_size for path in shipped.FOLDER.rglob("*.*")) < 3_000_000
    assert set(shipped.SERIES.names()) == set(shipped.shipped("sources"))
    assert set(shipped.SERIES.names()).isdisjoint(INDEX_NAMES)


@pytest.mark.parametrize(("first", "is_whole"), [("2026-01-01", True), ("2026-07-01", False)])
def test_recent_closes_extend_the_shipped_falls(book, first, is_whole):
    later = date(2027, 12, 31)
    ours = study(book, 17, "sp500", as_of=later).cases
    put_series(book, "sp500", daily({first: 90, "2026-08-01": 100, "2026-08-21": 80, "2026-12-01": 101}))
    found = study(book, 17, "sp500", as_of=later)
    assert found.cases[: len(ours)] == ours
    assert [case.reached for case in found.cases[len(ours) :]] == [date(2026, 8, 18)] * is_whole
    assert found.history.unstudied == (None if is_whole else (LAST, date(2026, 12, 1)))


def test_own_closes_take_the_place_of_the_shipped_ones_for_as_long_as_they_go(book):
    put_series(book, "sp500", daily({"2005-01-01": 80, "2010-01-01": 100, "2010-01-21": 80, "2012-12-31": 120}))
    years = [case.reached.year for case in study(book, 17, "sp500", as_of=LAST).cases]
    assert years[-6:] == [2000, 2010, 2018, 2020, 2022, 2025]
    assert [case.reached.year for case in study(book, 17.5, "sp500").cases] == [2010]


def test_a_fall_names_the_events_of_its_market_that_were_known(book):
    for name, day, fields in [
        ("ME_CRASH", "2020-02-24", {"region": "US", "type": "market_crash"}),
        ("ME_LATER", "2020-03-20", {"region": "GLOBAL", "type": "pandemic"}),
        ("ME_RALLY", "2020-03-24", {"region": "US"}),
        ("ME_ABROAD", "2020-03-01", {"region": "JP", "type": "market_crash"}),
    ]:
        event(book, name, day, "panic", **fields)
    days = date(2020, 3, 12), date(2023, 1, 1)
    named = [study(book, 17, "sp500", as_of=day).as_json()["cases"][20]["events"] for day in days]
    assert named == [["ME_CRASH"], ["ME_CRASH", "ME_LATER"]]


@pytest.mark.parametrize(
    ("depth", "index", "code"),
    [
        (0.17, "sp500", "bad-depth"),
        (12.5, "sp500", "bad-depth"),
        (float("nan"), "sp500", "bad-depth"),
        (10, "../sp500x", "no-closes"),
        (10, "us_10y", "no-closes"),
        (10, "averages", "no-closes"),
    ],
)
def test_what_cannot_be_studied_is_refused(book, depth, index, code):
    put_series(book, "us_10y", TWO_FALLS)
    put_series(book, "averages", {day: close for day, close in TWO_FALLS.items() if day.day == 1})
    with pytest.raises(RhymebookError) as error:
        study(book, depth, index)
    assert codes(error) == [code]


def test_the_present_fall_needs_a_year_of_closes_that_reach_the_day(book):
    put_series(book, "sp500", TWO_FALLS)
    found = present_fall(book, as_of=date(2002, 7, 22))
    assert (found.day, found.peak, round(found.depth, 6)) == (date(2002, 7, 20), date(2002, 1, 1), 20)
    assert present_fall(book, as_of=date(2002, 7, 20) + timedelta(days=15)) is None
    assert present_fall(book, as_of=date(2000, 6, 1)) is None


def test_a_day_in_a_fall_is_known_from_the_index_of_its_market(book):
    days = FallingDays(book)
    assert days.includes(date(2022, 6, 15), [], "The client called")
    assert not days.includes(date(2021, 9, 15), [], "The client called")
    assert days.includes(date(2021, 9, 15), ["china"], "The client called")
    assert days.includes(date(2021, 9, 15), [], "客户来电")
    put_series(book, "sp500", daily({"2021-01-01": 80, "2023-01-01": 100}))
    assert not FallingDays(book).includes(date(2022, 6, 15), [], "The client called")


@pytest.mark.parametrize("index", INDEX_NAMES)
def test_the_base_rate_is_that_of_the_reports(book, index):
    ours, theirs = study(book, 20, index, as_of=date(2030, 1, 1)).base_rates[12], bundled_base_rates()[index]
    assert ours.count == theirs.periods
    assert ours.median == pytest.approx(theirs.percentiles[50][12], abs=0.06)


def test_the_tool_ships_what_the_rule_finds(book, monkeypatch):
    put_series(book, "sp500", TWO_FALLS)
    closes, tool = own_closes(book, "sp500"), runpy.run_path(str(ROOT / "tools" / "write_figures.py"))
    written = json.loads(json.dumps(tool["index_figures"]("sp500", closes), default=str))
    monkeypatch.setattr(falls, "shipped", lambda _index: written)
    assert all(shipped_history("sp500", depth) == falls.own_history(closes, depth) for depth in SHIPPED_DEPTHS)
    assert written["spells"][::2] == ["2001-01-11", "2001-02-15", "2002-04-11"]
