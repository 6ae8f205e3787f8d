"""Whose account a broker's file is about. A client's file keeps a fingerprint of it, and never its number."""

import hashlib
import re
from functools import lru_cache

from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.edit import edit, writing_to
from rhymebook.model.client import Client
from rhymebook.tables import is_missing
from rhymebook.tables.headers import plain

_ROUNDED = re.compile(r"\d[.,]\d+e\+\d+")  # what a spreadsheet leaves of a long number


def account_key(account: str) -> str:
    """An account's number or name, less what saving a file may change. Empty where it is not known.

    >>> [account_key(cell) for cell in ("U-77 123", "0077123.0", "7.7E+5", "n/a")]
    ['u77123', '77123', '', '']
    """
    text = re.sub(r"^(\d+)[.,]0+$", r"\1", plain(account))
    return "" if is_missing(text) or _ROUNDED.fullmatch(text) else re.sub(r"[\W_]", "", text).lstrip("0")


@lru_cache(maxsize=4096)
def fingerprint(account: str) -> str:
    """What `Client.accounts` holds; empty where the account is not known.

    There are few account numbers, so the hash is a slow one. It has no secret: every device must get the same.
    """
    key = account_key(account)
    return key and hashlib.scrypt(key.encode(), salt=b"rhymebook account", n=2**13, r=8, p=1, dklen=6).hex()


def owners(book: Book) -> dict[str, list[str]]:
    """The ids of each tied account's clients, by its fingerprint. A joint account has several."""
    found: dict[str, list[str]] = {}
    for client in book.records(Client, book.catalog.of_kind(Client.kind, restricted=True)):
        for mark in client.accounts:
            found.setdefault(mark, []).append(client.id)
    return found


def client_named(book: Book, name: str) -> str:
    """The id of the client with this id, name or alias."""
    if client := book.catalog.roster.client_called(name):
        return client
    cause = _("No one client is called “{name}”.", name=name)
    raise refusal("not-found", cause, _("Give the client's id, or add the client first."))


def tie(book: Book, account: str, client: str, *, undo: bool = False) -> str:
    """The id of the client, whose account this is from now on, or with `undo` is no longer."""
    if not (mark := fingerprint(account)):
        cause = _("“{value}” is not an account.", value=account[:40])
        raise refusal("bad-account", cause, _("Write it as the broker's file does."))
    with writing_to(book):
        stored = book.load_as(Client, client_named(book, client))
        held = stored.record.accounts
        marks = [other for other in held if other != mark] if undo else list(dict.fromkeys([*held, mark]))
        edit(book, stored.path, {"accounts": marks})
        return stored.record.id
