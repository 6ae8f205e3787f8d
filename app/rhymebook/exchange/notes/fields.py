"""The fields that labelled blocks give. A value that its field cannot hold is left for the body."""

import re
import textwrap
from collections.abc import Sequence
from datetime import date
from typing import Any

from rhymebook.errors import RhymebookError
from rhymebook.exchange.episode_cells import DATE, DECISION, SHAPES
from rhymebook.exchange.notes.blocks import CLAIM, CLIENTS, CREATED, KIND, PROBABILITY, REVIEW, TITLE, Block
from rhymebook.exchange.pasted.days import FULL_DATE, day_after
from rhymebook.exchange.pasted.odds import figure_of, odds_in
from rhymebook.exchange.pasted.people import client_named
from rhymebook.exchange.spreadsheet import NOTION_RELATION
from rhymebook.i18n import language_of_text
from rhymebook.index.visibility import Roster
from rhymebook.model.episode import Episode
from rhymebook.model.fields import normalised, with_changes
from rhymebook.model.values import Form, link_target, split_labels
from rhymebook.names import without_contacts
from rhymebook.storage.encoding import with_lf
from rhymebook.text import composed

NOTION_ID = re.compile(r" [0-9a-f]{32}$")
LINK = re.compile(
    r"!?\[\[(?P<target>[^\[\]|\n]{1,200})(?:\|(?P<shown>[^\[\]\n]{0,200}))?\]\]"
    r"|(?<!!)\[(?P<page>[^\[\]\n]{1,200})\]\([^()\n]{1,400}\.md\)"
)
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_ITEM = re.compile(r"^(?:[-*+•]|\d\d?[.)])\s+(?:\[.\] )?|^\d\d?、", re.MULTILINE)
_EMPTY = re.compile(
    r"[\W_]*|n/?a|none|tb[dc]|todo|pending|not yet|无|暂无|待定|待[补填].{0,2}|\{\{.*\}\}|<%.*%>", re.IGNORECASE
)
_NOBODY = re.compile(r"me|myself|all|all clients|everyone|我|本人|全部|(?:全部|所有)客户", re.IGNORECASE)
_ASIDE = 15  # characters beside a review date; more are the review itself
_SHORT = 4  # words of an action; more are the decision itself


def as_kept(text: str) -> str:
    """The text as a record may keep it: with plain spaces and line ends, and no phone, account or ID numbers."""
    plain = composed(_UNPRINTABLE.sub("", with_lf(text)).replace("\xa0", " "))
    return without_contacts(plain, "[已隐去]" if language_of_text(plain) == "zh" else "[withheld]")


def plain_text(markdown: str) -> str:
    """With each link to another note as its words, since that note does not come along.

    >>> plain_text("As [[Clients/Zoë Hart|Zoë]] said of [[Gold]]")
    'As Zoë said of Gold'
    """

    def words(link: re.Match[str]) -> str:
        return link["shown"] or link["page"] or link_target(link["target"])

    return NOTION_RELATION.sub("", LINK.sub(words, markdown))


def is_filled(block: Block) -> bool:
    """Whether it holds more than a template's blank."""
    return not _EMPTY.fullmatch(_ITEM.sub("", block.text).strip())


def labelled_fields(
    blocks: Sequence[Block], roster: Roster, day: date, day_first: bool | None
) -> tuple[dict[str, Any], list[Block]]:
    """The dotted fields but for the date, and the blocks that none could hold. A review is counted from `day`."""
    fields: dict[str, Any] = {}
    misfits = []
    for block in blocks:
        name = block.field
        if name in ("", DATE, CREATED, KIND) or not is_filled(block):
            continue
        text = textwrap.dedent(plain_text("\n".join(block.lines)).replace("**", "")).strip()
        if name == "action" and (len(text.split()) > _SHORT or not (text.isascii() or len(text) <= _SHORT)):
            name = DECISION if DECISION not in fields else ""
        if "复盘" in block.label and _is_a_day(text, day, day_first):  # It means both the review and its day.
            name = REVIEW
        value = _value(name, text, block, roster, day, day_first) if name else None
        if value is None or (name in fields and not isinstance(value, list) and SHAPES[name].form is not Form.PROSE):
            misfits += [block] if value is None or value != fields[name] else []
        elif name in fields:
            fields[name] += value if isinstance(value, list) else f"\n{value}"
        else:
            fields[name] = value
    if odds := odds_in(fields.get(CLAIM, ""), is_forecast=True):
        fields |= {CLAIM: odds.claim or fields[CLAIM], PROBABILITY: fields.get(PROBABILITY, odds.probability)}
    return fields, misfits


def _is_a_day(text: str, start: date, day_first: bool | None) -> bool:
    found = day_after(text, start, day_first)
    return bool(re.fullmatch(FULL_DATE, text) or (found and len(text) - len(found.words) <= 1))


def _value(name: str, text: str, block: Block, roster: Roster, day: date, day_first: bool | None) -> Any:
    if name == CLIENTS:
        return _clients(block, roster)
    if name == PROBABILITY:
        return figure_of(text)
    if name == REVIEW:
        found = day_after(text, day, day_first)
        return found.day if found and len(text) - len(found.words) <= _ASIDE else None
    if name == TITLE:
        return text.partition("\n")[0]
    if SHAPES[name].form is Form.TEXTS:
        items = _ITEM.split(text) if _ITEM.search(text) else text.split("\n\n")
        return [item.strip() for item in items if item.strip()]
    if SHAPES[name].form is Form.LABELS:
        return split_labels(_ITEM.sub("", text))
    if name.endswith("_pct") and "%" not in text + block.label:
        return None  # 0.05 may be 5%.
    try:
        normalised(Episode, with_changes(Episode, {"episode_id": "x", DATE: day, "status": "draft"}, {name: text}))
    except RhymebookError:
        return None
    return text


def _clients(block: Block, roster: Roster) -> list[str] | None:
    """By id where the name is known. Of those who attended, only the known are taken for clients."""
    text = LINK.sub(lambda link: f"\n{link['page'] or link_target(link['target'])}\n", _ITEM.sub("", block.text))
    text = NOTION_RELATION.sub("", text).strip()
    if client := roster.client_called(text):  # "Hart, Zoë" is one name.
        return [client]
    names = split_labels(re.split(r";| (?:and|&) ", text))
    known = {
        name: client_named(roster, name) for name in names if re.search(r"\w", name) and not _NOBODY.fullmatch(name)
    }
    are_all_clients = "attend" not in block.label.lower()
    return [client or name for name, client in known.items() if client or are_all_clients] or None
