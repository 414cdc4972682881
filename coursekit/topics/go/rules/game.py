"""Go under the Tromp-Taylor rules."""

import copy
import math
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Literal, NamedTuple

from coursekit import InputError, LimitError
from coursekit.base import (
    FilePath,
    Pictured,
    SgfRecord,
    is_file_name,
    members,
    parse_file,
    quoted,
    within_limit,
)
from coursekit.topics.go.limits import GO_SIDE
from coursekit.topics.go.rules.board import grid_for, stones_of
from coursekit.topics.go.rules.sgf import read_sgf

PASS = "pass"
COLUMNS = "abcdefghjklmnopqrst"  # Go has no column i
_MOST_POINTS_COUNTED = 12
_PASSES_TO_END = 2


class GoState(NamedTuple):
    points: str
    """Row by row from the top: X is Black, O is White."""
    black_to_move: bool
    passes: int
    earlier: frozenset[str]
    """Every position so far, this one included, for superko."""

    def __str__(self) -> str:
        player = "B" if self.black_to_move else "W"
        return f"{self.points} {player}" + " passed" * self.passes


class Tally(NamedTuple):
    black_stones: int
    black_territory: int
    white_stones: int
    white_territory: int


class Played(NamedTuple):
    """A move of the record, and the stones that it removed."""

    colour: str
    point: int | None
    removed: frozenset[int]


class Go(Pictured):
    """A position such as `".X/O."`, or an empty board of a given size, and the game from there.

    Black is MAX. A move is `"pass"` or a point: columns from a, rows from 1 at the bottom. Passing
    is tried first, which lets alpha-beta solve small boards quickly. The score is Black's stones
    and territory, less White's and the komi.

    An SGF text gives the position at the end of its main line, its komi and the player to move.

    >>> Go(3).play("a2 a1 b1").board
    '.../X../.X.'
    """

    player_names = ("Black", "White")

    def __init__(
        self, board: str | int, *, komi: float = 0, to_move: Literal["black", "white"] = "black"
    ) -> None:
        if to_move not in ("black", "white"):
            raise InputError(f'to_move is {quoted(to_move)}, but must be "black" or "white".')
        earlier: frozenset[str] = frozenset()
        if isinstance(board, str) and SgfRecord.is_in(within_limit(board)):
            rows, own_komi, own_mover, earlier = read_sgf(board)
            komi, to_move = komi or own_komi, own_mover if to_move == "black" else to_move
        else:
            rows = _rows(board)
        if not isinstance(komi, int | float) or not math.isfinite(komi):
            raise InputError(f"komi is {quoted(komi)}, but must be a number.")
        self.height, self.width, self.komi = len(rows), len(rows[0]), komi
        self._grid = grid_for(self.height, self.width)
        points = "".join(rows)
        if dead := self._grid.without_liberty(*_stones(points)):
            raise InputError(f"The stone at {self.name(min(members(dead)))} has no liberty.")
        self.start = GoState(points, to_move == "black", 0, earlier | {points})
        self.score_range = -len(points) - komi, len(points) - komi
        self._names = list(map(self.name, range(len(points))))
        self.record: tuple[Played, ...] = ()

    @classmethod
    def read(cls, path: FilePath) -> "Go":
        """Read an SGF file, or a file of rows."""
        return parse_file(path, cls)

    @property
    def board(self) -> str:
        points = self.start.points
        return "/".join(points[i : i + self.width] for i in range(0, len(points), self.width))

    def name(self, point: int) -> str:
        row, column = divmod(point, self.width)
        return f"{COLUMNS[column]}{self.height - row}"

    def max_to_move(self, state: GoState) -> bool:
        return state.black_to_move

    def moves(self, state: GoState) -> Iterator[tuple[str, GoState]]:
        if state.passes >= _PASSES_TO_END:
            return
        turn = not state.black_to_move
        yield PASS, GoState(state.points, turn, state.passes + 1, state.earlier)
        points, (mark, other_mark) = state.points, "XO" if state.black_to_move else "OX"
        own, other = stones_of(points, mark), stones_of(points, other_mark)
        for point in members(self._grid.everything ^ own ^ other):
            after = points[:point] + mark + points[point + 1 :]
            if removed := self._grid.removed_by(1 << point, own, other):
                after = "".join("." if removed >> p & 1 else held for p, held in enumerate(after))
            if after not in state.earlier:
                yield self._names[point], GoState(after, turn, 0, state.earlier | {after})

    def score(self, state: GoState) -> float:
        return self._score(*_stones(state.points))

    def _score(self, black: int, white: int) -> float:
        for_black, for_white = self._grid.territories(black, white)
        return (black | for_black).bit_count() - (white | for_white).bit_count() - self.komi

    def quick_playout(self, state: GoState, random: Callable[[], float]) -> float:
        """The score of a random game in which nobody fills their own eye, or passes with a move left."""
        black, white = _stones(state.points)
        if state.passes >= _PASSES_TO_END:
            return self._score(black, white)
        if state.black_to_move:
            return self._score(*self._grid.play_out(black, white, random))
        return self._score(*reversed(self._grid.play_out(white, black, random)))

    def territory(self, state: GoState | None = None) -> dict[int, str]:
        """The empty points that reach only one colour, with that colour."""
        owned = self._grid.territories(*_stones((state or self.start).points))
        pairs = zip("XO", owned, strict=True)
        return dict(sorted((point, colour) for colour, area in pairs for point in members(area)))

    def tally(self, state: GoState | None = None) -> Tally:
        points = (state or self.start).points
        owners = list(self.territory(state).values())
        return Tally(points.count("X"), owners.count("X"), points.count("O"), owners.count("O"))

    def play(self, moves: str | Iterable[str]) -> "Go":
        """The game after these moves, which its picture shows numbered."""
        game = copy.copy(self)
        points = {name: point for point, name in enumerate(self._names)}
        if isinstance(moves, str):
            moves = moves.replace(",", " ").split()
        for typed in moves:
            move, before = str(typed).lower(), game.start
            point = points.get(move)
            after = next((state for name, state in self.moves(before) if name == move), None)
            if after is None:
                reason = _why_illegal(before, point)
                raise InputError(
                    f"Move {len(game.record) + 1}, {quoted(typed)}, is illegal: {reason}."
                )
            game.start = after
            game.record += (_played(before, point, after),)
        return game

    def legal_positions(self) -> int:
        """How many colourings of a board this size leave every stone a liberty."""
        size = len(self.start.points)
        if size > _MOST_POINTS_COUNTED:
            raise LimitError(
                f"Counting tries every colouring, so it stops at {_MOST_POINTS_COUNTED} points."
            )
        return sum(
            not self._grid.without_liberty(*_stones("".join(points)))
            for points in product(".XO", repeat=size)
        )

    def __repr__(self) -> str:
        options = ""
        if self.komi:
            options += f", komi={self.komi}"
        if not self.start.black_to_move:
            options += ', to_move="white"'
        return f'Go("{self.board}"{options})'


