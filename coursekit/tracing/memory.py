"""How much memory a user's function has filled."""

import sys
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def memory_gauge() -> Iterator[Callable[[], int]]:
    """Give a function that says how many bytes more are in use than when it was first called."""
    was_tracing, first = tracemalloc.is_tracing(), None
    in_use = _traced if sys.platform == "emscripten" else _of_this_process()

    def growth() -> int:
        nonlocal first
        now = in_use()
        first = now if first is None else first
        return now - first

    try:
        yield growth
    finally:
        if not was_tracing:
            tracemalloc.stop()


def _of_this_process() -> Callable[[], int]:
    from psutil import Process

    process = Process()
    return lambda: process.memory_info().rss


def _traced() -> int:
    """It makes watching four times as slow, but a browser has no process to ask about."""
    tracemalloc.start()
    return tracemalloc.get_traced_memory()[0]
