"""A call told as a case, from which a colleague can learn."""

from rhymebook.i18n import _, sentences
from rhymebook.index.facts import as_called
from rhymebook.journal.calls import Call
from rhymebook.journal.value_added import Mark
from rhymebook.model.episode import Episode
from rhymebook.model.outcomes import BOX_MEANINGS, BOXES
from rhymebook.reports import calls as words
from rhymebook.reports import phrases
from rhymebook.reports.document import Block, Bullets, Heading, Item, Paragraph


def case(call: Call, episode: Episode, role: str = "") -> list[Block]:
    """What was decided, how sure, what came of it and the lesson. `role` says why the case is told."""
    first = as_called(episode)
    marked = call.value_added is not None
    outcome = episode.outcome.result if marked else phrases.outcome_in_words(episode)
    parts = [
        (_("Situation"), "" if first.narrative.trigger == episode.heading else first.narrative.trigger),
        (_("Decision"), first.narrative.decision),
        (_("How sure"), words.how_sure(call, first.forecast.claim)),
        (_("What came of it"), outcome),
        (_("Against the alternative"), _against(call)),
        *((_("Lesson"), lesson) for lesson in episode.reflection.lessons),
    ]
    verdict = phrases.with_aside(_(BOXES[call.box]), _(BOX_MEANINGS[call.box])) if call.box else ""
    state = phrases.choice("open") if call.is_open else verdict
    byline = " · ".join(filter(None, [role, phrases.full_date(call.day), call.facts.author, words.shared(call), state]))
    items = [Item(text, phrases.labelled(label)) for label, text in parts if text]
    return [Heading(episode.heading, 3), Paragraph(byline, "note"), Bullets(items)]


def _against(call: Call) -> str:
    if not isinstance(call.mark, Mark):
        return ""
    value = words.points(call.mark.value_added)
    added = value if call.mark.is_final else phrases.with_aside(value, _("so far"))
    return sentences(phrases.sentence(added), words.figures(call), words.weighted(call))
