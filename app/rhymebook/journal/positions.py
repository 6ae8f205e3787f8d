"""The action and the instruments that a decision's words suggest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rhymebook.index.book import Book
from rhymebook.market.instruments import OTHER_INDICES, identify
from rhymebook.market.series import folder_of
from rhymebook.model.actions import Verb, verbs_in
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.search.entity_names import entities_by_name
from rhymebook.tables.headers import letters_of
from rhymebook.text import narrow_in_place

MOST_READ = 2_000  # characters
_LONGEST_NAME = 12  # in words, or Chinese characters

_CLAUSE_END = re.compile(r"[;!?。\n]|[,.:](?!\w)|,(?!\d)|\b(?:and|but|then)\b|并且?|然后|同时|但是?", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:if|unless|when|once|should it)\b|如果|假如|若|一旦|除非|跌破|的话", re.IGNORECASE)
_WISH = re.compile(
    r"(?<!\bI )(?<!\bwe )\b(?:want(?:s|ed)?|wish(?:es|ed)|ask(?:s|ed) (?:to|whether|about))\b"
    r"|\b(?:considered|tempted)\b|(?<!我)(?<!我们)(?<!理)(?:想|打算|要求)|本来",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[A-Za-z0-9]+(?:[._&][A-Za-z0-9]+)*|[^\W_]")
_SOURCE = re.compile(r"(?:\b(?:from|out of)(?: the| our| her| his| their)?|替换掉?|从)\s*$", re.IGNORECASE)
_HAS_SOURCE = re.compile(r"\b(?:from|out of|with|for)\b|[从把将]", re.IGNORECASE)
_INTO_CASH = re.compile(r"\b(?:in)?to cash\b|[成为到入]现金", re.IGNORECASE)
_AMOUNT = re.compile(
    r"[$¥￥£€] ?\d+|\d+ ?(?:[元块股份万]|shares|units|dollars|usd|rmb|yuan)|\b\d+000\b(?!\.\w)", re.IGNORECASE
)
# Written in capitals, and no instrument.
_ABBREVIATIONS = (
    "AM PM US UK EU HK OK CPI PPI PCE PMI GDP FED FOMC ECB BOJ PBOC LPR MLF RRR QE QT PE PB EPS ROE NAV AUM YTD IRA "
    "ISA RMD SIPP CEO CFO SEC IRS KYC IPS DCA ASAP FYI EOD ATH VIX IT TO THE ALL NOW AND OF IN ON AT NOT NO HALF FOR"
    " SIP EMI"
)


@dataclass(frozen=True)
class Position:
    action: str | None = None  # buy, sell, hold or switch
    instruments: list[str] = field(default_factory=list)  # of a switch: what is left, then what is bought
    words: str = ""  # the clause that gave the action

    def as_fields(self) -> dict[str, str | list[str]]:
        """Those that the words gave."""
        found = {"action": self.action, "instruments": self.instruments}
        return {name: value for name, value in found.items() if value}


class _Step(NamedTuple):
    action: str | None
    instruments: list[str]
    words: str


def read_position(book: Book, decision: str) -> Position:
    """What the words of a decision say is done, and to what. What they do not say stays empty.

    An instrument is a ticker, a code, an index, or a name that the workspace knows. A condition or a wish is no action.
    """
    with book.steady():
        steps = list(_steps(decision[:MOST_READ], _known_names(book)))

    def named(action: str | None) -> list[str]:
        return list(dict.fromkeys(name for step in steps if step.action == action for name in step.instruments))

    trades = [step for step in steps if step.action in ("buy", "sell", "switch")]
    first = next(iter(trades or [step for step in steps if step.action == "hold"]), None)
    if first is None:
        return Position(None, named(None))
    sold, bought = named("sell"), named("buy")
    if first.action == "sell" and any(step.action == "switch" for step in trades):
        return Position("switch", list(dict.fromkeys(sold + named("switch"))), first.words)
    is_paid_for = first.action == "sell" or bool(sold and bought)
    if {"buy", "sell"} <= {step.action for step in trades} and is_paid_for and set(sold).isdisjoint(bought):
        return Position("switch", sold + bought, first.words)
    return Position(first.action, named(first.action) or named(None), first.words)


def _steps(text: str, known: dict[str, str]) -> Iterator[_Step]:
    """Each clause with its action. One with no verb goes on with the last, as in "Sell AAPL and MSFT"."""
    plain = narrow_in_place(text)
    ends = [*(found.span() for found in _CLAUSE_END.finditer(plain)), (len(plain), len(plain))]
    action: str | None = None
    start, is_conditional = 0, False
    for end, following in ends:
        clause, words = plain[start:end], text[start:end].strip()
        condition = _CONDITION.search(clause)
        verbs = list(verbs_in(clause))
        if is_conditional or condition:
            is_conditional = not verbs  # "If it falls, sell" has its verb in the next clause.
            action = "conditional"
        elif verbs and _WISH.search(clause[: verbs[0].start]):
            action = "wished"
        elif verbs:
            action = _action(clause, verbs, known)
        elif len(_UNIT.findall(clause)) > _LONGEST_NAME or not _is_a_list(clause, known):
            action = None
        yield _Step(action, _in_order(clause, known), words)
        if plain[end:following] not in (",", "and", "then"):
            action, is_conditional = None, False
        start = following


def _action(clause: str, verbs: list[Verb], known: dict[str, str]) -> str:
    done = [verb for verb in verbs if not verb.denied]
    if not done:
        return "hold" if verbs[0].action in ("sell", "switch") else "declined"
    actions = [verb.action for verb in done]
    if "switch" in actions or (actions[0] == "sell" and "buy" in actions):
        if _INTO_CASH.search(clause):
            return "sell"
        places = [start for start, _name in _instruments(clause, known)]
        only_a_target = len(places) == 1 and re.search(r"\binto\b", clause[: places[0]])
        return "buy" if only_a_target and "sell" not in actions and not _HAS_SOURCE.search(clause) else "switch"
    return actions[0]


def _is_a_list(clause: str, known: dict[str, str]) -> bool:
    """Whether a clause with no verb is hardly more than a name."""
    names = [name for _start, name in _instruments(clause, known)]
    return len(letters_of(clause)) <= sum(map(len, names)) + 3


def _in_order(clause: str, known: dict[str, str]) -> list[str]:
    """What is moved out of comes first, wherever it stands."""
    found = sorted(_instruments(clause, known), key=lambda pair: not _SOURCE.search(clause[: pair[0]]))
    return [name for _start, name in found]


def _instruments(clause: str, known: dict[str, str]) -> Iterator[tuple[int, str]]:
    """Each with its place. The longest name wins."""
    units, done = list(_UNIT.finditer(clause)), 0
    amounts = [found.span() for found in _AMOUNT.finditer(clause)]
    for number, unit in enumerate(units):
        start = unit.start()
        if start < done or any(first <= start < last for first, last in amounts):
            continue
        for last in reversed(units[number : number + _LONGEST_NAME]):
            if name := _name(clause[start : last.end()], known, is_one_word=last is unit):
                yield start, name
                done = last.end()
                break


def _name(words: str, known: dict[str, str], *, is_one_word: bool) -> str | None:
    letters = letters_of(words)
    is_an_everyday_word = words.isascii() and words.isalpha() and words.islower() and len(words) <= 4
    if len(letters) > 1 and letters in known and not is_an_everyday_word:
        return known[letters] or words
    if re.fullmatch(OTHER_INDICES, words) and words != "Russell":  # more often a person
        return words
    if words in _ABBREVIATIONS.split() or len(words) < 2:
        return None
    meant = identify(words)
    if is_one_word and meant.series and not any(verbs_in(words)):
        return words
    is_an_index = meant.series and not meant.symbol and not re.search(r"\d{4}|\(|^the\b", words, re.IGNORECASE)
    return words if is_an_index else None


def _known_names(book: Book) -> dict[str, str]:
    """By their letters: each as the journal spells it, or empty where the text's own spelling will do."""

    def in_records() -> dict[str, str]:
        catalog = book.catalog
        held = [name for client in book.records(Client) for name in client.holdings]
        traded = {name for _row, facts in book.facts(catalog.of_kind(Episode.kind)) for name in facts.instruments}
        entities = [name for name, entity in entities_by_name(book).items() if entity.entity_kind != "institution"]
        return dict.fromkeys(map(letters_of, entities), "") | {
            letters_of(name): name for name in (*held, *sorted(traded))
        }

    series = dict.fromkeys(map(letters_of, folder_of(book).names()), "")
    return series | book.catalog.derived(_known_names, in_records)
