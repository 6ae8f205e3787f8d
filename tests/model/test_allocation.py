import pytest

from making import codes, put_file
from rhymebook.errors import RhymebookError
from rhymebook.journal.edit import edit
from rhymebook.model.allocation import parts_of

SPELLINGS = [
    "60/40",
    "60-40",
    "６０／４０",
    "stocks=60,bonds=40",
    "60% equities and 40% fixed income",
    "股票60%，债券40%",
    "股60债40",
    "0.6/0.4",
    "{stocks: 60, bonds: 40}",
    "\n  股票: 60%\n  债券: 40%",
]


@pytest.mark.parametrize("written", SPELLINGS)
def test_a_clients_file_gives_the_allocation_however_it_is_written(book, written):
    put_file(book, "clients/C001.md", f"---\nclient_id: C001\nname: Invented\nallocation: {written}\n---\n")
    assert book.load("C001").record.allocation.weights == {"stocks": 0.6, "bonds": 0.4}
    edit(book, "C001", {"allocation.bonds": "30", "allocation.cash": "10"})
    assert book.load("C001").record.allocation.as_json() == {"stocks": 60, "bonds": 30, "cash": 10}
    assert edit(book, "C001", {"allocation": None}).record.allocation.weights == {}


@pytest.mark.parametrize(
    "written",
    ["60/30", "balanced", "100", "stocks=60,property=40", "stocks=120,cash=-20", "stocks=50,shares=50", "stocks=1%"],
)
def test_what_is_no_allocation_is_refused(written):
    with pytest.raises(RhymebookError) as error:
        parts_of(written)
    assert codes(error) == ["bad-allocation"]
