"""Stands in for yfinance 1.9, in the shapes that its source gives, with invented values and no network."""

from types import SimpleNamespace

import pandas as pd

from yfinance.exceptions import YFRateLimitError, YFTzMissingError

ZONE = "America/New_York"

config = SimpleNamespace(debug=SimpleNamespace(hide_exceptions=True))
replies = {}  # by symbol: closes by day, less the splits; or an error
splits = {}  # by symbol: ratios by day
dividends = {}  # by symbol: cash by day
asked = []
session = {"end": pd.Timestamp("2024-01-02 16:00", tz=ZONE)}


class Ticker:
    def __init__(self, ticker):
        self.ticker = ticker

    def history(self, *, start, timeout, auto_adjust=True):
        asked.append(self.ticker)
        reply = replies.get(self.ticker, YFTzMissingError(f"${self.ticker}: possibly delisted; no timezone found"))
        if isinstance(reply, Exception):
            if config.debug.hide_exceptions and not isinstance(reply, YFRateLimitError):
                return pd.DataFrame(columns=["Open", "High", "Low", "Close", "Adj Close", "Volume"])
            raise reply
        closes = pd.Series(list(reply.values()), pd.DatetimeIndex(list(reply)).tz_localize(ZONE), dtype="float32")
        adjusted = closes.copy()
        for day, cash in dividends.get(self.ticker, {}).items():
            place = list(reply).index(day)
            adjusted.iloc[:place] *= 1 - cash / closes.iloc[place - 1]
        columns = {"Close": adjusted} if auto_adjust else {"Close": closes, "Adj Close": adjusted}
        table = pd.DataFrame(columns).astype(float)
        table["Stock Splits"] = [splits.get(self.ticker, {}).get(day, 0.0) for day in reply]
        return table[start:]

    def get_history_metadata(self):
        return {"exchangeTimezoneName": ZONE, "currentTradingPeriod": {"regular": session}}
