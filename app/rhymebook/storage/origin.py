"""Which device made a workspace, and what tells this journal from any other."""

import hashlib
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rhymebook.errors import RhymebookError
from rhymebook.storage.audit_log import AUDIT, chains, time_of
from rhymebook.storage.config import device_folder
from rhymebook.storage.files import read_bytes, replace_file


class Origin(NamedTuple):
    device: str | None
    journal: str


def note_origin(root: Path, device: str) -> None:
    if not _path(root).exists() and not chains(root):
        replace_file(_path(root), f"{device} {secrets.token_hex(8)}\n".encode())


def origin_of(root: Path) -> Origin:
    """As noted when the workspace was made; in a folder that was made by hand or has no note, by its first write."""
    noted = read_bytes(_path(root), 1024).decode(errors="replace").split() if _path(root).exists() else []
    if len(noted) == len(Origin._fields):
        return Origin(*noted)
    firsts = [(time_of(entry), chain.device, entry["hash"]) for chain in chains(root) if (entry := chain.first())]
    if not firsts:
        return Origin(None, hashlib.sha256(bytes(root)).hexdigest()[:16])
    _time, device, first_hash = min(firsts)
    return Origin(device, first_hash[:16])


def writer_of(root: Path, device: str) -> str:
    """The device's id; but a second copy of one journal on this computer counts as a device of its own.

    The first copy is remembered by its place. Once the journal is no longer there, it is taken to have moved.
    """
    journal = origin_of(root).journal
    note = device_folder() / "journals" / hashlib.sha256(journal.encode()).hexdigest()[:16]
    first = Path(os.fsdecode(read_bytes(note, 2**16))) if note.exists() else None
    if first and first != root and first.is_dir() and origin_of(first).journal == journal:
        return device[0] + hashlib.sha256(device.encode() + bytes(root)).hexdigest()[:7]
    if first != root:
        with suppress(RhymebookError):  # A settings folder that cannot be written to stops no work.
            replace_file(note, bytes(root))
    return device


def _path(root: Path) -> Path:
    return root / AUDIT / "origin"
