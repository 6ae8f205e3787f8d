"""A file's text with its parsed front matter, and the way from a node back to its place in the text."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

import yaml

from rhymebook.i18n import _
from rhymebook.model.problem import RhymebookError, refusal
from rhymebook.model.shape import Shape
from rhymebook.storage.encoding import LINE_END, with_lf
from rhymebook.storage.fences import LINES, Layout, line_at
from rhymebook.storage.repairs import SPACES, Repair, find_repairs, may_mislead, repaired
from rhymebook.storage.yaml_nodes import compose

Entry = tuple[yaml.Node, yaml.Node]


@dataclass(frozen=True)
class Document:
    text: str
    layout: Layout
    shape: Shape
    root: yaml.MappingNode | None  # None when there are no fields
    repairs: list[Repair]

    @property
    def body(self) -> str:
        return tidy_body(self.text[self.layout.body :])

    @property
    def newline(self) -> str:
        found = LINE_END.search(self.text, self.layout.start)
        return found[0] if found else "\n"

    @cached_property
    def _shifts(self) -> tuple[list[int], list[int]]:
        """Where each repair ends in the parsed copy, and what to add from there on to reach the file's offset."""
        ends, shifts = [], [self.layout.start]
        for repair in self.repairs:
            ends.append(repair.start - shifts[-1] + len(repair.text))
            shifts.append(repair.end - ends[-1])
        return ends, shifts

    def offset(self, mark: yaml.Mark) -> int:
        ends, shifts = self._shifts
        return mark.index + shifts[bisect_right(ends, mark.index)]

    def start(self, node: yaml.Node) -> int:
        return self.offset(node.start_mark)

    def end(self, node: yaml.Node) -> int:
        """Just past the node's last character. YAML's own end mark runs on over comments and blank lines."""
        if isinstance(node, yaml.CollectionNode) and not node.flow_style:
            last = node.value[-1]
            return self.value_span(last)[1] if isinstance(node, yaml.MappingNode) else self.end(last)
        start = self.start(node)
        return start + len(self.text[start : self.offset(node.end_mark)].rstrip(" \t\r\n"))

    def after_colon(self, key: yaml.Node) -> int:
        colon = re.compile("[:：]").search(self.text, self.end(key))
        return colon.end() if colon else self.end(key)

    def value_span(self, entry: Entry) -> tuple[int, int]:
        key, value = entry
        colon = self.after_colon(key)
        # An alias shares its anchor's node, which lies elsewhere.
        if self.start(value) < self.end(key) and (alias := re.compile(r"\*[\w-]+").search(self.text, colon)):
            return alias.span()
        start, end = self.start(value), self.end(value)
        return (start, end) if end > start else (colon, colon)

    def line(self, node: yaml.Node) -> int:
        return line_at(self.text, self.start(node))

    def line_of(self, field: str | None) -> int:
        """The line of a dotted field, or of the nearest part of it that the file has."""
        node: yaml.Node | None = self.root
        place, shape = node, self.shape
        for name in (field or "").split("."):
            if isinstance(node, yaml.SequenceNode) and name.isdigit() and int(name) < len(node.value):
                place = node = node.value[int(name)]
            elif entry := find_entry(node, shape, name):
                (place, node), shape = entry, shape.at((name,))
            else:
                break
        return self.line(place) if place else 1


def find_entry(node: yaml.Node | None, shape: Shape, name: str) -> Entry | None:
    entries = node.value if isinstance(node, yaml.MappingNode) else []
    return next(((key, value) for key, value in entries if shape.name_for(str(key.value)) == name), None)


def tidy_body(text: str) -> str:
    return re.sub(r"\A\s*\n", "", with_lf(text).rstrip())


def parse(text: str, layout: Layout, shape: Shape) -> Document:
    source = text[layout.start : layout.end]
    if not may_mislead(source):
        try:
            return _document(text, layout, shape, source, [])
        except yaml.YAMLError:
            pass  # Perhaps a repair will do.
    repairs = find_repairs(text, layout.start, layout.end, shape)
    source = repaired(text, layout.start, layout.end, repairs)
    try:
        return _document(text, layout, shape, source, repairs)
    except yaml.YAMLError as error:
        raise _syntax_problem(error, text, layout) from None


def _document(text: str, layout: Layout, shape: Shape, source: str, repairs: list[Repair]) -> Document:
    root = compose(source)
    if root is not None and not isinstance(root, yaml.MappingNode):
        raise yaml.MarkedYAMLError(problem_mark=root.start_mark)
    return Document(text, layout, shape, root, repairs)


def _syntax_problem(error: yaml.YAMLError, text: str, layout: Layout) -> RhymebookError:
    first = line_at(text, layout.start)
    if not isinstance(error, yaml.MarkedYAMLError):
        odd = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]").search(text, layout.start)
        cause = _("There is a control character here, which an editor may not show.")
        line = line_at(text, odd.start()) if odd else first
        return refusal("control-character", cause, _("Delete it, or type the line again."), line=line)
    context = error.context or ""
    unclosed = "flow" in context or "quoted" in context
    mark = error.context_mark if unclosed or "simple key" in context else error.problem_mark
    lines = LINES.findall(text, layout.start, layout.end)
    number = min(mark.line if mark else 0, len(lines) - 1)
    shown = lines[number].strip()[:60]
    if unclosed:
        cause = _("A quote or bracket in “{text}” is not closed, or is out of place.", text=shown)
        remedy = _("Close it, or put the whole value in straight quotes.")
    elif any(re.match(f" *[{SPACES[1:]}]", line) for line in lines[max(0, number - 1) : number + 1]):
        cause = _("This line and the one above are indented with different characters (tab, full-width space, space).")
        remedy = _("Indent with two ordinary spaces a level.")
    else:
        cause = _("“{text}” is not a field or a list item in this place.", text=shown)
        remedy = _(
            "Write “name: value”, indent it like its neighbours, and put quotes around a value that holds a colon. "
            "If the body starts here, close the front matter with a line of --- above it."
        )
    return refusal("bad-syntax", cause, remedy, line=first + number)
