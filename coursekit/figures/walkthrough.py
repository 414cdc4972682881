"""A run step by step, as a stepper shows it and as `steps` saves it."""

from collections.abc import Hashable, Sequence
from copy import copy
from itertools import groupby
from typing import Any, Protocol, Self, runtime_checkable

from coursekit.adversarial.calls import moment, step_ends
from coursekit.adversarial.run import GameRun
from coursekit.base import limits
from coursekit.base.errors import InputError
from coursekit.base.plugins import hook
from coursekit.base.wording import number, sentences
from coursekit.figures.figure import Figure
from coursekit.figures.narration import game_step, search_step
from coursekit.figures.pictures.games import draw_game_run
from coursekit.figures.pictures.runs import is_drawn_as_a_tree, run_figure
from coursekit.figures.pictures.search_tables import (
    frontier_table,
    own_default,
    own_layouts,
    run_table,
)
from coursekit.figures.pictures.search_trees import drawable_steps
from coursekit.figures.registry import state_scene
from coursekit.figures.scene import Scene
from coursekit.figures.search_moments import moment_at, moments_until
from coursekit.figures.table import Table
from coursekit.search.run import Run
from coursekit.search.snapshot import recorded_steps


class Walkthrough:
    """Frames 0 to `last`. `is_whole` says whether that is the end of the run."""

    def __init__(self, last: int, is_whole: bool) -> None:
        self.last, self.is_whole = last, is_whole

    def step_of(self, frame: int) -> int:
        """A search has two frames for a step, and any other run has one."""
        return frame

    def passes(self) -> list[range]:
        """The frames, cut wherever the picture starts again from nothing."""
        return [range(self.last + 1)]

    def with_room_for(self, frames: range) -> Self:
        """If its picture grows, the same with no more room than these frames need."""
        return self

    def picture(self, step: int) -> Figure | None:
        return self.frame(step, explain=False)

    def words(self, step: int) -> str:
        """What has just happened, and why."""
        raise NotImplementedError

    def table(self, step: int) -> Table | None:
        return None

    def side_table(self, step: int, layout: str | None) -> Table | None:
        """To stand beside a frame."""
        if layout:
            raise InputError("Only a search's steps have a choice of tables. Give table=True.")
        return self.table(step)

    def frame(self, step: int, **options: Any) -> Figure:
        """The picture with its words, to stand alone on a slide."""
        raise NotImplementedError


@runtime_checkable
class Solution(Protocol):
    """A path that was found, with or without a trace of the search."""

    @property
    def problem(self) -> object: ...

    @property
    def path(self) -> Sequence[object]: ...

    @property
    def moves(self) -> Sequence[object]: ...


class AlongThePath(Walkthrough):
    def __init__(self, run: object) -> None:
        if not (getattr(run, "found", False) and isinstance(run, Solution)):
            raise InputError("Give a run with steps, such as bfs(puzzle) or alphabeta(tree).")
        super().__init__(*within_the_limit(len(run.moves), True))
        self._run = run

    def picture(self, step: int) -> Figure:
        state = self._run.path[step]
        return Figure(state_scene(self._run.problem, state), str(state))

    def words(self, step: int) -> str:
        return f"Move {step} is {self._run.moves[step - 1]}." if step else "The start."

    def frame(self, step: int, *, view: str | None = None) -> Figure:  # type: ignore[override]
        scene, words, picture = Scene(), self.words(step), self.picture(step)
        scene.place(picture.scene, (0, 0))
        return Figure(scene.caption(words), f"{words} {picture}")


@hook("pictures")
def walkthrough_of(run: object) -> Walkthrough:
    """Register a version for a new type of run, and it has a stepper and slides."""
    return AlongThePath(run)


class SearchWalkthrough(Walkthrough):
    """A frame for each choice, and one for its results, unless those are `joined` to the next."""

    def __init__(self, run: Run[Hashable, object], *, joined: bool = False) -> None:
        steps = drawable_steps(run) if is_drawn_as_a_tree(run) else recorded_steps(run)
        steps, is_whole = within_the_limit(steps, steps == run.expanded)
        self._run, self._is_joined = run, joined
        self._every_moment = self._moments = moments_until(run, steps)
        if joined:
            self._moments = [moment_at(run, step) for step in range(steps + 1)]
        self._room_for = self._moments[0], self._moments[-1]
        super().__init__(len(self._moments) - 1, is_whole)

    def step_of(self, frame: int) -> int:
        return self._moments[frame].step

    def passes(self) -> list[range]:
        frames = range(self.last + 1)
        groups = groupby(frames, lambda frame: self._run.pass_at(self.step_of(frame)).steps_before)
        return [range(some[0], some[-1] + 1) for some in (list(group) for _, group in groups)]

    def with_room_for(self, frames: range) -> Self:
        walk = copy(self)
        walk._room_for = self._moments[frames[0]], self._moments[frames[-1]]
        return walk

    def words(self, frame: int) -> str:
        before, now = self._moments[max(frame - 1, 0)], self._moments[frame]
        since = [moment for moment in self._every_moment if before < moment < now]
        return sentences(*(search_step(self._run, moment) for moment in [*since, now]))

    def table(self, frame: int) -> Table:
        own = own_default(self._run)
        return self._rows(frame, own and own.name) or self._frontier(frame)

    def side_table(self, frame: int, layout: str | None) -> Table:
        if rows := self._rows(frame, layout):  # its own title tells the result
            return rows.annotated(f"Step {self.step_of(frame)}", None, ())
        return self._frontier(frame)

    def frame(self, frame: int, *, view: str | None = None, explain: bool = True) -> Figure:  # type: ignore[override]
        figure = run_figure(self._run, view, *self._moments[frame], room_for=self._room_for)
        if explain:
            figure.scene.caption(self.words(frame), colour="ink", least=380)
        return figure

    def _frontier(self, frame: int) -> Table:
        return frontier_table(self._run, self._moments[frame])

    def _rows(self, frame: int, layout: str | None) -> Table | None:
        """A step's rows, if they agree with this frame. A topic's own layout stops at the choice."""
        run, (step, has_results) = self._run, self._moments[frame]
        if not (layout and step):
            return None
        rows = run_table(run, layout=layout, step=step)
        tells_results = all(own.name != layout for own in own_layouts(run.problem, run))
        agrees = self._is_joined or has_results == tells_results or run.takes_goal_at(step)
        return rows if agrees else None


@walkthrough_of.register(Run)
def _of_a_run(run: Run[Hashable, object]) -> Walkthrough:
    return SearchWalkthrough(run) if run.events else AlongThePath(run)


@walkthrough_of.register(GameRun)
class _OfAGame(Walkthrough):
    def __init__(self, run: GameRun) -> None:
        super().__init__(*within_the_limit(len(step_ends(run)) - 1, run.fully_recorded))
        self._run = run

    def words(self, step: int) -> str:
        return game_step(self._run, moment(self._run, step, depth=0))

    def table(self, step: int) -> Table:
        now = moment(self._run, step, depth=0)
        header = ["node", "α", "β"] if self._run.has_windows else ["node"]
        rows = [[now.states[place], *map(number, now.windows[place])] for place in now.stack]
        return Table("Open calls", header, [cells[: len(header)] for cells in rows])

    def frame(self, step: int, **options: Any) -> Figure:
        return draw_game_run(self._run, step=step, **options)


def within_the_limit(last: int, is_whole: bool) -> tuple[int, bool]:
    return min(last, limits.STEPS_SHOWN), is_whole and last <= limits.STEPS_SHOWN
