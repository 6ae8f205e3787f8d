"""A client's risk and conduct in words, alike in the terminal, the page and the brief."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from rhymebook.clients import suitability
from rhymebook.clients.risk import RiskOnDay, Standing
from rhymebook.clients.timeline import Advice, responses
from rhymebook.i18n import _, listed, ngettext, sentences
from rhymebook.index.book import Book
from rhymebook.model.client import Client, RiskProfile
from rhymebook.model.dates import day_of
from rhymebook.reports import phrases
from rhymebook.reports.document import Table


def discreetly(book: Book, client: Client) -> Callable[[str], str]:
    """For a paper about one client, which may lie before them: the others go by their ids."""
    return partial(book.catalog.roster.everyone.masked, but_for=client.id)


def level(standing: Standing | None) -> str:
    return phrases.with_aside(standing.assessment.level, validity(standing)) if standing else _("No assessment")


def validity(standing: Standing) -> str:
    since, until = standing.assessment.valid_from, standing.last_day
    if standing.expired:
        return _("from {since}, expired after {until}", since=since, until=until)
    return _("from {since}", since=since) if until == date.max else _("{since} to {until}", since=since, until=until)


def unstamped(risk: RiskOnDay) -> str:
    if not risk.unstamped:
        return ""
    return ngettext(
        "{count} assessment does not say when it was recorded, so it does not count as recorded by then.",
        "{count} assessments do not say when they were recorded, so they do not count as recorded by then.",
        risk.unstamped,
    )


def history_table(profile: RiskProfile) -> Table:
    rows = [
        [
            phrases.with_aside(found.level, _("replaced")) if found.replaced_at else found.level,
            str(found.valid_from),
            str(found.valid_until or ""),
            str(day_of(found.recorded_at)) if found.recorded_at else "",
            "" if found.score is None else f"{found.score:g}",
            found.assessment_method or "",
            found.note or "",
        ]
        for found in reversed(profile.entries)
    ]
    header = [_("Risk level"), _("Valid from"), _("Valid until"), _("Recorded"), _("Score"), _("Method"), _("Note")]
    return Table(header, rows)


def conduct(advice: Sequence[Advice]) -> str:
    """Counts, never a rate: a client has few decisions."""
    if not advice:
        return _("No decisions.")
    counts = responses(advice)
    parts = [
        (counts["followed"], _("{count} followed", count=counts["followed"])),
        (counts["partly"], _("{count} followed in part", count=counts["partly"])),
        (counts["declined"], _("{count} not followed", count=counts["declined"])),
        (counts[None], _("{count} with no response recorded", count=counts[None])),
    ]
    total = ngettext("{count} decision", "{count} decisions", len(advice))
    return phrases.labelled(total, listed(words for count, words in parts if count))


def left_out(withheld: Sequence[Advice]) -> str:
    if not withheld:
        return ""
    return ngettext(
        "{count} more decision is restricted, and is shown only on the client's page.",
        "{count} more decisions are restricted, and are shown only on the client's page.",
        len(withheld),
    )


def response(advice: Advice) -> str:
    return phrases.choice(advice.episode.outcome.client_action) or _("Not recorded")


def doubts(advice: Advice) -> list[str]:
    """What is to be said against its suitability: as recorded, and as the risk history reads today."""
    found = []
    if (check := advice.check) and check.result != "suitable":
        reason = phrases.labelled(_("Reason"), check.reason) if check.reason else ""
        found.append(sentences(suitability.in_words(check.as_json()), reason))
    if advice.second_look:
        found.append(phrases.labelled(_("By today's history and rules"), suitability.in_words(advice.second_look)))
    return found
