from datetime import date
from pathlib import Path

import pytest

from rhymebook.errors import RhymebookError
from rhymebook.tables import MAX_BYTES, read_table_file, read_tables
from rhymebook.tables.table import MAX_ROWS
from rhymebook.tables.workbook import MAX_UNZIPPED_BYTES
from tables.workbooks import LABELLED, OWN_PERCENT, PERCENT, xlsx, zipped

PATH = Path("export.xls")
CELLS = [["Date", "Close"], ["2024-01-02", "1,234.5"], ["2024-01-03", "1,240.0"]]


def rows(content):
    return read_tables(content.encode() if isinstance(content, str) else content, PATH)[0].rows


def cells(content):
    return [row.cells for row in rows(content)]


@pytest.mark.parametrize(
    "text",
    [
        'Date,Close\n2024-01-02,"1,234.5"\n2024-01-03,"1,240.0"',
        '\ufeff"Date", "Close"\r\n"2024-01-02", "1,234.5" \r\n\r\n,\r\n"2024-01-03", "1,240.0"\r\n',
        "Date;Close\r2024-01-02;1,234.5\r2024-01-03;1,240.0\r",
        '="Date"\t="Close"\n="2024-01-02"\t1,234.5\n="2024-01-03"\t1,240.0\n',
        "Date | Close\n---|---\n2024-01-02 | 1,234.5\n2024-01-03 | 1,240.0\n",
        "Date          Close\n-------------------\n2024-01-02  1,234.5\n2024-01-03  1,240.0\n",
        "sep=^\nDate^Close\n2024-01-02^1,234.5\n2024-01-03^1,240.0\n",
        '"Date,Close"\n"2024-01-02,""1,234.5"""\n"2024-01-03,""1,240.0"""\n',
        "<html><style>td{}</style><table><tr><th>Date<th><b>Close</b><tr><td>2024-01-02<td>&nbsp;1,234.5</td></tr>"
        "<tr><td>2024-01-03</td><td>1,240.0</table>",
        '<?xml version="1.0"?><Workbook><Worksheet ss:Name="A"><Table>'
        + "".join(f"<Row>{''.join(f'<Cell><Data>{cell}</Data></Cell>' for cell in row)}</Row>" for row in CELLS),
    ],
)
def test_every_layout_gives_the_same_cells(text):
    assert cells(text) == CELLS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_encodings(encoding):
    assert cells("日期,收盘\n2024-01-02,10\n".encode(encoding)) == [["日期", "收盘"], ["2024-01-02", "10"]]


def test_rows_keep_their_lines_past_titles_and_quoted_breaks():
    found = rows('Prices, daily\n\nDate;Note\n2024-01-02;"one\ntwo"\n2024-01-03;1,5\nSource: us\n')
    assert [(row.line, row.cells) for row in found] == [
        (1, ["Prices, daily"]),
        (3, ["Date", "Note"]),
        (4, ["2024-01-02", "one\ntwo"]),
        (6, ["2024-01-03", "1,5"]),
        (7, ["Source: us"]),
    ]


def test_a_semicolon_in_every_row_does_not_beat_the_commas():
    assert cells("When,Code,Size\n20240102;0930,A,5\n20240103;0931,B,6\n")[1] == ["20240102;0930", "A", "5"]


@pytest.mark.parametrize("separator", [",", ";", " "])
def test_a_header_in_tabs_over_other_rows(separator):
    body = "".join(f"2024/01/0{day}{separator}1{day}.5{separator}900\n" for day in range(2, 8))
    assert cells(f"  日期\t  收盘\t  成交量\n{body}")[:2] == [["日期", "收盘", "成交量"], ["2024/01/02", "12.5", "900"]]


def test_an_empty_cell_among_aligned_ones_keeps_its_place():
    text = (
        "日期      名称      价格  数量\n20240102  平安银行  10.5   100\n"
        "20240103                   200\n20240104  万科 A     9.5   300\n"
    )
    assert cells(text)[2:] == [["20240103", "", "", "200"], ["20240104", "万科 A", "9.5", "300"]]


