"""A client's yearly letter: the advice that they were given, and what followed.

It is built from what may leave the desk: a decision's date, action and instruments, the client's own response, and the
change in prices. A decision's words may hold a remark meant for the desk, so they go in only when asked for.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from rhymebook.clients.timeline import timeline
from rhymebook.errors import refusal
from rhymebook.i18n import N_, _, listed, ngettext, sentences
from rhymebook.index.book import Book
from rhymebook.journal.calls import Call, call_of, ledger
from rhymebook.journal.value_added import Mark, Move
from rhymebook.market.base_rates import index_name
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.names import holds, without_contacts, without_strangers
from rhymebook.reports import calls as words
from rhymebook.reports import phrases
from rhymebook.reports.document import Block, Bullets, Document, Heading, Item, Paragraph
from rhymebook.text import fold_name

_RESPONSES = {
    "followed": N_("You followed the advice."),
    "partly": N_("You followed it in part."),
    "declined": N_("You chose another way."),
}


@dataclass(frozen=True)
class Wording:
    """The ways to tell one decision. Either is empty where it would name someone else."""

    episode: Episode
    plain: str  # its action and instruments
    written: str  # its own words


def wordings(book: Book, client: Client, year: int) -> list[Wording]:
    """For each decision of the year, oldest first."""
    found = []
    for episode in _advice(book, client):
        if episode.day.year == year:
            facts = call_of(book, episode).facts
            plain = words.position(facts.action, facts.instruments) if facts.action and facts.instruments else ""
            if facts.action == "rebalance" and not plain:
                plain = _("Rebalance your portfolio")
            texts = plain, "" if episode.id in book.catalog.restricted else episode.narrative.decision or ""
            theirs = (without_contacts(text, "…") if _is_theirs(book, client, episode, text) else "" for text in texts)
            found.append(Wording(episode, *theirs))
    return found


def years(book: Book, client: Client) -> list[int]:
    """Those in which the client was given advice, the latest first."""
    return sorted({episode.day.year for episode in _advice(book, client)}, reverse=True)


def letter(
    book: Book,
    name: str | Path,
    year: int | None = None,
    *,
    quoting: bool = False,
    chosen: Mapping[str, str | None] | None = None,
) -> Document:
    """For a calendar year; by default the latest in which there was advice.

    `chosen` gives the advisor's words for a decision, by its id, or None to leave it out. The others are told by their
    action and instruments or, if `quoting`, as they were written.
    """
    with book.steady():
        client, settings = book.load_as(Client, name).record, book.settings
        book.catalog.require_exportable(client, _("Read the brief on their page, or change their status."))
        given = _advice(book, client)
        year = year or (given[-1].day.year if given else book.today().year)
        advice = wordings(book, client, year)
        if not advice:
            cause = _("{id} was given no advice in {year}.", id=client.id, year=year)
            raise refusal("no-advice", cause, _("Choose another year."), field="year")
        said = {one.episode.id: (quoting and one.written) or one.plain for one in advice} | dict(chosen or {})
        told = [one.episode for one in advice if said[one.episode.id] is not None]
        blocks: list[Block] = [
            Paragraph(_("Dear {name},", name=client.name)),
            Paragraph(_opening([call_of(book, one.episode) for one in advice], len(told), year)),
            *(block for episode in told for block in _entry(book, client, episode, said[episode.id])),
            Paragraph(
                _("If anything here differs from what you remember, or your plans have changed, please tell us.")
            ),
        ]
        subtitle = " · ".join(filter(None, [settings.firm, phrases.full_date(book.today())]))
    caution = _(
        "The figures are changes in market prices, before fees and taxes, and are not the return of your account. "
        "What happened in the past is not a forecast."
    )
    blocks += [Paragraph(note, "note") for note in (caution, settings.disclaimer) if note]
    return Document(_("Our advice to you in {year}", year=year), subtitle, blocks)


def _advice(book: Book, client: Client) -> list[Episode]:
    """Oldest first. A call that a restricted client shared is theirs too, if they are among its clients."""
    episodes = [given.episode for given in reversed(timeline(book, client)) if given.episode.status == "active"]
    return [episode for episode in episodes if episode.clients or episode.id not in book.catalog.restricted]


def _opening(calls: list[Call], shown: int, year: int) -> str:
    """Its counts are of all the year's advice, so that leaving a line out cannot flatter the record."""
    told = ngettext(
        "In {year} we advised you once. Here is what we said, and what followed.",
        "In {year} we advised you on {count} occasions. Here is what we said, and what followed.",
        len(calls),
        year=year,
    )
    if shown < len(calls):
        told = sentences(told, _("This letter lists {shown} of the {count}.", shown=shown, count=len(calls)))
    values = [call.mark.value_added for call in calls if isinstance(call.mark, Mark) and call.mark.is_final]
    if len(values) < 2:
        return told
    counts = {"count": len(values), "better": sum(value > 0 for value in values)}
    return sentences(
        told, _("Of the {count} that can be judged by prices, {better} did better than the alternative.", **counts)
    )


def _entry(book: Book, client: Client, episode: Episode, said: str | None) -> list[Block]:
    call, response = call_of(book, episode), _RESPONSES.get(episode.outcome.client_action or "")
    position = words.position(call.facts.action, call.facts.instruments)
    parts = [
        (_("Our advice"), said or _("As we discussed at the time.")),
        (_("What you did"), response and _(response)),
        (_("What followed"), _what_followed(book, call) if _is_theirs(book, client, episode, position) else ""),
    ]
    items = [Item(text, phrases.labelled(label)) for label, text in parts if text]
    return [Heading(phrases.full_date(episode.day), 3), Bullets(items)]


def _is_theirs(book: Book, client: Client, episode: Episode, text: str) -> bool:
    """Whether the words name nobody else. Those of a call for many clients may."""
    roster = book.catalog.roster
    if roster.watched.named_in_text(text):
        return False
    if any(client.id not in (mention.named or mention.owners) for mention in roster.names.mentions(text)):
        return False
    others = set(book.catalog.by_id[episode.id].people) - roster.own_names(client.id)
    masked = roster.names.masked(text).replace(client.id, "")
    return not any(holds(fold_name(text), name) for name in others) and without_strangers(masked) == masked


def _what_followed(book: Book, call: Call) -> str:
    facts, mark, today = call.facts, call.mark, book.today()
    due = date.fromisoformat(facts.due) if facts.due else None
    later = (
        _("We will look at it again on {date}.", date=phrases.full_date(due))
        if due and due > today and call.is_open
        else ""
    )
    if isinstance(mark, Mark):
        gap = f"{abs(mark.value_added):.1f}"
        if mark.value_added >= 0:
            verdict = _("The advice came out {gap} percentage points ahead.", gap=gap)
        else:
            verdict = _("The advice came out {gap} percentage points behind.", gap=gap)
        unpaid = _("Interest on cash is not counted.") if mark.lacks_a_rate else ""
        return sentences(words.figures(call), verdict if mark.is_final else "", unpaid, later)
    move, names = ledger(book).prices.move(facts.instruments, call.day, due), listed(map(index_name, facts.instruments))
    if isinstance(move, Move):
        values = {"date": phrases.full_date(move.end), "names": names, "change": phrases.change(move.change)}
        return sentences(_("By {date}, {names} had returned {change}.", **values), later)
    if facts.return_pct is not None and facts.action in ("buy", "sell", "hold") and names:
        return _("By our review, {names} had returned {change}.", names=names, change=phrases.change(facts.return_pct))
    return later or _("We have no price figure for this.")
