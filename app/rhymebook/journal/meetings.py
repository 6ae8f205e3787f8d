"""A review meeting: choosing its cases, and going through them.

Each step is written at once, so a closed tab loses nothing.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from rhymebook.errors import RhymebookError, refusal, required
from rhymebook.i18n import N_, _, listed
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.index.selection import Selection, select
from rhymebook.journal.calls import Call, call_of, ledger
from rhymebook.journal.edit import add, edit
from rhymebook.model.as_of import original
from rhymebook.model.episode import Episode
from rhymebook.model.fields import pruned
from rhymebook.model.outcomes import box_for
from rhymebook.model.review import Action, Case, Review
from rhymebook.model.shape import shape_of
from rhymebook.model.values import Mark
from rhymebook.storage.freeze import FROZEN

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

_KNOWN_THEN = {*FROZEN, *shape_of(Episode).marked(Mark.BLIND)}


def _misplaced_confidence(call: Call) -> float:
    miss = round(abs(call.forecast[0] - call.forecast[1]), 9) if call.forecast else 0
    return miss if miss >= CONFIDENT else 0


def _gain(call: Call) -> float:
    """Its value added; failing that its excess return, or the return typed, which a sale went without."""
    facts = call.facts
    typed = (facts.return_pct or 0) * (-1 if facts.action == "sell" else 1)
    return next(figure for figure in (call.value_added, facts.excess_return, typed) if figure is not None)


# How strongly a call answers each reason; it does not unless the figure is above zero.
_CLAIMS: dict[str, Callable[[Call], float]] = {
    "confident_and_wrong": _misplaced_confidence,
    "largest_loss": lambda call: -_gain(call),
    "win_against_a_pattern": lambda call: bool(call.went_well and call.facts.links_in("reflection.contradicts")),
    "advice_declined": lambda call: any(given == "declined" for _client, given in call.facts.responses),
    "amended": lambda call: call.facts.amendments,
    "largest_gain": _gain,
}


def reviewable(book: Book, since: date, until: date) -> list[Row]:
    """The period's settled decisions that no meeting has revealed, each call once, newest first."""
    return [call.rows[0] for call in _unheard(book, since, until)]


def _unheard(book: Book, since: date, until: date) -> list[Call]:
    with book.steady():
        seen = {case.episode for review in book.records(Review) for case in review.cases if case.revealed_at}
        in_period = select(book, book.catalog.of_kind(Episode.kind), Selection(since, until, states=["settled"]))
        return [call for call in ledger(book).calls_of(in_period) if seen.isdisjoint(call.ids)]


def propose(book: Book, since: date, until: date) -> dict[str, str]:
    """Five to seven decisions, where the period has them, each with its reason.

    They come oldest first, because an order by reason would give their outcomes away.
    """
    decisions = {call.id: call for call in _unheard(book, since, until)}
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


def on_the_agenda(book: Book, review: Review) -> list[str]:
    """Its cases, less those whose decision has been deleted or restricted since."""
    return [link for link in review.episodes if book.catalog.find(link) and not book.catalog.is_restricted(link)]


def still_to_hear(book: Book, review: Review) -> list[str]:
    return [link for link in on_the_agenda(book, review) if not case_for(review, link).revealed_at]


@dataclass(frozen=True)
class OpenAction:
    review_id: str
    number: int  # its place among that review's actions
    action: Action


def start(book: Book, agenda: Mapping[str, str], attendees: Sequence[str], since: date, until: date) -> Review:
    """Open a meeting on `agenda`: episode ids, each with its reason."""
    people = list(dict.fromkeys(pruned(attendees) or ()))
    if not people:
        raise RhymebookError(required("attendees", _("Name at least one attendee.")))
    cases = [{"episode": episode_id, "reason": reason} for episode_id, reason in agenda.items()]
    fields = {"timestamp": book.now(), "status": "open", "since": since, "until": until, "attendees": people}
    return add(book, Review, {**fields, "episodes": list(agenda), "cases": cases}).record


def as_known_then(episode: Episode) -> Episode:
    """The frozen original and nothing else: a title, tags or notes may have been written with hindsight."""
    return Episode.model_validate(
        {name: part for name, part in original(episode).as_json().items() if name in _KNOWN_THEN}
    )


