"""A search run as a table, and its levels as a chart."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from coursekit import limits
from coursekit.errors import InputError, LimitError
from coursekit.figures.plot import Plot, plain_numbers
from coursekit.figures.registry import plot_of, table_of
from coursekit.figures.table import Cell, Table
from coursekit.figures.themes import Palette
from coursekit.puzzles.roads.roadmap import Route
from coursekit.search.events import Discovered, Expanded, Skipped, Updated
from coursekit.search.problem import starts_of
from coursekit.search.run import Run
from coursekit.search.snapshot import Snapshot, recorded_steps, snapshot
from coursekit.wording import joined, listed, number, quoted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_STEPS = 60
_MOST_COLUMNS = 40


@table_of.register(Run)
def run_table(
    run: Run[Any, Any], *, layout: str | None = None, step: int | None = None, blank: bool = False
) -> Table:
    """`layout` is "levels", "bounds", "steps", "erd" or "neighbours". `blank` leaves the results out."""
    layout = layout or default_layout(run, step)
    table = _answered(run, layout, step)
    if not blank:
        return table
    if layout != "erd":
        return table._blanked(run.algorithm, lambda _, column: column == 0 and layout != "bounds")
    first_given = bool(run.heuristic)
    table = table._blanked(table.title, lambda row, column: column < 2 or row < first_given)
    for row in table.rows:
        row[0] = Cell(row[0].text.partition(":")[0])  # the step's number, but not its node
    return table


def _answered(run: Run[Any, Any], layout: str, step: int | None) -> Table:
    if layout == "levels":
        return _level_table(run)
    if layout == "bounds":
        passes = zip(run.bounds[: limits.NODES_DRAWN], run.passes, strict=False)
        rows = [[number(bound), f"{count:,}"] for bound, count in passes]
        return Table(repr(run), ["bound", "expanded"], rows, left=())
    layouts = {"steps": _step_table, "erd": _erd_table, "neighbours": _neighbour_table}
    if layout not in layouts:
        names = listed(map(quoted, ["levels", "bounds", *layouts]), "or")
        raise InputError(f"layout is {quoted(layout)}, but must be {names}.")
    if step is None:
        return layouts[layout](run, range(1, min(recorded_steps(run), _MOST_STEPS) + 1))
    if not snapshot(run, step).order:
        raise InputError(f"step is 0, but this run's table has steps 1 to {run.expanded}.")
    return layouts[layout](run, [step])


def default_layout(run: Run[Any, Any], step: int | None) -> str:
    if not run.events or (run.bounds and step is None):  # a tuned solver keeps only its bounds
        return "bounds"
    if "BFS" in run.algorithm and step is None:
        return "levels"
    on_map = isinstance(run.problem, Route) and len(run.problem.roads.graph) <= _MOST_COLUMNS
    return "erd" if on_map and run.algorithm.startswith(("A*", "Dijkstra")) else "steps"


@plot_of.register(Run)
def level_plot(run: Run[Any, Any], *, log: bool = False) -> Plot:
    """The number of states discovered on each level."""

    def paint(panels: Sequence[Axes], palette: Palette) -> None:
        (axes,) = panels
        axes.set(xlabel="level: moves from the start", ylabel="states discovered")
        axes.bar(range(len(run.levels)), run.levels, color=palette["path"], log=log)
        axes.locator_params(axis="x", integer=True)
        plain_numbers(axes.yaxis)

    return Plot(paint, f"Bar chart of states on each level: {joined(run.levels)}")


def erd_rows(route: Route, now: Snapshot) -> tuple[list[float], list[float]]:
    """The DSF and ETD rows of the course's table, which shows the source's ETD as 0."""
    nodes = route.roads.nodes
    dsf = [now.reached[node].cost if node in now.reached else math.inf for node in nodes]
    etd = [now.priority(node) if node in now.reached else math.inf for node in nodes]
    etd[nodes.index(route.start)] = 0
    return dsf, etd


def _cut_note(run: Run[Any, Any], steps: Sequence[int]) -> str:
    return f"The first {len(steps)} of {run.expanded:,} steps." * (1 < len(steps) < run.expanded)


def _level_table(run: Run[Any, Any]) -> Table:
    totals = list(zip(run.levels, accumulate(run.levels), strict=True))
    rows = [
        [level, f"{new:,}", f"{total:,}"]
        for level, (new, total) in enumerate(totals[: limits.NODES_DRAWN])
    ]
    note = f"The first {len(rows)} of {len(totals):,} levels." * (len(rows) < len(totals))
    return Table(repr(run), ["level", "discovered", "so far"], rows, left=(), note=note)


def _step_table(run: Run[Any, Any], steps: Sequence[int]) -> Table:
    costs = ["g", "h", "f"] if run.heuristic else ["cost"]
    rows: list[list[Any]] = []
    starts = starts_of(run.problem)
    for event in run.events:
        match event:
            case Expanded(state, cost, estimate):
                figures = [cost, estimate, cost + estimate][: len(costs)]
                rows.append([len(rows) + 1, state, *map(number, figures), []])
            case Discovered(state) if rows and state not in starts:
                rows[-1][-1].append(state)
            case Updated(state, reopened=reopened):
                rows[-1][-1].append(f"{state} ({'reopened' if reopened else 'new parent'})")
    shown = [[*rows[s - 1][:-1], joined(rows[s - 1][-1])] for s in steps]
    header = ["step", "expanded", *costs, "joins the frontier"]
    return Table(repr(run), header, shown, left=(1, len(header) - 1), note=_cut_note(run, steps))


def _erd_table(run: Run[Any, Any], steps: Sequence[int]) -> Table:
    route = run.problem
    if not isinstance(route, Route):
        raise InputError('The "erd" layout is for a road map. Use layout="steps".')
    nodes = route.roads.nodes
    if len(nodes) > _MOST_COLUMNS:
        raise LimitError(f'The "erd" layout holds {_MOST_COLUMNS} nodes. Use layout="steps".')
    rows: list[list[object]] = []
    if run.heuristic:
        rows.append(["", "ERD", *(number(run.heuristic(node)) for node in nodes)])
    breaks = []
    for step in steps:
        now = snapshot(run, step)
        breaks.append(len(rows))
        earlier = erd_rows(route, snapshot(run, step - 1))
        names = ["DSF", "ETD"] if run.heuristic else ["DSF"]
        block: list[list[object]] = [
            ["", name, *(Cell(number(new), new != old) for new, old in zip(*pair, strict=True))]
            for name, *pair in zip(names, erd_rows(route, now), earlier, strict=False)
        ]
        done = (Cell("✓" * now.is_done(node), node == now.order[-1]) for node in nodes)
        block.append(["", "done", *done])
        block[0][0] = f"step {step}: {now.order[-1]}"
        rows += block
    title = f"{run.algorithm} from {route.start} to {route.target}"
    note = _cut_note(run, steps) + " Bold: changed since the step before."
    return Table(title, ["", "", *nodes], rows, left=(0, 1), breaks=breaks, note=note.strip())


def _neighbour_table(run: Run[Any, Any], steps: Sequence[int]) -> Table:
    now = Snapshot()
    rows: list[list[object]] = []
    breaks = []
    for event in run.events:
        now.apply(event)
        if len(now.order) not in steps:
            continue
        match event:
            case Expanded(state, cost, estimate):
                breaks.append(len(rows))
                row: list[object] = [len(now.order), Cell(str(state), marked=True), ""]
                outcome = "start" if state in starts_of(run.problem) else "least priority"
                if run.found and len(now.order) == run.expanded:
                    outcome = "the target: stop"
            case Discovered(state, cost=cost, estimate=estimate):
                row, outcome = ["", "", state], "new"
            case Updated(state, cost=cost, estimate=estimate):
                verb = "reopened" if event.reopened else "improved"
                row, outcome = ["", "", state], f"{verb}: cost was {number(event.old_cost)}"
            case Skipped(state, cost=cost):
                estimate, best = now.reached[state].estimate, now.reached[state].cost
                row = ["", "", state]
                outcome = "already done" if now.is_done(state) else f"no better than {number(best)}"
            case _:
                continue
        figures = map(number, (cost, estimate, cost + estimate))
        rows.append([*row, *figures, outcome])
    header = ["step", "expanded", "neighbour", "cost", "heuristic", "priority", ""]
    return Table(repr(run), header, rows, left=(1, 2, 6), breaks=breaks, note=_cut_note(run, steps))
