"""A search as the tree that it grew. A state that a run reached in two ways is drawn twice."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from coursekit.base import limits
from coursekit.base.errors import LimitError
from coursekit.base.wording import listed, rounded_number
from coursekit.figures.figure import Figure
from coursekit.figures.geometry import Box
from coursekit.figures.levels import Edge, LevelLayout
from coursekit.figures.narration import costs_of
from coursekit.figures.pictures.graphs import HALO, layout_for, move_label
from coursekit.figures.registry import state_scene
from coursekit.figures.room import cached_by_room, present_room
from coursekit.figures.scene import EDGE, FAINT_EDGE, PATH_EDGE, Rect, Scene, Shape, Style, Text
from coursekit.figures.search_moments import SearchMoment, moment_at
from coursekit.figures.search_progress import (
    EXPANDING,
    IN_FRONTIER,
    ON_PATH,
    SearchProgress,
    progress_of,
)
from coursekit.search.problem import Move, State
from coursekit.search.run import Run
from coursekit.search.visits import Pass, Visit
from coursekit.tracing.watched import Watched

_WAY_HERE = Style("ink", width=2.6)
_DROPPED = Style("faint", dashed=True)
_TURN_KEY: tuple[Shape, str] = Text((0, 0), "#1", 11, "muted"), "order of expansion"
MOST_WATCHED_STATES = 80
_Place = tuple[int, ...]
Span = tuple[SearchMoment, SearchMoment]
"""The first and the last of some moments that share a layout."""


class _Branch(NamedTuple):
    """A node of the tree, with the edge from its parent."""

    place: _Place
    state: Hashable
    move: object
    turn: str
    costs: str = ""
    halo: Style | None = None
    edge: Style = EDGE


class _Plan(NamedTuple):
    """Room for every branch that any step shows, so that nothing moves."""

    branches: Sequence[_Branch]
    layout: LevelLayout
    rooms: dict[_Place, Box]
    """For each picture with its notes, about the picture's centre."""
    is_low: bool
    nodes: dict[Hashable, Scene]
    """Those drawn so far, by their look, which most keep from one step to the next."""


def run_tree(
    run: Run[State, Move],
    step: int | None,
    results: bool | None,
    blank: bool,
    room_for: Span | None,
) -> Figure:
    """The states reached by a step, each below the state that led to it."""
    horizon = drawable_steps(run)
    too_large = LimitError(f"Only steps 0 to {horizon} of this run fit in a figure.")
    if step is not None and horizon < step <= run.expanded:
        raise too_large
    is_whole = horizon == run.expanded and run.fully_recorded
    now = progress_of(run, step if step is not None or is_whole else horizon, results)
    last = moment_at(run, horizon)
    moment = now.moment or last
    if moment > last:
        raise too_large
    at, present = moment.step, run.pass_at(moment.step)
    visits = moment.known(present)
    waiting = {visit for visit in visits if present.is_waiting(visit, at, moment.moves_tried)}
    if step is None and not run.holds_paths:  # a way replaced before its turn left no mark
        visits = [visit for visit in visits if visit.replaced is None or visit in waiting]
    plan = _plan_for_steps(run, room_for) if room_for else _run_plan(run, visits)
    is_solved, is_under_way = bool(now.path) and not blank, now.current is not None
    taken = (is_solved and present.generated_goal) or present.taken_at(at)
    way = taken.way() if taken and not blank and (is_solved or is_under_way) else []

    shown = []
    for visit in visits:
        is_waiting = visit in waiting
        is_expanded = visit.taken is not None and visit.taken <= at
        halo = None
        if blank:
            halo = FAINT_EDGE
        elif not (is_waiting or is_expanded):
            halo = _DROPPED
        elif is_solved and visit in way:
            halo = ON_PATH
        elif is_waiting:
            halo = IN_FRONTIER
        elif visit is taken and is_under_way:
            halo = EXPANDING
        edge = EDGE if visit not in way else PATH_EDGE if is_solved else _WAY_HERE
        shown.append(_branch(run, visit, is_expanded)._replace(halo=halo, edge=edge))
    scene = _scene(run.problem, plan, shown, (taken or visits[0]).place, blank)

    tree_shapes = len(scene.shapes)
    scene.legend(_run_keys(run, present, step), scene.box.width, gap=16).caption(now.heading)
    if blank:
        text = f"Search tree for {run.algorithm}: {listed(now.links)}"
        return Figure(scene.hide_from(tree_shapes), text)
    return Figure(scene, str(now))


