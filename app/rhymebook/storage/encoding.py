"""Bytes to text and back."""

import codecs
import math
import re

from charset_normalizer import CharsetMatch, from_bytes

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _

BOM = "\ufeff"
LINE_END = re.compile(r"\r\n|\r|\n")

# Each with what is added to the library's figure for how garbled it reads. Of two that come out level, the earlier
# wins: the library's own `best` takes half of all short GBK for Big5. Short GBK reads nearly as well in Shift-JIS.
ENCODINGS = {
    **dict.fromkeys(["ascii", "utf_8", "utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be"], 0.0),
    **dict.fromkeys(["gb18030", "big5", "cp1252"], 0.0),
    "cp932": 0.04,
}
MOST_DOUBT = 0.25

_UTF_8 = ("ascii", "utf_8")


def decode(data: bytes) -> tuple[str, str]:
    """Text and an encoding that give the same bytes back, so a BOM stays in the text."""
    names = list(ENCODINGS)
    readings = from_bytes(
        data,
        chunk_size=4096,
        cp_isolation=names,
        threshold=math.inf,
        preemptive_behaviour=False,
        language_threshold=1.0,  # The language is not wanted.
    )
    best = min(readings, key=lambda reading: (_doubt(reading), names.index(reading.encoding)), default=None)
    if best is None or _doubt(best) > MOST_DOUBT:
        line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        cause = _("The text is damaged here, or is in an encoding that cannot be recognised.")
        raise refusal("bad-encoding", cause, _("Open the file in an editor and save it as UTF-8."), line=line)
    return data.decode(best.encoding), "utf-8" if best.encoding in _UTF_8 else codecs.lookup(best.encoding).name


def _doubt(reading: CharsetMatch) -> float:
    """Valid UTF-8 and marked text are right, however odd their symbols."""
    is_sure = (reading.encoding in _UTF_8 and b"\0" not in reading.raw[:2]) or str(reading).startswith(BOM)
    return -1.0 if is_sure else reading.chaos + ENCODINGS[reading.encoding]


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
