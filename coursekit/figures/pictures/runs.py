"""A search run over any problem: the tree that it grew, or the path that it found."""

from coursekit.base import limits
from coursekit.base.errors import InputError
from coursekit.base.plugins import hook
from coursekit.base.wording import quoted
from coursekit.figures.figure import Figure
from coursekit.figures.pictures.graphs import draw_path
from coursekit.figures.pictures.search_trees import Span, run_tree, watched_tree
from coursekit.figures.registry import figure_of
from coursekit.figures.search_progress import SearchProgress, progress_of
from coursekit.search.problem import Move, State
from coursekit.search.run import Run

_SMALL_RUN = 40  # discovered states; past this the path alone makes the better picture


@figure_of.register(Run)
def draw_run(
    run: Run[State, Move],
    *,
    view: str | None = None,
    step: int | None = None,
    results: bool | None = None,
    blank: bool = False,
) -> Figure:
    """`view` is "search" (the work done), "path" (the solution) or "tree" (the search tree).

    A `step` shows the state that it takes, and with `results` what came of that state's moves.
    """
    if results is not None and step is None:
        raise InputError("results= is for one step. Give step= too.")
    return run_figure(run, view, step, results, blank=blank)


def run_figure(
    run: Run[State, Move],
    view: str | None,
    step: int | None,
    results: bool | None,
    *,
    blank: bool = False,
    room_for: Span | None = None,
) -> Figure:
    if view not in (None, "search", "path", "tree"):
        raise InputError(f'view is {quoted(view)}, but must be "search", "path" or "tree".')
    if not run.events:  # without a trace, there is only the path
        view = "path"
    if view is None and step is None and not blank and _path_is_better(run):
        view = "path"
    if view == "search" and not search_figure.has_own_version(run.problem):
        view = "tree"
    if view == "tree" or (view is None and is_drawn_as_a_tree(run)):
        return run_tree(run, step, results, blank, room_for)
    if view != "path":
        return search_figure(run.problem, progress_of(run, step, results), blank)
    if blank or step is not None:
        raise InputError('blank= and step= are for the search, not for view="path".')
    if not run.found:
        raise InputError("This run reached no goal, so it has no path to draw.")
    return path_figure(run.problem, run)


def is_drawn_as_a_tree(run: Run[State, Move]) -> bool:
    """A map or a maze has one place for each state, which cannot show several ways there."""
    return _is_a_tree_search(run) or not search_figure.has_own_version(run.problem)


def _is_a_tree_search(run: Run[State, Move]) -> bool:
    return run.holds_paths and not run.strategy.is_usual


def _path_is_better(run: Run[State, Move]) -> bool:
    if not run.found or not is_drawn_as_a_tree(run):
        return False
    if _is_a_tree_search(run):
        return run.discovered > limits.NODES_DRAWN
    is_large = run.discovered > _SMALL_RUN or not run.fully_recorded
    return is_large or path_figure.has_own_version(run.problem)


@hook("pictures")
def path_figure(problem: object, run: Run[State, Move]) -> Figure:
    """Draw a run's solution. A topic may register a picture of its own."""
    return draw_path(problem, run.path, run.moves)


@hook("pictures")
def search_figure(problem: object, now: SearchProgress, blank: bool) -> Figure:
    """Draw a search. A topic may register a picture, for our runs and watched functions alike."""
    return watched_tree(problem, now)
