"""The Python API at work. Its signatures are pinned in public_surface.txt."""

import json
from datetime import date, datetime

import pytest

from commanding import run_here
from making import put_file
from rhymebook import Episode, RhymebookError, Workspace

PAUSE = "美联储暂停加息，通胀回落"


def test_a_program_can_do_what_the_commands_do(tmp_path):
    workspace = Workspace(tmp_path / "mine")
    episode = workspace.log(
        "Yields jumped",
        "Shorten duration",
        {"timestamp": "2024-01-01", "review_on": date(2024, 1, 2), "tags": "bond rout"},
    )
    assert isinstance(episode, Episode)
    assert workspace.due() == workspace.list("episodes") == [workspace.show(episode.id)] == [episode]
    assert workspace.due("2024-01-01") == []
    assert workspace.set(episode.id, {"outcome.result": "Done"}).outcome.result == "Done"
    with pytest.raises(RhymebookError) as error:
        workspace.set(episode.id, {"narrative.decision": "Other"})
    assert (error.value.problems[0].code, error.value.problems[0].field) == ("frozen", "narrative.decision")
    workspace.delete(episode.id)
    assert workspace.stats()["settled"] == 0
    workspace.restore(episode.id)
    assert workspace.search("shorten duration")["hits"][0]["id"] == episode.id
    assert workspace.validate() == []
    assert workspace.like(record=episode.id, top=1)["tags"] == ["bond_rout"]
    unsuitable = workspace.log("A bonus", "Buy", {"clients": "C001", "product_risk": "R5"}, reason="They insisted")
    assert unsuitable.suitability[0].reason == "They insisted"


def test_a_reply_is_that_of_the_command(library_book):
    def command(*line):
        return json.loads(run_here(*line, "--json").stdout)

    put_file(library_book, "entities/quokka.md", "entity_id: EN_1\nname: Quokka\n")
    workspace = Workspace()
    assert workspace.search("quokka") == command("search", "quokka")
    assert workspace.stats() == command("stats")
    asked = workspace.like(PAUSE, as_of="2023-12-14", top=2, region="us", conditions={"inflation": 3}, market="cn")
    options = ("--as-of", "2023-12-14", "--top", 2, "--region", "us", "--now", "inflation=3", "--market", "cn")
    assert asked == command("like", PAUSE, *options)
    assert len(asked["analogues"]) == 2


def test_arguments_are_read_as_people_write_them(tmp_path):
    workspace = Workspace()
    exact = workspace.like(tags=["rate hikes"], as_of=date(2020, 5, 6), top=3, method="classic")
    assert exact["tags"] == ["rate_hikes"]
    assert workspace.like(tags="rate hikes", as_of="2020年5月6日", top="3", method="Classic") == exact
    assert workspace.like(None, tags={"加息"}, as_of=datetime(2020, 5, 6, 9), top=3, method="classic") == exact

    workspace.report(str(path := tmp_path / "report.md"), PAUSE, differences="Debt is higher")
    assert "关键差异" in path.read_text("utf-8")
    assert "Debt is higher" in path.read_text("utf-8")
    workspace.report(path, PAUSE, lang="en")
    assert "Key differences" in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("argument", "value"),
    [
        ("text", ["panic"]),
        ("text", " "),
        ("tags", [3]),
        ("record", 7),
        ("as_of", "soon"),
        ("as_of", "03/04/2022"),
        ("top", 0),
        ("top", 2.5),
        ("top", True),
        ("min_age", -1),
        ("method", "magic"),
        ("among", "patterns"),
        ("region", 1),
        ("conditions", "inflation=3"),
        ("market", "Mars"),
        ("lang", "fr"),
        ("audience", "press"),
        ("differences", {"debt": "higher"}),
        ("path", None),
    ],
)
def test_a_bad_argument_is_refused_by_name(argument, value, tmp_path):
    path = tmp_path / "report.md"
    with pytest.raises(RhymebookError) as error:
        Workspace().report(**{"path": path, "text": "panic selling", argument: value})
    assert ([problem.field for problem in error.value.problems], path.exists()) == ([argument], False)


def test_logging_reads_the_position_as_the_command_does(book):
    workspace = Workspace(book.root)
    read, given = workspace.log("A fall", "Sell SPY"), workspace.log("A fall", "Sell SPY", {"action": "hedge"})
    assert (read.action, read.instruments, given.action) == ("sell", ["SPY"], "hedge")
