"""What each clause says: a subject with a direction or a figure, or an alias."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rhymebook.tags.clauses import Clause, Sentence, WordStance
from rhymebook.tags.figures import Figures, bare_multiple, is_quoted_as_rate, read_figures
from rhymebook.tags.grammar import OTHER, Grammar, Subject, Tags
from rhymebook.tags.subjects import Topic, stands_alone, topics_of
from rhymebook.tags.thresholds import tags_of_number

PART = 0.35  # the force of what is said of one sector
LEVEL = 0.8  # of a figure that stands without comment
LOOSE = 0.8  # of a loose subject, such as "the market"
EVERYDAY = 0.5  # of a word that has other meanings too
# A move of this many percent is an ordinary one, and has a force of 1. A larger one has more, most of all in stocks.
ORDINARY_MOVES = {"day": 2.5, "short": 4.0, "long": 14.0, None: 7.0}
HURRIED = 4  # sentences, at most, in a hurried line
LEAST_FORCE, GREATEST_FORCE, GREATEST_OTHER = 0.6, 2.5, 1.4


@dataclass(slots=True)
class Mention:
    """A tag, as one place in the text gives it."""

    tag: str
    stance: WordStance
    force: float  # 1 for a plain statement about the whole market or economy
    sentence: Sentence
    clause: Clause
    first: int  # the positions in the clause of the first and last words that give it
    last: int
    move: float | None = None  # of the whole stock market, in percent, where a figure gives it


def mentions_in(sentences: Sequence[Sentence], grammar: Grammar, *, is_desk_talk: bool) -> Iterator[Mention]:
    """Every mention of something that happens, in order of appearance.

    A move with no subject is that of what has just moved: "The rupee sank. Down 16% by the close." Failing that,
    it is the stock market's in a hurried line or a desk's talk.
    """
    unnamed = "stocks" if is_desk_talk or len(sentences) <= HURRIED else OTHER
    moving = unnamed
    for sentence in sentences:
        carried = None
        moved_before, moving = moving, unnamed
        for clause in sentence.clauses:
            _read_bonds_as_yields(clause, grammar)
            has_move = any(word.number and word.number.unit for word in clause)
            topics = topics_of(clause, carried or (moved_before if has_move else None), grammar)
            found = [*_statements(sentence, clause, topics, grammar), *_aliases(sentence, clause, topics, grammar)]
            yield from sorted(found, key=lambda mention: mention.last)
            carried = _subject_after(clause, topics, carried)
            if carried:
                moving = moved_before = carried if carried != OTHER and grammar.subjects[carried].moves else unnamed


def _read_bonds_as_yields(clause: Clause, grammar: Grammar) -> None:
    for index, word in enumerate(clause):
        meant = word.subject and grammar.subjects[word.subject].as_rate
        if meant and is_quoted_as_rate(clause, index):
            word.subject = meant


def _subject_after(clause: Clause, topics: Sequence[Topic], carried: str | None) -> str | None:
    """The subject that the next clause speaks of, if it names none. An aside between commas does not change it."""
    opening = clause[: max(topics[0].position, 0)] if topics else clause
    opens_with_subject = all(word.has("and", "article") or word.settings for word in opening)
    lacks_verb = not (clause[0].is_chinese or opens_with_subject or any(word.has("verb") for word in clause))
    is_aside = lacks_verb or clause[0].has("preposition", "cause", "clause_break")
    has_statement = any(topic.predicates and topic.position < min(topic.predicates) for topic in topics)
    if carried and is_aside and not has_statement:
        return carried
    if topics:
        stated = [topic for topic in topics if topic.predicates] or topics
        return stated[-1].name if clause[0].is_chinese else topics[0].name
    return OTHER if any(word.tags for word in clause) or sum(word.width for word in clause) > 1.5 else carried


def _statements(sentence: Sentence, clause: Clause, topics: Sequence[Topic], grammar: Grammar) -> Iterator[Mention]:
    for topic in topics:
        if topic.name == OTHER:
            continue
        subject = grammar.subjects[topic.name]
        if subject.moves and any(clause[position].has("growing") for position in topic.predicates):
            continue
        is_loose = topic.position >= 0 and clause[topic.position].is_loose
        force = subject.force * (PART if topic.is_qualified else LOOSE if is_loose else 1)
        for anchor, tags, size, move in _said_of(topic, subject, clause, grammar):
            first, last = sorted((anchor, topic.position if topic.position >= 0 else anchor))
            move = move if topic.name == "stocks" and not topic.is_qualified else None
            for tag in tags:
                yield Mention(tag, clause[anchor].stance, force * size, sentence, clause, first, last, move)


def _said_of(
    topic: Topic, subject: Subject, clause: Clause, grammar: Grammar
) -> Iterator[tuple[int, Tags, float, float | None]]:
    """What its predicates and figures say of a subject: the word that says it, the tags, their force and the move."""
    signs = {position: grammar.sign(clause[position].sense) for position in topic.predicates}
    figures = read_figures(clause, topic.position, subject, signs)
    kinds = topic.predicates if subject.moves else _decisive(topic, clause, grammar)
    sign = figures.direction or next(filter(None, (signs[position] for position in kinds)), 0)
    up, down = subject.readings.get("up", ()), subject.readings.get("down", ())

    measured: Tags = ()
    overruled: Tags = ()
    force = 1.0
    if figures.move is not None and subject.moves:
        measured = tags_of_number(subject.moves, figures.move, figures.span)
        overruled = () if measured else (*up, *down)
        force = min(_force_of_move(figures), GREATEST_FORCE if topic.name == "stocks" else GREATEST_OTHER)
    elif figures.direction and not kinds:
        measured = up if figures.direction > 0 else down
    if figures.level is not None and subject.levels:
        level = () if subject.is_yearly and figures.is_monthly else tags_of_number(subject.levels, figures.level)
        # Oil that fell to 105 is not spiking, though 105 alone would read so.
        if (not sign or level != (down if sign > 0 else up)) and "low" not in kinds.values():
            measured += level
        # In "CPI rose 0.2%" and "GDP grew 0.5%" the figure is the news, whatever the verb.
        if subject.is_yearly and sign > 0 and figures.origin is None and not _is_reached(clause, figures):
            overruled = up

    for position, kind in kinds.items():
        tags = tuple(tag for tag in subject.readings[kind] if tag not in overruled and tag not in measured)
        yield position, tags, (force if signs[position] else 1) * subject.forces.get(kind, 1), None
    if measured:
        yield figures.last, measured, force if figures.move is not None or kinds else LEVEL, figures.move


def _decisive(topic: Topic, clause: Clause, grammar: Grammar) -> dict[int, str]:
    """The predicates that count: in "gains slowed" the manner, and in "a strong decline" the fall."""
    kinds = {position: grammar.kinds(clause[position].sense) for position in topic.predicates}
    has_fall = any(names[0] in ("down", "plunge") for names in kinds.values())
    has_manner = any(names[0] not in ("up", "record", "high") for names in kinds.values())

    def gives_way(names: list[str]) -> bool:
        return (has_manner and names[0] == "up") or (has_fall and names[0] in ("strong", "mild", "high", "record"))

    return {position: kind for position, kind in topic.predicates.items() if not gives_way(kinds[position])}


def _is_reached(clause: Clause, figures: Figures) -> bool:
    """Whether a rate rose to its figure, and did not merely come in at it."""
    return any(word.has("to") for word in clause[max(figures.last - 2, 0) : figures.last])


def _force_of_move(figures: Figures) -> float:
    size = abs(figures.move or 0) / ORDINARY_MOVES[figures.span]
    return max(size, LEAST_FORCE)


def _aliases(sentence: Sentence, clause: Clause, topics: Sequence[Topic], grammar: Grammar) -> Iterator[Mention]:
    """The phrases that stand for a tag by themselves.

    A word that is part of a statement gives up its own tag. That is why "crash" alone is a market crash, while "oil
    crashed" is not. A subject such as "inflation" is a tag only in a list of keywords, or when it is denied or feared.
    """
    spent = {position for topic in topics for position in topic.predicates if not clause[position].has("start")}
    spent |= {topic.position for topic in topics if topic.predicates}
    names_valuation = any(topic.name in ("valuations", "cape") for topic in topics)
    for index, word in enumerate(clause):
        multiple = None if names_valuation else bare_multiple(clause, index)
        tags = dict.fromkeys(tags_of_number("price_to_earnings", multiple), False) if multiple else word.tags
        if index in spent or not tags:
            continue
        needs_direction = word.subject is not None and grammar.subjects[word.subject].levels
        if needs_direction and (any(other.number for other in clause) or not _is_keyword(sentence, word.stance)):
            continue
        if word.is_loose and not stands_alone(clause, index):
            continue
        # A denial is of what a phrase names, not of all that it implies: 不是杠杆牛 may still be a bull market.
        named = word.sense.name_of
        for tag in [named] if word.stance == "denied" and named and named in tags else tags:
            force = (
                1
                if not (tags[tag] or needs_direction)
                else PART
                if word.sense.predicates or needs_direction
                else EVERYDAY
            )
            yield Mention(tag, word.stance, force, sentence, clause, index, index)


def _is_keyword(sentence: Sentence, stance: WordStance) -> bool:
    return stance != "now" or (len(sentence.clauses) < 12 and not any(word.is_unknown for word in sentence.words))
