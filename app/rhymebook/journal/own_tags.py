"""The user's own tags and aliases, and the tags in their records that the vocabulary does not know."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from rhymebook.bundled import is_bundled
from rhymebook.errors import RhymebookError, refusal, required
from rhymebook.i18n import _, language
from rhymebook.index.book import Book
from rhymebook.journal.edit import edit_settings
from rhymebook.model.fields import Fields, pruned
from rhymebook.model.settings import OwnVocabulary
from rhymebook.model.values import split_labels
from rhymebook.storage.config import VOCABULARY_FILE, read_own_tags
from rhymebook.tags import load_vocabulary
from rhymebook.text import fold


def unknown_tags(book: Book) -> list[tuple[str, int]]:
    """Each with the number of records that hold it, the commonest first."""
    known = book.vocabulary.tags
    rows = (row for row in book.catalog.by_id.values() if not is_bundled(row.path))
    return Counter(tag for row in rows for tag in row.tags if tag not in known).most_common()


def own_tags(book: Book) -> list[Fields]:
    return [tag.as_json() for tag in read_own_tags(book.root)]


def add_tag(book: Book, fields: Mapping[str, Any]) -> str:
    """Add a tag from its labels (`en`, `zh`) and any of facet, aliases, broader and opposite. Returns its id."""
    given = pruned(fields) or {}
    labels = {name: given[name] for name in ("en", "zh") if name in given}
    if not labels:
        raise RhymebookError(required("en", _("Give the tag a name in either language.")))
    tag_id = re.sub(r"\W+", "_", fold(next(iter(labels.values())))).strip("_")
    for field, label in (*labels.items(), (next(iter(labels)), tag_id)):
        _require_free(book, label, None, field, _("Add an alias to that tag instead."))
    _require_free_aliases(book, given.get("aliases", ""), tag_id)
    with book.store.locked():
        _save(book, [*own_tags(book), {"id": tag_id, **given}])
    return tag_id


def add_aliases(book: Book, tag_id: str | None, aliases: str) -> None:
    if not tag_id or not split_labels(aliases):
        raise RhymebookError(required("aliases" if tag_id else "tag"))
    _require_free_aliases(book, aliases, tag_id)
    with book.store.locked():
        tags = own_tags(book)
        own = next((tag for tag in tags if tag["id"] == tag_id), None)
        if own is None:
            tags.append(own := {"id": tag_id})
        own["aliases"] = list(dict.fromkeys([*own.get("aliases", []), *split_labels(aliases)]))
        _save(book, tags)


def _require_free_aliases(book: Book, aliases: str, tag_id: str) -> None:
    for alias in split_labels(aliases):
        _require_free(book, alias, tag_id, "aliases", _("Choose another word: this one would change past records."))


def _require_free(book: Book, name: str, tag_id: str | None, field: str, remedy: str) -> None:
    vocabulary = book.vocabulary
    known = vocabulary.resolve(name)
    if known in vocabulary.tags and known != tag_id:
        cause = _("“{name}” already stands for the tag {tag}.", name=name, tag=vocabulary.label(known, language()))
        raise refusal("tag-exists", cause, remedy, field=field)


def is_own(tag_id: str) -> bool:
    """Whether the user made this tag, as against adding words to a bundled one."""
    return tag_id not in load_vocabulary().tags


def remove(book: Book, tag_id: str) -> None:
    """Drop the user's entry for a tag. Records keep their words, which then match as typed."""
    with book.store.locked():
        _save(book, [tag for tag in own_tags(book) if tag["id"] != tag_id])


def _save(book: Book, tags: list[Fields]) -> None:
    edit_settings(book, OwnVocabulary, VOCABULARY_FILE, {"tags": tags})
