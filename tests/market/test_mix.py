from datetime import date

import pytest

from making import codes, daily, event, put_series
from rhymebook.errors import RhymebookError
from rhymebook.market.asset_returns import bond_growth
from rhymebook.market.cash import cash_in
from rhymebook.market.mix import allocation_of, parse_amount, through_events, through_falls
from rhymebook.market.study import study

# Down 20% on 2001-01-21, halved again three months later, and back at 80 a year on.
CRASH = daily(
    {"2000-01-01": 80, "2001-01-01": 100, "2001-01-21": 80, "2001-04-21": 40, "2002-01-21": 80, "2003-01-21": 160}
)


def replayed(book, mix, index="fund", depth=20, **options):
    return through_falls(book, study(book, depth, index, **options), allocation_of(mix))


def test_each_choice_by_hand(book):
    put_series(book, "fund", CRASH)
    put_series(book, "us_policy_rate", {"2000-01-01": 0, "2004-01-01": 0})
    replays = replayed(book, "stocks=50,cash=50")
    (period,) = replays.periods  # It holds 40 in shares and 50 in cash.
    assert (period.from_peak, period.at_the_low) == pytest.approx((-10, -100 * 20 / 90))
    assert (period.after("hold", 3), period.after("rebalance", 3)) == pytest.approx((-100 * 20 / 90, -25))
    assert (period.after("hold", 24), period.after("rebalance", 24)) == pytest.approx((100 * 40 / 90, 50))
    assert (period.after("sell_3", 3), period.after("sell_3", 12)) == pytest.approx((0, 100 * 40 / 90))
    assert (replays.won_by("sell_3"), replays.won_by("sell_12")) == ([period], [])
    assert (period.months_to_recover, period.lacking) == (16, {"dividends"})


def test_all_shares_are_the_index_with_its_dividends(book):
    for index, least, most in (("dax", -0.01, 0.01), ("sp500", 0.5, 12)):
        cases, periods = study(book, 20, index).cases, replayed(book, "stocks=100", index).periods
        gaps = [period.after("hold", 12) - case.after(12) for case, period in zip(cases, periods, strict=True)]
        assert least < min(gaps) <= max(gaps) < most


def test_bonds_follow_the_yield_of_the_very_days(book):
    put_series(book, "fund", CRASH)
    put_series(book, "us_10y", daily({"2000-01-01": 4, "2001-01-21": 4, "2001-01-22": 5, "2003-02-01": 5}))
    (period,) = replayed(book, "bonds=100").periods
    assert period.after("hold", 1) == pytest.approx(-7.4, abs=0.05)
    assert period.after("hold", 13) / 100 + 1 == pytest.approx(1.051 * (period.after("hold", 1) / 100 + 1), abs=0.001)
    assert bond_growth(0, 0, 1) == 1


def test_what_a_market_lacks_is_named(book):
    lacking = [period.lacking for period in replayed(book, "stocks=50,bonds=40,gold=10", "csi300").periods]
    assert lacking[:2] == [{"dividends", "cash", "bonds"}, {"dividends", "cash"}]


def test_a_past_day_replays_nothing_later(book):
    period = replayed(book, "60/40", "sp500", as_of=date(2009, 1, 30)).periods[-1]
    assert (period.start, len(period.paths["hold"]), period.at_the_low) == (date(2008, 7, 9), 7, None)


def test_an_event_is_replayed_from_its_first_close(book):
    crash = event(book, "ME_CRASH", "2001-01-21", "panic", aftermath={"index": "dax", "path": [-20, -10, 0]})
    untold = event(book, "ME_UNTOLD", "2001-01-21", "panic")
    (period,) = through_events(book, [crash, untold], allocation_of("stocks=100"), None, book.today()).periods
    assert period.paths["hold"] == pytest.approx([0, 12.5, 25])


def test_cash_earns_the_shipped_rate_until_the_user_has_their_own(book):
    span = date(2023, 9, 1), date(2023, 12, 1)
    assert cash_in(book, "US").earned(*span) == pytest.approx(5.33 / 4, abs=0.02)
    assert (cash_in(book, "US").earned(date(1950, 1, 1), span[0]), cash_in(book, "HK")) == (None, None)
    for market in ("US", "HK"):
        put_series(book, f"{market.lower()}_policy_rate", {"2023-01-01": 1, "2024-01-01": 1})
        assert cash_in(book, market).earned(*span) == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize("typed", ["lots", "-5", "0", "50%", "1e99", "5kk", "1.000,50"])
def test_what_is_no_amount_is_refused(typed):
    with pytest.raises(RhymebookError) as error:
        parse_amount(typed)
    assert codes(error) == ["bad-amount"]
