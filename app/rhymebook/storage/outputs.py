"""Writing a report or an export to a place that the user names, and never over the journal."""

from pathlib import Path

from rhymebook.bundled import LIBRARY
from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.model.kinds import FOLDERS
from rhymebook.storage.config import SETTINGS_FILE, VOCABULARY_FILE
from rhymebook.storage.files import replace_file

_KEPT = {*FOLDERS, SETTINGS_FILE, VOCABULARY_FILE, "attachments", "audit", "history", "inbox", "market_data"}


def write_output(path: Path, data: bytes) -> None:
    """An earlier output is replaced. A place where any workspace keeps its own files is refused."""
    target = path.resolve()
    places = (place for place in (target, *target.parents) if place.name.lower() in _KEPT)
    if target.is_relative_to(LIBRARY) or any(place.with_name(SETTINGS_FILE).exists() for place in places):
        cause = _("The journal keeps its own files here, so nothing was written.")
        raise refusal("journal-file", cause, _("Choose another name or folder."), path=path)
    replace_file(path, data)
