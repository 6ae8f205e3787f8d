"""Answers that pages need on every click, kept for as long as the records stay the same."""

from collections import deque
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from rhymebook.i18n import language
from rhymebook.index.book import Book

P = ParamSpec("P")
T = TypeVar("T")

_KEPT = 4  # answers of each function


def kept(function: Callable[Concatenate[Book, P], T], book: Book, /, *args: P.args, **kwargs: P.kwargs) -> T:
    """`function(book, ...)`, which may read the records, the settings, the day and the language, and nothing else.

    All tabs share the answer, so it is not to be changed.
    """
    name = (kept, function.__code__.co_filename, function.__qualname__)  # A page's functions are new on each run.
    answers: deque[tuple[object, Any]] = book.catalog.derived(name, lambda: deque(maxlen=_KEPT))
    question = (args, kwargs, language(), book.today(), book.settings)
    found = next((pair for pair in list(answers) if pair[0] == question), None)
    if found is None:
        answers.append(found := (question, function(book, *args, **kwargs)))
    answer: T = found[1]
    return answer
