from datetime import datetime
from pathlib import Path

import pytest

from rhymebook.errors import RhymebookError
from rhymebook.tables import is_missing, read_dates, read_moments, read_numbers, read_tables
from rhymebook.tables.cells import read_clock


def days(cells, day_first=None):
    return [day and day.isoformat() for day in read_dates(cells, day_first)]


def problem(read, cells):
    with pytest.raises(RhymebookError) as caught:
        read(cells)
    return caught.value.problems[0]


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-03-15", "2024/3/15", "20240315", "20240315.0", "2024年3月15日", "2024년 03월 15일", "'2024-03-15"),
        *("15.03.2024", "3/15/24", "15-Mar-24", "Mar 15, 2024", "15. März 2024", "15 de marzo de 2024"),
        *("2024-03-15 00:00:00-05:00", "2024-03-15T23:00:00Z", "3/15/2024 16:00", "45366", "45366.5"),
        *("1710500000", "1710500000000"),
        *("113/03/15", "113.3.15", "113年03月15日", "民國113年3月15日", "1130315", "113/03/15＊", "113/03/15 09:30:00"),
        *("令和6年3月15日", "R6.3.15"),
        *("March 15, 2024 11:30 PM (GMT-8)", "2024年3月15日 下午3:30 (GMT+5:30)", "March 15, 2024 10:00 AM (EDT)"),
        *("March 15, 2024 → May 30, 2024", "@15/03/2024 9:00 (UTC) → 10:00"),
    ],
)
def test_days(cell):
    assert days([cell]) == ["2024-03-15"]


@pytest.mark.parametrize(
    "cell",
    ["2024-03", "2024/3", "202403", "2024M03", "2024年03月份", "2024 Mar", "Mar-24", "March 2024", "03/2024", "113/03"],
)
def test_months_are_dated_their_first_day(cell):
    assert days([cell]) == ["2024-03-01"]


def test_taiwans_two_digit_years_are_known_by_their_neighbours():
    assert days(["99/12/31", "100/01/03"]) == ["2010-12-31", "2011-01-03"]
    assert days(["99/12/31", "150/01/03", "113.03", "1131315"]) == [None] * 4


def test_what_is_no_date():
    assert days(["", "Total", "2024", "2024-02-30", "2024-13", "12.5", "2024Q1"]) == [None] * 7
    assert days(["2022", "2023"]) == [None, None]


def test_a_time_is_kept_on_request():
    assert read_moments(["15/03/2024 14:30", "45366.75"]) == [datetime(2024, 3, 15, 14, 30), datetime(2024, 3, 15, 18)]


@pytest.mark.parametrize(
    ("written", "hour"),
    [
        ("晚上\u00a09:35", 21),
        ("9:35\u202fPM", 21),
        ("中午 1:35", 13),
        ("上午 12:35", 0),
        ("上午12:35:00", 0),
        ("上午12:35", 12),
        ("下午 12:35", 12),
        ("9:35 PM", 21),
    ],
)
def test_a_clock_reads_the_same_alone_and_after_a_date(written, hour):
    moment = datetime(2024, 3, 5, hour, 35)
    assert read_moments([f"2024-03-05 {written}"]) == [moment]
    assert read_clock(written) == read_clock(f"2024-03-05 {written}") == moment.time()


def test_october_as_a_number():
    assert days(["1901.09", "1901.1", "1901.11"])[1] == "1901-10-01"
    assert days(["1901.1", "1901.2", "1901.10", "1901.11"])[0] == "1901-01-01"


def test_one_cell_settles_the_order_of_all():
    assert days(["01/02/2024", "13/02/2024"])[0] == "2024-02-01"
    assert days(["01/02/2024", "01/13/2024"])[0] == "2024-01-02"


def test_years_of_first_days_are_months():
    assert days([f"{month}/1/{year}" for year in (2022, 2023) for month in range(1, 13)])[1] == "2022-02-01"


def test_an_open_order_is_a_question():
    cells = ["01/02/2024", "01/03/2024"]
    asked = problem(read_dates, cells)
    assert (asked.code, asked.option) == ("ambiguous-date", "day_first")
    assert [days(cells, choice.value)[0] for choice in asked.choices] == ["2024-02-01", "2024-01-02"]


def test_orders_that_no_answer_mends():
    assert problem(read_dates, ["13/02/2024", "02/14/2024"]).code == "mixed-dates"
    assert problem(read_dates, ["24/01/05", "24/01/08", "24/01/09"]).code == "short-years"


@pytest.mark.parametrize(
    "cell", ["1234.5", "1,234.50", "1.234,5", "1 234,5", "1\u202f234,50 €", "1'234.5", "US$1,234.5", "1.2345E+3"]
)
def test_numbers(cell):
    assert read_numbers([cell]) == [1234.5]


@pytest.mark.parametrize("cell", ["-2.5", "−2,5", "(2.5)", "($2.50)", "$(2.50)", "-$2.5", "$-2.5", "2.5-", "-2.5%"])
def test_negative_numbers(cell):
    assert read_numbers([cell]) == [-2.5]


def test_a_gap_differs_from_a_fault():
    gaps, faults = ["", "--", "null", "ND", "#N/A", ".", "None", "NaN"], ["12x", "1,2,3", "(5", "1e999", "2024-01-02"]
    assert read_numbers(gaps + faults) == [None] * 13
    assert [cell for cell in gaps + faults if is_missing(cell)] == gaps


def test_an_open_decimal_mark_is_a_question():
    asked = problem(read_numbers, ["12", "1,234"])
    assert (asked.code, asked.option) == ("ambiguous-number", "decimal_comma")
    assert [read_numbers(["1,234"], choice.value) for choice in asked.choices] == [[1234], [1.234]]


@pytest.mark.parametrize(
    ("text", "mark"),
    [("a,b\nx,1.234", False), ("a;b\nx;1.234", None), ("a;b\n0,5;1.234", True), ('a,b\nx,"1,234"', None)],
)
def test_the_rest_of_the_table_settles_the_mark(text, mark):
    assert read_tables(text.encode(), Path("a"))[0].decimal_comma is mark
