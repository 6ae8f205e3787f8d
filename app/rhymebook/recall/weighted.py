"""The weighted method: tags by their rarity and emphasis, refined by wording and by time decay."""

from collections.abc import Iterator

import numpy as np

from rhymebook.i18n import language_of_text
from rhymebook.recall.corpus import Corpus, Floats, Mask
from rhymebook.recall.scope import TIE_DIGITS, Match, Scope
from rhymebook.recall.score import SLUMPS, main_sides, market_share, story_share
from rhymebook.tags import terms
from rhymebook.tags.axes import opposing

FULL_WORDING = 0.6  # the tag similarity from which wording counts in full
BARE_FALL = 3  # times that the market counts, where a text says no more than that shares fell
SHORT_QUERY = 3  # terms; in no more than these, a place or a sector is enough to ask by


class Weighted:
    def __init__(self, scope: Scope) -> None:
        self.book, self.query, self.now, self.of_events = scope.book, scope.query, scope.now, scope.of_events
        self.corpus = corpus = scope.prepared(Corpus)

        self.known = corpus.days <= np.datetime64(scope.as_of)
        if self.now.record and self.now.record in corpus.positions:
            self.known[corpus.positions[self.now.record]] = False
        self.old_enough = corpus.days <= np.datetime64(scope.old_by)
        self.eligible = self.known & ~self._moved_the_other_way()
        if scope.is_filtered:
            self.eligible &= np.fromiter(map(scope.passes_filters, corpus.rows), dtype=bool)

        weights = self.book.settings.weights
        self.by_tags = self._tag_similarity()
        self.by_text = self._text_similarity()
        self.by_time = corpus.time_decay(scope.as_of.year)
        self.scores = weights.tags * self.by_tags + weights.text * self.by_text + weights.time * self.by_time
        self.related = corpus.tags.holding(self._telling_tags())

    def widen(self) -> None:
        """From now on, to share a broader tag is enough."""
        self.related |= self.corpus.tags.holding(self.book.vocabulary.with_broader(self._telling_tags()))

    def matches(self, *, young: bool = False) -> Iterator[Match]:
        """Best first, then newer, then by id: those that are old enough to be analogues, or else the `young`."""
        positions = np.flatnonzero(self.eligible & self.related & (self.by_tags > 0) & (self.old_enough != young))
        columns = self.scores, self.by_tags, self.by_text, self.by_time
        for position in positions[np.argsort(-self.scores[positions].round(TIE_DIGITS), kind="stable")]:
            yield Match(self.corpus.rows[position], *(float(column[position]) for column in columns))

    def _moved_the_other_way(self) -> Mask:
        """The records that took only the opposite side of an axis that the text makes most of."""
        vocabulary, table = self.book.vocabulary, self.corpus.tags
        found = np.zeros(len(self.corpus.rows), dtype=bool)
        for side in main_sides(self.now.weights, vocabulary):
            same, opposite = opposing(side, vocabulary)
            found |= table.tagged(opposite) & ~table.tagged(same)
        return found

    def _tag_similarity(self) -> Floats:
        table, now = self.corpus.tags, self.now
        similarity = table.weighted_jaccard(now.weights, now.denied, self.known)
        if self.of_events:
            vocabulary, rows = self.book.vocabulary, self.corpus.rows
            held = vocabulary.with_broader(now.tags)
            similarity *= [story_share(row.tags, held, vocabulary) for row in rows]
            if now.region and not self.query.region:
                is_bare = SLUMPS.issuperset(self._telling_tags())
                similarity *= [market_share(now.region, row.region) ** (BARE_FALL if is_bare else 1) for row in rows]
        return similarity

    def _text_similarity(self) -> Floats:
        """BM25 over the best such score, scaled by the tag similarity: wording refines a match, and makes none."""
        text, rivals = self.now.affirmed, self.eligible & self.old_enough
        if not (self.of_events and text.strip()):
            return np.zeros(len(self.corpus.rows))
        scores = self.corpus.wording(language_of_text(text)).bm25(text, self.known)
        best = scores[rivals].max(initial=0) or 1
        return np.asarray(np.minimum(scores / best, 1) * np.minimum(self.by_tags / FULL_WORDING, 1))

    def _telling_tags(self) -> list[str]:
        """The tags that can make a record a candidate. A place or a sector can only if it is all that is asked."""
        telling = [tag for tag in self.now.tags if not self.book.vocabulary.is_setting(tag)]
        is_short = len(terms(self.query.text)) <= SHORT_QUERY
        return telling or [claim.tag for claim in self.now.reading if is_short or not claim.sentence]
