"""Text without the differences that a reader ignores: case, width and accents. And its size on a line."""

import re
import unicodedata

HAN = "\u3400-\u9fff"  # Chinese characters, for a class in a pattern

_ACCENT = re.compile("[\u0300-\u036f\u0591-\u05bd\u064b-\u065f]")  # of alphabets, Hebrew and Arabic


def composed(text: str) -> str:
    """Each letter and its accents as one character, whichever way a system stored them."""
    return unicodedata.normalize("NFC", text)


def narrow(text: str) -> str:
    """Full-width and other variant forms as plain ones.

    >>> narrow("Ｒ３，５％")
    'R3,5%'
    """
    return unicodedata.normalize("NFKC", text)


def narrow_in_place(text: str) -> str:
    """As `narrow`, but a character for a character, so that offsets hold."""
    if text.isascii():
        return text
    return "".join(new if len(new) == 1 else old for old, new in zip(text, map(narrow, text), strict=True))


def fold(text: str) -> str:
    """The text without differences of case, width or outer space."""
    return narrow(text).casefold().strip()


def fold_spaces(text: str) -> str:
    """As `fold`, and with each run of white space as one space."""
    return " ".join(fold(text).split())


def fold_accents(text: str) -> str:
    """The text without differences of case, width or accents.

    >>> fold_accents("Ｚoë KÖP")
    'zoe kop'
    """
    if text.isascii():
        return text.lower()
    return composed(_ACCENT.sub("", unicodedata.normalize("NFKD", narrow(text).casefold())))


def any_case(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def width(text: str) -> int:
    """How wide the text is in a fixed font, where a Chinese character takes two columns."""
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def first_line(text: str, width: int = 90) -> str:
    """Cut at a space where one is near, so that no word is left in half.

    >>> first_line("Move the cash into bonds", 22), first_line("把现金分三批换成债券", 7)
    ('Move the cash into…', '把现金分三批…')
    """
    line = text.strip().partition("\n")[0]
    if len(line) <= width:
        return line
    space = line.rfind(" ", width * 3 // 4, width)
    return line[: space if space > 0 else width - 1].rstrip() + "…"
