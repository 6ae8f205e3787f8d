"""Finding a record's words and names in other files."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rhymebook.evidence.contents import text_of
from rhymebook.evidence.dossier import Dossier
from rhymebook.index.book import Book
from rhymebook.index.catalog import is_bundled
from rhymebook.journal.attaching import ATTACHMENTS
from rhymebook.model.base import Record
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode

SHORTEST_QUOTE = 20  # bytes of UTF-8: a few words, or seven Chinese characters

_MARKUP = re.compile(r"<style>.*?</style>|<[^<>]*>", re.DOTALL)
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_LETTER = "a-z0-9_"  # Chinese has no spaces, so only these can make a name part of a longer word.
_NOT_ITS_WORDS = ("author", "by", "proposed_by", "tags", "events", "similar_events", "instruments", "sources")


def plain(text: str) -> str:
    """Text less what two copies of it may differ in: letter case, width, line breaks and escapes."""
    text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def plain_text_of(path: Path) -> str:
    text = text_of(path)
    return plain(html.unescape(_MARKUP.sub(" ", text)) if path.suffix == ".html" else text)


def holds(text: str, term: str) -> bool:
    """Whether the text has the term as a whole word. Both are plain.

    >>> holds("li called", "li"), holds("a policy", "li"), holds("今天张三来电", "张三"), holds("c001_k7", "c001")
    (True, False, True, False)
    """
    if not term or term not in text:
        return False
    start, end = (bool(re.match(f"[{_LETTER}]", letter)) for letter in (term[0], term[-1]))
    return bool(re.search(f"(?<![{_LETTER}])" * start + re.escape(term) + f"(?![{_LETTER}])" * end, text))


def is_report(name: str) -> bool:
    return name.startswith(f"{ATTACHMENTS}/") and name.endswith(".html")


@dataclass(frozen=True)
class Quotes:
    """What shows that a report draws on a record."""

    terms: frozenset[str]

    @classmethod
    def of(cls, book: Book, dossier: Dossier) -> "Quotes":
        """A client's name, a decision beside its date, and each passage that no other such record has."""
        records = dossier.records
        passages = {passage for record in records for passage in _passages(record.as_json())}
        holders = _holders(book, records)
        own = {passage for passage in passages if holders.get(passage, set()) <= {dossier.id}}
        names = [record.name for record in records if isinstance(record, Client)]
        rows = [f"{e.day} {e.narrative.decision or e.heading}" for e in records if isinstance(e, Episode)]
        return cls(frozenset([*own, *map(plain, names + rows)]))

    def are_in(self, text: str) -> bool:
        return any(holds(text, term) for term in self.terms)


def _holders(book: Book, records: Iterable[Record]) -> dict[str, set[str]]:
    """Who has each passage, among the records of these kinds. The library has no id here, so it is always another."""
    catalog, kinds = book.catalog, frozenset(record.kind for record in records)

    def gather() -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        rows = [row for row in catalog.rows if row.kind in kinds]
        for bundled in (True, False):
            for record in book.records(Record, [row for row in rows if is_bundled(row.path) == bundled]):
                for passage in _passages(record.as_json()):
                    found.setdefault(passage, set()).add("" if bundled else record.id)
        return found

    return catalog.derived((_holders, kinds), gather)


def _passages(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [part for key, part in value.items() if key not in _NOT_ITS_WORDS]
    if isinstance(value, list):
        yield from (passage for part in value for passage in _passages(part))
    elif isinstance(value, str):
        lines = map(plain, value.splitlines())
        yield from (line for line in lines if len(line.encode(errors="replace")) >= SHORTEST_QUOTE)
