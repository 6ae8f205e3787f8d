"""What an assistant is told: short rows to choose by, then whole records and the report."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from rhymebook import search as text_search
from rhymebook.assistant.market_history import beside_analogues
from rhymebook.assistant.screened_book import Screened
from rhymebook.errors import RhymebookError, refusal, required
from rhymebook.i18n import _, listed, ngettext
from rhymebook.index.rows import Row, state_of
from rhymebook.index.rows_as_of import known_by, past, stored_as_of
from rhymebook.index.selection import Selection, select
from rhymebook.journal import entities, links
from rhymebook.journal.links import links_from
from rhymebook.journal.patterns import applying
from rhymebook.market.other_assets import is_chiefly_about_one
from rhymebook.model.as_of import account_as_of, record_as_of
from rhymebook.model.base import Record
from rhymebook.model.entity import Entity
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.model.fields import Fields, pruned
from rhymebook.model.shape import shape_of
from rhymebook.recall import rank
from rhymebook.recall.query import Analogue, Query
from rhymebook.reports import other_assets, phrases
from rhymebook.reports.comparison import comparison
from rhymebook.reports.writers import render
from rhymebook.search.entity_names import entities_by_name
from rhymebook.storage.yaml_text import entry
from rhymebook.text import first_line, fold_name, fold_spaces

MAX_ROWS = 50

_PATTERNS = 3
_NO_ONE = "\0"

MAX_RECORDS = 10
MAX_RECORD_CHARACTERS = 20_000
_VERSION_LENGTH = 12


def cut(text: str, width: int) -> str:
    """On one line, so that a record's words cannot pass for another row or a heading."""
    return first_line("".join(filter(str.isprintable, " ".join(text.split()))), width)


def line(*cells: object) -> str:
    return "- " + " | ".join(str(cell) for cell in cells if cell)


def known_row(book: Screened, record_id: str, as_of: date | None) -> Row:
    if known := known_by(book, [book.row(record_id)], as_of):
        return known[0]
    raise refusal("not-yet", _("This record is not known to have existed on that day."), _("Leave out as_of."))


def checked(book: Screened, query: Query) -> Query:
    """A question needs a situation, and cannot take it from a record of a later day."""
    if query.is_empty:
        raise RhymebookError(required("text", _("Describe the market, or give tags or a record.")))
    if query.record:
        known_row(book, query.record, query.as_of)
    return query


def describe(book: Screened, row: Row, as_of: date | None, *more: object) -> str:
    """Id, date, kind and state, title, and whatever `more` the caller has to say."""
    day = past(book, as_of)
    row = next(iter(known_by(book, [row], day)), row)
    found = book.events([row]) if row.kind == Event.kind else book.records(Record, [row])
    record = found[0] if found else None
    if day and record:
        record = record_as_of(record, day)
    return line(row.id, row.date, _state(row, record), record and cut(record.heading, 90), *more)


def _state(row: Row, record: Record | None) -> str:
    if not isinstance(record, Episode):
        return f"{row.kind} {row.state}".strip()
    return f"{row.kind} {state_of(record)} {record.outcome.rating or ''}".strip()


def left_out(total: int, shown: int) -> list[str]:
    return [_("{count} more are not shown.", count=total - shown)] if total > shown else []


def search(book: Screened, text: str, as_of: date | None = None, **filters: Any) -> str:
    client = filters.pop("client", None)
    found = text_search.search(book, text, as_of=as_of, client=client and _as_shown(book, client), **filters)
    rows = [describe(book, book.row(hit.id), as_of, _snippet(hit)) for hit in found.hits]
    return _counted(found.total, rows)


def _snippet(hit: text_search.Hit) -> str:
    """Nothing, where it would only repeat the title."""
    return "" if hit.snippet.replace("«", "").replace("»", "") == hit.title else cut(hit.snippet, 200)


def _counted(total: int, rows: Sequence[str]) -> str:
    head = ngettext("{count} record.", "{count} records.", total) if total else _("Nothing was found.")
    return "\n".join([head, *rows, *left_out(total, len(rows))])


def like(book: Screened, query: Query) -> str:
    recall = rank.like(book, checked(book, query))
    tags = {_("Tags"): recall.tags, _("Ruled out"): recall.denied}
    counter = [recall.counter_example] if recall.counter_example else []
    patterns = [] if recall.is_past else applying(book, recall.tags)[:_PATTERNS]
    return "\n".join(
        [
            f"verdict: {recall.verdict}. {phrases.verdict(recall)}",
            *(phrases.labelled(label, listed(found)) for label, found in tags.items() if found),
            *(_analogue(book, analogue, query.as_of) for analogue in recall.analogues),
            *_group(_("The counter-example"), [_analogue(book, analogue, query.as_of) for analogue in counter]),
            *_group(
                _("Too recent to be analogues"), [describe(book, book.row(a.id), query.as_of) for a in recall.recent]
            ),
            *_group(_("Patterns that apply"), [describe(book, book.row(p.pattern.id), None) for p in patterns]),
            *beside_analogues(book, recall),
        ]
    )


def _analogue(book: Screened, analogue: Analogue, as_of: date | None) -> str:
    record = analogue.record
    followed = phrases.what_followed(record) if isinstance(record, Event) else phrases.outcome_in_words(record)
    tags = {_("In common"): analogue.shared, _("Only then"): analogue.only_then[:5]}
    matched = [phrases.labelled(label, listed(found)) for label, found in tags.items() if found]
    moves = other_assets.lines(record)[:1] if isinstance(record, Event) and is_chiefly_about_one(record) else []
    return describe(book, book.row(analogue.id), as_of, f"{analogue.score:.2f}", *matched, cut(followed, 160), *moves)


