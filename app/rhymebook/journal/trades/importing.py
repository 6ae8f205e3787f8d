"""Add a draft for each order in a broker's file that the journal has not had before."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.progress import tracked
from rhymebook.journal.trades.drafts import Order, body_of, fields_of, orders
from rhymebook.journal.trades.fill import Fill, Statement
from rhymebook.journal.trades.fingerprints import known_fingerprints, unseen
from rhymebook.journal.trades.statement import read_statement
from rhymebook.journal.transfer.batch import Batch, batch
from rhymebook.journal.transfer.headers import Columns
from rhymebook.model.episode import Episode
from rhymebook.model.fields import normalised
from rhymebook.storage import rules


@dataclass(frozen=True)
class Draft:
    episode: Episode
    fills: list[Fill]

    def as_json(self) -> dict[str, Any]:
        episode, lines = self.episode, [fill.line for fill in self.fills]
        return {"id": episode.id, "date": episode.day.isoformat(), "title": episode.heading, "lines": lines}


@dataclass(frozen=True)
class TradeImport:
    statement: Statement
    drafts: list[Draft]
    dry_run: bool

    @property
    def known(self) -> int:
        """How many of the file's fills had been imported before."""
        return len(self.statement.fills) - sum(len(draft.fills) for draft in self.drafts)

    def as_json(self) -> dict[str, Any]:
        return {
            "trades": [fill.as_json() for fill in self.statement.fills],
            "skipped": [row.as_json() for row in self.statement.skipped],
            "drafts": [draft.as_json() for draft in self.drafts],
            "known": self.known,
            "columns": self.statement.columns,
        }


def import_trades(
    book: Book,
    path: Path,
    data: bytes | None = None,
    *,
    dry_run: bool = False,
    columns: Columns | None = None,
    day_first: bool | None = None,
    decimal_comma: bool | None = None,
) -> TradeImport:
    """The arguments are those of `read_statement`. A dry run gives the same result and writes nothing."""
    statement = read_statement(path, data, columns=columns, day_first=day_first, decimal_comma=decimal_comma)
    with batch(book, dry_run=dry_run) as adding:
        new = orders(unseen(statement.fills, known_fingerprints(book)))
        drafts = [_add(adding, order) for order in tracked(book, new, _("Importing"))]
    return TradeImport(statement, drafts, dry_run)


def _add(adding: Batch, order: Order) -> Draft:
    fills = list(order.values())
    fields = {Episode.id_field: adding.new_episode_id(fills[0].day), **fields_of(order)}
    episode = rules.stamped(normalised(Episode, fields), adding.signature)
    adding.add(episode, body_of(order))
    return Draft(episode, fills)
