"""An event's computed fields, worked out afresh from a folder of series."""

from typing import Any

from rhymebook.index.book import Book
from rhymebook.market import shipped
from rhymebook.market.aftermath import aftermath
from rhymebook.market.highs import closes_in
from rhymebook.market.instruments import identify, series_of
from rhymebook.market.other_assets import other_assets, unmeasured
from rhymebook.market.own_fall import own_fall
from rhymebook.market.series import MARKETS, SeriesFolder, folder_of
from rhymebook.market.today import conditions_before
from rhymebook.model.event import Aftermath, Event
from rhymebook.model.fields import normalised, with_changes

_COMPUTED = ("aftermath", "conditions", "other_assets")


def figures(event: Event, folder: SeriesFolder, *further: SeriesFolder) -> dict[str, Any]:
    """By dotted field, each figure that the folder's series give. What they cannot give is not named.

    Other assets may also come from `further` folders.
    """
    index, measured = _aftermath(event, folder)
    found = {f"aftermath.{name}": measured.get(name) for name in Aftermath.model_fields if measured}
    conditions = conditions_before(folder, event.region, event.day, index)
    found |= {f"conditions.{name}": value for name, value in conditions.as_json().items()}
    moves = other_assets(event, (folder, *further))
    if moves != event.other_assets or any(move.series in folder.names() for move in moves):
        found["other_assets"] = [move.as_json() for move in moves]
    return found


def own_figures(book: Book, event: Event) -> dict[str, Any]:
    """As `figures`, from the workspace's series and those that ship with the app."""
    resolved = event.model_copy(update={"tags": [book.vocabulary.resolve(tag) for tag in event.tags]})
    return figures(resolved, folder_of(book), shipped.SERIES)


def with_figures(book: Book, old: Event | None, new: Event) -> Event:
    """The event as it is to be saved: measured anew when it is new, or when what its figures rest on has changed.

    Figures of another day, region or index go, even where no series can give new ones. What is typed with this very
    change stays as typed.
    """
    if old and _basis(old) == _basis(new):
        return new
    typed = {name for name in _COMPUTED if _figures_in(new, name) not in (None, old and _figures_in(old, name))}
    fields = new.as_json()
    if old and _anchor(old) != _anchor(new):
        blank = _blank(old, new)
        fields = with_changes(Event, fields, {name: blank[name] for name in blank if name not in typed})
    computed = own_figures(book, normalised(Event, fields))
    fresh = {name: value for name, value in computed.items() if name.partition(".")[0] not in typed}
    return normalised(Event, with_changes(Event, fields, fresh))


def indices_of(event: Event) -> tuple[str, ...]:
    """The series that could measure the event, the best first: the one that it names, else its region's."""
    if event.aftermath.index:
        return (event.aftermath.index,)
    market = MARKETS.get((event.region or "").upper())
    return market.indices if market else ()


def _aftermath(event: Event, folder: SeriesFolder) -> tuple[str | None, dict[str, Any]]:
    """The first index whose closes span the event's start, and what it did."""
    for wanted in indices_of(event):
        index = series_of(wanted, folder.names())
        closes = closes_in(folder, index)
        if index and closes and (measured := aftermath(index, closes.series, event.day)):
            return index, measured.as_json() | own_fall(event, closes.series).as_json()
    return event.aftermath.index, {}


def _anchor(event: Event) -> tuple[object, ...]:
    return event.day, event.region, event.aftermath.index


def _basis(event: Event) -> tuple[object, ...]:
    return *_anchor(event), event.time_range, event.type, event.tags, [move.series for move in event.other_assets]


def _figures_in(event: Event, name: str) -> object:
    """A computed section less the names of its series; None where it holds no figure."""
    if name == "other_assets":
        return [move for move in event.other_assets if move.path] or None
    return {key: value for key, value in event.as_json().get(name, {}).items() if key != "index"} or None


def _blank(old: Event, new: Event) -> dict[str, Any]:
    """The sections that a change of day, region or index outdates, without their figures."""
    index = new.aftermath.index
    if (old.day, old.region) == (new.day, new.region):
        return {"aftermath": {"index": index}}
    if old.region != new.region and index == old.aftermath.index:
        left = MARKETS.get((old.region or "").upper())
        index = None if left and identify(index or "").series in left.indices else index
    moves = [move.as_json() for move in unmeasured(new)]
    return {"aftermath": {"index": index}, "conditions": None, "other_assets": moves}
