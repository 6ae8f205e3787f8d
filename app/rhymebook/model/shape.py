"""The outline of a model: which fields it has and the form of each. The reader, the writer and forms follow it."""

import difflib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from rhymebook.model.base import Section
from rhymebook.model.values import Form, Mark
from rhymebook.text import fold

FieldPath = tuple[str, ...]


@dataclass(frozen=True)
class Shape:
    form: Form
    title: str = ""
    description: str = ""
    required: bool = False
    choices: tuple[str, ...] = ()
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    marks: frozenset[Mark] = frozenset()
    synonyms: Mapping[str, str] = field(default_factory=dict)  # other keys for its fields

    def at(self, path: FieldPath) -> "Shape":
        """The shape of a field; a name in a table holds prose, and an unknown key anything."""
        return self.of(path[0]).at(path[1:]) if path else self

    def of(self, key: str) -> "Shape":
        return self.fields.get(key) or (PROSE if self.form is Form.TABLE else ANY)

    def leaves(self, prefix: FieldPath = ()) -> Iterator[tuple[FieldPath, "Shape"]]:
        for name, shape in self.fields.items():
            if shape.form is Form.SECTION:
                yield from shape.leaves((*prefix, name))
            else:
                yield (*prefix, name), shape

    def marks_on(self, path: FieldPath) -> set[Mark]:
        """The marks of a field and of the sections that hold it."""
        return {mark for depth in range(len(path)) for mark in self.at(path[: depth + 1]).marks}

    def marked(self, *marks: Mark) -> list[str]:
        """The dotted names of the fields and sections that have any of the marks."""
        found = []
        for name, shape in self.fields.items():
            is_marked = not shape.marks.isdisjoint(marks)
            found += [name] if is_marked else [f"{name}.{inner}" for inner in shape.marked(*marks)]
        return found

    def name_for(self, key: str) -> str:
        """The field that a key as typed stands for, or the key itself."""
        if key in self.fields:
            return key
        plain = plain_key(key)
        return plain if plain in self.fields else self.synonyms.get(plain, key)

    def nearest(self, key: str) -> str | None:
        """The field that an unknown key was probably meant to be: misspelt, or outside its section."""
        if close := difflib.get_close_matches(plain_key(key), self.fields, n=1, cutoff=0.75):
            return close[0]
        return next((".".join(path) for path, _ in self.leaves() if path[-1] == plain_key(key)), None)


ANY = Shape(Form.ANY)
PROSE = Shape(Form.PROSE)


def plain_key(key: str) -> str:
    """
    >>> plain_key("Impact Level")
    'impact_level'
    """
    return re.sub(r"[\s-]+", "_", fold(key).strip(" \u200b\ufeff"))


@cache
def shape_of(model: type[Section]) -> Shape:
    return Shape(
        Form.SECTION, fields={info.alias or name: _field_shape(info) for name, info in model.model_fields.items()}
    )


def _field_shape(info: FieldInfo) -> Shape:
    parts = [*info.metadata, *_unfolded(info.annotation)]
    form = next((part for part in parts if isinstance(part, Form)), Form.TEXT)
    choices = next((get_args(part) for part in parts if get_origin(part) is Literal), ())
    section = next((part for part in parts if isinstance(part, type) and issubclass(part, Section)), None)
    if section:
        form = Form.SECTIONS if get_origin(info.annotation) is list else Form.SECTION
    return Shape(
        Form.CHOICE if choices else form,
        title=info.title or "",
        description=info.description or "",
        required=info.is_required(),
        choices=choices,
        fields=shape_of(section).fields if section else {},
        marks=frozenset(part for part in parts if isinstance(part, Mark)),
        synonyms=getattr(section, "synonyms", {}),
    )


def _unfolded(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _unfolded(argument)
