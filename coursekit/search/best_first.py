"""Dijkstra's algorithm, A* and greedy search: one best-first search with three callers."""

from dataclasses import replace
from heapq import heappop, heappush
from math import inf

from coursekit.base import limits
from coursekit.base.arithmetic import is_less, python_number, rounded
from coursekit.base.collector import collector_paused
from coursekit.base.errors import InputError
from coursekit.search.arrivals import Arrivals
from coursekit.search.events import Trace
from coursekit.search.log import Log
from coursekit.search.packing import packing_of
from coursekit.search.path_runs import search_paths
from coursekit.search.problem import (
    Heuristic,
    Move,
    Problem,
    State,
    bad_cost,
    heuristic_of,
    no_estimate,
)
from coursekit.search.run import Run
from coursekit.search.strategy import (
    ASTAR,
    DIJKSTRA,
    GREEDY,
    Checks,
    GoalTest,
)
from coursekit.search.ties import TieBreak

Priority = float | tuple[float, object]
"""A number; or, with a `tie_break`, a pair."""


@collector_paused()
def best_first(
    problem: Problem[State, Move],
    h: Heuristic[State],
    log: Log[State, Move],
    *,
    reopen: bool,
    by_h_alone: bool = False,
) -> Run[State, Move]:
    """Expand the state of least priority first: g + h, or h alone. A tie goes to the first to arrive.

    Each state is numbered as it arrives in the frontier, and the frontier holds only those numbers,
    in a heap for each priority. That is much faster than one heap of tuples.
    """
    is_goal, successors, meter = problem.is_goal, problem.successors, log.meter
    tie_break = log.tie_key
    arrivals: Arrivals[State, Move] = Arrivals(log.starts)
    log.links = arrivals
    arrival_of, states = arrivals.latest, arrivals.states
    parents, moves, steps = arrivals.parents, arrivals.moves, arrivals.steps
    costs: list[float] = [0] * len(states)
    is_done = [False] * len(states)
    frontier: dict[Priority, list[int]] = {}
    for arrival, start in enumerate(states):
        estimate = rounded(python_number(h(start)))
        priority: Priority = (estimate, tie_break(start)) if tie_break else estimate
        frontier.setdefault(priority, []).append(arrival)
    priorities = sorted(frontier)  # a heap
    generated = 0
    while priorities:
        tied = frontier[priorities[0]]
        arrival = heappop(tied)
        if not tied:
            del frontier[heappop(priorities)]
        if is_done[arrival]:
            continue  # an old entry: the state was since reached more cheaply, and came out sooner
        is_done[arrival] = True
        state, cost = states[arrival], costs[arrival]
        log.expand(state)
        if is_goal(state):
            log.generated = generated
            return log.found(state)
        if len(arrival_of) > meter.allowed:
            meter.report(len(arrival_of))
        is_logging = log.on
        for move, child, step in successors(state):
            generated += 1
            if type(step) is not int and type(step) is not float:
                step = python_number(step)
            g = cost + step
            known = arrival_of.get(child)
            if known is not None and not (
                g < costs[known] and is_less(g, costs[known]) and (reopen or not is_done[known])
            ):
                if is_logging:
                    log.saw(state, move, child, step, kept=False)
                continue
            if not step >= 0:
                raise bad_cost(state, child, step)
            if known is None or is_done[known]:
                arrival = arrival_of[child] = len(states)
                states.append(child)
                costs.append(g)
                is_done.append(False)
                parents.append(state)
                moves.append(move)
                steps.append(step)
            else:
                arrival = known
                costs[arrival], parents[arrival], moves[arrival], steps[arrival] = (
                    g,
                    state,
                    move,
                    step,
                )
            estimate = h(child)
            if type(estimate) is not int and type(estimate) is not float:
                estimate = python_number(estimate)
            measure = estimate if by_h_alone else g + estimate
            if type(measure) is float:
                measure = rounded(measure)
            priority = (measure, tie_break(child)) if tie_break else measure
            if others := frontier.get(priority):
                heappush(others, arrival)
            else:
                frontier[priority] = [arrival]
                heappush(priorities, priority)
            if is_logging:
                log.saw(state, move, child, step, kept=True)
    log.generated = generated
    return log.not_found()


