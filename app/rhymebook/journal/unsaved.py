"""Forms that were begun and not saved. They lie in the user's own folder, as a workspace may be shared or synced."""

import hashlib
import json
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from rhymebook.model.fields import values_in
from rhymebook.storage.config import device_folder
from rhymebook.storage.files import replace_file, writing

_FORM = "form.json"


def usual_home() -> Path:
    return device_folder() / "unsaved"


class Slot:
    """The folder in which one tab keeps one person's form of one workspace."""

    def __init__(self, home: Path, root: Path, person: str, form: str, tab: str) -> None:
        self._home, self._about = home, {"workspace": str(root), "form": form}
        self.folder = home / hashlib.sha256(ascii([str(root), person, form]).encode()).hexdigest()[:24] / tab

    def put(self, content: Mapping[str, Any], files: Mapping[str, bytes]) -> None:
        """Hold `content` as JSON. A file's name stands for its bytes, so it is written only once."""
        with writing(self._home):
            self._home.mkdir(mode=0o700, parents=True, exist_ok=True)
            for name, data in files.items():
                if not (self.folder / name).exists():
                    replace_file(self.folder / name, data)
            replace_file(self.folder / _FORM, json.dumps({**self._about, **content}).encode())
            for path in self.folder.iterdir():
                if path.name not in (_FORM, *files):
                    path.unlink()

    def take_over(self, is_open: Callable[[str], bool]) -> tuple[dict[str, Any], dict[str, bytes]] | None:
        """The content and files that were last left by a tab which is no longer open. They are this slot's now."""
        left = [path for path in self.folder.parent.glob(f"*/{_FORM}") if not is_open(path.parent.name)]
        with suppress(OSError, ValueError):  # There is none, or another tab was quicker.
            max(left, key=lambda path: path.stat().st_mtime).parent.rename(self.folder)
            files = {path.name: path.read_bytes() for path in self.folder.iterdir()}
            return json.loads(files.pop(_FORM)), files
        return None

    def empty(self) -> None:
        _remove(self.folder)


def discard(root: Path, concerns: Callable[[str], bool]) -> int:
    """How many unsaved forms were discarded: those, of any member, for whose name and text `concerns` holds.

    The name of a form that edits a record holds its id. A workspace that is gone may be this one, renamed.
    """
    count = 0
    for path in list(usual_home().glob(f"*/*/{_FORM}")):
        with writing(path):
            content = json.loads(path.read_bytes())
            workspace = Path(content.pop("workspace"))
            text = "\n".join(value for value in values_in(content, keys=True) if isinstance(value, str))
            if (workspace == root or not workspace.exists()) and concerns(text):
                _remove(path.parent)
                count += 1
    return count


def _remove(folder: Path) -> None:
    with writing(folder), suppress(FileNotFoundError):
        shutil.rmtree(folder)
    with suppress(OSError):  # Another tab has the same form.
        folder.parent.rmdir()
