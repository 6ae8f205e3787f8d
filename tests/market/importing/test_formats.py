"""Each site's layout, with invented values."""

from datetime import date
from pathlib import Path

import pytest

from rhymebook.errors import RhymebookError
from rhymebook.market.import_prices import preview_import
from tables.workbooks import xlsx

TDX = "999999 上证指数 日线 不复权\n      日期\t    开盘\t    收盘\t    成交量\n{}\n{}\n数据来源:通达信\n"
DAILY = {
    "yahoo": "Date,Open,Close,Adj Close\n2024-01-15,null,null,null\n2024-01-16,9,1200.5,8\n2024-01-17,9,1210,8",
    "yahoo's page": "Date\tOpen\tClose Close price adjusted for splits.\nJan 17, 2024\t9\t1,210.00\n"
    "Jan 17, 2024\t0.2 Dividend\nJan 16, 2024\t9\t1,200.50",
    "yfinance": "Price,Adj Close,Close\nTicker,^X,^X\nDate,,\n2024-01-16,8,1200.5\n2024-01-17,8,1210",
    "yfinance by ticker": "Ticker,X,X\nPrice,Open,Close\nDate,,\n2024-01-16,8,1200.5\n2024-01-17,8,1210",
    "yfinance history": "Date,Close,Dividends\n2024-01-16 00:00:00+09:00,1200.5,0\n2024-01-17 00:00:00+09:00,1210,0",
    "stooq": "Data,Otwarcie,Zamknięcie,Wolumen\n2024-01-16,9,1200.5\n2024-01-17,9,1210",
    "stooq bulk": "<TICKER>,<DATE>,<TIME>,<CLOSE>\nX,20240116,000000,1200.5\nX,20240117,000000,1210",
    "investing": '"Date","Price","Open","Vol."\n"17/01/2024","1,210.00","9","2M"\n"16/01/2024","1,200.50","9",""',
    "investing de": '"Datum","Zuletzt","Eröffn."\n"17.01.2024","1.210,00","9"\n"16.01.2024","1.200,50","9"',
    "investing zh": '"日期","收盘","开盘"\n"2024年1月17日","1,210.00","9"\n"2024年1月16日","1,200.50","9"',
    "nasdaq": "Date, Close/Last, Volume\n01/17/2024, $1210, --\n01/16/2024, $1200.5, --",
    "eastmoney": "日期,代码,名称,今开,最新价\n2024-01-16,N225,日经,9,1200.5\n2024-01-17,N225,日经,9,1210",
    "tushare": ",ts_code,trade_date,pre_close,close\n0,1.SZ,20240117,9,1210\n1,1.SZ,20240116,9,1200.5",
    "netease": "日期,股票代码,收盘价,前收盘\n2024-01-17,'000001,1210,9\n2024-01-16,'000001,1200.5,None".encode("gbk"),
    "tdx": TDX.format("2024/01/16\t9\t1200.50\t7", "2024/01/17\t9\t1210.00\t7").encode("gbk"),
    "tdx commas": TDX.format("01/16/2024,9,1200.50,7", "01/17/2024,9,1210.00,7").encode("gbk"),
    "ths": "时间\t开盘\t收盘\n2024-01-16,二\t9\t1200.5\n2024-01-17,三\t9\t1210",
    "csindex": "日期Date,开盘Open,收盘Close\n20240116,9,1200.5\n20240117,9,1210",
    "english first": "Date 日期,Open 開盤,Close 收盤\n20240116,9,1200.5\n20240117,9,1210",
    "with a currency": "Date,Open in USD,Close in USD\n20240116,9,1200.5\n20240117,9,1210",
    "a ratio beside it": "日期,PE值,Prev Close 收盘,Close (USD) Chg (%),Last\n"
    "20240116,9,9,9,1200.5\n20240117,9,9,9,1210",
    "a pair": "Date,Open,USD/JPY Close\n20240116,9,1200.5\n20240117,9,1210",
    "yesterday's close": "日期 Date,昨日 Close,收盘 Close\n20240116,9,1200.5\n20240117,9,1210",
    "fed": '"Unit:","Percent"\n"Time Period","R_N.B"\n2024-01-15,ND\n2024-01-16,1200.5\n2024-01-17,1210',
    "bloomberg": "Security,X\nStart Date,1/2/2024\nPeriod,D\n\nDate,PX_LAST\n1/17/2024,1210\n1/16/2024,1200.5",
    "tradingview": "time,open,close\n1705415400,9,1200.5\n1705501800,9,1210",
    "r": '"X.Open" "X.Close"\n"2024-01-16" 9 1200.5\n"2024-01-17" 9 1210',
    "no header": "2024-01-16,1200.5\n2024-01-17,1210",
    "three date columns": "Year,Month,Day,Close\n2024,1,16,1200.5\n2024,1,17,1210",
    "serials": "Date;Close\n45307;1200,5\n45308;1210",
    "workbook": xlsx(Notes=[["Hello"]], A=[["Date", "Close"], [date(2024, 1, 16), 1200.5], [date(2024, 1, 17), 1210]]),
}
MONTHLY = {
    "fed": '"Time Period","R_N.M"\n2023-09,3.125\n2023-10,3.25',
    "bls list": "Series ID,Year,Period,Label,Value\nX,2023,M09,2023 Sep,3.125\nX,2023,M10,2023 Oct,3.250\n"
    "X,2023,M13,2023 Annual,3.3",
    "bls table": "Series Id:,X\nYears:,2023\n\nYear,Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec,HALF1\n"
    "2023,,,,,,,,,3.125,3.25(P),-(9),,3.3",
    "months as numbers": xlsx(
        Data=[["Title"], ["Date", "P", "D", "Price"], [2023.09, 3.125, 1, 9], [2023.1, 3.25, 1, 9]]
    ),
    "dates across": "数据库：月度数据\n指标,2023年10月,2023年9月\n居民消费价格,3.25,3.125\n数据来源：国家统计局",
    "wind": "指标名称,CPI:当月同比\n频率,月\n更新时间,2023-11-09\n2023-09,3.125\n2023-10,3.25\n数据来源：Wind",
}


