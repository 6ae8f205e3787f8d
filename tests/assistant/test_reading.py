import re

import pytest

from making import event, old_episode, put_file
from rhymebook import i18n
from rhymebook.assistant.briefing import MAX_CHARACTERS, briefing
from rhymebook.assistant.screened_book import screened
from rhymebook.journal.edit import add, edit
from rhymebook.model.entity import Entity


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_briefing_stays_within_its_limit(book, language):
    long = "word " * 200
    for number in range(120):
        episode = f"episode_id: EP_{number:070}\ntimestamp: {1900 + number}-01-01\nreview_on: 2020-01-01\n"
        episode += f"tags: [{'t' * 90}{number}]\nnarrative:\n  trigger: {long}\n  decision: x\n"
        put_file(book, f"episodes/{number}.md", f"---\n{episode}---\n")
        pattern = f"pattern_id: PT_{number}\nname: {long}\ntrigger: {long}\nsteps: [{long}]\n"
        put_file(book, f"patterns/{number}.md", f"---\n{pattern}---\n")
        put_file(book, f"entities/{number}.md", f"---\nentity_id: EN_{number}\nname: {long}\n---\n")
        review = f"review_id: RV_{number}\ntimestamp: 2020-01-01\nepisodes: [EP_1]\nactions:\n  - text: {long}\n"
        put_file(book, f"reviews/{number}.md", f"---\n{review}---\n")
    with i18n.speaking(language):
        text = briefing(screened(book))
    assert 7_000 < len(text) <= MAX_CHARACTERS
    assert text.count("\n## ") == 5
    assert language == "zh" or f"{120 - text.count('- PT_')} more are not shown." in text


def test_the_stable_part_of_the_briefing_comes_first(practice, ask):
    before = ask("briefing")
    assert "- PT_001 | candidate | Wait a week | When: C001 panics" in before
    assert "- EP_1 | due 2023-09-01" in before
    old_episode(practice, "EP_4", "2024-01-01", review_on="2024-02-01")
    after = ask("briefing")
    assert after.partition("## Where to look")[0] == before.partition("## Where to look")[0]
    assert "- EP_4 | due 2024-02-01" in after
    edit(practice, "PT_001", {"valid_until": "2020-01-01"})
    assert "PT_001" not in ask("briefing")


def test_as_of_hides_later_knowledge_in_every_tool(practice, ask):
    edit(practice, "EP_3", {"body": "Looking back, it defaulted"})
    calls = [
        ("fetch", {"ids": ["EP_3"]}),
        ("like", {"tags": ["rate_hike"], "among": "episodes"}),
        ("report", {"tags": ["rate_hike"]}),
    ]
    for tool, arguments in calls:
        assert "defaulted" in ask(tool, **arguments)
        assert "defaulted" not in ask(tool, **arguments, as_of="2023-06-01")
    for tool, arguments in [("search", {"text": "bond"}), ("timeline", {}), ("links", {"id": "EP_1"})]:
        assert "episode settled bad" in ask(tool, **arguments)
        assert "EP_3 | 2023-04-01 | episode open" in ask(tool, **arguments, as_of="2023-06-01")
        assert "EP_3" not in ask(tool, **arguments, as_of="2023-03-15")
    assert "PT_001" not in ask("links", id="EP_3", as_of="2023-06-01")
    assert "[not-yet]" in ask.error("fetch", ids=["EP_3"], as_of="2023-03-15")
    assert "Bonds fell" not in ask("fetch", ids=["ME_HIKE"], as_of="1995-01-01")
    assert "Bonds fell" in ask("fetch", ids=["ME_HIKE"], as_of="1997-01-01")


def test_like_gives_the_verdict(practice, ask):
    assert ask("like", text="Rate hikes and rising inflation").startswith("verdict: good.")
    assert ask("like", text="My cat has learned to open the fridge door by herself").startswith("verdict: none.")
    assert "Describe the market" in ask.error("like")


def test_relations_and_links_can_be_followed(practice, ask):
    add(practice, Entity, {"name": "Pear", "aliases": ["雪梨"], "relations": [{"type": "supplier", "to": "Fab"}]})
    add(practice, Entity, {"name": "Fab"})
    old_episode(practice, "EP_4", "2024-01-01", narrative__trigger="雪梨大跌", follows=["EP_3"])
    assert "- EN_002 | Fab | is its supplier" in ask("links", id="雪梨")
    assert "- EN_001 | Pear | has it as supplier" in ask("links", id="EN_002")
    assert ask("timeline", about="pear") == "EN_001: Pear\n1 record.\n- EP_4 | 2024-01-01 | episode open | 雪梨大跌"
    causes = ask("links", id="EP_4").partition("What led to it")[2]
    assert [row.split()[1] for row in causes.splitlines()[1:]] == ["EP_3", "EP_1"]
    assert "| reflection.supports" in ask("links", id="PT_001")


def test_a_long_record_comes_in_pages_and_a_missing_one_hides_no_other(practice, ask):
    edit(practice, "EP_3", {"body": "word " * 5000 + "end"})
    assert ask("fetch", ids=["EP_3"]).endswith("offset 20000 for more.]")
    assert ask("fetch", ids=["EP_3"], offset=20_000).endswith("word end")
    said = ask("fetch", ids=["EP_9", "pt_001"])
    assert "Id 1 of your list: There is no record" in said
    assert "name: Wait a week" in said


def test_bad_arguments_and_bad_settings_are_clear_errors(book, ask):
    assert "as_of" in ask.error("timeline", as_of="soon")
    assert "limit" in ask.error("search", text="x", limit=5000)
    put_file(book, "rhymebook.yaml", "assistant:\n  client_names: perhaps\n")
    assert "rhymebook validate" in ask.error("briefing")


def test_an_id_tells_no_ending_on_a_past_day(book, ask):
    event(book, "ME_2007_CRASH", "2007-10-16", ["rate_hike"], early_headline="Shares slip")
    old_episode(book, "EP_1", "2007-10-20", events=["ME_2007_CRASH"])
    found = ask("search", text="slip", as_of="2007-11-01")
    (stand_in,) = re.findall(r"ME_\w+", found)
    fetched, linked = (
        ask("fetch", ids=[stand_in, "EP_1"], as_of="2007-11-01"),
        ask("links", id="EP_1", as_of="2007-11-01"),
    )
    assert "Shares slip" in fetched
    assert set(re.findall(r"ME_\w+", fetched + linked)) == {stand_in} != {"ME_2007_CRASH"}
    assert "ME_2007_CRASH" in ask("links", id="EP_1", as_of="2012-01-01")
