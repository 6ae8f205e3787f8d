"""The types of field, each with the rule that reads it from text as typed."""

import math
import re
from collections.abc import Callable, Iterable
from datetime import date, datetime
from enum import Enum, auto
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator, WithJsonSchema

from rhymebook.errors import bad_value, not_a_choice
from rhymebook.i18n import _
from rhymebook.model.dates import day_of, parse_moment
from rhymebook.text import fold_name, narrow


class Form(Enum):
    """How a field is written in a file and asked for in a page."""

    TEXT = auto()  # one line
    PROSE = auto()
    ID = auto()
    CHOICE = auto()
    NUMBER = auto()
    FLAG = auto()
    DAY = auto()
    MOMENT = auto()
    TEXTS = auto()  # a list of prose, which never splits
    LABELS = auto()  # a list of short names, which splits on commas
    LINKS = auto()
    NUMBERS = auto()
    TABLE = auto()  # the user's own names, each with a text
    SECTION = auto()
    SECTIONS = auto()
    ANY = auto()


class Mark(Enum):
    """A trait of a field, given in its annotation. The lists of such fields are derived from these.

    A decision's field is part of the frozen original unless it has one of the first three.
    """

    EDITABLE = auto()  # may change at any time
    STAMPED = auto()  # a section written later, which each change stamps anew
    KEPT = auto()  # a dated part that only the writer fills in
    BLIND = auto()  # shown in a blind review, as the frozen original is
    REPEATED = auto()  # copied by "Log another"
    UNPROPOSED = auto()  # an assistant may not propose it
    UNSEARCHED = auto()
    NEWER = auto()  # than format 1, whose files may have a key of the user's own by this name


_QUOTES = "“”‘’「」\"'"
_LABEL_BREAK = r"[,，、；\n]|\s+(?=[#＃]\S)|(?<=[\u3400-\u9fff])(?=[#＃]\S)"  # slow to compile, and seldom needed
_ONE_LABEL = re.compile(r"\w+(?: \w+)*")  # as most are, with nothing to split or strip
_LINK = re.compile(r"\[\[.+?\]\]|[^,，、\s](?:(?!\s[@[])[^,，、\n])*")
_IN_BRACKETS = re.compile(r"[\[【](?!\[[^[])(.*)[\]】]", re.DOTALL)
_NUMBER = re.compile(r"[+-]?(([1-9]\d{0,2}(,\d{3})+|\d+)(\.\d*)?|\.\d+)(e[+-]?\d+)?")
_ID = re.compile(r"\w([\w.-]{0,78}\w)?")
_GAPS = re.compile(r"[\s-]+")
_YES = {"true", "yes", "y", "on", "1", "是", "对", "正确"}
_NO = {"false", "no", "n", "off", "0", "否", "错", "错误"}


def _bare(value: Any) -> str:
    """A short value less what typing adds: full-width forms, curly quotes, spaces."""
    text = str(value)
    return narrow(text).strip().strip(_QUOTES).strip()


def _items(value: Any) -> list[Any]:
    items = value if isinstance(value, (list, tuple)) else [value]
    return [item for item in items if item is not None and (not isinstance(item, str) or item.strip())]


def split_labels(value: Any) -> list[str]:
    """
    >>> split_labels(["#taper #duration", "地产，“去杠杆”、信用"])
    ['taper', 'duration', '地产', '去杠杆', '信用']
    """
    labels = []
    for item in map(str, _items(value)):
        if _ONE_LABEL.fullmatch(item):
            labels.append(item)
            continue
        if item[0] in "【［[" and item[-1] in "】］]":
            item = item.strip("【［[】］]")
        labels += [
            part.strip().lstrip("#＃" + _QUOTES + " ").rstrip(_QUOTES + " ") for part in re.split(_LABEL_BREAK, item)
        ]
    return list(dict.fromkeys(label for label in labels if label))


def table_of(lines: Iterable[str]) -> dict[str, str]:
    """From lines of "name: text". Any other line is filed under its number.

    >>> table_of(["Gold: up 5%", "美元：走强", "Quiet otherwise"])
    {'Gold': 'up 5%', '美元': '走强', '3': 'Quiet otherwise'}
    """
    table: dict[str, str] = {}
    for number, line in enumerate(filter(str.strip, lines), 1):
        pair = re.fullmatch(r"\s*(.+?)\s*(?:: |：)\s*(.+)", line, re.DOTALL)
        name, text = pair.groups() if pair and pair[1] not in table else (str(number), line)
        table[name] = text
    return table


def _links(value: Any) -> list[str]:
    lists = (inner[1] if (inner := _IN_BRACKETS.fullmatch(item)) else item for item in map(str, _items(value)))
    links = (link.strip().strip(_QUOTES) for text in lists for link in _LINK.findall(text))
    return list(dict.fromkeys(link for link in links if link))


