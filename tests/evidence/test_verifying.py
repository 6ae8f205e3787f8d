import shutil
from datetime import date

import pytest

from making import codes, event, log, put_file
from rhymebook.errors import RhymebookError
from rhymebook.evidence.verify import accept, verify
from rhymebook.evidence.verify_words import difference
from rhymebook.journal import attachments, history
from rhymebook.journal.edit import edit, edit_settings, translate
from rhymebook.market import stored_series
from rhymebook.model.settings import Settings
from rhymebook.storage import team_roles
from rhymebook.storage.audit_log import chains
from rhymebook.storage.store import Change, file_hash

CLIENT = "---\nclient_id: C001\nname: 示例客户甲\n---\n"


def changed_lines(book):
    lines = (line for finding in verify(book).changed for line in difference(book, finding).splitlines())
    return [" ".join(line.split()) for line in lines if line[0] in "+-"]


def test_an_edit_by_hand_is_named_until_accepted(book, run, by_hand, named):
    episode, untouched = log(book), log(book)
    by_hand(book, episode.id, "Hold", "Sell")
    done = run("audit", "verify")
    assert (done.returncode, episode.id in done.stdout, untouched.id in done.stdout + done.stderr) == (0, True, False)
    assert changed_lines(book) == ["- decision: Hold", "+ decision: Sell"]

    assert run("audit", "accept", episode.id, "--reason", " ").returncode == 1
    assert "nothing to accept" in run("audit", "accept", untouched.id, "--reason", "x").stderr
    assert run.json("audit", "accept", episode.id, "--reason", "示例客户甲 misheard") == {"accepted": [episode.id]}
    assert named(book) == []
    assert "misheard" not in chains(book.root)[0].path.read_text()
    assert history.history(book, episode.id)[1][-1].reason == "示例客户甲 misheard"

    by_hand(book, episode.id, "Sell", "Buy")
    assert changed_lines(book) == ["- decision: Sell", "+ decision: Buy"]


def test_it_stays_named_after_the_app_has_written_to_it(book, by_hand, named):
    episode = log(book)
    by_hand(book, episode.id, "Hold", "Sell")
    edit(book, episode.id, {"title": "Later"})
    by_hand(book, episode.id, "called", "wrote")
    history.delete(book, episode.id)
    assert named(book) == [(episode.id, "edited")]
    history.restore(book, episode.id)
    assert changed_lines(book) == [
        *("- decision: Hold", "+ decision: Sell"),
        *("- trigger: The client called", "+ trigger: The client wrote"),
    ]
    accept(book, verify(book).changed, "Typing slips")
    assert named(book) == []


def test_going_back_to_a_logged_version_is_named_only_if_done_by_hand(book, named):
    put_file(book, "clients/C001.md", CLIENT)
    for name in ("B", "C", "B"):
        path = edit(book, "C001", {"name": name}).path
    assert named(book) == []
    path.write_text(path.read_text().replace("name: B", "name: C"))
    assert named(book) == [("C001", "edited")]
    edit(book, "C001", {"name": "D"})
    assert changed_lines(book) == ["-name: B", "+name: C"]


def test_a_record_that_the_log_has_never_seen_is_listed_and_can_be_taken_in(book, run, by_hand, named):
    put_file(book, "clients/示例客户甲.md", CLIENT)
    put_file(book, "attachments/示例客户甲/form.pdf", b"%PDF-\0")
    listed = [(finding["id"], finding["status"]) for finding in run.json("audit", "verify")["findings"]]
    assert listed == [("C001", "unlogged"), ("attachments", "unlogged")]
    assert chains(book.root) == []
    run.json("audit", "accept", "--unlogged", "--reason", "From the old system")
    assert verify(book).findings == []
    assert "\\u" not in chains(book.root)[0].path.read_text()
    by_hand(book, "C001", "甲", "乙")
    assert named(book) == [("C001", "edited")]


def test_a_new_workspaces_settings_are_listed_only_once_they_are_changed_by_hand(book, by_hand):
    log(book)
    assert verify(book).findings == []
    by_hand(book, "rhymebook.yaml", "# language: en", "language: en")
    assert [(finding.id, finding.status) for finding in verify(book).findings] == [("rhymebook.yaml", "unlogged")]


def test_a_vanished_record_is_named_and_a_moved_or_deleted_one_is_not(book, named):
    lost, moved, deleted = log(book), log(book), log(book)
    book.load(lost.id).path.unlink()
    book.load(moved.id).path.rename(book.root / "episodes" / "another name.md")
    history.delete(book, deleted.id)
    assert named(book) == [(lost.id, "missing")]
    assert f"Its last version is kept in history/{lost.id}/" in difference(book, verify(book).changed[0])
    accept(book, verify(book).changed, "Entered twice")
    assert named(book) == []


