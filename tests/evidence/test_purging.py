import json
import os
import shutil
from datetime import timedelta
from itertools import count

import pytest

from making import codes, event, log, put_file
from rhymebook.errors import RhymebookError
from rhymebook.evidence import purge as purging
from rhymebook.evidence.purge import plan_purge, purge
from rhymebook.evidence.verify import accept, verify
from rhymebook.journal import attachments, history, meetings
from rhymebook.journal.edit import add, edit, edit_settings, translate
from rhymebook.model.client import Client
from rhymebook.model.dates import add_months
from rhymebook.model.settings import Settings
from rhymebook.recall.query import Query
from rhymebook.reports.comparison import comparison, save_report
from rhymebook.storage import team_roles

SECRET = "quokka"


def keep_for(book, years):
    edit_settings(book, Settings, "rhymebook.yaml", {"retention_years": years})


def episode_file(book, day, more=""):
    text = f"---\nepisode_id: EP_1\ntimestamp: {day}\nnarrative:\n  trigger: A\n  decision: B\n{more}---\n"
    return put_file(book, "episodes/old.md", text)


def holding(tmp_path, word):
    files = (path for path in tmp_path.rglob("*") if path.is_file())
    return [path for path in files if word.encode() in path.read_bytes().lower() or word in path.name]


def refused(book, name):
    with pytest.raises(RhymebookError) as error:
        plan_purge(book, name)
    return error


@pytest.fixture
def scattered(book, by_hand):
    """A decision whose text has spread to every place that it can, and one that is to stay."""
    keep_for(book, 0)
    tags = ["rate_hike", "high_inflation"]
    staying = log(book, decision="Hold the position and wait", tags=tags, timestamp="2020-01-02")
    attachments.keep_with(book, staying.id, b"<p>2020-01-02 Hold the position and wait</p>", ".html")
    episode = log(book, f"A {SECRET} farm", f"Buy {SECRET}s & <more>", tags=tags, timestamp="2021-03-04")
    for attach_to in (None, staying.id):
        save_report(book, comparison(book, Query(tags=tags, among="episodes")), attach_to)
    attachments.attach(book, episode.id, "chart.gif", b"GIF8" + SECRET.encode())
    put_file(book, f"attachments/loose/{SECRET}.pdf", b"%PDF-")
    edit(book, episode.id, {"attachments": [f"attachments/loose/{SECRET}.pdf"]})
    edit(book, episode.id, {"attachments": [], "reflection.lessons": ["Hold the position and wait"]})
    path = by_hand(book, episode.id, "farm", "ranch")
    accept(book, verify(book).changed, f"It is a {SECRET} ranch")
    text = path.read_text()
    put_file(book, "episodes/copy.md", text.replace("---\n", "---\n<<<<<<< HEAD\n", 1) + ">>>>>>> theirs\n")
    for name in (f"{path.stem} (conflicted copy).md", f"{path.name}~"):
        shutil.copy(path, path.with_name(name))
    put_file(book, "history/tidy/aside/1/episodes/copy.md", text)
    put_file(book, ".trash/Untitled.md", text.encode("utf-16"))
    path.with_name(f".{path.name}.swp").write_bytes(b"\0" + SECRET.encode())
    path.with_name(f".{'0' * 32}.tmp").write_text(SECRET)
    put_file(book, "inbox/PR_1.json", json.dumps({"target": episode.id, "reason": SECRET}))
    put_file(book, "inbox/PR_2.json", json.dumps({"target": staying.id}))
    return episode, staying


def assert_gone(book, tmp_path, episode, staying):
    assert holding(tmp_path, SECRET) == []
    assert not (book.root / ".trash" / "Untitled.md").exists()
    assert list(book.catalog.by_id) == [staying.id]
    assert len(list(book.root.glob("attachments/**/*.*"))) == len(list(book.root.glob("inbox/*"))) == 1
    result = verify(book)
    assert (result.problems, result.findings) == ([], [])
    assert len([e for e in result.entries if (e["op"], e["id"], e.get("part")) == ("purge", episode.id, None)]) == 1


@pytest.mark.parametrize("deleted", [False, True])
def test_no_trace_is_left_in_the_workspace_or_the_cache(book, tmp_path, scattered, run, deleted):
    episode, staying = scattered
    version = book.load(episode.id).version
    assert run.json("search", SECRET)["total"] == 1
    assert {"cache", "book"} == {path.relative_to(tmp_path).parts[0] for path in holding(tmp_path, SECRET)}
    if deleted:
        history.delete(book, episode.id)
    assert run.json("purge", episode.id, "--yes")["purged"]
    assert_gone(book, tmp_path, episode, staying)
    assert book.store.entries()[-1]["before"] == version
    assert log(book, timestamp="2021-03-04").id == "EP_2021_03_04_002"


