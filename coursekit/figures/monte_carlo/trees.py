"""A Monte Carlo tree search as a tree of wins and visits, or as visits on the board."""

from collections.abc import Collection, Mapping
from heapq import heappop, heappush
from math import sqrt

from coursekit.adversarial.monte_carlo.events import Added, BackedUp, Place, Selected
from coursekit.adversarial.monte_carlo.run import MctsRun
from coursekit.adversarial.monte_carlo.tree import MonteCarloNode
from coursekit.base import limits
from coursekit.base.errors import InputError
from coursekit.base.wording import counted, joined
from coursekit.figures.figure import Figure
from coursekit.figures.monte_carlo.words import mcts_step, tally_text
from coursekit.figures.narration import players
from coursekit.figures.pictures.unfolded import game_node, pictures_of
from coursekit.figures.registry import figure_of
from coursekit.figures.scene import Circle, Scene, Style, Text
from coursekit.figures.trees import TreeNode, note_width, value_width

KEY = "A node shows wins/visits for the player who moved into it. The root shows its visits."
_NODES = 20  # by default
_NODES_IN_STEPS = 20
_MOST_STEPS = 120


@figure_of.register(MctsRun)
def draw_mcts(
    run: MctsRun,
    *,
    view: str = "tree",
    step: int | None = None,
    depth: int | None = None,
    nodes: int = _NODES,
    explain: bool = True,
    across: bool | None = None,
) -> Figure:
    """The tree's most visited `nodes`, or the tree after a `step`; or with `view="board"`, visits."""
    if view not in ("tree", "board"):
        raise InputError(f'view is {view!r}, but must be "tree" or "board".')
    if view == "board" and step is None:
        return _board_figure(run, explain)
    if view == "board":
        raise InputError('A step is drawn as a tree. Leave out view="board".')
    if step is not None:
        if step not in range((last := last_step(run)) + 1):
            raise InputError(f"step is {step!r}, but steps 0 to {last} of this run can be drawn.")
        return step_figure(run, step, step, explain, across)
    if nodes not in range(1, limits.NODES_DRAWN + 1):
        raise InputError(f"nodes is {nodes!r}, but must be from 1 to {limits.NODES_DRAWN}.")
    if depth is not None and (not isinstance(depth, int) or depth < 0):
        raise InputError(f"depth is {depth!r}, but must be a whole number, 0 or more.")
    shown = _most_visited(run.root, nodes, depth)
    drawn = _tree_nodes(run, shown)
    for place, node in shown.items():
        drawn[place].has_more = bool(node.children) and not drawn[place].children
    if run.root.children and (best := (run.root.most_visited().index,)) in drawn:
        drawn[best].edge = "best"
    lines = [f"{run!r}.", KEY]
    if any(len(drawn[place].children) < len(node.children) for place, node in shown.items()):
        lines.append(f"Only {counted(len(shown), 'node')} are drawn: the most visited.")
    return _figure(run, drawn[()], lines if explain else [], across)


def last_step(run: MctsRun) -> int:
    """Steps go on, a whole iteration at a time, for as long as the tree fits in a figure."""
    last = added = 0
    for step, event in enumerate(run.events[:_MOST_STEPS], 1):
        added += isinstance(event, Added)
        if added >= _NODES_IN_STEPS:
            break
        if isinstance(event, BackedUp):
            last = step
    return last


