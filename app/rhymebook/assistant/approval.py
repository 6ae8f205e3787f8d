"""The user's side of the inbox: the difference that a proposal makes, and approving or rejecting it."""

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rhymebook.assistant import inbox, proposals
from rhymebook.assistant.inbox import Proposal
from rhymebook.assistant.proposals import ADDENDUM
from rhymebook.assistant.screened_book import screened
from rhymebook.errors import Problem, RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal import history
from rhymebook.journal.edit import BODY, add, edit, writing_to
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.fields import Fields, differences, dig, pruned
from rhymebook.model.shape import shape_of
from rhymebook.model.values import Form
from rhymebook.storage.records import Stored, read_record


@dataclass(frozen=True)
class Difference:
    field: str
    before: Any
    after: Any
    unseen: bool = False  # `before` holds names or links that the assistant was not shown


@dataclass(frozen=True)
class Preview:
    """A proposal against the journal as it is now."""

    proposal: Proposal
    title: str = ""
    version: str | None = None  # of the record now
    differences: list[Difference] = field(default_factory=list)
    amends: bool = False  # whether a frozen original would be amended
    doubts: list[Fields] = field(default_factory=list)  # the checks of suitability that it would fail
    problems: tuple[Problem, ...] = ()  # why it cannot be approved as it stands

    @property
    def stale(self) -> bool:
        return self.version is not None and self.version != self.proposal.version


def preview(book: Book, proposal: Proposal) -> Preview:
    with book.steady():
        stored = None
        try:
            stored = _target(book, proposal)
            new = proposals.result(book, proposal, stored)
        except RhymebookError as error:
            old, seen = _flat(stored), _as_seen(book, stored)
            paths = {name: tuple(name.split(".")) for name in proposal.fields}
            found = [_difference(paths[name], old, seen, value) for name, value in proposal.fields.items()]
            title, version = (stored.record.heading, stored.version) if stored else ("", None)
            return Preview(proposal, title, version, found, problems=error.problems)
        old, fields = _flat(stored), _flat(new)
        found = list(_differences(proposal, old, _as_seen(book, stored), fields))
        amends = bool(_added("amendments", old, fields))
        doubts = [check for check in _added("suitability", old, fields) if check["result"] != "suitable"]
        title = next((file.record.heading for file in (stored, new) if file), "")
        return Preview(proposal, title, stored.version if stored else None, found, amends, doubts)


def _added(name: str, old: Fields, new: Fields) -> list[Fields]:
    """The entries that the writer would append to one of a decision's dated lists."""
    return list(new.get(name, [])[len(old.get(name, [])) :]) if Episode.id_field in new else []


def _differences(proposal: Proposal, old: Fields, seen: Fields, new: Fields) -> Iterator[Difference]:
    for path in differences(old, new):
        if not proposals.is_the_writers(proposal.model, path):
            yield _difference(path, old, seen, dig(new, path))
    if note := proposal.fields.get(ADDENDUM):
        yield Difference(ADDENDUM, None, note)


def _difference(path: tuple[str, ...], old: Fields, seen: Fields, after: Any) -> Difference:
    before = dig(old, path)
    return Difference(".".join(path), before, after, pruned(before) != pruned(dig(seen, path)))


def _flat(stored: Stored[Record] | None) -> Fields:
    return pruned({**stored.record.as_json(), BODY: stored.body}) if stored else {}


def _as_seen(book: Book, stored: Stored[Record] | None) -> Fields:
    with suppress(RhymebookError):  # It has since been restricted.
        return _flat(screened(book).load(stored.record.id) if stored else None)
    return _flat(stored)


def _target(book: Book, proposal: Proposal) -> Stored[Record] | None:
    if proposal.action == "create":
        return None
    row = book.catalog.by_id.get(proposal.target or "")
    if not row or row.kind != proposal.kind:
        cause = _("The record {id} has been deleted, or cannot be read.", id=proposal.target)
        raise refusal("target-gone", cause, _("Restore or mend it, or reject the proposal."))
    return read_record(Path(row.path))


def edited(
    proposal: Proposal, edits: Mapping[str, Any], skip: Collection[str] = (), reason: str | None = None
) -> Proposal:
    """The proposal with the user's own values and reason, less the fields to `skip`."""
    if proposal.action == "delete" and edits:
        raise refusal("extra-fields", _("A deletion takes the whole record."), _("Approve it or reject it."))
    if unknown := next((name for name in skip if name not in proposal.fields), None):
        raise refusal("unknown-field", _("The proposal has no field “{name}”.", name=unknown))
    kept = {name: value for name, value in proposal.fields.items() if name not in skip}
    own = {name: _parsed(proposal, name, value) for name, value in edits.items() if name not in skip}
    return proposal.model_copy(update={"fields": kept | own, "reason": reason or proposal.reason})


def _parsed(proposal: Proposal, name: str, value: Any) -> Any:
    """A list of sections, such as an entity's relations, is typed as JSON."""
    if isinstance(value, str) and shape_of(proposal.model).at(tuple(name.split("."))).form is Form.SECTIONS:
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def approve(book: Book, proposal: Proposal, *, over: str | None = None) -> str:
    """Write a proposal, edited or not, and return the record's id.

    One whose record has changed since is refused, unless the user has confirmed it `over` the record's present version.
    """
    with writing_to(book):
        inbox.load(book, proposal.id)  # It may have been decided in another window.
        stored = _target(book, proposal)
        if stored and stored.version not in (proposal.version, over):
            cause = _("The record has changed since this was proposed, so nothing was written.")
            raise refusal("stale", cause, _("Look at the difference, then confirm it (--even-if-changed)."))
        record_id = _write(book, proposal, stored)
        inbox.remove(book, proposal.id)
        return record_id


def _write(book: Book, proposal: Proposal, stored: Stored[Record] | None) -> str:
    if stored and proposal.action == "delete":
        return history.delete(book, stored.path)
    if not proposal.fields:
        raise refusal("no-change", _("This would change nothing."), _("Reject the proposal instead."))
    changes = proposals.changes_for(book, proposal, stored.record if stored else None)
    if stored:
        return edit(book, stored.path, changes, reason=proposal.reason, version=stored.version).record.id
    return add(book, proposal.model, changes, reason=proposal.reason).record.id
