"""Finding texts that are nearly the same, without comparing all pairs.

Similarity is the Jaccard index of two texts' shingles, counted with their repeats. A shingle is eight bytes of UTF-8,
so eight letters or nearly three Chinese characters; case, width, spaces and punctuation are ignored.

A pair of similarity s agrees in some band of its MinHash signatures with probability 1 - (1 - s**16)**16: 99.99% at
0.95, and 5% at 0.7. Only such pairs are looked at.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

BANDS = ROWS = 16
BUCKET_SIZE = 16  # A fuller bucket holds a template's wording; true twins also meet in the bands of their own words.
LEAST_AGREEMENT = 0.88  # five standard errors below 0.95

_NOT_WORDS = re.compile(r"[\W_]+")
_ODD = np.uint64(0x9E3779B97F4A7C15)
_SHINGLE, _CHUNK = 8, 4096
_FACTORS, _OFFSETS = np.random.default_rng(0).integers(2**32, size=(2, BANDS * ROWS, 1), dtype=np.uint32) | np.uint32(1)
_BAND_FACTORS = np.random.default_rng(1).integers(2**64, size=(BANDS, ROWS), dtype=np.uint64)
_ANYONE, _NO_ONE = "\0anyone", "\0no one"


def shingles(text: str) -> NDArray[np.uint64]:
    data = _NOT_WORDS.sub("", unicodedata.normalize("NFKC", text).casefold()).encode().ljust(_SHINGLE)
    windows = np.sort(np.ndarray(len(data) - _SHINGLE + 1, "<u8", data, strides=(1,)))
    repeat = np.arange(len(windows)) - np.searchsorted(windows, windows)
    numbered: NDArray[np.uint64] = windows + repeat.astype(np.uint64) * _ODD
    return numbered


def similarity(one: str, other: str) -> float:
    """
    >>> similarity("Sell half, today.", "SELL HALF TODAY"), similarity("abcdefghij", "abcdefghik")
    (1.0, 0.5)
    """
    ours, theirs = shingles(one), shingles(other)
    shared = len(np.intersect1d(ours, theirs, assume_unique=True))
    return shared / (len(ours) + len(theirs) - shared)


def signature(text: str) -> NDArray[np.uint32]:
    mixed = shingles(text) * _ODD
    values = (((mixed ^ (mixed >> np.uint64(29))) * _ODD) >> np.uint64(32)).astype(np.uint32)
    least = [(_FACTORS * values[at : at + _CHUNK] + _OFFSETS).min(axis=1) for at in range(0, len(values), _CHUNK)]
    return np.asarray(np.min(least, axis=0))


class Bands:
    """Texts by the bands of their signatures. Texts about different parties never meet."""

    def __init__(self, signatures: NDArray[np.uint32]) -> None:
        self._signatures = signatures
        self._buckets: dict[tuple[int, str], list[int]] = defaultdict(list)
        # Each band as one number, or as 0 where no other text has it: nearly all, which then take no bucket.
        self._bands = np.zeros((len(signatures), BANDS), np.uint64)
        for band in range(BANDS):
            keys = signatures[:, band * ROWS : (band + 1) * ROWS] @ _BAND_FACTORS[band]
            _distinct, which, counts = np.unique(keys, return_inverse=True, return_counts=True)
            self._bands[:, band] = keys * (counts[which] > 1)

    def add(self, number: int, parties: Collection[str] = ()) -> list[int]:
        """File a text, and return the numbers of those before it that may be its twins, the likeliest first."""
        bands = list(filter(None, self._bands[number].tolist()))
        sought = [*parties, _NO_ONE] if parties else [_ANYONE]
        met = sorted({other for band in bands for party in sought for other in self._buckets.get((band, party), ())})
        for bucket in (self._buckets[band, party] for band in bands for party in (*(parties or [_NO_ONE]), _ANYONE)):
            if len(bucket) < BUCKET_SIZE:
                bucket.append(number)
        if not met:
            return []
        agreement = (self._signatures[met] == self._signatures[number]).mean(axis=1)
        return [met[at] for at in np.argsort(-agreement, kind="stable") if agreement[at] >= LEAST_AGREEMENT]
