"""What a row trades. An option must never pass for its share."""

import re
from typing import NamedTuple

from rhymebook.exchange.brokers.comments import Comment, without_price
from rhymebook.exchange.brokers.layouts import Layout
from rhymebook.exchange.brokers.words import CURRENCIES, meaning, opening_side
from rhymebook.tables import Row, is_missing
from rhymebook.text import composed, narrow

_MAX_LENGTH = 80
_NAME_AND_CODE = re.compile(r"(?P<name>.+?)\s*[(（](?P<code>[A-Z0-9][A-Z0-9. ]*)[)）]")
_NAME_AND_ISIN = re.compile(r"(?P<name>.+?) / (?:ISIN )?(?P<code>[A-Z]{2}[A-Z0-9]{9}\d)")
_ISIN = re.compile(r"[A-Z]{2}[A-Z0-9]{9}\d")
_NO_CODE = re.compile(rf".{{1,2}}|ACC|DIST?|INC|THE|AD[RS]|NEW|ETF|LOF|FOF|QDII|{CURRENCIES}|.* .*")
_MAINLAND_HEADERS = {"证券代码", "股票代码", "基金代码"}
_ELSEWHERE = re.compile(r"港|HK|美[元股]|USD")

_SHARE = re.compile(r"\D*|\d{1,5}(\.[A-Z]+)?")  # Any other symbol names a contract, a bond or a fund by itself.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_EXPIRY = re.compile(
    rf"\b(?:\d\d?[/.]\d\d?[/.]\d\d(?:\d\d)?|\d{{4}}-\d\d-\d\d|(?:20)?[12]\d[01]\d[0-3]\d"
    rf"|\d\d?[- ]?{_MONTH}[- ]?'?(?:20)?\d\d|{_MONTH} ?\d\d?(?:,? '?|')(?:20)?\d\d"
    rf"|{_MONTH} ?'?(?:20)?\d\d)\b(?![.,]\d)",
    re.IGNORECASE,
)
_RIGHT = re.compile(r"(?i:\b(?:call|put)\b)|(?<=\d) ?[CP]\b|认[购沽]|看[涨跌]")
_STRIKE = r"(\d+(?:[.,]\d+)*)"
_STRIKES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\$ ?{_STRIKE}",
        rf"{_STRIKE} ?(?:call|put|[CP]\b|认|看)",
        rf"(?:call|put|strike|[购沽涨跌]) ?{_STRIKE}",
        rf"^(?:call|put)\b.*\0 {_STRIKE}",  # after the expiry
    )
]
_SURE_STRIKES = [  # even with no expiry
    re.compile(pattern, re.IGNORECASE) for pattern in (rf"{_STRIKE} ?(?:call|put)$", rf"(?:call|put) \${_STRIKE}")
]
_EXCHANGE_CODE = re.compile(r"\b[A-Z]{1,6} *\d{6}[CP]\d+(?:\.\d+)?\b")
_TICKER = re.compile(r"\b(?!(?:CALL|PUT|EXP|YOU|BOUGHT|SOLD|BUY|SELL)\b)[A-Z][A-Z.]{0,5}\b")


class Security(NamedTuple):
    symbol: str  # its code as printed, or failing that its name
    name: str = ""
    is_option: bool = False
    other_symbols: tuple[str, ...] = ()

    @property
    def lacks_contract(self) -> bool:
        return self.is_option and bool(_SHARE.fullmatch(self.symbol))


def security_of(layout: Layout, row: Row, comment: Comment | None) -> Security:
    name = _one_line(next(iter(layout.cells(row, "name")), ""))
    printed = _printed(layout, row)
    told = comment.security if comment else "" if layout.has("symbol", "name") else _described(layout, row)
    symbol, named = _code_and_name(printed, layout, row) if printed else _code_in(name or _one_line(told))
    others = (symbol, printed, name, *_as_columns_give_it(symbol, layout, row))
    symbol = narrow(symbol) if narrow(symbol).isascii() else composed(symbol)
    if _ISIN.fullmatch(symbol) and not (name or named or comment):
        named = _one_line(_described(layout, row))
    contract = _contract(symbol if printed else "", layout, row, told)
    is_option = bool(contract) or _is_called_an_option(layout, row)
    if contract:
        return Security(_one_line(contract), "", True, others)
    return Security(symbol, (name or named) if printed else named, is_option, others)


def _one_line(cell: str) -> str:
    return " ".join(cell.split())[:_MAX_LENGTH]


def _printed(layout: Layout, row: Row) -> str:
    codes = (cell for cell in layout.cells(row, "symbol") if cell.isalpha() or not is_missing(cell))
    return _one_line(next(codes, "")).strip("'`")


def _described(layout: Layout, row: Row) -> str:
    """A description that is no more than a name."""
    text = without_price(next(iter(layout.cells(row, "description")), ""))
    return "" if opening_side(text) or meaning(text) == "neutral" else text


