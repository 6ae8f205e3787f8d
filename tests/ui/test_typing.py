"""Nothing that is typed into a page is lost or doubled."""

import ast
import io
import re
import sys
from pathlib import Path

import pytest
from PIL import Image

import rhymebook.ui
from making import codes, days_ago, log, old_episode, put_file
from rhymebook import Episode, RhymebookError
from rhymebook.journal import history, meetings, own_tags, unsaved
from rhymebook.journal.edit import edit
from rhymebook.model.review import Review

TRIGGER, DECISION, LESSON = "What called for a decision?", "What did you decide?", "What do we take from it?"


def in_an_editor(book, episode, old, new):
    path = book.load(episode.id).path
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def kept_forms():
    return [path.read_text("utf-8") for path in unsaved.usual_home().rglob("*.json")]


def screenshot(colour):
    Image.new("RGB", (4, 4), colour).save(data := io.BytesIO(), "PNG")
    return {"name": "image.png", "mimeType": "image/png", "buffer": data.getvalue()}


def click_twice(tab, label, gap=None):
    """A double click; or with a `gap` in ms, two clicks that only the server can tell from two real ones."""
    button = tab.main.get_by_role("button").filter(has=tab.page.get_by_text(label, exact=True)).last
    if gap is None:
        button.dblclick(delay=30)
    else:
        button.evaluate(
            """async (button, gap) => {
                const press = button[Object.keys(button).find((key) => key.startsWith("__reactProps"))].onClick;
                press({});
                await new Promise((done) => setTimeout(done, gap));
                press({});
            }""",
            gap,
        )
    return tab.settle()


def test_a_save_and_an_editors_change_are_both_kept_in_every_order(book, visit):
    episode = log(book, outcome__result="It fell", reflection__lessons=["First"])
    tab = visit(f"record?id={episode.id}").click("Outcome and reflection")
    box, expected = tab.field("Lessons"), ["First"]
    for order in ("edit type leave", "type edit leave", "type leave edit", "type leave edit redraw"):
        for step in order.split():
            if step == "edit":
                indent = re.search(r"( *)- First", book.load(episode.id).document.text)[1]
                in_an_editor(book, episode, "- First", f"- First\n{indent}- Editor: {order}".replace(":", ""))
            elif step == "type":
                box.fill(f"{box.input_value()}\nPage {order}")
            elif step == "leave":
                box.blur()
                tab.settle()
            else:
                assert f"Editor {order}" in tab.click("Good").text
        tab.click("Save")
        expected = [expected[0], f"Editor {order}", *expected[1:], f"Page {order}"]
        assert book.load(episode.id).record.reflection.lessons == box.input_value().splitlines() == expected

    tab.type("What happened?", "It fell a little")
    in_an_editor(book, episode, "It fell", "It crashed")
    tab.click("Save")
    assert book.load(episode.id).record.outcome.result == "It crashed"
    assert ("It crashed" in tab.text, tab.field("What happened?").input_value()) == (True, "It fell a little")
    tab.click("Save my changes over it").click("File and history")
    assert book.load(episode.id).record.outcome.result == "It fell a little"
    tab.main.locator("summary").filter(has_text="As an editor had left it").first.click()
    assert "It crashed" in tab.settle().text


def test_a_save_that_an_editors_older_copy_undid_is_brought_back(book, visit):
    path = book.load(log(book).id).path
    opened = path.read_bytes()
    tab = visit(f"record?id={path.stem}").type("Add an addendum", "From the page").click("Add")
    path.write_bytes(opened + b"\nFrom the editor\n")
    assert "saved from an older copy" in tab.reload().text
    tab.click("简体中文")
    tab.click("English")
    text = tab.click("Bring it back").text
    assert [words in text for words in ("From the page", "From the editor", "older copy")] == [True, True, False]


@pytest.mark.parametrize("gap", [None, 20])
def test_a_double_click_writes_once(book, visit, gap):
    old = old_episode(book, "EP_OLD", days_ago(book, 30), outcome__result="It rose", outcome__rating="good")
    tab = visit("log").type(TRIGGER, "Once").type(DECISION, "Hold")
    click_twice(tab, "Save the decision", gap)
    assert len(book.records(Episode)) == 2
    click_twice(tab.open(f"record?id={old.id}").type("Add an addendum", "Once"), "Add", gap)
    assert (len(book.load(old.id).record.addenda), "required" in tab.text) == (1, False)
    click_twice(tab.follow("reviews"), "Start the meeting", gap)
    (review,) = book.records(Review)
    meetings.grade(book, review.id, old.id, review.attendees[0], 4)
    meetings.reveal(book, review.id, old.id)
    tab.open(f"meeting?id={review.id}").click("1 ✓").type(LESSON, "Once")
    click_twice(tab, "Record the lesson", gap)
    assert (book.load(review.id).record.cases[0].lessons, "required" in tab.text) == (["Once"], False)


