"""Write the figures that ship with Rhymebook, in app/rhymebook/market/figures, and print the error of its bond returns.

Usage: python tools/write_figures.py FOLDER_OF_SERIES IE_DATA_XLS

The second is Robert Shiller's workbook. It gives dividends, long rates before 1953, and bond returns to check ours by.
"""

import json
import math
import sys
from bisect import bisect_left
from dataclasses import asdict
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from statistics import fmean, quantiles
from typing import Any

from python_calamine import CalamineWorkbook

from rhymebook.market import shipped
from rhymebook.market.asset_returns import bond_growth
from rhymebook.market.base_rates import INDEX_NAMES, INDEX_PUBLISHERS
from rhymebook.market.falls import SHIPPED_DEPTHS, Falls
from rhymebook.market.highs import CORRECTION
from rhymebook.market.monthly_returns import (
    Returns,
    last_whole_month,
    month_end,
    month_ends,
    month_of,
    month_start,
    returns_of,
)
from rhymebook.market.monthly_states import RANKED, earnings_gap, measured
from rhymebook.market.series import MARKETS, Points, SeriesFolder

# The only series that are passed on as they are.
RAW = {
    "us_policy_rate": "Federal Reserve Board, H.15",
    "us_10y": "Federal Reserve Board, H.15",
    "us_10y_monthly": "Federal Reserve Board, H.15",
    "us_cpi": "US Bureau of Labor Statistics",
    "us_unemployment": "US Bureau of Labor Statistics",
    "gold": "World Bank, Commodity Markets",
}
STATE_SOURCES = {
    "US": "Federal Reserve Board, US Bureau of Labor Statistics, Robert Shiller, S&P Dow Jones Indices",
    "CN": "National Bureau of Statistics, People's Bank of China, ChinaBond, Shanghai Stock Exchange",
}
PRICE, DIVIDEND, LONG_RATE, BOND_RETURN = 1, 2, 6, 17  # columns of Shiller's workbook


def write(name: str, content: dict[str, Any]) -> None:
    """With a line for each case or month, so that a new edition can be compared with the last."""
    text = json.dumps(content, separators=(",", ":"), default=str, ensure_ascii=False).replace("},", "},\n")
    (shipped.FOLDER / f"{name}.json").write_bytes(f"{text}\n".encode())


def write_raw(folder: SeriesFolder) -> None:
    for name in RAW:
        rows = (f"{day},{value:g}\n" for day, value in folder.points(name).as_dict().items())
        (shipped.SERIES.folder / f"{name}.csv").write_bytes("".join(["date,value\n", *rows]).encode())
    write("sources", {name: {"source": by, "last": folder.points(name).days[-1]} for name, by in RAW.items()})


def packed(returns: Returns) -> dict[str, Any]:
    months = range(min(returns), max(returns) + 1)
    return {"first": month_start(months[0]), "returns": [round(returns[month], 3) for month in months]}


def index_figures(index: str, closes: Points) -> dict[str, Any]:
    """A day that reaches several depths at once is one case."""
    falls, cases = Falls(closes), {}
    for depth in SHIPPED_DEPTHS:
        for case in falls.of_depth(depth):
            cases.setdefault(case.reached, {"depths": [depth, depth], **asdict(case)})["depths"][1] = depth
    return {
        "source": INDEX_PUBLISHERS[index],
        "first": closes.days[0],
        "last": closes.days[-1],
        "last_peak": closes.days[falls.highs[-1]],
        "spells": spells(falls),
        "months": packed(returns_of(closes)),
        "cases": [cases[day] for day in sorted(cases)],
    }


def spells(falls: Falls) -> list[date]:
    """The days on which the index went 10% below its high and came back, by turns. None lasts beyond the closes."""
    found = []
    for day, close, high in zip(falls.days, falls.closes, falls.highs, strict=True):
        if (close <= falls.closes[high] * (1 - CORRECTION / 100)) != len(found) % 2:
            found.append(day)
    return found + [falls.days[-1] + timedelta(days=1)] * (len(found) % 2)


