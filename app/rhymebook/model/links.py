"""The links that a record holds, each with the dotted field that holds it."""

import re
from collections.abc import Callable
from functools import cache
from operator import attrgetter

from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.event import Translation
from rhymebook.model.review import Review
from rhymebook.model.shape import shape_of
from rhymebook.model.values import Form

_WIKI_LINK = re.compile(r"\[\[[^\[\]\n]+\]\]")


def links_of(record: Record) -> list[tuple[str, str]]:
    """Those of its link fields, which should all lead somewhere."""
    own = [(record.id_field, record.id)] if record.kind == Translation.kind else []
    return own + [(field, link) for field, links in _link_fields(type(record)) for link in links(record)]


def references_of(record: Record) -> list[tuple[str, str]]:
    """Ids in other fields. A client need not have a file, so these are not checked as links are."""
    if isinstance(record, Episode):
        return [("clients", client) for client in record.clients]
    return [("episodes", case.episode) for case in record.cases] if isinstance(record, Review) else []


def wiki_links(body: str) -> list[str]:
    """
    >>> wiki_links("As in [[1994_rate_hike|1994]], not [1].")
    ['[[1994_rate_hike|1994]]']
    """
    return _WIKI_LINK.findall(body)


@cache
def _link_fields(model: type[Record]) -> list[tuple[str, Callable[[Record], list[str]]]]:
    fields = [".".join(path) for path, shape in shape_of(model).leaves() if shape.form is Form.LINKS]
    return [(field, attrgetter(field)) for field in fields]
