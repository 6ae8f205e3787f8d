"""Downloads: US series from their publishers, and prices. Nothing here runs unless the user asks."""

from rhymebook.market.download.prices import fetch_prices, not_installed
from rhymebook.market.download.sources import PRICES, SOURCES, Fetched, fetch
from rhymebook.market.download.web import Progress

__all__ = ["PRICES", "SOURCES", "Fetched", "Progress", "fetch", "fetch_prices", "not_installed"]
