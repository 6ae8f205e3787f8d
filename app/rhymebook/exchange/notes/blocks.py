"""A note cut into blocks by its properties, headings and labels, and the field that each label stands for."""

import dataclasses
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from frontmatter.default_handlers import YAMLHandler

from rhymebook.exchange.episode_cells import DATE, DECISION, TRIGGER
from rhymebook.exchange.journal_headers import recognised
from rhymebook.exchange.pasted.days import FULL_DATE
from rhymebook.model.shape import Shape
from rhymebook.model.values import Form
from rhymebook.storage.front_matter import Layout
from rhymebook.storage.yaml_read import Extractor, parse
from rhymebook.tables import Row
from rhymebook.text import letters_of, width

CLIENTS, CREATED, KIND, REVIEW = "clients", "created", "kind", "review_on"
CLAIM, PROBABILITY, TITLE = "forecast.claim", "forecast.probability", "title"
DATED_HEADING = "#"  # the label of a heading that opens with a date

# What notes say and spreadsheets do not. Each is matched against the whole of a label's letters.
_MEANINGS = {
    CLIENTS: r"(related)?(client|customer)s?(name|id)?|attendees?|客户(姓名|名称|编号)?",
    CREATED: r"created(at|on|time|date)?|datecreated|creationdate|创建(日期|时间)|创建于",
    KIND: r"(note)?type|类型",
    REVIEW: r"(next)?(review|revisit|followup)|checkback|下次(复盘|回顾|回访)|回访(日期|时间)?",
    TRIGGER: r"为什么|为何|客户(诉求|问题|想法|说|反馈)|client(said|says|asked|concerns?)",
    DECISION: r"decided|decisions|recommendations|advised|what(we|i)(decided|advised|did|recommended)|决定了什么",
    "": r"call|time|when|reasonable.*|.*(tolerance|reading|index|指数)",
}
_ONE_LINE = (
    DATE,
    CREATED,
    KIND,
    REVIEW,
    CLIENTS,
    PROBABILITY,
    TITLE,
    "author",
    "tags",
    "instruments",
    "size",
    "horizon",
    "product_risk",
)
_READ = ("narrative.", "forecast.", "outcome.", "reflection.", "market_context.", "action", *_ONE_LINE)
_HINDSIGHT = ("outcome.", "reflection.", "narrative.alternatives")
_LONGEST_LABEL = 36  # columns

