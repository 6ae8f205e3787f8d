"""A draft for each order in a broker's file that the journal has not had before, with the why left to the user.

A draft is made from the file alone: it has no author or stamp yet, and its id is a hash of its fills. So two devices
that import one file write the same record.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import cache
from pathlib import Path
from typing import Any, Unpack

from rhymebook.exchange.accounts import Account, account_key, accounts_in, is_whole_number, keep_ties
from rhymebook.exchange.batch import Batch, batch
from rhymebook.exchange.booked_splits import BookedSplits
from rhymebook.exchange.brokers.cancellations import Cancelled
from rhymebook.exchange.brokers.fills import Fill
from rhymebook.exchange.brokers.statement import Statement, read_statement
from rhymebook.exchange.early_cancellations import EarlyCancellations
from rhymebook.exchange.known_fills import Held, KnownFills, digest, minute_of, order_mark
from rhymebook.exchange.revisions import Revision, Revisions, execution_of
from rhymebook.i18n import _, sentences
from rhymebook.index.book import Book
from rhymebook.journal.edit import is_taken
from rhymebook.journal.realised_returns import Realised, realised_by_id, trade_of, trades_in
from rhymebook.model.episode import Episode
from rhymebook.model.fields import normalised
from rhymebook.model.fills import Execution, Fingerprint, as_table, figure, total, worth
from rhymebook.progress import tracked
from rhymebook.tables.headers import Answers

MAX_FILLS = 5000  # in one draft, which must stay within a record's size
MAX_FOLLOWED = 50  # purchases that one sale links to

Marked = list[tuple[Fingerprint, Fill]]


@dataclass(frozen=True)
class Draft:
    episode: Episode
    fills: list[Fill]
    realised: Realised | None = None  # of a sale

    @property
    def body(self) -> str:
        return as_table([execution_of(fill) for fill in self.fills])

    def as_json(self) -> dict[str, Any]:
        episode = self.episode
        return {
            "id": episode.id,
            "date": episode.day.isoformat(),
            "title": episode.heading,
            "lines": [fill.line for fill in self.fills],
            "clients": episode.clients,
            "follows": episode.follows,
            "realised_pct": self.realised and self.realised.percent,
        }


@dataclass(frozen=True)
class TradeImport:
    statement: Statement
    accounts: list[Account]
    drafts: list[Draft]
    revised: list[Revision]
    known: int  # how many of the file's fills had been imported before
    notes: list[str]
    dry_run: bool
    has_facts: bool  # splits or cancellations that are worth keeping for later

    @property
    def has_news(self) -> bool:
        return bool(self.drafts or self.revised or self.has_facts or any(account.to_tie for account in self.accounts))

    def as_json(self) -> dict[str, Any]:
        return {
            "trades": [fill.as_json() for fill in self.statement.fills],
            "skipped": [row.as_json() for row in self.statement.skipped],
            "drafts": [draft.as_json() for draft in self.drafts],
            "revised": [revision.as_json() for revision in self.revised],
            "accounts": [account.as_json() for account in self.accounts],
            "known": self.known,
            "notes": self.notes,
            "columns": self.statement.columns,
        }


def import_trades(
    book: Book,
    path: Path,
    data: bytes | None = None,
    *,
    dry_run: bool = False,
    client: str | None = None,
    owners: Mapping[str, Sequence[str]] | None = None,
    **answers: Unpack[Answers],
) -> TradeImport:
    """What a broker's file adds to the journal and changes in it. A dry run gives the same and writes nothing.

    The whole file is `client`'s, or `owners` says whose each account is; the accounts stay tied to them.
    """
    statement = read_statement(path, data, book.progress, **answers)
    with book.steady(), batch(book, dry_run=dry_run) as adding:
        accounts = accounts_in(book, statement, client, owners or {})
        news = _News(book, accounts)
        statement = news.take(statement)
        splits = BookedSplits(book, statement.splits, accounts)
        orders = [order for order in _orders(news.marked) if not _was_purged(adding, order)]
        news.known += len(news.marked) - sum(map(len, orders))
        drafts = [_draft(adding, order) for order in orders]
        drafts = _linked(book, drafts, news.revisions.changed, splits)
        if not dry_run:
            keep_ties(book, accounts.values())
            news.notes += news.revisions.write(book)
            news.early.write()
            splits.write()
        for draft in tracked(book.progress, drafts, _("Importing")):
            adding.add(draft.episode, draft.body)
    notes = [*statement.notes, *news.notes]
    revised, has_facts = news.revisions.changed, bool(news.early.new) or splits.has_news
    return TradeImport(statement, [*accounts.values()], drafts, revised, news.known, notes, dry_run, has_facts)


class _News:
    """What a file says that the journal does not: new fills, more of an order, a cancellation, or a client."""

    def __init__(self, book: Book, accounts: Mapping[str, Account]) -> None:
        self._journal = KnownFills(book)
        self._accounts = accounts
        self._grown: set[tuple[str, str]] = set()
        self.early = EarlyCancellations(book)
        self.revisions = Revisions()
        self.marked: Marked = []
        self.notes: list[str] = []
        self.known = 0

    def take(self, statement: Statement) -> Statement:
        """The statement, with the fills that an earlier file cancelled among its skipped rows."""
        covered, new = self._journal.cover([self._with_clients(fill) for fill in statement.fills])
        self.known = len(covered)
        for held in covered:
            self._give_client(held)
        for trade in statement.cancelled:
            self._cancel(trade._replace(fill=self._with_clients(trade.fill)))
        undone = {}
        for fill in new:
            if self.early.take(fill):
                undone[fill.sheet, fill.line] = fill.skipped(_("A file that was imported earlier cancels it."))
            else:
                self._add(fill)
        fills = [fill for fill in statement.fills if (fill.sheet, fill.line) not in undone]
        return replace(statement, fills=fills, skipped=[*statement.skipped, *undone.values()])

    def _with_clients(self, fill: Fill) -> Fill:
        return replace(fill, clients=self._accounts[account_key(fill.account)].clients)

    def _give_client(self, held: Held) -> None:
        """A finished decision gets one only from a whole account number. A draft also follows a corrected tie."""
        fill = held.covers
        if not (held.path and fill and fill.clients) or held.clients == set(fill.clients):
            return
        revision, account = self.revisions.of(held.path), self._accounts[account_key(fill.account)]
        is_sure = bool(held.mark.account) and is_whole_number(fill.account)
        is_unclaimed = not held.clients and (is_sure or revision.is_draft)
        if is_unclaimed or (revision.is_draft and held.clients == set(account.known)):
            revision.give_to(fill.clients)

    def _cancel(self, trade: Cancelled) -> None:
        held = self._journal.cancelled(trade)
        if not held:
            self.early.add(trade)
        if not held and trade.place == "absent":
            lost = _("Line {line} cancels a trade that is in neither the file nor the journal.", line=trade.line)
            self.notes.append(lost)
        if not (held and held.stands and held.path and held.covers):
            return
        revision = self.revisions.of(held.path)
        episode = revision.stored.record
        is_withdrawn = trade.place != "below" and revision.withdraw(held.mark, held.covers)
        if not is_withdrawn and episode.status != "archived":
            cause = _("Line {line} cancels a trade like one in {id}.", line=trade.line, id=episode.id)
            self.notes.append(sentences(cause, _("If it is that one, amend or archive the decision.")))

    def _add(self, fill: Fill) -> None:
        """An order that was imported part-filled brings only what it has filled since."""
        order, beside = self._journal.of_order(fill), list[Held]()
        if not order:
            order, beside = self._journal.take_unnumbered(fill)
        key = order_mark(fill), fill.account
        unlisted = [held for held in order if not (held.covers or held.mark.is_void or key in self._grown)]
        holders = [self.revisions.of(path) for path in dict.fromkeys(held.path for held in order) if path and unlisted]
        rows = [row for holder in holders for row in holder.rows]
        if not any(_may_be_one(held, fill, {row.day for row in rows}) for held in unlisted):
            self.marked.append((self._journal.new_mark(fill), fill))
            return
        rows += [row for path in {held.path for held in beside} if path for row in self.revisions.of(path).rows]
        rest = _rest(fill, rows, order + beside)
        draft = next((holder for holder in holders if holder.is_draft), None)
        if (fill.order.number and not holders) or (fill.order.is_open and not rest):
            self.known += 1  # Its draft was deleted, or this is the older file.
        elif rest and draft:
            draft.add(self._journal.new_mark(fill), execution_of(rest))
        else:
            self.marked.append((self._journal.new_mark(fill), rest or fill))
        if rest:
            self._grown.add(key)


def _may_be_one(held: Held, fill: Fill, days: set[date]) -> bool:
    """Whether a fill of the same order, which the file no longer lists, is an earlier or a later state of this one."""
    order = fill.order
    is_one_step = order.size and not (order.is_open or order.is_total)
    is_same_moment = held.mark.minute == minute_of(fill) and fill.day in days
    is_running = held.mark.is_open or order.is_open or order.is_total or is_same_moment
    return is_running and not is_one_step


def _rest(fill: Fill, rows: list[Execution], order: list[Held]) -> Fill | None:
    """What a running total adds to the rows that the journal has, less those that the file lists apart."""
    apart = [execution_of(held.covers) for held in order if held.covers and held.stands]
    quantity = fill.quantity - total(rows) + total(apart)
    value = fill.quantity * fill.price - worth(rows) + worth(apart)
    if quantity <= 1e-9 * fill.quantity or value <= 0:
        return None
    return replace(fill, quantity=quantity, price=float(f"{value / quantity:.8g}"))


def _orders(marked: Marked) -> list[Marked]:
    """Earliest first."""
    groups: dict[object, Marked] = defaultdict(list)
    for mark, fill in sorted(marked, key=lambda pair: (pair[1].day, pair[1].clock or time())):
        groups[fill.order.number or fill.day, fill.symbol, fill.side, mark.account].append((mark, fill))
    return [group[n : n + MAX_FILLS] for group in groups.values() for n in range(0, len(group), MAX_FILLS)]


def _id_of(order: Marked) -> str:
    first = order[0][1]
    whose = () if is_whole_number(first.account) else first.clients
    fingerprint = digest(*(mark for mark, _fill in order), *whose)
    return f"EP_{first.day.isoformat().replace('-', '_')}_{fingerprint[:8].upper()}"


def _was_purged(adding: Batch, order: Marked) -> bool:
    """Its fills are forgotten, but its id, which the log keeps, was made from them."""
    name = _id_of(order)
    return adding.is_gone(name) and any(entry["op"] == "purge" for entry in adding.book.store.entries(name))


def _draft(adding: Batch, order: Marked) -> Draft:
    marks, fills = [str(mark) for mark, _fill in order], [fill for _mark, fill in order]
    first, name = fills[0], _id_of(order)
    words = {"size": figure(sum(fill.quantity for fill in fills)), "security": f"{first.symbol} {first.name}".strip()}
    fields = {
        Episode.id_field: adding.new_episode_id(first.day) if is_taken(adding.book, adding.catalog, name) else name,
        "timestamp": datetime.combine(first.day, first.clock) if first.clock else first.day,
        "title": _("Bought {size} {security}", **words)
        if first.side == "buy"
        else _("Sold {size} {security}", **words),
        "status": "draft",
        "clients": first.clients,
        "instruments": [first.symbol.replace(",", "")],
        "action": first.side,
        "size": words["size"],
        "trade_ids": marks,
    }
    return Draft(normalised(Episode, fields), fills)


def _linked(book: Book, drafts: list[Draft], revised: list[Revision], splits: BookedSplits) -> list[Draft]:
    """The drafts, with each sale following the purchases that it closes."""
    new = [trade for draft in drafts if (trade := trade_of(draft.episode, draft.body))]
    wanted = splits.holdings | {trade.holding for trade in new if trade.is_sale}
    earlier = {trade.id: trade for trade in trades_in(book, wanted)}
    as_revised = {revision.stored.record.id: revision.trade for revision in revised}
    trades = [*filter(None, (earlier | as_revised).values()), *new]
    splits.count(trades)
    found = realised_by_id(trades, cache(splits.shares_of))
    return [_following(draft, found.get(draft.episode.id)) for draft in drafts]


def _following(draft: Draft, closed: Realised | None) -> Draft:
    if not closed or draft.episode.action != "sell":
        return draft
    follows = [closing.purchase.id for closing in closed.closings[:MAX_FOLLOWED]]
    return Draft(normalised(Episode, {**draft.episode.as_json(), "follows": follows}), draft.fills, closed)
