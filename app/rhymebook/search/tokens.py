"""Text as the keys that are indexed: stems of words, numbers, and single Chinese characters."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rhymebook.index.text_tables import Phrase
from rhymebook.tags.words import stem
from rhymebook.text import HAN, fold_accents

BREAK = "|"  # the key between words that no phrase may join
UNSPACED = rf"{HAN}\u3007\u3041-\u30fa\uac00-\ud7a3\uf900-\ufaff\U00020000-\U0003ffff"  # with kana and hangul

_LETTERS = rf"(?:[^\W\d_{UNSPACED}][\u0300-\u036f]*)+"
_TOKEN = re.compile(
    rf"""[{UNSPACED}]
    |\d{{1,3}}(?:,\d{{3}})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?
    |{_LETTERS}(?:['’](?:s|t|d|m|ll|re|ve)\b)?
    |(?:[,;!?，；！？。、]|\.(?=\s)|\n\s*\n|(?<=[{UNSPACED}])(?!\n[^\W_])[\W_]+(?=[{UNSPACED}]))""",
    re.VERBOSE,
)
_WORD = re.compile(rf"[^\W_]|[{UNSPACED}]")
_TICKER = re.compile("(?<![A-Za-z])[A-Z]{1,4}(?![A-Za-z])")


class Token(NamedTuple):
    key: str
    start: int
    end: int


def tokens(text: str) -> list[Token]:
    return [Token(_key(match[0]), *match.span()) for match in _TOKEN.finditer(text)]


def keys(text: str) -> list[str]:
    """
    >>> keys("Hiked 1,000bp, 加息 沪深300")
    ['hike', '1000', 'bp', '|', '加', '息', '|', '沪', '深', '300']
    """
    return list(map(_key, _TOKEN.findall(text)))


def is_ticker(name: str) -> bool:
    """Short capitals mean something only as capitals: ALL is Allstate, and "all" is not."""
    return bool(_TICKER.fullmatch(name))


def ticker_key(name: str) -> str:
    return f"${name.lower()}"


def ticker_keys(text: str) -> Iterator[str]:
    return map(ticker_key, _TICKER.findall(text))


def name_phrase(name: str) -> Phrase:
    """What finds a name of the vocabulary or of an entity. It is empty where the name holds no word."""
    if is_ticker(name):
        return (ticker_key(name),)
    return tuple(" ".join(keys(name)).strip(f"{BREAK} ").split())


@lru_cache(maxsize=100_000)
def _key(word: str) -> str:
    if not _WORD.match(word):
        return BREAK
    return stem("".join(fold_accents(word).replace("’", "'").replace(",", "").split())) or BREAK
