"""What one person's words hold: advice, a forecast, a day to look again, and what led up to them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from rhymebook.exchange.pasted.odds import Odds, odds_in
from rhymebook.model.actions import verbs_in
from rhymebook.tags import Vocabulary
from rhymebook.tags.clauses import cut
from rhymebook.text import HAN, any_case

_RUNS_ON = any_case(r"(?:\b(?:dr|no|[ap]\.m|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.)$")
_CLAUSE_BREAK = any_case(
    rf"(?:[，；]|,(?!\d)(?! \d{{4}}\b)| [-–—=]+>? |—|→|->|(?<=[{HAN}]) +(?=[{HAN}])|(?<=[%\d]) +(?=建议|劝)) *"
    rf"|(?<=[{HAN}]) +(?=\d+个?[周月天年])|(?<=[a-z]) (?=told (?:him|her|them) (?:not )?to )"
    r"| (?=(?:and|then|so|but) (?:we['’]ll |we can |we will |let['’]s |I['’]ll |to )?"
    r"(?:review|revisit|reassess|check|I|we|told|advised|sold|bought)\b|because\b|review (?:in|on)\b)"
)
_LEAD = (
    r"(?:\W|(?:so|and|but|then|ok|okay|yes|no|well|please|pls|just|also|now|today|yesterday|for now|definitely|maybe"
    r"|honestly|personally|i think|i say)\b)*+"
)
_ADVISES = any_case(
    r"\b(?:i|we)(?:['’](?:d|ve)| would| have| do| don['’]t| do not| still| also| \w+ly){0,3}"
    r" (?:recommend|suggest|advise|propose)"
    r"|(?<!against )(?<!despite )(?<!ignored )\b(?:my|our) (?:\w+ )?(?:advice|recommendation|suggestion)\b"
    r"|\bwe (?:have )?(?:agreed|decided)\b"
    rf"|^{_LEAD}(?:i |we )?(?:recommend(?:ed)?|rec['’]?d?|suggest(?:ed)?|advised?|agreed to|decided"
    r"|(?:told|urged|persuaded|convinced) (?:[\w.]+ ){1,3}?(?:not )?to|talked \w+ out of)\b"
    r"|(?<![他她你的])(?<!朋友)(?<!银行)(?<!别人)(?<!什么)(?<!投资)建[议議]|我的(?:建[议議]|意见|看法)|劝[他她其]|让[他她其]"
    r"|^(?:我们?|最后|最终)?决定|^我?(?:劝|告诉[他她])"
)
_PROPOSES = any_case(
    r"\b(?:i['’]d|i would|(?:we|you) (?:should|could|can|need to|ought to)|let['’]?s|(?:best|better|time|plan is) to"
    r"|(?:i|we)(?:['’]ll| will|['’](?:m|re) going to)|no (?:need|reason) to|no point"
    r"|you['’]d better|makes sense to|be (?:sensible|wise|prudent) to)(?:n['’]t)?"
    r"(?: [\w'’]+){0,3}? $"
    r"|\b(?:(?:best|right|sensible|safest|smart) \w+(?: to do)?|my (?:view|take|call|plan))(?: now)?(?: is| would be|:)"
    r"(?: to| that (?:you|we))? (?:not )?$|\b(?:(?:want|like) you to|worth|please consider|^consider) $"
    rf"|(?:^|: ){_LEAD}(?:(?:i|we)(?:['’](?:ve|m|re)| have| am| are)? |will |going to |gonna )?"
    r"(?:just |also |do not |don['’]?t |never |not |panic[ -]|\w+ly )*$"
)
_REQUEST = any_case(r"^\W*(?:could you|can you|how about|why not|why don['’]t (?:we|you)) ")
_WOULD = any_case(  # do something that no list of verbs knows
    r"\b(?:i['’]d|i would|(?:we|you) should)(?:n['’]t)? "
    r"(?!say|put|give|guess|think|expect|like|love|be|have|hope|also|add|note|imagine|know|see|get|receive|worry|rather)"
)
_HEARSAY = re.compile(r"\b(?:(?i:her|his|their|the|a|my) \w+|[A-Z]\w+|who|ha[sd]|s?he|they|and) $")
# Steps that are neither a trade nor holding on.
_OTHER_STEPS = any_case(
    r"\b(?:rebalanc\w+|hedg(?:e|ed)|wait|continue|pause|short|diversify|remain|leave (?:it|them|things|the)"
    r"|chase|lock in)\b"
    r"|再平衡|对冲|不追|别追|不要停|别停"
    r"|[别不]要?动|[加减补][一两二三四五\d][半成点些%]|等等|降到|降至|提高到|配置|配一[点些]|加杠杆|不换|分批"
)
_IDIOMS = any_case(
    r"\b(?:keep (?:in (?:mind|touch)|(?:you|me) |an eye|calm|well|watching)|stay (?:calm|safe|tuned|well|in touch)"
    r"|hold (?:on\W*$|my calls|a (?:meeting|call))|add (?:that|you)\b|wait (?:a (?:sec|min|mo)|for (?:my|your))"
    r"|(?:increase|cut|sale|rotation|redemption|purchase)s? (?:of|in) |short (?:answer|term|version|note)"
    r"|move (?:the|our) (?:meeting|call)|put (?:it|that|the odds) at"
    r"|(?:selling|buying|holding) (?:pressure|\w+ (?:would|is|will)))"
    r"|(?:保持|维持)(?!.{0,6}(?:仓|配置|组合|持|不动|现状))|[买卖](?:入|出)?(?:压力|信号|盘|点|方|单)"
    r"|(?:卖|买|赎回|清仓|割肉|止损)[出入掉]?了?(?:的|就|会|等于|是|潮|容易|费)|持有[的人期]"
)
_SOMEONE_ELSE = re.compile(
    r"[他她想问]|客户|自己|外资|北向|南向|资金|主力|机构|央行|联储|国家队|大家|散户|股东|[多有别]人|朋友|巴菲特|当初|当时|去年|上次|之前|要不要|该不该|能不能"
)
_LONG_AGO = any_case(r"\bago\b|\blast (?:year|month|time|quarter)|\bback (?:in|then)\b|\bin (?:19|20)\d\d\b|originally")
_ON_BEHALF = re.compile(r"[给帮为替让劝]")
_CONDITION = any_case(r"\W*(?:if|unless|once|should it|when)\b|如果|假如|要是|若|一旦|.*的话$")
_BECAUSE = any_case(r"(?:because|since|as)\b|因为|原因是|理由是")
REVIEWS = any_case(
    r"\b(?:review|revisit|reassess|re-?evaluate|reconvene|check(?:ing)?(?: back| in| again)?|touch base|catch up"
    r"|circle back|re-?check|diar(?:y|ise|ize)|follow[ -]?up|f/u"
    r"|(?:look|talk|speak|meet|see|chat)\b.{0,20}\bagain|another look|take stock"
    r"|let['’]?s (?:talk|speak|meet|see|look)|see (?:where|how)|(?:^|(?<=ll ))(?:speak|talk)(?= (?:on|in) ))\b"
    r"|复盘|復盤|复查|回顾|回头看|回访|回看|检视|檢視|跟进|评估|再来?(?:看|聊|说|谈|议|联系|沟通|碰|定)|[后後](?:我们|咱们)?(?:看|联系|见)"
)
_MEETING = any_case(r"\b(?:call|meet|talk|speak|read|discuss|following)\b|电话|见面|面谈|网点|来一趟|看看|如下")
_PLEASANTRY = any_case(
    r"(?:(?:hi|hello|hey|dear|(?:good )?(?:morning|afternoon|evening))\b(?: [\w.]+){0,3}?|(?:many )?thanks?(?: you)?"
    r"(?: for .{0,40}|,? \w+)?"
    r"|(?:i )?hope (?:you|this|all|the family)\b.{0,60}|(?:it was )?(?:good|great|lovely|nice) to .{0,40}"
    r"|ok(?:ay)?|sure|great|yes|no|lol|got it|agreed"
    r"|.{0,6}[您你]好|\w{1,3}(?:先生|女士|总|阿姨|老师)|在吗|早|早上好|好的?|好吧|好嘞|嗯+|收到|谢谢.{0,6}|来信收到"
    r"|(?:[\w.]+ ){0,3}\[(?:withheld|已隐去)\])\W*"
)
_LONGEST_GREETING = 90
_LONGEST_CLAUSE = 400  # characters that are looked at


@dataclass
class Said:
    """Each part is in the speaker's own words. `lead_up` is what came before any advice, or was given as its reason."""

    advice: list[str] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)  # worded as advice, but with no step that is known
    lead_up: list[str] = field(default_factory=list)
    forecasts: list[tuple[Odds, str]] = field(default_factory=list)
    reviews: list[str] = field(default_factory=list)
    advises: bool = False  # in so many words, as only an advisor would
    asks: bool = False


