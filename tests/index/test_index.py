"""The index follows the files, and holds nothing of its own."""

import os
import shutil
import sys
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pytest

from making import log, put_file
from rhymebook import Episode, RhymebookError
from rhymebook.index import database, indexer, sweep
from rhymebook.index.selection import Selection
from rhymebook.journal.links import backlinks
from rhymebook.journal.meetings import propose
from rhymebook.journal.patterns import evidence
from rhymebook.journal.setup import open_book
from rhymebook.journal.stats import insights
from rhymebook.journal.validate import validate
from rhymebook.progress import no_progress
from rhymebook.storage.config import cache_folder, find_root
from systems import needs_links, needs_posix


def episode(name, tags="a", extra=""):
    head = f"---\nepisode_id: {name}\ntimestamp: 2024-01-02\ntags: {tags}\n"
    return f"{head}{extra}narrative:\n  trigger: t\n  decision: d\n---\n"


def tags(book):
    return {row.id: list(row.tags) for row in book.catalog.of_kind("episode")}


def test_edits_by_hand_show_at_once_even_with_the_same_size_and_time(book):
    path = put_file(book, "episodes/deep/er/one.md", episode("E1", "qa"))
    os.utime(path, (1e9, 1e9))
    assert tags(book) == {"E1": ["qa"]}
    path.write_text(episode("E1", "qb"))
    os.utime(path, (1e9, 1e9))
    assert tags(book) == tags(open_book()) == {"E1": ["qb"]}
    assert book.records(Episode)[0].tags == ["qb"]
    path.unlink()
    assert tags(book) == {}


@pytest.mark.parametrize("is_running", [True, False])
def test_a_clients_history_counts_when_it_is_synced_after_their_file(book, is_running):
    client = "---\nclient_id: C1\nname: {}\n---\n"
    os.utime(put_file(book, "clients/bea.md", client.format("Bea Two")), (1e9, 1e9))
    assert book.catalog.by_id["C1"].former == ()
    put_file(book, "history/C1/0123456789abcdef.txt", client.format("Bea Early"))
    assert (book if is_running else open_book()).catalog.by_id["C1"].former == ("bea early",)


def test_unchanged_files_are_not_read_again(book):
    for number in range(501):
        os.utime(put_file(book, f"episodes/{number}.md", episode(f"E{number}")), (1e9, 1e9))
    read = []
    for _ in range(2):
        assert len(tags(open_book(progress=lambda paths, _label: read.append(len(paths)) or paths))) == 501
    assert read == [501]


@pytest.mark.parametrize("damage", ["garbage", "cut", "gone", "unwritable"])
def test_a_damaged_index_costs_nothing(book, damage):
    name = log(book, tags="加息").id
    assert tags(book) == {name: ["rate_hikes"]}
    book.indexer.database.close()
    (file,) = cache_folder().iterdir()
    if damage in ("garbage", "cut"):
        file.write_bytes(b"garbage" * 999 if damage == "garbage" else file.read_bytes()[:5000])
    else:
        shutil.rmtree(cache_folder())
    if damage == "unwritable":
        cache_folder().write_text("a file, where the folder should be")
    assert [record.id for record in open_book().records(Episode)] == [name]


def test_a_new_alias_reaches_old_records(book):
    os.utime(put_file(book, "episodes/one.md", episode("E1", "收水啦")), (1e9, 1e9))
    assert tags(book) == {"E1": ["收水啦"]}
    put_file(book, "vocabulary.yaml", "tags:\n  - id: tightening\n    aliases: 收水啦\n")
    assert tags(book) == {"E1": ["tightening"]}


def test_only_an_episode_without_tags_gets_them_from_its_words(book):
    untagged, tagged = (
        log(book, "The Fed is hiking rates", "Buy gold"),
        log(book, "The Fed is hiking rates", tags="mine"),
    )
    assert (set(tags(book)[untagged.id]), tags(book)[tagged.id]) == ({"us", "rate_hikes"}, ["mine"])


