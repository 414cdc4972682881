"""Figures that a sheet asks for by name, beside those that its kinds draw."""

from collections.abc import Callable
from typing import Any, Literal, Self

from pydantic import model_validator

from coursekit.adversarial.algorithms import alphabeta, minimax, negamax
from coursekit.errors import InputError
from coursekit.figures.api import draw, table
from coursekit.figures.figure import Figure, arrange
from coursekit.questions.instances import (
    AnglesField,
    BoardField,
    CandyField,
    DieField,
    GoField,
    JarsField,
    MazeField,
    PuzzleField,
    RouteField,
    Spec,
    TicTacToeField,
    TreeField,
)
from coursekit.search.best_first import astar, dijkstra
from coursekit.search.graph import explore, state_graph
from coursekit.search.uninformed import bfs, dfs
from coursekit.wording import listed

_RUNS: dict[str, Callable[..., object]] = {
    run.__name__: run
    for run in (astar, bfs, dfs, dijkstra, explore, state_graph, minimax, negamax, alphabeta)
}


class _Subjects(Spec):
    board: BoardField | None = None
    puzzle: PuzzleField | None = None
    maze: MazeField | None = None
    route: RouteField | None = None
    go: GoField | None = None
    die: DieField | None = None
    angles: AnglesField | None = None
    candy: CandyField | None = None
    jars: JarsField | None = None
    tree: TreeField | None = None
    tictactoe: TicTacToeField | None = None


class Exhibit(_Subjects):
    """One subject; optionally a function to `run` on it; and how to show the result."""

    run: str | None = None
    run_options: dict[str, Any] = {}
    show: Literal["figure", "table"] = "figure"
    options: dict[str, Any] = {}
    caption: str = ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(self._subjects()) != 1:
            raise InputError(f"give exactly one of {listed(_Subjects.model_fields, 'or')}")
        if self.run is not None and self.run not in _RUNS:
            raise InputError(f"run must be {listed(_RUNS, 'or')}")
        return self

    def figure(self) -> Figure:
        (subject,) = self._subjects()
        if self.run:
            subject = _RUNS[self.run](subject, **self.run_options)
        figure = (table if self.show == "table" else draw)(subject, **self.options)
        return arrange([figure], [self.caption]) if self.caption else figure

    def _subjects(self) -> list[object]:
        values = (getattr(self, name) for name in _Subjects.model_fields)
        return [value for value in values if value is not None]
