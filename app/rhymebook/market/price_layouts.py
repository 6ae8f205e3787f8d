"""The ways in which publishers lay out dates and values, each turned into a column that could be imported."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _, listed
from rhymebook.tables import Choice, Question, Row, Table, is_date, is_missing, is_number
from rhymebook.tables.cells import month_number
from rhymebook.tables.headers import CURRENCY, spellings, without_unit
from rhymebook.text import HAN, letters_of, narrow

_SAYS_ADJUSTED = re.compile(r"[(\[](adj\.?|adjusted|[前后]?复权)[)\]]", re.IGNORECASE)

_NAMED_IN_MESSAGE = 12

HEADER_ROWS = 60

_SAMPLE = 40
_COUNT = re.compile(r"\d{4,5}([.,]\d+)?|1\d{6}|\d{9,13}")  # of days, Taiwan's years or seconds; needs a date's heading
_DESCRIPTIONS = ("seriesdescription", "description")

_YEAR = re.compile(r"([12]\d{3})(\.0+| ?年)?")
_NOT_A_MONTH = re.compile(r"m13|[sqa]0\d", re.IGNORECASE)  # the BLS's averages of a year, half or quarter


class Meaning(IntEnum):
    """Among dates, and among values, the earlier is preferred."""

    DATE = auto()
    TIME = auto()
    DAY = auto()
    MONTH = auto()
    YEAR = auto()
    SYMBOL = auto()
    LABEL = auto()

    CLOSE = auto()
    PRICE = auto()
    ADJUSTED = auto()
    VALUE = auto()
    UNKNOWN = auto()
    ASIDE = auto()  # this and the rest come with a price, and are taken only on request
    SPLIT = auto()
    FACTOR = auto()
    PREVIOUS = auto()
    CHANGE = auto()


_WORDS = {
    Meaning.DATE: """date dates tradedate tradingdate tradingday trddt datadate observationdate effectivedate asofdate
        pricedate navdate exchangedate timeperiod refdate dtyyyymmdd 日期 交易日期 交易日 净值日期 统计日期 日付 年月日
        データ日付 날짜 일자 data datum fecha dato tarih tanggal ngay дата""",
    Meaning.TIME: "time datetime timestamp opentime snappedat 时间 時間 交易时间 统计时间 指标名称 年月 zeit",
    Meaning.DAY: "day 日 tag jour dia",
    Meaning.MONTH: "month period 月 月份 monat mois mes",
    Meaning.YEAR: "year 年 年份 年度 jahr annee ano",
    Meaning.SYMBOL: """symbol symbols ticker code tscode seriesid stkcd indexcode 代码 股票代码 证券代码 指数代码
        基金代码 代碼 コード""",
    Meaning.LABEL: "name label footnotes per no unnamed0 名称 简称 指数名称 股票名称 证券名称 序号",
    Meaning.CLOSE: """close closelast closeprice closingprice closing closevalue closingvalue indexclose pxlast clsprc p
        收盘 收盘价 收盘点位 收盘指数 今收 收市 收市价 收盤 收盤價 收盤指數 收市價 終値 종가 zamkniecie schluss
        schlusskurs cloture cierre chiusura fechamento slot slotkoers stangning stangningskurs kapanıs закрытие""",
    Meaning.PRICE: """price last lastprice latest settle settlement nav 最新价 最新 现价 价格 单位净值 基準価額 현재가
        zuletzt letzter kurs dernier cours ultimo precio prezzo preco ostatnio laatste koers senaste simdi terakhir
        lancuoi цена""",
    Meaning.ADJUSTED: """adjclose adjustedclose closeadj closeadjusted adjustmentclose adjprice adjustedprice adjnav
        splitadjustedclose closeqfq closehfq 复权收盘价 前复权收盘价 后复权收盘价 复权价 复权净值 复权单位净值
        還原收盤價 調整後終値 終値調整 수정종가""",
    Meaning.VALUE: "value obsvalue observationvalue indexvalue indexlevel 值 数值 今值 wert valeur valor valore",
    Meaning.ASIDE: """open high low volume vol amount turnover openint dividends capitalgains 开盘 开盘价 今开 最高
        最高价 最低 最低价 高 低 成交量 交易量 成交额 成交金额 振幅 换手率 開盤 始値 高値 安値 出来高 otwarcie
        najwyzszy najnizszy wolumen eroffnung hoch tief volumen apertura maximo minimo ouverture""",
    Meaning.SPLIT: """split splits stocksplit stocksplits splitcoefficient splitratio splitfactor 拆股比例 拆分比例
        分割比率""",
    Meaning.FACTOR: "adjfactor adjustmentfactor adjustfactor 复权因子 調整係数",
    Meaning.PREVIOUS: "preclose prevclose previousclose 前收盘 前收盘价 昨收 昨收价 昨收盘",
    Meaning.CHANGE: """change chg pctchg pctchange changepercent 涨跌 涨跌幅 涨跌额 日增长率 漲跌 漲跌幅 漲跌價差
        前日比""",
}
_MEANINGS = {letters_of(word): meaning for meaning, words in _WORDS.items() for word in words.split()}


def meaning_of(heading: str) -> Meaning:
    """
    >>> [meaning_of(text).name for text in ("收盘价(元)", "收盘Close", "GSPC.Close", "Adj. Close", "Prev. Close")]
    ['CLOSE', 'CLOSE', 'CLOSE', 'ADJUSTED', 'PREVIOUS']
    """
    bare = re.sub(r"\s*(adjusted )?close price adjusted for .*", "", without_unit(heading))  # Yahoo's tooltips
    bare = re.sub(rf"\b{CURRENCY}\b", "", bare).strip()  # Any currency will do for a series.
    words = [letters_of(bare), *re.findall(r"^(?:[\w^]+\.|\d+\. )(close|open|high|low|volume)$", bare)]
    if re.search(f"[{HAN}]", bare) and len(halves := spellings(bare)[1:]) == 2:
        # In two languages the Chinese decides, since 昨日 Close is no close. But PE值 is one word.
        english, chinese = halves
        if letters_of(bare).startswith(chinese) or _MEANINGS.get(english) == _MEANINGS.get(chinese):
            words.append(chinese)
    known = next((_MEANINGS[word] for word in words if word in _MEANINGS), Meaning.UNKNOWN)
    if known == Meaning.CLOSE and _SAYS_ADJUSTED.search(narrow(heading)):
        return Meaning.ADJUSTED
    return Meaning.UNKNOWN if "%" in bare and known in (Meaning.CLOSE, Meaning.PRICE) else known


class Entry(NamedTuple):
    line: int
    date: str
    value: str


@dataclass(frozen=True)
class Column:
    table: Table
    heading: str
    meaning: Meaning
    entries: list[Entry]
    symbol: str = ""  # the ticker or series id, where the file gives one
    description: str = ""
    name: str = ""  # what tells it from the file's other columns

    @property
    def choice(self) -> Choice:
        return Choice(self.name, f"{self.name}: {self.description}" if self.description else self.name)

    def answers_to(self, wanted: str) -> bool:
        names = (self.name, self.heading, self.symbol, self.table.name, self.description)
        return bool(letters_of(wanted)) and letters_of(wanted) in map(letters_of, names)


def named(columns: list[Column]) -> list[Column]:
    """Each gets a name of its own: its heading, with the symbol, the sheet or a count where those are needed."""
    symbols = len({column.symbol for column in columns}) > 1
    sheets = len({column.table.name for column in columns}) > 1
    seen: Counter[str] = Counter()
    found = []
    for column in columns:
        name = " ".join(f"{column.table.name * sheets} {column.symbol * symbols} {column.heading}".split())
        seen[name] += 1
        found.append(replace(column, name=name if seen[name] == 1 else f"{name} ({seen[name]})"))
    return found


def choose(columns: list[Column], wanted: str | None, expected: tuple[str, ...]) -> Column:
    """The column asked for, else one with an `expected` heading, else the one that is plainly the close or value."""
    if wanted:
        pool = [c for c in columns if c.name == wanted] or [c for c in columns if c.answers_to(wanted)]
        if not pool:
            cause = _("The file has no column of numbers called “{name}”.", name=wanted[:60])
            raise _which_column("unknown-column", cause, columns)
    else:
        pool = [column for column in columns if any(map(column.answers_to, expected))] or columns
    best = min(column.meaning for column in pool)
    likeliest = [column for column in pool if column.meaning == best]
    if len(likeliest) == 1 and (best < Meaning.ASIDE or (wanted and len(pool) == 1)):
        return likeliest[0]
    cause = _("It is not clear which column to import.")
    raise _which_column("ambiguous-column", cause, sorted(pool, key=lambda column: column.meaning))


def _which_column(code: str, cause: str, columns: list[Column]) -> RhymebookError:
    names = [column.name for column in columns[:_NAMED_IN_MESSAGE]] + ["…"] * (len(columns) > _NAMED_IN_MESSAGE)
    remedy = _("Choose one of: {names}.", names=listed(names))
    return RhymebookError(Question(code, cause, remedy, option="column", choices=tuple(c.choice for c in columns)))


class _Dates(NamedTuple):
    meaning: Meaning
    place: int
    start: int  # the first row of data
    header: int | None  # the row of its heading


def dated_columns(table: Table) -> list[Column]:
    width = max(len(row.cells) for row in table.rows[: 2 * HEADER_ROWS])
    found = sorted(dates for place in range(width) if (dates := _dates_at(table.rows, place)))
    if not found:
        return []
    dates = found[0]
    above, body = table.rows[: dates.start], table.rows[dates.start :]
    header = _header(above, body, dates)
    if header and table.separator in (",", " "):
        _check_widths(header, body)
    # Terminals export series side by side, each with dates of its own.
    twins = [other.place for other in found if header.cell(other.place) == header.cell(dates.place)] if header else []
    places = [place for place in range(width) if place not in (dates.place, *twins)]
    symbols = _rows_by_symbol(header, body, dates.place)
    columns: list[Column] = []
    for place in places:
        date_place = max((twin for twin in twins if twin < place and dates.header is not None), default=dates.place)
        columns += _columns_at(table, above, header, symbols, place, date_place)
    return columns


def has_numbers(entries: list[Entry]) -> bool:
    filled = [entry.value for entry in entries if entry.value]
    sample = [value for value in filled[:: len(filled) // _SAMPLE + 1] if not is_missing(value)]
    return 2 * sum(map(is_number, sample)) >= len(sample) if sample else any(map(is_number, filled))


def _dates_at(rows: list[Row], place: int) -> _Dates | None:
    cells = [row.cell(place) for row in rows[: HEADER_ROWS + _SAMPLE]]
    meanings = [meaning_of(cell) for cell in cells[:HEADER_ROWS]]
    headings = [index for index, meaning in enumerate(meanings) if meaning <= Meaning.MONTH]
    header = min(headings, key=lambda index: (meanings[index], -_width(rows[index])), default=None)
    dated = [
        index
        for index in range(0 if header is None else header + 1, len(cells))
        if _width(rows[index]) > 1 and (_may_be_date if headings else is_date)(cells[index])
    ]
    if not dated or 2 * len(dated) <= sum(
        bool(row.cell(place)) and _width(row) > 1 for row in rows[dated[0] : len(cells)]
    ):
        return None
    if header is None:
        is_figure = dated[0] > 0 and meanings[min(dated[0], HEADER_ROWS) - 1] not in (Meaning.UNKNOWN, Meaning.LABEL)
        return None if is_figure and is_number(cells[dated[0]]) else _Dates(Meaning.UNKNOWN, place, dated[0], None)
    # A first row with a faulty date is still data, and is reported with the rest.
    has_digits = (index for index in range(header + 1, dated[0]) if cells[index][:1].isdigit())
    return _Dates(meanings[header], place, next(has_digits, dated[0]), header)


def _may_be_date(cell: str) -> bool:
    return bool(_COUNT.fullmatch(cell)) or is_date(cell)


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _header(above: list[Row], body: list[Row], dates: _Dates) -> Row | None:
    """The row of the dates' heading, unless that stands alone, as in yfinance's three rows."""
    if dates.header is not None and 2 * _width(above[dates.header]) > max(2, _width(body[0])):
        return above[dates.header]
    rows = [row for row in reversed(above) if any(row.cells[1:])]
    header = max(rows, key=lambda row: sum(meaning_of(cell) != Meaning.UNKNOWN for cell in row.cells), default=None)
    if header and dates.place == 0 and len(body[0].cells) == len(header.cells) + 1:
        # R gives the column of row names no heading.
        return Row(header.line, ["", *header.cells]) if meaning_of(header.cells[0]) != Meaning.UNKNOWN else header
    return header


def _check_widths(header: Row, body: list[Row]) -> None:
    """13,923.59 without its quotation marks would be read as 13."""
    for row in body:
        if re.search(r"\d", "".join(row.cells[len(header.cells) :])):
            cause = _("This row has more cells than the header, so a number may have been split in two.")
            raise refusal("ragged-row", cause, _("Mend the line, or export the file again."), line=row.line)


def _rows_by_symbol(header: Row | None, body: list[Row], date_place: int) -> dict[str, list[Row]]:
    """Several series may be stacked in one table, told apart by a column of codes or names."""
    meanings = [meaning_of(cell) for cell in header.cells] if header else []
    repeats = len({row.cell(date_place) for row in body}) < 0.9 * len(body)
    place = next((meanings.index(m) for m in (Meaning.SYMBOL, Meaning.LABEL) if m in meanings), None)
    if place is None or (meanings[place] == Meaning.LABEL and not repeats):
        return {"": body}
    groups = defaultdict(list)
    symbol = ""
    for row in body:
        if row.cell(place) not in ("", symbol) and _may_be_date(row.cell(date_place)):
            symbol = row.cell(place).lstrip("'")
        groups[symbol].append(row)
    return groups if len(groups) == 1 or 2 * len(groups) <= len(body) else {"": body}


def _columns_at(
    table: Table, above: list[Row], header: Row | None, symbols: dict[str, list[Row]], place: int, date_place: int
) -> Iterator[Column]:
    heading = " ".join(header.cell(place).split()) if header else ""
    meaning = meaning_of(heading)
    if meaning < Meaning.CLOSE or (header and not heading and place < date_place):
        return
    notes = [row for row in above if row is not header]
    ticker = next((row.cell(place) for row in notes if meaning_of(row.cell(0)) == Meaning.SYMBOL), "")
    description = " ".join(
        next((row.cell(place) for row in notes if letters_of(row.cell(0)) in _DESCRIPTIONS), "").split()
    )
    for symbol, rows in symbols.items():
        entries = [Entry(row.line, row.cell(date_place), row.cell(place)) for row in rows]
        # A close that cannot be read is refused later, rather than passed over for another column.
        is_needed = meaning in (Meaning.CLOSE, Meaning.SPLIT)  # A split may be written 2:1.
        if has_numbers(entries) or (is_needed and not all(is_missing(e.value) for e in entries)):
            about = description if heading else f"{entries[0].value}, …"
            yield Column(table, heading or str(place + 1), meaning, entries, symbol or ticker, about)


def columns_of(table: Table) -> list[Column]:
    return _months_across(table) or dated_columns(_with_joined_dates(table)) or list(_dates_across(table))


def _months_across(table: Table) -> list[Column]:
    """A row for each year and a column for each month. The BLS puts one such block under another."""
    blocks: list[Column] = []
    months: dict[int, int] = {}
    symbol = ""
    for number, row in enumerate(table.rows):
        others = [cell for place, cell in enumerate(row.cells) if cell and place not in months]
        if months and (year := next(filter(None, map(_YEAR.fullmatch, others[:1] + others[-1:])), None)):
            for place, month in months.items():
                blocks[-1].entries.append(Entry(row.line, f"{year[1]}-{month:02}", row.cell(place)))
        elif not blocks and number >= HEADER_ROWS:
            break
        elif meaning_of(row.cell(0)) == Meaning.SYMBOL and not any(row.cells[2:]):
            symbol = row.cell(1)
        elif found := _month_headings(row):
            months = found
            if not blocks or blocks[-1].symbol != symbol:
                blocks.append(Column(table, "Value", Meaning.VALUE, [], symbol))
    return [block for block in blocks if has_numbers(block.entries)]


def _month_headings(row: Row) -> dict[int, int]:
    """By place, the month that a column holds; nothing unless the row has all twelve, or some and a year."""
    has_year = Meaning.YEAR in map(meaning_of, row.cells)
    if len(row.cells) <= 12 and not has_year:
        return {}
    months = {place: month for place, cell in enumerate(row.cells) if (month := month_number(cell))}
    return months if len(set(months.values())) == len(months) >= (3 if has_year else 12) else {}


def _with_joined_dates(table: Table) -> Table:
    """Where year, month and perhaps day have a column each, the year's becomes the date's."""
    for start, header in enumerate(table.rows[:HEADER_ROWS]):
        places = {meaning_of(cell): place for place, cell in enumerate(header.cells)}
        if Meaning.YEAR in places and Meaning.MONTH in places and Meaning.DATE not in places:
            year, month = places[Meaning.YEAR], places[Meaning.MONTH]
            body = [row for row in table.rows[start + 1 :] if not _NOT_A_MONTH.fullmatch(row.cell(month))]
            rows = [_with_cell(row, year, _joined_date(row, places)) for row in body]
            return replace(table, rows=[_with_cell(header, year, "date"), *rows])
    return table


def _joined_date(row: Row, places: dict[Meaning, int]) -> str:
    year, month = row.cell(places[Meaning.YEAR]), row.cell(places[Meaning.MONTH])
    if not (found := _YEAR.fullmatch(year)):
        return f"{year} / {month}"
    day = row.cell(places[Meaning.DAY]) if Meaning.DAY in places else "1"
    return month if is_date(month) else f"{found[1]}-{month_number(month) or month}-{day}"


def _with_cell(row: Row, place: int, text: str) -> Row:
    return Row(row.line, [text if other == place else cell for other, cell in enumerate(row.cells)])


def _dates_across(table: Table) -> Iterator[Column]:
    """A column for each date and a row for each series, as China's statistics bureau has it."""
    for start, header in enumerate(table.rows[:HEADER_ROWS]):
        places = [place for place, cell in enumerate(header.cells) if is_date(cell)]
        if len(places) > max(1, len(header.cells) / 2):
            for row in table.rows[start + 1 :]:
                entries = [Entry(row.line, header.cell(place), row.cell(place)) for place in places]
                heading = " ".join(row.cells[: places[0]]).strip() or str(row.line)
                if has_numbers(entries):
                    yield Column(table, heading, max(meaning_of(heading), Meaning.CLOSE), entries)
            return
