"""The command line. Each command parses, calls one function and prints."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from rhymebook import i18n
from rhymebook.arguments import require_unicode
from rhymebook.cli.framework import app
from rhymebook.cli.output import explain, say
from rhymebook.errors import RhymebookError
from rhymebook.i18n import _

# In the order of the help. A module registers its commands when it is imported.
MODULES = {
    "start": "serve init",
    "records": "log show list set history delete restore validate",
    "recall": "like report",
    "falls": "falls",
    "search": "search",
    "journal": "due calls stats patterns",
    "exchange": "trades export import",
    "market": "data figures",
    "clients": "client",
    "evidence": "audit purge",
    "tidy": "tidy",
    "assistant": "mcp brief inbox",
}


def app_for(arguments: Sequence[str] = ()) -> typer.Typer:
    """The app with the command that `arguments` begin with, or else with all: loading one is much quicker."""
    named = [module for module, commands in MODULES.items() if arguments and arguments[0] in commands.split()]
    for module in ["start", *named] if named else MODULES:
        import_module(f"{__name__}.{module}")
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows would otherwise refuse Chinese.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    i18n.set_language(i18n.language_of_locale())
    try:
        for argument in sys.argv[1:]:
            if not os.path.lexists(argument):
                require_unicode(argument)
        # On Windows, Click would take ~, $ and * in a user's words for a path's.
        app_for(sys.argv[1:])(prog_name="rhymebook", windows_expand_args=False)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader has had enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except RhymebookError as error:
        explain(error)
        sys.exit(1)
    except OSError as error:
        say(str(error))
        sys.exit(1)
    except MemoryError:
        say(_("This needs more memory than there is. Close other programs, or split the file."))
        sys.exit(1)
