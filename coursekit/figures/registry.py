"""Where each picture file says which objects it draws."""

from functools import singledispatch
from typing import Any

from coursekit.errors import InputError
from coursekit.figures.figure import Figure
from coursekit.figures.fonts import text_width
from coursekit.figures.geometry import Box
from coursekit.figures.plot import Plot
from coursekit.figures.scene import Rect, Scene, Style, Text
from coursekit.figures.table import Table


@singledispatch
def figure_of(subject: Any) -> Figure:
    raise InputError(
        f"Cannot draw a {type(subject).__name__}. Give a board, puzzle, game, graph or run."
    )


@singledispatch
def table_of(subject: Any) -> Table:
    raise InputError(f"Cannot make a table of a {type(subject).__name__}. Give a run.")


@singledispatch
def plot_of(subject: Any) -> Plot:
    raise InputError(f"Cannot plot a {type(subject).__name__}. Give a run.")


@singledispatch
def state_scene(owner: Any, state: Any) -> Scene:
    """A state of a problem or game, small enough to be a node. By default, its text in a box."""
    text = " ".join(str(state).split())
    text = text if len(text) <= 32 else text[:29] + "..."
    box = Box.at((0, 0), max(26, text_width(text, 12) + 14), 26)
    return Scene([Rect(box, Style("muted", "paper"), 6), Text((0, 0), text, 12)])
