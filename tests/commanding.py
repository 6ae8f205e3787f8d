"""The real command: in this process, or in one of its own where the process is the point."""

import gc
import json
import os
import subprocess
import sys
from contextvars import Context, copy_context
from unittest.mock import patch

import typer.main
from typer.testing import CliRunner

from rhymebook.cli import app_for, main


class Command:
    """Gives what `subprocess.run` gives. Any of its options, such as `input` or `timeout`, asks for a real process."""

    def __init__(self, *, apart=False):
        self._is_apart = apart

    @property
    def apart(self):
        """The same, always in a process of its own."""
        return Command(apart=True)

    def __call__(self, *arguments, **options):
        words = list(map(str, arguments))
        done = _in_a_new_process(words, options) if self._is_apart or options else _in_this_process(words)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def json(self, *arguments):
        done = self(*arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)


def _in_a_new_process(words, options):
    line = [sys.executable, "-m", "rhymebook", *words]
    return subprocess.run(line, capture_output=True, encoding="utf-8", check=False, **{"input": "", **options})


def _in_this_process(words):
    """The language, the environment and the pace of garbage collection that a command sets all end with it."""
    line, status, pace = ["rhymebook", *words], 0, gc.get_threshold()
    with patch.object(sys, "argv", line), patch.dict(os.environ), CliRunner().isolation() as (stdout, stderr, _both):
        try:
            Context().run(main)
        except SystemExit as end:
            status = end.code or 0
        finally:
            gc.set_threshold(*pace)
        sys.stdout.flush()
        sys.stderr.flush()
        out, errors = (stream.getvalue().decode().replace(os.linesep, "\n") for stream in (stdout, stderr))
        return subprocess.CompletedProcess(line, status, out, errors)


def run_here(*arguments, **options):
    """Gives the exit code and both streams, or raises the refusal. The language that it sets ends with it."""
    words = list(map(str, arguments))
    return copy_context().run(CliRunner().invoke, app_for(), words, catch_exceptions=False, **options)


def commands(command=None, name="rhymebook"):
    """Each command that can be run, by its full name."""
    command = command or typer.main.get_command(app_for())
    inner = getattr(command, "commands", {})
    if not inner or command.invoke_without_command:
        yield name, command
    for word, subcommand in inner.items():
        yield from commands(subcommand, f"{name} {word}")
