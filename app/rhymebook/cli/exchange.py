"""Commands that bring records in and out."""

from pathlib import Path
from typing import Annotated, Any

import typer

from rhymebook.cli.framework import (
    Json,
    Output,
    command,
    pairs,
    subcommands,
)
from rhymebook.cli.importing import File, end_import, reading_options, remarked
from rhymebook.cli.output import reply, say, table, unreadable
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.values import split_labels

trades = subcommands("trades", "Turn a broker's export into drafts.")


@command("import", trades, options=reading_options)
def import_trades(
    book: Book,
    file: File,
    options: dict[str, Any],
    client: Annotated[
        str | None, typer.Option(metavar="ID", help="Whose file it is. Its accounts stay theirs.")
    ] = None,
    accounts: Annotated[
        list[str] | None,
        typer.Option("--account", metavar="NUMBER=ID", help="Whose one account is; its ending will do. Repeatable."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Add a draft decision for each order in the file. Importing it again adds nothing."""
    from rhymebook.exchange import trades
    from rhymebook.reports.trades import trade_tables, trades_in_words, untied_note

    owners = {account: split_labels(clients) for account, clients in pairs(accounts).items()}
    result = trades.import_trades(book, file, client=client, owners=owners, **options)
    if as_json:
        reply(result.as_json())
    else:
        for part in trade_tables(result):
            table(part.header, part.rows)
    untied = untied_note(result) if book.catalog.roster.people else ""
    for message in (*result.notes, untied, trades_in_words(result)):
        say(message)
    unreadable(book)


@command("export")
def export(book: Book, output: Output, as_json: Json = False) -> None:
    """Write the journal as .json, without loss, or its decisions as .csv."""
    from rhymebook.exchange.formats import export_journal
    from rhymebook.exchange.own_records import withheld_in_words

    result = export_journal(book, output)
    for problem in result.left_out:
        say(str(problem))
    say(withheld_in_words(result.withheld))
    say(_("Wrote {path}", path=output))
    if as_json:
        reply({"path": output, **result.as_json()})


@command("import", options=reading_options)
def import_records(
    book: Book,
    file: Annotated[Path, typer.Argument(metavar="FILE|FOLDER", help="The file, or a folder of Markdown notes.")],
    options: dict[str, Any],
    as_json: Json = False,
) -> None:
    """Read an export, a journal kept in a spreadsheet, or notes. Exits 1 if some of it could not be taken."""
    from rhymebook.exchange.formats import import_journal
    from rhymebook.exchange.notes.folder import NotesImport
    from rhymebook.reports import imports

    result = import_journal(book, file, **options)
    if as_json:
        reply(result.as_json())
    elif isinstance(result, NotesImport):
        for part in (imports.notes_table(book, remarked(result)), imports.passed_table(result)):
            table(part.header, part.rows)
    else:
        items = imports.items_table(result.items if result.dry_run else result.faults)
        table(items.header, items.rows)
    end_import(result)
