"""Showing how far long work has come."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from rhymebook.index.book import Book

T = TypeVar("T")

LONG_WORK = 50  # items


def tracked(book: Book, items: Sequence[T], label: str) -> Iterator[T]:
    """The items, with a progress bar when there are many."""
    steps = [label] * len(items)
    shown = book.progress(steps, label) if len(items) > LONG_WORK else steps
    return (item for _step, item in zip(shown, items, strict=True))