def _code_and_name(printed: str, layout: Layout, row: Row) -> tuple[str, str]:
    both = _NAME_AND_CODE.fullmatch(printed) or _NAME_AND_ISIN.fullmatch(printed)
    symbol, name = (both["code"], both["name"]) if both else (printed, "")
    if re.fullmatch(r"\d+(\.0)?|\d{1,3}[,. ]\d{3}", symbol):  # A spreadsheet may have taken the code for a number.
        symbol = re.sub(r"\.0$|\D", "", narrow(symbol))
    return symbol.zfill(6) if _has_lost_zeros(symbol, layout, row) else symbol, name


def _code_in(name: str) -> tuple[str, str]:
    """The code and the rest, where a name holds a code.

    >>> _code_in("World ETF (SMPL)"), _code_in("WORLD ETF (ACC)"), _code_in("ACME/USD"), _code_in("平安银行 000001")
    (('SMPL', 'World ETF'), ('WORLD ETF (ACC)', ''), ('ACME', ''), ('000001', '平安银行'))
    """
    if (both := _NAME_AND_CODE.fullmatch(name)) and not _NO_CODE.fullmatch(both["code"]):
        return both["code"], both["name"]
    if not name.isascii() and (code := re.search(r"(?<!\d)\d{6}(?!\d)", name)):
        return code[0], name.replace(code[0], "").strip()
    priced = re.fullmatch(rf"(?!(?:{CURRENCIES})/)([\w.-]+)/(?:{CURRENCIES})", name)
    return priced[1] if priced else name, ""


def _has_lost_zeros(symbol: str, layout: Layout, row: Row) -> bool:
    """A spreadsheet saves the mainland's 000001 as 1. Taiwan's codes have four digits."""
    is_short = re.fullmatch(r"[1-9]\d{0,3}", symbol) and _MAINLAND_HEADERS.intersection(layout.heading("symbol"))
    is_traditional = "碼" in layout.cell(layout.header, "symbol")
    return bool(is_short) and not is_traditional and not any(map(_ELSEWHERE.search, row.cells))


def _contract(share: str, layout: Layout, row: Row, told: str) -> str:
    """An option's share, expiry, strike and right, from their own columns or from words; empty if it is none."""
    if not _SHARE.fullmatch(share):
        return ""
    if share and re.search("[1-9]", strike := layout.cell(row, "strike")):
        right = next(filter(_is_a_right, layout.cells(row, "right")), "")
        return f"{share} {layout.cell(row, 'expiry')} {strike} {right}"
    texts = (told, *(cell for role in ("description", "name", "side", "remark") for cell in layout.cells(row, role)))
    return next((contract for text in texts if (contract := contract_in(text, share))), "")


def contract_in(words: str, share: str = "") -> str:
    """
    >>> contract_in("PUT  ACME   09/19/25    62     ACME INC"), contract_in("Covered Call ETF as of 1/2/25", "XYLD")
    ('ACME 09/19/25 62 Put', '')
    """
    if code := _EXCHANGE_CODE.search(words[:300]):
        return code[0]
    right = _RIGHT.search(words[:300])
    if not right or re.search("(?i)assign|exercis", words[:300]):  # Shares that an option delivers are shares.
        return ""
    text = re.sub(r"(?i)as of \S+", "", " ".join(words[:300].split()))
    expiry = next(iter(_EXPIRY.findall(text)), "")
    text = re.sub(r"(@|\bat\b) ?\S+", "", _EXPIRY.sub("\0", text, 1)).strip()
    patterns = _STRIKES if expiry else _SURE_STRIKES
    strike = next((found[1] for pattern in patterns if (found := pattern.search(text))), "")
    share = share or next(iter(re.findall(r"\(([A-Z.]{1,6})\)", text) + _TICKER.findall(text)), "")
    kind = "Put" if re.search("[Pp沽跌]", right[0]) else "Call"
    return _one_line(f"{share} {expiry} {re.sub(r'[.]0+$', '', strike)} {kind}") if share and strike else ""


def _as_columns_give_it(symbol: str, layout: Layout, row: Row) -> list[str]:
    """How a contract was named when fewer of its headers were known."""
    if not (strike := layout.cell(row, "strike")):
        return []
    expiries, rights = ("", layout.cell(row, "expiry")), ("", layout.cell(row, "right"))
    return [_one_line(f"{symbol} {expiry} {strike} {right}") for expiry in expiries for right in rights]


def _is_a_right(cell: str) -> bool:
    return bool(re.fullmatch("(?i)c|p|call|put|认[购沽]|看[涨跌]", cell))


def _is_called_an_option(layout: Layout, row: Row) -> bool:
    kinds = (*layout.cells(row, "asset"), *layout.cells(row, "right"))
    return any(re.fullmatch(r"(?i)call|put|optn?|[a-z ]*\boptions?|期权", cell[:40]) for cell in kinds)


def currency_of(layout: Layout, row: Row) -> str:
    """DEGIRO prints it in a column without a header, after the price."""
    for place in layout.places["price"][:1]:
        if not layout.header.cell(place + 1) and re.fullmatch("[A-Z]{3}", row.cell(place + 1)):
            return row.cell(place + 1)
    cell = layout.cell(row, "currency")
    return cell if re.fullmatch(r"[^\W\d]{2,4}", cell) else ""
