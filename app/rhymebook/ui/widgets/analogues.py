"""An analogue: why it matched, what differs, and what followed. And the odds beside it."""

from collections.abc import Sequence
from datetime import date

import streamlit as st
from markupsafe import Markup

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.event import Event
from rhymebook.recall.query import Analogue, Recall
from rhymebook.reports import analogue_words, months, odds, other_assets, phrases, price_paths, replays
from rhymebook.ui import charts, draw, navigation
from rhymebook.ui.widgets import falls
from rhymebook.ui.widgets.common import joined, tag_chips

_MOST_TAGS = 6  # in a line of a card


def results(book: Book, recall: Recall) -> None:
    as_of = recall.past_day
    events = [analogue.record for analogue in recall.analogues if isinstance(analogue.record, Event)]
    counter = recall.counter_example.record if recall.counter_example else None
    if chart := price_paths.path_chart(events, counter if isinstance(counter, Event) else None, is_past=recall.is_past):
        charts.paths(chart)
    if recall.odds.through_events:
        falls.show(replays.through_events(recall.odds.through_events))
    for number, analogue in enumerate(recall.analogues, 1):
        card(book, analogue, as_of, f"{number}. ")
    note = analogue_words.counter_example_note(recall)
    if note:
        draw.heading(_("The counter-example"), 3)
        draw.note(note)
    if recall.counter_example:
        card(book, recall.counter_example, as_of)


def described_fall(recall: Recall) -> None:
    """The odds after falls of the depth described, and the way to every case."""
    study = recall.odds.fall
    if study:
        falls.show(odds.fall_blocks(recall))
        if st.button(_("See every case"), icon=":material/trending_down:"):
            day = {"as_of": recall.as_of.isoformat()} if recall.is_past else {}
            navigation.go("falls", index=study.index, depth=f"{study.depth:g}", **day)


def nearest_months(recall: Recall) -> None:
    nearest = recall.odds.nearest
    if not nearest:
        return
    falls.show(months.blocks(nearest, events=False))
    falls.event_links(
        _("What was under way"),
        [(phrases.month(month.start), month.events) for month in nearest.months],
        recall.past_day,
    )


def card(book: Book, analogue: Analogue, as_of: date | None, lead: str = "") -> None:
    record = analogue.record
    with st.container(border=True, gap="xsmall"):
        navigation.link(analogue.id, lead + phrases.dated(record), as_of)
        draw.note(joined(phrases.choice(analogue.region), analogue_words.score_terms(analogue)))
        if isinstance(record, Event):
            story, followed, lessons = record.at_the_time, phrases.what_followed(record), record.lessons_learned[:1]
        else:
            story, followed, lessons = (
                record.narrative.decision,
                phrases.outcome_in_words(record),
                record.reflection.lessons,
            )
        draw.text(story)
        draw.facts(
            [
                (_("In common"), _chips(book, analogue.shared, "good")),
                (_("Unlike now"), _chips(book, analogue.contrary, "bad")),
                (_("Only then"), _chips(book, [tag for tag in analogue.only_then if tag not in analogue.contrary])),
                (_("Only now"), _chips(book, analogue.only_now, "warn")),
                (_("What followed"), followed),
                (_("Other assets"), draw.items(other_assets.lines(record)) if isinstance(record, Event) else ""),
                (_("Lesson"), draw.items(lessons)),
            ]
        )


def _chips(book: Book, tags: Sequence[str], tone: draw.Tone = "plain") -> Markup:
    """The weightiest tags, and a count of the rest that names them when pointed at."""
    shown = len(tags) if len(tags) <= _MOST_TAGS + 1 else _MOST_TAGS
    chips, rest = tag_chips(book, tags[:shown], tone), tags[shown:]
    if not rest:
        return chips
    return chips + Markup('<span class="note" title="{}">+{}</span>').format(
        phrases.tag_names(rest, book.vocabulary), len(rest)
    )
