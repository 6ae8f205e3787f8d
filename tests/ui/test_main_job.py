"""The everyday paths, in Chromium."""

import re

from making import daily, days_ago, log, old_episode, put_file, put_series
from reports.reading import AWKWARD, words_in
from rhymebook import Episode, Event, Review
from rhymebook.ui.navigation import PLACES

SOFT_LANDING = "The Fed has paused after a long run of hikes, inflation is cooling and a soft landing looks likely"


def test_log_a_decision_ask_for_analogues_and_download_the_report(library_book, visit):
    tab = visit()
    assert "Your journal is empty" in tab.text
    tab.click("Log a decision").type("What called for a decision?", f"{AWKWARD}. {SOFT_LANDING}")
    assert "Nearest in market history" in tab.text
    tab.click("Forecast and review date").type("Claim", AWKWARD).type("Probability", "seventy").click(
        "Save the decision"
    )
    assert "“seventy” is not a number" in tab.text
    tab.type("Probability", "70%").click("Save the decision")
    assert "This is required" in tab.text
    tab.click("简体中文").click("English")
    assert tab.field("What called for a decision?").input_value().startswith(AWKWARD)
    tab.type("What did you decide?", f"Decided {AWKWARD}").click("Save the decision")

    (episode,) = library_book.records(Episode)
    assert (episode.forecast.claim, episode.forecast.probability, "soft_landing" in episode.tags) == (
        AWKWARD,
        0.7,
        True,
    )
    assert (f"Decided {AWKWARD}" in tab.text, f"id={episode.id}" in tab.page.url) == (True, True)
    assert AWKWARD in tab.click("Journal").text

    tab.click("What period is this like?").type("Describe the market in a few sentences", f"{SOFT_LANDING}. {AWKWARD}")
    assert re.search(r"[123]\. Greenspan's soft landing", tab.text)
    tab.click("Report").type("Your own key differences", f"Own {AWKWARD}")
    reports = [
        words_in(tab.download(label), suffix) for label, suffix in (("HTML, to print", ".html"), ("Markdown", ".md"))
    ]
    for text in (tab.text, *reports):
        assert all(f"{lead} {AWKWARD}" in text for lead in ("likely.", "Own", "Decided"))
        assert "Risk warning" in text
    assert not tab.main.locator("img").count()


def test_tags_dates_and_numbers_steer_the_question(library_book, visit):
    put_series(library_book, "sp500", daily({"2005-01-03": 100, "2007-10-01": 130, "2008-10-01": 91}))
    tab = visit("like").click("A soft landing")
    assert "September 2024" in tab.text
    tab.main.locator(".st-key-read-tag-rate_pause button:visible").click()
    tab.page.get_by_role("menuitem", name="Strike it out").click()
    tab.settle().pick("Add a tag", "stagflation").click("简体中文")
    tags = "".join(tab.main.locator("[class*=st-key-read-tag-]").all_inner_texts())
    assert ("滞胀" in tags, "暂停" in tags) == (True, False)
    tab.click("English").click("Date, method and filters").click("Classic").date("As of", "2008-10-01")
    assert ("wording 0.00" in tab.text, "September 2024" in tab.text) == (True, False)
    tab.click("Today, in numbers").click("Fill in from the series")
    assert tab.field("Return over the past year, %").input_value() == "-30.0"
    assert "is not a number" in tab.type("Inflation, %", "high").text


def test_settle_and_postpone_from_today_then_amend(book, visit):
    first = old_episode(
        book, "EP_FIRST", days_ago(book, 20), review_on=days_ago(book, 2), forecast__claim="It rises", tags="us"
    )
    put_series(
        book,
        "sp500",
        daily({days_ago(book, 30): 100, days_ago(book, 20): 100, days_ago(book, 2): 105, book.today(): 120}),
    )
    second = log(book, review_on=book.today())
    tab = visit().click("Postpone a week")
    assert book.load(second.id).record.review_on == days_ago(book, -7)
    assert b"BEGIN:VEVENT" in tab.download("Review dates for my calendar")
    tab.click("Settle").type("What happened?", "It rose").click("Yes").click("Good").click("Went another way").click(
        "Settle it"
    )
    outcome = book.load(first.id).record.outcome
    assert (outcome.forecast_correct, outcome.client_action, outcome.benchmark_pct) == (True, "declined", 5)
    assert "Nothing is due" in tab.text

    tab.open(f"record?id={first.id}").click("Edit").type("What did you decide?", "Second wording").click("Save")
    assert "The original is frozen, because" in tab.text
    tab.type("Reason for the change", "Misheard").click("Save").click("Read")
    assert re.search("Decision\nEP_FIRST.*Amended on.*Misheard.*Second wording", tab.text, re.DOTALL)
    tab.click("Log another like this")
    assert tab.field("What did you decide?").input_value() == "Second wording"


