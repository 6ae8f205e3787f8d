"""A workspace of format 1, with every kind of file, which every later version must open whole. Never regenerate it."""

import json
import shutil
from pathlib import Path

import pytest

from making import put_file

FIXTURES = Path(__file__).parent / "fixtures"


def test_a_workspace_of_format_1_opens_whole(run, tmp_path):
    shutil.copytree(FIXTURES / "format_1", tmp_path / "book")
    for path, expected in json.loads((FIXTURES / "format_1.json").read_text("utf-8")).items():
        shown = run.json("show", path)
        assert {"fields": shown["fields"], "body": shown["body"]} == expected, path
    assert run.json("validate")["problems"] == []
    assert run("audit", "verify").returncode == 0
    assert round(run.json("stats")["brier"], 6) == 0.09  # the forecast as first written
    assert run.json("client", "show", "C001", "--as-of", "2024-03-19")["risk"]["level"] == "C2"
    assert run.json("like", "上头了")["analogues"][0]["title"] == "虚构的行情"
    assert run.json("data", "list")["series"][0]["rows"] == 3
    assert run.json("restore", "EP_2024_07_01_001")["fields"]["narrative"]["trigger"] == "Logged by mistake"
    (proposal,) = (tmp_path / "book" / "inbox").glob("*.json")
    assert run("inbox", "approve", proposal.stem).returncode == 0
    assert run.json("show", "EP_2024_05_06_001")["fields"]["title"] == "Proposed title"
    assert run("audit", "verify").returncode == 0


@pytest.mark.parametrize(
    ("own", "kept"), [("mostly ETFs", "mostly ETFs"), ("\n  property: 30\n  art: 5", {"property": "30", "art": "5"})]
)
def test_a_key_of_the_users_own_that_is_now_a_field_is_kept(book, run, own, kept):
    put_file(book, "clients/C1.md", f"---\nclient_id: C1\nname: Invented\nAllocation: {own}\n---\n")
    assert run.json("show", "C1")["fields"]["my_allocation"] == kept
    assert [(p["code"], p["line"] > 3) for p in run.json("validate")["problems"]] == [("own-value", True)]
    assert run("set", "C1", "allocation=60/50").returncode == 1
    fields = run.json("set", "C1", "allocation=60/40")["fields"]
    assert (fields["my_allocation"], fields["allocation"]) == (kept, {"stocks": 60, "bonds": 40})
    assert run.json("validate")["problems"] == []
