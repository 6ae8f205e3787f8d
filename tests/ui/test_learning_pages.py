"""Patterns, insights, the vocabulary, settings and attachments, in Chromium."""

import io

from PIL import Image

from making import log
from reports.reading import words_in
from rhymebook import Episode, Pattern
from rhymebook.storage.config import read_settings


def test_accept_a_suggestion_and_export_the_playbook(demo_book, visit):
    before = len(demo_book.records(Pattern))
    tab = visit("patterns").click("Suggestions")
    tab.main.get_by_text("Dismiss for good").first.wait_for()
    tab.click("Dismiss for good").click("Dismiss for good").type("Name", "Write the exit first").click("Accept")
    added = demo_book.records(Pattern)[before:]
    assert [pattern.status for pattern in added] == ["dismissed", "dismissed", "candidate"]
    assert "No lesson has come back" in tab.text
    assert "Write the exit first" in words_in(tab.click("My patterns").download("Word"), ".docx")
    tab.click("Insights").type("Describe the conditions", "Stocks are selling off and clients are in a panic")
    assert "too few to tell" in tab.text.partition("What worked in conditions like these?")[2]


def test_teach_a_tag_set_a_disclaimer_and_keep_files_with_a_decision(library_book, visit, tmp_path):
    book = library_book
    episode = log(book, tags="phones ringing off the hook")
    tab = visit("vocabulary").click("Unknown in my journal").click("Make it an alias")
    tab.pick("Stand for", "panic").click("Add the alias")
    assert book.catalog.by_id[episode.id].tags == ("panic",)

    tab.follow("settings").type("Disclaimer", "Our own words").type("Time zone", "Nowhere").click("Save")
    assert "is not a time zone" in tab.text
    tab.type("Time zone", "Asia/Shanghai").type("Your name", "Advisor A").click("Save")
    assert (read_settings(book.root).disclaimer, book.signature().by) == ("Our own words", "Advisor A")

    picture = io.BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    (tmp_path / "chart.png").write_bytes(picture.getvalue())
    tab.open(f"record?id={episode.id}").click("Attach a file").upload(tmp_path / "chart.png").click("Attach")
    assert tab.main.locator("img").count() == 1
    tab.page.keyboard.press("Escape")
    tab.click("What period is this like?").click("Report").click("Keep in the workspace")
    tab.pick("Attach to a decision", episode.id).click("Save the report")
    kept = book.load_as(Episode, episode.id).record
    assert ([name[-4:] for name in kept.attachments], len(kept.events)) == ([".png", "html"], 5)
    assert "Our own words" in (book.root / kept.attachments[1]).read_text("utf-8")
