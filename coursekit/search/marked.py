"""A problem as a careless search sees it. Lessons use it to show a wrong design failing."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any

from coursekit.search.problem import Problem, heuristic_of, starts_of


class Marked:
    """Never offers a state whose `mark` has been offered before. Use each object for one search.

    With too coarse a mark, states that differ are taken for the same. With the state itself as
    the mark, A* loses its updates.
    """

    def __init__(self, problem: Problem[Any, Any], mark: Callable[[Any], Hashable]) -> None:
        self._problem, self._mark = problem, mark
        self._seen: set[Hashable] = set()
        self.starts = list(filter(self._is_new, starts_of(problem)))
        self.start = self.starts[0]
        self.heuristic = heuristic_of(problem, None)

    def is_goal(self, state: Any) -> bool:
        return self._problem.is_goal(state)

    def successors(self, state: Any) -> Iterator[tuple[Any, Any, float]]:
        return (step for step in self._problem.successors(state) if self._is_new(step[1]))

    def _is_new(self, state: Any) -> bool:
        new = self._mark(state) not in self._seen
        self._seen.add(self._mark(state))
        return new
