from pathlib import Path

from making import old_episode
from rhymebook import tidy
from rhymebook.exchange.trades import import_trades
from rhymebook.model.episode import Episode

FILE = b"Date,Symbol,Side,Quantity,Price\n2025-03-03,KO,Buy,10,70"


def doubles(book):
    return tidy.named(tidy.survey(book), "doubled-trade")


def test_the_copy_with_less_work_in_it_is_put_away_and_can_come_back(book, run):
    draft = import_trades(book, Path("trades.csv"), FILE).drafts[0].episode
    old_episode(book, "EP_A", "2025-03-03", trade_ids=draft.trade_ids)
    old_episode(book, "EP_B", "2025-03-03", trade_ids=draft.trade_ids, outcome__result="Rose")
    assert [(one.id, one.message) for one in doubles(book)] == [
        (name, "The same trade as EP_B.") for name in ("EP_A", draft.id)
    ]
    assert tidy.apply(book, tidy.chosen(doubles(book), "archive", ["doubled-trade"])).problems == []
    assert {episode.id: episode.status for episode in book.records(Episode)} == {"EP_A": "archived", "EP_B": "active"}
    assert (doubles(book), import_trades(book, Path("trades.csv"), FILE).drafts) == ([], [])
    assert run("audit", "verify").returncode == 0
    tidy.undo(book)
    assert (len(doubles(book)), run("audit", "verify").returncode) == (2, 0)


def test_other_accounts_and_clients_are_no_doubles_and_an_overlap_is_only_reported(book):
    mark = "0123456789-x-1"
    old_episode(book, "EP_A", "2025-03-03", trade_ids=f"{mark}-aaaaa", clients="C001")
    old_episode(book, "EP_B", "2025-03-03", trade_ids=f"{mark}-bbbbb", clients="C001")
    old_episode(book, "EP_C", "2025-03-03", trade_ids=mark, clients="C002")
    assert doubles(book) == []
    old_episode(book, "EP_D", "2025-03-04", trade_ids="abcdefabcd-x-1, abcdefabcd-x-2")
    old_episode(book, "EP_E", "2025-03-04", trade_ids="abcdefabcd-x-2, abcdefabcd-x-3")
    assert [(one.id, one.remedies) for one in doubles(book)] == [("EP_E", {})]
