"""Where a search stands, as a run's events or a watched function's notes tell it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from coursekit.base import limits
from coursekit.base.wording import joined, listed
from coursekit.figures.narration import describe
from coursekit.figures.scene import Style
from coursekit.figures.search_moments import SearchMoment, moment_at
from coursekit.search.run import Run
from coursekit.search.snapshot import Snapshot
from coursekit.search.visits import Link
from coursekit.tracing.notes import AnyState
from coursekit.tracing.watched import Watched

ON_PATH = Style("path", "path-wash", width=2.4)
IN_FRONTIER = Style("open", "open-wash", width=1.6, dashed=True)
EXPANDING = Style("ink", "wash", width=3)
_MOST_TURNS = 2  # written beside one state


@dataclass(frozen=True)
class SearchProgress:
    """Says where a search stands at a `step`, or with None at its end.

    Only a run has costs, parents and a heading. A watched function keeps its frontier to itself, so
    there `frontier` is only what it has been told of and has not expanded.
    """

    source: Run[Any, Any] | Watched
    step: int | None
    order: list[AnyState]
    """The expanded states. In iterative deepening, those of this pass."""
    frontier: list[AnyState]
    path: list[AnyState]
    """Empty until it has been returned."""
    current: AnyState = None
    first_turn: int = 1
    heading: str = ""
    moment: SearchMoment | None = None
    """Of a run, at a step."""

    @property
    def run(self) -> Run[Any, Any] | None:
        return self.source if isinstance(self.source, Run) else None

    @property
    def frontier_name(self) -> str:
        """At the end of a search that holds paths, some of these states' paths have been dropped."""
        is_known = self.run and not (self.run.holds_paths and self.step is None)
        return "frontier" if is_known else "seen, not expanded"

    @cached_property
    def links(self) -> dict[AnyState, Link]:
        """What gave each discovered state its present cost and parent."""
        if self.run and self.moment:
            return _held(self.run, self.moment)[0]
        return Snapshot.of(self.run).reached if self.run else {}

    @cached_property
    def whole(self) -> "SearchProgress":
        """All of the search, every pass included."""
        source = self.source
        return _whole_run(source) if isinstance(source, Run) else _watched(source, None)

    @cached_property
    def turns(self) -> dict[AnyState, list[int]]:
        """When each state was expanded."""
        turns: dict[AnyState, list[int]] = {}
        for turn, state in enumerate(self.order, self.first_turn):
            turns.setdefault(state, []).append(turn)
        return turns

    def turns_text(self, state: AnyState) -> str:
        turns = self.turns.get(state, [])
        more = ",…" if len(turns) > _MOST_TURNS else ""
        return f"#{joined(turns[:_MOST_TURNS], ',')}{more}" if turns else ""

    def __str__(self) -> str:
        most = None if self.run else limits.NODES_DRAWN
        lines = [
            self.heading,
            f"expanded: {listed(self.order[:most])}",
            f"{self.frontier_name}: {listed(self.frontier[:most])}",
            f"path: {joined(self.path, ' → ')}" if self.path else "",
        ]
        return joined(filter(None, lines), "\n")


def progress_of(
    run: Run[Any, Any] | Watched, step: int | None, results: bool | None = None
) -> SearchProgress:
    if isinstance(run, Watched):
        return _watched(run, step)
    if step is None and not run.fully_recorded:
        return _whole_run(run)
    now = Snapshot.of(run, step)
    moment = None if step is None else moment_at(run, step, results)
    if moment:
        _, now.frontier = _held(run, moment)
        now.finished &= moment.has_results or run.takes_goal_at(moment.step)
    return SearchProgress(
        run,
        step,
        order=now.order[now.steps_before :],
        frontier=now.frontier,
        path=run.path if now.finished else [],
        current=now.order[-1] if now.order and not now.finished else None,
        first_turn=now.steps_before + 1,
        heading=describe(run, now),
        moment=moment,
    )


def _held(run: Run[Any, Any], moment: SearchMoment) -> tuple[dict[AnyState, Link], list[AnyState]]:
    """The way to each state that the search holds, and those states that are in its frontier."""
    step, present = moment.step, run.pass_at(moment.step)
    visits, tried = moment.known(present), moment.moves_tried
    waiting = [visit for visit in visits if present.is_waiting(visit, step, tried)]
    states = {visit.link.state for visit in waiting}
    if run.holds_paths:  # it has only the path that it has taken, and those that wait
        way = taken.way() if (taken := present.taken_at(step)) else []
        visits = [*waiting, *way]
        states -= {visit.link.state for visit in way}
    links = {visit.link.state: visit.link for visit in visits}
    return links, [state for state in links if state in states]


def _whole_run(run: Run[Any, Any]) -> SearchProgress:
    """From its result, since a long run has only its first events."""
    expanded = set(run.order)
    frontier = [state for state in run.came_from if state not in expanded]
    return SearchProgress(run, None, run.order, frontier, run.path, heading=repr(run))


def _watched(seen: Watched, step: int | None) -> SearchProgress:
    order = []
    met = dict.fromkeys([seen.subject.start] if hasattr(seen.subject, "start") else [])
    for expansion in seen.expansions(step):
        order.append(expansion.state)
        met |= dict.fromkeys([expansion.state, *expansion.children])
    expanded = set(order)
    has_ended = step is None or (seen.is_whole and step == len(seen.steps) - 1)
    return SearchProgress(
        seen,
        step,
        order,
        frontier=[state for state in met if state not in expanded],
        path=_path_returned(seen, longest=len(met)) if has_ended else [],
        current=order[-1] if order and (seen.error or not has_ended) else None,
    )


def _path_returned(seen: Watched, longest: int) -> list[AnyState]:
    """A list is a path only if each of its steps is a move that the function was told of."""
    result = seen.result
    if not isinstance(result, list | tuple) or not 1 < len(result) <= longest:
        return []
    moves = {(each.state, child) for each in seen.expansions() for child in each.children}
    try:
        return list(result) if moves.issuperset(pairwise(result)) else []
    except TypeError:  # its items cannot be states
        return []