def _stones(points: str) -> tuple[int, int]:
    return stones_of(points, "X"), stones_of(points, "O")


def _played(before: GoState, point: int | None, after: GoState) -> Played:
    stones = [p for p, colour in enumerate(before.points) if colour != "." or p == point]
    removed = frozenset(stone for stone in stones if after.points[stone] == ".")
    return Played("X" if before.black_to_move else "O", point, removed)


def _why_illegal(state: GoState, point: int | None) -> str:
    if state.passes == _PASSES_TO_END:
        return "two passes have ended the game"
    if point is None:
        return "the board has no such point"
    if state.points[point] != ".":
        return "that point is taken"
    return "it would repeat an earlier position"


def _rows(board: str | int) -> list[str]:
    if isinstance(board, int):
        side = min(board, GO_SIDE + 1)  # a huge board is refused below, without being made
        rows = ["." * side] * side
    elif is_file_name(str(board)):
        raise InputError(f"{quoted(board)} is the name of a file. Use Go.read(path).")
    else:
        rows = [
            "".join(row.upper().split()) for row in re.split(r"[/\n]", str(board)) if row.strip()
        ]
    if not rows:
        raise InputError('The board is empty. Give a size, or rows such as ".X/O.".')
    if max(len(rows), len(rows[0])) > GO_SIDE:
        raise LimitError(f"A Go board can be at most {GO_SIDE} points each way.")
    for index, row in enumerate(rows, 1):
        if stray := re.search("[^.XO]", row):
            raise InputError(
                f"row {index}, column {stray.start() + 1}: {stray[0]!r} is not X, O or a dot."
            )
        if len(row) != len(rows[0]):
            raise InputError(f"row {index} has {len(row)} points, but row 1 has {len(rows[0])}.")
    return rows
