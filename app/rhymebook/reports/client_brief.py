"""One page to read before meeting a client. Each part has a fixed room, so that it is one page whatever the history."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path

from rhymebook.clients.risk import RiskOnDay, risk_on
from rhymebook.clients.timeline import Advice, timeline, withheld
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.client import Client
from rhymebook.model.dates import add_months
from rhymebook.reports import client_words, phrases, replays
from rhymebook.reports.document import Block, Bullets, Document, Heading, Item, Paragraph, Table, bullets
from rhymebook.reports.writers import render
from rhymebook.text import width

RECENT, FALLS, POINTS = 4, 3, 4  # rows of each part
RENEW_WITHIN = 3  # months
_LINE = 110  # letters on a printed line, with room to spare; a Chinese character takes two
_CELL = 170
_PART_OF_A_WORD = re.compile(r"(?<![!-~])[!-~]{1,20}$")


def brief(book: Book, name: str | Path) -> Document:
    """For the user's own eyes. Decisions shared with a restricted client are left out of another's brief."""
    with book.steady():
        client = book.load_as(Client, name).record
        risk, disclaimer = risk_on(book, client), book.settings.disclaimer
        advice = timeline(book, client, restricted=book.catalog.hides(client))
        shown, left_out = client_words.discreetly(book, client), client_words.left_out(withheld(book, client))
    falls = [given for given in advice if given.in_a_fall]
    blocks: list[Block] = [_profile(client, risk)]
    if points := _to_raise(risk, advice, shown):
        blocks += [Heading(_("To raise")), *bullets(points)]
    blocks += [Heading(_("Latest advice")), *_advice(advice, RECENT, shown)]
    blocks += [Heading(_("In falls")), *_advice(falls, FALLS, shown)]
    blocks += [Paragraph(note, "note") for note in (left_out, disclaimer) if note]
    subtitle = _("Meeting brief · {id} · {date}", id=client.id, date=phrases.full_date(risk.day))
    return Document(clipped(client.name, _LINE // 2), subtitle, blocks, compact=True)


def export(book: Book, name: str | Path, suffix: str) -> bytes:
    with book.steady():
        client = book.load_as(Client, name).record
        book.catalog.require_exportable(client, _("Read the brief on their page, or change their status."))
        return render(brief(book, name), suffix)


def _profile(client: Client, risk: RiskOnDay) -> Bullets:
    holdings = phrases.with_aside(_("Holdings"), str(client.holdings_on)) if client.holdings_on else _("Holdings")
    parts = [
        (_("Risk level"), client_words.level(risk.in_force)),
        (_("Goals"), " · ".join(client.goals)),
        (_("Preferences"), _in_a_line(client.preferences)),
        (_("Allocation"), replays.mix(client.allocation)),
        (holdings, _in_a_line(client.holdings)),
    ]
    return Bullets([Item(clipped(text, 2 * _LINE), phrases.labelled(label)) for label, text in parts if text])


def _in_a_line(table: Mapping[str, str]) -> str:
    return " · ".join(phrases.labelled(name, text) for name, text in table.items())


def _to_raise(risk: RiskOnDay, advice: Sequence[Advice], shown: Callable[[str], str]) -> list[str]:
    """A lapsing assessment, then what is still open by its review date, then the latest doubt about suitability."""
    points = []
    if not risk.in_force or risk.in_force.expired:
        points.append(_("A new risk assessment is needed."))
    elif risk.in_force.last_day <= add_months(risk.day, RENEW_WITHIN):
        points.append(_("The risk assessment runs out on {date}.", date=risk.in_force.last_day))
    waiting = [given.episode for given in advice if given.episode.status == "active" and not given.episode.settled]
    reviews = sorted((episode.review_on, episode.heading) for episode in waiting if episode.review_on)
    doubts = [
        phrases.labelled(str(given.episode.day), doubt) for given in advice for doubt in client_words.doubts(given)
    ]
    room = POINTS - len(points) - bool(doubts)
    points += [phrases.labelled(_("Review on {date}", date=day), heading) for day, heading in reviews[:room]]
    return [clipped(shown(point), 2 * _LINE) for point in (*points, *doubts[:1])]


def _advice(advice: Sequence[Advice], most: int, shown: Callable[[str], str]) -> list[Block]:
    rows = [
        [
            str(given.episode.day),
            clipped(shown(given.episode.narrative.decision or ""), _CELL),
            client_words.response(given),
            clipped(shown(given.episode.outcome.result or _("Not yet known")), _CELL),
        ]
        for given in advice[:most]
    ]
    counted = client_words.conduct(advice)
    if len(advice) > most:
        counted = phrases.with_aside(counted, _("the latest {count} are shown", count=most))
    header = [_("Date"), _("Advice"), _("What the client did"), _("Result")]
    return [Paragraph(counted, "note"), *([Table(header, rows)] if rows else [])]


def clipped(text: str, room: int) -> str:
    """Never within a word or a figure, where half would mislead.

    >>> clipped("分三笔 补回目标", 9), clipped("It fell 24.9%", 9), clipped("Hold", 9)
    ('分三笔 补…', 'It fell…', 'Hold')
    """
    line = " ".join(text.split())
    widths = accumulate(map(width, line[: room + 1]))
    fits = sum(total <= room for total in widths)
    return line if fits == len(line) else _PART_OF_A_WORD.sub("", line[:fits]).rstrip() + "…"
