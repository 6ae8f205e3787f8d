"""A fetch of prices, symbol by symbol, through the optional libraries. What arrives is kept, whatever fails later."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextvars import copy_context
from dataclasses import replace
from importlib.util import find_spec

from rhymebook.errors import Problem, RhymebookError, placed, refusal
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.market.dividends import keep_dividends
from rhymebook.market.download import eastmoney, yahoo
from rhymebook.market.download.listings import SERVICES, Listing
from rhymebook.market.download.quotes import Quotes, no_prices, too_many_requests
from rhymebook.market.download.sources import PRICES, Fetched
from rhymebook.market.download.web import TIMEOUT_SECONDS, Progress, by_hand, no_progress
from rhymebook.market.stored_series import Summary, compare, store, stored_values
from rhymebook.storage.team_roles import require_writer

REQUESTS = 3  # the most for one symbol

_LIBRARIES = {"yahoo": "yfinance", "eastmoney": "akshare"}
_QUOTES = {"yahoo": yahoo.quotes, "eastmoney": eastmoney.quotes}
_SERVICE_FAULTS = ("quota", "timeout", "unreachable", "not-installed")  # The next symbol would fare no better.


def not_installed(listings: Sequence[Listing]) -> Problem | None:
    """What to do, where a library that these listings need is missing."""
    libraries = dict.fromkeys(_LIBRARIES[listing.service] for listing in listings)
    missing = [library for library in libraries if not find_spec(library)]
    if not missing:
        return None
    cause = _("Fetching prices needs an add-on that is not installed: {names}.", names=listed(missing))
    remedy = _("In Rhymebook's folder, with its Python, run: {command}", command='pip install -e ".[prices]"')
    return Problem("not-installed", cause, remedy)


def fetch_prices(
    book: Book, listings: Sequence[Listing], *, timeout: float = TIMEOUT_SECONDS, progress: Progress = no_progress
) -> Fetched:
    """Send the symbols of `listings`, which the user has confirmed, and merge their closes into the workspace."""
    require_writer()
    result = Fetched(PRICES)
    given_up: dict[str, list[str]] = {}  # by service, the symbols that were not sent
    for number, listing in enumerate(listings):
        if listing.service in given_up:
            given_up[listing.service].append(listing.symbol)
            continue
        progress(listing.symbol, number, len(listings))
        try:
            _keep(book, listing, _ask(listing, timeout), result)
        except RhymebookError as error:
            result.problems += placed(error, field=listing.symbol).problems
            if error.problems[0].code in _SERVICE_FAULTS:
                given_up[listing.service] = []
    for symbols in filter(None, given_up.values()):
        result.problems.append(Problem("not-asked", _("So these were not asked for: {names}.", names=listed(symbols))))
    return result


def _ask(listing: Listing, timeout: float) -> Quotes:
    """In a thread that can be left behind, since akshare would wait for ever on a silent server."""
    missing = not_installed([listing])
    if missing:
        raise RhymebookError(missing)
    answer: Future[Quotes] = Future()

    def ask() -> None:
        try:
            answer.set_result(_QUOTES[listing.service](listing.symbol, timeout))
        except Exception as error:  # noqa: BLE001 - The libraries pass on whatever a changed page makes them raise.
            answer.set_exception(_failure(error, _(SERVICES[listing.service])))

    threading.Thread(target=copy_context().run, args=(ask,), daemon=True).start()
    try:
        return answer.result(REQUESTS * timeout)
    except TimeoutError:
        cause = _("{host} took too long to answer.", host=_(SERVICES[listing.service]))
        raise refusal("timeout", cause, by_hand()) from None


def _failure(error: Exception, service: str) -> RhymebookError:
    """Both libraries' network errors are OSErrors. So is a reply that is no JSON, but that is a ValueError too."""
    status = getattr(getattr(error, "response", None), "status_code", None)
    if isinstance(error, RhymebookError):
        return error
    if status == 404:
        return no_prices()
    if status == 429:
        return too_many_requests()
    if status:
        return refusal("http-error", _("{host} answered with error {status}.", host=service, status=status), by_hand())
    if isinstance(error, OSError) and not isinstance(error, ValueError):
        remedy = _("Check the network and any proxy, or download the file yourself and import it.")
        return refusal("unreachable", _("{host} could not be reached.", host=service), remedy)
    detail = " ".join(f"{type(error).__name__}: {error}".split())[:120]
    cause = _("The reply is not what was expected: {detail}.", detail=detail)
    return refusal("bad-reply", cause, _("Check the symbol. If it is right, upgrade yfinance and akshare."))


def _keep(book: Book, listing: Listing, quotes: Quotes, result: Fetched) -> None:
    """A stored series that disagrees is some other instrument's, or is in another currency, and is left alone."""
    if not quotes.closes:
        raise no_prices()
    with book.store.locked():
        clashes = compare(stored_values(book, listing.series), quotes.closes, quotes.splits).clashes
        if clashes:
            remedy = _("Nothing was written. Rename or delete the series {name}, and fetch again.", name=listing.series)
            raise RhymebookError(replace(clashes[0], remedy=remedy, severity="error"))
        merge = store(book, listing.series, quotes.closes, splits=quotes.splits, routine=True)
        keep_dividends(book, listing.series, quotes.dividends)
    result.series.append((Summary.of(listing.series, stored_values(book, listing.series)), merge))
