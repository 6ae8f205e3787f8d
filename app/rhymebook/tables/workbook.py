"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile
from datetime import date, datetime, time

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.tables.percents import Place, column_number, ods_cells, percent_cells, percent_cells_of_xls
from rhymebook.tables.table import Table, check_counts, tidy_rows

MAX_UNZIPPED_BYTES = 128 * 2**20

_ZIP = b"PK\x03\x04"
_LEGACY = b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c [^<>]*?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>""")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _LEGACY))


def sheets(data: bytes) -> list[Table]:
    try:
        if data.startswith(_LEGACY):
            percents = percent_cells_of_xls(data)
        else:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _check_size(archive)
                percents = percent_cells(archive)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            names = [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
            return [_table(workbook.get_sheet_by_name(name), percents) for name in names]
    except (RhymebookError, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError:
        raise refusal("locked-workbook", _("The workbook has a password."), _("Save a copy without one.")) from None
    except BaseException:  # noqa: BLE001 - a damaged file can make calamine panic, and a panic is no Exception
        cause = _("The file is damaged, or is not a workbook.")
        raise refusal("bad-workbook", cause, _("Unpack it if it is a zip file, or download it again.")) from None


def _check_size(archive: zipfile.ZipFile) -> None:
    """Calamine holds a sheet as a full rectangle, so one far-off cell would take all the memory."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_BYTES:
        cause = _("The workbook unpacks to more than {size} MB.", size=MAX_UNZIPPED_BYTES // 2**20)
        raise refusal("too-large", cause, _("Save the sheet that you need as a file of its own."))
    area = 0
    for member in archive.infolist():
        with archive.open(member) as part:
            xml = part.read(member.file_size)
        area += (_ods_area if member.filename == "content.xml" else _xlsx_area)(xml)
        check_counts(cells=area)


def _xlsx_area(xml: bytes) -> int:
    check_counts(cells=xml.count(b"</c>"))
    columns, height = set(), 0
    for cell in _FILLED_CELL.finditer(xml):
        columns.add(cell[1])
        height = max(height, int(cell[2]))
    return height * max(map(column_number, columns), default=0)


def _ods_area(xml: bytes) -> int:
    """The empty cells that pad a sheet to its edge cost nothing."""
    area = 0
    for sheet in xml.split(b"</table:table>"):
        height = width = 0
        for tag, rows, columns in ods_cells(sheet):
            if b"value" in tag:
                height, width = rows.stop - 1, max(width, columns.stop - 1)
        area += height * width
    return area


def _table(sheet: CalamineSheet, percents: dict[str, set[Place]] | None) -> Table:
    last_row, last_column = sheet.end or (0, 0)
    check_counts(cells=(last_row + 1) * (last_column + 1))
    values = sheet.to_python(skip_empty_area=False)
    for row, column in (percents or {}).get(sheet.name, ()):
        if 0 < row <= len(values) and column <= len(cells := values[row - 1]):
            cells[column - 1] = f"{100 * value:.15g}%" if isinstance(value := cells[column - 1], float) else value
    rows = tidy_rows((line, map(_text, cells)) for line, cells in enumerate(values, 1))
    return Table(sheet.name, rows, hides_percents=percents is None)


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case float():
            return str(int(value)) if value.is_integer() else f"{value:.15g}"  # Excel's own precision
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case date() | time():
            return value.isoformat()
    return str(value)