def test_an_edit_that_breaks_the_file_is_shown_like_any_other(book, by_hand, named):
    episode = log(book)
    by_hand(book, episode.id, "timestamp: ", "timestamp: never ")
    assert named(book) == [(episode.id, "edited")]
    assert changed_lines(book)[1].startswith("+timestamp: never")


def test_an_event_and_its_sidecar_are_told_apart(book, by_hand, named):
    event(book, "ME_1", "2001-02-03", ["rally"])
    sidecar = translate(book, "ME_1", {"headline": "反弹"}).path
    history.delete(book, "ME_1")
    history.restore(book, "ME_1")
    assert named(book) == []
    by_hand(book, book.relative(sidecar), "反弹", "崩盘")
    assert [finding.path for finding in verify(book).changed] == [sidecar]


def test_series_attachments_and_settings_are_checked(book, by_hand, named):
    episode = log(book)
    for picture in (b"GIF8 one", b"GIF8 two", b"GIF8 three"):
        attachments.attach(book, episode.id, "chart.gif", picture)
    stored_series.store(book, "mine", {date(2020, 1, 2): 1.5})
    edit_settings(book, Settings, "rhymebook.yaml", {"retention_years": 7})
    assert verify(book).findings == []
    first, second, _third = book.load(episode.id).record.attachments
    by_hand(book, first, "one", "two")
    (book.root / second).unlink()
    by_hand(book, "market_data/mine.csv", "1.5", "2.5")
    by_hand(book, "rhymebook.yaml", "7", "0")
    expected = [
        (episode.id, "edited"),
        (episode.id, "missing"),
        ("rhymebook.yaml", "edited"),
        ("series.mine", "edited"),
    ]
    assert sorted(named(book)) == expected
    assert changed_lines(book) == ["-retention_years: 7", "+retention_years: 0"]
    accept(book, verify(book).changed, "Agreed")
    assert named(book) == []


def test_line_ends_and_encodings_disturb_nothing(book, by_hand, named):
    episode = log(book, "客户来电询问是否减仓")
    attachments.keep_with(book, episode.id, b"<svg>\n</svg>\n", ".svg")
    by_hand(book, episode.id, "Hold", "Sell")
    accept(book, verify(book).changed, "Two\nlines")
    for path in filter(lambda path: path.is_file(), book.root.rglob("*")):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    path = book.load(episode.id).path
    path.write_bytes(path.read_bytes().decode().encode("utf-16"))
    assert named(book) == []
    edit(book, episode.id, {"title": "Later"})
    assert named(book) == []


def test_deleting_a_copy_says_nothing_of_the_record(book, named):
    episode = log(book)
    path = book.load(episode.id).path
    copy = shutil.copy(path, path.with_name(f"{path.stem} (conflicted copy).md"))
    history.delete(book, copy)
    assert named(book) == []
    history.restore(book, episode.id)
    assert (named(book), copy.exists()) == ([], True)


def test_a_proposal_that_was_decided_is_not_missed(book, named):
    path = book.root / "inbox" / "PR_1.json"
    book.store.commit(Change("propose", "PR_1", path, data=b"{}", keep=False), "me")
    path.unlink()
    assert named(book) == []


def test_an_edit_in_the_history_folder_is_noticed_and_a_restore_does_not_bless_it(book, by_hand):
    episode = log(book)
    version = book.store.version_path(episode.id, file_hash(book.load(episode.id).path))
    history.delete(book, episode.id)
    kept = by_hand(book, book.relative(history.deleted(book)[episode.id][0]), "Hold", "Sell")
    result = verify(book)
    assert ([(p.code, p.path) for p in result.problems], result.is_whole) == ([("altered-history", kept)], True)
    history.restore(book, episode.id)
    assert changed_lines(book) == ["- decision: Hold", "+ decision: Sell"]
    by_hand(book, book.relative(version), "Hold", "Sell")
    result = verify(book)
    assert [problem.path for problem in result.problems] == [version]
    assert difference(book, result.changed[0]) == "There is no kept version to compare it with."


def test_only_a_writer_accepts_and_only_what_they_saw(book, by_hand, named):
    episode = log(book)
    by_hand(book, episode.id, "Hold", "Sell")
    seen = verify(book).changed
    reader = team_roles.Member("reader@example.com", may_write=False)
    with team_roles.acting_as(reader), pytest.raises(RhymebookError, match="may read"):
        accept(book, seen, "Fine")
    by_hand(book, episode.id, "Sell", "Buy")
    with pytest.raises(RhymebookError) as error:
        accept(book, seen, "Fine")
    assert (codes(error), named(book)) == (["conflict"], [(episode.id, "edited")])
