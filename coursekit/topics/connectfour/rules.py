"""The rules of Connect Four."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, reduce
from operator import or_
from typing import NamedTuple

from coursekit import InputError, LimitError
from coursekit.base import Pictured, quoted

MOST_ROWS = 12
MOST_COLUMNS = 9  # so that a move is one digit
_WORTH = (0, 1, 4, 16, 0)  # of an open line, by the discs in it


class Position(NamedTuple):
    """Each player's discs are the bits of a number, column by column from the bottom.

    A column has one bit to spare, so that no line runs on into the next.
    """

    x: int
    o: int
    rows: int
    columns: int

    def grid(self) -> list[list[str]]:
        """The rows from the top, in which a cell is "x", "o" or "."."""
        return [
            [self._cell(column * (self.rows + 1) + row) for column in range(self.columns)]
            for row in reversed(range(self.rows))
        ]

    def lines(self) -> list[str]:
        """Every four cells in a row, such as "x.xo"."""
        cells = "".join(map(self._cell, range(self.columns * (self.rows + 1))))
        return [
            cells[line.start : line.stop : line.step] for line in _lines(self.rows, self.columns)
        ]

    def winning_cells(self) -> set[tuple[int, int]]:
        """Those of each four in a row, as (row from the top, column) from 0."""
        lines = zip(_lines(self.rows, self.columns), self.lines(), strict=True)
        bits = (bit for line, cells in lines if cells in ("xxxx", "oooo") for bit in line)
        return {(self.rows - 1 - bit % (self.rows + 1), bit // (self.rows + 1)) for bit in bits}

    def _cell(self, bit: int) -> str:
        return "x" if self.x >> bit & 1 else "o" if self.o >> bit & 1 else "."

    def __str__(self) -> str:
        return "/".join(map("".join, self.grid()))


class ConnectFour(Pictured):
    """The game after the columns `played`, such as "4453", or from a state. x is MAX, and starts.

    A move is a column, from 1. A win for x scores 1, and a win for o −1. A state has `grid()`,
    and `lines()` for an evaluation function to count.

    >>> str(ConnectFour("4453", rows=3).start)
    '......./...o.../..oxx..'
    """

    score_range = (-1, 1)
    quick_playout_is_move_by_move = True
    player_names = ("x", "o")
    rules = (
        "A move drops a disc into a column, to the lowest empty cell. "
        "Four in a row win, in any direction. A win scores 1 for x and −1 for o."
    )

    def __init__(
        self, played: str | int | Iterable[int] = "", *, rows: int = 6, columns: int = 7
    ) -> None:
        if isinstance(played, Position):
            self.start, self.rows, self.columns = played, played.rows, played.columns
            return
        if not all(type(side) is int and side >= 1 for side in (rows, columns)):
            raise InputError("rows and columns must be whole numbers, 1 or more.")
        if rows > MOST_ROWS or columns > MOST_COLUMNS:
            raise LimitError(
                f"A board can have at most {MOST_ROWS} rows and {MOST_COLUMNS} columns."
            )
        self.rows, self.columns, self.played = rows, columns, _digits(played)
        self.start = Position(0, 0, rows, columns)
        for turn, digit in enumerate(self.played, 1):
            moves = dict(self.moves(self.start))
            if int(digit) not in moves:
                raise InputError(
                    f"Move {turn} is in column {digit}, but {self._why_not(int(digit), moves)}."
                )
            self.start = moves[int(digit)]

    @cached_property
    def played(self) -> str:
        """Of a game that was made from a state, one order of moves that leads there."""
        return _moves_to(self.start, set()) or ""

    def _why_not(self, column: int, moves: dict[int, Position]) -> str:
        if not 1 <= column <= self.columns:
            return f"the columns are 1 to {self.columns}"
        return "that is full" if moves else "the game is over"

    def max_to_move(self, state: Position) -> bool:
        return state.x.bit_count() == state.o.bit_count()

    def moves(self, state: Position) -> Iterator[tuple[int, Position]]:
        x, o, rows, columns = state
        is_x = self.max_to_move(state)
        if _has_four(o if is_x else x, rows):
            return
        for column in range(columns):
            bottom = 1 << column * (rows + 1)
            disc = ((x | o) + bottom) & ~(x | o)  # the carry stops at the lowest empty cell
            if disc != bottom << rows:
                yield (
                    column + 1,
                    Position(x | disc, o, rows, columns)
                    if is_x
                    else Position(x, o | disc, rows, columns),
                )

    def score(self, state: Position) -> int:
        return _has_four(state.x, state.rows) - _has_four(state.o, state.rows)

    def quick_playout(self, state: Position, random: Callable[[], float]) -> int:
        """The score of a random game, which is played without making its positions."""
        if score := self.score(state):
            return score
        x, o, rows, columns = state
        bottoms, board, lines_through = _for_playouts(rows, columns)
        both = x | o
        tops = [top for bottom in bottoms if (top := both + bottom & ~both) & board]
        mover, other, sign = (x, o, 1) if self.max_to_move(state) else (o, x, -1)
        while tops:
            column = int(random() * len(tops))
            disc = tops[column]
            mover |= disc
            near, lines = lines_through[disc]
            if (mover & near).bit_count() >= 4:
                for line in lines:
                    if mover & line == line:
                        return sign
            if disc << 1 & board:
                tops[column] = disc << 1
            else:
                del tops[column]
            mover, other, sign = other, mover, -sign
        return 0

    def evaluate(self, state: Position) -> float:
        """Each line of four that holds only x's discs adds 1, 4 or 16 for one, two or three of them.
        Each that holds only o's takes away as much. With s the sum, the value is s / (|s| + 100).
        """
        total = 0
        for line in _masks(state.rows, state.columns):
            x, o = state.x & line, state.o & line
            if not (x and o):
                total += _WORTH[x.bit_count()] - _WORTH[o.bit_count()]
        return total / (abs(total) + 100)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ConnectFour) and self.start == other.start

    def __hash__(self) -> int:
        return hash(self.start)

    def __repr__(self) -> str:
        size = (
            ""
            if (self.rows, self.columns) == (6, 7)
            else f", rows={self.rows}, columns={self.columns}"
        )
        return f'ConnectFour("{self.played}"{size})'


def _digits(played: str | int | Iterable[int]) -> str:
    moves = list(map(str, played)) if isinstance(played, Iterable) else list(str(played))
    text = "".join(moves)
    if len(text) != len(moves) or not re.fullmatch(r"[0-9\s,;\[\]()]*", text):
        raise InputError(
            f'{quoted(played)} is not a list of columns. Give a digit for each move, as in "4453".'
        )
    return re.sub(r"\D", "", text)


def _moves_to(state: Position, dead_ends: set[Position]) -> str | None:
    """Take the discs back, by turns, from the tops of the columns."""
    x, o, rows, columns = state
    if not x:
        return ""
    last_mover = x if x.bit_count() > o.bit_count() else o
    for column in reversed(range(columns)):
        bottom = 1 << column * (rows + 1)
        top = (((x | o) + bottom) & ~(x | o)) >> 1 & last_mover
        before = Position(x & ~top, o & ~top, rows, columns)
        if not top or before in dead_ends or _has_four(last_mover & ~top, rows):
            continue
        if (earlier := _moves_to(before, dead_ends)) is not None:
            return f"{earlier}{column + 1}"
        dead_ends.add(before)
    return None


def _has_four(discs: int, rows: int) -> bool:
    for step in 1, rows, rows + 1, rows + 2:
        pairs = discs & discs >> step
        if pairs & pairs >> 2 * step:
            return True
    return False


@cache
def _lines(rows: int, columns: int) -> list[range]:
    """The bits of each line of four."""
    cells = {column * (rows + 1) + row for column in range(columns) for row in range(rows)}
    steps = (1, rows, rows + 1, rows + 2)
    lines = dict.fromkeys(
        range(cell, cell + 4 * step, step) for cell in sorted(cells) for step in steps
    )
    return [line for line in lines if cells.issuperset(line)]


@cache
def _masks(rows: int, columns: int) -> list[int]:
    return [sum(1 << bit for bit in line) for line in _lines(rows, columns)]


@cache
def _for_playouts(
    rows: int, columns: int
) -> tuple[list[int], int, dict[int, tuple[int, list[int]]]]:
    """The bottom cells; all the cells; and for each cell, its lines together and one by one."""
    bottoms = [1 << column * (rows + 1) for column in range(columns)]
    cells = [bottom << row for bottom in bottoms for row in range(rows)]
    through = {cell: [line for line in _masks(rows, columns) if line & cell] for cell in cells}
    return bottoms, sum(cells), {c: (reduce(or_, lines, 0), lines) for c, lines in through.items()}
