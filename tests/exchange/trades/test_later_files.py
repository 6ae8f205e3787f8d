"""What a second file does to the first one's drafts: whose they are, what was filled, cancelled and sold."""

import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from making import put_file
from rhymebook.errors import RhymebookError
from rhymebook.evidence.purge import plan_purge, purge
from rhymebook.exchange.accounts import MAX_ACCOUNTS
from rhymebook.exchange.trades import import_trades
from rhymebook.index.book import Book
from rhymebook.journal.clients import add_client
from rhymebook.journal.edit import edit
from rhymebook.journal.history import delete
from rhymebook.journal.realised_returns import realised
from rhymebook.model.episode import Episode
from rhymebook.storage.config import set_author

PLAIN = "Date,Symbol,Side,Quantity,Price"
ACCOUNTS = PLAIN + ",Account"
ORDERS = "Date,Order ID,Symbol,Side,Status,Filled,Avg Price"
WHY = {"status": "active", "narrative.trigger": "Cheap", "narrative.decision": "Buy"}


def run(book, *rows, header=PLAIN, **options):
    return import_trades(book, Path("trades.csv"), "\n".join([header, *rows]).encode(), **options)


def journal(book):
    episodes = book.records(Episode, book.catalog.of_kind("episode", restricted=True))
    return sorted(" ".join([episode.title, *episode.clients]) for episode in episodes)


@pytest.mark.parametrize(("plain", "saved"), [("KO", "ＫＯ"), ("Nestlé", "Nestle\u0301")])
@pytest.mark.parametrize("order", [1, -1])
def test_a_symbol_is_the_same_however_its_letters_were_saved(book, plain, saved, order):
    for symbol in (plain, saved)[::order]:
        run(book, f"2025-03-03,{symbol},Buy,10,70")
    assert journal(book) == [f"Bought 10 {plain}"]


@pytest.fixture
def clients(book):
    for name in ("Ann Invented", "Bea Invented"):
        add_client(book, {"name": name})


@pytest.mark.usefixtures("clients")
class TestClients:
    def test_two_accounts_make_two_clients_drafts_and_stay_tied(self, book):
        rows = ["2025-03-03,KO,Buy,10,70,U7712301", "2025-03-03,KO,Buy,10,70,U7712302"]
        result = run(book, *rows, header=ACCOUNTS, owners={"2301": ["C001"], "u7712302": ["Bea Invented"]})
        assert result.as_json()["accounts"][1] == {"account": "…2302", "fills": 1, "clients": ["C002"]}
        run(book, "2025-03-04,PEP,Buy,1,150,U-7712302", header=ACCOUNTS)
        assert journal(book) == ["Bought 1 PEP C002", "Bought 10 KO C001", "Bought 10 KO C002"]
        assert not any(b"77123" in path.read_bytes() for path in book.root.rglob("*") if path.is_file())

    @pytest.mark.parametrize("account", ["", "Roth IRA", "...1234"])
    def test_the_same_fill_in_two_clients_files_is_no_double(self, book, account):
        for client in ("C001", "C002", "C001", "C002", None):
            run(book, f"2025-03-03,KO,Buy,10,70,{account}", header=ACCOUNTS, client=client)
        assert journal(book) == ["Bought 10 KO C001", "Bought 10 KO C002"]
        assert book.load("C001").record.accounts == []

    def test_a_column_of_names_gives_the_clients(self, book):
        run(book, "2025-03-03,KO,Buy,1,70,Ann Invented", "2025-03-03,KO,Buy,1,70,Cy", header=PLAIN + ",Client")
        assert journal(book) == ["Bought 1 KO", "Bought 1 KO C001"]

    def test_a_tie_reaches_earlier_drafts_and_is_changed_only_by_name(self, book):
        row = "2025-03-03,KO,Buy,10,70,U7712301"
        run(book, row, header=ACCOUNTS)
        assert run(book, row, header=ACCOUNTS, client="C001", dry_run=True).revised[0].changes == ["client"]
        assert (journal(book), book.load("C001").record.accounts) == (["Bought 10 KO"], [])
        run(book, row, header=ACCOUNTS, client="C001")
        with pytest.raises(RhymebookError, match="…2301 is C001's"):
            run(book, row, header=ACCOUNTS, client="C002")
        run(book, row, header=ACCOUNTS, owners={"2301": ["C002"]})
        assert journal(book) == ["Bought 10 KO C002"]
        assert [len(book.load(name).record.accounts) for name in ("C001", "C002")] == [0, 1]

    def test_a_restricted_clients_trades_come_once_and_hidden(self, book):
        run(book, "2025-03-03,KO,Buy,10,70,U7712301", header=ACCOUNTS, client="C001")
        edit(book, "C001", {"status": "restricted"})
        run(book, "2025-03-03,KO,Buy,10,70,U7712301", "2025-03-04,T,Buy,5,27,U7712301", header=ACCOUNTS)
        assert (journal(book), book.records(Episode)) == (["Bought 10 KO C001", "Bought 5 T C001"], [])

    @pytest.mark.parametrize("options", [{"client": "Nobody"}, {"owners": {"999": ["C001"]}}])
    def test_an_unknown_client_or_account_writes_nothing(self, book, options):
        with pytest.raises(RhymebookError):
            run(book, "2025-03-03,KO,Buy,10,70,U7712301", header=ACCOUNTS, **options)
        assert journal(book) == []


