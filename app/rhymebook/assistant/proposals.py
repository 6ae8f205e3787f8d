"""An assistant's proposal, from what it sent to a file in the inbox, and what it would write."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from rhymebook.assistant import inbox
from rhymebook.assistant.inbox import MAX_CHARACTERS, Action, Proposal
from rhymebook.assistant.screened_book import Screened
from rhymebook.errors import RhymebookError, refusal, required
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.visibility import looks_like_an_id
from rhymebook.journal.edit import BODY, drafted, new_file, revised
from rhymebook.journal.history import require_deletable
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.fields import Fields, dig, field_path, normalised, pruned, with_changes
from rhymebook.model.kinds import model_in
from rhymebook.model.links import links_of
from rhymebook.model.shape import FieldPath, plain_key, shape_of
from rhymebook.model.values import Form, Mark
from rhymebook.storage import freeze
from rhymebook.storage.records import Stored
from rhymebook.text import first_line, fold_name

ADDENDUM = "addendum"  # among a proposal's fields, stands for a note to add to a decision

MAX_DEPTH = 8  # of nested values
_LONGEST_NAME = 60


def is_the_writers(model: type[Record], path: FieldPath) -> bool:
    return path[0] == model.id_field or bool(shape_of(model).marks_on(path) & {Mark.KEPT, Mark.UNPROPOSED})


def proposable(model: type[Record]) -> list[str]:
    return [".".join(path) for path, _shape in shape_of(model).leaves() if not is_the_writers(model, path)]


def path_of(model: type[Record], name: str, present: Fields | None = None) -> FieldPath:
    if plain_key(name) == BODY or (plain_key(name) == ADDENDUM and model is Episode):
        return (plain_key(name),)
    return field_path(shape_of(model), name, present)


def dotted(model: type[Record], fields: Mapping[str, Any], present: Fields | None = None) -> Fields:
    """`fields` by their proper dotted names, with a section taken apart so that the rest of it is left alone."""
    return dict(_leaves(model, fields, present))


def _leaves(model: type[Record], fields: Mapping[str, Any], present: Fields | None) -> Iterator[tuple[str, Any]]:
    for name, value in fields.items():
        path = path_of(model, name, present)
        if is_the_writers(model, path):
            cause = _("Rhymebook fills this in itself, so it cannot be proposed.")
            raise refusal("kept-field", cause, _("Leave it out."), field=name)
        if path in ((BODY,), (ADDENDUM,)) and not isinstance(value, str | None):
            raise refusal("wrong-type", _("Give one piece of text here."), field=name)
        if isinstance(value, Mapping) and shape_of(model).at(path).form is Form.SECTION:
            yield from _leaves(model, {f"{name}.{key}": item for key, item in value.items()}, present)
        else:
            yield ".".join(path), value


def changes_for(book: Book, proposal: Proposal, record: Record | None) -> Fields:
    """The proposal as `editing` takes it, with the proposer's name."""
    present = record.as_json() if record else {}
    changes = dotted(proposal.model, proposal.fields, present)
    if text := pruned(changes.pop(ADDENDUM, None)):
        changes["addenda"] = [*present.get("addenda", []), {"at": book.now(), "by": proposal.by, "text": text}]
    return {**changes, "proposed_by": proposal.by}


def result(book: Book, proposal: Proposal, stored: Stored[Record] | None) -> Stored[Record] | None:
    """The file as it would be, or None where it would be deleted; or the refusal that the write would meet."""
    changes = changes_for(book, proposal, stored.record if stored else None)
    if stored is None:
        return new_file(book, drafted(book, proposal.model, changes, proposal.reason), changes.get(BODY) or "")
    if proposal.action == "change":
        return revised(book, stored, changes, proposal.reason)
    require_deletable(stored)
    return None


def propose(
    book: Screened,
    by: str,
    action: Action,
    *,
    kind: str | None = None,
    target: str | None = None,
    fields: Mapping[str, Any] | None = None,
    reason: str | None = None,
    version: str | None = None,
) -> Proposal:
    """Check a proposal as its write would be checked, and leave it for the user. `version` is the one that was read."""
    fields = fields or {}
    _refuse_excess(fields, reason)
    _refuse_misfits(action, kind, target, fields)
    seen = book.load(target) if target else None
    if seen and version and not seen.version.startswith(version):
        raise refusal("conflict", _("The record has changed since you read it."), _("Fetch it again."))
    proposal = Proposal(
        action=action,
        kind=(type(seen.record) if seen else model_in(kind or "")).kind,
        target=seen.record.id if seen else None,
        version=seen.version if seen else None,
        reason=pruned(reason),
        by=first_line("".join(filter(str.isprintable, by)), _LONGEST_NAME) or "assistant",
        at=datetime.now(book.now().tzinfo),  # With its microseconds, which keep the inbox in order.
    )
    return inbox.submit(book.source, _change(book, proposal, fields, seen) if seen else _new(book, proposal, fields))


