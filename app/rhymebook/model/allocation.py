"""How a portfolio is divided among shares, bonds, cash and gold."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import model_validator

from rhymebook.errors import BadValueError, bad_value
from rhymebook.i18n import N_, _, listed
from rhymebook.model.base import Section, optional
from rhymebook.model.values import Number, parse_number
from rhymebook.text import fold

ROUNDING = 1  # points by which the parts may miss 100, as three thirds do

_WORDS = {
    "stocks": "stock shares equities equity 股票 股 权益 权益类 股票类",
    "bonds": "bond fixed_income 债券 债 固收 固收类 固定收益 债券类",
    "cash": "money_market deposits 现金 现金类 存款 货币基金 货基",
    "gold": "黄金 金",
}
ASSETS = tuple(_WORDS)
_ASSET_OF = {word: asset for asset, words in _WORDS.items() for word in (asset, *words.split())}
_FIGURE = re.compile(r"(-?\d*\.?\d+\s*%?)")
_FILLER = re.compile(r"\b(and|in)\b|[\W_]|[和占]")


class Allocation(Section):
    """In percent. It may be written on one line, as 60/40 or stocks=60, bonds=40."""

    synonyms: ClassVar[Mapping[str, str]] = _ASSET_OF

    stocks: Number | None = optional(N_("Shares, %"))
    bonds: Number | None = optional(N_("Bonds, %"))
    cash: Number | None = optional(N_("Cash, %"))
    gold: Number | None = optional(N_("Gold, %"))

    @model_validator(mode="before")
    @classmethod
    def _read(cls, value: Any) -> Any:
        return parts_of(value) if isinstance(value, str | Mapping) and value else value

    @property
    def weights(self) -> dict[str, float]:
        """The assets that are held, as fractions that add up to 1."""
        held = {asset: getattr(self, asset) for asset in ASSETS if getattr(self, asset)}
        return {asset: part / sum(held.values()) for asset, part in held.items()}


def parts_of(value: str | Mapping[str, Any]) -> dict[str, float]:
    """Percent by asset. Bare figures are shares, bonds and cash, in that order.

    >>> parts_of("60/40"), parts_of("股票50%，债券30%，现金20%")
    ({'stocks': 60.0, 'bonds': 40.0}, {'stocks': 50.0, 'bonds': 30.0, 'cash': 20.0})
    """
    pairs = _pairs(value) if isinstance(value, str) else [pair for pair in value.items() if pair[1] is not None]
    parts: dict[str, float] = {}
    for name, figure in pairs:
        asset = _ASSET_OF.get("_".join(_FILLER.sub(" ", fold(name)).split()))
        if asset is None:
            cause = _("“{name}” is not an asset that can be replayed.", name=name.strip(" =:,")[:60])
            raise bad_value("bad-allocation", cause, _("Count it under one of: {choices}.", choices=listed(ASSETS)))
        if asset in parts or parse_number(figure) < 0:
            raise _unreadable(value)
        parts[asset] = parse_number(figure)
    total = sum(parts.values())
    if round(total, 6) == 1 and not any("%" in str(figure) for _name, figure in pairs):
        return {asset: round(100 * part, 6) for asset, part in parts.items()}
    if abs(total - 100) > ROUNDING:
        cause = _("The parts add up to {total:g}%.", total=total)
        raise bad_value("bad-allocation", cause, _("Make them add up to 100, as in stocks=60,bonds=40."))
    return parts


def _pairs(text: str) -> list[tuple[str, str]]:
    """Each asset's name with its figure, whichever comes first."""
    pieces = _FIGURE.split(re.sub(r"(?<=[\d%])-(?=\d)", "/", fold(text)))
    names, figures = pieces[::2], pieces[1::2]
    is_named = [bool(_FILLER.sub("", name)) for name in names]
    if not any(is_named) and len(figures) in (2, 3):
        return list(zip(ASSETS, figures, strict=False))
    if figures and all(is_named[:-1]) and not is_named[-1]:
        return list(zip(names, figures, strict=False))
    if figures and all(is_named[1:]) and not is_named[0]:
        return list(zip(names[1:], figures, strict=True))
    raise _unreadable(text)


def _unreadable(value: object) -> BadValueError:
    cause = _("“{value}” is not an allocation.", value=str(value)[:60])
    return bad_value("bad-allocation", cause, _("Give each asset once, in percent, as in stocks=60,bonds=40."))
