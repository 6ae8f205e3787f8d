"""Cancellations, options, income, amounts and comments. Layouts follow public samples; every value is invented."""

from pathlib import Path

import pytest

from rhymebook.errors import RhymebookError
from rhymebook.exchange.brokers.comments import read_comment
from rhymebook.exchange.brokers.securities import contract_in
from rhymebook.exchange.brokers.statement import read_statement

# The file, its fills, and the lines that may be trades but cannot be read.
FILES = {
    "fund orders that failed, wait or convert": (
        """交易时间,交易类型,基金代码,确认份额,确认净值,确认状态
2025-04-14,买入,110011,700,1.3,确认成功
2025-04-15,转换转出,110011,500,1.3,确认成功
2025-04-15,转换转入,420009,325,2,确认成功
2025-04-16,买入,110011,700,1.3,确认失败
2025-04-18,卖出,110011,100,1.3,确认中""",
        ["04-14 110011 buy 700 1.3", "04-15 110011 sell 500 1.3", "04-15 420009 buy 325 2"],
        [],
    ),
    "sweeps, and a bill repaid": (
        """Placed,Action,Symbol,Quantity,Price,Amount
2025-04-15,Automatic Investment,VOO,10,494,-4940
2025-04-16,PURCHASE INTO CORE ACCOUNT (FXX),FXX,500,1,-500
2025-04-17,REDEMPTION FROM CORE ACCOUNT (FXX),FXX,-200,1,200
2025-04-23,REDEMPTION PAYOUT TREAS BILLS,912797AA1,-1000,1,1000""",
        ["04-15 VOO buy 10 494"],
        [],
    ),
    "a German value with no price, booked later": (
        """Buchungstag;Geschäftstag;WKN;Geschäftsart;Stück/Nom.;Kurswert EUR
20.02.2025;18.02.2025;A0B1C2;Kauf;10;2.801,00""",
        ["02-18 A0B1C2 buy 10 280.1"],
        [],
    ),
    "cancelled and rebooked, newest first": (
        """Date,Action,Symbol,Quantity,Price,Amount
2025-04-17,Buy,T,100,27,-2700
2025-04-17,Cancel Buy,T,100,27,2700
2025-04-16,Buy,T,100,27,-2700
2025-04-15,Cancel Sell,F,20,9,-180
2025-04-15,Sell,F,20,9,180
2025-01-06,Buy,T,100,27,-2700""",
        ["04-17 T buy 100 27", "01-06 T buy 100 27"],
        [],
    ),
    "cancelled in a long action": (
        """Run Date,Action,Symbol,Security Type,Quantity,Price ($),Amount ($)
03/14/2025,YOU BOUGHT CORRECTED CONFIRM as of 03/13/2025 ACME (ACME),ACME,Cash,10,50.1,-501
03/14/2025,BUY CANCEL CXL DESCRIPTION CANCELLED TRADE ACME (ACME),ACME,Cash,-10,50.5,505
03/13/2025,YOU BOUGHT ACME (ACME),ACME,Cash,10,50.5,-505
03/13/2025,REINVESTMENT CASH RESERVES (FXX),FXX,Cash,3.1,1,-3.1""",
        ["03-14 ACME buy 10 50.1"],
        [],
    ),
    "cancelled by a code, with no price": (
        """Activity Date,Instrument,Description,Trans Code,Quantity,Price,Amount
3/14/2025,KO,Cola,BCXL,5,,
3/13/2025,KO,Cola,Buy,5,$70.00,($350.00)
3/13/2025,KO,Cola,Buy,6,$70.00,($420.00)""",
        ["03-13 KO buy 6 70"],
        [],
    ),
    "a sale cancelled by a flag, and a reinvestment": (
        """Trades,Header,DataDiscriminator,Symbol,Date/Time,Quantity,T. Price,Proceeds,Code
Trades,Data,Order,GE,"2025-03-03, 09:48:02",-30,200,6000,C;P
Trades,Data,Order,GE,"2025-03-03, 09:48:02",30,200,-6000,C;Ca
Trades,Data,Order,GE,"2025-03-04, 09:30:00",0.14,201,-28.14,O;R
Trades,Data,Order,GE,"2025-03-05, 10:00:00",30,200,-6000,O
Transfers,Header,Symbol,Date,Qty,Amount
Transfers,Data,GE,2025-03-06,-5,1000
Corporate Actions,Header,Date/Time,Description,Quantity,Proceeds,Code
Corporate Actions,Data,2025-03-07,GE Split 2 for 1,30,0,""",
        ["03-05 GE buy 30 200"],
        [],
    ),
    "reversed by its signs alone": (
        """Date,Type,Symbol,Quantity,Price,Amount
2025-03-03,Sell,KO,-40,70,2800
2025-03-04,Sell,KO,40,70,-2800
2025-03-04,Buy,PEP,3,150,-450
2025-03-05,Buy,PEP,-3,150,450
2025-03-06,Buy,PEP,3,150,-450""",
        ["03-06 PEP buy 3 150"],
        [],
    ),
    "cancelled by a status or a column": (
        """Date,Symbol,Side,Quantity,Price,Status,Cancel Indicator,Void
2025-03-03,KO,Buy,1000,70,Executed,,
2025-03-03,KO,Buy,-1000,70,Cancelled,,
2025-03-03,T,Sell,10,27,Executed,,
2025-03-03,T,Sell,10,27,Reversal,,
2025-03-03,GE,Buy,5,200,Executed,N,
2025-03-03,GE,Buy,5,200,Executed,Y,
2025-03-03,PEP,Buy,5,150,Executed,,Yes
2025-03-04,F,Buy,100,9,Executed,,No
2025-03-04,F,Buy,100,9,Cancelled,,""",
        ["03-04 F buy 100 9"],
        [],
    ),
    "debits and credits": (
        "Date,Type,Security,Units,Debit,Credit\n2025-03-14,Purchase,ABC,10,500,\n2025-03-15,Sale,ABC,5,,260",
        ["03-14 ABC buy 10 50", "03-15 ABC sell 5 52"],
        [],
    ),
    "冲正": (
        """成交日期,证券代码,业务名称,成交数量,成交价格
20250303,600036,证券买入,1000,42
20250304,600036,证券买入冲正,1000,42
20250304,600036,证券买入,100,42""",
        ["03-04 600036 buy 100 42"],
        [],
    ),
    "an order listed part-filled and then whole": (
        """Date,Order ID,Symbol,Side,Status,Quantity,Filled,Avg Price
2025-03-03,71,KO,Buy,Partially Filled,100,40,70
2025-03-03,71,KO,Buy,Filled,100,100,70.3
2025-03-03,72,PEP,Buy,Partially Filled,100,40,150
2025-03-03,72,PEP,Buy,Filled,100,60,151""",
        ["03-03 KO buy 100 70.3", "03-03 PEP buy 40 150", "03-03 PEP buy 60 151"],
        [],
    ),
    "options in a description": (
        """Date,Action,Symbol,Description,Quantity,Price,Amount
2025-03-03,Sell to Open,F,PUT FORD MOTOR CO $9.50 EXP 04/17/25,2,0.30,59.35
2025-03-03,Buy,F,F Apr 17 '25 $11 Call,1,0.15,-15
2025-03-03,Buy to Open,F,FORD MOTOR CO,1,0.15,-15.65
2025-03-03,Buy to Open,F,FORD MOTOR CO,10,10,-100
2025-03-04,Buy,XYLD,S&P 500 COVERED CALL ETF,10,41,-410
2025-04-17,Buy,F,ASSIGNED PUT F 04/17/25 9.50,200,9.5,-1900
2025-04-17,Expired,F,F Apr 17 '25 $11 Call,1,,""",
        [
            *("03-03 F 04/17/25 9.50 Put sell 2 0.3", "03-03 F Apr 17 '25 11 Call buy 1 0.15", "03-03 F buy 10 10"),
            *("03-04 XYLD buy 10 41", "04-17 F buy 200 9.5"),
        ],
        [4],
    ),
    "options in columns of their own": (
        """Date,Type,Symbol,Asset Type,Expiration,Strike Price,Option Type,Quantity,Price
2025-03-03,Buy,KO,Option,2025-06-20,75,Call,1,1.2
2025-03-03,Buy,KO,Option,,,,1,1.3
2025-03-03,Buy,KO,Stock,,,,1,70""",
        ["03-03 KO 2025-06-20 75 Call buy 1 1.2", "03-03 KO buy 1 70"],
        [3],
    ),
    "income under a header that is not known": (
        """Datum;Soort;ISIN;Aantal;Koers;Bedrag
2025-03-13;Koop fondsen;NL0000000001;3;100,50;-301,50
2025-03-14;Contant dividend;NL0000000001;3;1,50;4,50
2025-03-15;Herbelegging dividend;NL0000000001;0,045;100,00;-4,50
2025-03-16;Verkoop fondsen;NL0000000001;-1;101,00;101,00""",
        ["03-13 NL0000000001 buy 3 100.5", "03-16 NL0000000001 sell 1 101"],
        [],
    ),
    "income where only signs give the side": (
        """Date,Symbol,Description,Quantity,Price,Amount
2025-03-03,VIG,DIVIDEND APPRECIATION ETF,4,200,-800
2025-03-04,VIG,Cash Dividend,4,0.9,3.6
2025-03-05,VIG,,4,0.9,3.6
2025-03-06,VIG,DIVIDEND APPRECIATION ETF,-2,201,402""",
        ["03-03 VIG buy 4 200", "03-06 VIG sell 2 201"],
        [4],
    ),
    "reinvestments called purchases": (
        """Date,Action,Symbol,Description,Quantity,Price,Notes
2025-03-03,Buy,O,REALTY INCOME REINVEST @ 55.10,0.2,55.1,
2025-03-03,Buy,KO,Cola,0.1,70,DRIP
2025-03-03,Buy - Dividend Reinvestment,T,AT&T,0.3,27,
2025-03-04,Buy,DRIP,DRIP OIL BEAR 2X,10,11,
2025-03-04,Buy,KO,Cola,10,70,Reinvest the bonus""",
        ["03-04 DRIP buy 10 11", "03-04 KO buy 10 70"],
        [],
    ),
    "an amount net of fees": (
        """Datum;Typ;Wert;Notiz;ISIN;Stück;Gebühren;Steuern
2025-03-03;Einlage;900,00;;;;;
2025-03-04;Kauf;-501,00;Welt ETF;IE0000000001;4;1,00;
2025-03-05;Verkauf;255,50;Welt ETF;IE0000000001;2;1,00;3,50
2025-03-06;Kauf;;Welt ETF;IE0000000001;1;;""",
        ["03-04 IE0000000001 buy 4 125", "03-05 IE0000000001 sell 2 130"],
        [5],
    ),
    "a fund's confirmations": (
        """确认日期,基金代码,基金名称,业务类型,确认份额,确认金额,手续费
2025-03-04,110020,沪深300联接,申购,"5,000.00","8,010.00",10.00
2025-03-20,110020,沪深300联接,红利再投资,31.25,50.00,0.00
2025-04-07,110020.0,沪深300联接,赎回,"1,000.00","1,492.50",7.50
2025-04-08,110020,沪深300联接,赎回,100.00,149.25,约0.75""",
        ["03-04 110020 buy 5000 1.6", "04-07 110020 sell 1000 1.5"],
        [5],
    ),
    "positions, with the symbol in the details": (
        """Date,Type,Details,Amount,Units,Asset type
13/03/2025 15:41:02,Open Position,KO/USD,140.00,2,Stocks
14/03/2025 10:00:00,Open Position,GOLD/USD,100.00,0.7,CFD
15/03/2025 00:12:10,Overnight fee,Daily,-0.10,-,CFD
17/03/2025 16:05:48,Position closed,KO/USD,71.50,1,Stocks""",
        ["03-13 KO buy 2 70", "03-17 KO sell 1 71.5"],
        [3],
    ),
    "signed quantities and amounts alone": (
        "Date,Ticker,Shares,Amount\n2025-03-03,KO,10,-700\n2025-03-04,KO,-4,284",
        ["03-03 KO buy 10 70", "03-04 KO sell 4 71"],
        [],
    ),
    "a cash account's comments": (
        """Datum,Tijd,Product,ISIN,Omschrijving,Mutatie,,Order Id
13-03-2025,16:55,WERELD ETF,IE0000000001,Transactiekosten,EUR,"-1,00",a1
13-03-2025,16:55,WERELD ETF,IE0000000001,"Koop 1.200 @ 33,9 EUR",EUR,"-40680,00",a1
14-03-2025,09:05,WERELD ETF,IE0000000001,Dividend,EUR,"0,44",
17-03-2025,10:39,WERELD ETF,IE0000000001,"Vente 6 WERELD ETF@34,96 EUR (IE0000000001)",EUR,"209,76",a2""",
        ["03-13 IE0000000001 buy 1200 33.9", "03-17 IE0000000001 sell 6 34.96"],
        [],
    ),
    "comments with no price, and a reversal": (
        """Date,Details,Amount,Balance
13/03/2025,Deposit for investment purchases,15000,15000
14/03/2025,"Bought 1,500 Invented ETF (INVT)",-14250.00,750
17/03/2025,Bought .5 Invented Index Fund - Accumulation,-200,550
18/03/2025,Reversal of Bought .5 Invented Index Fund - Accumulation,200,750
19/03/2025,DIV: INVT.XLON.GB @ GBP 0.41,615,1365
20/03/2025,Sold some Invented ETF (INVT),90,1455
21/03/2025,Bought 2 500 Index Fund @ 400,-800,655""",
        ["03-14 INVT buy 1500 9.5"],
        [7, 8],
    ),
    "cash entries that repeat the trades": (
        """Date,Details,Amount,Balance
14/03/2025,Bought 40 Invented ETF (INVT),-380,620
20/03/2025,Bought 2 Other ETF (OTHR),-50,570

Date,InvestmentName,TransactionDetails,Quantity,Price,Cost
17/03/2025,Invented ETF (INVT),Bought 40 Invented ETF (INVT),40,9.5,380""",
        ["03-20 OTHR buy 2 25", "03-17 INVT buy 40 9.5"],
        [],
    ),
    "shares and an option in a cash balance": (
        """DATE,TIME,TYPE,DESCRIPTION,AMOUNT
3/13/25,09:31:00,TRD,BOT +100 F @9.98,-998.00
3/14/25,10:00:00,TRD,SOLD -1 F 100 17 APR 25 11 CALL @.15,15.00
3/17/25,01:00:00,DOI,ORDINARY DIVIDEND~F,15.00""",
        ["03-13 F buy 100 9.98", "03-14 F 17 APR 25 11 Call sell 1 0.15"],
        [],
    ),
    "Taiwan's years and codes": (
        '成交日期,股票代碼,股票名稱,買賣別,成交股數,成交單價\n114/03/03,2330,台積電,現買,"1,000","1,020.00"',
        ["03-03 2330 buy 1000 1020"],
        [],
    ),
    "Japanese": (
        """約定日,銘柄,銘柄コード,取引,約定数量,約定単価
2025/03/03,見本自動車,7203,株式現物買,100,2750.5
2025/03/04,見本ファンド,,分配金再投資,12,10500
2025/03/05,見本自動車,7203,株式現物売,100,2800""",
        ["03-03 7203 buy 100 2750.5", "03-05 7203 sell 100 2800"],
        [],
    ),
}


