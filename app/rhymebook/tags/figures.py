"""What a clause's numbers say: a level ("CPI at 8.5%"), a move ("down 30% in a month") or both ("from 2.1 to 3.4")."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from rhymebook.tags.clauses import Clause, Word, gap, neighbour
from rhymebook.tags.grammar import Subject
from rhymebook.tags.tokens import BASIS_POINTS, MULTIPLE, PERCENT, PLAIN, POINTS, Number

REACH = 4  # words from a subject, or its predicate, to its figure
JUST_UNDER = 0.1  # "below 2%" is read as this much below
SMALLEST_VALUATION = 5
HIGHEST_RATE = 20  # above this, the level of a bond is its price

_LARGE = {BASIS_POINTS: 50, POINTS: 0.5, PERCENT: 10}
_WORDED_MOVES = {"halved": -50.0, "third_lost": -33.3, "quarter_lost": -25.0, "fifth_lost": -20.0, "doubled": 100.0}
_SPANS = {"day_span": "day", "short_span": "short", "long_span": "long"}


@dataclass
class Figures:
    """The figures given for one subject. `move` is in percent, and `last` is the position of the last word read."""

    last: int
    level: float | None = None
    origin: float | None = None
    move: float | None = None
    step: float = 0  # a signed change in a rate
    span: str | None = None
    is_monthly: bool = False

    @property
    def direction(self) -> int:
        """1 or -1 when the figures themselves show a rise or a fall."""
        change = self.move or self.step
        if self.origin is not None and self.level is not None:
            change = self.level - self.origin
        return (change > 0) - (change < 0)


def read_figures(clause: Clause, position: int, subject: Subject, signs: Mapping[int, int]) -> Figures:
    """The figures of the subject at `position`. `signs` has its predicates by position: up (1), down (-1) or 0."""
    figures = Figures(last=max(position, 0))
    sign = next(filter(None, signs.values()), 0)
    for place in _places(clause, position, list(signs)):
        word = clause[place]
        sign = signs.get(place) or sign
        worded = next((move for role, move in _WORDED_MOVES.items() if word.has(role)), None)
        if worded is not None:
            figures.move, figures.last = worded, place
        elif word.number and _take(figures, word.number, _preposition(clause, place), subject, sign):
            figures.last = place
            if figures.level == word.number.value and place and clause[place - 1].has("under"):
                figures.level -= JUST_UNDER
    if figures.move is None and figures.origin and figures.level is not None:
        figures.move = 100 * (figures.level - figures.origin) / abs(figures.origin)
    figures.span = _span(clause, figures.last)
    figures.is_monthly = any(word.has("not_yearly") for word in clause)
    return figures


def is_large_step(word: Word) -> bool:
    """Whether a word is a step in rates, or a rate, big enough to count as "sharply" does."""
    return word.number is not None and abs(word.number.value) >= _LARGE.get(word.number.unit, math.inf)


def is_quoted_as_rate(clause: Clause, index: int) -> bool:
    """Whether the first figure after a subject is a rate: "gilts up 40bp" and "bunds at 3%" speak of the yield."""
    for other in range(index + 1, len(clause)):
        number = clause[other].number
        if (clause[other].subject and not clause[other].has("head")) or gap(clause, index, other) > REACH:
            break
        if number and not _counts_things(clause, other):
            is_level = _preposition(clause, other) in ("to", "from") and number.value < HIGHEST_RATE
            return is_level or number.unit == BASIS_POINTS
    return False


def bare_multiple(clause: Clause, index: int) -> float | None:
    """The value of a multiple that can only be a valuation: "on 60x", but neither "up 10x" nor "30x leverage"."""
    number = clause[index].number
    if number is None or number.unit != MULTIPLE or number.value < SMALLEST_VALUATION:
        return None
    places = (neighbour(clause, index, -1), neighbour(clause, index, 1))
    beside = [clause[place] for place in places if place is not None and not clause[place].has("to")]
    is_of_another = any(word.tags or word.sense.predicates or (word.is_chinese and word.is_unknown) for word in beside)
    return None if is_of_another else number.value


def _places(clause: Clause, position: int, predicates: list[int]) -> list[int]:
    """Where a subject's figures may stand: just before it, or after it or its predicates up to the next subject."""
    found = set(predicates)
    for origin in (position, *predicates):
        for other in range(origin + 1, len(clause)):
            word = clause[other]
            if (word.subject and other != position) or gap(clause, origin, other) > REACH:
                break
            if word.sense.predicates and other not in found and not word.has("to", "head", "verb", "adverb"):
                break
            if word.has(*_WORDED_MOVES) or (word.number and not _counts_things(clause, other)):
                found.add(other)
    opening = min(place for place in (position, *predicates, len(clause)) if place >= 0)
    for first in {opening, *predicates[:1]}:
        before = clause[first - 1].number if 0 < first < len(clause) else None
        is_free = first != position or not any(word.subject for word in clause[:first])
        if before and before.unit != PLAIN and is_free and not any(clause[other].number for other in found):
            found.add(first - 1)
    return sorted(found)


