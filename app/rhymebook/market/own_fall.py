"""The fall that belongs to an event: not the bear market before it, nor a later episode's."""

from datetime import date, timedelta

import pandas as pd

from rhymebook.market.aftermath import in_percent
from rhymebook.model.dates import add_months, range_end
from rhymebook.model.event import Aftermath, Event
from rhymebook.model.fields import normalised

ONSET_MONTHS = 6
ONE_STORY_MONTHS = 30  # a longer time range spans other episodes
LOOK_BACK = timedelta(days=365)
LATELY = timedelta(days=45)
FALLING = {"sell_off", "global_sell_off", "bear_market", "market_crash"}
BREAKING_RALLY = 1.15  # a rise of 15% parts one fall from the next

# A blow from outside the market, or a rise, cannot have been under way as a fall before it began.
_FRESH_STARTS = {"geopolitical", "disaster", "pandemic", "election", "rally", "recovery", "bubble", "calm"}


def own_fall(event: Event, closes: "pd.Series[float]") -> Aftermath:
    """The deepest fall that began early in the event and has its low within its time range.

    One that was already under way is measured from its earlier peak. Only the fall's own fields are filled, and none
    where the series does not span the start.
    """
    start = pd.Timestamp(event.day)
    before = closes[: start - timedelta(days=1)]
    if before.empty or closes.index[-1] < start:
        return Aftermath()
    last_onset, end = _bounds(event)
    window = closes[before.index[-1] : pd.Timestamp(min(end, closes.index[-1].date()))]
    falls = [(peak, low) for peak, low in _falls(window) if peak <= last_onset]
    if event.type.lower() not in _FRESH_STARTS:
        lately = before[start - LATELY :]
        if FALLING.intersection(event.tags) and not lately.empty:  # Its low may have come just before it was named.
            falls.append((lately.index[int(lately.argmin())].date(),) * 2)
        falls = [(_earlier_peak(closes[start - LOOK_BACK :], peak, low), low) for peak, low in falls]
    if not falls:
        return Aftermath(own_fall=0.0)
    peak, low = min(falls, key=lambda fall: _close(closes, fall[1]) / _close(closes, fall[0]))

    top, bottom, later = _close(closes, peak), _close(closes, low), closes[pd.Timestamp(low) :]
    regained_on, undercut_on = _first_day(later[later >= top]), _first_day(later[later < bottom])
    if regained_on and undercut_on and regained_on < undercut_on:
        undercut_on = None
    fields = {
        "own_fall": in_percent(bottom / top - 1),
        "fall_peak_on": peak,
        "fall_low_on": low,
        "fall_regained_on": regained_on,
        "fall_undercut_on": undercut_on,
    }
    return normalised(Aftermath, fields)


def _bounds(event: Event) -> tuple[date, date]:
    """The last days for the fall's peak and for its low. A fall that begins later is another episode."""
    early = add_months(event.day, ONSET_MONTHS)
    end = max(range_end(event.time_range or "") or early, event.day)
    if end > add_months(event.day, ONE_STORY_MONTHS):
        return early, end
    return max(early, event.day + (end - event.day) * 2 / 3), end


def _falls(closes: "pd.Series[float]") -> list[tuple[date, date]]:
    """The peak and the low of each stretch spent below a running high."""
    stretches = closes.groupby((closes == closes.cummax()).cumsum())
    return [
        (part.index[0].date(), part.index[int(part.argmin())].date()) for _number, part in stretches if len(part) > 1
    ]


def _earlier_peak(closes: "pd.Series[float]", peak: date, low: date) -> date:
    """The highest close from which the fall ran on to `low`, with no lower close or breaking rally in between."""
    backwards = closes[: pd.Timestamp(peak)][::-1]
    broken = (backwards < _close(closes, low)) | (backwards.cummax() >= BREAKING_RALLY * backwards)
    unbroken = backwards[~broken.cummax()]
    return peak if unbroken.empty else unbroken.index[int(unbroken.argmax())].date()


def _close(closes: "pd.Series[float]", day: date) -> float:
    return float(closes[pd.Timestamp(day)])


def _first_day(closes: "pd.Series[float]") -> date | None:
    return None if closes.empty else closes.index[0].date()
