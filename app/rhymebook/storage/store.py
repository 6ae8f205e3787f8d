"""The one way in which a workspace's files change: under a lock, with history and an audit entry."""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.storage.audit_log import AUDIT, Chain, LogEntry, chains, in_order, part_of, path_digest, without_aborted
from rhymebook.storage.config import device_folder, this_device
from rhymebook.storage.encoding import decode
from rhymebook.storage.files import TEMPORARY, move_file, reading, remove_file, replace_file, require_portable, writing
from rhymebook.storage.origin import note_origin, origin_of, writer_of
from rhymebook.storage.records import text_hash
from rhymebook.storage.team_roles import require_writer

if TYPE_CHECKING:
    from filelock import BaseFileLock

HISTORY = "history"
LOCK_SECONDS = 30
TEXT_FILES = (".md", ".markdown", ".txt", ".yaml", ".yml", ".csv", ".json", ".html")
_NOT_FOR_GIT = b"# These belong to one computer.\n.lock\n.*.pending\n.*.tmp\n"
_AS_THEY_ARE = b"attachments/** -text"


class Change(NamedTuple):
    """One file's change. `before` is the hash that the file must still have, or None where it must not exist."""

    op: str  # create, edit, delete, restore, attach
    id: str
    path: Path
    before: str | None = None
    data: bytes | None = None  # None removes the file
    fields: Sequence[str] = ()
    keep: bool = True  # whether the versions go to history/
    is_copy: bool = False  # a second file with a record's id, whose fate says nothing of the record's


class _Pending(NamedTuple):
    """The write under way, noted beside the chain. The log cannot name the file: its name may hold a client's."""

    path: str
    seq: int
    id: str
    new_version: str | None  # kept in history/ for this write alone


def content_hash(path: Path, data: bytes) -> str:
    """Text, which git may give other line ends, is hashed as `text_hash` has it; anything else as it is."""
    with suppress(RhymebookError, UnicodeDecodeError):
        if path.suffix.lower() in TEXT_FILES:
            return text_hash(decode(data)[0])
        if b"\0" not in data:
            return text_hash(data.decode())
    return hashlib.sha256(data).hexdigest()


def file_hash(path: Path, expected: tuple[str, ...] = ()) -> str | None:
    """The `content_hash`, or None where there is no file. Bytes whose hash begins as `expected` need no decoding."""
    with reading(path):
        if not path.exists():
            return None
        data = path.read_bytes()
    if expected and (as_it_is := hashlib.sha256(data).hexdigest()).startswith(expected):
        return as_it_is
    return content_hash(path, data)


def saved_time(path: Path) -> dict[str, str]:
    """For the entry that first meets an edit by hand: its only date, which the file is about to lose."""
    with suppress(OSError, ValueError, OverflowError):
        return {"saved": datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat()}
    return {}


def kept_ids(root: Path) -> list[str]:
    """All that has a folder in history/."""
    with reading(root / HISTORY):
        return os.listdir(root / HISTORY) if (root / HISTORY).is_dir() else []  # noqa: PTH208 - One for each record.


