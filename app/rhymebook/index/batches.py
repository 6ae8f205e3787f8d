"""Long work on many files: a batch at a time, with progress, and on several cores where that pays."""

import gc
import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from itertools import chain, islice
from typing import Any, TypeVar

from rhymebook.progress import Progress, tracked

T = TypeVar("T")
R = TypeVar("R")

BATCH = 200
SHARED_FROM = 4_000  # files; with fewer, starting other processes takes longer than it saves
MOST_WORKERS = 3  # other processes, at 60 MB each
_SAFE_PATH = "PYTHONSAFEPATH"

Work = Callable[[Sequence[T]], list[R]]  # gives a result for each item of a batch

_work: Work[Any, Any]  # a worker's


def in_batches(
    work: Work[T, R], items: Sequence[T], progress: Progress, label: str, size: int = BATCH
) -> Iterator[list[R]]:
    """The result for each item, in about their order. `work`, the items and the results must be fit for pickling."""
    results = chain.from_iterable(_results(work, items))
    shown = (result for _item, result in zip(tracked(progress, items, label), results, strict=True))
    while batch := list(islice(shown, size)):
        yield batch


def _results(work: Work[T, R], items: Sequence[T]) -> Iterator[list[R]]:
    """This process does whatever the others cannot."""
    left = deque(items[start : start + BATCH] for start in range(0, len(items), BATCH))
    if len(items) >= SHARED_FROM:
        with suppress(OSError, NotImplementedError, BrokenExecutor), _safe_path():
            yield from _shared(work, left)
    yield from map(work, left)


def _shared(work: Work[T, R], left: deque[Sequence[T]]) -> Iterator[list[R]]:
    """Work beside other processes, which on two cores beats waiting for them. If they fail, their batches go back."""
    # Unlike the standard pool, loky neither forks a server's threads nor runs a calling script over again.
    import loky

    workers = min(loky.cpu_count() - 1, MOST_WORKERS)
    if not workers:
        return
    # As bytes, or this process would wait while each of the others imports what `work` needs.
    pool = loky.ProcessPoolExecutor(workers, initializer=_serve, initargs=(os.getpid(), pickle.dumps(work)))
    begun: deque[tuple[Future[list[R]], Sequence[T]]] = deque()
    try:
        while left or begun:
            if left and len(begun) < 3 * workers:
                begun.append((pool.submit(_do, left[0]), left.popleft()))
            elif left and not begun[0][0].done():
                yield work(left.popleft())
            else:
                yield begun[0][0].result()
                begun.popleft()
    finally:
        left.extend(batch for _future, batch in begun)
        pool.shutdown(wait=bool(begun), kill_workers=bool(begun))


def _do(batch: Sequence[Any]) -> list[Any]:
    return _work(batch)


@contextmanager
def _safe_path() -> Iterator[None]:
    """A new Python would import from the current folder, which may be a workspace that others write to."""
    was_set = _SAFE_PATH in os.environ
    os.environ.setdefault(_SAFE_PATH, "1")
    try:
        yield
    finally:
        if not was_set:
            os.environ.pop(_SAFE_PATH, None)


def _serve(parent: int, work: bytes) -> None:
    """Ctrl-C is the parent's to answer, and a worker must not outlive a parent that was killed."""
    global _work

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()
    gc.set_threshold(200_000)  # Importing and reading make few cycles.
    _work = pickle.loads(work)
    gc.freeze()  # loky collects every second, and need not go over what was imported.
