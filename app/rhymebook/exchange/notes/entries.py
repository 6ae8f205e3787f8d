"""The decisions in one note. Most hold one; a diary holds one under each date, or wherever its labels begin again."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePosixPath
from typing import Any

from rhymebook.errors import BadValueError, RhymebookError, placed, refusal
from rhymebook.exchange.episode_cells import DATE, DECISION, TRIGGER
from rhymebook.exchange.notes.blocks import (
    CLIENTS,
    CREATED,
    DATED_HEADING,
    KIND,
    TITLE,
    Block,
    blocks_of,
    meaning_of,
    properties_of,
)
from rhymebook.exchange.notes.fields import LINK, NOTION_ID, as_kept, is_filled, labelled_fields, plain_text
from rhymebook.exchange.pasted.days import COMPACT_DATE, FULL_DATE, full_date
from rhymebook.i18n import _, listed, sentences
from rhymebook.index.book import Book
from rhymebook.journal.positions import read_position
from rhymebook.model.dates import day_of, parse_moment
from rhymebook.model.values import link_target

_COMMENT = re.compile(r"%%[^%]{0,2000}%%|<!--[^<]{0,2000}?-->")
_EMPTY_TABLE = re.compile(r"^\|.*\n\|[-:| ]+$(?!\n\|)", re.MULTILINE)  # the head of one whose rows became fields
_HASHTAG = re.compile(r"(?<![^\s，。])#([^\W\d][\w/-]*)")
_OWN_KIND = re.compile(r"decisions?|决策", re.IGNORECASE)
_TEMPLATES = re.compile(r"[\W\d_]*(?:templates?|模板)", re.IGNORECASE)
_NO_TITLE = re.compile(
    r"(?:untitled|未命名)? ?\d*|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:星期|周).", re.IGNORECASE
)
_RESTARTS = (CLIENTS, TRIGGER, DECISION, DATE)


@dataclass(frozen=True)
class Decision:
    """One decision's blocks, with the note's properties."""

    blocks: list[Block]
    path: PurePosixPath
    is_alone: bool  # in its note

    @property
    def line(self) -> int:
        return next((block.line for block in self.blocks if block.field == DECISION), 1)

    def read(self, book: Book, day_first: bool | None) -> tuple[dict[str, Any], str, str]:
        """The dotted fields, the body and a remark."""
        moment, roster = self._moment(day_first), book.catalog.roster
        fields, misfits = labelled_fields(self.blocks, roster, day_of(moment), day_first)
        if DECISION not in fields and "action" in fields:
            fields[DECISION] = fields.pop("action")
        fields = read_position(book, fields.get(DECISION, "")).as_fields() | fields
        fields |= {DATE: moment, TITLE: self._title(fields.get(TITLE)), "tags": self._tags(fields.get("tags", []))}
        if CLIENTS not in fields:
            fields[CLIENTS] = [client for name in self._linked() if (client := roster.client_called(name))]
        labels = [block.label.strip(":： ") for block in misfits]
        remarks = [_("Kept in the body: {names}.", names=listed(labels))] if labels else []
        if TRIGGER not in fields or DECISION not in fields:
            fields["status"] = "draft"
            remarks.append(_("A draft, until it has a trigger and a decision."))
        kept = {id(block) for block in misfits}
        rest = "\n".join(block.source for block in self.blocks if not block.field or id(block) in kept)
        return fields, re.sub(r"\n{3,}", "\n\n", _EMPTY_TABLE.sub("", plain_text(rest))).strip(), sentences(*remarks)

    @property
    def name(self) -> str:
        return NOTION_ID.sub("", self.path.stem)

    def _moment(self, day_first: bool | None) -> date:
        """Its own date; else that in the file's name; else the day on which the note was made."""
        dated = {name: [b for b in self.blocks if b.field == name and is_filled(b)] for name in (DATE, CREATED, TITLE)}
        name = COMPACT_DATE.sub(r"\1-\2-\3", "/".join([*self.path.parent.parts[-2:], self.name]))
        if dated[DATE]:
            block = next((block for block in dated[DATE] if block.label == DATED_HEADING), dated[DATE][0])
            for order in (True, False):  # The file's name may settle 03/04/2025.
                with suppress(RhymebookError):
                    named = full_date(name)
                    if named and day_first is None and day_of(_written(block, order)) == named.day:
                        return _written(block, order)
            return _written(block, day_first)
        for words in (name.rpartition("/")[2], name, *(block.text for block in dated[TITLE])):
            if found := full_date(words, day_first):
                return found.day
        if dated[CREATED]:
            return _written(dated[CREATED][0], day_first)
        remedy = _("Put one in its properties or in the file's name, as in 2024-08-15.")
        raise refusal("bad-date", _("It has no date."), remedy)

    def _title(self, written: str | None) -> str:
        """Its own, else what follows the date in its heading, else the file's name. A diary's name is none."""
        headings = (block.raw[0].strip("# ") for block in self.blocks if block.label == DATED_HEADING)
        titles = [written or "", *headings, self.name if self.is_alone else ""]
        return next(filter(None, (_undated(plain_text(title)) for title in titles)), "")

    def _tags(self, labelled: list[str]) -> list[str]:
        inline = [tag for block in self.blocks for tag in _HASHTAG.findall(block.text)]
        return [tag for tag in dict.fromkeys(labelled + inline) if not _OWN_KIND.fullmatch(tag)]

    def _linked(self) -> list[str]:
        """The notes that the decision links to, and the folder that it lies in. A diary's other lines do not count."""
        is_all_about_it = self.is_alone and bool(_undated(self.name))
        lines = []
        for block, following in zip(self.blocks, [*self.blocks[1:], Block(0)], strict=True):
            if block.field in (TRIGGER, DECISION, TITLE, DATE) or (is_all_about_it and not block.field):
                lines += block.raw
            elif block.level and not block.field and following.field in (TRIGGER, DECISION):
                lines += block.raw[:1]
        links = (link for line in lines if not _is_an_aside(line) for link in LINK.finditer(line))
        folder = NOTION_ID.sub("", self.path.parent.name)
        names = [link["page"] or link_target(link["target"]) for link in links]
        return names if folder.isdecimal() else [*names, folder]


