"""Telling one account's trades from another's, without keeping its number."""

import hashlib
import re

from rhymebook.journal.transfer.headers import plain
from rhymebook.storage.tables import Row, is_date, is_missing

_TITLE_CELLS = 4
_TITLE = re.compile(
    r"(?:\baccount(?: ?(?:number|no\.?|id|#))?|账[号户])[\s:]+(?P<number>[a-z*.-]{0,9}\d{3}[a-z\d-]*)(?![/.]\d)"
)
_ROUNDED = re.compile(r"\d[.,]\d+e\+\d+")  # what a spreadsheet leaves of a long number


def account_in_title(row: Row) -> str:
    """
    >>> account_in_title(Row(1, ["资金账号:100200", "姓名:某某"])), account_in_title(Row(1, ["Account", "U123"]))
    ('100200', 'u123')
    >>> account_in_title(Row(1, ["2025-03-03", "Transfer to account 4455", "500"]))
    ''
    """
    cells = [cell for cell in row.cells if cell]
    found = len(cells) <= _TITLE_CELLS and _TITLE.search(plain(" ".join(cells)[:200]))
    return found["number"] if found and not is_date(cells[0]) else ""


def account_mark(account: str) -> str:
    """Five digits of a hash, which many account numbers share; empty where the account is not known."""
    text = re.sub(r"^(\d+)[.,]0+$", r"\1", plain(account))
    name = re.sub(r"[\W_]", "", text).lstrip("0")
    is_known = name and not is_missing(text) and not _ROUNDED.fullmatch(text)
    return hashlib.sha256(name.encode()).hexdigest()[:5] if is_known else ""
