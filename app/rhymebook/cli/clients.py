"""Commands on clients."""

from typing import Annotated, Any

import typer

from rhymebook.cli.framework import AsOf, Json, Name, Output, command, day, pairs, subcommands
from rhymebook.cli.importing import File, end_import, reading_options, remarked
from rhymebook.cli.output import reply, save, saved, say, show, table, unreadable, warn_of
from rhymebook.clients import risk
from rhymebook.clients.timeline import Advice, timeline
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.journal import clients
from rhymebook.model.client import Client

client = subcommands("client", "Clients: their risk levels by date, and the advice that they were given.")


@command("add", client)
def add(
    book: Book,
    name: Annotated[str, typer.Argument(metavar="NAME", help="It is kept in the client's own file only.")],
    assignments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FIELD=VALUE]...", help='Such as goals="Retire at 60" or preferences.ESG="No coal".'),
    ] = None,
    client_id: Annotated[str | None, typer.Option("--id", help="Your own id for them; else the next free one.")] = None,
    as_json: Json = False,
) -> None:
    """Add a client."""
    stored = clients.add_client(book, {Client.id_field: client_id, **pairs(assignments), "name": name})
    saved(book, stored, as_json)


@command("import", client, options=reading_options)
def import_list(
    book: Book,
    file: File,
    options: dict[str, Any],
    assessed_on: Annotated[
        str | None, typer.Option(metavar="DATE", help="The day of the risk levels that the list does not date.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Add the clients in a spreadsheet, and their new assessments. Exits 1 if some of it could not be taken."""
    from rhymebook.exchange.client_list import import_clients
    from rhymebook.reports import imports

    result = import_clients(book, file, assessed_on=day(assessed_on, "--assessed-on"), **options)
    if as_json:
        reply(result.as_json())
    else:
        rows = imports.clients_table(remarked(result))
        table(rows.header, rows.rows)
    end_import(result)


@command("assess", client)
def assess(
    book: Book,
    name: Name,
    level: Annotated[str, typer.Option("--level", metavar="LEVEL", help="R1 to R5, or C1 to C5.")],
    since: Annotated[str | None, typer.Option("--from", metavar="DATE", help="Its first day; else today.")] = None,
    until: Annotated[str | None, typer.Option(metavar="DATE", help="Its last day, if it has one.")] = None,
    score: Annotated[str | None, typer.Option(metavar="N", help="The questionnaire's score.")] = None,
    method: Annotated[str | None, typer.Option(help="How the client was assessed.")] = None,
    note: Annotated[str | None, typer.Option(help="What changed, and why.")] = None,
    as_json: Json = False,
) -> None:
    """Record a risk assessment. It closes the one before; a back-dated one lands in its place."""
    dates = {"valid_from": day(since, "--from"), "valid_until": day(until, "--until")}
    stored = clients.assess(
        book, name, {"level": level, **dates, "score": score, "assessment_method": method, "note": note}
    )
    saved(book, stored, as_json)


@command("show", client)
def show_client(book: Book, name: Name, as_of: AsOf = None, as_json: Json = False) -> None:
    """Print the risk level in force on a day, the level on record by then, and the advice given."""
    from rhymebook.reports import client_words

    when = day(as_of, "--as-of")
    with book.steady():
        stored = book.load_as(Client, name)
        found, left_out = risk.risk_on(book, stored.record, when), unreadable(book)
        status = book.catalog.status_of(stored.record)
        advice = [] if as_json else timeline(book, stored.record, when)
    warn_of(stored)
    say(client_words.unstamped(found))
    if as_json:
        levels = {"risk": found.in_force, "recorded": found.recorded}
        answers = {key: standing and standing.as_json() for key, standing in levels.items()}
        reply({"id": stored.record.id, **answers, "unreadable": left_out})
    else:
        _print(stored.record, status, found, advice)


def _print(person: Client, status: str, found: risk.RiskOnDay, advice: list[Advice]) -> None:
    from rhymebook.reports import client_words, phrases

    facts = [
        (_("Status"), phrases.choice(status)),
        (_("In force on {date}", date=found.day), client_words.level(found.in_force)),
        (_("On record by then"), client_words.level(found.recorded)),
        (_("Advice"), client_words.conduct(advice)),
        (_("In falls"), client_words.conduct([given for given in advice if given.in_a_fall])),
    ]
    show(phrases.with_aside(person.heading, person.id), *(phrases.labelled(*fact) for fact in facts))
    history = client_words.history_table(person.risk_profile)
    given = [
        (a.episode.id, a.episode.heading, client_words.response(a), listed(client_words.doubts(a))) for a in advice
    ]
    advice_header = [_("Id"), _("Title"), _("What the client did"), _("Suitability")]
    for header, rows in ((history.header, history.rows), (advice_header, given)):
        if rows:
            show("")
            table(header, rows)


@command("brief", client)
def brief(book: Book, name: Name, output: Output, as_json: Json = False) -> None:
    """Write the one-page brief for a meeting as .md, .html or .docx."""
    from rhymebook.reports import client_brief

    with book.steady():
        save(output, client_brief.export(book, name, output.suffix))
        left_out = unreadable(book)
    if as_json:
        reply({"path": output, "unreadable": left_out})


@command("letter", client)
def yearly_letter(
    book: Book,
    name: Name,
    output: Output,
    year: Annotated[int | None, typer.Option(min=1, max=9999, help="By default the latest with advice.")] = None,
    quote: Annotated[bool, typer.Option("--quote", help="Give each decision in the words that you wrote.")] = False,
    as_json: Json = False,
) -> None:
    """Write a client's yearly letter, of the advice given and what followed, as .md, .html or .docx."""
    from rhymebook.reports.client_letter import letter
    from rhymebook.reports.writers import render

    with book.steady():
        save(output, render(letter(book, name, year, quoting=quote), output.suffix))
        left_out = unreadable(book)
    if as_json:
        reply({"path": output, "unreadable": left_out})
