"""What an instrument's name means: its series, its market, and its symbol on an exchange."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from rhymebook.market.series import MARKETS
from rhymebook.text import fold, letters_of, narrow

# By series: how people and data vendors write it. A fund that tracks it may add one of _TRACKER's words.
_NAMES = {
    "sp500": "S&P 500|S&P|SPX|GSPC|INX|Standard & Poor's 500|标普|标普500|标准普尔500|標普500",
    "dow": "Dow Jones|Dow Jones Industrial Average|DJIA|DJI|道指|道琼斯|道琼斯工业|道琼斯工业平均",
    "nasdaq": "Nasdaq Composite|IXIC|纳指|纳斯达克|纳斯达克综合|纳斯达克综指",
    "sse_composite": "Shanghai Composite|SSEC|SHCOMP|上证|上证综指|上证综合|沪指|沪综指|上證",
    "csi300": "CSI 300|HS300|沪深300|滬深300",
    "hang_seng": "Hang Seng|HSI|恒生|恒指|恆生|恆指",
    "nikkei225": "Nikkei|N225|日经|日经225|日経平均",
    "dax": "DAX 40|DAX 30|GDAXI|德国DAX",
    "ftse100": "FTSE|UKX|富时100|英国富时100",
    "gold": "XAU|XAUUSD|spot gold|黄金|现货黄金|伦敦金",
    "wti": "WTI crude|WTI原油|美国原油",
    "brent": "Brent crude|布伦特|布伦特原油",
    "us_10y": "US ten-year yield|US 10-year yield|10-year Treasury yield|TNX|美国十年期国债收益率|十年期美债收益率",
    "cn_10y": "China ten-year yield|China 10-year yield|中国十年期国债收益率",
}
# Indices for which no figures ship, and the funds that go by them.
OTHER_INDICES = (
    r"(?:中证(?:A?500|1000|2000|红利)|上证50|科创(?:50|板)|创业板指?|深证成指|深成指|深证|深指|北证(?:50)?|万得全A|中概股?"
    r"|恒生(?:科技|国企)|恒科|国企指数|纳(?:指|斯达克)100|罗素(?:2000)?|东证|斯托克(?:600)?"
    r"|CSI (?:500|1000)|ChiNext|STAR Market|MSCI (?:World|China)|FXI|Hang Seng Tech|HSTECH|HSCEI|Nasdaq[ -]100|NDX|QQQ"
    r"|Russell(?: 2000)?|RTY|Topix|(?:Euro )?Stoxx(?: 600)?|CAC|Kospi|Sensex|Taiex|Bovespa|Merval)"
    r" ?(?:ETF|指数基金|指数|index fund)?"
)
_SERIES_OF_NAME = {letters_of(name): series for series, names in _NAMES.items() for name in (series, *names.split("|"))}
_SERIES_OF_SYMBOL = {"000001.SH": "sse_composite", "000300.SH": "csi300", "399300.SZ": "csi300"}
_MARKET_OF_SERIES = {"gold": "US", "gold_daily": "US", "wti": "US", "brent": "US"} | {
    name: region
    for region, market in MARKETS.items()
    if region != "GLOBAL"
    for name in (*market.indices, *(source.name for sources in market.sources.values() for source in sources))
}
_INDEX = re.compile(r"^the|(index|指数|指數)$")
_TRACKER = re.compile(r"(index|指数|指數)?(etf|fund|tracker|基金|etf联接|etf基金|etf联接基金)$")

# By the suffix of a symbol, as Yahoo Finance writes it, but for Shanghai's.
_MARKET_OF_SUFFIX = {"SH": "CN", "SZ": "CN", "BJ": "CN", "OF": "CN", "HK": "HK", "T": "JP", "L": "UK"} | dict.fromkeys(
    ("DE", "PA", "AS", "MI", "MC", "BR", "HE", "VI", "IR", "LS"), "EU"
)
_OTHER_SUFFIXES = {"TW", "TWO", "KS", "KQ", "SI", "AX", "NZ", "TO", "V", "SW", "ST", "OL", "CO", "NS", "BO", "SA", "MX"}
_SPELLINGS = {"SS": "SH", "XSHG": "SH", "XSHE": "SZ"}
_EXCHANGE_OF_CODE = {"SH": r"60|68|5[0-268]|900|000300", "SZ": r"00[0-3]|30|1[568]|200|399", "BJ": r"43|8[378]|920"}

_MAINLAND = re.compile(r"(?<![A-Z\d])(?:(SH|SZ|BJ)[.:_]?)?(\d{6})(?:[._ ]?(SH|SS|SZ|BJ|OF|XSHG|XSHE))?(?![A-Z\d]|\.\w)")
_HONG_KONG = re.compile(r"(?<![A-Z\d.])(?:HK[.:_]?(\d{1,5})|(\d{1,5})[._ ]?HK|(0\d{4}|^0[1-9]\d\d$))(?![A-Z\d]|\.\w)")
_UNLISTED_FUND = re.compile("基金|混合|债券|纯债|联接|货币|FUND")
_ABROAD = re.compile(r"([A-Z\d][A-Z\d-]{0,9})[._]([A-Z]{1,3})")
_AMERICAN = re.compile(r"(?:(?:US|NYSE|NASDAQ)[.:] ?)?([A-Z]{1,5})(?:[./ -]([ABC]))?(?:[._ ]US)?")
_IN_BRACKETS = re.compile(r".*\(([^()]+)\)")
# Written in capitals like a ticker, and far more often meant as the word.
_WORDS = "CASH BOND BONDS FUND FUNDS STOCK OIL ETF ETFS REIT REITS CD CDS MMF QDII FOF LOF TIPS IPO ESG AI ADR FX NONE"
_CURRENCIES = "USD CNY CNH RMB HKD JPY EUR GBP CHF AUD CAD BTC ETH"
_NOT_TICKERS = {*_WORDS.split(), *_CURRENCIES.split()}

_MARKET_WORDS = {
    "US": r"S&P ?500|Nasdaq|Dow Jones|Russell [123]000|Treasur(?:y|ies)|(?-i:U\.?S\.?)"
    "|标普500|纳指|纳斯达克|美股|美债|美国",
    "CN": r"CSI ?A?\d+|ChiNext|Shanghai|Shenzhen|A-shares?|沪深|中证|上证|深证|创业板|科创|A股",
    "HK": r"Hang Seng|Hong Kong|恒生|恒指|港股|香港",
    "JP": r"Nikkei|Topix|Japan(?:ese)?|日经|日股|日本",
    "EU": r"DAX|Stoxx|Europe(?:an)?|Bunds?|欧洲|德国",
    "UK": r"FTSE (?:100|250)|(?-i:UK)|Gilts?|英国",
}

_NO_PRICE = re.compile(
    r"(?<![a-z])(cpi|ppi|cape|pe|lpr|shibor|libor|hibor|euribor|sofr|sonia|unemployment|inflation)(?![a-z])"
    r"|^[a-z]{2}[ _-]?\d{1,2}[ _-]?[ym](_monthly)?$"
    r"|(?<![a-z])(?<!high[ _-])(?<!exchange[ _-])(?<!floating[ _-])(yield|rate|spread)s?(_daily|_monthly)?$"
    r"|(收益率|利率|利差|市盈率|失业率)$"
)


@dataclass(frozen=True)
class Instrument:
    series: str  # the name that its series would have; empty where the words name nothing in particular
    market: str | None = None  # a key of MARKETS
    symbol: str | None = None  # where it is listed: 600519.SH, 0700.HK, AAPL


def identify(name: str) -> Instrument:
    """What a name stands for. A fund that only tracks an index stands for the index.

    >>> identify("贵州茅台 600519")
    Instrument(series='600519.sh', market='CN', symbol='600519.SH')
    >>> [identify(name).series for name in ("HK.00700", "BRK.B", "沪深300ETF", "Leveraged S&P 500 ETF")]
    ['0700.hk', 'brk-b', 'csi300', '']
    """
    text = narrow(name).strip()
    if series := _standard_series(text):
        return Instrument(series, _MARKET_OF_SERIES[series])
    found = _mainland(text.upper()) or _hong_kong(text.upper()) or _ticker(text)
    if not found and (brackets := _IN_BRACKETS.fullmatch(text)):
        found = _ticker(brackets[1].strip())
    return found or Instrument("")


def series_of(name: str, stored: Iterable[str]) -> str | None:
    """Which of the stored series is this instrument's: one named like it, else one that means the same.

    >>> series_of("600519", ["sp500", "600519_sh"]), series_of("000001.SH", ["000001.sz"])
    ('600519_sh', None)
    """
    meant, plain = identify(name).series, letters_of(name)
    alike = [each for each, letters, its in _read(tuple(stored)) if letters == plain or (meant and its == meant)]
    if meant == "gold" and "gold_daily" in alike:  # `gold` holds monthly averages.
        return "gold_daily"
    return min(alike, key=lambda each: (letters_of(each) != plain, each != meant, each), default=None)


@lru_cache(maxsize=8)
def _read(stored: tuple[str, ...]) -> list[tuple[str, str, str]]:
    """Each name with its letters and its meaning. They are in lower case, and a ticker is known by its capitals."""
    return [(name, letters_of(name), identify(name.upper()).series) for name in stored]


def market_of(name: str) -> str | None:
    """The market of an instrument or of a series, as a key of MARKETS, where the name tells it.

    >>> [market_of(name) for name in ("AAPL", "000001.SZ", "恒生指数", "us_policy_rate", "Employer stock")]
    ['US', 'CN', 'HK', 'US', None]
    """
    return _MARKET_OF_SERIES.get(name) or identify(name).market


def market_in_words(name: str) -> str | None:
    """The one market that a fund's name speaks of.

    >>> [market_in_words(name) for name in ("Leveraged S&P 500 ETF", "港股互联网ETF", "World ex-US", "US and Japan")]
    ['US', 'HK', None, None]
    """
    whole = r"(?<![a-z])(?<!\bex[ -])(?:{})(?![a-z])"
    text = re.sub("(?=ETF|LOF)", " ", narrow(name))
    named = [market for market, words in _MARKET_WORDS.items() if re.search(whole.format(words), text, re.IGNORECASE)]
    return named[0] if len(named) == 1 else None


def is_price(series: str) -> bool:
    """Whether a change in this series is a return to a holder. That of a yield, a rate or a ratio is not.

    >>> [is_price(name) for name in ("sp500", "high_yield", "us_10y", "bund_yield", "国债收益率")]
    [True, True, False, False, False]
    """
    return not _NO_PRICE.search(fold(identify(series).series or series))


def _standard_series(text: str) -> str | None:
    plain = letters_of(text)
    if plain == "golddaily":
        return "gold"
    if series := _SERIES_OF_NAME.get(plain) or _SERIES_OF_NAME.get(_INDEX.sub("", plain)):
        return series
    tracked = _SERIES_OF_NAME.get(_TRACKER.sub("", plain))
    # Nasdaq funds track the Nasdaq-100, and oil funds hold futures, which stray far from the spot price.
    return None if tracked in ("nasdaq", "wti", "brent", "us_10y", "cn_10y") else tracked


def _mainland(text: str) -> Instrument | None:
    """A bare code gets its exchange from its first digits. Unlisted funds' codes overlap with Shenzhen's."""
    if not (found := _MAINLAND.search(text)):
        return None
    code, exchange = found[2], found[1] or found[3]
    is_fund = bool(_UNLISTED_FUND.search(text))
    if not exchange and not (code.startswith("0") and is_fund):
        exchange = next((each for each, start in _EXCHANGE_OF_CODE.items() if re.match(start, code)), None)
    if not exchange and not (is_fund or text == code):
        return None  # a bond's code, or some other number
    return _listed(code, _SPELLINGS.get(exchange or "", exchange or "OF"))


def _hong_kong(text: str) -> Instrument | None:
    found = _HONG_KONG.search(text)
    return found and _listed(f"{int(found[1] or found[2] or found[3]):04}", "HK")


def _ticker(text: str) -> Instrument | None:
    abroad = _ABROAD.fullmatch(text.upper())
    if abroad and (abroad[2] in _MARKET_OF_SUFFIX or abroad[2] in _OTHER_SUFFIXES):
        return _listed(abroad[1], abroad[2])
    found = _AMERICAN.fullmatch(text.upper() if text.lower().endswith((".us", "_us")) else text)
    if not found or text in _NOT_TICKERS:
        return None
    symbol = "-".join(filter(None, found.groups()))
    is_taken = symbol in _NOT_TICKERS or _standard_series(symbol)  # DOW.US is the chemicals company.
    return Instrument(symbol.lower() + (".us" if is_taken else ""), "US", symbol)


def _listed(code: str, suffix: str) -> Instrument:
    symbol = f"{code}.{suffix}"
    if symbol in _SERIES_OF_SYMBOL:
        return Instrument(_SERIES_OF_SYMBOL[symbol], "CN")
    return Instrument(symbol.lower(), _MARKET_OF_SUFFIX.get(suffix), symbol)
