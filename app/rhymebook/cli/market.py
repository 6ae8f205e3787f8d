"""Commands on market data."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rhymebook.cli.framework import DayFirst, DecimalComma, DryRun, Json, command, single_pairs, subcommands
from rhymebook.cli.output import downloading, reply, say, show, table, unreadable
from rhymebook.errors import Problem, RhymebookError
from rhymebook.i18n import _
from rhymebook.index.book import Book

if TYPE_CHECKING:
    from rhymebook.journal.own_events import Recomputed
    from rhymebook.market.download.listings import Listing
    from rhymebook.reports.document import Table

Series = Annotated[str, typer.Argument(metavar="NAME", help="A series, as “data list” names it.")]

data = subcommands("data", "Import, download and look after market series.")


@command("import", data)
def import_series(
    book: Book,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV or Excel file, as downloaded.")],
    name: Annotated[str, typer.Option(help="The series' name, such as sp500.")],
    column: Annotated[str | None, typer.Option(help="The column of values, where the file has several.")] = None,
    day_first: DayFirst = None,
    decimal_comma: DecimalComma = None,
    keep_zeros: Annotated[bool, typer.Option("--keep-zeros", help="Keep zeros that look like placeholders.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Set the stored rows aside first.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Merge rows that disagree with the stored ones.")] = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Read a price or macro file into a series. Importing again merges."""
    from rhymebook.market.import_prices import preview_import, save_import
    from rhymebook.reports.series import preview_in_words

    preview = preview_import(
        book,
        file,
        name,
        column=column,
        day_first=day_first,
        decimal_comma=decimal_comma,
        keep_zeros=keep_zeros,
        replace=replace,
    )
    preview = preview if dry_run else save_import(book, preview, force=force)
    for warning in preview.warnings:
        say(str(warning))
    if as_json:
        reply(preview.as_json())
    else:
        show(preview_in_words(preview))


