"""List the record files with a stamp that changes whenever one does."""

import os
import time
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

# Notepad adds .txt, and a record without fences is plain YAML.
SUFFIXES = (".md", ".markdown", ".md.txt", ".yaml", ".yml")
UNSETTLED = 0

_NOT_RECORDS = (".", "~$", "readme.")
# A file system's clock may tick only every two seconds, so a fresh file could change again under the same stamp.
_SETTLE_NS = 2_000_000_000


def sweep(folders: Iterable[Path]) -> dict[str, int]:
    """Each file's stamp by its path. A file that cannot be trusted to stay as it is gets `UNSETTLED`.

    Every query runs the inner loop once for each file, so it calls no function of ours.
    """
    stamps: dict[str, int] = {}
    now = time.time_ns()
    earliest, latest = now - _SETTLE_NS, now + _SETTLE_NS
    waiting = [str(folder) for folder in folders]
    while waiting:
        folder = waiting.pop()
        for entry in _entries(folder, stamps):
            name, path = entry.name.lower(), f"{folder}{os.sep}{entry.name}"
            if name.startswith(_NOT_RECORDS):
                continue
            if entry.is_dir(follow_symlinks=False):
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


def _entries(folder: str, stamps: dict[str, int]) -> Iterable[os.DirEntry[str]]:
    try:
        with ExitStack() as stack:
            place: str | int = folder
            if os.scandir in os.supports_fd:  # The system then does not walk the whole path for each file.
                place = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                stack.callback(os.close, place)
            yield from stack.enter_context(os.scandir(place))
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError:
        stamps[folder] = UNSETTLED  # Reading it will say why it cannot be read.
