"""Clients from the rows of a spreadsheet. Only the columns that a profile has a place for are taken."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any, Unpack

from rhymebook.errors import RhymebookError, placed, refusal
from rhymebook.exchange.accounts import fingerprint
from rhymebook.exchange.batch import Batch, Import, Item, State, batch, reason_for
from rhymebook.exchange.notes.fields import as_kept
from rhymebook.exchange.risk_words import levels_of
from rhymebook.exchange.spreadsheet import HEADER_ROWS
from rhymebook.i18n import N_, _, listed, sentences
from rhymebook.index.book import Book
from rhymebook.journal.clients import assessing, new_assessment
from rhymebook.journal.edit import commit, free_ids, revised
from rhymebook.model.allocation import ASSETS, ROUNDING, Allocation, parts_of
from rhymebook.model.client import RESTRICTED, RESTRICTING, SAYS_RESTRICTED, Client, rank
from rhymebook.model.fields import normalised
from rhymebook.model.values import split_labels
from rhymebook.progress import tracked
from rhymebook.storage.records import Stored
from rhymebook.tables import Row, Table, is_missing, read_dates, read_numbers, read_tables
from rhymebook.tables.csv_writer import as_written
from rhymebook.tables.files import read_whole
from rhymebook.tables.headers import (
    Answers,
    Columns,
    check_roles,
    chosen_places,
    could_be_header,
    labels,
    likeliest_header,
    spellings,
    unknown_layout,
)
from rhymebook.text import HAN, fold, fold_spaces, letters_of, simplified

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
    "account": N_("Broker accounts"),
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
    "aliases": r"alias(es)?|(also)?knownas|aka|goesby|called|(nick|other|preferred|wechat)names?"
    r"|(微信)?(别名|昵称|备注名)|称呼|称谓|曾用名|简称|常用名",
    "status": r"(client)?status|(客户)?状态",
    "restricted": f"(is|是否)?({RESTRICTING})",
    "level": r"risk(level|rating|profile|tolerance|grade|category|class)?"
    r"|(客户)?风险(承受能力)?(等级|级别|评级|类型|偏好)?|(风险)?测评(等级|结果)",
    "valid_from": rf"{_ASSESSED}(on|date)|(last|date)?(risk)?assessed|dateof{_ASSESSED}|validfrom|risk(level)?date"
    r"|(last|latest)(risk)?assessment|(last)?riskreview(ed)?(on|date)?|riskasof"
    rf"|{_HAN_ASSESSED}(日期?|时间)|生效日期?",
    "valid_until": rf"valid(until|to|through)|({_ASSESSED}|risk)expir(y|es|ation)(date|on)?|expir(y|es)(date|on)?"
    rf"|有效期(至|到|截止)?|{_HAN_ASSESSED}(到期日期?|有效期至?)|(到期|失效)日期?",
    "score": rf"(risk|{_ASSESSED})?score|({_HAN_ASSESSED}|风险)?(得分|分数|评分)",
    "allocation": r"(target|asset|current)?(allocation|mix)|(目标|资产)?配置(比例)?|股债(比例?|配比)",
    **{asset: f"(target|目标)?({'|'.join(_words_for(asset))}){_SHARE}" for asset in ASSETS},
    "account": r"(broker(age)?)?(accounts?|acct)(no|numbers?|id)?|(资金|证券)?账[号户]",
    "goals": r"(investment|financial)?(goal|objective)s?|(投资|理财)?目标",
    "notes": r"notes?|comments?|remarks?|备注",
}

_AS_OF = re.compile("(asof|effective)(date|from)?")  # the day of the risk level, where no column says more
_ONE_TO_FIVE = re.compile(r"\b1 ?(?:[-–~]|to) ?5\b")  # A score on this scale is the level itself.
_SEVERAL = re.compile(r"[;|/／]")
_NOTHING = ("NaN", "NA", "None", "none", "null", "NULL", "无", "暂无", "未测评")
_UNIT = re.compile(r"[\W_]*(?:yyyy.mm.dd|date|points)?[\W_]*")
_TOTAL = re.compile(r"(grand )?total|合计|总计|小计")
_YES, _NO = re.compile(SAYS_RESTRICTED), re.compile(r"n|no|false|0|否")
_STATUSES = {"inactive": "archived", "已销户": "archived", "销户": "archived", "current": "active", "在册": "active"}


@dataclass(frozen=True)
class _Entry:
    """A row. A client whom it gives no id has none yet."""

    fields: dict[str, Any]
    accounts: list[str]
    body: str
    remark: str


class _Sheet:
    """Dates and numbers are read by the column, since one cell seldom shows how it is meant."""

    def __init__(self, table: Table, header: Row, places: dict[str, int], answers: Answers) -> None:
        self.table, self.places, self.headers = table, places, labels(header)
        below = (row for row in table.rows[table.rows.index(header) + 1 :] if row.cells != header.cells)
        self.rows = [row for row in below if not _is_no_client(row)]
        self._cells = {role: [_filled(row.cell(place)) for row in self.rows] for role, place in places.items()}
        dated = [role for role in ("valid_from", "valid_until") if role in places]
        days = iter(read_dates([cell for role in dated for cell in self._cells[role]], answers.get("day_first")))
        self._typed: dict[str, list[Any]] = {role: [next(days) for _row in self.rows] for role in dated}
        for role in places.keys() & {"score", *ASSETS}:
            cells = self._cells[role]
            self._typed[role] = read_numbers(cells, table.decimal_comma_in(cells, answers.get("decimal_comma")))
        worded = (cell for cell in self._cells.get("level", ()) if cell and not re.search(r"\d", cell))
        self.levels = levels_of(dict.fromkeys(worded))

    def cells(self, number: int) -> dict[str, str]:
        return {role: cells[number] for role, cells in self._cells.items() if cells[number]}

    def entry(self, number: int, assessed_on: date | None, now: datetime) -> _Entry:
        """A wrong value refuses the row. One that is right, but that a profile cannot hold, is kept in the body."""
        cells = self.cells(number)
        values = {role: self._value(role, number) if role in self._typed else cell for role, cell in cells.items()}
        if not _name(cells):
            raise refusal("no-name", _("It has no name."), _("Fill it in."))
        fields: dict[str, Any] = {
            Client.id_field: cells.get("id"),
            "name": _name(cells),
            "status": _status(cells),
            "aliases": split_labels(_SEVERAL.split(cells.get("aliases", ""))),
            "goals": re.split(r"[;；\n]", cells.get("goals", "")),
        }
        kept: dict[str, list[str]] = {}  # the roles, by the reason
        shares = {asset: float(values[asset]) for asset in ASSETS if values.get(asset)}
        if shares and _is_no_mix(list(shares.values())):
            kept[_("The allocation is not in percent of a whole.")] = list(shares)
        elif shares or "allocation" in cells:
            fields["allocation"] = parts_of(shares or cells["allocation"])

        assessed = ("level", "valid_from", "valid_until", "score")
        risk: dict[str, Any] = {role: values[role] for role in assessed if role in values}
        levels = self.levels.get(cells.get("level", ""), [cells.get("level", "")])
        if risk and "level" not in risk:
            kept[_("It has no risk level, so no assessment is recorded.")] = list(risk)
        elif risk and len(levels) != 1:
            kept[_unsettled(risk["level"], levels)] = list(risk)
        elif risk and not risk.get("valid_from", assessed_on):
            kept[_("The risk level has no date, so no assessment is recorded.")] = list(risk)
        elif risk:
            risk |= {"level": levels[0], "note": risk["level"]} if risk["level"] in self.levels else {}
            fields["risk_profile"] = {"current": new_assessment({"valid_from": assessed_on} | risk, now).as_json()}

        aside = {self.headers[self.places[role]]: cells[role] for roles in kept.values() for role in roles}
        body = "\n".join([cells.get("notes", ""), "", *(f"- {header}: {cell}" for header, cell in aside.items())])
        remark = sentences(*kept, _("Kept in the body: {names}.", names=listed(aside))) if kept else ""
        return _Entry(fields, split_labels(_SEVERAL.split(cells.get("account", ""))), as_kept(body.strip()), remark)

    def _value(self, role: str, number: int) -> Any:
        value, cell = self._typed[role][number], self._cells[role][number][:60]
        if value is not None:
            return value
        if role.startswith("valid"):
            cause, remedy = (
                _("“{value}” is not a full date.", value=cell),
                _("Write year, month and day, as in 2024-08-15."),
            )
            raise refusal("bad-date", cause, remedy)
        raise refusal("bad-number", _("“{value}” is not a number.", value=cell))


def _unsettled(word: str, levels: list[str]) -> str:
    if not levels:
        return _("The risk level is not one of R1 to R5.")
    return _(
        "Firms differ on “{word}”: it is one of {levels}. Write the level in the list, and import it again.",
        word=word,
        levels=listed(levels),
    )


def _is_no_client(row: Row) -> bool:
    """A total, or a row of units or of marks."""
    cells = [fold(cell) for cell in row.cells if cell]
    return bool(_TOTAL.fullmatch(cells[0])) or all(_UNIT.fullmatch(cell) for cell in cells)


def _filled(cell: str) -> str:
    """Na and Nan may be names, and x a tick."""
    is_empty = simplified(cell) in _NOTHING if cell.isalpha() else is_missing(cell)
    return "" if is_empty else as_written(cell)


def _name(cells: dict[str, str]) -> str:
    first, last = cells.get("first_name", ""), cells.get("last_name", "")
    whole = last + first if re.fullmatch(f"[{HAN}]+", last + first) else f"{first} {last}"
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


def _is_no_mix(shares: list[float]) -> bool:
    """Sums of money, or only some of the assets."""
    total = sum(shares)
    return max(shares) > 100 or (total < 100 - ROUNDING and round(total, 6) != 1)


def import_clients(
    book: Book,
    path: Path,
    data: bytes | None = None,
    *,
    dry_run: bool = False,
    assessed_on: date | None = None,
    **answers: Unpack[Answers],
) -> Import:
    """Add the clients, and the assessments, that the journal lacks. With `data`, `path` only names the file.

    `assessed_on` dates the risk levels that the list does not. A dry run is the preview.
    """
    tables = read_tables(read_whole(path) if data is None else data, path)
    try:
        sheets = _sheets(path, tables, answers)
    except RhymebookError as error:
        raise placed(error, path=path) from None
    rows = [(sheet, number) for sheet in sheets for number in range(len(sheet.rows))]
    with batch(book, dry_run=dry_run) as adding:
        register = _Register(adding, rows, assessed_on)
        items = [register.item(sheet, number) for sheet, number in tracked(book.progress, rows, _("Importing"))]
    first = sheets[0]
    columns = {role: first.headers[place] for role, place in first.places.items()}
    return Import(items, dry_run, list(_notes(sheets, tables)), first.headers, columns)


def _sheets(path: Path, tables: list[Table], answers: Answers) -> list[_Sheet]:
    """The fullest list, and those like it. A sheet of holdings has a column of names too."""
    columns = answers.get("columns") or {}
    check_roles(columns, ROLES)
    found = [(table, *header) for table in tables if (header := _header(table, columns))]
    if not found:
        table, row = likeliest_header(tables)
        guess = {role: labels(row)[place] for role, place in (_recognised(row, {}) or {}).items()}
        raise unknown_layout(path, table, row, guess | dict(columns), [_(ROLES["name"])])
    fullest = max((places.keys() for _table, _row, places in found), key=len)
    lists = [(table, row, places) for table, row, places in found if places.keys() == fullest]
    if sum(len(table.rows) - 1 for table, _row, _places in lists) > MAX_CLIENTS:
        cause = _("The list has more than {count:,} rows.", count=MAX_CLIENTS)
        raise refusal("too-many-rows", cause, _("Split it, or delete the rows and columns that are not needed."))
    return [_Sheet(*found, answers) for found in lists]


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
    as_of = [place for place, cell in enumerate(header.cells) if _AS_OF.fullmatch(letters_of(cell))]
    if as_of and "valid_from" not in columns and "level" in places:
        places.setdefault("valid_from", as_of[0])
    if "score" in places and "score" not in columns and _ONE_TO_FIVE.search(header.cells[places["score"]]):
        places.setdefault("level", places["score"])
    return places


def _notes(sheets: list[_Sheet], tables: list[Table]) -> Iterator[str]:
    for table in tables:
        if not any(sheet.table is table for sheet in sheets):
            yield _("The sheet “{name}” is not laid out as the list is, and is left out.", name=table.name)
    read = sorted({(found[0], word) for sheet in sheets for word, found in sheet.levels.items() if len(found) == 1})
    if read:
        yield _("Risk levels in words are read as: {levels}.", levels=listed(f"{word} = {to}" for to, word in read))
    unused = (
        name for sheet in sheets for place, name in enumerate(sheet.headers) if place not in sheet.places.values()
    )
    if named := [name for name in dict.fromkeys(unused) if not name.startswith("#")]:
        yield _("These columns are left out: {names}.", names=listed(named))


class _Register:
    """The clients as the import goes on. A row finds its client by id, or, where it has none, by name."""

    def __init__(self, adding: Batch, rows: list[tuple[_Sheet, int]], assessed_on: date | None) -> None:
        self.adding, self.assessed_on = adding, assessed_on
        book, catalog = adding.book, adding.catalog
        clients = book.records(Client, catalog.of_kind(Client.kind, restricted=True))
        self.by_id = {fold(client.id): client for client in clients}
        self.by_name: dict[str, list[str]] = defaultdict(list)
        for client in clients:
            self.by_name[fold_spaces(client.name)].append(client.id)
        gone = (person for person in catalog.roster.people if not person.is_present)
        self.gone = {fold_spaces(name): person.id for person in gone for name in person.former}
        distinct = {tuple(sheet.rows[number].cells): sheet.cells(number) for sheet, number in rows}.values()
        self.namesakes = Counter(fold_spaces(_name(cells)) for cells in distinct)
        given = {fold(cells.get("id", "")) for cells in distinct}
        self.free_ids = (name for name in free_ids(book, catalog, Client, None) if fold(name) not in given)
        self.edited: dict[str, Stored[Any]] = {}

    def item(self, sheet: _Sheet, number: int) -> Item:
        place = sheet.rows[number].line, sheet.table.name
        try:
            entry = sheet.entry(number, self.assessed_on, self.adding.signature.at)
            client = normalised(Client, entry.fields | {Client.id_field: self._id_for(entry)})
            held = self.by_id.get(fold(client.id))
            kind, state, reason = self._compared(held, client) if held else (Client.kind, *self._added(client, entry))
        except RhymebookError as error:
            cause = sentences(*(problem.message for problem in error.problems))
            return Item(Client.kind, sheet.cells(number).get("id", ""), "refused", cause, *place)
        return Item(kind, (held or client).id, state, reason, *place, client)

    def _id_for(self, entry: _Entry) -> str:
        if given := entry.fields[Client.id_field]:
            return str(given)
        name = fold_spaces(entry.fields["name"])
        if len(self.by_name[name]) > 1 or self.namesakes[name] > 1:
            raise refusal("namesakes", _("More than one client has this name."), _("Give each an id."))
        return next(iter(self.by_name[name]), None) or self.gone.get(name) or next(self.free_ids)

    def _added(self, client: Client, entry: _Entry) -> tuple[State, str]:
        if self.adding.is_gone(client.id):
            return "deleted", reason_for("deleted")
        if self.adding.catalog.find(client.id):
            cause = _("The id {id} is in use, or has been.", id=client.id)
            raise refusal("id-taken", cause, _("Choose another."))
        if not self.adding.dry_run and (marks := list(filter(None, map(fingerprint, entry.accounts)))):
            client = client.model_copy(update={"accounts": marks})  # A preview need not wait for the slow hash.
        self.adding.add(client, entry.body)
        self.by_id[fold(client.id)] = client
        namesakes = self.by_name[fold_spaces(client.name)]
        namesakes.append(client.id)
        return "new", sentences(entry.remark, _("More than one client has this name.") if len(namesakes) > 1 else "")

    def _compared(self, held: Client, client: Client) -> tuple[str, State, str]:
        """What the row adds to a client who is here (an assessment or a restriction), its state, and a remark."""
        unlike, new = _unlike(held, client), client.risk_profile.current
        restricts = client.status == RESTRICTED and "status" in unlike and "name" not in unlike
        if restricts:
            unlike.remove("status")
            self._change(held, {"status": RESTRICTED})
        levels = {
            rank(found.level) for found in held.risk_profile.entries if new and found.valid_from == new.valid_from
        }
        if new and levels and rank(new.level) not in levels:
            unlike.append("risk_profile")
        titles = listed(_(str(Client.model_fields[name].title)) for name in unlike)
        remark = _("The profile differs in {names}, and is kept as it is.", names=titles) if unlike else ""
        if restricts:
            remark = sentences(_("The list restricts this client, so they are now restricted here too."), remark)
        if new and not levels and "name" not in unlike:
            self._change(held, assessing(held.risk_profile, new, self.adding.signature.at))
            return "assessment", "new", sentences(_("A new assessment of a client who is here."), remark)
        return Client.kind, "different" if unlike or restricts else "present", remark

    def _change(self, held: Client, changes: dict[str, Any]) -> None:
        book, stored = self.adding.book, self.edited.get(held.id) or self.adding.holder(held)
        if stored:
            changed = revised(book, stored, changes)
            self.edited[held.id] = changed if self.adding.dry_run else commit(book, stored, changed)
            self.by_id[fold(held.id)] = normalised(Client, changed.record.as_json())


def _unlike(held: Client, client: Client) -> list[str]:
    """The fields in which a profile no longer says all that its row does."""
    agrees = {
        "name": fold_spaces(client.name) == fold_spaces(held.name),
        "status": "status" not in client.model_fields_set or client.status == held.status,
        "aliases": set(client.aliases) <= set(held.aliases),
        "goals": set(client.goals) <= set(held.goals),
        "allocation": client.allocation.weights in ({}, held.allocation.weights),
    }
    return [name for name, is_alike in agrees.items() if not is_alike]
