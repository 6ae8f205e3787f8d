"""The action and the instruments that a decision's words suggest."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rhymebook.index.book import Book
from rhymebook.journal.security_names import familiar_names, traded_names
from rhymebook.market.instruments import OTHER_INDICES, identify
from rhymebook.market.series import folder_of
from rhymebook.model.actions import Verb, verbs_in
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.search.entity_names import entities_by_name
from rhymebook.text import HAN, any_case, letters_of, narrow_in_place

MOST_READ = 2_000  # characters
_LONGEST_NAME = 12  # in words, or Chinese characters

_CLAUSE_END = any_case(
    r"[;!?。\n]|[,.:](?!\w)|,(?!\d)|\b(?:and(?! (?:in)?to\b)|but|then)\b|并且?|所以|因此|然后|同时|但是?"
    rf"|(?<=[{HAN}\]]) (?=[{HAN}]{{0,6}}[别不先现再继])"
)
CONDITION = (
    r"\b(?:if(?! anything| (?:I were|it were) | you (?:agree|like|are happy)| (?:you|that)['’]\w+ (?:happy|ok))"
    r"|unless|when|once|should it)\b|如果|假如|要是|若(?!干)|一旦|除非|的话|[涨跌]到\S{1,8}[再就]|等\S{1,8}再"
)
_CONDITION = any_case(
    rf"{CONDITION}|跌破|\bwait\b.*\b(?:before|to)\b"
    r"|^\W*(?:(?:we|I|just|let's|will|should) )*wait (?:for|until|till|an?)\b|^\s*(?:建议)?[先再]?等(?![于同额权等])"
)
_AT_A_BETTER_PRICE = any_case(
    r"\bon (?:(?:a|any|the next) (?:\S+ )?(?:pullback|dip|bounce|rally|weakness)|pullbacks|dips|weakness)\b"
    r"|(?:回[调落踩]|企稳|反[弹彈]|下跌|大跌|跌下来|站稳|突破|明朗|落地)\S{0,6}再(?![次度平投])|回调时"
)
_AS_IT_HAPPENS = any_case(r"\b(?:today|this morning|yesterday|bought|sold|took|\w{3,}ed)\b|[今昨][天日]|[趁已了]")
# Words of trading that trade nothing, or only explain.
_IDIOMS = any_case(
    r"\b(?:keep (?:in (?:mind|touch)|(?:you|me) |an eye|calm|well|watching)|keep(?= \w+ing\b)(?<!to keep)(?! holding)"
    r"|stay (?:calm|safe|tuned|well|in touch)|hold (?:on\W*$|my calls|a (?:meeting|call))|add (?:that|you)\b"
    r"|(?:increase|cut|rotation)s? (?:of|in) |move (?:the|our) (?:meeting|call|review)|put (?:it|that|the odds) at"
    r"|put (?:\w+ ){1,3}in (?:the|your|my) (?:diary|calendar|post)|put a (?:reminder|note|call)|wash sale"
    r"|(?:right|best|smart|sensible|next|a|this) move|sell in may"
    r"|can always \w+|(?:would|should|could)(?: have|['’]ve) (?:\w+ her to |\w+ him to )?\w+"
    r"|(?:selling|buying|holding) (?:pressure|(?:\w+ ){0,2}(?:would|will|means|just|only)\b(?! be))"
    r"|(?:buy|bought|sell|sold)\w* (?:\w+ ){0,2}(?:house|home|flat|car|business|puts|calls)\b"
    r"|(?:increas|reduc|cut|add)\w* (?:to )?(?:the |your |her |his )?(?:cash|withdrawals?|spending)\b)"
    r"|(?:保持|维持)(?!.{0,6}(?:仓|配置|组合|持|不动|不变|现状))|[买卖](?:入|出)?(?:压力|信号|盘|方|单|房|车|在)"
    r"|(?:卖|买|赎回|清仓|割肉|止损)[出入掉]?了?(?:的(?!话)|就(?![行好可])|会|等于|是|潮|容易|费|相当于|反而"
    r"|只会)|持有[的人期]"
    r"|止[损盈](?:[位线价点]|[设放]|\d+(?:\.\d+)?(?![\d/%成万股]))|设(?:好|个|置)?止[损盈]|(?:产能|市场)出清"
    r"|(?P<either>[买卖换])不(?P=either)|[买卖](?=.{0,5}(?:保险|[疾寿]险))"
)
# These verbs have other uses, so their object must be money's.
_WEAK = any_case("add|cut|increas|reduc|keep|kept|mov|shift|replac|put|park|start")
_OF_MONEY = any_case(
    r"[$£€]|\b(?:\d+k\b|stocks?|shares?|equit|bond|fund|position|holding|exposure|risk|portfolio|allocation"
    r"|\w*weight|gilt|treasur|bills|duration|tech|invest|loss|etf|cash|stake|sector|gold|index|money|caps?\b|dips?\b"
    r"|things|the rest|plan\b)|^ to\b"
)
_PAID_FOR = any_case(r"\b(?:by|from) (?:the )?(?:selling|trimming|reducing|sale)\b")
_ASIDE = any_case(  # What is named after these is not what is traded.
    r"(?<=\w )(?:instead of|rather than|because|since|while|until|before|after|against|versus|vs|as|given|despite)\b"
    r"|而不是|而非|因为|对冲"
)
_NO_OBJECT = re.compile(
    r"(?:[\W\d]|\b(?:it|them|some|more|half|all|a|third|quarter|on|for|now|to|the|position|of|shares|units|off|table"
    r"|back|down|here|today|little|bit|lot|everything|tight|k)\b"
    r"|\b(?:until|till|through|at|before|after|while|yet|this (?:week|month))\b.*"
    r"|[一二两三四五六七八九]成|一半|一点|一些|三分之一|一?部分|全部|[了吧着股万掉]|不动|为安|就[行好]|即可|先|继续)*+"
)
_WISH = re.compile(
    r"(?<!\bI )(?<!\bwe )\b(?:want(?:s|ed)?|wish(?:es|ed)|ask(?:s|ed) (?:to|whether|about))\b"
    r"|\b(?:considered|tempted)\b|(?<!我)(?<!我们)(?<!理)(?:想|打算|要求)|本来",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"(?<!\w)\d[\d,.]*[%k]? (?:in|into|of)\b")
_UNIT = re.compile(r"[A-Za-z0-9]+(?:[._&][A-Za-z0-9]+)*|[^\W_]")
_SOURCE = re.compile(
    r"(?:\b(?:from|out of|selling|trimming|reducing|sale of)(?: the| our| her| his| their)?|替换掉?|从)\s*$",
    re.IGNORECASE,
)
_HAS_SOURCE = re.compile(r"\b(?:from|out of|with|for)\b|[从把将]", re.IGNORECASE)
_INTO_CASH = re.compile(
    r"\b(?:in|into|to) (?:cash|(?:the |a )?money[ -]market|savings)\b|[成为到入](?:现金|货币?基|存款|活期|余额宝)",
    re.IGNORECASE,
)
# Beside a name, these make it another instrument, whose prices are not that one's. So does a short position.
_DERIVED_BEFORE = any_case(
    r"\b(?:inverse|leveraged|\dx|(?:options?|futures?|puts?|calls?) on(?: the)?) $"
    r"|(?:[两三\d]倍|反向)(?:做[多空])?$"
    r"|\b(?:(?:stay\w*|remain\w*|still|am|are|is|m|re) short(?: on| in)?|shorts?(?: positions?)? (?:on|in))(?: the)? $"
)
_DERIVED_AFTER = any_case(
    r" (?:miners|mining|puts|calls|options|futures|equal[ -]weight)\b"
    r"|的?(?:看[涨跌]|认[购沽]|股指)?期[权货]|(?<=黄金)股"
    r"|的?(?:空[单單]|空[头頭](?:[头頭]寸|仓位|部位)|淡[仓倉])"
    r"| shorts?(?=\s*$| (?:position|put|call|by|to|at|today|now|for|into|until|through|open)s?\b)"
)
_SOLD_SHORT = any_case(r"\b(?:sell|sold|selling) (?:\d+ )?\S+ short\b")
_UNMARKED = {
    "hedge": any_case(
        r"\bhedg(?:e|ed|ing)\b(?! funds?)|\bbuy (?:\S+ ){0,3}puts\b"
        r"|对冲(?!基金)|套保|买入?.{0,10}(?:看跌|认沽)期权"
    ),
    "rebalance": any_case(r"\brebalanc(?:e|ed|ing)\b|再平衡"),
}
_DOUBT = any_case(r"\b(?:not?|never|without|against|consider|whether)\b|n['’]t|[不别勿未没]|无需|暂缓|考虑|是否")
_AMOUNT = re.compile(
    r"[$¥￥£€] ?\d+|\d+ ?(?:[元块股份万]|shares|units|dollars|usd|rmb|yuan)|\b\d+000\b(?!\.\w)", re.IGNORECASE
)
# Written in capitals, and no instrument.
_ABBREVIATIONS = (
    "AM PM US UK EU HK OK CPI PPI PCE PMI GDP FED FOMC ECB BOJ PBOC LPR MLF RRR QE QT PE PB EPS ROE NAV AUM YTD IRA "
    "ISA RMD SIPP CEO CFO SEC IRS KYC IPS DCA ASAP FYI EOD ATH VIX IT TO THE ALL NOW AND OF IN ON AT NOT NO HALF FOR"
    " SIP EMI RSU ESPP ESOP HSA GIA CGT LTCG TLH DRIP FOMO IMO BTW TBD"
)


@dataclass(frozen=True)
class Position:
    action: str | None = None  # buy, sell, hold or switch; else hedge or rebalance
    instruments: list[str] = field(default_factory=list)  # of a switch: what is left, then what is bought
    words: str = ""  # the clause that gave the action

    def as_fields(self) -> dict[str, str | list[str]]:
        """Those that the words gave."""
        found = {"action": self.action, "instruments": self.instruments}
        return {name: value for name, value in found.items() if value}


class _Step(NamedTuple):
    action: str | None
    instruments: list[str]
    words: str


class _Names(NamedTuple):
    known: dict[str, str]
    is_a_client: Callable[[str], bool]


def without_idioms(text: str) -> str:
    """The text, as long as it was, less the words that only look like a trade: "keep in touch", 止损位."""
    return _IDIOMS.sub(lambda found: "_" * len(found[0]), text)


def read_position(book: Book, decision: str, context: str = "") -> Position:
    """What the words of a decision say is done, and to what. What they do not say stays empty.

    An instrument is a ticker, a code, an index, a name that the workspace knows, or one that is plainly a security's.
    A condition or a wish is no action. "Sell half" is about the one instrument that it, or its `context`, names.
    """
    with book.steady():
        names = _Names(_known_names(book), lambda words: any(book.catalog.roster.names.mentions(words)))
        steps = list(_steps(decision[:MOST_READ], names))
        around = [name for step in _steps(context[:MOST_READ], names) for name in step.instruments]

    def named(*actions: str | None) -> list[str]:
        return list(dict.fromkeys(name for step in steps if step.action in actions for name in step.instruments))

    trades = [step for step in steps if step.action in ("buy", "sell", "switch")]
    first = next(iter(trades or [step for step in steps if step.action == "hold"]), None)
    if first is None or not (named(first.action) or first.action == "hold"):
        plain = [step for step in steps if step.action in (None, "buy") and not _DOUBT.search(step.words)]
        for step in (step for step in plain if first in (None, step) and not _WISH.search(step.words)):
            if action := next((name for name, words in _UNMARKED.items() if words.search(step.words)), None):
                return Position(action, named(None), step.words)
    if first is None:
        return Position(None, named(None))
    sold, bought = named("sell"), named("buy")
    if first.action == "sell" and any(step.action == "switch" for step in trades):
        return Position("switch", list(dict.fromkeys(sold + named("switch"))), first.words)
    is_paid_for = first.action == "sell" or bool(sold and bought)
    if {"buy", "sell"} <= {step.action for step in trades} and is_paid_for and set(sold).isdisjoint(bought):
        return Position("switch", sold + bought, first.words)
    meant = named(None, "wished") or list(dict.fromkeys(around))
    is_understood = len(meant) == 1 and first.action != "switch" and _has_no_object(first.words)
    return Position(first.action, named(first.action) or (meant if is_understood else []), first.words)


def left_unstated(book: Book, decision: str, changes: Mapping[str, Any]) -> dict[str, Any]:
    """The action and the instruments that a new decision's words give, where its other `changes` do not."""
    found = read_position(book, decision).as_fields()
    return {name: value for name, value in found.items() if changes.get(name) is None}


