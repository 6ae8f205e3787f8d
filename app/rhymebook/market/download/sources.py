"""The publishers, and a fetch from each in turn. What arrives is kept, whatever fails after it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Any

from rhymebook.errors import Problem, RhymebookError, refusal
from rhymebook.i18n import N_, _, listed
from rhymebook.index.book import Book
from rhymebook.market.download import bls, fed, shiller
from rhymebook.market.download.web import TIMEOUT_SECONDS, Progress, Web, no_progress
from rhymebook.market.splits import Values
from rhymebook.market.stored_series import Merge, Summary, store, stored_values


@dataclass(frozen=True)
class Publisher:
    label: str  # to be translated where it is shown, as is the notice
    address: str
    series: tuple[str, ...]
    download: Callable[[Book, Web, str], Iterator[tuple[str, Values]]]
    notice: str = ""


PRICES = "prices"  # the source that `fetch_prices` stands for
SOURCES = {
    "bls": Publisher(
        N_("US Bureau of Labor Statistics"),
        bls.ADDRESS,
        tuple(bls.SERIES),
        bls.download,
        N_(
            "Retrieved on {day}. BLS.gov cannot vouch for the data or analyses derived from these data "
            "after the data have been retrieved from BLS.gov."
        ),
    ),
    "fed": Publisher(N_("Federal Reserve Board, H.15"), fed.ADDRESS, tuple(fed.SERIES), fed.download),
    "shiller": Publisher(N_("Robert Shiller"), shiller.ADDRESS, (shiller.SERIES,), shiller.download),
}


@dataclass
class Fetched:
    """What came of one source. It may have both series and a failure."""

    source: str
    series: list[tuple[Summary, Merge]] = field(default_factory=list)  # each as it is now stored
    problems: list[Problem] = field(default_factory=list)
    notice: str = ""  # what the publisher asks to have shown

    @property
    def failed(self) -> bool:
        return any(problem.is_error for problem in self.problems)

    def as_json(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "series": [summary.as_json() | merge.as_json() for summary, merge in self.series],
            "problems": [problem.as_json() for problem in self.problems],
            "notice": self.notice,
        }


def fetch(
    book: Book,
    sources: Sequence[str] = (),
    *,
    addresses: Mapping[str, str] | None = None,
    timeout: float = TIMEOUT_SECONDS,
    progress: Progress = no_progress,
) -> list[Fetched]:
    """Download from the named sources, or from all, and merge into the workspace. `addresses` is by source."""
    if unknown := [source for source in sources if source not in SOURCES]:
        cause = _("There is no source “{name}”.", name=unknown[0][:60])
        raise refusal("unknown-source", cause, _("Choose one of: {names}.", names=listed([*SOURCES, PRICES])))
    where = {source: publisher.address for source, publisher in SOURCES.items()} | dict(addresses or {})
    return [
        _fetch_one(book, source, Web(timeout, partial(progress, source)), where[source])
        for source in dict.fromkeys(sources or SOURCES)
    ]


def _fetch_one(book: Book, source: str, web: Web, address: str) -> Fetched:
    publisher, result = SOURCES[source], Fetched(source)
    received: dict[str, dict[date, float]] = defaultdict(dict)
    try:
        for name, values in publisher.download(book, web, address):
            received[name].update(values)
    except RhymebookError as error:
        result.problems += error.problems
    for name, values in received.items():
        _keep(book, name, values, result)
    if publisher.notice and result.series:
        result.notice = _(publisher.notice, day=book.today())
    return result


def _keep(book: Book, name: str, values: Values, result: Fetched) -> None:
    if not values:
        return
    try:
        merge = store(book, name, values, routine=True)
        result.series.append((Summary.of(name, stored_values(book, name)), merge))
        result.problems += [replace(clash, field=name) for clash in merge.clashes]
    except RhymebookError as error:
        result.problems += error.problems
