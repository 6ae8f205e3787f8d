"""An episode's fields as the cells of a row, and back."""

import json
import re
from collections.abc import Mapping
from typing import Any

from rhymebook.journal.edit import BODY
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.fields import Fields, dig, pruned, with_value
from rhymebook.model.shape import shape_of
from rhymebook.model.values import Form

OTHER = "other_fields"  # the user's own keys, as JSON
SHAPES = {".".join(path): shape for path, shape in shape_of(Episode).leaves()}
FIELDS = (*SHAPES, OTHER, BODY)

_INDENT = "  "  # marks the further lines of one item in a list

DATE, TRIGGER, DECISION = "timestamp", "narrative.trigger", "narrative.decision"
CLIENTS = "clients"


def cells_of(episode: Record, body: str) -> list[object]:
    """One for each of `FIELDS`."""
    fields = episode.as_json()
    cells, others = [], fields
    for name, shape in SHAPES.items():
        path = tuple(name.split("."))
        cells.append(_cell(dig(fields, path), shape.form))
        others = with_value(others, path, None)
    return [*cells, _cell(pruned(others), Form.SECTIONS), body]


def _cell(value: Any, form: Form) -> object:
    if not value and not isinstance(value, int | float):
        return None
    if form is Form.SECTIONS:
        return json.dumps(value, ensure_ascii=False)
    if form is Form.TEXTS:
        return "\n".join(item.replace("\n", "\n" + _INDENT) for item in value)
    return ", ".join(value) if isinstance(value, list) else value


def with_cell(fields: Fields, name: str, value: Any) -> Fields:
    """`fields` with a cell's value added. Raises ValueError where a cell of JSON holds none."""
    if name == OTHER:
        return _merged(fields, json.loads(value))
    if SHAPES[name].form is Form.SECTIONS:
        value = json.loads(value)
    elif SHAPES[name].form is Form.TEXTS:
        value = [item.replace("\n" + _INDENT, "\n") for item in re.split(f"\n(?!{_INDENT})", value)]
    return with_value(fields, tuple(name.split(".")), value)


def _merged(fields: Any, others: Any) -> Fields:
    if not (isinstance(fields, Mapping) and isinstance(others, Mapping)):
        raise ValueError(others)
    return {**others, **fields} | {key: _merged(fields[key], others[key]) for key in others if key in fields}
