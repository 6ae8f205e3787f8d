"""Names of shares and funds that the workspace does not know. One is taken only where it can be little else."""

import re
from collections.abc import Iterator, Sequence

from rhymebook.model.actions import Verb
from rhymebook.model.dates import MONTH
from rhymebook.text import HAN

# Widely held, and no everyday word: these count wherever they stand.
_FAMILIAR = re.compile(
    r"(?:贵州)?茅台|五粮液|泸州老窖|(?:山西)?汾酒|宁德(?:时代)?|比亚迪|隆基(?:绿能)?|腾讯(?:控股)?|騰訊(?:控股)?"
    r"|阿里(?:巴巴)?|美团"
    r"|小米(?:集团)?|京东方?|拼多多|网易|快手|百度|美的集团|格力(?:电器)?|万科A?|[招工建农]行(?![业情])|寒武纪"
    r"|片仔癀|泡泡玛特"
    r"|海康威视|药明康德|中际旭创|东方财富|三一重工|台[积積][电電]|鴻海|聯發科|[汇匯][丰豐](?:控股)?|英伟达|輝達"
    r"|特斯拉|苹果|蘋果|微软|谷歌"
    r"|中芯国际|紫金矿业|长江电力|中国(?:平安|神华|移动|海油|中免)|(?:招商|工商|建设|农业|兴业|平安)银行|中信证券"
    r"|恒瑞医药|迈瑞医疗"
    r"|亚马逊|英特尔|伯克希尔|比特币"
    r"|(?<![a-z])(?:nvidia|tesla|microsoft|amazon|netflix|palantir|tencent|alibaba|bitcoin)(?![a-z])",
    re.IGNORECASE,
)
_PLACE = "中国|中國|上海|北京|深圳|山东|山西|陕西|江苏|浙江|云南|四川|福建|安徽|江西|青岛|宁波|长江"
_TRADE = (
    "银行|銀行|证券|保险|人寿|金控|控股|股份|集团|国际|科技|电子|電子|电气|电器|电力|电源|水电|核电|能源|锂业"
    "|矿业|铝业|钢铁|石油|石化"
    "|煤业|黄金|化学|医药|医疗|药业|制药|生物|汽车|重工|机械|精密|光电|通信|通讯|信息|软件|传媒|地产|水泥|航空"
    "|海控|食品|味业|啤酒|智家|发展"
)
_HOUSE = (
    "易方达|华夏|南方|嘉实|广发|富国|汇添富|博时|招商|工银|中欧|兴全|景顺长城|景顺|天弘|鹏华|华安|银华|交银|华宝"
    "|诺安|睿远|东方红"
    "|华泰柏瑞|国泰|永赢|万家|大成|元大"
)
_FUND = r"混合|精选|优选|成长|价值|蓝筹|健康|医疗|消费|白酒|红利|趋势|.债|债券|指数|ETF|联接|\d0"
# A listed company's short name has four characters. A fund's has its house and its kind, or ends in ETF.
_SHAPED = re.compile(
    rf"(?:{_PLACE})(?!经济|资产|市场|股[票市]|债券|国债)[{HAN}]{{2}}|[{HAN}]{{2}}(?:{_TRADE})"
    rf"|(?:{_HOUSE})[{HAN}\dA-Z]{{0,10}}(?:{_FUND})[AC]?|[{HAN}]{{2,6}}\d{{0,4}}(?:ETF|LOF)(?:联接[AC]?)?"
)
# What stands beside a Chinese name, and is no part of one.
_BESIDE = re.compile(
    r"[\W_]|(?:[\d.]+|[一二两三四五六七八九十百几半]+)(?:[万千]元?|[%成股手份元块批次笔半点些只]|分之."
    r"|个?[月周年])|[\d/]+(?![\dA-Z])"
    r"|建[议議]|可以|考虑|继续|繼續|全部|部分|剩[下余]|其[他余中]|手[里上中]|逢[低高]|分批|适[当量度]|少量|直接"
    r"|暂时|现在|目前|今天|明天"
    r"|[本这下]周|长期|仓位|持仓|股票|即可|为主|左右|以及|同时|作为|[我你您他她]们?"
    r"|[把将將的了和与及或先再就都也还各到至从给帮在吧啊呢这那点个不别]"
)

