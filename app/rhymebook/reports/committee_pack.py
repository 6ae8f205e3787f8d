"""The committee's pack: how the calls that fell due in a period turned out, and what is still open."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Literal

from rhymebook.errors import refusal
from rhymebook.i18n import _, listed, ngettext, sentences
from rhymebook.index.book import Book
from rhymebook.index.selection import Selection
from rhymebook.journal import stats
from rhymebook.journal.calls import Call, calls, ledger
from rhymebook.journal.habits import Habit, habits_in
from rhymebook.journal.meetings import open_actions
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode
from rhymebook.reports import calls as call_words
from rhymebook.reports import habits as habit_words
from rhymebook.reports import insights as words
from rhymebook.reports import phrases
from rhymebook.reports.cases import case
from rhymebook.reports.document import Block, Document, Heading, Paragraph, Table, bullets

MOST_ROWS = 20  # of a list
_DAY = timedelta(days=1)


def pack(book: Book, selection: Selection, *by: str) -> Document:
    """For the calls that fell due within the selection's dates; with none, for all that have fallen due."""
    with book.steady():
        today, settings = book.today(), book.settings
        since, until = selection.since, min(selection.until or today, today)
        if since and since > until:
            cause = _("The period begins on {since}, after its end on {until}.", since=since, until=until)
            raise refusal("backwards", cause, _("Choose a period that has begun."), field="since")
        chosen = calls(book, replace(selection, since=None, until=None))
        due = _due(chosen, since, until)
        found = stats.insights_of(book, due, client=selection.client)
        habits = _habits(book, due, until)
        blocks = [
            *_results(book, found, habits, by),
            *_section(_("What changed"), _change(chosen, since, until)),
            *_section(_("Open actions"), _actions(book, today)),
            *_section(_("Calls still open"), _still_open(chosen, today)),
            Heading(_("Method")),
            *_texts(_(call_words.METHOD), call_words.cash_note(due), words.legend(), style="note"),
            *_texts(_(habit_words.METHOD), book.unreadable_note(), settings.disclaimer, style="note"),
        ]
        tags = phrases.tag_names(map(book.vocabulary.resolve, selection.tags), book.vocabulary)
    first = since or min((date.fromisoformat(call.fell_due) for call in due), default=until)
    period = _(
        "Calls that fell due from {since} to {until}", since=phrases.full_date(first), until=phrases.full_date(until)
    )
    narrowed = listed(filter(None, [selection.author, selection.client, phrases.choice(selection.regime), tags]))
    return Document(_("Investment committee pack"), " · ".join(filter(None, [settings.firm, period, narrowed])), blocks)


def period_before(since: date, until: date) -> tuple[date, date]:
    """As long as this one: in months where it is made of whole months, as a quarter is.

    >>> [str(day) for day in period_before(date(2024, 4, 1), date(2024, 6, 30))]
    ['2024-01-01', '2024-03-31']
    """
    after = until + _DAY
    if since.day == after.day:
        start = add_months(since, 12 * (since.year - after.year) + since.month - after.month)
    else:
        start = date.fromordinal(max(1, 2 * since.toordinal() - after.toordinal()))
    return start, max(since, date.min + _DAY) - _DAY


def _due(found: Sequence[Call], since: date | None, until: date) -> list[Call]:
    first, last = (since or date.min).isoformat(), until.isoformat()
    return [call for call in found if first <= call.fell_due <= last]


def _texts(*texts: str | None, style: Literal["plain", "note"] = "plain") -> list[Block]:
    return [Paragraph(text, style) for text in texts if text]


def _section(title: str, blocks: list[Block]) -> list[Block]:
    return [Heading(title), *blocks] if blocks else []


def _habits(book: Book, due: Sequence[Call], until: date) -> list[Habit]:
    """Those of the period's authors. A period is too short to show one, so all that had fallen due by its end count."""
    whole, authors = ledger(book), {call.facts.author_key for call in due}
    return habits_in(whole, [call for call in _due(whole.calls, None, until) if call.facts.author_key in authors])


