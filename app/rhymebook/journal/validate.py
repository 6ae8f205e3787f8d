"""Every problem of a workspace, or of some files."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rhymebook.bundled import is_bundled
from rhymebook.errors import Problem, RhymebookError
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.facts import Facts, facts_of
from rhymebook.index.rows import UNREADABLE
from rhymebook.index.sweep import files_in
from rhymebook.journal.entities import find_entity
from rhymebook.journal.overwritten import overwritten
from rhymebook.model.base import Record
from rhymebook.model.entity import Entity
from rhymebook.model.episode import Episode
from rhymebook.model.links import links_of
from rhymebook.storage.encoding import with_lf
from rhymebook.storage.records import Stored, read_text


@dataclass(frozen=True)
class Validation:
    checked: int
    problems: list[Problem]

    @property
    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)


def validate(book: Book, paths: Sequence[str | Path] = ()) -> Validation:
    """Check the given files, folders or ids, or else all of the workspace's own files."""
    with book.steady():
        try:
            catalog = book.catalog
        except RhymebookError as error:  # the settings or the vocabulary
            return Validation(1, list(error.problems))
        if paths:
            files = [file for path in paths for file in _files(book, path)]
            checked = len(files)
        else:
            checked, files = sum(not is_bundled(row.path) for row in catalog.rows), _suspects(book)
        problems = [problem for file in files for problem in _problems(book, file)]
        return Validation(checked, [*problems, *_undone_saves(book, set(files) if paths else None)])


def _undone_saves(book: Book, files: set[Path] | None) -> Iterator[Problem]:
    """Only a file that is not as it was last logged is opened."""
    entries = defaultdict(list)
    for entry in book.store.entries():
        entries[entry["id"]].append(entry)
    for record_id, own in entries.items():
        row = book.catalog.by_id.get(record_id)
        if not row or (own[-1].get("after") or "").startswith(row.version):
            continue
        if (files is None or Path(row.path) in files) and (found := overwritten(book, book.load(row.id), own)):
            yield found.problem


def _files(book: Book, name: str | Path) -> list[Path]:
    path = next((path for path in (Path(name), book.root / name) if path.exists()), None)
    if path is None:
        row = book.catalog.find(str(name)) if not Path(name).suffix else None
        return [Path(row.path if row else name)]
    return files_in([path.resolve()]) if path.is_dir() else [path.resolve()]


def _suspects(book: Book) -> list[Path]:
    """The index knows which files have something to say, so only those are opened."""
    catalog = book.catalog
    own = [row for row in catalog.rows if row.kind != UNREADABLE and not is_bundled(row.path)]
    doubtful = {row.id for row, facts in book.facts(own) for _field, link in facts.links if not catalog.find(link)}
    doubtful |= {entity.id for entity in book.records(Entity) if _dangling(book, entity)}
    doubtful |= {row.id for row, facts in book.facts(own) if _holds_the_proceeds(facts)}
    suspects = {row.path for row in catalog.unreadable} | {row.path for row in own if row.warned or row.id in doubtful}
    return sorted(map(Path, suspects))


def _problems(book: Book, path: Path) -> list[Problem]:
    try:
        stored = book.read(path)
    except RhymebookError as error:
        return list(error.problems)
    return [*stored.warnings, *_problems_among_others(book, stored)]


def _problems_among_others(book: Book, stored: Stored[Record]) -> Iterator[Problem]:
    catalog, record, line_of = book.catalog, stored.record, stored.document.line_of
    if any(row.path == str(stored.path) for row in catalog.duplicates):
        other = Path(catalog.by_id[record.id].path).name if record.id in catalog.by_id else record.id
        cause = _("{file} has the same id, so this file is left out.", file=other)
        remedy = _("Give this one another id, or delete it if it is a copy.")
        yield Problem("duplicate-id", cause, remedy, stored.path, line_of(record.id_field), record.id_field)
    for field, link in _dangling(book, record):
        cause = _("The link “{link}” leads to no record.", link=link)
        remedy = _("Correct it, or add the record.")
        yield Problem("dangling-link", cause, remedy, stored.path, line_of(field), field, "warning")
    if isinstance(record, Episode) and _holds_the_proceeds(facts_of(record)):
        cause = _("This sale's rating disagrees with its return, which is read as the change in what was sold.")
        remedy = _("If it is the return of the proceeds, put the instrument's own change in its place.")
        field = "outcome.return_pct"
        yield Problem("sale-sign", cause, remedy, stored.path, line_of(field), field, "warning")


def _holds_the_proceeds(facts: Facts) -> bool:
    """Whether a sale is rated one way, while its figure says the other."""
    if facts.action != "sell" or facts.return_pct is None or facts.rating not in ("good", "bad"):
        return False
    gain = -facts.return_pct if facts.excess_return is None else facts.excess_return
    return gain < 0 if facts.rating == "good" else gain > 0


def _dangling(book: Book, record: Record) -> list[tuple[str, str]]:
    """The links and entity relations that lead nowhere, each with its field."""
    relations = enumerate(record.relations if isinstance(record, Entity) else ())
    return [
        *((field, link) for field, link in links_of(record) if not book.catalog.find(link)),
        *((f"relations.{place}.to", held.to) for place, held in relations if not find_entity(book, held.to)),
    ]


def excerpt(problem: Problem) -> str:
    """The line at fault between its neighbours, numbered; nothing where the file cannot be read at all."""
    if not problem.path or not problem.line or problem.code == "outside":
        return ""
    try:
        lines = with_lf(read_text(problem.path)[0]).rstrip().split("\n")
    except RhymebookError:
        return ""
    near = [(number, line) for number, line in enumerate(lines, 1) if abs(number - problem.line) <= 1 and any(lines)]
    return "\n".join(f"{'→' if number == problem.line else ' '} {number:>3}  {line[:200]}" for number, line in near)
