"""CAPE from Robert Shiller's workbook, whose address changes between editions."""

import html
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, urljoin

from rhymebook.errors import RhymebookError
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.market.download.web import Web, bad_reply
from rhymebook.market.import_prices import preview_import
from rhymebook.market.splits import Values
from rhymebook.tables import MAX_BYTES

ADDRESS = "https://shillerdata.com/"
SERIES = "us_cape"
MAX_PAGE_BYTES = 4 * 2**20

_LINK = re.compile(r"""href\s*=\s*["']([^"'<>]*ie_data\.xls[^"'<>]*)""", re.IGNORECASE)


def download(book: Book, web: Web, address: str) -> Iterator[tuple[str, Values]]:
    workbook = web.read(_workbook_address(web, address), MAX_BYTES)
    try:
        values = preview_import(book, Path("ie_data.xls"), SERIES, data=workbook, column="CAPE", replace=True).values
    except RhymebookError:
        raise bad_reply(_("it is not a workbook with a column of CAPE")) from None
    # The last row rests on one day's close, not on the month's average.
    yield SERIES, dict(sorted(values.items())[:-1])


def _workbook_address(web: Web, page: str) -> str:
    if link := _LINK.search(web.read(page, MAX_PAGE_BYTES).decode(errors="replace")):
        try:
            return urljoin(page, quote(html.unescape(link[1]).strip(), safe="%/:?&=+@;,"))
        except ValueError:
            pass
    raise bad_reply(_("the page has no link to ie_data.xls"))
