"""What each run of tidying did, kept in history/ so that it can be undone on any later day.

A step is noted before it is taken, so a crash loses none. It holds ids and hashes only: purging a record leaves no
text here.
"""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from rhymebook.i18n import _, listed, ngettext
from rhymebook.index.book import Book
from rhymebook.model.values import Id
from rhymebook.storage.files import append_file, replace_file, writing

TIDY = "tidy"  # in history/, for the runs and for files that belong to no record

_HASH = r"^[0-9a-f]{64}$"
_NAMED = 3  # records in a run's summary


class Step(BaseModel, frozen=True):
    at: AwareDatetime
    by: str
    id: Id
    field: str | None  # None where a file was set aside
    before: str = Field(pattern=_HASH)
    after: str | None = Field(pattern=_HASH)
    mark: Id = Field(default_factory=lambda: secrets.token_hex(4))

    def shelf(self, book: Book) -> Path:
        """Where a file set aside is kept: a folder of its own, so that a later copy of that name cannot replace it."""
        return book.store.history_folder(self.id) / "aside" / self.mark


@dataclass(frozen=True)
class Run:
    id: str
    steps: list[Step]

    @property
    def summary(self) -> str:
        fields = [step.field for step in self.steps]
        aside, archived = fields.count(None), fields.count("status")
        linked = len(fields) - aside - archived
        parts = [
            (aside, ngettext("{count} file set aside", "{count} files set aside", aside)),
            (archived, ngettext("{count} record archived", "{count} records archived", archived)),
            (linked, ngettext("{count} link made", "{count} links made", linked)),
        ]
        return listed(words for count, words in parts if count) or _("Nothing was changed")

    @property
    def records(self) -> str:
        ids = list(dict.fromkeys(step.id for step in self.steps))
        return listed([*ids[:_NAMED], *["…"] * (len(ids) > _NAMED)])


def new_run() -> Run:
    """Its id is unlike any that another device makes."""
    return Run(f"{datetime.now(UTC):%Y%m%d}-{secrets.token_hex(3)}", [])


def runs(book: Book) -> list[Run]:
    """Those that can still be undone, newest first."""
    found = [Run(path.stem, _steps(path)) for path in _folder(book).glob("*.jsonl")]
    return sorted((run for run in found if run.steps), key=lambda run: run.steps[0].at, reverse=True)


def note(book: Book, run: Run, step: Step) -> None:
    with writing(_folder(book)):
        _folder(book).mkdir(parents=True, exist_ok=True)
    append_file(_path(book, run), _lines([step]))


def rewrite(book: Book, run: Run) -> None:
    """Leave in a run's file only the steps that it now has."""
    if run.steps:
        replace_file(_path(book, run), _lines(run.steps))
    else:
        with writing(_path(book, run)):
            _path(book, run).unlink(missing_ok=True)


def _folder(book: Book) -> Path:
    return book.store.history_folder(TIDY)


def _path(book: Book, run: Run) -> Path:
    return _folder(book) / f"{run.id}.jsonl"


def _lines(steps: Iterable[Step]) -> bytes:
    return "".join(step.model_dump_json() + "\n" for step in steps).encode()


def _steps(path: Path) -> list[Step]:
    steps = []
    for line in path.read_bytes().splitlines():
        with suppress(ValidationError):  # A line torn by a crash announces a step that was never taken.
            steps.append(Step.model_validate_json(line))
    return steps