def link_target(link: str) -> str:
    """The id or file name that a link points to.

    >>> link_target("@market_events/1994_rate_hike.md"), link_target("[[1994_rate_hike#Background|1994]]")
    ('1994_rate_hike', '1994_rate_hike')
    """
    name = link.strip("@[] ").partition("|")[0].partition("#")[0]
    return name.replace("\\", "/").rpartition("/")[2].strip().removesuffix(".md")


def link_key(link: str) -> str:
    """What every way of writing one link, or one person in a field, shares."""
    return fold_name(link_target(link))


def parse_number(value: Any) -> float:
    """A number as typed; a percent sign is dropped, since the field says what the unit is."""
    text = _bare(value).lower().replace("−", "-").removesuffix("%").strip()
    if not _NUMBER.fullmatch(text) or not math.isfinite(number := float(text.replace(",", ""))):
        cause = _("“{value}” is not a number.", value=str(value)[:60])
        raise bad_value("bad-number", cause, _("Write digits, with a point for decimals, as in -3.5."))
    return number


def _probability(value: Any) -> float:
    number = round(parse_number(value) / 100, 12) if _bare(value).endswith("%") else parse_number(value)
    if not 0 <= number <= 1:
        cause = _("“{value}” is not a probability.", value=value)
        raise bad_value("bad-probability", cause, _("Write 0 to 1, or a percentage such as 70%."))
    return number


def _grade(value: Any) -> int:
    number = parse_number(_bare(value).removesuffix("/5"))
    if number not in range(1, 6):
        raise bad_value("bad-grade", _("“{value}” is not a grade.", value=value), _("Write a whole number, 1 to 5."))
    return int(number)


def _count(value: Any) -> int:
    number = parse_number(value)
    if number not in range(1000):
        raise bad_value("bad-count", _("“{value}” is not a whole number from 0 to 999.", value=value))
    return int(number)


def _flag(value: Any) -> bool:
    word = _bare(value).lower()
    if word not in _YES and word not in _NO:
        raise bad_value("bad-flag", _("“{value}” is neither yes nor no.", value=value), _("Write true or false."))
    return word in _YES


def _moment(value: Any) -> date:
    return value if isinstance(value, date) else parse_moment(str(value).strip().strip(_QUOTES))


def parse_day(value: Any) -> date:
    return day_of(_moment(value))


def _id(value: Any) -> str:
    if not _ID.fullmatch(name := _bare(value)):
        cause = _("“{value}” cannot be an id.", value=str(value)[:60])
        raise bad_value("bad-id", cause, _("Use up to 80 letters, digits, _ and -, as in EP_2024_08_15_001."))
    return name


def one_of(**synonyms: str) -> BeforeValidator:
    """Read a choice in any letter case, or by one of its space-separated synonyms."""
    known = {word: choice for choice, words in synonyms.items() for word in (choice, *words.split())}

    def choose(value: Any) -> str:
        word = _GAPS.sub("_", _bare(value).lower())
        if word not in known:
            raise not_a_choice(value, synonyms)
        return known[word]

    return BeforeValidator(choose)


def _list_of_text(read: Callable[[Any], list[Any]]) -> BeforeValidator:
    return BeforeValidator(read, json_schema_input_type=list[str] | str)


_DATE_SCHEMA = WithJsonSchema({"type": "string", "pattern": r"^\d{4}-\d\d-\d\d"})
_ISO_TEXT = PlainSerializer(lambda moment: moment.isoformat(), when_used="json")

Prose = Annotated[str, Form.PROSE]
Id = Annotated[str, Form.ID, BeforeValidator(_id)]
Number = Annotated[float, Form.NUMBER, BeforeValidator(parse_number)]
Probability = Annotated[float, Form.NUMBER, Field(ge=0, le=1), BeforeValidator(_probability)]
Grade = Annotated[int, Form.NUMBER, Field(ge=1, le=5), BeforeValidator(_grade)]
Count = Annotated[int, Form.NUMBER, BeforeValidator(_count)]
Flag = Annotated[bool, Form.FLAG, BeforeValidator(_flag)]
Day = Annotated[date, Form.DAY, PlainValidator(parse_day), _ISO_TEXT, _DATE_SCHEMA]
Moment = Annotated[datetime | date, Form.MOMENT, PlainValidator(_moment), _ISO_TEXT, _DATE_SCHEMA]
Texts = Annotated[list[str], Form.TEXTS, _list_of_text(_items)]
Labels = Annotated[list[str], Form.LABELS, _list_of_text(split_labels)]
Links = Annotated[list[str], Form.LINKS, _list_of_text(_links)]
Numbers = Annotated[list[Number], Form.NUMBERS, BeforeValidator(_items)]
Table = Annotated[dict[str, str], Form.TABLE]
