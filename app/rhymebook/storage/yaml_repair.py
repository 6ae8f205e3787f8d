"""Mend, in a copy, the ways in which typed front matter differs from YAML. The file itself is never touched.

Each repair stays within its line, and is kept as a `Repair` so that positions in the copy map back to the file.
"""

import re
from typing import NamedTuple

import yaml

from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.model.shape import ANY, PROSE, Shape
from rhymebook.model.values import Form
from rhymebook.storage.front_matter import LINES, MAX_NODES, compose, line_at, too_complex
from rhymebook.storage.yaml_text import double_quoted

SPACES = " \t\u3000\xa0\u2002\u2003\u2009\u202f"

# What YAML would accept but read otherwise than it was meant. Each pattern starts with one fixed character, which `re`
# finds many times faster than it tries a choice at every place.
_MISLEADING = [
    re.compile(pattern)
    for pattern in (
        *(r"#[^\s#]", ": +[!&]", "- +[!&?]", "\x85", "\u2028", "\u2029"),
        rf"\n *+(?:[{SPACES[1:]}•·–—－*]|-[^ \r\n]|\w++(?:：|:[^ \r\n]))",
    )
]

_DASH = re.compile(rf"-(?:[{SPACES}]+|$)")
_BULLET = re.compile(rf"[•·–—－][{SPACES}]*|[*+][{SPACES}]+|-(?![\d.])")
_YAML_KEY = re.compile(
    r"""(?P<key>"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s"'\[{#@*`!&%|>].*?)(?<! ) *(?P<colon>:)(?: +|$)"""
)
_TYPED_KEY = re.compile(rf"(?P<key>\w[^:：]{{0,60}}?) *(?P<colon>[:：])[{SPACES}]*")
_BLOCK_HEADER = re.compile(r"[|>][+\-\d]{0,2}(\s+#.*)?")
_COMMENT = re.compile(r"(?<![ \t])([ \t]+#(\s.*|#.*)?|[ \t]{2,}#.*)$")
_COMMENT_AFTER_HASHTAGS = re.compile(r"(?<![ \t])[ \t]+#(\s.*|#.*)?$")
_LISTS = (Form.TEXTS, Form.LABELS, Form.LINKS)
_MAPPINGS = (Form.SECTION, Form.SECTIONS, Form.TABLE)
_WORDS = (Form.TEXT, Form.PROSE, Form.ANY, *_LISTS)


class Repair(NamedTuple):
    start: int
    end: int
    text: str


class _Line(NamedTuple):
    start: int
    text: str  # without its line end
    indent: int

    @property
    def content(self) -> str:
        return self.text[self.indent :].rstrip(SPACES)


def may_mislead(source: str) -> bool:
    source = f"\n{source}"
    return any(pattern.search(source) for pattern in _MISLEADING)


def find_repairs(text: str, start: int, end: int, shape: Shape) -> list[Repair]:
    """The repairs that `text[start:end]` needs, in order."""
    if text.count("\n", start, end) > MAX_NODES:
        raise too_complex()
    return _Scan(text, start, end, shape).run()


def repaired(text: str, start: int, end: int, repairs: list[Repair]) -> str:
    parts = []
    for repair in repairs:
        parts += [text[start : repair.start], repair.text]
        start = repair.end
    return "".join([*parts, text[start:end]])


def _has_hashtag(value: str) -> bool:
    """Whether YAML would take for a comment what was not typed as one, as in "Our #1 pick"."""
    return " #" in _COMMENT.sub("", value)


