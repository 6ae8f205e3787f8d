"""Where things are: the workspace, the cache, and this device's own settings."""

import getpass
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.model.fields import normalised
from rhymebook.model.settings import FORMAT, Device, OwnTag, OwnVocabulary, Settings
from rhymebook.storage.files import replace_file
from rhymebook.storage.records import parse_stored, read_as, read_text

if TYPE_CHECKING:
    from platformdirs import PlatformDirs

SETTINGS_FILE = "rhymebook.yaml"
VOCABULARY_FILE = "vocabulary.yaml"


def find_root(folder: str | Path | None = None) -> Path:
    """The first of: `folder`, RHYMEBOOK_DIR, a workspace that the current folder lies in, ~/Rhymebook."""
    if named := folder or os.environ.get("RHYMEBOOK_DIR"):
        return Path(named).expanduser().resolve()
    here = Path.cwd()
    nearest = next((parent for parent in (here, *here.parents) if (parent / SETTINGS_FILE).is_file()), None)
    return (nearest or Path.home() / "Rhymebook").resolve()


def cache_folder() -> Path:
    return Path(os.environ.get("RHYMEBOOK_CACHE") or _user_folders().user_cache_dir)


def device_folder() -> Path:
    """XDG_CONFIG_HOME counts on every system, so that one computer can act as two devices."""
    named = os.environ.get("XDG_CONFIG_HOME")
    return Path(named, "rhymebook") if named else _user_folders().user_config_path


def _user_folders() -> "PlatformDirs":
    from platformdirs import PlatformDirs

    return PlatformDirs("rhymebook", appauthor=False)


def read_settings(root: Path) -> Settings:
    path = root / SETTINGS_FILE
    if not path.exists():
        return Settings()
    text, encoding = read_text(path)
    # Before anything else is read, since a newer format may mean other things by it.
    if (stated := re.search(r"(?mi)^\W?format\W*?(\d{1,9})", text)) and int(stated[1]) > FORMAT:
        cause = _(
            "This workspace is in format {found}; this version reads up to {known}.", found=stated[1], known=FORMAT
        )
        raise refusal("newer-format", cause, _("Upgrade Rhymebook. Nothing was changed."), path=path)
    return parse_stored(Settings, text, encoding, path).record


def read_own_tags(root: Path) -> list[OwnTag]:
    path = root / VOCABULARY_FILE
    return read_as(OwnVocabulary, path).record.tags if path.exists() else []


def _device_file() -> Path:
    return device_folder() / "device.yaml"


def this_device(*, create: bool = False) -> Device:
    if _device_file().exists():
        return read_as(Device, _device_file()).record
    device = Device(device=secrets.choice("abcdefghjkmnpqrstuvwxyz") + secrets.token_hex(4)[:7])
    if create:
        _save(device)
    return device


def author() -> str:
    """The name that the user chose, else the one they log in with."""
    if name := this_device().author:
        return name
    with suppress(OSError, KeyError, ImportError):
        return getpass.getuser()
    return "unknown"


def set_author(name: str) -> None:
    _save(normalised(Device, {**this_device().as_json(), "author": name}))


def _save(device: Device) -> None:
    from rhymebook.storage.yaml_write import written  # Reading starts sooner without it.

    replace_file(_device_file(), written(device, "", _device_file()).document.text.encode())
