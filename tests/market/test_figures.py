from datetime import date

import pytest

from making import daily, event, put_series
from rhymebook.journal.own_events import recompute
from rhymebook.market import today
from rhymebook.market.aftermath import aftermath, base_rate
from rhymebook.market.series import folder_of

V_SHAPE = daily(
    {"2000-01-30": 100, "2000-01-31": 98, "2000-03-31": 120, "2000-09-30": 60, "2003-03-31": 120, "2003-06-30": 130}
)


def closes(book, values):
    put_series(book, "sp500", values)
    return folder_of(book).get("sp500")


def test_the_aftermath_of_a_fall_and_recovery(book):
    found = aftermath("sp500", closes(book, V_SHAPE), date(2000, 1, 31))
    assert (len(found.path), found.path[0], found.path[2], found.path[8]) == (25, -2.0, 20.0, -40.0)
    assert (found.max_drawdown, found.recovery_months, found.recovered_on) == (-50.0, 36.0, date(2003, 3, 31))


def test_the_path_stops_with_the_data_and_needs_a_close_before(book):
    series = closes(book, {day: value for day, value in V_SHAPE.items() if day <= date(2000, 10, 15)})
    found = aftermath("sp500", series, date(2000, 1, 31))
    assert (len(found.path), found.recovery_months) == (9, None)
    assert aftermath("sp500", series, date(2000, 1, 30)) is None


def test_the_base_rate_of_steady_growth(book):
    rate = base_rate(closes(book, {date(2000 + n // 12, n % 12 + 1, 28): 100 * 1.01**n for n in range(41)}))
    assert (rate.periods, rate.higher_after_a_year, rate.percentiles[10][12], rate.percentiles[90][24]) == (
        16,
        100,
        12.7,
        27.0,
    )


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        ("2021-03-09", {"inflation": 2.0, "unemployment": 6.0}),
        ("2021-03-10", {"inflation": 2.0, "unemployment": 5.0}),
        ("2021-03-25", {"inflation": 4.0, "unemployment": 5.0}),
        ("2021-04-30", {"inflation": 4.0, "unemployment": 5.0}),  # March 2020 is missing, so March has no yearly figure
    ],
)
def test_a_figure_is_known_only_once_published(book, day, expected):
    cpi = {
        "2020-01-01": 100,
        "2020-02-01": 100,
        "2020-04-01": 100,
        "2021-01-01": 102,
        "2021-02-01": 104,
        "2021-03-01": 150,
    }
    put_series(book, "us_cpi", cpi)
    put_series(book, "us_unemployment", {"2021-01-01": 6, "2021-02-01": 5})
    known = today.readings(folder_of(book), "US", date.fromisoformat(day))
    assert {name: reading.value for name, reading in known.items()} == expected
    assert not any(reading.stale for reading in known.values())


def test_a_fresh_figure_is_preferred_and_then_the_users_own(book):
    put_series(book, "us_10y", {"2020-01-02": 1.9, "2020-01-03": 1.8})
    assert today.known_conditions(book, "US", date(2020, 6, 1))["ten_year_yield"].value == 0.66
    put_series(book, "us_10y_monthly", {"2020-04-01": 0.66, "2020-05-01": 0.67, "2020-06-01": 9})
    reading = today.known_conditions(book, "US", date(2020, 6, 1))["ten_year_yield"]
    assert (reading.value, reading.day, reading.stale) == (0.67, date(2020, 5, 1), False)


@pytest.mark.parametrize(
    ("day", "regime"),
    [
        ("2011-06-01", "bull"),
        ("2012-12-31", "range"),
        ("2013-02-01", "crisis"),
        ("2013-10-01", "bear"),
        ("2010-06-01", None),
        ("2016-01-01", None),
    ],
)
def test_the_regime_by_its_rule_and_as_of_the_day(book, day, regime):
    put_series(
        book,
        "sp500",
        daily({"2010-01-02": 100, "2011-12-01": 150, "2013-01-01": 151, "2013-02-01": 110, "2014-01-01": 105}),
    )
    found = today.suggested_regimes(book, date.fromisoformat(day))
    assert [suggestion.regime for suggestion in found] == ([regime] if regime else [])


def test_recomputing_checks_figures_and_fills_in_the_users_own(book):
    put_series(book, "sp500", V_SHAPE)
    event(book, "ME_MINE", "2000-01-31", "panic", region="US", aftermath={"index": "sp500", "max_drawdown": -45})
    (checked,) = recompute(book, None)
    assert (checked.differences["aftermath.max_drawdown"], checked.written) == ((-45, -50), False)
    recompute(book, None, write=True)
    assert book.load("ME_MINE").record.aftermath.path[8] == -40
    assert recompute(book, None)[0].differences == {}