def test_too_many_accounts_are_refused(book):
    with pytest.raises(RhymebookError, match="more than 2,000 accounts"):
        run(book, *(f"2025-03-03,KO,Buy,1,70,U{number}" for number in range(MAX_ACCOUNTS + 1)), header=ACCOUNTS)


@pytest.mark.parametrize("number", ["71", ""])
def test_an_order_exported_part_filled_and_then_whole_counts_once(book, number):
    states = ["Partially Filled,40,70", "Filled,100,70.3", "Partially Filled,70,70.1"]
    for state in states * 2:
        run(book, f"2025-03-03,{number},KO,Buy,{state}", header=ORDERS)
    assert journal(book) == ["Bought 100 KO"]
    assert book.load(book.records(Episode)[0].id).body.endswith("| 60 | 70.5 |\n\nAverage price: 70.3")


def test_the_rest_of_an_order_is_a_new_draft_once_the_first_part_has_its_why(book):
    edit(book, run(book, "2025-03-03,71,KO,Buy,Partial,40,70", header=ORDERS).drafts[0].episode.id, WHY)
    for _again in range(2):
        run(book, "2025-03-04,71,KO,Buy,Filled,100,70.3", "2025-03-04,72,KO,Buy,Filled,200,71", header=ORDERS)
    assert journal(book) == ["Bought 200 KO", "Bought 40 KO", "Bought 60 KO"]


@pytest.mark.parametrize(("number", "left"), [("71", []), ("", ["Bought 100 KO"])])
def test_a_deleted_part_keeps_out_only_what_is_surely_its_own_order(book, number, left):
    delete(book, run(book, f"2025-03-03,{number},KO,Buy,Partial,40,70", header=ORDERS).drafts[0].episode.id)
    run(book, f"2025-03-03,{number},KO,Buy,Filled,100,70.3", header=ORDERS)
    assert journal(book) == left


def test_further_fills_of_an_order_are_not_taken_for_its_total(book):
    header = PLAIN + ",Order ID,Status"
    run(book, "2025-03-03,KO,Buy,40,70,A1,Executed", header=header)
    run(book, "2025-03-04,KO,Buy,60,71,A1,Executed", header=header)
    assert journal(book) == ["Bought 40 KO", "Bought 60 KO"]


