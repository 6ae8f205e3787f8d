"""Links between records: those a record holds, those that lead to it, and chains of cause and effect."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from operator import attrgetter

from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog
from rhymebook.index.facts import Facts
from rhymebook.index.rows import Row
from rhymebook.index.rows_as_of import known_by, past
from rhymebook.journal.edit import BODY
from rhymebook.model.as_of import episode_as_of, event_as_of, is_unfolding
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.model.links import links_of

CAUSAL_FIELDS = ("caused_by", "follows")

Link = tuple[str, Row]  # the dotted field that holds it, and the record at its other end


@dataclass(frozen=True)
class Chain:
    """What led to a record and what it led to, each with the nearest first."""

    causes: list[Row]
    effects: list[Row]
    steps: list[tuple[str, str]]  # the ids of a cause and of its effect

    def nearest(self, record: Row, most: int) -> list[Row]:
        """The record among up to `most` of its causes and as many effects, in the order in which they came."""
        by_date = attrgetter("date", "id")
        return [*sorted(self.causes[:most], key=by_date), record, *sorted(self.effects[:most], key=by_date)]


def links_from(book: Book, record: Record, as_of: date | None = None) -> list[tuple[str, Row | str]]:
    """Where a record's link fields and the wiki links of its body lead. A link that leads nowhere stays text."""
    catalog = book.catalog
    holder = catalog.by_id.get(record.id)
    own = book.facts([holder] if holder else [])
    links = links_of(record) + [link for _row, facts in own for link in _body_links(facts)]
    found = list(dict.fromkeys((field, catalog.find(link) or link) for field, link in links))
    if not (holder and as_of):
        return found
    return [
        (field, target)
        for field, target in found
        if isinstance(target, Row) and _was_linked(book, field, holder, target, as_of)
    ]


def backlinks(book: Book, record_id: str, *, restricted: bool = False, as_of: date | None = None) -> list[Link]:
    """The records that link to this one, newest first. Restricted ones come only for the user's own lists."""
    with book.steady():
        catalog = book.catalog
        target = catalog.find(record_id)
        links = dict.fromkeys(_incoming(book).get(target.id, []) if target else [])
        shown = [(field, row) for field, row in links if restricted or row.id not in catalog.restricted]
        if target and as_of:
            shown = [(field, row) for field, row in shown if _was_linked(book, field, row, target, as_of)]
    return sorted(shown, key=lambda link: link[1].date, reverse=True)


def _was_linked(book: Book, field: str, holder: Row, target: Row, as_of: date) -> bool:
    """Whether a link was there on that day. A reflection's links and an event's likenesses give the ending away."""
    then = known_by(book, [holder, target], as_of)
    if len(then) < 2:
        return False
    if not past(book, as_of):
        return True
    if then[0] is not holder:
        ((holder, facts),) = book.facts(then[:1])
        if target not in (book.catalog.find(link) for name, link in (*facts.links, *facts.references) if name == field):
            return False
    if field.startswith("reflection."):
        return any(episode_as_of(episode, as_of).reflection.recorded_at for episode in book.records(Episode, [holder]))
    if field == "similar_events":
        return not any(is_unfolding(event_as_of(event, as_of)) for event in book.records(Event, [holder, target]))
    return field != BODY


def _was_a_step(book: Book, cause: Row, effect: Row, *, as_of: date) -> bool:
    field = "follows" if effect.kind == Episode.kind else "caused_by"
    return _was_linked(book, field, effect, cause, as_of)


def chain(book: Book, record_id: str, *, restricted: bool = False, as_of: date | None = None) -> Chain:
    """Follow `caused_by` and `follows` both ways. In a circle each record comes once, as a cause."""
    with book.steady():
        catalog = book.catalog
        steps = catalog.derived(_causal_steps, lambda: _causal_steps(book))
    start, hidden = catalog.find(record_id), set() if restricted else catalog.restricted
    if not start:
        return Chain([], [], [])
    steps = [step for step in steps if hidden.isdisjoint(step)]
    if as_of:
        steps = [step for step in steps if _was_a_step(book, *map(catalog.by_id.__getitem__, step), as_of=as_of)]
    causes = _reached(start.id, [(effect, cause) for cause, effect in steps])
    effects = [name for name in _reached(start.id, steps) if name not in causes]
    members = {start.id, *causes, *effects}
    return Chain(
        [catalog.by_id[name] for name in causes],
        [catalog.by_id[name] for name in effects],
        [step for step in steps if members.issuperset(step)],
    )


def _causal_steps(book: Book) -> list[tuple[str, str]]:
    incoming = _incoming(book).items()
    steps = ((cause, row.id) for cause, links in incoming for field, row in links if field in CAUSAL_FIELDS)
    return list(dict.fromkeys(steps))


def _reached(start: str, steps: Sequence[tuple[str, str]]) -> dict[str, None]:
    """All that the steps lead to from `start`, the nearest first."""
    onward = defaultdict(list)
    for here, there in steps:
        onward[here].append(there)
    reached: dict[str, None] = {}
    waiting = deque([start])
    while waiting:
        new = [name for name in onward[waiting.popleft()] if name != start and name not in reached]
        reached.update(dict.fromkeys(new))
        waiting.extend(new)
    return reached


def _incoming(book: Book) -> Mapping[str, list[Link]]:
    catalog = book.catalog
    return catalog.derived(_incoming, lambda: _gather(book, catalog))


def _gather(book: Book, catalog: Catalog) -> dict[str, list[Link]]:
    incoming, find = defaultdict(list), catalog.find
    for row, facts in book.facts(list(catalog.by_id.values())):
        for field, link in [*facts.links, *facts.references, *(_body_links(facts) if facts.wiki_links else ())]:
            if (target := find(link)) and target is not row:
                incoming[target.id].append((field, row))
    return incoming


def _body_links(facts: Facts) -> list[tuple[str, str]]:
    return [(BODY, link) for link in facts.wiki_links]
