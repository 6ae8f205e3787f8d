"""Part three: what followed, what was learned, and the user's own decisions in like conditions."""

from rhymebook.i18n import _, listed, sentences
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.recall.rank import ENDING_MONTH, ended_higher
from rhymebook.reports import analogue_words, odds, other_assets, phrases, price_paths
from rhymebook.reports.comparison.material import Material
from rhymebook.reports.document import Block, Bullets, Heading, Item, Paragraph, Table


def blocks(material: Material) -> list[Block]:
    """The paths and their figures, then the lessons: for a client, one from each period."""
    found = _what_followed(material)
    counter = material.counter_example
    if material.for_client:
        items = [
            Item(event.lessons_learned[0], phrases.labelled(phrases.month(event.day)))
            for event in material.events
            if event.lessons_learned
        ]
        found += [Bullets(items)] if items else []
        return [*found, *odds.for_a_client(material.recall)] or [_no_lessons(material)]
    found += other_assets.blocks([event for event in (*material.events, counter) if event])
    found += odds.blocks(material.recall)
    for event in material.events:
        found += [Heading(phrases.dated(event), 3), *_lessons(material, event)]
    if counter:
        heading = phrases.labelled(_("The counter-example"), phrases.dated(counter))
        found += [Heading(heading, 3), *_lessons(material, counter)]
    return found + _own_decisions(material)


def _what_followed(material: Material) -> list[Block]:
    events, counter, is_past = material.events, material.counter_example, material.recall.is_past
    summary = sentences(_summary(events), analogue_words.counter_example_note(material.recall))
    found: list[Block] = [Paragraph(summary)] if summary else []
    chart = price_paths.path_chart(events, counter, is_past=is_past)
    if chart:
        found += [
            chart,
            price_paths.returns_table(events, counter, (12, 24) if material.for_client else price_paths.MONTHS),
        ]
    if material.for_client:
        note = _("The fall at the time is the period's own. A later fall shows only in the returns.")
        return [*found, Paragraph(note, "note")] if chart else found
    rates = price_paths.base_rates(events, is_past=is_past)
    if rates:
        found.append(price_paths.base_rate_table(rates))
    method = _(
        "Returns run from the last close before each period began. The fall at the time is the deepest that began "
        "early in the period, from its peak to its low within the period; a later fall shows only in the returns. The "
        "time to recover is counted from that peak."
    )
    without = listed(phrases.dated(event) for event in events if not event.aftermath.path)
    note = sentences(method if chart else "", without and _("There are no index figures for {titles}.", titles=without))
    return [*found, Paragraph(note, "note")] if note else found


def _summary(events: list[Event]) -> str:
    endings = [event.aftermath.path[ENDING_MONTH] for event in events if ended_higher(event) is not None]
    if len(endings) < 2:
        return ""
    higher = sum(ending > 0 for ending in endings)
    if higher == len(endings):
        count = _("A year on, shares stood higher in each case.")
    elif higher == 0:
        count = _("A year on, shares stood lower in each case.")
    else:
        count = _(
            "A year on, shares stood higher after {higher} of these {count} periods.", higher=higher, count=len(endings)
        )
    results = {"low": phrases.change(min(endings)), "high": phrases.change(max(endings))}
    return sentences(count, _("The results ran from {low} to {high}.", **results))


def _lessons(material: Material, event: Event) -> list[Block]:
    items = [Item(lesson) for lesson in event.lessons_learned]
    if event.advisory_implications:
        items.append(Item(event.advisory_implications, phrases.labelled(_("For advisors"))))
    return [Bullets(items)] if items else [_no_lessons(material)]


def _no_lessons(material: Material) -> Paragraph:
    past = material.recall.is_past
    return Paragraph(
        _("No lessons could yet be drawn on this date.") if past else _("No lessons are on record."), "note"
    )


def _own_decisions(material: Material) -> list[Block]:
    episodes = [analogue.record for analogue in material.own_decisions if isinstance(analogue.record, Episode)]
    if not episodes:
        return []
    rows = [
        [
            episode.day.isoformat(),
            episode.narrative.decision or episode.heading,
            phrases.outcome_in_words(episode),
            "\n".join(episode.reflection.lessons) or _("None yet"),
        ]
        for episode in episodes
    ]
    table = Table([_("Date"), _("Decision"), _("Outcome"), _("Lessons")], rows)
    return [Heading(_("Our own decisions in like conditions"), 3), table]
