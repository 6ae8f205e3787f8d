"""Trades that stand twice, as two devices left them that imported one broker's file before they had met."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.model.episode import Episode
from rhymebook.model.fills import Fingerprint, fingerprints, other_accounts
from rhymebook.storage.store import file_hash
from rhymebook.tidy.findings import Finding, Remedy, Verb


class _Trade(NamedTuple):
    row: Row
    marks: list[Fingerprint]
    clients: set[str]

    @property
    def worth(self) -> tuple[bool, bool, int, bool]:
        """Which of two is kept: the one that has more of the user's work in it."""
        return self.row.state == "settled", self.row.state != "draft", len(self.marks), bool(self.clients)


def doubled_trades(book: Book) -> list[Finding]:
    """Each decision that has a fill of another's. It is offered a remedy if the others have all its fills."""
    rows = [row for row in book.catalog.of_kind(Episode.kind, restricted=True) if row.state != "archived"]
    trades = [
        _Trade(row, [mark for mark in fingerprints(facts.trade_ids) if not mark.is_void], set(facts.clients))
        for row, facts in book.facts(rows[::-1])
        if facts.trade_ids
    ]
    kept: dict[object, list[tuple[Fingerprint, _Trade]]] = defaultdict(list)
    findings = []
    for trade in sorted(trades, key=lambda trade: trade.worth, reverse=True):
        twins = [_twin(mark, trade, kept[mark[:3]]) for mark in trade.marks]
        if twin := next(filter(None, twins), None):
            findings.append(_finding(trade.row, twin, is_whole=all(twins)))
        for mark in () if twins and all(twins) else trade.marks:
            kept[mark[:3]].append((mark, trade))
    return findings


def _twin(mark: Fingerprint, trade: _Trade, alike: list[tuple[Fingerprint, _Trade]]) -> Row | None:
    for other_mark, other in alike:
        is_anothers = trade.clients and other.clients and trade.clients.isdisjoint(other.clients)
        if not (is_anothers or other_accounts(mark.account, other_mark.account)):
            return other.row
    return None


def _finding(row: Row, twin: Row, *, is_whole: bool) -> Finding:
    path, remedies = Path(row.path), dict[Verb, Remedy]()
    if not is_whole:
        message = _("Some of its fills are also in {id}. Take them out of one, with their trade_ids.", id=twin.id)
    elif row.state == "draft":
        message = _("The same trade as {id}.", id=twin.id)
        remedies["archive"] = Remedy(_("Set it aside"), row.id, path, old=file_hash(path), is_copy=False)
    else:
        message = _("The same trade as {id}.", id=twin.id)
        remedies["archive"] = Remedy(_("Archive {id}", id=row.id), row.id, path, "status", "active", "archived")
    return Finding("doubled-trade", path, row.id, row.title, message, Path(twin.path), remedies)
