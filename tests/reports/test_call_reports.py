"""The committee's pack, the playbook's cases and a client's letter."""

import pytest

from calling import panic_seller, put_call
from making import codes, daily, old_episode, put_series
from reports.reading import words_in
from rhymebook import Client, Pattern, Review, RhymebookError, i18n
from rhymebook.journal.edit import add, edit
from rhymebook.reports import playbook
from rhymebook.reports.client_letter import letter
from rhymebook.reports.writers import render


@pytest.fixture
def priced(book):
    levels = {"2024-01-02": 100, "2024-04-02": 80, "2024-07-02": 88, "2024-12-31": 88}
    put_series(book, "fund", daily(levels))
    return book


@pytest.mark.parametrize("suffix", [".md", ".html", ".docx"])
def test_a_pack_holds_the_calls_that_fell_due_in_its_period(priced, run, tmp_path, suffix):
    put_call(priced, "2024-01-02", "hold", "fund", right=True)
    put_call(priced, "2024-04-02", "buy", "fund", probability=0.7, right=True, more="reflection: {lessons: Stay calm}")
    put_call(priced, "2024-04-02", "sell", "fund", author="B", right=True)
    put_call(priced, "2024-09-02", "buy", "another")
    action = {"text": "Write a checklist", "owner": "B", "due": "2024-08-01"}
    add(priced, Review, {"timestamp": "2024-07-01", "episodes": "EP_000", "actions": [action]})
    run("stats", "--since", "2024-07-01", "--until", "2024-09-30", "-o", file := tmp_path / f"pack{suffix}")
    text = " ".join(words_in(file.read_bytes(), suffix).split())
    best, worst = text.partition("The best calls")[2].split("The worst calls")
    assert all(words in best for words in ("Decision EP_001", "70% for “It works”. It happened.", "+10.0", "Stay calm"))
    expected = ("Decision EP_002", "−10.0", "from −20.0 points a call to 0.0", "2024-08-01 (overdue)", "Buy another")
    assert [words for words in expected if words not in worst] == []
    assert ("2 calls fell due" in text, "Decision EP_000" in text) == (True, False)


def test_a_pack_tells_a_habit_and_refuses_a_period_to_come(book, run, tmp_path):
    panic_seller(book)
    run("stats", "-o", file := tmp_path / "pack.md")
    assert "A sells after falls: 8 of 8" in file.read_text("utf-8").partition("## Habits")[2]
    assert "Choose a period that has begun" in run("stats", "--since", "2999-01-01", "-o", file).stderr


def test_the_playbook_tells_each_case(priced):
    add(priced, Pattern, {"name": "Sit tight", "trigger": "A fall"})
    reflection = "reflection: {lessons: Ask twice, contradicts: PT_001}"
    put_call(priced, "2024-01-02", "hold", "fund", probability=0.8, right=False, more=reflection)
    text = words_in(playbook.export(priced, ".md"), ".md")
    told = ("Goes against it", "Decision EP_000", "80% for “It works”. It did not happen.", "−20.0 points", "Ask twice")
    assert [words for words in told if words not in text] == []


@pytest.mark.parametrize(
    ("language", "said"), [("en", "Cash earns nothing in 1 call, for want of a rate ("), ("zh", "因缺少利率（中国")]
)
def test_the_playbook_says_why_cash_earned_nothing_and_counts_a_call_once(book, language, said):
    put_series(book, "csi300", daily({"2024-01-02": 100, "2024-07-02": 88}))
    for name in ("Sit tight", "Sell early"):
        add(book, Pattern, {"name": name, "trigger": "A fall"})
    put_call(book, "2024-01-02", "hold", "csi300", more="reflection: {contradicts: PT_001, supports: PT_002}")
    with i18n.speaking(language):
        assert said in words_in(playbook.export(book, ".md"), ".md")


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_letter_holds_the_clients_own_advice_and_nothing_internal(priced, language):
    for name in ("Ada Quill", "Bo Marsh"):
        add(priced, Client, {"name": name})
    inside = {"title": "SECRET", "tags": "SECRET", "narrative__trigger": "SECRET", "reflection__lessons": "SECRET"}
    inside |= {"forecast": {"claim": "SECRET", "probability": 0.77}, "size": "SECRET", "author": "SECRET"}
    outcome = {"result": "SECRET", "responses": {"C001": "declined", "C002": "followed"}}
    position = {"action": "sell", "instruments": "fund", "review_on": "2024-04-02", "outcome": outcome}
    old_episode(priced, "E1", "2024-01-02", clients="C001, C002", narrative__decision="All out", **position, **inside)
    for name, words in (("E2", "Sell, as Mr Marsh has"), ("E3", "As for C009"), ("E4", "As Mrs Vane did")):
        old_episode(priced, name, "2024-02-02", clients="C001, C009", narrative__decision=words)
    old_episode(priced, "E5", "2024-03-01", clients="C002", narrative__decision="SECRET for Ada Quill")
    old_episode(priced, "E6", "2023-03-01", clients="C001", narrative__decision="SECRET")
    with i18n.speaking(language):
        plain, text = (render(letter(priced, "C001", quoting=quoting), ".md").decode() for quoting in (False, True))
        assert ("All out" in plain, f"{i18n._('Sell')} fund" in plain) == (False, True)
        choices = [i18n._(said) in text for said in ("You chose another way.", "You followed the advice.")]
    assert ("All out" in text, "−20.0%" in text, choices) == (True, True, [True, False])
    assert [word for word in ("SECRET", "77", "Marsh", "Vane", "C00", "E1") if word in text] == []
    edit(priced, "C001", {"status": "restricted"})
    with pytest.raises(RhymebookError) as error:
        letter(priced, "C001")
    assert codes(error) == ["restricted"]


def test_a_call_shared_with_a_restricted_client_is_in_the_others_letter_without_its_words(priced):
    for name in ("Ada Quill", "Bo Marsh"):
        add(priced, Client, {"name": name})
    shared = {"action": "sell", "review_on": "2024-04-02", "narrative__decision": "SECRET", "clients": "C001, C002"}
    old_episode(priced, "E1", "2024-01-02", instruments="fund", **shared)
    old_episode(priced, "E2", "2024-01-03", instruments="Bo Marsh Holdings", **shared)
    old_episode(priced, "E3", "2024-01-04", instruments="SECRET", action="buy", clients="C002", participants="C001")
    edit(priced, "C002", {"status": "restricted"})
    text = render(letter(priced, "C001", quoting=True), ".md").decode()
    assert all(words in text for words in ("on 2 occasions", "Sell fund", "−20.0%"))
    assert [word for word in ("SECRET", "Marsh", "restricted") if word in text] == []
