"""Several devices on one workspace, and what a workspace must be to move between them."""

import json
import os
import shutil
import sqlite3
import stat
import sys
from functools import partial

import icalendar
import pytest

from making import codes, log, put_file
from rhymebook import RhymebookError, tidy
from rhymebook.evidence.verify import verify
from rhymebook.journal import attachments, history
from rhymebook.journal.calendar import calendar
from rhymebook.journal.decisions import postpone
from rhymebook.journal.edit import add, edit
from rhymebook.journal.setup import initialise, open_book
from rhymebook.model.client import Client
from rhymebook.search import search
from systems import needs_posix

PDF = b"%PDF-1.4\ninvented\n"


def second_device(book, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(book.root.with_name("second config")))
    return open_book(shutil.copytree(book.root, book.root.with_name("second")))


def test_only_the_device_that_made_a_workspace_gives_plain_ids(book, monkeypatch):
    with monkeypatch.context() as patch:
        other = second_device(book, patch)
        theirs = add(other, Client, {"name": "Bea"}).record.id
    shutil.copytree(other.root, book.root, dirs_exist_ok=True)
    assert (add(book, Client, {"name": "Ann"}).record.id, theirs[:5]) == ("C001", "C001_")


def test_a_second_copy_on_one_computer_is_another_device_and_a_move_is_not(book):
    copy = open_book(shutil.copytree(book.root, book.root.with_name("copy")))
    assert log(book).id != log(copy).id
    shutil.copytree(copy.root, book.root, dirs_exist_ok=True)
    moved = open_book(book.root.rename(book.root.with_name("moved")))
    assert log(moved).id.endswith("_002")
    assert (len(verify(moved).chains), verify(moved).problems, verify(moved).findings) == (2, [], [])


def test_records_that_collided_are_told_apart_and_renumbered(book, monkeypatch, run):
    (book.root / "audit" / "origin").unlink()  # as in a workspace of the first release
    with monkeypatch.context() as patch:
        other = second_device(book, patch)
        add(other, Client, {"name": "Bea Early"})
        edit(other, "C001", {"name": "Bea Two"})
        first = log(other, "Bea's walrus", clients="C001").id
        attachments.attach(other, first, "a.pdf", PDF)
        log(other, "Bea's other walrus", clients="C001", follows=first)
    add(book, Client, {"name": "Ann One"})
    log(book, "Ann's walrus", clients="C001")
    for path in filter(os.path.isfile, other.root.rglob("*")):
        target = book.root / path.relative_to(other.root)
        if target.exists() and path.suffix == ".md":
            target = target.with_stem(f"{path.stem} (conflicted copy)")
        put_file(book, target, path.read_bytes())

    assert [(found.kind, *found.remedies) for found in tidy.survey(book)] == [("collision", "renumber")] * 2
    assert run("audit", "bundle", "--client", "C001", "-o", book.root.with_name("b.zip")).returncode == 1
    client, decision = run.json("tidy", "renumber", "collision")["renumbered"]

    def advice(name):
        return sorted(hit.title for hit in search(book, "walrus", client=name).hits)

    assert (advice("C001"), advice(client["new"])) == (["Ann's walrus"], ["Bea's other walrus", "Bea's walrus"])
    assert (advice("Bea Early"), advice("Bea Two")) == (advice(client["new"]),) * 2
    assert book.load(*decision["followers"]).record.follows == [decision["new"]]
    assert [path.parent.name for path in book.root.glob("attachments/*/*")] == [decision["new"]]
    assert (tidy.survey(book), history.deleted(book), verify(book).problems) == ([], {}, [])


@pytest.mark.parametrize(("name", "code"), [("CON", "reserved-name"), ("lpt1", "reserved-name"), ("c001", "id-taken")])
def test_an_id_that_windows_cannot_keep_apart_is_refused(book, name, code):
    history.delete(book, add(book, Client, {"name": "Ann"}).record.id)
    with pytest.raises(RhymebookError) as error:
        add(book, Client, {"client_id": name, "name": "Bea"})
    assert codes(error) == [code]


