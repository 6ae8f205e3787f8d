"""The data files hold together."""

from collections import defaultdict

from rhymebook.tags import FACETS, data, load_vocabulary
from rhymebook.tags.axes import AXES
from rhymebook.tags.grammar import ANY_TAG, Grammar
from rhymebook.tags.thresholds import table
from rhymebook.tags.tokens import phrase_key
from rhymebook.text import fold

VOCABULARY = load_vocabulary()
TAGS = VOCABULARY.tags
GRAMMAR = Grammar(TAGS, ())


def test_every_facet_has_tags_and_no_id_is_used_twice() -> None:
    assert tuple(dict.fromkeys(tag.facet for tag in TAGS.values())) == FACETS
    assert sum(len(data.read(facet)) for facet in FACETS) == len(TAGS)


def test_every_english_name_is_found_in_another_spelling() -> None:
    names = [name for tag in TAGS.values() for name in (tag.en, *tag.aliases) if name.isascii()]
    assert [name for name in names if VOCABULARY.resolve(f"-{name}") not in TAGS] == []


def test_links_lead_to_tags() -> None:
    links = {link for tag in TAGS.values() for link in (tag.broader, tag.opposite) if link}
    assert links <= TAGS.keys()


def test_no_tag_opposes_itself() -> None:
    assert [tag for tag in TAGS if VOCABULARY.opposed(tag, tag)] == []


def test_every_name_resolves_to_its_own_tag() -> None:
    strays = [
        (tag.id, name)
        for tag in TAGS.values()
        for name in (tag.id, tag.en, tag.zh, *tag.aliases)
        if VOCABULARY.resolve(name) != tag.id
    ]
    assert strays == []


def test_no_alias_is_shared() -> None:
    owners = defaultdict(set)
    for tag in TAGS.values():
        for name in (tag.en, tag.zh, *tag.aliases):
            owners[fold(name)].add(tag.id)
    assert {name: tags for name, tags in owners.items() if len(tags) > 1} == {}


def test_aliases_are_plain_and_in_both_languages() -> None:
    for tag in TAGS.values():
        assert {alias.isascii() for alias in tag.aliases} == {True, False}, tag.id
        assert not set("()|?") & set("".join(tag.aliases)), tag.id


def test_every_name_extracts_its_own_tag() -> None:
    missed = [
        (tag.id, name)
        for tag in TAGS.values()
        for name in (tag.en, tag.zh, *tag.aliases)
        if tag.id not in VOCABULARY.read(name).tags
    ]
    assert missed == []


def test_rules_name_only_known_tags() -> None:
    tables = [*(shift.becomes for shift in GRAMMAR.shifts), GRAMMAR.moods, GRAMMAR.compatible]
    named = {*GRAMMAR.authority, *(tag for table in tables for key, tags in table.items() for tag in (key, *tags))}
    for sequel in GRAMMAR.sequels:
        named.update([sequel.tag], sequel.now, sequel.beside)
    for subject in GRAMMAR.subjects.values():
        named.update(*subject.readings.values())
    named.update(*(threshold.tags for rows in table().values() for threshold in rows))
    named.update(*(side for sides in AXES.values() for side in sides))
    assert named <= {*TAGS, ANY_TAG}


def test_subjects_read_only_known_predicates_and_measures() -> None:
    for name, subject in GRAMMAR.subjects.items():
        assert subject.readings.keys() | subject.forces.keys() <= GRAMMAR.fallbacks.keys(), name
        assert {subject.levels, subject.moves} <= {*table(), None}, name


def test_no_word_names_two_subjects() -> None:
    """Words that share a stem are one word: "profitability" would take "profits" for its own."""
    owners = defaultdict(set)
    for name, entry in data.read("grammar/subjects").items():
        for phrase, _everyday in data.phrases(entry.get("words", "")):
            owners[phrase_key(phrase)].add(name)
    assert {key: names for key, names in owners.items() if len(names) > 1} == {}


def test_tags_name_only_known_subjects() -> None:
    named = {name for facet in FACETS for entry in data.read(facet).values() for name in entry.get("subjects", {})}
    assert named <= GRAMMAR.subjects.keys()


def test_no_role_is_listed_in_two_files():
    assert data.read("grammar/roles").keys().isdisjoint(data.read("grammar/cues"))
