"""A split between a purchase and a sale gives the holder's return, or none. All rows are invented."""

from datetime import date, timedelta
from pathlib import Path

import pytest

from rhymebook.exchange.trades import import_trades
from rhymebook.journal.realised_returns import realised
from rhymebook.market.import_prices import preview_import, save_import
from rhymebook.market.series_history import delete_series, move_series

BUY, SELL = "2025-03-03,ACME,Buy,10,1000,", "2025-03-12,ACME,Sell,5,106,"


def sale(book, *rows, **options):
    text = "\n".join(["Date,Symbol,Action,Quantity,Price,Description", *rows])
    drafts = import_trades(book, Path("trades.csv"), text.encode(), **options).drafts
    return drafts[-1].realised if drafts else None


def prices(book, closes, ratios=None, name="acme"):
    days = (date(2025, 3, 3) + timedelta(n) for n in range(10))
    rows = [f"{day},{close},{ratio}" for day, close, ratio in zip(days, closes, ratios or [0] * 10, strict=True)]
    data = "\n".join(["Date,Close,Stock Splits", *rows]).encode()
    save_import(book, preview_import(book, Path("prices.csv"), name, data=data))


def offered(book):
    stored = book.load(book.catalog.of_kind("episode")[0].id)
    return realised(book, stored.record, stored.body)


@pytest.mark.parametrize(
    "rows",
    [
        ["2025-03-07,ACME,Stock Split,90,,"],
        ["2025-03-07,ACME,红股入账,90,0,"],
        ["2025-03-07,ACME,Corporate Action,,,ACME SPLIT 10 FOR 1"],
        ["2025-03-07,ACME,Stock split close,10,1000,", "2025-03-07,ACME,Stock split open,100,100,"],
    ],
)
def test_a_brokers_row_tells_of_the_split(book, rows):
    assert sale(book, BUY, *rows, SELL, dry_run=True).percent == 6
    assert not (book.root / "market_data" / "splits").exists()
    for part in ([BUY], rows, [SELL], rows):
        sale(book, *part)
    assert (offered(book).percent, offered(book).bought_at) == (6, 100)
    assert sale(book, "2025-03-13,ACME,Sell,95,110,").percent == 10


def test_a_reverse_split_is_no_gain(book):
    rows = ["2025-03-03,ACME,Buy,100,2,", "2025-03-07,ACME,Reverse Split,-100,,", "2025-03-07,ACME,Reverse Split,10,,"]
    assert sale(book, *rows, "2025-03-12,ACME,Sell,5,18,").percent == -10


@pytest.mark.parametrize("added", [190, 133.37])
def test_new_shares_that_do_not_fit_the_known_holding_give_no_return(book, added):
    found = sale(book, BUY, f"2025-03-07,ACME,Stock Split,{added},,", SELL)
    assert (found.percent, found.doubt) == (None, "ratio")


@pytest.mark.parametrize("before", [1000, 100])
def test_a_price_file_tells_of_the_split_whether_or_not_it_allows_for_it(book, before):
    assert "suggest a split" in sale(book, BUY, SELL).remark
    prices(book, [before] * 4 + [105] * 6, [0, 0, 0, 0, 10, 0, 0, 0, 0, 0], "misnamed")
    move_series(book, "misnamed", "acme")
    assert offered(book).percent == 6
    delete_series(book, "acme")
    assert offered(book).percent is None


@pytest.mark.parametrize(
    ("closes", "sold_at", "percent"),
    [
        (range(1000, 450, -55), 500, -50),  # a real fall
        ([1000] * 4 + [500] * 6, 500, None),  # a crash or a split
        ([800] * 10, 800, None),  # adjusted for five for four, without saying so
    ],
)
def test_closes_confirm_a_fall_or_raise_a_doubt(book, closes, sold_at, percent):
    prices(book, closes)
    assert sale(book, BUY, f"2025-03-12,ACME,Sell,5,{sold_at},").percent == percent


@pytest.mark.parametrize("row", ["Dividend,10,,COMMON STOCK DIVIDEND,4.5", "Stock dividend,10,,,4.5"])
def test_a_cash_dividend_is_no_split(book, row):
    text = f"Date,Symbol,Action,Quantity,Price,Description,Amount\n{BUY},-10000\n2025-03-07,ACME,{row}"
    assert import_trades(book, Path("trades.csv"), text.encode()).statement.splits == []


def test_a_table_of_corporate_actions_tells_of_the_split(book):
    text = """Trades,Header,DataDiscriminator,Asset Category,Currency,Symbol,Date/Time,Quantity,T. Price,Proceeds
Trades,Data,Order,Stocks,USD,ACME,"2025-03-03, 10:00:00",10,1000,-10000
Trades,Data,Order,Stocks,USD,ACME,"2025-03-12, 10:00:00",-5,106,530
Corporate Actions,Header,Asset Category,Currency,Report Date,Date/Time,Description,Quantity
Corporate Actions,Data,Stocks,USD,2025-03-07,"2025-03-06, 20:25:00",ACME(US0000000001) Split 10 for 1,90"""
    assert import_trades(book, Path("trades.csv"), text.encode()).drafts[-1].realised.percent == 6
