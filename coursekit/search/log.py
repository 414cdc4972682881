"""The bookkeeping that the search algorithms share, so that each reads like its pseudocode."""

from typing import Generic

from coursekit import limits
from coursekit.errors import LimitError
from coursekit.search.events import Discovered, Event, Expanded, Finished, Skipped, Trace, Updated
from coursekit.search.problem import Heuristic, Move, Problem, State, starts_of
from coursekit.search.run import Run

_ADVICE = "Use astar with a strong heuristic, which stores fewer states"


class Log(Generic[State, Move]):
    """Counts a search's work, enforces its limit, and turns its steps into events.

    Every run records its first steps, so that it can be drawn afterwards exactly as it happened.
    Then, unless the caller is tracing, `on` goes false and no more events are made.
    """

    def __init__(
        self,
        problem: Problem[State, Move],
        algorithm: str,
        trace: Trace | None,
        limit: int,
        heuristic: Heuristic[State] | None = None,
    ) -> None:
        self.starts = starts_of(problem)
        self.came_from: dict[State, tuple[State, Move, float] | None] = dict.fromkeys(self.starts)
        self.generated = 0
        self.on = True
        self._problem = problem
        self._algorithm = algorithm
        self._trace = trace
        self._limit = limit
        self._heuristic = heuristic
        self._order: list[State] = []
        self._events: list[Event] = []
        self._recording = True
        self._reached: dict[State, tuple[float, float]] = {}  # cost and estimate, while on
        self._done: set[State] = set()
        for start in self.starts:
            self._reached[start] = 0, heuristic(start) if heuristic else 0
            self._emit(Discovered(start, None, None, *self._reached[start]))

    def expand(self, state: State) -> None:
        """A state has left the frontier."""
        self._order.append(state)
        if len(self.came_from) > self._limit:
            raise LimitError(
                f"{self._algorithm} passed its limit of {self._limit:,} stored states. "
                f"{getattr(self._problem, 'limit_advice', _ADVICE)}; or pass a larger limit=."
            )
        if self.on:
            if len(self._events) >= limits.RECORDED_EVENTS:
                self._recording = False
                self.on = self._trace is not None
            self._done.add(state)
            self._emit(Expanded(state, *self._reached[state]))

    def saw(self, state: State, move: Move, child: State, step: float, *, kept: bool) -> None:
        """A move was looked at, and either kept as the way to the child or not."""
        cost = self._reached[state][0] + step
        if not kept:
            self._emit(Skipped(child, state, move, cost))
        elif child in self._reached:
            old_cost, estimate = self._reached[child]
            self._reached[child] = cost, estimate
            self._emit(Updated(child, state, move, cost, estimate, old_cost, child in self._done))
            self._done.discard(child)
        else:
            self._reached[child] = cost, self._heuristic(child) if self._heuristic else 0
            self._emit(Discovered(child, state, move, *self._reached[child]))

    def found(self, goal: State) -> Run[State, Move]:
        """The run, with the path traced back from the goal."""
        path, moves, steps = [goal], [], []
        while link := self.came_from[path[-1]]:
            path.append(link[0])
            moves.append(link[1])
            steps.append(link[2])
        cost: float = 0
        for step in reversed(steps):  # sum() rounds differently from the search, since Python 3.12
            cost += step
        self._emit(Finished(True, goal, cost))
        return self._run(path[::-1], moves[::-1], cost)

    def not_found(self) -> Run[State, Move]:
        self._emit(Finished(False, None, None))
        return self._run([], [], None)

    def _emit(self, event: Event) -> None:
        if self._recording:
            self._events.append(event)
        if self._trace is not None:
            self._trace(event)

    def _run(self, path: list[State], moves: list[Move], cost: float | None) -> Run[State, Move]:
        return Run(
            problem=self._problem,
            algorithm=self._algorithm,
            heuristic=self._heuristic,
            path=path,
            moves=moves,
            cost=cost,
            order=self._order,
            discovered=len(self.came_from),
            expanded=len(self._order),
            generated=self.generated,
            came_from=self.came_from,
            events=self._events,
        )
