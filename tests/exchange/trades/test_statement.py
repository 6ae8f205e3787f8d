"""Layouts follow public samples; every value is invented."""

from datetime import time
from pathlib import Path

import pytest

from rhymebook.errors import RhymebookError
from rhymebook.exchange.brokers.statement import read_statement

# The file, its fills, and the lines that are skipped.
LAYOUTS = {
    "同花顺": (
        """成交日期,成交时间,证券代码,证券名称,操作,成交数量,成交均价,成交金额,合同编号,股东帐户,备注
20250303,09:31:05,000333,美的集团,买入,300,71.20,21360,11,A1,证券买入
20250304,15:00:00,204001,GC001,卖出,100,1.80,10000,12,A1,
20250305,00:00:00,000333,美的集团,卖出,300,3.00,900,,A1,股息入帐
20250306,10:02:00,512890,红利ETF,卖出,-1000,1.105,1105,11,A1,证券卖出
合计,,,,,700,,,,,""",
        ["2025-03-03 000333 buy 300 71.2", "2025-03-06 512890 sell 1000 1.105"],
        [3, 4, 6],
    ),
    "东方财富": (
        """资金账号:100200,姓名:某某
交收日期,发生日期,发生时间,业务名称,证券代码,证券名称,买卖标志,成交数量,成交价格,发生金额
2025-03-04,2025-03-03,93105,融资买入,2594,比亚迪,买入,100,350.5,-35055
2025-03-05,2025-03-04,0,担保品划入,600036,招商银行,买入,500,42.1,0
2025-03-05,2025-03-04,0,申购配号,736001,某某配号,买入,4,0,0
2025-03-06,2025-03-05,140000,融券卖出,600036,招商银行,卖出,200,43,8595""",
        ["2025-03-03 002594 buy 100 350.5", "2025-03-05 600036 sell 200 43"],
        [1, 4, 5],
    ),
    "Longbridge, in traditional characters": (
        """訂單狀態,股票代碼,股票名稱,買賣方向,委託數量,委託價格,成交數量,成交均價,委託時間,幣種
已成交,700.HK,騰訊控股,買入,100,401,100,400.6,2025.03.03 10:00:00,HKD
已撤單,700.HK,騰訊控股,賣出,100,450,0,-,2025.03.04 10:00:00,HKD
部分撤單,5.HK,滙豐控股,賣出,800,90,400,90.1,2025.03.05 10:00:00,HKD""",
        ["2025-03-03 700.HK buy 100 400.6", "2025-03-05 5.HK sell 400 90.1"],
        [3],
    ),
    "an evening's clock": (
        "成交時間,代碼,方向,成交數量,成交價格\n2025-03-03 晚上 9:35,AAPL,買入,10,240",
        ["2025-03-03 AAPL buy 10 240"],
        [],
    ),
    "a Taiwanese day trade, which is no reversal": (
        "成交日期,代碼,買賣方向,成交數量,成交價格\n2025-03-03,2330.TW,當日衝銷買進,1000,990",
        ["2025-03-03 2330.TW buy 1000 990"],
        [],
    ),
    "Tiger": (
        """Activity Statement,,,,2025-01-01 - 2025-12-31
Trades,,,,Symbol,Market,Activity Type,Quantity,Trade Price,Amount,Trade Time,Settle Date,Currency
Trades,Stock,,DATA,Intel (INTC),US,Open,20,24.5,490,"2025-03-03\n12:02:32, US/Eastern",2025-03-04,USD
Trades,Stock,,DATA,,US,Open,20,24.5,490,"2025-03-03\n12:02:32, US/Eastern",2025-03-04,USD
Trades,Stock,,DATA,Intel (INTC),US,Close,-5,26,-130,"2025-03-07\n09:37:29, US/Eastern",2025-03-10,USD
Trades,Forex,,DATA,USD.SGD,,,700,1.36,-952,"2025-03-07\n09:00:00, US/Eastern",,SGD
Holdings,Stock,,DATA,Intel (INTC),US,,15,26,390,2025-12-31,,USD""",
        ["2025-03-03 INTC buy 20 24.5", "2025-03-07 INTC sell 5 26"],
        [1, 5, 9, 11],
    ),
    "Vanguard": (
        """Account Number,Investment Name,Symbol,Shares,Share Price,Total Value,
100,TOTAL BOND,BND,15,72.4,1086,

Account Number,Trade Date,Settlement Date,Transaction Type,Investment Name,Symbol,Shares,Share Price,Principal Amount,
100,03/04/2025,03/05/2025,Buy,DIVIDEND APPRECIATION,VIG,4.00000,199.5,-798,
100,03/05/2025,03/05/2025,Sweep in,MONEY MARKET,VMFXX,20,1.0,-20,
100,03/06/2025,03/06/2025,Reinvestment,TOTAL BOND,BND,0.05,72,-3.6,
100,03/06/2025,03/07/2025,Sell,TOTAL BOND,BND,-2.00000,72.5,145,""",
        ["2025-03-04 VIG buy 4 199.5", "2025-03-06 BND sell 2 72.5"],
        [1, 2, 6, 7],
    ),
    "E*Trade": (
        """For Account:,####0000

TransactionDate,TransactionType,SecurityType,Symbol,Quantity,Amount,Price,Commission,Description
03/04/25,Bought,EQ,T,100,-2700,27,0,AT&T INC
03/05/25,Dividend,EQ,BBY,0,9.5,0,0,BEST BUY CO
03/06/25,Sold Short,EQ,BBY,-10,790,79,0,BEST BUY CO""",
        ["2025-03-04 T buy 100 27", "2025-03-06 BBY sell 10 79"],
        [1, 5],
    ),
    "Webull": (
        """Name,Symbol,Side,Status,Filled,Total Qty,Price,Avg Price,Time-in-Force,Placed Time,Filled Time
Micron,MU,Buy,Filled,10,10,@95.00,@94.50,GTC,03/03/2025 09:30:00 EST,03/04/2025 09:31:05 EST
Micron,MU,Sell,Cancelled,0,5,@120.00,,DAY,03/05/2025 10:00:00 EST,
Micron,MU,Sell,Cancelled,2,5,@99.00,99.10,DAY,03/06/2025 10:00:00 EST,03/06/2025 10:00:09 EST""",
        ["2025-03-04 MU buy 10 94.5", "2025-03-06 MU sell 2 99.1"],
        [3],
    ),
    "Moomoo": (
        """Side,Symbol,Name,Order Price,Order Qty,Status,Filled@Avg Price,Order Time,Fill Qty,Fill Price,Fill Time
Buy,KO,Coke,70,30,Filled,30@69.9,"Mar 3, 2025 09:40:00 ET",20,69.85,"Mar 3, 2025 09:40:01 ET"
,,,,,,,,10,70.00,"Mar 4, 2025 09:30:00 ET"
Sell,KO,Coke,75,5,Failed,0@0.00,"Feb 4, 2025 09:40:00 ET",,,
Sell,PEP,Pepsi,150,"1,000",Filled,"1,000@150.25","Jan 6, 2025 11:00:00 ET",,,""",
        ["2025-03-03 KO buy 20 69.85", "2025-03-04 KO buy 10 70", "2025-01-06 PEP sell 1000 150.25"],
        [4],
    ),
    "IBKR Flex": (
        """ClientAccountID,AssetClass,Symbol,DateTime,Quantity,TradePrice,ClosePrice,Buy/Sell,LevelOfDetail
U1,STK,NA,20250303;100000,30,5.1,5,BUY,ORDER
U1,STK,NA,20250303;100000,10,5.0,5,BUY,EXECUTION
U1,STK,NA,20250303;100500,20,5.15,5,BUY,EXECUTION
U1,CASH,EUR.USD,20250303;100600,-400,1.05,0,SELL,EXECUTION
U1,STK,NA,20250304;100500,-20,5.15,5,BUY (Ca.),EXECUTION""",
        ["2025-03-03 NA buy 10 5"],
        [2, 4, 5, 6],
    ),
    "IBKR statement of purchases alone": (
        """Trades,Header,DataDiscriminator,Asset Category,Symbol,Date/Time,Quantity,T. Price,C. Price
Trades,Data,Order,Stocks,GE,"2025-03-03, 09:48:02","1,100",200.4,201
Trades,Data,ClosedLot,Stocks,GE,2024-01-03,100,150,
Dividends,Header,Currency,Date,Description,Amount
Dividends,Data,USD,2025-03-28,GE Cash Dividend,28""",
        ["2025-03-03 GE buy 1100 200.4"],
        [3, 4, 5],
    ),
    "thinkorswim": (
        """Account Order History
Notes,,Time Placed,Spread,Side,Qty,Pos Effect,Symbol,Exp,Strike,Type,PRICE,,TIF,Status
,,3/26/25 14:20:00,STOCK,BUY,+100,TO OPEN,F,,,STOCK,10.00,LMT,DAY,FILLED
,Exec Time,Spread,Side,Qty,Pos Effect,Symbol,Exp,Strike,Type,Price,Net Price,Order Type
,3/26/25 14:20:03,STOCK,BUY,+100,TO OPEN,F,,,STOCK,9.98,9.98,LMT
,3/27/25 10:00:00,SINGLE,SELL,-1,TO OPEN,F,17 APR 25,11,CALL,.15,.15,LMT""",
        ["2025-03-26 F buy 100 9.98", "2025-03-27 F 17 APR 25 11 CALL sell 1 0.15"],
        [1, 3],
    ),
    "Saxo": (
        """Trade Date,Type,Instrument,Instrument Symbol,Event,Amount
03-Mar-2025,Trade,Nokia,NOKIA:xhel,Buy 300 @ 4.74 EUR,"-1425,00"
04-Mar-2025,Cash amount,,,Custody Fee,"-3,91"
05-Mar-2025,Trade,Nokia,NOKIA:xhel,Sell -100 @ 4.80 EUR,477""",
        ["2025-03-03 NOKIA:xhel buy 300 4.74", "2025-03-05 NOKIA:xhel sell 100 4.8"],
        [3],
    ),
    "Avanza": (
        """Datum;Konto;Typ av transaktion;Värdepapper/beskrivning;Antal;Kurs;Belopp;ISIN
2025-03-05;1;Sälj;Fond A;-3,5;154,66;541,31;SE0000000001
2025-03-04;1;Utdelning;Fond A;10;0,5;5;SE0000000001
2025-03-03;1;Köp;Fond A;1 000;150,125;-150125;SE0000000001""",
        ["2025-03-05 SE0000000001 sell 3.5 154.66", "2025-03-03 SE0000000001 buy 1000 150.125"],
        [3],
    ),
    "flatex": (
        """Buchungstag;Bezeichnung;ISIN;Nominal (Stk.);Betrag;Kurs;Buchungsinformation
03.02.2025;WELT ETF;IE0000000001;2,5;250,00;100,00;Ausführung ORDER Kauf IE0000000001
04.02.2025;WELT ETF;IE0000000001;-2,5;-250,00;100,00;Storno Ausführung ORDER Kauf IE0000000001
04.02.2025;WELT ETF;IE0000000001;2,5;249,00;99,60;Ausführung ORDER Kauf IE0000000001""",
        ["2025-02-04 IE0000000001 buy 2.5 99.6"],
        [2, 3],
    ),
    "DEGIRO, purchases early in the month": (
        """Date,Time,Product,ISIN,Quantity,Price,,Local value,,Order ID
03-02-2025,09:21,WORLD ETF,IE0000000001,20,121.3400,EUR,-2426.80,EUR,a1""",
        ["2025-02-03 IE0000000001 buy 20 121.34"],
        [],
    ),
    "a side under an unknown header": (
        """Date,Ticker,What,Shares,Price
2025-03-03,BP,Purchase,10,4.3
2025-03-04,BP,Sale,10,4.4""",
        ["2025-03-03 BP buy 10 4.3", "2025-03-04 BP sell 10 4.4"],
        [],
    ),
}


