"""The large pattern databases: which there are, what they cost, and loading or building them."""

from itertools import accumulate, pairwise
from math import ceil, perm

import numpy as np

from coursekit.base import announce, cache, counted, joined, progress_bar
from coursekit.topics.tiles.rules.large_builder import fill
from coursekit.topics.tiles.rules.optimal import Patterns, Shape

FORMAT = 1

# By home square, with the blank's home at 0: the splits of Korf and Felner (2002).
PATTERNS: dict[Shape, Patterns] = {
    (4, 4): ((1, 2, 3, 4, 5, 6, 7), (8, 9, 10, 11, 12, 13, 14, 15)),
    (5, 5): (
        (1, 2, 5, 6, 7, 12),
        (3, 4, 8, 9, 13, 14),
        (10, 11, 15, 16, 20, 21),
        (17, 18, 19, 22, 23, 24),
    ),
}

_ENTRIES_A_SECOND = 15_000_000  # built on two cores
_MEMORY_TO_BUILD = 600_000_000  # besides the tables themselves


def load(shape: Shape, blank_home: int, patterns: Patterns) -> tuple[np.ndarray, list[int]]:
    """The patterns' tables end to end, and where each starts. It builds those that are not saved."""
    size = shape[0] * shape[1]
    starts = [0, *accumulate(perm(size, len(homes)) for homes in patterns)]
    whole = np.empty(starts[-1], np.uint8)
    missing = {}
    for homes, (start, end) in zip(patterns, pairwise(starts), strict=True):
        name = f"large-v{FORMAT}-{shape[0]}x{shape[1]}-{joined(homes, '.')}-{blank_home}.bin"
        if not cache.load_into(name, whole[start:end].data):
            missing[name] = homes, whole[start:end]
    if missing:
        _say_the_cost(shape, {name: len(table) for name, (_, table) in missing.items()}, len(whole))
    for number, (name, (homes, table)) in enumerate(missing.items(), 1):
        layout = "{l_bar}{bar}| {elapsed}"  # the rate is too uneven to guess the time left
        with progress_bar(f"Table {number} of {len(missing)}", len(table), layout=layout) as bar:
            for entries in fill(table, shape, homes, blank_home):
                bar.update(entries)
        try:
            cache.save(name, table.data)
        except OSError as error:
            announce(f"Table {number} is built, but was not saved: {error.strerror}.")
    return whole, starts[:-1]


def _say_the_cost(shape: Shape, sizes: dict[str, int], in_memory: int) -> None:
    disk = sum(sizes.values())
    seconds = 10 * ceil(disk / _ENTRIES_A_SECOND / 10)
    announce(
        f"Building {counted(len(sizes), 'large table')} for {shape[0]}×{shape[1]} boards. This takes "
        f"about {seconds} seconds on two cores, {(in_memory + _MEMORY_TO_BUILD) / 1e9:.1f} GB of "
        f"memory, and {ceil(disk / 1e6)} MB of disk in {cache.folder()}."
    )
    try:
        cache.make_room(list(sizes), disk)
    except OSError as error:
        announce(
            f"That folder cannot take it: {error.strerror}. A table that is not saved lasts only "
            "until Python stops. To use another folder, set COURSEKIT_CACHE."
        )
    else:
        announce("You can interrupt it. Each finished table is kept, and is not built again.")
