"""Commands on single records."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from rhymebook.cli.framework import Clients, DayFirst, Folder, Json, Name, Reason, Tags, book_option, command, pairs
from rhymebook.cli.output import reply, reply_with, saved, say, show, table, unreadable, warn_of
from rhymebook.errors import RhymebookError
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.index.rows import tags_of
from rhymebook.journal import decisions, groups, history, validate
from rhymebook.journal.edit import edit
from rhymebook.journal.setup import open_book
from rhymebook.model.actions import action_of
from rhymebook.model.episode import Episode
from rhymebook.model.kinds import PLURALS
from rhymebook.storage.encoding import BOM


@command("log")
def log(
    book: Book,
    trigger: Annotated[str | None, typer.Option(help="What called for a decision.")] = None,
    decision: Annotated[str | None, typer.Option(help="What you advised or did.")] = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE|-", help="Make a draft from a chat, an e-mail or a hurried line."),
    ] = None,
    day_first: DayFirst = None,
    tags: Tags = None,
    at: Annotated[str | None, typer.Option(metavar="DATE", help="When it was made; now by default.")] = None,
    action: Annotated[
        str | None, typer.Option(help="Buy, sell, hold or switch. By default it is read from the decision.")
    ] = None,
    instruments: Annotated[
        list[str] | None,
        typer.Option("--instrument", metavar="NAME", help="Repeatable; for a switch, what is sold comes first."),
    ] = None,
    size: Annotated[str | None, typer.Option(help="Such as 5% of the portfolio.")] = None,
    claim: Annotated[str | None, typer.Option(help="A forecast that will prove true or false.")] = None,
    probability: Annotated[str | None, typer.Option(metavar="P", help="Of the claim: 0.7 or 70%.")] = None,
    review_on: Annotated[str | None, typer.Option(metavar="DATE", help="When to settle it.")] = None,
    clients: Clients = None,
    group: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="For the clients of a saved group. Repeatable.")
    ] = None,
    holders: Annotated[
        list[str] | None, typer.Option(metavar="INSTRUMENT", help="For everyone who holds it. Repeatable.")
    ] = None,
    product_risk: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="R1 to R5, checked for suitability.")
    ] = None,
    reason: Reason = None,
    as_json: Json = False,
) -> None:
    """Record a decision."""
    fields: dict[str, Any] = {
        "narrative.trigger": trigger,
        "narrative.decision": decision,
        "tags": tags,
        "timestamp": at,
        "forecast.claim": claim,
        "forecast.probability": probability,
        "review_on": review_on,
        "product_risk": product_risk,
        "action": action,
        "instruments": instruments,
        "size": size,
    }
    with book.steady():
        gathered = groups.gather(book, clients or (), group or (), holders or ())
        fields["clients"] = gathered.clients or None
        if source:
            from rhymebook.cli.pasted import log_from

            read, stored = {}, log_from(book, source, fields, day_first, reason)
        elif trigger is None or decision is None:
            raise typer.BadParameter("give --trigger and --decision, or --from.")
        else:
            from rhymebook.journal.positions import left_unstated

            read = left_unstated(book, decision, fields)
            stored = decisions.log(book, fields | read, reason=reason)
        saved(book, stored, as_json)
        say(gathered.note)
        _talk_back(book, stored.record, was_read=bool(read))


def _talk_back(book: Book, episode: Episode, *, was_read: bool) -> None:
    """What was read from the words, and what the author's habits and the patterns say of such a decision."""
    from rhymebook.journal.clients import unknown_among
    from rhymebook.journal.habits import intent_of
    from rhymebook.journal.patterns import applying
    from rhymebook.reports.calls import position
    from rhymebook.reports.habits import lines_for

    for name in unknown_among(book, episode.clients):
        say(_("No one client is called “{name}”.", name=name))
    if was_read:
        read = position(action_of(episode.action), episode.instruments)
        say(
            _(
                "Read as: {position}. To correct it: rhymebook set {id} action=… instruments=…",
                position=read,
                id=episode.id,
            )
        )
    tags = tags_of(episode, book.vocabulary)
    fields = {**episode.as_json(), "forecast.probability": episode.forecast.probability}
    for line in lines_for(book, intent_of(book, fields, tags)):
        say(line)
    words = "\n".join(filter(None, [episode.narrative.trigger, episode.narrative.decision]))
    for found in applying(book, tags, words)[:1]:
        say(_("A pattern applies: {name} ({id})", name=found.pattern.name, id=found.pattern.id))


