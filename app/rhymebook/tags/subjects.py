"""What a clause is about, and which subject each predicate speaks of: in "stocks fell on rising yields", what fell."""

from dataclasses import dataclass, field
from itertools import pairwise

from rhymebook.tags.clauses import Clause, Word, gap, neighbour
from rhymebook.tags.grammar import OTHER, Grammar

REACH = 5  # words from a subject, or its last predicate, to a predicate
VAGUE_REACH = 1.5  # for a predicate with many other uses, such as "up" or 高
TAKEN = 1.5  # the handicap of a subject that has, or is about to get, another predicate
STATES = frozenset({"high", "low"})
MONEY = frozenset({"dollar", "currency"})
ACTIONS = frozenset({"raise", "cut", "keep"})


@dataclass(slots=True)
class Topic:
    """A subject in a clause, with what is said of it."""

    name: str
    position: int  # -1 for one that is carried over from an earlier clause
    predicates: dict[int, str] = field(default_factory=dict)  # by position, the kind that the subject understands
    is_qualified: bool = False  # narrowed to a part: "unemployment in manufacturing"


def topics_of(clause: Clause, carried: str | None, grammar: Grammar) -> list[Topic]:
    """The clause's subjects with their predicates. One that opens with its verb speaks of the `carried` subject."""
    topics = _noun_phrases(clause)
    if carried and _opens_with_verb(clause):
        topics = {-1: Topic(carried, -1), **topics}
    for index, word in enumerate(clause):
        if word.sense.predicates and _says_something(clause, index, grammar):
            chosen = _choose(clause, index, topics, grammar)
            for topic in _listed_with(clause, chosen, index, topics) if chosen else ():
                kind = _kind(topic, word, grammar)
                if word.has("crossing") and any(following.number for following in clause[index + 1 : index + 2]):
                    kind = _crossed(topic, kind, grammar)
                if kind:
                    topic.predicates[index] = kind
    return list(topics.values())


def stands_alone(clause: Clause, index: int) -> bool:
    """Whether a loose word has its usual sense: "growth" and "a crash", but not "loan growth" or "a crash in sales"."""
    earlier = clause[:index]
    if clause[index].is_chinese:
        earlier = [word for word in earlier if word.width]  # In 贷款同比增速, the adverb stands between the nouns.
    before = earlier[-1] if earlier else None
    if before and (before.is_unknown or (before.subject not in (None, "stocks") and not before.sense.predicates)):
        return False
    following = _complement(clause, index)
    return following is None or not (clause[following].is_unknown or clause[following].subject)


def _noun_phrases(clause: Clause) -> dict[int, Topic]:
    """One topic for each noun phrase, by the position of the word that names it."""
    for before, word in pairwise(clause):
        # In "oil prices" and "bond market" the first word is the subject, and the second adds nothing.
        if word.has("head") and (before.subject or (before.has("head") and not before.width)):
            word.subject, word.tags, word.width = None, {}, 0
        elif before.number and word.subject in MONEY:
            word.subject, word.width = None, 0  # the unit of 147美元
    topics: dict[int, Topic] = {}
    modifiers: set[int] = set()
    for index, word in enumerate(clause):
        if not word.subject or index in modifiers:
            continue
        if word.has("measure") and any(other.has("preposition") for other in clause[index + 1 : index + 2]):
            _absorb_what_is_measured(clause, index)
            topics[index] = Topic(word.subject, index)
            continue
        complement = _complement(clause, index)
        of_subject = complement is not None and clause[complement].subject is not None
        if (
            _is_modifier(clause, index)
            or (index and clause[index - 1].has("aside"))
            or (of_subject and word.has("head"))
        ):
            word.tags = {}
            continue
        is_other = word.is_loose and not stands_alone(clause, index)
        qualifiers = clause[max(index - 1, 0) : index]
        if complement is not None and of_subject:
            modifiers.add(complement)
            qualifiers.append(clause[complement])
        is_qualified = not word.has("sector") and any(map(_is_industry, qualifiers))
        topics[index] = Topic(OTHER if is_other else word.subject, index, is_qualified=is_qualified)
    return topics