def watched_tree(problem: object, now: SearchProgress) -> Figure:
    """Which way a function kept to a state is not known, so each is below the first that led to it."""
    assert isinstance(now.source, Watched)
    plan = _watched_plan(now.source)
    states = {branch.place: branch.state for branch in plan.branches}
    halos: dict[Hashable, Style | None] = dict.fromkeys(now.turns)
    halos |= dict.fromkeys(now.frontier, IN_FRONTIER) | {now.current: EXPANDING}
    halos |= dict.fromkeys(now.path, ON_PATH)
    on_path, shown = set(pairwise(now.path)), []
    for place, state in states.items():
        if state in halos:
            edge = PATH_EDGE if (states.get(place[:-1]), state) in on_path else EDGE
            shown.append(_Branch(place, state, "", now.turns_text(state), "", halos[state], edge))
    focus = next((place for place in states if states[place] == now.current), min(states))
    scene = _scene(problem, plan, shown, focus)

    keys = [_TURN_KEY, (_sample(IN_FRONTIER), now.frontier_name)]
    if now.path:
        keys.append((_sample(ON_PATH), "the path returned"))
    words = "Each state is drawn below the first that led to it."
    if len(states) == MOST_WATCHED_STATES:
        words += f" Only the first {MOST_WATCHED_STATES} are drawn."
    return Figure(scene.legend(keys, scene.box.width, gap=16).caption(words, least=340), str(now))


def drawable_steps(run: Run[State, Move]) -> int:
    """The last step whose search tree fits in a figure."""
    places: set[Hashable] = set()
    for present in run.recorded_passes:
        for visit in present.visits:
            places.add(visit.place)
            if len(places) > limits.NODES_DRAWN:
                return visit.found - 1 if present.shows_own_moves(visit.found) else visit.found
    return run.recorded_passes[-1].last_step


@cached_by_room
def _plan_for_steps(run: Run[State, Move], span: Span) -> _Plan:
    """One plan can serve several passes, since each pass grows the tree of the one before."""
    first, last = (run.recorded_passes.index(run.pass_at(moment.step)) for moment in span)
    passes = run.recorded_passes[first : last + 1]
    return _run_plan(run, [visit for each in passes for visit in span[1].known(each)])


def _run_plan(run: Run[State, Move], visits: Sequence[Visit]) -> _Plan:
    return _plan(run.problem, [_branch(run, visit, visit.taken is not None) for visit in visits])


def _branch(run: Run[State, Move], visit: Visit, is_expanded: bool) -> _Branch:
    turn, costs = f"#{visit.taken}" if is_expanded else "", ""
    if run.heuristic:
        costs = costs_of(run, visit.link)
    elif run.takes == "least g":
        costs = f"cost {rounded_number(visit.link.cost)}"
    return _Branch(visit.place, visit.link.state, visit.link.move, turn, costs)


@cached_by_room
def _watched_plan(seen: Watched) -> _Plan:
    whole = progress_of(seen, None)
    places: dict[Hashable, _Place] = {}
    if hasattr(seen.subject, "start"):
        places[seen.subject.start] = (0,)
    for expansion in seen.expansions():
        parent = places.setdefault(expansion.state, (len(places),))
        for child in expansion.children:
            places.setdefault(child, (*parent, len(places)))
        if len(places) >= MOST_WATCHED_STATES:
            break
    branches = [_Branch(at, state, "", whole.turns_text(state)) for state, at in places.items()]
    return _plan(seen.subject, branches[:MOST_WATCHED_STATES])


