"""Links that lead nowhere, and where they were probably meant to lead."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from rhymebook.bundled import is_bundled
from rhymebook.i18n import _, sentences
from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog
from rhymebook.index.rows import UNREADABLE, Row
from rhymebook.journal.attachments import attachment_path
from rhymebook.journal.history import deleted
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.links import links_of
from rhymebook.model.review import Review
from rhymebook.model.values import link_target
from rhymebook.text import fold_name
from rhymebook.tidy.findings import Finding, Remedy, Verb

LEAST_LIKENESS = 0.8
CLEAR_LEAD = 0.05  # over the next best; with less, it would be a guess
MOST_COMPARED = 200  # names with the same numbers

_TARGET_KINDS = {
    **dict.fromkeys(("events", "similar_events", "caused_by"), "event"),
    **dict.fromkeys(("follows", "suggested_from", "episodes"), "episode"),
    **dict.fromkeys(("reflection.supports", "reflection.contradicts"), "pattern"),
}
_DEVICE_MARK = re.compile(r"_[A-Z][0-9A-F]$")


class Targets:
    """Records by the numbers in their names. Letters may be misspelt; another number is another record."""

    def __init__(self, catalog: Catalog) -> None:
        self._by_title: dict[tuple[str, str], list[Row]] = defaultdict(list)
        self._by_date: dict[tuple[str, tuple[int, ...]], list[tuple[str, Row]]] = defaultdict(list)
        for row in catalog.by_id.values():
            self._by_title[row.kind, fold_name(row.title)].append(row)
            for name in {row.id, row.stem}:
                self._by_date[row.kind, _numbers(name)[:3]].append((name, row))

    def likely(self, link: str, kind: str, source: str) -> Row | None:
        """The one record of this kind that the link nearly names, other than the `source` that holds it."""
        name = link_target(link)
        titled = self._by_title.get((kind, fold_name(name)), [])
        if len(titled) == 1 and titled[0].id != source:
            return titled[0]
        numbers, scores = _numbers(name), defaultdict[Row, float](float)
        near = self._by_date.get((kind, numbers[:3]), [])
        for other, row in near if len(near) <= MOST_COMPARED else ():
            if row.id != source and _numbers(other)[: len(numbers)] == numbers:
                scores[row] = max(scores[row], SequenceMatcher(None, _letters(name), _letters(other)).ratio())
        best, second, *_rest = *sorted(scores.values(), reverse=True), 0, 0
        return max(scores, key=scores.__getitem__) if best >= max(LEAST_LIKENESS, second + CLEAR_LEAD) else None


def _numbers(name: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,18}", _DEVICE_MARK.sub("", name))))


def _letters(name: str) -> str:
    return re.sub(r"[\W\d_]", "", fold_name(_DEVICE_MARK.sub("", name[:200])))


def broken_links(book: Book) -> list[Finding]:
    catalog = book.catalog
    targets, gone = cache(lambda: Targets(catalog)), deleted(book)
    own = book.facts([row for row in catalog.by_id.values() if not is_bundled(row.path)])
    rows = [row for row, facts in own if facts.attachments or not all(catalog.find(link) for _at, link in facts.links)]
    unreadable = {row.stem for row in catalog.unreadable if row.kind == UNREADABLE}
    found: list[Finding] = []
    for record in book.each_record(Record, rows):
        row = catalog.by_id.get(record.id)
        if not row:
            continue
        for field, link in ((field, link) for field, link in links_of(record) if not catalog.find(link)):
            if (name := link_target(link)) in gone:
                found.append(
                    _finding(row, field, link, _("It was deleted; “rhymebook restore {id}” brings it back.", id=name))
                )
            elif name in unreadable:
                found.append(_finding(row, field, link, _("Its file cannot be read; “rhymebook validate” says why.")))
            else:
                found.append(_with_target(row, record, field, link, targets()))
        found += _lost_attachments(book, row, record)
    return sorted(found, key=lambda finding: finding.path)


def _with_target(row: Row, record: Record, field: str, link: str, targets: Targets) -> Finding:
    target = targets.likely(link, _TARGET_KINDS.get(field, ""), row.id)
    if not target:
        return _finding(row, field, link, _("Correct it, or add the record."))
    hint = _("It probably means {id}, “{title}”.", id=target.id, title=target.title)
    if isinstance(record, Review) and any(case.episode == link for case in record.cases):
        return _finding(row, field, link, hint)  # Its grades are filed under the link as it stands.
    remedy = Remedy(_("Link to {id}", id=target.id), row.id, Path(row.path), field, link, target.id)
    return _finding(row, field, link, hint, {"link": remedy})


def _lost_attachments(book: Book, row: Row, record: Record) -> Iterator[Finding]:
    for name in record.attachments if isinstance(record, Episode) else ():
        if not attachment_path(book, name):
            message = _("The attachment “{name}” is not in the attachments folder.", name=name)
            yield Finding("broken-link", Path(row.path), row.id, row.title, message)


def _finding(row: Row, field: str, link: str, hint: str, remedies: dict[Verb, Remedy] | None = None) -> Finding:
    cause = _("“{link}” in {field} leads to no record.", link=link, field=field)
    return Finding("broken-link", Path(row.path), row.id, row.title, sentences(cause, hint), remedies=remedies or {})