def _has_no_object(clause: str) -> bool:
    """Whether a clause leaves unsaid what is traded. To do nothing is about nothing."""
    verbs = list(verbs_in(clause))
    is_no_pronoun = re.search("nothing|[观觀]望|[把将]|基金|股票|[债货]基|理财|空[单單头頭]", clause)
    return bool(verbs and not is_no_pronoun and _NO_OBJECT.fullmatch(clause[verbs[-1].end :].lower()))


def _steps(text: str, names: _Names) -> Iterator[_Step]:
    """Each clause with its action. One with no verb goes on with the last, as in "Sell AAPL and MSFT"."""
    plain = re.sub(r"[.;](?= [Tt]hen )", ",", narrow_in_place(text))
    ends = [*(found.span() for found in _CLAUSE_END.finditer(plain)), (len(plain), len(plain))]
    action: str | None = None
    start, is_conditional, is_a_list = 0, False, False
    for end, following in ends:
        clause, words = plain[start:end], text[start:end].strip()
        verbs = list(verbs_in(without_idioms(clause)))
        aside = _ASIDE.search(clause, verbs[0].end) if verbs else None
        found = _instruments(clause[: aside and aside.start()], names, verbs if verbs or is_a_list else None)
        if is_conditional or _CONDITION.search(clause) or _waits_for_a_price(clause, verbs):
            is_conditional = not verbs  # "If it falls, sell" has its verb in the next clause.
            action = "conditional"
        elif verbs and _WISH.search(clause[: verbs[0].start]):
            action = "wished"
        elif verbs:
            action = _action(clause, verbs, [place for place, _name in found])
        elif len(letters_of(_FIGURE.sub("", clause))) > sum(len(name) for _place, name in found) + 3:  # not just names
            action = None
        found.sort(key=lambda pair: not _SOURCE.search(clause[: pair[0]]))  # What is moved out of comes first.
        yield _Step(action, [name for _place, name in found], words)
        if plain[end:following].lower() not in (",", "and", "then"):
            action, is_conditional = None, False
        start, is_a_list = following, bool(action and found)