def market_states(folder: SeriesFolder, market: str) -> dict[str, Any]:
    closes = folder.points(MARKETS[market].indices[0])
    months = range(month_of(closes.days[0]) + 12, last_whole_month(closes.days[-1]) + 1)
    states = {f"{month_start(month):%Y-%m}": measured(folder, market, month_end(month)) for month in months}
    for state in states.values():
        if earnings_gap(state) is not None:
            state["earnings_gap"] = earnings_gap(state)
    percentiles = {}
    for name, ranked in RANKED.items():
        values = sorted(state[name] for state in states.values() if name in state)
        knots = [values[0], *quantiles(values, n=50, method="inclusive"), values[-1]]
        percentiles[name] = [round(knot, 2) for knot in knots]
        for state in states.values():
            if name in state:
                state[ranked] = round(100 * bisect_left(values, state.pop(name)) / (len(values) - 1), 1)
    last = month_end(months[-1])
    return {"source": STATE_SOURCES[market], "last": last, "percentiles": percentiles, "months": states}


def shillers_rows(path: Path) -> dict[int, list[Any]]:
    """By month. The last row is provisional, and is left out."""
    rows = [row for row in CalamineWorkbook.from_path(path).get_sheet_by_name("Data").to_python() if row[0]]
    dated = [row for row in rows if isinstance(row[0], float)][:-1]
    return {12 * int(row[0]) + round(100 * (row[0] % 1)) - 1: row for row in dated}


def bond_returns(yields: dict[int, float]) -> Returns:
    return {
        month: 100 * bond_growth(before, after, 1 / 12) - 100
        for (_, before), (month, after) in pairwise(yields.items())
    }


def asset_figures(folder: SeriesFolder, shiller: dict[int, list[Any]]) -> dict[str, Any]:
    since, until = folder.points("dow").days[0], folder.points("us_10y_monthly").days[1]
    long_rates = {month: shiller[month][LONG_RATE] for month in range(month_of(since), month_of(until) + 1)}
    dividends = {
        month: 100 * row[DIVIDEND] / 12 / row[PRICE]
        for month, row in shiller.items()
        if row[DIVIDEND] and month >= month_of(folder.points("sp500").days[0])
    }
    return {
        "sp500_dividends": {"source": "Robert Shiller", **packed(dividends)},
        "us_bonds": {"source": "Robert Shiller", **packed(bond_returns(long_rates))},
        "cn_bonds": {"source": "ChinaBond", **packed(bond_returns(month_ends(folder.points("cn_10y"))))},
    }


def print_bond_errors(folder: SeriesFolder, shiller: dict[int, list[Any]]) -> None:
    """Over every span of twelve months. Shiller's row for a month holds the return from its average to the next's."""
    daily = folder.points("us_10y")
    yields = {
        "monthly averages": {month_of(day): rate for day, rate in folder.points("us_10y_monthly").as_dict().items()},
        "yields of the 15th": {
            month: daily.last_on_or_before(month_start(month).replace(day=15))[1] for month in month_ends(daily)
        },
    }
    for name, by_month in yields.items():
        ours = bond_returns(by_month)
        years = [range(month, month + 12) for month in ours if month + 11 in ours]
        gaps = [
            100 * (math.prod(1 + ours[m] / 100 for m in year) - math.prod(shiller[m - 1][BOND_RETURN] for m in year))
            for year in years
        ]
        span = f"{month_start(min(ours)):%Y-%m} to {month_start(max(ours)):%Y-%m}"
        sizes = f"mean {fmean(gaps):+.2f}, mean size {fmean(map(abs, gaps)):.2f}, largest {max(map(abs, gaps)):.2f}"
        print(f"A year's bond return from {name}, {span}, less Shiller's, in points: {sizes}")


def main(folder: SeriesFolder, workbook: Path) -> None:
    write_raw(folder)
    for index in INDEX_NAMES:
        write(index, index_figures(index, folder.points(index)))
    for market in STATE_SOURCES:
        write(shipped.STATE_FILES[market], market_states(folder, market))
    shiller = shillers_rows(workbook)
    write("assets", asset_figures(folder, shiller))
    print_bond_errors(folder, shiller)


if __name__ == "__main__":
    main(SeriesFolder(Path(sys.argv[1])), Path(sys.argv[2]))
