"""The bookkeeping that the search algorithms share, so that each reads like its pseudocode."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Generic

from coursekit.base import limits
from coursekit.base.arithmetic import python_number
from coursekit.base.bars import Meter
from coursekit.search.events import (
    Deepened,
    Discovered,
    Event,
    Expanded,
    Finished,
    Skipped,
    Trace,
    Updated,
)
from coursekit.search.problem import Move, Problem, State, starts_of
from coursekit.search.run import Run
from coursekit.search.strategy import Strategy


class Log(Generic[State, Move]):
    """Counts a search's work, enforces its limit, and turns its steps into events.

    Every run records its first steps, so that it can be drawn afterwards exactly as it happened.
    Then, unless the caller is tracing, `on` goes false and no more events are made.
    """

    _unit, _advice = "stored states", "Use astar with a strong heuristic, which stores fewer states"

    def __init__(
        self, problem: Problem[State, Move], strategy: Strategy, trace: Trace | None, limit: int
    ) -> None:
        self.tie_key = strategy.tie_key
        starts = starts_of(problem)
        self.starts = sorted(starts, key=self.tie_key) if self.tie_key else starts
        self.came_from: dict[State, tuple[State, Move, float] | None] = dict.fromkeys(self.starts)
        self.links: Mapping[State, tuple[State, Move, float] | None] = self.came_from
        """A search that keeps its own, in place of `came_from`, puts it here."""
        self.generated = 0
        self.on = True
        self._problem = problem
        self._strategy, self._algorithm = strategy, strategy.name
        self._trace = trace
        advice = getattr(problem, "limit_advice", self._advice)
        self.meter = Meter(strategy.name, limit, self._unit, advice)
        self._heuristic = strategy.heuristic
        self._order: list[State] = []
        self._events: list[Event] = []
        self._recording = True
        self._reached: dict[State, tuple[float, float]] = {}  # cost and estimate, while on
        self._done: set[State] = set()
        self.expand: Callable[[State], None] = self._expand
        """Call it as a state leaves the frontier."""
        self._begin()

    def _expand(self, state: State) -> None:
        self._order.append(state)
        self._report_expansion(state)
        if not self.on:
            self.expand = self._order.append  # all that is left to do, and much faster

    def saw(self, state: State, move: Move, child: State, step: float, *, kept: bool) -> None:
        """A move was looked at, and either kept as the way to the child or not."""
        cost = self._reached[state][0] + python_number(step)
        if not kept:
            self._emit(Skipped(child, state, move, cost))
        elif child in self._reached:
            old_cost, estimate = self._reached[child]
            self._reached[child] = cost, estimate
            reopened = child in self._done
            self._emit(Updated(child, state, move, cost, estimate, old_cost, reopened))
            self._done.discard(child)
        else:
            self._reached[child] = cost, self._estimate(child)
            self._emit(Discovered(child, state, move, *self._reached[child]))

    def found(self, goal: State) -> Run[State, Move]:
        """The run, with the path traced back from the goal."""
        path, moves, steps = [goal], [], []
        while link := self.links[path[-1]]:
            parent, move, step = link
            path.append(parent)
            moves.append(move)
            steps.append(step)
        cost: float = 0
        for step in reversed(steps):  # sum() rounds differently from the search, since Python 3.12
            cost += python_number(step)
        self._emit(Finished(True, goal, cost))
        return self._run(path[::-1], moves[::-1], cost)

    def not_found(self) -> Run[State, Move]:
        self._emit(Finished(False, None, None))
        return self._run([], [], None)

    def _begin(self) -> None:
        for start in self.starts:
            self._reached[start] = 0, self._estimate(start)
            self._emit(Discovered(start, None, None, *self._reached[start]))

    def _estimate(self, state: State) -> float:
        return python_number(self._heuristic(state)) if self._heuristic else 0

    def _report_expansion(self, state: State) -> None:
        if len(self._events) >= limits.RECORDED_EVENTS:
            self._recording = False
            self.on = self._trace is not None
        self._done.add(state)
        self._emit(Expanded(state, *self._reached[state]))

    def _emit(self, event: Event) -> None:
        if self._recording:
            self._events.append(event)
        if self._trace is not None:
            self._trace(event)

    def _run(self, path: list[State], moves: list[Move], cost: float | None) -> Run[State, Move]:
        self.meter.close()
        del self.expand  # it refers back to this log, which would keep every state alive
        return Run(
            problem=self._problem,
            algorithm=self._algorithm,
            heuristic=self._heuristic,
            path=path,
            moves=moves,
            cost=cost,
            order=self._order,
            discovered=len(self.links),
            expanded=len(self._order),
            generated=self.generated,
            stored=len(self.links),
            bounds=[],
            passes=[],
            came_from=self.links if isinstance(self.links, dict) else partial(dict, self.links),
            events=self._events,
            strategy=self._strategy,
        )


class DeepeningLog(Log[State, Move]):
    """For searches that store only their present path. Their limit is on states expanded."""

    _unit, _advice = "expansions", "Use astar, which repeats no work"

    def __init__(
        self, problem: Problem[State, Move], strategy: Strategy, trace: Trace | None, limit: int
    ) -> None:
        self._bounds: list[float] = []
        self._passes: list[int] = []
        self._expansions = self._peak = 0
        self._links: dict[State, tuple[State, Move, float]] = {}  # the last reported
        super().__init__(problem, strategy, trace, limit)

    def deepen(self, bound: float) -> None:
        self._bounds.append(bound)
        self._passes.append(0)
        self._reached.clear()
        self._done.clear()
        self._links.clear()
        if self.on:
            self._emit(Deepened(bound))
            super()._begin()

    def _expand(self, state: State) -> None:
        self._expansions += 1
        self._passes[-1] += 1
        self._peak = max(self._peak, len(self.came_from))
        if self._expansions <= limits.ORDER_KEPT:
            self._order.append(state)
        if self._expansions > self.meter.allowed:
            self.meter.report(self._expansions)
        if self.on:
            self._restore(state)
            self._report_expansion(state)

    def _restore(self, state: State) -> None:
        """A waiting state may have been met since by another way. Put back the way now taken."""
        if link := self.came_from[state]:
            parent, move, step = link
            if state in self._done or self._links[state] != link:
                self.saw(parent, move, state, step, kept=True)
        elif state in self._done or state in self._links:  # one start, reached from another
            self._reached[state] = 0, self._reached[state][1]
            self._emit(Discovered(state, None, None, *self._reached[state]))

    def saw(self, state: State, move: Move, child: State, step: float, *, kept: bool) -> None:
        if kept:
            self._links[child] = state, move, step
        super().saw(state, move, child, step, kept=kept)

    def _begin(self) -> None:
        """Each pass reports the starts, in `deepen`."""

    def _run(self, path: list[State], moves: list[Move], cost: float | None) -> Run[State, Move]:
        return replace(
            super()._run(path, moves, cost),
            discovered=self._expansions,
            expanded=self._expansions,
            stored=self._peak,
            bounds=self._bounds,
            passes=self._passes,
        )
