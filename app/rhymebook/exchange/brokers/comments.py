"""A trade that is told in words, such as "Bought 10 ACME @ 24.50", where no columns give it."""

import re
from typing import NamedTuple

from rhymebook.exchange.brokers.fills import Side
from rhymebook.exchange.brokers.words import CURRENCIES, meaning, opening_side

_NUMBER = r"(?>\d{1,3}(?:[ \xa0\u202f]\d{3})+(?!\d)(?:,\d+)?|\d(?:[\d.,']*\d)?|\.\d+)"
_LEAD = re.compile(
    r"(?:(?i:cancel\w*|reversal|storno)(?: of)?[-: ]+)?(?:(?P<ticker>[A-Z][A-Z0-9.]*) - [^:]*: )?"
    r"(?i:you |market |limit |open |(?P<close>close ))?(?P<verb>[^\W\d]+)"
    r"(?i: short| to (?:open|close|cover))?[: ]+"
)
_CHINESE_VERB = re.compile("(?:证券|融[资券]|基金)?(?:[买買][入进進]|[卖賣]出|申购|赎回)")
_PRICE = re.compile(
    rf"(?:[@＠]|\b(?:at|AT|zu|à|tegen|[Pp]rice)\b|(?:成交)?[均单]?价格?|净值|以)[:： ]*"
    rf"(?:(?P<before>{CURRENCIES}) ?|[A-Z]{{0,2}}[$€£¥])?(?P<price>{_NUMBER})(?![-/:]\d)"
    rf"元?(?: ?(?P<after>{CURRENCIES})\b)?"
)
_UNIT = r"(?i:(?:shares?|shs|units?|contracts?|stk|stück|stuks|x)\b\.?(?: of\b)?|[股份张])"
_QUANTITIES = [
    re.compile(rf"(?<![\w.,])[-+]?(?P<quantity>{_NUMBER}) ?{_UNIT}", re.ASCII),
    re.compile(rf"^[-+]?(?P<quantity>{_NUMBER})(?:/{_NUMBER})?(?= |$)(?! [\d.,]+$)"),  # 2/3 is two of an order of three
    re.compile(rf"(?<=[^\d] )[-+]?(?P<quantity>{_NUMBER})$"),
]


class Comment(NamedTuple):
    """Each part as it is written, or empty."""

    side: Side
    quantity: str
    price: str
    security: str
    currency: str


def read_comment(cell: str) -> Comment | None:
    """The trade that a cell tells of, if it gives a side and a quantity or a price.

    >>> read_comment("CLOSE BUY 2/3 @ 251.20")[:3], read_comment("以12.5元买入平安银行300股")[:4]
    (('sell', '2', '251.20'), ('buy', '300', '12.5', '平安银行'))
    """
    text = re.sub(r"[ \t\r\n]+", " ", cell[:300])
    lead, chinese = _LEAD.match(text), _CHINESE_VERB.search(text)
    if lead and (side := _side(lead)):
        rest, ticker = text[lead.end() :], lead["ticker"]
    elif chinese:
        side = "buy" if meaning(chinese[0]) == "buy" else "sell"
        rest, ticker = text.replace(chinese[0], " ", 1), None
    else:
        return None
    price = _PRICE.search(rest)
    head = (_PRICE.sub(" ", rest) if chinese else rest[: price.start()] if price else rest).strip()
    patterns = _QUANTITIES[: 1 if chinese else 3 if price else 2]
    quantity = next((found for pattern in patterns if (found := pattern.search(head))), None)
    if not price and (not quantity or " " in quantity["quantity"]):  # "Bought 10 500 Index Fund"
        return None
    security = ticker or (head[: quantity.start()] + head[quantity.end() :] if quantity else head)
    currency = (price["before"] or price["after"] or "") if price else ""
    figures = quantity["quantity"] if quantity else "", price["price"] if price else ""
    return Comment(side, *figures, security.strip(" ,，。;；:："), currency)


def without_price(description: str) -> str:
    """
    >>> without_price("World ETF 100 @ 25.00"), without_price("F 1/17/25 Call $11 at $0.15")
    ('World ETF', 'F 1/17/25 Call $11')
    """
    return _PRICE.sub("", re.sub(rf"(?<=[^\d$] ){_NUMBER} *(?=@)", "", description[:300])).strip()


def _side(lead: re.Match[str]) -> Side | None:
    """To close a purchase is to sell."""
    letters: dict[str, Side] = {"B": "buy", "S": "sell"}
    side = letters.get(lead["verb"]) or opening_side(lead["verb"])
    return ("sell" if side == "buy" else "buy") if side and lead["close"] else side