def test_a_bad_file_hides_no_good_one_and_is_counted(book):
    put_file(book, "episodes/good.md", episode("E1", extra="follows: [E404]\n"))
    put_file(book, "episodes/good (copy).md", episode("E1"))
    put_file(book, "episodes/bad.md", episode("E2").replace("2024-01-02", "soon"))
    put_file(book, "episodes/notepad.md.txt", episode("E3"))
    put_file(book, "episodes/README.md", "Not a record.")
    put_file(book, "episodes/.obsidian/note.md", "Not a record.")
    assert set(tags(book)) == {"E1", "E3"}
    assert book.unreadable_note().startswith("2 files")
    assert {
        (problem.path.name, problem.code, problem.line, problem.severity) for problem in validate(book).problems
    } == {
        ("bad.md", "bad-date", 3, "error"),
        ("good (copy).md", "duplicate-id", 2, "error"),
        ("good.md", "dangling-link", 5, "warning"),
    }
    with pytest.raises(RhymebookError, match=r"bad\.md:3: timestamp"):
        book.load("E2")


@needs_links
def test_a_link_out_of_the_workspace_is_not_followed(book, tmp_path):
    (tmp_path / "secret.md").write_text(episode("E4"))
    (book.root / "episodes/link.md").symlink_to(tmp_path / "secret.md")
    assert (tags(book), [problem.code for problem in validate(book).problems]) == ({}, ["outside"])


@pytest.mark.skipif(sys.platform != "win32", reason="Junctions are Windows' own.")
def test_a_junction_is_not_followed(book, tmp_path):
    from _winapi import CreateJunction

    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "secret.md").write_text(episode("E4"))
    try:
        CreateJunction(str(tmp_path / "elsewhere"), str(book.root / "episodes" / "link"))
    except OSError:
        pytest.skip("This file system has no junctions.")
    assert (tags(book), [problem.code for problem in validate(book).problems]) == ({}, ["outside"])


def test_a_file_that_was_locked_is_read_once_it_is_free(book):
    os.utime(put_file(book, "episodes/a.md", episode("E1")), (0, 0))
    indexer = book.indexer
    with patch.object(Path, "open", side_effect=PermissionError):
        assert len(indexer.catalog([book.root / "episodes"], no_progress).unreadable) == 1
    assert set(tags(book)) == {"E1"}


@needs_posix
def test_a_file_whose_name_is_not_unicode_is_read(book):
    put_file(book, os.fsdecode(b"episodes/\xb8\xb4\xc5\xcc.md"), episode("E1"))
    assert [record.id for record in book.records(Episode)] == ["E1"]


def test_an_own_event_overrides_the_bundled_one_and_its_sidecar(library_book):
    text = "event_id: ME_1987_BLACK_MONDAY\ntimestamp: 1987-10-19\ntype: rally\nheadline: Mine\n"
    text += "impact_level: low\ntags: x\n"
    put_file(library_book, "market_events/mine.md", text)
    row = library_book.catalog.find("@market_events/1987_black_monday.md")
    assert library_book.events([row], "zh")[0].headline == "Mine"
    assert library_book.catalog.unreadable == []


