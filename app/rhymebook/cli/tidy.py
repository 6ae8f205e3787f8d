"""Commands that keep the journal healthy."""

from dataclasses import asdict
from itertools import groupby
from typing import Annotated

import typer

from rhymebook import tidy as tidying
from rhymebook.cli.framework import DryRun, Folder, Json, app, book_option, command, has_subcommand, use_folder
from rhymebook.cli.output import reply, say, show, table, unreadable
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.tidy import KINDS, OLD_AFTER_YEARS, Finding, Remedy, Result, apply, chosen, difference, named, survey

SHOWN = 20  # findings of each kind, unless one kind is asked for

Years = Annotated[int, typer.Option("--older-than", metavar="YEARS", min=1, max=200, help="When a decision is old.")]
Names = Annotated[
    list[str],
    typer.Argument(metavar="KEY...", help=f"A finding's key, or a whole kind: {', '.join(KINDS)}."),
]

tidy = typer.Typer(rich_markup_mode=None)
app.add_typer(tidy, name="tidy")


@tidy.callback(invoke_without_command=True)
def report(
    context: typer.Context,
    only: Annotated[str | None, typer.Option(metavar="KIND", help="List all findings of one kind.")] = None,
    years: Years = OLD_AFTER_YEARS,
    as_json: Json = False,
    folder: Folder = None,
) -> None:
    """List duplicates, conflict copies, broken links and what has aged. It changes nothing until asked."""
    use_folder(folder)
    if has_subcommand(context, options_given=bool(only or as_json or years != OLD_AFTER_YEARS)):
        return
    if only and only not in KINDS:
        raise typer.BadParameter(f"choose one of: {', '.join(KINDS)}.", param_hint="--only")
    book = book_option(folder)
    with book.steady():
        findings = [finding for finding in survey(book, years) if only in (None, finding.kind)]
        left_out = unreadable(book)
    if as_json:
        reply({"findings": [_described(book, finding) for finding in findings], "unreadable": left_out})
    else:
        _print(findings, None if only else SHOWN)


def _described(book: Book, finding: Finding) -> dict[str, object]:
    place = {
        "id": finding.id,
        "path": book.relative(finding.path),
        "other": finding.other and book.relative(finding.other),
    }
    return {
        "key": finding.key,
        "kind": finding.kind,
        **place,
        "message": finding.message,
        "actions": list(finding.remedies),
    }


def _print(findings: list[Finding], most: int | None) -> None:
    for kind, group in groupby(findings, lambda finding: finding.kind):
        found = list(group)
        show(f"{_(KINDS[kind])} ({kind}): {len(found)}")
        rows = [(f.key, f.id, f.title, f.message, listed(f.remedies)) for f in found[:most]]
        table([_("Key"), _("Id"), _("Title"), _("Finding"), _("Actions")], rows)
        if len(found) > len(rows):
            say(_("To list them all: rhymebook tidy --only {kind}", kind=kind))
        show("")
    hint = _("Nothing was changed. To act: rhymebook tidy ACTION KEY.")
    say(hint if findings else _("There is nothing to tidy."))


@command("diff", tidy)
def diff(book: Book, key: Annotated[str, typer.Argument(metavar="KEY", help="A finding's key, or a kind.")]) -> None:
    """Show how a copy or near-duplicate differs from the other file."""
    show(*(difference(book, finding) for finding in named(survey(book), key)))


@command("link", tidy)
def link(book: Book, names: Names, dry_run: DryRun = False, as_json: Json = False) -> None:
    """Link near-duplicates to each other, and point broken links at their likely targets."""
    _act(book, chosen(survey(book), "link", names), dry_run, as_json)


@command("archive", tidy)
def archive(
    book: Book, names: Names, years: Years = OLD_AFTER_YEARS, dry_run: DryRun = False, as_json: Json = False
) -> None:
    """Archive decisions, retire patterns, and set spare copies aside in the history folder."""
    _act(book, chosen(survey(book, years), "archive", names), dry_run, as_json)


@command("renumber", tidy)
def renumber(book: Book, names: Names, dry_run: DryRun = False, as_json: Json = False) -> None:
    """Give a new id to a record whose id another has."""
    done = [tidying.renumber(book, remedy, dry_run=dry_run) for remedy in chosen(survey(book), "renumber", names)]
    if as_json:
        reply({"renumbered": list(map(asdict, done))})
    else:
        show(*(one.summary for one in done))
    say(_("Nothing was changed.") if dry_run or not done else "")


def _act(book: Book, remedies: list[Remedy], dry_run: bool, as_json: bool) -> None:
    if dry_run and as_json:
        reply({"run": None, "records": [remedy.id for remedy in remedies], "problems": []})
    elif dry_run:
        table([_("File"), _("Action")], [(book.relative(remedy.path), remedy.label) for remedy in remedies])
    else:
        result = apply(book, remedies)
        undoing = _("{done}. To undo it: rhymebook tidy undo {run}", done=result.run.summary, run=result.run.id)
        _conclude(result, undoing, as_json)


@command("undo", tidy)
def undo(
    book: Book,
    run: Annotated[str | None, typer.Argument(metavar="[RUN]", help="By default the last.")] = None,
    record: Annotated[str | None, typer.Option(metavar="ID", help="Only what was done to this record.")] = None,
    as_json: Json = False,
) -> None:
    """Take back a run of tidying. Edits made since then stay."""
    result = tidying.undo(book, run, record)
    _conclude(result, _("Undone: {done}.", done=result.run.summary), as_json)


def _conclude(result: Result, message: str, as_json: bool) -> None:
    run = result.run
    for problem in result.problems:
        say(str(problem))
    say(message if run.steps else _("Nothing was changed."))
    if as_json:
        problems = [problem.as_json() for problem in result.problems]
        reply({"run": run.id if run.steps else None, "records": [step.id for step in run.steps], "problems": problems})
    raise typer.Exit(int(any(problem.is_error for problem in result.problems)))


@command("runs", tidy)
def list_runs(book: Book, as_json: Json = False) -> None:
    """List the runs that can be undone, newest first."""
    runs, zone = tidying.runs(book), book.now().tzinfo
    if as_json:
        reply({"runs": [{"run": r.id, "at": r.steps[0].at, "records": [s.id for s in r.steps]} for r in runs]})
        return
    rows = [
        (r.id, f"{r.steps[0].at.astimezone(zone):%Y-%m-%d %H:%M}", r.steps[0].by, r.summary, r.records) for r in runs
    ]
    table([_("Run"), _("When"), _("By"), _("What"), _("Records")], rows)
    say("" if runs else _("There is nothing to undo."))
