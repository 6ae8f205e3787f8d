"""Looking for all that could be tidied, and for what has outlived its use.

Nothing here writes.
"""

from collections.abc import Sequence
from dataclasses import replace
from difflib import unified_diff
from pathlib import Path

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.model.client import Client
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode
from rhymebook.model.pattern import Pattern
from rhymebook.storage.encoding import BOM
from rhymebook.storage.records import read_text
from rhymebook.text import fold_name, fold_spaces
from rhymebook.tidy.broken_links import broken_links
from rhymebook.tidy.collisions import with_collisions
from rhymebook.tidy.copies import copies
from rhymebook.tidy.doubled_trades import doubled_trades
from rhymebook.tidy.findings import KINDS, Finding, Remedy, Verb

OLD_AFTER_YEARS = 5
MOST_LINES_COMPARED = 2000


def expired_patterns(book: Book) -> list[Finding]:
    today, rows = book.today(), book.catalog.by_id
    return [
        _finding(
            "expired",
            rows[p.id],
            _("It was valid until {date}.", date=p.valid_until),
            _("Retire it"),
            p.status,
            "retired",
        )
        for p in book.records(Pattern)
        if p.status not in ("retired", "dismissed") and (p.valid_until or today) < today
    ]


def old_decisions(book: Book, years: int) -> list[Finding]:
    """Settled, with nothing added for `years`, and not followed up by a decision that is still open. Oldest first."""
    catalog, before = book.catalog, add_months(book.today(), -12 * years).isoformat()
    rows = catalog.of_kind(Episode.kind, restricted=True)
    unfinished = book.facts([row for row in rows if row.state in ("open", "draft")])
    links = (link for _row, facts in unfinished for link in facts.links_in("follows"))
    followed = {row.id for row in map(catalog.find, links) if row}
    old = [row for row in reversed(rows) if row.state == "settled" and row.date < before and row.id not in followed]
    message, label = _("Settled, with nothing added since {date}."), _("Archive it")
    return [
        _finding("old", row, message.format(date=facts.last_written), label, "active", "archived")
        for row, facts in book.facts(old)
        if facts.last_written < before
    ]


def namesakes(book: Book) -> list[Finding]:
    """Each later profile with an earlier one's name, as when two devices import one list before they have synced."""
    first: dict[str, Row] = {}
    rows = [row for row in book.catalog.of_kind(Client.kind, restricted=True) if row.state != "archived"]
    pairs = [(row, first.setdefault(fold_spaces(row.title), row)) for row in rows]
    pairs = [(row, other) for row, other in pairs if row is not other]
    named = {name for row in book.catalog.of_kind(Episode.kind, restricted=True) if pairs for name in row.people}
    found = []
    for row, other in pairs:
        message = _("{id} has this name too. If they are two people, make their names differ.", id=other.id)
        finding = _finding("namesake", row, message, _("Archive it"), "active", "archived")
        is_spare = row.state == "active" and fold_name(row.id) not in named
        found.append(replace(finding, other=Path(other.path), remedies=finding.remedies if is_spare else {}))
    return found


def _finding(kind: str, row: Row, message: str, label: str, status: str, new_status: str) -> Finding:
    path = Path(row.path)
    remedy = Remedy(label, row.id, path, "status", status, new_status)
    return Finding(kind, path, row.id, row.title, message, remedies={"archive": remedy})


def survey(book: Book, years: int = OLD_AFTER_YEARS) -> list[Finding]:
    """In the order of `KINDS`, the most pressing first."""
    from rhymebook.tidy.near_duplicates import near_duplicates  # It brings NumPy, which undoing does without.

    with book.steady():
        return [
            *with_collisions(book, copies(book)),
            *doubled_trades(book),
            *namesakes(book),
            *near_duplicates(book),
            *broken_links(book),
            *expired_patterns(book),
            *old_decisions(book, years),
        ]


def named(findings: Sequence[Finding], name: str) -> list[Finding]:
    """The finding with this key, or all of this kind."""
    found = [finding for finding in findings if name == finding.kind or (name not in KINDS and name == finding.key)]
    if not found and name not in KINDS:
        cause = _("No finding has the key “{key}”; its files may have changed.", key=name)
        remedy = _("Give a key that “rhymebook tidy” lists now, or one of: {choices}.", choices=listed(KINDS))
        raise refusal("no-finding", cause, remedy)
    return found


def chosen(findings: Sequence[Finding], verb: Verb, names: Sequence[str]) -> list[Remedy]:
    """The remedies for some keys and kinds. Of a kind, those findings are passed over that offer none."""
    remedies: list[Remedy] = []
    for name in names:
        found = named(findings, name)
        if name not in KINDS and verb not in found[0].remedies:
            cause = _("“{verb}” is not offered for {key}.", verb=verb, key=name)
            raise refusal("not-offered", cause, found[0].message)
        remedies += [finding.remedies[verb] for finding in found if verb in finding.remedies]
    return list(dict.fromkeys(remedies))


def difference(book: Book, finding: Finding) -> str:
    """The lines in which a copy or twin differs from the other file."""
    if not finding.other:
        return _("There is no other file to compare it with.")
    paths = finding.other, finding.path
    try:
        old, new = (read_text(path)[0].removeprefix(BOM).splitlines() for path in paths)
    except RhymebookError as error:
        return str(error)
    if max(len(old), len(new)) > MOST_LINES_COMPARED:
        return _("The files are too long to compare here.")
    lines = unified_diff(old, new, book.relative(finding.other), book.relative(finding.path), n=1, lineterm="")
    return "\n".join(lines) or _("The two say the same.")
