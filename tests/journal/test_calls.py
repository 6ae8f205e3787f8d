"""Calls count once, and are marked against their alternative."""

import random
from datetime import date, timedelta
from itertools import accumulate
from statistics import fmean

import pytest

from calling import put_call
from making import codes, daily, days_ago, log, old_episode, put_file, put_series
from rhymebook import Client, Entity, RhymebookError
from rhymebook.index.selection import Selection, authors
from rhymebook.journal import groups, meetings
from rhymebook.journal.calls import call_of, calls, ledger
from rhymebook.journal.clients import assess
from rhymebook.journal.edit import add, edit
from rhymebook.journal.stats import grouped, insights, margin
from rhymebook.journal.validate import validate
from rhymebook.journal.value_added import Mark
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode
from rhymebook.reports.calls import cash_note, figures
from rhymebook.reports.insights import findings, results_table

DAY = "2024-01-02"


@pytest.fixture
def priced(book):
    """Over the three months from DAY, `down` falls 20% and `up` rises 10%. Afterwards both double."""
    for name, level in (("down", 80), ("up", 110)):
        put_series(book, name, daily({"2023-12-01": 100, DAY: 100, "2024-04-02": level, "2024-12-31": 2 * level}))
    return book


def values(book):
    return {call.id: call.value_added and round(call.value_added, 2) for call in calls(book)}


def test_each_action_is_set_against_its_alternative_at_its_review_date(priced):
    cases = [("加仓", "up", 10), ("hold", "down", -20), ("Trim", "down", 20), ("switch", "down, up", 30)]
    cases += [("switch", "up, down", -30), ("buy", "up, down", -5), ("switch", "down, 现金", 20)]
    expected = {put_call(priced, DAY, action, names): value for action, names, value in cases}
    assert values(priced) == expected
    assert "nothing in 5 calls whose market is not known" in cash_note(calls(priced))


def test_a_horizon_stands_in_for_a_review_date_and_an_open_call_runs_to_the_latest_close(priced):
    buy = {"action": "buy", "instruments": "up"}
    old_episode(priced, "HORIZON", DAY, horizon="三个月", author="A", **buy)
    old_episode(priced, "RUNNING", DAY, review_on="2999-01-01", author="B", **buy)
    assert values(priced) == {"HORIZON": 10, "RUNNING": 120}
    assert call_of(priced, priced.load("HORIZON").record, date(2024, 1, 2)).value_added is None
    put_series(priced, "up", daily({DAY: 100, "2024-04-02": 150}))
    assert values(priced) == {"HORIZON": 50, "RUNNING": 50}


@pytest.mark.parametrize(
    ("name", "tags", "interest", "note"),
    [
        ("Long Treasury fund", "japan", 1.33, ""),
        ("Employer stock", "美国", 1.33, ""),
        ("Employer stock", "us, china", 0, "whose market is not known"),
        ("港股互联网ETF", "us", 0, "(Hong Kong). Import one as hk_policy_rate"),
    ],
)
def test_a_funds_name_or_else_a_tag_gives_its_market(book, name, tags, interest, note):
    put_series(book, name.lower().replace(" ", "_"), daily({DAY: 100, "2024-04-02": 100}))
    put_call(book, DAY, "sell", name, more=f"tags: [{tags}]")
    said = cash_note(calls(book))
    assert calls(book)[0].value_added == pytest.approx(interest, abs=0.02)
    assert note in said if note else not said


def test_cash_earns_the_policy_rate_of_the_instruments_market(book):
    put_series(book, "aapl", daily({DAY: 100, "2024-04-02": 100}))
    add(book, Entity, {"name": "Apple", "aliases": "AAPL"})
    name = put_call(book, DAY, "sell", "Apple")
    assert values(book)[name] == pytest.approx(5.33 * 91 / 365, abs=0.02)
    put_series(book, "us_policy_rate", {"2023-01-01": 1, "2025-01-01": 1})
    assert (values(book)[name], cash_note(calls(book))) == (0.25, "")


