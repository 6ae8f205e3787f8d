"""The arrays give what the formulas say, worked out one record at a time."""

import math
import random

import numpy as np
import pytest

from rhymebook.index.rows import Row
from rhymebook.recall.corpus import TagTable
from rhymebook.recall.score import FACET_WORTH, UNASKED_SHARE, costs, emphases, strengths
from rhymebook.tags import load_vocabulary

VOCABULARY = load_vocabulary()
TAGS = [*list(VOCABULARY.tags)[:25], "technology", "banks", "war", "mine"]


def weighted_jaccard(held, asked, denied, known):
    def weight(tag):
        holders = sum(tag in strengths(other, VOCABULARY) for other in known)
        return math.log1p((len(known) + 1) / (holders + 1)) * FACET_WORTH.get(VOCABULARY.facet(tag), 1)

    then, now = strengths(held, VOCABULARY), strengths(asked, VOCABULARY)
    emphasis = emphases(asked, VOCABULARY)
    shared = sum(weight(t) * emphasis[t] * min(then.get(t, 0), now[t]) for t in now)
    unasked = sum(weight(t) * max(then[t] - now.get(t, 0), 0) for t in then)
    either = sum(weight(t) * emphasis[t] * now[t] for t in now) + UNASKED_SHARE * unasked
    against = sum(weight(tag) * costs(asked, denied, VOCABULARY).get(tag, 0) for tag in held)
    return max(shared - against, 0) / either


@pytest.mark.parametrize("seed", range(5))
def test_weighted_similarity(seed):
    chance = random.Random(seed)
    records = [chance.sample(TAGS, chance.randint(0, 6)) for _ in range(30)]
    table = TagTable([Row("", "", "event", tags=tuple(tags)) for tags in records], VOCABULARY)
    for count in (30, 12):  # A second as-of date must not get the first one's weights.
        asked = {tag: chance.uniform(0.2, 1) for tag in [*chance.sample(TAGS, 3), "unheard_of"]}
        denied = chance.sample(TAGS, 1)
        weighted = [weighted_jaccard(held, asked, denied, records[:count]) for held in records]
        assert table.weighted_jaccard(asked, denied, np.arange(30) < count) == pytest.approx(weighted)
        assert table.holding(asked).tolist() == [not {*asked}.isdisjoint(strengths(h, VOCABULARY)) for h in records]
        assert table.tagged(asked).tolist() == [not {*asked}.isdisjoint(held) for held in records]


@pytest.mark.parametrize("size", [0, 2])
def test_records_without_tags(size):
    table = TagTable([Row("", "", "event")] * size, VOCABULARY)
    assert table.weighted_jaccard({"panic": 1}, [], np.ones(size, dtype=bool)).tolist() == [0] * size