_WORD = r"(?:[A-Z][a-z][\w&-]*|i[A-Z][a-z]+|JP ?Morgan)"
_CAPITALS = re.compile(rf"(?<![\w&.-]){_WORD}(?: (?:(?:of|&) )?{_WORD}| (?:ETF|\d\d|\d00)\b(?![%,.]\d|%| shares))*")
_LEADS_TO_IT = re.compile(
    r"(?:\s|[$£€]?\d[\d,./]*[km%]?|\b(?:a|the|your|her|his|their|our|all|some|more|half|third|quarter|rest|of|on|to|in"
    r"|into|out|from|back|off|down|up|shares|units|position|stake|holding|worth|about|another|remaining)\b"
    r"|\w+['’]s\b)*+"
)
_ENDS_IT = re.compile(
    r"\s*(?:$|[^\w\s'’]|\d|(?:shares?|stock|position|holding|stake|fund|at|to|by|for|in|into|on|with|from|over"
    r"|back|down"
    r"|now|today|tomorrow|this|next|here|until|through|before|after|while|as|because|instead|rather|a|entirely"
    r"|\w+ly)\b)"
)
_NO_SECURITY = re.compile(
    rf"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|{MONTH}|christmas|easter"
    r"|mrs?|ms|dr|half|all|some|more|now|today|nothing|everything|the|it|cash|roth|schwab|fidelity|vanguard|fed|mum|mom|dad",
    re.IGNORECASE,
)


def familiar_names(clause: str) -> Iterator[tuple[int, int]]:
    """Where a clause names one of the best-known securities."""
    return (found.span() for found in _FAMILIAR.finditer(clause))


def traded_names(clause: str, verbs: Sequence[Verb]) -> Iterator[tuple[int, int]]:
    """Where a clause has words in the shape of a security's name. With no verb, they must be all that it says.

    >>> from rhymebook.model.actions import verbs_in
    >>> for text in ("先减仓三成长江电力", "减仓避险", "Sell half of Legal & General", "Buy Japanese shares on Monday"):
    ...     print([text[start:end] for start, end in traded_names(text, list(verbs_in(text)))])
    ['长江电力']
    []
    ['Legal & General']
    []
    """
    yield from _chinese(clause, verbs)
    is_a_switch = any(verb.action == "switch" for verb in verbs)
    for found in _CAPITALS.finditer(clause):
        start, end = found.span()
        if leading := next((verb for verb in verbs if verb.start <= start < verb.end), None):
            start = leading.end + 1  # "Sell Diageo"
        name = clause[start:end]
        last = max((verb.end for verb in verbs if verb.end <= start), default=None if verbs else 0)
        if not name or last is None or not _ENDS_IT.match(clause, end) or not (verbs or end == len(clause.rstrip())):
            continue
        is_an_object = _LEADS_TO_IT.fullmatch(clause, last, start)
        is_a_side = is_a_switch and re.search(r"\b(?:into|to|for|with|from|out of)(?: the)? $", clause[:start])
        if (is_an_object or is_a_side) and not _is_no_security(name):
            yield start, end


def _is_no_security(name: str) -> bool:
    first, *rest = name.split()
    is_a_house = bool(rest) and first in ("Vanguard", "Fidelity", "Schwab")
    is_a_region = not rest and re.search(r"(?:ese|ean|can|ish|ian)$", first)
    return bool(is_a_region or (_NO_SECURITY.fullmatch(first) and not is_a_house))


def _chinese(clause: str, verbs: Sequence[Verb]) -> Iterator[tuple[int, int]]:
    plain = clause
    for verb in verbs:
        plain = plain[: verb.start] + " " * (verb.end - verb.start) + plain[verb.end :]
    plain = _BESIDE.sub(lambda found: " " * len(found[0]), plain)
    pieces = list(re.finditer(r"\S+", plain))
    names = [piece.span() for piece in pieces if _SHAPED.fullmatch(piece[0])]
    return iter(names if verbs or len(names) == len(pieces) else [])
