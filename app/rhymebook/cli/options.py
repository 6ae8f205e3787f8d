"""Options that several commands share."""

from typing import Annotated

import typer

from rhymebook.cli.framework import Tags, day, pairs
from rhymebook.index.selection import Selection

Clients = Annotated[list[str] | None, typer.Option("--client", metavar="ID", help="A client's id. Repeatable.")]
Since = Annotated[str | None, typer.Option(metavar="DATE", help="From this day on.")]
Until = Annotated[str | None, typer.Option(metavar="DATE", help="Up to and including this day.")]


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
