"""The workspace's series: naming, listing and merging into them, and the values that look wrong."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from rhymebook.errors import Problem, RhymebookError, refusal
from rhymebook.i18n import _, ngettext
from rhymebook.index.book import Book
from rhymebook.market.dividends import keep_dividends
from rhymebook.market.known_splits import keep_splits
from rhymebook.market.series import FOLDER, as_file, folder_of
from rhymebook.market.splits import NO_SPLITS, Splits, Values, restated
from rhymebook.storage.files import reading, remove_file
from rhymebook.storage.store import HISTORY, Change, content_hash, file_hash
from rhymebook.storage.team_roles import require_writer
from rhymebook.text import narrow

MAX_FLAGS = 20  # of one kind
SMALLEST_JUMP = 1.4  # as a ratio, up or down
SURE_JUMP = 3.0

_NEIGHBOURS = 10

CLASH = 0.05  # values this far apart are more than a revision
LONGEST_JOIN = timedelta(days=35)
ID_PREFIX = "series."  # of its id in the log and the history folder

_NAME = re.compile(r"\w([\w.-]{0,58}\w)?")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # no file can be called so on Windows


class Observation(NamedTuple):
    day: date
    value: float
    line: int


def warning(code: str, cause: str, remedy: str = "", line: int | None = None) -> Problem:
    return Problem(code, cause, remedy, line=line, severity="warning")


def shortened(flags: Sequence[Problem]) -> list[Problem]:
    """The first few of each kind, and a count of the rest."""
    kept: list[Problem] = []
    for code, group in groupby(sorted(flags, key=lambda flag: flag.code), lambda flag: flag.code):
        alike = sorted(group, key=lambda flag: flag.line or 0)
        kept += alike[:MAX_FLAGS]
        if rest := alike[MAX_FLAGS:]:
            cause = ngettext("{count} more row is like this.", "{count} more rows are like this.", len(rest))
            kept.append(warning(code, cause, line=rest[0].line))
    return kept


def placeholder_zeros(observations: list[Observation], is_price: bool) -> Iterator[Observation]:
    """Zeros amid values that stay well away from zero. A rate that drifts down to zero is real."""
    others = [each for each in observations if each.value]
    days = [each.day for each in others]
    for zero in (each for each in observations if not each.value):
        place = bisect_left(days, zero.day)
        near = [each.value for each in others[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]]
        if near and min(near) > (0 if is_price else 1) and _usual_step(near) < math.log(1.25):
            yield zero


def jumps(observations: list[Observation], is_price: bool) -> Iterator[Problem]:
    """Steps far beyond the series' usual ones. A rate may double from near zero, so it must also move by points."""
    usual = _usual_step([each.value for each in observations if each.value > 0])
    limit = min(max(8 * usual, math.log(SMALLEST_JUMP)), math.log(SURE_JUMP))
    for before, after in pairwise(each for each in observations if each.value):
        ratio, change = after.value / before.value, abs(after.value - before.value)
        if (abs(math.log(ratio)) > limit and (is_price or change > 2)) if ratio > 0 else change > 5:
            cause = _(
                "The value jumps from {before:g} to {after:g} on {day}.",
                before=before.value,
                after=after.value,
                day=after.day,
            )
            yield warning("jump", cause, _("Check for a slip, a split or a change of unit."), after.line)


def _usual_step(values: list[float]) -> float:
    return median([abs(math.log(after) - math.log(before)) for before, after in pairwise(values)] or [0])


@dataclass(frozen=True)
class Summary:
    name: str
    rows: int
    first: tuple[date, float]
    last: tuple[date, float]
    monthly: bool

    @classmethod
    def of(cls, name: str, values: Values) -> "Summary":
        first, last = min(values.items()), max(values.items())
        return cls(name, len(values), first, last, is_by_month(values))

    def as_json(self) -> dict[str, Any]:
        ends = {end: [day.isoformat(), value] for end, (day, value) in (("first", self.first), ("last", self.last))}
        return {"name": self.name, "rows": self.rows, **ends, "monthly": self.monthly}


@dataclass(frozen=True)
class Merge:
    """How incoming rows stand to the stored ones."""

    new: int
    changed: int
    same: int
    clashes: tuple[Problem, ...]  # signs that they are not the same series

    def as_json(self) -> dict[str, Any]:
        return {"new": self.new, "changed": self.changed, "same": self.same}


def series_name(book: Book, name: str) -> str:
    """A plain file name, in lower case, because some disks do not tell SP500 from sp500."""
    plain = narrow(name).strip().lower().removesuffix(".csv")
    if not _NAME.fullmatch(plain) or _DEVICE.fullmatch(plain):
        cause = _("“{name}” cannot be the name of a series.", name=name[:60])
        raise refusal("bad-name", cause, _("Use up to 60 letters, digits, _ and -, as in sp500."))
    return next((known for known in folder_of(book).names() if known.lower() == plain), plain)


