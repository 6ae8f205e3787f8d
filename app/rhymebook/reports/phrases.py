"""Dates, figures and names as they are written in documents and pages."""

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

from rhymebook.i18n import N_, _, language, listed, ngettext, sentences
from rhymebook.market.base_rates import index_name
from rhymebook.model.actions import action_of
from rhymebook.model.dates import MONTHS
from rhymebook.model.episode import Episode
from rhymebook.model.event import REGIONS, TYPES, Aftermath, Event
from rhymebook.model.pattern import STATUSES
from rhymebook.model.regimes import REGIMES
from rhymebook.recall.query import Recall
from rhymebook.tags import Vocabulary

if TYPE_CHECKING:
    from rhymebook.market.monthly_returns import Spread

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


def stated(probability: float) -> str:
    """A probability as it was given, unrounded.

    >>> stated(0.7), stated(0.625)
    ('70%', '62.5%')
    """
    return f"{100 * probability:g}%"


def share(fraction: float | None) -> str:
    return _("no cases") if fraction is None else f"{fraction:.0%}"
