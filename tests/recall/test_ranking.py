import math
from datetime import date

import pytest

from making import event, log, old_episode
from rhymebook.recall import ranking
from rhymebook.recall.query import Query
from rhymebook.recall.ranking import like

NOW = date(2020, 6, 1)
UP, DOWN = {"aftermath__path": [5] * 25}, {"aftermath__path": [-5] * 25}


def ask(book, text="", **options):
    return like(book, Query(text, **{"as_of": NOW, **options}))


def ids(analogues):
    return [analogue.id for analogue in analogues]


@pytest.mark.parametrize("sorted_first", [1, 100])
def test_classic_is_the_stated_formula_with_ties_to_the_newer_then_the_smaller_id(book, monkeypatch, sorted_first):
    monkeypatch.setattr(ranking, "SORTED_FIRST", sorted_first)
    for name, day, tags in [
        ("B", "2010-03-01", "qa, qb"),
        ("A", "2010-03-01", "qa, qb"),
        ("NEWER", "2010-09-01", "qa, qb"),
        ("OLD", "1930-01-01", "qa, qb, qc"),
        ("NONE", "2018-01-01", "qz"),
    ]:
        event(book, name, day, tags)
    found = ask(book, tags=["QA", "qb", "qc"], method="classic").analogues
    assert ids(found) == ["OLD", "NEWER", "A", "B"]
    assert [a.score for a in found[:2]] == pytest.approx([0.7 + 0.3 / 10, 0.7 * 2 / 3 + 0.3 / 2])
    assert (found[1].shared, found[1].only_now, found[1].text_similarity) == (["qa", "qb"], ["qc"], 0)


def test_weighted_counts_rare_tags_more_and_only_among_what_was_known(book):
    event(book, "RARE", "2000-01-01", "qrare")
    for number in range(3):
        event(book, f"COMMON{number}", "2010-01-01", "qcommon")
    for number in range(9):
        event(book, f"FUTURE{number}", "2021-01-01", "qrare")
    best = ask(book, tags=["qrare", "qcommon"]).analogues[0]
    rare, common = math.log(1 + 5 / 2), math.log(1 + 5 / 4)
    assert (best.id, best.tag_similarity) == ("RARE", pytest.approx(rare / (rare + common)))
    weights = book.settings.weights
    assert best.score == pytest.approx(weights.tags * best.tag_similarity + weights.time / 3)


def test_a_broader_tag_counts_in_part_and_an_opposite_or_denied_one_against(book):
    for name, tag in {
        "SAME": "加息",
        "NARROWER": "aggressive_hikes",
        "OTHER": "qz",
        "OPPOSITE": "rate_cuts",
        "DENIED": "recession",
    }.items():
        event(book, name, "2000-01-01", ["oil_spike", "panic", tag])
    recall = ask(book, "There is no recession", tags=["rate hikes", "oil_spike", "panic"])
    similarity = {a.id: a.tag_similarity for a in recall.analogues}
    assert (
        similarity["SAME"]
        > similarity["NARROWER"]
        > similarity["OTHER"]
        > max(similarity["OPPOSITE"], similarity["DENIED"])
    )
    assert recall.denied == ["recession"]
    assert {a.id: a.contrary for a in recall.analogues if a.contrary} == {
        "OPPOSITE": ["rate_cuts"],
        "DENIED": ["recession"],
    }


def test_an_event_of_the_best_matchs_type_goes_before_its_equal(book):
    event(book, "BEST", "2000-01-01", "qa, qb", type="bubble")
    event(book, "SAME_TYPE", "1990-01-01", "qa", type="bubble")
    event(book, "OTHER_TYPE", "2010-01-01", "qa", type="election")
    _best, same, other = ask(book, tags=["qa", "qb"]).analogues
    assert (same.id, other.tag_similarity) == ("SAME_TYPE", pytest.approx(0.7 * same.tag_similarity))


def test_wording_breaks_a_tie_but_negated_words_do_not(book):
    event(book, "A_SHIPS", "2000-01-01", "panic", at_the_time="Freighters idle outside the harbour.")
    event(book, "B_MILLS", "2000-01-01", "panic", at_the_time="Sawmills close across the valley.")
    found = ask(book, "Sawmills are closing, but no freighters idle outside any harbour.", tags=["panic"]).analogues
    assert [(a.id, a.text_similarity) for a in found] == [("B_MILLS", 1), ("A_SHIPS", 0)]


def test_the_future_the_present_and_hindsight_are_no_analogues(book):
    for name, day in {
        "FUTURE": "2020-06-02",
        "TODAY": "2020-06-01",
        "RECENT": "2019-06-02",
        "OLD": "2019-06-01",
    }.items():
        event(book, name, day, "qa")
    event(book, "HINDSIGHT", "2000-01-01", "qz", hindsight_tags="qa")
    recall = ask(book, tags=["qa"])
    assert (ids(recall.analogues), ids(recall.recent)) == (["OLD"], ["TODAY", "RECENT"])
    assert len(ask(book, tags=["qa"], min_age=0).analogues) == 3
    assert ids(ask(book, record="OLD", min_age=0).analogues) == ["TODAY", "RECENT"]


