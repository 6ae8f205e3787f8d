"""What a proposal would write, worked out by the real write rules. Nothing is written here."""

from collections.abc import Iterator, Mapping
from typing import Any

from rhymebook.assistant.inbox import Proposal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.editing import BODY, drafted, new_file, revised
from rhymebook.journal.history import require_deletable
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.fields import Fields, field_path, pruned
from rhymebook.model.problem import refusal
from rhymebook.model.shape import FieldPath, plain_key, shape_of
from rhymebook.model.values import Form
from rhymebook.storage import rules
from rhymebook.storage.reader import Stored

ADDENDUM = "addendum"  # among a proposal's fields, stands for a note to add to a decision
_THE_WRITERS = ("proposed_by", "author", "addenda", "attachments", "trade_ids")


def is_the_writers(model: type[Record], path: FieldPath) -> bool:
    return path[0] in (model.id_field, *_THE_WRITERS) or rules.is_kept_by_the_writer(path)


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
