import hashlib
import io
import json
import re
import zipfile
from datetime import date

import pytest

from making import codes, log, put_file
from rhymebook.errors import RhymebookError
from rhymebook.evidence import bundle
from rhymebook.evidence.bundle import make_bundle
from rhymebook.evidence.scope import Scope
from rhymebook.evidence.verify import accept, verify
from rhymebook.journal import attachments, history, meetings
from rhymebook.journal.edit import add, edit
from rhymebook.model.client import Client
from rhymebook.storage.audit_log import chains, entry_hash
from rhymebook.storage.store import Change, file_hash

YEAR_2024 = Scope(since=date(2024, 1, 1), until=date(2024, 12, 31))


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def clients(book):
    put_file(book, "clients/示例客户甲.md", "---\nclient_id: C001\nname: 示例客户甲\naliases: [Old Ann]\n---\n")
    add(book, Client, {"name": "Bob Quokka", "status": "restricted"})


def test_a_clients_bundle_holds_all_that_bears_on_them(book, clients, run, tmp_path, by_hand):
    put_file(book, "attachments/示例客户甲.pdf", b"%PDF-\0")
    settled = log(book, "<b>Bold</b>", clients=["C001"], attachments=["attachments/示例客户甲.pdf"])
    by_hand(book, settled.id, "Hold", "Sell")
    accept(book, verify(book).changed, "Misheard")
    deleted, by_alias = log(book, clients=["C001"]), log(book, participants=["old ann"])
    history.delete(book, deleted.id)
    by_hand(book, by_alias.id, "Hold", "Hedge")
    taken_off = log(book, clients=["C001"])
    edit(book, taken_off.id, {"clients": []})
    log(book, "Nothing to do with them")

    reply = run.json("audit", "bundle", "--client", "C001", "-o", tmp_path / "out.zip")
    assert reply["records"] == ["C001", settled.id, deleted.id, by_alias.id, taken_off.id]
    files = unzipped((tmp_path / "out.zip").read_bytes())
    assert all(name.isascii() for name in files)
    shelves = sorted(name.split("/")[2] for name in files if name.startswith(f"records/{settled.id}/"))
    assert shelves == ["attachments", "current", "reasons", "versions", "versions"]
    assert any(name.startswith(f"records/{deleted.id}/deleted/") for name in files)

    sums = dict(reversed(line.split("  ")) for line in files.pop("SHA256SUMS").decode().splitlines())
    assert sums == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    index = files["index.html"].decode()
    assert all(f"{name}\n{digest}" in index for name, digest in sums.items() if name != "index.html")
    assert all(words in index for words in ("&lt;b&gt;Bold", "Misheard", "+  decision: Hedge", "no compliance"))

    (chain,) = verify(book).chains
    entries = list(map(json.loads, files[f"log/{chain.device}.jsonl"].splitlines()))
    assert entries == [entry for entry in chain.entries if entry["id"] in reply["records"]]
    assert all(entry_hash(entry) == entry["hash"] for entry in entries)
    assert (json.loads(files["log/heads.json"]), chain.head in index) == ({chain.device: chain.head}, True)


def test_a_clients_bundle_holds_extracts_of_what_bears_on_others(book, by_hand):
    for name in ("Ines Marsh", "郭晓燕", "Tom Marsh"):
        add(book, Client, {"name": name})
    everyone = ["C001", "C002", "C003", "C077"]
    shared = log(book, "Shares fell", "Buy gold", clients=everyone, body="SECRET chat", title="SECRET title")
    outcome = {"responses": {"C001": "partly", "C002": "declined"}, "result": "Mr Marsh made a SECRET purchase"}
    edit(book, shared.id, {"outcome": outcome, "reflection.lessons": "SECRET lesson"})
    attachments.keep_with(book, shared.id, b"<p>SECRET</p>", ".html")
    by_hand(book, shared.id, "SECRET chat", "SECRET call")
    accept(book, verify(book).changed, "郭阿姨 SECRET")
    by_hand(book, shared.id, "SECRET call", "SECRET talk")
    in_prose = log(book, "She asks about 晓燕's SECRET", "Stay put", clients=["C001"], body="Her own note")
    moved = log(book, "Filed wrongly", clients=["C001"])
    edit(book, moved.id, {"clients": ["C002"], "narrative.trigger": "SECRET illness"})
    commented, own = log(book, clients=["C001"]), log(book, "Mrs Marsh rang", clients=["C001"])
    by_hand(book, commented.id, "narrative:", "# as for 郭晓燕, SECRET\nnarrative:")

    result = make_bundle(book, Scope(["C001"]))
    files = {name: data.decode() for name, data in unzipped(result.data).items()}
    assert result.extracts == [shared.id, in_prose.id, moved.id, commented.id]
    assert [name for name, text in files.items() if re.search("SECRET|C002|C003|C077|郭|declined", text)] == []

    def current(episode):
        return next(text for name, text in files.items() if name.startswith(f"records/{episode.id}/current/"))

    kept = (f"extract_of: {book.load(shared.id).version}", "Buy gold", "clients: [C001]", "client_action: partly")
    assert [words for words in kept if words not in current(shared)] == []
    assert ("Stay put" in current(in_prose), "Her own note" in current(in_prose)) == (True, True)
    assert current(own).encode() == book.load(own.id).path.read_bytes()
    assert any("Filed wrongly" in text for name, text in files.items() if name.endswith(".txt"))
    assert make_bundle(book, Scope(since=book.today())).extracts == []


