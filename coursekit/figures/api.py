"""The functions that users call to get a picture."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import coursekit.figures.pictures  # noqa: F401  (fills the registry)
from coursekit.errors import InputError
from coursekit.figures.figure import Figure, arrange
from coursekit.figures.pictures.games import draw_game
from coursekit.figures.pictures.graphs import draw_graph, draw_problem
from coursekit.figures.plot import Plot
from coursekit.figures.registry import figure_of, plot_of, table_of
from coursekit.figures.table import Table
from coursekit.wording import listed

Result = TypeVar("Result")


def draw(subject: object, **options: Any) -> Figure:
    """A picture of a board, puzzle, game, graph or run. docs/figures.md lists the options.

    >>> from coursekit import Board
    >>> draw(Board("154/32_"), mark="taxicab")
    Board 154/32_; distances 1+3+3+1 = 8
    """
    painter: Callable[..., Figure] = figure_of.dispatch(type(subject))
    if painter is figure_of.dispatch(object):
        # These are known by what they can do, so that networkx loads late and no base class is needed.
        if isinstance(subject, Figure):
            return subject
        if hasattr(subject, "is_directed"):
            painter = draw_graph
        elif hasattr(subject, "successors"):
            painter = draw_problem
        elif hasattr(subject, "max_to_move"):
            painter = draw_game
    return _call(painter, subject, options)


def table(subject: object, **options: Any) -> Table:
    """A run as a table of its steps. docs/figures.md lists the layouts."""
    return _call(table_of.dispatch(type(subject)), subject, options)


def plot(subject: object, **options: Any) -> Plot:
    """A chart of a run: the number of states on each level. Also of a comparison, or of named counts."""
    return _call(plot_of.dispatch(type(subject)), subject, options)


def side_by_side(*subjects: object, captions: Sequence[str] = ()) -> Figure:
    """One figure of several figures, or of anything that `draw` takes."""
    return arrange([draw(subject) for subject in subjects], captions)


def _call(painter: Callable[..., Result], subject: object, options: dict[str, Any]) -> Result:
    parameters = list(inspect.signature(painter).parameters.values())[1:]
    known = [parameter.name for parameter in parameters]
    unknown = [name for name in options if name not in known]
    if unknown and not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
        raise InputError(
            f"A {type(subject).__name__} has no option {listed(unknown, 'or')}. "
            f"Its options are: {listed(known)}."
        )
    return painter(subject, **options)
