import math
import random
from datetime import date

import pytest

from making import event, log, old_episode
from rhymebook.recall.query import Query
from rhymebook.recall.rank import like

NOW = date(2020, 6, 1)
UP, DOWN = {"aftermath__path": [5] * 25}, {"aftermath__path": [-5] * 25}


def ask(book, text="", **options):
    return like(book, Query(text, **{"as_of": NOW, **options}))


def ids(analogues):
    return [analogue.id for analogue in analogues]


def test_classic_is_the_stated_formula_with_ties_to_the_newer_then_the_smaller_id(book):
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


@pytest.mark.parametrize("method", ["classic", "weighted"])
def test_no_tags_on_either_side_is_no_match(book, method):
    bare = log(book, "Lunch was pleasant.")
    assert book.catalog.by_id[bare.id].tags == ()
    recall = like(book, Query("Lunch was pleasant.", among="episodes", method=method, min_age=0))
    assert (recall.analogues, recall.verdict) == ([], "none")


@pytest.mark.parametrize("seed", range(3))
def test_classic_ranks_as_a_plain_loop_does(book, seed):
    chance, labels = random.Random(seed), [f"q{letter}" for letter in "abcdefg"]
    days = [f"{year}-{month}-01" for year in (1999, 2010, 2019, 2020, 2021) for month in ("01", "11")]
    events = {f"E{n:02}": (chance.choice(days), {*chance.sample(labels, chance.randint(1, 5))}) for n in range(60)}
    for name, (day, tags) in events.items():
        event(book, name, day, ", ".join(tags))
    asked = {*chance.sample(labels, 3)}
    scores = {
        name: 0.7 * len(asked & tags) / len(asked | tags) + 0.3 / (1 + 0.1 * (2020 - int(day[:4])))
        for name, (day, tags) in events.items()
        if asked & tags and day <= "2020-06-01"
    }
    ranked = sorted(scores, key=lambda name: (round(scores[name], 9), events[name][0]), reverse=True)
    recall = like(book, Query(tags=[*asked], method="classic", top=60, as_of=date(2020, 6, 1)))
    assert ids(recall.analogues) == [name for name in ranked if events[name][0] <= "2019-06-01"]
    assert ids(recall.recent) == [name for name in ranked if events[name][0] > "2019-06-01"]
    assert {found.id: found.score for found in recall.analogues + recall.recent} == pytest.approx(scores)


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
        event(book, name, "2000-01-01", ["oil_spike", "panic", "war", tag])
    recall = ask(book, "There is no recession", tags=["oil_spike", "rate hikes", "panic", "war"])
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


def test_what_the_text_makes_most_of_counts_most(book):
    event(book, "QOIL", "2000-01-01", "oil_spike")
    event(book, "QSHARES", "2000-01-01", "rally")
    assert ids(ask(book, "Oil is up 9%. The Dow is up 3%.").analogues)[0] == "QOIL"
    assert ids(ask(book, "Oil is up 5%. The Dow is up 15%.").analogues)[0] == "QSHARES"


def test_an_event_that_moved_the_other_way_is_no_analogue(book):
    event(book, "FELL", "2000-01-01", "sell_off, china")
    event(book, "ROSE", "2001-01-01", "heavy_turnover, margin_debt, melt_up, china")
    text = "沪深300五周跌了17%，成交放量，两融余额很高"
    assert ids(ask(book, text).analogues) == ["FELL"]
    assert "ROSE" in ids(ask(book, text, method="classic").analogues)


def test_an_event_is_matched_on_its_story_before_its_backdrop(book):
    event(book, "STORY", "1950-01-01", "low_inflation, low_volatility, qa, qb, qc")
    event(book, "BACKDROP", "2000-01-01", "qa, qb, qc, low_inflation, low_volatility")
    event(book, "DISASTER", "2010-01-01", "pandemic, low_inflation, low_volatility")
    event(book, "SLUMP", "2010-01-01", "low_inflation, low_volatility, qa, qb, bear_market")
    first, *others = ask(book, tags=["low_inflation", "low_volatility"]).analogues
    assert first.id == "STORY"
    assert all(other.tag_similarity < 0.7 * first.tag_similarity for other in others)


def test_the_market_asked_about_comes_first_without_shutting_out_a_close_match(book):
    event(book, "US", "2000-01-01", "rate_cuts, slowdown", region="US")
    event(book, "CN", "2000-01-01", "rate_cuts, slowdown", region="CN")
    event(book, "CN_FAR", "2000-01-01", "qa, qb, rate_cuts", region="CN")
    assert ids(ask(book, "经济放缓，央行降息").analogues)[:2] == ["CN", "US"]
    assert ids(ask(book, "美国经济放缓，美联储降息").analogues)[:2] == ["US", "CN"]
    assert ids(ask(book, "Growth is slowing and the PBoC has cut rates").analogues)[0] == "CN"


