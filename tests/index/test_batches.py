"""Long work is shared among processes, and does not depend on them."""

import os
import subprocess
import sys
import time
from pathlib import Path

import loky
import pytest

from making import put_file
from rhymebook.index import batches
from rhymebook.index.batches import in_batches
from rhymebook.index.book import Book
from rhymebook.progress import no_progress
from rhymebook.search import search

THIS_PROCESS = os.getpid()
ENDLESS = """
import loky, time
from rhymebook.index.batches import in_batches
from rhymebook.progress import no_progress
loky.cpu_count = lambda: 2
def slow(batch):
    import os
    print(os.getpid(), flush=True)
    time.sleep(60)
list(in_batches(loky.wrap_non_picklable_objects(slow), range(5000), no_progress, ""))
"""


@pytest.fixture(autouse=True)
def _two_cores_for_little_work(monkeypatch):
    monkeypatch.setattr(loky, "cpu_count", lambda: 2)
    monkeypatch.setattr(batches, "SHARED_FROM", 20)
    monkeypatch.setattr(batches, "BATCH", 5)


def done(work, count, progress=no_progress):
    on_a_batch = loky.wrap_non_picklable_objects(lambda items: list(map(work, items)))
    results = in_batches(on_a_batch, range(count), progress, "Working")
    return [result for batch in results for result in batch]


def test_each_item_is_done_once_by_one_of_two_processes():
    results = done(lambda item: (item, os.getpid()), 103)
    assert sorted(item for item, _process in results) == list(range(103))
    assert len({process for _item, process in results}) == 2


def test_a_worker_that_dies_costs_nothing():
    home = THIS_PROCESS
    assert sorted(done(lambda item: item if os.getpid() == home else os._exit(1), 103)) == list(range(103))


def test_a_worker_imports_nothing_from_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "loky.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert len(set(done(lambda _item: os.getpid(), 103))) == 2
    assert "PYTHONSAFEPATH" not in os.environ


def test_progress_runs_to_its_end():
    seen = []

    def progress(steps, label):
        yield from steps
        seen.append((label, len(steps)))

    assert len(done(str, 501, progress)) == 501
    assert seen == [("Working", 501)]


def test_an_index_built_by_several_processes_is_the_same(book, monkeypatch):
    put_file(book, "vocabulary.yaml", "tags:\n  - id: tightening\n    aliases: 收水啦\n")
    for number in range(40):
        fields = f"episode_id: E{number}\ntimestamp: 2024-01-02\ntags: 收水啦\nnarrative: {{trigger: t, decision: d}}"
        put_file(book, f"episodes/{number}.md", f"---\n{fields}\n---\n{'kiwi' * (number % 2)}\n")
    put_file(book, "episodes/bad.md", "Not a record.")
    shared = book.catalog.rows, search(book, "kiwi")
    book.indexer.database.discard()
    monkeypatch.setattr(batches, "SHARED_FROM", 1000)
    alone = Book(book.root)
    assert (alone.catalog.rows, search(alone, "kiwi")) == shared
    assert (shared[0][0].tags, shared[1].total, shared[1].unreadable) == (("tightening",), 20, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="It looks at /proc.")
def test_no_worker_outlives_a_killed_parent():
    def is_running(status):
        return status.exists() and "zombie" not in status.read_text()

    line = [sys.executable, "-c", ENDLESS]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as parent:
        worker = next(int(number) for number in parent.stdout if int(number) != parent.pid)
        parent.kill()
    status, deadline = Path(f"/proc/{worker}/status"), time.monotonic() + 30
    while is_running(status) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert not is_running(status)
