"""Breadth-first and depth-first search."""

from collections import deque
from dataclasses import replace

from coursekit.base import limits
from coursekit.base.collector import collector_paused
from coursekit.search.events import Trace
from coursekit.search.log import Log
from coursekit.search.packing import packing_of
from coursekit.search.path_runs import search_paths
from coursekit.search.problem import Move, Problem, State
from coursekit.search.run import Run
from coursekit.search.strategy import (
    BFS,
    DFS,
    Checks,
    GoalTest,
)
from coursekit.search.ties import TieBreak, successors_by


@collector_paused()
def bfs(
    problem: Problem[State, Move],
    *,
    search: Checks = "graph",
    goal_test: GoalTest = "expansion",
    depth: int | None = None,
    tie_break: TieBreak[State] = None,
    trace: Trace | None = None,
    limit: int = limits.STATES,
) -> Run[State, Move]:
    """Expand the oldest state in the frontier first, and so find a path of fewest moves.

    That path is the cheapest only if all moves cost the same. `trace` is called with each event.
    Storing more than `limit` states raises LimitError. A state's children are tried in the
    problem's own order, or by `tie_break`: "alphabetical", or a function of a state.

    `search` is "graph", which reaches a state once; "path", which extends no path to a state on it;
    or "tree", which checks nothing. With `goal_test="generation"` it stops on first seeing a goal.
    A state at `depth` is tested but not extended, and then paths are checked in place of the graph.

    >>> from coursekit import TilePuzzle
    >>> bfs(TilePuzzle("543/_21"))
    BFS: 12 moves; 187 discovered, 149 expanded
    """
    strategy = replace(BFS, search=search, goal_test=goal_test, depth=depth, tie_break=tie_break)
    if not strategy.is_usual:
        return search_paths(problem, strategy, trace, limit)
    if trace is None and tie_break is None and (packing := packing_of(problem)):
        return packing.unpacked(bfs(packing, limit=limit), problem, None)
    log = Log(problem, strategy, trace, limit)
    successors = successors_by(log.tie_key, problem)
    came_from = log.came_from  # every state seen so far, and how it was reached
    frontier = deque(log.starts)
    while frontier:
        state = frontier.popleft()
        log.expand(state)
        if problem.is_goal(state):
            return log.found(state)
        if len(came_from) > log.meter.allowed:
            log.meter.report(len(came_from))
        for move, child, step in successors(state):
            log.generated += 1
            if child not in came_from:
                came_from[child] = state, move, step
                frontier.append(child)
                if log.on:
                    log.saw(state, move, child, step, kept=True)
            elif log.on:
                log.saw(state, move, child, step, kept=False)
    return log.not_found()


@collector_paused()
def dfs(
    problem: Problem[State, Move],
    *,
    search: Checks = "graph",
    goal_test: GoalTest = "expansion",
    depth: int | None = None,
    tie_break: TieBreak[State] = None,
    trace: Trace | None = None,
    limit: int = limits.STATES,
) -> Run[State, Move]:
    """Expand the newest state in the frontier first. The path it finds may be very long.

    States are visited in the order of the recursive algorithm, first move first. The options are
    those of `bfs`.
    """
    strategy = replace(DFS, search=search, goal_test=goal_test, depth=depth, tie_break=tie_break)
    if not strategy.is_usual:
        return search_paths(problem, strategy, trace, limit)
    log = Log(problem, strategy, trace, limit)
    successors = successors_by(log.tie_key, problem)
    came_from, done = log.came_from, set()
    frontier = log.starts[::-1]
    while frontier:
        state = frontier.pop()
        if state in done:
            continue
        done.add(state)
        log.expand(state)
        if problem.is_goal(state):
            return log.found(state)
        if len(came_from) > log.meter.allowed:
            log.meter.report(len(came_from))
        children = {}
        for move, child, step in successors(state):
            log.generated += 1
            new = child not in done and child not in children
            if new:
                came_from[child] = children[child] = state, move, step
            if log.on:
                log.saw(state, move, child, step, kept=new)
        frontier += reversed(children)  # so that the first move is on top
    return log.not_found()
