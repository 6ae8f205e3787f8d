"""The foot of a report: where its figures and histories come from."""

import re
from collections.abc import Iterable

from rhymebook.i18n import _, listed, sentences
from rhymebook.market.base_rates import INDEX_PUBLISHERS, WITH_DIVIDENDS, index_name
from rhymebook.model.event import Event
from rhymebook.reports import phrases
from rhymebook.reports.comparison.material import Material
from rhymebook.reports.document import Block, Bullets, Heading, Item, Paragraph
from rhymebook.reports.months import ECONOMY_PUBLISHERS

_ADDRESS = re.compile(r"https?://(?:www\.)?([^/\s]+)")


def blocks(material: Material) -> list[Block]:
    """One note for a client; for the desk, each event's sources too."""
    events = [event for event in (*material.events, material.counter_example) if event]
    if not events:
        return []
    bundled = [event for event in events if event.id in material.bundled]
    notes = sentences(_indices(events), _dividends(events), _economy(material, bundled), _histories(material))
    if material.for_client:
        return [Paragraph(phrases.labelled(_("Sources"), sentences(notes, _own(material, events))), "note")]
    items = [Item(_cited(material, event), phrases.labelled(phrases.dated(event))) for event in events]
    found: list[Block] = [Heading(_("Sources")), Paragraph(sentences(notes, _own(material, events)), "note")]
    items = [item for item in items if item.text]
    return [*found, Bullets(items)] if items else found


def _indices_of(events: list[Event]) -> list[str | None]:
    return list(dict.fromkeys(event.aftermath.index for event in events if event.aftermath.path))


def _indices(events: list[Event]) -> str:
    names = [
        phrases.with_aside(index_name(index), _(INDEX_PUBLISHERS[index]))
        if index in INDEX_PUBLISHERS
        else index_name(index)
        for index in _indices_of(events)
    ]
    return _("Returns are computed from index closes: {indices}.", indices=listed(names)) if names else ""


def _dividends(events: list[Event]) -> str:
    indices = _indices_of(events)
    if not indices:
        return ""
    if not set(indices) <= set(INDEX_PUBLISHERS):
        return _("They include dividends only where the index does, and are before fees, tax and inflation.")
    including = [index_name(index) for index in indices if index in WITH_DIVIDENDS]
    if not including:
        return _("They are in local currency, leave out dividends, and are before fees, tax and inflation.")
    return _(
        "They are in local currency and before fees, tax and inflation. Only the {indices} includes dividends.",
        indices=listed(including),
    )


def _economy(material: Material, bundled: list[Event]) -> str:
    if material.for_client and not material.recall.conditions.as_json():
        return ""
    publishers = dict.fromkeys(
        _(ECONOMY_PUBLISHERS[event.region]) for event in bundled if event.region in ECONOMY_PUBLISHERS
    )
    return _("Past economic figures: {publishers}.", publishers=listed(publishers)) if publishers else ""


def _histories(material: Material) -> str:
    # With the library on, one of the user's files may be an edited copy from it.
    if not (material.settings.library or material.bundled):
        return ""
    return _("The histories in Rhymebook's library were written by an AI model, and no historian has reviewed them.")


def _own(material: Material, events: list[Event]) -> str:
    titles = listed(phrases.dated(event) for event in events if event.id not in material.bundled)
    return titles and _("From our own files: {titles}.", titles=titles)


def _cited(material: Material, event: Event) -> str:
    sources = [source for source in event.sources if not source.startswith("series:")]
    # A page's address can tell what happened after a past day.
    return listed(_sites(sources)) if material.recall.is_past else "\n".join(sources)


def _sites(sources: Iterable[str]) -> list[str]:
    hosts = (_ADDRESS.match(source) for source in sources)
    return list(dict.fromkeys(host[1].lower() for host in hosts if host))
