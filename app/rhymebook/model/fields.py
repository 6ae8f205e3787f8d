"""Plain field data: addressing it by dotted name, and turning it into a record or into problems."""

import json
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rhymebook.errors import BadValueError, Problem, RhymebookError, refusal, required
from rhymebook.i18n import _, listed
from rhymebook.model.base import Record, Section
from rhymebook.model.shape import FieldPath, Shape, shape_of
from rhymebook.model.values import Form

S = TypeVar("S", bound=Section)
Fields = dict[str, Any]


def dig(fields: Any, path: FieldPath) -> Any:
    for name in path:
        fields = fields.get(name) if isinstance(fields, Mapping) else None
    return fields


def with_value(fields: Mapping[str, Any], path: FieldPath, value: Any) -> Fields:
    name, *rest = path
    inner = fields.get(name)
    return {
        **fields,
        name: with_value(inner if isinstance(inner, Mapping) else {}, tuple(rest), value) if rest else value,
    }


def pruned(value: Any) -> Any:
    """The value less its empty parts; None when nothing is left. An empty field and an absent one are the same."""
    if isinstance(value, Mapping):
        return {key: kept for key, item in value.items() if (kept := pruned(item)) is not None} or None
    if isinstance(value, list | tuple):
        return [kept for item in value if (kept := pruned(item)) is not None] or None
    return value.strip() or None if isinstance(value, str) else value


def values_in(value: Any, but_for: Container[str] = (), *, keys: bool = False) -> Iterator[Any]:
    """Each single value, at any depth, `but_for` those under some keys. With `keys`, the other keys too.

    >>> list(values_in({"a": [1, {"b": "x"}], "by": "Ann"}, ["by"], keys=True))
    ['a', 1, 'b', 'x']
    """
    if isinstance(value, dict):
        for key, item in value.items():
            if key not in but_for:
                yield from values_in([key, item] if keys else item, but_for, keys=keys)
    elif isinstance(value, list):
        for item in value:
            yield from values_in(item, but_for, keys=keys)
    elif value is not None:
        yield value


def field_path(shape: Shape, dotted: str, present: Mapping[str, Any] | None = None) -> FieldPath:
    """The field that a dotted name stands for. It must be known, or already `present` in the record."""
    if shape.form is Form.TABLE or dotted in (present or {}):
        return (dotted,)
    key, _dot, rest = dotted.partition(".")
    name = shape.name_for(key)
    if name in shape.fields and not rest:
        return (name,)
    if name in shape.fields and shape.fields[name].form in (Form.SECTION, Form.TABLE):
        return (name, *field_path(shape.fields[name], rest, dig(present, (name,))))
    near = shape.nearest(key)
    remedy = (
        _("Did you mean {field}?", field=near) if near else _("The fields are: {names}.", names=listed(shape.fields))
    )
    raise refusal("unknown-field", _("There is no field “{name}”.", name=dotted), remedy)


def with_changes(model: type[Section], fields: Mapping[str, Any], changes: Mapping[str, Any]) -> Fields:
    """`fields` after `changes`, which are keyed by dotted name. An empty value removes its field."""
    for dotted, value in changes.items():
        fields = with_value(fields, field_path(shape_of(model), dotted, fields), value)
    return pruned(fields) or {}


def validated(model: type[S], fields: Mapping[str, Any]) -> S:
    """The record, or a RhymebookError with one problem for each field at fault."""
    try:
        record = model.model_validate(fields)
    except ValidationError as error:
        raise RhymebookError(*map(_problem, error.errors())) from None
    if errors := [problem for problem in faults(record) if problem.is_error]:
        raise RhymebookError(*errors)
    return record


def normalised(model: type[S], fields: Mapping[str, Any]) -> S:
    """The record as it will read from a file, where a value that comes to nothing (tags of ",") is absent."""
    once = validated(model, pruned(fields) or {}).as_json()
    return validated(model, _untyped_as_text(pruned(once) or {}, shape_of(model)))


def _untyped_as_text(value: Any, shape: Shape) -> Any:
    """No schema gives an unknown key a type, so its values are text."""
    if isinstance(value, dict):
        return {key: _untyped_as_text(item, shape.at((key,))) for key, item in value.items()}
    if isinstance(value, list):
        return [_untyped_as_text(item, shape) for item in value]
    return json.dumps(value) if shape.form is Form.ANY and not isinstance(value, str) else value


def differences(old: Any, new: Any, path: FieldPath = ()) -> Iterator[FieldPath]:
    """The fields whose values differ; a list counts as one value."""
    if isinstance(old or {}, dict) and isinstance(new or {}, dict) and (old or new):
        for name in {**(new or {}), **(old or {})}:
            yield from differences(dig(old, (name,)), dig(new, (name,)), (*path, name))
    elif old != new:
        yield path


def faults(record: Section) -> list[Problem]:
    return record._faults() if isinstance(record, Record) else []


def _problem(error: ErrorDetails) -> Problem:
    field = ".".join(map(str, error["loc"])) or None
    if isinstance(cause := error.get("ctx", {}).get("error"), BadValueError):
        return replace(cause.problems[0], field=field)
    if error["type"] == "missing":
        return required(field)
    remedies = {
        "model_type": _("Give named fields here, each on its own indented line as “name: value”."),
        "dict_type": _("Give named fields here, each on its own indented line as “name: value”."),
        "list_type": _("Give a list here, each item on its own line after “- ”."),
        "string_type": _("Give one piece of text here."),
    }
    cause = _("{value} does not fit this field.", value=repr(error["input"])[:60])
    return Problem("wrong-type", cause, remedies.get(error["type"], error["msg"]), field=field)
