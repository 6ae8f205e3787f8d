"""Writing to a workspace on another day."""

from contextlib import contextmanager
from datetime import datetime
from unittest.mock import patch


@contextmanager
def on(day):
    """The clock that stamps records and the log reads noon of this day."""

    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromisoformat(f"{day}T12:00:00+00:00").astimezone(tz)

    with patch("rhymebook.index.book.datetime", Clock), patch("rhymebook.storage.audit_log.datetime", Clock):
        yield
