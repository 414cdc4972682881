"""A search run as a table, and its levels as a chart."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from coursekit.base import limits
from coursekit.base.errors import InputError
from coursekit.base.plugins import hook
from coursekit.base.wording import joined, listed, quoted, rounded_number, sentences
from coursekit.figures.cell import Cell
from coursekit.figures.charts import Chart
from coursekit.figures.figure import Figure
from coursekit.figures.narration import is_improvement, name_of
from coursekit.figures.registry import plot_of, table_of
from coursekit.figures.scales import linear, logarithmic
from coursekit.figures.search_moments import SearchMoment
from coursekit.figures.table import Table
from coursekit.search.events import Discovered, Expanded, Skipped, Updated
from coursekit.search.problem import Move, State, starts_of
from coursekit.search.run import Run
from coursekit.search.snapshot import Snapshot, recorded_steps
from coursekit.search.visits import Visit

_MOST_STEPS = 60
_MOST_WAITING = 10
_MOST_IN_A_ROW = 7


class OwnLayout(NamedTuple):
    """Names and makes a table of steps that suits one topic's runs."""

    name: str
    table: Callable[[Sequence[int]], Table]
    blanked: Callable[[Table], Table]
    is_default: bool


@hook("pictures")
def own_layouts(problem: object, run: Run[State, Move]) -> list[OwnLayout]:
    """List the tables of steps that a topic adds for its runs."""
    return []


def own_default(run: Run[State, Move]) -> OwnLayout | None:
    return next((own for own in own_layouts(run.problem, run) if own.is_default), None)


@hook("pictures")
def untraced_table(problem: object, run: Run[State, Move]) -> Table:
    """List the moves of a run that has neither a trace nor bounds. A topic may know more of it."""
    rows = [[turn, move] for turn, move in enumerate(run.moves[: limits.NODES_DRAWN], 1)]
    note = "" if rows else "No search was needed."
    return Table(repr(run), ["step", "move"], rows, left=(1,), note=note)


@table_of.register(Run)
def run_table(
    run: Run[State, Move],
    *,
    layout: str | None = None,
    step: int | None = None,
    blank: bool = False,
) -> Table:
    """`layout` is "levels", "bounds", "steps", "frontier", "neighbours" or a
    topic's own. `blank` hides results.
    """
    layout = layout or default_layout(run, step)
    table = _answered(run, layout, step)
    if not blank:
        return table
    for own in own_layouts(run.problem, run):
        if layout == own.name:
            return own.blanked(table)
    return table.blanked(run.algorithm, lambda _, column: column == 0 and layout != "bounds")


def _answered(run: Run[State, Move], layout: str, step: int | None) -> Table:
    if layout == "levels":
        return _level_table(run)
    if layout == "bounds":
        return _bound_table(run) if run.bounds or run.events else untraced_table(run.problem, run)
    layouts: dict[str, Callable[[Sequence[int]], Table]] = {
        "steps": partial(_step_table, run),
        "frontier": partial(_frontier_by_step, run),
        "neighbours": partial(_neighbour_table, run),
    }
    layouts |= {own.name: own.table for own in own_layouts(run.problem, run)}
    if layout not in layouts:
        names = listed(map(quoted, ["levels", "bounds", *layouts]), "or")
        raise InputError(f"layout is {quoted(layout)}, but must be {names}.")
    if step is not None and not Snapshot.of(run, step).order:
        raise InputError(f"step is 0, but this run's table has steps 1 to {run.expanded}.")
    steps = [step] if step else range(1, min(recorded_steps(run), _MOST_STEPS) + 1)
    table = layouts[layout](steps)
    if 1 < len(steps) < run.expanded:
        table.note = sentences(f"The first {len(steps)} of {run.expanded:,} steps.", table.note)
    return table


def default_layout(run: Run[State, Move], step: int | None) -> str:
    if run.events and run.holds_paths and not run.strategy.is_usual:
        return "frontier"
    if not run.events or (run.bounds and step is None):  # a run with no trace has only its bounds
        return "bounds"
    if run.takes == "oldest" and step is None:
        return "levels"
    own = own_default(run)
    return own.name if own else "steps"


@plot_of.register(Run)
def level_plot(run: Run[State, Move], *, log: bool = False) -> Figure:
    """The number of states discovered on each level."""
    up = "states discovered"
    chart = Chart(
        linear("level: moves from the start", [0, max(len(run.levels) - 1, 0)], room=0.7),
        # It starts under 1, so that a level of one state has a bar.
        replace(logarithmic(up, [1, *run.levels]), low=0.5)
        if log
        else linear(up, [0, *run.levels]),
        width=500,
    )
    chart.bars(run.levels)
    return Figure(chart.scene, f"Bar chart of states on each level: {joined(run.levels)}")


def frontier_table(run: Run[State, Move], moment: SearchMoment) -> Table:
    """The waiting states, with the next to be taken first."""
    visits = run.frontier_after(moment.step, moment.moves_tried)
    header = [
        "state" if run.strategy.is_usual or not run.holds_paths else "path",
        *_cost_names(run),
    ]
    rows = [
        [name_of(run, visit), *_costs(visit.link.cost, visit.link.estimate)][: len(header)]
        for visit in visits[:_MOST_WAITING]
    ]
    note = f"and {len(visits) - len(rows):,} more" if len(visits) > len(rows) else ""
    return Table("Frontier", header, rows, note=note)


def _level_table(run: Run[State, Move]) -> Table:
    totals = list(zip(run.levels, accumulate(run.levels), strict=True))
    rows = [
        [level, f"{new:,}", f"{total:,}"]
        for level, (new, total) in enumerate(totals[: limits.NODES_DRAWN])
    ]
    note = f"The first {len(rows)} of {len(totals):,} levels." if len(rows) < len(totals) else ""
    return Table(repr(run), ["level", "discovered", "so far"], rows, left=(), note=note)


