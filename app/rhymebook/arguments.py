"""The arguments of the Python API, read as forgivingly as a record's fields are. A refusal names the argument."""

import os
import re
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Any

from rhymebook.errors import RhymebookError, not_a_choice, placed, refusal
from rhymebook.i18n import _
from rhymebook.model.values import parse_day, parse_number
from rhymebook.text import fold


def text(value: object, name: str) -> str:
    """None is no text."""
    if not isinstance(value, str | None):
        raise _wrong_type(value, name, _("Give one piece of text here."))
    require_unicode(value or "", name)
    return value or ""


def require_unicode(value: str, name: str | None = None) -> None:
    """Bytes that the system could not decode arrive as lone surrogates, which no file can hold."""
    if re.search("[\ud800-\udfff]", value):
        cause = _("“{value}” is not text in UTF-8.", value=value.encode(errors="replace").decode()[:60])
        raise refusal("bad-encoding", cause, _("Set your terminal to UTF-8, or type it again."), field=name)


def texts(value: object, name: str) -> list[str]:
    """One text stands for a list of one.

    >>> texts("panic", "tags"), texts(("panic", "war"), "tags"), texts(None, "tags")
    (['panic'], ['panic', 'war'], [])
    """
    items = value if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping) else [value]
    return [found for item in items if (found := text(item, name)).strip()]


def choice(value: object, name: str, choices: Iterable[str]) -> str:
    """In any letter case."""
    known = {fold(option): option for option in choices}
    if (wanted := fold(text(value, name))) not in known:
        raise not_a_choice(value, known.values(), field=name)
    return known[wanted]


def day(value: object, name: str) -> date | None:
    """
    >>> day("2024年5月6日", "as_of")
    datetime.date(2024, 5, 6)
    """
    try:
        return None if value is None or value == "" else parse_day(value)
    except RhymebookError as error:
        raise placed(error, field=name) from None


def count(value: object, name: str, least: int = 0) -> int:
    digits = str(value).strip()
    if not (digits.isdecimal() and len(digits) <= 9 and int(digits) >= least):
        raise _wrong_type(value, name, _("Give a whole number, {least} or more.", least=least))
    return int(digits)


def number(value: object, name: str) -> float:
    try:
        return parse_number(value)
    except RhymebookError as error:
        raise placed(error, field=name) from None


def named(value: object, name: str) -> dict[str, Any]:
    if value is None:
        return {}
    if not (isinstance(value, Mapping) and all(isinstance(key, str) for key in value)):
        raise _wrong_type(value, name, _("Give a dict of values by name."))
    return dict(value)


def id_or_path(value: object, name: str) -> str | Path:
    if not isinstance(value, str | os.PathLike):
        raise _wrong_type(value, name, _("Give an id or a path."))
    return value if isinstance(value, str) else Path(value)


def path(value: object, name: str) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise _wrong_type(value, name, _("Give a path."))
    return Path(value)


def _wrong_type(value: object, name: str, remedy: str) -> RhymebookError:
    return refusal("wrong-type", _("{value} does not fit this field.", value=repr(value)[:60]), remedy, field=name)
