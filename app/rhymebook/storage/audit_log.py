"""The audit log: one hash-chained JSONL file for each device. It holds ids and hashes, never a record's text."""

import hashlib
import heapq
import json
import os
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.model.kinds import FOLDERS
from rhymebook.storage.files import append_file, reading, writing
from rhymebook.storage.records import SIDECAR
from rhymebook.text import composed

LogEntry = dict[str, Any]
Lines = list[tuple[int, LogEntry | None]]

AUDIT = "audit"
SIDECAR_PART = "zh"

_TAIL = 64 * 1024  # far more than one entry
_REQUIRED = {"seq": int, "at": str, "op": str, "id": str, "hash": str}
_OPTIONAL = {"by": str, "part": str, "fields": list, "aborts": int}
_LEADS_ELSEWHERE = re.compile(r"(^|/)\.*(/|$)|[\\:\0]")
_HASH = re.compile(r"[0-9a-f]{64}")


def entry_hash(entry: LogEntry) -> str:
    """SHA-256 of the entry's JSON, less `hash`, with sorted keys and no spaces."""
    content = {key: value for key, value in entry.items() if key != "hash"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def part_of(name: str) -> str | None:
    """Which of an id's files this path within the workspace is. A record is known by its id alone, so it may move.

    >>> part_of("clients/C001.md"), part_of("market_events/a.zh.md"), part_of("attachments/C001/form.pdf")
    (None, 'zh', '6be3de7c6bd89820')
    """
    if name.partition("/")[0] not in FOLDERS:
        return path_digest(name)
    return SIDECAR_PART if name.lower().endswith(SIDECAR) else None


def path_digest(name: str) -> str:
    """Stands for a path in the log, since a file's name may hold a client's."""
    return hashlib.sha256(composed(name).encode(errors="surrogatepass")).hexdigest()[:16]


class Chain:
    """One device's log. Whoever changes it holds the workspace's lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.device = path.stem

    def append(self, **content: Any) -> LogEntry:
        last = self.mend_tail()
        at = datetime.now(UTC).isoformat(timespec="microseconds")
        entry = {"seq": last["seq"] + 1 if last else 1, "at": at, **content, "prev": last and last["hash"]}
        entry["hash"] = entry_hash(entry)
        if not _is_entry(entry):  # Once written, it would stop all further writing.
            raise refusal("bad-id", _("“{value}” cannot be an id.", value=str(content.get("id"))[:60]))
        append_file(self.path, json.dumps(entry).encode() + b"\n")
        return entry

    def mend_tail(self) -> LogEntry | None:
        """Drop a last line that a crash tore, and return the last entry."""
        if not self.path.exists():
            return None
        with writing(self.path), self.path.open("r+b") as file:
            start = file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
            whole, newline, tail = file.read().rpartition(b"\n")
            if last := _parsed(tail):
                file.write(b"\n")  # Only the line end was lost.
                return last
            if start and not whole.strip():
                raise self._damaged()
            if tail:
                file.truncate(start + len(whole + newline))
        line = whole.rstrip().rpartition(b"\n")[2]
        if line and not (last := _parsed(line)):
            raise self._damaged()
        return last

    def read(self) -> Lines:
        """Each line's number and entry, with None for one that is not an entry. A torn last line is left out."""
        with reading(self.path):
            lines = self.path.read_bytes().split(b"\n")
        numbered = [(number, _parsed(line)) for number, line in enumerate(lines, 1) if line.strip()]
        torn = bool(numbered) and numbered[-1] == (len(lines), None) and len(lines[-1]) < _TAIL
        return numbered[:-1] if torn else numbered

    def first(self) -> LogEntry | None:
        with reading(self.path), self.path.open("rb") as file:
            return _parsed(file.readline(_TAIL))

    def last_time(self) -> datetime | None:
        """The latest of the last entries' times. The file is only read, so no lock is needed."""
        with reading(self.path), self.path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
            return max(map(time_of, filter(None, map(_parsed, file))), default=None)

    def entries(self, record_id: str | None = None) -> list[LogEntry]:
        """All, or those of one id, for which the other lines are not parsed."""
        if record_id is None:
            return [entry for _number, entry in self.read() if entry]
        written = json.dumps(record_id).encode()
        with reading(self.path):
            lines = [line for line in self.path.read_bytes().split(b"\n") if written in line]
        return [entry for entry in map(_parsed, lines) if entry and entry["id"] == record_id]

    def _damaged(self) -> RhymebookError:
        remedy = _("Restore it from a backup or from git; “rhymebook audit verify” names the line.")
        return refusal("broken-chain", _("The audit log is damaged."), remedy, path=self.path)


def chains(root: Path) -> list[Chain]:
    return [Chain(path) for path in sorted((root / AUDIT).glob("[!.]*.jsonl"))]


def without_aborted(entries: Sequence[LogEntry]) -> list[LogEntry]:
    aborted = {entry.get("aborts") for entry in entries}
    return [entry for entry in entries if entry["op"] != "abort" and entry["seq"] not in aborted]


def in_order(each_device: Iterable[Iterable[LogEntry]]) -> list[LogEntry]:
    """Oldest first. A device's own order holds even where its clock went back, and a copied chain counts once."""
    return list({entry["hash"]: entry for entry in heapq.merge(*each_device, key=time_of)}.values())


def time_of(entry: LogEntry) -> datetime:
    return datetime.fromisoformat(entry["at"])


def _parsed(line: bytes) -> LogEntry | None:
    try:
        entry = json.loads(line)
        return entry if isinstance(entry, dict) and _is_entry(entry) else None
    except (ValueError, TypeError, RecursionError):
        return None


def _is_entry(entry: LogEntry) -> bool:
    """The log is a file that anyone can edit, and its ids and hashes become paths."""
    return (
        all(isinstance(entry.get(key), kind) for key, kind in _REQUIRED.items())
        and all(isinstance(entry[key], kind) for key, kind in _OPTIONAL.items() if key in entry)
        and all(isinstance(field, str) for field in entry.get("fields", ()))
        and all(_HASH.fullmatch(entry[key]) for key in ("before", "after", "reason") if entry.get(key) is not None)
        and not _LEADS_ELSEWHERE.search(entry["id"])
        and time_of(entry).tzinfo is not None
    )
