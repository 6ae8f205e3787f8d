"""A probability as people say it, with what it is the probability of.

A figure counts only beside a word of chance: 七成仓位 and "up 70%" are none. Nor is a range, a bound, or
the market's odds.
"""

import re
from typing import NamedTuple

from rhymebook.i18n import language_of_text
from rhymebook.model.counts import ENGLISH, count_of
from rhymebook.tags.tokens import tokenise
from rhymebook.text import narrow_in_place

_DIGIT = "[一二两三四五六七八九]"
_COUNT = rf"(?:10|\d|{'|'.join(ENGLISH[:10])})"
_FIGURE = (
    r"(?:(?P<percent>(?<![\d.])\d{1,3}(?:\.\d+)? ?(?:%|per ?cent\b|pct\b)|\b[a-z]{3,5}ty(?:[ -]five)? per ?cent\b"
    rf"|百分之(?:{_DIGIT}?十{_DIGIT}?|{_DIGIT}(?!十)|\d\d?)|(?<![\d.])(?:{_DIGIT}|\d)成)"
    r"(?P<half>(?<=成)[五半](?![个年周天]))?"
    rf"|\b(?P<times>{_COUNT})(?:(?: times| chances)?[ -](?:out of|in)[ -]|/(?=10\b))(?P<of>{_COUNT})\b"
    r"(?![%/]| (?:day|week|month|year))"
    r"|(?<![\d.])(?P<fraction>0?\.\d\d?)(?![\d%])"
    r"|\b(?P<thirds>one|two)[ -]thirds?\b"
    r"|(?P<even>\b(?:50|fifty)[-/ ](?:50|fifty)\b|\b(?:coin[ -](?:flip|toss)|toss-up)\b|五五开|一半一半))"
)
_ABOUT = r"(?:(?:about|around|roughly|maybe|perhaps|say|approx\.?|only|just|a good|an?) |~){0,3}"
_CHANCE = r"(?:chances?|odds|probability|prob\b\.?|likelihood|confidence|conf\b\.?|conviction)"
_HAN_CHANCE = r"(?:把握|概率|機率|机率|几率|可能性|胜算|勝算|胜率|勝率|信心)"
_SAYINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_ABOUT}{_FIGURE} (?:{_CHANCE}|likely|sure|certain|confident|convinced|probable)(?![a-z])",
        rf"(?:\b(?:put|give|rate|call) (?:it|that|this)|(?<!consumer )(?<!business )\b{_CHANCE}|\bp(?= ?=))"
        rf"(?: (?:is|are|at|of))? ?[:=]? ?{_ABOUT}{_FIGURE}(?: {_CHANCE})?(?! of (?:the|your|his|her) )",
        rf"\b{_CHANCE} (?P<claim>(?:that|of|it|we|they) .{{3,120}}?) (?:is|are|at) {_ABOUT}{_FIGURE}",
        rf"(?:^|\(|\b(?:say|guess|reckon) ){_ABOUT}{_FIGURE}(?= (?:that|it|we|they|this|he|she)\b)",
        rf"\bp\((?P<claim>[^()]{{3,120}})\) ?[=:~] ?{_FIGURE}",
        rf"(?=\w+ times ){_FIGURE}",
        rf"(?:大概|大约|约)?有?{_FIGURE}(?:左右)?的? ?(?:{_HAN_CHANCE}|可能|机会|機會)",
        rf"(?<!消费者)的?{_HAN_CHANCE}"
        rf"(?:[是有在为约:]|大概|大约|估计|我看|我觉得|也就|只有| ){{0,4}}{_FIGURE}(?:左右)?",
        rf"(?=.成){_FIGURE}(?=[还還]?[会會能]|还[要得][涨跌])",
        rf"(?=coin|toss|(?<=涨跌)五五开){_FIGURE}",
    )
]
_ALONE = re.compile(rf"(?:约|大概|{_ABOUT}){_FIGURE}(?:左右)?", re.IGNORECASE)
_IN_BRACKETS = re.compile(rf"[(,] ?{_ABOUT}{_FIGURE}\)?\W*$", re.IGNORECASE)
_VAGUE_BEFORE = re.compile(
    rf"(?:(?:\d%?|{_DIGIT}成?) ?(?:[-–~到至、]|to|or|and) ?|{_DIGIT}|[<>]"
    r"|(?:than|under|over|least|most|not|n't|never) (?:an? )?|不到|不足|超过|至少|最多|低于|高于|没有?)$",
    re.IGNORECASE,
)
_VAGUE_AFTER = re.compile(
    rf" ?(?:[-–~到至]|to|or) ?(?:\d|{_DIGIT}成)|以[上下]|多|[一二三四六七八九]的?(?:把握|概率|$)|\+| or (?:more|less)",
    re.IGNORECASE,
)
_OTHERS = re.compile(
    r"\b(?:pric(?:es?|ed|ing)(?: in)? an?|pric\w+ in|impl(?:y|ies|ied)|fedwatch|polymarket|according to"
    r"|(?:he|she|they|markets?|futures|traders|analysts|economists)(?:['’]s| is| are)?"
    r"(?= (?:\d|sees?|says?|said|puts?|gives?|thinks?)))\b"
    r"|市场(?:预期|预计|定价|认为)|隐含|期货显示|[他她](?:说|觉得|认为|有)",
    re.IGNORECASE,
)
_LEAD = re.compile(
    r"^(?:\W|(?:i['’](?:d|m)|i|we|am|are|feel|would|think|reckon|believe|say|(?:put|give)(?: it)?|see"
    r"|there['’]s|there (?:is|are)|it['’]s a(?=\s*$)"
    r"|it(?:['’]s| is)(?=\s*$)|the(?=\s*$)|and|but|so|my|that|of|on)\b"
    r"|我们|我|个人|认为|觉得|估计|判断|预计|看|有)*",
    re.IGNORECASE,
)
_LINK = re.compile(r"^\W*(?:(?:that|of|on|whether)\b|认为|觉得)?\W*", re.IGNORECASE)
_TAIL = re.compile(r"(?: (?:with|is|are|at|the)|[吧啊呢的])?[\s.,;:!()。-]*$", re.IGNORECASE)


