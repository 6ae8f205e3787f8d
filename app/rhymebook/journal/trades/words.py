"""What a broker's words say of a row: a purchase, a sale, or something else."""

import re
from functools import lru_cache
from typing import Literal

from rhymebook.journal.transfer.headers import plain

Meaning = Literal["buy", "sell", "other", "neutral", "unknown"]

_BUY = (
    r"buy|bought|bot|purchased?|cover|bto|btc|savings plan|sparplan|kauf|koop|aankoop|kop|kopt|kjop|kjopt|kob|achat"
    r"|compra|acquisto|kupno"
)
_SELL = (
    r"sell|sold|sld|sale|short|sto|stc|redemption|verkauf|verkoop|salj|salt|salg|solgt|vente|venta|venda|vendita"
    r"|sprzedaz"
)
_OTHER = (
    r"dividends?|c?div|reinvest\w*|interests?|transfer\w*|deposit|withdrawal|split|fees?|tax(es)?|journal\w*|sweep"
    r"|distribution|merger|spin ?off|expir\w+|forex|fx|corporate action|receive deliver|money movement|dividende"
)
_OTHER_ZH = (
    "红利|股息|派息|分红|红股|送股|利息|结息|转[账入出存取]|划[入出转]|入账|兑[付息]|冻结"
    "|配号|指定|托管|扣税|中签|缴款|新股|借款|费"
)
# The first of these in a cell decides, since a security's name may follow: YOU BOUGHT US DIVIDEND ETF.
_FIRST_WORD = re.compile(
    rf"(?P<other>\b(?:{_OTHER})\b|{_OTHER_ZH})"
    rf"|(?P<buy>\b(?:{_BUY})\b|^b$|买|基金[申认]购|定投)"
    rf"|(?P<sell>\b(?:{_SELL})\b|^ss?$|卖|沽|基金赎回)"
)
# These undo a side wherever they stand: 卖出回购, Buy Cancel.
_UNDOING = re.compile(r"cancel|\bca\.|storno|\breversal\b|\brepo\b|回购|购回|返售|撤单|撤销|撤[买卖]|废单|配号|红利税")
_NEUTRAL = re.compile(
    r"(exch)?trades?|trd|order|execution|fill|stock|equity|etf|call|put|cash|margin|market|limit|open|close"
    r"|(open|close) ?(long|short)|buy ?/ ?sell|(普通|证券|股票)?(成交|交易|买卖)|[开平]仓"
)
_UNFILLED = re.compile(
    r"cancel|reject|expire|fail|pending(?! settle)|working|queued|submitted|unfilled|not |partial|delete"
    r"|^(open|new)$|storn|\bcxl|withdrawn|lapsed|declined|inactive|annul|anulad|gestrichen|makuler"
    r"|撤|废|失败|未成|未报|已报|待(?!交收|清算)|过期|失效|拒|(?<!全)部成|部分|删除|取消"
)
_REMARKED = re.compile(r"(股息|红利|红股)入账|配号|(质押|融券|逆)回购|购回|红利税|差异扣税|指定交易|托管转")
_REPO = re.compile(r"204(00[12347]|014|028|091|182)|1318(0\d|1[01])")
_CURRENCIES = "USD|EUR|GBP|CHF|JPY|HKD|CNH|CNY|SGD|AUD|CAD|NZD|SEK|NOK|DKK"
_CURRENCY_PAIR = re.compile(rf"({_CURRENCIES})[./]({_CURRENCIES})")


@lru_cache(maxsize=4096)
def meaning(cell: str) -> Meaning:
    """
    >>> [meaning(cell) for cell in ("YOU BOUGHT US DIVIDEND ETF", "DIVIDEND BEST BUY", "融券卖出", "卖出回购", "Trade")]
    ['buy', 'other', 'sell', 'other', 'neutral']
    """
    text = re.sub(r"[_\s]+", " ", plain(cell[:200]))
    if _NEUTRAL.fullmatch(text):
        return "neutral"
    if _UNDOING.search(text.partition("(")[0] if not text.isascii() else text):
        return "other"
    found = _FIRST_WORD.search(text)
    if not found:
        return "unknown"
    return "buy" if found["buy"] else "sell" if found["sell"] else "other"


def opening_side(description: str) -> Meaning:
    """A description counts only by its first words, and never against a trade: it may be a security's name."""
    found = re.match(rf"(?:you )?(?:(?P<buy>{_BUY})\b|(?!short)(?:{_SELL})\b)", plain(description))
    return "unknown" if not found else "buy" if found["buy"] else "sell"


def is_unfilled(status: str) -> bool:
    return bool(_UNFILLED.search(plain(status)))


def is_withdrawal(remark: str) -> bool:
    """Some mainland brokers give an order's status only under 备注."""
    return bool(re.fullmatch(r"(场内|全部|部分)?(已撤|部撤|已?撤单|已?撤销|废单)", plain(remark)))


def is_void(status: str) -> bool:
    """A trade that was undone, whatever quantity it shows as filled."""
    return plain(status) in ("void", "voided", "busted", "reversed", "作废", "已作废", "废单")


def is_other_business(remark: str) -> bool:
    """Some mainland brokers flag a dividend as a sale, and say what it is only under 备注."""
    return bool(_REMARKED.search(plain(remark)))


def is_cash(symbol: str, asset: str) -> bool:
    """A repo on a mainland exchange, or a change of currency."""
    is_forex = plain(asset) in ("forex", "cash", "fx", "外汇")
    return is_forex or bool(_REPO.fullmatch(symbol) or _CURRENCY_PAIR.fullmatch(symbol))