def test_the_workspace_is_found_in_the_documented_order(book, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("RHYMEBOOK_DIR", str(tmp_path / "named"))
    monkeypatch.chdir(book.root / "episodes")
    assert [find_root(tmp_path / "given").name, find_root().name] == ["given", "named"]
    monkeypatch.delenv("RHYMEBOOK_DIR")
    assert find_root() == book.root
    monkeypatch.chdir(tmp_path)
    assert find_root() == tmp_path / "Rhymebook"


def test_a_touch_keeps_what_was_derived_and_an_edit_does_not(book):
    path = put_file(book, "episodes/one.md", episode("E1", "qa"))
    catalog = book.catalog
    os.utime(path, (1e9, 1e9))
    assert book.catalog is catalog
    path.write_text(episode("E1", "qa") + "A line of the body.")
    assert book.catalog is not catalog


def test_what_another_process_has_indexed_is_not_read_again(book, monkeypatch):
    assert tags(book) == {}
    os.utime(put_file(book, "episodes/one.md", episode("E1", "qa")), (1e9, 1e9))
    assert tags(open_book()) == {"E1": ["qa"]}
    monkeypatch.setattr(indexer, "index_files", lambda paths, **_others: pytest.fail(f"{paths} were read"))
    assert tags(book) == {"E1": ["qa"]}


def test_a_folder_that_a_slower_process_saves_after_a_restriction_is_searched_again(book):
    client = "---\nclient_id: C1\nname: Beatrix Quill\nstatus: {}\n---\n"
    os.utime(put_file(book, "clients/C1.md", client.format("active")), (1e9, 1e9))
    os.utime(put_file(book, "episodes/one.md", episode("E1") + "Beatrix Quill rang."), (1e9, 1e9))
    assert tags(book) == {"E1": ["a"]}
    folder, run = str(book.root / "episodes"), book.indexer.database.run
    before = run(database.load)[folder]
    put_file(book, "clients/C1.md", client.format("restricted"))
    assert tags(book) == {}
    run(lambda connection: database.save_listing(connection, folder, before))
    assert tags(open_book()) == {}


def test_a_folder_is_stamped_by_its_names_too_since_windows_keeps_the_times_of_a_renamed_file(tmp_path):
    (tmp_path / "one.md").touch()
    os.utime(tmp_path / "one.md", (1e9, 1e9))
    before, same, renamed = (sweep.sweep([tmp_path])[str(tmp_path)] for _ in range(3))
    renamed.names[0] = "two.md"
    assert before.stamp == same.stamp != renamed.stamp


def test_nothing_of_a_removed_folder_stays_in_the_index(book):
    put_file(book, "episodes/2024/one.md", episode("E1", "kumquat"))
    assert tags(book) == {"E1": ["kumquat"]}
    (file,) = cache_folder().iterdir()
    assert b"kumquat" in file.read_bytes()
    shutil.rmtree(book.root / "episodes/2024")
    assert tags(open_book()) == {}
    assert b"kumquat" not in file.read_bytes()


def test_an_interrupted_first_run_goes_on_where_it_stopped(book):
    def interrupted(steps, _label):
        yield from steps[:250]
        raise KeyboardInterrupt

    for number in range(1000):
        os.utime(put_file(book, f"episodes/{number}.md", episode(f"E{number}")), (1e9, 1e9))
    left = []
    stopped = open_book(progress=interrupted)
    with pytest.raises(KeyboardInterrupt):
        tags(stopped)
    stopped.progress = lambda steps, _label: left.append(len(steps)) or steps
    assert (len(tags(stopped)), left) == (1000, [800])


@pytest.mark.parametrize(
    "damage", ["UPDATE folders SET listing = substr(listing, 1, 30)", "UPDATE records SET json = '{\"ep'"]
)
def test_damage_that_sqlite_does_not_notice_costs_nothing(book, damage):
    os.utime(put_file(book, "episodes/one.md", episode("E1")), (1e9, 1e9))
    assert tags(book) == {"E1": ["a"]}
    book.indexer.database.run(lambda connection: connection.execute(damage))
    assert [record.id for record in open_book().records(Episode)] == ["E1"]


def test_more_records_than_are_held_all_come(book, monkeypatch):
    monkeypatch.setattr(indexer, "MOST_HELD", 3)
    for number in range(8):
        put_file(book, f"episodes/{number}.md", episode(f"E{number}"))
    for _ in range(2):
        assert [record.id for record in book.records(Episode)] == [f"E{number}" for number in range(7, -1, -1)]
    assert len(book.indexer._records) == 3


def test_the_whole_journal_is_summed_up_without_loading_a_decision(demo_book, monkeypatch):
    loaded, records = [], demo_book.indexer.records
    monkeypatch.setattr(demo_book.indexer, "records", lambda rows: loaded.extend(rows) or records(rows))
    assert insights(demo_book, Selection(author="Advisor A"), "action").overall.settled > 3
    assert propose(demo_book, date(2000, 1, 1), date(2030, 1, 1))
    assert any(found.supporting for found in evidence(demo_book))
    assert backlinks(demo_book, "C002")
    assert validate(demo_book).problems == []
    assert loaded
    assert [row.id for row in loaded if row.kind == "episode"] == []
