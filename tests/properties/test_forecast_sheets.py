"""A sheet of forecasts gives its probabilities and verdicts however it is saved; a damaged one is read or refused."""

from datetime import date, timedelta
from decimal import Decimal
from functools import partial
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from properties.saving import damaged, styles
from rhymebook import RhymebookError
from rhymebook.exchange.formats import import_journal

PATH = Path("forecasts.csv")
VERDICTS = {"YES": True, "false": False, "wrong": False, "": None}
FEWER = settings(max_examples=settings().max_examples // 3)


@st.composite
def sheets(draw):
    """The style, the file's bytes, and each row's day, probability and verdict."""
    style, rows, truth = draw(styles), [["Question", "Forecast (0-1)", "Created at", "Resolution", "Client"]], []
    for number in range(draw(st.integers(1, 4))):
        day, verdict = date(2024, 3, 13) + timedelta(number), draw(st.sampled_from(list(VERDICTS)))
        chance = Decimal(draw(st.integers(1, 99))).scaleb(-2)
        rows.append([f"Will it rise, {number}?", style.number(chance), style.date(day), verdict, "Ann Invented"])
        truth.append((day, float(chance), VERDICTS[verdict]))
    return style, style.save(rows), truth


@FEWER
@given(sheets())
def test_a_sheet_gives_its_forecasts(book, sheet):
    style, data, truth = sheet
    episodes = [item.record for item in style.answered(partial(import_journal, book, PATH, data, dry_run=True)).items]
    assert [(one.day, one.forecast.probability, one.outcome.forecast_correct) for one in episodes] == truth


@FEWER
@given(damaged(sheets().map(lambda sheet: sheet[1])))
def test_a_damaged_sheet_is_read_or_refused_by_name(book, data):
    try:
        items = import_journal(book, PATH, data, dry_run=True).items
    except RhymebookError as error:
        problems = error.problems
    else:
        assert all(item.line and (item.record or item.reason) for item in items)
        return
    assert all(problem.path == PATH and problem.remedy for problem in problems)
