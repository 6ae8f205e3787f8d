"""The historical-comparison report: similarities, key differences, historical lessons, risk warning."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rhymebook.errors import not_a_choice
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.attachments import keep_file, keep_with
from rhymebook.model.episode import Episode
from rhymebook.recall.query import Query
from rhymebook.reports import odds, phrases
from rhymebook.reports.comparison import differences, lessons, opening, risks, similarities, sources
from rhymebook.reports.comparison.material import Material, gather
from rhymebook.reports.document import Block, Document, Heading, Paragraph
from rhymebook.reports.writers import render

AUDIENCES = ("desk", "client")


@dataclass(frozen=True)
class Comparison(Document):
    consulted: Sequence[str] = ()  # the ids of the events that it sets beside today
    file_name: str = ""  # without a suffix


def comparison(
    book: Book, query: Query, *, audience: str = "desk", own_differences: Sequence[str] = (), quoting: bool = True
) -> Comparison:
    """The full report for the desk, or a client's one-page handout, with no scores and nothing from the journal.

    Without `quoting` it holds none of the description's own words.
    """
    if audience not in AUDIENCES:
        raise not_a_choice(audience, AUDIENCES, field="audience")
    material = gather(book, query, for_client=audience == "client")
    if not quoting:
        reading = [replace(claim, sentence="") for claim in material.recall.reading]
        material = replace(material, recall=replace(material.recall, text="", reading=reading))
    settings, as_of = material.settings, material.recall.as_of
    blocks = _four_parts(material, own_differences) if material.analogues else _numbers_alone(material)
    blocks += [Paragraph(settings.disclaimer, "note")] if settings.disclaimer else []
    if material.for_client:
        title, name = _("What history says about today's market"), "client-handout"
    else:
        title, name = _("Historical comparison report"), "comparison-report"
    return Comparison(
        title,
        " · ".join(filter(None, [settings.firm, _("As of {date}", date=phrases.full_date(as_of))])),
        blocks,
        compact=material.for_client,
        consulted=[event.id for event in material.events],
        file_name=f"{name}-{as_of}",
    )


def _four_parts(material: Material, own_differences: Sequence[str]) -> list[Block]:
    return [
        *opening.blocks(material),
        Heading(_("1. Similarities")),
        *similarities.blocks(material),
        Heading(_("2. Key differences")),
        *differences.blocks(material, own_differences),
        Heading(_("3. Historical lessons")),
        *lessons.blocks(material),
        Heading(_("4. Risk warning")),
        *risks.blocks(material),
        *opening.appendix(material),
        *sources.blocks(material),
    ]


def _numbers_alone(material: Material) -> list[Block]:
    """Where no event is like today, but the figures have something to say."""
    return [Paragraph(odds.answer(material.recall, material.vocabulary), "lead"), *odds.blocks(material.recall)]


def save_report(book: Book, report: Comparison, episode_id: str | None = None) -> Path:
    """Keep it in the workspace as HTML. Given a decision, attach it there and add its analogues to its `events`."""
    data = render(report, ".html")
    if not episode_id:
        return keep_file(book, "reports", f"{book.today()}_{hashlib.sha256(data).hexdigest()[:8]}.html", data)
    with book.store.locked():
        events = [*book.load_as(Episode, episode_id).record.events, *report.consulted]
        return keep_with(book, episode_id, data, ".html", {"events": events})