def _undated(title: str) -> str:
    title = re.sub(FULL_DATE, "", COMPACT_DATE.sub("", title), count=1, flags=re.IGNORECASE).strip(" -–—_,:：·")
    return "" if _NO_TITLE.fullmatch(title) else title


def _is_an_aside(line: str) -> bool:
    return bool(
        re.search(r"\b(?:see also|related|similar|compare|same as|unlike)\b|参见|另见|参考|类似", line, re.IGNORECASE)
    )


def _written(block: Block, day_first: bool | None) -> date:
    text = plain_text(block.text).replace("**", "").strip("@ ")
    try:
        with suppress(BadValueError):
            return parse_moment(text, day_first=day_first)
        found = full_date(text, day_first)
        return found.day if found else parse_moment(text, day_first=day_first)
    except RhymebookError as error:
        raise placed(error, line=block.line) from None


def decisions_in(text: str, path: PurePosixPath) -> list[Decision]:
    """None for a template, or for a note in which nothing is labelled as decided."""
    if any(map(_TEMPLATES.fullmatch, path.parent.parts)):
        return []
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), as_kept(text))
    try:
        properties, start = properties_of(text)
    except RhymebookError:
        if any(map(_decides, blocks_of(text))):
            raise
        return []
    if any(block.label == "episode_id" for block in properties):
        raise refusal("own-record", _("This is a Rhymebook record already."), _("Copy it into the folder episodes."))
    blocks = blocks_of(text[start:], text.count("\n", 0, start) + 1)
    parts = list(_parts(blocks))
    chosen = _with_their_context(parts)
    if not chosen and _is_a_decision(properties, blocks):
        chosen = [_with_titles_decision(blocks)]
    return [Decision([*properties, *blocks], path, len(chosen) == 1) for blocks in chosen]


def _decides(block: Block) -> bool:
    return block.field == DECISION and is_filled(block)


def _is_a_decision(properties: list[Block], blocks: list[Block]) -> bool:
    """For a note whose text has no such label: its properties or its title may have one, or say that it is one."""
    filled = [block for block in (*properties, *_with_titles_decision(blocks)) if is_filled(block)]
    fields = {block.field for block in filled}
    says_so = any(block.field == KIND and _OWN_KIND.fullmatch(block.text) for block in filled)
    has_text = any(block.field in ("", TRIGGER) and is_filled(block) for block in blocks)
    return DECISION in fields or {TRIGGER, "action"} <= fields or (says_so and has_text)


def _with_titles_decision(blocks: list[Block]) -> list[Block]:
    """As in "# Decision: sell half"."""
    for block in blocks:
        label, *text = re.split("[:：]", block.text, maxsplit=1)
        if block.field == TITLE and text and meaning_of(label) == DECISION:
            return [*blocks, replace(block, field=DECISION, lines=text)]
    return blocks


def _parts(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    part: list[Block] = []
    labels: set[str] = set()
    has_decided = False
    for block in blocks:
        is_again = has_decided and block.field in _RESTARTS and block.label in labels
        if is_again or block.label == DATED_HEADING:
            # The heading above the label goes with it.
            end = len(part)
            while is_again and block.label != DATED_HEADING and end and part[end - 1].field in ("", TITLE):
                end -= 1
            end = next((place for place in range(end, len(part)) if part[place].level), len(part))
            yield part[:end]
            part, labels, has_decided = part[end:], set(), False
        part.append(block)
        labels |= {block.label} - {""}
        has_decided |= _decides(block)
    yield part


def _with_their_context(parts: list[list[Block]]) -> list[list[Block]]:
    """The parts that decide, each with the note's opening, the date above it, and its outcome on a later day."""
    opening = [] if any(map(_decides, parts[0])) else parts[0]
    chosen: list[list[Block]] = []
    dated: list[Block] = []
    for part in parts:
        own_date = [block for block in part if block.field == DATE]
        if any(map(_decides, part)):
            chosen.append([*([] if own_date else dated), *part])
        elif chosen and any(block.field.startswith(("outcome.", "reflection.")) for block in part):
            chosen[-1] += [replace(block, field="") if block.field == DATE else block for block in part]
        dated = own_date[:1] or dated
    if len(chosen) > 1:
        opening = [block for block in opening if block.field in (CLIENTS, CREATED, "tags")]
    return [[*opening, *blocks] for blocks in chosen]
