"""Front matter as a document that knows where each value stands, and the plain data that it holds.

The field's form decides what a node means, never YAML's guess.
"""

import re
from bisect import bisect_right
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml

from rhymebook.errors import Problem, RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.model.fields import Fields
from rhymebook.model.shape import FieldPath, Shape
from rhymebook.model.values import Form, table_of
from rhymebook.storage.encoding import LINE_END, with_lf
from rhymebook.storage.front_matter import LINES, MAX_DEPTH, MAX_NODES, Layout, compose, line_at, too_complex
from rhymebook.storage.yaml_repair import SPACES, Repair, find_repairs, may_mislead, repaired

Entry = tuple[yaml.Node, yaml.Node]

OWN = "my_"
MOST_REMARKS = 100  # warnings about one file, and unknown keys that are checked for a slip

_WIKI_LINK = re.compile(r"\[\[[^[]")
_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_CHARACTERS_A_VALUE = 100  # A long text counts as many, or aliases could repeat it without end.
_NOTHING = {"~", "null", "Null", "NULL"}
_LISTS = (Form.TEXTS, Form.LABELS, Form.LINKS, Form.NUMBERS)
_SENTENCES = (Form.TEXT, Form.PROSE, Form.TEXTS)
_STRUCTURES = (Form.SECTION, Form.SECTIONS, Form.TABLE, Form.ANY)
_TABLE = Form.TABLE  # Looking a member up on an enum is slow, and this one is asked about for every value.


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


