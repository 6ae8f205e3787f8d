"""Analogues as text for a terminal."""

from rhymebook.cli.output import show
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.event import Event
from rhymebook.recall.query import Analogue, Recall
from rhymebook.reports import phrases


def show_recall(book: Book, recall: Recall) -> None:
    show(*_tag_lines(book, {_("Tags"): recall.tags, _("Ruled out"): recall.denied}), phrases.verdict(recall))
    for number, analogue in enumerate(recall.analogues, 1):
        _show_analogue(book, f"{number}.", analogue)
    if recall.counter_example:
        _show_analogue(book, phrases.labelled(_("The counter-example")).strip(), recall.counter_example)
    if recall.recent:
        show("", phrases.too_recent(recall))


def _show_analogue(book: Book, lead: str, analogue: Analogue) -> None:
    tags = {_("In common"): analogue.shared, _("Only then"): analogue.only_then, _("Only now"): analogue.only_now}
    record = analogue.record
    followed = phrases.what_followed(record) if isinstance(record, Event) else phrases.outcome_in_words(record)
    lines = [phrases.score_terms(analogue), *_tag_lines(book, tags), phrases.labelled(_("What followed"), followed)]
    show("", f"{lead} {phrases.dated(record)}  {analogue.id}", *(f"   {line}" for line in lines))


def _tag_lines(book: Book, groups: dict[str, list[str]]) -> list[str]:
    return [phrases.labelled(label, phrases.tag_names(tags, book.vocabulary)) for label, tags in groups.items() if tags]