def read(text, encoding="utf-8", **options):
    return read_statement(Path("trades.csv"), text.encode(encoding), **options)


def told(statement):
    return [f"{fill.day} {fill.symbol} {fill.side} {fill.quantity:g} {fill.price:g}" for fill in statement.fills]


def problem_of(text, **options):
    with pytest.raises(RhymebookError) as caught:
        read(text, **options)
    return caught.value.problems[0]


@pytest.mark.parametrize("broker", LAYOUTS)
def test_a_layout_gives_its_fills_and_accounts_for_the_other_rows(broker):
    text, fills, skipped = LAYOUTS[broker]
    statement = read(text)
    assert told(statement) == fills
    assert [row.line for row in statement.skipped] == skipped
    assert all(row.reason for row in statement.skipped)


@pytest.mark.parametrize("broker", LAYOUTS)
def test_confirming_the_recognised_columns_changes_nothing(broker):
    text, fills, _skipped = LAYOUTS[broker]
    assert told(read(text, columns=read(text).columns)) == fills


def test_tabbed_gbk_text_with_quoted_codes():
    text, fills, _skipped = LAYOUTS["同花顺"]
    assert told(read(text.replace(",", "\t").replace("000333", '="000333"'), "gbk")) == fills


@pytest.mark.parametrize(
    ("cell", "clock"),
    [("93105", time(9, 31, 5)), ("2:05 PM", time(14, 5)), ("下午2:05:09", time(14, 5, 9)), ("00:00:00", None)],
)
def test_the_time_of_day(cell, clock):
    assert read(f"Date,Time,Symbol,Side,Qty,Price\n2025-03-03,{cell},F,Buy,1,9").fills[0].clock == clock


