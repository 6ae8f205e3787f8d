"""The tags, bundled and the user's own, and the look-ups on them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from rhymebook.tags import data
from rhymebook.tags.claims import Reading
from rhymebook.tags.tag import FACETS, SETTING_FACETS, Tag
from rhymebook.tags.words import name_key
from rhymebook.text import fold

if TYPE_CHECKING:
    from rhymebook.tags.grammar import Grammar


class Vocabulary:
    """Tags and their names. Indexes and the grammar are built on first use, as most commands need few of them."""

    def __init__(self, overlay: Sequence[Tag] = ()) -> None:
        self._overlay = tuple(overlay)
        self._bundled = [_tag(id_, facet, entry) for facet in FACETS for id_, entry in data.read(facet).items()]
        tags = {tag.id: tag for tag in self._bundled}
        for own in self._overlay:
            tags[own.id] = _merged(tags[own.id], own) if own.id in tags else own
        self.tags: Mapping[str, Tag] = MappingProxyType(tags)
        self._keys: dict[str, dict[str, str]] = {}

    def __reduce__(self) -> tuple[Callable[..., "Vocabulary"], tuple[object, ...]]:
        return load_vocabulary, (self._overlay,)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the data files and the overlay, by which an index knows that it is stale."""
        import hashlib

        digest = hashlib.sha256(ascii(self._overlay).encode())
        for path in sorted(data.FOLDER.rglob("*.yaml")):
            digest.update(path.read_bytes())
        return digest.hexdigest()

    def resolve(self, label: str) -> str:
        """The id that a whole label stands for, or the label folded, so that an unknown one matches as typed."""
        return label if label in self.tags else self._resolved(label)

    @cached_property
    def _resolved(self) -> Callable[[str], str]:
        return lru_cache(maxsize=16384)(self._look_up)  # A journal uses few labels, many times over.

    def _look_up(self, label: str) -> str:
        folded = fold(label)
        key = name_key(folded)
        exact = self._by_name.get(folded)
        if exact and (folded in self.tags or folded in self._own_names):
            return exact
        return self._own_by_key.get(key) or exact or self._by_key(key.lstrip("=")[:1]).get(key) or folded

    def label(self, tag: str, language: str) -> str:
        """A tag's name in "en" or "zh". A user's tag may have only one, or none."""
        if (known := self.tags.get(tag)) is None:
            return tag
        return (known.zh or known.en if language.startswith("zh") else known.en or known.zh) or tag

    def ancestors(self, tag: str) -> tuple[str, ...]:
        """The broader tags, nearest first. A cycle in a user's overlay ends the chain."""
        return self._ancestors.get(tag, ())

    def with_broader(self, tags: Iterable[str]) -> set[str]:
        """The tags and all that are broader."""
        return {name for tag in tags for name in (tag, *self.ancestors(tag))}

    def family(self, tag: str) -> frozenset[str]:
        """The tag and all that are narrower."""
        return self._families.get(tag) or frozenset([tag])

    def opponents(self, tag: str) -> set[str]:
        """The families of the opposites of the tag and of its ancestors."""
        opposites = [other for name in (tag, *self.ancestors(tag)) for other in self._opposites.get(name, ())]
        return set().union(*map(self.family, opposites))

    def opposed(self, a: str, b: str) -> bool:
        return b in self.opponents(a)

    def facet(self, tag: str) -> str | None:
        return self.tags[tag].facet if tag in self.tags else None

    def is_setting(self, tag: str) -> bool:
        """Whether a tag says where something happens, not what: a region or a sector."""
        return self.facet(tag) in SETTING_FACETS

    def read(self, text: str, year: int | None = None) -> Reading:
        """What a description says is happening now, and what it sets aside. `year` is its own, by default this one."""
        if not text.strip():  # A question by tags alone need not wait for the grammar.
            return Reading()
        from rhymebook.tags.reader import read

        return read(text, year or date.today().year, self)

    @cached_property
    def _ancestors(self) -> dict[str, tuple[str, ...]]:
        chains = {tag: [tag] for tag in self.tags}
        for chain in chains.values():
            while (known := self.tags.get(chain[-1])) and known.broader and known.broader not in chain:
                chain.append(known.broader)
        return {tag: tuple(chain[1:]) for tag, chain in chains.items()}

    @cached_property
    def _families(self) -> dict[str, frozenset[str]]:
        families = defaultdict[str, set[str]](set)
        for tag, ancestors in self._ancestors.items():
            for name in (tag, *ancestors):
                families[name] |= {name, tag}
        return {tag: frozenset(members) for tag, members in families.items()}

    @cached_property
    def _opposites(self) -> dict[str, set[str]]:
        """Both ways, whichever of the two names the other."""
        opposites = defaultdict(set)
        for tag in self.tags.values():
            if tag.opposite:
                opposites[tag.id].add(tag.opposite)
                opposites[tag.opposite].add(tag.id)
        return opposites

    @cached_property
    def grammar(self) -> "Grammar":
        from rhymebook.tags.grammar import Grammar

        return Grammar(self.tags, self._overlay)

    @cached_property
    def _own_names(self) -> dict[str, str]:
        return dict(_names(self._overlay))

    @cached_property
    def _by_name(self) -> dict[str, str]:
        """The user's names win over bundled ones, but not over an id, which records rely on."""
        return {**dict(_names(self._bundled)), **self._own_names, **{fold(tag): tag for tag in self.tags}}

    @cached_property
    def _own_by_key(self) -> dict[str, str]:
        return {name_key(name): tag for name, tag in self._own_names.items()}

    def _by_key(self, initial: str) -> dict[str, str]:
        """The keys of the English names with this first letter. Stemming them all would slow a command's start."""
        if initial not in self._keys:
            names = (name for name in self._by_name if name[0] == initial) if initial.isascii() else ()
            self._keys[initial] = {name_key(name): self._by_name[name] for name in names}
        return self._keys[initial]


def load_vocabulary(overlay: Sequence[Tag] = ()) -> Vocabulary:
    """The bundled vocabulary under the user's own tags: a new id adds a tag, and a known one amends it."""
    return _load(tuple(overlay))


@lru_cache(maxsize=8)
def _load(overlay: tuple[Tag, ...]) -> Vocabulary:
    return Vocabulary(overlay)


def _tag(id_: str, facet: str, entry: Mapping[str, Any]) -> Tag:
    listed = ",".join([entry["aliases"], *entry.get("subjects", {}).values()])
    aliases = tuple(data.items(listed.replace(data.EVERYDAY_MARK, "")))
    return Tag(id_, facet, entry["en"], entry["zh"], aliases, entry.get("broader"), entry.get("opposite"))


def _merged(known: Tag, own: Tag) -> Tag:
    return known._replace(
        facet=own.facet or known.facet,
        en=own.en or known.en,
        zh=own.zh or known.zh,
        aliases=tuple(dict.fromkeys((*known.aliases, *own.aliases))),
        broader=own.broader or known.broader,
        opposite=own.opposite or known.opposite,
    )


def _names(tags: Sequence[Tag]) -> Iterator[tuple[str, str]]:
    for tag in tags:
        yield from ((folded, tag.id) for name in (*tag.aliases, tag.en, tag.zh) if (folded := fold(name)))
