"""Playing any problem move by move: a die maze, the jars, or a user's own."""

from typing import Any

from coursekit.figures.figure import Figure
from coursekit.figures.fonts import text_width
from coursekit.figures.pictures.die import die_scene, maze_grid
from coursekit.figures.pictures.jars import jars_scene
from coursekit.figures.registry import state_scene
from coursekit.puzzles.die import DieMaze
from coursekit.puzzles.jars import Jars
from coursekit.search.problem import Problem, starts_of
from coursekit.search.uninformed import bfs
from coursekit.widgets.elements import Node, button, element, picture, row, said
from coursekit.widgets.panel import Panel
from coursekit.wording import counted, joined

_KEYS = {"ArrowUp": "NU", "ArrowRight": "ER", "ArrowDown": "SD", "ArrowLeft": "WL"}


class _From:
    def __init__(self, problem: Problem[Any, Any], start: Any) -> None:
        self.start, self.is_goal, self.successors = start, problem.is_goal, problem.successors


class Walk(Panel):
    def __init__(self, problem: Problem[Any, Any]) -> None:
        self._problem, self._starts = problem, starts_of(problem)
        self._path, self._message = self._starts[:1], ""
        super().__init__()

    def _figure(self) -> Figure:
        problem, state = self._problem, self._path[-1]
        if isinstance(problem, DieMaze):
            top, south, east = state.die
            place = f"row {state.row + 1}, column {state.column + 1}"
            words = f"The die is at {place}: top {top}, south {south}, east {east}."
            return Figure(
                maze_grid(problem, 20, state[:2]).beside(die_scene(state.die), gap=12), words
            )
        if isinstance(problem, Jars):
            sizes = list(zip(problem.names, state, problem.capacities, strict=True))
            labels = [f"{name}: {held}/{size}" for name, held, size in sizes]
            words = joined(f"{name} holds {held} of {size}" for name, held, size in sizes)
            goal = f" Measure {problem.target}." * (problem.target is not None)
            width = max(text_width(label, 11, bold=True) for label in labels)
            return Figure(jars_scene(problem, state, labels, width, 70), f"{words}.{goal}")
        return Figure(state_scene(problem, state), f"The state is {state}.")

    def _moves(self) -> dict[str, Any]:
        return {str(move): child for move, child, _ in self._problem.successors(self._path[-1])}

    def _nodes(self) -> list[Node]:
        moves, figure = self._moves(), self._figure()
        keys = {
            key: ["move", move] for key, names in _KEYS.items() for move in names if move in moves
        }
        controls = [button("Undo", "undo"), button("Reset", "reset"), button("Hint", "hint")]
        controls += [button("Start another way", "turn")] * (len(self._starts) > 1)
        steps = counted(len(self._path) - 1, "step")
        status = f"Solved in {steps}!" if self._problem.is_goal(self._path[-1]) else f"{steps}."
        area = element(
            "div",
            picture(figure, scale=1.7 if figure.scene.box.width < 400 else 1),
            row("Moves:", *(button(move, "move", move, key=move) for move in moves)),
            tabindex=0,
            role="group",
            aria_label="Puzzle",
            data_keys=keys,
        )
        return [area, row(*controls), said(f"{status} {self._message or figure.text}")]

    def _still(self) -> Figure:
        figure = self._figure()
        return Figure(figure.scene.caption("Run this cell to play."), figure.text)

    def _on_move(self, move: str) -> None:
        if move in (moves := self._moves()):
            self._path, self._message = [*self._path, moves[move]], ""

    def _on_undo(self) -> None:
        self._path, self._message = self._path[:-1] or self._path, ""

    def _on_reset(self) -> None:
        self._path, self._message = self._path[:1], ""

    def _on_turn(self) -> None:
        following = (self._starts.index(self._path[0]) + 1) % len(self._starts)
        self._path, self._message = [self._starts[following]], ""

    def _on_hint(self) -> None:
        run = bfs(_From(self._problem, self._path[-1]))
        if run.moves:
            self._message = (
                f"Try {run.moves[0]}. The goal is {counted(len(run.moves), 'step')} away."
            )
        elif not run.found:
            self._message = "The goal cannot be reached from here."