def test_an_unknown_layout_asks_for_its_columns_and_then_reads():
    text = "Report\nTag,Papier,Richtung,Lot,Zu\n2025-03-03,SAP,Kauf,3,260.5\n"
    problem = problem_of(text)
    assert (problem.code, problem.line) == ("unknown-layout", 2)
    assert problem.headers == ["Tag", "Papier", "Richtung", "Lot", "Zu"]
    assert problem.sample == [["2025-03-03", "SAP", "Kauf", "3", "260.5"]]
    columns = {"date": "Tag", "symbol": "papier", "quantity": "Lot", "price": "Zu"}
    assert told(read(text, columns=columns)) == ["2025-03-03 SAP buy 3 260.5"]
    assert "“Preis”" in problem_of(text, columns=columns | {"price": "Preis"}).cause
    assert problem_of(text, columns={"cost": "Zu"}).code == "unknown-field"


def test_rows_that_show_no_side_are_never_taken_for_purchases():
    problem = problem_of("Date,Symbol,Way,Quantity,Price\n2025-03-03,F,X,10,9\n2025-03-04,F,Y,10,9.5")
    assert "Buy or sell" in problem.cause


def test_a_file_of_times_alone_has_no_date():
    assert "Date" in problem_of("成交时间,证券代码,操作,成交数量,成交均价\n09:31:00,600036,买入,100,42").cause


