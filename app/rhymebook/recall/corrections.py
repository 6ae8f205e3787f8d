"""A description as it was read, and the user's corrections to that reading."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import NamedTuple

from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.recall.query import Query
from rhymebook.recall.situation import read_situation
from rhymebook.tags import Claim, Vocabulary
from rhymebook.tags.axes import AXES, axis_of, side_of, tags_on
from rhymebook.tags.tag import SETTING_FACETS

MOST_OTHERS = 3  # tags off the axes that count as carrying weight...
LEAST_WEIGHT = 0.4  # ...if the text makes this much of them
SAME_WORDING = 0.9  # the share of their characters that two drafts of one description have in common


class Outline(NamedTuple):
    """A reading in the order in which it is shown. Each list has the weightiest first."""

    axes: dict[str, list[Claim]]  # all eight; empty where nothing was said
    others: list[Claim]
    minor: list[Claim]
    set_aside: list[Claim]  # risks, denials and the past


def outline(reading: Iterable[Claim], vocabulary: Vocabulary, chosen: Container[str] = ()) -> Outline:
    """The claims sorted into axes, other tags that carry weight, minor ones, and what is not said of now.

    A tag that the user has `chosen` is never minor.
    """
    found = Outline({axis: [] for axis in AXES}, [], [], [])
    for claim in reading:
        axis, known = axis_of(claim.tag, vocabulary), vocabulary.tags.get(claim.tag)
        is_setting = known is not None and known.facet in SETTING_FACETS
        has_room = sum(other.tag not in chosen for other in found.others) < MOST_OTHERS
        if claim.stance != "now":
            found.set_aside.append(claim)
        elif axis:
            found.axes[axis].append(claim)
        elif claim.tag in chosen or (has_room and claim.weight >= LEAST_WEIGHT and not is_setting):
            found.others.append(claim)
        else:
            found.minor.append(claim)
    return found


def alternatives(tag: str, vocabulary: Vocabulary) -> list[str]:
    """What a misread tag may have to be instead: its axis's other sides, else its opposites and its kin."""
    axis = axis_of(tag, vocabulary)
    if axis:
        kin = choices_on(axis, vocabulary)
    else:
        kin = [*sorted(vocabulary.opponents(tag)), *vocabulary.ancestors(tag), *sorted(vocabulary.family(tag))]
    return [other for other in dict.fromkeys(kin) if other != tag]


def choices_on(axis: str, vocabulary: Vocabulary) -> list[str]:
    """The tags of an axis: first those that name its sides, then the narrower ones."""
    sides = [side[0] for side in AXES[axis] if side[0] in vocabulary.tags]
    narrower = sorted(tags_on(axis, vocabulary), key=lambda tag: len(vocabulary.ancestors(tag)))
    return list(dict.fromkeys([*sides, *narrower]))


@dataclass(frozen=True)
class Corrections:
    """The tags that the user has added and struck out. They become `Query.tags` and `Query.without`."""

    tags: tuple[str, ...] = ()
    without: tuple[str, ...] = ()

    def applied_to(self, query: Query) -> Query:
        return replace(query, tags=self.tags, without=self.without)


class Correctable:
    """The reading of a query under `corrections`. Each change gives the corrections that follow from it."""

    def __init__(self, book: Book, query: Query, corrections: Corrections) -> None:
        self.vocabulary, self.corrections = book.vocabulary, corrections
        claims = read_situation(book, Corrections().applied_to(query)).reading
        self._as_read = {claim.tag: claim for claim in claims}
        if corrections != Corrections():
            claims = read_situation(book, corrections.applied_to(query)).reading
        self.outline = outline(claims, self.vocabulary, corrections.tags)

    @property
    def struck(self) -> list[str]:
        """What was struck out, less the tags whose place on an axis another has taken."""
        taken = {axis_of(tag, self.vocabulary) for tag in self.corrections.tags} - {None}
        return [tag for tag in self.corrections.without if axis_of(tag, self.vocabulary) not in taken]

    def striking(self, tag: str) -> Corrections:
        """Without the tag. One that was taken as true goes back to how the text has it."""
        now = self.corrections
        if tag in now.tags and not self._was_read_as_now(tag):
            return replace(now, tags=_less(now.tags, tag))
        return Corrections(_less(now.tags, tag), (*_less(now.without, tag), tag))

    def taking(self, label: str, *, in_place_of: str | None = None) -> Corrections:
        """With this tag as true now, and without those chosen earlier on another side of its axis."""
        now = self.striking(in_place_of) if in_place_of else self.corrections
        tag = self.vocabulary.resolve(label)
        tags = tuple(other for other in now.tags if other != tag and not self._clash(tag, other))
        is_restored = tag in now.without and self._was_read_as_now(tag)
        return Corrections(tags if is_restored else (*tags, tag), _less(now.without, tag))

    def _was_read_as_now(self, tag: str) -> bool:
        return tag in self._as_read and self._as_read[tag].stance == "now"

    def _clash(self, tag: str, other: str) -> bool:
        one, two = side_of(tag, self.vocabulary), side_of(other, self.vocabulary)
        return one is not None and two is not None and one[0] == two[0] and one != two


def _less(tags: tuple[str, ...], tag: str) -> tuple[str, ...]:
    return tuple(other for other in tags if other != tag)


def is_same_description(before: str, after: str, vocabulary: Vocabulary) -> bool:
    """Whether a text was only touched up, as when a slip is mended: nearly the same words, read the same way."""
    if SequenceMatcher(None, before, after).quick_ratio() < SAME_WORDING:
        return False
    first, second = ({(claim.tag, claim.stance) for claim in vocabulary.read(text).claims} for text in (before, after))
    return first == second


def struck_in_vain(book: Book, query: Query) -> list[str]:
    """The labels in `query.without` that were not read, and so change nothing. One that is no tag is refused."""
    if not query.without:
        return []
    vocabulary = book.vocabulary
    read = {claim.tag for claim in read_situation(book, replace(query, without=())).reading}
    unread = [label for label in query.without if vocabulary.resolve(label) not in read]
    for label in unread:
        if vocabulary.resolve(label) not in vocabulary.tags:
            cause = _("“{name}” is not a known tag.", name=label[:60])
            remedy = _("Name one that was read from the description, in either language.")
            raise refusal("unknown-tag", cause, remedy, field="without")
    return unread
