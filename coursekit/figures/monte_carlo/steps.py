"""A Monte Carlo tree search step by step."""

from copy import copy
from typing import Self

from coursekit.adversarial.monte_carlo.events import Selected
from coursekit.adversarial.monte_carlo.run import MctsRun
from coursekit.figures.figure import Figure
from coursekit.figures.monte_carlo.trees import last_step, step_figure
from coursekit.figures.monte_carlo.words import mcts_step, ucb1_table
from coursekit.figures.table import Table
from coursekit.figures.walkthrough import Walkthrough, walkthrough_of


@walkthrough_of.register(MctsRun)
class _OfMcts(Walkthrough):
    def __init__(self, run: MctsRun) -> None:
        last = last_step(run)
        super().__init__(last, run.tree_after(run.events[:last])[()].visits == run.simulations)
        self._run, self._room_until = run, last

    def with_room_for(self, frames: range) -> Self:
        walk = copy(self)
        walk._room_until = frames[-1]
        return walk

    def words(self, step: int) -> str:
        return mcts_step(self._run, step, self._run.tree_after(self._run.events[:step]))

    def table(self, step: int) -> Table | None:
        """The sums behind a choice."""
        events = self._run.events[:step]
        if not events or not isinstance(events[-1], Selected):
            return None
        parent = self._run.tree_after(events)[events[-1].place[:-1]]
        return ucb1_table(parent, self._run.exploration)

    def frame(self, step: int, *, explain: bool = True, across: bool | None = None) -> Figure:  # type: ignore[override]
        return step_figure(self._run, step, self._room_until, explain, across)
