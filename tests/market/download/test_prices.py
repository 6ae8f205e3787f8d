"""Fetching prices, from stand-ins for the two libraries."""

import json
import sys
import threading
from datetime import date, datetime, timedelta
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pytest

from making import log, put_series
from rhymebook.journal.calls import calls
from rhymebook.journal.edit import add
from rhymebook.market.download import eastmoney, fetch_prices, listings
from rhymebook.market.series_history import earlier_values, move_series
from rhymebook.market.stored_series import store, stored_values
from rhymebook.model.client import Client
from ui.tabs import Tab

DAYS = [date(2024, 6, 3) + timedelta(n) for n in range(5)]


def closes(*values):
    return dict(zip(DAYS, values, strict=False))


@pytest.fixture
def services(monkeypatch):
    names = ("yfinance", "yfinance.exceptions", "akshare")
    monkeypatch.syspath_prepend(Path(__file__).with_name("stand_ins"))
    yahoo, errors, east = map(import_module, names)
    yield SimpleNamespace(yahoo=yahoo, errors=errors, east=east)
    for name in names:
        del sys.modules[name]


def fetch(book, *names, **options):
    return fetch_prices(book, listings.chosen(book, names), **options)


def faults(fetched):
    return [(problem.field, problem.code) for problem in fetched.problems]


def test_the_list_holds_indices_and_the_journals_symbols_but_none_of_a_restricted_client(book, run):
    add(book, Client, {"client_id": "C1", "name": "Invented Person", "status": "restricted"})
    log(book, instruments=["TSLA", "AAPL", "Nikkei 225"], clients="C1")
    log(book, instruments=["Apple (AAPL)", "贵州茅台 600519", "沪深300ETF", "Employer stock", "00700"])
    put_series(book, "hang_seng", closes(18000))
    put_series(book, "600519_sh", closes(1600))
    put_series(book, "tsla", closes(180))
    assert [tuple(each.values()) for each in run.json("data", "fetch", "--dry-run")["symbols"]] == [
        ("^GSPC", "yahoo", "sp500"),
        ("^HSI", "yahoo", "hang_seng"),
        ("AAPL", "yahoo", "aapl"),
        ("600519.SH", "eastmoney", "600519_sh"),
        ("000300.SH", "eastmoney", "csi300"),
        ("0700.HK", "yahoo", "0700.hk"),
    ]
    assert listings.wanted(book).unlisted == ["Employer stock"]
    assert "restricted client" in run("data", "fetch", "--symbol", "tsla", "--yes").stderr


def test_nothing_is_sent_until_it_is_confirmed(book, run, services):
    services.yahoo.replies |= {"^GSPC": closes(5283.4, 5291.34), "AAPL": closes(194.03, float("nan"), 195.87)}
    log(book, instruments="AAPL")
    refused = run("data", "fetch", "prices")
    assert (refused.returncode, "AAPL" in refused.stderr, services.yahoo.asked) == (1, True, [])
    [result] = run.json("data", "fetch", "prices", "--yes")["sources"]
    assert ([each["name"] for each in result["series"]], services.yahoo.asked) == (["sp500", "aapl"], ["^GSPC", "AAPL"])
    assert stored_values(book, "aapl") == {DAYS[0]: 194.03, DAYS[2]: 195.87}


def test_without_the_libraries_the_way_to_get_them_is_told(book, run, monkeypatch):
    monkeypatch.setitem(sys.modules, "yfinance", None)
    done = run("data", "fetch", "prices", "--yes")
    assert (done.returncode, 'pip install -e ".[prices]"' in done.stderr) == (1, True)


def test_the_page_sends_what_it_shows(book, services):
    services.yahoo.replies |= {"AAPL": closes(194.03), "SPY": closes(527.8)}
    log(book, instruments=["AAPL", "MSFT"])
    tab = Tab("data")
    tab.app.main.segmented_control[0].set_value("prices")
    tab.run().app.main.multiselect[0].set_value(["AAPL"])
    tab.app.main.text_input[0].set_value("spy")
    assert (services.yahoo.asked, "MSFT" in tab.run().text) == ([], False)
    assert "Series fetched: 2." in tab.click("Send 2 symbols").text
    assert services.yahoo.asked == ["AAPL", "SPY"]


def test_a_split_restates_the_stored_closes_and_keeps_them_but_a_new_close_keeps_nothing(book, services):
    eve = DAYS[0] - timedelta(3)
    put_series(book, "nvda", {eve: 1100, **closes(1150, 1160)})
    services.yahoo.replies["NVDA"] = closes(115, 116, 121)
    services.yahoo.splits["NVDA"] = {DAYS[2]: 10}
    assert faults(fetch(book, "NVDA")) == []
    services.yahoo.replies["NVDA"] = closes(115, 116, 121, 122)
    fetch(book, "NVDA")
    assert stored_values(book, "nvda") == {eve: 110, **closes(115, 116, 121, 122)}
    assert [each.summary.last[1] for each in earlier_values(book)] == [1160]