@pytest.mark.parametrize(
    ("day", "action", "instruments", "why"),
    [
        (DAY, "buy", "us_10y", "is a yield or a rate"),
        (DAY, "hedge", "up", "A hedge is not marked"),
        (DAY, "gift", "up", "and this is “gift”"),
        (DAY, "buy", "", "names no instrument"),
        (DAY, "buy", "up, other", "no prices for other"),
        (DAY, "switch", "up", "needs two instruments"),
        (DAY, "buy", "broken", "cannot be read"),
        (DAY, "buy", "averages", "only monthly figures"),
        ("2023-11-01", "buy", "up", "begin only on 1 December 2023"),
        ("2024-11-01", "buy", "up", "end on 31 December 2024"),
    ],
)
def test_a_call_that_cannot_be_marked_says_why(priced, day, action, instruments, why):
    put_series(priced, "us_10y", daily({DAY: 4, "2024-04-02": 5}))
    put_series(priced, "averages", {f"2024-0{month}-01": month for month in range(1, 7)})
    put_file(priced, "market_data/broken.csv", "what\n")
    put_call(priced, day, action, instruments)
    (call,) = calls(priced)
    assert (call.value_added, why in figures(call)) == (None, True)


def test_a_mark_follows_a_new_name_of_the_instrument_and_a_new_review_date(priced):
    put_series(priced, "xyz", daily({DAY: 100, "2024-04-02": 110, "2024-05-02": 120}))
    name = put_call(priced, DAY, "buy", "Acme")
    assert values(priced)[name] is None
    add(priced, Entity, {"name": "Acme", "aliases": "xyz"})
    before = values(priced)[name]
    path = priced.root / "episodes" / f"{name}.md"
    path.write_text(path.read_text().replace("2024-04-02", "2024-05-02"))
    assert (before, values(priced)[name]) == (10, 20)


def test_settling_offers_the_instruments_own_change_and_its_markets(book):
    for name, level in (("000858.sz", 70), ("csi300", 90), ("sse_composite", 95), ("sp500", 120)):
        put_series(book, name, daily({DAY: 100, "2024-04-02": level, "2024-12-31": 300}))
    put_call(book, DAY, "sell", "'000858'")
    (call,) = calls(book)
    offer = ledger(book).prices.offer(call.facts, call.day, ["us"])
    assert (offer.own.change, offer.benchmark.change) == pytest.approx((-30, -10))


def test_an_author_is_one_however_their_name_was_typed(book):
    spellings = ("José Ruiz", "Jose\u0301 Ruiz", "ＪＯＳÉ  RUIZ")
    for number, author in enumerate(spellings):
        old_episode(book, f"SAME{number}", DAY, author=author, narrative__decision="Get out")
        old_episode(book, f"OWN{number}", DAY, author=author)
    assert len(calls(book)) == len(calls(book, Selection(author=spellings[1]))) == 4
    assert len(grouped(calls(book), "author")) == len(authors(book)) == 1


def test_one_authors_decisions_of_a_day_are_one_call(priced):
    def put(name, words, author="A", **fields):
        old_episode(priced, name, DAY, author=author, narrative__decision=words, **fields)

    put("A1", "Get out", outcome={"result": "r", "client_action": "declined"}, clients="C1")
    put("A2", "Get  out", action="sell", instruments="down", review_on="2024-04-02")
    put("A3", "Other words", action="卖出", instruments="DOWN", clients="C2, C3", outcome__responses={"C2": "followed"})
    put("B1", "Get out", author="B")
    assert sorted((call.ids, call.value_added) for call in calls(priced)) == [
        (["A1", "A2", "A3"], pytest.approx(20)),
        (["B1"], None),
    ]
    found = insights(priced, Selection())
    assert (found.decisions, found.overall.calls, found.overall.settled) == (4, 2, 1)
    assert list(found.by_client_action) == ["followed", "declined"]
    assert list(insights(priced, Selection(client="C2")).by_client_action) == ["followed"]


def test_a_call_is_scored_as_first_written_but_may_be_completed(priced):
    old_episode(priced, "E1", DAY, action="buy", review_on="2024-04-02")
    edit(priced, "E1", {"action": "sell", "instruments": "down"}, reason="hindsight")
    assert values(priced) == {"E1": -20}