def _plan(problem: object, branches: Sequence[_Branch]) -> _Plan:
    """On a slide, each turn may stand beside its picture, so that the tree can stay upright."""
    pictures = {state: state_scene(problem, state).box for state in {b.state for b in branches}}
    parents: dict[Hashable, Hashable] = {
        place: place[:-1] for place in sorted(b.place for b in branches) if len(place) > 1
    }
    moves = {move_label(b.move, b.state) for b in branches if b.place in parents}

    def planned(across: bool | None, is_low: bool) -> _Plan:
        rooms: dict[_Place, Box] = {}
        for branch in branches:
            picture = Box.at((0, 0), pictures[branch.state].width, pictures[branch.state].height)
            notes = (note.box.padded(1) for note in _notes(branch, picture, is_low))
            rooms[branch.place] = Box.enclosing([picture, *notes, rooms.get(branch.place, picture)])
        nodes = {place: Scene([Rect(box, Style())]) for place, box in rooms.items()}
        return _Plan(branches, layout_for(nodes, parents, across, moves), rooms, is_low, {})

    if not (room := present_room()):
        return planned(None, is_low=False)
    plans = []
    for across, is_low in (False, True), (False, False), (True, False), (True, True):
        plans.append(planned(across, is_low))
        if room.fit(plans[-1].layout.box) >= 1:
            break
    return max(plans, key=lambda plan: room.fit(plan.layout.box))


def _scene(
    problem: object, plan: _Plan, shown: list[_Branch], focus: _Place, blank: bool = False
) -> Scene:
    """Edges that are not shown keep their room, so that no label moves."""
    boxes, visible = plan.layout.boxes, {branch.place for branch in shown}
    edges = {
        place: Edge(place[:-1], place, move_label(move, state), style)
        for place, state, move, *_, style in [*plan.branches, *shown]
        if len(place) > 1
    }
    hidden = {edge for place, edge in edges.items() if place not in visible}
    scene = plan.layout.edges(list(edges.values()), hidden)
    for box in boxes.values():
        scene.reserve(box)
    for branch in shown:
        look = branch.place, branch.turn, branch.costs, branch.halo, blank
        if look not in plan.nodes:
            plan.nodes[look] = _node(problem, plan, branch, blank)
        scene.include(plan.nodes[look])
    # An annotation points to a state's last place.
    for state, place in {branch.state: branch.place for branch in plan.branches}.items():
        scene.mark(("node", state), boxes[place].padded(-HALO + 1))
    scene.focus_on(boxes[focus])
    return scene


def _node(problem: object, plan: _Plan, branch: _Branch, blank: bool) -> Scene:
    box, picture = plan.layout.boxes[branch.place], state_scene(problem, branch.state)
    node = Scene()
    node.place(picture.faded() if branch.halo is _DROPPED else picture, (0, 0))
    notes = Scene([*_notes(branch, node.box, plan.is_low)])
    node.include(notes.hide_from(0) if blank else notes).reserve(plan.rooms[branch.place])
    scene = Scene([Rect(box, branch.halo, 7)] if branch.halo else [])
    scene.place(node, box.centre)
    return scene


def _notes(branch: _Branch, picture: Box, is_low: bool) -> list[Text]:
    """Its turn, over its costs."""
    lines = [branch.costs] if branch.costs else []
    beside = []
    if not is_low:
        lines.insert(0, branch.turn)
    elif branch.turn:
        beside.append(Text((picture.right + 3, 0), branch.turn, 11, "muted", anchor="start"))
    top = picture.bottom + 8.5
    return beside + [Text((0, top + 12 * row), text, 11, "muted") for row, text in enumerate(lines)]


def _sample(halo: Style) -> Rect:
    return Rect(Box(0, 0, 16, 12), halo, 3)


def _run_keys(run: Run[State, Move], present: Pass, step: int | None) -> list[tuple[Shape, str]]:
    keys = [_TURN_KEY, (_sample(IN_FRONTIER), "in the frontier")]
    if present.bound < inf:
        keys.append((_sample(_DROPPED), "over the bound"))
    elif run.strategy.width:
        keys.append((_sample(_DROPPED), "dropped"))
    elif step is not None and any(visit.replaced is not None for visit in present.visits):
        keys.append((_sample(_DROPPED), "since reached in another way"))
    if run.found:
        keys.append((_sample(ON_PATH), "the path"))
    return keys
