"""Habits are found where they are, and seldom where they are not."""

import random
from datetime import date, timedelta

import pytest

from calling import START, panic_seller, put_call, wandering
from making import daily, put_series
from rhymebook import Pattern
from rhymebook.journal.edit import add
from rhymebook.journal.habits import Intent, habits
from rhymebook.journal.lessons import alike
from rhymebook.journal.patterns import adopt, applying, evidence
from rhymebook.reports.habits import as_pattern, lines_for, told


def found(book):
    return [(habit.id, habit.author) for habit in habits(book)]


def test_selling_after_falls_is_found_told_at_the_next_sale_and_made_a_pattern(book, run):
    me, today = book.signature().by, book.today()
    panic_seller(book, me)
    (habit,) = habits(book)
    assert (habit.id, len(habit.cases), habit.cost) == (
        "sells_after_falls",
        8,
        pytest.approx(100 * (7 * 12 - 5) / 85 / 8),
    )
    assert "8 of 8 sales" in told(habit)
    line = "You sold after a fall like this 8 times. Holding did better in 7."
    intents = {
        Intent(me, today, "sell", ("fund",)): [line],
        Intent(me, today, "sell", ("unpriced",), direction=-1): [line],
        Intent(me, today, "sell", ("unpriced",)): [],
        Intent(me, today - timedelta(days=60), "sell", ("fund",), direction=-1): [],
        Intent(me, today, "buy", ("fund",)): [],
        Intent("Another", today, "sell", ("fund",)): [],
    }
    assert {intent: lines_for(book, intent) for intent in intents} == intents
    assert adopt(book, habit, as_pattern(habit)) == adopt(book, habit, as_pattern(habit))
    (pattern,) = evidence(book)
    assert (len(pattern.supporting), len(pattern.contradicting)) == (7, 1)
    logged = run("log", "--trigger", "Nerves", "--decision", "Sell it", "--instrument", "fund")
    assert (logged.returncode, line in logged.stderr) == (0, True)


@pytest.mark.parametrize(
    ("probability", "hits", "habit", "line"),
    [
        (0.9, 6, "overconfident", "When you say 90%, it happens 3 times in 10 (20 forecasts)."),
        (0.1, 14, "overconfident", "When you say 10%, it happens 7 times in 10 (20 forecasts)."),
        (0.55, 20, "underconfident", "When you say 55%, it happens 10 times in 10 (20 forecasts)."),
        (0.9, 16, None, None),
    ],
)
def test_confidence_is_set_against_what_happened(book, probability, hits, habit, line):
    for number in range(20):
        put_call(book, START + timedelta(7 * number), "hold", "", probability=probability, right=number < hits)
    assert found(book) == [(habit, "A")] * bool(habit)
    assert lines_for(book, Intent("a", book.today(), probability=probability)) == [line] * bool(line)
    assert lines_for(book, Intent("a", book.today(), probability=0.72)) == []


def test_switches_that_keep_losing(book):
    put_series(book, "old", daily({"2015-01-01": 100, "2018-01-01": 101}))
    put_series(book, "new", daily({"2015-01-01": 100, "2018-01-01": 90}))
    for number in range(12):
        put_call(book, START + timedelta(60 * number), "switch", "old, new")
    assert found(book) == [("costly_switches", "A")]


def test_one_crash_or_one_bad_year_makes_no_habit(book):
    put_series(book, "fund", daily({"2012-01-01": 80, "2021-10-01": 100, "2022-12-31": 40, "2024-12-31": 45}))
    for month in range(1, 13):
        put_call(book, date(2022, month, 15), "sell", "fund", author="A bad year")
    for day in ("2013-01-01", "2024-01-01", *(f"2022-12-2{n}" for n in range(7))):
        put_call(book, day, "sell", "fund", author="One week")
    assert found(book) == []


def test_sixty_authors_who_act_at_random_show_no_habit(book):
    chance = random.Random(1)
    for name in ("one", "two"):
        wandering(book, name)
    for number in range(60 * 12):
        day, probability = START + timedelta(chance.randrange(200, 3400)), chance.choice((0.3, 0.6, 0.7, 0.9))
        action, names = chance.choice([("buy", "one"), ("sell", "one"), ("sell", "two"), ("switch", "one, two")])
        right = chance.random() < probability
        put_call(book, day, action, names, author=f"A{number % 60}", probability=probability, right=right)
    assert found(book) == []


LESSONS = [
    [
        "I sold at the bottom; wait two days before selling into a fall.",
        "Panic selling after the drop cost us the rebound.",
        "大跌之后不要急着卖出",
        "又在暴跌时割肉了，应该先等一等",
    ],
    ["Buy in thirds rather than all at once.", "Stagger the purchase over three months.", "建仓要分批，不要一把买完"],
    ["客户的合同签字要当天扫描存档", "合同签字后当天就扫描", "签字的合同没有当天扫描存档"],
    ["Check the tax lots first."],
    ["Sell the house before retiring."],
    ["The client was on holiday."],
    ["客户出差，没有联系上"],
    ["汇率对冲的成本比想象的高"],
]


def test_lessons_are_grouped_by_what_they_say_in_either_language():
    lessons = [lesson for group in LESSONS for lesson in group]
    assert sorted([lessons[place] for place in sorted(group)] for group in alike(lessons)) == sorted(LESSONS)


def test_a_pattern_with_no_tags_is_matched_by_its_words(book):
    add(book, Pattern, {"name": "Do nothing for a month", "trigger": "A client has inherited a large sum"})
    add(book, Pattern, {"name": "先留足学费", "trigger": "孩子要出国留学"})
    texts = {"She inherits a large flat": ["PT_001"], "客户的孩子明年出国": ["PT_002"], "A client rang": []}
    assert {text: [each.pattern.id for each in applying(book, [], text)] for text in texts} == texts
