"""What bonds, oil or gold did after an event that was about them."""

from collections.abc import Sequence
from datetime import timedelta

from rhymebook.market.highs import is_monthly
from rhymebook.market.instruments import is_price
from rhymebook.market.monthly_returns import month_end, month_of
from rhymebook.market.series import Points, SeriesFolder
from rhymebook.market.stories import end_of
from rhymebook.model.dates import add_months
from rhymebook.model.event import HORIZON, Event, Move
from rhymebook.model.fields import normalised

_TAGS = {
    "bonds": {"bonds", "bond_rout", "stocks_and_bonds_fall", "yields_rising", "yields_falling"},
    "oil": {"oil_spike", "oil_slump"},
    "gold": {"gold_rally", "precious_metals"},
}
_SERIES = {"oil": ("brent", "wti"), "gold": ("gold_daily", "gold")}  # the best first
_YIELDS = ("_10y", "_10y_monthly")  # after a region
_LONGEST_GAP = timedelta(days=35)


def other_assets(event: Event, folders: Sequence[SeriesFolder]) -> list[Move]:
    """A move for each asset that the event's tags are about, in their order, and for each that it lists already.

    A move that has figures keeps its series, and stays as it is where no folder can give them anew.
    """
    listed = {_asset_of(move.series): move for move in event.other_assets}
    tagged = [asset for tag in event.tags for asset, tags in _TAGS.items() if tag in tags]
    found = []
    for asset in dict.fromkeys([*tagged, *listed]):
        known = listed.get(asset)
        names = [known.series] if known and known.path else _series_of(asset, event.region)
        measured = [_move(event, name, folder.points(name)) for name in names for folder in folders]
        # Daily closes are preferred to monthly averages, unless they stop within the first year.
        best = max(filter(None, measured), key=lambda move: min(len(move.path), 13), default=known)
        found += [best] if best else []
    return found


def is_chiefly_about_one(event: Event) -> bool:
    """Whether one of its first two tags, which define it, is about another asset."""
    return any(not tags.isdisjoint(event.tags[:2]) for tags in _TAGS.values())


def unmeasured(event: Event) -> list[Move]:
    """The event's other assets less their figures."""
    return [Move(series=move.series) for move in event.other_assets]


def _asset_of(series: str) -> str:
    if series.endswith(_YIELDS):
        return "bonds"
    return next((asset for asset, names in _SERIES.items() if series in names), series)


def _series_of(asset: str, region: str | None) -> Sequence[str]:
    if asset != "bonds":
        return _SERIES.get(asset, (asset,))
    country = (region or "").lower().replace("global", "us")
    return [country + ending for ending in _YIELDS]


def _move(event: Event, name: str, points: Points | None) -> Move | None:
    """Against the last value known before the event began; None where the series does not span that day."""
    if not (points and points.days):
        return None
    is_yield = not is_price(name)
    points = _as_known(points) if is_monthly(points) else points
    before = points.last_on_or_before(event.day - timedelta(days=1))
    if not before or event.day - before[0] > _LONGEST_GAP or not (is_yield or before[1] > 0):
        return None
    start = before[1]

    def change(value: float) -> float:
        return (round(value - start, 2) if is_yield else round(100 * (value / start - 1), 1)) + 0.0

    months = [day for month in range(HORIZON + 1) if (day := add_months(event.day, month)) <= points.days[-1]]
    end = min(end_of(event), add_months(event.day, HORIZON))
    during = {day: value for day, value in points.as_dict().items() if event.day <= day <= end}
    if not (months and during):
        return None
    furthest_on = max(during, key=lambda day: abs(during[day] - start))
    fields = {
        "series": name,
        "start_yield": round(start, 2) if is_yield else None,
        "path": [change(found[1]) for day in months if (found := points.last_on_or_before(day))],
        "furthest": change(during[furthest_on]),
        "furthest_on": furthest_on,
    }
    return normalised(Move, fields)


def _as_known(averages: Points) -> Points:
    """A month's average is dated its first day, but is not known until its last."""
    return Points([month_end(month_of(day)) for day in averages.days], averages.values)
