"""An editor saves a copy that it opened before Rhymebook's last writes."""

import pytest

from making import codes, log
from rhymebook import RhymebookError
from rhymebook.evidence.verify import accept, verify
from rhymebook.journal.edit import edit
from rhymebook.journal.overwritten import bring_back
from rhymebook.journal.validate import validate


@pytest.fixture
def stale(book):
    """The file, and its bytes before two saves."""
    path = book.load(log(book, "Shares fell", tags=["panic"]).id).path
    opened = path.read_bytes()
    edit(book, path, {"outcome.result": "It rose"})
    edit(book, path, {"reflection.lessons": ["Wait a week"]})
    return path, opened


def warnings(book):
    return [problem.code for problem in validate(book).problems]


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_what_it_undid_is_named_and_can_be_joined_with_its_own_change(book, stale, line_end):
    path, opened = stale
    path.write_bytes((opened + b"\nMy note\n").replace(b"\n", line_end))
    (problem,) = validate(book).problems
    assert "Result, Lessons" in problem.cause
    joined = bring_back(book, path, book.load(path).version)
    assert (joined.record.outcome.result, joined.record.reflection.lessons) == ("It rose", ["Wait a week"])
    assert (joined.body, warnings(book), path.read_bytes().count(line_end)) == (
        "My note",
        [],
        path.read_bytes().count(b"\n"),
    )


def test_an_ordinary_edit_by_hand_undoes_nothing(book, stale):
    path, _opened = stale
    path.write_bytes(path.read_bytes().replace(b"a week", b"a month"))
    assert warnings(book) == []


def test_a_clash_is_refused_and_an_undoing_that_was_meant_can_be_accepted(book, stale):
    path, opened = stale
    path.write_bytes(opened.replace(b"\n---", b"\noutcome:\n  result: It sank\n---"))
    with pytest.raises(RhymebookError) as error:
        bring_back(book, path, book.load(path).version)
    assert (codes(error), warnings(book)) == (["conflict"], ["overwritten"])
    accept(book, verify(book).changed, "Meant")
    assert warnings(book) == []
