"""Score `like` on what advisors paste: desk notes, hurried lines and chats.

Usage: python benchmarks/recall.py [CASES]

It prints the table of docs/reference/recall.md. The cases, by default `notes.jsonl` beside this file, are invented: a
model wrote and labelled them, with market figures from memory. Each has a `query` and its `as_of` day, the windows in
which a right analogue began (`expected`) or an absurd one (`avoid`), and the tags that it mentions only as a risk, a
denial or the past (`never_tags`). One of the kind `no_match` describes no market.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rhymebook import Workspace

Json = dict[str, Any]


def within(analogues: list[Json], windows: list[Json]) -> bool:
    """Whether any of the analogues began in one of the windows, in its region or worldwide."""
    return any(
        window["from"] <= analogue["date"][:7] <= window["to"]
        and (analogue["region"] == window["region"] or "GLOBAL" in (analogue["region"], window["region"]))
        for analogue in analogues
        for window in windows
    )


def results(case: Json, reply: Json) -> Iterator[tuple[str, bool]]:
    """Each row of the table that a case counts in, and whether it holds."""
    first = reply["analogues"][:3]
    if case["kind"] == "no_match":
        yield "No analogue for text that describes no market", not first
        return
    yield "An accepted analogue comes first", within(first[:1], case["expected"])
    yield "One is in the first three", within(first, case["expected"])
    yield "An absurd one is in the first three", within(first, case["avoid"])
    yield "A risk, a denial or the past is taken as now", not set(case["never_tags"]).isdisjoint(reply["tags"])


def main() -> None:
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_name("notes.jsonl")
    table = defaultdict[str, dict[str, list[bool]]](lambda: {"en": [], "zh": []})
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        places = {"RHYMEBOOK_DIR": "book", "RHYMEBOOK_CACHE": "cache", "XDG_CONFIG_HOME": "config"}
        os.environ.update({name: str(Path(scratch, place)) for name, place in places.items()})
        subprocess.run([sys.executable, "-m", "rhymebook", "init"], check=True, capture_output=True)
        workspace = Workspace()
        for case in map(json.loads, path.read_text("utf-8").splitlines()):
            for row, holds in results(case, workspace.like(case["query"], as_of=case["as_of"])):
                table[row][case["lang"]].append(holds)
    print("| | English | Chinese | Both |\n|---|---:|---:|---:|")
    for row, found in table.items():
        cells = (found["en"], found["zh"], found["en"] + found["zh"])
        print(f"| {row} |", " | ".join(f"{sum(cell)} of {len(cell)}" for cell in cells), "|")


if __name__ == "__main__":
    main()
