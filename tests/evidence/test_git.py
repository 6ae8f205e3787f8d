"""Two devices share a workspace through real git."""

import os
import shutil
import subprocess

import pytest

from making import log
from rhymebook.evidence.purge import plan_purge, purge
from rhymebook.evidence.verify import accept, verify
from rhymebook.evidence.verify_words import difference
from rhymebook.journal import attachments
from rhymebook.journal.edit import edit, edit_settings
from rhymebook.journal.setup import open_book
from rhymebook.model.settings import Settings

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not on PATH")


def git(book, *arguments):
    line = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *map(str, arguments)]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    return subprocess.run(line, cwd=book.root, env=environment, check=True, capture_output=True, text=True).stdout


def commit(book):
    git(book, "add", "-A")
    git(book, "commit", "--allow-empty", "-m", "Work")


def exchange(one, other):
    commit(one)
    commit(other)
    git(one, "pull", "--no-rebase", "--no-edit", other.root, "main")
    git(other, "pull", "--no-rebase", "--no-edit", one.root, "main")


@pytest.fixture
def devices(book, tmp_path, monkeypatch):
    """The second has its own config folder, and line ends as on Windows."""
    shared = log(book, title="Shared", instruments=["A"], tags=["rally"], timestamp="2024-05-06")
    git(book, "init", "-b", "main")
    commit(book)
    git(book, "clone", "-c", "core.autocrlf=true", book.root, tmp_path / "clone")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "second config"))
    return book, open_book(tmp_path / "clone"), shared.id


def test_two_devices_work_merges_whole_and_verified(devices, named):
    desk, laptop, shared = devices
    ids = [shared]
    for round_ in range(3):
        ids += [log(book, f"Round {round_}", timestamp="2024-05-06").id for book in (desk, laptop)]
        edit((desk, laptop)[round_ % 2], shared, {"title": f"Round {round_}"})
        attachments.attach(laptop, ids[-1], "chart.gif", b"GIF8\0\n" + bytes([round_]))
        exchange(desk, laptop)
    assert len(set(ids)) == 7
    for book in (desk, laptop):
        assert (set(book.catalog.by_id), book.catalog.unreadable) == (set(ids), [])
        assert book.load(shared).record.title == "Round 2"
        assert named(book) == []
    heads = [chain.head for chain in verify(desk).chains]
    assert (len(heads), verify(laptop, heads).is_whole) == (2, True)
    assert b"\r\n" in laptop.load(ids[1]).path.read_bytes()

    for name in (".lock", ".abc.pending"):
        (desk.root / "audit" / name).touch()
    assert git(desk, "status", "--porcelain") == ""
    assert [name for name in git(desk, "ls-files", "audit").split() if ".jsonl" not in name] == [
        "audit/.gitignore",
        "audit/origin",
    ]


def test_one_record_edited_on_both_is_named_until_accepted(devices, named):
    desk, laptop, shared = devices
    edit(desk, shared, {"title": "From the desk"})
    edit(laptop, shared, {"narrative.decision": "From the laptop"})
    exchange(desk, laptop)
    assert named(desk) == named(laptop) == [(shared, "edited")]
    shown = difference(desk, verify(desk).changed[0])
    assert all(words in shown for words in ("Two devices", "From the desk", "From the laptop"))
    for book in (desk, laptop):
        accept(book, verify(book).changed, "Merged")
    exchange(desk, laptop)
    assert named(desk) == named(laptop) == []


def test_a_purge_reaches_the_other_device(devices, named):
    desk, laptop, shared = devices
    edit_settings(desk, Settings, "rhymebook.yaml", {"retention_years": 0})
    purge(desk, plan_purge(desk, shared))
    exchange(desk, laptop)
    assert (named(laptop), laptop.catalog.by_id) == ([], {})
    assert [path.name for path in laptop.store.history_folder(shared).iterdir()] == ["purged"]