def test_nor_does_an_import_bring_such_an_id_in(book, run, tmp_path):
    records = [{"kind": "client", "fields": {"client_id": name, "name": f"{name} Li"}} for name in ("Ab", "aB", "NUL")]
    run.json("export", "-o", path := tmp_path / "all.json")
    path.write_text(json.dumps({**json.loads(path.read_bytes()), "records": records}))
    for more in (["--dry-run"], []):
        items = json.loads(run("import", path, "--json", *more).stdout)["items"]
        assert [item["state"] for item in items] == ["new", "refused", "refused"]


def test_git_is_told_to_leave_attachments_alone_beside_the_users_own_rules(book):
    assert (book.root / ".gitattributes").read_bytes() == b"attachments/** -text\n"
    put_file(book, ".gitattributes", "* text=auto")
    for _time in range(2):
        log(book)
    assert (book.root / ".gitattributes").read_bytes() == b"* text=auto\nattachments/** -text\n"


@needs_posix
def test_a_new_workspace_is_its_owners_alone(book):
    assert stat.S_IMODE(book.root.stat().st_mode) == 0o700


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows keeps an open file from being replaced.")
def test_a_save_waits_for_a_scanner_to_let_go(book, monkeypatch):
    stored = book.load(log(book).id)
    with stored.path.open("rb") as held:
        monkeypatch.setattr("time.sleep", lambda _seconds: held.close())
        assert edit(book, stored.record.id, {"title": "Saved"}).record.title == "Saved"
        assert held.closed


def test_a_users_words_are_never_expanded_and_a_path_is(book, run, monkeypatch):
    words = ["~8% fall", "*", "$$ and %PATH% and $PATH"]
    logged = run.json("log", "--trigger", words[0], "--decision", words[1], "--size", words[2])["fields"]
    assert [*logged["narrative"].values(), logged["size"]] == words
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(book.root.parent))
    run("due", "--ics", "~/due.ics")
    assert book.root.with_name("due.ics").exists()


@pytest.mark.parametrize("name", ["episodes/E.md", "rhymebook.yaml", "market_data/a.csv", "history/a/../../audit/x.md"])
def test_no_output_replaces_a_journals_file(library_book, run, name):
    path = put_file(library_book, name, "format: 1\n")
    for command in (("due", "--ics"), ("export", "-o"), ("report", "Rate hikes", "-o")):
        assert run(*command, path).returncode == 1
    assert path.read_bytes() == b"format: 1\n"


def test_calendars_keep_journals_apart_count_postponements_and_are_never_empty(book, tmp_path):
    def entries(one):
        return [(entry["uid"], entry["sequence"]) for entry in icalendar.Calendar.from_ical(calendar(one)).events]

    assert [part.name for part in icalendar.Calendar.from_ical(calendar(book)).subcomponents] == ["VTIMEZONE"]
    other = initialise(tmp_path / "other", library=False)
    name, _same = (log(one, review_on="2999-01-01").id for one in (book, other))
    ((uid, sequence),) = entries(book)
    postpone(book, name, 7)
    assert (entries(book), sequence) == ([(uid, 1)], 0)
    assert entries(other)[0][0] != uid


def test_odd_characters_are_refused_or_left_out(book, run, tmp_path):
    assert "is not text in UTF-8" in run("like", "caf\udce9 rate hike").stderr
    add(book, Client, {"name": "Bo\x01Li" + "x" * 300})
    assert run("client", "brief", "C001", "-o", tmp_path / "brief.docx").returncode == 0


def test_search_says_so_where_sqlite_lacks_fts5(book, monkeypatch):
    class Lacking(sqlite3.Connection):
        def execute(self, sql, *values):
            return super().execute("SELECT 'fts3'" if "module_list" in sql else sql, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Lacking))
    log(book)
    with pytest.raises(RhymebookError) as error:
        search(book, "hold")
    assert codes(error) == ["no-fts5"]