class _Scan:
    """One pass over the lines, following the indentation to know which field each belongs to."""

    def __init__(self, text: str, start: int, end: int, shape: Shape) -> None:
        self.text = text
        self.lines = [
            _Line(found.start(), line := found[0].rstrip("\r\n"), len(line) - len(line.lstrip(SPACES)))
            for found in LINES.finditer(text, start, end)
        ]
        self.anchors = set(re.findall(r"&([\w-]+)", text[start:end])) & set(re.findall(r"\*([\w-]+)", text[start:end]))
        self.parents = [(-1, shape)]
        self.repairs: list[Repair] = []
        self.next = 0

    def run(self) -> list[Repair]:
        while self.next < len(self.lines):
            line = self.lines[self.next]
            self.next += 1
            self._mend_indent(line, line.indent)
            if line.content and not line.content.startswith("#"):
                self._entry(line)
        return sorted(self.repairs, key=lambda repair: repair.start)

    def _replace(self, line: _Line, start: int, end: int, text: str) -> None:
        if line.text[start:end] != text:
            self.repairs.append(Repair(line.start + start, line.start + end, text))

    def _mend_indent(self, line: _Line, width: int) -> None:
        self._replace(line, 0, min(width, line.indent), " " * min(width, line.indent))

    def _entry(self, line: _Line) -> None:
        """A line that starts a list item, a field, or both."""
        at = column = line.indent
        is_item = _DASH.match(line.text, at) or _BULLET.match(line.text, at)
        while self.parents[-1][0] > column or (self.parents[-1][0] == column and not is_item):
            self.parents.pop()
        shape = self.parents[-1][1]
        dash = _DASH.match(line.text, at) or (shape.form in _LISTS and _BULLET.match(line.text, at))
        if dash:
            self._replace(line, at, at := dash.end(), "-".ljust(max(2, len(dash[0]))))
            shape = PROSE if shape.form is Form.TEXTS else shape
        key = _YAML_KEY.match(line.text, at)
        misleads = _has_hashtag(line.text[at:]) or line.text.startswith(("? ", "- "), at)
        if dash and shape is PROSE and misleads and not self._continuation(column):
            key = None  # One sentence, whatever colons it holds.
        if shape.form in _MAPPINGS and (typed := _TYPED_KEY.match(line.text, at)):
            key = typed if not key or shape.name_for(typed["key"]) in shape.fields else key
            if not re.fullmatch(
                ": +|:$", line.text[key.start("colon") : key.end()] + "x" * (key.end() < len(line.text))
            ):
                self._replace(line, key.start("colon"), key.end(), ":".ljust(max(2, key.end() - key.start("colon"))))
        if key:
            column, at = at, key.end()
            shape = shape.at((shape.name_for(key["key"].strip("\"'")),)) if shape.form in _MAPPINGS else ANY
            self.parents.append((column, shape))
        if key or dash:
            self._value(line, at, column, shape.form)

    def _below(self, column: int) -> list[_Line]:
        """The lines from here that are indented beyond `column`."""
        end = self.next
        while end < len(self.lines) and (self.lines[end].indent > column or self.lines[end].content[:1] in "]}"):
            end += 1
        return self.lines[self.next : end]

    def _continuation(self, column: int) -> list[_Line]:
        return [line for line in self._below(column) if line.content and not line.content.startswith("#")]

    def _value(self, line: _Line, at: int, column: int, form: Form) -> None:
        value = line.text[at:].rstrip(SPACES)
        if not value or re.match(r"#(\s|#|$)", value):
            return
        below, more = self._below(column), self._continuation(column)
        if _BLOCK_HEADER.fullmatch(value) and (any(other.content for other in below) or not _has_hashtag(value)):
            self._skip(below, next((other.indent for other in below if other.content), 0))
        elif value.startswith("#") or value.lstrip("&") in self.anchors:
            following = self.lines[self.next + len(below) :][:1]
            opens_list = any(other.indent == column and _DASH.match(other.content) for other in following)
            if value[0] == "#" and form in _WORDS and not more and not (opens_list and line.content[0] != "-"):
                self._quote(line, at, value)
        elif more:
            self._refuse_mixed_indent(line, more[0])
            self._skip(below, len(self.text))
        elif form not in _MAPPINGS and self._needs_quotes(value, form):
            self._quote(line, at, value)

    def _skip(self, lines: list[_Line], indent: int) -> None:
        """Pass over the further lines of one value. In a block, white space beyond `indent` is the text's own."""
        for line in lines:
            own_spaces = len(line.text) - len(line.text.lstrip(" "))
            self._mend_indent(line, own_spaces if own_spaces and indent < len(self.text) else indent)
        self.next += len(lines)

    def _refuse_mixed_indent(self, line: _Line, following: _Line) -> None:
        # A tab has no agreed width, so a deeper line might be meant as a sibling.
        if not following.text.startswith(line.text[: line.indent]):
            raise refusal(
                "mixed-indent",
                _("This line and the one above are indented with different characters (tab, full-width space, space)."),
                _("Indent with two ordinary spaces a level."),
                line=line_at(self.text, following.start),
            )

    def _needs_quotes(self, value: str, form: Form) -> bool:
        plain = _COMMENT.sub("", value)
        if value[0] in "&*!":
            return not value.startswith("!!") and re.split(r"\s", value[1:])[0] not in self.anchors
        is_text = value[0] not in ("\"'" if form in (Form.TEXT, Form.PROSE) else "\"'[{")
        if is_text and form in _WORDS and (_has_hashtag(value) or re.search(r"[\x85\u2028\u2029]", plain)):
            return True
        unfinished = (value[0] in "\"'" and value[0] not in value[1:]) or (
            value[0] == "[" and not re.search("[]】］]", value)
        )
        try:
            compose(f"key: {value}")
        except yaml.YAMLError:
            return not unfinished
        return False

    def _quote(self, line: _Line, at: int, value: str) -> None:
        value = (_COMMENT_AFTER_HASHTAGS if value.lstrip("[").startswith("#") else _COMMENT).sub("", value)
        # "He said "no"" is in quotes; "Black Monday" hits "tech" only begins and ends with some.
        wrapped = re.fullmatch(r"""(["'])(?!(?:(?!\1).)*\S\1\s).*\1""", value)
        self._replace(line, at, at + len(value), double_quoted(value[1:-1] if wrapped else value))
