"""The new text of a file: a whole one, or an old one with single values replaced.

Nothing is returned that does not read back as intended.
"""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, TypeVar

import yaml

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.model.base import Record, Section
from rhymebook.model.fields import differences, dig
from rhymebook.model.shape import FieldPath, Shape, shape_of
from rhymebook.storage import yaml_text
from rhymebook.storage.encoding import LINE_END
from rhymebook.storage.files import too_large
from rhymebook.storage.records import MAX_BYTES, MISFIT, Stored, parse_document, parse_stored
from rhymebook.storage.yaml_read import OWN, Document, Entry, Extractor, find_entry, tidy_body

S = TypeVar("S", bound=Section)


def written(record: S, body: str, path: Path) -> Stored[S]:
    """A new file for `record`."""
    fields, shape = record.as_json(), shape_of(type(record))
    fields = {name: fields[name] for name in sorted(fields, key=lambda name: _place_in_file(record, name))}
    text = "\n".join(yaml_text.entry(name, value, shape.at((name,)), "") for name, value in fields.items())
    if isinstance(record, Record):
        text = f"---\n{text}\n---\n\n{tidy_body(body)}".rstrip()
    return _read_back(record, body, text + "\n", "utf-8", path)


def edited(stored: Stored[S], record: S, body: str) -> Stored[S]:
    """The file of `stored`, with only those values replaced in which `record` and `body` differ."""
    document, fields = stored.document, record.as_json()
    try:
        for name in (str(problem.field) for problem in stored.warnings if problem.code == MISFIT):
            document = parse_document(type(record), _with_own_key(document, name.split(".")))
        for path in differences(stored.record.as_json(), fields):
            document = parse_document(type(record), splice(document, path, fields))
    except RhymebookError:
        raise _would_not_read_back(stored.path) from None
    text = document.text if tidy_body(body) == stored.body else splice_body(document, tidy_body(body))
    return _read_back(record, body, text, stored.encoding, stored.path)


def _with_own_key(document: Document, path: list[str]) -> str:
    """The text with a key renamed as it was read, which frees the field of that name."""
    node: yaml.Node | None = document.root
    for depth, name in enumerate(path):
        key, node = find_entry(node, document.shape.at(tuple(path[:depth])), name) or (node, None)
    assert key is not None
    return document.text[: document.start(key)] + OWN + path[-1] + document.text[document.end(key) :]


def _place_in_file(record: Section, name: str) -> int:
    """The id first, and an event's plain facts before its prose; otherwise the model's order."""
    leading = (getattr(record, "id_field", ""), "timestamp", "time_range", "type", "region", "headline", "impact_level")
    return leading.index(name) if name in leading else len(leading)


def _read_back(record: S, body: str, text: str, encoding: str, path: Path) -> Stored[S]:
    try:
        size = len(text.encode(encoding if encoding.startswith("utf") else "utf-8"))
    except UnicodeEncodeError:
        raise _would_not_read_back(path) from None
    if size > MAX_BYTES:
        raise too_large(path, MAX_BYTES)
    stored = parse_stored(type(record), text, encoding, path)
    if stored.record.as_json() != record.as_json() or stored.body != tidy_body(body):
        raise _would_not_read_back(path)
    return stored


def _would_not_read_back(path: Path) -> RhymebookError:
    cause = _("The change would not read back as it was meant, so nothing was written.")
    return refusal("unsafe-edit", cause, _("Make this change in a text editor."), path=path)


def splice(document: Document, path: FieldPath, fields: Mapping[str, Any]) -> str:
    """The text with the field at `path` as it is in `fields`: replaced, added or removed."""
    editor = _Editor(document)
    parent, shape = document.root, document.shape
    for depth, name in enumerate(path, 1):
        value = dig(fields, path[:depth])
        entry = find_entry(parent, shape, name)
        if entry is None:
            return document.text if value is None else editor.add(parent, shape, name, value)
        key, node = entry
        assert parent is not None
        opens_further = isinstance(node, yaml.MappingNode) and node.value and document.start(node) > document.start(key)
        if depth == len(path) or not opens_further:
            in_flow = bool(parent.flow_style)
            if value is None:
                return editor.remove(entry, in_flow)
            return editor.replace(entry, shape.at((name,)), value, in_flow)
        parent, shape = node, shape.at((name,))  # type: ignore[assignment]
    return document.text


def splice_body(document: Document, body: str) -> str:
    text, layout, newline = document.text, document.layout, document.newline
    head = text[: layout.body]
    head += "" if head.endswith(("\n", "\r")) else newline
    head += "" if layout.body > layout.end else "---" + newline
    return head + (f"\n{body}\n".replace("\n", newline) if body else "")


