"""Choosing the cases for a review meeting."""

import random
from collections.abc import Callable
from datetime import date

from rhymebook.i18n import N_
from rhymebook.index.book import Book
from rhymebook.index.facts import Facts
from rhymebook.index.rows import Row
from rhymebook.index.selection import Selection, select
from rhymebook.journal.patterns import calls
from rhymebook.model.episode import Episode
from rhymebook.model.review import Review

FEWEST, MOST = 5, 7
CONFIDENT = 0.7

REASONS = {
    "confident_and_wrong": N_("Confident and wrong"),
    "largest_loss": N_("The largest loss"),
    "win_against_a_pattern": N_("A win that broke a pattern"),
    "advice_declined": N_("The client went another way"),
    "amended": N_("Amended after the fact"),
    "largest_gain": N_("The largest gain"),
    "random": N_("Drawn at random"),
    "chosen": N_("Chosen by the meeting"),
}


def _misplaced_confidence(facts: Facts) -> float:
    probability, correct = facts.probability, facts.forecast_correct
    miss = 0 if probability is None or correct is None else round(abs(probability - correct), 9)
    return miss if miss >= CONFIDENT else 0


# How strongly a decision answers each reason; it does not unless the figure is above zero.
_CLAIMS: dict[str, Callable[[Facts], float]] = {
    "confident_and_wrong": _misplaced_confidence,
    "largest_loss": lambda facts: -(facts.return_pct or 0),
    "win_against_a_pattern": lambda facts: bool(facts.went_well and facts.links_in("reflection.contradicts")),
    "advice_declined": lambda facts: facts.client_action == "declined",
    "amended": lambda facts: facts.amendments,
    "largest_gain": lambda facts: facts.return_pct or 0,
}


def reviewable(book: Book, since: date, until: date) -> list[Row]:
    """The period's settled decisions that no meeting has revealed, each call once, newest first."""
    seen = {case.episode for review in book.records(Review) for case in review.cases if case.revealed_at}
    in_period = select(book, book.catalog.of_kind(Episode.kind), Selection(since, until, states=["settled"]))
    return [call[0] for call in calls(book, in_period) if seen.isdisjoint(row.id for row in call)]


def propose(book: Book, since: date, until: date) -> dict[str, str]:
    """Five to seven decisions, where the period has them, each with its reason.

    They come oldest first, because an order by reason would give their outcomes away.
    """
    with book.steady():
        decisions = {row.id: facts for row, facts in book.facts(reviewable(book, since, until))}
    left, chosen = list(decisions), {}
    for reason, claim in _CLAIMS.items():
        # A superlative belongs to one decision: the runner-up is not "the largest".
        claims = {name: claim(decisions[name]) for name in (decisions if reason.startswith("largest") else left)}
        best = max(claims, key=claims.__getitem__, default=None)
        if best and claims[best] > 0 and best not in chosen and len(left) > 1:
            chosen[best] = reason
            left.remove(best)
    wanted = min(len(left), max(1, FEWEST - len(chosen)), MOST - len(chosen))
    chosen |= dict.fromkeys(random.Random(f"{since} {until}").sample(left, wanted), "random")
    return {name: chosen[name] for name in reversed(decisions) if name in chosen}