def _waits_for_a_price(clause: str, verbs: list[Verb]) -> bool:
    """As "buy on a dip" does, and not "bought on a dip" or "don't sell on a dip"."""
    trades = any(verb.action != "hold" and not verb.denied for verb in verbs)
    return trades and bool(_AT_A_BETTER_PRICE.search(clause)) and not _AS_IT_HAPPENS.search(clause)


def _action(clause: str, verbs: list[Verb], places: list[int]) -> str | None:
    is_weak = all(_WEAK.match(clause, verb.start) for verb in verbs)
    if is_weak and not (places or _OF_MONEY.search(clause[verbs[0].end :]) or _has_no_object(clause)):
        return None
    done = [verb for verb in verbs if not verb.denied]
    if not done:
        return "hold" if verbs[0].action in ("sell", "switch") else "declined"
    actions = [verb.action for verb in done]
    if "switch" in actions or ("buy" in actions and (actions[0] == "sell" or _PAID_FOR.search(clause))):
        if _INTO_CASH.search(clause):
            return "sell"
        only_a_target = len(places) == 1 and re.search(r"\binto\b", clause[: places[0]])
        return "buy" if only_a_target and "sell" not in actions and not _HAS_SOURCE.search(clause) else "switch"
    return None if actions[0] == "buy" and not places and _INTO_CASH.search(clause) else actions[0]


