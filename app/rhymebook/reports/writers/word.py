"""The Word writer."""

import io
import re
from collections.abc import Iterable

import docx
from docx.document import Document as WordFile
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Length, Mm, Pt, RGBColor

from rhymebook.reports.chart import draw
from rhymebook.reports.document import Block, Bullets, Document, Heading, NewPage, Paragraph, PathChart, Table
from rhymebook.text import width

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_INK, _ACCENT, _QUIET = RGBColor(0x1E, 0x25, 0x2B), RGBColor(0x14, 0x60, 0x5F), RGBColor(0x5B, 0x64, 0x6C)
_TEXT_WIDTH = Mm(174)
_LETTER, _CELL_MARGIN = Mm(1.75), Mm(1.2)  # a generous letter at the size of a cell's text
_WHOLE, _LONGEST_WORD, _LONGEST_LINE = 14, 24, 70  # letters
_PARAGRAPH_STYLES = {"plain": "Normal", "lead": "Body Text", "quote": "Quote", "note": "Caption"}

# Size against the body's, colour, and points before and after.
_STYLES = {
    "Normal": (1.0, _INK, 0, 5),
    "Body Text": (1.1, _INK, 0, 6),  # the answer
    "Title": (2.0, _INK, 0, 2),
    "Subtitle": (1.0, _QUIET, 0, 8),
    "Heading 1": (1.35, _ACCENT, 14, 4),
    "Heading 2": (1.05, _INK, 10, 3),
    "Quote": (1.0, _QUIET, 0, 5),
    "Caption": (0.85, _QUIET, 2, 5),
    "List Bullet": (1.0, _INK, 0, 3),
    "List": (1.0, _INK, 0, 3),
    "Body Text 3": (0.9, _INK, 2, 2),  # table cells
}


def write(document: Document) -> bytes:
    file = docx.Document()
    _set_up(file, document)
    file.add_paragraph(_clean(document.title), "Title")
    file.add_paragraph(_clean(document.subtitle), "Subtitle")
    for block in document.blocks:
        _add(file, block, document.compact)
    output = io.BytesIO()
    file.save(output)
    return output.getvalue()


def _set_up(file: WordFile, document: Document) -> None:
    properties = file.core_properties
    properties.title, properties.author, properties.comments = _clean(document.title)[:255], "", ""
    page = file.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = Mm(18)
    page.top_margin = page.bottom_margin = Mm(12 if document.compact else 18)
    body, spacing = (9, 0.5) if document.compact else (10, 1)
    for name, (scale, colour, before, after) in _STYLES.items():
        style = file.styles[name]
        for link in style.element.findall(qn("w:link")):  # Some viewers would take the linked style's blue instead.
            style.element.remove(link)
        font, layout = style.font, style.paragraph_format
        font.size, font.color.rgb, font.italic = Pt(round(2 * body * scale) / 2), colour, False
        font.bold = name in ("Title", "Heading 1", "Heading 2")
        layout.space_before, layout.space_after = Pt(before * spacing), Pt(after * spacing)
        layout.line_spacing = 1 if document.compact else 1.1
        fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
        fonts.attrib.clear()  # The template's theme fonts would win over ours.
        font.name = "Calibri"
        fonts.set(qn("w:eastAsia"), "Microsoft YaHei")
    for rule in file.styles["Title"].element.iter(qn("w:bottom")):
        rule.attrib.pop(qn("w:themeColor"), None)
        rule.set(qn("w:color"), str(_ACCENT))
    for language in file.styles.element.iter(qn("w:lang")):
        language.set(qn("w:eastAsia"), "zh-CN")  # so that punctuation takes its mainland form
    file.styles["Quote"].paragraph_format.left_indent = Mm(5)
    file.styles["Quote"].paragraph_format.keep_with_next = True
    if not document.compact:
        footer = page.footer.paragraphs[0]
        footer.style, footer.alignment = "Caption", WD_ALIGN_PARAGRAPH.CENTER
        footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))


