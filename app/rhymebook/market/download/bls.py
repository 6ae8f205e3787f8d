"""Consumer prices and unemployment from version 1 of the BLS's public API, which needs no key."""

import json
from collections.abc import Iterator
from datetime import date
from typing import Any

from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.market.download.web import Web, bad_reply, by_hand
from rhymebook.market.splits import Values
from rhymebook.market.stored_series import stored_values
from rhymebook.model.values import parse_number
from rhymebook.tables import is_missing
from rhymebook.tables.cells import month_number

ADDRESS = "https://api.bls.gov/publicAPI/v1/timeseries/data/"
SERIES = {"us_cpi": ("CUUR0000SA0", 1913), "us_unemployment": ("LNS14000000", 1948)}  # id and first year
MAX_BYTES = 4 * 2**20
YEARS_A_REQUEST = 10
REVISED_YEARS = {"us_unemployment": 5}  # each January, when its seasonal adjustment is worked out anew

_NEVER_PUBLISHED = {date(2025, 10, 1)}


def download(book: Book, web: Web, address: str) -> Iterator[tuple[str, Values]]:
    """The newest years come first: the day's 25 requests may run out before the oldest."""
    this_year = book.today().year
    needed = {name: _needed_years(book, name, this_year) for name in SERIES}
    empty: set[str] = set()
    for years in _windows(set().union(*needed.values())):
        wanted = [name for name in SERIES if needed[name].intersection(years)]
        query = {
            "seriesid": [SERIES[name][0] for name in wanted],
            "startyear": str(years[0]),
            "endyear": str(years[-1]),
        }
        found = _series(web.read(address, MAX_BYTES, query))
        for name in wanted:
            yield name, found.get(SERIES[name][0], {})
            # Early in a year there may be nothing new; any earlier year must be there.
            received = {day.year for day in found.get(SERIES[name][0], {})}
            if needed[name].intersection(years) - received - {this_year} or SERIES[name][0] not in found:
                empty.add(name)
    if empty:
        cause = _("The BLS left out some years of {names}.", names=", ".join(sorted(empty)))
        raise refusal("missing-series", cause, by_hand())


def _needed_years(book: Book, name: str, this_year: int) -> set[int]:
    """Those that lack a month, and those that may have been revised since the last stored one came out."""
    stored = stored_values(book, name)
    held = stored.keys() | _NEVER_PUBLISHED
    if stored and name in REVISED_YEARS:
        last_final = min(max(stored).year, this_year) - REVISED_YEARS[name] - 1
        held = {day for day in held if day.year <= last_final}
    years = range(SERIES[name][1], this_year + 1)
    return {year for year in years if any(date(year, month, 1) not in held for month in range(1, 13))}


def _windows(years: set[int]) -> Iterator[list[int]]:
    """
    >>> list(_windows({1990, 2011, 2012, 2020, 2021}))
    [[2012, 2020, 2021], [2011], [1990]]
    """
    while years:
        window = sorted(year for year in years if year > max(years) - YEARS_A_REQUEST)
        yield window
        years = years.difference(window)


def _series(body: bytes) -> dict[str, Values]:
    """The BLS answers 200 whatever happens, and tells of failure in the body."""
    try:
        reply = json.loads(body)
        if reply["status"] == "REQUEST_SUCCEEDED":
            return {series["seriesID"]: dict(_months(series["data"])) for series in reply["Results"]["series"]}
        said = " ".join(reply.get("message") or [reply["status"]])[:300]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise bad_reply(_("it is not the BLS's data")) from None
    cause = _("The BLS refused the request: “{message}”", message=said)
    if reply["status"] == "REQUEST_NOT_PROCESSED":
        raise refusal("quota", cause, _("It allows 25 requests a day. Fetch again tomorrow for the rest."))
    raise refusal("refused", cause, by_hand())


def _months(data: list[dict[str, Any]]) -> Iterator[tuple[date, float]]:
    for item in data:
        if (month := month_number(item["period"])) and not is_missing(item["value"]):
            yield date(int(item["year"]), month, 1), parse_number(item["value"])
