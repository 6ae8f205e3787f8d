from making import old_episode
from rhymebook.journal.edit import add
from rhymebook.model.client import Client


def test_from_a_description_to_every_case_and_a_clients_call_sheet(visit, library_book):
    add(library_book, Client, {"name": "Invented *client*"})
    old_episode(library_book, "EP_1", "2022-06-15", clients=["C001"], narrative__trigger="A walrus said to sell")

    tab = visit("like").type("Describe the market in a few sentences", "The S&P 500 has fallen 17% in five weeks")
    assert "came within 35 days" in tab.text  # The study comes before parallels that are only partial.
    assert "has fallen 17% from its high" in tab.click("See every case").text
    assert "Selling won" in tab.click("A portfolio").type("Or a mix", "60/40").text
    assert "add up to 90%" in tab.type("Or a mix", "60/30").text
    assert "Black Monday" in tab.click("Every case").click("Black Monday", exact=False).main.locator("h1").inner_text()

    tab.open("record?id=C001").click("Edit").type("Shares, %", "60").type("Bonds, %", "40").click("Save")
    tab.click("Call sheet").type("Worth today", "800k")
    assert all(words in tab.text for words in ("Invented *client*", "walrus", "What 800,000 became"))
    to_send = tab.download("Markdown").decode()
    assert ("60% shares and 40% bonds" in to_send, "walrus" in to_send) == (True, False)
