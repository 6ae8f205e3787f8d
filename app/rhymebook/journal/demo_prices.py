"""The prices of the demo's invented funds."""

import math
import random
import re
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import accumulate, pairwise
from pathlib import Path

import yaml

from rhymebook.bundled import PACKAGE
from rhymebook.i18n import language
from rhymebook.market.series import FOLDER

FIRST, LAST = date(2020, 9, 1), date(2026, 12, 30)


def write_demo_prices(root: Path) -> None:
    """A series for each fund, named in the current language. The prices are the same in both, and on every run."""
    (root / FOLDER).mkdir(exist_ok=True)
    for fund in yaml.safe_load((PACKAGE / "journal" / "demo_funds.yaml").read_bytes()):
        name = "_".join(re.findall(r"\w+", fund[language()].replace("&", "").lower()))
        closes = _closes(fund["levels"], fund["swing"] / 100, random.Random(fund["en"]))
        rows = "".join(f"{day},{close:.2f}\n" for day, close in closes)
        (root / FOLDER / f"{name}.csv").write_bytes(f"date,value\n{rows}".encode())


def _closes(levels: Mapping[date, float], swing: float, chance: random.Random) -> Iterator[tuple[date, float]]:
    """On weekdays: a random walk, bent so that it passes through each level."""
    points = sorted(levels.items())
    points = [(FIRST, points[0][1]), *points, (LAST, points[-1][1] * math.exp(chance.gauss(0, 5 * swing)))]
    for (start, first), (end, last) in pairwise(points):
        days = [day for n in range(1, (end - start).days + 1) if (day := start + timedelta(n)).weekday() < 5]
        walk = list(accumulate(chance.gauss(0, swing) for _day in days))
        bend = (math.log(last / first) - walk[-1]) / len(days)
        yield from ((day, first * math.exp(walk[n] + (n + 1) * bend)) for n, day in enumerate(days))
