"""Which lessons say the same thing, in either language."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import yaml

from rhymebook.bundled import PACKAGE
from rhymebook.search.tokens import BREAK, tokens
from rhymebook.tags import data, terms

MIN_SIMILARITY = 0.3  # on average, between any two groups that are joined
SUBJECTS_ALONE = 0.6  # what it is worth to share subjects but not words, as two languages do

_WORD, _PAIR = 0.75, 0.5  # the weights of an English word and of two Chinese characters; a subject's is 1
_SUBJECT = "#"


def alike(lessons: Sequence[str]) -> list[list[int]]:
    """The places of the lessons in groups, by average linkage. In each, the most typical comes first."""
    from sklearn.cluster import AgglomerativeClustering

    if len(lessons) < 2:
        return [[0]] * len(lessons)
    features = _weighed(list(map(_features, lessons)))
    subjects = [{name: weight for name, weight in own.items() if name[0] == _SUBJECT} for own in features]
    similarity = np.maximum(_cosines(features), SUBJECTS_ALONE * _cosines(subjects))
    model = AgglomerativeClustering(
        None, metric="precomputed", linkage="average", distance_threshold=1 - MIN_SIMILARITY
    )
    groups = defaultdict(list)
    for member, label in enumerate(model.fit_predict(np.clip(1 - similarity, 0, 1))):
        groups[label].append(member)
    return [sorted(group, key=lambda member: -similarity[member, group].sum()) for group in groups.values()]


@cache
def _subjects() -> dict[tuple[str, ...], str]:
    listed = yaml.safe_load((PACKAGE / "journal" / "lesson_words.yaml").read_bytes())
    return {tuple(t.key for t in tokens(entry)): name for name, words in listed.items() for entry in data.items(words)}


def _features(lesson: str) -> dict[str, float]:
    """Its subjects, and the terms that are left."""
    found: dict[str, float] = {}
    subjects, rest, done = _subjects(), [], 0
    parts = tokens(lesson)
    for place, part in enumerate(parts):
        for size in (4, 3, 2, 1) if part.start >= done and part.key != BREAK else ():
            phrase = parts[place : place + size]
            subject = subjects.get(tuple(token.key for token in phrase))
            if subject is not None:
                found |= {_SUBJECT + subject: 1.0} if subject else {}
                rest.append(lesson[done : part.start])
                done = phrase[-1].end
                break
    left = terms(" ".join([*rest, lesson[done:]]))
    return found | {term: _WORD if re.match("[a-z]", term) else _PAIR for term in left}


def _weighed(features: list[dict[str, float]]) -> list[dict[str, float]]:
    """What more than a tenth of a journal's lessons have counts for less. A small journal cannot tell what that is."""
    counts = Counter(name for own in features for name in own)
    rarity = {name: min(1.0, math.log10((len(features) + 40) / count)) for name, count in counts.items()}
    return [{name: weight * rarity[name] for name, weight in own.items()} for own in features]


def _cosines(features: list[dict[str, float]]) -> Any:
    """One thing in common makes no likeness."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.preprocessing import normalize

    if not any(features):
        return np.zeros((len(features), len(features)), np.float32)
    vectors = normalize(DictVectorizer(dtype=np.float32).fit_transform(features))
    shared = vectors.sign() @ vectors.sign().T
    return (vectors @ vectors.T).multiply(shared > 1).toarray()
