"""A Hex board's cells, and sets of them as the bits of one number.

A state is a text such as "..o/.x./...". A cell is its index in that text, and is that bit of a
set. The slashes make a column that is never in a set, so a shift cannot wrap round the board.
"""

from collections.abc import Callable, Iterable
from functools import cache
from math import isqrt
from string import ascii_lowercase

from coursekit.base import members

_AS_BITS = {mark: str.maketrans("xo./", bits) for mark, bits in [("x", "1000"), ("o", "0100")]}
OPPONENT = {"x": "o", "o": "x"}
_RANDOM_BITS = 53  # in one float
_RANDOM_RANGE = float(2**_RANDOM_BITS)


class Grid:
    """What is the same for every position on a board of one size."""

    def __init__(self, size: int) -> None:
        self.size, self.stride = size, size + 1
        self.names = {
            self.cell(row, column): f"{ascii_lowercase[column]}{row + 1}"
            for row in range(size)
            for column in range(size)
        }
        self.cells = list(self.names)
        self.by_name = {name: cell for cell, name in self.names.items()}
        self._bits = [1 << cell for cell in self.cells]
        self.everything = sum(self._bits)
        top = (1 << size) - 1
        left = sum(1 << self.cell(row, 0) for row in range(size))
        self.sides = {
            "x": (top, top << self.cell(size - 1, 0)),
            "o": (left, left << (size - 1)),
        }

    def cell(self, row: int, column: int) -> int:
        return row * self.stride + column

    def named(self, cells: int) -> list[str]:
        return [self.names[cell] for cell in members(cells)]

    def set_of(self, names: Iterable[str]) -> int:
        return sum(1 << self.by_name[name] for name in set(names))

    def around(self, cells: int) -> int:
        """These cells, and all that touch them."""
        size = self.size
        with_right, with_left = cells | cells << 1, cells | cells >> 1
        spread = with_right | with_left | with_right << size | with_left >> size
        return spread & self.everything

    def flood(self, seeds: int, stones: int) -> int:
        """The stones that a chain of stones joins to one of the seeds."""
        reached, size = seeds & stones, self.size
        while True:  # `around` is written out, since every playout ends here
            with_right, with_left = reached | reached << 1, reached | reached >> 1
            grown = (with_right | with_left | with_right << size | with_left >> size) & stones
            if grown == reached:
                return reached
            reached = grown

    def joining(self, stones: int, player: str) -> int:
        """Those of a player's stones that are in a group which touches both of their sides."""
        one_side, other_side = self.sides[player]
        if stones.bit_count() < self.size:
            return 0
        return self.flood(other_side, self.flood(one_side, stones))

    def random_cells(self, among: int, count: int, random: Callable[[], float]) -> int:
        """So many of these cells, with each choice of them as likely as any other.

        A coin for each cell gives about half. Then add or drop cells at random to get the count.
        No cell is favoured at any point, so the result is fair.
        """
        coins = 0
        for _ in range(0, among.bit_length(), _RANDOM_BITS):
            coins = coins << _RANDOM_BITS | int(random() * _RANDOM_RANGE)
        chosen = coins & among
        surplus = chosen.bit_count() - count
        pool = chosen if surplus > 0 else among ^ chosen
        bits, choices = self._bits, len(self._bits)
        for _ in range(abs(surplus)):
            while not (bit := bits[int(random() * choices)]) & pool:
                pass
            pool ^= bit
            chosen ^= bit
        return chosen


@cache
def _grid_for_text(length: int) -> Grid:
    return Grid(isqrt(length))  # n rows of n, and n − 1 slashes


def grid_of(state: str) -> Grid:
    return _grid_for_text(len(state))


def stones_of(state: str, player: str) -> int:
    return int(state.translate(_AS_BITS[player])[::-1], 2)


def empty_cells(state: str) -> int:
    return grid_of(state).everything ^ stones_of(state, "x") ^ stones_of(state, "o")