def _absorb_what_is_measured(clause: Clause, index: int) -> None:
    """In "spreads of junk bonds over Treasury yields fell", all that stands before the verb is one subject."""
    for word in clause[index + 1 :]:
        if word.sense.predicates or word.has("verb"):
            return
        word.subject, word.width = None, 0


def _is_industry(word: Word) -> bool:
    return word.subject == "industry" or (word.has("sector") and "bonds" not in word.settings)


def _is_modifier(clause: Clause, index: int) -> bool:
    """Whether a subject only describes the next, as in "stock market volatility", and is not listed with it."""
    following = next((place for place in range(index + 1, len(clause)) if not clause[place].has("head")), None)
    if following is None or not clause[following].subject or clause[index].sense.predicates:
        return False
    if clause[index].subject in ("central_bank", "government", "regulators"):
        return False
    return not any(word.has("together") for word in clause[following : following + 4])


def _complement(clause: Clause, index: int) -> int | None:
    """The position of the noun in "growth of X" or "demand for X", unless that is a time or a place."""
    place = index + 1
    while place < len(clause) and clause[place].has("head") and not clause[place].width:
        place += 1
    if place >= len(clause) or not clause[place].has("preposition"):
        return None
    for other in range(place + 1, min(place + 6, len(clause))):
        word = clause[other]
        if word.has("day_span", "short_span", "long_span", "place", "verb") or word.is_joiner:
            return None
        if word.subject or word.tags:
            return other
        if word.is_unknown:
            rest = enumerate(clause[other : other + 4], other)
            known, later = next(((at, later) for at, later in rest if not later.is_unknown), (other, word))
            if later.has("place", "day_span", "short_span", "long_span"):
                return None
            return known if later.subject else other
        if word.number or word.settings or word.sense.predicates:
            return None
    return None


def _opens_with_verb(clause: Clause) -> bool:
    """Whether a clause says something before it names anything: 油价很弱，跌了三成; "but remains high"."""
    if clause[0].settings and all(word.number or not word.width for word in clause):
        return True  # "Tokyo -16% in two days"
    for index, word in enumerate(clause):
        if word.subject or word.settings or (word.tags and not word.sense.predicates):
            return False
        following = clause[index + 1 : index + 2]
        if word.sense.predicates and any(other.subject or other.has("attributive") for other in following):
            return False
        if word.has("verb") or word.sense.predicates:
            return sum(other.width for other in clause[:index] if not other.is_joiner) <= (
                1 if word.is_chinese and not word.has("vague") else 0
            )
        if word.has("article") or (word.has("preposition", "cause") and not word.is_chinese):
            return False
    return bool(clause) and any(word.number for word in clause) and gap(clause, -1, len(clause)) <= 1


def _says_something(clause: Clause, index: int, grammar: Grammar) -> bool:
    """Whether a word that may be a predicate is one here."""
    word = clause[index]
    number_before = clause[index - 1].number if index else None
    if word.has("landmark") and number_before and number_before.is_year:
        return False  # "above its 2007 peak"
    if word.has("needs_figure"):
        beside = clause[max(index - 1, 0) : index + 3]
        return any(other.number and other.number.unit for other in beside)
    if word.has("needs_target"):
        # A distance, as in "13% below the record", needs no target.
        return number_before is not None or any(other.has("target") for other in clause[index + 1 :])
    # "Yields jump from very low levels" names a state that has been left.
    is_state = not STATES.isdisjoint(grammar.kinds(word.sense))
    before = clause[max(index - 3, 0) : index]
    return not (is_state and any(other.has("from", "short_of") for other in before))


def _crossed(topic: Topic, kind: str | None, grammar: Grammar) -> str | None:
    """To break a level, as in "oil broke 60", tells no direction. Of a currency it is said when that weakens."""
    if topic.name == "dollar_pair":
        return "up"
    return kind if topic.name in (OTHER, "currency") or "up" not in grammar.subjects[topic.name].readings else None


def _kind(topic: Topic, predicate: Word, grammar: Grammar) -> str | None:
    if topic.name == OTHER:
        return predicate.sense.predicates[0]
    readings = grammar.subjects[topic.name].readings
    return next((kind for kind in grammar.kinds(predicate.sense) if kind in readings), None)