def test_the_figures_of_many_calls(priced, run):
    late = "recorded_at: 2024-06-01"
    put_call(priced, DAY, "buy", "up", probability=0.9, right=True, more=f"size: 10%\n{late}")
    put_call(priced, DAY, "sell", "down", probability=0.6, right=False, more="size: 5% of the account")
    put_call(priced, DAY, "hold", "down", author="B", more="size: half")
    found = run.json("stats", "--by", "author", "--by", "action")
    expected = {"marked": 3, "value_added": 10 / 3, "payoff_ratio": 0.75, "sized": 2, "weighted": 2, "settled": 2}
    expected |= {"brier": (0.01 + 0.36) / 2, "late_forecasts": 1, "brier_in_time": 0.36}
    assert {name: found[name] for name in expected} == pytest.approx(expected)
    assert (found["best"], found["worst"], found["hit_rate"]["hits"]) == (["EP_001", "EP_000"], ["EP_002"], 2)
    assert {name: round(group["value_added"]) for name, group in found["groups"].items()} == {
        "A · buy": 10,
        "A · sell": 20,
        "B · hold": -20,
    }
    assert {name: group["mean_size"] for name, group in found["by_confidence"].items()} == {
        "surer": 0.1,
        "less_sure": 0.05,
    }
    assert list(run.json("stats", "--by", "action")["groups"]) == ["sell", "buy", "hold"]
    assert [call["episodes"] for call in run.json("calls", "--open")["calls"]] == [["EP_002"]]
    assert "beat their alternatives by 3.3 points on average. That is too few" in run("stats").stdout
    assert "Sell down\tSettled\t+20.0" in run("calls", "--author", "a").stdout


def test_a_meeting_chooses_and_judges_by_value_added(priced):
    sale, hold = (put_call(priced, DAY, action, "down", right=True) for action in ("sell", "hold"))
    gone = put_call(priced, DAY, "buy", "up", right=True)
    period = date(2024, 1, 1), date(2024, 12, 31)
    agenda = meetings.propose(priced, *period)
    assert agenda == {sale: "largest_gain", hold: "largest_loss", gone: "random"}
    name = meetings.start(priced, agenda, ["A"], *period).id
    priced.load(gone).path.unlink()
    meetings.grade(priced, name, hold, "A", 5)
    meetings.reveal(priced, name, hold)
    review = priced.load(name).record
    assert (meetings.case_for(review, hold).box, meetings.still_to_hear(priced, review)) == ("unlucky", [sale])


def test_validate_names_a_sale_whose_rating_disagrees_with_its_figure(book):
    for name, own in (("PROCEEDS", 1.2), ("OWN", -17.5)):
        outcome = {"result": "r", "rating": "good", "return_pct": own, "benchmark_pct": -13.2}
        old_episode(book, name, DAY, action="sell", outcome=outcome)
    assert [(found.path.stem, found.code, found.is_error) for found in validate(book).problems] == [
        ("PROCEEDS", "sale-sign", False)
    ]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"review_on": "2023-12-31"}, "review-too-early"),
        ({"reflection.supports": "PT_001", "reflection.contradicts": "[[pt_001]]"}, "both-sides"),
    ],
)
def test_a_contradiction_is_refused_on_writing_and_only_warned_of_in_a_file(book, fields, code):
    sound = log(book, timestamp=DAY)
    for write in (lambda: log(book, timestamp=DAY, **fields), lambda: edit(book, sound.id, fields)):
        with pytest.raises(RhymebookError) as error:
            write()
        assert codes(error) == [code]
    old_episode(book, "STORED", DAY, **fields)
    stored = edit(book, "STORED", {"title": "It can still be changed"})
    assert [found.code for found in book.load(stored.path).warnings] == [code]


