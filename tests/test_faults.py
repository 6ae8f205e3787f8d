"""Faults of the machine end in a clear message, and nothing is lost.

Those of one edit are in storage/test_store.py, and a damaged index is in index/test_index.py.
"""

import errno
import json
import os
import shutil
import sys
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from making import codes, log, put_file, put_series
from rhymebook import RhymebookError, Workspace
from rhymebook.evidence.verify import verify
from rhymebook.exchange.formats import export_journal
from rhymebook.exchange.trades import import_trades
from rhymebook.journal import history
from rhymebook.market.import_prices import preview_import, save_import
from rhymebook.market.stored_series import list_series
from systems import needs_links, needs_posix

PRICES = "Date,Close\n2024-01-02,4742.83\n2024-01-03,4704.81\n"
TRADES = "Date,Symbol,Side,Quantity,Price\n2024-01-02,KO,Buy,100,59.82\n2024-01-03,PEP,Sell,10,172.95\n"
LONG_AGO = (1e9, 1e9)  # The index keeps what it read only of a file that has settled.
KILLED = 9

_watchers = []


def _watch(event, arguments):
    if _watchers and event in ("open", "os.scandir") and isinstance(arguments[0], str | os.PathLike):
        watcher = _watchers.pop()  # It may open files itself.
        try:
            watcher(Path(arguments[0]), event == "open" and bool(arguments[2] & (os.O_WRONLY | os.O_RDWR)))
        finally:
            _watchers.append(watcher)


sys.addaudithook(_watch)


@contextmanager
def before_each_open(watcher):
    """Call `watcher(path, for_writing)` just before a file or folder is opened, by whatever function."""
    _watchers.append(watcher)
    try:
        yield
    finally:
        _watchers.clear()


@contextmanager
def meddling(within, step, act, acted=None):
    """Act just before that opening of anything `within`. Gives `acted`, which stays empty if it never came to it."""
    opened, acted = count(), [] if acted is None else acted

    def meddle(path, _writes):
        if path.is_relative_to(within) and next(opened) == step:
            acted.append(act())

    with before_each_open(meddle):
        yield acted


def forbidding(within, *, reading=False):
    """As chmod would, which root ignores."""

    def refuse(path, writes):
        if path.is_relative_to(within) and (writes or reading):
            raise PermissionError(errno.EACCES, "Permission denied")

    return before_each_open(refuse)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def episode(name, trigger):
    return f"---\nepisode_id: {name}\ntimestamp: 2020-01-02\nnarrative:\n  trigger: {trigger}\n  decision: Hold\n---\n"


