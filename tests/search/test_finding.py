from datetime import date

import pytest

from making import codes, event, old_episode, put_file
from rhymebook.errors import RhymebookError
from rhymebook.journal.edit import add, edit, translate
from rhymebook.model.client import Client
from rhymebook.model.entity import Entity
from rhymebook.model.pattern import Pattern
from rhymebook.model.review import Review
from rhymebook.search import search


def ids(book, text, **options):
    return [hit.id for hit in search(book, text, **options).hits]


def said(book, name, text, day="2020-01-01", **fields):
    return old_episode(book, name, day, narrative__decision=text, **{"tags": "misc", **fields})


@pytest.mark.parametrize(
    ("text", "query", "snippet"),
    [
        ("建议分批建仓以控制风险", "仓", "建议分批建«仓»以控制风险"),
        ("建议分批建仓以控制风险", "分批建仓", "建议«分批建仓»以控制风险"),
        ("建议分批\n建仓", "分批建仓", "建议«分批 建仓»"),
        ("买入沪深 300ETF", "沪深300", "买入«沪深 300»ETF"),
        ("先止损再观望", "观望，止损", "先«止损»再«观望»"),
        ("She hedged the client's shares", "hedging clients", "She «hedged» the «client's» shares"),
        ("We bought on the dip", "buy", "We «bought» on the dip"),
        ("Société Générale", "societe", "«Société» Générale"),
        ("ＥＴＦ at 3,000", "etf 3000", "«ＥＴＦ» at «3,000»"),
        ("S&P 500: 5% *", "S&P 500: 5% *", "«S&P 500: 5»% *"),
        ("this OR NOT (that", 'NOT OR "that', "this «OR» «NOT» («that»"),
        ("a «quoted» kiwi", "kiwi", "a ‹quoted› «kiwi»"),
    ],
)
def test_words_are_found_and_marked(book, text, query, snippet):
    said(book, "A", text)
    assert [hit.snippet for hit in search(book, query).hits] == [snippet]


@pytest.mark.parametrize("text", ["加仓收利息", "追加，息差", "追加 息差", "追加“息差”", "追加\n\n息差"])
def test_characters_that_are_apart_make_no_word(book, text):
    said(book, "A", text)
    assert ids(book, "加息") == []


@pytest.mark.parametrize("query", ["", " ", '"', "*", "()", "，。", "|", "$", "\0", "\udcff", "kiwi OR plum", "kiw*"])
def test_nothing_typed_is_syntax(book, query):
    said(book, "A", "kiwi, fig")
    assert search(book, query).total == 0


def test_a_very_long_query_is_refused(book):
    with pytest.raises(RhymebookError) as error:
        search(book, "kiwi " * 200)
    assert codes(error) == ["too-long"]


def test_a_long_passage_is_cut_around_the_match(book):
    said(book, "A", "kiwi " + "early " * 100 + "kiwi and plum " + "late " * 100)
    (hit,) = search(book, "plum kiwi").hits
    assert hit.snippet.startswith("…early")
    assert "«kiwi» and «plum»" in hit.snippet
    assert hit.snippet.endswith("late…")
    assert len(hit.snippet) < 170


def test_the_vocabulary_finds_other_words_and_ranks_them_lower(book):
    said(book, "TYPED", "担心加息")
    said(book, "ENGLISH", "A rate hike looms")
    said(book, "TAGGED", "Hold", tags="rate_hikes")
    said(book, "OTHER", "A rate cut looms")
    assert ids(book, "加息")[0] == "TYPED"
    assert ids(book, "rate hike")[-1] == "TYPED"
    assert set(ids(book, "加息")) == set(ids(book, "rate hike")) == {"TYPED", "ENGLISH", "TAGGED"}
    assert ids(book, "加息 looms") == ["ENGLISH"]


def test_a_region_finds_its_members_but_not_the_reverse(book):
    said(book, "FED", "The Fed met")
    said(book, "DOW", "The Dow closed")
    said(book, "NEITHER", "He told us")
    assert ids(book, "Fed") == ["FED"]
    assert set(ids(book, "美国")) == {"FED", "DOW"}