def _add(file: WordFile, block: Block, compact: bool) -> None:
    match block:
        case Heading(text, level):
            file.add_heading(_clean(text), level - 1)
        case NewPage(title, subtitle):
            file.add_paragraph(_clean(title), "Title").paragraph_format.page_break_before = True
            file.add_paragraph(_clean(subtitle), "Subtitle")
        case Paragraph(text, style):
            file.add_paragraph(_clean(text), _PARAGRAPH_STYLES[style])
        case Bullets(items, numbered):
            for number, item in enumerate(items, 1):
                # Word's own numbering would run on from one list to the next.
                paragraph = file.add_paragraph(
                    f"{number}.\t" if numbered else "", "List" if numbered else "List Bullet"
                )
                paragraph.add_run(_clean(item.lead)).bold = True
                paragraph.add_run(_clean(item.text))
        case Table():
            _add_table(file, block)
        case PathChart():
            file.add_picture(io.BytesIO(draw(block, "png", compact=compact)), width=_TEXT_WIDTH)
            file.paragraphs[-1].paragraph_format.keep_with_next = True
            file.add_paragraph(_clean(block.caption), "Caption")


def _add_table(file: WordFile, block: Table) -> None:
    table = file.add_table(0, len(block.header), "Light Shading")
    table.autofit = False
    table._tbl.tblPr.find(qn("w:tblLook")).attrib.update({qn("w:val"): "0620", qn("w:noHBand"): "1"})
    margins = OxmlElement("w:tblCellMar")
    for side in ("w:left", "w:right"):
        margins.append(OxmlElement(side, {qn("w:w"): str(_CELL_MARGIN.twips), qn("w:type"): "dxa"}))
    table._tbl.tblPr.find(qn("w:tblLook")).addprevious(margins)
    for column, room in zip(table.columns, _widths(block), strict=True):
        column.width = room
    for number, texts in enumerate((block.header, *block.rows)):
        for column, (cell, text) in enumerate(zip(table.add_row().cells, texts, strict=True)):
            paragraph = cell.paragraphs[0]
            paragraph.style = "Body Text 3"
            paragraph.add_run(_clean(text)).bold = number == 0
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if block.is_figure(column) else WD_ALIGN_PARAGRAPH.LEFT
            paragraph.paragraph_format.keep_with_next = number < len(block.rows)
    gap = file.add_paragraph().paragraph_format
    gap.line_spacing, gap.space_after = Pt(6), Pt(0)


def _widths(block: Table) -> list[Length]:
    """Each column gets room for its longest word; then, while room lasts, for its cells' lines and its header's."""
    columns = list(zip(block.header, *block.rows, strict=True))
    rooms = [_room(max(map(_longest_word, column))) for column in columns]
    for texts in ([cells for _header, *cells in columns], columns):
        wants = [max(0, _room(_longest_line(cells)) - room) for cells, room in zip(texts, rooms, strict=True)]
        # Those that need least are served first, and none takes more than an equal share of what is left.
        for served, column in enumerate(sorted(range(len(columns)), key=wants.__getitem__)):
            spare = max(0, _TEXT_WIDTH - sum(rooms))
            rooms[column] += min(wants[column], spare // (len(columns) - served))
    return [Length(_TEXT_WIDTH * room // sum(rooms)) for room in rooms]


def _longest_line(cells: Iterable[str]) -> int:
    return max((min(width(line), _LONGEST_LINE) for cell in cells for line in cell.split("\n")), default=0)


def _longest_word(text: str) -> int:
    """In letters. Chinese may break anywhere, but a short run of it is a name or a date, and stays whole."""
    words = re.findall(r"[^\s（）–-]+[–-]?", text)
    return max((min(width(word), _LONGEST_WORD if width(word) == len(word) else _WHOLE) for word in words), default=0)


def _room(letters: int) -> int:
    return 2 * _CELL_MARGIN + _LETTER * (letters + 1)


def _clean(text: str) -> str:
    return _NOT_XML.sub("", text)
