"""Check a product's risk against the level that each client had on the day of the decision."""

import re
from datetime import date, timedelta
from pathlib import Path
from typing import Any, TypeVar

from rhymebook.errors import Problem, RhymebookError
from rhymebook.i18n import N_, _
from rhymebook.index.book import Book
from rhymebook.model.actions import action_of
from rhymebook.model.base import Section
from rhymebook.model.client import Assessment, Client, RiskProfile, rank
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode
from rhymebook.model.fields import normalised
from rhymebook.model.settings import Suitability
from rhymebook.model.values import link_key
from rhymebook.storage.freeze import Signature
from rhymebook.text import fold_name

S = TypeVar("S", bound=Section)

_SALE_THAT_ADDS_RISK = (
    r"^short$|\b(?:go|going|sell|sold) (?:(?!the )\w+ )?short\b(?![ -](?:bond|term|dated|duration))|\bshort[ -]sell"
    r"|\b(?:puts|calls|options?|futures)\b|做空|融券|期权|期货|开仓"
)

RESULTS = {
    "suitable": N_("{product} suits {client}, whose level was {level}."),
    "mismatch": N_("{product} is too risky for {client}, whose level was {level}."),
    "expired": N_("The risk assessment of {client} ({level}) had expired."),
    "unassessed": N_("{client} had no risk assessment on that day."),
}


def last_valid_day(assessment: Assessment, rules: Suitability) -> date:
    lapses = (
        add_months(assessment.valid_from, rules.valid_months) - timedelta(days=1) if rules.valid_months else date.max
    )
    return min(lapses, assessment.valid_until or date.max)


def check(book: Book, client_id: str, product_risk: str, day: date) -> dict[str, Any]:
    """The fields of a `SuitabilityCheck`, less its time and reason."""
    with book.steady():
        return judged(client_id, _profile_of(book, client_id), product_risk, day, book.settings.suitability)


def _profile_of(book: Book, client_id: str) -> RiskProfile:
    """By id or link, or by a name that only one client has."""
    name = link_key(client_id)
    row = book.catalog.find(book.catalog.roster.client_called(client_id) or client_id)
    if not row:
        # A file that cannot be read says why, lest “no assessment” go on record for a client who has one.
        for path in (Path(unread.path) for unread in book.catalog.unreadable):
            if fold_name(path.stem) == name:
                book.read(path)
    return next((client.risk_profile for client in book.records(Client, [row] if row else [])), RiskProfile())


def judged(client_id: str, profile: RiskProfile, product_risk: str, day: date, rules: Suitability) -> dict[str, Any]:
    """Like `check`, for a profile in hand. In a gap of the history, the assessment before it has expired."""
    begun = [found for found in profile.assessments if found.valid_from <= day]
    assessment = (profile.on(day) or begun[-1]) if begun else None
    if assessment is None:
        result = "unassessed"
    elif last_valid_day(assessment, rules) < day:
        result = "expired"
    else:
        result = "suitable" if rank(product_risk) <= rank(getattr(rules, f"c{rank(assessment.level)}")) else "mismatch"
    level = assessment and assessment.level
    return {"client": client_id, "client_level": level, "product_risk": product_risk, "result": result}


def in_words(found: dict[str, Any]) -> str:
    values = {"client": found["client"], "level": found.get("client_level"), "product": found["product_risk"]}
    return _(RESULTS[found["result"]], **values)


def needs_check(episode: Episode) -> bool:
    """Whether it puts a client into a risk, or keeps them there. Nothing that they hold is too risky to sell."""
    words = "\n".join([episode.action or "", episode.narrative.decision or "", *episode.instruments])
    return action_of(episode.action) != "sell" or bool(
        re.search(_SALE_THAT_ADDS_RISK, words, re.IGNORECASE | re.MULTILINE)
    )


def with_suitability(book: Book, old: Section | None, new: S, signature: Signature) -> S:
    """`new` with a check for each client whose case has changed. Any result but suitable needs a reason."""
    if not isinstance(new, Episode) or not new.product_risk or not needs_check(new):
        return new
    same_case = isinstance(old, Episode) and (old.product_risk, old.day) == (new.product_risk, new.day)
    checked = old.clients if isinstance(old, Episode) and same_case and needs_check(old) else []
    with book.steady():
        checks = [check(book, client, new.product_risk, new.day) for client in new.clients if client not in checked]
    doubtful = [found for found in checks if found["result"] != "suitable"]
    if doubtful and not (signature.reason or "").strip():
        remedy = _("To record it all the same, give a reason (--reason).")
        raise RhymebookError(
            *(Problem("unsuitable", in_words(found), remedy, field="product_risk") for found in doubtful)
        )
    signed = [
        {**found, "at": signature.at, "reason": signature.reason if found in doubtful else None} for found in checks
    ]
    fields = new.as_json()
    return normalised(type(new), {**fields, "suitability": [*fields.get("suitability", []), *signed]})