def test_one_call_is_logged_for_a_group_and_for_all_who_hold_it(book, run):
    holdings = [{"标普500": "10%"}, {"S&P 500 index fund": "5%"}, {"Gold": "5%"}, {"SPX": "1%"}, {"SPX": "1%"}]
    for held, status in zip(holdings, ("active", "active", "active", "restricted", "archived"), strict=True):
        add(book, Client, {"name": f"Person {status} {next(iter(held))}", "holdings": held, "status": status})
    for client, level in (("C001", "R5"), ("C002", "R1")):
        assess(book, client, {"level": level, "valid_from": days_ago(book, 9)})
    everyone = ("log", "--trigger", "t", "--holders", "sp500", "--product-risk", "R4", "--decision")
    refused = run(*everyone, "Buy more of the S&P 500")
    assert (refused.returncode, "C002" in refused.stderr, "C001" in refused.stderr) == (1, True, False)
    sale = run(*everyone, "Trim the S&P 500")
    assert ("C004 is restricted" in sale.stderr, "Read as: Sell S&P 500" in sale.stderr) == (True, True)
    (episode,) = book.records(Episode)
    assert (episode.clients, episode.action, episode.suitability) == (["C001", "C002"], "sell", [])
    assert run("set", episode.id, "action=buy").returncode == 1
    run.json("set", episode.id, "outcome.responses.C002=未采纳")
    assert book.load(episode.id).record.outcome.responses == {"C002": "declined"}

    groups.save_group(book, "Retirees 3.0", ["C003", "C005"])
    logged = run.json(
        "log", "--trigger", "t", "--decision", "Sell", "--group", "retirees 3.0", "--client", "C001", "--action", ""
    )
    assert (logged["fields"]["clients"], "action" in logged["fields"]) == (["C001", "C003"], False)
    assert "The groups are: Retirees 3.0" in run("log", "--trigger", "t", "--decision", "d", "--group", "x").stderr
    assert "gives no client" in run("log", "--trigger", "t", "--decision", "d", "--holders", "AAPL").stderr


def test_many_calls_on_one_market_move_are_not_taken_for_skill():
    chance, start, beyond = random.Random(1), date(2015, 1, 1), 0
    for _ in range(200):
        market = list(accumulate(chance.gauss(0, 1) for _ in range(170)))
        marks = [
            Mark(
                market[n + 13] - market[n],
                0,
                start + timedelta(weeks=n),
                start + timedelta(weeks=n + 13),
                True,
                "US",
                False,
            )
            for n in range(156)
        ]
        beyond += abs(fmean(mark.value_added for mark in marks)) > margin(marks)
    assert 0 < beyond <= 20  # Taken as independent, over half are.
    assert margin(marks[:26]) is None


def test_the_findings_name_a_gap_only_when_luck_would_not_give_it(book):
    put_series(book, "fund", daily({"2015-01-01": 100, "2017-01-01": 200}))

    def told():
        return findings(insights(book, Selection()), [])

    for author, action in (("Buyer", "buy"), ("Seller", "sell")):
        assert not any("did best" in line for line in told())
        for month in range(0, 20, 2):
            put_call(book, add_months(date(2015, 1, 2), month), action, "fund", author=author)
    assert (len(told()), "may be luck" in told()[0], told()[1].startswith("Buyer did best")) == (3, True, True)


@pytest.mark.parametrize(
    ("count", "days_apart", "told"), [(9, 60, "too few"), (10, 1, "too close in time"), (10, 60, "±")]
)
def test_a_table_gives_the_margin_or_why_there_is_none(book, count, days_apart, told):
    put_series(book, "fund", daily({"2015-01-01": 100, "2017-01-01": 200}))
    for number in range(count):
        put_call(book, date(2015, 1, 2) + timedelta(number * days_apart), "buy", "fund")
    table = results_table("Year", {"2015": insights(book, Selection()).overall})
    assert table.rows[0][3].startswith(told)


@pytest.mark.parametrize(
    ("action", "words"), [("short", "Bet against it"), ("sell", "Sell puts on it"), ("卖出", "融券卖出")]
)
def test_a_sale_that_adds_risk_is_still_checked(book, action, words):
    log(book, decision="Sell the short bonds", action="sell", clients="C001", product_risk="R5")
    with pytest.raises(RhymebookError) as error:
        log(book, decision=words, action=action, clients="C001", product_risk="R5")
    assert codes(error) == ["unsuitable"]