def _bound_table(run: Run[State, Move]) -> Table:
    passes = zip(run.bounds[: limits.NODES_DRAWN], run.passes, strict=False)
    rows = [[rounded_number(bound), f"{count:,}"] for bound, count in passes]
    return Table(repr(run), ["bound", "expanded"], rows, left=())


def _costs(cost: float, estimate: float) -> list[str]:
    """g, h and f."""
    return [rounded_number(cost), rounded_number(estimate), rounded_number(cost + estimate)]


def _cost_names(run: Run[State, Move]) -> list[str]:
    """Those of `_costs` that bear on this search."""
    if run.takes == "least h":
        return ["g", "h"]
    return ["g", "h", "f"] if run.heuristic else ["cost"]


def _with_priority(run: Run[State, Move], cost: float, estimate: float) -> list[str]:
    g, h, f = _costs(cost, estimate)
    if run.takes in ("oldest", "newest") and not run.heuristic:
        return [g, "", ""]
    return [g, h, h if run.takes == "least h" else f]


def _step_table(run: Run[State, Move], steps: Sequence[int]) -> Table:
    expansions: list[Expanded] = []
    joiners: list[list[object]] = []  # for each expansion, what it added to the frontier
    for event in run.events:
        match event:
            case Expanded():
                expansions.append(event)
                joiners.append([])
            case Discovered(state, parent) if expansions and parent is not None:
                joiners[-1].append(state)
            case Updated(state, reopened=reopened):
                joiners[-1].append(f"{state} ({'reopened' if reopened else 'new parent'})")
    rows = []
    for step in steps:
        taken = expansions[step - 1]
        costs = _costs(taken.cost, taken.estimate)[: len(_cost_names(run))]
        rows.append([step, taken.state, *costs, joined(joiners[step - 1])])
    header = ["step", "expanded", *_cost_names(run), "joins the frontier"]
    return Table(repr(run), header, rows, left=(1, len(header) - 1))


def _frontier_by_step(run: Run[State, Move], steps: Sequence[int]) -> Table:
    """As exams ask for it: what each step takes, and the frontier that it leaves."""

    def entry(visit: Visit) -> str:
        g, h, f = _costs(visit.link.cost, visit.link.estimate)
        number = {"least g": g, "least h": h}.get(run.takes, f if run.heuristic else "")
        return f"{name_of(run, visit)} ({number})" if number else name_of(run, visit)

    rows: list[list[object]] = []
    breaks = []
    for step in steps:
        present, waiting = run.pass_at(step), run.frontier_after(step, step)
        after = joined(map(entry, waiting[:_MOST_IN_A_ROW])) or "empty"
        if len(waiting) > _MOST_IN_A_ROW:
            after += f" and {len(waiting) - _MOST_IN_A_ROW} more"
        if run.found and step == run.expanded:
            after = f"stop: {run.path[-1]} is a goal"
        is_first = step == present.steps_before + 1
        breaks += [len(rows)] if is_first and run.bounds else []
        bound = [rounded_number(present.bound) if is_first else ""] if run.bounds else []
        rows.append([step, *bound, entry(present.expanded[step - present.steps_before - 1]), after])
    header = ["step", *(["bound"] if run.bounds else []), "taken", "frontier after it, best first"]
    left = len(header) - 2, len(header) - 1
    return Table(repr(run), header, rows, left=left, breaks=breaks)


def _neighbour_table(run: Run[State, Move], steps: Sequence[int]) -> Table:
    now = Snapshot()
    rows: list[list[object]] = []
    breaks = []
    for event in run.events:
        now.apply(event)
        step = len(now.order)
        if step not in steps:
            continue
        if isinstance(event, Expanded):
            breaks.append(len(rows))
            rows.append(_expansion_row(run, event, step))
        elif isinstance(event, Discovered | Updated | Skipped):
            rows.append(_neighbour_row(run, event, now))
    header = [
        "step",
        "expanded",
        "neighbour",
        "g",
        "h",
        "f" if run.takes == "least f" else "priority",
        "",
    ]
    return Table(repr(run), header, rows, left=(1, 2, 6), breaks=breaks)


def _expansion_row(run: Run[State, Move], event: Expanded, step: int) -> list[object]:
    if run.takes_goal_at(step):
        outcome = "the target: stop"
    elif event.state in starts_of(run.problem) and len(event.path or ()) <= 1:
        outcome = "start"
    else:
        outcome = run.takes if run.takes.startswith("least") else f"{run.takes} in the frontier"
    state = Cell(str(event.state), marked=True)
    return [step, state, "", *_with_priority(run, event.cost, event.estimate), outcome]


def _neighbour_row(
    run: Run[State, Move], event: Discovered | Updated | Skipped, now: Snapshot
) -> list[object]:
    best = now.reached[event.state]
    if isinstance(event, Discovered):
        outcome = "new"
    elif isinstance(event, Updated) and not is_improvement(run, event):
        outcome = "reached again"
    elif isinstance(event, Updated):
        verb = "reopened" if event.reopened else "improved"
        outcome = f"{verb}: g was {rounded_number(event.old_cost)}"
    elif run.holds_paths:
        outcome = "already on this path"
    elif now.is_done(event.state):
        outcome = "already done"
    elif run.takes in ("oldest", "newest"):
        outcome = "already in the frontier"
    else:
        outcome = f"no better than {rounded_number(best.cost)}"
    return ["", "", event.state, *_with_priority(run, event.cost, best.estimate), outcome]