def preview(book, content, name="mine", **options):
    data = content.encode() if isinstance(content, str) else content
    return preview_import(book, Path("download.csv"), name, data=data, **options)


def refused(book, content, **options):
    with pytest.raises(RhymebookError) as caught:
        preview(book, content, **options)
    assert caught.value.problems[0].path == Path("download.csv")
    return caught.value.problems[0]


@pytest.mark.parametrize("site", DAILY)
def test_daily_files(book, site):
    found = preview(book, DAILY[site])
    assert (found.values, found.warnings) == ({date(2024, 1, 16): 1200.5, date(2024, 1, 17): 1210}, ())


@pytest.mark.parametrize("site", MONTHLY)
def test_monthly_files(book, site):
    found = preview(book, MONTHLY[site])
    assert (found.values, found.warnings) == ({date(2023, 9, 1): 3.125, date(2023, 10, 1): 3.25}, ())


@pytest.mark.parametrize(
    "content",
    [
        "Date,Gold,Oil\n2024-01-16,1,2\n2024-01-17,1,2",
        "2024-01-16,1,2\n2024-01-17,1,2",
        "Price,Close,Close\nTicker,A,B\nDate,,\n2024-01-16,1,2\n2024-01-17,1,2",
        "code,date,close\nA,2024-01-16,1\nB,2024-01-16,2\nA,2024-01-17,1\nB,2024-01-17,2",
        "Date,Last,,Date,Last\n2024-01-15,1,,2024-01-16,2\n2024-01-16,1,,2024-01-17,2",
        "Series Id:,A\nYear,Jan,Feb,Mar\n2024,1,1,1\nSeries Id:,B\nYear,Jan,Feb,Mar\n2024,2,2,2",
        xlsx(A=[["Date", "Close"], ["2024-01-16", 1]], B=[["Date", "Close"], ["2024-01-16", 2]]),
    ],
)
def test_several_series_are_a_question_that_each_choice_answers(book, content):
    asked = refused(book, content)
    assert (asked.code, asked.option) == ("ambiguous-column", "column")
    assert [set(preview(book, content, column=c.value).values.values()) for c in asked.choices] == [{1}, {2}]


def test_series_side_by_side_keep_their_own_dates(book):
    content = "Date,Gold,,Date,Oil\n2024-01-15,1,,2024-01-18,2\n2024-01-16,1,,2024-01-19,2"
    assert preview(book, content, column="oil").summary.first == (date(2024, 1, 18), 2)


def test_a_column_is_named_loosely_or_by_its_ticker(book):
    assert preview(book, DAILY["yahoo"], column="adj_close").summary.last[1] == 8
    content = "Price,Close,Close,Open,Open\nTicker,A,B,A,B\nDate,,,,\n2024-01-16,1,2,3,4"
    assert preview(book, content, column="b").summary.last[1] == 2
    asked = refused(book, DAILY["yahoo"], column="Nope")
    assert (asked.code, [c.value for c in asked.choices]) == ("unknown-column", ["Open", "Close", "Adj Close"])


def test_a_standard_name_knows_its_column(book):
    content = "Date,P,TR CAPE,CAPE\n2023.09,4000,33,30\n2023.1,4100,34,31"
    assert preview(book, content, "us_cape").summary.last == (date(2023, 10, 1), 31)


def test_date_order_and_decimal_mark_are_asked_in_turn(book):
    content = "Date;Close\n01/02/2024;1.234\n02/02/2024;1.240"
    assert refused(book, content).option == "day_first"
    assert refused(book, content, day_first=True).option == "decimal_comma"
    assert preview(book, content, day_first=True, decimal_comma=True).summary.first == (date(2024, 2, 1), 1234)


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        ("Name,Age\nAnn,31\nBo,45", "no-series", None),
        ("Date,Close\n", "no-series", None),
        ("Date,Close,Volume\n2024-01-16,,7\n2024-01-17,,7", "ambiguous-column", None),
        ("Date,Price,Vol.\n01/16/2024,1,200.50,2M\n01/17/2024,1,210.00,2M", "ragged-row", 2),
        ("Date,Price,Open\n01/16/2024,1,200.50,1,190.00\n01/17/2024,1,210.00,1,195.00", "ragged-row", 2),
        ("Date,Close,Other\n2024-01-16,12 pts,1\n2024-01-17,13 pts,1", "bad-number", 2),
        ("Date,Close\n" + "".join(f"2024-01-16 1{hour}:00,{hour + 1}\n" for hour in range(6)), "repeated-date", 3),
        (
            "Date,Close\n2024-10-01,1\n2024-11-01,1\n2024-12-01,1\n15/01/2024,1\n16/01/2024,1\n17/01/2024,1",
            "mixed-dates",
            None,
        ),
    ],
)
def test_refusals(book, content, code, line):
    problem = refused(book, content)
    assert (problem.code, problem.line) == (code, line)
