"""An answer of `like` with its history in numbers: the falls like one described, the nearest months, and a replay."""

from collections.abc import Mapping

from rhymebook.i18n import _, listed, sentences
from rhymebook.market.base_rates import index_name
from rhymebook.market.today import Reading
from rhymebook.recall.query import Recall
from rhymebook.recall.situation import tags_of_numbers
from rhymebook.reports import analogue_words, falls, months, phrases, replays
from rhymebook.reports.document import Block, Heading, Paragraph
from rhymebook.tags import Vocabulary


def answer(recall: Recall, vocabulary: Vocabulary) -> str:
    """The answer in brief, with its parts in the order of `come_first`."""
    odds = recall.odds
    nearest = months.answer(odds.nearest) if odds.nearest else ""
    fall = sentences(another_index(recall), falls.answer(odds.fall)) if odds.fall else ""
    if not recall.analogues and (nearest or fall):
        return sentences(fall, nearest)
    if not (recall.analogues or recall.text or recall.reading) and (odds.from_data or recall.conditions.as_json()):
        return _("There are too few figures of that day to compare. Give at least two, for the US or for China.")
    story = analogue_words.answer(recall, vocabulary)
    if nearest and not _is_described(recall):
        return f"{nearest}\n{story}" if recall.verdict == "good" else nearest
    return "\n".join(filter(None, [fall, story, nearest] if come_first(recall) else [story, fall, nearest]))


def come_first(recall: Recall) -> bool:
    """Whether the odds go before the analogues: for numbers alone, and for a fall that has no good parallel."""
    if recall.odds.fall:
        return recall.verdict != "good"
    return bool(recall.odds.nearest) and not _is_described(recall)


def another_index(recall: Recall) -> str:
    """That the falls studied are not those of the index that was asked about, where that is so."""
    asked, study = recall.odds.other_index, recall.odds.fall
    if not (asked and study):
        return ""
    return _(
        "There are no figures for {asked}. These are for another index, the {index}, which may behave differently.",
        asked=asked,
        index=index_name(study.index),
    )


def _is_described(recall: Recall) -> bool:
    """Whether the question holds more than numbers."""
    return bool(recall.text) or not set(recall.tags) <= set(tags_of_numbers(recall.conditions, recall.market))


def lapsed_in_words(lapsed: Mapping[str, Reading], market: str) -> str:
    """Which figures are left out for their age, and how to get new ones."""
    names = [
        phrases.with_aside(months.figure_name(name, market), phrases.month(old.day)) for name, old in lapsed.items()
    ]
    if not names:
        return ""
    return _(
        "Too old to be today's, and left out: {figures}. Type them, or fetch or import new ones under Market data.",
        figures=listed(names),
    )


def fall_blocks(recall: Recall) -> list[Block]:
    """All that follows the answer on a described fall."""
    study, days = recall.odds.fall, recall.odds.fall_days
    if not (study and study.cases):
        return []
    fan = falls.chart(study)
    told = sentences(falls.on_the_way(study), falls.as_fast(study, days) if days else "")
    found: list[Block] = [Paragraph(told), *([fan] if fan else []), falls.odds_table(study)]
    notes = [falls.no_forecast(), falls.source(study), falls.unstudied(study)]
    if recall.odds.through_falls:
        found += replays.through_falls(recall.odds.through_falls)
        notes.append(replays.method(recall.odds.through_falls))
    return [*found, Paragraph(sentences(*notes), "note")]


def blocks(recall: Recall) -> list[Block]:
    """Each part under a small heading, for the desk."""
    odds = recall.odds
    parts = {
        fall_heading(recall): fall_blocks(recall),
        _("The nearest months"): months.blocks(odds.nearest) if odds.nearest else [],
        _("A portfolio in the periods above"): replays.through_events(odds.through_events)
        if odds.through_events
        else [],
    }
    return [block for title, part in parts.items() if part for block in (Heading(title, 3), *part)]


def fall_heading(recall: Recall) -> str:
    return _("Every fall of {depth:g}%", depth=recall.odds.fall.depth) if recall.odds.fall else ""


def for_a_client(recall: Recall) -> list[Block]:
    """A paragraph and a note at most, since a handout has one page."""
    fall, replayed = recall.odds.fall, recall.odds.through_falls or recall.odds.through_events
    told = sentences(another_index(recall), falls.answer(fall), falls.further(fall)) if fall else ""
    if not (replayed and replays.answer(replayed)):
        return [Paragraph(told)] if told else []
    return [Paragraph(sentences(told, replays.answer(replayed))), Paragraph(replays.method(replayed), "note")]
