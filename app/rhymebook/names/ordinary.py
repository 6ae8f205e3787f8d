"""Names that are also ordinary words, such as Price and 高峰, and how the words around one tell which is meant."""

import re
from functools import cache, lru_cache

from rhymebook.bundled import LIBRARY
from rhymebook.names.forms import CHINESE_TITLES, TITLES, words
from rhymebook.text import HAN

_MONTHS = words("""
    jan january mar march april may june july august
""")
# Beside the words of the library, which has most of the trade's.
_ALSO_ORDINARY = words("""
    bill black brown bull bush case chase church cook dow faith
    field frank grace grant gray green grey hall hill hope joy
    king lane love mark park pat penny rich rose sterling stone
    swift white will wise wood young 高峰 高位 高潮 高明 高远 方向 方正 黄金 白银
    金融 周期 周转 安全 安心 平安 成长 成功 文明 江山 长江 黎明 康复 和平 建国 建设 振兴 复兴 胜利 光明
    光大 民生 国泰 中信 海通 招商 东方 长城 新华 国庆 清明 向上 张力 严峻 马上 于是 时光 余波 高兴
""")

_BEFORE_A_PERSON = re.compile(
    rf"(?i:\b(?:{'|'.join(TITLES)}|client)\.?\s+)\Z"
    r"|(?:客户|建议|告诉|提醒|联系|沟通|通知|回复|拜访|电话|[和与跟给向对为帮让劝约见替同请问叫是天日午晚早])\Z"
)
_AFTER_A_PERSON = re.compile(
    r"['’]s\b|:|\s+(?:rang|called|phoned|wrote|e-?mailed|texted|said|says|ask(?:s|ed)|want(?:s|ed)|needs"
    r"|agree[sd]|refuse[sd]|insist(?:s|ed)|thinks|feels|panic(?:s|ked)|sold|bought|retire[sd]"
    r"|(?:is|was|seems) (?:\w+ )?(?:nervous|worried|anxious|afraid|scared|upset|happy|keen"
    r"|asking|retiring|under an?))\b"
    rf"|{'|'.join(CHINESE_TITLES)}|来电|来访|打来|打电话|发来|表示|认为|觉得|担心|希望|要求|同意|坚持|咨询|决定"
    r"|的(?:账户|持仓|组合|钱|儿|女|太太|先生)|[：说问想姐哥]"
)
_AFTER_A_CHINESE_WORD = re.compile(
    r"已过|过后|过去|出现|回落|上涨|下跌|大涨|大跌|以来|银行|证券|保险|电力|板块|不明"
    r"|行情|市场|[股期值时价量额体计共数市属盘年幅性率点位]"
)
_AFTER_AN_ENGLISH_WORD = re.compile(r" (?:[A-Z]|(?:price|fund|index|future|market|yield|stock|share|miner|ladder)s?\b)")
# Words whose last character is a surname, and what ends a company's name.
_ENDS_IN_A_SURNAME = words("""
    基金 资金 现金 黄金 本金 租金 佣金 奖金 主张 紧张 扩张 夸张 行李 国王 罗马 黑马 白马 本周 上周
    下周 每周 一周 两周 提高 最高 新高 走高 推高 对方 官方 地方 双方 明白 空白 过程 工程 健康 交易
    贸易 容易 任何 如何 其余 剩余 正常 非常 通常 方向 转向
""")
_ENDS_A_COMPANY = re.compile("机场|办公|股份|集团|科技|药业|汽车|能源|控股")
_SENTENCE_START = re.compile(r"(?:\A|[.!?:;|\n])[\s\"'“‘(*#>-]*\Z")
_NEAR = 24  # characters
_HIGHLIGHTS = str.maketrans("", "", "«»")


@lru_cache(maxsize=4096)
def is_ordinary(word: str) -> bool:
    """Whether a folded name is a word that people write without meaning anyone."""
    if word in _ALSO_ORDINARY or word in _MONTHS:
        return True
    chinese, english = _library()
    return word in english if word.isascii() else bool(re.fullmatch(f"[{HAN}]{{1,2}}", word)) and word in chinese


def is_within_a_word(text: str, start: int, end: int) -> bool:
    """Whether Chinese characters that spell a name here belong to the words around them, as 金经理 does in 基金经理."""
    return text[max(0, start - 1) : start + 1] in _ENDS_IN_A_SURNAME or bool(_ENDS_A_COMPANY.match(text, end))


def is_followed_as_a_person(text: str, end: int) -> bool:
    return bool(_AFTER_A_PERSON.match(text[end : end + _NEAR].translate(_HIGHLIGHTS)))


def means_a_person(text: str, start: int, end: int) -> bool:
    """Whether the ordinary word at this place is used as a name.

    >>> means_a_person("通胀高峰已过", 2, 4), means_a_person("建议高峰持有", 2, 4), means_a_person("高峰清仓了", 0, 2)
    (False, True, True)
    >>> means_a_person("Price cuts", 0, 5), means_a_person("Price rang", 0, 5), means_a_person("I met Price", 6, 11)
    (False, True, True)
    """
    word = text[start:end]
    before = text[max(0, start - _NEAR) : start].translate(_HIGHLIGHTS)
    after = text[end : end + _NEAR].translate(_HIGHLIGHTS)
    if word == text.strip() and not word.islower():
        return True
    if re.match(f"[{HAN}]", word):
        if _AFTER_A_CHINESE_WORD.match(after):
            return False
        is_joined = re.search(rf"[{HAN}]\Z", before)
        return bool(not is_joined or _BEFORE_A_PERSON.search(before) or _AFTER_A_PERSON.match(after))
    if _BEFORE_A_PERSON.search(before) or (word[0].isupper() and _AFTER_A_PERSON.match(after)):
        return True
    is_capital_anyway = word.lower() in _MONTHS or _SENTENCE_START.search(before) or _AFTER_AN_ENGLISH_WORD.match(after)
    return word[0].isupper() and not is_capital_anyway


@cache
def _library() -> tuple[str, frozenset[str]]:
    """The bundled events' text, and the words that it has in lower case."""
    text = " ".join(path.read_text("utf-8") for path in LIBRARY.rglob("*.md"))
    return text, frozenset(word.rstrip(".,;:") for word in set(text.split()) if word.islower())
