"""From nodes to plain data. The field's form decides what a node means, never YAML's guess."""

import re
from typing import Any

import yaml

from rhymebook.i18n import _
from rhymebook.model.fields import Fields
from rhymebook.model.problem import Problem, refusal
from rhymebook.model.shape import FieldPath, Shape
from rhymebook.model.values import Form, table_of
from rhymebook.storage.document import Document
from rhymebook.storage.yaml_nodes import MAX_DEPTH, MAX_NODES, too_complex

MOST_REMARKS = 100  # warnings about one file, and unknown keys that are checked for a slip

_WIKI_LINK = re.compile(r"\[\[[^[]")
_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_CHARACTERS_A_VALUE = 100  # A long text counts as many, or aliases could repeat it without end.
_NOTHING = {"~", "null", "Null", "NULL"}
_LISTS = (Form.TEXTS, Form.LABELS, Form.LINKS, Form.NUMBERS)
_SENTENCES = (Form.TEXT, Form.PROSE, Form.TEXTS)
_STRUCTURES = (Form.SECTION, Form.SECTIONS, Form.TABLE, Form.ANY)
_TABLE = Form.TABLE  # Looking a member up on an enum is slow, and this one is asked about for every value.


class Extractor:
    """Reads the values of one document, and collects warnings on the way."""

    def __init__(self, document: Document) -> None:
        self.document = document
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
            if (value := self.value(child, field or shape.at((name,)), (*path, name), depth + 1)) is not None:
                fields[name] = value
        return fields

    def _check_key(self, key: yaml.Node, name: str, earlier: yaml.Node | None, shape: Shape, path: FieldPath) -> None:
        if earlier is not None:
            cause = _("“{name}” is given twice, first on line {line}.", name=name, line=self.document.line(earlier))
            place = {"line": self.document.line(key), "field": ".".join((*path, name))}
            raise refusal("duplicate-key", cause, _("Merge the two into one."), **place)
        if not shape.fields:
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
