"""What the commands that read a file, or standard input, share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from rhymebook.cli.framework import DayFirst, DecimalComma, DryRun, single_pairs
from rhymebook.cli.output import say
from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.storage.encoding import BOM, decode, with_lf

if TYPE_CHECKING:
    from rhymebook.exchange.batch import Import, Item

File = Annotated[Path, typer.Argument(metavar="FILE", help="The file to read.")]


def reading_options(
    dry_run: DryRun = False,
    columns: Annotated[
        list[str] | None,
        typer.Option("--column", metavar="MEANING=HEADER", help="Say which column is which. Repeatable."),
    ] = None,
    day_first: DayFirst = None,
    decimal_comma: DecimalComma = None,
) -> dict[str, Any]:
    return {
        "dry_run": dry_run,
        "columns": single_pairs(columns),
        "day_first": day_first,
        "decimal_comma": decimal_comma,
    }


def remarked(result: "Import") -> list["Item"]:
    """What a terminal lists: all of a preview, and else what did not come in whole."""
    return [item for item in result.items if result.dry_run or (item.reason and item.state != "deleted")]


def end_import(result: "Import") -> NoReturn:
    from rhymebook.reports import imports

    for message in (*result.notes, imports.import_in_words(result)):
        say(message)
    raise typer.Exit(int(bool(result.faults)))


def piped_text(most_characters: int, too_long: RhymebookError) -> str:
    """Standard input as text. No more is read than so many characters could take up."""
    if sys.stdin and sys.stdin.isatty():
        say(_("Paste the text, then press Ctrl+D on a new line (on Windows, Ctrl+Z and Enter)."))
    most = 4 * (most_characters + 1)  # bytes, with a BOM
    data = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
    if len(data) > most:
        raise too_long
    text = with_lf(decode(data)[0].removeprefix(BOM)).strip()
    if "\0" in text or text.startswith("%PDF-"):
        raise refusal("not-text", _("Standard input is not plain text."), _("Save the note as text, or paste it."))
    if not text:
        raise refusal("no-text", _("Standard input is empty."), _("Pipe the text in, or give it in place of -."))
    return text