def sentences_of(text: str, vocabulary: Vocabulary) -> Iterator[tuple[str, bool]]:
    """Each sentence, less greetings and disclaimers, and whether it is a question."""
    for line in cut(text, vocabulary.grammar):
        start = None
        for sentence, following in zip(line.sentences, [*line.sentences[1:], None], strict=True):
            if start is None:
                start = sentence.start - (text[sentence.start - 1 : sentence.start] in tuple('$£€¥[“"('))
            end = sentence.end + (text[sentence.end : sentence.end + 1] in tuple(')）]”"'))
            is_cut_short = following and following.start == end and text[end - 1] == "." and text[end].isascii()
            if following and (
                is_cut_short or (_RUNS_ON.search(text[max(start, end - 6) : end]) and text[start:end] != "No.")
            ):
                continue
            words = " ".join(text[start:end].split())
            is_a_greeting = words.endswith((",", "，")) and len(words.split()) <= 3
            is_a_greeting |= len(words) < _LONGEST_GREETING and bool(_PLEASANTRY.fullmatch(words))
            if not is_a_greeting or _ADVISES.search(words) or any(verbs_in(words)):
                yield words, sentence.is_question
            start = None


def read_words(text: str, vocabulary: Vocabulary, client_names: tuple[str, ...] = ()) -> Said:
    """Sort the clauses of an advisor's words. What the `client_names` do of themselves is no advice."""
    said = Said()
    for sentence, is_question in sentences_of(text, vocabulary):
        breaks = (found for found in _CLAUSE_BREAK.finditer(sentence) if not _is_hearsay(sentence, found.end()))
        edges = [0, *(edge for found in breaks for edge in found.span()), len(sentence)]
        spans = [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]
        clauses = [sentence[start:end][:_LONGEST_CLAUSE] for start, end in spans]
        roles = _roles(clauses, client_names, is_question=is_question)
        said.asks |= is_question
        said.advises |= "advice" in roles and any(map(_ADVISES.search, clauses))
        _note_forecasts(said, clauses, roles, sentence)
        said.reviews += _reviews(clauses)
        for role, words in _runs(sentence, spans, roles):
            if role == "reason":
                said.lead_up.append(_BECAUSE.sub("", words, count=1).strip())
            elif role == "other" and not (
                said.advice or said.suggestions or (_ADVISES.search(words) and words[-1] in ":：")
            ):
                said.lead_up.append(words)
            elif role in ("advice", "suggestion"):
                (said.advice if role == "advice" else said.suggestions).append(words)
    return said


