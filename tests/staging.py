"""A workspace and some files, all invented, that give every command something to do."""

import os
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from unittest.mock import patch

from making import daily, event, log, old_episode, put_file
from market.download import publishers
from rhymebook.assistant import inbox, proposals
from rhymebook.assistant.screened_book import screened
from rhymebook.journal.edit import edit
from rhymebook.journal.setup import initialise

TRADES = "Date,Symbol,Side,Quantity,Price\n2024-03-04,ABC,Buy,10,5.5\n2024-03-05,ABC,Dividend,,\n"
SHEET = "Date,Trigger,Decision\n2024-03-04,Yields jumped,Wait\nsoon,Yields fell,Buy\n"
EDITED = "EP_2024_05_06_001"  # by hand
EXPIRED = "EP_2001_01_02_001"  # old enough to be purged


def staged():
    """The demo journal, with a case of each thing that can be tidied, accepted, purged or approved."""
    book = initialise(demo=True)
    event(book, "ME_OWN", "2020-02-03", ["panic"], region="US", aftermath__index="sp500", aftermath__max_drawdown=-1)
    old_episode(book, "EP_LINKING", "2024-01-02", events=["ME_OWNN"], review_on="2024-02-01")

    edited = book.load(log(book, episode_id=EDITED, decision="Sell").id).path
    edited.write_text(edited.read_text("utf-8").replace("Sell", "Buy"), "utf-8")

    old = "---\nepisode_id: {}\ntimestamp: 2001-01-02\nnarrative: {{trigger: Long ago, decision: {}}}\n{}\n---\n"
    put_file(book, "episodes/old.md", old.format("EP_OLD", "Hold", "outcome: {result: Fine}"))
    put_file(book, "episodes/expired.md", old.format(EXPIRED, "Sell", ""))
    edit(book, "EP_LINKING", {"follows": [EXPIRED]})
    return book


def leave_a_conflict_copy(book):
    """Not part of every staging, since `validate` counts it an error."""
    put_file(book, "episodes/old 2.md", book.load("EP_OLD").path.read_text("utf-8").replace("Hold", "Hold on"))


def propose(book, name, **fields):
    """A change to the decision EP_LINKING, waiting in the inbox under this name."""
    made = proposals.propose(screened(book), "Helpful", "change", target="EP_LINKING", fields=fields, reason="Asked")
    path = book.root / inbox.FOLDER / f"{made.id}.json"
    path.rename(path.with_stem(name))


def lay_out_files():
    """In the current folder: a broker's export, a journal in a spreadsheet, and a folder with one series."""
    Path("trades.csv").write_text(TRADES)
    Path("sheet.csv").write_text(SHEET)
    closes = daily({"2019-01-02": 100, "2020-03-20": 70, "2022-06-01": 200})
    Path("series").mkdir()
    Path("series/sp500.csv").write_text("date,value\n" + "".join(f"{day},{x:.2f}\n" for day, x in closes.items()))


@contextmanager
def local_publishers():
    """Gives the options that send `data fetch` to a server on loopback."""
    with publishers.serving(date.today()) as server, patch.dict(os.environ, no_proxy="127.0.0.1"):
        yield [word for source, url in server.addresses.items() for word in ("--address", f"{source}={url}")]
