"""The falls of the stock market that a text puts a figure on: how deep, of what, and how fast."""

import re
from collections.abc import Iterable, Iterator

from rhymebook.model.counts import COUNT, count_of
from rhymebook.tags.claims import Fall
from rhymebook.tags.clauses import Sentence
from rhymebook.tags.mentions import Mention
from rhymebook.text import fold

_DAYS = {
    **dict.fromkeys(("day", "天"), 1.0),
    **dict.fromkeys(("trading day", "session", "交易日"), 7 / 5),
    **dict.fromkeys(("week", "周", "星期", "礼拜"), 7.0),
    "fortnight": 14.0,
    **dict.fromkeys(("month", "月"), 31.0),
    **dict.fromkeys(("quarter", "季度"), 92.0),
    **dict.fromkeys(("year", "年"), 366.0),
}
_COUNT = rf"(\d{{1,3}}|{COUNT})"
_UNIT = "|".join(_DAYS)
# A bare 三月 or 3月 is March, so months need their 个; and 15年 is 2015.
_SPAN = (
    rf"\b(?:in|over|within) (?:[a-z]+ ){{0,3}}?{_COUNT} (?:single )?({_UNIT})"
    rf"|(?<![十上下第]){_COUNT}(?:个多?|(?![月年])|(?<=[半一两])(?=年))({_UNIT})(?![前后期])"
)
_LAST_YEAR = re.compile(
    r"(?<!the )(?<!since )(?<!from )\blast year\b(?!['’]s)"
    r"|(?<![较比从自距])[去前]年(?!.*(?:以来|至今|高[点位]))"
)
_MADE_GOOD = re.compile(r"\b(?:recovered|made it (?:all )?back|back at (?:a )?record)\b|涨回来?了|收复", re.IGNORECASE)
_STILL = re.compile(
    r"\b(?:still|only|partly|some|little|half|yet|not)\b|n['’]t"
    r"|[仍还只未没]|部分|一半|一些",
    re.IGNORECASE,
)


def falls_in(mentions: Iterable[Mention], text: str) -> Iterator[Fall]:
    """Those said to be happening now, in order of appearance."""
    moves = {(id(each.clause), each.move): each for each in mentions if each.stance == "now"}
    sentences = {each.sentence.start: each.sentence for each in moves.values()}
    made_good = {start for start, sentence in sentences.items() if _is_made_good(sentence, text)}
    for mention in moves.values():
        if mention.move is None or not -100 < mention.move < 0:
            continue
        clause = mention.clause
        words = text[clause[0].start : clause[-1].end]
        if _LAST_YEAR.search(fold(words)) or mention.sentence.start in made_good:
            continue
        before = [word for word in mention.sentence.words if word.start <= clause[mention.last].start][::-1]
        subject = next((text[word.start : word.end] for word in before if word.subject == "stocks"), "")
        places = tuple(tag for word in before for tag in word.settings)
        yield Fall(-mention.move, subject, places, days_in(words))


def _is_made_good(sentence: Sentence, text: str) -> bool:
    """Whether it says that the market has come all the way back."""
    phrases = _MADE_GOOD.finditer(text, sentence.start, sentence.end)
    places = {place for found in phrases for place in range(*found.span())}
    is_now = any(word.start in places and word.stance == "now" for word in sentence.words)
    return is_now and not _STILL.search(text, sentence.start, sentence.end)


def days_in(words: str) -> int | None:
    """The span of time that some words give for a move.

    >>> days_in("down 17% in just five weeks"), days_in("两个月跌了三成"), days_in("3月跌了17%")
    (35, 62, None)
    """
    found = re.search(_SPAN, fold(words))
    if not found:
        return None
    count, unit = filter(None, found.groups())
    return round(count_of(count) * _DAYS[unit]) or None
