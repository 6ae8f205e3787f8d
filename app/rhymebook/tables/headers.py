"""Headers as people spell them, and the step at which the user says what each column holds."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypedDict

from rhymebook.errors import Problem, RhymebookError, refusal
from rhymebook.i18n import _, listed
from rhymebook.tables import Row, Table
from rhymebook.text import HAN, fold_script, letters_of

Columns = Mapping[str, str]  # a header by what it holds; an empty one says that no column does

SAMPLE_ROWS = 5
CURRENCY = "(usd|eur|gbp|chf|hkd|cny|jpy)"

_UNIT = re.compile(rf"[(\[].*?[)\]]|\b(in )?{CURRENCY}$")
_FIGURE = re.compile(r"[-+$(]?\d[\d\s.,:/)-]*")


class Answers(TypedDict, total=False):
    """What the user has said about a table that would not say it itself."""

    columns: Columns | None
    day_first: bool | None
    decimal_comma: bool | None


@dataclass(frozen=True, kw_only=True)
class UnknownLayout(Problem):
    """Show `headers` over `sample`, let the user complete `columns`, and call again with them."""

    headers: list[str]
    sample: list[list[str]]
    columns: dict[str, str]


def without_unit(header: str) -> str:
    """
    >>> without_unit("Close in USD"), without_unit("收盤價（元）")
    ('close', '收盘价')
    """
    return _UNIT.sub("", fold_script(header[:200])).strip()


@lru_cache(maxsize=4096)
def spellings(header: str) -> tuple[str, ...]:
    """The header's letters: all of them, then without its unit, then in each of its two languages.

    >>> spellings("价格 Price ($)")
    ('价格price', 'price', '价格')
    """
    whole = fold_script(header[:200]).replace("#", "no")
    bare = without_unit(whole)
    forms = (whole, bare, re.sub(f"[{HAN}]", "", bare), re.sub(r"[a-z]", "", bare))
    return tuple(dict.fromkeys(filter(None, map(letters_of, forms))))


def labels(row: Row) -> list[str]:
    """A name for each column that tells it from the others.

    >>> labels(Row(1, ["Price", "", "Price"]))
    ['Price', '#2', 'Price #3']
    """
    seen: Counter[str] = Counter()
    names = []
    for number, cell in enumerate(row.cells, 1):
        name = " ".join(cell.split())
        seen[name] += 1
        names.append(name if name and seen[name] == 1 else f"{name} #{number}".strip())
    return names


def could_be_header(row: Row) -> bool:
    return not any(map(_FIGURE.fullmatch, row.cells)) and sum(map(bool, row.cells)) > 1


def chosen_places(row: Row, columns: Columns) -> dict[str, int] | None:
    """The column of each header that the user chose; None unless the row has them all."""
    places = {fold_script(label): place for place, label in enumerate(labels(row))} if columns else {}
    wanted = {role: fold_script(" ".join(header.split())) for role, header in columns.items() if header}
    return {role: places[name] for role, name in wanted.items()} if set(wanted.values()) <= places.keys() else None


def check_roles(columns: Columns, roles: Collection[str]) -> None:
    for role in columns:
        if role not in roles:
            cause = _("There is no field “{name}”.", name=role)
            raise refusal("unknown-field", cause, _("The fields are: {names}.", names=listed(roles)))


def likeliest_header(tables: Sequence[Table]) -> tuple[Table, Row]:
    """Where no header was recognised: the fullest row of words, and the first such."""
    rows = ((table, row) for table in tables for row in table.rows)
    return max(rows, key=lambda found: could_be_header(found[1]) * sum(map(bool, found[1].cells)))


def unknown_layout(path: Path, table: Table, header: Row, columns: Columns, missing: Iterable[str]) -> RhymebookError:
    """`columns` is what has been recognised or chosen, and `missing` the names of what has not."""
    headers = labels(header)
    absent = [name for role, name in columns.items() if chosen_places(header, {role: name}) is None]
    problem = UnknownLayout(
        "unknown-layout",
        _("There is no column “{name}”.", name=absent[0])
        if absent
        else _("No column was recognised for: {names}.", names=listed(missing)),
        _("Say which column holds what. The columns are: {names}.", names=listed(name[:40] for name in headers[:60])),
        path=path,
        line=header.line,
        headers=headers,
        sample=[
            [row.cell(place) for place in range(len(headers))]
            for row in table.rows[table.rows.index(header) + 1 :][:SAMPLE_ROWS]
        ],
        columns={role: name for role, name in columns.items() if name and name not in absent},
    )
    return RhymebookError(problem)
