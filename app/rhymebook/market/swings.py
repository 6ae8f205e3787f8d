"""How far an instrument usually moves in a month and in three, and how often it moves far."""

from bisect import bisect_left, bisect_right
from datetime import date, timedelta
from itertools import accumulate

from rhymebook.market.series import Points

RARITIES = (0.10, 0.05)  # a move is large, or very large, when only this share of the instrument's are larger
LEAST_MOVE = 2  # percent

_MONTH, _QUARTER = timedelta(days=30), timedelta(days=91)
_SAMPLES = 800  # days of a series, evenly spread, from which its usual moves are learned


class Swings:
    def __init__(self, closes: Points) -> None:
        self._closes, days = closes, closes.days
        days = days[bisect_left(days, days[0] + _QUARTER) :]
        self.days = days[:: len(days) // _SAMPLES + 1]
        moves = list(map(self.moves, self.days))
        self._limits, self._counts = {}, {}
        for direction in (-1, 1):
            columns = [
                sorted((direction * move for move in column), reverse=True) for column in zip(*moves, strict=True)
            ]
            self._limits[direction] = [
                [max(LEAST_MOVE, column[int(rarity * len(column))]) for column in columns] for rarity in RARITIES
            ]
            sizes = [self.size(pair, direction) for pair in moves]
            self._counts[direction] = [
                list(accumulate((s > n for s in sizes), initial=0)) for n in range(len(RARITIES))
            ]

    def moves(self, day: date) -> tuple[float, float]:
        """Over the month up to a day, and over the three."""
        return self._closes.change(day - _MONTH, day) or 0.0, self._closes.change(day - _QUARTER, day) or 0.0

    def size(self, moves: tuple[float, float], direction: int) -> int:
        """0 where they are ordinary, 1 where large, and 2 where very large."""
        month, quarter = direction * moves[0], direction * moves[1]
        return sum([month >= limits[0] or quarter >= limits[1] for limits in self._limits[direction]])

    def rates(self, direction: int, first: date, last: date) -> list[float]:
        """How often it moves so, for each rarity: in all its history, or between two days if more, as in a bad year."""
        start, end = bisect_left(self.days, first), bisect_right(self.days, last)
        return [
            max(counts[-1] / len(self.days), (counts[end] - counts[start]) / max(1, end - start))
            for counts in self._counts[direction]
        ]