def test_aliases_find_one_another_and_tickers_keep_their_case(book):
    add(book, Entity, {"name": "Apple", "aliases": "AAPL, 苹果"})
    add(book, Entity, {"name": "Allstate", "aliases": "ALL"})
    said(book, "A", "Hold", instruments="AAPL")
    said(book, "TICKER", "Sell ALL")
    said(book, "WORD", "Sell all")
    said(book, "NAME", "Sell Allstate")
    assert [(hit.id, hit.snippet) for hit in search(book, "苹果", kinds=["episode"]).hits] == [("A", "«AAPL»")]
    assert set(ids(book, "allstate", kinds=["episodes"])) == {"TICKER", "NAME"}
    assert set(ids(book, "sell all")) == {"TICKER", "WORD"}


def test_a_title_outranks_prose_and_ties_go_to_the_newer(book):
    said(book, "OLD", "kiwi", "2019-01-01")
    said(book, "NEW", "kiwi", "2021-01-01")
    said(book, "TITLED", "Hold", "2018-01-01", title="kiwi")
    found = search(book, "kiwi", limit=2)
    assert (found.total, [hit.id for hit in found.hits]) == (3, ["TITLED", "NEW"])


def test_every_kind_is_searched_with_bodies_and_sidecars(book):
    said(book, "A", "Hold", narrative__analysis="kiwi")
    event(book, "ME_A", "2001-01-01", "misc", body="A kiwi")
    translate(book, "ME_A", {"headline": "猕猴桃", "body": "果园"})
    add(book, Pattern, {"name": "Rule", "trigger": "When", "steps": ["kiwi"]})
    add(book, Client, {"name": "Ann", "preferences": {"fruit": "kiwi"}})
    add(book, Entity, {"name": "Orchard", "body": "kiwi"})
    add(book, Review, {"timestamp": "2020-02-02", "episodes": ["A"], "actions": [{"text": "kiwi"}]})
    put_file(book, "episodes/bad.md", "kiwi")
    found = search(book, "kiwi")
    assert sorted(hit.kind for hit in found.hits) == ["client", "entity", "episode", "event", "pattern", "review"]
    assert found.unreadable == 1
    assert ids(book, "猕猴桃 果园") == ["ME_A"]
    assert ids(book, "kiwi", until=date(2010, 1, 1)) == ["ME_A"]


@pytest.mark.parametrize(
    "option",
    [{"since": date(2021, 1, 1)}, {"tags": ["加息"]}, {"regime": "bear"}, {"author": "ann"}, {"client": "C9"}],
)
def test_filters(book, option):
    said(book, "OTHER", "kiwi")
    said(book, "A", "kiwi", "2021-01-01", tags="rate hikes", market_context__regime="熊市", author="Ann", clients="C9")
    assert ids(book, "kiwi", **option) == ["A"]


def test_inactive_records_come_only_when_asked_for(book):
    said(book, "A", "kiwi", status="archived")
    for fields in ({}, {"status": "retired"}, {"status": "dismissed"}, {"valid_until": "2020-01-01"}):
        add(book, Pattern, {"name": "kiwi", "trigger": "When", **fields})
    assert ids(book, "kiwi") == ["PT_001"]
    assert search(book, "kiwi", include_inactive=True).total == 5


def test_a_restricted_client_stays_hidden_even_in_minutes(book):
    add(book, Client, {"name": "Ann", "goals": "kiwi"})
    said(book, "A", "kiwi", clients="C001")
    cases = [{"episode": "A", "lessons": ["kiwi"]}]
    add(book, Review, {"timestamp": "2020-02-02", "episodes": ["A"], "cases": cases, "attendees": ["Bo"]})
    assert search(book, "kiwi").total == 3
    edit(book, "C001", {"status": "restricted"})
    assert search(book, "kiwi", include_inactive=True).total == 0
    assert search(book, "Bo").total == 1


def test_the_command(book, run):
    said(book, "A", "A kiwi and a plum")
    said(book, "B", "A kiwi and a plum", "2022-01-01")
    hit = {"id": "A", "kind": "episode", "date": "2020-01-01", "title": "Trigger A", "snippet": "A «kiwi» and a «plum»"}
    assert run.json("search", "kiwi", "plum", "--as-of", "2021-01-01") == {"total": 1, "hits": [hit], "unreadable": 0}
    assert "A «kiwi» and a plum" in run("search", "kiwi", "--kind", "episode").stdout
    assert run("search", "?!").stderr == "Nothing found.\n"
    assert run("search", "kiwi", "--kind", "fruit").returncode == 1