def test_a_period_takes_both_its_days_and_the_clients_concerned(book, clients):
    days = ("2023-12-31", "2024-01-01", "2024-12-31", "2025-01-01")
    ids = [log(book, timestamp=day, clients=["C001"]).id for day in days]
    other = log(book, timestamp="2024-06-01")
    assert make_bundle(book, YEAR_2024).records == ["C001", ids[1], other.id, ids[2]]
    assert make_bundle(book, Scope(["C001"], since=date(2024, 7, 1))).records == ["C001", *ids[2:]]


@pytest.mark.parametrize("fate", ["as it is", "deleted", "unreadable"])
def test_a_restricted_clients_records_go_in_only_when_they_are_named(book, clients, by_hand, fate):
    def decide(text, *names):
        return log(book, decision=text, timestamp="2024-03-04", clients=names)

    open_one = decide("Hold", "C001")
    own, deleted, joint = decide("Quokka 1", "C002"), decide("Quokka 2", "C002"), decide("Quokka 3", "C001", "C002")
    history.delete(book, deleted.id)
    attachments.keep_with(book, open_one.id, b"<td>2024-03-04</td><td>Quokka 1</td>", ".html")
    minutes = meetings.start(book, {own.id: "Quokka"}, ["Ann"], book.today(), book.today())
    edit(book, minutes.id, {"timestamp": "2024-05-06"})
    assert make_bundle(book, Scope(["C002"])).records == ["C002", own.id, deleted.id, joint.id]
    if fate == "deleted":
        path = book.load("C002").path  # The command refuses this, but a synced folder can bring it about.
        book.store.commit(Change("delete", "C002", path, file_hash(path)), "Ann")
    elif fate == "unreadable":
        by_hand(book, "C002", "restricted", "nonsense")
    for scope, withheld in ((YEAR_2024, 5), (Scope(["C001"]), 2)):
        result = make_bundle(book, scope)
        assert (result.records, result.withheld) == (["C001", open_one.id], withheld)
        assert not any(b"Quokka" in data for data in unzipped(result.data).values())


def test_an_id_that_is_a_clients_name_is_in_no_file_name(book):
    put_file(book, "clients/a.md", "---\nclient_id: zhang_san\nname: Zhang San\n---\n")
    assert not any("zhang" in name for name in unzipped(make_bundle(book, Scope(["zhang_san"])).data))


def test_a_broken_log_is_stated(book, clients, run, tmp_path):
    log_file = chains(book.root)[0].path
    log_file.write_text(log_file.read_text().replace("create", "delete"))
    assert run("audit", "bundle", "--client", "C001", "-o", tmp_path / "out.zip").returncode == 1
    assert b"The audit log is broken." in unzipped((tmp_path / "out.zip").read_bytes())["index.html"]


def test_what_is_refused(book, clients, run, tmp_path, monkeypatch):
    def refused(*scope):
        with pytest.raises(RhymebookError) as error:
            make_bundle(book, Scope(*scope))
        return codes(error)[0]

    early, late = date(2001, 1, 1), date(2002, 1, 1)
    assert [refused(), refused((), late, early), refused((), early, late)] == ["no-scope", "backwards", "empty-bundle"]
    assert [refused(["C009"]), refused([log(book).id])] == ["not-found", "wrong-kind"]
    assert ".zip" in run("audit", "bundle", "--client", "C001", "-o", tmp_path / "out.html").stderr
    monkeypatch.setattr(bundle, "MAX_BUNDLE_BYTES", 10)
    assert refused(["C001"]) == "too-large"
