"""What tidying finds, and what it offers to do about it."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from rhymebook.i18n import N_

Verb = Literal["link", "archive", "renumber"]

KINDS = {
    "collision": N_("One id for two records"),
    "conflict": N_("Sync-conflict copies"),
    "duplicate-id": N_("Duplicate ids"),
    "doubled-trade": N_("Trades imported twice"),
    "namesake": N_("Clients with one name"),
    "near-duplicate": N_("Near-duplicates"),
    "broken-link": N_("Broken links"),
    "expired": N_("Expired patterns"),
    "old": N_("Old decisions"),
}


@dataclass(frozen=True)
class Remedy:
    """Put `new` for `old` in one field; in a list, no `old` adds an item. With no field, set the file aside."""

    label: str
    id: str
    path: Path
    field: str | None = None
    old: str | None = None  # for a file to set aside, the hash that it must still have
    new: str | None = None
    is_copy: bool = True  # of a file to set aside: or else it is its record's only one


@dataclass(frozen=True)
class Finding:
    kind: str
    path: Path
    id: str | None  # None where the file is no record that can be read
    title: str
    message: str
    other: Path | None = None  # the file to compare it with
    remedies: dict[Verb, Remedy] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """Names it in a command. It changes with what would be done, so that a stale key does nothing."""
        offers = [(r.id, r.path, r.field, r.old, r.new) for r in self.remedies.values()]
        facts = ascii((self.kind, self.path, self.other, offers or self.message))
        return hashlib.sha256(facts.encode()).hexdigest()[:10]