def test_merged_html_cells_keep_the_columns_in_line():
    html = "<table><tr><td rowspan=2>a<td colspan=2>b<td>c<tr><td>d<br>e<td>f<td>g</table>"
    assert cells(html) == [["a", "b", "", "c"], ["", "d\ne", "f", "g"]]


def test_a_workbook_gives_text_by_sheet_row(tmp_path):
    path = tmp_path / "named-wrongly.csv"
    path.write_bytes(xlsx(Empty=[], Prices=[[], ["Date", None, " 0001 "], [date(2024, 1, 2), 100.0, 0.1 + 0.2]]))
    [table] = read_table_file(path)
    assert table.name == "Prices"
    assert [(row.line, row.cells) for row in table.rows] == [
        (2, ["Date", "", "0001"]),
        (3, ["2024-01-02", "100", "0.3"]),
    ]


def ods(repeats, kind="float"):
    content = (
        '<office:document-content><office:body><office:spreadsheet><table:table table:name="A">'
        f'<table:table-row table:number-rows-repeated="{repeats}">'
        '<table:table-cell office:value-type="date" office:date-value="2024-01-02"/>'
        f'<table:table-cell table:number-columns-repeated="{repeats}" office:value-type="{kind}" office:value="7"/>'
        '</table:table-row><table:table-row table:number-rows-repeated="1000000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    parts = {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "META-INF/manifest.xml": "<a/>"}
    return zipped(parts | {"content.xml": content})


def test_an_opendocument_sheet_padded_to_its_edge():
    assert cells(ods(1)) == [["2024-01-02", "7"]]


def test_a_cell_that_shows_a_percentage_reads_as_one():
    row = [(0.052, PERCENT), (-0.07, OWN_PERCENT), (5.2, LABELLED), 0.052, (1, PERCENT)]
    tables = read_tables(xlsx(A=[[0.5]], B=[[], row]), PATH)
    assert [table.rows[0].cells for table in tables] == [["0.5"], ["5.2%", "-7%", "5.2", "0.052", "100%"]]
    assert cells(ods(2, "percentage")) == [["2024-01-02", "700%", "700%"]] * 2


def test_a_percent_cell_of_an_old_workbook_reads_as_one():
    """The fixture's formats are 0.00%, 0.0%;[Red]-0.0%, 0.0"%" and General."""
    data = (Path(__file__).parents[1] / "fixtures" / "percents.xls").read_bytes()
    assert read_tables(data, PATH)[0].rows[0].cells == ["5.2%", "-7%", "5.2", "0.052"]


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b" \n,,\n", "no-table"),
        (lambda: b"<html><p>Sign in</p></html>", "no-table"),
        (lambda: b"%PDF-1.7\n", "not-a-table"),
        (lambda: b'a,b\n1,"2\n3,4\n5,6\n', "bad-quotes"),
        (lambda: b'a,b\n1,"2\n3,"x"\n5,6\n', "bad-quotes"),
        (lambda: xlsx(A=CELLS)[:-40], "bad-workbook"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "bad-workbook"),
        (lambda: zipped({"prices.txt": "x"}), "bad-workbook"),
        (lambda: bytes(MAX_BYTES + 1), "too-large"),
        (lambda: zipped({"xl/workbook.xml": bytes(MAX_UNZIPPED_BYTES + 1)}), "too-large"),
        (lambda: ods(3000), "too-many-rows"),
        (lambda: b"1,2\n" * (MAX_ROWS + 1), "too-many-rows"),
        (lambda: xlsx(A='<row r="900000"><c r="XFD900000"><v>1</v></c></row>'), "too-many-rows"),
    ],
)
def test_refusals_name_the_file(make, code):
    with pytest.raises(RhymebookError) as caught:
        read_tables(make(), PATH)
    assert (caught.value.problems[0].code, caught.value.problems[0].path) == (code, PATH)


def test_a_comma_in_a_japanese_table_parts_thousands():
    (table,) = read_tables('日付,終値\n2025年3月31日,"1,020"\n'.encode(), PATH)
    assert table.decimal_comma is False
