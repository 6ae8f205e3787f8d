"""Whatever happens to a write, the file is the old or the new one, and the chain verifies."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from making import codes, log, put_file
from rhymebook.errors import RhymebookError
from rhymebook.evidence.verify import verify
from rhymebook.index.book import Book
from rhymebook.journal import history
from rhymebook.journal.edit import edit
from rhymebook.storage import store, team_roles
from rhymebook.storage.audit_log import chains
from rhymebook.storage.store import Change
from systems import needs_posix

STEPS = ("fsync", "replace", "unlink")  # Between any two steps of a write lies one of these calls.
KILLED = 9
KILLED_WRITER = f"""
import itertools, os, sys
from rhymebook.journal.edit import edit
from rhymebook.journal.setup import open_book

book, calls = open_book(), itertools.count()
def dying(call):
    return lambda *arguments: os._exit({KILLED}) if next(calls) == int(sys.argv[2]) else call(*arguments)
for name in {STEPS}:
    setattr(os, name, dying(getattr(os, name)))
edit(book, sys.argv[1], {{"title": sys.argv[2]}})
"""


def fail_from(patch, step, error, times=10**6):
    """From that call on, the system refuses. Gives a list that is empty if it never came to it."""
    calls, refused = count(), []

    def failing(call):
        def attempt(*arguments, **options):
            if next(calls) in range(step, step + times):
                refused.append(call)
                raise error
            return call(*arguments, **options)

        return attempt

    for name in STEPS:
        patch.setattr(os, name, failing(getattr(os, name)))
    return refused


def assert_verifies(book):
    result = verify(book)
    assert (result.problems, result.changed) == ([], [])
    return result


def test_a_writer_killed_at_any_step_leaves_the_old_file_or_the_new(book):
    episode, title, outcomes = log(book, title="start"), "start", []
    for step in count():
        done = subprocess.run([sys.executable, "-c", KILLED_WRITER, episode.id, str(step)], check=False)
        if done.returncode != KILLED:
            break
        now = book.load(episode.id).record.title
        assert now in (title, str(step))
        outcomes.append(now != title)
        title, logged = now, len(history.history(book, episode.id)[1])
        assert logged == 1 + sum(outcomes)
        with team_roles.acting_as(team_roles.Member("reader@example.com", may_write=False)):
            assert_verifies(book)
        assert_verifies(book)
    assert done.returncode == 0
    assert set(outcomes) == {False, True}
    assert "abort" in {entry["op"] for entry in chains(book.root)[0].entries()}
    assert not [*book.root.glob("episodes/**/.*.tmp"), *book.root.glob("history/**/.*.tmp")]


@pytest.mark.parametrize("times", [1, 10**6])
@pytest.mark.parametrize("action", ["create", "edit", "delete", "restore"])
def test_a_full_disk_at_any_step_is_explained_and_harms_nothing(book, monkeypatch, action, times):
    for step in count():
        episode = log(book)
        if action == "restore":
            history.delete(book, episode.id)
        write = {
            "create": lambda _name: log(book, timestamp="2020-01-02"),
            "edit": lambda name: edit(book, name, {"title": "New"}),
            "delete": lambda name: history.delete(book, name),
            "restore": lambda name: history.restore(book, name),
        }[action]
        with monkeypatch.context() as patch:
            refused = fail_from(patch, step, OSError(errno.ENOSPC, "No space left on device"), times)
            message = attempt(write, episode.id)
        assert not message or "cannot be written: No space left on device" in message
        assert_verifies(book)
        if not refused:
            break
        if action == "restore" and episode.id in history.deleted(book):
            assert history.restore(book, episode.id).record == episode
    assert step > 5
    kept = {folder.name for folder in (book.root / "history").iterdir()}
    assert kept == {*book.catalog.by_id, *history.deleted(book)}  # A create that failed has used up no id.


def attempt(write, name):
    try:
        write(name)
    except RhymebookError as error:
        return str(error)
    return ""


@needs_posix  # Elsewhere the lock is not taken through os.open.
def test_a_read_only_folder_refuses_a_write_and_still_verifies(book, monkeypatch):
    episode, real_open = log(book), os.open
    log_file = chains(book.root)[0].path
    log_file.write_bytes(torn := log_file.read_bytes() + b'{"seq": 2')

    def read_only(path, flags, *arguments, **options):
        if flags & (os.O_WRONLY | os.O_RDWR) and str(path).startswith(str(book.root)):
            raise OSError(errno.EROFS, "Read-only file system")
        return real_open(path, flags, *arguments, **options)

    monkeypatch.setattr(os, "open", read_only)
    with pytest.raises(RhymebookError, match="cannot be written: Read-only file system"):
        edit(book, episode.id, {"title": "New"})
    assert assert_verifies(book).checked == 2
    assert log_file.read_bytes() == torn


def test_parallel_writers_lose_nothing(book, run):
    def write(number):
        return run.apart.json("log", "--trigger", number, "--decision", "Hold")["id"] if number % 4 else log(book).id

    with ThreadPoolExecutor(8) as pool:
        ids = set(pool.map(write, range(8)))
    assert ids == set(book.catalog.by_id)
    assert [len(chain.entries) for chain in assert_verifies(book).chains] == [len(ids)] == [8]


def test_writers_in_different_workspaces_agree_on_a_new_device_id(tmp_path):
    def first_write(number):
        (root := tmp_path / str(number)).mkdir()
        store.Store(root).commit(Change("create", "A", root / "a.md", data=b"a"), "me")
        return chains(root)[0].device

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(first_write, range(8)))) == 1


def test_devices_whose_ids_begin_alike_get_different_marks(book):
    log(book)
    own = chains(book.root)[0].device
    assert book.store.device_mark() == ""
    put_file(book, "audit/origin", "0other 0123456789abcdef")
    assert book.store.device_mark() == f"_{own[:3].upper()}"
    put_file(book, f"audit/{own[:3]}zzzzz.jsonl", "")
    assert book.store.device_mark() == f"_{own[:4].upper()}"


def test_a_write_is_refused_if_stale_outside_busy_or_by_a_reader(book, tmp_path, monkeypatch):
    path = put_file(book, "a.md", "a")

    def refused(change, through=book.store):
        with pytest.raises(RhymebookError) as error:
            through.commit(change, "me")
        return codes(error)

    good = Change("edit", "A", path, store.file_hash(path), b"b")
    assert refused(Change("edit", "A", path, "0" * 64, b"b")) == ["conflict"]
    assert refused(Change("create", "A", tmp_path / "a.md", data=b"b")) == ["outside"]
    with team_roles.acting_as(team_roles.Member("reader@example.com", may_write=False)):
        assert refused(good) == ["read-only"]
    monkeypatch.setattr(store, "LOCK_SECONDS", 0.05)
    with book.store.locked(), ThreadPoolExecutor(1) as pool:
        assert pool.submit(refused, good, Book(book.root).store).result() == ["busy"]
    assert (path.read_text(), chains(book.root)) == ("a", [])


def test_a_restore_into_a_taken_place_restores_nothing(book):
    episode = log(book)
    path = book.load(episode.id).path
    history.delete(book, episode.id)
    path.write_text("Something else")
    with pytest.raises(RhymebookError) as error:
        history.restore(book, episode.id)
    assert codes(error) == ["place-taken"]
    assert list(history.deleted(book)) == [episode.id]
