"""The fields that a pasted text gives, each with the words that it came from. What it does not say stays empty."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from itertools import takewhile
from typing import Any, NamedTuple

from rhymebook.errors import BadValueError, RhymebookError, refusal
from rhymebook.exchange.episode_cells import DATE, DECISION, TRIGGER
from rhymebook.exchange.notes.blocks import CLAIM, CLIENTS, PROBABILITY, blocks_of, meaning_of
from rhymebook.exchange.notes.fields import as_kept, labelled_fields
from rhymebook.exchange.pasted.advice import REVIEWS, Said, read_words, sentences_of
from rhymebook.exchange.pasted.days import (
    COMPACT_DATE,
    FULL_DATE,
    YEARLESS_DATE,
    day_after,
    day_before,
    days_of,
    full_date,
)
from rhymebook.exchange.pasted.messages import SHORT_DATE, Message, messages_in
from rhymebook.exchange.pasted.odds import asks_for_odds, figure_of
from rhymebook.exchange.pasted.people import advised_among, client_named, clients_in
from rhymebook.i18n import _, language_of_text
from rhymebook.index.book import Book
from rhymebook.journal import decisions
from rhymebook.journal.edit import BODY
from rhymebook.journal.positions import read_position
from rhymebook.model.dates import WEEKDAY
from rhymebook.model.episode import Episode
from rhymebook.model.values import parse_day
from rhymebook.progress import tracked
from rhymebook.storage.records import Stored
from rhymebook.text import HAN, fold_spaces

MAX_PASTED = 100_000  # characters
LONGEST_TRIGGER = 600  # characters; of more, the sentences nearest to the advice are taken

_SHORT_ANSWER = 12  # characters
_SURE = 10  # the standing of a speaker who is known by name
_ME = re.compile(r"我|本人|me|you|myself|(?:理财|投资)?顾问|投顾|理财(?:经理|师)|客户经理|advis[eo]r(?: \w)?")
_THEM = re.compile(r"客户|client|customer")
_OPENING_DATE = re.compile(
    rf"\W*(?:on )?(?:{WEEKDAY}[a-z]*,? )?(?P<day>{FULL_DATE}|{SHORT_DATE}|{YEARLESS_DATE}"
    rf"|{COMPACT_DATE.pattern}|(?:1[3-9]|2\d|3[01])/\d\d?(?= )|\d\d?/(?:1[3-9]|2\d|3[01])(?= )"
    rf"|\d\d?[./]\d\d?(?= [{HAN}])(?! [元万亿倍成%]))"
    r"(?:,? \d\d?:\d\d)?[\s,:，：\])–—-]*",
    re.IGNORECASE,
)
_CONTACT = re.compile(
    r"\b(?:call(?:ed)?|spoke|met|meeting|note|rang|told|advised|sold|bought)\b|来电|电话|见|聊|说|问|建议|面谈"
    r"|拜访|会议|[帮给][他她]|沟通|微信",
    re.IGNORECASE,
)
# A date that stands apart from the words: after a short heading, in brackets at the end, or on a line of its own.
_DATE_APART = re.compile(
    rf"\A(?:[^\W\d]+[ ,，]+){{1,3}}(?<!\bby )(?<!\bon )(?<!until )(?<!since )(?P<heading>{FULL_DATE})(?=[:：]|\. |\n)"
    rf"|\A[^\n.。]{{1,70}}?[,，|(（ ](?<!\bby )(?<!until )(?<!since )(?P<title>{FULL_DATE})[)）]?(?=\n)"
    r"|\A(?:[^\W\d]+ ){1,3}(?P<brief>\d\d?/\d\d?)(?=[:：])"
    rf"|(?:(?<=[.。\n]) ?[(（]|^)(?P<alone>{FULL_DATE})(?: ?[^\W\d]{{1,8}}(?=[)）]))?[)）]?\Z",
    re.IGNORECASE | re.MULTILINE,
)


class Found(NamedTuple):
    value: Any
    words: str


@dataclass
class Pasted:
    """`found` is keyed by dotted field. `body` is the text less its phone, account and ID numbers."""

    body: str
    found: dict[str, Found] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    @property
    def fields(self) -> dict[str, Any]:
        return {name: found.value for name, found in self.found.items()} | {BODY: self.body}

    def put(self, name: str, value: Any, words: str) -> None:
        """The first value for a field stands."""
        if value not in (None, "", []):
            self.found.setdefault(name, Found(value, words))


def read_pasted(book: Book, text: str, *, day: date | None = None, day_first: bool | None = None) -> Pasted:
    """What a chat, an e-mail or a hurried line says of a decision. A `day` stands in place of the text's own."""
    if len(text) > MAX_PASTED:
        raise too_long()
    if "\0" in text or text.startswith("%PDF-"):
        raise refusal("not-text", _("This is not plain text."), _("Save the note as text, or paste it."))
    body = as_kept(text).strip()
    if not body:
        raise refusal("empty", _("There is no text to read."), _("Paste a chat, an e-mail or a line of your own."))
    pasted = Pasted(body)
    pasted.put(DATE, day, "")
    with book.steady():
        reader = _Reader(book, pasted, day_first)
        messages = messages_in(body, reader.is_speaker, lambda name: bool(meaning_of(name)))
        if messages:
            reader.conversation(messages)
        else:
            reader.jotting(body)
    return pasted


