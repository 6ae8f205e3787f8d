import csv
import io
import json

import pytest

from making import codes, days_ago, log, old_episode
from reports.reading import words_in
from rhymebook import Pattern, RhymebookError
from rhymebook.journal import own_tags, patterns, suggestions
from rhymebook.journal.edit import add
from rhymebook.journal.similar_cases import echoes
from rhymebook.reports import playbook


def pattern(book, name="Buy in thirds", **fields):
    return add(book, Pattern, {"name": name, "trigger": "A client wants to chase", **fields}).record


def cited(book, side, name, day, regime="bull", decision="Wait"):
    return log(book, decision=decision, timestamp=day, market_context__regime=regime, **{f"reflection__{side}": name})


def test_one_call_for_many_clients_counts_once(book):
    name = pattern(book).id
    for _client in range(4):
        cited(book, "supports", name, "2024-01-02")
    cited(book, "supports", f"[[{name}]]", "2024-01-02", decision="Something else")
    cited(book, "contradicts", name, "2024-05-06", "熊市")
    (found,) = patterns.evidence(book)
    assert sorted(map(len, found.supporting)) == [1, 4]
    assert (found.by_regime, found.suggested_status) == ({"bull": (2, 0), "bear": (0, 1)}, None)


def test_the_evidence_suggests_a_status_and_the_user_decides(book):
    name = pattern(book).id
    episodes = [cited(book, "supports", name, f"2024-01-0{day}") for day in range(1, 5)]
    assert patterns.evidence(book)[0].suggested_status == "established"
    for episode in episodes[:2]:
        patterns.cite(book, episode.id, name, "contradicts")
    (found,) = patterns.evidence(book)
    assert (found.pattern.status, found.suggested_status, len(found.supporting)) == ("candidate", "challenged", 2)


def test_while_logging_the_journal_offers_patterns_in_force_and_like_decisions(library_book):
    book = library_book
    applies = pattern(book, tags="euphoria, fear_of_missing_out", valid_until=book.today())
    pattern(book, tags="euphoria", status="retired")
    pattern(book, tags="euphoria", valid_until=days_ago(book, 1))
    pattern(book, tags="panic, bank_run")
    earlier = log(book, tags="亢奋", reflection__lessons="Wait")
    found = echoes(book, "", ["euphoria", "retail_frenzy"])
    assert ([e.pattern for e in found.patterns], [a.record for a in found.decisions]) == ([applies], [earlier])
    assert len(found.events) == 3


@pytest.fixture
def recurring(book):
    lessons = [
        ("margin_debt, forced_selling", "Repay the margin loan before buying any dip"),
        ("两融, 爆仓", "先还融资，再谈抄底"),
        ("margin_debt, forced_selling, panic", "No buying the dip while on margin"),
        ("margin_debt, forced_selling", "Explain duration in money"),
        ("tariffs", "Headlines reverse quickly"),
    ]
    for number, (tags, lesson) in enumerate(lessons):
        old_episode(book, f"E{number}", f"2024-01-0{number + 1}", tags=tags, reflection__lessons=lesson)
    return book


def test_a_lesson_that_recurs_across_languages_is_suggested_and_accepted(recurring):
    (suggestion,) = suggestions.suggest(recurring)
    assert (suggestion.episodes, set(suggestion.tags)) == (["E0", "E1", "E2"], {"margin_debt", "forced_selling"})
    suggestions.accept(recurring, suggestion, {"name": "No dips on margin"})
    (found,) = patterns.evidence(recurring)
    assert (found.pattern.name, len(found.supporting), suggestions.suggest(recurring)) == ("No dips on margin", 3, [])


def test_a_dismissed_suggestion_stays_away_even_as_it_grows(recurring):
    suggestions.dismiss(recurring, suggestions.suggest(recurring)[0])
    old_episode(
        recurring, "E9", "2024-03-04", tags="margin_debt, forced_selling", reflection__lessons="Bought a dip on margin"
    )
    assert (suggestions.suggest(recurring), patterns.evidence(recurring)) == ([], [])


def test_the_playbook_in_every_format(book):
    name = pattern(book, "=Buy in thirds", steps=["First", "Second"], pitfalls="Waiting for ever").id
    pattern(book, "Old idea", status="retired")
    episode = cited(book, "contradicts", name, "2024-01-02")
    for suffix in (".md", ".html", ".docx"):
        text = words_in(playbook.export(book, suffix), suffix)
        assert all(words in text for words in ("=Buy in thirds", "Second", "Waiting for ever", "0 for, 1 against"))
        assert "Old idea" not in text
    (listed,) = json.loads(playbook.export(book, ".json"))["patterns"]
    assert (listed["steps"], listed["contradicted_by"]) == (["First", "Second"], [episode.id])
    (row,) = csv.DictReader(io.StringIO(playbook.export(book, ".csv").decode("utf-8-sig")))
    assert (row["name"], row["contradicting_calls"]) == ("'=Buy in thirds", "1")


def test_the_users_own_tags_and_aliases(book):
    log(book, tags="我的暗号, qglidepath, panic")
    log(book, tags="qglidepath")
    assert own_tags.unknown_tags(book) == [("qglidepath", 2), ("我的暗号", 1)]
    own_tags.add_aliases(book, "panic", "我的暗号")
    own_tags.add_tag(book, {"en": "Glide path", "zh": "下滑轨道", "aliases": "qglidepath", "broader": "rotation"})
    assert own_tags.unknown_tags(book) == []
    assert "glide_path" in book.vocabulary.read("按下滑轨道调仓").tags
    with pytest.raises(RhymebookError) as error:
        own_tags.add_tag(book, {"zh": "加息"})
    assert codes(error) == ["tag-exists"]
    own_tags.remove(book, "glide_path")
    assert own_tags.unknown_tags(book) == [("qglidepath", 2)]
