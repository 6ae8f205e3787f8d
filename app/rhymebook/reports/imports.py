"""What an import found, in words and tables, for the page and the terminal alike."""

from collections.abc import Sequence

from rhymebook.exchange.batch import STATES, Import, Item
from rhymebook.exchange.notes.folder import NotesImport
from rhymebook.i18n import _, listed, sentences
from rhymebook.index.book import Book
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.reports import phrases
from rhymebook.reports.document import Table
from rhymebook.reports.replays import mix
from rhymebook.text import first_line


def import_in_words(result: Import) -> str:
    counts = [
        phrases.labelled(_(name), str(result.count(state))) for state, name in STATES.items() if result.count(state)
    ]
    empty, passed = _("The file holds no records."), ""
    if isinstance(result, NotesImport):
        empty = _("No note has a heading or a label such as Decision or 决策.")
        passed = _("Notes with no decision: {count}.", count=len(result.passed_over)) if result.passed_over else ""
    found = sentences(*map(phrases.sentence, counts), passed) if counts else empty
    return sentences(found, _nothing_written(result.dry_run))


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


def notes_table(book: Book, items: Sequence[Item]) -> Table:
    rows = []
    with book.steady():
        for item in _faults_first(items):
            if isinstance(episode := item.record, Episode):
                decision = first_line(episode.narrative.decision or "")
                rows.append(
                    [item.sheet, str(episode.day), decision, client_names(book, episode.clients), _status(item)]
                )
            else:
                rows.append([f"{item.sheet}:{item.line}", "", "", "", _status(item)])
    return Table([_("File"), _("Date"), _("Decision"), _("Clients"), _("Status")], rows)


def client_names(book: Book, clients: Sequence[str]) -> str:
    """Each with their id, where they have a profile."""
    known = book.catalog.by_id
    return listed(phrases.with_aside(known[name].title, name) if name in known else name for name in clients)


def passed_table(result: NotesImport) -> Table:
    return Table([_("Notes that hold no decision")], [[name] for name in result.passed_over])


def clients_table(items: Sequence[Item]) -> Table:
    rows = []
    for item in _faults_first(items):
        read = _profile(item.record) if isinstance(item.record, Client) else [""] * 3
        rows.append([str(item.line), item.name, *read, _status(item)])
    return Table([_("Line"), _("Id"), _("Client name"), _("Risk level"), _("Allocation"), _("Status")], rows)


def _profile(client: Client) -> list[str]:
    name = phrases.with_aside(client.heading, listed(client.aliases)) if client.aliases else client.heading
    risk = client.risk_profile.current
    return [name, phrases.with_aside(risk.level, str(risk.valid_from)) if risk else "", mix(client.allocation)]


def _faults_first(items: Sequence[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (item.state not in ("different", "refused"), not item.reason))


def _status(item: Item) -> str:
    return " · ".join(filter(None, (_(STATES[item.state]), item.reason)))


def _nothing_written(dry_run: bool) -> str:
    return _("Nothing has been written yet.") if dry_run else ""
