"""Where the front matter lies, with or without its `---` fences, and its YAML as nodes.

Nothing is ever constructed, so YAML guesses no types.
"""

import re
from bisect import bisect_left
from collections.abc import Container
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.model.shape import plain_key
from rhymebook.storage.encoding import BOM, LINE_END

LINES = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")

_CLEAN = re.compile(r"\ufeff?---\r?\n((?:[\w ][^\r\n]*+\r?\n)++)---\r?\n")
_FENCE = re.compile(r"(-{3,}|\.{3}|[—–]{1,3}-?|－{3}|`{3}(ya?ml)?)\s*")
_KEY = re.compile(r"""["']?([^\s#:："'][^:："']{0,40})["']?\s*[:：]""")
_CONFLICT_START, _CONFLICT_END = (re.compile(rf"^{mark}{{7}}( |\r?$)", re.MULTILINE) for mark in "<>")

MAX_DEPTH = 32
MAX_NODES = 100_000

_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Layout(NamedTuple):
    """Offsets into the text. The front matter is `start:end`; a closing fence, if any, is `end:body`."""

    start: int
    end: int
    body: int
    unclosed: bool = False  # opened with a fence that nothing closes


def line_at(text: str, offset: int) -> int:
    return bisect_left(_line_ends(text), offset) + 1


@lru_cache(maxsize=1)  # A file may have a problem on every line.
def _line_ends(text: str) -> list[int]:
    return [found.start() for found in LINE_END.finditer(text)]


def refuse_conflict(text: str) -> None:
    if "<<<<<<<" in text and (marker := _CONFLICT_START.search(text)) and _CONFLICT_END.search(text, marker.end()):
        raise refusal(
            "merge-conflict",
            _("A merge conflict is unresolved here."),
            _("Keep one version, and delete the lines with <<<<<<<, ======= and >>>>>>>."),
            line=line_at(text, marker.start()),
        )


def no_front_matter(text: str, path: Path | None = None) -> RhymebookError:
    cause = _("The file has no front matter.") if text.strip(BOM).strip() else _("The file is empty.")
    remedy = _("Put the record's fields between two lines of ---, or move the file out of this folder.")
    return refusal("no-front-matter", cause, remedy, path=path, line=1)


def locate(text: str, keys: Container[str]) -> Layout:
    """Find the front matter, given the top-level `keys` that it may hold."""
    if clean := _CLEAN.match(text):
        return Layout(clean.start(1), clean.end(1), clean.end())
    lines = list(LINES.finditer(text, 1 if text.startswith(BOM) else 0))
    opening = _opening([line[0] for line in lines], keys)
    if opening is None:
        raise no_front_matter(text)
    fenced = _is_fence(lines[opening][0])
    start = lines[opening].end() if fenced else lines[opening].start()
    rest = lines[opening + fenced :]
    closing = next((n for n, line in enumerate(rest) if _is_fence(line[0])), None)
    prose = _where_prose_begins([line[0] for line in rest[:closing]], keys, fenced and closing is not None)
    if prose is None and closing is not None:
        return Layout(start, rest[closing].start(), rest[closing].end())
    if prose is None:
        return Layout(start, len(text), len(text), fenced)
    if stray := next((line for line in rest[prose:closing] if _key(line[0], exact=True) in keys), None):
        raise refusal(
            "stray-text",
            _("Text stands among the fields, which go on at line {line}.", line=line_at(text, stray.start())),
            _("Move the text below the fields, and close the front matter with a line of ---."),
            line=line_at(text, rest[prose].start()),
        )
    return Layout(start, rest[prose].start(), rest[prose].start(), fenced)


def _opening(lines: list[str], keys: Container[str]) -> int | None:
    """The fence above the record's id, whatever title stands above that; else the first fence or field."""
    fields = [(number, key) for number, line in enumerate(lines) if (key := _key(line)) and key in keys]
    fences = [number for number, line in enumerate(lines) if _is_fence(line)]
    id_line = next((number for number, key in fields if key.endswith("_id")), -1)
    above = [number for number in fences if number < id_line]
    return above[-1] if above else min([*fences, *(number for number, _name in fields)], default=None)


def _is_fence(line: str) -> bool:
    return bool(_FENCE.fullmatch(line))


def _key(line: str, *, exact: bool = False) -> str | None:
    found = _KEY.match(line)
    return found and (found[1] if exact else plain_key(found[1]))


def _where_prose_begins(lines: list[str], keys: Container[str], closed: bool) -> int | None:
    """The line at which the body starts although no fence says so: prose or a heading, after a blank line."""
    gap: int | None = None  # where the current run of blank and # lines began
    for number, line in enumerate(lines):
        if not line.strip() or line.startswith("#"):
            gap = number if gap is None else gap
            continue
        above, gap = lines[number if gap is None else gap : number], None
        if not above or line[0].isspace() or _key(line) in keys:
            continue
        heading = any(re.match(r"#{2,6} " if closed else r"#{1,6} ", other) for other in above)
        among_fields = closed or (not heading and any(_key(later, exact=True) in keys for later in lines[number:]))
        own_key = re.match(r"[a-z_][a-z_\d-]*:\s", line) or (among_fields and re.match(r"\w+:\s", line))
        if not own_key and (heading or not (closed or line.startswith("- "))):
            return number - len(above)
    if gap is not None and not closed and any(line.startswith("## ") for line in lines[gap:]):
        return gap
    return None


class _Composer(_LOADER):  # type: ignore[misc]
    """Nothing looks at a node's tag, and working them out slows the first run."""

    def resolve(self, _kind: object, _value: object, _implicit: object) -> str:
        return ""

    def descend_resolver(self, _parent: object, _index: object) -> None:
        pass

    def ascend_resolver(self) -> None:
        pass


def compose(source: str) -> yaml.Node | None:
    # libyaml composes by recursion, which deep nesting would overflow; its event parser does not recurse.
    if len(source) > 300 and sum(map(source.count, "[{-?:,")) > 300:
        _refuse_excess(source)
    node: yaml.Node | None = _Composer(source).get_single_node()
    return node


def _refuse_excess(source: str) -> None:
    depth = 0
    try:
        for count, event in enumerate(yaml.parse(source, Loader=_LOADER)):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or count > 2 * MAX_NODES:
                raise too_complex()
    except yaml.MarkedYAMLError as error:
        # The scanner looks ahead, and may meet its own limit before ours.
        raise too_complex() if "depth" in (error.problem or "") else error from None


def too_complex() -> RhymebookError:
    return refusal(
        "too-complex",
        _(
            "The front matter nests deeper than {depth} or holds over {nodes:,} values.",
            depth=MAX_DEPTH,
            nodes=MAX_NODES,
        ),
        _("Move long material to the body or to an attachment."),
        line=1,
    )
