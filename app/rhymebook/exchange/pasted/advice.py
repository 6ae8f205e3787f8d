"""What one person's words hold: advice, a forecast, a day to look again, and what led up to them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rhymebook.exchange.pasted.odds import Odds, odds_in
from rhymebook.journal.positions import CONDITION, without_idioms
from rhymebook.model.actions import verbs_in
from rhymebook.tags import Vocabulary
from rhymebook.tags.clauses import cut
from rhymebook.text import HAN, any_case

_RUNS_ON = any_case(r"(?:\b(?:dr|no|[ap]\.m|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.)$")
_CLAUSE_BREAK = any_case(
    rf"(?:[，；]|,(?!\d)(?! \d{{4}}\b)| [-–—]+>? | =+> |(?<!\)) = |—|→|->|(?<=[{HAN}\]]) +(?=[{HAN}])"
    r"|(?<=[%\d]) +(?=建议|劝)) *"
    rf"|(?<=[{HAN}]) +(?=\d+个?[周月天年])|(?<=[a-z]) (?=told (?:him|her|them) (?:not )?to )"
    r"| (?=(?:and|then|so|but) (?:we['’]ll |we can |we will |let['’]s |I['’]ll |to )?"
    r"(?:review|revisit|reassess|check|I|we|told|advised|sold|bought)\b|because\b|review (?:in|on)\b)"
)
_LEAD = (  # what may stand before an order
    r"(?:[\W_]|(?:so|and|but|then|ok|okay|yes|yeah|yep|yup|no|nope|nah|well|sure|fine|right|please|pls|just|also"
    r"|now|today|yesterday|for now|definitely|maybe|perhaps|probably|honestly|personally|actually|instead|still|first"
    r"|therefore|imo|id|in that case|on balance|action|plan|next steps?|i (?:think|say|said|reckon)|go ahead and"
    r"|(?:use|using|with) the (?:proceeds|cash|money)(?: to)?)(?![^\W_]))*+"
)
_THIRD_PERSON = (
    "同事|朋友|儿子|女儿|孩子|老[公婆伴]|家[里人]|邻居|亲戚|[有别]人|网上|群里"
    "|银行|柜员|经理|专家|大V|博主|券商|分析师|研报|机构"
)
_ADVISES = any_case(
    r"\b(?:i|we)(?:['’](?:d|ve)| would| have| do| don['’]t| do not| still| also| \w+ly){0,3}"
    r" (?:recommend|suggest|advise|propose|urge)"
    r"|(?<!against )(?<!despite )(?<!ignored )\b(?:my|our) (?:\w+ )?(?:advice|recommendation|suggestion)\b"
    r"|\bwe(?:['’]ve| have)? (?:agreed|decided)\b|\b(?:client|s?he|they) agreed to\b"
    rf"|^{_LEAD}(?:i |we |(?:the )?advis[eo]r )?(?:recommend(?:ed)?|rec['’]?d?|reco|suggest(?:ed)?"
    r"|adv(?:ised?|ice)?|agreed(?: to| we| that| on|:)|decided"
    r"|(?:told|urged|persuaded|convinced|asked) (?:[\w.]+ ){1,3}?(?:not )?to|talked \w+ (?:out of|into))\b"
    r"|(?<![他她你的])(?<!什么)(?<!投资)建[议議]|(?:我|给出)的(?:建[议議]|意见|看法|意思)|劝[他她其]|让[他她其]"
    r"|^(?:我们?|最后|最终|双方)?(?:决定|商定)|^我?(?:劝|告诉[他她])|^我(?:跟[他她])?说|^我的?(?:回复|答复)"
)
_RELAYED = re.compile(rf"(?:{_THIRD_PERSON})(?:(?!我).){{0,4}}(?:建[议議]|[劝让叫][他她我您你]|推荐)")
_TENTATIVE = any_case(
    r"\b(?:(?:we|you) (?:could|might)|(?:one|another|other|first|second) (?:option|choice)|option \w\b"
    r"|alternative(?:ly)?|either)\b"
    r"|方案[一二三\dA-C]|要么|也可以|另?一种"
)
_PROPOSES = any_case(
    r"\b(?:(?:i|we)['’]d|(?:i|we) would|(?:we|you) (?:should|could|can|need to|ought to)|let['’]?s"
    r"|(?:best|better|time|plan is) to"
    r"|(?:i|we)(?:['’]ll| will|['’](?:m|re) going to)|no (?:need|reason) to|no point"
    r"|(?:i|we) (?:think|feel|believe) it['’]?s? (?:is )?\w+ to|(?:i['’]m|i am) (?:inclined|minded|happy) to"
    r"|you['’]d better|makes sense to|be (?:sensible|wise|prudent) to)(?:n['’]t)?"
    r"(?: [\w'’]+){0,3}? $"
    r"|\b(?:(?:best|right|sensible|safest|smart) \w+(?: to do)?|my (?:view|take|call|plan))(?: now)?(?: is| would be|:)"
    r"(?: to| that (?:you|we))? (?:not )?$|\b(?:(?:want|like) you to|worth|please consider|^consider) $"
    rf"|(?:^|: ){_LEAD}(?:(?:i|we)(?:['’](?:ve|m|re)| have| am| are)? |will |going to |gonna |[$£€]?\d\S* (?=$))?"
    r"(?:just |also |do not |don['’]?t |never |not |panic[ -]|\w+ly )*$"
)
_ASSENT = any_case(r"\W*(?:go ahead|go for it|let['’]?s do (?:it|that)|我?同意|就这么办|就按[您你]说的.?)\W*$")
_RHETORICAL = re.compile("怎么办|难道|岂不|万一")
_REQUEST = any_case(r"^\W*(?:could you|can you|how about|why not|why don['’]t (?:we|you)) ")
_WOULD = any_case(  # do something that no list of verbs knows
    r"\b(?:i['’]d|i would|(?:we|you) should)(?:n['’]t)? "
    r"(?!say|put|give|guess|think|expect|like|love|be|have|hope|also|add|note|imagine|know|see|get|receive|worry"
    r"|rather)"
)
_HEARSAY = re.compile(r"\b(?:(?i:her|his|their|the|a|my) \w+|[A-Z]\w+|who|ha[sd]|\w+ould have|s?he|they|and) $")
# Steps that are neither a trade nor holding on.
_OTHER_STEPS = any_case(
    r"\b(?:rebalanc\w+|hedg(?:e|ed)|wait|continue|pause|short|diversify|remain|leave (?:it|them|things|the)"
    r"|chase|lock in|h[eo]ld(?:ing)? (?:off|fire)|stay (?:away|out)|steer clear|pass on|skip)\b"
    r"|再平衡|对冲|不追|别追|不要停|别停"
    r"|[别不]要?动|[加减补][一两二三四五\d][半成点些%]|等等|降到|降至|提高到|配置|配一[点些]|加杠杆|不换|分批"
    r"|[别不]要?碰|不参与"
)
_NO_STEP = any_case(
    r"\b(?:wait (?:a (?:sec|min|mo)|for (?:my|your))|short (?:answer|term|version|note)"
    r"|(?:sale|redemption|purchase)s? (?:of|in) )"
)
_SOMEONE_ELSE = re.compile(
    rf"[他她想问]|(?:{_THIRD_PERSON})(?:们|都|也|在|说|纷纷)|朋友|[有别]人|机构"
    r"|打算|希望|要求|坚持要|客户|自己|外资|北向|南向|资金|主力|央行|联储|国家队"
    r"|大家|散户|股东|多人|巴菲特|当初|当时|去年|上次|之前|要不要|该不该|能不能|是否"
)
# What follows such a clause is still theirs, unless it urges.
_REPORTS = re.compile(
    r"(?!.*(?:同意|接受|认可))(?:[^我]{0,12}(?:[想说问]|打算|表示|要求|担心)|(?:但是?|可是|结果)?(?:[他她]|客户))"
)
_URGES = re.compile(r"[我先别不吧您你帮]|可以|继续|商定|决定")
_LONG_AGO = any_case(r"\bago\b|\blast (?:year|month|time|quarter)|\bback (?:in|then)\b|\bin (?:19|20)\d\d\b|originally")
_RECALLED = re.compile(r"(?:当[时初]|去年|上次|早知道|本来)(?!.*(?:现在|这次))")
_ON_BEHALF = re.compile(r"[给帮为替让劝]")
_CONDITION = any_case(rf"\W*(?:{CONDITION})|.*的话$")
_BECAUSE = any_case(r"(?:because|since|as)\b|因为|原因是|理由是")
REVIEWS = any_case(
    r"\b(?:review|revisit|reassess|re-?evaluate|reconvene|check(?:ing)?(?: back| in| again)?|touch base|catch up"
    r"|circle back|re-?check|diar(?:y|ise|ize)|follow[ -]?up|f/u"
    r"|(?:look|talk|speak|meet|see|chat)\b.{0,20}\bagain|another look|take stock"
    r"|next (?:call|meeting|chat)|rev|(?:pencill?ed|booked|scheduled) .{0,10}(?:call|meeting)"
    r"|(?:call|ring|ping|update) (?:you|her|him|them|back)|remind(?:er| me)"
    r"|(?:let['’]?s|(?:we|i)['’]ll|will|(?:shall|can) we|we can) (?:talk|speak|meet|see"
    r"|(?:have a )?(?:look|chat))|see (?:where|how)|(?:^|(?<=ll ))(?:speak|talk)(?= (?:on|in) ))\b"
    r"|下次(?=[是在定\d])|[末底]看|复盘|復盤|复查|回顾|回头看|回访|回看|检视|檢視|跟进|评估"
    r"|再来?(?:看|聊|说|谈|议|联系|沟通|碰|定)"
    r"|(?:[后後]|[日号底初]|过.{1,3}[周月天年]|下个?[周月].?)(?:我们?|咱们?|再|[给跟和][您你他她]|找时间|一起|打个?)*"
    r"(?:看|联系|聯絡|见|聊|约|碰|电话|同步|对比|汇报|沟通|检查|总结)"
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
    steps: list[str] = field(default_factory=list)  # the advice, less the clauses that only speak of a trade
    suggestions: list[str] = field(default_factory=list)  # one option of several, or with no step that is known
    lead_up: list[str] = field(default_factory=list)
    forecasts: list[tuple[Odds, str]] = field(default_factory=list)
    reviews: list[str] = field(default_factory=list)
    advises: bool = False  # in so many words, as only an advisor would
    asks: bool = False

    def tentatively(self) -> "Said":
        """With the suggestions for advice, as where nothing firmer was said. Several options settle no action."""
        is_one = len(self.suggestions) == 1 and not re.search(r"\bor\b|要么|或者?", self.suggestions[0])
        return replace(self, advice=self.suggestions, steps=self.suggestions if is_one else [])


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


def read_words(text: str, vocabulary: Vocabulary, client_names: tuple[str, ...] = (), author: str = "") -> Said:
    """Sort the clauses of an advisor's words. What the `client_names` do of themselves is no advice.

    Minutes may speak of their `author` by name.
    """
    by_name = any_case(
        rf"^(?:{re.escape(author)}|{re.escape(author.partition(' ')[0])}) (?=\w+ed\b)" if author else "$^"
    )
    said = Said()
    for sentence, is_question in sentences_of(text, vocabulary):
        breaks = (found for found in _CLAUSE_BREAK.finditer(sentence) if not _is_hearsay(sentence, found.end()))
        edges = [0, *(edge for found in breaks for edge in found.span()), len(sentence)]
        spans = [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]
        clauses = [sentence[start:end][:_LONGEST_CLAUSE] for start, end in spans]
        roles = _roles([by_name.sub("I ", clause) for clause in clauses], client_names, is_question=is_question)
        said.asks |= is_question
        said.advises |= "advice" in roles and any(map(_ADVISES.search, clauses))
        _note_forecasts(said, clauses, roles, sentence)
        said.reviews += _reviews(clauses)
        own = [clause for clause, role in zip(clauses, roles, strict=True) if role == "advice"]
        said.steps += [", ".join(own)] if own else []
        for role, words in _runs(sentence, spans, ["advice" if role == "aside" else role for role in roles]):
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
    is_reported = False
    for place, clause in enumerate(clauses):
        before = "advice" if roles[-1:] == ["aside"] else roles[-1] if roles else "other"
        asks = is_question and bool(place == len(clauses) - 1 or _RHETORICAL.search(clauses[-1]))
        asks &= not _REQUEST.match(clause)
        is_theirs = is_reported and not (_ADVISES.search(clause) or _URGES.search(clause))
        is_advice = not (asks or is_theirs) and _is_advice(_REQUEST.sub("", clause), client_names)
        is_reported = not is_advice and (is_theirs or bool(_REPORTS.match(clause)))
        if is_advice and before == "other" and place and _CONDITION.match(clauses[place - 1]):
            roles[-1] = "advice"
        if is_advice:
            is_an_option = _TENTATIVE.search(clause) and not _ADVISES.search(clause) and before != "advice"
            roles.append("suggestion" if is_an_option else "advice")
        elif odds_in(clause):
            roles.append("forecast")
        elif REVIEWS.search(clause) and (before != "other" or _has_a_time(clause)):
            roles.append("review")
        elif _MEETING.search(clause) or _RELAYED.search(clause):
            roles.append("other")
        elif (_ADVISES.search(clause) or _WOULD.search(clause) or _ASSENT.match(clause)) and not (
            is_question or _RECALLED.search(clause) or _LONG_AGO.search(clause)
        ):
            roles.append("advice" if before == "advice" else "suggestion")
        elif before in ("advice", "suggestion") and _BECAUSE.match(clause):
            roles.append("reason")
        elif before == "advice" and any(verbs_in(clause)) and not _CONDITION.match(clause):
            roles.append("aside")
        else:
            roles.append(before)
    return roles


def _has_a_time(clause: str) -> bool:
    return bool(re.search(r"\b(?:in|on|next|after) |[后後]|下个?[周月]|\d", clause, re.IGNORECASE))


def _is_advice(clause: str, client_names: tuple[str, ...]) -> bool:
    plain = without_idioms(clause)
    if not _ADVISES.search(plain):
        plain = _NO_STEP.sub(lambda found: "_" * len(found[0]), plain)
    steps = [(verb.start, verb.end) for verb in verbs_in(plain)] + [
        step.span() for step in _OTHER_STEPS.finditer(plain)
    ]
    if not steps or _RELAYED.search(clause) or (_CONDITION.match(clause) and not _ADVISES.search(clause)):
        return False
    start, end = min(steps)
    before = plain[:start]
    if _RECALLED.search(before) or (
        re.search(r"(?:recommended|advised|suggested|told) ", before) and _LONG_AGO.search(plain)
    ):
        return False
    if _ADVISES.search(plain):
        return True
    if plain[start].isascii() and not re.search(f"[{HAN}] ?$", before):
        verb = plain[start:end].split()[0].lower()
        describes = re.search(r"(?<!goe)(?<!s)s$|weight", verb) or (
            re.search(r"(?:ed|ld|ht|pt)$", verb) and verb != "hold" and _LONG_AGO.search(plain)
        )
        return bool(_PROPOSES.search(before) or _PROPOSES.search(clause[:start])) and not describes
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
