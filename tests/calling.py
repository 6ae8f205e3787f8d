"""Invented prices, and calls made on them."""

import math
import random
from datetime import date, timedelta

from making import daily, put_file, put_series
from rhymebook.model.dates import add_months

START = date(2015, 1, 1)


def wandering(book, name, seed=0, years=10):
    """Closes on a random walk, put in the workspace."""
    chance, level, closes = random.Random(f"{name}{seed}"), 100.0, {}
    for day in (START + timedelta(n) for n in range(365 * years)):
        if day.weekday() < 5:
            closes[day] = level = round(level * math.exp(chance.gauss(0.0003, 0.012)), 4)
    put_series(book, name, closes)
    return closes


def put_call(book, day, action, instruments, *, author="A", probability=None, right=None, more=""):
    """A call that falls due in three months. It is settled where its forecast is `right` or not."""
    day = date.fromisoformat(str(day))
    name = f"EP_{len(list((book.root / 'episodes').glob('*.md'))):03}"
    forecast = "" if probability is None else f"forecast: {{claim: It works, probability: {probability}}}\n"
    outcome = "" if right is None else f"outcome: {{result: Done, forecast_correct: {right}}}\n"
    head = f"episode_id: {name}\ntimestamp: {day}\nauthor: {author}\naction: {action}\ninstruments: [{instruments}]\n"
    story = f"narrative: {{trigger: Trigger {name}, decision: Decision {name}}}\nreview_on: {add_months(day, 3)}\n"
    put_file(book, f"episodes/{name}.md", f"---\n{head}{story}{forecast}{outcome}{more}\n---\n")
    return name


def panic_seller(book, author="A"):
    """Eight yearly sales of `fund`, each after a fall of 15%. Seven were before a rebound. It has just fallen again."""
    today, levels = book.today(), {}
    for years in range(9):
        low = today - timedelta(days=365 * years)
        levels |= {low - timedelta(days=200): 100, low - timedelta(days=20): 100, low: 85}
        if years:
            levels |= {
                low + timedelta(days=85): 80 if years == 3 else 97,
                low + timedelta(days=95): 80 if years == 3 else 97,
            }
            put_call(book, low, "sell", "fund", author=author)
    put_series(book, "fund", daily(dict(sorted(levels.items()))))
