"""What an import found, in words and tables, for the page and the terminal alike."""

from collections.abc import Sequence

from rhymebook.exchange.batch import STATES, Import, Item
from rhymebook.exchange.client_list import ROLES
from rhymebook.exchange.notes.blocks import CLAIM, CLIENTS, PROBABILITY, REVIEW
from rhymebook.exchange.notes.folder import NotesImport
from rhymebook.exchange.pasted.draft import Pasted
from rhymebook.exchange.spreadsheet import DATE, DECISION, SHAPES, TRIGGER
from rhymebook.exchange.statement import UNREADABLE
from rhymebook.exchange.trades import TradeImport
from rhymebook.i18n import _, listed, ngettext, sentences
from rhymebook.index.book import Book
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.reports import phrases
from rhymebook.reports.document import Table
from rhymebook.text import first_line

_FIRST = (DATE, CLIENTS, TRIGGER, DECISION, "action", "instruments", CLAIM, PROBABILITY, REVIEW)


def trades_in_words(result: TradeImport) -> str:
    statement = result.statement
    unread = sum(row.code == UNREADABLE for row in statement.skipped)
    return sentences(
        _(
            "Fills: {fills}, of which {known} were imported before. New drafts: {drafts}. Rows skipped: {skipped}.",
            fills=len(statement.fills),
            known=result.known,
            drafts=len(result.drafts),
            skipped=len(statement.skipped),
        ),
        _("Rows that may be trades but could not be read: {count}.", count=unread) if unread else "",
        _nothing_written(result.dry_run),
    )


def drafts_table(result: TradeImport) -> Table:
    rows = [[str(draft.episode.day), draft.episode.heading, str(len(draft.fills))] for draft in result.drafts]
    return Table([_("Date"), _("Draft"), _("Fills")], rows, 2)


def skipped_table(result: TradeImport) -> Table:
    skipped = sorted(result.statement.skipped, key=lambda row: row.code != UNREADABLE)
    return Table([_("Line"), _("Why it was skipped")], [[str(row.line), row.reason] for row in skipped])


def import_in_words(result: Import) -> str:
    counts = " · ".join(f"{_(name)} {result.count(state)}" for state, name in STATES.items() if result.count(state))
    if isinstance(result, NotesImport):
        empty, count = _("No note has a heading or a label such as Decision or 决策."), len(result.passed_over)
        passed = ngettext("{count} note holds no decision.", "{count} notes hold no decision.", count) if count else ""
    else:
        empty, passed = _("The file holds no records."), ""
    return sentences(*((_("{text}.", text=counts), passed) if counts else (empty,)), _nothing_written(result.dry_run))


def items_table(items: Sequence[Item]) -> Table:
    rows = [
        [
            str(item.line or item.name),
            item.record.heading if item.record else item.name,
            _(STATES[item.state]),
            item.reason,
        ]
        for item in _faults_first(items)
    ]
    return Table([_("Line or id"), _("Title"), _("Status"), _("Remark")], rows)


def notes_table(items: Sequence[Item]) -> Table:
    rows = []
    for item in _faults_first(items):
        episode = item.record if isinstance(item.record, Episode) else None
        place = f"{item.sheet}:{item.line}" if item.state == "refused" else item.sheet
        read = (
            [str(episode.day), first_line(episode.narrative.decision or ""), listed(episode.clients)]
            if episode
            else [""] * 3
        )
        rows.append([place, *read, _status(item)])
    return Table([_("File"), _("Date"), _("Decision"), _("Clients"), _("Status")], rows)


def passed_table(result: NotesImport) -> Table:
    return Table([_("Notes that hold no decision")], [[name] for name in result.passed_over])


def clients_table(items: Sequence[Item]) -> Table:
    rows = []
    for item in _faults_first(items):
        read = _profile(item.record) if isinstance(item.record, Client) else [""] * 3
        rows.append([str(item.line), item.name, *read, _status(item)])
    return Table([_("Line"), _("Id"), _("Client name"), _("Risk level"), _("Allocation"), _("Status")], rows)


def _profile(client: Client) -> list[str]:
    risk, parts = client.risk_profile.current, client.allocation.as_json()
    name = phrases.with_aside(client.heading, listed(client.aliases)) if client.aliases else client.heading
    mix = listed(f"{_(ROLES[asset]).rstrip('%,， ')} {part:g}%" for asset, part in parts.items() if part)
    return [name, phrases.with_aside(risk.level, str(risk.valid_from)) if risk else "", mix]


def pasted_in_words(pasted: Pasted) -> str:
    found = pasted.found
    return sentences(
        _("Check each value against the words that it came from.")
        if DECISION in found
        else _("No advice was found in this text, so the decision is left for you to write."),
        "" if DATE in found else _("The text gives no date, so today's is used."),
        *pasted.remarks,
    )


def pasted_table(book: Book, pasted: Pasted) -> Table:
    rows = []
    for name in sorted(pasted.found, key=lambda name: (*_FIRST, name).index(name)):
        value, words = pasted.found[name]
        if name == CLIENTS:
            known = book.catalog.by_id
            value = [phrases.with_aside(known[client].title, client) if client in known else client for client in value]
        elif name == PROBABILITY:
            value = f"{value * 100:g}%"
        elif name == "action":
            value = phrases.choice(value)
        shown = listed(value) if isinstance(value, list) else str(value)
        rows.append([_(SHAPES[name].title), shown, _("As written") if words == shown else first_line(words, 160)])
    return Table([_("Field"), _("What was read"), _("From these words")], rows)


def _faults_first(items: Sequence[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (item.state not in ("different", "refused"), not item.reason))


def _status(item: Item) -> str:
    return phrases.labelled(_(STATES[item.state]), item.reason) if item.reason else _(STATES[item.state])


def _nothing_written(dry_run: bool) -> str:
    return _("Nothing has been written yet.") if dry_run else ""