@command("fetch", data)
def fetch_series(
    book: Book,
    sources: Annotated[
        list[str] | None, typer.Argument(metavar="[SOURCE]...", help="bls, fed, shiller or prices; else all.")
    ] = None,
    addresses: Annotated[
        list[str] | None, typer.Option("--address", metavar="SOURCE=URL", help="Where a source has moved. Repeatable.")
    ] = None,
    symbols: Annotated[
        list[str] | None,
        typer.Option("--symbol", metavar="SYMBOL", help="Fetch these prices in place of the journal's. Repeatable."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Send the symbols without being asked.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the symbols, and send nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Download US inflation, unemployment, rates and CAPE, and prices once you confirm them. Exits 1 if one fails."""
    from rhymebook.market.download import PRICES, SOURCES, fetch, fetch_prices
    from rhymebook.reports.series import listings_table, series_table

    is_asked = bool(symbols) or PRICES in (sources or ())
    publishers = [source for source in sources or (() if symbols else SOURCES) if source != PRICES]
    listings = _listings(book, symbols) if is_asked or not sources else []
    answer: dict[str, Any] = {"symbols": [listing.as_json() for listing in listings]}
    if dry_run:
        if as_json:
            reply({"sources": [], **answer})
        else:
            _print(listings_table(listings))
        return
    obstacle = _obstacle(listings, yes=yes)
    if obstacle and is_asked:
        raise RhymebookError(obstacle)
    with downloading() as progress:
        results = fetch(book, publishers, addresses=single_pairs(addresses), progress=progress) if publishers else []
        results += [fetch_prices(book, listings, progress=progress)] if listings and not obstacle else []
    for result in results:
        for message in (*result.problems, result.notice):
            say(str(message))
    say(str(obstacle or ""))
    if as_json:
        reply({"sources": [result.as_json() for result in results], **answer})
    else:
        _print(series_table([summary for result in results for summary, _merge in result.series]))
    raise typer.Exit(int(any(result.failed for result in results)))


def _listings(book: Book, symbols: list[str] | None) -> list["Listing"]:
    from rhymebook.market.download.listings import chosen, wanted
    from rhymebook.reports.series import left_out

    if symbols:
        return chosen(book, symbols)
    found = wanted(book)
    say(left_out(found))
    return found.listings


def _obstacle(listings: list["Listing"], *, yes: bool) -> Problem | None:
    """Why the symbols cannot be sent: a library is missing, or the user has not agreed."""
    from rhymebook.market.download import not_installed
    from rhymebook.reports.series import listings_table

    missing = not_installed(listings)
    if missing or yes or not listings:
        return missing
    for symbol, service, named, _series in listings_table(listings).rows:
        say(f"  {symbol:<10} → {service} · {named}")
    if sys.stdin and sys.stdin.isatty() and typer.confirm(_("Send these symbols?"), err=True):
        return None
    return Problem("unconfirmed", _("No symbol was sent."), _("To send them without being asked, add --yes."))


def _print(content: "Table") -> None:
    table(content.header, content.rows)


@command("rename", data)
def rename(
    book: Book,
    name: Series,
    new_name: Annotated[str, typer.Argument(metavar="NEW_NAME", help="One that no series has.")],
    as_json: Json = False,
) -> None:
    """Give a series another name. The home index and your events follow it."""
    from rhymebook.journal.series_renaming import rename_series

    new_name, warnings = rename_series(book, name, new_name)
    for warning in warnings:
        say(str(warning))
    _done(new_name, _("Renamed to {name}.", name=new_name), as_json=as_json)


def _done(name: str, words: str, *, as_json: bool) -> None:
    if as_json:
        reply({"name": name})
    else:
        say(words)


@command("delete", data)
def delete(book: Book, name: Series, as_json: Json = False) -> None:
    """Remove a series. Its values are kept, and “data restore” brings them back."""
    from rhymebook.market.series_history import delete_series

    _done(delete_series(book, name), _("Deleted. Its values are kept, and can be restored."), as_json=as_json)


@command("history", data)
def history(
    book: Book,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="A series; else all.")] = None,
    as_json: Json = False,
) -> None:
    """List the earlier values that imports, fetches and deletions took away, the latest first."""
    from rhymebook.market.series_history import earlier_values
    from rhymebook.reports.series import earlier_in_words

    versions = earlier_values(book, name)
    if as_json:
        reply({"versions": [version.as_json() for version in versions]})
    else:
        table([_("Version"), _("Earlier values")], [(each.version, earlier_in_words(each)) for each in versions])
        say("" if versions else _("There are none yet."))


@command("restore", data)
def restore(
    book: Book,
    name: Series,
    version: Annotated[
        str | None, typer.Argument(metavar="[VERSION]", help="As “data history” lists it; else the latest.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Put a series' earlier values back. Those that give way to them are kept too."""
    from rhymebook.market.series_history import restore_series

    name = restore_series(book, name, version).name
    _done(name, _("Restored {name}.", name=name), as_json=as_json)


@command("list", data)
def list_all(book: Book, as_json: Json = False) -> None:
    """List the imported series."""
    from rhymebook.market.stored_series import list_series
    from rhymebook.reports.series import series_table

    summaries, problems = list_series(book)
    for problem in problems:
        say(str(problem))
    if as_json:
        reply({"series": [summary.as_json() for summary in summaries], "unreadable": len(problems)})
    else:
        _print(series_table(summaries))
        say("" if summaries else _("There are none yet."))


@command("figures")
def figures(
    book: Book,
    names: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Events; else all.")] = None,
    series: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Of date,value files; else the imported ones.")
    ] = None,
    write: Annotated[bool, typer.Option("--write", help="Put the figures into your own events.")] = False,
    as_json: Json = False,
) -> None:
    """Recompute events' aftermath, conditions and other assets from series. Exits 1 if a stored figure differs."""
    from rhymebook.journal.own_events import recompute

    results = [result for result in recompute(book, series, names or (), write=write) if result.compared]
    differing = [result for result in results if result.differences and not result.written]
    left_out = unreadable(book)
    if as_json:
        reply({"events": list(map(_described, results)), "unreadable": left_out})
    else:
        rows = [(result.id, field, *pair) for result in differing for field, pair in result.differences.items()]
        table([_("Id"), _("Field"), _("Stored"), _("Computed")], rows)
        counts = {"count": len(results), "written": sum(result.written for result in results), "differ": len(differing)}
        say(_("Events compared: {count}. Written: {written}. Differing: {differ}.", **counts))
    raise typer.Exit(int(bool(differing)))


def _described(result: "Recomputed") -> dict[str, Any]:
    pairs = result.differences.items()
    differences = [{"field": field, "stored": stored, "computed": computed} for field, (stored, computed) in pairs]
    return {"id": result.id, "differences": differences, "written": result.written}
