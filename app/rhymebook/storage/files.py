"""The few ways in which files are read and written, with failures put into words."""

import os
import re
import stat
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _

TEMPORARY = re.compile(r"\.[0-9a-f]{32}\.tmp")  # the name of what a killed `replace_file` leaves behind
PATIENCE = 5  # seconds
_RESERVED = re.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def too_large(path: Path, limit: int) -> RhymebookError:
    cause = _("The file is larger than {size} MB.", size=limit // 2**20)
    return refusal("too-large", cause, _("Split it, or keep long material elsewhere."), path=path, line=1)


def read_bytes(path: Path, limit: int) -> bytes:
    with reading(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise refusal("not-a-file", _("This is not a file."), _("Check the path."), path=path)
        if status.st_size > limit:
            raise too_large(path, limit)
        with path.open("rb", buffering=0) as file:
            return file.readall()


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = _("The file cannot be read: {reason}.", reason=error.strerror or error)
        raise refusal("unreadable", cause, _("Check the path and its permissions."), path=path) from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report a failure of the disk as a problem."""
    try:
        yield
    except OSError as error:
        cause = _("The file cannot be written: {reason}.", reason=error.strerror or error)
        remedy = _(
            "Check that the disk has room, that the folder may be written to, and that no program holds the file."
        )
        raise refusal("unwritable", cause, remedy, path=path) from None


def replace_file(path: Path, data: bytes, last_check: Callable[[], None] | None = None) -> None:
    """Whatever happens, `path` holds the old bytes or the new. `last_check` may raise to keep the old."""
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write_through(temporary, data, "xb")
            with suppress(FileNotFoundError):
                temporary.chmod(path.stat().st_mode)
            _patiently(lambda: temporary.replace(path), last_check)
        finally:
            temporary.unlink(missing_ok=True)
        _sync_folder(path.parent)


def append_file(path: Path, data: bytes) -> None:
    with writing(path):
        is_new = not path.exists()
        _patiently(lambda: _write_through(path, data, "ab"))
        if is_new:
            _sync_folder(path.parent)


def move_file(source: Path, target: Path) -> None:
    with writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        _patiently(lambda: source.replace(target))
        _sync_folder(target.parent)
        _sync_folder(source.parent)


def remove_file(path: Path, within: Path) -> None:
    """Remove a file, and the folders below `within` that this leaves empty."""
    with writing(path):
        _patiently(lambda: path.unlink(missing_ok=True))
    _sync_folder(path.parent)
    for folder in path.parents:
        if within not in folder.parents:
            break
        with suppress(OSError):  # It holds something else.
            folder.rmdir()


def is_link(path: Path | os.DirEntry[str]) -> bool:
    """Whether this is a symbolic link or, on Windows, a junction, which Python takes for a plain folder."""
    if sys.platform == "win32":
        with suppress(OSError):
            return os.lstat(path).st_reparse_tag in (stat.IO_REPARSE_TAG_MOUNT_POINT, stat.IO_REPARSE_TAG_SYMLINK)
    return path.is_symlink()


def require_portable(path: Path) -> None:
    """Refuse a new file's name that Windows keeps for a device, since a folder that holds it cannot be synced."""
    if _RESERVED.fullmatch(name := path.name.partition(".")[0]):
        cause = _("Windows cannot store a file named “{name}”.", name=name)
        raise refusal("reserved-name", cause, _("Choose another."))


def _patiently(step: Callable[[], object], check: Callable[[], None] | None = None) -> None:
    """On Windows, a virus scanner or a sync client that has a file open keeps it from changing for a moment."""
    deadline = time.monotonic() + PATIENCE
    while True:
        if check:
            check()
        try:
            step()
            return
        except PermissionError:
            if sys.platform != "win32" or time.monotonic() > deadline:
                raise
        time.sleep(0.1)


def _write_through(path: Path, data: bytes, mode: str) -> None:
    with path.open(mode) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