_FRONT_MATTER = YAMLHandler(re.compile(r"^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE))  # Pandoc closes it with dots.
_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t\u3000]+|(?<=##)(?=[^\s#]))(.*)")
_UNDERLINE = re.compile(r"(={3,})|-{3,}")
_RULE = re.compile(r"\s*(?:-{3,}|\*{3,}|_{3,})\s*")
_ITEM = re.compile(r"\s*(?:[-*+]|\d\d?[.)]) ")
_HASHTAGS = re.compile(r"(?:\s*#[^\W\d][\w/-]*+)++\s*")
_NUMBERING = re.compile(r"^\W*(?:\d\d?[.、)）]|[一二三四五六七八九十][、.)）])")
_BULLET = r"(?P<bullet>\s*+(?:[-*+]|\d\d?[.)]) +)?(?:> ?)?[^\w\s*_\[【|]{0,3} ?"
_LABELS = [
    re.compile(pattern)
    for pattern in (
        r">\s*\[!\w+\][-+]? +(?P<label>[^:：]{1,60}+)[:：]?(?P<text>.*)",
        r">\s*\[!(?P<label>\w+)\][-+]?(?P<text>)",
        r"\|(?P<label>[^|]+)\|(?P<text>(?:\[\[[^\]]*\]\]|[^|])*)\|",
        rf"{_BULLET}(?P<mark>\*\*|__)(?P<label>[^*_]+)(?P=mark) ?(?:::?|：|[-–—] )?(?P<text>.*)",
        rf"{_BULLET}【(?P<label>[^】]+)】[:：]?(?P<text>.*)",
        rf"{_BULLET}\[?(?P<label>[^\W\d][^:：,，.。\[]{{0,60}})(?:::|:(?!//)|：)(?P<text>.*)",
    )
]
_DATED = re.compile(rf"\W*(?:\w+day,? )?({FULL_DATE})", re.IGNORECASE)


@dataclasses.dataclass
class Block:
    """Text under a label, or under none. `level` is that of a heading which opens it."""

    line: int
    field: str = ""
    label: str = ""
    level: int = 0
    lines: list[str] = dataclasses.field(default_factory=list)
    raw: list[str] = dataclasses.field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()

    @property
    def source(self) -> str:
        """As it was written, label and all."""
        return "\n".join(self.raw)


@lru_cache(maxsize=4096)
def meaning_of(label: str) -> str:
    """The field that a label stands for, or nothing.

    >>> [meaning_of(label) for label in ("Why?", "二、我的决定", "💡 Lessons learned", "Agenda")]
    ['narrative.trigger', 'narrative.decision', 'reflection.lessons', '']
    """
    label = _NUMBERING.sub("", label)
    if width(label) > _LONGEST_LABEL or not (letters := letters_of(label)):
        return ""
    for name, pattern in _MEANINGS.items():
        if re.fullmatch(pattern, letters):
            return name
    name = next(iter(recognised(Row(1, [label]), {}) or ()), "")
    return name if name.startswith(_READ) and not name.endswith("recorded_at") else ""


def properties_of(text: str) -> tuple[list[Block], int]:
    """The front matter's properties, and where the rest of the note begins."""
    if not (layout := _layout_of(text)):
        return [], 0
    document = parse(text, layout, Shape(Form.TABLE))
    extractor, blocks = Extractor(document), []
    for key, node in document.root.value if document.root else ():
        label = str(key.value)
        name = meaning_of(label)
        value = extractor.value(node, Shape(Form.LINKS if name in (CLIENTS, DATE, "tags") else Form.TEXT))
        if name == "tags" and isinstance(value, str):
            value = value.split()  # Obsidian's tags have no spaces.
        if lines := [value] if isinstance(value, str) else value:
            blocks.append(Block(document.line(key), name, label, lines=lines, raw=[f"- {label}: {', '.join(lines)}"]))
    return blocks, layout.body


def _layout_of(text: str) -> Layout | None:
    note = text.lstrip()
    if not (note.startswith("---") and _FRONT_MATTER.detect(note)):
        return None
    try:
        properties, rest = _FRONT_MATTER.split(note)
    except ValueError:  # Nothing closes it, so the line is a rule.
        return None
    start = text.index("\n", len(text) - len(note)) + 1
    return Layout(start, start + len(properties), len(text) - len(rest))


def blocks_of(text: str, first_line: int = 1) -> list[Block]:
    """A heading governs up to the next of its rank; a label its paragraph, or its item of a list."""
    blocks = [Block(first_line)]
    section = Block(0)  # the labelled heading in force
    for number, line, level in _lines(text, first_line):
        opened = _heading(number, line, level) if level > 0 else _labelled(number, line) if level == 0 else None
        if _RULE.fullmatch(line) and level == 0:
            opened = section = Block(number)
        elif opened and _lies_within(opened, section):
            opened = None
        elif opened and level:
            section = opened if opened.field not in ("", DATE, TITLE) else Block(0)
        if not opened and _ends(blocks[-1], line, level):
            opened = Block(number, "" if _HASHTAGS.fullmatch(line) else section.field, lines=[line])
        if opened:
            blocks.append(opened)
        else:
            blocks[-1].lines.append(re.sub(r"^> ?", "", line))
        blocks[-1].raw.append(line)
    return blocks


def _lines(text: str, first_line: int) -> Iterator[tuple[int, str, int]]:
    """Each line with its number, and its level as a heading: 0 for none, and -1 within code."""
    lines = text.split("\n")
    is_code = is_underline = False
    for number, (line, following) in enumerate(pairwise([*lines, ""]), first_line):
        is_fence = line.lstrip().startswith(("```", "~~~"))
        is_code ^= is_fence
        underline = line.strip() and _UNDERLINE.fullmatch(following.strip())
        if is_underline:
            is_underline = False
        elif is_code or is_fence:
            yield number, line, -1
        elif heading := _HEADING.match(line):
            yield number, line, len(heading[1])
        elif underline and (underline[1] or (meaning_of(line) and not re.search("[:：].", line))):
            is_underline = True
            yield number, line, 1 if underline[1] else 2
        else:
            yield number, line, 0


def _heading(number: int, line: str, level: int) -> Block:
    words = line.strip("# \t\u3000")
    label, *text = re.split("[:：]", words.replace("**", ""), maxsplit=1)
    name = meaning_of(label)
    if dated := _DATED.match(words):
        return Block(number, DATE, DATED_HEADING, level, [dated[1]])
    if level == 1 and (not name or any(text) or (name == TRIGGER and width(label) > len("background"))):
        return Block(number, TITLE, TITLE, level, [words])  # "Why we sold" names the note.
    return Block(number, name, label, level, text)


def _labelled(number: int, line: str) -> Block | None:
    found = _label(line)
    name = meaning_of(found["label"]) if found else ""
    if not (found and name):
        return None
    text = found["text"].strip()
    return Block(
        number, name, found["label"], lines=[text.removesuffix("]") if "::" in line and "[[" not in text else text]
    )


def _label(line: str) -> re.Match[str] | None:
    return next(filter(None, (label.fullmatch(line.rstrip()) for label in _LABELS)), None)


def _lies_within(block: Block, section: Block) -> bool:
    """A date or a reason under Outcome is the outcome's, and not the decision's."""
    if not section.field or 0 < block.level <= section.level:
        return False
    is_in_hindsight = section.field.startswith(_HINDSIGHT) and not block.field.startswith((*_HINDSIGHT, "tags"))
    is_its_date = block.label == DATED_HEADING or (block.field == DATE and section.field == REVIEW)
    return not block.field or is_its_date or (is_in_hindsight and not block.level)


def _ends(block: Block, line: str, level: int) -> bool:
    """Whether a line that has no label of ours lies beyond the block."""
    if not block.field:
        return False
    if _HASHTAGS.fullmatch(line):
        return block.field != "tags"
    if block.field in _ONE_LINE and any(block.lines):
        return bool(block.lines[0]) or not _ITEM.match(line)
    if block.level or not block.label:
        return False
    first, other = block.raw[0], _label(line)
    if level > 0 or first.startswith("|") or (first.startswith(">") and not line.startswith(">")):
        return True
    if _ITEM.match(first) and (_ITEM.match(line) or not line.strip()):
        return _indent(line) <= _indent(first)
    if other and not other.groupdict().get("bullet") and re.search("[:：【]", line):
        return any(block.lines) or line.startswith(("**", "【"))
    return bool(block.lines[0]) and not line.strip()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
