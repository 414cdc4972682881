"""`solve(puzzle, tables="large")`. It takes minutes, 1.2 GB of memory and as much disk."""

import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.tiles import instances, solve_all
from benchmarks.timing import peak_megabytes, report, seconds
from coursekit import Board, TilePuzzle, solve


def run(options):
    with tempfile.TemporaryDirectory() as empty:
        for side in 4, 5:
            in_new_process(empty, first_call, side, "build")
            in_new_process(empty, first_call, side, "load")
        in_new_process(empty, fifteen_puzzles, options.instances)
        in_new_process(empty, twenty_four_puzzles, options.instances_24)


def in_new_process(cache, work, *arguments):
    """So that nothing is in memory already, and the peak of memory is this work's own."""
    with ProcessPoolExecutor(1, get_context("spawn"), use_cache, [cache]) as process:
        process.submit(work, *arguments).result()


def use_cache(folder):
    os.environ.update(COURSEKIT_CACHE=folder, NUMBA_CACHE_DIR=folder)


def timed(work):
    """The time on the clock and on all the cores together, as text; and the result."""
    started = time.process_time()
    took, result = seconds(work)
    return f"{took:9.2f} s, {time.process_time() - started:.2f} s of CPU", result


def ready_the_tables(side):
    solve(Board.ordered(side, side).shuffled(20, seed=1), tables="large")


def first_call(side, verb):
    times, _ = timed(lambda: ready_the_tables(side))
    report(f"Large tables, {side}×{side}: {verb}", f"{times}, {peak_megabytes():,} MB")


def fifteen_puzzles(file):
    puzzles = instances(file)
    for tables in "large", "default":
        report(f"{len(puzzles)} 15-puzzles, {tables} tables", solve_all(puzzles, tables))


def twenty_four_puzzles(file):
    """Most random boards are out of reach, so its own are 100 moves from the goal."""
    goal = Board(range(25))
    own = {seed: (TilePuzzle(goal.shuffled(100, seed=seed), goal), None) for seed in (1, 2, 3)}
    ready_the_tables(5)
    for number, (puzzle, length) in (instances(file, goal) if file else own).items():
        times, run = timed(lambda puzzle=puzzle: solve(puzzle, tables="large"))
        assert puzzle.start.after(run.moves) == goal
        assert length in (None, run.cost)
        report(f"24-puzzle {number}", f"{times}, {run.cost} moves, {run.generated:,} nodes")
