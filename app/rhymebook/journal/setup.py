"""Making a workspace, empty or with the demo journal."""

import atexit
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from rhymebook.bundled import DEMO_EPISODES
from rhymebook.errors import refusal
from rhymebook.i18n import _, language
from rhymebook.index.book import Book
from rhymebook.index.sweep import files_in
from rhymebook.model.kinds import FOLDERS
from rhymebook.model.settings import FORMAT, Settings
from rhymebook.progress import Progress, no_progress
from rhymebook.storage.config import SETTINGS_FILE, find_root, read_settings
from rhymebook.storage.files import replace_file, writing
from rhymebook.storage.records import read_record

_SETTINGS = """\
format: {format}
library: {library}  # the bundled market events
# language: en  # or zh; otherwise that of the browser or the system
# time_zone: Asia/Shanghai  # otherwise this computer's
"""


def open_book(folder: str | Path | None = None, progress: Progress = no_progress, *, library: bool = True) -> Book:
    """The workspace in `folder` or the usual place, made on first use, for its owner alone to read."""
    book = Book(find_root(folder), progress)
    if not (book.root / SETTINGS_FILE).exists():
        with writing(book.root):
            book.root.mkdir(mode=0o700, parents=True, exist_ok=True)  # Windows takes no mode later.
            for name in FOLDERS:
                (book.root / name).mkdir(parents=True, exist_ok=True)
        with suppress(OSError):  # Not every disk has owners.
            book.root.chmod(0o700)
        book.store.begin()
        replace_file(book.root / SETTINGS_FILE, first_settings(library=library).encode())
    return book


def first_settings(*, library: bool) -> str:
    return _SETTINGS.format(format=FORMAT, library=str(library).lower())


def initialise(folder: str | Path | None = None, *, demo: bool = False, library: bool = True) -> Book:
    """Make a workspace. One that exists keeps its records, and never takes the demo's."""
    root = find_root(folder)
    read_settings(root)  # A newer format is refused before anything is added.
    if demo and files_in(root / name for name in FOLDERS):
        cause = _("This workspace holds records, so the demo is not added to it.")
        raise refusal(
            "not-empty", cause, _("Choose an empty folder with --dir, or run “rhymebook serve --demo”."), path=root
        )
    book = open_book(root, library=library)
    if not library and read_settings(root).library:
        from rhymebook.journal.edit import edit_settings  # Every command opens a book, and few edit one.

        edit_settings(book, Settings, SETTINGS_FILE, {"library": False})
    if demo:
        from rhymebook.journal.demo_prices import write_demo_prices

        with writing(root):
            for source in demo_files():
                shutil.copyfile(source, root / read_record(source).record.folder / source.name)
            write_demo_prices(root)
    return book


def demo_files() -> list[Path]:
    """The demo's records in the current language. The Chinese set lies in a folder within the English one."""
    chinese, wanted = DEMO_EPISODES / "zh", language() == "zh"
    return [path for path in files_in([DEMO_EPISODES]) if path.is_relative_to(chinese) == wanted]


def scratch_demo() -> Book:
    """A copy of the demo journal, in the current language, that goes, with its index, when the program ends."""
    book = initialise(tempfile.mkdtemp(prefix="rhymebook-demo-"), demo=True)
    atexit.register(shutil.rmtree, book.root, ignore_errors=True)
    atexit.register(book.indexer.database.discard)
    return book
