"""The head of a report: the answer, then how the description was read."""

from rhymebook.i18n import N_, _, sentences
from rhymebook.reports import analogue_words, odds
from rhymebook.reports.comparison.material import Material
from rhymebook.reports.document import Block, Heading, Paragraph
from rhymebook.reports.plain_words import distinct, told
from rhymebook.text import width

SHORT_DESCRIPTION = 320  # letters; a longer one goes to the end
MOST_TAGS = 5

_SET_ASIDE = {
    "denied": N_("Said not to be happening: {tags}."),
    "risk": N_("Set aside as a risk, a hope or a forecast: {tags}."),
    "past": N_("Set aside as belonging to the past: {tags}."),
}


def blocks(material: Material) -> list[Block]:
    """The answer first. The advisor's own wording is for the desk alone: it may name another client."""
    recall, vocabulary = material.recall, material.vocabulary
    present = told(material.sayable_of_today(recall.tags), vocabulary, 4 if material.for_client else MOST_TAGS)
    if material.for_client:
        view = present and _("As we see the market, {clauses}.", clauses=present)
        nearest = material.nearest
        # In order of figures, the best match may not be among the periods that follow.
        likeness = (
            ""
            if nearest in material.leading
            else analogue_words.likeness(material.sayable(nearest.shared), vocabulary, 2)
        )
        return [Paragraph(sentences(analogue_words.closest(recall, nearest), likeness, view, _order(material)))]
    found: list[Block] = [Paragraph(odds.answer(recall, vocabulary), "lead")]
    if recall.text and not _is_long(recall.text):
        found.append(Paragraph(recall.text, "quote"))
    view = present and _("This report takes it that {clauses}.", clauses=present)
    reading = sentences(view, *_set_aside(material), _order(material))
    return [*found, Paragraph(reading)] if reading else found


def appendix(material: Material) -> list[Block]:
    """A description too long to stand at the head."""
    if material.for_client or not _is_long(material.recall.text):
        return []
    lines = filter(str.strip, material.recall.text.splitlines())
    return [Heading(_("The description")), *(Paragraph(line, "note") for line in lines)]


def _is_long(text: str) -> bool:
    return width(text) > SHORT_DESCRIPTION or text.strip().count("\n") > 3


def _set_aside(material: Material) -> list[str]:
    recall = material.recall
    # A broad tag can be set aside in one sentence and still be held in common, through a narrower one.
    in_common = {tag for analogue in recall.analogues for tag in analogue.shared}
    found = []
    for stance, message in _SET_ASIDE.items():
        tags = [claim.tag for claim in recall.reading if claim.stance == stance and claim.tag not in in_common]
        names = material.names(distinct(tags, material.vocabulary))
        if names:
            found.append(_(message, tags=names))
    return found


def _order(material: Material) -> str:
    if not material.by_distance:
        return ""
    return _("The periods below are in order of how near their figures were to today's.")
