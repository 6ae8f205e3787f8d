"""Finding the files that may be records, each with a stamp that changes when it does."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

from rhymebook.storage.files import is_link

# Notepad adds .txt, and a record without fences is plain YAML.
SUFFIXES = (".md", ".markdown", ".md.txt", ".yaml", ".yml")
UNSETTLED = 0  # the stamp of a file that cannot be trusted to stay as it is

_NOT_RECORDS = (".", "~$", "readme.")
# A file system's clock may tick only every two seconds, so a fresh file could change again under the same stamp.
_SETTLE_NS = 2_000_000_000

Swept = dict[str, dict[str, int]]  # stamps by folder, and then by path


def sweep(folders: Iterable[Path]) -> Swept:
    """The stamps of the files in these folders and below."""
    swept: Swept = {}
    waiting = [str(folder) for folder in folders]
    while waiting:
        folder = waiting.pop()
        try:
            swept[folder] = _stamps_in(folder, waiting)
        except OSError:
            if os.path.lexists(folder):  # Reading it as a file will say why it cannot be read.
                swept.setdefault(folder_of(folder), {})[folder] = UNSETTLED
    return {folder: stamps for folder, stamps in swept.items() if stamps}


def files_in(folders: Iterable[Path]) -> list[Path]:
    return sorted(Path(path) for stamps in sweep(folders).values() for path in stamps)


def folder_of(path: str) -> str:
    return path.rpartition(os.sep)[0]


def _stamps_in(folder: str, waiting: list[str]) -> dict[str, int]:
    """Its own folders are added to `waiting`. Every query runs this loop for each file, so it does little."""
    stamps, now, prefix = {}, time.time_ns(), folder + os.sep
    earliest, latest = now - _SETTLE_NS, now + _SETTLE_NS
    for entry in _entries(folder):
        name, path = entry.name.lower(), prefix + entry.name
        if name.startswith(_NOT_RECORDS):
            continue
        if entry.is_dir(follow_symlinks=False) and not is_link(entry):
            waiting.append(path)
            continue
        try:
            if name.endswith(SUFFIXES) or entry.is_dir():
                status = entry.stat()
                changed = status.st_mtime_ns
                is_fresh = earliest < changed < latest
                stamps[path] = UNSETTLED if is_fresh else hash((changed, status.st_ctime_ns, status.st_size))
        except OSError:
            stamps[path] = UNSETTLED
    return stamps


def _entries(folder: str) -> Iterator[os.DirEntry[str]]:
    with ExitStack() as stack:
        place: str | int = folder
        if os.scandir in os.supports_fd:  # The system then does not walk the whole path for each file.
            place = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
            stack.callback(os.close, place)
        yield from stack.enter_context(os.scandir(place))