def read(text, **options):
    return read_statement(Path("trades.csv"), text.encode(), **options)


def told(statement):
    return [f"{f.day:%m-%d} {f.symbol} {f.side} {f.quantity:g} {f.price:g}" for f in statement.fills]


@pytest.mark.parametrize("kind", FILES)
def test_a_file_gives_the_trades_that_stand(kind):
    text, fills, unreadable = FILES[kind]
    statement = read(text)
    assert told(statement) == fills
    assert [row.line for row in statement.skipped if row.code == "unreadable"] == unreadable
    if "\n\n" not in text:  # Naming columns picks the one table that has them.
        assert told(read(text, columns=statement.columns)) == fills


def test_a_cancellation_and_its_trade_name_each_other():
    statement = read(FILES["冲正"][0] + "\n20250305,000001,证券卖出冲正,5,11")
    assert [row.reason for row in statement.skipped] == [
        "Cancelled on line 3.",
        "It cancels the trade on line 2.",
        "It cancels a trade that is not in this file.",
    ]


def test_a_price_that_is_worked_out_is_said_to_be():
    assert "amount before fees" in read(FILES["an amount net of fees"][0]).notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "Date,Description,Amount\n2025-03-03,Groceries,-40.10\n2025-03-04,Best Buy 1123,-99",
        "Date,Symbol,Side,Quantity,Deal Price Local,Amount\n2025-03-03,KO,Buy,10,70,-650",
    ],
    ids=["a bank's", "an unknown header for the price"],
)
def test_a_table_that_tells_of_no_trades_asks_for_its_columns(text):
    with pytest.raises(RhymebookError) as caught:
        read(text)
    assert caught.value.problems[0].code == "unknown-layout"


