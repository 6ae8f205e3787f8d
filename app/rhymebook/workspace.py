"""The public face of a workspace. It reads its arguments and delegates."""

from __future__ import annotations

import builtins
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, Literal

from rhymebook import arguments as read
from rhymebook.errors import Problem, RhymebookError, required
from rhymebook.i18n import LANGUAGES, _, speaking
from rhymebook.index.selection import Selection
from rhymebook.journal import decisions, history
from rhymebook.journal.edit import edit
from rhymebook.journal.positions import left_unstated
from rhymebook.journal.setup import open_book
from rhymebook.journal.stats import insights
from rhymebook.journal.validate import validate
from rhymebook.market.mix import allocation_of, parse_amount, through_falls
from rhymebook.market.study import study
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.event import REGIONS
from rhymebook.model.kinds import model_in
from rhymebook.model.values import split_labels
from rhymebook.recall.corrections import struck_in_vain
from rhymebook.recall.query import METHODS, ORDERS, SOURCES, Query
from rhymebook.recall.rank import like
from rhymebook.recall.situation import language_for
from rhymebook.reports.comparison import AUDIENCES, comparison
from rhymebook.reports.writers import render
from rhymebook.search import search
from rhymebook.storage.outputs import write_output


class Workspace:
    """A folder of records, made on first use. Each method does what the command of its name does.

    A record is named by id or path, a date may be text, and one text stands for a list of one.
    A request that cannot be met raises `RhymebookError`.
    """

    def __init__(self, folder: str | Path | None = None) -> None:
        self._book = open_book(read.path(folder, "folder") if folder else None)

    @property
    def root(self) -> Path:
        return self._book.root

    def log(
        self, trigger: str, decision: str, fields: Mapping[str, Any] | None = None, *, reason: str | None = None
    ) -> Episode:
        """Record a decision. `fields` are further ones by dotted name, such as "forecast.probability"."""
        changes = read.named(fields, "fields") | {"narrative.trigger": trigger, "narrative.decision": decision}
        changes |= left_unstated(self._book, read.text(decision, "decision"), changes)
        return decisions.log(self._book, changes, reason=read.text(reason, "reason")).record

    def show(self, record: str | Path) -> Record:
        return self._book.load(read.id_or_path(record, "record")).record

    def list(self, kind: str) -> builtins.list[Record]:
        """All "episodes", "events", "patterns" and so on, newest first."""
        model = model_in(read.text(kind, "kind"))
        with self._book.steady():
            return self._book.records(model, self._book.catalog.of_kind(model.kind, restricted=True))

    def set(self, record: str | Path, fields: Mapping[str, Any], *, reason: str | None = None) -> Record:
        """Change fields by dotted name; None removes one."""
        name, changes = read.id_or_path(record, "record"), read.named(fields, "fields")
        return edit(self._book, name, changes, reason=read.text(reason, "reason")).record

    def delete(self, record: str | Path) -> None:
        history.delete(self._book, read.id_or_path(record, "record"))

    def restore(self, record_id: str) -> Record:
        return history.restore(self._book, read.text(record_id, "record_id")).record

    def validate(self, *paths: str | Path) -> builtins.list[Problem]:
        return validate(self._book, [read.id_or_path(path, "paths") for path in paths]).problems

    def like(
        self,
        text: str = "",
        *,
        tags: str | Sequence[str] = (),
        without: str | Sequence[str] = (),
        record: str | Path | None = None,
        as_of: date | str | None = None,
        top: int = 5,
        method: Literal["weighted", "classic"] = "weighted",
        min_age: int | None = None,
        type: str | None = None,
        region: str | None = None,
        among: Literal["events", "episodes"] = "events",
        conditions: Mapping[str, float | str] | None = None,
        market: str = "US",
        sort: Literal["score", "distance"] = "score",
        from_data: bool = False,
        mix: str | Mapping[str, float] | None = None,
        amount: float | str | None = None,
    ) -> dict[str, Any]:
        """The reply of `like --json`. `among` is the command's --in, and `conditions` its --now."""
        query = _query(text, tags, record, as_of, top, method, min_age, type, region, among, conditions, market, sort)
        query = self._whole(query, without, from_data, mix, amount)
        with speaking(language_for(self._book, query)):
            return like(self._book, query).as_json()

    def report(
        self,
        path: str | Path,
        text: str = "",
        *,
        lang: Literal["en", "zh"] | None = None,
        audience: Literal["desk", "client"] = "desk",
        differences: str | Sequence[str] = (),
        tags: str | Sequence[str] = (),
        without: str | Sequence[str] = (),
        record: str | Path | None = None,
        as_of: date | str | None = None,
        top: int = 5,
        method: Literal["weighted", "classic"] = "weighted",
        min_age: int | None = None,
        type: str | None = None,
        region: str | None = None,
        among: Literal["events", "episodes"] = "events",
        conditions: Mapping[str, float | str] | None = None,
        market: str = "US",
        sort: Literal["score", "distance"] = "score",
        from_data: bool = False,
        mix: str | Mapping[str, float] | None = None,
        amount: float | str | None = None,
    ) -> None:
        """Write the comparison report to a .md, .html or .docx file, by default in the language of `like`'s titles."""
        query = _query(text, tags, record, as_of, top, method, min_age, type, region, among, conditions, market, sort)
        query = self._whole(query, without, from_data, mix, amount)
        file, readers = read.path(path, "path"), read.choice(audience, "audience", AUDIENCES)
        own = read.texts(differences, "differences")
        with speaking(read.choice(lang, "lang", LANGUAGES) if lang else language_for(self._book, query)):
            document = comparison(self._book, query, audience=readers, own_differences=own)
            write_output(file, render(document, file.suffix))

    def falls(
        self,
        depth: float | str,
        index: str | None = None,
        *,
        within: int | None = None,
        as_of: date | str | None = None,
        mix: str | Mapping[str, float] | None = None,
        amount: float | str | None = None,
    ) -> dict[str, Any]:
        """The reply of `falls --json`."""
        days = None if within is None else read.count(within, "within", least=1)
        name, day = read.text(index, "index"), read.day(as_of, "as_of")
        found = study(self._book, read.number(depth, "depth"), name, within=days, as_of=day)
        allocation = allocation_of(_mix(mix), amount=amount)
        replayed = through_falls(self._book, found, allocation, parse_amount(amount)) if allocation else None
        return found.as_json() | {"replay": replayed and replayed.as_json()}

    def search(self, text: str, *, as_of: date | str | None = None, limit: int = 20) -> dict[str, Any]:
        """The reply of `search --json`."""
        day, most = read.day(as_of, "as_of"), read.count(limit, "limit")
        return search(self._book, read.text(text, "text"), as_of=day, limit=most).as_json()

    def due(self, as_of: date | str | None = None) -> builtins.list[Episode]:
        with self._book.steady():
            return decisions.due(self._book, read.day(as_of, "as_of"))

    def stats(self) -> dict[str, Any]:
        """The reply of `stats --json`."""
        return insights(self._book, Selection()).as_json()

    def _whole(self, query: Query, without: object, from_data: bool, mix: object, amount: object) -> Query:
        """The query with its last parts. One that asks nothing is refused, as is a label that is no tag."""
        struck = split_labels(list(read.texts(without, "without")))
        query = replace(query, without=struck, from_data=bool(from_data), mix=_mix(mix), amount=amount)
        if query.is_empty:
            raise RhymebookError(required("text", _("Describe the market, or give tags, a record or conditions.")))
        struck_in_vain(self._book, query)
        return query


def _mix(value: object) -> str | dict[str, Any]:
    return value if isinstance(value, str) else read.named(value, "mix")


def _query(
    text: object,
    tags: object,
    record: object,
    as_of: object,
    top: object,
    method: object,
    min_age: object,
    type: object,
    region: object,
    among: object,
    conditions: object,
    market: object,
    sort: object,
) -> Query:
    return Query(
        read.text(text, "text"),
        read.texts(tags, "tags"),
        record=None if record is None else str(read.id_or_path(record, "record")),
        as_of=read.day(as_of, "as_of"),
        top=read.count(top, "top", least=1),
        method=read.choice(method, "method", METHODS),
        min_age=None if min_age is None else read.count(min_age, "min_age"),
        type=read.text(type, "type") or None,
        region=read.text(region, "region") or None,
        among=read.choice(among, "among", SOURCES),
        conditions=read.named(conditions, "conditions"),
        market=read.choice(market, "market", REGIONS),
        sort=read.choice(sort, "sort", ORDERS),
    )