def test_every_button_that_ends_in_a_write_is_a_write_button():
    def plain_buttons(path):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            is_button = isinstance(node, ast.If) and ".button(" in ast.unparse(node.test)
            if is_button and re.search(r"session\.(done|tell)|\.saving\(\)", ast.unparse(node.body)):
                yield f"{path.name}:{node.lineno}"

    assert [place for path in Path(rhymebook.ui.__file__).parent.rglob("*.py") for place in plain_buttons(path)] == []


def test_a_half_written_decision_outlives_its_tab_until_it_is_saved(book, visit):
    tab = visit("log").type(TRIGGER, "客户来电 about $5")
    tab.field(DECISION).press_sequentially("The cursor is still here")
    tab.reload()
    typed = ["客户来电 about $5", "The cursor is still here"]
    assert [tab.field(label).input_value() for label in (TRIGGER, DECISION)] == typed
    assert "not saved yet" in tab.text

    second = tab.another_tab().open("log")
    assert second.field(TRIGGER).input_value() == ""  # It belongs to the tab that is open.
    tab.upload(screenshot("red")).follow("journal").follow("log").upload(screenshot("blue")).page.close()
    assert not any(b"cursor" in path.read_bytes() for path in book.root.rglob("*") if path.is_file())
    second.reload().click("Save the decision")
    (episode,) = book.records(Episode)
    assert ([episode.narrative.trigger, episode.narrative.decision], len(episode.attachments)) == (typed, 2)
    assert list(unsaved.usual_home().iterdir()) == []

    second.type("Add an addendum", "Of this decision").follow("log").type(TRIGGER, "Of something else")
    assert unsaved.discard(book.root, lambda text: episode.id in text) == 1
    assert second.follow("journal").click(episode.heading, exact=False).field("Add an addendum").input_value() == ""
    assert ["Of something else" in form for form in kept_forms()] == [True]
    second.open("log").click("Discard it")
    assert (second.field(TRIGGER).input_value(), kept_forms()) == ("", [])


def test_a_purge_reaches_the_forms_of_a_renamed_folder_and_of_no_other(book, tmp_path):
    (tmp_path / "other").mkdir()
    for root in (book.root, tmp_path / "former name", tmp_path / "other"):
        unsaved.Slot(unsaved.usual_home(), root, "", "log", "tab").put({"typed": {"clients": ["王秀英"]}}, {"a": b"1"})
    assert unsaved.discard(book.root, lambda text: "王秀英" in text) == 2
    assert ["other" in form for form in kept_forms()] == [True]
    assert len(list(unsaved.usual_home().rglob("a"))) == 1


def test_enter_completes_half_a_name_before_the_list_has_highlighted_anything(book, visit):
    old_episode(book, "E1", days_ago(book, 30), outcome={"result": "It rose", "rating": "good"})
    review = meetings.start(book, {"E1": "chosen"}, ["Ann"], book.today(), book.today())
    meetings.grade(book, review.id, "E1", "Ann", 4)
    meetings.reveal(book, review.id, "E1")
    tab = visit(f"meeting?id={review.id}")
    owner = tab.main.get_by_role("combobox", name="Owner")
    for typed, taken in (("an", "Ann"), ("Bo", "Bo")):
        owner.fill(typed)
        tab.page.keyboard.press("Enter")
        tab.settle()
        assert owner.input_value() == taken
    attendees = tab.open("reviews").main.get_by_test_id("stMultiSelect").filter(has_text="Attendees")
    attendees.get_by_role("combobox").press("Backspace")
    tab.settle()
    for typed in ("an", "Bo"):
        attendees.get_by_role("combobox").fill(typed)
        tab.page.keyboard.press("Enter")
        tab.settle()
    assert attendees.locator("[data-tag]").all_inner_texts() == ["Ann", "Bo"]


