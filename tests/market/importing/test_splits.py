"""A split is taken from a file's own columns, and never from a jump."""

from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhymebook.market.import_prices import preview_import, save_import
from rhymebook.market.splits import adjusted, restated
from rhymebook.market.stored_series import store, stored_values

FIRST = date(2024, 6, 3)
CLOSES = (200, 204, 202, 106, 104, 108)
HALVED = [100, 102, 101, 106, 104, 108]


def preview(book, name="mine", options=None, closes=CLOSES, close="Close", **columns):
    rows = zip(*(["Date", *(FIRST + timedelta(n) for n in range(len(closes)))], [close, *closes]), strict=True)
    rows = [[*row, *(([head, *cells])[n] for head, cells in columns.items())] for n, row in enumerate(rows)]
    text = "\n".join(",".join(map(str, row)) for row in rows)
    return preview_import(book, Path("a.csv"), name, data=text.encode(), **options or {})


def read(book, **layout):
    found = preview(book, **layout)
    return list(found.values.values()), [(flag.code, flag.line) for flag in found.warnings]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Adj Close", HALVED),
        ("收盘价(前复权)", HALVED),
        ("split_coefficient", [1, 1, 1, 2, 1, 1]),
        ("Split", ["", "", "", "2:1", "", ""]),
        ("Split ratio", ["", "", "", "1/2", "", ""]),
        ("adj_factor", [3.5, 3.5, 3.5, 7, 7, 7]),
        ("AdjustmentFactor", [1, 1, 1, 0.5, 1, 1]),
        ("pre_close", [199, 200, 204, 101, 106, 104]),
        ("漲跌價差", ["+1", "+4", "-2", "+5", "-2", "+4"]),
        ("日增长率", ["0.5%", "2.00%", "-0.98%", "4.95%", "-1.89%", "3.85%"]),
    ],
)
def test_a_column_that_shows_a_split(book, heading, cells):
    values, flags = read(book, **{heading: cells})
    assert (values, flags) == (pytest.approx(HALVED, rel=1e-4), [("split", 5)])


@pytest.mark.parametrize(
    "columns",
    [
        {},
        {"Adj Close": [close * 0.97 for close in CLOSES]},
        {"Adj Close": [*(close * 0.95 for close in CLOSES[:3]), *CLOSES[3:]]},
        {"split_coefficient": [1] * 6},
        {"Prev Close": [199, *CLOSES[:-1]]},
        {"Change": [0.5, 2, -0.98, -47.52, -1.89, 3.85]},
        {"Change": [1, 4, -2, -96, -2, 4]},
        {"Change": [7, 1, 9, 2, 8, 3]},
    ],
)
def test_a_crash_stays_a_crash(book, columns):
    values, flags = read(book, **columns)
    assert (values, "split" in dict(flags)) == (list(CLOSES), False)


def test_a_crash_on_a_row_that_cannot_be_read_is_no_split(book):
    found = read(book, closes=(100, 101, 102, "n/a", 81, 82, 83), pre_close=[99, 100, 101, 102, 80, 81, 82])
    assert found == ([100, 101, 102, 81, 82, 83], [])


@pytest.mark.parametrize("ratio", [2, 0.1, 1.05, 0.95])
def test_a_split_that_the_closes_allow_for_is_not_applied_twice(book, ratio):
    assert read(book, closes=HALVED, **{"Stock Splits": [0, 0, 0, ratio, 0, 0]}) == (HALVED, [])


def test_taiwans_years_with_no_separator(book):
    text = "日期,收盤價\n1140303,186.10\n1140304,186.75\n"
    assert min(preview_import(book, Path("a.csv"), "mine", data=text.encode()).values) == date(2025, 3, 3)


def test_a_reverse_split_and_a_small_one(book):
    assert read(book, closes=(2, 2.1, 22), splitFactor=[1, 1, 0.1])[0] == [20, 21, 22]
    assert read(book, closes=(105, 105, 100.5), split_coefficient=[1, 1, 1.05])[0] == [100, 100, 100.5]


def test_the_adjusted_close_is_taken_unless_the_close_is_asked_for(book):
    with_dividends = {"Adj Close": [round(close * 0.98, 2) for close in HALVED]}
    assert preview(book, **with_dividends).column == "Adj Close"
    assert read(book, options={"column": "Close"}, **with_dividends)[0] == pytest.approx(HALVED)


def test_rows_stored_before_the_split_are_put_on_its_footing(book):
    eve = FIRST - timedelta(3)
    store(book, "mine", {eve: 198})
    save_import(book, preview(book, **{"Adj Close": HALVED}))
    assert list(stored_values(book, "mine").values()) == [99, *HALVED]
    store(book, "older", {date(2023, 1, 3): 150})
    assert [clash.code for clash in preview(book, "older", **{"Adj Close": HALVED}).merge.clashes] == ["split-unknown"]


@given(
    st.lists(st.floats(0.97, 1.03), min_size=12, max_size=12),
    st.dictionaries(st.integers(1, 11), st.sampled_from([1.25, 1.5, 2, 3, 10]), max_size=3),
    st.integers(1, 12),
)
def test_a_holders_returns_survive_any_splits(book, moves, ratios, stored_until):
    days = [FIRST + timedelta(n) for n in range(12)]
    worth, shares, plain, previous = [100.0], 1, [], []
    for n, move in enumerate(moves):
        shares *= ratios.get(n, 1)
        previous.append(worth[-1] / shares)
        worth.append(worth[-1] * move)
        plain.append(worth[-1] / shares)
    expected = pytest.approx([value / shares for value in worth[1:]], rel=1e-5)
    declared = [ratios.get(n, 1) for n in range(12)]
    cells = {"closes": [f"{close:.7f}" for close in plain]}
    found = preview(book, **cells, split_coefficient=declared)
    assert list(found.values.values()) == expected
    assert read(book, **cells, pre_close=[f"{close:.7f}" for close in previous])[0] == expected
    known_then = {days[n]: ratio for n, ratio in ratios.items() if n < stored_until}
    stored = adjusted(dict(zip(days[:stored_until], plain, strict=False)), known_then)
    assert restated(stored, found.values, found.splits) == pytest.approx(
        {day: found.values[day] for day in stored}, 1e-5
    )
