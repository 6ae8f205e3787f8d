"""Commands that close the loop: what is due, how it went, and what was learned."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from rhymebook.cli.framework import AsOf, Json, Output, command, day, selection_options, subcommands
from rhymebook.cli.output import reply, save, say, show, table, unreadable
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.index.selection import Selection
from rhymebook.journal import decisions
from rhymebook.journal.calendar import calendar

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


@command("stats", selection=selection_options)
def stats(
    book: Book,
    selection: Selection,
    by: Annotated[
        Literal["regime", "tag", "author", "action", "quarter", "year"] | None, typer.Option(help="Break it down.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Score the settled decisions: forecasts, process against outcome, advice followed against not."""
    from rhymebook.journal.stats import insights
    from rhymebook.reports import insights as words

    with book.steady():
        found = insights(book, selection, by)
        unreadable(book)
    if as_json:
        reply(found.as_json())
        return
    show(words.brier_in_words(found))
    tables = [words.calibration_table(found), words.boxes_table(found.boxes), words.advice_table(found)]
    for part in (*tables, *([words.groups_table(found, by, book.vocabulary)] if by else ())):
        if part.rows:
            show("")
            table(part.header, part.rows)


@command("suggest", patterns)
def suggest(book: Book, as_json: Json = False) -> None:
    """Cluster reflections into candidate patterns. Accept, edit or dismiss them on the Patterns page."""
    from rhymebook.journal import suggestions

    with book.steady():
        found, left_out = suggestions.suggest(book), unreadable(book)
    if as_json:
        reply({"suggestions": [asdict(suggestion) for suggestion in found], "unreadable": left_out})
        return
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