def _instruments(clause: str, names: _Names, verbs: list[Verb] | None) -> list[tuple[int, str]]:
    """Each with its place. The longest name wins, and a name gives way to the code that follows it.

    With no `verbs`, not even those of a list that the clause goes on with, no name is told by its shape.
    """
    listed = list(_listed(clause, names.known))
    spans = [*familiar_names(clause), *(traded_names(clause, verbs) if verbs is not None else ())]
    others = [
        (start, end, clause[start:end])
        for start, end in spans
        if not names.is_a_client(clause[start:end])
        and not any(clause[end:code].strip() in ("", "(") for code, _end, _name in listed if code >= end)
    ]
    found, done = [], 0
    for start, end, name in sorted([*listed, *others], key=lambda each: (each[0], -each[1])):
        if start >= done:
            is_derived = _DERIVED_BEFORE.search(clause, 0, start) or _DERIVED_AFTER.match(clause, end)
            found += [] if is_derived and not _SOLD_SHORT.search(clause) else [(start, name)]
            done = end
    return found


def _listed(clause: str, known: dict[str, str]) -> Iterator[tuple[int, int, str]]:
    units, done = list(_UNIT.finditer(clause)), 0
    amounts = [found.span() for found in _AMOUNT.finditer(clause)]
    for number, unit in enumerate(units):
        start = unit.start()
        if start < done or any(first <= start < last for first, last in amounts):
            continue
        for last in reversed(units[number : number + _LONGEST_NAME]):
            if name := _name(clause[start : last.end()], known, is_one_word=last is unit):
                done = last.end()
                yield start, done, name
                break