def _group(title: str, rows: Sequence[str]) -> list[str]:
    return [phrases.labelled(title).strip(), *rows[:MAX_ROWS], *left_out(len(rows), MAX_ROWS)] if rows else []


def timeline(book: Screened, about: str | None, period: Selection, as_of: date | None, limit: int) -> str:
    """Newest first: of an entity, of a client, or of the whole journal."""
    rows, head = book.catalog.of_kind(Episode.kind), []
    if about and (entity := _entity(book, about)):
        rows, head = entities.timeline(book, entity, as_of), [cut(f"{entity.id}: {entity.name}", 120)]
    elif about:
        rows = _of_client(book, about, rows)
    rows = select(book, known_by(book, rows, as_of), period)
    return "\n".join([*head, _counted(len(rows), [describe(book, row, as_of) for row in rows[:limit]])])


def _entity(book: Screened, name: str) -> Entity | None:
    """By the names that may be shown, and never by its file's."""
    return entities_by_name(book).get(fold_spaces(name))


def _as_shown(book: Screened, name: str) -> str:
    """A client's name that is withheld must find no more than a stranger's does."""
    client_id = book.catalog.roster.client_called(name)
    is_withheld = client_id and fold_name(client_id) != fold_name(name) and not book.redaction.shows_names
    return _NO_ONE if is_withheld else name


def _of_client(book: Screened, name: str, decisions: Sequence[Row]) -> list[Row]:
    name = _as_shown(book, name)
    if (rows := select(book, decisions, Selection(client=name))) or book.catalog.roster.client_called(name):
        return rows
    raise refusal("not-found", _("No entity or client is known by this name or id."), _("Try search instead."))


def linked(book: Screened, name: str, as_of: date | None) -> str:
    """All the ways onward from a record, or from an entity by any of its names."""
    entity = _entity(book, name)
    row = known_row(book, entity.id if entity else name, as_of)
    targets = links.links_from(book, book.load(row.id).record, as_of)
    own = [(field, target) for field, target in targets if isinstance(target, Row)]
    back = links.backlinks(book, row.id, as_of=as_of)
    chain = links.chain(book, row.id, as_of=as_of)
    groups = [
        *_group(_("Relations"), _relations(book, entity) if entity else []),
        *_group(_("It links to"), _link_rows(book, own, as_of)),
        *_group(_("Linked from"), _link_rows(book, back, as_of)),
        *_group(_("What led to it, nearest first"), _link_rows(book, (("", r) for r in chain.causes), as_of)),
        *_group(_("What it led to, nearest first"), _link_rows(book, (("", r) for r in chain.effects), as_of)),
    ]
    return "\n".join([describe(book, row, as_of).removeprefix("- "), *(groups or [_("It has no links.")])])


def _link_rows(book: Screened, found: Iterable[links.Link], as_of: date | None) -> list[str]:
    return [describe(book, row, as_of, field) for field, row in found]


def _relations(book: Screened, entity: Entity) -> list[str]:
    def row(related: entities.Related) -> str:
        other, kind = related.other, cut(related.type, 40)
        role = _("has it as {relation}", relation=kind) if related.is_inverse else _("is its {relation}", relation=kind)
        return line(other.id, other.heading, role) if isinstance(other, Entity) else line(cut(other, 90), role)

    return list(map(row, entities.relations(book, entity)))


def fetch(book: Screened, ids: Sequence[str], as_of: date | None = None, offset: int = 0) -> str:
    """Each record as front matter and body. One that is missing does not hide the others."""
    texts, errors = [], []
    for number, record_id in enumerate(ids, 1):
        try:
            texts.append(_page(_text(book, record_id, past(book, as_of)), offset))
        except RhymebookError as error:
            errors.append(error)
            texts.append(_("Id {number} of your list: {problem}", number=number, problem=error.problems[0].message))
    if errors and len(errors) == len(ids):
        raise errors[0]
    return "\n\n".join(texts)


def _text(book: Screened, record_id: str, day: date | None) -> str:
    row = known_row(book, record_id, day)
    stored = stored_as_of(book, book.load(row.id), day)
    fields = pruned(_as_known(book, stored.record, day) if day else stored.record.as_json())
    shape = shape_of(type(stored.record))
    front = [entry(name, value, shape.at((name,)), "") for name, value in fields.items()]
    body = account_as_of(stored.record, stored.body, day) if day and isinstance(stored.record, Event) else stored.body
    head = f"# {row.kind} {row.id}, version {stored.version[:_VERSION_LENGTH]}"
    return "\n".join([head, "---", *front, "---", body]).rstrip()


def _page(text: str, offset: int) -> str:
    end = offset + MAX_RECORD_CHARACTERS
    more = _("[Cut here. Fetch this record with offset {offset} for more.]", offset=end) if len(text) > end else ""
    return f"{text[offset:end]}\n{more}".rstrip()


def _as_known(book: Screened, record: Record, day: date) -> Fields:
    record = record_as_of(record, day)
    fields = record.as_json()
    if "similar_events" in fields:
        known_links = links_from(book, record, day)
        fields["similar_events"] = [
            row.id for field, row in known_links if field == "similar_events" and isinstance(row, Row)
        ]
    return {name: _less_later_links(book, value, day) for name, value in fields.items()}


def _less_later_links(book: Screened, value: Any, day: date) -> Any:
    if not isinstance(value, list):
        return value
    rows = (book.catalog.by_id.get(item) if isinstance(item, str) else None for item in value)
    return [item for item, row in zip(value, rows, strict=True) if not row or known_by(book, [row], day)]


def report(book: Screened, query: Query) -> str:
    """In Markdown, quoting none of the assistant's own words: a name withheld there would tell it whose that is."""
    return render(comparison(book, checked(book, query), quoting=not query.text), ".md").decode()
