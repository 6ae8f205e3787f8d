"""Closes from Yahoo Finance, through yfinance."""

from datetime import UTC, date, datetime

from rhymebook.market.dividends import SMALLEST_DIVIDEND
from rhymebook.market.download.quotes import Quotes, by_day, no_prices, too_many_requests
from rhymebook.market.splits import by_factor

# Before this, its S&P 500 has false closes, such as a fall of 10% on 1935-04-16.
FIRST_DAY = "1950-01-01"


def quotes(symbol: str, timeout: float) -> Quotes:
    """Without `auto_adjust`, the close allows for splits, and the adjusted close for dividends too.

    Dividends are read from the gap between the two, since their own column may be in another currency.
    """
    import yfinance
    from yfinance.exceptions import YFRateLimitError, YFTickerMissingError

    yfinance.config.debug.hide_exceptions = False  # Otherwise every failure is an empty table.
    ticker = yfinance.Ticker(symbol)
    try:
        table = ticker.history(start=FIRST_DAY, auto_adjust=False, timeout=timeout)
    except YFTickerMissingError:
        raise no_prices() from None
    except YFRateLimitError:
        raise too_many_requests() from None
    if table.empty:
        raise no_prices()
    session_end: datetime = ticker.get_history_metadata()["currentTradingPeriod"]["regular"]["end"]
    unfinished = session_end.date() if datetime.now(UTC) < session_end else date.max
    closes = {day: close for day, close in by_day(table.index, table["Close"]).items() if day < unfinished}
    dividends = by_factor(closes, by_day(table.index, table["Adj Close"] / table["Close"]), SMALLEST_DIVIDEND)
    return Quotes(closes, by_day(table.index, table["Stock Splits"]), dividends)