class Odds(NamedTuple):
    probability: float
    claim: str  # empty where the words give only the figure


def odds_in(clause: str, *, is_forecast: bool = False) -> Odds | None:
    """The probability that a clause gives as its speaker's own. In a forecast, a figure in brackets is enough.

    >>> odds_in("I put the odds at 60% that it lags"), odds_in("我有七成把握年内涨回来"), odds_in("仓位降到七成")
    (Odds(probability=0.6, claim='it lags'), Odds(probability=0.7, claim='年内涨回来'), None)
    """
    text = narrow_in_place(clause)
    for saying in [*_SAYINGS, _IN_BRACKETS] if is_forecast else _SAYINGS:
        if found := saying.search(text):
            probability = _probability(found)
            if probability is None or _OTHERS.search(text[: found.end()]):
                return None
            before = _TAIL.sub("", _LEAD.sub("", clause[: found.start()]))
            before = _LINK.sub("", found.groupdict().get("claim") or before)
            after = _TAIL.sub("", _LINK.sub("", clause[found.end() :]))
            after = re.sub(r"^to ", "will ", after) if before else after.removeprefix("to ")
            return Odds(
                probability, ("" if language_of_text(clause) == "zh" else " ").join(filter(None, (before, after)))
            )
    return None


def asks_for_odds(text: str) -> bool:
    return bool(re.search(rf"\b{_CHANCE}|how (?:sure|likely|confident)|{_HAN_CHANCE}", text, re.IGNORECASE))


def figure_of(text: str) -> float | None:
    """The probability in a value that is labelled as one. A bare 7 may be a mark out of ten, and is none.

    >>> [figure_of(text) for text in ("70", "0.7", "七成", "about 70%", "7", "60-70%")]
    [0.7, 0.7, 0.7, 0.7, None, None]
    """
    plain = narrow_in_place(text).strip()
    found = _ALONE.match(plain + "%" if re.fullmatch(r"1[1-9]|[2-9]\d", plain) else plain)
    return found and _probability(found)


def _probability(found: re.Match[str]) -> float | None:
    name = next(name for name in ("percent", "times", "fraction", "thirds", "even") if found[name])
    figure, (start, end) = found[name].lower(), found.span(name)
    if _VAGUE_BEFORE.search(found.string[:start][-20:]) or _VAGUE_AFTER.match(found.string, end):
        return None
    if name == "percent":
        number = tokenise(figure)[0].number
        return round(number.value / 100 + 0.05 * bool(found["half"]), 4) if number and number.value <= 100 else None
    if name in ("times", "thirds"):
        times, of = count_of(figure), count_of((found["of"] or "3").lower())
        return round(times / of, 2) if times < of else None
    return 0.5 if name == "even" else float(figure)
