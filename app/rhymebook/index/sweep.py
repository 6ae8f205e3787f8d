"""Finding the files that may be records, each with a stamp that changes when it does."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from zlib import crc32

from rhymebook.storage.files import is_link

# Notepad adds .txt, and a record without fences is plain YAML.
SUFFIXES = (".md", ".markdown", ".md.txt", ".yaml", ".yml")
UNSETTLED = 0  # the stamp of a file that cannot be trusted to stay as it is

_NOT_RECORDS = (".", "~$", "readme.")
# A file system's clock may tick only every two seconds, so a fresh file could change again under the same stamp.
_SETTLE_NS = 2_000_000_000


class Found:
    """The files of one folder. Most sweeps ask only for `stamp`, which tells that none of them has changed."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.names: list[str] = []
        self.stamps: list[int] = []

    @cached_property
    def stamp(self) -> int:
        return UNSETTLED if UNSETTLED in self.stamps else hash((crc32(os.fsencode("/".join(self.names))), *self.stamps))

    @cached_property
    def by_path(self) -> dict[str, int]:
        return {f"{self.folder}{os.sep}{name}": stamp for name, stamp in zip(self.names, self.stamps, strict=True)}


def sweep(folders: Iterable[Path]) -> dict[str, Found]:
    """The files in these folders and below, by folder."""
    swept: dict[str, Found] = {}
    waiting = [str(folder) for folder in folders]
    while waiting:
        folder = waiting.pop()
        try:
            swept[folder] = _found_in(folder, waiting)
        except OSError:
            if os.path.lexists(folder):  # Reading it as a file will say why it cannot be read.
                parent, _sep, name = folder.rpartition(os.sep)
                found = swept.setdefault(parent, Found(parent))
                found.names.append(name)
                found.stamps.append(UNSETTLED)
    return {folder: found for folder, found in swept.items() if found.names}


def files_in(folders: Iterable[Path]) -> list[Path]:
    return sorted(Path(path) for found in sweep(folders).values() for path in found.by_path)


def folder_of(path: str) -> str:
    return path.rpartition(os.sep)[0]


def _found_in(folder: str, waiting: list[str]) -> Found:
    """Its own folders are added to `waiting`. Every query runs this loop for each file, so it does little."""
    found, now = Found(folder), time.time_ns()
    earliest, latest = now - _SETTLE_NS, now + _SETTLE_NS
    for entry in _entries(folder):
        name = entry.name.lower()
        if name.startswith(_NOT_RECORDS):
            continue
        if entry.is_dir(follow_symlinks=False) and not is_link(entry):
            waiting.append(folder + os.sep + entry.name)
            continue
        try:
            if not (name.endswith(SUFFIXES) or entry.is_dir()):
                continue
            status = entry.stat()
            changed = status.st_mtime_ns
            stamp = UNSETTLED if earliest < changed < latest else hash((changed, status.st_ctime_ns, status.st_size))
        except OSError:
            stamp = UNSETTLED
        found.names.append(entry.name)
        found.stamps.append(stamp)
    return found


def _entries(folder: str) -> Iterator[os.DirEntry[str]]:
    with ExitStack() as stack:
        place: str | int = folder
        if os.scandir in os.supports_fd:  # The system then does not walk the whole path for each file.
            place = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
            stack.callback(os.close, place)
        yield from stack.enter_context(os.scandir(place))
