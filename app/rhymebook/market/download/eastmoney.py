"""Closes of China's mainland from East Money, through akshare.

Its own adjusted closes subtract dividends, which distorts every return and can go below zero. So the plain closes are
asked for, and adjusted here.
"""

import re
from bisect import bisect_left
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from rhymebook.market.dividends import Dividends
from rhymebook.market.download.quotes import Quotes, by_day, no_prices
from rhymebook.market.splits import NO_SPLITS, Splits, Values, adjusted, before_return, by_previous_close

CLOSED_BY = time(15, 30)  # in Shanghai
SMALLEST_PAYOUT = 1.002  # of a fund, as a ratio; a smaller step may be rounding

_INDEX = re.compile(r"000\d{3}\.SH|399\d{3}\.SZ|899\d{3}\.BJ")
_FUND = re.compile(r"5\d{5}\.SH|1\d{5}\.SZ|\d{6}\.OF")


def quotes(symbol: str, timeout: float) -> Quotes:
    """An index's or a share's closes, or a fund's net asset values."""
    code, exchange = symbol.split(".")
    if _FUND.fullmatch(symbol):
        return _fund(code)
    return _index(exchange.lower() + code) if _INDEX.fullmatch(symbol) else _share(code, timeout)


def _index(code: str) -> Quotes:
    import akshare

    try:
        table = akshare.stock_zh_index_daily_em(symbol=code)
    except TypeError:  # as it reads the empty reply to an unknown code
        raise no_prices() from None
    return Quotes({} if table.empty else _finished(by_day(table["date"], table["close"])), NO_SPLITS)


def _share(code: str, timeout: float) -> Quotes:
    closes = _closes(code, "", timeout)
    if not closes:
        raise no_prices()
    # Where the two agree, nothing was ever handed out, and akshare would fail on the empty list of that.
    if closes == _closes(code, "qfq", timeout):
        return Quotes(closes, NO_SPLITS)
    splits, dividends = _handed_out(code, closes)
    return Quotes(adjusted(closes, splits), splits, dividends)


def _closes(code: str, adjust: str, timeout: float) -> Values:
    import akshare

    table = akshare.stock_zh_a_hist(symbol=code, adjust=adjust, timeout=timeout)
    return {} if table.empty else _finished(by_day(table["日期"], table["收盘"]))


def _handed_out(code: str, closes: Values) -> tuple[Splits, Dividends]:
    """Shares and cash are given for every ten held. A plan that is only announced has no day yet, or a later one."""
    import akshare

    plans, days = akshare.stock_fhps_detail_em(symbol=code), sorted(closes)

    def for_each_share(column: str) -> dict[date, float]:
        given = by_day(plans["除权除息日"], plans[column])
        return {day: amount / 10 for day, amount in given.items() if days[0] < day <= days[-1]}

    cash = for_each_share("现金分红-现金分红比例")
    before = {day: closes[days[bisect_left(days, day) - 1]] for day in cash}
    splits = {day: 1 + shares for day, shares in for_each_share("送转股份-送转总比例").items()}
    return splits, {day: close / (close - cash[day]) for day, close in before.items() if close > cash[day]}


def _fund(code: str) -> Quotes:
    """The daily growth allows for splits and payouts, so these show where it departs from the net asset value."""
    import akshare

    table = akshare.fund_open_fund_info_em(symbol=code, indicator="单位净值走势")
    if table.empty:
        raise no_prices()
    values = by_day(table["净值日期"], table["单位净值"])
    growth = by_day(table["净值日期"], table["日增长率"], above=-100)
    splits = by_previous_close(values, before_return(values, growth), SMALLEST_PAYOUT)
    return Quotes(adjusted(values, splits), splits)


def _finished(closes: Values) -> Values:
    """While the market is open, the day's row holds the latest price."""
    now = datetime.now(ZoneInfo("Asia/Shanghai"))
    last = now.date() if now.time() >= CLOSED_BY else now.date() - timedelta(days=1)
    return {day: close for day, close in closes.items() if day <= last}
