"""Printing. Only the answer is on stdout, so that it can be piped."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rhymebook.errors import RhymebookError
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.base import Record
from rhymebook.progress import T
from rhymebook.storage.outputs import write_output
from rhymebook.storage.records import Stored

_ANSWERS = {"day_first": ("--month-first", "--day-first"), "decimal_comma": ("--decimal-point", "--decimal-comma")}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # Users' text must not steer the terminal.


def reply(data: Any) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=2, default=_plain))


def _plain(value: Any) -> str:
    return str(value.isoformat() if hasattr(value, "isoformat") else value)


def show(*lines: str) -> None:
    print(_CONTROL.sub("", "\n".join(lines)))


def say(message: str) -> None:
    if message:
        print(_CONTROL.sub("", message), file=sys.stderr)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned on a terminal; separated by tabs in a pipe."""
    cells = [[" ".join(_CONTROL.sub("", "" if cell is None else str(cell)).split()) for cell in row] for row in rows]
    if not cells:
        return
    if not sys.stdout.isatty():
        show(*map("\t".join, (header, *cells)))
        return
    from rich.console import Console
    from rich.table import Column, Table

    grid = Table(*(Column(name, overflow="fold") for name in header), box=None, pad_edge=False)
    for row in cells:
        grid.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(grid)


def unreadable(book: Book) -> int:
    """Say how many files an answer leaves out."""
    if note := book.unreadable_note():
        say(f"{note} {_('“rhymebook validate” says why.')}")
    return len(book.catalog.unreadable)


def save(path: Path, data: bytes) -> Path:
    write_output(path, data)
    say(_("Wrote {path}", path=path))
    return path


def explain(error: RhymebookError) -> None:
    """Each problem, and for one that the user can answer, what there is to choose from."""
    for problem in error.problems:
        say(str(problem))
        option = getattr(problem, "option", None)
        for choice in getattr(problem, "choices", ()):
            flag = _ANSWERS[option][choice.value] if option in _ANSWERS else f'--{option} "{choice.value}"'
            say(f"  {flag}  {choice.label}")


@contextmanager
def downloading() -> Iterator[Callable[[str, int, int | None], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("", total=None)
        yield lambda source, received, total: bar.update(task, description=source, completed=received, total=total)


def progress(items: Sequence[T], label: str) -> Iterable[T]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, label, console=Console(stderr=True), transient=True)


def warn_of(stored: Stored[Record]) -> None:
    for warning in stored.warnings:
        say(str(warning))


def reply_with(book: Book, stored: Stored[Record]) -> None:
    record, path = stored.record, book.relative(stored.path)
    reply({"id": record.id, "kind": record.kind, "path": path, "fields": record.as_json(), "body": stored.body})


def saved(book: Book, stored: Stored[Record], as_json: bool) -> None:
    warn_of(stored)
    if as_json:
        reply_with(book, stored)
    else:
        show(stored.record.id)
        say(_("Saved in {path}", path=stored.path))
