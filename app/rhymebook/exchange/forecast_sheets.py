"""A sheet of forecasts, as Fatebook and PredictionBook export one. What a column holds shows only in its cells."""

import re
from collections.abc import Collection, Sequence

from rhymebook.tables import Row, read_numbers
from rhymebook.tables.headers import spellings
from rhymebook.text import fold_script

CLAIM, PROBABILITY = "forecast.claim", "forecast.probability"
RESULT, CORRECT = "outcome.result", "outcome.forecast_correct"

_FORECAST = re.compile("(my)?(forecast|prediction)|预测")
_QUESTION = re.compile("(question|prediction)(title|text)?|description|statement|问题")
_VERDICTS = {
    **dict.fromkeys(("true", "yes", "right", "correct", "是", "对", "正确"), True),
    **dict.fromkeys(("false", "no", "wrong", "incorrect", "否", "错", "错误"), False),
}
_OPEN = ("", "unknown", "unresolved", "pending", "open", "null", "未知", "待定")


def _question_place(header: Row) -> int | None:
    """The column that could word each forecast's claim."""
    return next((place for place, cell in enumerate(header.cells) if _is(_QUESTION, cell)), None)


def with_forecasts(places: dict[str, int], header: Row, rows: Sequence[Row], chosen: Collection[str]) -> dict[str, int]:
    """`places` with the probability, the claim and the verdict, unless the user has `chosen` them.

    The last two may share a column with another field.
    """
    places = dict(places)
    results = {fold_script(row.cell(places[RESULT])) for row in rows} if RESULT in places else set()
    is_judged = bool(results & _VERDICTS.keys()) and results <= {*_VERDICTS, *_OPEN, "ambiguous"}
    if PROBABILITY not in {*places, *chosen}:
        taken = {place for name, place in places.items() if name != CLAIM or name in chosen}
        for place, cell in enumerate(header.cells):
            is_scored = is_judged or CORRECT in places or re.search(r"0 ?(-|–|to) ?1\b", cell)
            if place not in taken and is_scored and _is(_FORECAST, cell) and _holds_chances(rows, place):
                places = {name: at for name, at in places.items() if at != place} | {PROBABILITY: place}
                break
    if PROBABILITY in places:
        if CLAIM not in {*places, *chosen} and (question := _question_place(header)) is not None:
            places[CLAIM] = question
        if is_judged and CORRECT not in {*places, *chosen}:
            places[CORRECT] = places[RESULT]
    return places


def verdicts(cells: Sequence[str]) -> dict[str, Sequence[str | bool | None]]:
    """The result and the verdict that each cell gives, where one column holds both."""
    return {
        RESULT: [None if fold_script(cell) in _OPEN else cell for cell in cells],
        CORRECT: [_VERDICTS.get(fold_script(cell)) for cell in cells],
    }


def with_options(claims: Sequence[str], header: Row, rows: Sequence[Row]) -> list[str]:
    """A question with several answers has a row for each, whose claim is the question and that answer."""
    place = next((at for at, cell in enumerate(header.cells) if "multiplechoiceoption" in spellings(cell)), None)
    options = ["" if place is None else row.cell(place) for row in rows]
    return [f"{claim} {option}".strip() for claim, option in zip(claims, options, strict=True)]


def _is(meaning: re.Pattern[str], header: str) -> bool:
    return any(map(meaning.fullmatch, spellings(header)))


def _holds_chances(rows: Sequence[Row], place: int) -> bool:
    cells = [cell for row in rows if (cell := row.cell(place))]
    numbers = read_numbers([cell.replace(",", ".") for cell in cells], False)
    tops = (100 if cell.endswith("%") else 1 for cell in cells)
    return 2 * sum(n is not None and 0 <= n <= top for n, top in zip(numbers, tops, strict=True)) > len(cells)