def too_long() -> RhymebookError:
    cause = _("The text is longer than {count:,} characters.", count=MAX_PASTED)
    return refusal("too-long", cause, _("Paste only the part in which the decision was made."))


def log_pasted(book: Book, pasted: Pasted, changes: Mapping[str, Any], *, reason: str | None = None) -> Stored[Episode]:
    """Write it as a draft. What the user gives in `changes` stands in place of what was read."""
    given = {name: value for name, value in changes.items() if value not in (None, "", [], ())}
    return decisions.log(book, pasted.fields | given | {"status": "draft"}, reason=reason)


class _Reader:
    def __init__(self, book: Book, pasted: Pasted, day_first: bool | None) -> None:
        self.book, self.pasted, self.day_first = book, pasted, day_first
        self.roster, self.vocabulary, self.today = book.catalog.roster, book.vocabulary, book.today()
        self.author = fold_spaces(book.signature().by)
        self._standing = cache(self._standing_of)

    def is_speaker(self, name: str) -> bool:
        return self._standing(name) != 0

    def _standing_of(self, name: str) -> int:
        """Above 0 for the advisor, and below for a client; the further, the surer."""
        plain = fold_spaces(name.partition("<")[0])
        if _ME.fullmatch(plain) or plain == self.author:
            return _SURE
        if _THEM.fullmatch(plain) or self.roster.client_called(plain):
            return -_SURE
        return -2 if client_named(self.roster, name) else 0

    def conversation(self, messages: list[Message]) -> None:
        said = [
            read_words(m.text, self.vocabulary) for m in tracked(self.book.progress, messages, _("Reading the text"))
        ]
        advisors = self._advisors(messages, said)
        own = [place for place, message in enumerate(messages) if message.name in advisors]
        stamps = _carried([message.stamp for message in messages])
        is_chinese = language_of_text(self.pasted.body) == "zh"
        order = bool(self.day_first) if DATE in self.pasted.found else self.day_first
        days = days_of(stamps, self.today, order, is_chinese=is_chinese)

        if not any(said[place].advice for place in own):
            said = [words.tentatively() for words in said]
        advised = [place for place in own if said[place].advice]
        last = advised[-1] if advised else len(messages) - 1
        earlier = [place for place in advised if days[place] != days[last]]
        if earlier:
            self.pasted.remarks.append(_("The text holds advice from more than one day. The latest was taken."))
        first = earlier[-1] + 1 if earlier else 0
        that_day = [place for place in own if place >= first and days[place] == days[last]]
        others = [messages[place] for place in range(first, last + 1) if messages[place].name not in advisors]
        others = [message for message in others if self._standing(message.name) < 0] or others

        if not messages[last].stamp:  # Its own words come before the date of what it quotes.
            self._recent_day(said[last].lead_up[:1], since=days[last] or date.min)
        self.pasted.put(DATE, days[last], stamps[last])
        self._date_apart()
        self._correspondents(others or messages, [messages[place] for place in that_day], advisors)
        heard = [words for message in others for words, _asks in sentences_of(message.text, self.vocabulary)]
        lead_up = [words for place in that_day if place <= last for words in said[place].lead_up]
        self._story(heard or lead_up or [messages[last].subject], self._final_advice(that_day, said))
        for question, answer in (messages[place - 1 : place + 1] for place in that_day if place):
            if question.name not in advisors and asks_for_odds(question.text) and len(answer.text) < _SHORT_ANSWER:
                self.pasted.put(PROBABILITY, figure_of(answer.text), answer.text)  # "How sure are you?" "70%."
        self._outlook([said[place] for place in that_day])

    def _advisors(self, messages: list[Message], said: list[Said]) -> set[str]:
        """By name, or by whom they write to. Failing that, one who advises, and not one who opens with a question."""
        scores = Counter({message.name: self._standing(message.name) for message in messages})
        for name, to in {(message.name, message.to) for message in messages if message.to}:
            scores[name] -= self._standing(to) // 2
        if sure := {name for name, score in scores.items() if score >= _SURE // 2}:
            is_a_reply = len(messages) > 1 and not messages[-1].name and messages[-2].name not in sure
            return sure | {""} if is_a_reply else sure
        scores.update({message.name: 3 for message, words in zip(messages, said, strict=True) if words.advises})
        opening = takewhile(lambda place: messages[place].name == messages[0].name, range(len(messages)))
        scores[messages[0].name] -= any(said[place].asks for place in opening)
        best, worst = max(scores.values()), min(scores.values())
        leaders = {name for name, score in scores.items() if score == best}
        return leaders if best > 0 or (best == 0 and worst < 0) else set()

    def _correspondents(self, messages: list[Message], own: list[Message], advisors: set[str]) -> None:
        """Those who wrote, else those who were written to, else whom the advisor greets."""
        writers = [message.name for message in messages if message.name not in advisors]
        for names in (writers, [name for message in own for name in re.split("[;；]|(?<=>),", message.to)]):
            known = {name: client_named(self.roster, name) for name in dict.fromkeys(names) if name}
            self._clients([(client, name) for name, client in known.items() if client])
        if all(_THEM.fullmatch(fold_spaces(name)) for name in writers):  # The paste has left their name out.
            named = dict(clients_in(self.roster, "\n".join(message.text for message in (*messages, *own))))
            self._clients(list(named.items()) if len(named) == 1 and not any(message.to for message in own) else [])
        greetings = (re.split(r"[,，:：\n.。!！]", message.text)[0][:30] for message in own)
        self._clients([found for greeting in greetings for found in clients_in(self.roster, greeting)][:1])

    def _clients(self, named: list[tuple[str, str]]) -> None:
        words = dict(named)
        self.pasted.put(CLIENTS, list(words), ", ".join(words.values()))

    def _final_advice(self, places: list[int], said: list[Said]) -> list[Said]:
        """Advice that was changed after the client had answered is left out."""
        kept: list[Said] = []
        action, turn = None, 0
        for number, place in enumerate(places):
            if not said[place].advice:
                continue
            new = read_position(self.book, _joined(said[place].steps)).action
            if new and action and new != action and place - number != turn:
                kept = []
            kept.append(said[place])
            action, turn = new or action, place - number  # the same for messages that follow one another
        return kept

    def jotting(self, text: str) -> None:
        blocks = blocks_of(text)
        labels = {block.field: block.source for block in reversed(blocks) if block.field}
        text = self._dated("\n".join(block.source for block in blocks if not block.field))
        if dated := next((block for block in blocks if block.field == DATE), None):
            self._date(dated.text)
        self._date_apart()
        named = list(clients_in(self.roster, text))
        said = read_words(text, self.vocabulary, tuple(words for _client, words in named), self.author)
        said = said if said.advice else said.tentatively()
        self._recent_day([*said.lead_up[:1], *said.advice[:1]])
        for name, value in labelled_fields(blocks, self.roster, self._day, self.day_first)[0].items():
            self.pasted.put(name, value, labels.get(name) or labels.get(CLAIM, ""))
        self._clients(advised_among(named, text, _joined(said.advice)))
        self._story(said.lead_up, [said])
        self._outlook([said, *(read_words(block.text, self.vocabulary) for block in blocks if block.field == DECISION)])

    def _dated(self, text: str) -> str:
        """The text less the date that opens it."""
        opening = _OPENING_DATE.match(text)
        return text[opening.end() :] if opening and self._date(opening["day"]) else text

    def _date(self, words: str) -> bool:
        if DATE not in self.pasted.found:
            (day,) = days_of([words], self.today, self.day_first, is_chinese=not self.pasted.body.isascii())
            self.pasted.put(DATE, day if day and (day - self.today).days <= 1 else None, words)
        return DATE in self.pasted.found

    def _date_apart(self) -> None:
        found = _DATE_APART.search(self.pasted.body)
        if found and (found["title"] or not REVIEWS.search(self.pasted.body[: found.end()].rpartition("\n")[2][-50:])):
            self._date(found["heading"] or found["title"] or found["brief"] or found["alone"])

    def _recent_day(self, passages: list[str], since: date | None = None) -> None:
        """A decision is dated by "spoke to her yesterday", and not by "stocks fell yesterday".

        In a reply to a message of the day `since`, only a full date from then on counts.
        """
        for clause in (clause for passage in passages for clause in re.split(r"，|,(?! ?\d{4}\b)", passage)):
            if _CONTACT.search(clause) and not re.search(r"\b(?:by|until|before|since)\b|[之以]前", clause):
                try:
                    found = full_date(clause, self.day_first) or (None if since else day_before(clause, self.today))
                except BadValueError:
                    continue
                is_recent = found and (since or date.min) <= found.day <= self.today
                if found and is_recent and not re.fullmatch(YEARLESS_DATE, found.words, re.IGNORECASE):
                    self.pasted.put(DATE, found.day, clause.strip())

    @property
    def _day(self) -> date:
        return parse_day(self.pasted.found[DATE].value) if DATE in self.pasted.found else self.today

    def _story(self, lead_up: list[str], said: list[Said]) -> None:
        pasted = self.pasted
        labelled = pasted.found.get(DECISION)
        advice = list(dict.fromkeys(words for part in said for words in part.advice))
        for name, words in ((TRIGGER, _joined(list(_nearest(lead_up))[::-1])), (DECISION, _joined(advice))):
            pasted.put(name, words, words)
        trigger, decision = (pasted.found[name].value if name in pasted.found else "" for name in (TRIGGER, DECISION))
        steps = decision if labelled else _joined([words for part in said for words in part.steps])
        position = read_position(self.book, steps, trigger)
        if position.action == "hold" and re.search(r"\bthe rest\b|剩[下余]|其余", decision):
            return  # Something else is done with the first part, in words that were not understood.
        pasted.put("action", position.action, position.words)
        if position.action == "switch" and len(position.instruments) < 2:
            return  # The one that is known would pass for what is sold.
        is_in_advice = any(fold_spaces(name) in fold_spaces(decision) for name in position.instruments)
        pasted.put("instruments", position.instruments, decision if is_in_advice else trigger or decision)

    def _outlook(self, said: list[Said]) -> None:
        """Odds that name no claim are those of the decision itself."""
        pasted = self.pasted
        for odds, words in [forecast for part in said for forecast in part.forecasts][:1]:
            pasted.put(PROBABILITY, odds.probability, words)
            pasted.put(CLAIM, odds.claim, words)
        if figure := pasted.found.get(PROBABILITY):
            claim = pasted.found.get(DECISION, figure).words
            pasted.put(CLAIM, claim, claim)
        opening = pasted.body.partition("\n")[0]
        reviews = [words for part in said for words in part.reviews]
        days = re.findall(FULL_DATE, opening, re.IGNORECASE) if DATE not in pasted.found else []
        if any(all(day not in words for words in reviews) for day in days):  # Today may not be its day.
            reviews = [words for words in reviews if re.search(FULL_DATE, words, re.IGNORECASE)]
        for words in reversed(reviews):
            found = day_after(words, self._day, self.day_first)
            pasted.put("review_on", found and found.day, words)


def _carried(stamps: list[str]) -> list[str]:
    """A message with no stamp, such as a reply above what it quotes, goes by the one before it."""
    carried: list[str] = []
    for stamp in stamps:
        carried.append(stamp or (carried[-1] if carried else ""))
    return carried


def _nearest(sentences: list[str]) -> Iterator[str]:
    room = LONGEST_TRIGGER
    for sentence in reversed(sentences):
        if len(sentence) > room < LONGEST_TRIGGER:
            return
        room -= len(sentence)
        yield sentence


def _joined(sentences: list[str]) -> str:
    """On one line. Messages that lack a full stop are kept apart."""
    text = ""
    for sentence in filter(None, sentences):
        is_chinese = language_of_text(text[-20:]) == "zh"
        stop = "" if not text or text[-1] in ".!?;:。！？；：" else "。" if is_chinese else "."
        text += stop + (" " if text and not is_chinese else "") + sentence
    return text.rstrip(";；")
