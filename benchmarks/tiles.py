"""The tile solvers."""

import os
import tempfile
from statistics import fmean

from benchmarks.baselines import slidingpuzzle_length, tile_bfs
from benchmarks.timing import in_new_python, race, report, seconds
from coursekit import Board, TilePuzzle, level_sizes, solve

GOAL = Board(range(16))  # blank first, as in Korf's instances

_COLD = """
import time
from benchmarks.timing import peak_megabytes
started = time.perf_counter()
from coursekit import TilePuzzle, solve
solve(TilePuzzle({start!r}, range(16)))
print(f"{{time.perf_counter() - started:9.2f}} s, {{peak_megabytes()}} MB")
"""
_WITHOUT_NUMBA = """
import sys
sys.modules["numba"] = None
from benchmarks.tiles import instances, solve_all
print(solve_all(instances({file!r})))
"""


def instances(file, goal=GOAL):
    """Puzzles by number, with their lengths if known. A line is a number, the tiles and a length."""
    if file is None:
        return {seed: (TilePuzzle(goal.shuffled(seed=seed), goal), None) for seed in range(1, 101)}
    with open(file, encoding="utf-8-sig") as lines:  # noqa: PTH123
        rows = [list(map(int, line.split())) for line in lines if line.strip()]
    end = 1 + len(goal)
    return {row[0]: (TilePuzzle(row[1:end], goal), row[end] if row[end:] else None) for row in rows}


def solve_all(puzzles, tables="default"):
    solve(next(iter(puzzles.values()))[0], tables=tables)  # loads the tables
    took, runs = seconds(lambda: [solve(puzzle, tables=tables) for puzzle, _ in puzzles.values()])
    for run, (puzzle, length) in zip(runs, puzzles.values(), strict=True):
        assert run.path[-1] == puzzle.goal
        assert length in (None, run.cost)
    return f"{took:9.2f} s, {fmean(run.generated for run in runs):,.0f} nodes each"


def blank_last(board):
    """The same puzzle turned half round, for a solver whose goal has the blank last."""
    return Board([16 - tile if tile else 0 for tile in reversed(board.tiles)])


def run(options):
    puzzles = instances(options.instances)
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"COURSEKIT_CACHE": empty, "NUMBA_CACHE_DIR": empty}
        first = str(next(iter(puzzles.values()))[0].start)
        report(
            "First 15-puzzle, empty cache",
            in_new_python(_COLD.format(start=first), environment).rjust(19),
        )
    report(f"{len(puzzles)} 15-puzzles", solve_all(puzzles))
    plain = in_new_python(_WITHOUT_NUMBA.format(file=options.instances))
    report(f"{len(puzzles)} 15-puzzles, without numba", "    " + plain)
    # The peer would take hours on a typical instance, so it races only on easy ones.
    easy = {f"instance {number}": puzzles[number][0] for number in options.race}
    easy = easy or {"40 random moves": TilePuzzle(GOAL.shuffled(40, seed=1), GOAL)}
    for name, puzzle in easy.items():
        race(
            f"solve, {name}",
            lambda puzzle=puzzle: solve(puzzle).cost,
            "slidingpuzzle",
            lambda puzzle=puzzle: slidingpuzzle_length(blank_last(puzzle.start)),
            peer_rounds=1,
        )
    small = Board.ordered(2, 5)
    race(
        "level_sizes, 2×5",
        lambda: sum(level_sizes(small)),
        "plain loop",
        lambda: tile_bfs(small.tiles, 5),
        peer_rounds=2,
    )
    large = TilePuzzle(Board.ordered(10, 10).shuffled(seed=1))
    took, quick = seconds(lambda: solve(large, optimal=False))
    report("10×10, not optimal", f"{took:9.2f} s, {quick.cost:,} moves")
