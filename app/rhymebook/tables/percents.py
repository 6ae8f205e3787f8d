"""Which cells of a workbook are shown as percentages. Calamine gives 5.2% as a bare 0.052."""

import re
from collections.abc import Iterator
from html import unescape
from io import StringIO
from itertools import product
from zipfile import ZipFile

Place = tuple[int, int]  # a row and a column, from 1

_ODS_TAG = re.compile(rb"<table:(?:covered-)?table-(row|cell)(?:\s[^<>]*|/)?>")

_REPEATED = re.compile(rb"""-repeated=["'](\d+)""")
_ATTRIBUTE = re.compile(rb"""([\w-]{1,40})=(?:"([^"]*)"|'([^']*)')""")
_BUILT_IN = ("9", "10")  # 0% and 0.00%
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')


def percent_cells(archive: ZipFile) -> dict[str, set[Place]]:
    """By the name of the sheet."""
    parts = set(archive.namelist())
    if "content.xml" in parts:
        sheets = archive.read("content.xml").split(b"</table:table>")
        return {tag.get("name", ""): set(_in_ods(xml)) for xml in sheets for tag in _tags(xml, b"table")}
    if not {"xl/styles.xml", "xl/workbook.xml"} <= parts or not (styles := _styles(archive.read("xl/styles.xml"))):
        return {}
    links = _tags(archive.read("xl/_rels/workbook.xml.rels"), b"Relationship")
    paths = {link["Id"]: "xl/" + link["Target"].removeprefix("/xl/") for link in links}
    files = {tag["name"]: paths.get(tag.get("id", "")) for tag in _tags(archive.read("xl/workbook.xml"), b"sheet")}
    return {name: set(_in_xlsx(archive.read(path), styles)) for name, path in files.items() if path in parts}


def percent_cells_of_xls(data: bytes) -> dict[str, set[Place]] | None:
    """As `percent_cells`. None where the formats cannot be read, as in some files that Excel did not write."""
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO())
        formats = {key for key, each in book.format_map.items() if _multiplies(each.format_str or "")}
        styles = {number for number, style in enumerate(book.xf_list) if style.format_key in formats}
        return {
            sheet.name: {
                (row, column)
                for row, cells in enumerate(sheet.get_rows(), 1)
                for column, cell in enumerate(cells, 1)
                if cell.xf_index in styles
            }
            for sheet in (book.sheets() if styles else ())
        }
    except Exception:  # noqa: BLE001 - xlrd raises whatever an odd record leads it to.
        return None


def ods_cells(sheet: bytes) -> Iterator[tuple[bytes, range, range]]:
    """Each cell's tag, with the rows and columns that it fills: either may be repeated by a count."""
    rows = columns = range(1)
    for tag in _ODS_TAG.finditer(sheet):
        times = int(found[1]) if (found := _REPEATED.search(tag[0])) else 1
        if tag[1] == b"row":
            rows, columns = range(rows.stop, rows.stop + times), range(1)
        else:
            columns = range(columns.stop, columns.stop + times)
            yield tag[0], rows, columns


def column_number(letters: bytes) -> int:
    """
    >>> column_number(b"AB")
    28
    """
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))


def _in_ods(sheet: bytes) -> Iterator[Place]:
    for tag, rows, columns in ods_cells(sheet):
        if b'value-type="percentage"' in tag:
            yield from product(rows, columns)


def _in_xlsx(sheet: bytes, styles: set[str]) -> Iterator[Place]:
    for cell in _tags(sheet, b"c"):
        if cell.get("s", "0") in styles and (place := re.fullmatch(r"([A-Z]{1,3})(\d{1,9})", cell.get("r", ""))):
            yield int(place[2]), column_number(place[1].encode())


def _multiplies(number_format: str) -> bool:
    """A percent sign in quotes is only a label."""
    return "%" in _LITERAL.sub("", number_format)


def _styles(xml: bytes) -> set[str]:
    """The numbers of the styles that multiply by a hundred."""
    own = (tag for tag in _tags(xml, b"numFmt") if _multiplies(tag.get("formatCode", "")))
    formats = {*_BUILT_IN, *(tag.get("numFmtId") for tag in own)}
    of_cells = xml.partition(b"cellXfs")[2].partition(b"cellXfs")[0]
    return {str(number) for number, tag in enumerate(_tags(of_cells, b"xf")) if tag.get("numFmtId") in formats}


def _tags(xml: bytes, name: bytes) -> Iterator[dict[str, str]]:
    """The attributes of each tag of this name, less their prefixes."""
    for tag in re.finditer(rb"<(?:\w{1,20}:)?" + name + rb"(?=[\s/>])[^<>]*>", xml):
        yield {key.decode(): unescape((one or other).decode()) for key, one, other in _ATTRIBUTE.findall(tag[0])}
