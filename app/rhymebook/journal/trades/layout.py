"""Finding the tables of trades in a file, which may hold titles, holdings and other tables too."""

from dataclasses import dataclass, field
from functools import cached_property

from rhymebook.i18n import N_
from rhymebook.journal.trades.accounts import account_in_title
from rhymebook.journal.trades.synonyms import SYNONYMS
from rhymebook.journal.transfer.headers import Columns, chosen_places, could_be_header, labels, spellings
from rhymebook.storage.tables import Row, Table

ROLES = {
    "date": N_("Date"),
    "symbol": N_("Symbol"),
    "side": N_("Buy or sell"),
    "quantity": N_("Quantity"),
    "price": N_("Price"),
    "time": N_("Time"),
    "name": N_("Name of the security"),
    "currency": N_("Currency"),
    "order": N_("Order number"),
    "status": N_("Order status"),
    "account": N_("Account"),
}
_STAND_INS = {"date": "placed", "symbol": "name", "quantity": "at_price", "price": "at_price"}
_OTHER_HEADER = 3  # known words that make a row the header of some other table


@dataclass(frozen=True)
class Layout:
    """`places` holds the columns that could play each role, best first."""

    header: Row
    places: dict[str, list[int]]

    @cached_property
    def words(self) -> set[str]:
        return {word for cell in self.header.cells for word in spellings(cell)}

    @property
    def missing(self) -> list[str]:
        return [role for role, other in _STAND_INS.items() if not (self.places[role] or self.places[other])]

    @property
    def columns(self) -> dict[str, str]:
        return {role: labels(self.header)[self.places[role][0]] for role in ROLES if self.places[role]}

    @property
    def known(self) -> int:
        return len({place for places in self.places.values() for place in places})

    def cells(self, row: Row, role: str) -> list[str]:
        """Those that say something."""
        return [cell for place in self.places[role] if (cell := row.cell(place)).strip("-—")]

    def cell(self, row: Row, role: str) -> str:
        """The best column's, even if it is empty: an order's price is no stand-in for its fill's."""
        return row.cell(self.places[role][0]) if self.places[role] else ""

    def heading(self, role: str) -> tuple[str, ...]:
        return spellings(self.cell(self.header, role))


@dataclass
class Section:
    """Rows under one header; `layout` is None where they are not trades."""

    table: Table
    layout: Layout | None
    rows: list[Row] = field(default_factory=list)
    account: str = ""  # as a line above the header names it


def layout_of(header: Row, columns: Columns) -> Layout | None:
    """The user's choices, and the rest by meaning. None if a chosen header is not in this row."""
    chosen = chosen_places(header, columns)
    if chosen is None:
        return None
    headers = [(place, spellings(cell)) for place, cell in enumerate(header.cells)]
    places = {role: _ranked(ranks, headers) for role, ranks in SYNONYMS.items()}
    for role in ("quantity", "price"):  # "Filled@Avg Price" has the letters of a plain price.
        places[role] = [place for place in places[role] if "@" not in header.cells[place]]
    for role in columns:
        if role not in chosen:
            places[role] = []
        elif places[role][:1] != [chosen[role]]:  # Confirming a guess keeps the columns that back it up.
            places[role] = [chosen[role]]
    return Layout(header, places)


def _ranked(ranks: dict[str, int], headers: list[tuple[int, tuple[str, ...]]]) -> list[int]:
    known = ((next((ranks[word] for word in words if word in ranks), None), place) for place, words in headers)
    return [place for _rank, place in sorted((rank, place) for rank, place in known if rank is not None)]


def sections(table: Table, columns: Columns) -> list[Section]:
    found, account = [Section(table, None)], ""
    for row in table.rows:
        layout = layout_of(row, columns) if could_be_header(row) else None
        if layout and not layout.missing:
            found.append(Section(table, layout, account=account))
            continue
        account = account_in_title(row) or account
        if _ends(found[-1], row):
            found.append(Section(table, None))
        found[-1].rows.append(row)
    return found


def _ends(section: Section, row: Row) -> bool:
    """Another header ends a table; so does another label, where each row begins with that of its table."""
    if not section.layout:
        return False
    label = section.layout.header.cells[0]
    if label and section.rows and section.rows[0].cells[0] == label != row.cells[0]:
        return True
    other = could_be_header(row) and not any(map(str.isdigit, "".join(row.cells))) and layout_of(row, {})
    return bool(other and other.known >= _OTHER_HEADER)
