"""Any game as a tree: blank, as a search left it or at one of its steps, or as a proof."""

import math
from collections.abc import Hashable
from functools import lru_cache
from itertools import accumulate

from coursekit.adversarial.calls import Moment, TreePlace, moment, step_ends
from coursekit.adversarial.events import Cutoff
from coursekit.adversarial.game import ExplicitTree, Game, State
from coursekit.adversarial.knowledge import show_range
from coursekit.adversarial.probabilities import Chances, own_chances
from coursekit.adversarial.proofs import Branch, ProofTree
from coursekit.adversarial.run import GameRun
from coursekit.adversarial.view import View
from coursekit.base import limits
from coursekit.base.errors import InputError
from coursekit.base.wording import counted, joined, listed, number
from coursekit.figures.figure import Figure
from coursekit.figures.narration import cutoff_reason, game_step, mover, players
from coursekit.figures.pictures.unfolded import (
    ROOT,
    UnfoldedTree,
    add_explanation,
    cut_note,
    game_node,
)
from coursekit.figures.registry import figure_of
from coursekit.figures.trees import TreeNode, note_width, value_width

_MOST_REASONS = 8
_MOST_STEPS_MEASURED = 200
_MOST_LEAVES_MEASURED = 500


def draw_game(
    game: Game[State, object],
    *,
    depth: int | None = None,
    names: bool | None = None,
    across: bool | None = None,
    triangles: bool = False,
    chance: bool = False,
    unknown: Hashable = None,
) -> Figure:
    """Draw a game's tree with only its leaves' scores. `names` shows or hides every node's name.

    With `chance`, or if the game has probabilities, chance moves in place of MIN. The `unknown`
    leaf has x for its score.
    """
    view = View(game, {}, Chances(game) if chance else own_chances(game))
    tree = UnfoldedTree(view, depth, names)
    written = game.leaf_scores if isinstance(game, ExplicitTree) else {}
    static = game.static_values if isinstance(game, ExplicitTree) else {}
    for _, node, drawn in tree.items():
        if drawn.is_leaf and unknown is not None and node == unknown:
            drawn.value = "x"
        elif drawn.is_leaf:
            drawn.value = number(written[str(node)] if written else view.score(node))
        elif str(node) in static:
            drawn.notes = [f"static {number(static[str(node)])}"]
            drawn.note_room = note_width(drawn.notes[0])
    lines = []
    if isinstance(game, ExplicitTree) and game.scores_for == "mover":
        lines.append("Each score is for the player to move at that leaf.")
    figure = tree.figure(lines, across, triangles=triangles)
    first = "chance" if view.is_chance(view.root) else mover(game, game.start)
    return Figure(figure.scene, f"Game tree, {first} first: {figure.text}")


@figure_of.register(GameRun)
def draw_game_run(
    run: GameRun,
    *,
    step: int | None = None,
    cutoff: int | None = None,
    windows: bool | None = None,
    depth: int | None = None,
    explain: bool = True,
    names: bool | None = True,
    across: bool | None = None,
    triangles: bool = False,
    blank: bool = False,
) -> Figure:
    """What the search has learnt: at its end, at a `step`, or at its nth `cutoff`.

    `windows` shows α and β beside each node entered; by default, only during a step.
    """
    if cutoff is not None:
        step = _step_of_cutoff(run, cutoff)
    if windows is None:
        windows = step is not None
    tree = SearchedTree(run, step, depth=depth, names=names, windows=windows)
    rooms = _value_rooms(run, tuple(tree.nodes.items()), tree.depth, at_end=step is None)
    for place, drawn in tree.drawn.items():
        drawn.value_room = max(drawn.value_room, rooms[place])
    if blank:
        _clear(tree, run)
    if not explain:
        lines = []
    elif step is None:
        lines = _summary(run, names)
    else:
        lines = [game_step(run, tree.now)]
    return tree.figure(lines, across, blank, triangles)


class SearchedTree(UnfoldedTree):
    """Fills in a game's tree with what a search has learnt, by its end or by a `step`."""

    def __init__(
        self,
        run: GameRun,
        step: int | None = None,
        *,
        depth: int | None = None,
        names: bool | None = True,
        windows: bool = True,
    ) -> None:
        super().__init__(run.view, depth, names)
        self.now = now = moment(run, step, depth=self.depth)
        for place, node, drawn in self.items():
            _show_progress(drawn, place, node, now)
        if windows and run.has_windows:
            _show_windows(self, now, only_open=step is not None)
        if now.finished:
            _mark_best_line(self, run)
        if isinstance(now.event, Cutoff):
            _mark_reasons(self, now.event, now)


def _step_of_cutoff(run: GameRun, cutoff: int) -> int:
    steps = [
        step
        for step, end in enumerate(step_ends(run))
        if end > 0 and isinstance(run.events[end - 1], Cutoff)
    ]
    if cutoff not in range(1, len(steps) + 1):
        raise InputError(f"cutoff is {cutoff!r}, but {counted(len(steps), 'cutoff')} can be drawn.")
    return steps[cutoff - 1]


def _summary(run: GameRun, names: bool | None) -> list[str]:
    lines = [f"{run!r}."]
    if run.is_for_mover:
        lines.append("Each value is for the player to move there.")
    if run.view.depth is not None:
        lines.append(f"It stops at depth {run.view.depth}. Dots mark the estimated leaves.")
    # A reason names nodes, so it is of use only where their names are drawn.
    if names and isinstance(run.game, ExplicitTree) and len(run.cutoffs) <= _MOST_REASONS:
        lines += [cutoff_reason(cut) for cut in run.cutoffs]
    return lines


