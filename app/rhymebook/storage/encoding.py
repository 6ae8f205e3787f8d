"""Bytes to text and back."""

import codecs
import math
import re

from charset_normalizer import CharsetMatch, from_bytes

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _

BOM = "\ufeff"
LINE_END = re.compile(r"\r\n|\r|\n")

# Of two readings that look as good, the earlier wins. The library's `best` often takes short GBK for Big5.
ENCODINGS = ["utf_8", "utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be", "gb18030", "big5", "cp1252", "cp932"]
MOST_DOUBT = 0.2

_KANA = re.compile("[ぁ-ヶ]{2}")
_WORD = re.compile("[一-鿿ぁ-ヶ]{3}")
_NARROW_KANA = re.compile("[｡-ﾟ]")  # what Chinese turns into when it is read as Shift-JIS


def decode(data: bytes) -> tuple[str, str]:
    """Text and an encoding that give the same bytes back, so a BOM stays in the text."""
    readings = from_bytes(
        data,
        chunk_size=4096,
        cp_isolation=ENCODINGS,
        threshold=math.inf,
        preemptive_behaviour=False,
        language_threshold=1.0,  # The language is not wanted.
    )
    best = min(readings, key=lambda reading: (_doubt(reading), ENCODINGS.index(reading.encoding)), default=None)
    if best is None or _doubt(best) > MOST_DOUBT:
        line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        cause = _("The text is damaged here, or is in an encoding that cannot be recognised.")
        raise refusal("bad-encoding", cause, _("Open the file in an editor and save it as UTF-8."), line=line)
    return data.decode(best.encoding), codecs.lookup(best.encoding).name


def _doubt(reading: CharsetMatch) -> float:
    """How garbled the library finds a reading. Valid UTF-8 and marked text are right, however odd their symbols."""
    is_sure = (reading.encoding == "utf_8" and b"\0" not in reading.raw[:2]) or str(reading).startswith(BOM)
    if is_sure:
        return -2.0
    return -1.0 if reading.encoding == "cp932" and _is_japanese(str(reading)) else round(reading.chaos, 1)


def _is_japanese(text: str) -> bool:
    """A few Japanese words among many figures look no more garbled in another encoding."""
    return bool(_KANA.search(text) or (_WORD.search(text) and not _NARROW_KANA.search(text)))


def encode(text: str, encoding: str) -> bytes:
    """In the file's own encoding, unless the text has outgrown it; then as UTF-8, marked so for Notepad."""
    try:
        data = text.encode(encoding)
        if decode(data)[0] == text:
            return data
    except (UnicodeEncodeError, RhymebookError):
        pass
    return (BOM + text.removeprefix(BOM)).encode()


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
