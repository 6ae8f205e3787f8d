"""Read a record file, or say exactly why not."""

import hashlib
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from rhymebook.errors import Problem, RhymebookError, placed, refusal
from rhymebook.i18n import _, listed, sentences
from rhymebook.model.base import Record, Section
from rhymebook.model.event import Event, Translation
from rhymebook.model.fields import faults, validated
from rhymebook.model.kinds import FOLDERS, KINDS
from rhymebook.model.shape import shape_of
from rhymebook.model.values import Mark
from rhymebook.storage.encoding import BOM, decode, with_lf
from rhymebook.storage.files import read_bytes
from rhymebook.storage.front_matter import Layout, locate, no_front_matter, refuse_conflict
from rhymebook.storage.yaml_read import Document, Extractor, parse

MAX_BYTES = 2 * 1024 * 1024
SIDECAR = ".zh.md"
MISFIT = "own-value"

S_co = TypeVar("S_co", bound=Section, covariant=True)
S = TypeVar("S", bound=Section)

_ID_KEY = re.compile(rf"""^[\ufeff"']?({"|".join(KINDS)})[ _-]id["']?\s*[:：]""", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Stored(Generic[S_co]):
    """A record as it lies in a file."""

    record: S_co
    path: Path
    document: Document
    encoding: str
    warnings: tuple[Problem, ...]

    @property
    def body(self) -> str:
        return self.document.body

    @property
    def version(self) -> str:
        return text_hash(self.document.text)


def text_hash(text: str) -> str:
    """The same whatever encoding and line ends git or an editor saves the file with."""
    return hashlib.sha256(with_lf(text.removeprefix(BOM)).encode()).hexdigest()


def read_record(path: Path) -> Stored[Record]:
    return record_in(*read_text(path), path)


def record_in(text: str, encoding: str, path: Path) -> Stored[Record]:
    return parse_stored(_model_for(path, with_lf(text)), text, encoding, path)


def read_as(model: type[S], path: Path) -> Stored[S]:
    return parse_stored(model, *read_text(path), path)


def read_text(path: Path) -> tuple[str, str]:
    try:
        return decode(read_bytes(path, MAX_BYTES))
    except RhymebookError as error:
        raise placed(error, path=path) from None


def parse_stored(model: type[S], text: str, encoding: str, path: Path) -> Stored[S]:
    """A value that does not fit a field newer than format 1 is the user's own, and is kept under another name."""
    try:
        return _parsed(model, text, encoding, path)
    except RhymebookError as error:
        newer = shape_of(model).marked(Mark.NEWER)
        misfits = {
            name: p for p in error.problems for name in newer if p.is_error and f"{p.field}.".startswith(f"{name}.")
        }
        if not misfits:
            raise
    stored = _parsed(model, text, encoding, path, misfits)
    kept = _("It is kept, but not used.")
    warnings = (
        replace(problem, code=MISFIT, cause=sentences(problem.cause, kept), field=name, severity="warning")
        for name, problem in misfits.items()
    )
    return replace(stored, warnings=(*stored.warnings, *warnings))


def _parsed(model: type[S], text: str, encoding: str, path: Path, own: Container[str] = ()) -> Stored[S]:
    try:
        document = parse_document(model, text)
        extractor = Extractor(document, own)
        fields = extractor.fields()
    except RhymebookError as error:
        raise placed(error, path=path) from None
    warnings = extractor.warnings
    if not encoding.startswith("utf"):
        cause = _("The file is not saved as Unicode, and was taken to be in {encoding}.", encoding=encoding.upper())
        remedy = _("Open the file in an editor and save it as UTF-8.")
        warnings.append(Problem("assumed-encoding", cause, remedy, line=1, severity="warning"))
    if document.layout.unclosed:
        cause = _("The front matter has no closing ---, so it was taken to end here.")
        line = with_lf(text[: document.layout.end]).count("\n")
        warnings.append(Problem("unclosed", cause, _("Add a line of --- below it."), line=line, severity="warning"))
    try:
        record = validated(model, fields)
    except RhymebookError as error:
        raise RhymebookError(*_located([*error.problems, *warnings], document, path)) from None
    warnings += faults(record)
    return Stored(record, path, document, encoding, _located(warnings, document, path) if warnings else ())


def parse_document(model: type[Section], text: str) -> Document:
    """A record has front matter and a body; a settings file is YAML throughout."""
    refuse_conflict(text)
    shape = shape_of(model)
    if Record in model.__mro__:
        return parse(text, locate(text, shape.fields), shape)
    return parse(text, Layout(int(text.startswith(BOM)), len(text), len(text)), shape)


def _located(problems: Iterable[Problem], document: Document, path: Path) -> tuple[Problem, ...]:
    return tuple(
        replace(problem, path=path, line=problem.line or document.line_of(problem.field)) for problem in problems
    )


def _model_for(path: Path, text: str) -> type[Record]:
    """The id field says what a record is; failing that, its folder."""
    named = _ID_KEY.search(text)
    model = (
        KINDS[named[1].lower()] if named else next((FOLDERS[p.name] for p in path.parents if p.name in FOLDERS), None)
    )
    if not named and not text.strip(BOM).strip():
        raise no_front_matter(text, path)
    if model is None:
        raise refusal(
            "unknown-kind",
            _("The file has no front matter with a record's id."),
            _("Give it one of: {names}.", names=listed(kind.id_field for kind in KINDS.values())),
            path=path,
            line=1,
        )
    if model is Event and path.name.lower().endswith(SIDECAR) and not re.search(r"(?im)^timestamp\s*[:：]", text):
        return Translation
    return model
