"""The figures that come with Rhymebook, so that history works with nothing imported.

`tools/write_figures.py` writes them. No index's closes are among them.
"""

import json
from functools import cache
from typing import Any

from rhymebook.bundled import PACKAGE
from rhymebook.market.series import SeriesFolder

FOLDER = PACKAGE / "market" / "figures"
SERIES = SeriesFolder(FOLDER / "series")  # those that their publishers allow to be passed on


@cache
def shipped(name: str) -> dict[str, Any]:
    """The content of one file, which is shared, and so not to be changed."""
    content: dict[str, Any] = json.loads((FOLDER / f"{name}.json").read_bytes())
    return content


STATE_FILES = {"US": "months_us", "GLOBAL": "months_us", "CN": "months_cn"}


@cache
def states(market: str) -> dict[int, dict[str, float]]:
    """By the number of the month, its figures as published by its end. Most markets have none."""
    months = shipped(STATE_FILES[market])["months"] if market in STATE_FILES else {}
    return {12 * int(name[:4]) + int(name[5:]) - 1: figures for name, figures in months.items()}
