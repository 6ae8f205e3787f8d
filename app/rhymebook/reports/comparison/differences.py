"""Part two: where each analogue parts from the present, and the advisor's own points."""

from collections.abc import Sequence

from rhymebook.i18n import _, listed, sentences
from rhymebook.recall.query import Analogue
from rhymebook.reports import analogue_words, phrases
from rhymebook.reports.comparison.material import Material
from rhymebook.reports.contrast import Gap, contrast
from rhymebook.reports.document import Block, Bullets, Heading, Item, Paragraph, bullets
from rhymebook.reports.plain_words import clause, joined

MOST_TAGS = 6
MOST_FOR_A_CLIENT = 2  # differences from one period


def blocks(material: Material, own: Sequence[str]) -> list[Block]:
    """What both sides bear out is a difference. What only one side speaks of is left as a question."""
    own = [text.strip() for text in own if text.strip()]
    if material.for_client:
        return [Bullets(_for_a_client(material, own))]
    found: list[Block] = []
    for analogue in material.leading:
        points = _points(material, analogue)
        found.append(Heading(phrases.dated(analogue.record), 3))
        found += bullets(points) or [Paragraph(_("No clear difference shows in what was described."))]
        found += _open_questions(material, analogue)
    return [*found, Heading(_("In our own judgement"), 3), *bullets(own)] if own else found


def _points(material: Material, analogue: Analogue) -> list[str]:
    """Each difference as a sentence, the weightiest first."""
    vocabulary = material.vocabulary
    found = contrast(material.recall, analogue, vocabulary)
    points = [
        phrases.sentence(analogue_words.difference(point, vocabulary))
        for point in found.differences
        if isinstance(point, Gap)
        or (material.can_say(point.then) and material.sayable_of_today([point.now or point.then]))
    ]
    new = joined([clause(tag, vocabulary) for tag in material.sayable_of_today(found.new)[:2]])
    return [*points, _("Today {clauses}, which was not a leading theme then.", clauses=new)] if new else points


def _open_questions(material: Material, analogue: Analogue) -> list[Block]:
    found = contrast(material.recall, analogue, material.vocabulary)
    unsaid, unrecorded = material.names(found.unsaid[:MOST_TAGS]), material.names(found.unrecorded[:MOST_TAGS])
    note = sentences(
        unsaid and _("Present then, and worth checking today, as the description does not say: {tags}.", tags=unsaid),
        unrecorded and _("Part of today, and not among that period's themes: {tags}.", tags=unrecorded),
    )
    return [Paragraph(note, "note")] if note else []


def _for_a_client(material: Material, own: Sequence[str]) -> list[Item]:
    periods: dict[str, list[str]] = {}  # by what is said of them, so that it is said once
    features: dict[str, str] = {}
    for analogue in material.leading:
        when = phrases.month(analogue.date)
        points = _points(material, analogue)[:MOST_FOR_A_CLIENT]
        if points:
            periods.setdefault(sentences(*points), []).append(when)
            continue
        unsaid = material.sayable(contrast(material.recall, analogue, material.vocabulary).unsaid)
        tag = next((tag for tag in unsaid if tag not in features), None)
        if tag:
            features[tag] = _("In {date}, {clause}.", date=when, clause=clause(tag, material.vocabulary, past=True))
    items = [Item(text, phrases.labelled(listed(months))) for text, months in periods.items()]
    items += map(Item, own)
    if features:
        lead = _("Other features of those times may or may not hold today.")
        if not items:
            lead = _("We found no clear difference, but these periods had features that may not hold today.")
        items.append(Item(sentences(lead, *features.values())))
    return items or [Item(_("We found no clear difference, though no two periods are ever quite alike."))]
