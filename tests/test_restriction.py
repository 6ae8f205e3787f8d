"""A restricted client's decisions stay hidden, however they are named and whatever befalls the client's file."""

import io
import shutil
import zipfile
from datetime import date

import pytest

from making import codes, log, put_file
from rhymebook import RhymebookError, tidy
from rhymebook.assistant.briefing import briefing
from rhymebook.assistant.screened_book import screened
from rhymebook.evidence.bundle import make_bundle
from rhymebook.evidence.purge import plan_purge, purge
from rhymebook.evidence.scope import Scope
from rhymebook.exchange.json_file import export_json
from rhymebook.exchange.spreadsheet import export_csv
from rhymebook.journal import history, meetings, unsaved
from rhymebook.journal.edit import add, edit
from rhymebook.journal.setup import open_book
from rhymebook.model.client import Client
from rhymebook.recall.query import Query
from rhymebook.recall.rank import like
from rhymebook.reports.comparison import comparison, save_report
from rhymebook.search import search
from rhymebook.storage.config import cache_folder

CLIENT = "---\nclient_id: C001\nname: Example Person\nstatus: restricted\n---\n"


def is_hidden(book):
    exported = export_json(book).data + export_csv(book).data
    recalled = like(book, Query(tags=["qtag"], among="episodes")).analogues
    return not (search(book, "zeppelin").total or recalled or b"zeppelin" in exported)


@pytest.mark.parametrize(
    "naming",
    [
        {"clients": "c001"},
        {"clients": "[[file name]]"},
        {"participants": "[[Example Person]]"},
        {"participants": "Advisor, Example Person"},
        {"narrative__analysis": "As Example Person asked"},
        {"body": "Mrs Person rang about C0011"},
        {"body": "The same as for C001"},
    ],
)
def test_however_the_decision_names_them(book, naming):
    log(book, "zeppelin", tags="qtag", **naming)
    assert not is_hidden(book)
    put_file(book, "clients/file name.md", CLIENT)
    assert is_hidden(book)


@pytest.mark.parametrize(("client_id", "typed"), [("1001", "１００１"), ("K7", "ｋ７")])
def test_a_short_id_typed_full_width_names_them(book, client_id, typed):
    log(book, "zeppelin", tags="qtag", clients=typed)
    assert not is_hidden(book)
    put_file(book, "clients/one.md", CLIENT.replace("C001", client_id))
    assert is_hidden(book)


@pytest.mark.parametrize(
    ("line", "restricts"),
    [
        *((line, True) for line in ("状态: 保密", "狀態: 受限", "restricted: true", "受限: 是", "staus: Confidential")),
        ("status: active\nConfidential: yes", True),
        *((line, False) for line in ("年龄: 保密", "restricted: no", "restricted_stock: yes", "婚姻状态: 保密")),
    ],
)
def test_a_restriction_under_another_key_holds_and_the_file_still_opens(book, line, restricts):
    log(book, "zeppelin", tags="qtag", clients="C001")
    put_file(book, "clients/C001.md", CLIENT.replace("status: restricted", line))
    told = [problem for problem in book.load("C001").warnings if "counts as restricted" in problem.cause]
    assert (is_hidden(book), len(told)) == (restricts, restricts)


def test_a_name_within_another_clients_field_does_not_explain_theirs_away(book):
    add(book, Client, {"name": "孙明、王女士"})
    log(book, "zeppelin", tags="qtag", body="王女士因病要用钱")
    assert not is_hidden(book)
    add(book, Client, {"name": "王丽华", "status": "restricted"})
    assert is_hidden(book)


@pytest.mark.parametrize("slip", [("status", "staus"), ("name:", "name: Twice\nname:")])
def test_a_slip_in_their_file_lifts_nothing(book, slip):
    log(book, "zeppelin", tags="qtag", clients="C001")
    put_file(book, "clients/file name.md", CLIENT.replace(*slip))
    assert is_hidden(book)


def test_minutes_and_saved_reports_do_not_carry_them_out(library_book):
    book = library_book
    put_file(book, "clients/C001.md", CLIENT.replace("restricted", "active"))
    theirs, other = log(book, "zeppelin", "<zeppelin>", tags="panic", clients="C001", outcome__result="r"), log(book)
    review = meetings.start(book, {theirs.id: "random"}, ["A"], date(2020, 1, 1), book.today())
    meetings.add_lesson(book, review.id, theirs.id, "zeppelin lesson")
    save_report(book, comparison(book, Query(tags=["panic"])), other.id)
    assert export_json(book).attachments == 1
    edit(book, "C001", {"status": "restricted"})
    assert (is_hidden(book), export_json(book).attachments) == (True, 0)
    for attempt in (lambda: comparison(book, Query(record=theirs.id)), lambda: history.delete(book, "C001")):
        with pytest.raises(RhymebookError) as error:
            attempt()
        assert codes(error) == ["restricted"]


@pytest.fixture
def theirs(book):
    """Henry Walsh is restricted. A decision names him in prose alone."""
    put_file(book, "rhymebook.yaml", "format: 1\nlibrary: false\nretention_years: 0\n")
    client = add(book, Client, {"name": "Henry Walsh"})
    log(book, "Henry Walsh is under a zeppelin inquiry", tags="qtag")
    assert not is_hidden(book)
    edit(book, "C001", {"status": "restricted"})
    return client.path


def cut_short(book, path):
    path.write_bytes(path.read_bytes().partition(b"status")[0])


def set_the_restricted_copy_aside(book, path):
    shutil.copy(path, path.with_name("C001 (conflicted copy).md"))
    path.write_bytes(path.read_bytes().replace(b"restricted", b"active"))
    assert tidy.apply(book, tidy.chosen(tidy.survey(book), "archive", ["conflict"])).run.steps


