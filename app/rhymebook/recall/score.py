"""The terms of a score: what a tag is worth, what counts against a record, and time decay."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from rhymebook.tags import Vocabulary
from rhymebook.tags.axes import side_of

DECAY_RATE = 0.1
BROADER_SHARE = 0.5  # what each step up to a broader tag keeps
UNASKED_SHARE = 0.25  # of its weight, for a tag that only the record has: a description never says everything
OPPOSITE_COST, DENIED_COST = 0.4, 0.8  # of its weight, for a tag whose opposite holds now, and for one ruled out
# The same story may play out in another industry, while a shock is seldom a side remark.
FACET_WORTH = {"sector": 0.4, "shock": 1.5}
DEFINING = (2, 1, 1)  # the parts that an event's first tags have in its story
BACKDROP_SHARE = 0.5  # of its tag similarity, for an event with which the text shares none of those
UNTOLD_SHARE = (
    0.5  # for an event whose story is a shock, a credit crisis or a slump in shares of which the text says nothing
)
SLUMPS = frozenset({"sell_off", "global_sell_off", "bear_market", "market_crash"})
MAIN_STOCKS = 0.7  # of the main axis's weight, from which the direction of shares is as binding

# The share of its tag similarity that an event keeps, by how near its market is to the one asked about.
WORLDWIDE_SHARE, NEIGHBOUR_SHARE, FOREIGN_SHARE = 0.9, 0.9, 0.7
_NEIGHBOURS = ({"CN", "HK"}, {"EU", "UK"}, {"EM", "HK"})


def time_decay(years_apart: int) -> float:
    """1 / (1 + 0.1 · years): 1 for this year, and a quarter after thirty.

    >>> time_decay(30)
    0.25
    """
    return 1 / (1 + DECAY_RATE * abs(years_apart))


def jaccard(shared: int, size: int, other_size: int) -> float:
    """Shared tags over all tags of either: |A ∩ B| / |A ∪ B|.

    >>> jaccard(2, 3, 7)
    0.25
    """
    return shared / (size + other_size - shared)


def strengths(tags: Iterable[str], vocabulary: Vocabulary) -> dict[str, float]:
    """The tags at 1, with their broader tags in part."""
    found: dict[str, float] = {}
    for tag in tags:
        for steps, name in enumerate((tag, *vocabulary.ancestors(tag))):
            found[name] = max(found.get(name, 0.0), BROADER_SHARE**steps)
    return found


def emphases(asked: Mapping[str, float], vocabulary: Vocabulary) -> dict[str, float]:
    """How much the text makes of each tag. A broader tag has the emphasis of the weightiest under it."""
    found: dict[str, float] = {}
    for tag, weight in asked.items():
        for name in (tag, *vocabulary.ancestors(tag)):
            found[name] = max(found.get(name, 0.0), weight)
    return found


def costs(asked: Mapping[str, float], denied: Collection[str], vocabulary: Vocabulary) -> dict[str, float]:
    """The tags that count against a record, each with the share of its weight that it costs."""
    found: dict[str, float] = {}
    for other, weight in sorted(asked.items(), key=lambda pair: pair[1]):
        found |= dict.fromkeys(vocabulary.opponents(other), OPPOSITE_COST * weight)
    found |= {tag: DENIED_COST for other in denied for tag in vocabulary.family(other)}
    return {tag: share for tag, share in found.items() if tag not in asked and tag in vocabulary.tags}


def main_sides(asked: Mapping[str, float], vocabulary: Vocabulary) -> set[tuple[str, str]]:
    """The side that a situation takes on its main axis, and on shares if it makes nearly as much of them."""
    weights: dict[tuple[str, str], float] = {}
    for tag, weight in asked.items():
        side = side_of(tag, vocabulary)
        if side:
            weights[side] = max(weights.get(side, 0.0), weight)
    # An axis with both sides, as in "high but falling inflation", rules nothing out.
    axes = Counter(axis for axis, _name in weights)
    weights = {side: weight for side, weight in weights.items() if axes[side[0]] == 1}
    if not weights:
        return set()
    main = max(weights, key=lambda side: (weights[side], side[0] == "stocks"))
    return {main, *(side for side in weights if side[0] == "stocks" and weights[side] >= MAIN_STOCKS * weights[main])}


def story_share(tags: Sequence[str], held: set[str], vocabulary: Vocabulary) -> float:
    """How much of its tag similarity an event keeps, by whether the text tells its story or only its backdrop.

    `held` has the text's tags with their broader ones. An event lists the tags that define it first.
    """
    story = dict(zip(tags, DEFINING, strict=False))
    if not story:
        return 1.0
    told = {tag for tag in story if not held.isdisjoint(vocabulary.with_broader([tag]))}
    share = BACKDROP_SHARE + (1 - BACKDROP_SHARE) * sum(map(story.__getitem__, told)) / sum(story.values())
    blows = [tag for tag in story if _is_blow(tag, vocabulary)]
    untold_blow = tags[0] in blows and told.isdisjoint(blows)
    untold_slump = "sell_off" not in held and not SLUMPS.isdisjoint(tags)
    return share * UNTOLD_SHARE if untold_blow or untold_slump else share


def _is_blow(tag: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.facet(tag) == "shock" or side_of(tag, vocabulary) == ("credit", "financial_crisis")


def market_share(asked: str, region: str) -> float:
    """How much of its tag similarity an event of a region keeps. One with no region is taken as at home."""
    if region in (asked, "") or asked == "GLOBAL":
        return 1.0
    if region == "GLOBAL":
        return WORLDWIDE_SHARE
    return NEIGHBOUR_SHARE if {asked, region} in _NEIGHBOURS else FOREIGN_SHARE
