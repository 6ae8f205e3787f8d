from rhymebook.journal.clients import add_client
from rhymebook.model.episode import Episode

TRADES = """Date,Account,Symbol,Side,Quantity,Price
2025-03-03,U7712301,KO,Buy,100,50
2025-06-02,U7712301,KO,Sell,100,52.6
"""


def test_a_brokers_file_becomes_a_clients_decision_with_its_realised_return(book, visit, tmp_path):
    add_client(book, {"name": "Ann Invented"})
    (tmp_path / "trades.csv").write_text(TRADES, encoding="utf-8")
    tab = visit("exchange").upload(tmp_path / "trades.csv").pick("Whose is the account", "Ann Invented")
    assert ("+5.2%" in tab.text, "U7712301" in tab.text) == (True, False)
    tab.click("Add the drafts")
    sale, purchase = book.records(Episode)
    assert (sale.clients, sale.follows, len(book.load("C001").record.accounts)) == (["C001"], [purchase.id], 1)

    tab.click(purchase.heading, exact=False)
    assert tab.main.locator(".prose td").all_inner_texts() == ["2025-03-03", "100", "50"]
    tab.type("What called for a decision?", "Cheap").type("What did you decide?", "Buy").click("Save")
    tab.click("Use it as the outcome").click("Save")
    settled = book.load(purchase.id).record
    assert (settled.outcome.return_pct, settled.settled, bool(settled.author)) == (5.2, True, True)
