"""`log --from`, which is loaded only when it is asked for."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rhymebook.cli.framework import day
from rhymebook.cli.importing import piped_text
from rhymebook.cli.output import say
from rhymebook.errors import RhymebookError, placed
from rhymebook.exchange.pasted.draft import MAX_PASTED, log_pasted, read_pasted, too_long
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.episode import Episode
from rhymebook.reports import phrases
from rhymebook.reports.pasted import pasted_in_words, pasted_table
from rhymebook.storage.records import Stored, read_text


def log_from(
    book: Book, source: Path, given: Mapping[str, Any], day_first: bool | None, reason: str | None
) -> Stored[Episode]:
    """Write a draft from a file or from standard input, and say where each value came from."""
    text = piped_text(MAX_PASTED, too_long()) if source == Path("-") else read_text(source)[0]
    at = day(given.get("timestamp"), "--at")
    try:
        pasted = read_pasted(book, text, day=at, day_first=day_first)
    except RhymebookError as error:
        raise placed(error, path=source) from None
    stored = log_pasted(book, pasted, given, reason=reason)
    pasted.found = {name: found for name, found in pasted.found.items() if not given.get(name) or not found.words}
    for name, value, words in pasted_table(book, pasted).rows:
        say(phrases.labelled(name, value) + (f"  ← {words}" if words and words != _("As written") else ""))
    say(pasted_in_words(pasted))
    say(_("It is a draft. When it is right: rhymebook set {id} status=active", id=stored.record.id))
    return stored
