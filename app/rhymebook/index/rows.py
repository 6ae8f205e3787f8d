"""What the index keeps of a file: a row to list and rank it by."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from sys import intern
from typing import NamedTuple, cast

from rhymebook.bundled import is_bundled
from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.index import client_history
from rhymebook.index.facts import facts_of, packed
from rhymebook.index.visibility import Watched, people_of
from rhymebook.model.base import Record
from rhymebook.model.client import RESTRICTED, Client
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.model.links import wiki_links
from rhymebook.model.regimes import regime_of
from rhymebook.storage.files import is_link
from rhymebook.storage.records import Stored, read_text, record_in
from rhymebook.tags import Vocabulary
from rhymebook.text import fold_name

UNREADABLE = "unreadable"
MOST_TAGGED = 20_000  # characters of an untagged decision's situation


class Row(NamedTuple):
    """Enough to list, filter and rank a record without opening it."""

    path: str
    version: str  # the start of the hash of its text
    kind: str
    id: str = ""
    date: str = ""  # ISO, so it sorts
    title: str = ""
    tags: tuple[str, ...] = ()
    type: str = ""  # an event's type; an episode's regime
    region: str = ""
    state: str = ""  # an episode is draft, open, settled or archived
    people: tuple[str, ...] = ()  # folded: whom an episode is about, or what a client is called
    warned: bool = False  # of an unreadable file: it could not be opened, which may pass
    packed_facts: bytes = b""  # for `Book.facts`
    former: tuple[str, ...] = ()  # folded: what a client used to be called
    mentions: tuple[str, ...] = ()  # the ids of the restricted clients whom it names
    history_at: int = 0  # of a client: when their history had last changed

    @property
    def stem(self) -> str:
        """The file's name less its last suffix."""
        return self.path.rpartition(os.sep)[2].rsplit(".", 1)[0]


def tags_of(record: Record, vocabulary: Vocabulary) -> list[str]:
    """A record's tags as vocabulary ids. An untagged episode's are read from its words."""
    labels: list[str] = getattr(record, "tags", [])
    if isinstance(record, Episode) and not labels:
        return list(vocabulary.read(situation_of(record), record.day.year).tags)
    return list(dict.fromkeys(map(vocabulary.resolve, labels)))


def situation_of(episode: Episode) -> str:
    context = episode.market_context
    return ";\n".join(filter(None, [context.regime, *context.signals, episode.narrative.trigger]))[:MOST_TAGGED]


def state_of(episode: Episode) -> str:
    return episode.status if episode.status != "active" else "settled" if episode.settled else "open"


def read_member(path: Path, root: Path) -> Stored[Record]:
    return record_in(*_text_of_member(path, root), path)


def read_members(paths: Iterable[str], root: Path) -> Iterator[tuple[str, Stored[Record] | RhymebookError]]:
    """Each file's record, or why it has none. All are read before any is parsed, which is a sixth quicker."""
    texts = {}
    for name in paths:
        try:
            texts[name] = (*_text_of_member(path := Path(name), root), path)
        except RhymebookError as error:
            yield name, error
    for name, text in texts.items():
        try:
            yield name, record_in(*text)
        except RhymebookError as error:
            yield name, error


def _text_of_member(path: Path, root: Path) -> tuple[str, str]:
    """Read a file found in a workspace, whose links may not lead out of it."""
    if is_link(path) and (path.is_dir() or not Path(os.path.realpath(path)).is_relative_to(root)):
        cause = _("This is a link to a folder or to a place outside the workspace, which is not followed.")
        raise refusal("outside", cause, _("Copy it into the workspace first."), path=path)
    return read_text(path)


def version_of(stored: Stored[Record]) -> str:
    return stored.version[:16]


def index_files(paths: Sequence[str], root: Path, vocabulary: Vocabulary, watched: Watched) -> list[tuple[Row, str]]:
    """Each file's row, and its record as JSON."""
    return [
        (_row(stored, root, vocabulary, watched), stored.record.model_dump_json(exclude_unset=True))
        if isinstance(stored, Stored)
        else (_unreadable_row(Path(path), root)._replace(warned=stored.problems[0].code == "unreadable"), "")
        for path, stored in read_members(paths, root)
    ]


def _row(stored: Stored[Record], root: Path, vocabulary: Vocabulary, watched: Watched) -> Row:
    """What many rows repeat is interned, and so is stored and loaded once."""
    record, path = stored.record, str(stored.path)
    kind, region, state, former, history_at = "", "", getattr(record, "status", ""), set(), 0
    if isinstance(record, Episode):
        kind, state = regime_of(record.market_context.regime) or "", state_of(record)
    elif isinstance(record, Event):
        kind, region = record.type.lower(), (record.region or "").upper()
    elif isinstance(record, Client):
        history_at = client_history.changed_at(root, record.id)
        state = RESTRICTED if client_history.is_restricted(root, cast(Stored[Client], stored)) else state
        former = client_history.former_names(root, record)
    day = record.day
    is_watched = watched.restricted and not is_bundled(path)
    return Row(
        path,
        version_of(stored),
        record.kind,
        record.id,
        intern(day.isoformat()) if day else "",
        record.heading,
        tuple(map(intern, tags_of(record, vocabulary))),
        intern(kind),
        region,
        state,
        tuple(people_of(record)),
        bool(stored.warnings),
        packed(facts_of(record, wiki_links(stored.body) if "[[" in stored.document.text else ())),
        tuple(sorted(former)),
        tuple(sorted(watched.named_in(record, stored.body))) if is_watched else (),
        history_at,
    )


def _unreadable_row(path: Path, root: Path) -> Row:
    """A client's has what can be learned of their names. A folder that may hold clients has the state `RESTRICTED`."""
    if not path.is_relative_to(root / Client.folder):
        return Row(str(path), "", UNREADABLE)
    if path.is_dir() or path == root / Client.folder:
        return Row(str(path), "", UNREADABLE, state=RESTRICTED)
    names = [fold_name(path.stem)] if path.is_symlink() else client_history.salvaged_names(root, path)
    return Row(str(path), "", UNREADABLE, people=tuple(name.encode(errors="replace").decode() for name in names))