class Extractor:
    """Reads the values of one document, and collects warnings on the way.

    The fields that are named in `own` are read as keys of the user's own, with `OWN` before their names.
    """

    def __init__(self, document: Document, own: Container[str] = ()) -> None:
        self.document, self._own = document, own
        self.warnings: list[Problem] = []
        self._nodes = self._unknown_keys = 0
        self._has_comments = " #" in document.text

    def fields(self) -> Fields:
        root = self.document.root
        return self._mapping(root, self.document.shape, (), 0) if root else {}

    def value(self, node: yaml.Node, shape: Shape, path: FieldPath = (), depth: int = 0) -> Any:
        """The node's data, or None when it is empty."""
        self._count(depth)
        form = shape.form
        if isinstance(node, yaml.ScalarNode):
            return None if not node.style and node.value in _NOTHING else self._scalar(node, form, path)
        if form in _LISTS:
            return self._list(node, shape, path, depth) or None
        if form in _STRUCTURES:
            return self._structure(node, shape, path, depth) or None
        if isinstance(node, yaml.SequenceNode) and not node.flow_style:
            return "\n".join(self._list(node, Shape(Form.TEXTS), path, depth)) or None
        return self._as_typed(node) if node.value else None

    def _count(self, depth: int) -> None:
        self._nodes += 1
        if depth > MAX_DEPTH or self._nodes > MAX_NODES:
            raise too_complex()

    def _scalar(self, node: yaml.ScalarNode, form: Form, path: FieldPath) -> Any:
        text = node.value.strip()
        self._nodes += len(text) // _CHARACTERS_A_VALUE
        if not text:
            return None
        if form in _SENTENCES:
            if self._has_comments and not node.style:
                self._warn_of_comment(node, path)
        elif node.start_mark.line != node.end_mark.line and not node.style and form in _LISTS:
            return self._as_typed(node)  # One label a line, without dashes.
        return {"summary": text} if form is _TABLE else text

    def _warn_of_comment(self, node: yaml.Node, path: FieldPath) -> None:
        if self.document.text.startswith(" #", self.document.offset(node.end_mark)):
            cause = _("What follows # is a comment, and is not part of the text.")
            self._warn("cut-by-comment", cause, _("If it belongs to the text, put the value in quotes."), node, path)

    def _list(self, node: yaml.Node, shape: Shape, path: FieldPath, depth: int) -> list[str]:
        self._count(depth)
        if isinstance(node, yaml.MappingNode):
            spans = [(self.document.start(entry[0]), self.document.value_span(entry)[1]) for entry in node.value]
            return [self._source(start, end) for start, end in spans]
        if shape.form is Form.LINKS and _WIKI_LINK.match(self.document.text, self.document.start(node)):
            return [self._as_typed(node)]  # a wiki link, which YAML takes for a list in a list
        if shape.form is Form.TEXTS and isinstance(node, yaml.SequenceNode) and node.flow_style:
            node = self._with_thousands_rejoined(node)
        items = []
        for item in node.value:
            if isinstance(item, yaml.ScalarNode):
                self._count(depth + 1)
                items.append((item.style or item.value != "~") and self._scalar(item, shape.form, path))
            elif isinstance(item, yaml.SequenceNode) and not (item.flow_style and shape.form is Form.TEXTS):
                items += self._list(item, shape, path, depth + 1)
            else:
                items.append(self._as_typed(item))
        return [item for item in items if item]

    def _with_thousands_rejoined(self, node: yaml.Node) -> yaml.Node:
        """In [up 1,200 lots], the comma parts no items."""
        text, items = self.document.text, list[yaml.Node]()
        for item in node.value:
            plain = items and all(isinstance(part, yaml.ScalarNode) and not part.style for part in (items[-1], item))
            if plain and item.value[:1].isdigit() and _THOUSANDS.match(text, self.document.start(item) - 2):
                first = items.pop()
                item = yaml.ScalarNode("", f"{first.value},{item.value}", first.start_mark, item.end_mark)
            items.append(item)
        return yaml.SequenceNode("", items)

    def _structure(self, node: yaml.Node, shape: Shape, path: FieldPath, depth: int) -> Any:
        if isinstance(node, yaml.MappingNode):
            fields = self._mapping(node, shape, path, depth)
            return [fields] if fields and shape.form is Form.SECTIONS else fields
        if shape.form is Form.TABLE:
            return table_of(self._list(node, Shape(Form.TEXTS), path, depth))
        inner = Shape(Form.SECTION, fields=shape.fields) if shape.form is Form.SECTIONS else shape
        return [item for child in node.value if (item := self.value(child, inner, path, depth + 1)) is not None]

    def _mapping(self, node: yaml.MappingNode, shape: Shape, path: FieldPath, depth: int) -> Fields:
        fields: Fields = {}
        seen: dict[str, yaml.Node] = {}
        for key, child in node.value:
            name = key.value if isinstance(key, yaml.ScalarNode) else self._as_typed(key)
            field = shape.fields.get(name) or shape.fields.get(name := shape.name_for(name))
            if field is None or name in seen:
                self._check_key(key, name, seen.get(name), shape, path)
            seen[name] = key
            if self._own and ".".join((*path, name)) in self._own:
                field, name = None, OWN + name
            if (value := self.value(child, field or shape.at((name,)), (*path, name), depth + 1)) is not None:
                fields[name] = value
        return fields

    def _check_key(self, key: yaml.Node, name: str, earlier: yaml.Node | None, shape: Shape, path: FieldPath) -> None:
        if earlier is not None:
            cause = _("“{name}” is given twice, first on line {line}.", name=name, line=self.document.line(earlier))
            place = {"line": self.document.line(key), "field": ".".join((*path, name))}
            raise refusal("duplicate-key", cause, _("Merge the two into one."), **place)
        if not shape.fields or name.startswith(OWN):
            return
        if name == "<<":
            cause = _("Fields merged in with << are not read.")
            raise refusal("merge-key", cause, _("Write them out here."), line=self.document.line(key))
        self._unknown_keys += 1
        if self._unknown_keys <= MOST_REMARKS and (near := shape.nearest(name)):
            cause = _("“{name}” is not a field here; it is kept, but not used.", name=name)
            self._warn("near-miss", cause, _("Did you mean {field}?", field=near), key, (*path, name))

    def _warn(self, code: str, cause: str, remedy: str, node: yaml.Node, path: FieldPath) -> None:
        if len(self.warnings) < MOST_REMARKS:
            line = self.document.line(node)
            self.warnings.append(Problem(code, cause, remedy, line=line, field=".".join(path), severity="warning"))

    def _as_typed(self, node: yaml.Node) -> str:
        """`Risk: too high` is a mapping to YAML and a sentence to its writer."""
        self._measure(node, 0)
        return self._source(self.document.start(node), self.document.end(node))

    def _measure(self, node: yaml.Node | tuple[yaml.Node, yaml.Node], depth: int) -> None:
        self._count(depth)
        for child in node if isinstance(node, tuple) else [] if isinstance(node, yaml.ScalarNode) else node.value:
            self._measure(child, depth + (not isinstance(child, tuple)))

    def _source(self, start: int, end: int) -> str:
        self._nodes += (end - start) // _CHARACTERS_A_VALUE
        self._count(0)
        return "\n".join(line.strip() for line in self.document.text[start:end].splitlines())
