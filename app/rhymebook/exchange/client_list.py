"""Clients from the rows of a spreadsheet. Only the columns that a profile has a place for are taken."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any

from rhymebook.errors import RhymebookError, placed, refusal
from rhymebook.exchange.batch import Batch, Import, Item, State, batch, reason_for, reason_of
from rhymebook.exchange.spreadsheet import HEADER_ROWS, as_written
from rhymebook.i18n import N_, _, listed, sentences
from rhymebook.index.book import Book
from rhymebook.journal.clients import assessing, new_assessment
from rhymebook.journal.edit import commit, free_ids, revised
from rhymebook.model.allocation import ASSETS, Allocation, parts_of
from rhymebook.model.client import Assessment, Client, RiskProfile, rank
from rhymebook.model.fields import differences, dig, normalised
from rhymebook.model.values import split_labels
from rhymebook.names import without_contacts
from rhymebook.progress import tracked
from rhymebook.storage.records import Stored
from rhymebook.tables import Row, Table, is_missing, read_dates, read_numbers, read_tables
from rhymebook.tables.files import read_whole
from rhymebook.tables.headers import (
    Columns,
    check_roles,
    chosen_places,
    could_be_header,
    labels,
    letters_of,
    likeliest_header,
    spellings,
    unknown_layout,
)
from rhymebook.text import fold, fold_spaces

MAX_CLIENTS = 20_000  # rows


def _words_for(asset: str) -> list[str]:
    return [letters_of(word) for word, meant in Allocation.synonyms.items() if meant == asset]


_ASSESSED = r"(last|latest)?(risk)?(assess(ed|ment)|profiled?|questionnaire|kyc|suitability)"
_HAN_ASSESSED = r"(最近|最新|上次)?(风险)?(测评|评估|评测|风测|问卷)"
_SHARE = r"(pct|percent|weight|allocation|share|占比|比例|仓位|配置|配比|权重)?"
ROLES = {
    "id": N_("Id"),
    "name": N_("Client name"),
    "first_name": N_("First name"),
    "last_name": N_("Surname"),
    "aliases": N_("Aliases"),
    "status": N_("Status"),
    "restricted": N_("Restricted"),
    "level": N_("Risk level"),
    "valid_from": N_("Valid from"),
    "valid_until": N_("Valid until"),
    "score": N_("Score"),
    "allocation": N_("Allocation"),
    **{asset: str(Allocation.model_fields[asset].title) for asset in ASSETS},
    "goals": N_("Goals"),
    "notes": N_("Notes"),
}
# Each pattern is matched against the whole of a header's letters.
_MEANINGS = {
    "id": r"(client|customer|household)?(id|code|ref(erence)?)|(client|customer)(no|number)"
    r"|(客户)?(编号|编码|代码)|客户(号|id)",
    "name": r"(client|customer|household|full|display)?name|client|customer|(客户)?(姓名|名称|名字)|客户名?",
    "first_name": r"(first|given|fore)names?|名",
    "last_name": r"(last|family|sur)name|姓氏?",
    "aliases": r"alias(es)?|(also)?knownas|aka|(nick|other|preferred|wechat)names?"
    r"|(微信)?(别名|昵称|备注名)|称呼|曾用名|简称",
    "status": r"(client)?status|(客户)?状态",
    "restricted": r"(is)?(restricted|confidential)|(是否)?(受限|保密)",
    "level": r"risk(level|rating|profile|tolerance|grade|category|class)?"
    r"|(客户)?风险(承受能力)?(等级|级别|评级|类型|偏好)?|(风险)?测评(等级|结果)",
    "valid_from": rf"{_ASSESSED}(on|date)|(last|date)?assessed|dateof{_ASSESSED}|validfrom|risk(level)?date"
    rf"|{_HAN_ASSESSED}(日期?|时间)|生效日期?",
    "valid_until": rf"valid(until|to|through)|({_ASSESSED}|risk)expir(y|es|ation)(date|on)?|expir(y|es)(date|on)?"
    rf"|有效期(至|到|截止)?|{_HAN_ASSESSED}(到期日期?|有效期至?)|(到期|失效)日期?",
    "score": rf"(risk|{_ASSESSED})?score|({_HAN_ASSESSED}|风险)?(得分|分数|评分)",
    "allocation": r"(target|asset|current)?(allocation|mix)|(目标|资产)?配置(比例)?|股债(比例?|配比)",
    **{asset: f"(target|目标)?({'|'.join(_words_for(asset))}){_SHARE}" for asset in ASSETS},
    "goals": r"(investment|financial)?(goal|objective)s?|(投资|理财)?目标",
    "notes": r"notes?|comments?|remarks?|备注",
}

_TOTAL = re.compile(r"(grand )?total|合计|总计|小计")
_YES, _NO = re.compile(r"y|yes|true|1|x|✓|√|是|restricted|受限|保密"), re.compile(r"n|no|false|0|否")
_STATUSES = {"inactive": "archived", "已销户": "archived", "销户": "archived", "current": "active", "在册": "active"}


@dataclass(frozen=True)
class _Entry:
    """A row. A client whom it gives no id has none yet."""

    fields: dict[str, Any]
    assessment: Assessment | None
    body: str
    remark: str


class _Sheet:
    """Dates and numbers are read by the column, since one cell seldom shows how it is meant."""

    def __init__(
        self, table: Table, header: Row, places: dict[str, int], day_first: bool | None, comma: bool | None
    ) -> None:
        self.name, self.places, self.headers = table.name, places, labels(header)
        below = table.rows[table.rows.index(header) + 1 :]
        self.rows = [
            row
            for row in below
            if row.cells != header.cells and not _TOTAL.fullmatch(fold(next(filter(None, row.cells))))
        ]
        self._cells = {role: [_filled(row.cell(place)) for row in self.rows] for role, place in places.items()}
        dated = [role for role in ("valid_from", "valid_until") if role in places]
        days = iter(read_dates([cell for role in dated for cell in self._cells[role]], day_first))
        self._typed: dict[str, list[Any]] = {role: [next(days) for _row in self.rows] for role in dated}
        for role in places.keys() & {"score", *ASSETS}:
            self._typed[role] = read_numbers(self._cells[role], table.decimal_comma if comma is None else comma)

    def cells(self, number: int) -> dict[str, str]:
        return {role: cells[number] for role, cells in self._cells.items() if cells[number]}

    def entry(self, number: int, assessed_on: date | None, now: datetime) -> _Entry:
        cells = self.cells(number)
        values = {role: self._value(role, number) if role in self._typed else cell for role, cell in cells.items()}
        if not _name(cells):
            raise refusal("no-name", _("It has no name."), _("Fill it in."))
        fields: dict[str, Any] = {
            Client.id_field: cells.get("id"),
            "name": _name(cells),
            "status": _status(cells),
            "aliases": split_labels(re.split(r"[;|/／]", cells.get("aliases", ""))),
            "goals": re.split(r"[;；\n]", cells.get("goals", "")),
        }
        kept, remarks = [], []
        shares = {asset: self._value(asset, number) for asset in ASSETS if asset in values}
        if any(shares.values()) and _is_no_mix(shares):
            kept += list(shares)
            remarks.append(_("The allocation is not in percent of a whole."))
        elif any(shares.values()) or "allocation" in cells:
            fields["allocation"] = parts_of(shares if any(shares.values()) else cells["allocation"])

        assessment = None
        dated = {"valid_from": assessed_on} | {
            role: values[role] for role in ("level", "valid_from", "valid_until", "score") if role in values
        }
        if re.search(r"\d", cells.get("level", "")) and dated["valid_from"]:
            assessment = new_assessment(dated, now)
        elif "level" in cells:
            kept += [role for role in dated if role in cells]
            undated = _("The risk level has no date, so no assessment is recorded.")
            remarks.append(undated if re.search(r"\d", cells["level"]) else _("The risk level is not one of R1 to R5."))
        headers = [self.headers[self.places[role]] for role in kept]
        lines = "\n".join(f"- {header}: {cells[role]}" for header, role in zip(headers, kept, strict=True))
        remarks += [_("Kept in the body: {names}.", names=listed(headers))] * bool(kept)
        return _Entry(
            fields, assessment, without_contacts(f"{cells.get('notes', '')}\n\n{lines}".strip()), sentences(*remarks)
        )

    def _value(self, role: str, number: int) -> Any:
        value, cell = self._typed[role][number], self._cells[role][number][:60]
        if value is not None:
            return value
        field = self.headers[self.places[role]]
        if role.startswith("valid"):
            cause, remedy = (
                _("“{value}” is not a full date.", value=cell),
                _("Write year, month and day, as in 2024-08-15."),
            )
            raise refusal("bad-date", cause, remedy, field=field)
        raise refusal("bad-number", _("“{value}” is not a number.", value=cell), field=field)


def _filled(cell: str) -> str:
    return (
        ""
        if (is_missing(cell) and not cell.isalpha()) or fold(cell) in ("none", "null", "无", "暂无", "未测评")
        else as_written(cell)
    )


def _name(cells: dict[str, str]) -> str:
    first, last = cells.get("first_name", ""), cells.get("last_name", "")
    whole = last + first if re.fullmatch(r"[\u3400-\u9fff]+", last + first) else f"{first} {last}"
    return " ".join((cells.get("name") or whole).split())


def _status(cells: dict[str, str]) -> str | None:
    """A restriction that was not understood would protect nothing, so it is refused."""
    restricted = fold(cells.get("restricted", "no"))
    if _YES.fullmatch(restricted):
        return "restricted"
    if not _NO.fullmatch(restricted):
        raise refusal(
            "bad-flag", _("“{value}” is neither yes nor no.", value=restricted[:60]), _("Write true or false.")
        )
    return _STATUSES.get(fold(cells.get("status", "")), cells.get("status"))


def _is_no_mix(shares: dict[str, float]) -> bool:
    """Sums of money, or only some of the assets."""
    total = sum(shares.values())
    return max(shares.values()) > 100 or (total < 99 and round(total, 6) != 1)


def import_clients(
    book: Book,
    path: Path,
    data: bytes | None = None,
    *,
    dry_run: bool = False,
    columns: Columns | None = None,
    day_first: bool | None = None,
    decimal_comma: bool | None = None,
    assessed_on: date | None = None,
) -> Import:
    """Add the clients, and the assessments, that the journal lacks. With `data`, `path` only names the file.

    `assessed_on` dates the risk levels that the list does not. A dry run is the preview.
    """
    check_roles(columns := columns or {}, ROLES)
    tables = read_tables(read_whole(path) if data is None else data, path)
    if sum(len(table.rows) for table in tables) > MAX_CLIENTS:
        cause = _("The list has more than {count:,} rows.", count=MAX_CLIENTS)
        raise refusal(
            "too-many-rows", cause, _("Split it, or delete the rows and columns that are not needed."), path=path
        )
    headers = [(table, _header(table, columns)) for table in tables]
    try:
        sheets = [_Sheet(table, *found, day_first, decimal_comma) for table, found in headers if found]
    except RhymebookError as error:
        raise placed(error, path=path) from None
    if not sheets:
        table, header = likeliest_header(tables)
        guess = {role: labels(header)[place] for role, place in (_recognised(header, {}) or {}).items()}
        raise unknown_layout(path, table, header, guess | dict(columns), [_(ROLES["name"])])
    rows = [(sheet, number) for sheet in sheets for number in range(len(sheet.rows))]
    with batch(book, dry_run=dry_run) as adding:
        register = _Register(adding, [sheet.cells(number) for sheet, number in rows], assessed_on)
        items = [register.item(sheet, number) for sheet, number in tracked(book.progress, rows, _("Importing"))]
    first = sheets[0]
    notes = list(_notes(sheets, [table.name for table, found in headers if not found]))
    return Import(
        items, dry_run, notes, first.headers, {role: first.headers[place] for role, place in first.places.items()}
    )


def _header(table: Table, columns: Columns) -> tuple[Row, dict[str, int]] | None:
    rows = [row for row in table.rows[:HEADER_ROWS] if could_be_header(row) or row is table.rows[0]]
    found = [(row, places) for row in rows if (places := _recognised(row, columns))]
    named = [(row, places) for row, places in found if not places.keys().isdisjoint(("name", "last_name"))]
    return max(named, key=lambda header: len(header[1]), default=None)


def _recognised(header: Row, columns: Columns) -> dict[str, int] | None:
    """Each role's column: the user's choice, else by meaning. None if a chosen header is not in this row."""
    places = chosen_places(header, columns)
    if places is None:
        return None
    for role, pattern in _MEANINGS.items():
        free = ((place, cell) for place, cell in enumerate(header.cells) if place not in places.values())
        meant = (place for place, cell in free if any(re.fullmatch(pattern, key) for key in spellings(cell)))
        if role not in columns and (place := next(meant, None)) is not None:
            places[role] = place
    return places


def _notes(sheets: list[_Sheet], passed: list[str]) -> Iterator[str]:
    for name in passed:
        yield _("The sheet “{name}” has no column of names and is left out.", name=name)
    unused = [
        name for sheet in sheets for place, name in enumerate(sheet.headers) if place not in sheet.places.values()
    ]
    if named := [name for name in dict.fromkeys(unused) if not re.fullmatch(r"#\d+", name)]:
        yield _("These columns are left out: {names}.", names=listed(named))


class _Register:
    """The clients as the import goes on. A row finds its client by id, or, where it has none, by name."""

    def __init__(self, adding: Batch, rows: list[dict[str, str]], assessed_on: date | None) -> None:
        self.adding, self.assessed_on = adding, assessed_on
        clients = adding.book.records(Client, adding.catalog.of_kind(Client.kind, restricted=True))
        self.by_id = {client.id.casefold(): client for client in clients}
        self.by_name: dict[str, list[str]] = {}
        for client in clients:
            self.by_name.setdefault(fold_spaces(client.name), []).append(client.id.casefold())
        self.namesakes = Counter(
            fold_spaces(_name(cells)) for cells in {tuple(row.items()): row for row in rows}.values()
        )
        wanted = {fold(cells["id"]) for cells in rows if "id" in cells}
        self.free_ids = (
            name for name in free_ids(adding.book, adding.catalog, Client, None) if fold(name) not in wanted
        )
        self.edited: dict[str, Stored[Any]] = {}

    def item(self, sheet: _Sheet, number: int) -> Item:
        line = sheet.rows[number].line
        try:
            entry = sheet.entry(number, self.assessed_on, self.adding.signature.at)
            client = normalised(Client, entry.fields | {Client.id_field: self._id_for(entry)})
            kind, state, reason = self._taken(client, entry)
        except RhymebookError as error:
            return Item(Client.kind, sheet.cells(number).get("id", ""), "refused", reason_of(error), line, sheet.name)
        return Item(
            kind,
            client.id,
            state,
            reason,
            line,
            sheet.name,
            self.by_id.get(client.id.casefold(), client) if state == "new" else _assessed(client, entry),
        )

    def _id_for(self, entry: _Entry) -> str:
        given, name = entry.fields[Client.id_field], fold_spaces(entry.fields["name"])
        known = [fold(given)] if given else self.by_name.get(name, [])
        if not given and (len(known) > 1 or self.namesakes[name] > 1):
            raise refusal("namesakes", _("More than one client has this name."), _("Give each an id."))
        return self.by_id[known[0]].id if known and known[0] in self.by_id else given or next(self.free_ids)

    def _taken(self, client: Client, entry: _Entry) -> tuple[str, State, str]:
        """What the row adds, its state, and a remark."""
        held = self.by_id.get(client.id.casefold())
        if held:
            return self._compared(held, client, entry.assessment)
        if self.adding.is_gone(client.id) or self.adding.catalog.find(client.id):
            state: State = "deleted" if self.adding.is_gone(client.id) else "different"
            return Client.kind, state, reason_for(state)
        client = _assessed(client, entry)
        self.adding.add(client, entry.body)
        self.by_id[client.id.casefold()] = client
        namesakes = self.by_name.setdefault(fold_spaces(client.name), [])
        namesakes.append(client.id.casefold())
        return (
            Client.kind,
            "new",
            sentences(entry.remark, _("More than one client has this name.") * (len(namesakes) > 1)),
        )

    def _compared(self, held: Client, client: Client, new: Assessment | None) -> tuple[str, State, str]:
        """A client is present if their profile still says all that the row does. A later assessment is added."""
        given, kept = client.as_json(), held.as_json() | {"status": held.status}
        lacks = [
            path[0]
            for path in differences(given, kept)
            if (value := dig(given, path)) is not None
            and not (isinstance(value, list) and set(value) <= set(dig(kept, path) or ()))
        ]
        if fold_spaces(client.name) == fold_spaces(held.name):
            lacks = [name for name in lacks if name != "name"]
        same_day = [found for found in held.risk_profile.entries if new and found.valid_from == new.valid_from]
        if new and same_day and rank(new.level) not in {rank(found.level) for found in same_day}:
            lacks.append("risk_profile")
        titles = listed(_(str(Client.model_fields[name].title)) for name in dict.fromkeys(lacks))
        remark = _("The profile differs in {names}, and is kept as it is.", names=titles) if lacks else ""
        if new and not same_day and "name" not in lacks:
            self._assess(held, new)
            return "assessment", "new", sentences(_("A new assessment of a client who is here."), remark)
        return Client.kind, "different" if lacks else "present", remark

    def _assess(self, held: Client, new: Assessment) -> None:
        book, stored = self.adding.book, self.edited.get(held.id) or self.adding.holder(held)
        if stored:
            changed = revised(book, stored, assessing(held.risk_profile, new, self.adding.signature.at))
            self.edited[held.id] = changed if self.adding.dry_run else commit(book, stored, changed)
            self.by_id[held.id.casefold()] = normalised(Client, changed.record.as_json())


def _assessed(client: Client, entry: _Entry) -> Client:
    return (
        client.model_copy(update={"risk_profile": RiskProfile(current=entry.assessment)})
        if entry.assessment
        else client
    )