def changed_meanwhile(path: Path) -> RhymebookError:
    cause = _("The file has changed since it was opened, so nothing was written.")
    return refusal("conflict", cause, _("Look at the newer version, then make your change again."), path=path)


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root

    @cached_property
    def _lock(self) -> "BaseFileLock":
        return _lock_on(self.root / AUDIT / ".lock")

    @cached_property
    def _chain(self) -> Chain:
        return Chain(self.root / AUDIT / f"{writer_of(self.root, _device_id())}.jsonl")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the workspace's lock; it can be taken again within. What a crash left is mended first."""
        folder, lock = self.root / AUDIT, self._lock
        with writing(folder):
            folder.mkdir(exist_ok=True)
            try:
                lock.acquire()
            except TimeoutError:
                cause = _("Another program has been writing to this workspace for too long.")
                raise refusal("busy", cause, _("Try again in a moment."), path=self.root) from None
        try:
            if not (folder / ".gitignore").exists():
                replace_file(folder / ".gitignore", _NOT_FOR_GIT)
            self._guard_from_git()
            self._recover()
            yield
        finally:
            lock.release()

    def commit(self, change: Change, by: str) -> None:
        require_writer()
        if change.op == "create":
            require_portable(change.path)
        path = change.path.resolve()
        if not path.is_relative_to(self.root):
            cause = _("This file lies outside the workspace, so it is not written to.")
            raise refusal("outside", cause, _("Copy it into the workspace first."), path=change.path)
        with self.locked():
            if file_hash(path) != change.before:
                raise changed_meanwhile(change.path)
            try:
                self._write(change, path, by)
            finally:
                with suppress(RhymebookError):  # If the disk refuses this too, the next writer does it.
                    self._recover()

    def log(self, op: str, record_id: str, by: str, part: str | None, **content: Any) -> None:
        """Append an entry that announces no write, so that a crash leaves nothing to take back."""
        require_writer()
        with self.locked():
            self._append(op, record_id, by, part, **content)

    def mend(self) -> None:
        """Clear up after a crash now, rather than at the next write."""
        with self.locked():
            self._chain.mend_tail()

    def entries(self, record_id: str | None = None) -> list[LogEntry]:
        """The entries of all devices whose writes took place, oldest first: all, or those of one id."""
        return in_order(self.applied(chain, chain.entries(record_id)) for chain in chains(self.root))

    def last_time(self) -> datetime | None:
        """When any device last wrote, by its own clock."""
        return max(filter(None, (chain.last_time() for chain in chains(self.root))), default=None)

    def applied(self, chain: Chain, entries: list[LogEntry]) -> list[LogEntry]:
        """A chain's entries, less the aborted ones and a last one that is yet to be closed as such."""
        is_open = entries and self._never_happened(_pending_of(chain), entries[-1])
        return without_aborted(entries[:-1] if is_open else entries)

    def history_folder(self, record_id: str) -> Path:
        return self.root / HISTORY / record_id

    def deleted_folder(self, record_id: str) -> Path:
        return self.history_folder(record_id) / "deleted"

    def version_path(self, record_id: str, version: str) -> Path:
        return self.history_folder(record_id) / f"{version[:16]}.txt"

    def reason_path(self, record_id: str, reason_hash: str) -> Path:
        return self.history_folder(record_id) / "reasons" / f"{reason_hash[:16]}.txt"

    def keep_version(self, record_id: str, version: str, data: bytes) -> None:
        if not (kept := self.version_path(record_id, version)).exists():
            replace_file(kept, data)

    def begin(self) -> None:
        """Note that this device made the workspace, and tell git what to leave alone."""
        self._guard_from_git()
        with suppress(RhymebookError):  # A device that cannot keep an id can still read.
            note_origin(self.root, _device_id())
            writer_of(self.root, _device_id())

    def device_mark(self) -> str:
        """What new ids end in, so that synced folders do not collide: nothing on the device that made the workspace."""
        own = self._chain.device
        if origin_of(self.root).device in (own, None):
            return ""
        others = [chain.device for chain in chains(self.root) if chain.device != own]
        marks = (own[:size] for size in range(3, len(own)))
        return "_" + next((mark for mark in marks if not any(name.startswith(mark) for name in others)), own).upper()

    def _guard_from_git(self) -> None:
        """git takes a small PDF for text, and would change its line ends."""
        path = self.root / ".gitattributes"
        with reading(path):
            own = path.read_bytes() if path.exists() else b""
        if _AS_THEY_ARE not in own:
            replace_file(path, b"\n".join(filter(None, [own.rstrip(), _AS_THEY_ARE])) + b"\n")

    def _write(self, change: Change, path: Path, by: str) -> None:
        name, last = path.relative_to(self.root).as_posix(), self._chain.mend_tail()
        after = None if change.data is None else content_hash(path, change.data)
        is_new = change.keep and after and not self.version_path(change.id, after).exists()
        pending = _Pending(name, last["seq"] + 1 if last else 1, change.id, after if is_new else None)
        replace_file(_pending_path(self._chain), json.dumps(pending._asdict()).encode())
        by_hand: dict[str, str] = {}
        if change.keep and change.before:
            with reading(path):
                old = path.read_bytes()
            if content_hash(path, old) != change.before:
                raise changed_meanwhile(change.path)
            by_hand = {} if self.version_path(change.id, change.before).exists() else saved_time(path)
            self.keep_version(change.id, change.before, old)
        if change.keep and after and change.data is not None:  # A later edit by hand is compared with this.
            self.keep_version(change.id, after, change.data)
        part = path_digest(name) if change.is_copy else part_of(name)
        hashes = {"before": change.before, "after": after}
        self._append(change.op, change.id, by, part, fields=list(change.fields), **hashes, **by_hand)
        if change.data is None:
            move_file(path, self.deleted_folder(change.id) / name)
        else:
            replace_file(path, change.data, lambda: self._abort_if_changed(change, pending))
        with suppress(OSError):  # The write stands, and the next writer finds that it does.
            _pending_path(self._chain).unlink()

    def _abort_if_changed(self, change: Change, pending: _Pending) -> None:
        """An editor knows nothing of the lock, and may have saved the file while the write was being prepared."""
        if file_hash(self.root / pending.path) != change.before:
            self._chain.append(op="abort", id=change.id, aborts=pending.seq)
            self._take_back(pending)
            raise changed_meanwhile(change.path)

    def _append(self, op: str, record_id: str, by: str, part: str | None, **content: Any) -> None:
        self._chain.append(op=op, id=record_id, **({"part": part} if part else {}), by=by, **content)

    def _recover(self) -> None:
        """Take back the preparations for a write that never happened, and close its entry as aborted."""
        if not _pending_path(self._chain).exists():
            return
        pending, last = _pending_of(self._chain), self._chain.mend_tail()
        is_open = last and self._never_happened(pending, last)
        if pending and (is_open or pending.seq > (last["seq"] if last else 0)):
            self._take_back(pending)
        if last and is_open:
            self._chain.append(op="abort", id=last["id"], aborts=last["seq"])
        remove_file(_pending_path(self._chain), self.root / AUDIT)

    def _never_happened(self, pending: _Pending | None, last: LogEntry) -> bool:
        if not pending or pending.seq != last["seq"]:
            return False
        return file_hash(self.root / pending.path) == last.get("before")

    def _take_back(self, pending: _Pending) -> None:
        """A version left behind would make the id of a record that never was look used."""
        for folder in (self.history_folder(pending.id), (self.root / pending.path).parent):
            for path in folder.glob(".*.tmp"):
                if TEMPORARY.fullmatch(path.name):
                    remove_file(path, folder)
        if pending.new_version:
            remove_file(self.version_path(pending.id, pending.new_version), self.root / HISTORY)


def _pending_path(chain: Chain) -> Path:
    return chain.path.with_name(f".{chain.device}.pending")


def _pending_of(chain: Chain) -> _Pending | None:
    try:
        return _Pending(**json.loads(_pending_path(chain).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


def _lock_on(path: Path) -> "BaseFileLock":
    from filelock import FileLock  # Reading needs no lock, and starts sooner without this.

    return FileLock(path, timeout=LOCK_SECONDS)


def _device_id() -> str:
    """Made under a lock of its own: two programs in different workspaces may both be the first to write."""
    with ExitStack() as stack:
        with suppress(OSError):  # Where no lock can be made, no id can be either, and one that exists needs none.
            device_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(_lock_on(device_folder() / ".lock"))
        return this_device(create=True).device