@pytest.mark.parametrize("overlap", [[], ["2025-03-03,KO,Buy,1000,70"]])
def test_a_later_file_cancels_an_earlier_draft(book, overlap):
    for rows in (
        ["2025-03-03,KO,Buy,1000,70"],
        [*overlap, "2025-03-05,KO,Cancel Buy,1000,70", "2025-03-05,KO,Buy,100,70"],
    ) * 2:
        assert run(book, *rows).notes == []
    assert journal(book) == ["Bought 100 KO"]


def test_a_cancellation_takes_one_fill_out_of_a_draft_and_leaves_its_notes(book):
    name = run(book, *["2025-03-03,KO,Buy,10,70"] * 2).drafts[0].episode.id
    edit(book, name, {"body": f"Before\n\n{book.load(name).body}\n\nTarget: 80"})
    for _again in range(2):
        run(book, "2025-03-05,KO,Cancel Buy,10,70")
    run(book, *["2025-03-03,KO,Buy,10,70"] * 2)
    assert journal(book) == ["Bought 10 KO"]
    assert (
        book.load(name).body
        == "Before\n\n| Date | Quantity | Price |\n|---|--:|--:|\n| 2025-03-03 | 10 | 70 |\n\nTarget: 80"
    )


def test_a_finished_decision_is_never_rewritten_by_a_cancellation(book):
    name = run(book, "2025-03-03,KO,Buy,10,70").drafts[0].episode.id
    version = edit(book, name, WHY).version
    first, second = run(book, "2025-03-05,KO,Cancel Buy,10,70", "2025-03-05,T,Cancel Buy,1,27").notes
    assert (name in first, "neither the file nor the journal" in second) == (True, True)
    assert book.load(name).version == version


def test_a_trade_rebooked_as_it_was_stays(book):
    run(book, "2025-03-03,KO,Buy,10,70")
    result = run(book, "2025-03-03,KO,Buy,10,70", "2025-03-03,KO,Cancel Buy,10,70", "2025-03-03,KO,Buy,10,70")
    assert (journal(book), result.revised, result.notes) == (["Bought 10 KO"], [], [])


def test_a_sale_follows_its_purchases_and_gives_their_return(book):
    rows = ["2025-03-03,KO,Buy,100,50,11111", "2025-03-04,KO,Buy,100,60,11111", "2025-03-02,KO,Buy,100,10,22222"]
    _other, first, second = (draft.episode.id for draft in run(book, *rows, header=ACCOUNTS).drafts)
    (sale,) = run(book, "2025-06-02,KO,Sell,150,64,11111", header=ACCOUNTS).as_json()["drafts"]
    assert (sale["follows"], sale["realised_pct"]) == ([first, second], 20)
    found = [realised(book, stored.record, stored.body) for stored in map(book.load, (first, second))]
    assert [(one.quantity, one.percent) for one in found] == [(100, 28), (50, 6.67)]


def test_a_sale_of_more_than_was_bought_gives_no_return(book):
    bought, sold = run(book, "2025-03-03,KO,Buy,10,1000", "2025-06-02,KO,Sell,100,106").as_json()["drafts"]
    assert (sold["follows"], sold["realised_pct"]) == ([bought["id"]], None)


def test_two_devices_write_the_same_record(book, tmp_path, monkeypatch):
    other, rows = (
        Book(shutil.copytree(book.root, tmp_path / "copy")),
        ["2025-03-03,KO,Buy,1,70", "2025-03-04,KO,Sell,1,71"],
    )
    run(book, *rows)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "other-device"))
    set_author("Someone else")
    run(other, *rows)
    mine, theirs = ({path.name: path.read_bytes() for path in one.root.glob("episodes/*/*")} for one in (book, other))
    assert (len(mine), mine) == (2, theirs)