def _is_hearsay(sentence: str, place: int) -> bool:
    """In "her brother told her to buy", no clause of the advisor's begins."""
    return sentence.startswith("told ", place) and bool(_HEARSAY.search(sentence[max(0, place - 40) : place]))


def _roles(clauses: list[str], client_names: tuple[str, ...], *, is_question: bool) -> list[str]:
    """Advice takes in a condition before it, and runs on to the next clause that has another role."""
    roles: list[str] = []
    for place, clause in enumerate(clauses):
        before = roles[-1] if roles else "other"
        asks = is_question and place == len(clauses) - 1 and not _REQUEST.match(clause)
        is_advice = not asks and _is_advice(_REQUEST.sub("", clause), client_names)
        if is_advice and before == "other" and place and _CONDITION.match(clauses[place - 1]):
            roles[-1] = "advice"
        if is_advice:
            roles.append("advice")
        elif odds_in(clause):
            roles.append("forecast")
        elif REVIEWS.search(clause) and (before != "other" or _has_a_time(clause)):
            roles.append("review")
        elif _MEETING.search(clause):
            roles.append("other")
        elif (_ADVISES.search(clause) or _WOULD.search(clause)) and not is_question:
            roles.append("advice" if before == "advice" else "suggestion")
        elif before in ("advice", "suggestion") and _BECAUSE.match(clause):
            roles.append("reason")
        else:
            roles.append(before)
    return roles