def test_dates_in_doubt_are_asked_about():
    text = "Date,Symbol,Side,Quantity,Price\n03/04/2025,F,Buy,10,9"
    assert problem_of(text).option == "day_first"
    assert told(read(text, day_first=True)) == ["2025-04-03 F buy 10 9"]
    assert read(LAYOUTS["E*Trade"][0]).notes == ["The dates were read month first."]


def test_a_damaged_trade_is_told_from_other_business():
    rows = ["2025-03-03,F,Buy,ten,9", "2025-02-30,F,Buy,10,9", "2025-03-04,F,Dividend,,", "2025-03-05,F,Sell,1,9"]
    statement = read("\n".join(["Date,Symbol,Side,Quantity,Price", *rows, "End of report"]))
    assert [row.code for row in statement.skipped] == ["unreadable", "unreadable", "other", "not-data"]
    assert statement.skipped[0].reason == "“ten” is not a number."


def test_a_status_counts_where_the_quantity_is_the_orders():
    rows = [f"2025-03-03,600036,买入,100,42,{status}" for status in ("全部成交", "部分成交", "已撤", "待交收")]
    assert [fill.line for fill in read("\n".join(["日期,代码,方向,数量,价格,状态", *rows])).fills] == [2, 5]


def test_mixed_decimal_marks_are_settled_by_the_amount():
    rows = ["2025-03-03;A;Buy;2,000;15,76;-31520", "2025-03-03;B;Buy;2,000;15,76;-31,52", "2025-03-03;C;Buy;1;$7.5;"]
    fills = read("\n".join(["Date;Symbol;Side;Quantity;Price;Amount", *rows])).fills
    assert [(fill.quantity, fill.price) for fill in fills] == [(2000, 15.76), (2, 15.76), (1, 7.5)]


def test_a_count_of_days_is_no_time_of_day():
    fills = read("Date,Time,Symbol,Side,Qty,Price\n45719,93105,KO,Buy,1,70\n45719,,KO,Buy,1,70").fills
    assert [(str(fill.day), fill.clock) for fill in fills] == [("2025-03-03", time(9, 31, 5)), ("2025-03-03", None)]