def put_a_file_for_the_folder(book, path):
    shutil.rmtree(path.parent)
    path.parent.write_bytes(b"")


MISHAPS = {
    "renamed": lambda book, _path: edit(book, "C001", {"name": "Hal Smith"}),
    "purged": lambda book, _path: purge(book, plan_purge(book, "C001")),
    "emptied": lambda _book, path: path.write_bytes(b""),
    "lost": lambda _book, path: path.unlink(),
    "cut short": cut_short,
    "set aside": set_the_restricted_copy_aside,
    "unreadable folder": put_a_file_for_the_folder,
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_whatever_befalls_their_file(book, theirs, mishap):
    MISHAPS[mishap](book, theirs)
    assert is_hidden(book)
    book.indexer.database.discard()
    assert is_hidden(open_book())
    log(book, "A walrus rally")
    assert search(book, "walrus").total == 1


def test_purging_one_whom_nothing_names_hides_nothing(book, theirs):
    add(book, Client, {"name": "Ida Quill", "status": "restricted"})
    purge(book, plan_purge(book, "C002"))
    log(book, "A walrus rally")
    assert (search(book, "walrus").total, is_hidden(book)) == (1, True)


def test_a_stated_status_lifts_it(book, theirs):
    edit(book, "C001", {"status": "active"})
    assert not is_hidden(book)


def test_an_unreadable_folder_hides_what_names_a_client_with_no_history(book):
    log(book, "zeppelin", tags="qtag", clients="C007")
    assert not is_hidden(book)  # An id that never had a file hides nothing.
    put_a_file_for_the_folder(book, book.root / "clients" / "C007.md")
    assert is_hidden(book)


def test_a_namesake_is_not_hidden_with_them(book, theirs):
    log(book, "Ann Walsh wants a walrus fund")
    log(book, "Mrs Walsh wants a walrus fund", clients="C002")
    log(book, "A walrus fund, says Henry", author="Henry Ng")
    add(book, Client, {"client_id": "C002", "name": "Ann Walsh"})
    assert search(book, "walrus").total == 3
    log(book, "Mr Walsh wants a walrus fund")
    assert search(book, "walrus").total == 3


def test_a_client_is_found_by_any_whole_name_in_a_field_and_never_by_prose(book):
    add(book, Client, {"name": "Lee Chen", "aliases": "老陈"})
    for naming in ({"clients": "lee chen"}, {"clients": "C001"}, {"participants": "老陈"}, {"body": "Lee Chen"}):
        log(book, "walrus", **naming)
    edit(book, "C001", {"name": "Lee Smith"})
    assert [search(book, "walrus", client=name).total for name in ("C001", "Lee Smith", "Lee")] == [3, 3, 0]


@pytest.mark.parametrize("fate", [lambda book: edit(book, "C001", {"name": "Margot Adeyemi"}), None])
def test_an_assistant_sees_no_former_name_and_no_contact(book, fate):
    add(book, Client, {"name": "Marguerite Okafor"})
    name = log(book, "Okafor wants out: ring 415-555-0134 or m.okafor@example.com").id
    fate(book) if fate else history.delete(book, "C001")
    said = briefing(screened(book))
    assert [word in said.lower() for word in (name.lower(), "okafor", "555", "example")] == [True, False, False, False]


def test_a_clients_bundle_holds_no_report_that_quotes_anothers_decision(library_book):
    book = library_book
    for name in ("Ann One", "Bea Two"):
        add(book, Client, {"name": name})
    ann = log(book, clients="C001", tags="panic")
    save_report(book, comparison(book, Query(tags=["panic"])), ann.id)
    log(book, "Bea sells", "Sell the zeppelin fund", tags="panic", clients="C002", outcome__result="It fell")
    assert b"zeppelin" in save_report(book, comparison(book, Query(tags=["panic"])), ann.id).read_bytes()
    bundle = make_bundle(book, Scope(["C001"]))
    archive = zipfile.ZipFile(io.BytesIO(bundle.data))
    assert not any(b"zeppelin" in archive.read(name) for name in archive.namelist())
    assert (bundle.withheld, sum("/attachments/" in name for name in archive.namelist())) == (1, 1)


@pytest.mark.parametrize("name", ["Henry Walsh", "Mr Walsh"])
def test_a_saved_report_that_names_them_stays_at_the_desk(library_book, name):
    book = library_book
    client, other = add(book, Client, {"name": "Henry Walsh"}).record, log(book)
    save_report(book, comparison(book, Query(f"{name} rang in a panic as stocks crashed")), other.id)
    period = Scope(since=date(2000, 1, 1))
    assert (export_json(book).attachments, make_bundle(book, period).withheld) == (1, 0)
    edit(book, client.id, {"status": "restricted"})
    assert export_json(book).attachments == 0
    assert not any(
        "/attachments/" in file for file in zipfile.ZipFile(io.BytesIO(make_bundle(book, period).data)).namelist()
    )


def test_a_purge_empties_the_index_of_a_folders_old_name_even_while_it_is_open(book, theirs):
    name = log(book, "A kumquat rally").id
    assert search(book, "kumquat").total == 1
    unsaved.Slot(unsaved.usual_home(), book.root, "", f"edit:{name}", "tab").put({"typed": "kumquat"}, {})
    moved = open_book(book.root.rename(book.root.with_name("moved")))
    purge(moved, plan_purge(moved, name))
    assert [path for path in cache_folder().iterdir() if b"kumquat" in path.read_bytes()] == []
    assert list(unsaved.usual_home().iterdir()) == []
    assert search(moved, "rally").total == 0
