"""The document model. All text in it is plain: each writer escapes it for its own format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from rhymebook import i18n
from rhymebook.model.event import HORIZON
from rhymebook.text import width

_LONGEST_LABEL = 40  # letters
_MOST_COLUMNS = 4  # that fit a phone
_FEW_ROWS = 8

# Chart colours that tell apart on light and dark grounds, and for most colour-blind readers.
LINES = ("#1F8A8A", "#D9782D", "#6F6BD9", "#C4497A", "#6E9A2E", "#A8743F", "#3F8FD9")
GREY = "#8A8F98"


@dataclass(frozen=True)
class Heading:
    text: str
    level: Literal[2, 3] = 2


@dataclass(frozen=True)
class Paragraph:
    text: str
    style: Literal["plain", "lead", "quote", "note"] = "plain"


@dataclass(frozen=True)
class Item:
    text: str
    lead: str = ""  # set in bold before the text, with its own punctuation


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Item]
    numbered: bool = False


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    figures_from: int | None = None  # the columns from this one on hold figures, and align right

    def is_figure(self, column: int) -> bool:
        return self.figures_from is not None and column >= self.figures_from

    @property
    def holds_prose(self) -> bool:
        """Such a table is too wide for a phone, where each row is set as a block of its own."""
        return any(width(cell) > _LONGEST_LABEL for row in self.rows for cell in row)

    @property
    def is_wide(self) -> bool:
        """A few rows of many figures. On a phone each row is a block, so that no column is hidden past the edge."""
        return len(self.header) > _MOST_COLUMNS and len(self.rows) <= _FEW_ROWS and not self.holds_prose


@dataclass(frozen=True)
class Line:
    label: str  # short and the same in every language, such as 1995-07; without one, its last value stands in
    name: str
    values: Sequence[float]  # months from 0, in percent
    dashed: bool = False


@dataclass(frozen=True)
class PathChart:
    lines: Sequence[Line]
    caption: str
    limits: tuple[float, float]  # the range to draw, in percent; a line that leaves it is cut off there
    band: dict[int, list[float]] | None = None  # by percentile
    months: int = HORIZON

    @property
    def step(self) -> int:
        """Months from one mark on its axis to the next."""
        return 3 if self.months <= HORIZON else 6


@dataclass(frozen=True)
class NewPage:
    """The start of a page that can stand alone, with a title of its own."""

    title: str
    subtitle: str


Block = Heading | Paragraph | Bullets | Table | PathChart | NewPage


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    blocks: Sequence[Block]
    compact: bool = False  # set tightly, to fit one page
    language: str = field(default_factory=i18n.language)


def bullets(texts: Sequence[str], *, numbered: bool = False) -> list[Block]:
    """A list, or nothing when there is nothing to list."""
    return [Bullets([Item(text) for text in texts], numbered)] if texts else []


def line_colour(number: int) -> str:
    return LINES[number % len(LINES)]
