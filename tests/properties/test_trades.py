"""A statement gives the trades that were made, and no others; a damaged one is read or refused by name."""

import math
from datetime import date, timedelta
from decimal import Decimal
from functools import partial
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from properties.saving import damaged, styles
from rhymebook import RhymebookError
from rhymebook.exchange.brokers.statement import read_statement
from rhymebook.exchange.trades import import_trades
from rhymebook.journal.setup import initialise
from rhymebook.model.episode import Episode

PATH = Path("trades.csv")
ROLES = ("date", "symbol", "side", "quantity", "price", "time", "name", "amount", "status")
NEEDED = 5
BROKERS = (  # the headers of the roles; the words for a purchase, a sale and a dividend; for filled and for cancelled
    ("Date,Symbol,Action,Quantity,Price,Time,Product,Amount,Status", "Buy,Sell,Dividend", "Filled,Cancelled"),
    ("Trade Date,Ticker,Type,Shares,Avg Price,Time,Security Name,Total,State", "BOT,SLD,Div", "Executed,Rejected"),
    ("日期,代码,操作,数量,价格,时间,名称,发生金额,状态", "证券买入,证券卖出,红利入账", "已成,已撤"),
)
SECURITIES = (("KO", "Cola, Inc."), ("000001", "平安银行"), ("BRK.B", 'Class "B"'), ("NA", "Best Buy; Dividend"))


@st.composite
def statements(draw):
    """The style, the file's bytes, and its trades."""
    style = draw(styles)
    headers, sides, states = (part.split(",") for part in draw(st.sampled_from(BROKERS)))
    roles = draw(st.permutations([*ROLES[:NEEDED], *(role for role in ROLES[NEEDED:] if draw(st.booleans()))]))
    day, places = draw(st.dates(date(1990, 1, 1), date(2024, 1, 1))), draw(style.places)
    rows, trades = [], []
    for _ in range(draw(st.integers(1, 6))):
        day += timedelta(days=draw(st.integers(0, 9)))
        (symbol, name), side = draw(st.sampled_from(SECURITIES)), draw(st.integers(0, 2))
        quantity = draw(st.sampled_from([1, 15, 100, 1000, 2500, 1_200_000]))
        price = round(Decimal(draw(st.integers(10_000, 30_000_000))) / 10_000, places)
        cancelled = "status" in roles and draw(st.booleans())
        amount = style.number(round(quantity * price, 2) * (1 if side else -1))
        cells = (style.date(day), symbol, sides[side], style.number(quantity), style.number(price))
        cells += ("09:31:05", name, amount, states[cancelled])
        rows.append([cells[ROLES.index(role)] for role in roles])
        if side < 2 and not cancelled:
            trades.append((day, symbol, ("buy", "sell")[side], quantity, float(price)))
    title = draw(st.sampled_from([[], [["Invented statement"], []], [["Account", "A-1"]]]))
    footer = draw(st.sampled_from([[], [[], ["Total", "3"]], [["Prices exclude fees, taxes and levies."]]]))
    return style, style.save([*title, [headers[ROLES.index(role)] for role in roles], *rows, *footer]), trades


@given(statements())
def test_a_statement_gives_the_trades_that_were_made(file):
    style, data, trades = file
    fills = style.answered(partial(read_statement, PATH, data)).fills
    assert [(fill.day, fill.symbol, fill.side, fill.quantity, fill.price) for fill in fills] == trades


TOLD = {  # a header, and a row
    "in full": (["Action", "Symbol", "Quantity", "Price"], ["{undo}{verb}", "{symbol}", "{quantity}", "{price}"]),
    "by its amount": (
        ["Action", "Symbol", "Quantity", "Amount"],
        ["{undo}{verb}", "{symbol}", "{quantity}", "{amount}"],
    ),
    "in a comment": (["Details", "Amount"], ["{undo}{verb} {quantity} {symbol} @ {price}", "{amount}"]),
}
ORDERS = st.tuples(st.sampled_from(["KO", "F"]), st.booleans(), st.sampled_from([5, 100, 2500]), st.integers(901, 904))


@st.composite
def corrected(draw):
    """The style, a file in which some trades are cancelled a day later, and those that stand."""
    style, (header, cells) = draw(styles), TOLD[draw(st.sampled_from(list(TOLD)))]
    rows, trades = [], []
    for number, (symbol, is_sale, quantity, cents) in enumerate(draw(st.lists(ORDERS, min_size=1, max_size=5))):
        day, price, is_cancelled = date(2024, 3, 13 + 2 * number), Decimal(cents).scaleb(-2), draw(st.booleans())
        for later, undo in enumerate(["", "Cancel "][: 1 + is_cancelled]):
            amount = style.number(quantity * price * (1 if is_sale != later else -1))
            words = {"undo": undo, "verb": "Sell" if is_sale else "Buy", "symbol": symbol, "amount": amount}
            words |= {"quantity": style.number(quantity), "price": style.number(price)}
            rows.append([style.date(day + timedelta(later)), *(cell.format(**words) for cell in cells)])
        trades += [] if is_cancelled else [(day, symbol, "sell" if is_sale else "buy", quantity, float(price))]
    return style, style.save([["Date", *header], *(rows[::-1] if draw(st.booleans()) else rows)]), trades


@given(corrected())
def test_only_the_trades_that_stand_are_given_however_they_are_told(file):
    style, data, trades = file
    fills = style.answered(partial(read_statement, PATH, data)).fills
    assert sorted((fill.day, fill.symbol, fill.side, fill.quantity, fill.price) for fill in fills) == trades


@settings(max_examples=settings().max_examples // 10)
@given(st.lists(st.tuples(st.sampled_from([10, 20]), st.booleans()), min_size=1, max_size=4), st.data())
def test_overlapping_exports_leave_what_was_really_bought(tmp_path_factory, orders, data):
    book, rows = initialise(tmp_path_factory.mktemp("book"), library=False), []
    for day, (quantity, is_cancelled) in enumerate(orders, 10):
        rows += [f"2025-03-{day},KO,{verb},{quantity},70" for verb in ["Buy", "Cancel Buy"][: 1 + is_cancelled]]
    for end in sorted([*data.draw(st.lists(st.integers(1, len(rows)), max_size=2)), len(rows)]):
        import_trades(book, PATH, "\n".join(["Date,Symbol,Side,Quantity,Price", *rows[:end]]).encode())
    bought = sum(float(episode.size) for episode in book.records(Episode))
    assert bought == sum(quantity for quantity, is_cancelled in orders if not is_cancelled)


@given(damaged((statements() | corrected()).map(lambda file: file[1])))
def test_a_damaged_statement_is_read_or_refused_by_name(data):
    try:
        statement = read_statement(PATH, data)
    except RhymebookError as error:
        problems = error.problems
    else:
        assert all(fill.symbol and 0 < fill.quantity * fill.price < math.inf for fill in statement.fills)
        assert all(row.reason for row in statement.skipped)
        return
    assert all(problem.path == PATH and problem.remedy for problem in problems)
