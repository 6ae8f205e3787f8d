"""Brokers' words for a purchase, a sale, a cancellation, and the rest of an account's business."""

import re
from functools import lru_cache
from typing import Literal

from rhymebook.exchange.brokers.fills import Side
from rhymebook.text import fold_script

Meaning = Literal["buy", "sell", "other", "neutral", "unknown"]

CURRENCIES = "USD|EUR|GBP|GBX|CHF|JPY|HKD|CNH|CNY|SGD|AUD|CAD|NZD|SEK|NOK|DKK|PLN|TWD"

_BUY = (
    r"buy|bought|bot|purchased?|cover|bto|btc|bcxl|savings plan|sparplan|kauf(?:en)?|koop|aankoop|kop|kopt|kj[oø]pt?"
    r"|k[oø]bt?|achat|compra|acquisto|kupno|zakup|osto|open position|position opened|subscription$|sottoscrizione"
    r"|souscription|(?:automatic|recurring|regular) investment"
)
_SELL = (
    r"sell|sold|sld|sale|short|sto|stc|scxl|redemption|verkauf(?:en)?|verkoop|salj|salt|salg|solgt|vente|venta|vend[ae]"
    r"|vendita|sprzedaz|myynti|close position|position closed|rachat"
)
_OTHER = (
    r"d[iy][vw]idend\w*|c?div|reinvest\w*|interests?|transfer\w*|deposit|withdrawal|split|fees?|tax(es|e)?|journal\w*"
    r"|sweep|distribution|merger|spin ?off|expir\w+|forex|fx|corporate action|receive deliver|money movement|coupon"
    r"|income|capital gains?|return of capital|profit|utdelning|u[dt]bytte|ausschuttung|ertrag|zinsen"
    r"|cedol[ae]|provento"
)
_OTHER_ZH = (
    "红利|股息|股利|派息|配息|分红|红股|送股|利息|结息|转[账入出存取]|划[入出转]|入账|兑[付息]|冻结"
    "|配号|指定|托管|扣税|中签|缴款|新股|借款|费|配当|分配金|[入出]庫"
)
# The first of these in a cell decides, since a security's name may follow: YOU BOUGHT US DIVIDEND ETF.
_FIRST_WORD = re.compile(
    rf"(?P<other>\b(?:{_OTHER})\b|{_OTHER_ZH})"
    rf"|(?P<buy>\b(?:{_BUY})\b|^b$|买|基金[申认]购|^[申认]购(确认)?$|定投|转换转?入|매수)"
    rf"|(?P<sell>\b(?:{_SELL})\b|^ss?$|卖|売|沽|基金赎回|^赎回(确认)?$|转换转?出|解约|매도)"
)
# These make a row other business wherever they stand: 卖出回购.
_NO_TRADE = re.compile(
    r"\brepo\b|(?:into|from) core account|^redemption payout|回购|购回|返售|撤单|撤销(?!成交)|撤[买卖]|废单|配号|红利税"
)
_NEUTRAL = re.compile(
    r"(exch|book)?trades?|trd|order|execution|fill|stock|equity|etf|option|call|put|cash|margin|market|limit|open|close"
    r"|(open|close) ?(long|short)|buy ?/ ?sell|(普通|证券|股票)?(成交|交易|买卖)|[开平]仓"
)
_CANCELS = re.compile(
    r"cancel|\bca\.|storn|\brevers(al|ed)\b|\b[bs]?cxl\b|\bbust(ed)?\b|annul|anula|makuler|冲[正销账]|红冲|撤销成交|取消"
)
_TOLD_CANCELLED = re.compile(
    r"^(cancel(l?ed|lation)?|reversal|storno|stornierung|annulation|annulering)\b|\bcxl\b"
    r"|cancell?ed trade|trade cancel|冲[正销账]|红冲|撤销成交|成交撤销"
)
_REBOOKED = re.compile(r"rebook|rebill|correct|replac")
_REINVESTED = re.compile(
    r"(div\w*|distribution|income|interest|gains?)\W+re-?inv|re-?invest\w*\W+(of )?(div|dist|shares|income)"
    r"|(^|[(:-] ?)re-?invest(ment|ed)?\b(?! \w)|\brein(v|vest)? ?@|\bdri?p\b(?! etf)"
    r"|wiederanlage|herbeleg|再投资|红利再投"
)
_INCOME = re.compile(r"(\w+ )?(d[iy][vw]idend\w*|div|interest|coupon|distribution)\b(?!.*\b(etf|fund)\b)")
_UNFILLED = re.compile(
    r"cancel|reject|expire|fail|pending(?! settle)|working|queued|submitted|unfilled|not |\bpart(ial|\b)|delete"
    r"|^(open|new)$|storn|\bcxl|withdrawn|lapsed|declined|inactive|annul|anulad|gestrichen|makuler"
    r"|撤|废|失败|未成|未报|已报|待(?!交收|清算)|过期|失效|拒|(?<!全)部成|部分|删除|取消|确认中|处理中"
)
_REMARKED = re.compile(r"(股息|红利|红股)入账|配号|(质押|融券|逆)回购|购回|红利税|差异扣税|指定交易|托管转")
_REPO = re.compile(r"204(00[12347]|014|028|091|182)|1318(0\d|1[01])")
_CURRENCY_PAIR = re.compile(rf"({CURRENCIES})[./]({CURRENCIES})")