def test_an_interrupted_purge_can_be_run_again(book, tmp_path, scattered, monkeypatch):
    episode, staying = scattered
    remove_file = purging.remove_file
    while len(plan_purge(book, episode.id).files) > 1:
        calls = count()

        def one_at_a_time(*arguments, calls=calls):
            if next(calls):
                raise KeyboardInterrupt
            remove_file(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(purging, "remove_file", one_at_a_time)
            with pytest.raises(KeyboardInterrupt):
                purge(book, plan_purge(book, episode.id))
        assert verify(book).is_whole
    assert [finding.status for finding in verify(book).changed] == ["returned"]
    keep_for(book, 5)
    for _ in range(2):
        purge(book, plan_purge(book, episode.id))
    assert_gone(book, tmp_path, episode, staying)


def test_without_confirmation_it_shows_the_plan_and_changes_nothing(book, run):
    path = episode_file(book, "2001-02-03")
    before = sorted(book.root.rglob("*"))
    done = run("purge", "EP_1", input="EP_1\n")
    assert (done.returncode, "episodes/old.md" in done.stdout, "--yes" in done.stderr) == (1, True, True)
    assert (sorted(book.root.rglob("*")), path.exists()) == (before, True)


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
@pytest.mark.parametrize(("typed", "stays"), [(b"y\n", True), (b"EP_1\n", False)])
def test_on_a_terminal_the_id_confirms_it(book, run, typed, stays):
    path = episode_file(book, "2001-02-03")
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed)
    assert run("purge", "episodes/old.md", input=None, stdin=terminal).returncode == stays
    os.close(keyboard)
    os.close(terminal)
    assert path.exists() == stays


def test_retention_runs_from_the_last_date_or_write(book):
    last_day = add_months(book.today(), -60) - timedelta(days=1)
    episode_file(book, last_day, "review_on: 2999-01-01\n")
    assert plan_purge(book, "EP_1").id == "EP_1"
    episode_file(book, last_day + timedelta(days=3))
    assert codes(refused(book, "EP_1")) == ["retained"]
    episode_file(book, "2001-02-03", f"outcome:\n  recorded_at: {book.today()}\n")
    assert f"It can be purged from {add_months(book.today(), 60)}" in str(refused(book, "EP_1").value)
    episode_file(book, "2001-02-03").unlink()
    history.delete(book, episode_file(book, "2001-02-03"))
    assert codes(refused(book, "EP_1")) == ["retained"]


def test_a_record_with_no_date_goes_by_its_files(book):
    path = put_file(book, "clients/C001.md", "---\nclient_id: C001\nname: Ann\n---\n")
    assert codes(refused(book, "C001")) == ["retained"]
    os.utime(path, (10**9, 10**9))
    assert list(plan_purge(book, "C001").files) == [path]


def test_those_that_mention_a_client_are_listed_and_left(book, by_hand):
    keep_for(book, 0)
    add(book, Client, {"name": "示例客户甲", "aliases": ["Li"]})
    by_name, by_alias, by_id = log(book, "今天示例客户甲来电"), log(book, "LI called"), log(book, clients=["C001"])
    formerly = log(book, title="For Li")
    edit(book, formerly.id, {"title": "For someone"})
    log(book, "A policy for C0011")
    plan = purge(book, plan_purge(book, "c001"))
    assert [(mention.id, mention.term) for mention in plan.mentions] == [
        *((by_name.id, "示例客户甲"), (by_alias.id, "Li"), (by_id.id, "C001"), (formerly.id, "Li"))
    ]
    assert len(book.catalog.by_id) == 5
    assert add(book, Client, {"name": "New"}).record.id == "C002"


def test_minutes_that_cite_a_decision_are_listed_and_a_shared_attachment_stays(book, named):
    keep_for(book, 0)
    episode = log(book)
    chart = attachments.keep_with(book, episode.id, b"GIF8", ".gif")
    other = log(book, attachments=[book.relative(chart)])
    review = meetings.start(book, {episode.id: "chosen"}, ["Ann"], book.today(), book.today())
    plan = purge(book, plan_purge(book, episode.id))
    assert {mention.id for mention in plan.mentions} == {review.id, other.id}
    assert (chart.exists(), named(book)) == (True, [])


def test_an_event_goes_with_its_sidecar_and_one_that_comes_back_is_named(book, tmp_path, named):
    keep_for(book, 0)
    event(book, "ME_1", "2001-02-03", ["rally"])
    event(book, "ME_1_K7", "2001-02-03", ["rally"])
    translate(book, "ME_1", {"headline": SECRET})
    stored = book.load("ME_1")
    purge(book, plan_purge(book, "ME_1"))
    assert (holding(tmp_path, SECRET), named(book), list(book.catalog.by_id)) == ([], [], ["ME_1_K7"])
    stored.path.write_text(stored.document.text)
    assert named(book) == [("ME_1", "returned")]
    with pytest.raises(RhymebookError, match="was purged"):
        accept(book, verify(book).changed, "Back")


def test_ones_own_copy_of_a_bundled_event_can_be_purged_and_made_anew(library_book, named):
    book, name = library_book, library_book.catalog.of_kind("event")[0].id
    keep_for(book, 0)
    assert codes(refused(book, name)) == ["bundled"]
    edit(book, name, {"headline": SECRET})
    purge(book, plan_purge(book, name))
    assert book.load(name).record.headline != SECRET
    edit(book, name, {"headline": "Mine"})
    assert named(book) == []


def test_what_is_refused(book):
    keep_for(book, 0)
    episode = log(book)
    for name in ("EP_9", "..", "", "rhymebook.yaml", "episodes"):
        assert codes(refused(book, name)) == ["not-found"]
    plan = plan_purge(book, episode.id)
    reader = team_roles.Member("reader@example.com", may_write=False)
    with team_roles.acting_as(reader), pytest.raises(RhymebookError, match="may read"):
        purge(book, plan)
    edit(book, episode.id, {"title": "Since"})
    with pytest.raises(RhymebookError, match="gained files"):
        purge(book, plan)
    assert book.load(episode.id).record.title == "Since"
