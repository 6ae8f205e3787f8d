"""Dates, figures and names as they are written in documents and pages."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from rhymebook.i18n import N_, _, language, listed, ngettext, sentences
from rhymebook.market.base_rates import index_name
from rhymebook.model.actions import action_of
from rhymebook.model.dates import MONTHS
from rhymebook.model.episode import REGIMES, Episode
from rhymebook.model.event import REGIONS, TYPES, Aftermath, Event
from rhymebook.model.pattern import STATUSES
from rhymebook.recall.query import Analogue, Recall
from rhymebook.recall.rank import ENDING_MONTH, ended_higher
from rhymebook.reports.contrast import Contrast, Gap, Reversal, contrast
from rhymebook.reports.plain_words import clause, following, told
from rhymebook.tags import Vocabulary

if TYPE_CHECKING:
    from rhymebook.market.monthly import Spread

_A_LINE = 100  # characters
CHOICES = {
    **STATUSES,
    "low": N_("Low"),
    "medium": N_("Medium"),
    "high": N_("High"),
    "draft": N_("Draft"),
    "active": N_("Active"),
    "archived": N_("Archived"),
    "restricted": N_("Restricted"),
    "buy": N_("Buy"),
    "sell": N_("Sell"),
    "hold": N_("Hold"),
    "switch": N_("Switch"),
    "hedge": N_("Hedge"),
    "rebalance": N_("Rebalance"),
    "open": N_("Open"),
    "settled": N_("Settled"),
    "closed": N_("Closed"),
    "good": N_("Good"),
    "mixed": N_("Mixed"),
    "bad": N_("Bad"),
    "followed": N_("Followed the advice"),
    "partly": N_("Followed it in part"),
    "declined": N_("Went another way"),
}
FACET_NAMES = {
    "policy": N_("Policy"),
    "economy": N_("Economy"),
    "inflation": N_("Inflation"),
    "valuation": N_("Valuation"),
    "sentiment": N_("Sentiment"),
    "credit": N_("Credit"),
    "market": N_("Market action"),
    "shock": N_("Shock"),
    "region": N_("Region"),
    "sector": N_("Sector"),
}
_GAPS = {
    "inflation": N_("inflation was {then} then, against {now} now"),
    "policy_rate": N_("the central bank's rate was {then} then, against {now} now"),
    "ten_year_yield": N_("ten-year government bonds yielded {then} then, against {now} now"),
    "unemployment": N_("unemployment was {then} then, against {now} now"),
}


def month(day: date) -> str:
    return f"{day.year}年{day.month}月" if language() == "zh" else f"{MONTHS[day.month - 1]} {day.year}"


def full_date(day: date) -> str:
    return f"{month(day)}{day.day}日" if language() == "zh" else f"{day.day} {month(day)}"


def change(percent: float) -> str:
    """
    >>> change(20.06), change(-3.0), change(-0.01)
    ('+20.1%', '−3.0%', '0.0%')
    """
    return f"{percent:+.1f}%".replace("-", "−") if round(percent, 1) else "0.0%"


def level(percent: float) -> str:
    return f"{percent:.1f}%".replace("-", "−")


def choice(value: str | None) -> str:
    """The name of a stored keyword: an event type, a region, a regime, a rating."""
    for names, key in (
        (CHOICES, value),
        (REGIMES, value),
        (TYPES, value and value.lower()),
        (REGIONS, value and value.upper()),
    ):
        if key in names:
            return _(names[key])
    return value or ""


def tag_names(tags: Iterable[str], vocabulary: Vocabulary) -> str:
    return listed(vocabulary.label(tag, language()) for tag in tags)


def labelled(label: str, text: str = "") -> str:
    return f"{label}：{text}" if language() == "zh" else f"{label}: {text}"


def with_aside(text: str, aside: str) -> str:
    return f"{text}（{aside}）" if language() == "zh" else f"{text} ({aside})"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return text and _("{text}.", text=capitalised(text))


def dated(record: Event | Episode) -> str:
    when = month(record.day) if isinstance(record, Event) else full_date(record.day)
    return with_aside(record.heading, when)


def after(aftermath: Aftermath, months: int) -> str:
    return change(aftermath.path[months]) if months < len(aftermath.path) else _("not yet known")


def fall_depth(aftermath: Aftermath) -> str:
    """The event's own fall. The worst drawdown never stands in for it, since that may be a later episode's."""
    if aftermath.own_fall is not None:
        return change(aftermath.own_fall)
    return _("not yet known") if aftermath.max_drawdown is None else _("not computed")


def fall_dates(aftermath: Aftermath) -> str:
    """The months of that fall's peak and low, such as "Aug–Dec 1987"; empty where they are not known."""
    peak, low = aftermath.fall_peak_on, aftermath.fall_low_on
    if not (peak and low):
        return ""
    if language() == "zh":
        first, last = month(peak), f"{low.month}月" if peak.year == low.year else month(low)
        return first if month(peak) == month(low) else f"{first}至{last}"
    first, last = (f"{month(day)[:3]} {day.year}" for day in (peak, low))
    if first == last:
        return last
    return f"{first[:3] if peak.year == low.year else first}–{last}"