def test_wording_makes_no_match_and_digits_are_no_wording(book):
    event(book, "WORDS", "2000-01-01", "qa", at_the_time="Sawmills close across the valley as stocks panic.")
    event(book, "DIGITS", "2000-01-01", "panic", at_the_time="It was 75bp on the 10y.")
    found = ask(book, "Sawmills close across the valley as stocks panic, 75bp on the 10y").analogues
    assert [(a.id, a.text_similarity) for a in found] == [("DIGITS", 0)]


def test_a_chosen_tag_overrides_the_text_and_a_struck_one_is_gone(book):
    text = "The Fed is hiking and oil is soaring. A recession may follow."
    recall = ask(book, text, tags=["rate_cuts", "recession"], without=["oil spike"])
    assert {*recall.tags} - {"us", "energy"} == {"rate_cuts", "recession"}


def test_no_tag_is_both_a_likeness_and_a_difference(book):
    event(book, "CUTS", "2000-01-01", "insurance_cuts, rising_inflation, panic", hindsight_tags="oil_spike")
    text = "The Fed has cut rates and oil is soaring. Inflation is high, and inflation is falling. Panic."
    found = ask(book, text).analogues[0]
    assert {*found.shared} == {"rate_cuts", "panic"}
    assert {"rate_cuts", "oil_spike"}.isdisjoint(found.only_now)
    assert "insurance_cuts" not in found.only_then


def test_a_fear_shares_no_fact_and_nothing_close_ranks_below_what_is_not(book):
    event(book, "SLOWING", "2000-01-01", "slowdown, panic, qa")
    assert ask(book, tags=["recession_fears", "panic"]).analogues[0].shared == ["panic"]
    event(book, "ONE_TAG", "2019-01-01", "qb")
    event(book, "TWO_TAGS", "1920-01-01", "qz, qy, qx, qb, qc")
    found = ask(book, tags=["qb", "qc"]).analogues
    assert [(a.id, a.is_close) for a in found] == [("ONE_TAG", False), ("TWO_TAGS", False)]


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
    event(book, "HIKES", "2000-01-01", "rate_hikes, bond_rout, qa, qb, qc, qd, qe")
    event(book, "TAPER", "1980-01-01", "stimulus_withdrawal, banks")
    good, partial = ask(book, tags=["rate_hikes", "bond_rout"]), ask(book, tags=["rate_hikes"])
    assert (good.verdict, good.widened, ids(good.analogues)) == ("good", False, ["HIKES"])
    assert (partial.verdict, partial.widened, ids(partial.analogues)) == ("partial", True, ["HIKES", "TAPER"])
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
    event(book, "OTHER", "1930-01-01", "qa, qb, qc")
    assert ids(ask(book, tags=["qa", "qb"]).analogues) == ["SEQUEL", "PHASE3", "PHASE2", "OTHER"]
    assert len(ask(book, tags=["qa", "qb"], method="classic", top=9).analogues) == 6


def test_a_counter_example_comes_only_when_all_ended_alike(book):
    event(book, "UP1", "2000-01-01", "qa, qb", **UP)
    event(book, "UP2", "2001-01-01", "qa, qb", **UP)
    event(book, "NEAR", "2002-01-01", "qa, qb, qc", **DOWN)
    event(book, "FAR", "2003-01-01", "qa, qy, qz", **DOWN)
    assert ask(book, tags=["qa", "qb"], top=2).counter_example.id == "NEAR"
    mixed = ask(book, tags=["qa", "qb"], top=3)
    assert (mixed.counter_example, mixed.one_sided) == (None, False)


def test_a_counter_example_must_have_begun_like_today(book):
    event(book, "UP", "2000-01-01", "soft_landing, rate_pause", **UP)
    event(book, "CRASH", "1929-01-01", "market_crash, margin_debt, rate_pause", **DOWN)
    recall = ask(book, tags=["soft_landing", "rate_pause"])
    assert (ids(recall.analogues), recall.counter_example, recall.one_sided) == (["UP"], None, True)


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


@pytest.mark.parametrize(
    ("text", "region"), [("The S&P 500 has fallen 17% in five weeks", "US"), ("沪深300五周跌了17%", "CN")]
)
def test_a_fall_recalls_falls_in_the_same_market(library_book, text, region):
    found = like(library_book, Query(text, top=3)).analogues
    assert [(a.region, "sell_off" in a.shared) for a in found] == [(region, True)] * 3


def test_a_calm_market_recalls_no_disaster(library_book):
    recall = like(library_book, Query("市场平稳上行。风险提示：美联储超预期加息，地缘冲突升级，疫情反复。"))
    assert len(recall.analogues) >= 3
    assert all("rally" in analogue.shared for analogue in recall.analogues)


def test_a_soft_landings_counter_example_is_one_that_failed(library_book):
    recall = like(library_book, Query("A soft landing: the Fed is cutting and stocks are at record highs"))
    assert recall.counter_example.id in ("ME_2000_FED_PAUSE", "ME_2007_FIRST_CUT")