def _leaf_score(run: GameRun, node: Hashable) -> str:
    score = run.view.score(node)
    return show_range(run.as_reported(node, (score, score)))


@lru_cache(maxsize=4)
def _value_rooms(
    run: GameRun, nodes: tuple[tuple[TreePlace, Hashable], ...], depth: int, at_end: bool
) -> dict[TreePlace, float]:
    """The width to keep for each node's value, so that no step moves it and no blank betrays it."""
    steps: list[int | None] = [None]
    least = value_width("?")
    if not at_end and isinstance(run.game, ExplicitTree):
        steps += range(min(len(step_ends(run)), _MOST_STEPS_MEASURED + 1))
    elif not at_end:  # too costly to measure, so allow for any range
        score = max(map(number, run.leaves[:_MOST_LEAVES_MEASURED]), key=value_width)
        least = value_width(f"{score}..0")

    leaves = {
        place: value_width(_leaf_score(run, node))
        for place, node in nodes
        if not run.view.moves(node)
    }
    inner = {place: least for place, _ in nodes if place not in leaves}
    for step in steps:
        now = moment(run, step, depth=depth)
        for place, node in nodes:
            if place in inner and now.visited(place):
                inner[place] = max(inner[place], value_width(show_range(now.known(node))))
    if at_end:
        inner = dict.fromkeys(inner, max(inner.values(), default=0))
    return inner | leaves


def _show_progress(drawn: TreeNode, place: TreePlace, node: Hashable, now: Moment) -> None:
    """Give a node the value that is known so far, and say how the search has treated it."""
    visited = now.visited(place)
    if visited:
        drawn.value = show_range(now.known(node))
    elif any(now.skipped(place[:length]) for length in range(len(place) + 1)):
        drawn.value = "?"
    drawn.show_visit(visited, place == now.place and not now.finished, place in now.stack)
    if now.skipped(place):
        drawn.edge = "struck"


def _show_windows(tree: UnfoldedTree, now: Moment, *, only_open: bool) -> None:
    """Write α and β beside each inner node that was entered, or each whose call is open."""
    bounds = {-math.inf, *now.run.leaves[:_MOST_LEAVES_MEASURED]}
    room = max(note_width(f"α {number(bound)}") for bound in bounds)
    for place, _, drawn in tree.items():
        if drawn.is_leaf:
            continue
        drawn.note_room = room
        is_open = place in now.stack or place == now.place
        if place in now.windows and (is_open or not only_open):
            alpha, beta = now.windows[place]
            drawn.notes = [f"α {number(alpha)}", f"β {number(beta)}"]


def _mark_best_line(tree: UnfoldedTree, run: GameRun) -> None:
    place = ROOT
    for _, best in run.best_line(tree.nodes[ROOT]):
        matches = [child for child in tree.children(place) if tree.nodes[child] == best]
        if not matches or tree.drawn[matches[0]].faded:
            return
        place = matches[0]
        tree.drawn[place].edge = "best"


def _mark_reasons(tree: UnfoldedTree, cut: Cutoff, now: Moment) -> None:
    """Mark the moves that supplied the α and β of a cutoff."""
    if cut.reason != "window":
        return
    for place, _, drawn in tree.items():
        parent = place[:-1]
        if place != ROOT and parent in now.stack:
            move = tree.drawn[parent].state, drawn.state
            if move in (cut.alpha_from, cut.beta_from):
                drawn.edge = "reason"


def _clear(tree: UnfoldedTree, run: GameRun) -> None:
    """Take away all that the search found, but keep the room for it."""
    for _, node, drawn in tree.items():
        drawn.value = _leaf_score(run, node) if drawn.is_leaf else ""
        drawn.edge = "plain"
        drawn.faded = drawn.current = False
        drawn.notes = []


@figure_of.register(ProofTree)
def draw_proof(proof: ProofTree, *, across: bool | None = None, triangles: bool = False) -> Figure:
    game, levels = proof.claim.game, proof.levels
    depth = max(
        level for level, total in enumerate(accumulate(levels)) if total <= limits.NODES_DRAWN
    )
    max_name, _ = players(game)
    lines = [f"{joined(levels, ' + ')} = {proof.size:,} nodes. Scores are for {max_name}."]
    if depth == len(levels) - 1:
        shown = str(proof)
    else:
        shown = listed(branch.move for branch in proof.root.children)
        lines.append(cut_note(depth))
    scene = _proof_node(game, proof.root, depth).scene(
        players(game), across=across, triangles=triangles
    )
    add_explanation(scene, lines)
    return Figure(scene, "\n".join([f"Proof tree: {shown}", *lines]))


def _proof_node(game: Game[Hashable, object], branch: Branch, depth: int) -> TreeNode:
    """A branch of a proof, with `depth` levels below it."""
    move = "" if branch.move is None else str(branch.move)
    node = game_node(game, branch.state, move, not branch.children, {})
    if branch.value is not None:
        node.value = number(branch.value)
    if depth > 0:
        node.children = [_proof_node(game, child, depth - 1) for child in branch.children]
    else:
        node.has_more = bool(branch.children)
    return node
