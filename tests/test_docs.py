"""The manual is true: its links lead somewhere, its generated pages are current, and the commands that it shows run."""

import json
import os
import re
import runpy
import shlex
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from browsing import free_port
from commanding import commands, run_here
from making import log
from manual import PAGES, ROOT, Shown, commands_in, programs_in, text_of
from rhymebook.cli import MODULES
from rhymebook.journal.setup import initialise
from rhymebook.storage.audit_log import chains
from staging import EDITED, lay_out_files, leave_a_conflict_copy, local_publishers, propose, staged
from systems import needs_posix

# A page's examples run in order, on the staged workspace. These pages promise that they need none.
FROM_NOTHING = ("README.md", "README.zh-CN.md", "docs/reference/scripting.md", "episodes/README.md")
PLACEHOLDERS = {"FILE": "file.html", "FOLDER": "series", "ID": EDITED, "DATE": "2024-06-15", "COMMAND": "log"}

# Commands that are not run here.
ELSEWHERE = (
    r"make (lint|test|wheel-check|benchmark)|\.ci/run|pytest tests/\S+",  # the checks themselves
    r"pipx install \.|uv tool install \.|make constraints",  # tools/check_install.py
    r"rhymebook mcp",  # assistant/test_stdio.py
    r"rhymebook serve --no-browser --sign-in \S+",  # ui/test_team.py
    # What these write is held to the code: in model/test_schemas.py, in test_translations.py, and below.
    r"python tools/(write_schemas|update_catalogue|write_reference)\.py",
    r"(\S*/)?python (-m )?benchmarks.*|python tools/take_pictures\.py",  # by hand, since they take minutes
)
# Commands that need a process of their own. Each is run once, however many pages show it.
APART = {
    "app": r"rhymebook( --demo| serve.*)?|make (run|demo)",
    "assistant": r"(claude mcp add rhymebook -- )?rhymebook mcp --dir .*",
    "library": r"python tools/refresh_library\.py FOLDER",
    "sums": r"sha256sum -c SHA256SUMS",
}
LINES = sorted({shown.line for page in PAGES for shown in commands_in(text_of(page))})


def way_of(line):
    ways = {"elsewhere": "|".join(ELSEWHERE), **APART, "on its page": r"rhymebook .*"}
    return next((way for way, pattern in ways.items() if re.fullmatch(pattern, line)), None)


def each_line(way):
    return pytest.mark.parametrize("line", [line for line in LINES if way_of(line) == way])


def words_of(line):
    """Without its [optional] parts, and with something real for each placeholder."""
    return [PLACEHOLDERS.get(word, word) for word in shlex.split(re.sub(r" \[--[^]]*\]…?", "", line))]


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("MAKEFLAGS", "ARGS"):  # Those of `make test`.
        monkeypatch.delenv(name, raising=False)


def test_every_command_has_help():
    for full_name, command in commands():
        name = full_name.removeprefix("rhymebook ")
        assert name.split()[0] in ["rhymebook", *" ".join(MODULES.values()).split()], name
        assert command.help, name
        assert all(parameter.help for parameter in command.params), name


def test_the_generated_pages_are_current():
    for name, text in runpy.run_path(str(ROOT / "tools/write_reference.py"))["pages"]().items():
        assert text_of(f"docs/reference/{name}") == text, "run: python tools/write_reference.py"


def test_the_references_index_lists_every_page():
    pages = {path.name for path in ROOT.glob("docs/reference/*.md")} - {"README.md"}
    assert set(re.findall(r"\]\(([\w-]+\.md)\)", text_of("docs/reference/README.md"))) == pages


def test_the_two_guides_have_the_same_parts_and_pictures():
    english, chinese = (
        re.findall(r"(?m)^#+ |\]\((?:images|reference)/[^)]*", text_of(page).replace(".zh.png", ".png"))
        for page in ("docs/guide.md", "docs/guide.zh-CN.md")
    )
    assert english == chinese


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings], anchor


def test_commands_are_found_however_a_page_shows_them():
    page = (
        "Run `rhymebook\ndue`, with `uv` and `rhymebook.yaml`.\n"
        "```console\n$ rhymebook init  # first\nReady\n$ anything\n```\n"
        "1. Then:\n   ```sh\n   other \\\n--flag\n   ```\n```\nmake demo\nprose\n```\n`N=2 python x.py`"
    )
    lines = ["rhymebook due", "rhymebook init", "anything", "other --flag", "make demo", "N=2 python x.py"]
    assert commands_in(page) == [Shown(line, ("Ready",) * (line == "rhymebook init")) for line in lines]


