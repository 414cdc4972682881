"""A search's step has two moments: it takes a state, and then it tries that state's moves."""

from typing import Any, NamedTuple

from coursekit.base.errors import LimitError
from coursekit.search.run import Run
from coursekit.search.snapshot import recorded_steps
from coursekit.search.visits import Pass, Visit


class SearchMoment(NamedTuple):
    """They sort in order of time. Step 0 has only results: the start is in the frontier."""

    step: int
    has_results: bool

    @property
    def moves_tried(self) -> int:
        """The last step whose moves have been tried."""
        return self.step if self.has_results else self.step - 1

    def known(self, present: Pass) -> list[Visit]:
        last = self.moves_tried
        return [visit for visit in present.visits if visit.found <= last]


START = SearchMoment(0, True)


def moment_at(run: Run[Any, Any], step: int, results: bool | None = None) -> SearchMoment:
    """Unless `results` says, they are left to the next step, if its pass has one."""
    if step == 0 or run.takes_goal_at(step):
        return SearchMoment(step, step == 0)
    if results is None:
        return SearchMoment(step, run.pass_at(step).shows_own_moves(step))
    if results and not run.fully_recorded and step == recorded_steps(run):
        raise LimitError(f"Only the results of steps 1 to {step - 1:,} were recorded.")
    return SearchMoment(step, bool(results))


def moments_until(run: Run[Any, Any], last_step: int) -> list[SearchMoment]:
    last = moment_at(run, last_step)
    every = (SearchMoment(step, both) for step in range(last_step + 1) for both in (False, True))
    return [moment for moment in every if START <= moment <= last]