def _name(words: str, known: dict[str, str], *, is_one_word: bool) -> str | None:
    letters = letters_of(words)
    is_an_everyday_word = words.isascii() and words.isalpha() and words.islower() and len(words) <= 4
    if len(letters) > 1 and letters in known and not is_an_everyday_word:
        return known[letters] or words
    if re.fullmatch(OTHER_INDICES, words) and words != "Russell":  # more often a person
        return words
    if words in _ABBREVIATIONS.split() or len(words) < 2:
        return None
    meant = identify(words)
    if is_one_word and meant.series and not any(verbs_in(words)):
        return words
    is_an_index = meant.series and not meant.symbol and not re.search(r"\d{4}|\(|^the\b", words, re.IGNORECASE)
    return words if is_an_index else None


def _known_names(book: Book) -> dict[str, str]:
    """By their letters: each as the journal spells it, or empty where the text's own spelling will do."""

    def in_records() -> dict[str, str]:
        catalog = book.catalog
        held = [name for client in book.records(Client) for name in client.holdings]
        traded = {name for _row, facts in book.facts(catalog.of_kind(Episode.kind)) for name in facts.instruments}
        entities = [name for name, entity in entities_by_name(book).items() if entity.entity_kind != "institution"]
        return dict.fromkeys(map(letters_of, entities), "") | {
            letters_of(name): name for name in (*held, *sorted(traded))
        }

    series = dict.fromkeys(map(letters_of, folder_of(book).names()), "")
    return series | book.catalog.derived(_known_names, in_records)
