"""Word forms: what makes "Hiked", "hikes" and "ｈｉｋｉｎｇ" one word."""

import re
from functools import cache

import Stemmer

from rhymebook.tags import data
from rhymebook.text import HAN, fold

# A lone letter holds on to its hyphen or dots, which keeps "A-share" apart from "a share" and "U.S." from "us".
WORD = r"(?:[A-Za-z](?:\.[A-Za-z]\b)+|(?:[A-Za-z][-&/](?=[A-Za-z]))?[A-Za-zÀ-ÖØ-öø-ɏ]+(?:'[A-Za-z]+)?)"

# Compiling a large character range takes milliseconds, so these wait in `re`'s cache until first used.
_TERM = rf"[{HAN}]+|[^\W_{HAN}]+(?:[&'][a-z]+)?"
_NAME_PART = r"[a-z0-9]+(?:'[a-z]+)?|[^\s\-_.'‐–]"

_STEMMER = Stemmer.Stemmer("english", 0)


@cache
def _special_forms() -> dict[str, str]:
    forms = data.read("grammar/forms")
    keys: dict[str, str] = {}
    for group in map(str.split, data.items(forms["irregular"])):
        keys.update(dict.fromkeys(group, _STEMMER.stemWord(group[0])))
    for group in map(str.split, data.items(forms["distinct"])):
        keys.update(dict.fromkeys(group, f"={group[0]}"))
    return keys


def stem(word: str) -> str:
    """The key that all forms of an English word share.

    >>> stem("Fell") == stem("falling"), stem("rating") == stem("rates")
    (True, False)
    """
    special = _special_forms()
    if word in special:
        return special[word]
    word = word.lower()
    if word.endswith("n't"):
        return "not"
    word = word.partition("'")[0].replace("-", "")
    return special.get(word) or _STEMMER.stemWord(word)


def name_key(folded: str) -> str:
    """What a folded tag name shares with its other word forms and spellings.

    >>> name_key("rate-hike") == name_key("rate_hikes")
    True
    """
    parts = re.findall(_NAME_PART, folded.replace("’", "'"))
    return " ".join([stem(part) if part.isascii() else part for part in parts])


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(data.items(data.read("grammar/forms")["stop_words"]))


def terms(text: str) -> list[str]:
    """The terms for BM25: English stems less stop words and bare numbers, and pairs of adjacent Chinese characters.

    >>> terms("The yields rose 2%, 通胀回落")
    ['yield', 'rise', '通胀', '胀回', '回落']
    """
    found: list[str] = []
    for run in re.findall(_TERM, fold(text).replace("’", "'")):
        if "\u3400" <= run[0] <= "\u9fff":
            found.extend(run[i : i + 2] for i in range(len(run) - 1))
        elif len(run) > 1 and not (run.isnumeric() or run.endswith("n't") or run.partition("'")[0] in _stop_words()):
            found.append(stem(run))
    return found
