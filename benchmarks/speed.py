"""Time the product beside the plain way: python-frontmatter on every file, then a loop.

Usage: python benchmarks/speed.py [--rounds N] [--no-pages] [EPISODES ...]

It builds an invented journal of each size (by default 1,000, 10,000 and 100,000 episodes) and prints the table of
docs/speed.md, which explains the rows. It runs on Linux; the pages need Chromium.
"""

import argparse
import asyncio
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path

import firm
from mcp import Client, StdioServerParameters
from rich.console import Console

Figure = tuple[str, float, str]  # name, value and unit

TAGS = ("rate_hikes", "panic", "technology")
DESCRIPTION = "The Fed is hiking rates, inflation is high and tech stocks are selling off; no recession yet"
SEARCHES = ("gold", "client", "bank shares hedge", "rate hikes", "客户", "加息", "分三批 黄金")
PLAIN = f"""
import pathlib, frontmatter
asked = set({TAGS})
posts = [frontmatter.load(path) for path in pathlib.Path("episodes").rglob("*.md")]
def score(post):
    tags, years = set(post["tags"]), {date.today().year} - int(post["timestamp"][:4])
    return 0.7 * len(asked & tags) / len(asked | tags) + 0.3 / (1 + 0.1 * years)
print(max(score(post) for post in posts if asked & set(post["tags"])))
"""
RHYMEBOOK = (sys.executable, "-m", "rhymebook")
LIKE = ("like", *(f"--tag={tag}" for tag in TAGS), "--in=episodes", "--method=classic", "--json")
COMMANDS = {
    "`like`, by a description, among events": ("like", DESCRIPTION),
    "`falls`": ("falls", "--depth", "17"),
    "`log`": ("log", "--trigger", "A client calls", "--decision", "Hold"),
    "`calls`": ("calls",),
    "`stats`": ("stats",),
    "`patterns suggest`": ("patterns", "suggest"),
    "`tidy`": ("tidy",),
    "`audit verify`": ("audit", "verify"),
}


class Shell:
    """Runs programs in the workspace, and remembers the most memory that any took."""

    def __init__(self, root: Path) -> None:
        self.root, self.output, self.peak_mb = root, "", 0.0

    def seconds(self, *line: str) -> float:
        with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
            start = time.perf_counter()
            process = subprocess.Popen(line, cwd=self.root, stdout=output, stderr=errors)
            _pid, status, usage = os.wait4(process.pid, 0)
            taken, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
            output.seek(0)
            errors.seek(0)
            if process.returncode:
                sys.exit(f"{line} failed: {errors.read()}")
            self.output = output.read()
        if line[: len(RHYMEBOOK)] == RHYMEBOOK:
            self.peak_mb = max(self.peak_mb, usage.ru_maxrss / 1024)
        return taken


def from_the_shell(root: Path, rounds: int) -> Iterator[Figure]:
    shell, plain, first, again = Shell(root), [], [], []
    for _ in range(rounds):  # in turns, so that a busy moment favours neither side
        plain.append(shell.seconds(sys.executable, "-c", PLAIN))
        best_score = float(shell.output)
        shutil.rmtree(os.environ["RHYMEBOOK_CACHE"], ignore_errors=True)
        first.append(shell.seconds(*RHYMEBOOK, *LIKE))
        again += [shell.seconds(*RHYMEBOOK, *LIKE) for _ in range(rounds)]
        if abs(json.loads(shell.output)["analogues"][0]["score"] - best_score) > 1e-9:
            sys.exit("The best score differs from the plain way's.")
    yield "The plain way", min(plain), "s"
    yield "`like`", min(again), "s"
    yield "… times faster than the plain way", min(plain) / min(again), ""
    yield "First run, building the index", min(first), "s"
    yield "… times the plain way", min(first) / min(plain), ""
    searches, conversations = [], []
    for _ in range(rounds):
        shutil.rmtree(os.environ["RHYMEBOOK_CACHE"])
        shell.seconds(*RHYMEBOOK, *LIKE)
        conversations.append(asyncio.run(with_an_assistant(root)))
        searches.append(shell.seconds(*RHYMEBOOK, "search", SEARCHES[0]))
    yield "First `search`, building its tables", min(searches), "s"
    yield from map(min, zip(*conversations, strict=True))
    for name, arguments in COMMANDS.items():
        yield name, min(shell.seconds(*RHYMEBOOK, *arguments) for _ in range(min(rounds, 2))), "s"
    yield "Peak memory of any command above", shell.peak_mb, "MB"
    exporting = Shell(root)
    yield "`export` as JSON", exporting.seconds(*RHYMEBOOK, "export", "-o", str(root.parent / "journal.json")), "s"
    yield "… its peak memory", exporting.peak_mb, "MB"


