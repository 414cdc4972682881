"""Functions on boards for the student to write."""

from collections.abc import Iterator

from coursekit.figures.api import draw
from coursekit.figures.figure import Figure
from coursekit.puzzles.tiles.board import Board
from coursekit.puzzles.tiles.puzzle import TilePuzzle
from coursekit.questions import models
from coursekit.questions.kind import Mistake
from coursekit.questions.running import Case, Code, Function
from coursekit.search.uninformed import bfs

SHAPES = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4), (4, 3), (4, 4), (4, 5)]


class ReachableCode(Code, name="reachable-code"):
    def prompt(self) -> str:
        return "Write `reachable(start, target)`: whether slides can turn one board into the other."

    def conventions(self) -> list[str]:
        return [
            "Both are `Board`s of one shape, from 2×2 to 4×5, so a search is too slow. "
            "Return True or False."
        ]

    def solve(self) -> Function:
        return models.reachable

    def cases(self) -> Iterator[Case]:
        for shape in SHAPES:
            goal = Board.ordered(*shape)
            for seed in range(8):
                start = goal.shuffled(seed=seed)
                target = goal.shuffled(seed=100 + seed) if seed else goal
                for first in start, start.exchanged(1, 2):
                    yield first, target
                    yield first, target.exchanged(1, 2)

    def picture(self, case: Case) -> Figure:
        return draw(TilePuzzle(*case))

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake(
            "ignored-goal",
            lambda start, target: start.solvable(),
            "It gives the answer for the usual target, whatever `target` is.",
        )
        yield Mistake(
            "odd-width-rule",
            lambda start, target: (start.inversions() - target.inversions()) % 2 == 0,
            "It goes by inversions alone, which is enough only when the width is odd.",
        )

    def hint(self) -> str:
        return "Find a number whose parity no slide can change, and compare it on the two boards."


class VerifierCode(Code, name="verifier-code"):
    def prompt(self) -> str:
        return (
            "Write `verify(start, moves)`: whether the moves are all legal, and end at the target."
        )

    def conventions(self) -> list[str]:
        return [
            "`start` is a `Board`: use its `tiles` (row by row, 0 for the blank), `width` and `height`. "
            "`moves` is a string of the blank's directions. The target has the tiles in order, blank last."
        ]

    def solve(self) -> Function:
        return models.verify

    def cases(self) -> Iterator[Case]:
        for shape in SHAPES[:5]:
            for length in range(5):
                start = Board.ordered(*shape).shuffled(length, seed=length)
                moves = "".join(bfs(TilePuzzle(start)).moves)
                # A step off the board fools code that skips it, wraps round, or undoes it.
                extras = [
                    "",
                    "U",
                    "UD",
                    "R",
                    "RL",
                    "D",
                    "DU",
                    "L" * shape[1] + "R" * shape[1],
                    "U" * shape[0] + "D" * shape[0],
                ]
                yield from ((start, moves + extra) for extra in extras)
                yield from ((start, other) for other in (moves[:-1], moves[::-1], moves + "LRU"))

    def picture(self, case: Case) -> Figure:
        return draw(case[0])

    def hint(self) -> str:
        return "Track the blank's row and column, so that a step off the side cannot wrap to the next row."