def test_filters(book):
    event(book, "CN", "2000-01-01", "qa", region="CN", type="bubble")
    event(book, "US", "2001-01-01", "qa", region="US")
    assert (
        ids(ask(book, tags=["qa"], region="cn").analogues)
        == ids(ask(book, tags=["qa"], type="bubble").analogues)
        == ["CN"]
    )


def test_verdicts_and_widening(book):
    event(book, "HIKES", "2000-01-01", "rate_hikes, bond_rout", similar_events="LINKED")
    event(book, "LINKED", "1990-01-01", "qz")
    event(book, "TAPER", "1980-01-01", "stimulus_withdrawal, banks")
    good, partial = ask(book, tags=["rate_hikes", "bond_rout"]), ask(book, tags=["rate_hikes"])
    assert (good.verdict, good.widened, ids(good.analogues)) == ("good", False, ["HIKES"])
    assert (partial.verdict, partial.widened, ids(partial.analogues)) == ("partial", True, ["HIKES", "TAPER", "LINKED"])
    assert ids(ask(book, tags=["rate_hikes"], method="classic").analogues) == ["HIKES"]
    assert ask(book, "banks").verdict == "partial"
    nothing = ask(book, "Please move our lunch to Thursday, I have to pick up the keys from the bank first")
    assert (nothing.verdict, nothing.analogues, nothing.counter_example) == ("none", [], None)


def test_phases_of_one_crisis_do_not_fill_the_list(book):
    for number in range(4):
        event(
            book,
            f"PHASE{number}",
            f"2008-0{number + 1}-01",
            "qa, qb",
            caused_by=f"PHASE{number - 1}" if number else None,
        )
    event(book, "SEQUEL", "2015-01-01", "qa, qb", caused_by="PHASE3")
    event(book, "OTHER", "1930-01-01", "qa")
    assert ids(ask(book, tags=["qa", "qb"]).analogues) == ["SEQUEL", "PHASE3", "PHASE2", "OTHER"]
    assert len(ask(book, tags=["qa", "qb"], method="classic", top=9).analogues) == 6


def test_a_counter_example_comes_only_when_all_ended_alike(book):
    event(book, "UP1", "2000-01-01", "qa, qb", **UP)
    event(book, "UP2", "2001-01-01", "qa, qb", **UP)
    event(book, "NEAR", "2002-01-01", "qa", **DOWN)
    event(book, "FAR", "2003-01-01", "qa, qy, qz", **DOWN)
    assert ask(book, tags=["qa", "qb"], top=2).counter_example.id == "NEAR"
    assert ask(book, tags=["qa", "qb"], top=3).counter_example is None


def test_a_counter_example_is_sought_beyond_the_candidates(book):
    event(book, "UP", "2000-01-01", "rate_hikes, bond_rout", **UP)
    event(book, "AKIN", "2002-01-01", "stimulus_withdrawal", **DOWN)
    event(book, "UNRELATED", "2003-01-01", "qz", **DOWN)
    recall = ask(book, tags=["rate_hikes", "bond_rout"])
    assert (ids(recall.analogues), recall.counter_example.id) == (["UP"], "AKIN")


def test_own_decisions_rank_the_same_way_and_without_their_outcomes(book):
    won = log(book, tags="euphoria", outcome__result="Won", outcome__rating="good", timestamp="2024-01-02")
    lost = log(book, tags="亢奋", outcome__result="Lost in a bubble", outcome__rating="bad", timestamp="2024-01-02")
    today = log(book, tags="euphoria, qz")
    old_episode(book, "DRAFT", "2024-01-02", status="draft", tags="euphoria")
    found = like(book, Query(tags=["euphoria"], among="episodes")).analogues
    assert ids(found) == [won.id, lost.id, today.id]
    assert found[0].score == found[1].score


def test_numbers_become_tags_and_a_distance(book):
    for name, inflation, jobless in (("HOT", 12, 6), ("WARM", 6, 4), ("COLD", 0, 8)):
        event(
            book,
            name,
            "2000-01-01",
            "high_inflation",
            region="US",
            conditions={"inflation": inflation, "unemployment": jobless},
        )
    event(book, "BLANK", "2001-01-01", "high_inflation", region="CN", conditions={"inflation": 6, "valuation": 30})
    recall = ask(book, conditions={"inflation": "6%", "unemployment": "6", "valuation": 30}, sort="distance")
    assert recall.tags == ["high_inflation", "high_valuation"]
    assert ids(recall.analogues) == ["WARM", "HOT", "COLD", "BLANK"]
    assert recall.analogues[1].distance == pytest.approx(6 / math.sqrt(18) / math.sqrt(2))
    assert recall.analogues[3].distance is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The Fed has paused after a long run of hikes, inflation is cooling and a soft landing looks likely",
            "ME_1995_SOFT_LANDING",
        ),
        ("美联储暂停加息，通胀回落，软着陆预期升温", "ME_1995_SOFT_LANDING"),
        ("Depositors are running from a regional bank and credit is freezing up", "ME_2023_SILICON_VALLEY_BANK"),
        ("隔夜利率飙升，银行间闹钱荒，货币基金遭遇赎回", "ME_2013_CASH_CRUNCH"),
    ],
)
def test_the_library_answers_in_both_languages(library_book, text, expected):
    assert expected in ids(like(library_book, Query(text, top=3)).analogues)
