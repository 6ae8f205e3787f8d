"""“What period is this like?”, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from making import event, old_episode
from reports.reading import words_in
from rhymebook.journal.edit import add, edit, translate
from rhymebook.model.client import Client
from rhymebook.model.pattern import Pattern

BOX = "Describe the market in a few sentences"
OWN = "Your own key differences"
NOTE = "The Fed is raising rates. Stocks are falling. There is no sign of recession."
LAPTOP, PHONE = {"width": 1366, "height": 650}, {"width": 390, "height": 800}
ENDING = re.compile("collapse|market.crash|ME_|崩盘", re.IGNORECASE)


@pytest.fixture
def history(book):
    event(book, "ME_SQUEEZE", "1994-02-04", ["rate_hikes", "sell_off"], headline="The squeeze")
    event(book, "ME_RELIEF", "1995-07-06", ["easing", "rally"], headline="The relief")
    return book


def answer(tab):
    return tab.main.locator(".answer")


def panel(tab):
    return tab.main.locator(".st-key-reading")


def read(tab, tag):
    """The menu of a tag that counts as true now."""
    return panel(tab).locator(f".st-key-read-tag-{tag} button:visible")


def aside(tab, tag):
    return panel(tab).locator(f".st-key-read-aside-{tag} button:visible")


def choose(tab, menu, words):
    menu.click()
    expect(tab.page.get_by_role("menuitem").first).to_be_in_viewport(ratio=1)
    tab.page.get_by_role("menuitem").filter(has=tab.page.get_by_text(words, exact=words != "Strike it out")).click()
    tab.settle()


def take(tab, tag):
    """Until the run ends, the rows that it moves stand on the page twice."""
    aside(tab, tag).click()
    tab.settle()


def test_the_answer_is_in_sight_with_a_long_note(history, visit):
    tab = visit("like", viewport=LAPTOP).type(BOX, "\n".join([NOTE] * 30))
    expect(answer(tab)).to_contain_text("The closest parallel is “The squeeze” (February 1994)")
    expect(answer(tab)).to_be_in_viewport(ratio=1)
    expect(tab.main.get_by_text("How I read this")).to_be_in_viewport()


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE])
def test_a_click_corrects_the_reading(history, visit, viewport):
    tab = visit("like", viewport=viewport).type(BOX, NOTE)
    expect(panel(tab).locator(".st-key-read-line-of-sell_off")).to_contain_text("Stocks are falling")
    assert tab.main.evaluate("main => main.scrollWidth <= main.clientWidth")

    choose(tab, read(tab, "sell_off"), "Rally")
    choose(tab, read(tab, "rate_hikes"), "Strike it out")
    expect(read(tab, "sell_off")).to_have_count(0)
    expect(answer(tab)).to_contain_text("The relief")

    take(tab, "recession")
    expect(read(tab, "recession")).to_be_visible()
    take(tab, "rate_hikes")
    expect(read(tab, "rate_hikes")).to_be_visible()
    choose(tab, panel(tab).locator(".st-key-read-axis-oil button:visible"), "Oil spike")
    expect(read(tab, "oil_spike")).to_be_visible()
    tab.pick("Add a tag", "pandemic")
    expect(read(tab, "pandemic")).to_be_visible()

    tab.click("Undo my changes")
    expect(read(tab, "pandemic")).to_have_count(0)
    expect(answer(tab)).to_contain_text("The squeeze")


def test_a_new_description_starts_afresh_but_a_mended_slip_does_not(history, visit):
    tab = visit("like").type(BOX, f"Monring note. {NOTE}").pick("Add a tag", "pandemic")
    tab.click("Report").type(OWN, "Debt is higher").type(BOX, f"Morning note. {NOTE}")
    expect(read(tab, "pandemic")).to_be_visible()
    expect(tab.field(OWN)).to_have_value("Debt is higher")

    tab.type(BOX, "Stocks are rallying as the Fed cuts rates.")
    expect(answer(tab)).to_contain_text("The relief")
    expect(read(tab, "pandemic")).to_have_count(0)
    expect(tab.field(OWN)).to_have_value("")

    tab.pick("Add a tag", "pandemic").click("An oil shock")
    expect(tab.field(BOX)).to_have_value(re.compile("^War in the Middle East"))
    expect(read(tab, "pandemic")).to_have_count(0)


def test_a_reload_keeps_the_question_and_the_address_holds_none_of_it(history, visit):
    tab, text = visit("like"), f"Okafor rang. {NOTE}"
    tab.type(BOX, text).pick("Add a tag", "pandemic").click("Date, method and filters").date("As of", "2001-02-03")
    assert re.fullmatch(r"like\?key=[0-9a-f]{12}", tab.page.url.rpartition("/")[2])

    copy = visit(tab.page.url.rpartition("/")[2]).type(BOX, "Stocks are rallying.")
    expect(answer(copy)).to_contain_text("The relief")
    for _reload in range(2):
        tab.page.reload()
        expect(tab.field(BOX)).to_have_value(text)
        expect(read(tab.settle(), "pandemic")).to_be_visible()
        expect(tab.main.get_by_text("As of 3 February 2001")).to_be_visible()

    expect(visit("like?key=000000000000").page.get_by_text("no longer kept")).to_be_visible()


@pytest.mark.parametrize(
    ("audience", "name"), [("Full report", "comparison-report"), ("Client handout", "client-handout")]
)
def test_a_point_typed_just_before_a_download_is_in_it(history, visit, audience, name):
    tab = visit("like").type(BOX, NOTE).click("Report").click(audience)
    for label, suffix in (("Word", ".docx"), ("Markdown", ".md"), ("HTML, to print", ".html")):
        tab.field(OWN).fill(f"Typed last for {label}")
        with tab.page.expect_download() as started:
            tab.main.get_by_role("button", name=label).click()
        assert f"Typed last for {label}" in words_in(started.value.path().read_bytes(), suffix)
        assert started.value.suggested_filename == f"{name}-{history.today()}{suffix}"


def test_a_far_off_market_does_not_flatten_the_chart(book, visit):
    for year, step in ((1980, 1), (1990, -1), (2000, 40)):
        path = [month * step for month in range(25)]
        event(book, f"ME_{year}", f"{year}-01-02", ["rate_hikes", "sell_off"], aftermath__path=path)
    tab = visit("like").type(BOX, NOTE)
    low, high = tab.main.locator(".js-plotly-plot").evaluate("plot => plot.layout.yaxis.range")
    assert low < -24 < 24 < high < 100


@pytest.fixture
def unfolding(history):
    """An event that began on 20 February 2020, with a cause, a sequel and a decision."""
    event(history, "ME_CAUSE", "2020-01-20", ["pandemic"], headline="Before the collapse")
    ending = {"type": "market_crash", "lessons_learned": ["It was a collapse"], "body": "## Story\n\nA collapse came."}
    links = {"caused_by": ["ME_CAUSE"], "similar_events": ["ME_SQUEEZE"], "sources": ["A history of the collapse"]}
    early = {"headline": "The collapse", "early_headline": "A virus spreads", "at_the_time": "Stocks are falling."}
    event(history, "ME_COLLAPSE", "2020-02-20", ["rate_hikes", "sell_off"], **ending, **links, **early)
    translate(history, "ME_COLLAPSE", {"headline": "崩盘", "early_headline": "病毒蔓延", "body": "随后崩盘。"})
    edit(history, "ME_RELIEF", {"similar_events": ["ME_COLLAPSE"]})
    event(history, "ME_SEQUEL", "2020-03-23", ["rebound"], headline="After the collapse", caused_by=["ME_COLLAPSE"])
    add(history, Client, {"name": "Invented", "body": "Hurt by the collapse"})
    add(history, Pattern, {"name": "In a collapse", "trigger": "Any", "suggested_from": ["EP_HOLD"]})
    outcome = {"result": "A collapse", "recorded_at": "2020-06-01"}
    old_episode(
        history, "EP_HOLD", "2020-02-21", events=["ME_COLLAPSE", "ME_SEQUEL"], clients=["C001"], outcome=outcome
    )
    edit(history, "EP_HOLD", {"body": "Notes on the collapse"})
    return history


def test_a_past_day_stays_in_sight_and_holds_on_every_page_that_follows(unfolding, visit):
    def check():
        expect(tab.main.get_by_text("As of 25 February 2020")).to_be_in_viewport()
        assert ENDING.findall(tab.text + tab.page.url + tab.page.title()) == []

    tab = visit("like", viewport=LAPTOP).click("Date, method and filters").date("As of", "2020-02-25").type(BOX, NOTE)
    assert "left out: A virus spreads (February 2020)" in tab.text
    tab.type("At least this many months old", "0").click("Date, method and filters")
    tab.main.get_by_text("What followed").last.scroll_into_view_if_needed()
    check()

    tab.click("A virus spreads (February 2020)", tab.main, exact=False)
    expect(tab.main.locator("h1")).to_have_text("A virus spreads")
    assert (
        re.findall("A period still unfolding|Edit|The squeeze|The relief", tab.text) == ["A period still unfolding"] * 2
    )
    check()
    assert ("病毒蔓延" in tab.click("简体中文").text, ENDING.findall(tab.text)) == (True, [])
    tab.click("English").click("Trigger EP", tab.main, exact=False)
    expect(tab.main.locator("h1")).to_have_text("Trigger EP_HOLD")
    assert not tab.main.locator("textarea").count()
    check()
    tab.click("Invented", tab.main, exact=False)
    check()
    tab.page.go_back()
    expect(tab.main.locator("h1")).to_have_text("Trigger EP_HOLD")
    tab.settle().click("A virus spreads", tab.main, exact=False).click("What period is this like?", tab.main)
    assert "Asking about “A virus spreads”" in tab.text
    check()
    assert not re.search(rb"(A|a|The|the) collapse|COLLAPSE", tab.received)

    tab.click("Back to today")
    assert ("Asking about “The collapse”" in tab.text, "nothing later" in tab.text) == (True, False)

    tab.open("record?id=ME_SEQUEL&as_of=2020-02-25")
    assert "collapse" not in tab.text
    expect(tab.click("Back to today").main.locator("h1")).to_have_text("After the collapse")


def test_a_search_as_of_a_past_day_leads_to_that_day(unfolding, visit):
    tab = visit("search?q=virus").click("Filters", exact=False).date("As of", "2020-02-25")
    assert ("A virus spreads" in tab.text, ENDING.findall(tab.text)) == (True, [])
    tab.click("A virus spreads", tab.main)
    assert ("As of 25 February 2020" in tab.text, ENDING.findall(tab.text)) == (True, [])


def test_the_early_headline_and_the_firms_name_can_be_typed(history, visit):
    visit("record?id=ME_SQUEEZE").click("Edit").type("Headline at the time", "The Fed moves").click("Save")
    assert history.load("ME_SQUEEZE").record.early_headline == "The Fed moves"
    visit("settings").type("Firm's name", "Invented & Co").click("Save")
    assert history.settings.firm == "Invented & Co"