def _has_a_time(clause: str) -> bool:
    return bool(re.search(r"\b(?:in|on|next|after) |[后後]|下个?[周月]|\d", clause, re.IGNORECASE))


def _is_advice(clause: str, client_names: tuple[str, ...]) -> bool:
    plain = _IDIOMS.sub(lambda found: "_" * len(found[0]), clause)
    steps = [(verb.start, verb.end) for verb in verbs_in(plain)] + [
        step.span() for step in _OTHER_STEPS.finditer(plain)
    ]
    if not steps or (_CONDITION.match(clause) and not _ADVISES.search(clause)):
        return False
    if _ADVISES.search(plain):
        return True
    start, end = min(steps)
    before = plain[:start]
    if plain[start].isascii():
        verb = plain[start:end].split()[0].lower()
        describes = re.search(r"[^s]s$|weight", verb) or (
            re.search(r"(?:ed|ld|ht|pt)$", verb) and verb != "hold" and _LONG_AGO.search(plain)
        )
        return bool(_PROPOSES.search(before)) and not describes
    is_clients_own = any(name in before for name in client_names)
    return bool(_ON_BEHALF.search(before)) or not (is_clients_own or _SOMEONE_ELSE.search(before) or "吗" in plain)


def _note_forecasts(said: Said, clauses: list[str], roles: list[str], sentence: str) -> None:
    """A figure that stands alone is that of the clause beside it."""
    for place, clause in enumerate(clauses):
        if odds := odds_in(clause):
            beside = [
                other
                for other in (place + 1, place - 1)
                if 0 <= other < len(clauses) and roles[other] in ("forecast", "other") and not odds_in(clauses[other])
            ]
            is_own = odds.claim and roles[place] != "advice" and not REVIEWS.search(odds.claim)
            claim = (
                odds.claim if is_own else clauses[beside[0]].rstrip(".。") if beside and "advice" not in roles else ""
            )
            said.forecasts.append((odds._replace(claim=claim), sentence if beside and not is_own else clause))


def _reviews(clauses: list[str]) -> Iterator[str]:
    """In "三个月后，我们再看" the time stands in the clause before."""
    for before, clause in pairwise(["", *clauses]):
        if REVIEWS.search(clause):
            is_a_time = re.fullmatch(r"(?i:in|on) (?:\S+ ?){2,3}|.{2,6}[后後日号]", before)
            yield f"{before} {clause}" if is_a_time else clause


def _runs(sentence: str, spans: list[tuple[int, int]], roles: list[str]) -> Iterator[tuple[str, str]]:
    start = 0
    for place, role in enumerate(roles):
        if roles[place + 1 : place + 2] != [role]:
            yield role, sentence[spans[start][0] : spans[place][1]]
            start = place + 1
