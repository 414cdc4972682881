"""Sharing a class's papers among the machine's cores."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from threading import Thread
from typing import Any, TypeVar

from coursekit.base.bars import progress_bar

Item = TypeVar("Item")
Result = TypeVar("Result")

_FEWEST_PAPERS_TO_SHARE = 16
_MOST_WORKERS = 8  # each may run Typst, which needs a gigabyte
_work: Callable[[Any], Any]
"""In a worker, what it does with each item."""


def for_each(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    description: str,
    papers_in: Callable[[Item], int] = lambda item: 1,
) -> list[Result]:
    """`work` done on each item, with a bar that counts papers."""
    sizes = [papers_in(item) for item in items]
    results = []
    with progress_bar(description, sum(sizes), " papers") as bar:
        for size, result in zip(sizes, _results(work, items, sum(sizes)), strict=True):
            results.append(result)
            bar.update(size)
    return results


def _results(
    work: Callable[[Item], Result], items: Sequence[Item], papers: int
) -> Iterator[Result]:
    # Only a fork knows the kinds that the user has defined, and does not run their script again.
    # It is safe only on Linux.
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    if cores == 1 or papers < _FEWEST_PAPERS_TO_SHARE or multiprocessing.current_process().daemon:
        yield from map(work, items)
        return
    pool = ProcessPoolExecutor(
        min(cores, _MOST_WORKERS),
        multiprocessing.get_context("fork"),
        initializer=_start_worker,
        initargs=(lambda place: work(items[place]),),
    )
    try:
        yield from pool.map(_do, range(len(items)), chunksize=max(1, len(items) // 200))
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    gc.freeze()  # or a tenth of the time goes on looking for garbage among what the parent has
    gc.set_threshold(20_000)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent says when to stop
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Otherwise, if the parent is killed, its workers wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(place: int) -> Any:
    return _work(place)
