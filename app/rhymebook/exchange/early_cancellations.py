"""Cancellations of trades that the journal has not had, kept so that an older file does not bring those in.

Each is a small file in history/, named by hashes, so two devices write the same one.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from rhymebook.errors import RhymebookError
from rhymebook.exchange.brokers.cancellations import Cancelled
from rhymebook.exchange.brokers.fills import Fill
from rhymebook.exchange.known_fills import CANCELLED_WITHIN, Held, account_marks, digest, is_whose, terms_of
from rhymebook.index.book import Book
from rhymebook.model.fills import NO_TIME, Fingerprint
from rhymebook.storage.files import replace_file, writing
from rhymebook.storage.records import read_text
from rhymebook.storage.team_roles import require_writer

FOLDER = "cancelled"  # in history/


class _Entry(NamedTuple):
    day: date
    reach: int  # days by which the trade may lie before
    held: Held


class EarlyCancellations:
    def __init__(self, book: Book) -> None:
        self._folder = book.store.history_folder(FOLDER)
        self._spare: dict[str, list[_Entry]] = defaultdict(list)
        self._texts: set[str] = set()
        self.new: list[str] = []
        for path in sorted(self._folder.glob("*.fill")):
            with suppress(RhymebookError, ValueError):
                self._read(path)

    def take(self, fill: Fill) -> bool:
        """Whether an earlier file cancelled this fill. One cancellation serves one fill, and may lack the price."""
        for alike in (fill, replace(fill, price=0)) if self._spare else ():
            spare = self._spare.get(_undated_terms(alike), [])
            for entry in spare:
                if 0 <= (entry.day - fill.day).days <= entry.reach and is_whose(entry.held, fill):
                    spare.remove(entry)
                    return True
        return False

    def add(self, trade: Cancelled) -> None:
        """Note a cancellation, unless an earlier file held it too."""
        fill = trade.fill
        if self.take(fill):
            return
        reach = CANCELLED_WITHIN if trade.place == "absent" else 0
        mark = Fingerprint(_undated_terms(fill), NO_TIME, 1, account_marks(fill)[0])
        while (text := " ".join(map(str, [fill.day, reach, mark, *fill.clients]))) in self._texts:
            mark = mark._replace(number=mark.number + 1)
        self._texts.add(text)
        self.new.append(text)

    def write(self) -> None:
        for text in self.new:
            require_writer()
            with writing(self._folder):
                self._folder.mkdir(parents=True, exist_ok=True)
            replace_file(self._folder / f"{digest(text)[:16]}.fill", text.encode())

    def _read(self, path: Path) -> None:
        text = read_text(path)[0].strip()
        day, reach, written, *clients = text.split()
        if mark := Fingerprint.read(written):
            self._texts.add(text)
            self._spare[mark.terms].append(_Entry(date.fromisoformat(day), int(reach), Held(mark, frozenset(clients))))


def _undated_terms(fill: Fill) -> str:
    return terms_of(replace(fill, day=date.min))
