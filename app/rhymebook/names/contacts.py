"""Phone, account and ID numbers and e-mail addresses, as against dates, amounts and the codes of securities."""

import re
from functools import cache

from rhymebook.names.forms import WITHHELD
from rhymebook.text import HAN, narrow_in_place

_AMOUNT = r"\s?(?:%|[万亿元块股份手点美港]|(?i:k|m|bn|shares|units|usd|dollars|yuan|rmb|cny|hkd|eur|gbp)\b)"
_END = rf"(?![A-Za-z\d_]|[.,]\d|{_AMOUNT})"
_START = r"(?<![A-Za-z\d_$€£¥])(?<!\d[.,])"

# Numbers that their shape gives away.
_SHAPES = (
    r"\+\d{1,3}[ .-]?(?:\(\d{1,4}\)[ .-]?)?\d(?:[ -]?\d){6,12}",  # a phone with its country
    r"(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[ .-]\d{4}|[2-9]\d\d \d{3} \d{4}",  # North America
    r"1[3-9]\d[ -][\d*]{4}[ -]\d{4}|1[3-9]\d\*{4}\d{4}",  # a Chinese mobile, spaced or half hidden
    r"(?:\(0\d{2,4}\) ?|0\d{2,4}[ -])\d{3,4}[ -]?\d{3,4}",  # a phone with its area
    r"0\d(?:[ .]\d\d){4}|04\d\d \d{3} \d{3}",  # a French phone; an Australian mobile
    r"\d{3}-\d\d-\d{4}",  # a US social security number
    r"[STFGM]\d{7}[A-Z]",  # a Singapore ID
    r"(?![A-Z]{3})[A-Z\d]{3}-\d{6}",  # an account, as US brokers print it; ETF-510300 is a fund
    r"\d{17}[Xx]|\d{6} (?:19|20)\d{6} \d{3}[\dXx]",  # a Chinese ID
    r"[A-Z]{1,2}\d{6}\([\dA]\)|[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]",  # a Hong Kong ID; a British one
    r"[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?",  # an IBAN
    r"(?!(?:19|20)\d\d\b)\d{4}(?:[ -]\d{4}){3}(?:[ -]\d{1,3})?",  # a card
    r"[A-Z]\d{7,}|\d{9,}",  # an account or a passport; any long run of digits
)
_NUMBER_OF = (
    r"\b(?:acc(?:oun)?t|a/c|ira|policy|passport|card|ssn|tin|id|tel|(?:tele)?phone|mobile|cell|fax|sort code|routing)\b"
    r"|\b(?:call|ring|reach|text|whatsapp)(?: \w+)? (?:on|at)(?= \d{3,4}[ -]\d{4})|\b(?:whatsapp|nric|sin)\b"
    r"|[账帐賬帳][号户號戶]|卡号|保单号|客户号|身份[证證]|证件|护照|电话|電話|手[机機]|座机|号码"
)
_LINK = r"[\s:.#]{0,3}(?:(?:no|number|is)\b[\s:.#]{0,3}|号码?|[是为]){0,4}\s?:?\s?"
_SHORT_NUMBER_OF = r"\b(?:ending(?: in| with)?|last (?:4|four)(?: digits)?)\b|尾号|后四位"
_HANDLE_OF = r"微信号|wechat id|qq号|qq(?=[\s:是为])|(?:微信|wechat)(?=[\s:是为]{0,3}[a-z][a-z-]*[\d_])"
_EMAIL = rf"(?:[\w.+-]{{1,64}}|[{HAN}]{{1,4}})@(?:[A-Za-z\d{HAN}-]{{1,63}}\.)+[A-Za-z]{{2,}}"
_DAY = r"(?:19|20)\d\d(?:[-/.]\d|\b)"


@cache
def _patterns() -> list[re.Pattern[str]]:
    """In each, the first group is what is withheld."""
    return [
        re.compile(rf"(?<![\w.+-])({_EMAIL})", re.ASCII),
        # Whatever word follows, so long a number is no amount unless it is a round one.
        re.compile(rf"{_START}(\d{{11,}})(?<!000)(?![A-Za-z\d_]|[.,]\d)"),
        re.compile(rf"(?i:{_NUMBER_OF})(?i:{_LINK})(\d[A-Z\d]{{0,2}}[A-Z][A-Z\d]{{0,2}}-?\d{{4,12}}){_END}"),
        re.compile(rf"{_START}({'|'.join(_SHAPES)}){_END}"),
        re.compile(rf"(?i:{_NUMBER_OF})(?i:{_LINK})(?!{_DAY})((?:[A-Z]{{1,3}}-?)?\d(?:[ -]?\d){{4,24}}){_END}"),
        re.compile(rf"(?i:{_SHORT_NUMBER_OF})(?i:{_LINK})(?!{_DAY})(\d{{3,6}}){_END}"),
        re.compile(rf"(?i:{_HANDLE_OF})[\s:是为]{{0,3}}([A-Za-z\d][\w-]{{4,}})", re.ASCII),
    ]


def without_contacts(text: str, stand_in: str = WITHHELD) -> str:
    """The text less its phone, account and ID numbers and its e-mail addresses.

    >>> without_contacts("Ring (415) 555-0134 on 2024-03-15 about 600519 and $150000000; 账号：31045566")
    'Ring [withheld] on 2024-03-15 about 600519 and $150000000; 账号：[withheld]'
    """
    if not re.search(r"\d(?:[ -]?\d){2}|[@＠]|微信|(?i:wechat)", text):
        return text
    plain = narrow_in_place(text)
    spans = sorted(found.span(1) for pattern in _patterns() for found in pattern.finditer(plain))
    parts, done = [], 0
    for start, end in spans:
        if start >= done:
            parts += [text[done:start], stand_in]
        done = max(done, end)
    return "".join(parts) + text[done:]
