"""Commands that close the loop: what is due, how it went, and what was learned."""

from dataclasses import asdict
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from rhymebook.cli.framework import AsOf, Json, Output, command, day, selection_options, subcommands
from rhymebook.cli.output import reply, save, say, show, table, unreadable
from rhymebook.i18n import _, listed, sentences
from rhymebook.index.book import Book
from rhymebook.index.selection import Selection
from rhymebook.journal import decisions
from rhymebook.journal.calendar import calendar

SHOWN = 50  # calls in a table


class Grouping(StrEnum):
    REGIME = auto()
    TAG = auto()
    AUTHOR = auto()
    ACTION = auto()
    QUARTER = auto()
    YEAR = auto()


patterns = subcommands("patterns", "Find and export the lessons that keep coming back.")


@command("due")
def show_due(
    book: Book,
    as_of: AsOf = None,
    ics: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write all open review dates for a calendar.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the decisions whose review date has come."""
    with book.steady():
        episodes, left_out = decisions.due(book, day(as_of, "--as-of")), unreadable(book)
        if ics:
            save(ics, calendar(book))
    if as_json:
        records = [{"id": e.id, "date": e.day, "title": e.heading, "review_on": e.review_on} for e in episodes]
        reply({"records": records, "unreadable": left_out})
    else:
        table([_("Id"), _("Review on"), _("Title")], [(e.id, e.review_on, e.heading) for e in episodes])
        say("" if episodes else _("Nothing is due."))


@command("calls", selection=selection_options)
def show_calls(
    book: Book,
    selection: Selection,
    only_open: Annotated[bool, typer.Option("--open", help="Only those that are not settled.")] = False,
    limit: Annotated[int | None, typer.Option(min=1, help=f"Only the newest so many; {SHOWN} in a table.")] = None,
    as_json: Json = False,
) -> None:
    """List every call, open or settled, with what it has added against its alternative."""
    from rhymebook.journal.calls import calls

    with book.steady():
        found, left_out = [call for call in calls(book, selection) if call.is_open or not only_open], unreadable(book)
    if as_json:
        reply({"calls": [call.as_json() for call in found[:limit]], "unreadable": left_out})
        return
    from rhymebook.reports import calls as words

    shown, today = found[: limit or SHOWN], book.today()
    listing = words.table(shown, today)
    notes = [words.weighted(call) if call.value_added is not None else words.figures(call) for call in shown]
    rows = [(call.id, *row, note) for call, row, note in zip(shown, listing.rows, notes, strict=True)]
    table([_("Id"), *listing.header, _("Note")], rows)
    cut = _("The first {shown} of {count} are shown.", shown=len(shown), count=len(found))
    say(sentences(cut if shown != found else "", words.cash_note(shown)) if found else _("There are none yet."))


@command("stats", selection=selection_options)
def stats(
    book: Book,
    selection: Selection,
    by: Annotated[list[Grouping] | None, typer.Option(help="Break it down. Repeat it to cross two.")] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write the committee's pack, of calls due within the dates."
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Score the calls: value added, forecasts, process against outcome, advice followed against not."""
    from rhymebook.journal.stats import insights

    names = [str(name) for name in by or ()]
    with book.steady():
        if output:
            from rhymebook.reports.committee_pack import pack
            from rhymebook.reports.writers import render

            save(output, render(pack(book, selection, *names), output.suffix))
        if as_json:
            reply(insights(book, selection, *names).as_json())
        elif not output:
            _show_stats(book, selection, names)
        unreadable(book)


def _show_stats(book: Book, selection: Selection, by: list[str]) -> None:
    from rhymebook.journal.habits import habits
    from rhymebook.journal.stats import insights
    from rhymebook.reports import insights as words

    found = insights(book, selection, *by)
    summary = words.findings(found, words.habits_among(found, habits(book)))
    forecasts = words.forecasts_in_words(found)
    show(*(line for line in summary if line not in forecasts), forecasts)
    for part in (
        words.results_table("", {_("All calls"): found.overall}),
        words.groups_table(found.groups, by, book.vocabulary),
        words.advice_table(found),
        words.calibration_table(found),
        words.boxes_table(found.boxes),
    ):
        if part.rows and found.calls:
            show("")
            table(part.header, part.rows)


@command("suggest", patterns)
def suggest(book: Book, as_json: Json = False) -> None:
    """Find habits in the calls, and lessons that keep coming back. Make patterns of them on the Patterns page."""
    from rhymebook.journal import suggestions
    from rhymebook.journal.habits import habits
    from rhymebook.reports.habits import told

    with book.steady():
        found, shown, left_out = suggestions.suggest(book), habits(book), unreadable(book)
    if as_json:
        lessons = [asdict(suggestion) for suggestion in found]
        reply({"suggestions": lessons, "habits": [habit.as_json() for habit in shown], "unreadable": left_out})
        return
    for habit in shown:
        show(told(habit), f"  {listed(call.id for call in habit.cases)}", "")
    for suggestion in found:
        show(suggestion.name, f"  {suggestion.trigger}", *(f"  - {step}" for step in suggestion.steps))
        show(f"  {listed(suggestion.episodes)}", "")
    say("" if found else _("No lesson has come back three times yet."))


@command("export", patterns)
def export_playbook(book: Book, output: Output, as_json: Json = False) -> None:
    """Write the playbook as .md, .html, .docx, .csv or .json."""
    from rhymebook.reports import playbook

    with book.steady():
        save(output, playbook.export(book, output.suffix.lower()))
        left_out = unreadable(book)
    if as_json:
        reply({"path": output, "unreadable": left_out})
