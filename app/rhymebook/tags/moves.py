"""The falls of the stock market that a text puts a figure on: how deep, of what, and how fast."""

import re
from collections.abc import Iterable, Iterator

from rhymebook.model.counts import COUNTS, DIGITS
from rhymebook.tags.claims import Fall
from rhymebook.tags.mentions import Mention
from rhymebook.text import fold

_DAYS = {
    **dict.fromkeys(("day", "天"), 1.0),
    **dict.fromkeys(("trading day", "session", "交易日"), 7 / 5),
    **dict.fromkeys(("week", "周", "星期", "礼拜"), 7.0),
    "fortnight": 14.0,
    **dict.fromkeys(("month", "月"), 31.0),
    **dict.fromkeys(("quarter", "季度"), 92.0),
}
_COUNTS = COUNTS | DIGITS | {"十": 10, "a single": 1}
_COUNT, _UNIT = rf"(\d{{1,3}}|{'|'.join(_COUNTS)})", "|".join(_DAYS)
# A bare 三月 or 3月 is March, so months need their 个.
_SPAN = rf"\b(?:in|over|within) (?:[a-z]+ ){{0,3}}?{_COUNT} ({_UNIT})|(?<!十){_COUNT}(?:个|(?!月))({_UNIT})(?![前后])"


def falls_in(mentions: Iterable[Mention], text: str) -> Iterator[Fall]:
    """Those said to be happening now, in order of appearance."""
    moves = {(id(each.clause), each.move): each for each in mentions if each.stance == "now"}
    for mention in moves.values():
        if mention.move is None or not -100 < mention.move < 0:
            continue
        clause = mention.clause
        before = [word for word in mention.sentence.words if word.start <= clause[mention.last].start][::-1]
        subject = next((text[word.start : word.end] for word in before if word.subject == "stocks"), "")
        places = tuple(tag for word in before for tag in word.settings)
        yield Fall(-mention.move, subject, places, days_in(text[clause[0].start : clause[-1].end]))


def days_in(words: str) -> int | None:
    """The span of time that some words give for a move.

    >>> days_in("down 17% in just five weeks"), days_in("两个月跌了三成"), days_in("3月跌了17%")
    (35, 62, None)
    """
    found = re.search(_SPAN, fold(words))
    if not found:
        return None
    count, unit = filter(None, found.groups())
    return round((_COUNTS.get(count) or int(count)) * _DAYS[unit]) or None
