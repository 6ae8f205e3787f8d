"""What a decision does, for how much and for how long, from the usual words of either language."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from rhymebook.model.counts import COUNT, count_of
from rhymebook.model.dates import add_months
from rhymebook.text import fold

# English verbs, and Chinese ones. Where two begin at one place, the earlier action wins.
_VERBS = {
    "switch": (
        r"switch(?:e[sd]|ing)?|swap(?:s|ped|ping)?|rotat(?:e[sd]?|ing|ion)|replac(?:e[sd]?|ing)"
        r"|(?:mov(?:e[sd]?|ing)|shift(?:s|ed|ing)?|reallocat(?:e[sd]?|ing))(?=.{0,80}\b(?:in)?to\b)",
        "换成|换为|换到|换入|换仓|换股|换基|调仓|调换|转换|切换|替换|置换|轮动|转投|转为|转成|转到|转入|改买"
        "|改投|移仓|挪到|调到|转去|换去|換成|換股|轉換"
        "|(?<![不交兑更])换(?![了个手号句算汇言位\\W]|$)",
    ),
    "sell": (
        r"sell(?:s|ing)?(?![ -]?off\b(?! [a-z]))(?!-)|sold|sale|trim(?:s|med|ming)?"
        r"|reduc(?:e[sd]?|ing)|exit(?:s|ed|ing)?|redeem(?:s|ed|ing)?|redemption"
        r"|liquidat(?:e[sd]?|ing)|lighten(?:ed)?|go underweight|dump(?:ed)?|(?:off|un)load(?:ed)?"
        r"|divest(?:ed)?|pare[sd]?|(?<!rate )cut(?! rates)|de-?risk(?:ed)?"
        r"|(?:t(?:ake|aking|ook)|book(?:ed)?) (?:\w+ )?(?:profits?|gains)"
        r"|(?:get|got|cash|cashed|stop|stopped) out|clos(?:e|ed) (?:out|the position)|scale (?:back|out)|go short"
        r"|t(?:ake|aking|ook) (?:half|some|a third|a little|a bit|\d+%)(?: \w+)? off|get rid of"
        r"|^(?:short|close|decrease|avoid|stop[ -]loss|underweight)$",
        "卖出|卖掉|卖|减仓|减持|减配|低配|清仓|平仓|赎回|止盈|止损|割肉|离场|退出|抛售|抛出|沽出?|做空|降仓"
        "|降低仓位|获利了结|落袋|减半|减到|减至"
        "|减[一两二三四五][半成点些]|减(?=\\d+[万股手成])|减点|减掉|减了|出掉|清掉|清了|抛掉|割了|割掉"
        "|[走出抛]一半|出清(?!还)|停[损損利]|獲利了結|賣出|賣|減碼|減持|減倉|贖回|^回避$",
    ),
    "buy": (
        r"buy(?:s|ing)?(?![ -]?backs?\b(?! (?!in\b|at |when|if |later|after)\w))|bought(?! back)"
        r"|purchas(?:e[sd]?|ing)|add(?:s|ed|ing)?|accumulat(?:e[sd]?|ing)"
        r"|go overweight|top(?:ped)?[ -]up|subscrib(?:e[sd]?|ing)|invest(?:ing)?|increas(?:e|ed|ing)|initiat(?:e|ed)"
        r"|pick(?:ed)? up(?= (?:some|more) )"
        r"|go long|scale in|average down|(?:put(?:ting)?|deploy(?:ed|ing)?|drip(?:[ -]feed)?|phase|park(?:ed)?"
        r"|start with)(?= .{1,40}\bin(?:to)?\b)"
        r"|go(?:es)? into|allocat(?:e|ed|ing)|(?:start|open|build)(?:ed|ing)?(?= an? (?:\S+ )?position)|dca(?= )"
        r"|^(?:long|open|enter|buy back|overweight)$",
        "买入|买进|购买|买(?!回)|加仓|增持|增配|超配|建仓|补仓|申购|认购(?!期?权)|定投|抄底|低吸|做多|加到|加至"
        "|加[一两二三四五][成点些]|[配补]一[点些]|[加补](?=\\d+[万股手成])|配置?(?=\\d+[万%])|[加配补]点|上车"
        "|申購|扣款|布局|買入|買進|買|加碼|加倉",
    ),
    "hold": (
        r"hold(?:s)?(?! (?:off|fire))|held(?! off)|(?<!the )holding(?! of)|keep(?:s|ing)?|kept"
        r"|stay(?:s|ed|ing)?(?! (?:away|out))"
        r"|maintain(?:s|ed|ing)?|retain(?:s|ed|ing)?|sit tight|stand pat|stick with|do nothing"
        r"|(?:did|changed?) nothing|nothing needs (?:changing|to change)"
        r"|no (?:change|action|trade)s?|ride it out|remain invested|hang on|sit on (?:y?our|his|her) hands"
        r"|leav(?:e|ing)(?= (?:\w+ ){1,3}(?:alone|as (?:it |they )?(?:is|are)|untouched|where it is))"
        r"|^wait(?: and see)?$",
        "持有|持股|不动|别动|不[要用]动|继续拿|拿[住着好]|留着|扛[住着一]|抱[住著着]|不做调整|不调整|躺平|保持"
        "|维持|保留|观望|不操作|续抱|續抱|觀望|^持仓$",
    ),
}
_NEGATION = (
    r"(?:\b(?:not|no|never|against|than|instead of|without|avoid|refrain from|h[eo]ld(?:ing)? off(?: on)?|out of"
    r"|stop(?:ped)?(?= \w*$)|pause|too (?:early|late|soon)|mistake)|n't|\b(?:do|would|should)nt)"
    r"(?: (?:to|the|a|any|be|in|that|you|we|he|she|they|should|need|reason|chance|way|sense|i|i'd|point|time|good"
    r"|right|idea|rush|hurry|panic"
    r"|and|yet|think|recommend|advise|suggest|want|going|would|really|just|her|him|them))*[\s-]*$"
    r"|(?:(?<![分特个])别|不|勿|无需|没必要|暂缓|避免|反对|停止|暂停)"
    r"(?:要|用|必|再|宜|能|应|该|是|建议|急着|急于|恐慌|盲目|全部|追高|考虑|[您你]|现在|这时候?|马上|轻易|一次性)*$"
    r"|(?:(?<![分特个级类区差性])别(?![人的])|不要|不建议|没必要|不必|不用|不宜|不能|不可|不赞[成同]|不同意"
    r"|不支持|没有?理由|与其)[^，,；;。]{0,9}(?<!而是)(?<!不如)(?<!直接)(?<!先)$"
)
_DISMISSAL = (  # after the verb
    r":? (?:nothing|none)|(?: \w+){0,3} (?:would be|is) (?:an? )?(?:\w+ )?(?:mistake|premature|wrong|unwise|bad idea)"
    r"|[先就也还]{0,2}(?:暂?停(?!不)|算了|不急|不如|没必要|不划算|不合适|不可取|太[早晚]|为时[过尚]早)"
)
_UNITS = {
    "d": "day|d|天|日",
    "w": "week|wk|w|个?星期|周",
    "m": "month|mth|mo|m|个?月",
    "q": "quarter|q|个?季度",
    "y": "year|yr|y|年",
}
_MONTHS = {"m": 1, "q": 3, "y": 12}


class Verb(NamedTuple):
    action: str  # buy, sell, hold or switch
    start: int
    end: int
    denied: bool  # as in "don't sell"


@cache
def _verbs() -> re.Pattern[str]:
    groups = (rf"(?P<{action}>(?<![a-z-])(?:{en})(?![a-z])|{zh})" for action, (en, zh) in _VERBS.items())
    return re.compile("|".join(groups), re.IGNORECASE)


def verbs_in(clause: str) -> Iterator[Verb]:
    """Each word of a clause that buys, sells, holds or switches."""
    for found in _verbs().finditer(clause):
        before, after = clause[max(0, found.start() - 60) : found.start()], clause[found.end() :]
        denied = re.search(_NEGATION, before.lower().replace("’", "'")) or re.match(_DISMISSAL, after)
        yield Verb(str(found.lastgroup), *found.span(), bool(denied))


def action_of(words: str | None) -> str:
    """Buy, sell, hold or switch, for an `action` that means one of them. Any other is only folded.

    >>> [action_of(words) for words in ("Trim", "加仓", "Don't sell", "sell and buy", "Hedge")]
    ['sell', 'buy', 'hold', 'switch', 'hedge']
    """
    folded = fold(words or "")
    if folded in _VERBS or not folded:
        return folded
    verbs = list(verbs_in(folded.replace("_", " ")))
    done = [verb.action for verb in verbs if not verb.denied]
    if {"sell", "buy"} <= set(done):
        return "switch"
    return done[0] if done else "hold" if verbs and verbs[0].action == "sell" else folded


def share_of_portfolio(size: str | None) -> float | None:
    """The fraction of the whole portfolio that a `size` states, where it states one.

    >>> [share_of_portfolio(size) for size in ("8% of the account", "两成仓位", "5%", "5% of the holding")]
    [0.08, 0.2, 0.05, None]
    """
    text = fold(size or "")
    found = list(re.finditer(r"(\d+(?:\.\d+)?) ?(?:%|percent|per cent)|([一两二三四五六七八九\d])成(半)?", text))
    if len(found) != 1:
        return None
    before, after = text[: found[0].start()], text[found[0].end() :]
    of_the_whole = re.match(r" ?(?:of (?:\w+ ){0,2}(?:portfolio|account|assets|aum)\b|weight|的?仓)", after)
    of_the_whole = of_the_whole or re.search(r"(?:组合|账户|资产|总仓位)的?约? ?$", before)
    stands_alone = re.fullmatch(r"(?:about|around|约|仓位)? ?", before) and re.match(r"$|[,;]|左右", after)
    # What a position is brought to is not what was traded.
    if not (of_the_whole or stands_alone) or re.search(r"(?:\bto|到|至|\d ?[-–~]) ?$|premium|权利金", before):
        return None
    percent, tenths, half = found[0].groups()
    share = float(percent) / 100 if percent else (count_of(tenths) + bool(half) / 2) / 10
    return share if 0 < share <= 1 else None


def horizon_end(day: date, horizon: str | None) -> date | None:
    """The day on which a horizon runs out. Of a range, the far end counts.

    >>> [str(horizon_end(date(2024, 1, 31), words)) for words in ("3 months", "半年", "1-2y", "long term")]
    ['2024-04-30', '2024-07-31', '2026-01-31', 'None']
    """
    months, days = _length(horizon or "")
    end = add_months(day, months)
    return end + timedelta(min(days, (date.max - end).days)) if months or days else None


def _length(horizon: str) -> tuple[int, int]:
    """In months and days."""
    if not horizon:
        return 0, 0
    units = "|".join(f"(?P<{unit}>{words})" for unit, words in _UNITS.items())
    pattern = rf"(?<![a-z\d.十])(?P<n>\d{{1,3}}(?:\.\d+)?|{COUNT})[ -]?(?:{units})s?(?![a-z])(?P<half>半)?"
    text = fold(horizon)
    found = list(re.finditer(pattern, text))
    if not found or re.search(r"\d{4}|\d月(?:底|末|\d)", text):  # a date, not a length
        return 0, 0
    last = found[-1]
    count = count_of(last["n"]) + 0.5 * bool(last["half"])
    unit = next(unit for unit in _UNITS if last[unit])
    if unit not in _MONTHS:
        return 0, round(count * (7 if unit == "w" else 1))
    months, part = divmod(count * _MONTHS[unit], 1)
    return int(months), round(30 * part)