def case_for(review: Review, episode_id: str) -> Case:
    return next((case for case in review.cases if case.episode == episode_id), Case(episode=episode_id))


def grade(book: Book, review_id: str, episode_id: str, attendee: str, value: int | None) -> None:
    with book.store.locked():
        review = book.load_as(Review, review_id).record
        case = case_for(review, episode_id)
        if case.revealed_at:
            raise refusal(
                "revealed", _("The outcome is known now, so the grades stand."), _("Note it as a lesson instead.")
            )
        votes = {vote.by: vote.grade for vote in case.grades} | {attendee: value}
        _update(book, review, case, grades=[{"by": by, "grade": given} for by, given in votes.items() if given])


def reveal(book: Book, review_id: str, episode_id: str) -> None:
    """Fix the grades and show the outcome. The meeting's grade becomes the decision's own."""
    with book.store.locked():
        review = book.load_as(Review, review_id).record
        case, episode = case_for(review, episode_id), book.load_as(Episode, episode_id).record
        if waiting := [name for name in review.attendees if all(vote.by != name for vote in case.grades)]:
            raise refusal(
                "ungraded", _("Still to grade: {names}.", names=listed(waiting)), _("Grade first, then reveal.")
            )
        if not case.grades:
            raise RhymebookError(required("attendees", _("Name at least one attendee.")))
        if not case.revealed_at:
            edit(book, episode.id, {"reflection.process_grade": case.grade})
            _update(
                book, review, case, revealed_at=book.now(), box=box_for(case.grade, call_of(book, episode).went_well)
            )


def judge_outcome(book: Book, review_id: str, episode_id: str, *, good: bool) -> None:
    """Rate an outcome that the decision's record leaves undecided, so that the case has a box."""
    with book.store.locked():
        review = book.load_as(Review, review_id).record
        case = case_for(review, episode_id)
        edit(book, episode_id, {"outcome.rating": "good" if good else "bad"})
        _update(book, review, case, box=box_for(case.grade, good))


def add_lesson(book: Book, review_id: str, episode_id: str, lesson: str) -> None:
    """Into the minutes, and into the decision, where recall and patterns find it."""
    if not lesson.strip():
        raise RhymebookError(required("lessons"))
    with book.store.locked():
        review, episode = book.load_as(Review, review_id).record, book.load_as(Episode, episode_id).record
        case = case_for(review, episode_id)
        edit(
            book, episode.id, {"reflection.lessons": list(dict.fromkeys([*episode.reflection.lessons, lesson.strip()]))}
        )
        _update(book, review, case, lessons=[*case.lessons, lesson])


def add_action(book: Book, review_id: str, action: Mapping[str, Any]) -> None:
    """An action needs its text, an owner and a date."""
    if missing := next((name for name in ("text", "owner", "due") if not pruned(action.get(name))), None):
        raise RhymebookError(required(missing))
    with book.store.locked():
        earlier = book.load_as(Review, review_id).record.as_json().get("actions", [])
        edit(book, review_id, {"actions": [*earlier, action]})


def complete_action(book: Book, action: OpenAction) -> None:
    with book.store.locked():
        actions = book.load_as(Review, action.review_id).record.as_json().get("actions", [])
        done = [{**other, "done_on": book.today()} if other == action.action.as_json() else other for other in actions]
        edit(book, action.review_id, {"actions": done})


def open_actions(book: Book) -> list[OpenAction]:
    """Of all meetings, the soonest due first."""
    found = [
        OpenAction(review.id, number, action)
        for review in book.records(Review)
        for number, action in enumerate(review.actions)
        if not action.done_on
    ]
    return sorted(found, key=lambda item: item.action.due or date.max)


def close(book: Book, review_id: str) -> None:
    edit(book, review_id, {"status": "closed"})


def _update(book: Book, review: Review, case: Case, **changes: Any) -> None:
    cases = review.cases if case in review.cases else [*review.cases, case]
    edit(book, review.id, {"cases": [{**other.as_json(), **(changes if other == case else {})} for other in cases]})