def test_a_whole_meeting_shows_no_outcome_before_its_reveal(book, visit):
    for number, (rating, result) in enumerate([("good", 7.7), ("bad", -31.3)]):
        outcome = {"result": f"SECRET{number}", "rating": rating, "return_pct": result}
        hindsight = {"title": f"SECRET{number}", "reflection__lessons": f"SECRET{number}"}
        old_episode(book, f"E{number}", days_ago(book, 60 - number), outcome=outcome, **hindsight)
    tab = visit("reviews").pick("Attendees", "Second attendee").click("Start the meeting")

    def grade(value):
        for attendee in range(2):
            tab.main.get_by_role("radio", name=value, exact=True).nth(attendee - 2).click()
            tab.settle()

    grade("2")
    assert "Trigger E0" in tab.text
    assert not re.search(rb"SECRET|7\.7%|31\.3%|largest", tab.received)
    tab.click("Reveal the outcome")
    assert ("SECRET0" in tab.text, "Lucky" in tab.text) == (True, True)
    tab.type("What do we take from it?", "Do not repeat it").click("Record the lesson")
    assert not re.search(rb"SECRET1|31\.3%|largest loss", tab.received)

    tab.page.close()
    tab = visit(f"record?id={book.records(Review)[0].id}")
    assert "Trigger E1" in tab.text
    grade("5")
    assert not re.search(rb"SECRET1|31\.3%|largest loss", tab.received)
    tab.click("Reveal the outcome")
    assert ("Unlucky" in tab.text, b"SECRET1" in tab.received) == (True, True)
    tab.type("What do we take from it?", "Typed and not recorded")
    tab.click("Next").type("What will be done", "Write a checklist").pick("Owner", "Second attendee").date(
        "Due", "2031-01-02"
    )
    tab.click("Add the action").click("Close the meeting")
    minutes = words_in(tab.download("Word"), ".docx")
    assert all(
        words in minutes
        for words in ("Do not repeat it", "Typed and not recorded", "Write a checklist", "The largest loss")
    )
    assert "Write a checklist" in tab.click("Review meetings").text


def test_make_edit_delete_and_restore_an_event(book, visit):
    tab = visit("events").click("Add an event").type("Headline", AWKWARD).click("Save")
    assert tab.text.count("This is required") == 4
    tab.date("Date", "1931-09-21").click("High").pick("Type", "Currency crisis").pick("Tags", "devaluation").click(
        "Save"
    )
    (event,) = book.records(Event)
    assert (event.headline, event.type, event.tags, str(event.day)) == (
        AWKWARD,
        "currency_crisis",
        ["devaluation"],
        "1931-09-21",
    )
    tab.click("Edit the Chinese text").type("Headline", "英镑脱离金本位").click("Save").click("File and history")
    assert book.events(code="zh")[0].headline == "英镑脱离金本位"
    tab.click("Delete").click("Delete this record")
    assert book.records(Event) == []
    tab.click("Restore it")
    assert AWKWARD in tab.click("Events").text


def test_editing_a_list_keeps_an_item_of_several_lines(book, visit):
    episode = log(book, outcome__result="Done", reflection__lessons=["One lesson\nover two lines"])
    tab = visit(f"record?id={episode.id}").click("Outcome and reflection")
    tab.type("Lessons", tab.field("Lessons").input_value() + "\nA second").click("Save")
    assert book.load(episode.id).record.reflection.lessons == ["One lesson\nover two lines", "A second"]


def test_a_problem_is_shown_with_line_cause_and_remedy(book, visit):
    put_file(book, "episodes/typed.md", "---\nepisode_id: E1\ntimestamp: 03/04/2022\n---\n")
    tab = visit().click("1 file could not be read and is left out.")
    assert all(words in tab.text for words in ("episodes/typed.md", "Line 3", "day first or month first", "2022-04-03"))


def test_uploads_ask_before_they_guess(book, visit, tmp_path):
    prices, trades = tmp_path / "prices.csv", tmp_path / "trades.csv"
    prices.write_text("Date,Close\n03/04/2024,5100\n")
    trades.write_text("Wann,Was,Wie,Wieviel,Wozu\n2024-03-04,ABC,Buy,10,5.5\n")
    tab = visit("data").upload(prices).pick("Which series is it?", "sp500")
    assert "03/04/2024" in tab.text
    tab.pick("Which is it?", "2024-04-03").click("Import")
    assert (book.root / "market_data/sp500.csv").read_text() == "date,value\n2024-04-03,5100.0\n"

    tab.open("exchange").upload(trades)
    for meaning, header in {
        "Date": "Wann",
        "Symbol": "Was",
        "Buy or sell": "Wie",
        "Quantity": "Wieviel",
        "Price": "Wozu",
    }.items():
        tab.pick(meaning, header)
    tab.click("Read it with these columns").click("Add the drafts")
    assert "Waiting for their why" in tab.text
    (draft,) = book.records(Episode)
    tab.click(draft.heading, exact=False).type("What called for a decision?", "Cheap").type(
        "What did you decide?", "Buy"
    ).click("Save")
    assert book.load(draft.id).record.status == "active"


def test_every_page_draws_empty_and_with_the_demo_in_both_languages(library_book, visit):
    tab = visit()
    listed = [place.file for place in PLACES if place.name not in ("record", "meeting", "search")]
    for step in ("简体中文", "English"):
        tab.click(step)
        for file in listed:
            tab.follow(file.removesuffix(".py"))
            heading = tab.main.locator("h1").first.inner_text()
            assert bool(re.search("[一-鿿]", heading)) == (step == "简体中文"), file
        if step == "简体中文":
            tab.follow("today").main.get_by_role("button").filter(has_text="演示").click()
            tab.settle()
    assert "This is the demo" in tab.text
    assert library_book.records(Episode) == []