def _counts_things(clause: Clause, index: int) -> bool:
    """Whether a number is a date, a duration, a count or a target, and so no measure of the subject."""
    number = clause[index].number
    following = clause[index + 1 : index + 4]
    if number is None or number.unit != PLAIN:
        return any(word.has("target") for word in following)
    if following and following[0].has("index_points") and _preposition(clause, index) in ("from", "to"):
        return False
    if following and following[0].has(*_SPANS, "counted"):
        return True
    return number.is_year


def _preposition(clause: Clause, index: int) -> str | None:
    following = clause[index + 1 : index + 3]
    is_range = len(following) == 2 and following[0].has("to") and all(map(_is_plain, (clause[index], following[1])))
    if is_range or (following and following[0].has("arrow")):
        return "from"
    for word in reversed(clause[:index]):
        role = next((role for role in ("to", "from", "by") if word.has(role)), None)
        if role or word.number or word.width:
            return role
    return None


def _is_plain(word: Word) -> bool:
    return word.number is not None and word.number.unit == PLAIN


def _take(figures: Figures, number: Number, preposition: str | None, subject: Subject, sign: int) -> bool:
    """Record a number as the origin, the level, the move or a step, and say whether it was any of them."""
    if number.unit in (BASIS_POINTS, POINTS) and not (subject.moves and number.unit == POINTS):
        figures.step = number.value if number.signed else 0
        return number.signed
    if preposition == "from":
        figures.origin = number.value
    elif subject.moves and number.unit != PLAIN:
        if not (number.signed or sign) or figures.move is not None or (number.unit == MULTIPLE and sign < 0):
            return False
        size = number.value * (100 if number.unit == MULTIPLE else 1)
        figures.move = size if number.signed else sign * size
    elif figures.level is not None or (number.unit not in subject.level_units and figures.origin is None):
        return False
    elif sign < 0 and preposition != "to" and figures.origin is None and not number.signed:
        # "CPI fell 0.5%" reports a negative rate, where "CPI fell to 0.5%" reports a low one.
        figures.level = -number.value if subject.is_yearly and number.unit == PERCENT else None
    else:
        figures.level = number.value
    return True


def _span(clause: Clause, index: int) -> str | None:
    """The nearest time span in the clause."""
    for other in sorted(range(len(clause)), key=lambda other: abs(other - index)):
        span = next((span for role, span in _SPANS.items() if clause[other].has(role)), None)
        if span:
            return span
    is_from_a_peak = any(
        "record" in word.sense.predicates or "high" in word.sense.predicates for word in clause[index + 1 :]
    )
    return "long" if is_from_a_peak and any(word.has("short_of", "from") for word in clause) else None