def _new(book: Screened, proposal: Proposal, fields: Mapping[str, Any]) -> Proposal:
    model, fields = proposal.model, pruned(dotted(proposal.model, fields)) or {}
    if model is Episode:  # It is dated when it was proposed, however long it waits.
        fields.setdefault("timestamp", proposal.at.date().isoformat())
    wanted = _with(model, {model.id_field: "new"}, fields)
    _refuse_unknown_links(book, None, wanted)
    proposal = proposal.model_copy(update={"fields": pruned(_as_read(wanted, fields, {}))})
    result(book.source, proposal, None)
    return proposal


def _change(book: Screened, proposal: Proposal, fields: Mapping[str, Any], seen: Stored[Record]) -> Proposal:
    stored = book.source.load(seen.path)
    if proposal.action == "change":
        proposal = proposal.model_copy(update={"fields": _what_differs(book, proposal, fields, seen)})
    try:
        result(book.source, proposal, stored)
    except RhymebookError as error:  # A failed check of suitability names the client as the file does.
        mask = book.redaction.mask_for(stored.record)
        problems = (replace(p, cause=mask(p.cause)) if p.code == "unsuitable" else p for p in error.problems)
        raise RhymebookError(*problems) from None
    return proposal


def _what_differs(book: Screened, proposal: Proposal, fields: Mapping[str, Any], seen: Stored[Record]) -> Fields:
    """Judged against what the assistant saw: a masked text sent back is no change, and a guess is never confirmed."""
    model, before = proposal.model, seen.record.as_json()
    fields = dotted(model, fields, before)
    wanted = _with(model, before, fields)
    _refuse_unknown_links(book, seen.record, wanted)
    freeze.permitted(_with(model, before, {}), wanted, book.signature(proposal.reason))
    old = {**before, BODY: seen.body}
    changed = {
        name: value
        for name, value in _as_read(wanted, fields, before).items()
        if pruned(value) != pruned(dig(old, path_of(model, name, before)))
    }
    if not changed:
        raise refusal("no-change", _("This would change nothing."), _("Give the fields whose values should differ."))
    return changed


def _as_read(record: Record, fields: Fields, before: Fields) -> Fields:
    """The proposed fields as the record holds them: 0.7 for "70%", a list for "gold, oil"."""
    values = {**record.as_json(), **{name: fields.get(name) for name in (BODY, ADDENDUM)}}
    return {name: dig(values, path_of(type(record), name, before)) for name in fields}


def _with(model: type[Record], before: Fields, fields: Fields) -> Record:
    own = {name: value for name, value in fields.items() if name not in (BODY, ADDENDUM)}
    return normalised(model, with_changes(model, before, own))


def _refuse_unknown_links(book: Screened, old: Record | None, new: Record) -> None:
    """A restricted record gets the same answer as one that was never there."""
    for field, link in sorted(_links(new) - (_links(old) if old else set())):
        if link not in book.catalog.by_id and not (field == "clients" and _is_a_client_without_a_file(book, link)):
            cause = _("“{link}” is not the id of a record.", link=link)
            raise refusal("dangling-link", cause, _("Use an id that another tool has given."), field=field)


def _links(record: Record) -> set[tuple[str, str]]:
    return {*links_of(record), *(("clients", client) for client in getattr(record, "clients", ()))}


def _is_a_client_without_a_file(book: Screened, client: str) -> bool:
    decisions = book.catalog.of_kind(Episode.kind)
    return looks_like_an_id(client) and any(fold_name(client) in row.people for row in decisions)


def _refuse_misfits(action: Action, kind: str | None, target: str | None, fields: Mapping[str, Any]) -> None:
    if action == "create" and target:
        raise refusal("kept-field", _("A new record gets its id when it is approved."), _("Leave it out."), field="id")
    if action == "delete" and fields:
        raise refusal(
            "extra-fields", _("A deletion takes the whole record."), _("To empty a field, change it to null.")
        )
    if not (kind if action == "create" else target):
        raise RhymebookError(required("kind" if action == "create" else "id"))


def _refuse_excess(fields: Mapping[str, Any], reason: str | None) -> None:
    if _is_deeper(fields, MAX_DEPTH):
        raise refusal("too-deep", _("The fields are nested more than {count} deep.", count=MAX_DEPTH))
    text = json.dumps([fields, reason], ensure_ascii=False, default=str)
    if len(text) > MAX_CHARACTERS:
        cause = _("The proposal is longer than {count:,} characters.", count=MAX_CHARACTERS)
        raise refusal("too-long", cause, _("Shorten it, or split it."))


def _is_deeper(value: Any, levels: int) -> bool:
    items = value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else ()
    return levels < 0 or any(_is_deeper(item, levels - 1) for item in items)
