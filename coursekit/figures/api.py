"""The functions that users call to get a picture."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Mapping
from copy import copy
from functools import lru_cache, partial
from typing import TYPE_CHECKING, TypeVar

import coursekit.figures.monte_carlo.charts
import coursekit.figures.monte_carlo.steps  # noqa: F401  (they register)
from coursekit.base.errors import InputError
from coursekit.base.wording import listed
from coursekit.figures.annotations import Annotations, annotated, described, take_annotations
from coursekit.figures.code_steps import CodeWalkthrough
from coursekit.figures.figure import Figure
from coursekit.figures.pictures import (  # noqa: F401  (they register)
    comparisons,
    game_tables,
    matches,
    runs,
    search_tables,
)
from coursekit.figures.pictures.games import draw_game
from coursekit.figures.pictures.graphs import draw_graph, draw_problem
from coursekit.figures.registry import figure_of, plot_of, table_of
from coursekit.figures.room import present_room
from coursekit.figures.steps import Steps, frames_of, steps_to_draw
from coursekit.figures.table import Table
from coursekit.figures.themes import NOTEBOOK_THEME, theme_named
from coursekit.figures.walkthrough import (
    AlongThePath,
    SearchWalkthrough,
    Walkthrough,
    walkthrough_of,
)
from coursekit.search.run import Run
from coursekit.tracing.replay import by_its_listing
from coursekit.tracing.watched import Watched

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Shown = TypeVar("Shown", Figure, Table)


def draw(
    subject: object, *, theme: str | None = None, ax: Axes | None = None, **options: object
) -> Figure:
    """A picture of a puzzle, game, graph or run. docs/figures.md lists the options.

    Any picture takes a `theme`, a matplotlib `ax` to draw on, and your own `title`, `caption`,
    `highlight` and `labels`. `legend=False` leaves out its legend.

    >>> import networkx as nx
    >>> draw(nx.Graph(["ab", "ac"]), title="A fork")
    A fork
    Graph of 3 nodes and 2 edges.
    level 0: a
    level 1: b, c
    """
    figure = copy(_drawn(subject, options))
    figure.again = partial(_drawn, subject, options)
    return _finished(figure, theme, ax)


def _drawn(subject: object, given: Mapping[str, object]) -> Figure:
    painter, options = _painter_of(subject), dict(given)
    annotations = take_annotations(options, leaving=_parameters(painter))
    figure = _call(painter, subject, options)
    if not annotations:
        return figure
    # A blank version takes its labels' places from the answered one, so that the two match.
    answered = figure
    if options.get("blank"):
        answered = painter(subject, **options | {"blank": False})
    return _with_annotations(figure, answered, annotations)


def table(
    subject: object,
    *,
    theme: str | None = None,
    ax: Axes | None = None,
    title: str | None = None,
    caption: str | None = None,
    highlight: Collection[int] = (),
    **options: object,
) -> Table:
    """A run as a table of its steps. `highlight` takes row numbers, from 1.

    docs/figures.md lists the layouts.
    """
    made = _call(table_of.version_for(subject), subject, options)
    return _finished(made.annotated(title, caption, highlight), theme, ax)


def plot(
    subject: object, *, theme: str | None = None, ax: Axes | None = None, **options: object
) -> Figure:
    """A chart of a run: the number of states on each level. Also of a comparison, or of named counts."""
    chart = _call(plot_of.version_for(subject), subject, options)
    return _finished(chart, theme, ax)


def steps(
    run: object,
    *,
    last: int | None = None,
    theme: str | None = None,
    code: bool = False,
    by: str | None = None,
    table: bool | str = False,
    **options: object,
) -> Steps:
    """A run's steps from 0 to `last`, to save as files, pages, a GIF, Beamer overlays or a deck.

    A search has a frame for each choice and one for its results; `by="expansion"` has one for both.
    It has `draw`'s options. `view="path"` gives a frame for each move of the solution.
    `table=True` puts the frontier, or the open calls, beside each frame; or name a layout.
    A watched function's frames show its code, and with `code=True` so do those of our own runs.
    They go `by` "expansion", unless you ask for "line".
    """
    walk = _walkthrough(by_its_listing(run) if code else run, by, options.get("view"))
    annotations = take_annotations(options)
    try:
        numbers = steps_to_draw(walk, last, options)
    except TypeError:
        if not options:
            raise
        raise InputError(f"The steps of this run cannot take {listed(options)}.") from None
    if table is True and not any(walk.side_table(step, None) for step in numbers):
        raise InputError("These steps have no table. Leave out table=.")

    def frames(some: range, room_for: range) -> list[Figure]:
        return frames_of(walk.with_room_for(room_for), some, options, annotations, table)

    passes = [numbers[each.start : each.stop] for each in walk.passes() if each.start in numbers]
    return Steps(frames, passes, NOTEBOOK_THEME if theme is None else theme_named(theme))


def _walkthrough(run: object, by: str | None, view: object) -> Walkthrough:
    if isinstance(run, Watched):
        return CodeWalkthrough(run, by or ("expansion" if run.milestones else "line"))
    if by == "expansion" and isinstance(run, Run) and run.events and view != "path":
        return SearchWalkthrough(run, joined=True)
    if by not in (None, "expansion"):
        raise InputError(f'by is {by!r}, but must be "expansion"; or "line", beside the code.')
    return AlongThePath(run) if view == "path" else walkthrough_of(run)


def _painter_of(subject: object) -> Callable[..., Figure]:
    if figure_of.has_own_version(subject):
        return figure_of.version_for(subject)
    if isinstance(subject, Figure):
        return lambda figure: figure.drawn_again() if present_room() else figure
    # These are known by what they can do, so that networkx loads late and no base class is needed.
    if hasattr(subject, "is_directed"):
        return draw_graph
    if hasattr(subject, "successors"):
        return draw_problem
    if hasattr(subject, "max_to_move"):
        return draw_game
    return figure_of.version_for(subject)  # the default, which refuses


def _with_annotations(figure: Figure, answered: Figure, annotations: Annotations) -> Figure:
    (scene,) = annotated([figure.scene], annotations, clear_of=[answered.scene])
    result = Figure(scene, described(figure.text, annotations))
    result.theme = figure.theme
    return result


def _finished(shown: Shown, theme: str | None, ax: Axes | None) -> Shown:
    themed = shown.themed(theme)
    if ax is not None:
        themed.draw_on(ax)
    return themed


@lru_cache(maxsize=256)
def _parameters(painter: Callable[..., object]) -> tuple[str, ...]:
    return tuple(inspect.signature(painter).parameters)


def _call(painter: Callable[..., Shown], subject: object, options: Mapping[str, object]) -> Shown:
    """Call a painter, unless it lacks one of the options."""
    known = _parameters(painter)[1:]
    unknown = [name for name in options if name not in known]
    if unknown:
        raise InputError(
            f"This {type(subject).__name__} has no option {listed(unknown, 'or')}. "
            f"Its own options are: {listed(known)}."
        )
    return painter(subject, **options)