def settled(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    os.utime(path, LONG_AGO)
    return path


def exported(workspace, book):
    target = book.root.parent / "journal.json"
    export_journal(book, target)
    return [record["fields"]["episode_id"] for record in json.loads(target.read_bytes())["records"]]


READS = {  # Each gives the ids that it found.
    "list": lambda workspace, _book: [record.id for record in workspace.list("episodes")],
    "search": lambda workspace, _book: [hit["id"] for hit in workspace.search("oil")["hits"]],
    "like": lambda workspace, _book: [
        found["id"] for found in workspace.like("oil spiked", method="classic", among="episodes")["analogues"]
    ],
    "export": exported,
}
CHANGES = {  # What happens to a file, and the ids that a read must find from then on.
    "vanishes": (Path.unlink, ["STEADY"]),
    "loses its folder": (lambda path: shutil.rmtree(path.parent), ["STEADY"]),
    "is half saved": (lambda path: settled(path, path.read_text()[:35]), ["STEADY"]),
    "becomes another": (lambda path: settled(path, episode("OTHER", "Oil spiked")), ["OTHER", "STEADY"]),
}


def each_moment(book, change):
    """A file that will change at each step of a read in turn, first with no row in the index and then with one."""
    settled(book.root / "episodes/steady.md", episode("STEADY", "Oil spiked"))
    for is_indexed in (False, True):
        for step in count():
            path = settled(book.root / "episodes/2020/one.md", episode("MOVING", f"Oil spiked, {step}"))
            if is_indexed:
                Workspace().list("episodes")
            acted = []
            yield path, meddling(book.root / "episodes", step, partial(change, path), acted)
            if not acted:
                break
        assert step > 1


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("read", READS)
def test_a_file_that_changes_during_a_read_hides_no_other_and_is_not_remembered(book, read, change):
    (act, afterwards), workspace = CHANGES[change], Workspace()
    for _path, meddled in each_moment(book, act):
        with meddled as acted:
            found = READS[read](workspace, book)
        assert sorted(found) in (["MOVING", "STEADY"], ["STEADY"], afterwards)
        assert sorted(READS[read](workspace, book)) == (afterwards if acted else ["MOVING", "STEADY"])


@pytest.mark.parametrize("change", CHANGES)
def test_show_gives_the_record_asked_for_or_names_what_is_wrong(book, change):
    workspace = Workspace()
    for path, meddled in each_moment(book, CHANGES[change][0]):
        with meddled as acted:
            try:
                answer = workspace.show("MOVING").id
            except RhymebookError as error:
                answer = str(error)
        assert answer == "MOVING" or (acted and (str(path) in answer or "no record “MOVING”" in answer))


@pytest.mark.parametrize("change", CHANGES)
def test_validate_blames_only_the_file_that_changed(book, change):
    workspace = Workspace()
    for path, meddled in each_moment(book, CHANGES[change][0]):
        with meddled:
            problems = workspace.validate() + workspace.validate(book.root / "episodes")
        assert all(problem.path == path and problem.remedy for problem in problems)
        assert bool(workspace.validate()) == (path.exists() and "Hold" not in path.read_text())


def test_an_edit_never_overwrites_what_was_saved_meanwhile(book):
    workspace, theirs, refusals, written = Workspace(), episode("MOVING", "Saved by hand"), [], 0
    for path, meddled in each_moment(book, lambda path: settled(path, theirs)):
        with meddled as acted:
            try:
                workspace.set("MOVING", {"title": "Mine"})
                written += 1
            except RhymebookError as error:
                refusals.append(error.problems[0].code)
        assert not acted or "Saved by hand" in path.read_text()
    assert set(refusals) == {"conflict"}
    assert verify(book).problems == []
    assert len(book.store.entries()) == written


@pytest.mark.parametrize(
    ("change", "code"),
    [(Path.unlink, "unreadable"), (lambda path: path.write_text(path.read_text()[:-5]), "changing")],
    ids=["vanishes", "is cut short"],
)
@pytest.mark.parametrize("kind", ["prices", "trades", "series"])
def test_a_table_that_changes_during_a_read_brings_nothing_in(book, tmp_path, kind, change, code):
    path = settled(tmp_path / "download.csv", TRADES if kind == "trades" else PRICES)
    stored = put_series(book, "mine", {"2024-01-02": 4742.83})
    path = stored if kind == "series" else path
    others = contents(book.root) | {stored: None}
    read = import_trades if kind == "trades" else lambda *place: save_import(book, preview_import(*place, "mine"))
    with meddling(path, 0, lambda: change(path)), pytest.raises(RhymebookError) as error:
        read(book, tmp_path / "download.csv")
    assert (codes(error), error.value.problems[0].path) == ([code], path)
    assert contents(book.root) | {stored: None} == others


@needs_links
def test_a_series_that_is_gone_by_its_turn_hides_no_other(book):
    _first, second = (put_series(book, name, {"2024-01-02": 1}) for name in ("first", "second"))
    (book.root / "market_data/link.csv").symlink_to("nowhere.csv")
    with meddling(book.root / "market_data/first.csv", 0, second.unlink):
        summaries, problems = list_series(book)
    assert [summary.name for summary in summaries] == ["first"]
    assert [(problem.path.name, problem.code) for problem in problems] == [("link.csv", "unreadable")]


def killed_at(step, write):
    """Whether a process that does `write` came to that step, and died there."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, KILLED)
        return status == KILLED
    calls = count()

    def dying(call):
        return lambda *arguments: os._exit(KILLED) if next(calls) == step else call(*arguments)

    try:
        os.fsync, os.replace, os.unlink = map(dying, (os.fsync, os.replace, os.unlink))
        write()
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("action", ["log", "delete", "restore"])
@needs_posix
def test_a_writer_killed_while_adding_or_moving_a_record_loses_none(book, action):
    for step in count():
        record = log(book)
        if action == "restore":
            history.delete(book, record.id)
        arguments = ("Called", "Hold") if action == "log" else (record.id,)
        was_killed = killed_at(step, partial(getattr(Workspace(), action), *arguments))
        result = verify(book)
        assert (result.problems, result.changed, Workspace().validate()) == ([], [], [])
        if record.id in history.deleted(book):
            history.restore(book, record.id)
        assert Workspace().show(record.id) == record
        if not was_killed:
            break
    assert step > 5


@needs_posix
def test_a_disk_that_fills_halfway_through_a_file_leaves_the_old_one(book, run, tmp_path, monkeypatch):
    import resource

    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # Python would leave half a compiled file.
    record = log(book, "The client called. " * 500)
    backup = settled(tmp_path / "backups/journal.json", "the last backup")
    before = contents(book.root / "episodes") | contents(backup.parent)

    def with_little_room(*arguments):
        return run(*arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))

    for arguments in (("export", "-o", backup), ("set", record.id, "title=New")):
        done = with_little_room(*arguments)
        assert (done.returncode, "Check that the disk has room" in " ".join(done.stderr.split())) == (1, True)
    assert record.id in with_little_room("search", "client").stdout  # Reading goes on without room for an index.
    assert contents(book.root / "episodes") | contents(backup.parent) == before
    assert verify(book).problems == []


@pytest.mark.parametrize("folder", ["episodes", "history", "audit"])
def test_one_read_only_folder_refuses_a_write_whole(book, folder):
    record, workspace = log(book), Workspace()
    before = contents(book.root / "episodes")
    for write in (lambda: workspace.set(record.id, {"title": "New"}), lambda: workspace.log("Called", "Hold")):
        with forbidding(book.root / folder), pytest.raises(RhymebookError, match="written: Permission denied"):
            write()
    with forbidding(book.root):
        assert workspace.list("episodes") == [record]
    assert (contents(book.root / "episodes"), verify(book).problems) == (before, [])


@pytest.mark.parametrize("name", ["2020", "2020/closed.md"])
def test_what_may_not_be_read_is_named_and_hides_nothing(book, name):
    settled(book.root / "episodes/open.md", episode("OPEN", "Called"))
    put_file(book, "episodes/2020/closed.md", episode("CLOSED", "Called"))
    with forbidding(book.root / "episodes" / name, reading=True):
        assert [record.id for record in Workspace().list("episodes")] == ["OPEN"]
        assert [problem.path for problem in Workspace().validate()] == [book.root / "episodes" / name]
    assert len(Workspace().list("episodes")) == 2


@pytest.mark.parametrize("folder", ["episodes", "market_data"])
@needs_links
def test_nothing_is_written_through_a_link_that_leads_out(book, tmp_path, folder):
    outside = settled(tmp_path / "outside/mine.csv", "date,value\n2024-01-02,4742.83\n").parent
    before = contents(outside)
    shutil.rmtree(book.root / folder, ignore_errors=True)
    (book.root / folder).symlink_to(outside)
    prices = preview_import(book, Path("prices.csv"), "mine", data=PRICES.encode())
    with pytest.raises(RhymebookError) as error:
        log(book) if folder == "episodes" else save_import(book, prices)
    assert (codes(error), contents(outside)) == (["outside"], before)


@needs_links
def test_a_link_that_leads_in_a_circle_is_named_and_hides_nothing(book):
    record, link = log(book), book.root / "episodes/circle.md"
    link.symlink_to(link)
    assert Workspace().list("episodes") == [record]
    assert [problem.path for problem in Workspace().validate()] == [link]


def test_no_command_touches_a_workspace_of_a_newer_format(book, run, tmp_path):
    path, trades = book.load(log(book).id).path, settled(tmp_path / "trades.csv", TRADES)
    put_file(book, "rhymebook.yaml", "format: 2\n")
    before = contents(book.root)
    for command in (["init"], ["show", path], ["delete", path], ["trades", "import", trades], ["audit", "verify"]):
        done = run(*command)
        assert (done.returncode, "Upgrade Rhymebook" in " ".join(done.stderr.split())) == (1, True), command
    assert contents(book.root) == before
