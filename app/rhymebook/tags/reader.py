"""The steps from a text to what it says is happening now: cut, take stances, read, vote and weigh."""

from collections.abc import Iterator, Sequence

from rhymebook.tags.claims import Reading
from rhymebook.tags.clauses import Sentence, Word, cut
from rhymebook.tags.falls import falls_in
from rhymebook.tags.mentions import EVERYDAY, Mention, mentions_in
from rhymebook.tags.shifts import shifted
from rhymebook.tags.stance import take_stances
from rhymebook.tags.tokens import BASIS_POINTS
from rhymebook.tags.vocabulary import Vocabulary
from rhymebook.tags.votes import claims_of
from rhymebook.tags.weights import scores_of, weighed

OFF_TOPIC_WEIGHT = 2  # how many hints of markets one off-topic word cancels
TERM_WEIGHT = 3  # how many hints one market term is worth
EVERYDAY_QUORUM = 3  # this many different everyday tags in one text are unlikely to be chance
INDEX = 1.5  # the force of a region that a stock index names
FLOOR = 0.55  # more than what is said of one sector, or by an everyday word, is worth
SHORTEST = 8  # words, up to which any hint counts
PROSE, DESK_NOTE = 16, 300  # further words, over which the floor rises to its full height


def read(text: str, year: int, vocabulary: Vocabulary) -> Reading:
    """What a text written in `year` says, unless it dates itself otherwise."""
    grammar = vocabulary.grammar
    lines = cut(text, grammar)
    take_stances(text, lines, year)
    sentences = [sentence for line in lines for sentence in line.sentences]
    words = [word for sentence in sentences for word in sentence.words]
    terms = sum(map(_is_market_term, words))
    is_desk_talk = any(word.has("desk_talk") or (word.subject == "stocks" and not word.is_loose) for word in words)
    mentions = shifted(mentions_in(sentences, grammar, is_desk_talk=is_desk_talk), grammar)
    mentions = _narrowest_denials(mentions, vocabulary)
    about_markets = _is_about_markets(words, terms, mentions)
    mentions = [*_settings(sentences, about_markets=about_markets), *(mentions if about_markets else ())]
    mentions.sort(key=lambda mention: mention.clause[mention.last].start)
    length = round(sum(map(_length, words)))
    mentions = weighed(_firm(mentions, length, is_desk_talk=is_desk_talk), text, length, vocabulary)
    return Reading(claims_of(mentions, text, vocabulary), _affirmed(text, sentences), tuple(falls_in(mentions, text)))


def _firm(mentions: Sequence[Mention], length: int, *, is_desk_talk: bool) -> list[Mention]:
    """The mentions less mere hints. A hint is enough in a hurried line, and less so the longer the text."""
    floor = FLOOR * min(max(length - SHORTEST, 0) / (DESK_NOTE if is_desk_talk else PROSE), 1)
    scores = scores_of((mention for mention in mentions if mention.stance == "now"), {})
    return [mention for mention in mentions if mention.stance != "now" or scores[mention.tag] >= floor]


def _length(word: Word) -> float:
    """In English words, of which a Chinese character is worth about 0.6."""
    return 0.6 * (word.end - word.start) if word.is_chinese else 1


def _narrowest_denials(mentions: Sequence[Mention], vocabulary: Vocabulary) -> list[Mention]:
    """To deny that stocks crashed leaves open that they fell."""
    denials = [mention for mention in mentions if mention.stance == "denied"]
    left_open = {
        (id(mention.clause), mention.first, tag) for mention in denials for tag in vocabulary.ancestors(mention.tag)
    }
    return [mention for mention in mentions if (id(mention.clause), mention.first, mention.tag) not in left_open]


def _settings(sentences: Sequence[Sentence], *, about_markets: bool) -> Iterator[Mention]:
    """The regions and sectors that are named. They are never denied: "nothing to do with banks" says nothing.

    A central bank or an index places the text even where it is denied: "the Fed will not cut" is about the US.
    """
    for sentence in sentences:
        for clause in sentence.clauses:
            for index, word in enumerate(clause):
                is_aside = word.stance == "past" or (word.stance == "risk" and sentence is not sentences[0])
                places_text = word.subject in ("central_bank", "stocks") and not is_aside
                if word.stance not in ("now", "mood") and not places_text:
                    continue
                for tag, everyday in word.settings.items():
                    if about_markets or not everyday:
                        yield Mention(tag, "now", _force_of_setting(word, everyday), sentence, clause, index, index)


def _force_of_setting(word: Word, everyday: bool) -> float:
    if everyday or word.stance != "now":
        return EVERYDAY
    return INDEX if word.subject == "stocks" else 1


def _is_about_markets(words: Sequence[Word], terms: int, mentions: Sequence[Mention]) -> bool:
    """Whether words such as "crash" and "panic" have their market sense here."""
    hints = TERM_WEIGHT * terms + sum(word.has("market_hint") for word in words)
    off_topic = sum(word.has("off_topic") for word in words)
    if hints or off_topic:
        return hints > OFF_TOPIC_WEIGHT * off_topic
    only_keywords = not any(word.is_unknown or (word.has("neutral") and not word.tags) for word in words)
    return only_keywords or len({mention.tag for mention in mentions}) >= EVERYDAY_QUORUM


def _is_market_term(word: Word) -> bool:
    in_basis_points = word.number is not None and word.number.unit == BASIS_POINTS
    return in_basis_points or word.has("market_term") or not all(word.tags.values())


def _affirmed(text: str, sentences: Sequence[Sentence]) -> str:
    """The stretches of the text that speak of the present, one on each line."""
    spans: list[tuple[int, int]] = []
    for sentence in sentences:
        runs_on = False
        for word in sentence.words:
            is_affirmed = word.stance in ("now", "mood")
            if is_affirmed:
                spans.append((spans.pop()[0] if runs_on else word.start, word.end))
            runs_on = is_affirmed
    return "\n".join(text[start:end] for start, end in spans)