def list_series(book: Book) -> tuple[list[Summary], list[Problem]]:
    """The stored series by name, and the faults of those that cannot be read."""
    summaries: list[Summary] = []
    problems: list[Problem] = []
    for name in folder_of(book).names():
        try:
            if values := stored_values(book, name):
                summaries.append(Summary.of(name, values))
        except RhymebookError as error:
            problems += error.problems
    return summaries, problems


def stored_values(book: Book, name: str) -> dict[date, float]:
    points = folder_of(book).points(name)
    return points.as_dict() if points else {}


def store(
    book: Book, name: str, values: Values, *, splits: Splits = NO_SPLITS, replace: bool = False, routine: bool = False
) -> Merge:
    """Lay `values`, which allow for `splits`, over the stored series, and keep that as it was.

    A `routine` update keeps it only if a value changes: a copy for each day's new close would fill the disk.
    """
    with book.store.locked():
        old = {} if replace else stored_values(book, name)
        merge = compare(old, values, splits)
        merged = restated(old, values, splits)
        merged |= {day: value for day, value in values.items() if not _is_same(old.get(day), value)}
        if merged != old:
            is_lossless = old.items() <= merged.items()
            write_series(book, name, as_file(merged), keep=not (routine and is_lossless))
            if replace or not is_lossless:  # Other values may hold the dividends already.
                keep_dividends(book, name, {})
        keep_splits(book, name, splits)
    return merge


def write_series(book: Book, name: str, data: bytes | None, *, keep: bool = True, op: str = "") -> None:
    """Write a series' file, or with None remove it. With `keep`, what it held goes to the history folder."""
    path, series_id, files = path_of(book, name), ID_PREFIX + name, book.store
    with files.locked():
        before = file_hash(path)
        op = op or ("delete" if data is None else "edit" if before else "create")
        if data is not None and content_hash(path, data) == before:
            return
        # The store would keep the new version as well as the old, and a series can be large.
        if keep and before:
            require_writer()
            with reading(path):
                files.keep_version(series_id, before, path.read_bytes())
        files.commit(Change(op, series_id, path, before, data, keep=False), book.signature().by)
        if data is None:  # It is no record, to be listed among the deleted ones.
            remove_file(files.deleted_folder(series_id) / FOLDER / path.name, book.root / HISTORY)


def compare(old: Values, new: Values, splits: Splits = NO_SPLITS) -> Merge:
    shared = sorted(old.keys() & new.keys())
    same = sum(_is_same(old[day], new[day]) for day in shared)
    clashes = [*_clashes(restated(old, new, splits), new, shared), *_unknown_footing(old, new, splits)] if old else []
    return Merge(len(new) - len(shared), len(shared) - same, same, tuple(clashes))


def _is_same(old: float | None, new: float) -> bool:
    """Yahoo's 4766.18017578125 is another site's 4766.18."""
    return old is not None and math.isclose(old, new, rel_tol=1e-6)


def _unknown_footing(old: Values, new: Values, splits: Splits) -> Iterator[Problem]:
    first = min(new)
    earlier = [day for day in old if day <= first]
    if any(day > first for day in splits) and earlier and first - max(earlier) > LONGEST_JOIN:
        cause = _("These rows allow for a split. The stored ones end too early to tell whether they do.")
        yield warning("split-unknown", cause, _("Import a file that reaches back to {day}.", day=max(earlier)))


def is_by_month(values: Values) -> bool:
    gaps = [(later - earlier).days for earlier, later in pairwise(sorted(values))]
    return median(gaps) >= 26 if gaps else min(values).day == 1


def _clashes(old: Values, new: Values, shared: list[date]) -> Iterator[Problem]:
    remedy = _("Check the name of the series and the column.")
    if min(len(old), len(new)) > 2 and is_by_month(old) != is_by_month(new):
        cause = _("Monthly and daily values would be mixed in one series.")
        yield warning("mixed-frequency", cause, _("Keep them under different names."))
    far = [day for day in shared if not math.isclose(old[day], new[day], rel_tol=CLASH, abs_tol=0.11)]
    if 4 * len(far) > len(shared):
        cause = _(
            "The stored series disagrees on {far} of {shared} shared dates: {day} has {old:g} there and {new:g} here.",
            far=len(far),
            shared=len(shared),
            day=far[-1],
            old=old[far[-1]],
            new=new[far[-1]],
        )
        yield warning("overlap-disagrees", cause, remedy)
    elif not shared and _is_far_at_the_join(old, new):
        yield warning("join-disagrees", _("These values are far from the nearest stored ones."), remedy)


def _is_far_at_the_join(old: Values, new: Values) -> bool:
    """Within a year, the same series hardly doubles or halves."""
    ends = ((day, min(old, key=lambda other: abs(other - day))) for day in (min(new), max(new)))
    day, nearest = min(ends, key=lambda pair: abs(pair[0] - pair[1]))
    return abs(day - nearest).days < 366 and not math.isclose(old[nearest], new[day], rel_tol=0.5, abs_tol=3)


def path_of(book: Book, name: str) -> Path:
    return book.root / FOLDER / f"{name}.csv"
