"""Analogues in words: the closest and how good it is, its likeness and difference, and what an answer leaves out."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rhymebook.i18n import N_, _, listed, sentences
from rhymebook.market.base_rates import index_name
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.recall.query import Analogue, Recall
from rhymebook.recall.rank import ENDING_MONTH, ended_higher
from rhymebook.reports.contrast import Contrast, Gap, Reversal, contrast
from rhymebook.reports.phrases import change, dated, full_date, level, month, verdict
from rhymebook.reports.plain_words import clause, following, told
from rhymebook.tags import Vocabulary

_A_LINE = 100  # characters
_GAPS = {
    "inflation": N_("inflation was {then} then, against {now} now"),
    "policy_rate": N_("the central bank's rate was {then} then, against {now} now"),
    "ten_year_yield": N_("ten-year government bonds yielded {then} then, against {now} now"),
    "unemployment": N_("unemployment was {then} then, against {now} now"),
}


def answer(recall: Recall, vocabulary: Vocabulary) -> str:
    """The answer in brief: which period, how good the match, the main likeness and the main difference."""
    nearest = recall.nearest
    if nearest is None or recall.verdict == "none":
        return verdict(replace(recall, verdict="none"))
    difference = _main_difference(contrast(recall, nearest, vocabulary), vocabulary)
    return sentences(closest(recall, nearest), likeness(nearest.shared, vocabulary, 2), difference)


def is_good_match(recall: Recall, analogue: Analogue) -> bool:
    """Whether the analogue may be called close: in its own right, and in an answer that is good as a whole."""
    return analogue.is_close and recall.verdict == "good"


def closest(recall: Recall, nearest: Analogue) -> str:
    """A sentence that names the best match and says how good it is."""
    good = is_good_match(recall, nearest)
    if isinstance(nearest.record, Event):
        names = {"title": _within_quotes(nearest.title), "date": month(nearest.date)}
        if good:
            return _("The closest parallel is “{title}” ({date}), and it is a good match.", **names)
        return _("The closest parallel is “{title}” ({date}), but it is only a partial match.", **names)
    names = {"title": _within_quotes(nearest.title), "date": full_date(nearest.date)}
    if good:
        return _("The closest past decision is “{title}” ({date}), made in very similar conditions.", **names)
    return _("The closest past decision is “{title}” ({date}), made in conditions only partly like these.", **names)


def _within_quotes(title: str) -> str:
    return title.replace("“", "\N{LEFT SINGLE QUOTATION MARK}").replace("”", "\N{RIGHT SINGLE QUOTATION MARK}")


def likeness(shared: Iterable[str], vocabulary: Vocabulary, most: int) -> str:
    """A sentence on the first few tags shared with today; empty where they are only places and sectors."""
    clauses = told(shared, vocabulary, most, past=True)
    return clauses and _("Then, as now, {clauses}.", clauses=clauses)


def difference(point: Reversal | Gap, vocabulary: Vocabulary) -> str:
    """One difference, as a clause."""
    if isinstance(point, Reversal):
        then = clause(point.then, vocabulary, past=True)
        if point.now is None:
            return _("{then} then, which is not the case now", then=then)
        return _("{then} then, whereas now {now}", then=then, now=following(then, clause(point.now, vocabulary)))
    if point.field == "valuation":
        return _("shares cost {then:.0f} times earnings then, against {now:.0f} now", then=point.then, now=point.now)
    if point.field == "trailing_return":
        moves = {"then": change(point.then), "now": change(point.now)}
        return _("shares had moved {then} over the year before, against {now} now", **moves)
    return _(_GAPS[point.field], then=level(point.then), now=level(point.now))


def _main_difference(found: Contrast, vocabulary: Vocabulary) -> str:
    if found.differences:
        return _("The main difference is that {clause}.", clause=difference(found.differences[0], vocabulary))
    if found.new:
        now = clause(found.new[0], vocabulary)
        return _("The main difference is that today {clause}, which was not a leading theme then.", clause=now)
    if found.unsaid:
        then = clause(found.unsaid[0], vocabulary)
        return _("No clear difference shows, but check whether, as then, {clause}.", clause=then)
    return _("No clear difference shows in what was described.")


def counter_example_note(recall: Recall) -> str:
    """What the counter-example shows, or that there is none to be had; empty when the analogues ended both ways."""
    counter = recall.counter_example and recall.counter_example.record
    if isinstance(counter, Event) and ended_higher(counter) is not None:
        return _(
            "“{title}” ({date}) also began like today, but ended differently: the {index} moved {change} in a year.",
            title=_within_quotes(counter.heading),
            date=month(counter.day),
            index=index_name(counter.aftermath.index),
            change=change(counter.aftermath.path[ENDING_MONTH]),
        )
    if not recall.one_sided:
        return ""
    return _("There is no counter-example: no period in the library that began like this ended otherwise.")


def why_no_odds(recall: Recall) -> str:
    """For a line that puts a figure on a fall, but not on a present one of the whole market."""
    speaks_of_one = any(claim.tag == "sell_off" and claim.stance in ("now", "risk") for claim in recall.reading)
    has_figure = len(recall.text) <= _A_LINE and re.search(r"\d ?[%％]|[一两二三四五六七八九]成", recall.text)
    if (
        recall.odds.fall
        or not (speaks_of_one and has_figure)
        or any(isinstance(a.record, Episode) for a in recall.analogues)
    ):
        return ""
    return _(
        "Odds are given for a whole index that is now down 5% or more, not for one holding or portfolio. Say how far "
        "the index has fallen, or pick any depth under Market falls."
    )


def too_recent(recall: Recall) -> str:
    return _(
        "Too recent to be analogues, and left out: {titles}.", titles=listed(dated(a.record) for a in recall.recent)
    )


def score_terms(analogue: Analogue) -> str:
    terms = _(
        "Score {score:.2f} · tags {tags:.2f} · wording {text:.2f} · recency {time:.2f}",
        score=analogue.score,
        tags=analogue.tag_similarity,
        text=analogue.text_similarity,
        time=analogue.time_decay,
    )
    return terms if analogue.distance is None else f"{terms} · {_('distance {value:.2f}', value=analogue.distance)}"