def test_a_meeting_keeps_a_typed_lesson_passes_a_deleted_decision_and_can_be_deleted(book, visit):
    outcome = {"result": "It rose", "rating": "good"}
    agenda = {old_episode(book, name, days_ago(book, 30), outcome=outcome).id: "chosen" for name in ("E1", "E2")}
    review, spare = (meetings.start(book, agenda, ["Ann"], book.today(), book.today()) for _ in range(2))
    meetings.grade(book, review.id, "E1", "Ann", 4)
    meetings.reveal(book, review.id, "E1")
    history.delete(book, "E2")
    tab = visit(f"meeting?id={review.id}")
    assert "Close the meeting" in tab.text
    tab.click("1 ✓").type(LESSON, "Size down sooner").click("2 –")
    assert "has been deleted" in tab.text
    assert tab.click("1 ✓").field(LESSON).input_value() == "Size down sooner"
    tab.page.close()
    tab = tab.another_tab().open(f"meeting?id={review.id}").click("2 –").click("Next")
    assert "Size down sooner" in tab.text
    tab.main.get_by_role("combobox", name="Owner").press_sequentially("an")
    tab.page.locator("[role=option][data-focused]").wait_for()
    tab.page.keyboard.press("Enter")  # on half a name
    tab.settle().type("What will be done", "A checklist").date("Due", "2031-01-02").click("Add the action")
    tab.click("Close the meeting")
    assert book.load(review.id).record.actions[0].owner == "Ann"
    assert (book.load("E1").record.reflection.lessons, kept_forms()) == (["Size down sooner"], [])

    tab.open(f"meeting?id={spare.id}").click("Delete the meeting").click("Delete this record")
    assert ([found.id for found in book.records(Review)], "Review meetings" in tab.text) == ([review.id], True)


def test_removing_an_alias_asks_and_none_takes_another_tags_name(book, visit):
    tab = visit("vocabulary").click("My tags and aliases").type("Your words", "the wobble, Rate hikes")
    tab.pick("Stand for", "panic").click("Add the alias")
    assert ("“Rate hikes” already stands for" in tab.text, own_tags.own_tags(book)) == (True, [])
    tab.type("Your words", "the wobble").click("Add the alias").click("Remove")
    assert book.vocabulary.resolve("the wobble") == "panic"
    tab.click("Yes, remove")
    assert own_tags.own_tags(book) == []
    with pytest.raises(RhymebookError) as refused:
        own_tags.add_tag(book, {"en": "Desk jitters", "aliases": "加息"})
    assert codes(refused) == ["tag-exists"]


def test_pages_show_the_original_and_ask_why_a_verdict_changes(book, visit):
    outcome = {"result": "It rose", "forecast_correct": False}
    episode = old_episode(book, "EP_OLD", days_ago(book, 30), forecast__claim="It falls", outcome=outcome, size="5%")
    later = {"narrative.trigger": "Hindsight trigger", "narrative.decision": "Hindsight decision", "size": "1%"}
    edit(book, episode.id, later, reason="Misheard")
    tab = visit("journal")
    assert ("Trigger EP_OLD" in tab.text, "Amended" in tab.text, "Hindsight" in tab.text) == (True, True, False)
    tab.click("Trigger EP_OLD", exact=False)
    assert (tab.main.locator("h1").inner_text(), "Position\n5%" in tab.text) == ("Trigger EP_OLD", True)
    tab.click("Outcome and reflection").click("Yes").click("Save")
    assert ("Hindsight" in tab.text, book.load(episode.id).record.outcome.forecast_correct) == (False, False)
    tab.type("Reason for the change", "Read the wrong index").click("Save").click("Read")
    assert re.search(r"came true\s+Yes\s+Amended on.*Read the wrong index\s+No", tab.text)


def test_odd_text_gives_no_traceback(book, visit):
    odd = r"Bo\x01\x1b\0Li caf\udce9"
    put_file(book, "clients/c.md", f'---\nclient_id: C1\nname: "{odd}"\n---\n')
    narrative = f'narrative: {{trigger: "{odd}", decision: "{odd}"}}\ntags: ["{odd}"]\nclients: [C1]'
    put_file(book, "episodes/odd.md", f"---\nepisode_id: E1\ntimestamp: 2024-01-02\n{narrative}\n---\n\x02\n")
    put_file(book, "episodes/latin.md", b"---\nepisode_id: E2\ntimestamp: caf\xe9 \xff\x81\n---\n")
    if sys.platform == "linux":  # Other systems cannot name a file so.
        put_file(book, "episodes/caf\udce9.md", "---\nepisode_id: [\n---\n")
        put_file(book, "market_data/caf\udce9.csv", "date,value\n2024-01-02,1\n")
        put_file(book, "episodes/th\udce9.md", "---\nepisode_id: E3\ntimestamp: 2024-01-02\nstatus: draft\n---\n")
    tab = visit("log").type(TRIGGER, "Pasted \x01\x0b\x1b\x7f\x85 text").type(DECISION, "Hold\x0c")
    tab.click("Save the decision")
    assert "Pasted" in tab.text
    for name in ("today", "journal", "clients", "problems", "vocabulary", "tidy", "evidence", "data"):
        tab.follow(name)  # A visitor fails on any exception that a page shows.
    for path in ("record?id=E1", "record?id=C1", "record?id=E3", "record?id=%E9%00", "search?q=%FF%01"):
        assert tab.open(path).main.locator("h1").count()
        for view in tab.main.get_by_role("radio").all():
            view.click()
            tab.settle()