@command("show")
def show_record(book: Book, name: Name, as_json: Json = False) -> None:
    """Print a record."""
    stored = book.load(name)
    warn_of(stored)
    if as_json:
        reply_with(book, stored)
    else:
        show(stored.document.text.removeprefix(BOM).strip())


@command("list")
def list_records(
    book: Book,
    kind: Annotated[str, typer.Argument(metavar="KIND", help=f"One of: {', '.join(PLURALS)}.")],
    limit: Annotated[int | None, typer.Option(min=1, help="Only the newest so many.")] = None,
    as_json: Json = False,
) -> None:
    """List the records of one kind, newest first."""
    if kind not in PLURALS:
        raise typer.BadParameter(f"choose one of: {', '.join(PLURALS)}.", param_hint="KIND")
    with book.steady():
        rows = book.catalog.of_kind(PLURALS[kind].kind, restricted=True)[:limit]
        titles, left_out = book.titles(rows), unreadable(book)
    if as_json:
        records = [{"id": row.id, "kind": row.kind, "date": row.date or None, "title": titles[row.id]} for row in rows]
        reply({"records": records, "unreadable": left_out})
    else:
        table([_("Id"), _("Date"), _("Title")], [(row.id, row.date, titles[row.id]) for row in rows])
        say("" if rows else _("There are none yet."))


@command("set")
def set_fields(
    book: Book,
    name: Name,
    assignments: Annotated[
        list[str],
        typer.Argument(metavar="FIELD=VALUE...", help="Such as outcome.result=Sold. Repeat a field to give a list."),
    ],
    reason: Reason = None,
    as_json: Json = False,
) -> None:
    """Change fields of a record, and nothing else in its file. An empty value removes its field."""
    saved(book, edit(book, name, pairs(assignments), reason=reason), as_json)


@command("history")
def show_history(book: Book, name: Name, as_json: Json = False) -> None:
    """List the logged writes to a record, with the file that keeps each version."""
    record_id, versions = history.history(book, name)
    paths = [version.path and book.relative(version.path) for version in versions]
    if as_json:
        reply(
            {"id": record_id, "versions": [asdict(v) | {"path": path} for v, path in zip(versions, paths, strict=True)]}
        )
    else:
        rows = [(v.at, v.by, v.op, listed(v.fields), path) for v, path in zip(versions, paths, strict=True)]
        table([_("When"), _("By"), _("What"), _("Fields"), _("File")], rows)
        say("" if rows else _("Rhymebook has not written to this record."))


@command("delete")
def delete(book: Book, name: Name, as_json: Json = False) -> None:
    """Move a record to the history folder, from where restore brings it back."""
    record_id = history.delete(book, name)
    say(_("Deleted. To undo it: rhymebook restore {id}", id=record_id))
    if as_json:
        reply({"id": record_id})


@command("restore")
def restore(
    book: Book, name: Annotated[str, typer.Argument(metavar="ID", help="Its id.")], as_json: Json = False
) -> None:
    """Bring back a deleted record."""
    saved(book, history.restore(book, name), as_json)


@command("validate")
def validate_files(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="Files or folders; else all.")] = None,
    as_json: Json = False,
    folder: Folder = None,
) -> None:
    """List each problem with its file, line, cause and remedy. Exits 1 if there is an error."""
    try:
        book = book_option(folder)
    except RhymebookError:  # The settings are at fault, which is for this command to report.
        book = open_book(folder)
    result = validate.validate(book, paths or ())
    if as_json:
        reply({"checked": result.checked, "problems": [problem.as_json() for problem in result.problems]})
    else:
        for problem in result.problems:
            show(f"{_('error') if problem.is_error else _('warning')}: {problem}")
        say(_("Files checked: {checked}. Problems: {count}.", checked=result.checked, count=len(result.problems)))
    raise typer.Exit(int(result.has_errors))