def _choose(clause: Clause, predicate: int, topics: dict[int, Topic], grammar: Grammar) -> Topic | None:
    ahead = _ahead(clause, predicate, topics, grammar)
    if _describes_what_follows(clause, predicate) or (ahead and ahead[0] <= 1 and _is_action(clause[predicate])):
        return ahead[1] if ahead else None
    candidates = [found for found in (_behind(clause, predicate, topics, grammar), ahead) if found]
    return min(candidates, key=lambda found: found[0])[1] if candidates else None


def _describes_what_follows(clause: Clause, index: int) -> bool:
    """Whether a predicate is the adjective in "on weak sales" or the noun in "a fall in sales"."""
    word = clause[index]
    following = clause[index + 1] if index + 1 < len(clause) else None
    if following is None:
        return False
    if word.is_chinese:  # 较强的支持
        return following.has("attributive") and any(other.is_unknown for other in clause[index + 2 : index + 3])
    earlier = (other for other in reversed(clause[:index]) if not other.sense.predicates)
    before = next((other for other in earlier if other.has("article") or not other.has("adverb")), None)
    if before is None or not (before.has("article", "cause", "preposition", "clause_break") or before.is_unknown):
        return False
    if following.subject:
        return True
    if before.is_unknown:
        return False
    return following.is_unknown or _complement(clause, index) is not None


def _behind(clause: Clause, predicate: int, topics: dict[int, Topic], grammar: Grammar) -> tuple[float, Topic] | None:
    word = clause[predicate]
    for other in range(predicate - 1, -2, -1):
        topic = topics.get(other)
        if topic and _kind(topic, word, grammar):
            last = max([other, *topic.predicates])
            distance = gap(clause, last, predicate)
            is_fresh = not topic.predicates or last == other
            if distance > (VAGUE_REACH if word.has("vague") or not is_fresh else REACH):
                return None
            return distance + TAKEN * bool(topic.predicates), topic
        between = clause[other] if other >= 0 and not topic else None
        if between and between.tags and not (between.sense.predicates or between.has("start")):
            return None  # In "bank defaults rose", the banks did not rise.
    return None


def _ahead(clause: Clause, predicate: int, topics: dict[int, Topic], grammar: Grammar) -> tuple[float, Topic] | None:
    word = clause[predicate]
    is_action = _is_action(word)
    is_noun = any(other.has("preposition") for other in clause[predicate + 1 : predicate + 2])
    reach = 0 if word.has("vague") else REACH if is_action else 2 if is_noun and not topics.get(predicate - 1) else 1
    for other in range(predicate + 1, len(clause)):
        distance = gap(clause, predicate, other)
        if distance > reach or (not is_action and (clause[other].number or clause[other].has("cause"))):
            break
        topic = topics.get(other)
        if topic and _kind(topic, word, grammar):
            return min(distance, 1) + TAKEN * _has_own_predicate(clause, topic, grammar), topic
    return None


def _is_action(word: Word) -> bool:
    """Whether a predicate is what someone does to the subject after it, as in "raised the rate"."""
    return word.sense.predicates[0] in ACTIONS and not word.has("vague")


def _has_own_predicate(clause: Clause, topic: Topic, grammar: Grammar) -> bool:
    following = neighbour(clause, topic.position, 1)
    if following is None or not clause[following].sense.predicates:
        return False
    return _kind(topic, clause[following], grammar) is not None


def _listed_with(clause: Clause, topic: Topic, predicate: int, topics: dict[int, Topic]) -> list[Topic]:
    """The topic with those that share its predicate: "stocks and gold fell", "rising oil and food prices"."""
    members = [topic]
    step = -1 if topic.position < predicate else 1
    place, joined = topic.position + step, False
    while 0 <= place < len(clause) and topic.position >= 0 and topic.name != OTHER:
        word = clause[place]
        if word.is_joiner:
            joined = True
        elif place in topics:
            is_adjacent = step < 0 and any(other.has("together") for other in clause[topic.position : predicate + 1])
            if topics[place].predicates or not (joined or is_adjacent) or word.stance != clause[predicate].stance:
                break
            members.append(topics[place])
            joined = False
        elif word.width or word.number:
            break
        place += step
    return members
