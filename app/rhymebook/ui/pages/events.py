"""Market history, on a timeline and as a list."""

import streamlit as st

from rhymebook.i18n import _, ngettext
from rhymebook.index.selection import Selection, select
from rhymebook.model.event import REGIONS, TYPES, Event
from rhymebook.reports import other_assets, phrases
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import charts, choices, draw, inputs, navigation, session
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common

MOST_DOTS = 500

book, view = session.book(), draft("events")

draw.title(_("Events"), _("Periods of market history: how each looked at the time, and what followed."))
columns = st.columns([2, 2, 2, 1.4], vertical_alignment="bottom")
with columns[0]:
    regions = inputs.several(view, "regions", _("Region"), choices.translated(REGIONS), placeholder=_("Any"))
with columns[1]:
    types = inputs.several(view, "types", _("Type"), choices.translated(TYPES), placeholder=_("Any"))
with columns[2]:
    tags = inputs.several(view, "tags", _("Tags"), choices.tags(book.vocabulary), placeholder=_("Any"))
if may_write() and columns[3].button(_("Add an event"), icon=":material/add:", width="stretch"):
    navigation.go("record", new="event")

rows = select(book, book.catalog.of_kind(Event.kind), Selection(tags=tags, types=types, regions=regions))
if not rows:
    draw.alert(_("No event fits. Loosen the filters, add an event, or turn on the bundled library in Settings."))
else:
    if clicked := charts.timeline(book.events(rows[:MOST_DOTS])):
        navigation.go("record", id=clicked)
    common.cut_note(MOST_DOTS, len(rows))
    draw.note(ngettext("{count} event. Click a dot to open it.", "{count} events. Click a dot to open one.", len(rows)))
with common.page(rows, view) as shown:
    for event in book.events(shown):
        with st.container(border=True, gap="xxsmall"):
            navigation.link(event.id, event.heading)
            facts = (phrases.month(event.day), phrases.choice(event.region), phrases.choice(event.type))
            draw.note(common.joined(*facts, event.aftermath.path and phrases.what_followed(event)))
            for line in other_assets.lines(event):
                draw.note(line)
            draw.html(common.tag_chips(book, event.tags[:8]))
