"""Text to tokens: English words, single Chinese characters, numbers with their units, and punctuation."""

import re
from functools import lru_cache
from typing import NamedTuple

from rhymebook.model.counts import DIGITS, ENGLISH
from rhymebook.tags.words import WORD, stem
from rhymebook.text import HAN, narrow_in_place

PERCENT, POINTS, BASIS_POINTS, MULTIPLE, PLAIN = "%", "pt", "bp", "x", ""
COMMA, FULL_STOP = "<comma>", "<stop>"

_DIGITS = {"零": 0, **DIGITS}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SPELLED = dict(zip((*ENGLISH, "fifteen", *_TENS), (*range(1, 13), 15, *range(20, 100, 10)), strict=True))
_POWERS = {"十": 10, "百": 100}
_NUMERAL = "[零一二两三四五六七八九十百]{1,6}"
# 成 is a tenth, except where it begins a word such as 成交.
_HAN_UNIT = "个?(?:基点|[Bb][Pp])|个百分点|个多?点|倍|成半(?![年天个导])|成(?![交本长功为立员分份了]|不变)"
_LATIN_UNIT = r"percentage[ ]points?|per[ ]?cent|pct|bps?|basis[ -]points?|x|times(?=[ ](?:forward[ ])?earnings)"
_SIGN = r"(?<![A-Za-z0-9%])[-+−]|负"
_TOKEN = re.compile(
    rf"""(?i:(?P<spelled>(?:(?:{"|".join(_SPELLED)})[ -]){{1,2}})(?P<spelled_unit>{_LATIN_UNIT})\b)
    |(?P<word>(?:[A-Z](?:\.[A-Z])+|St|vs|Mrs?|approx|e\.g|i\.e)\.(?=\ )|{WORD})
    |(?P<sign>{_SIGN})?(?P<digits>[0-9]{{1,12}}(?:,[0-9]{{3}}){{0,4}}(?:\.[0-9]{{1,6}})?)
        (?:[ -](?P<part>[1357])/(?P<whole>[248])\b|/(?P<under>[248])(?=\ percent))?
        (?:[ -]?(?P<unit>%|(?i:{_LATIN_UNIT})(?![A-Za-z])|多?(?:{_HAN_UNIT})))?
    |百分之(?P<share>{_NUMERAL}|[0-9]{{1,3}}(?:\.[0-9]{{1,6}})?)
    |(?<![周第期])(?P<numeral>{_NUMERAL})多?(?P<han_unit>{_HAN_UNIT})
    |(?P<han>[{HAN}、&/↑↓→])
    |(?P<stop>[.!?;。]+)
    |(?P<comma>[,:()—–…|【】]|\ -+\ |--|(?<=[{HAN}])\ +(?=[{HAN}]))
    |(?P<other>[^\W_])""",
    re.VERBOSE,
)
_NOT_PLAIN_CHINESE = re.compile(f"[^{HAN}]|分之|{_NUMERAL}多?(?:{_HAN_UNIT})")


class Number(NamedTuple):
    """A figure. One that is `signed` was written with a plus or a minus."""

    value: float
    unit: str
    signed: bool = False

    @property
    def is_year(self) -> bool:
        return self.unit == PLAIN and self.value in range(1900, 2100)


class Token(NamedTuple):
    """A piece of the text, under the key by which phrases are matched."""

    key: str
    start: int
    end: int
    number: Number | None = None


def tokenise(text: str, offset: int = 0) -> list[Token]:
    """The tokens of a text that begins at `offset`, with their places in it as it was given."""
    tokens = []
    for match in _TOKEN.finditer(narrow_in_place(text).replace("’", "'")):
        kind, number = match.lastgroup, None
        if kind == "word":
            key = stem(match[0].removesuffix("."))
        elif kind in ("han", "other"):
            key = match[0].casefold()
        elif kind in ("stop", "comma"):
            key = FULL_STOP if kind == "stop" else COMMA
        else:
            number = _number(match)
            key = f"{number.value:g}{number.unit}"
        tokens.append(Token(key, offset + match.start(), offset + match.end(), number))
    return tokens


def spelling(key: str) -> str:
    """A token's part in the key of a phrase: a Chinese character as it is, and anything else with a space after it."""
    return key if len(key) == 1 and not key.isascii() else f"{key} "


def phrase_key(phrase: str) -> str:
    """The keys of a phrase's tokens in one string. Plain phrases skip the tokeniser, to build the lexicon quickly."""
    if phrase.isascii():
        return "".join(map(_word_key, phrase.split()))
    return _spelled_out(phrase) if _NOT_PLAIN_CHINESE.search(phrase) else phrase


@lru_cache(maxsize=20_000)
def _word_key(word: str) -> str:
    return spelling(stem(word)) if word.isalpha() else _spelled_out(word)


def _spelled_out(phrase: str) -> str:
    return "".join([spelling(token.key) for token in tokenise(phrase)])


def _number(match: re.Match[str]) -> Number:
    if share := match["share"]:
        return Number(float(share) if share.isascii() else _numeral(share), PERCENT)
    if spelled := match["spelled"]:
        value: float = sum(_SPELLED.get(word, 0) for word in re.split("[ -]", spelled.lower()))
    else:
        value = float(match["digits"].replace(",", "")) if match["digits"] else _numeral(match["numeral"])
    if match["part"]:
        value += int(match["part"]) / int(match["whole"])
    elif match["under"]:
        value /= int(match["under"])
    if match["sign"] not in (None, "+"):
        value = -value
    unit, signed = (match["unit"] or match["han_unit"] or match["spelled_unit"] or "").lower(), bool(match["sign"])
    if not unit:
        return Number(value, PLAIN, signed)
    if unit.startswith("percentage") or unit.endswith("百分点"):
        return Number(value, POINTS, signed)
    if "成" in unit:
        return Number(value * 10 + 5 * unit.endswith("半"), PERCENT, signed)
    if unit.endswith(("x", "times", "倍")):
        return Number(value, MULTIPLE, signed)
    return Number(value, BASIS_POINTS if unit.startswith("b") or unit.endswith(("基点", "bp")) else PERCENT, signed)


def _numeral(numeral: str) -> float:
    """The value of a Chinese numeral. Of a loose range such as 两三, the last digit counts.

    >>> _numeral("七十五"), _numeral("十"), _numeral("两三")
    (75, 10, 3)
    """
    total = digit = 0
    for character in numeral:
        if character in _POWERS:
            total, digit = total + (digit or 1) * _POWERS[character], 0
        else:
            digit = _DIGITS[character]
    return total + digit
