"""Which device made a workspace, and what tells this journal from any other."""

import hashlib
import secrets
from pathlib import Path
from typing import NamedTuple

from rhymebook.storage.audit_log import AUDIT, chains, time_of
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


def _path(root: Path) -> Path:
    return root / AUDIT / "origin"