def _results(book: Book, found: stats.Insights, habits: list[Habit], by: Sequence[str]) -> list[Block]:
    if not found.calls:
        return _texts(_("No call fell due in this period."))
    summary = words.findings(found, words.habits_among(found, habits))
    best, worst = stats.extremes(found.calls)
    calibration = [words.calibration_table(found)] if found.calibration else []
    return [
        *_section(_("In brief"), bullets(summary, numbered=True)),
        *_section(_("What the calls added"), _added(book, found, summary, by)),
        *_section(_("The best calls"), _cases(book, best)),
        *_section(_("The worst calls"), _cases(book, worst)),
        Heading(_("Calibration")),
        *_texts(words.forecasts_in_words(found)),
        *calibration,
        *_texts(words.conviction(found)),
        *_section(_("Process against outcome"), [words.boxes_table(found.boxes)] if any(found.boxes.values()) else []),
        *_section(_("Habits"), _habits_told(found, habits)),
    ]


def _added(book: Book, found: stats.Insights, summary: list[str], by: Sequence[str]) -> list[Block]:
    overall = found.overall
    count = ngettext("{count} call fell due.", "{count} calls fell due.", overall.calls)
    state = _(
        "The journal has outcomes for {settled}, and prices for {marked}.",
        settled=overall.settled,
        marked=overall.marked,
    )
    more = [words.hits(overall), words.weighted(overall), call_words.missing_prices(found.calls)]
    authors = words.results_table(_("Author"), stats.grouped(found.calls, "author") | {_("All calls"): overall})
    groupings = [names for names in dict.fromkeys([("action",), tuple(by)]) if names != ("author",)]
    tables = [words.groups_table(stats.grouped(found.calls, *names), names, book.vocabulary) for names in groupings]
    leads = _texts(sentences(count, state), sentences(*(text for text in more if text not in summary)))
    return [*leads, authors, *(table for table in tables if table.rows)]


def _habits_told(found: stats.Insights, habits: list[Habit]) -> list[Block]:
    if not habits:
        return _texts(_(habit_words.NONE_FOUND))
    ids = {call.id for call in found.calls}
    recent = [_("Cases in this period: {count}.", count=sum(c.id in ids for c in habit.cases)) for habit in habits]
    told = list(map(sentences, map(habit_words.told, habits), recent))
    return [*_texts(_("These are found in all calls up to the end of the period."), style="note"), *bullets(told)]


def _cases(book: Book, found: Sequence[Call]) -> list[Block]:
    episodes = {episode.id: episode for episode in book.records(Episode, [call.rows[0] for call in found])}
    return [block for call in found for block in case(call, episodes[call.id])]


def _change(chosen: Sequence[Call], since: date | None, until: date) -> list[Block]:
    """Against the period before. A pack of the whole journal sets its last twelve months against the twelve before."""
    this = (since or add_months(until + _DAY, -12), until)
    periods = [period_before(*this), this]
    before, now = (stats.results(_due(chosen, *period)) for period in periods)
    if not before.calls:
        return _texts(_("No call fell due in the period before, so there is nothing to compare."))
    change = ""
    if before.value_added is not None and now.value_added is not None:
        values = {"then": call_words.points(before.value_added), "now": call_words.points(now.value_added)}
        change = sentences(_("Value added went from {then} a call to {now}.", **values), words.compared(now, before))
    names = [_("{since} to {until}", since=first, until=last) for first, last in periods]
    return [*_texts(change), words.results_table(_("Fell due in"), dict(zip(names, (before, now), strict=True)))]


def _actions(book: Book, today: date) -> list[Block]:
    def due(day: date | None) -> str:
        return _("not given") if not day else phrases.with_aside(str(day), _("overdue")) if day < today else str(day)

    actions = [item.action for item in open_actions(book) if not book.catalog.is_restricted(item.review_id)]
    rows = [[action.text, action.owner or _("not given"), due(action.due)] for action in actions]
    return _listed(Table([_("What will be done"), _("Owner"), _("Due")], rows), _("No action is open."))


def _still_open(chosen: Sequence[Call], today: date) -> list[Block]:
    waiting = sorted((call for call in chosen if call.is_open), key=lambda call: call.facts.due or "~")
    as_of = _texts(_("As of {date}", date=phrases.full_date(today)), style="note")
    return as_of + _listed(call_words.table(waiting, today), _("No call is open."))


def _listed(table: Table, otherwise: str) -> list[Block]:
    count = len(table.rows)
    cut = _("The first {shown} of {count} are shown.", shown=MOST_ROWS, count=count) if count > MOST_ROWS else ""
    return [replace(table, rows=table.rows[:MOST_ROWS]), *_texts(cut, style="note")] if count else _texts(otherwise)
