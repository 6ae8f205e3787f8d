"""Analogues and odds as text for a terminal."""

from collections.abc import Sequence
from itertools import chain, takewhile

from rhymebook.cli.output import show, table
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.as_of import is_unfolding
from rhymebook.model.event import Event
from rhymebook.recall.corrections import outline
from rhymebook.recall.query import Analogue, Odds, Recall
from rhymebook.reports import analogue_words, other_assets, phrases, reading_words
from rhymebook.reports.document import Block, Bullets, Heading, NewPage, Paragraph, Table
from rhymebook.tags import Claim
from rhymebook.text import first_line


def show_recall(book: Book, recall: Recall) -> None:
    """Print the answer, then the analogues with how the description was read, and the odds before or after them."""
    if why := analogue_words.why_no_odds(recall):
        show(why)
    if recall.odds == Odds():
        show(analogue_words.answer(recall, book.vocabulary))
        _show_evidence(book, recall)
        return
    from rhymebook.reports import odds

    lapsed = odds.lapsed_in_words(recall.odds.lapsed, recall.market)
    show(odds.answer(recall, book.vocabulary))
    if lapsed:
        show(lapsed, _("In a terminal, that is “rhymebook data”."))
    if odds.come_first(recall):
        show_blocks(odds.blocks(recall), is_first=False)
        _show_evidence(book, recall)
    else:
        _show_evidence(book, recall)
        show_blocks(odds.blocks(recall), is_first=False)


def show_blocks(blocks: Sequence[Block], *, is_first: bool = True) -> None:
    """Print a document's words and tables, up to any second page."""
    for block in takewhile(lambda block: not isinstance(block, NewPage), blocks):
        if isinstance(block, Heading | Paragraph | Table) and not is_first:
            show("")
        is_first = False
        if isinstance(block, Heading | Paragraph):
            show(block.text)
        elif isinstance(block, Bullets):
            show("", *(f"- {item.lead}{item.text}" for item in block.items))
        elif isinstance(block, Table):
            table(block.header, block.rows)


def _show_evidence(book: Book, recall: Recall) -> None:
    if recall.is_past:
        show(_("As of {date}: nothing later is shown.", date=phrases.full_date(recall.as_of)))
    found = outline(recall.reading, book.vocabulary)
    _show_claims(book, _("How I read this"), [*chain(*found.axes.values()), *found.others], found.minor)
    _show_claims(book, _("Set aside"), found.set_aside)
    for number, analogue in enumerate(recall.analogues, 1):
        _show_analogue(book, f"{number}.", analogue)
    note = analogue_words.counter_example_note(recall)
    if note:
        show("", note)
    if recall.counter_example:
        _show_analogue(book, phrases.labelled(_("The counter-example")).strip(), recall.counter_example)
    if recall.recent:
        show("", analogue_words.too_recent(recall))


def _show_claims(book: Book, title: str, claims: Sequence[Claim], minor: Sequence[Claim] = ()) -> None:
    texts = []
    for line in reading_words.lines(claims, book.vocabulary):
        said = phrases.labelled(line.subject, phrases.tag_names(line.tags, book.vocabulary))
        texts.append(f"{said}  {reading_words.quoted(first_line(line.sentence))}".rstrip())
    texts += _tag_lines(book, {_("In passing"): [claim.tag for claim in minor]})
    if texts:
        show("", title, *(f"   {text}" for text in texts))


def _show_analogue(book: Book, lead: str, analogue: Analogue) -> None:
    tags = {_("In common"): analogue.shared, _("Only then"): analogue.only_then, _("Only now"): analogue.only_now}
    record = analogue.record
    followed = phrases.what_followed(record) if isinstance(record, Event) else phrases.outcome_in_words(record)
    lines = [
        analogue_words.score_terms(analogue),
        *_tag_lines(book, tags),
        phrases.labelled(_("What followed"), followed),
    ]
    lines += other_assets.lines(record) if isinstance(record, Event) else []
    name = "" if is_unfolding(record) else f"  {analogue.id}"
    show("", f"{lead} {phrases.dated(record)}{name}", *(f"   {line}" for line in lines))


def _tag_lines(book: Book, groups: dict[str, list[str]]) -> list[str]:
    return [phrases.labelled(label, phrases.tag_names(tags, book.vocabulary)) for label, tags in groups.items() if tags]
