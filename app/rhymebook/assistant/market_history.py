"""What an assistant is told of history in numbers."""

from collections.abc import Sequence
from datetime import date

from rhymebook.assistant.screened_book import Screened
from rhymebook.market import mix
from rhymebook.market.study import study
from rhymebook.recall.query import Recall
from rhymebook.reports import odds
from rhymebook.reports.call_sheet import study_document
from rhymebook.reports.document import Block, Document
from rhymebook.reports.writers import render


def falls(
    book: Screened, depth: float, index: str | None, within: int | None, parts: str | None, as_of: date | None
) -> str:
    """The study in Markdown, with a replay of the mix that `parts` gives."""
    found, allocation = study(book, depth, index, within=within, as_of=as_of), mix.allocation_of(parts)
    replayed = mix.through_falls(book, found, allocation) if allocation else None
    return _markdown(study_document(book, found, replayed).blocks)


def beside_analogues(book: Screened, recall: Recall) -> list[str]:
    """The odds that an answer of `like` has, if any."""
    blocks = odds.blocks(recall)
    parts = [odds.answer(recall, book.vocabulary), _markdown(blocks)] if blocks else []
    return [part for part in (*parts, odds.lapsed_in_words(recall.odds.lapsed, recall.market)) if part]


def _markdown(blocks: Sequence[Block]) -> str:
    return render(Document("", "", blocks), ".md").decode().partition("\n")[2].strip()
