"""Whose account a broker's file is about. A client's file keeps a fingerprint of it, and never its number."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rhymebook.errors import refusal
from rhymebook.exchange.brokers.statement import Statement
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.journal.edit import edit
from rhymebook.model.client import Client
from rhymebook.progress import tracked
from rhymebook.tables import is_missing
from rhymebook.text import fold_for_stored_key

MAX_ACCOUNTS = 2000  # in one file
LEAST_DIGITS = 5

_ROUNDED = re.compile(r"\d[.,]\d+e\+\d+")  # what a spreadsheet leaves of a long number


def account_key(account: str) -> str:
    """An account's number or name, less what saving a file may change. Empty where it is not known.

    >>> [account_key(cell) for cell in ("U-77 123", "0077123.0", "7.7E+5", "n/a")]
    ['u77123', '77123', '', '']
    """
    text = re.sub(r"^(\d+)[.,]0+$", r"\1", fold_for_stored_key(account))
    return "" if is_missing(text) or _ROUNDED.fullmatch(text) else re.sub(r"[\W_]", "", text).lstrip("0")


@lru_cache(maxsize=4096)
def fingerprint(account: str) -> str:
    """What `Client.accounts` holds; empty where the account is not known.

    There are few account numbers, so the hash is a slow one. It has no secret: every device must get the same.
    """
    key = account_key(account)
    return key and hashlib.scrypt(key.encode(), salt=b"rhymebook account", n=2**13, r=8, p=1, dklen=6).hex()


def is_whole_number(account: str) -> bool:
    """Whether it is one account's alone. Many clients have an "IRA", or a number that ends in 1234."""
    return sum(map(str.isdigit, account_key(account))) >= LEAST_DIGITS


@dataclass(frozen=True)
class Account:
    """One that a file names. Where it names none, `printed` is empty."""

    printed: str
    fills: int
    clients: tuple[str, ...]  # for this import
    known: tuple[str, ...]  # its clients before the import

    @property
    def label(self) -> str:
        """Enough to know it by."""
        return f"…{account_key(self.printed)[-4:].upper()}" if is_whole_number(self.printed) else self.printed

    @property
    def to_tie(self) -> list[str]:
        """The clients who gain it or lose it."""
        return sorted({*self.clients} ^ {*self.known}) if is_whole_number(self.printed) else []

    def as_json(self) -> dict[str, Any]:
        return {"account": self.label, "fills": self.fills, "clients": list(self.clients)}


def accounts_in(
    book: Book, statement: Statement, client: str | None, owners: Mapping[str, Sequence[str]]
) -> dict[str, Account]:
    """The accounts of a file's fills, by `account_key`, each with its clients.

    `owners` names an account in full or by its ending, and overrules a tie; `client` takes the rest, and does not.
    """
    fills = [*statement.fills, *(trade.fill for trade in statement.cancelled)]
    cells = dict.fromkeys([*(fill.account for fill in fills), *(split.account for split in statement.splits)])
    printed = {account_key(cell): cell for cell in cells}
    if len(printed) > MAX_ACCOUNTS:
        cause = _("The file has more than {count:,} accounts.", count=MAX_ACCOUNTS)
        raise refusal("too-many-accounts", cause, _("Split it, or say which column holds the account."))
    counts = Counter(account_key(fill.account) for fill in statement.fills)
    chosen = {_meant(name, printed): tuple(_client_named(book, one) for one in names) for name, names in owners.items()}
    whole_file = (_client_named(book, client),) if client else ()
    ties, found = _ties(book), {}
    for key in tracked(book.progress, list(printed), _("Reading accounts")):
        cell = printed[key] if key else ""
        tied = tuple(ties.get(fingerprint(cell), ()))
        if not is_whole_number(cell) and (len(tied) > 1 or not re.search(r"\d", cell)):
            tied = ()
        named = book.catalog.roster.client_called(cell) if not cell.isdigit() else None
        known = tied or ((named,) if named else ())
        account = Account(cell, counts[key], chosen.get(key, known or whole_file), known)
        if key not in chosen and whole_file and whole_file[0] not in account.clients:
            cause = _("The account {account} is {client}'s.", account=account.label, client=listed(known))
            raise refusal("other-client", cause, _("To change that, name the account: --account NUMBER=CLIENT."))
        found[key] = account
    return found


def keep_ties(book: Book, accounts: Iterable[Account]) -> None:
    """Write each whole account number's fingerprint into its clients' files, and take it out of any other's."""
    for account in accounts:
        mark = fingerprint(account.printed)
        for client in account.to_tie:
            stored = book.load_as(Client, client)
            others = [other for other in stored.record.accounts if other != mark]
            edit(book, stored.path, {"accounts": [*others, mark] if client in account.clients else others})


def _ties(book: Book) -> dict[str, list[str]]:
    """The ids of each tied account's clients, by its fingerprint. A joint account has several."""
    found = defaultdict(list)
    for client in book.records(Client, book.catalog.of_kind(Client.kind, restricted=True)):
        for mark in client.accounts:
            found[mark].append(client.id)
    return found


def _meant(name: str, keys: Collection[str]) -> str:
    wanted = account_key(name)
    found = [wanted] if wanted in keys else [key for key in keys if wanted and key.endswith(wanted)]
    if len(found) != 1:
        cause = _("“{value}” is not one account of this file.", value=name[:40])
        raise refusal("no-account", cause, _("Write its number as the file does."))
    return found[0]


def _client_named(book: Book, name: str) -> str:
    if client := book.catalog.roster.client_called(name):
        return client
    cause = _("No one client is called “{name}”.", name=name)
    raise refusal("not-found", cause, _("Give the client's id, or add the client first."))
