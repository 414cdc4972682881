"""The runs that a search may make, when its ties may be broken in any way."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from coursekit.base import limits
from coursekit.search.events import AnyState
from coursekit.search.paths import Path, PathSearch
from coursekit.search.problem import AnyProblem
from coursekit.search.strategy import Strategy

_MOST_STEPS_TRIED = 3_000  # over all the runs together


@dataclass
class Walk:
    """One run, as far as it has gone."""

    search: PathSearch
    is_free: bool
    taken: list[Path] = field(default_factory=list)
    picks: list[int] = field(default_factory=list)
    """Each one's place among the choices."""

    @classmethod
    def begun(cls, problem: AnyProblem, strategy: Strategy, *, is_free: bool = False) -> "Walk":
        return cls(PathSearch(problem, strategy, keeps_ties=is_free), is_free)

    @property
    def order(self) -> list[AnyState]:
        return [path.state for path in self.taken]

    @property
    def is_over(self) -> bool:
        return self.search.best() is None

    @property
    def goal(self) -> Path | None:
        return next(iter(self.search.goals), None)

    def choices(self) -> list[Path]:
        return self.search.choices() if self.is_free else list(filter(None, [self.search.best()]))

    def take(self, pick: int, path: Path) -> None:
        self.taken.append(path)
        self.picks.append(pick)
        self.search.take(path)

    def fork(self) -> "Walk":
        return Walk(self.search.fork(), self.is_free, [*self.taken], [*self.picks])

    def finished(self) -> "Walk":
        """Go on, to a goal at once if that is allowed. It may be too long to be over even then."""
        while len(self.taken) < limits.STEPS_ASKED_ABOUT and (choices := self.choices()):
            ends = (pair for pair in enumerate(choices) if self._ends_with(*pair))
            self.take(*next(ends, (0, choices[0])))
        return self

    def _ends_with(self, pick: int, path: Path) -> bool:
        problem = self.search.problem
        if self.search.strategy.goal_test == "expansion" or not self.is_free:
            return problem.is_goal(path.state)
        if not any(problem.is_goal(child) for _, child, _ in problem.successors(path.state)):
            return problem.is_goal(path.state)
        trial = self.fork()  # that goal may be past a bound
        trial.take(pick, path)
        return trial.goal is not None

    def replay(self) -> Iterator[PathSearch]:
        """The search as it stood at first, and after each step. It is one object, which moves on."""
        again = Walk.begun(self.search.problem, self.search.strategy, is_free=self.is_free)
        yield again.search
        for pick in self.picks:
            again.take(pick, again.choices()[pick])
            yield again.search


def branches(walk: Walk, wanted: Callable[[Walk, list[Path]], Sequence[Path]]) -> Iterator[Walk]:
    """Each run that takes only the `wanted` choices, the first of them first, until it has none."""
    stack, steps = [walk], 0
    while stack and steps < _MOST_STEPS_TRIED:
        walk = stack.pop()
        while len(walk.taken) < limits.STEPS_ASKED_ABOUT:
            choices = walk.choices()
            if not (paths := wanted(walk, choices)):
                break
            steps += len(paths)
            for other in reversed(paths[1:]):
                stack.append(walk.fork())
                stack[-1].take(choices.index(other), other)
            walk.take(choices.index(paths[0]), paths[0])
        yield walk


def keeping_to(walk: Walk, order: Sequence[AnyState]) -> Iterator[Walk]:
    """The runs that expand these states for as long as they can, and then finish."""
    checks_paths = walk.search.strategy.search == "path"

    def named(walk: Walk, choices: list[Path]) -> list[Path]:
        turn = len(walk.taken)
        paths = [path for path in choices if path.state in order[turn : turn + 1]]
        futures = {
            (p.cost, p.depth, checks_paths and frozenset(p.states())): p for p in paths[::-1]
        }
        return list(futures.values())[::-1]

    return (branch.finished() for branch in branches(walk, named))


def making_for(walk: Walk, way: Sequence[AnyState]) -> Iterator[Walk]:
    """All the runs, starting with those that favour this path in every tie."""
    wanted = tuple(way)

    def favoured(walk: Walk, choices: list[Path]) -> list[Path]:
        return sorted(choices, key=lambda path: path.states() != wanted[: path.depth + 1])

    return branches(walk, favoured)
