"""The command that studies the falls of an index."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from rhymebook import arguments, i18n
from rhymebook.cli.framework import AsOf, Json, command, day
from rhymebook.cli.output import reply, save, unreadable
from rhymebook.index.book import Book
from rhymebook.index.rows_as_of import client_as_of
from rhymebook.market.mix import Replays, allocation_of, parse_amount, through_falls
from rhymebook.market.study import Study, study
from rhymebook.model.client import Client
from rhymebook.reports.document import Document


@command("falls")
def falls_command(
    book: Book,
    depth: Annotated[str, typer.Option(metavar="N", help="Percent below the high of the past year.")],
    index: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Such as sp500 or csi300, or a series of yours; else the home index."),
    ] = None,
    within: Annotated[
        int | None, typer.Option(min=1, metavar="DAYS", help="Only falls that came so soon after their high.")
    ] = None,
    as_of: AsOf = None,
    mix: Annotated[str | None, typer.Option(help="Replay this portfolio, such as stocks=60,bonds=40.")] = None,
    client: Annotated[
        str | None, typer.Option(metavar="ID", help="Replay this client's allocation, in a call sheet.")
    ] = None,
    amount: Annotated[str | None, typer.Option(metavar="N", help="What the portfolio is worth today.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it as .md, .html or .docx.")
    ] = None,
    audience: Annotated[
        Literal["desk", "client"], typer.Option(help="All of it, or only the page to send to a client.")
    ] = "desk",
    lang: Annotated[Literal["en", "zh"] | None, typer.Option(help="By default the workspace's.")] = None,
    as_json: Json = False,
) -> None:
    """Show every fall of this depth in an index, and what followed."""
    if lang:
        i18n.set_language(lang)
    with book.steady():
        found = study(book, arguments.number(depth, "--depth"), index, within=within, as_of=day(as_of, "--as-of"))
        person = client_as_of(book, client, found.past_day) if client else None
        allocation = allocation_of(mix, person, amount)
        replayed = through_falls(book, found, allocation, parse_amount(amount)) if allocation else None
        if output:
            from rhymebook.reports.call_sheet import check_exportable
            from rhymebook.reports.writers import render

            if person:
                check_exportable(book, person)
            save(output, render(_document(book, found, replayed, person, audience), output.suffix))
        left_out = unreadable(book)
        if as_json:
            reply(found.as_json() | {"replay": replayed and replayed.as_json(), "path": output, "unreadable": left_out})
        elif not output:
            from rhymebook.cli.analogues import show_blocks

            show_blocks(_document(book, found, replayed, person, audience).blocks)


def _document(book: Book, found: Study, replayed: Replays | None, client: Client | None, audience: str) -> Document:
    from rhymebook.reports import call_sheet

    if audience == "client":
        return call_sheet.page_to_send(book, found, replayed)
    if client:
        return call_sheet.call_sheet(book, client, found, replayed)
    return call_sheet.study_document(book, found, replayed)