def step_figure(run: MctsRun, step: int, last: int, explain: bool, across: bool | None) -> Figure:
    """It keeps room for the tree as that will be after the `last` step."""
    final, now = run.tree_after(run.events[:last]), run.tree_after(run.events[:step])
    drawn = _tree_nodes(run, final)
    tallies = [t for e in run.events[:last] if isinstance(e, BackedUp) for t in e.tallies]
    room = max(value_width(tally_text(*tally)) for tally in [(0, 10), *tallies])
    for place, node in drawn.items():
        node.hidden, node.value_room, node.note_room = place not in now, room, note_width("0.00")
        node.value = _value(now[place], place) if place in now else ""
    if step:
        event = run.events[step - 1]
        for length in range(len(event.place) + 1):
            on_path = drawn[event.place[:length]]
            on_path.edge = "active"
            on_path.current = isinstance(event, BackedUp) or length == len(event.place)
        if isinstance(event, Selected):
            parent = now[event.place[:-1]]
            for child in parent.children:
                score = parent.ucb1(child, run.exploration)
                drawn[(*event.place[:-1], child.index)].notes = [f"{score:.2f}"]
    return _figure(run, drawn[()], [mcts_step(run, step, now)] if explain else [], across)


def _most_visited(
    root: MonteCarloNode, count: int, depth: int | None
) -> dict[Place, MonteCarloNode]:
    """A node has no more visits than its parent, so these hang together."""
    shown: dict[Place, MonteCarloNode] = {}
    waiting: list[tuple[int, float, Place, MonteCarloNode]] = [(0, 0, (), root)]
    while waiting and len(shown) < count:
        _, _, place, node = heappop(waiting)
        shown[place] = node
        if len(place) != depth:
            for child in node.children:
                heappush(waiting, (-child.visits, -child.wins, (*place, child.index), child))
    return shown


def _tree_nodes(run: MctsRun, nodes: Mapping[Place, MonteCarloNode]) -> dict[Place, TreeNode]:
    game, drawn = run.game, {}
    for place in sorted(nodes):
        node = nodes[place]
        move = str(node.move) if place else ""
        drawn[place] = game_node(
            game, node.state, move, not [*game.moves(node.state)], pictures_of(run)
        )
        drawn[place].value = _value(node, place)
        if place:
            drawn[place[:-1]].children.append(drawn[place])
    return drawn


def _value(node: MonteCarloNode, place: Place) -> str:
    return tally_text(node.wins, node.visits) if place else str(node.visits)


def _figure(run: MctsRun, root: TreeNode, lines: list[str], across: bool | None) -> Figure:
    max_name, min_name = players(run.game)
    scene = root.scene((f"{max_name} to move", f"{min_name} to move"), across=across)
    if lines:
        scene.caption(joined(lines, "\n"), least=540)
    return Figure(scene, joined([f"Search tree: {_text(root)}", *lines], "\n"))


def _text(node: TreeNode) -> str:
    below = joined(_text(child) for child in node.children if not child.hidden)
    notes = "".join(f"[{note}]" for note in node.notes)
    return f"{node.name} {node.value}{notes}".strip() + (f"({below})" if below else "")


def _board_figure(run: MctsRun, explain: bool) -> Figure:
    visits = {str(move): count for move, count in run.visits.items()}
    board = figure_of(run.game) if figure_of.has_own_version(run.game) else None
    if (
        board is None
        or not board.scene.spots
        or any(("cell", move) not in board.scene.spots for move in visits)
    ):
        raise InputError('view="board" is for a game whose moves are cells, such as Hex.')
    words = add_visits(board.scene, visits)
    if explain:
        board.scene.caption(f"{run!r}.", least=440)
    return Figure(board.scene, f"{board.text} {words}")


def add_visits(scene: Scene, visits: Mapping[str, int], covered: Collection[str] = ()) -> str:
    """Write each count on a disc in its cell, unless that is `covered`. Return them in words."""
    most, spots = max(visits.values(), default=0), scene.spots
    for move, count in visits.items():
        if move in covered:
            continue
        box = spots["cell", move]
        room = min(box.width, box.height)
        if count:
            scene.add(Circle(box.centre, room / 2 * sqrt(count / most), Style(fill="glow")))
        size = min(11, 1.4 * room / len(str(count)))
        scene.add(Text(box.centre, str(count), size, bold=count == most))
    return f"Visits: {joined(f'{move} {count}' for move, count in visits.items())}"