class _Editor:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.text = document.text

    def add(self, parent: yaml.MappingNode | None, shape: Shape, name: str, value: Any) -> str:
        """A new field goes after the last one that comes before it in the model."""
        field = shape.at((name,))
        if parent is None:
            at = self.document.layout.end
            opening = "" if at == self.document.layout.start or self.text[at - 1] in "\r\n" else "\n"
            return self._put(at, at, opening + yaml_text.entry(name, value, field, "") + "\n")
        if parent.flow_style:
            at = self.document.start(parent) + 1
            return self._put(at, at, yaml_text.inline({name: value}, shape)[1:-1] + (", " if parent.value else ""))
        order = list(shape.fields)
        later = order[order.index(name) :] if name in order else []
        earlier = [entry for entry in parent.value if shape.name_for(str(entry[0].value)) not in later]
        first = self.document.start(parent.value[0][0])
        lines = yaml_text.entry(name, value, field, self._indent(first))
        if not earlier:
            return self._put(self._line_start(first), self._line_start(first), lines + "\n")
        at = self._line_end(self.document.value_span(earlier[-1])[1])
        return self._put(at, at, "\n" + lines)

    def remove(self, entry: Entry, in_flow: bool) -> str:
        start, end = self.document.start(entry[0]), self.document.value_span(entry)[1]
        if in_flow:
            comma = re.compile(r"\s*, *").match(self.text, end)
            return self._put(start, comma.end() if comma else end, "")
        return self._put(self._line_start(start), self._next_line(end), "")

    def replace(self, entry: Entry, shape: Shape, value: Any, in_flow: bool) -> str:
        key, node = entry
        start, end = self.document.value_span(entry)
        own = self.document.start(node) == start < end  # not empty, and not an alias
        if own and isinstance(value, list) and isinstance(node, yaml.SequenceNode) and not node.flow_style:
            return self._replace_items(node, shape, value)
        colon = self.document.after_colon(key)
        style = node.style if own and isinstance(node, yaml.ScalarNode) else None
        new = yaml_text.block(value, shape, self._indent(self.document.start(key)))
        same_line = start < end and not LINE_END.search(self.text, colon, start)
        stays_flow = own and isinstance(node, yaml.SequenceNode) and isinstance(value, list)
        if in_flow or stays_flow or "\n" not in new:
            quote = self.text[start] if style and self.text[start] in "\"'" else ""
            new = " " + yaml_text.inline(value, shape, in_flow=in_flow, quote=quote)
            if style in ("|", ">") and isinstance(value, str) and new[1] != '"':
                return self._replace_block_text(start, end, value)
            if same_line or (own and isinstance(node, yaml.ScalarNode | yaml.SequenceNode)):
                return self._put(start, end, new[1:])
        # A comment behind the old value moves to the key's line: after a block it would become text.
        stop = end if in_flow else self._line_end(end)
        head, newline, tail = new.partition("\n")
        return self._put(colon, stop, head + self.text[end:stop] + newline + tail)

    def _replace_block_text(self, start: int, end: int, value: str) -> str:
        content = re.compile(r"[^\r\n]*[\r\n]\s*").match(self.text, start, end)
        return self._put(content.end() if content else start, end, value)

    def _replace_items(self, node: yaml.SequenceNode, shape: Shape, values: list[Any]) -> str:
        """Items that stay keep their own lines, and comments between items stay too."""
        extractor, dash = Extractor(self.document), self._dash_before(node.value[0])
        indent = self._indent(dash)
        old = [repr(self._item(extractor, item, shape)) for item in node.value]
        spans = [(self._line_start(self._dash_before(item)), self.document.end(item)) for item in node.value]
        text = self.text
        changes = SequenceMatcher(None, old, [repr(value) for value in values], autojunk=False).get_opcodes()
        for change, first, last, new_first, new_last in reversed(changes):
            if change == "equal":
                continue
            for start, end in reversed(spans[first:last]):
                text = text[:start] + text[self._next_line(end) :]
            lines = "".join(yaml_text.list_item(value, shape, indent) + "\n" for value in values[new_first:new_last])
            at = spans[first][0] if first < len(spans) else self._next_line(spans[-1][1])
            lines = lines if text[at - 1] in "\r\n" else "\n" + lines.removesuffix("\n")
            text = text[:at] + lines.replace("\n", self.document.newline) + text[at:]
        return text

    @staticmethod
    def _item(extractor: Extractor, item: yaml.Node, shape: Shape) -> Any:
        value = extractor.value(yaml.SequenceNode("", [item]), shape)
        return value[0] if isinstance(value, list) and len(value) == 1 else None

    def _dash_before(self, item: yaml.Node) -> int:
        at = len(self.text[: self.document.start(item)].rstrip())
        return at - 1

    def _put(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new.replace("\n", self.document.newline) + self.text[end:]

    def _indent(self, offset: int) -> str:
        """Spaces up to the offset's column. YAML allows nothing else, whatever the lines around use."""
        return " " * (offset - self._line_start(offset))

    def _line_start(self, offset: int) -> int:
        return max(
            self.text.rfind("\n", 0, offset) + 1, self.text.rfind("\r", 0, offset) + 1, self.document.layout.start
        )

    def _line_end(self, offset: int) -> int:
        found = LINE_END.search(self.text, offset)
        return found.start() if found else len(self.text)

    def _next_line(self, offset: int) -> int:
        found = LINE_END.search(self.text, offset)
        return found.end() if found else len(self.text)
