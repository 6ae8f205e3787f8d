"""The current language, and translation through the gettext catalogue."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from rhymebook.bundled import PACKAGE

LANGUAGES = {"en": "English", "zh": "简体中文"}
DOMAIN, LOCALES = "rhymebook", PACKAGE / "locales"

_language: ContextVar[str] = ContextVar("language", default="en")


def language() -> str:
    return _language.get()


def set_language(code: str) -> None:
    _language.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def language_of_locale(name: str | None = None) -> str:
    """The language for a locale such as `zh-CN`; without one, that of the environment or of Windows."""
    name = name or os.environ.get("LC_ALL") or os.environ.get("LANG") or ""
    if not name and sys.platform == "win32":
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return "zh" if name.lower().startswith("zh") else "en"


def language_of_text(text: str) -> str:
    """Chinese when characters outnumber English words.

    >>> language_of_text("CPI 回落，Fed 暂停加息")
    'zh'
    """
    return "zh" if len(re.findall(r"[\u3400-\u9fff]", text)) > len(re.findall("[A-Za-z]+", text)) else "en"


@cache
def _translations(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALES, ["zh_CN"]) if code == "zh" else gettext.NullTranslations()


def _(message: str, /, **values: object) -> str:
    """`message` in the current language, with its {placeholders} filled."""
    text = message and _translations(language()).gettext(message)  # To gettext, "" names the catalogue's header.
    return text.format(**values) if values else text


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Like `_`, for a message with a {count}."""
    return _translations(language()).ngettext(singular, plural, count).format(count=count, **values)


def N_(message: str) -> str:  # noqa: N802 - gettext's name for it
    """Mark a message for the catalogue; it is translated where it is shown."""
    return message


def listed(items: Iterable[str]) -> str:
    return ("、" if language() == "zh" else ", ").join(items)


def sentences(*parts: str) -> str:
    return ("" if language() == "zh" else " ").join(part for part in parts if part)
