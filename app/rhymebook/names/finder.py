"""Finding a person's name in text, however it is spaced, cased, accented or shortened."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rhymebook.names.forms import (
    CANTONESE_TITLES,
    CHINESE_TITLES,
    SURNAMES,
    TITLES,
    UNIT,
    WITHHELD,
    Spelling,
    family_spellings,
    folded,
    names_within,
    short_spellings,
    whole_spellings,
)
from rhymebook.names.ordinary import is_followed_as_a_person, is_ordinary, is_within_a_word, means_a_person
from rhymebook.text import composed

_BEFORE = re.compile(r"[A-Za-z0-9_]*\Z")
_AFTER = re.compile(r"[A-Za-z0-9_]*")
_THE = re.compile(r"\b[Tt]he\s\Z")
_LONGEST_ID = 80
_LETTER = "a-z0-9_"  # Chinese has no spaces, so only these can make a name part of a longer word.


class Mention(NamedTuple):
    """A name at a place in the composed text."""

    start: int
    end: int
    owners: frozenset[str]  # all whom it may mean
    named: frozenset[str]  # those of them whose whole name or alias it is


class Names:
    """People's names, each with its owner. What lies within one of the `ids` is no name.

    >>> names = Names([("Zoë Hart", "C001"), ("王秀英", "C002")])
    >>> names.masked("HART, zoe and 王阿姨 met Mr Hart's son in Hartford")
    "C001 and C002 met Mr C001's son in Hartford"
    """

    def __init__(self, names: Iterable[tuple[str, str]], ids: Container[str] = ()) -> None:
        self._ids = ids
        self._owners: dict[Spelling, set[str]] = defaultdict(set)
        self._named: dict[Spelling, set[str]] = defaultdict(set)
        self._doubtful: set[Spelling] = set()
        self._turned: set[Spelling] = set()
        families: dict[Spelling, set[str]] = defaultdict(set)
        for written, owner in names:
            for name in (written, *names_within(written)):
                for spelling in family_spellings(name):
                    families[spelling].add(owner)
                spellings = list(whole_spellings(name))
                self._turned.update(spellings[2:])
                # A name within the field counts as a short form, since a whole one rules out its namesakes.
                for spelling in spellings if name == written else ():
                    self._named[spelling].add(owner)
                for spelling, is_doubtful in (*((whole, False) for whole in spellings), *short_spellings(name)):
                    self._owners[spelling].add(owner)
                    if is_doubtful:
                        self._doubtful.add(spelling)
        self._families = families.keys() - self._owners.keys()  # Williams is a name before it is the Williams.
        self._owners.update({spelling: families[spelling] for spelling in self._families})
        self._sizes: dict[str, set[int]] = defaultdict(set)  # of the names that begin with each unit
        for spelling in self._owners:
            self._sizes[spelling[0]].add(len(spelling))

    def mentions(self, text: str) -> Iterator[Mention]:
        """In order, with the longest name at each place. Two may overlap, but none lies within another."""
        text = composed(text)
        units = list(map(folded, UNIT.findall(text)))
        if self._sizes.keys().isdisjoint(units):
            return
        places, reached = list(UNIT.finditer(text)), 0
        for first, unit in enumerate(units):
            for size in sorted(self._sizes.get(unit, ()), reverse=True):
                spelling = tuple(units[first : first + size])
                if first + size <= reached or len(spelling) < size or spelling not in self._owners:
                    continue
                start, end = places[first].start(), places[first + size - 1].end()
                if self._is_a_name(spelling, text, start, end):
                    yield Mention(
                        start, end, frozenset(self._owners[spelling]), frozenset(self._named.get(spelling, ()))
                    )
                    reached = first + size
                    break

    def are_in(self, text: str) -> bool:
        return any(self.mentions(text))

    def masked(self, text: str, but_for: str | None = None) -> str:
        """With its owner in each name's place, `but_for` one's. A name that may be either of two is withheld."""
        if not self._sizes:
            return text
        whole = composed(text)
        parts, done = [], 0
        for start, end, owners, named in self.mentions(whole):
            if but_for in (named or owners):
                continue
            if start >= done:
                owner, *others = named or owners
                parts += [whole[done:start], WITHHELD if others else owner]
            done = end  # Of two names that overlap, no part is left.
        return "".join(parts) + whole[done:] if parts else text

    def _is_a_name(self, spelling: Spelling, text: str, start: int, end: int) -> bool:
        before, after = _BEFORE.search(text, max(0, start - _LONGEST_ID), start), _AFTER.match(text, end)
        if before and after and text[before.start() : after.end()] in self._ids:
            return False
        if spelling in self._families:
            return text[start].isupper() and bool(_THE.search(text, max(0, start - 4), start))
        word = "".join(spelling)
        if spelling in self._doubtful and word[-1] in CANTONESE_TITLES and spelling not in self._named:
            return is_followed_as_a_person(text, end)
        # A whole name of three characters is too long to be chance.
        if not (len(word) > 2 and spelling in self._named) and is_within_a_word(text, start, end):
            return False
        is_one_word = len(spelling) == 1 or (len(word) == len(spelling) and not word.isascii())
        if spelling in self._turned and all(map(is_ordinary, spelling)):  # May He is not in "he may".
            return text[start:end].istitle() or text[start:end].isupper()
        if spelling in self._doubtful or (is_one_word and is_ordinary(word)):
            return means_a_person(text, start, end)
        return True


def without_strangers(text: str) -> str:
    """The text less anyone who is called by a title, whether or not they have a file.

    >>> without_strangers("Mrs Adeyemi, 赵阿姨 and Mr Market")
    'Mrs [withheld], [withheld] and Mr Market'
    """

    def withheld(found: re.Match[str]) -> str:
        is_no_one = found[0].endswith(("Market", "Copper")) or is_within_a_word(text, *found.span())
        return found[0] if is_no_one else (found[1] or "") + WITHHELD

    return _titled().sub(withheld, text)


@cache
def _titled() -> re.Pattern[str]:
    titles = "|".join(title.capitalize() for title in TITLES if title != "miss")
    word = r"[A-ZÀ-Þ][a-zß-ÿ]*(?:['’-]?[A-Z][a-zß-ÿ]+)*"
    chinese = "|".join(CHINESE_TITLES)
    return re.compile(rf"\b((?:{titles}|Miss)\.? ){word}(?: {word})?\b|[{SURNAMES}](?:{chinese})")


def holds(text: str, term: str) -> bool:
    """Whether the text has the term as a whole word. Both are plain.

    >>> holds("li called", "li"), holds("a policy", "li"), holds("今天张三来电", "张三"), holds("c001_k7", "c001")
    (True, False, True, False)
    """
    if not term or term not in text:
        return False
    start, end = (bool(re.match(f"[{_LETTER}]", letter)) for letter in (term[0], term[-1]))
    return bool(re.search(f"(?<![{_LETTER}])" * start + re.escape(term) + f"(?![{_LETTER}])" * end, text))
