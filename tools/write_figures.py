"""Write the figures that ship with Rhymebook, in app/rhymebook/market/figures.

Usage: python tools/write_figures.py FOLDER_OF_SERIES
"""

import sys
from pathlib import Path

from rhymebook.market import shipped
from rhymebook.market.series import SeriesFolder

RAW = ("us_policy_rate",)  # from the Federal Reserve's H.15, which may be passed on


def write_raw(folder: SeriesFolder) -> None:
    for name in RAW:
        rows = (f"{day},{value:g}\n" for day, value in folder.points(name).as_dict().items())
        (shipped.SERIES.folder / f"{name}.csv").write_bytes("".join(["date,value\n", *rows]).encode())


if __name__ == "__main__":
    write_raw(SeriesFolder(Path(sys.argv[1])))
