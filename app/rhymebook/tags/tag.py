"""The values that the vocabulary hands out."""

from typing import NamedTuple

FACETS: tuple[str, ...] = (
    "policy",
    "economy",
    "inflation",
    "valuation",
    "sentiment",
    "credit",
    "market",
    "shock",
    "region",
    "sector",
)

# These say where something happens, not what: they are never denied, and alone they describe no market.
SETTING_FACETS = frozenset({"region", "sector"})


class Tag(NamedTuple):
    """One idea, under all its names in both languages."""

    id: str
    facet: str
    en: str
    zh: str
    aliases: tuple[str, ...] = ()
    broader: str | None = None
    opposite: str | None = None
