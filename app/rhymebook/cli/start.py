"""Commands that make a workspace and open the app."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rhymebook.cli.framework import Folder, Json, app, command, stay_running, use_folder
from rhymebook.cli.output import reply, say, show
from rhymebook.i18n import _
from rhymebook.journal.setup import initialise


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    folder: Folder = None,
    demo: Annotated[bool, typer.Option("--demo", help="Open the app on a scratch copy of the demo journal.")] = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A decision journal and market-history recall for investment advisors. Without a command, opens the app."""
    use_folder(folder)
    if version:
        from importlib import metadata

        show(metadata.version("rhymebook"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(demo=demo)
    elif demo:
        raise typer.BadParameter("--demo goes after serve or init.")


@command("serve")
def serve(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="By default 8501, or the next free one.")] = None,
    host: Annotated[
        str, typer.Option(help="The address to listen on. Beyond loopback, sign-in is required.")
    ] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(" /--no-browser", help="Do not open a browser.", show_default=False)] = True,
    demo: Annotated[bool, typer.Option("--demo", help="Use a scratch copy of the demo journal.")] = False,
    sign_in: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Require sign-in, with the OpenID Connect provider in this file."),
    ] = None,
    folder: Folder = None,
) -> None:
    """Open the app in a browser."""
    from rhymebook.ui.launcher import launch

    stay_running()
    launch(folder, host=host, port=port, browser=browser, demo=demo, sign_in=sign_in, announce=_announce)


def _announce(address: str) -> None:
    show(_("Rhymebook is running at this address. Press Ctrl+C to stop it."), address)
    sys.stdout.flush()


@command("init")
def init(
    demo: Annotated[
        bool, typer.Option("--demo", help="Fill an empty workspace with the invented demo journal.")
    ] = False,
    library: Annotated[
        bool, typer.Option(" /--no-library", help="Leave out the bundled events.", show_default=False)
    ] = True,
    as_json: Json = False,
    folder: Folder = None,
) -> None:
    """Make a workspace."""
    book = initialise(folder, demo=demo, library=library)
    say(_("The workspace is ready in {path}", path=book.root))
    if as_json:
        reply({"path": book.root})
