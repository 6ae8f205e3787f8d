"""A text cut into lines, sentences and clauses of words, less its footers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from rhymebook.tags.claims import Stance
from rhymebook.tags.grammar import Grammar
from rhymebook.tags.lexicon import UNKNOWN, Sense
from rhymebook.tags.lines import line_spans
from rhymebook.tags.tokens import COMMA, FULL_STOP, Number, Token, tokenise

# No rule looks beyond a clause, or a few back, so this keeps the work in proportion to the text.
LONGEST_CLAUSE = 48  # words
LIST_ITEM = 3  # the most words in one item of "X, Y and Z"

WordStance = Stance | Literal["mood"]  # a mood is a fear or a hope, which may or may not be a fact about now

_LIGHT = ("filler", "adverb", "day_span", "short_span", "long_span", "to", "from", "by", "negator", "near_negator")


@dataclass(slots=True)
class Word:
    """A known phrase, a figure or an unknown word."""

    start: int
    end: int
    sense: Sense
    number: Number | None
    subject: str | None
    tags: dict[str, bool]  # what it says is happening, as in `Sense.tags`
    settings: dict[str, bool]  # its regions and sectors
    is_chinese: bool
    is_comma: bool = False
    is_loose: bool = False  # its sense depends on the nouns around it: "growth", "strong growth", "a crash"
    width: float = 1  # how far it sets its neighbours apart
    stance: WordStance = "now"

    def has(self, *roles: str) -> bool:
        """Whether it plays any of the roles."""
        return not self.sense.roles.isdisjoint(roles)

    @property
    def is_content(self) -> bool:
        return bool(self.tags or self.subject or self.sense.predicates)

    @property
    def is_unknown(self) -> bool:
        """Whether it is a word of weight that the lexicon lacks: most often a noun."""
        return self.sense is UNKNOWN and self.width > 0 and not self.is_comma

    @property
    def is_joiner(self) -> bool:
        return self.is_comma or self.has("and", "or")


Clause = list[Word]


@dataclass(slots=True)
class Sentence:
    start: int
    end: int
    clauses: list[Clause]
    is_question: bool

    @property
    def words(self) -> list[Word]:
        return [word for clause in self.clauses for word in clause]


@dataclass(slots=True)
class Line:
    """A paragraph, a heading, a bullet or one message of a chat."""

    sentences: list[Sentence]
    is_bullet: bool


def cut(text: str, grammar: Grammar) -> list[Line]:
    """The lines of a text. A disclaimer is left out, with the rest of its line."""
    lines = []
    for start, end, is_bullet in line_spans(text):
        sentences = []
        for sentence in _sentences(text, _words(text, start, end, grammar)):
            if any(word.has("disclaimer") for word in sentence.words):
                break
            sentences.append(sentence)
        if sentences:
            lines.append(Line(sentences, is_bullet))
    return lines


def mark(words: Iterable[Word], stance: Stance) -> None:
    """Give a stance to those of the words that have no other yet."""
    for word in words:
        if word.stance in ("now", "mood"):
            word.stance = stance


def gap(clause: Clause, one: int, other: int) -> float:
    """The weight of the words between two positions."""
    return sum(word.width for word in clause[min(one, other) + 1 : max(one, other)])


def neighbour(clause: Clause, index: int, step: int) -> int | None:
    """The position of the nearest word of any weight, before (-1) or after (1)."""
    positions = range(index + 1, len(clause)) if step > 0 else range(index - 1, -1, -1)
    return next((other for other in positions if clause[other].width), None)


def _words(text: str, start: int, end: int, grammar: Grammar) -> Iterator[Word | Token]:
    """The words of a line, and the tokens that end its sentences."""
    tokens = tokenise(text[start:end], start)
    for first, last, sense in grammar.lexicon.segment(tokens):
        yield tokens[first] if tokens[first].key == FULL_STOP else _word(text, tokens[first:last], sense, grammar)


def _word(text: str, tokens: Sequence[Token], sense: Sense, grammar: Grammar) -> Word:
    tags = {tag: everyday for tag, everyday in sense.tags.items() if tag not in grammar.settings}
    settings = {tag: everyday for tag, everyday in sense.tags.items() if tag in grammar.settings}
    # "Fed put" is one phrase, but it still names the Fed, and "strong growth" may still be that of loans.
    parts = [part for _, _, part in grammar.lexicon.segment(tokens, whole=False)] if tags and len(tokens) > 1 else []
    for part in parts:
        settings.update({tag: True for tag in part.tags if tag in grammar.settings and tag not in settings})
    first = tokens[0]
    subject = sense.subject or ("sector" if "sector" in sense.roles and not tags else None)
    number = first.number if sense is UNKNOWN else None
    is_chinese = "\u3400" <= text[tokens[-1].end - 1] <= "\u9fff"
    word = Word(first.start, tokens[-1].end, sense, number, subject, tags, settings, is_chinese, first.key == COMMA)
    word.is_loose = _is_loose(sense, parts)
    if word.is_loose and not (sense.subject or sense.predicates):
        # It may yet say something of another subject, as 增速放缓 does after 贷款.
        word.sense |= Sense(predicates=tuple(kind for part in parts if not part.subject for kind in part.predicates))
    if word.is_content:
        return word
    if word.is_joiner:
        word.width = 1
    elif number or settings or word.has(*_LIGHT, "verb", "preposition", "clause_break", "contrast"):
        word.width = 0
    elif sense is UNKNOWN and text[word.start : word.end].endswith(("ly", "ed")):
        word.width = 0  # An adverb or a verb, so not the noun that a predicate might belong to.
    elif is_chinese and sense is UNKNOWN:
        word.width = 0.5
    return word


def _is_loose(sense: Sense, parts: Sequence[Sense]) -> bool:
    if sense.subject:
        return "loose" in sense.roles and "market_term" not in sense.roles
    if parts and any(part.subject for part in parts):
        return "generic" in parts[0].roles or ("generic" in parts[-1].roles and parts[-1].subject == "economy")
    return bool(sense.predicates) and all(sense.tags.values())


def _sentences(text: str, pieces: Iterator[Word | Token]) -> Iterator[Sentence]:
    words: list[Word] = []
    for piece in (*pieces, None):
        if isinstance(piece, Word):
            words.append(piece)
        elif any(not word.is_comma for word in words):
            end = piece.end if piece else words[-1].end
            is_question = text[words[-1].end : end].strip() in ("?", "？") or words[-1].has("question")
            yield Sentence(words[0].start, end, list(_clauses(words)), is_question)
        if not isinstance(piece, Word):
            words = []


def _clauses(words: list[Word]) -> Iterator[Clause]:
    """A clause begins with its conjunction, if it has one, and holds a comma only inside a list."""
    clause: Clause = []
    for index, word in enumerate(words):
        if word.is_comma:
            breaks = not _continues_list(clause, words, index)
        elif word.has("and"):
            breaks = not word.has("or") and _joins_claims(clause, words[index + 1 : index + 12])
        else:
            breaks = word.has("clause_break", "contrast") or len(clause) >= LONGEST_CLAUSE
        if breaks and clause:
            yield clause
            clause = []
        if not (breaks and word.is_comma):
            if not clause and word.has("and"):
                word.width = 0
            clause.append(word)
    if clause:
        yield clause


def _continues_list(clause: Clause, words: list[Word], comma: int) -> bool:
    """Whether a comma leads through short items to an "and" or an "or": "stocks, oil and gold fell"."""
    if (
        not any(word.width for word in clause)
        or clause[-1].is_chinese
        or len(clause) >= LONGEST_CLAUSE
        or _has_finite_verb(clause[-2:])
    ):
        return False
    item = 0.0
    for word in words[comma + 1 : comma + 16]:
        if word.has("or", "and"):
            return not word.is_chinese and (word.has("or") or not _says_something(clause))
        item = 0 if word.is_comma else item + word.width
        if item > LIST_ITEM or word.has("clause_break", "contrast", "negator") or _has_finite_verb([word]):
            return False
    return False


def _joins_claims(before: Clause, after: list[Word]) -> bool:
    """Whether "and" stands between two claims, not between two nouns or two predicates of one subject."""
    if not after or not _says_something(before):
        return False
    if after[0].has("verb", "negator") or before[-1].number:
        return True
    for place, word in enumerate(after):
        if word.is_comma or word.has("clause_break", "contrast"):
            break
        if place and (word.has("verb", "modal") or word.number or word.sense.predicates) and gap(after, -1, place):
            return True
    return not after[0].is_chinese and any(word.has("negator") for word in before)


def _has_finite_verb(words: list[Word]) -> bool:
    return any(word.has("verb") or word.number or (word.sense.predicates and not word.tags) for word in words)


def _says_something(clause: Clause) -> bool:
    """Whether a clause holds a claim already. The "falls" of "falls in house and share prices" is none yet."""
    for word, following in zip_longest(clause, clause[1:]):
        is_noun = following is not None and following.has("preposition") and not word.has("verb", "doubled", "halved")
        says = word.has("verb", "modal", "negator") or word.tags or (word.sense.predicates and not is_noun)
        if says and not word.subject:
            return True
    return False
