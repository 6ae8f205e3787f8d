"""What the product offers today, as the sections of public_surface.txt."""

import asyncio
import dataclasses
import inspect
import json
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, get_args, get_origin

import rhymebook
from commanding import commands
from rhymebook import Problem, RhymebookError, Workspace
from rhymebook.assistant.mcp_server import server_for
from rhymebook.model.event import Translation
from rhymebook.model.kinds import KINDS
from rhymebook.model.settings import OwnVocabulary, Settings
from rhymebook.model.shape import shape_of

# Objects that several commands give, each known by keys that no other has together.
SHARED = {
    "record": {"fields", "body"},
    "problem": {"severity"},
    "analogue": {"tag_similarity"},
    "share": {"hits", "rate"},
    "assessment": {"level"},
    "replay": {"from_peak", "at_the_low"},
    "tidying": {"run", "problems"},
}
# Objects whose keys are data.
FREE_KEYS = {
    "base_rate",
    "boxes",
    "by_client_action",
    "by_confidence",
    "by_year_due",
    "columns",
    "conditions",
    "figures",
    "groups",
}
FREE_VALUES = {"before", "after", "stored", "computed"}  # the value of whichever field they tell of

# Keys that the staged commands cannot fill, with the types that they have elsewhere.
UNFILLED = {"fall.within": {"number"}, "passed_over[]": {"string"}, "renumbered[].followers[]": {"string"}}

_JSON_TYPES = {str: "string", bool: "boolean", int: "number", float: "number"}


def python_api():
    yield "python rhymebook", [getattr(rhymebook, name).__name__ for name in rhymebook.__all__]
    fields = [field.name for field in dataclasses.fields(Problem)]
    yield "python Problem", [*fields, *(name for name in vars(Problem) if name[0] != "_" and name not in fields)]
    yield "python RhymebookError", list(vars(RhymebookError()))
    for model in KINDS.values():
        renamed = [f"{name}, for the field {field.alias}" for name, field in model.model_fields.items() if field.alias]
        yield f"python {model.__name__}", ["id"] * hasattr(model, "id") + renamed
    for name, member in vars(Workspace).items():
        if name == "__init__" or name[0] != "_":
            title = f"python Workspace.{name}" + (", a property" if isinstance(member, property) else "")
            yield title, list(_signature(getattr(member, "fget", member)))


def _signature(function):
    signature = inspect.signature(function)
    for place, parameter in enumerate(list(signature.parameters.values())[1:], 1):
        lead = {parameter.KEYWORD_ONLY: "", parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        yield f"{lead.get(parameter.kind, f'{place}. ')}{parameter.name}: {parameter.annotation}{default}"
    yield f"-> {signature.return_annotation}".replace("builtins.", "")


def command_lines():
    for name, command in commands():
        declared = inspect.signature(command.callback).parameters
        arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
        lines = []
        for parameter in command.params:
            is_argument = parameter in arguments
            names = [f"{arguments.index(parameter) + 1}.", parameter.metavar] if is_argument else parameter.opts
            lines.append(" ".join([*names, *parameter.secondary_opts, *_traits(parameter, declared[parameter.name])]))
        yield f"command {name}", lines


def _traits(parameter, declared):
    if getattr(parameter, "is_flag", False):
        return
    if choices := _choices(declared.annotation):
        yield "|".join(choices)
    elif parameter.param_type_name == "option":
        yield "VALUE"
    if parameter.min is not None:
        yield f"from {parameter.min}" + (f" to {parameter.max}" if parameter.max else "")
    if parameter.multiple:
        yield "(repeatable)"
    if parameter.required:
        yield "(required)"
    elif parameter.default not in (None, ""):
        yield f"= {parameter.default}"


def _choices(annotation):
    parts = get_args(annotation)
    return parts if get_origin(annotation) is Literal else [choice for part in parts for choice in _choices(part)]


class Replies:
    """The keys of real replies, each with the types of value that it was seen to have. Null is no type."""

    def __init__(self):
        self._types = defaultdict(lambda: defaultdict(set))
        self._keys = {}

    def add(self, command, reply):
        self._note(f"json {command}", "", reply)

    def sections(self):
        for title, places in self._types.items():
            ends = [place for place in places if not any(other.startswith(f"{place}.") for other in places)]
            yield (
                title,
                [f"{place or 'the reply'}: {_either(places[place] or UNFILLED.get(place, ()))}" for place in ends],
            )

    def _note(self, title, place, value):
        places, key = self._types[title], place.rpartition(".")[2]
        if key in FREE_VALUES or (title, place) == ("json <record>", "fields"):
            places[place].add("any")
        elif isinstance(value, list):
            for item in value or [None]:
                self._note(title, f"{place}[]", item)
        elif isinstance(value, dict):
            if shared := next((name for name, keys in SHARED.items() if keys <= value.keys()), None):
                places[place].add(f"<{shared}>")
                title, place = f"json <{shared}>", ""
            self._note_object(title, place, value, is_free=key in FREE_KEYS)
        else:
            places[place] |= {_JSON_TYPES[type(value)]} if value is not None else set()

    def _note_object(self, title, place, value, is_free):
        if not is_free:
            assert self._keys.setdefault((title, place), value.keys()) == value.keys(), f"{title} {place}: keys vary"
        for key, item in value.items():
            self._note(title, f"{place}.{'*' if is_free else key}".lstrip("."), item)


def _either(types):
    return " or ".join(sorted(types)) or "NEVER FILLED"


def mcp_tools(book):
    with ThreadPoolExecutor(1) as thread:  # Playwright may have an event loop running on this one.
        tools = thread.submit(asyncio.run, server_for(book).list_tools()).result()
    for tool in tools:
        required = tool.input_schema.get("required", ())
        parameters = [
            f"{name}: {json.dumps(_bare(schema), sort_keys=True)}" + " (required)" * (name in required)
            for name, schema in tool.input_schema["properties"].items()
        ]
        yield f"mcp {tool.name}", ["reads" if tool.annotations.read_only_hint else "writes", *parameters]


def _bare(schema):
    return {key: value for key, value in schema.items() if key not in ("title", "description")}


def model_fields():
    models = {model.__name__: model for model in (*KINDS.values(), Translation)}
    for name, model in {**models, "rhymebook.yaml": Settings, "vocabulary.yaml": OwnVocabulary}.items():
        yield f"fields {name}", list(_fields(shape_of(model), ""))


def _fields(section, prefix):
    for name, shape in section.fields.items():
        form = "|".join(map(str, shape.choices)) or shape.form.name.lower()
        yield f"{prefix}{name}: {form}" + " (required)" * shape.required
        yield from _fields(shape, f"{prefix}{name}.")