@pytest.mark.parametrize(
    ("cell", "parts"),
    [
        ("OPEN BUY 0.56/42.56 @ 11.747", "buy|0.56|11.747|"),
        ("OPEN SELL 2 @ 26.28", "sell|2|26.28|"),
        ("B 100 CBA @ 105.50", "buy|100|105.50|CBA"),
        ("Buy KO 10 @ $70.25", "buy|10|70.25|KO"),
        ("Sold 15 shares of KO at USD 70.25 per share", "sell|15|70.25|KO"),
        ("XEQT - Equity ETF: Bought 10.0000 shares (executed at 2025-01-05)", "buy|10.0000||XEQT"),
        ("Kauf 12 Stk. SAP zu 244,50 EUR", "buy|12|244,50|SAP"),
        ("卖出 600036 招商银行 500股，成交价42.10元", "sell|500|42.10|600036 招商银行"),
        ("买入600036 5手 @42.10", "buy||42.10|600036 5手"),
        ("Buy 7203 100 @ 2500", "buy||2500|7203 100"),
        ("Bought $500 of KO", None),
        ("Best Buy 1123", None),
        ("Achat 2 500 ACME@9,01 EUR", "buy|2 500|9,01|ACME"),
        ("Bought 10 500 Index Fund", None),
    ],
)
def test_a_comment(cell, parts):
    comment = read_comment(cell)
    assert (comment and "|".join(comment[:4])) == parts


