from pathlib import Path

import pytest

from rhymebook.exchange.trades import import_trades
from rhymebook.journal.edit import edit
from rhymebook.journal.history import delete
from rhymebook.model.episode import Episode

HEADER = "Date,Time,Account,Name,Symbol,Side,Quantity,Price,Order ID"
FIRST = "2025-03-03,09:45:10,ACC77123,Jo Holder,KO,Buy,200,70.00,ORD1"
SECOND = "2025-03-04,10:00:00,ACC77123,Jo Holder,KO,Buy,100,70.30,ORD1"
SALE = "2025-03-03,11:00:00,ACC77123,Jo Holder,PEP,Sell,5,150,ORD2"


def run(book, *rows, header=HEADER, **options):
    return import_trades(book, Path("ACC77123.csv"), "\n".join([header, *rows]).encode(), **options)


def titles(result):
    return [draft.episode.title for draft in result.drafts]


def test_the_fills_of_one_order_make_one_draft(book):
    result = run(book, SALE, SECOND, FIRST)
    assert titles(result) == ["Bought 300 KO", "Sold 5 PEP"]
    stored = book.load(result.drafts[0].episode.id)
    fields = stored.record.as_json()
    assert len(fields.pop("trade_ids")) == 2
    assert fields.pop("episode_id").startswith("EP_2025_03_03_")
    assert fields == {
        "timestamp": "2025-03-03T09:45:10",
        "title": "Bought 300 KO",
        "status": "draft",
        "instruments": ["KO"],
        "action": "buy",
        "size": "300",
    }
    assert "| 2025-03-04 10:00:00 | 100 | 70.3 |" in stored.body
    assert stored.body.endswith("Average price: 70.1")
    trade = {"date": "2025-03-03", "symbol": "PEP", "side": "sell", "quantity": 5, "price": 150}
    assert result.as_json()["trades"][0] == trade


def test_without_order_numbers_a_day_is_an_order(book):
    rows = ["2025-03-03,KO,Buy,1,70", "2025-03-03,KO,Buy,2,71", "2025-03-03,KO,Sell,1,72", "2025-03-04,KO,Buy,1,70"]
    drafts = run(book, *rows, header="Date,Symbol,Side,Qty,Price").drafts
    assert [draft.episode.title for draft in drafts] == ["Bought 3 KO", "Sold 1 KO", "Bought 1 KO"]


def test_mainland_order_numbers_start_again_each_day(book):
    rows = ["20250303,600036,买入,100,42,7", "20250304,600036,买入,100,43,7"]
    assert len(run(book, *rows, header="成交日期,证券代码,操作,成交数量,成交均价,合同编号").drafts) == 2


def test_a_dry_run_writes_nothing(book):
    before = sorted(book.root.rglob("*"))
    assert len(run(book, FIRST, SALE, dry_run=True).drafts) == 2
    assert sorted(book.root.rglob("*")) == before


def test_nothing_names_the_account_or_its_holder(book):
    run(book, FIRST, SALE)
    kept = "".join(path.name + path.read_text() for path in book.root.rglob("*") if path.is_file())
    assert not any(secret in kept for secret in ("77123", "Holder", "ORD1"))


def test_an_overlapping_file_adds_only_what_is_new(book):
    run(book, FIRST)
    result = run(book, SALE, FIRST)
    assert (result.known, titles(result)) == (1, ["Sold 5 PEP"])


@pytest.mark.parametrize(
    "change",
    [
        lambda book, s: edit(
            book, s.path, {"status": "active", "narrative.trigger": "T", "narrative.decision": "D", "body": ""}
        ),
        lambda book, s: delete(book, s.path),
        lambda book, s: s.path.unlink(),
        lambda book, s: s.path.write_text(s.document.text.replace("status: draft", "status: what")),
    ],
    ids=["completed", "deleted", "removed by hand", "broken"],
)
def test_a_draft_never_comes_back(book, change):
    change(book, book.load(run(book, FIRST).drafts[0].episode.id))
    assert titles(run(book, FIRST, SALE)) == ["Sold 5 PEP"]


def test_identical_fills_each_count(book):
    assert run(book, FIRST, FIRST).drafts[0].episode.size == "400"
    assert run(book, FIRST, FIRST).drafts == []
    assert run(book, FIRST, FIRST, FIRST).drafts[0].episode.size == "200"
    assert len({mark for episode in book.records(Episode) for mark in episode.trade_ids}) == 3


def test_an_equal_fill_at_another_time_is_new_but_one_without_a_time_is_not(book):
    run(book, FIRST)
    assert run(book, FIRST.replace("09:45:10", "")).drafts == []
    assert len(run(book, FIRST.replace("09:45:10", "14:00:00")).drafts) == 1


def test_the_same_trade_in_another_account_is_new(book):
    other = FIRST.replace("ACC77123", "ACC77124")
    run(book, FIRST)
    assert [draft.episode.size for draft in run(book, other).drafts] == ["200"]
    assert run(book, other, FIRST).known == 2
    assert run(book, FIRST, FIRST).known == 1


@pytest.mark.parametrize(
    "title", ["资金账号：{},姓名：某某", "Account Information,Data,Account,U{}", "For account XX-{}"]
)
def test_an_account_may_be_named_above_the_table(book, title):
    def known(number):
        return run(book, "2025-03-03,KO,Buy,1,70", header=f"{title.format(number)}\nDate,Symbol,Side,Qty,Price").known

    assert [known(100200), known(100201), known(100200)] == [0, 0, 1]


@pytest.mark.parametrize(("one", "other"), [("0077123", "77123.0"), ("", "77123"), ("77123", ""), ("771234", "7.7E+5")])
def test_an_account_that_is_unsaid_or_mangled_by_a_spreadsheet_makes_no_double(book, one, other):
    run(book, FIRST.replace("ACC77123", one))
    assert run(book, FIRST.replace("ACC77123", other)).drafts == []


@pytest.mark.parametrize(
    ("columns", "status"),
    [
        *(("Quantity,Status", status) for status in ("Canceled", "CXL", "Withdrawn", "Rejected", "Expired")),
        *(("Quantité,Statut", "Annulé"), ("数量,备注", "已撤"), ("成交数量,备注", "废单"), ("Filled,Status", "Busted")),
    ],
)
def test_a_cancelled_order_is_skipped_with_its_status(book, columns, status):
    rows = ["2025-03-03,KO,Buy,70,1,", f"2025-03-03,PEP,Buy,150,2,{status}"]
    statement = run(book, *rows, header=f"Date,Symbol,Side,Price,{columns}").statement
    assert [fill.symbol for fill in statement.fills] == ["KO"]
    assert [(row.line, row.code, status in row.reason) for row in statement.skipped] == [(3, "other", True)]
