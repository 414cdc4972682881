"""Directions and sets of cells on a grid, row 0 at the top."""

from collections.abc import Iterator

Square = tuple[int, int]

# In the order that the course's searches try them.
STEPS: dict[str, Square] = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
DIAGONAL_STEPS: dict[str, Square] = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}

OPPOSITE = {"L": "R", "R": "L", "U": "D", "D": "U"}
DIRECTION_WORDS = {"L": "left", "R": "right", "U": "up", "D": "down"}


def members(cells: int) -> Iterator[int]:
    """Give the number of each cell in a set that has a bit for each, lowest first.

    >>> list(members(0b10110))
    [1, 2, 4]
    """
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest
