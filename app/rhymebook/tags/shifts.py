"""Cues that change a tag beside them: "stopped hiking" is no hike, and "fears of recession" are no recession."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rhymebook.tags.clauses import Word, gap
from rhymebook.tags.figures import is_large_step
from rhymebook.tags.grammar import Grammar, Shift
from rhymebook.tags.mentions import EVERYDAY, Mention

MOOD = 0.8  # the force of a fear or a hope, against that of a fact
TURNING_FALL = -10  # percent

_GREAT_RISES = ("bull_market", "melt_up")
_RISES = (*_GREAT_RISES, "rally", "record_highs")


def shifted(mentions: Iterable[Mention], grammar: Grammar) -> list[Mention]:
    """The mentions as the cues of degree and ending around them leave them, with each mood settled."""
    found = [settled for mention in mentions for settled in _settled(mention, grammar)]
    for shift in grammar.shifts:
        found = [changed for mention in found for changed in _shifted(mention, shift)]
    return list(_after_the_turn(found))


def _after_the_turn(mentions: Sequence[Mention]) -> Iterator[Mention]:
    """A great rise that is told before a sharp and recent fall is over, however much larger it was."""
    turn = max((_start(mention) for mention in mentions if _is_a_turn(mention)), default=-1)
    rises = [mention for mention in mentions if mention.stance == "now" and mention.tag in _RISES]
    is_great = any(mention.tag in _GREAT_RISES and _start(mention) < turn for mention in rises)
    is_over = is_great and all(_start(mention) < turn for mention in rises)
    for mention in mentions:
        if is_over and mention.stance == "now" and mention.tag in _RISES:
            yield replace(mention, stance="past")
            if mention.tag in _GREAT_RISES:
                yield replace(mention, tag="after_long_rally", force=min(mention.force, 1), move=None)
        else:
            yield mention


def _is_a_turn(mention: Mention) -> bool:
    is_sharp = mention.tag == "market_crash" or (mention.move or 0) <= TURNING_FALL
    is_recent = any(word.has("sequel", "day_span", "short_span") for word in mention.clause)
    return mention.stance == "now" and mention.force > EVERYDAY and is_sharp and is_recent


def _start(mention: Mention) -> int:
    return mention.clause[mention.last].start


def _settled(mention: Mention, grammar: Grammar) -> Iterator[Mention]:
    """What is feared or hoped for is a risk, but a fear or hope that prevails is a fact about now."""
    if mention.stance != "mood":
        yield mention
        return
    yield replace(mention, stance="risk")
    for tag in grammar.moods.get(mention.tag, ()):
        yield replace(mention, tag=tag, stance="now", force=mention.force * MOOD)


def _shifted(mention: Mention, shift: Shift) -> list[Mention]:
    tags = shift.of(mention.tag)
    cue = None if tags is None else _cue(mention, shift)
    if tags is None or cue is None:
        return [mention]
    if cue.stance == "denied" and shift.is_ending and not cue.has("negator"):
        # "Has not stopped hiking" denies the stop and affirms the hikes.
        denied = [replace(mention, tag=tag, stance="denied") for tag in tags if tag != mention.tag]
        return [replace(mention, stance="now"), *denied]
    stance = cue.stance if shift.is_ending and cue.stance == "risk" else mention.stance
    over = [] if mention.tag in tags or stance != "now" else [replace(mention, stance="past")]
    return [*over, *(replace(mention, tag=tag, stance=stance) for tag in tags)]


def _cue(mention: Mention, shift: Shift) -> Word | None:
    """A cue inside a mention, or near it with no other claim in between."""
    clause = mention.clause
    before, after = f"{shift.name} before", f"{shift.name} after"

    def is_cue(word: Word, role: str) -> bool:
        return word.has(role) or (shift.name == "forceful" and is_large_step(word))

    for word in clause[mention.first + 1 : mention.last]:
        is_the_move = shift.is_ending and mention.move is not None  # "Stocks dropped 22%" ends no bear market.
        if is_cue(word, before) and not is_the_move:
            return word
    backwards, onwards = range(mention.first - 1, -1, -1), range(mention.last + 1, len(clause))
    for edge, places, role in ((mention.first, backwards, before), (mention.last, onwards, after)):
        for place in places:
            word = clause[place]
            if gap(clause, edge, place) > shift.reach:
                break
            if is_cue(word, role):
                return word
            if word.is_joiner or (word.tags and not word.sense.predicates) or (word.subject and place > edge):
                break
    return None
