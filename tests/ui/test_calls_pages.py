"""Logging a call for many, settling it, and the pages that score it, in Chromium."""

from calling import panic_seller
from making import daily, days_ago, old_episode, put_series
from reports.reading import words_in
from rhymebook import Client, Episode, Pattern
from rhymebook.journal.edit import add

SAVE = "Save the decision"


def test_a_call_for_many_meets_its_authors_habit_and_leaves_nothing_for_the_next(book, visit):
    panic_seller(book, book.signature().by)
    for name in ("Ada Quill", "Bo Marsh"):
        add(book, Client, {"name": name, "holdings": {"Fund": "10%"}})
    add(book, Pattern, {"name": "Phone first", "trigger": "A client cannot sleep"})
    tab = visit("log").type("What called for a decision?", "Clients cannot sleep")
    tab.type("What did you decide?", "Trim the Fund")
    assert (tab.field("Action").input_value(), tab.field("Instruments").input_value()) == ("Sell", "fund")
    assert ("Holding did better in 7" in tab.text, "Phone first" in tab.text) == (True, True)
    tab.click("Clients and position").click("Everyone who holds it (2)").pick("Product risk", "R5")
    tab.click("Groups").page.get_by_label("A name for these 2 clients").fill("Nervous")
    tab.page.keyboard.press("Enter")
    tab.settle().click("Save the group")
    tab.page.keyboard.press("Escape")
    assert "Clients: Ada Quill, Bo Marsh · Product risk: R5" in tab.click("Clients and position").text
    assert tab.follow("calls").follow("log").field("Size").is_visible()
    tab.main.get_by_role("button", name=SAVE).dblclick()
    tab.page.wait_for_url("**/record*")

    tab.settle().follow("log").type("What called for a decision?", "Other").type("What did you decide?", "Nothing")
    assert "Product risk: R5" not in tab.text
    tab.click(SAVE)
    other, sale, *earlier = book.records(Episode)
    assert (sale.action, sale.clients, sale.product_risk, len(earlier)) == ("sell", ["C001", "C002"], "R5", 8)
    assert (other.clients, other.product_risk, book.settings.groups) == ([], None, {"Nervous": "C001, C002"})

    tab.follow("insights")
    assert "sells after falls: 9 of 9" in tab.text
    tab.click("Habits").click("Make it a pattern")
    assert "Kept as the pattern “Wait before selling into a fall”" in tab.text
    assert "The worst calls" in words_in(tab.click("Committee pack").download("Word"), ".docx")


def test_a_call_is_marked_with_no_typing_and_settled_for_each_client(book, visit):
    made, due = days_ago(book, 100), days_ago(book, 10)
    put_series(book, "aapl", daily({made: 100, due: 86, book.today(): 120}))
    put_series(book, "sp500", daily({made: 100, due: 95, book.today(): 120}))
    put_series(book, "us_policy_rate", {made: 0, book.today(): 0})
    for name in ("Ada Quill", "Bo Marsh"):
        add(book, Client, {"name": name})
    old_episode(book, "E1", made, action="sell", instruments="AAPL", review_on=due, clients="C001, C002")
    tab = visit("calls")
    assert ("+14.0 points" in tab.text, tab.main.get_by_alt_text("Solid: cash. Dashed: AAPL.").count()) == (True, 1)
    tab.follow("today").click("Settle").type("What happened?", "It fell")
    for place, response in ((0, "Followed the advice"), (2, "Went another way")):
        tab.main.get_by_role("radio", name=response).nth(place).click()
        tab.settle()
    tab.click("Settle it")
    outcome = book.load("E1").record.outcome
    assert (outcome.return_pct, outcome.benchmark_pct) == (-14, -5)
    assert (outcome.client_action, outcome.responses) == ("followed", {"C002": "declined"})
    tab.open("record?id=C002").click("Yearly letter").click("Choose the words, or leave a line out")
    assert all(words in tab.download("Markdown").decode() for words in ("Sell AAPL", "You chose another way"))
    assert "Our advice: E1" in tab.click("Use these words").text
    assert "Our advice: E1" in tab.reload().click("Yearly letter").click("Choose the words, or leave a line out").text
    tab.main.get_by_test_id("stCheckbox").locator("label").click()
    left_out = tab.settle().download("Markdown").decode()
    assert ("AAPL" in left_out, "lists 0 of the 1" in left_out) == (False, True)
