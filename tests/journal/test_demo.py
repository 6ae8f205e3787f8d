"""The demo journal is one journal, told in two languages."""

import re

import frontmatter
import pytest

from rhymebook import i18n
from rhymebook.journal.calls import calls
from rhymebook.journal.habits import habits
from rhymebook.journal.setup import demo_files, initialise
from rhymebook.journal.suggestions import suggest
from rhymebook.model.regimes import regime_of
from rhymebook.storage.records import read_record

CHINESE = re.compile("[一-鿿]")
PROSE = re.compile(
    r"body|title|author|instruments|size|name|goals|trigger|steps|pitfalls|source|attendees"
    r"|(market_context|narrative|preferences)\..+|holdings\.name|forecast\.(claim|would_change_my_mind)"
    r"|outcome\.(result|metrics)|reflection\.(pattern|applicable_conditions)|(amendments|suitability)\.reason"
    r"|.+\.(lessons|by|text|owner|note|assessment_method)"
)
ENGLISH_IN_CHINESE = {"App", "DeepSeek"}


def leaves(value, field=""):
    """Each value with its field. The names of a client's preferences and holdings are values too."""
    if field in ("preferences", "holdings"):
        return [leaf for name, held in value.items() for leaf in ((f"{field}.name", name), (f"{field}.value", held))]
    if isinstance(value, dict):
        return [leaf for name, inner in value.items() for leaf in leaves(inner, f"{field}.{name}".lstrip("."))]
    if isinstance(value, list):
        return [leaf for inner in value for leaf in leaves(inner, field)]
    return [(field, value)]


def fields_by_file(language):
    with i18n.speaking(language):
        posts = {path.name: frontmatter.load(path) for path in demo_files()}
    return {name: leaves({**post.metadata, "body": post.content}) for name, post in posts.items()}


def without_language(field, value):
    """Of prose, the ids, dates and exact figures. A round figure may be written in words, as in 两成."""
    if field == "market_context.regime":
        return regime_of(value)
    if field == "aliases":
        return None
    if PROSE.fullmatch(field):
        return sorted(re.findall(r"C00\d|\d{4}-\d\d-\d\d|\d+\.\d+|\d{3,}", value.replace(",", "")))
    return value


def test_the_sets_agree_on_all_that_has_no_language():
    english, chinese = fields_by_file("en"), fields_by_file("zh")
    assert english.keys() == chinese.keys()
    assert len(english) > 60
    for name in english:
        ours, theirs = ([(f, without_language(f, value)) for f, value in one[name]] for one in (english, chinese))
        assert ours == theirs, name


def test_an_entity_has_the_same_names_in_both_sets():
    def names(language):
        entities = [fields for name, fields in fields_by_file(language).items() if name.startswith("EN_")]
        return [{value for field, value in fields if field in ("name", "aliases")} for fields in entities]

    assert names("en") == names("zh") != []
    assert all({bool(CHINESE.search(name)) for name in held} == {True, False} for held in names("en"))


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_prose_of_a_set_is_in_its_language(language):
    for name, fields in fields_by_file(language).items():
        for text in (value for field, value in fields if PROSE.fullmatch(field) and value != "ESG"):
            if language == "en":
                assert not CHINESE.search(text), name
            else:
                assert CHINESE.search(text), name
                assert set(re.findall("[A-Za-z]*[a-z][A-Za-z]*", text)) <= ENGLISH_IN_CHINESE, name


@pytest.mark.parametrize(("locale", "client"), [("zh_CN.UTF-8", "演示客户一"), ("en_GB.UTF-8", "Demo client 1")])
def test_init_copies_the_set_of_the_locale_and_it_is_valid(run, tmp_path, monkeypatch, locale, client):
    monkeypatch.setenv("LC_ALL", locale)
    run.json("init", "--demo")
    with i18n.speaking(i18n.language_of_locale(locale)):
        bundled = {path.name: path.read_bytes() for path in demo_files()}
    assert {path.name: path.read_bytes() for path in (tmp_path / "book").rglob("*.md")} == bundled
    assert read_record(tmp_path / "book/clients/C001.md").record.name == client
    assert run.json("validate")["problems"] == []


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_same_lessons_come_back_in_each_set(language):
    with i18n.speaking(language):
        assert [suggestion.episodes for suggestion in suggest(initialise(demo=True))] == [
            ["EP_2021_02_08_001", "EP_2024_10_08_001", "EP_2025_02_21_001", "EP_2026_01_28_001"],
            ["EP_2021_03_09_001", "EP_2022_03_15_001", "EP_2024_02_05_001"],
            ["EP_2022_11_17_001", "EP_2024_09_17_001", "EP_2025_01_06_001"],
        ]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_invented_funds_mark_the_calls_as_their_records_tell_and_show_a_habit(language):
    with i18n.speaking(language):
        book = initialise(demo=True)
    invented = [call for call in calls(book) if re.search("invented|虚构", "".join(call.facts.instruments))]
    told = [call for call in invented if call.facts.return_pct is not None]
    assert len(told) > 30
    for call in told:
        own = call.mark.alternative if call.facts.action == "sell" else call.mark.chosen
        assert own == pytest.approx(call.facts.return_pct, abs=0.05), call.id
    assert [(habit.id, len(habit.cases)) for habit in habits(book)] == [("sells_after_falls", 7)]
