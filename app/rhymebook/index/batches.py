"""Long work on many files: a batch at a time, with progress, and on several cores where that pays."""

import gc
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

Progress = Callable[[Sequence[str], str], Iterable[str]]

LONG_WORK = 500  # files
BATCH = 200
SHARED_FROM = 4_000  # files; with fewer, starting other processes takes longer than it saves
MOST_WORKERS = 3  # other processes, at 60 MB each
_SAFE_PATH = "PYTHONSAFEPATH"


def no_progress(paths: Sequence[str], _label: str) -> Iterable[str]:
    return paths


def in_batches(work: Callable[[T], R], items: Sequence[T], progress: Progress, label: str) -> Iterator[list[R]]:
    """The result for each item, in about their order. `work`, the items and the results must be fit for pickling."""
    steps = iter(progress([""] * len(items), label) if len(items) > LONG_WORK else ())
    with closing(_results(work, items)) as batches:
        for results in batches:
            yield results
            deque(islice(steps, len(results)), maxlen=0)
    next(steps, None)  # so that the bar goes


def _results(work: Callable[[T], R], items: Sequence[T]) -> Generator[list[R]]:
    left = deque(items[start : start + BATCH] for start in range(0, len(items), BATCH))
    if len(items) >= SHARED_FROM:
        # This process does what the others cannot.
        with suppress(OSError, NotImplementedError, BrokenExecutor), _safe_path():
            yield from _shared(work, left)
    yield from (_each(work, batch) for batch in left)


def _shared(work: Callable[[T], R], left: deque[Sequence[T]]) -> Iterator[list[R]]:
    """Work beside other processes. If they fail, their batches go back to `left`."""
    # Unlike the standard pool, loky neither forks a server's threads nor runs a calling script over again.
    import loky

    if not (workers := min(loky.cpu_count() - 1, MOST_WORKERS)):
        return
    pool = loky.ProcessPoolExecutor(workers, initializer=_serve, initargs=(os.getpid(),))
    begun: deque[tuple[Future[list[R]], Sequence[T]]] = deque()
    try:
        while left or begun:
            if left and len(begun) < 3 * workers:
                begun.append((pool.submit(_each, work, left[0]), left.popleft()))
            elif left and not begun[0][0].done():
                yield _each(work, left.popleft())
            else:
                yield begun[0][0].result()
                begun.popleft()
    finally:
        left.extend(batch for _future, batch in begun)
        pool.shutdown(kill_workers=bool(begun))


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


def _each(work: Callable[[T], R], batch: Sequence[T]) -> list[R]:
    return [work(item) for item in batch]


def _serve(parent: int) -> None:
    """Ctrl-C is the parent's to answer, and a worker must not outlive a parent that was killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    gc.set_threshold(200_000)  # Reading makes few cycles.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()