def test_no_command_is_shown_that_nothing_runs():
    assert [line for line in LINES if not way_of(line)] == []


def examples_on(page):
    return [shown for shown in commands_in(text_of(page)) if way_of(shown.line) == "on its page"]


@pytest.mark.parametrize("page", [page for page in PAGES if examples_on(page) or programs_in(text_of(page))])
def test_a_pages_examples_run_and_print_what_it_says(page, monkeypatch):
    if page not in FROM_NOTHING:
        book = staged()
        propose(book, "PR_3F9A1C", title="Theirs", **{"outcome.rating": "good"})
        propose(book, "PR_77B20E", title="Another")
        if page == "docs/reference/tidy.md":
            leave_a_conflict_copy(book)
        lay_out_files()
        shutil.copy("series/sp500.csv", "S&P 500 Historical Data.csv")
        monkeypatch.setattr(sys, "argv", ["program", str(chains(book.root)[0].path)])
    with local_publishers() as addresses:
        for line, output in examples_on(page):
            words = words_of(line.partition(" > ")[0])[1:]
            done = run_here(*words, *addresses * ("fetch" in words))
            # The invented series are not those that the bundled figures come from, and `figures` must say so.
            assert done.exit_code == (words[0] == "figures"), (line, done.output)
            assert done.output, line
            assert set(output) <= set(done.stdout.splitlines()), (line, done.stdout)
    for code in programs_in(text_of(page)):
        exec(code, {})


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@contextmanager
def started(words):
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, start_new_session=True) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


@each_line("app")
@needs_posix
def test_the_app_opens_in_a_browser(line, tmp_path, monkeypatch):
    """The browser and pip are stand-ins. tools/check_install.py installs for real."""
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, name)
    programs, opened, port = tmp_path / ".venv/bin", tmp_path / "opened", free_port()
    script(programs / "python", "exit 0")
    script(programs / "rhymebook", f'exec "{sys.executable}" -m rhymebook "$@"')
    script(programs / "browser", f'echo "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"')
    monkeypatch.setenv("BROWSER", str(programs / "browser"))
    monkeypatch.setenv("PATH", str(programs), prepend=os.pathsep)
    monkeypatch.setenv("STREAMLIT_SERVER_PORT", str(port))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with started(words_of(line)) as app:
        deadline = time.monotonic() + 90
        while not opened.exists():
            assert app.poll() is None, "the app stopped"
            assert time.monotonic() < deadline, "no browser was opened"
            time.sleep(0.1)
        address = opened.read_text().strip()
        assert address.startswith(f"http://127.0.0.1:{port}/")
        assert b'id="root"' in build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(address, timeout=60).read()
    assert (tmp_path / "book").exists() == ("demo" not in line)


def server_arguments(line):
    """A client of the protocol only starts the command after `--`."""
    return tuple(words_of(line.rpartition(" -- ")[2].replace("/path/to/your/", ""))[1:])


@pytest.mark.parametrize("words", sorted({server_arguments(line) for line in LINES if way_of(line) == "assistant"}))
def test_the_assistants_server_starts(words, run):
    assert run(*words, timeout=120).returncode == 0
    assert Path(words[-1], "rhymebook.yaml").is_file()


@each_line("library")
def test_the_librarys_figures_are_refreshed_in_a_copy_of_the_checkout(line, tmp_path, monkeypatch):
    """The real series are not bundled, so the result is held to an invented one."""
    for folder in ("app", "tools", "schemas"):
        shutil.copytree(ROOT / folder, folder)
    Path("market_events").mkdir()
    shutil.copy(ROOT / "market_events/2020_covid_crash.md", "market_events")
    lay_out_files()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "app"))
    check = [sys.executable, "-m", "rhymebook", "figures", "--series", "series"]
    assert subprocess.run(check, capture_output=True, check=False).returncode == 1
    subprocess.run([sys.executable, *words_of(line)[1:]], check=True)
    assert subprocess.run(check, capture_output=True, check=False).returncode == 0
    assert list(json.loads(Path("market_events/base_rates.json").read_text("utf-8"))) == ["sp500"]


@each_line("sums")
@needs_posix
def test_a_bundle_can_be_checked_without_the_product(line):
    log(initialise(library=False), timestamp="2024-05-06")
    run_here("audit", "bundle", "--since", "2024-01-01", "-o", "bundle.zip")
    zipfile.ZipFile("bundle.zip").extractall("unpacked")
    assert (
        "index.html: OK"
        in subprocess.run(line.split(), cwd="unpacked", check=True, capture_output=True, text=True).stdout
    )
