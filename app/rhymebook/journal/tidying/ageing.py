"""What has outlived its use: patterns past their date, and decisions long settled."""

from pathlib import Path

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.journal.tidying.finding import Finding, Remedy
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode
from rhymebook.model.pattern import Pattern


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


def _finding(kind: str, row: Row, message: str, label: str, status: str, new_status: str) -> Finding:
    path = Path(row.path)
    remedy = Remedy(label, row.id, path, "status", status, new_status)
    return Finding(kind, path, row.id, row.title, message, remedies={"archive": remedy})
