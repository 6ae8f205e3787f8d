import base64
import json
from pathlib import Path

import pytest

from rhymebook.errors import RhymebookError
from rhymebook.exchange.formats import export_journal, import_journal
from rhymebook.exchange.json_file import export_json
from rhymebook.index import indexer
from rhymebook.journal.edit import add, edit, translate
from rhymebook.journal.history import delete
from rhymebook.journal.setup import initialise
from rhymebook.model.episode import Episode
from rhymebook.model.pattern import Pattern
from rhymebook.model.review import Review
from systems import needs_links

NAME = Path("all.json")


def content(book):
    return {key: value for key, value in json.loads(export_json(book).data).items() if key != "exported_at"}


def entry(name, **fields):
    return {"kind": "episode", "fields": {"episode_id": name, "timestamp": "2025-01-02", "status": "draft", **fields}}


def run(book, **parts):
    return import_journal(book, NAME, json.dumps({"application": "rhymebook", "format": 1, **parts}).encode())


def states(result):
    return [item.state for item in result.items]


def test_everything_comes_back_once(book, other, episode, tmp_path):
    (book.root / "attachments").mkdir()
    (book.root / "attachments" / "图.png").write_bytes(b"\x89PNG\x00\xff")
    (book.root / "vocabulary.yaml").write_text("tags:\n  - id: my_tag\n    aliases: [mine]\n")
    edit(book, episode.id, {"attachments": "attachments/图.png"})
    add(book, Pattern, {"name": "Wait", "trigger": "Euphoria"})
    add(book, Review, {"timestamp": "2025-02-01", "episodes": episode.id})
    export = export_journal(book, tmp_path / "all.json")
    assert (export.records, export.attachments, export.left_out) == (4, 1, [])
    assert states(import_journal(other, tmp_path / "all.json")) == ["new"] * 6
    assert states(import_journal(other, tmp_path / "all.json")) == ["present"] * 6
    assert content(other) == content(book)
    assert other.load(episode.id).record.amendments[0].was == "0.7"
    assert other.load("[[crash]]").body == "# Notes\n\nKept as they are."
    assert (other.root / "attachments" / "图.png").read_bytes() == b"\x89PNG\x00\xff"
    assert other.vocabulary.resolve("mine") == "my_tag"


def test_only_the_users_copies_of_library_events_travel(library_book, tmp_path):
    first, second = (row.id for row in library_book.catalog.of_kind("event")[:2])
    edit(library_book, first, {"headline": "My view"})
    translate(library_book, second, {"headline": "我的看法"})
    assert [record["kind"] for record in content(library_book)["records"]] == ["event", "translation", "translation"]
    target = initialise(tmp_path / "target")
    assert states(import_journal(target, NAME, export_json(library_book).data)) == ["new"] * 3
    assert target.load(first).record.headline == "My view"
    assert target.events([target.catalog.by_id[second]], "zh")[0].headline == "我的看法"


def test_a_dry_run_writes_nothing(book, other, episode):
    before = sorted(other.root.rglob("*"))
    assert states(import_journal(other, NAME, export_json(book).data, dry_run=True)) == ["new", "new"]
    assert sorted(other.root.rglob("*")) == before


def test_what_differs_is_kept_and_what_was_deleted_stays_so(book):
    run(book, records=[entry("A", title="Mine"), entry("B")], tags=[{"id": "t", "en": "Mine"}])
    delete(book, "B")
    result = run(book, records=[entry("A", title="Theirs"), entry("B")], tags=[{"id": "t", "en": "Theirs"}])
    assert states(result) == ["different", "deleted", "different"]
    assert book.load("A").record.title == "Mine"


def test_a_bad_record_does_not_stop_the_rest(book):
    bad = [entry("A", timestamp="soon"), 7, {"kind": "spell", "fields": {}}, entry("../B"), entry("C", title="\ud800")]
    result = run(book, records=[*bad, entry("D"), entry("D", title="Again")], tags=[3, None, {"en": "No id"}])
    assert states(result) == ["refused"] * 5 + ["new", "different"] + ["refused"] * 3
    assert result.items[0].reason.startswith("timestamp: “soon” is not a full date.")
    assert [episode.id for episode in book.records(Episode)] == ["D"]


def test_what_cannot_be_read_is_counted_on_both_sides(book, other, episode):
    (book.root / "episodes" / "broken.md").write_text("---\nepisode_id: X\n---\n")
    edit(book, episode.id, {"attachments": ["attachments/gone.png", "rhymebook.yaml"]})
    export = export_json(book)
    assert [problem.code for problem in export.left_out] == ["left-out", "unreadable", "outside"]
    assert import_journal(other, NAME, export.data).notes[0].startswith("3 files could not be read")


@pytest.mark.parametrize(
    "name", ["../x.txt", "attachments/../x.txt", "attachments\\..\\x.txt", "episodes/x.txt", "attachments/link/x.txt"]
)
@needs_links
def test_an_import_stays_within_its_folders(book, tmp_path, name):
    (book.root / "attachments").mkdir()
    (book.root / "attachments" / "link").symlink_to(tmp_path)
    record = entry("A", attachments=[name]) | {"path": "episodes/../../x.md"}
    assert states(run(book, records=[record], attachments=[{"path": name, "base64": "eA=="}])) == ["new", "refused"]
    assert not list(tmp_path.rglob("x.*"))


def test_an_attachment_is_never_overwritten(book):
    record = entry("A", attachments=["attachments/a.bin"])
    for data, state in ((b"one", "new"), (b"two", "different")):
        file = {"path": "attachments/a.bin", "base64": base64.b64encode(data).decode()}
        assert states(run(book, records=[record], attachments=[file]))[1] == state
    assert (book.root / "attachments" / "a.bin").read_bytes() == b"one"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b'{"application": "rhymebook", "format": 1, "rec', "bad-json"),
        (b"[" * 100_000, "bad-json"),
        (b"[1]", "not-an-export"),
        (b'{"application": "rhymebook", "format": 1, "records": 3}', "not-an-export"),
        (b'{"application": "rhymebook", "format": 2}', "newer-format"),
    ],
    ids=["cut short", "deep", "foreign", "misshapen", "newer"],
)
def test_a_file_that_is_no_export_is_refused(book, data, code):
    with pytest.raises(RhymebookError) as caught:
        import_journal(book, NAME, data)
    assert (caught.value.problems[0].code, caught.value.problems[0].path) == (code, NAME)


def test_many_records_take_one_sweep_and_show_progress(book, monkeypatch):
    sweeps, shown, sweep = [], [], indexer.sweep
    monkeypatch.setattr(indexer, "sweep", lambda folders: sweeps.append(1) or sweep(folders))
    book.progress = lambda steps, label: shown.append((len(steps), label)) or steps
    assert run(book, records=[entry(f"E{n}") for n in range(60)]).count("new") == 60
    assert (len(sweeps), shown) == (1, [(60, "Importing")])
