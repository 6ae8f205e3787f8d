"""What all commands share: the app, common options, and groups of options that arrive as one object."""

import gc
import inspect
import os
from collections.abc import Callable
from datetime import date
from functools import wraps
from glob import glob
from pathlib import Path
from typing import Annotated, Any

import typer

from rhymebook import i18n
from rhymebook.cli.output import progress
from rhymebook.errors import RhymebookError, placed
from rhymebook.index.book import Book
from rhymebook.index.selection import Selection
from rhymebook.journal.setup import open_book
from rhymebook.model.values import parse_day

Command = Callable[..., None]

Json = Annotated[bool, typer.Option("--json", help="Print the reply as JSON.")]
Folder = Annotated[Path | None, typer.Option("--dir", help="The workspace's folder.", show_default=False)]
Name = Annotated[str, typer.Argument(metavar="ID", help="A record's id or path.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Its ending gives the format.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would happen, and write nothing.")]
DayFirst = Annotated[
    bool | None, typer.Option("--day-first/--month-first", help="How to read a date such as 03/04/2024.")
]
DecimalComma = Annotated[
    bool | None, typer.Option("--decimal-comma/--decimal-point", help="How to read a number such as 1,234.")
]
AsOf = Annotated[str | None, typer.Option(metavar="DATE", help="Answer as on this day.")]
Tags = Annotated[list[str] | None, typer.Option("--tag", metavar="TAG", help="A tag, in either language. Repeatable.")]
Reason = Annotated[str | None, typer.Option(help="Why, where a frozen original is amended or a product is unsuitable.")]

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Clients = Annotated[list[str] | None, typer.Option("--client", metavar="ID", help="A client's id. Repeatable.")]
Since = Annotated[str | None, typer.Option(metavar="DATE", help="From this day on.")]
Until = Annotated[str | None, typer.Option(metavar="DATE", help="Up to and including this day.")]


def subcommands(name: str, summary: str) -> typer.Typer:
    group = typer.Typer(help=summary, no_args_is_help=True, rich_markup_mode=None)
    app.add_typer(group, name=name)
    return group


def book_option(folder: Folder = None) -> Book:
    book = open_book(folder, progress)
    if language := book.settings.language:
        i18n.set_language(language)
    return book


def stay_running() -> None:
    """A server runs for days, so it collects garbage sooner than `__main__` has a command do."""
    gc.set_threshold(200_000)


def use_folder(folder: Path | None) -> None:
    """`--dir` may stand before the command as well as after it."""
    if folder:
        os.environ["RHYMEBOOK_DIR"] = str(folder)


def command(name: str, group: typer.Typer = app, **makers: Callable[..., Any]) -> Callable[[Command], Command]:
    """Register a command. A parameter named in `makers`, or `book`, is made from that function's own options."""

    def register(function: Command) -> Command:
        own = inspect.signature(function).parameters
        used = {key: maker for key, maker in {"book": book_option, **makers}.items() if key in own}
        options = {key: inspect.signature(maker).parameters for key, maker in used.items()}

        @wraps(function)
        def run(**values: Any) -> None:
            values = {key: _as_a_shell_would(value) for key, value in values.items()}
            made = {key: used[key](**{option: values.pop(option) for option in options[key]}) for key in used}
            function(**values, **made)

        parameters = [p for key in own if key != "book" for p in (options[key].values() if key in used else [own[key]])]
        parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*parameters, *options.get("book", {}).values())]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return group.command(name)(run)

    return register


def _as_a_shell_would(value: Any) -> Any:
    """Windows' shells leave ~ and * to the program. Only paths get this, never a user's words."""
    if isinstance(value, Path):
        return Path(os.path.expanduser(value))  # noqa: PTH111 - Path's own raises for a name such as ~$draft.csv.
    if isinstance(value, list) and all(isinstance(path, Path) for path in value):
        patterns = (str(_as_a_shell_would(path)) for path in value)
        return [Path(name) for pattern in patterns for name in _matches(pattern)]
    return value


def _matches(pattern: str) -> list[str]:
    return [pattern] if os.path.lexists(pattern) else sorted(glob(pattern)) or [pattern]  # noqa: PTH207


def day(text: str | None, option: str) -> date | None:
    try:
        return parse_day(text) if text else None
    except RhymebookError as error:
        raise placed(error, field=option) from None


def pairs(assignments: list[str] | None) -> dict[str, Any]:
    """NAME=VALUE arguments. A name given twice gets a list."""
    values: dict[str, list[str]] = {}
    for assignment in assignments or ():
        name, equals, value = assignment.partition("=")
        if not (name and equals):
            raise typer.BadParameter(f"{assignment!r} is not of the form NAME=VALUE.")
        values.setdefault(name.strip(), []).append(value)
    return {name: given[0] if len(given) == 1 else given for name, given in values.items()}


def selection_options(
    since: Since = None,
    until: Until = None,
    tags: Tags = None,
    regime: Annotated[str | None, typer.Option(help="bull, bear, range or crisis.")] = None,
    author: Annotated[str | None, typer.Option(help="Only decisions by this author.")] = None,
    client: Annotated[str | None, typer.Option(metavar="ID", help="Only decisions for this client.")] = None,
) -> Selection:
    return Selection(day(since, "--since"), day(until, "--until"), tags or (), regime, author, client)


def single_pairs(assignments: list[str] | None) -> dict[str, str]:
    """NAME=VALUE options with one value for each name: the last that was given."""
    return {name: value if isinstance(value, str) else value[-1] for name, value in pairs(assignments).items()}


def has_subcommand(context: typer.Context, *, options_given: bool) -> bool:
    """For a group that is a command too. Its own options would be lost on a subcommand, so they are refused."""
    if context.invoked_subcommand and options_given:
        raise typer.BadParameter(f"options go after {context.invoked_subcommand}.")
    return bool(context.invoked_subcommand)
