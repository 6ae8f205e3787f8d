"""Part one: the analogues, and then against now by dimension."""

import re

from rhymebook.i18n import _, listed, sentences
from rhymebook.model.event import Conditions, Event
from rhymebook.recall.query import Analogue
from rhymebook.reports import analogue_words, phrases
from rhymebook.reports.comparison.conditions import BY_DIMENSION, figure_name, figure_value
from rhymebook.reports.comparison.material import Material
from rhymebook.reports.document import Block, Bullets, Heading, Item, Paragraph, Table
from rhymebook.reports.plain_words import distinct
from rhymebook.text import first_line, width

MOST_TAGS = 5
LONGEST_QUOTE = 180  # letters
_BACKDROP = ("credit", "market", "shock")


def blocks(material: Material) -> list[Block]:
    """For a client, a few sentences on each period. For the desk, a table of all, then one for each of the first."""
    if material.for_client:
        return [Bullets(_in_prose(material))]
    found: list[Block] = [_overview(material)]
    if material.recall.recent:
        found.append(Paragraph(analogue_words.too_recent(material.recall), "note"))
    quoted: set[str] = set()
    for analogue in material.leading:
        event = analogue.record
        if isinstance(event, Event):
            table = _then_and_now(material, analogue, event, quoted)
            found.append(Heading(phrases.dated(event), 3))
            found += [Paragraph(event.at_the_time, "quote")] if event.at_the_time else []
            found += [table] if table.rows else []
    return found


def _in_prose(material: Material) -> list[Item]:
    items, said = [], set[str]()
    for analogue in material.leading:
        shared = distinct(material.sayable(analogue.shared), material.vocabulary)
        # Its main likeness, with one that the periods before it have not brought up.
        tags = [*shared[:1], *sorted(shared[1:], key=said.__contains__)[:1]]
        said.update(tags)
        scene = re.match(r".+?(\.(?= [A-Z])|。|$)", getattr(analogue.record, "at_the_time", None) or "")
        text = sentences(
            analogue_words.likeness(tags, material.vocabulary, len(tags)),
            _("The picture at the time: {scene}", scene=scene[0]) if scene else "",
            _("The likeness is only partial.") if material.close_events and not material.is_close(analogue) else "",
        )
        items.append(Item(text, phrases.labelled(phrases.dated(analogue.record))))
    return items


def _shared(material: Material, analogue: Analogue) -> str:
    tags = distinct(analogue.shared, material.vocabulary) or analogue.shared
    return phrases.capitalised(material.names(tags[:MOST_TAGS]) or _("a like description"))


def _overview(material: Material) -> Table:
    analogues = material.analogues
    columns = {
        _("Period") if material.events else _("Decision"): [phrases.dated(a.record) for a in analogues],
        _("Market"): [phrases.choice(a.region) for a in analogues],
        _("In common"): [_shared(material, a) for a in analogues],
        _("Likeness"): [_("High") if material.is_close(a) else _("Partial") for a in analogues],
    }
    figures = {
        _("Score"): [f"{a.score:.2f}" for a in analogues],
        _("Distance"): ["" if a.distance is None else f"{a.distance:.2f}" for a in analogues],
    }
    kept = {
        name: [cell or _("not given") for cell in cells] for name, cells in (columns | figures).items() if any(cells)
    }
    return Table(list(kept), list(zip(*kept.values(), strict=True)), list(kept).index(_("Score")))


def _then_and_now(material: Material, analogue: Analogue, event: Event, quoted: set[str]) -> Table:
    """`quoted` holds the sentences of the description that the report has shown, and gains those shown here."""
    recall, tags_then = material.recall, [*analogue.shared, *analogue.only_then]

    def words(tags: list[str], *facets: str) -> str:
        return phrases.sentence(material.names(distinct(material.of_facets(tags, *facets), material.vocabulary)))

    rows = []
    for name, fields in BY_DIMENSION.items():
        then = sentences(
            getattr(event.dimensions, name) or words(tags_then, name), _figures(event.conditions, fields, event.region)
        )
        now = sentences(words(recall.tags, name), _figures(recall.conditions, fields, recall.market))
        rows.append((_(phrases.FACET_NAMES[name]), then, now + _quote(material, quoted, name)))
    backdrop = words(recall.tags, *_BACKDROP) + _quote(material, quoted, *_BACKDROP)
    rows.append((_("Markets"), words(tags_then, *_BACKDROP), backdrop))
    filled = [
        (name, then or _("Not on record."), now or _("Not described.")) for name, then, now in rows if then or now
    ]
    return Table([_("Dimension"), phrases.month(event.day), _("Now")], filled)


def _quote(material: Material, quoted: set[str], *facets: str) -> str:
    """On a line of its own, the sentence behind the weightiest claim in these facets, if it has not been shown."""
    recall = material.recall
    tags = material.of_facets(recall.tags, *facets)
    said = " ".join(next((claim.sentence for claim in recall.reading if claim.tag in tags), "").split())
    if not said or said in quoted or said == " ".join(recall.text.split()):
        return ""
    quoted.add(said)
    return f"\n“{first_line(said, LONGEST_QUOTE * len(said) // width(said))}”"


def _figures(conditions: Conditions, fields: tuple[str, ...], region: str | None) -> str:
    values = conditions.as_json()
    known = [field for field in fields if values.get(field) is not None]
    return phrases.sentence(listed(f"{figure_name(f, region)} {figure_value(f, values[f])}" for f in known))
