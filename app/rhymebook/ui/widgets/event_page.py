"""One market event: read it, edit it, translate it."""

import re
from datetime import date, timedelta
from pathlib import Path

import plotly.graph_objects as go
import streamlit as st
from markupsafe import Markup

from rhymebook.bundled import is_bundled
from rhymebook.i18n import _, language
from rhymebook.index.book import Book
from rhymebook.journal.edit import edit, translate
from rhymebook.journal.own_events import newer_figures
from rhymebook.market.base_rates import index_name
from rhymebook.market.event_figures import indices_of
from rhymebook.market.other_assets import is_chiefly_about_one
from rhymebook.model.as_of import account_as_of, event_as_of, is_unfolding
from rhymebook.model.dates import add_months
from rhymebook.model.event import Dimensions, Event, Move, Translation, translated
from rhymebook.reports import other_assets, phrases, price_paths
from rhymebook.reports.comparison.conditions import BY_DIMENSION, figure_name, figure_value
from rhymebook.reports.document import LINES
from rhymebook.storage.records import Stored, read_as
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import charts, draw, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft
from rhymebook.ui.forms import RecordForm, save_button
from rhymebook.ui.widgets import common, links, record_frame


def show(book: Book, stored: Stored[Event]) -> None:
    _title(book, _in_this_language(book, stored)[0])
    views: dict[str, tuple[str, record_frame.View]] = {
        "read": (_("Read"), _read),
        "edit": (_("Edit"), record_frame.editor(fields)),
    }
    record_frame.show(book, stored, {**views, "translate": (_("Edit the Chinese text"), _translate)})


def show_as_of(book: Book, stored: Stored[Event], day: date) -> None:
    """The event as it was known on a past day."""
    event, body = _in_this_language(book, stored)
    known = event_as_of(event, day)
    _title(book, known)
    _story(book, known, account_as_of(event, body, day), day)


def _title(book: Book, event: Event) -> None:
    period = event.time_range.replace(" to ", " – ").replace("present", _("present")) if event.time_range else ""
    draw.title(
        event.headline,
        common.joined(phrases.full_date(event.day), phrases.choice(event.region), phrases.choice(event.type), period),
    )
    if not is_unfolding(event):  # Its tags may name what it grew into, such as a crash.
        draw.html(common.tag_chips(book, event.tags, "good"))


def create(book: Book) -> None:
    record_frame.creator(book, Event, _("Add an event"), fields)


def fields(form: RecordForm) -> None:
    form.fields("headline", "early_headline")
    form.row("timestamp", "time_range", "impact_level")
    form.row("type", "region")
    form.field("tags")
    _prose(form)
    with st.expander(_("Links, sources and further tags")):
        form.row("similar_events", "caused_by")
        form.row("hindsight_tags", "affected_sectors")
        form.field("sources")
    with st.expander(_("Figures"), expanded=form.draft.has_problem("aftermath", "conditions")):
        draw.note(_("These are computed from your series when you save, and again when the date changes."))
        form.section("aftermath", columns=2)
        form.section("conditions", columns=3)


def _prose(form: RecordForm) -> None:
    form.field("at_the_time", height=120)
    with st.expander(_("How things stood")):
        form.section("dimensions")
    with st.expander(_("What followed, and the lessons")):
        form.fields("market_reaction", "advisory_implications", "lessons_learned")
        form.field("body", label=_("The account"), height=260)


def _sidecar(book: Book, stored: Stored[Event]) -> Stored[Translation] | None:
    row = book.catalog.by_id.get(stored.record.id)
    sidecar = row and book.catalog.translation(row)
    return read_as(Translation, Path(sidecar.path)) if sidecar else None


def _in_this_language(book: Book, stored: Stored[Event]) -> tuple[Event, str]:
    if language() == "zh" and (sidecar := _sidecar(book, stored)):
        return translated(stored.record, sidecar.record), sidecar.body or stored.body
    return stored.record, stored.body


def _translate(book: Book, stored: Stored[Event]) -> None:
    sidecar = _sidecar(book, stored)
    form = RecordForm(book, Translation, draft(f"translate:{stored.record.id}"), sidecar)
    form.fields("headline", "early_headline")
    _prose(form)
    save_button(
        form.draft,
        sidecar or stored,
        lambda version: translate(book, stored.record.id, form.changes, version=version),
    )


def _read(book: Book, stored: Stored[Event]) -> None:
    if not is_bundled(stored.path) and may_write():
        _offer_figures(book, stored)
    _story(book, *_in_this_language(book, stored))