def test_what_the_first_release_imported_is_known(book):
    """It took the option for its share, named the fund in full, and marked the account with a quick hash."""
    marks = "d1f44d711d-x-1-cceda, 738e955c91-x-1-cceda"
    put_file(
        book,
        "episodes/old.md",
        f"---\nepisode_id: EP_1\ntimestamp: 2025-03-03\nstatus: draft\ntrade_ids: {marks}\n---\n",
    )
    header = "Date,Symbol,Product,Description,Side,Quantity,Price,Account"
    rows = ["2025-03-03,F,,F 4/17/2025 Put $9.00,STO,2,0.3,U77123", "2025-03-03,,World ETF (WRLD),,Buy,5,100,U77123"]
    assert run(book, *rows, header=header).known == 2
    assert run(book, rows[0].replace("U77123", "U77124"), header=header).known == 0


@pytest.mark.parametrize("overlap", [[], ["2025-03-03,KO,Buy,1000,70"]])
def test_an_older_file_does_not_bring_in_a_trade_that_was_cancelled(book, overlap):
    newer = [*overlap, "2025-03-05,KO,Cancel Buy,1000,70", "2025-03-05,KO,Buy,100,70"]
    for _again in range(2):
        run(book, *newer)
        (skipped,) = run(book, "2025-03-03,KO,Buy,1000,70", "2025-03-03,T,Buy,5,27").statement.skipped
        assert (skipped.line, skipped.reason) == (2, "A file that was imported earlier cancels it.")
    run(book, "2025-03-06,KO,Buy,1000,70")
    assert journal(book) == ["Bought 100 KO", "Bought 1000 KO", "Bought 5 T"]
    assert len(list(book.root.glob("history/cancelled/*"))) == 1


@pytest.mark.usefixtures("clients")
def test_an_early_cancellation_takes_one_trade_of_its_own_client(book):
    buy, cancel = "2025-03-03,KO,Buy,10,70", "2025-03-05,KO,Cancel Buy,10,70"
    assert run(book, cancel, client="C001", dry_run=True).has_news
    assert run(book, buy, client="C001", dry_run=True).drafts
    run(book, cancel, client="C001")
    run(book, buy, client="C002")
    run(book, buy, buy, cancel, client="C001")
    assert journal(book) == ["Bought 10 KO C001", "Bought 10 KO C002"]


@pytest.mark.parametrize(("why", "titles"), [({}, ["Bought 100 KO"]), (WHY, ["Bought 40 KO", "Bought 60 KO"])])
@pytest.mark.parametrize("number", ["71", ""])
def test_an_order_that_the_first_release_imported_part_filled_counts_once(book, why, titles, number):
    mark = sha256(b"2025-03-03|KO|buy|40|70").hexdigest()[:10]
    fields = "title: Bought 40 KO\ntimestamp: 2025-03-03\nstatus: draft\ninstruments: KO\naction: buy\nsize: '40'"
    table = "| Date | Quantity | Price |\n|---|--:|--:|\n| 2025-03-03 | 40 | 70 |\n"
    put_file(book, "episodes/old.md", f"---\nepisode_id: EP_1\n{fields}\ntrade_ids: {mark}-x-1\n---\n{table}")
    if why:
        edit(book, "EP_1", why)
    whole = f"2025-03-03,{number},KO,Buy,Filled,100,70.3"
    for _again in range(2):
        run(book, whole, header=ORDERS)
    assert journal(book) == titles
    run(book, whole, "2025-03-03,72,KO,Buy,Filled,200,71", header=ORDERS)
    assert sum(int(title.split()[1]) for title in journal(book)) == 300


def test_a_purged_order_does_not_come_back(book):
    put_file(book, "rhymebook.yaml", "format: 1\nlibrary: false\nretention_years: 0\n")
    rows = ["2025-03-03,KO,Buy,10,70", "2025-03-04,PEP,Buy,5,150"]
    purge(book, plan_purge(book, run(book, rows[0]).drafts[0].episode.id))
    assert (run(book, *rows).known, journal(book)) == (1, ["Bought 5 PEP"])