def recovery(aftermath: Aftermath) -> str:
    """How long the peak of the event's own fall took to be regained; empty where there is no such fall."""
    if not aftermath.fall_peak_on:
        return ""
    if not aftermath.fall_regained_on:
        return _("not yet")
    return duration((aftermath.fall_regained_on - aftermath.fall_peak_on).days)


def days(count: int) -> str:
    return ngettext("{count} day", "{count} days", count)


def duration(day_count: int) -> str:
    """In days, months or years, whichever is easiest to take in."""
    if day_count < 28:
        return days(day_count)
    months = round(day_count / 365.25 * 12)
    if months < 36:
        return ngettext("{count} month", "{count} months", months)
    return _("{years:.1f} years", years=day_count / 365.25)


def span(months: int) -> str:
    """
    >>> span(6), span(12), span(60)
    ('6 months', '1 year', '5 years')
    """
    if months % 12:
        return ngettext("{count} month", "{count} months", months)
    return ngettext("{count} year", "{count} years", months // 12)


def loss(percent: float) -> str:
    """A fall without its sign, for a sentence that says it is one."""
    return level(abs(percent))


def out_of(part: int, whole: int) -> str:
    return _("{part} of {whole}", part=part, whole=whole)


def spread(found: "Spread") -> dict[str, str]:
    """Its figures as they are written, by the names that sentences use."""
    changes = {name: change(getattr(found, name)) for name in ("median", "low", "high")}
    return {
        "count": str(found.count),
        "higher": str(found.higher),
        "share": share(found.higher / found.count),
        **changes,
    }


def outcome_in_words(episode: Episode) -> str:
    outcome = episode.outcome
    if outcome.return_pct is None:
        return outcome.result or _("Not yet known")
    figures = change(outcome.return_pct)
    if action_of(episode.action) == "sell":
        figures = _("what was sold {change}", change=figures)
    if outcome.benchmark_pct is not None:
        figures = _("{own} against a benchmark of {benchmark}", own=figures, benchmark=change(outcome.benchmark_pct))
    return with_aside(outcome.result, figures) if outcome.result else figures


def what_followed(event: Event) -> str:
    """In one line, the index a year and two years on, and the event's own fall where that is known."""
    aftermath = event.aftermath
    if not aftermath.path:
        return _("There are no index figures.")
    figures = [
        _("a year on {change}", change=after(aftermath, 12)),
        _("two years on {change}", change=after(aftermath, 24)),
    ]
    if aftermath.own_fall:
        fall = _("fall at the time {change}", change=fall_depth(aftermath))
        asides = [fall_dates(aftermath), _("lower later") if aftermath.fall_undercut_on else ""]
        figures.append(with_aside(fall, listed(filter(None, asides))) if any(asides) else fall)
    if aftermath.fall_peak_on and aftermath.fall_regained_on:
        figures.append(_("peak regained in {time}", time=recovery(aftermath)))
    return f"{index_name(aftermath.index)} · {listed(figures)}"


def verdict(recall: Recall) -> str:
    if recall.verdict == "none":
        return _("There is no good analogue. Try describing policy, inflation, valuations or how the market is moving.")
    if recall.verdict == "good":
        return _("A good match.")
    widened = _("The search was widened to broader tags and related events.") if recall.widened else ""
    return sentences(_("A partial match: each of these resembles the present only in part."), widened)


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


def stated(probability: float) -> str:
    """A probability as it was given, unrounded.

    >>> stated(0.7), stated(0.625)
    ('70%', '62.5%')
    """
    return f"{100 * probability:g}%"


def share(fraction: float | None) -> str:
    return _("no cases") if fraction is None else f"{fraction:.0%}"