@lru_cache(maxsize=4096)
def _words(cell: str) -> str:
    return re.sub(r"[_\s]+", " ", fold_script(cell[:300]))


def meaning(cell: str) -> Meaning:
    """What a cell under Action or Type says. Of a cancellation, it gives what is cancelled.

    >>> [meaning(cell) for cell in ("YOU BOUGHT US DIVIDEND ETF", "DIVIDEND BEST BUY", "融券卖出", "卖出回购", "Trade")]
    ['buy', 'other', 'sell', 'other', 'neutral']
    """
    text = _words(cell)
    if _NEUTRAL.fullmatch(text):
        return "neutral"
    if _NO_TRADE.search(text.partition("(")[0] if not text.isascii() else text):
        return "other"
    found = _FIRST_WORD.search(text)
    if not found:
        return "neutral" if _CANCELS.search(text) else "unknown"
    return "buy" if found["buy"] else "sell" if found["sell"] else "other"


def opening_side(description: str) -> Side | None:
    """A description counts only by its first words, and never against a trade: it may be a security's name."""
    found = re.match(rf"(?:you )?(?:(?P<buy>{_BUY})\b|(?!short)(?:{_SELL})\b)", _words(description))
    return None if not found else "buy" if found["buy"] else "sell"


def cancels(action: str) -> bool:
    """Whether a cell under Action or Type undoes a trade that was booked."""
    text = _words(action)
    return bool(_CANCELS.search(text.partition("(")[0] if not text.isascii() else text))


def tells_of_cancelling(description: str) -> bool:
    """As `cancels`, for free text, where a security's name or the rebooked trade may hold the word.

    >>> [tells_of_cancelling(text) for text in ("Reversal of Bought 5 X", "NOISE CANCEL INC", "REBOOK OF CXL TRADE")]
    [True, False, False]
    """
    return bool(_TOLD_CANCELLED.search(_words(description))) and not _REBOOKED.match(_words(description))


def is_reversal(status: str) -> bool:
    """The status of a row that undoes another. "Cancelled" is mostly that of an order which came to nothing."""
    return bool(re.fullmatch(r"(trade )?(reversal|cancellation)|冲[正销账]|红冲", _words(status)))


def is_yes(cell: str) -> bool:
    return _words(cell) in ("y", "yes", "true", "1", "x", "c", "是")


def is_reinvestment(text: str) -> bool:
    return bool(_REINVESTED.search(_words(text)))


def is_income(description: str) -> bool:
    return bool(_INCOME.match(_words(description)))


def is_unfilled(status: str) -> bool:
    return bool(_UNFILLED.search(_words(status)))


def has_no_fill(status: str) -> bool:
    """Whatever quantity it shows. Fund platforms print the shares that an order would have had."""
    return bool(re.fullmatch(r"failed|rejected|declined|(确认|交易)?失败|确认中|处理中|待确认", _words(status)))


def is_withdrawal(remark: str) -> bool:
    """Some mainland brokers give an order's status only under 备注."""
    return bool(re.fullmatch(r"(场内|全部|部分)?(已撤|部撤|已?撤单|已?撤销|废单)", _words(remark)))


def is_void(status: str) -> bool:
    """A trade that was undone, whatever quantity it shows as filled."""
    return _words(status) in ("void", "voided", "busted", "reversed", "作废", "已作废", "废单")


def is_other_business(remark: str) -> bool:
    """Some mainland brokers flag a dividend as a sale, and say what it is only under 备注."""
    return bool(_REMARKED.search(_words(remark)))


def is_cash(symbol: str, asset: str) -> bool:
    """A repo on a mainland exchange, or a change of currency."""
    is_forex = _words(asset) in ("forex", "cash", "fx", "外汇")
    return is_forex or bool(_REPO.fullmatch(symbol) or _CURRENCY_PAIR.fullmatch(symbol))
