"""A past day sees each field as it stood, and a verdict is not taken back in silence."""

import os
from datetime import UTC, date, datetime

import pytest

from clock import on
from making import codes, log
from rhymebook import RhymebookError
from rhymebook.assistant import answers
from rhymebook.assistant.screened_book import screened
from rhymebook.clients.risk import risk_on
from rhymebook.evidence.verify import accept, verify
from rhymebook.journal.clients import assess
from rhymebook.journal.decisions import due
from rhymebook.journal.edit import add, edit
from rhymebook.journal.links import links_from
from rhymebook.model.as_of import original
from rhymebook.model.client import Client
from rhymebook.recall.query import Query
from rhymebook.recall.rank import like
from rhymebook.search import search

FEBRUARY, MAY, AUGUST = (date(2024, month, 1) for month in (2, 5, 8))


@pytest.fixture
def decision(book):
    """Logged in January, settled in April, and touched up in July."""
    with on("2024-01-10"):
        earlier = log(book, timestamp="2023-12-01").id
        name = log(book, "A walrus rally", tags="rally", body="First thoughts", review_on="2024-04-01").id
    with on("2024-04-10"):
        edit(book, name, {"outcome.result": "The pelican fund rose", "outcome.forecast_correct": True})
    with on("2024-07-10"):
        later = {"title": "Into the zeppelin crash", "tags": "market crash", "body": "The unwind", "follows": earlier}
        edit(book, name, {**later, "outcome.client_action": "partly"})
    return name


def found(book, word, day):
    return [hit.title for hit in search(book, word, as_of=day).hits]


def test_search_finds_the_words_of_that_day(book, decision):
    for word in ("zeppelin", "unwind", "crash"):
        assert (found(book, word, MAY), found(book, word, AUGUST)) == ([], ["Into the zeppelin crash"])
    assert (found(book, "thoughts", MAY), found(book, "thoughts", None)) == (["A walrus rally"], [])
    assert [search(book, "walrus", tags=["market_crash"], as_of=day).total for day in (MAY, AUGUST)] == [0, 1]


def test_a_small_edit_leaves_an_outcome_in_the_past(book, decision):
    assert (found(book, "pelican", FEBRUARY), found(book, "pelican", MAY)) == ([], ["A walrus rally"])
    assert [len(due(book, day)) for day in (date(2024, 4, 5), MAY)] == [1, 0]


def test_recall_matches_the_tags_of_that_day(book, decision):
    def matches(tag, day):
        return [a.record.heading for a in like(book, Query(tags=[tag], among="episodes", as_of=day)).analogues]

    assert (matches("rally", MAY), matches("market_crash", MAY)) == (["A walrus rally"], [])
    assert like(book, Query(record=decision, as_of=MAY)).tags == ["rally"]


def test_an_assistant_reads_that_days_notes_and_links(book, decision):
    said = answers.fetch(screened(book), [decision], MAY)
    assert [word in said for word in ("First thoughts", "pelican", "zeppelin", "partly")] == [True, True, False, False]
    record = book.load(decision).record
    assert [len(links_from(book, record, day)) for day in (MAY, AUGUST)] == [0, 1]


def test_an_edit_by_hand_counts_from_the_files_own_date(book, decision):
    path = book.load(decision).path
    path.write_bytes(path.read_bytes().replace(b"zeppelin", b"kumquat"))
    assert (found(book, "kumquat", AUGUST), len(found(book, "zeppelin", AUGUST))) == ([], 1)
    assert found(book, "kumquat", None)


@pytest.mark.parametrize("then", ["nothing", "an edit", "accepting"])
@pytest.mark.parametrize(("saved", "seen"), [((2024, 7, 20), [0, 1]), ((2001, 1, 1), [0, 0])])
def test_an_edit_by_hand_keeps_its_date_unless_that_cannot_be_right(book, decision, then, saved, seen):
    path, time = book.load(decision).path, datetime(*saved, tzinfo=UTC).timestamp()
    path.write_bytes(path.read_bytes().replace(b"zeppelin", b"kumquat"))
    os.utime(path, (time, time))
    if then == "an edit":
        edit(book, decision, {"tags": "panic"})
    elif then == "accepting":
        accept(book, verify(book).changed, "A better word")
    assert [len(found(book, "kumquat", day)) for day in (date(2024, 7, 15), AUGUST)] == seen


def test_a_fall_is_replayed_with_the_allocation_of_that_day(book, run):
    with on("2024-01-10"):
        add(book, Client, {"name": "Invented", "allocation": "80/20"})
    edit(book, "C001", {"allocation": "20/80"})
    for day, shares in ((MAY, 80), (book.today(), 20)):
        said = run("falls", "--index", "sp500", "--depth", 20, "--client", "C001", "--as-of", day).stdout
        assert f"portfolio of {shares}% shares" in " ".join(said.split())


def test_a_version_that_names_a_restricted_client_is_not_shown(book):
    with on("2024-01-10"):
        name = log(book, "A walrus rally", body="Henry Walsh rang").id
    with on("2024-07-10"):
        edit(book, name, {"body": "Someone rang"})
    add(book, Client, {"name": "Henry Walsh", "status": "restricted"})
    assert [len(found(book, "walrus", day)) for day in (MAY, AUGUST)] == [0, 1]


@pytest.mark.parametrize(
    "change", [{"outcome.forecast_correct": False}, {"outcome.forecast_correct": ""}, {"outcome.result": ""}]
)
def test_taking_back_a_verdict_needs_a_reason_and_stays_on_record(book, decision, change):
    with pytest.raises(RhymebookError) as error:
        edit(book, decision, change)
    assert codes(error) == ["frozen"]
    amended = edit(book, decision, change, reason="Misread").record
    assert [(note.field, note.reason) for note in amended.amendments] == [(*change, "Misread")]
    assert original(amended).outcome == amended.outcome


def test_a_clock_set_back_unfreezes_nothing(book):
    with on("2024-01-10"):
        name = log(book, forecast__claim="It rises", forecast__probability=0.9).id
        edit(book, name, {"forecast.probability": 0.8})
    with on("2024-03-01"):
        log(book)
    with on("2024-01-10"), pytest.raises(RhymebookError) as error:
        edit(book, name, {"forecast.probability": 0.1})
    assert codes(error) == ["frozen"]


def test_a_risk_level_changed_by_hand_was_not_on_record_before(book):
    with on("2024-01-10"):
        path = assess(book, add(book, Client, {"name": "Invented"}).path, {"level": "R2"}).path
    path.write_bytes(path.read_bytes().replace(b"R2", b"R5"))
    found = risk_on(book, book.load("C001").record, MAY)
    assert (found.recorded.assessment.level, found.in_force.assessment.level) == ("R2", "R5")