def test_a_call_counts_the_dividends_of_fetched_closes_until_other_values_take_their_place(book, services):
    def returns():
        return {call.facts.instruments[0]: round(call.mark.chosen, 2) for call in calls(book) if call.value_added}

    services.yahoo.replies["TLT"], services.yahoo.dividends["TLT"] = closes(100, 100, 98, 98, 98.98), {DAYS[2]: 2}
    services.east.replies["600036"], services.east.plans["600036"] = closes(42, 20, 20, 20, 21), [(DAYS[1], 10, 20)]
    for name in ("TLT", "600036", "bonds"):
        log(book, timestamp=DAYS[0], decision=name, action="hold", instruments=name, review_on=DAYS[-1])
    assert faults(fetch(book, "TLT", "600036")) == []
    assert (stored_values(book, "tlt")[DAYS[0]], returns()) == (100, {"TLT": 1, "600036": 5})
    move_series(book, "tlt", "bonds")
    store(book, "bonds", {DAYS[0] - timedelta(3): 101})
    assert returns() == {"bonds": 1, "600036": 5}
    store(book, "bonds", closes(98, 98))
    assert returns()["bonds"] == 1


def test_another_series_under_the_name_is_left_alone(book, services):
    put_series(book, "abc", closes(1.5, 1.6))
    services.yahoo.replies["ABC"] = closes(220, 221)
    assert (faults(fetch(book, "ABC")), stored_values(book, "abc")) == (
        [("ABC", "overlap-disagrees")],
        closes(1.5, 1.6),
    )


def test_a_price_of_an_open_market_is_no_close(book, services, monkeypatch):
    services.yahoo.session["end"] = end = pd.Timestamp.now(services.yahoo.ZONE) + timedelta(hours=1)
    services.yahoo.replies["AAPL"] = {DAYS[0]: 194, end.date(): 250}
    services.east.replies["sh000300"] = closes(3588, 3615)
    noon = SimpleNamespace(now=lambda zone: datetime(2024, 6, 4, 12, tzinfo=zone))
    monkeypatch.setattr(eastmoney, "datetime", noon)
    fetch(book, "AAPL", "沪深300")
    assert (stored_values(book, "aapl"), stored_values(book, "csi300")) == (closes(194), closes(3588))


def test_mainland_shares_allow_for_bonus_shares_and_not_for_dividends_or_plans(book, services):
    services.east.replies |= {"002594": closes(330, 336, 110, 108, 109), "688001": closes(20, 10)}
    services.east.plans["002594"] = [(DAYS[2], 20, 39.7), (DAYS[3], None, 20), (None, 5, 1), (date(2099, 1, 1), 5, 1)]
    assert faults(fetch(book, "002594", "688001")) == []
    assert stored_values(book, "002594.sz") == closes(110, 112, 110, 108, 109)
    assert stored_values(book, "688001.sh") == closes(20, 10)


@pytest.mark.parametrize(("name", "series"), [("510300", "510300.sh"), ("510300.OF", "510300.of")])
def test_a_fund_allows_for_its_splits(book, services, name, series):
    services.east.replies["510300"] = closes(2, 2.02, 1, 1.01, 1.02)
    services.east.growth["510300"] = [0, 1, -0.99, 1, 0.99]
    fetch(book, name)
    assert stored_values(book, series) == pytest.approx(closes(1, 1.01, 1, 1.01, 1.02), rel=1e-4)


class AnswerError(OSError):
    def __init__(self, status):
        self.response = SimpleNamespace(status_code=status)


def test_a_symbols_failure_stops_nothing_and_a_services_stops_only_that_service(book, services):
    services.yahoo.replies |= {
        "GONE": services.errors.YFPricesMissingError("no price data found"),
        "LOST": AnswerError(404),
        "DOWN": AnswerError(503),
        "ODD": json.JSONDecodeError("Expecting value", "<html>", 0),
        "AAPL": closes(194),
        "MSFT": services.errors.YFRateLimitError(),
    }
    services.east.replies["600519"] = closes(1600)
    result = fetch(book, "NOSUC", "GONE", "LOST", "DOWN", "ODD", "AAPL", "MSFT", "IBM", "600001", "399999", "600519")
    assert faults(result) == [
        *((symbol, "no-prices") for symbol in ("NOSUC", "GONE", "LOST")),
        *[("DOWN", "http-error"), ("ODD", "bad-reply"), ("MSFT", "quota")],
        *[("600001.SH", "no-prices"), ("399999.SZ", "no-prices"), (None, "not-asked")],
    ]
    assert ([summary.name for summary, _ in result.series], services.yahoo.asked[-1]) == (["aapl", "600519.sh"], "MSFT")


def test_a_dropped_connection_and_a_silent_server(book, services):
    services.yahoo.replies["AAPL"] = ConnectionError("Remote end closed connection without response")
    assert faults(fetch(book, "AAPL")) == [("AAPL", "unreachable")]
    released = threading.Event()
    services.east.replies["sh000001"] = released.wait
    assert faults(fetch(book, "上证指数", timeout=0.02)) == [("000001.SH", "timeout")]
    released.set()
