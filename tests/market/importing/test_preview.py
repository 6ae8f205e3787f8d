import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from rhymebook.errors import RhymebookError
from rhymebook.market.import_prices import STANDARD, preview_import, save_import
from rhymebook.market.series import MARKETS, SeriesFolder
from rhymebook.market.stored_series import MAX_FLAGS, list_series


def daily(*values, start=date(2024, 1, 1), heading="Close"):
    return f"Date,{heading}\n" + "".join(f"{start + timedelta(n)},{value}\n" for n, value in enumerate(values))


def preview(book, text, name="mine", **options):
    return preview_import(book, Path("a.csv"), name, data=text.encode(), **options)


def imported(book, text, name="mine", **options):
    return save_import(book, preview(book, text, name, **options))


def flags(found):
    return [(flag.code, flag.line) for flag in found.warnings]


def test_a_preview_describes_the_file_and_writes_nothing(book, tmp_path):
    (path := tmp_path / "x.csv").write_text("Date,Open,Close\n2024-01-03,1,11\n2024-01-02,1,10.5\n")
    assert preview_import(book, path, "Mine").as_json() == {
        "name": "mine",
        "rows": 2,
        "first": ["2024-01-02", 10.5],
        "last": ["2024-01-03", 11],
        "monthly": False,
        "new": 2,
        "changed": 0,
        "same": 0,
        "column": "Close",
        "problems": [],
    }
    assert list_series(book) == ([], [])


def test_importing_again_merges(book):
    imported(book, daily(100, 101, 102))
    again = imported(book, daily(101, 102.5, 103, start=date(2024, 1, 2)))
    assert (again.merge.as_json(), again.warnings) == ({"new": 1, "changed": 1, "same": 1}, ())
    assert SeriesFolder(book.root / "market_data").get("mine").tolist() == [100, 101, 102.5, 103]


def test_only_changes_are_logged(book):
    imported(book, daily(100, 101))
    imported(book, daily(100, 101))
    entries = [json.loads(line) for log in book.root.glob("audit/*.jsonl") for line in log.read_text().splitlines()]
    assert [entry["op"] for entry in entries if entry["id"] == "series.mine"] == ["create"]
    assert not book.store.history_folder("series.mine").exists()


def test_a_damaged_series_is_named_kept_and_can_be_replaced(book):
    imported(book, daily(1, 1), "good")
    (book.root / "market_data" / "mine.csv").write_text("notes")
    summaries, problems = list_series(book)
    assert ([each.name for each in summaries], [each.path.name for each in problems]) == (["good"], ["mine.csv"])
    with pytest.raises(RhymebookError):
        imported(book, daily(100, 101))
    imported(book, daily(100, 101), replace=True)
    assert list_series(book)[0][1].last == (date(2024, 1, 2), 101)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (daily(500, 501, 502), "overlap-disagrees"),
        (daily(500, 501, start=date(2024, 2, 1)), "join-disagrees"),
        ("Date,Close\n2024-02,100\n2024-03,101\n2024-04,102", "mixed-frequency"),
    ],
)
def test_another_series_under_the_same_name_is_warned_of(book, text, code):
    imported(book, daily(100, 101, 102))
    assert [clash.code for clash in preview(book, text).merge.clashes] == [code]


def test_placeholder_zeros_are_flagged_and_left_out(book):
    found = preview(book, daily(100, 0, 101, 102, "0.00"))
    assert (flags(found), found.summary.rows) == ([("placeholder-zero", 3), ("placeholder-zero", 6)], 3)
    assert preview(book, daily(100, 0, 101), keep_zeros=True).summary.rows == 3


@pytest.mark.parametrize("values", [(0.6, 0.2, 0, -0.3), (0.02, 0.02, 0, 0.02)])
def test_a_rate_may_really_be_zero(book, values):
    found = preview(book, daily(*values, heading="Rate"))
    assert (found.summary.rows, found.warnings) == (4, ())


def test_a_slip_is_flagged_and_a_crash_is_not(book):
    assert flags(preview(book, daily(100, 101, 1020, 103, 104))) == [("jump", 4), ("jump", 5)]
    assert flags(preview(book, daily(100, 101, 80, 81, 82))) == []


def test_flags_of_one_kind_are_cut_short(book):
    found = preview(book, daily(*[100, 1000] * 20))
    assert (len(found.flags), found.flags[-1].cause) == (MAX_FLAGS + 1, "19 more rows are like this.")


def test_no_row_is_left_out_in_silence(book):
    found = preview(book, daily(10, 10, "ten", 10, 10) + "2024-02-30,10\n2024-01-05,11\n2090-01-01,11\nSource: us")
    assert flags(found) == [("bad-date", 7), ("bad-number", 4), ("future-date", 9), ("repeated-date", 8)]
    assert found.values[date(2024, 1, 5)] == 11


def test_a_century_that_was_assumed_is_flagged(book):
    assert flags(preview(book, "Date,Close\n1/16/07,10\n1/17/07,10")) == [("short-years", 2)]
    assert flags(preview(book, "日期,收盤價\n114/03/03,10\n114/03/04,10")) == []


def test_a_standard_monthly_series_is_dated_by_first_days(book):
    found = preview(book, "Date,Value\n2024-01-31,300\n2024-02-29,301", "us_cpi")
    assert (list(found.values), found.warnings) == ([date(2024, 1, 1), date(2024, 2, 1)], ())


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("us_cpi", "Date,Value\n2024-01,3.1\n2024-02,3.2", "unlikely-values"),
        ("us_policy_rate", daily(5.3, 5.3, 5.3), "wrong-frequency"),
        ("sp500", "Date,Close\n2024-01,4000\n2024-02,4100\n2024-03,4200", "wrong-frequency"),
    ],
)
def test_what_does_not_fit_a_standard_name(book, name, text, code):
    assert flags(preview(book, text, name)) == [(code, None)]


@pytest.mark.parametrize("name", ["", "../x", "a/b", "a\\b", ".hidden", "a b", "NUL", "x" * 61])
def test_a_name_stays_a_plain_file_name(book, name):
    with pytest.raises(RhymebookError) as caught:
        preview(book, daily(1), name)
    assert caught.value.problems[0].code == "bad-name"


def test_chinese_names_and_tickers_will_do(book):
    for name in ("创业板", "000001.SZ"):
        imported(book, daily(1), name)
    assert [each.name for each in list_series(book)[0]] == ["000001.sz", "创业板"]


def test_the_standard_names_are_those_in_use_and_are_documented():
    sources = {source.name for market in MARKETS.values() for each in market.sources.values() for source in each}
    indices = {index for market in MARKETS.values() for index in market.indices}
    assert set(STANDARD) == sources | indices | {"brent", "wti", "gold", "gold_daily"}
    manual = (Path(__file__).parents[3] / "docs" / "reference" / "series.md").read_text(encoding="utf-8")
    assert [name for name in STANDARD if f"`{name}`" not in manual] == []
