"""A search over paths, run to its end and recorded."""

from typing import Any

from coursekit.base import limits
from coursekit.base.bars import Meter
from coursekit.base.collector import collector_paused
from coursekit.base.errors import LimitError
from coursekit.base.wording import joined
from coursekit.search.events import Event, Expanded, Finished, Trace
from coursekit.search.paths import Path, PathSearch
from coursekit.search.problem import Move, Problem, State
from coursekit.search.run import Run
from coursekit.search.strategy import Strategy

_LONGEST_IN_CIRCLES = 300  # moves, of a path that repeats its states


@collector_paused()
def search_paths(
    problem: Problem[State, Move], strategy: Strategy, trace: Trace | None, limit: int
) -> Run[State, Move]:
    """`limit` is on the paths that it makes."""
    recorder = _Recorder(trace)
    search = PathSearch(problem, strategy, report=recorder)
    meter = Meter(strategy.title, limit, "paths", "Use graph search, which reaches each state once")
    order: list[State] = []
    began: list[int] = []  # the steps before each pass
    while path := search.best():
        began += [search.steps] * (len(search.bounds) - len(began))
        if search.discovered > meter.allowed:
            meter.report(search.discovered)
        _check_for_circles(strategy, path)
        search.take(path)
        order.append(path.state)
        if not recorder.is_wanted:
            search.report = None
    meter.close()
    began += [search.steps] * (len(search.bounds) - len(began))
    goal = search.goals[0] if search.goals else None
    recorder(Finished(bool(goal), goal.state if goal else None, goal.cost if goal else None))
    way = goal.prefixes() if goal else []
    moves: list[Any] = [path.move for path in way[1:]]
    links: dict[State, Any] = {
        state: path.parent and (path.parent.state, path.move, path.step)
        for state, path in search.reached.items()
    }
    ends = [*began[1:], search.steps]
    return Run(
        problem=problem,
        algorithm=strategy.title,
        heuristic=strategy.heuristic,
        strategy=strategy,
        path=[path.state for path in way],
        moves=moves,
        cost=goal.cost if goal else None,
        order=order,
        discovered=search.discovered,
        expanded=search.steps,
        generated=search.generated,
        stored=search.stored,
        bounds=search.bounds,
        passes=[end - start for start, end in zip(began, ends, strict=False)],
        came_from=links,
        events=recorder.events,
    )


def _circling(path: Path) -> str:
    """Words on the first round trip of a path, if it has one."""
    seen: dict[object, int] = {}
    states = path.states()
    for place, state in enumerate(states):
        if (first := seen.setdefault(state, place)) != place:
            return f"it goes round {joined(states[first : place + 1], ' → ')} again and again"
    return ""


def _check_for_circles(strategy: Strategy, path: Path) -> None:
    # A cost, a queue or a bound would bring the search out of a circle in the end.
    can_circle = strategy.takes in ("newest", "least h") and not strategy.deepens
    is_long = path.depth == _LONGEST_IN_CIRCLES and strategy.depth is None
    if can_circle and is_long and (words := _circling(path)):
        raise LimitError(f'{strategy.title} never ends: {words}. Use search="path" or "graph".')


class _Recorder:
    """It keeps a run's first events, and passes them all to the caller's `trace`."""

    def __init__(self, trace: Trace | None) -> None:
        self.events: list[Event] = []
        self._trace, self._is_recording = trace, True

    @property
    def is_wanted(self) -> bool:
        return self._is_recording or self._trace is not None

    def __call__(self, event: Event) -> None:
        if isinstance(event, Expanded) and len(self.events) >= limits.RECORDED_EVENTS:
            self._is_recording = False
        if self._is_recording:
            self.events.append(event)
        if self._trace is not None:
            self._trace(event)