def _offer_figures(book: Book, stored: Stored[Event]) -> None:
    """The series may have come, or grown, since the event was saved; or its file was edited by hand."""
    event = stored.record
    changes = newer_figures(book, event)
    if changes:
        with draw.row():
            draw.alert(_("Your series give newer figures than this event holds."), "warn")
            if write_button(_("Update the figures"), icon=":material/refresh:"):
                edit(book, stored.path, changes, version=stored.version)
                session.done(_("Saved."))
    elif not event.aftermath.path and (indices := indices_of(event)):
        with draw.row():
            draw.alert(
                _("To see what followed, add closes of the {index} for that time.", index=index_name(indices[0]))
            )
            if st.button(_("Market data"), icon=":material/monitoring:"):
                navigation.go("data")


def _story(book: Book, event: Event, body: str, as_of: date | None = None) -> None:
    story, side = st.columns([5, 2], gap="large")
    with story:
        draw.text(event.at_the_time, "quote")
        draw.facts((_(phrases.FACET_NAMES[name]), _dimension(event, name)) for name in Dimensions.model_fields)
        draw.heading(_("What followed"))
        if is_chiefly_about_one(event):
            _other_assets(event)
            _shares(event, as_of)
        else:
            _shares(event, as_of)
            _other_assets(event)
        if is_unfolding(event):
            draw.note(_("On this date it was too early to tell how it would end."))
        draw.facts(event.market_reaction.items())
        draw.facts(
            [(_("Lessons"), draw.items(event.lessons_learned)), (_("For advisors"), event.advisory_implications)]
        )
        draw.body(body, wrapped=True)
        links.show(book, event, as_of)
    with side:
        facts = [
            (_("Impact"), phrases.choice(event.impact_level)),
            (_("Sectors affected"), common.tag_chips(book, event.affected_sectors)),
            (_("Came to light later"), common.tag_chips(book, event.hindsight_tags, "warn")),
        ]
        draw.facts(facts, narrow=True)
        common.ask_like(event.id, as_of)
        links.side_list(book, event, as_of)
        draw.facts([(_("Sources"), Markup().join(map(_source, event.sources)))], narrow=True)


def _shares(event: Event, as_of: date | None) -> None:
    chart = price_paths.path_chart([event], is_past=bool(as_of))
    if not chart:
        return
    if other_assets.measured(event):
        draw.heading(index_name(event.aftermath.index), 3)
    charts.paths(chart)
    table = price_paths.returns_table([event], None)  # Its one row is too wide for this column.
    draw.facts((name, cell) for name, cell in zip(table.header[1:], table.rows[0][1:], strict=True) if cell != "–")


def _other_assets(event: Event) -> None:
    for move in other_assets.measured(event):
        draw.heading(other_assets.name_of(move), 3)
        draw.text(phrases.sentence(other_assets.in_words(move)))
        if len(move.path) > 1:
            _move_chart(event, move)


def _move_chart(event: Event, move: Move) -> None:
    """A yield's level or a price's change: on the eve of the event, month by month, and at its furthest."""
    changes = {add_months(event.day, month): change for month, change in enumerate(move.path)}
    changes[event.day - timedelta(days=1)] = 0
    if move.furthest_on and move.furthest is not None:
        changes[move.furthest_on] = move.furthest
    days = sorted(changes)
    levels = [round((move.start_yield or 0) + changes[day], 2) for day in days]
    figure = go.Figure(go.Scatter(x=days, y=levels, mode="lines", line={"color": LINES[1]}))
    figure.update_xaxes(tickformat="%Y-%m", hoverformat="%Y-%m-%d")
    figure.update_yaxes(ticksuffix="%")
    charts.show(figure, 160, key=f"asset:{move.series}")


def _dimension(event: Event, name: str) -> Markup:
    values = event.conditions.as_json()
    figures = (
        f"{figure_name(f, event.region)} {figure_value(f, values[f])}" for f in BY_DIMENSION[name] if f in values
    )
    return draw.paragraph(getattr(event.dimensions, name)) + draw.paragraph(common.joined(*figures), "note")


def _source(source: str) -> Markup:
    if address := re.fullmatch(r"https?://(?:www\.)?([^/\s]+)\S*", source):
        return Markup('<p><a href="{}" target="_blank" rel="noreferrer">{}</a></p>').format(source, address[1])
    return draw.paragraph(re.sub("^series: ", phrases.labelled(_("Series")), source), "note")
