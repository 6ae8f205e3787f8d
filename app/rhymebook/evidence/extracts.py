"""What one client's bundle may hold of a file that bears on other clients too.

Such a file stays at the desk. An extract goes in its place, with the file's hash, which the log vouches for.
"""

from collections.abc import Iterable
from typing import Any

from rhymebook.evidence.dossier import Dossier
from rhymebook.index.visibility import NOT_ABOUT_CLIENTS, Roster, people_of, texts_of
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode, for_client
from rhymebook.model.fields import Fields, pruned
from rhymebook.model.shape import shape_of
from rhymebook.model.values import link_key
from rhymebook.names import WITHHELD, Names
from rhymebook.storage.records import Stored
from rhymebook.storage.yaml_text import entry

# Of a call for several clients: the advice and what followed. Its notes and lessons may be about any of them.
# It is listed by hand, so that a new field stays at the desk until someone decides that it may go.
_OF_A_SHARED_CALL = (
    *("episode_id", "timestamp", "author", "recorded_at", "status", "clients", "product_risk", "suitability"),
    *("instruments", "action", "size", "horizon", "market_context", "narrative", "forecast", "review_on"),
    *("outcome", "amendments"),
)
_OF_ANOTHERS_DECISION = ("episode_id", "timestamp")


class Extractor:
    """For one record, in the bundle of the clients with these ids."""

    def __init__(self, roster: Roster, client_ids: Iterable[str], dossier: Dossier) -> None:
        self._roster, self._ids = roster, set(client_ids)
        self._own = {name for client in self._ids for name in roster.own_names(client)}
        self._parties = {name for record in dossier.records for name in self._others_in_fields(record)}
        self._party_ids = {roster.client_called(name) for name in self._parties}
        self._party_names = Names((name, name) for name in self._parties if not name.isdigit())

    @property
    def is_shared(self) -> bool:
        """Whether any version is another client's too. Its attachments may then be theirs."""
        return bool(self._parties)

    def names_another(self, text: str) -> bool:
        """A form that fits the bundle's client and a namesake is the client's, unless the namesake shares the call."""
        meant = (mention.named or mention.owners for mention in self._roster.everyone.mentions(text))
        if any(owners.isdisjoint(self._ids) or not owners.isdisjoint(self._party_ids) for owners in meant):
            return True
        return self._party_names.are_in(text)

    def goes_whole(self, stored: Stored[Record]) -> bool:
        texts = (*texts_of(stored.record), stored.body, *_comments(stored))
        is_theirs = not self.is_shared or self._is_theirs(stored.record)
        return is_theirs and not self._others_in_fields(stored.record) and not any(map(self.names_another, texts))

    def extract(self, stored: Stored[Record]) -> bytes:
        shape = shape_of(type(stored.record))
        front = [entry(name, value, shape.at((name,)), "") for name, value in self._fields(stored.record).items()]
        body = "" if self.is_shared else self._shown(stored.body)
        return "\n".join(["---", f"extract_of: {stored.version}", *front, "---", body]).encode(errors="replace")

    def heading(self, record: Record) -> str:
        """From the trigger alone, whole, since a heading may be cut in the middle of a name."""
        if not isinstance(record, Episode):
            return record.heading
        trigger = record.narrative.trigger or ""
        is_fit = self._is_theirs(record) and not self.names_another(trigger)
        return record.model_copy(update={"title": None}).heading if is_fit else WITHHELD

    def _fields(self, record: Record) -> Fields:
        allowed: Iterable[str] = shape_of(type(record)).fields
        if isinstance(record, Episode) and self.is_shared:
            allowed = _OF_A_SHARED_CALL if self._is_theirs(record) else _OF_ANOTHERS_DECISION
            record = for_client(record, self._own)
        fields: Fields = pruned({name: value for name, value in record.as_json().items() if name in allowed})
        return {name: self._shown(value, name) for name, value in fields.items()}

    def _shown(self, value: Any, key: str = "") -> Any:
        """A text that names another goes as a whole: the words around a name tell of them too."""
        if key in NOT_ABOUT_CLIENTS:
            return value
        if isinstance(value, dict):
            return {name: self._shown(item, name) for name, item in value.items() if not self.names_another(name)}
        if isinstance(value, list):
            return [self._shown(item) for item in value]
        return WITHHELD if isinstance(value, str) and self.names_another(value) else value

    def _is_theirs(self, record: Record) -> bool:
        return not self._own.isdisjoint(people_of(record))

    def _others_in_fields(self, record: Record) -> set[str]:
        """A participant who has no client's file is taken for a colleague."""
        if not isinstance(record, Episode):
            return set()
        named = (*record.clients, *record.outcome.responses, *(check.client for check in record.suitability))
        present = filter(self._roster.client_called, people_of(record))
        return {link_key(name) for name in (*named, *present)} - self._own


def _comments(stored: Stored[Record]) -> list[str]:
    return [line.partition("#")[2] for line in stored.document.text.splitlines() if "#" in line]
