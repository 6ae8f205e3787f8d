"""What is due, and how the settled decisions are scored."""

from datetime import date

import icalendar
import pytest

from making import days_ago, log, old_episode
from rhymebook.index.selection import Selection
from rhymebook.journal import decisions
from rhymebook.journal.calendar import calendar
from rhymebook.journal.calls import call_of
from rhymebook.journal.edit import edit
from rhymebook.journal.stats import calibration, in_like_conditions, insights


def test_a_decision_is_due_from_its_review_date_until_settled_or_postponed(book):
    late, today, soon = (log(book, timestamp=days_ago(book, 9), review_on=days_ago(book, days)) for days in (9, 0, -1))
    log(book, timestamp=days_ago(book, 9), review_on=days_ago(book, 9), status="archived")
    assert decisions.due(book) == [late, today]
    assert decisions.due(book, days_ago(book, -1)) == [late, today, soon]
    decisions.settle(book, late.id, {"outcome.result": "Done"})
    assert decisions.postpone(book, today.id, 7) == days_ago(book, -7)
    assert decisions.due(book) == []
    assert [episode.id for episode in decisions.due(book, days_ago(book, 1))] == [late.id]


def test_the_calendar_has_stable_ids_and_no_words_of_the_users(book):
    episode = log(
        book, "Ms Example;\nBEGIN:VEVENT", title="Ms Example", participants="Ms Example", review_on="2031-03-04"
    )
    first = calendar(book)
    edit(book, episode.id, {"review_on": "2031-04-05"})
    (before,), (after,) = (icalendar.Calendar.from_ical(data).walk("VEVENT") for data in (first, calendar(book)))
    assert (before["uid"], after.decoded("dtstart")) == (after["uid"], date(2031, 4, 5))
    assert b"Example" not in first


def test_the_brier_score_uses_each_forecast_as_first_written(book):
    for probability, correct in ((0.8, True), (0.6, False), (0.3, False), (0.9, None)):
        outcome = {"result": "r", "forecast_correct": correct}
        last = log(book, decision=f"At {probability}", forecast__probability=probability, outcome=outcome)
    log(book, forecast__probability=0.5)
    edit(book, last.id, {"outcome.forecast_correct": False, "forecast.probability": 0.1}, reason="hindsight")
    found = insights(book, Selection())
    assert (found.decisions, found.overall.forecasts, found.overall.too_few) == (5, 4, True)
    assert found.overall.brier == pytest.approx((0.04 + 0.36 + 0.09 + 0.81) / 4)
    assert found.base_rate_brier == pytest.approx(0.25 * 0.75)


@pytest.mark.parametrize("copies", [1, 100])
@pytest.mark.parametrize("percent", [0, 15, 20, 29, 30, 35, 57, 60, 70, 100])
def test_a_probability_falls_in_its_own_bin(percent, copies):
    (found,) = calibration([(percent / 100, True)] * copies)
    width = 20 if copies == 1 else 10
    assert round(100 * found.start) == min(percent // width * width, 100 - width)
    assert found.came_true.count == copies


@pytest.mark.parametrize(
    ("grade", "outcome", "box"),
    [
        (4, {"rating": "good", "return_pct": -5}, "earned"),
        (5, {"rating": "bad"}, "unlucky"),
        (3, {"return_pct": -2, "benchmark_pct": -9}, "lucky"),
        (1, {"rating": "mixed", "forecast_correct": False}, "deserved_loss"),
        (4, {"rating": "mixed"}, None),
        (4, {"return_pct": 300}, None),
        (None, {"rating": "good"}, None),
    ],
)
def test_process_against_outcome(book, grade, outcome, box):
    assert call_of(book, log(book, outcome={"result": "r", **outcome}, reflection__process_grade=grade)).box == box


def test_one_call_for_many_clients_is_still_too_few_to_tell(book):
    for number in range(10):
        log(book, outcome={"result": "r", "rating": "good"}, tags="same")
        log(book, decision=f"Call {number}", outcome={"result": "r", "rating": "good"}, tags="apart")
    assert [insights(book, Selection(tags=[tag])).overall.too_few for tag in ("same", "apart")] == [True, False]


def test_insights_by_group_filter_and_like_conditions(book):
    cases = [
        ("熊市", "market_crash", "Hold", "followed", 4),
        ("bear", "sell_off", "hold", "followed", 2),
        ("Bull run", "euphoria", "buy", "declined", -6),
    ]
    for number, (regime, tag, action, client, result) in enumerate(cases):
        outcome = {"result": "r", "client_action": client, "return_pct": result, "benchmark_pct": 1}
        old_episode(
            book,
            f"E{number}",
            f"202{number}-02-03",
            market_context__regime=regime,
            tags=tag,
            action=action,
            outcome=outcome,
            author=f"A{number % 2}",
        )
    found = insights(book, Selection(), "regime")
    assert {name: (group.settled, group.went_well.rate) for name, group in found.groups.items()} == {
        "bear": (2, 1),
        "bull": (1, 0),
    }
    assert {name: group.mean_excess_return for name, group in found.by_client_action.items()} == {
        "followed": 2,
        "declined": -7,
    }
    assert list(insights(book, Selection(), "quarter").groups) == ["2020 Q1", "2021 Q1", "2022 Q1"]
    selections = (
        Selection(tags=["sell-off"]),
        Selection(author="a1"),
        Selection(regime="牛市"),
        Selection(since=date(2021, 2, 3)),
    )
    assert [insights(book, selection).decisions for selection in selections] == [2, 1, 1, 2]
    episodes, by_action = in_like_conditions(book, "Stocks are selling off")
    assert ({episode.id for episode in episodes}, list(by_action)) == ({"E0", "E1"}, ["hold"])