def dijkstra(
    problem: Problem[State, Move],
    *,
    search: Checks = "graph",
    goal_test: GoalTest = "expansion",
    depth: int | None = None,
    tie_break: TieBreak[State] = None,
    trace: Trace | None = None,
    limit: int = limits.STATES,
) -> Run[State, Move]:
    """Expand the state of least cost so far first, and so find a cheapest path."""
    strategy = replace(
        DIJKSTRA, search=search, goal_test=goal_test, depth=depth, tie_break=tie_break
    )
    if not strategy.is_usual:
        return search_paths(problem, strategy, trace, limit)
    if trace is None and tie_break is None and (packing := packing_of(problem)):
        return packing.unpacked(dijkstra(packing, limit=limit), problem, None)
    log = Log(problem, strategy, trace, limit)
    return best_first(problem, no_estimate, log, reopen=False)


def astar(
    problem: Problem[State, Move],
    *,
    heuristic: str | Heuristic[State] | None = None,
    weight: float = 1,
    reopen: bool = True,
    search: Checks = "graph",
    goal_test: GoalTest = "expansion",
    depth: int | None = None,
    tie_break: TieBreak[State] = None,
    trace: Trace | None = None,
    limit: int = limits.STATES,
) -> Run[State, Move]:
    """Search by cost so far plus estimate; the path is cheapest if no estimate is too high.

    `heuristic` is a function of a state or the name of one; by default, the problem's own.
    A `weight` above 1 multiplies the estimate: less work, for a path up to that many times longer.
    With `reopen=False` an expanded state is never improved, and the estimates must also be
    consistent. Ties go by `tie_break`, which is "alphabetical", "path" (alphabetical by the whole
    path) or a function of a state, least first; and then to the longest in the frontier. `bfs`
    explains `search`, `goal_test` and `depth`.

    >>> from coursekit import TilePuzzle
    >>> astar(TilePuzzle("867/254/3_1"), heuristic="taxicab").cost
    31
    """
    if not 0 <= weight < inf:
        raise InputError(f"weight is {weight}, but must be a number, 0 or more.")
    estimate = heuristic_of(problem, heuristic)

    def weighted(state: State) -> float:
        return weight * python_number(estimate(state))

    h = estimate if weight == 1 else weighted
    name = "A*" if weight == 1 else f"A* with weight {weight:g}"
    strategy = replace(
        ASTAR,
        name=name,
        heuristic=h,
        reopen=reopen,
        search=search,
        goal_test=goal_test,
        depth=depth,
        tie_break=tie_break,
    )
    if not strategy.is_usual:
        return search_paths(problem, strategy, trace, limit)
    is_plain = weight == 1 and tie_break is None and trace is None
    if is_plain and (packing := packing_of(problem, estimate)):
        return packing.unpacked(astar(packing, reopen=reopen, limit=limit), problem, estimate)
    return best_first(problem, h, Log(problem, strategy, trace, limit), reopen=reopen)


def greedy(
    problem: Problem[State, Move],
    *,
    heuristic: str | Heuristic[State] | None = None,
    reopen: bool = False,
    search: Checks = "graph",
    goal_test: GoalTest = "expansion",
    depth: int | None = None,
    tie_break: TieBreak[State] = None,
    trace: Trace | None = None,
    limit: int = limits.STATES,
) -> Run[State, Move]:
    """Expand the state of least estimate first. It is often quick, but its path may not be cheapest.

    The options are those of `astar`, but no state is expanded twice unless `reopen=True`. There is
    no `weight`, since none would change the order.

    >>> from coursekit import RoadMap
    >>> route = RoadMap.example("romania").route("A", "B")
    >>> greedy(route).cost, astar(route).cost
    (450, 418)
    """
    h = heuristic_of(problem, heuristic)
    strategy = replace(
        GREEDY,
        heuristic=h,
        reopen=reopen,
        search=search,
        goal_test=goal_test,
        depth=depth,
        tie_break=tie_break,
    )
    if not strategy.is_usual:
        return search_paths(problem, strategy, trace, limit)
    log = Log(problem, strategy, trace, limit)
    return best_first(problem, h, log, reopen=reopen, by_h_alone=True)
