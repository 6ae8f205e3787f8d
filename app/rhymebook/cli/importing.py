"""What the commands that import a file share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from rhymebook.cli.framework import DayFirst, DecimalComma, DryRun, single_pairs
from rhymebook.cli.output import say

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
