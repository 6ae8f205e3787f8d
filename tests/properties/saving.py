"""Strategies for the ways in which a table is saved, and for the ways in which any file is damaged."""

import csv
import io
import re
from dataclasses import dataclass
from html import escape

from hypothesis import strategies as st

from rhymebook import RhymebookError
from rhymebook.tables import Question
from tables.workbooks import xlsx

DAY_FORMATS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%Y.%m.%d", "%Y年%m月%d日", "%Y-%m-%d 00:00:00", "%b %d, %Y", "%d %B %Y"),
    *("%d-%b-%Y", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%m/%d/%y", "%d.%m.%y", "%d-%b-%y"),
)
MARKS = (("", "."), (",", "."), ("'", "."), ("", ","), (".", ","), (" ", ","), ("\xa0", ","))  # thousands, decimals
SCRAPS = (
    *"\n\r\t \u3000:：#-'\"[]{},;，&*!|>%@`\\?~=<.(/\0\x85\ufeff²①٣十",
    *("---\n", ": ", "- ", "  ", "\n\n", "&a ", "*a", "!!", "? ", "1e999", "9" * 30, "0000", "9999", "nan", "<table>"),
)


def formatted(day, layout):
    """As strftime, which on Windows takes no Chinese, and no %y before 1900."""
    return re.sub("%.", lambda code: f"{day.year % 100:02}" if code[0] == "%y" else day.strftime(code[0]), layout)


@dataclass(frozen=True)
class Style:
    day: str
    marks: tuple[str, str]
    container: str  # a separator, or a kind of workbook
    quoting: int
    line_end: str
    encoding: str

    def date(self, day):
        return formatted(day, self.day)

    def number(self, value):
        return f"{value:,}".translate({ord(","): self.marks[0], ord("."): self.marks[1]})

    @property
    def places(self):
        """Decimals to draw from. With no comma in the file, 3.600 is a decimal, as the manual says."""
        return st.integers(1 if self.marks[0] == "." else 0, 4)

    def save(self, rows):
        if self.container == "xlsx":
            return xlsx(Sheet1=rows)
        if self.container == "html":
            lines = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
            return f"<table><tr>{'</tr><tr>'.join(lines)}</tr></table>".encode(self.encoding)
        text = io.StringIO()
        csv.writer(text, delimiter=self.container, quoting=self.quoting, lineterminator=self.line_end).writerows(rows)
        return text.getvalue().encode(self.encoding)

    def answered(self, read, **answers):
        """What `read` gives once each of its questions has had the true answer."""
        try:
            return read(**answers)
        except RhymebookError as error:
            question = error.problems[0]
            truth = {"day_first": self.day.startswith("%d"), "decimal_comma": self.marks[1] == ","}
            if not isinstance(question, Question) or question.option not in truth.keys() - answers.keys():
                raise
        return self.answered(read, **answers, **{question.option: truth[question.option]})


styles = st.builds(
    Style,
    st.sampled_from(DAY_FORMATS),
    st.sampled_from(MARKS),
    st.sampled_from([",", ";", "\t", "|", "xlsx", "html"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "gb18030"]),
)


@st.composite
def damaged(draw, files):
    """A file with a few stretches cut out, typed over, or copied from elsewhere in it."""
    data = draw(files)
    for _ in range(draw(st.integers(1, 4))):
        start, other = (draw(st.integers(0, len(data))) for _ in range(2))
        scrap = st.sampled_from(SCRAPS).map(str.encode) | st.binary(max_size=2) | st.just(data[other : other + 30])
        data = data[:start] + draw(scrap) + data[start + draw(st.sampled_from([0, 0, 1, 3, 20, len(data)])) :]
    return data