async def with_an_assistant(root: Path) -> list[Figure]:
    """One conversation with the real server."""
    server = StdioServerParameters(command=RHYMEBOOK[0], args=[*RHYMEBOOK[1:], "mcp"], env=dict(os.environ))
    async with Client(server) as client:

        async def seconds(tool: str, **arguments: str) -> float:
            start = time.perf_counter()
            if (await client.call_tool(tool, arguments)).is_error:
                sys.exit(f"The tool {tool} failed.")
            return time.perf_counter() - start

        briefing, search = await seconds("briefing"), await seconds("search", text=SEARCHES[0])
        path = next((root / "episodes").rglob("*.md"))
        written = path.read_bytes()
        path.write_bytes(written + b"A later note.\n")
        again = await seconds("briefing")
        path.write_bytes(written)  # `audit verify` would find the edit.
        return [
            ("An assistant's first search", search, "s"),
            ("… its first briefing", briefing, "s"),
            ("… its briefing after one edit", again, "s"),
        ]


def in_a_running_process(root: Path) -> Iterator[Figure]:
    from rhymebook.journal.setup import open_book
    from rhymebook.recall.query import Query
    from rhymebook.recall.rank import like
    from rhymebook.search import search

    book = open_book(root)
    yield "The sweep before each query", median_ms(lambda: book.catalog), "ms"
    queries = [Query(DESCRIPTION, among="episodes"), Query(tags=TAGS, among="episodes", method="classic")]
    note = Query(long_note())
    with book.steady():
        yield "Reading and ranking a 400-word note", median_ms(partial(like, book, note)), "ms"
        yield "Ranking alone", max(median_ms(partial(like, book, query)) for query in queries), "ms"
        searches = [median_ms(partial(search, book, text)) for text in SEARCHES]
    yield "Text search, median query", statistics.median(searches), "ms"
    yield "Text search, slowest query", max(searches), "ms"


def long_note() -> str:
    """The first 400 words of the English notes in the benchmark of recall."""
    cases = map(json.loads, Path(__file__).with_name("notes.jsonl").read_text("utf-8").splitlines())
    notes = "\n\n".join(case["query"] for case in cases if (case["kind"], case["lang"]) == ("note", "en"))
    return " ".join(notes.split(" ")[:400])


def median_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(9):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def measure(size: int, rounds: int, with_pages: bool) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        places = {"RHYMEBOOK_DIR": "book", "RHYMEBOOK_CACHE": "cache", "XDG_CONFIG_HOME": "config"}
        os.environ.update({name: str(Path(scratch, place)) for name, place in places.items()})
        root = Path(scratch, "book")
        firm.build(root, size)
        time.sleep(2)  # The index does not trust a younger file.
        yield from from_the_shell(root, rounds)
        yield from in_a_running_process(root)
        if with_pages:
            from pages import in_the_browser

            yield from in_the_browser(DESCRIPTION, rounds)


def shown(value: float, unit: str) -> str:
    return f"{value:,.{2 if value < 1 or (value < 2 and not unit) else 1 if value < 20 else 0}f} {unit}".strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sizes", metavar="EPISODES", type=int, nargs="*", default=[1_000, 10_000, 100_000])
    parser.add_argument("--rounds", type=int, default=3, help="how often to repeat each thing")
    parser.add_argument("--no-pages", action="store_true", help="leave out what needs Chromium")
    options, console = parser.parse_args(), Console(stderr=True, highlight=False, markup=False)
    table: dict[str, list[str]] = {}
    for size in options.sizes:
        console.print(f"Building a journal of {size:,} episodes")
        for name, value, unit in measure(size, options.rounds, not options.no_pages):
            table.setdefault(name, []).append(shown(value, unit))
            console.print(f"  {name}: {table[name][-1]}")
    print("| Episodes |", " | ".join(f"{size:,}" for size in options.sizes), "|")
    print("|---|" + "---:|" * len(options.sizes))
    for name, cells in table.items():
        print(f"| {name} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