@pytest.mark.parametrize(
    ("words", "contract"),
    [
        ("KO 6/20/2025 Call $75.00", "KO 6/20/2025 75 Call"),
        ("CALL (KO) COCA COLA CO JUN 20 25 $72.5 (100 SHS)", "KO JUN 20 25 72.5 Call"),
        ("Sold 3 KO Jun 20 2025 65.0 Put @ 1.13", "KO Jun 20 2025 65 Put"),
        ("KO 20JUN25 75 C", "KO 20JUN25 75 Call"),
        ("KO 06/20/2025 65.00 P", "KO 06/20/2025 65 Put"),
        ("Bought KO250620C00075000", "KO250620C00075000"),
        ("ACME 4.5% NOTES DUE 06/20/2030 CALLABLE", ""),
        ("KO $75 Call", "KO 75 Call"),
        ("SPX 500 PUT WRITE FUND", ""),
    ],
)
def test_a_contract(words, contract):
    assert contract_in(words) == contract


def test_a_trade_with_a_day_of_cancellation_did_not_stand():
    text = (
        "Affärsdag;Transaktionstyp;Värdepapper;Antal;Kurs;Makuleringsdatum\n"
        "2025-03-14;KÖPT;VOLV B;10;310,5;\n2025-04-15;KÖPT;VOLV B;50;250;2025-04-16\n"
    )
    assert [fill.quantity for fill in read_statement(Path("a.csv"), text.encode()).fills] == [10]
