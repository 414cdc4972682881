"""The top of a game's tree, as nodes that are ready to be filled in and drawn."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from coursekit.adversarial.calls import TreePlace
from coursekit.adversarial.game import AnyGame, ExplicitTree
from coursekit.adversarial.view import View
from coursekit.base import limits
from coursekit.base.wording import joined, number
from coursekit.figures.figure import Figure
from coursekit.figures.narration import players, probability_texts
from coursekit.figures.registry import state_scene
from coursekit.figures.scene import Scene, Text
from coursekit.figures.trees import TreeNode, value_width

ROOT: TreePlace = ()
_MOST_PICTURES = 60


class UnfoldedTree:
    """A game's tree as far down as fits, with a shared state drawn once for each way to it."""

    def __init__(self, view: View, depth: int | None, names: bool | None) -> None:
        self._view, self._names = view, names
        self.nodes: dict[TreePlace, Hashable] = {ROOT: view.root}
        self.drawn = {ROOT: self._unfilled(view.root, move="")}
        self.depth = 0
        self._is_cut = False
        self._unfold(depth)

    def items(self) -> Iterator[tuple[TreePlace, Hashable, TreeNode]]:
        return ((place, node, self.drawn[place]) for place, node in self.nodes.items())

    def children(self, place: TreePlace) -> list[TreePlace]:
        return [(*place, index) for index in range(len(self.drawn[place].children))]

    def figure(
        self, lines: list[str], across: bool | None, blank: bool = False, triangles: bool = False
    ) -> Figure:
        """The picture, with lines of explanation under it. A blank one only keeps their room."""
        if self._is_cut:
            lines = [*lines, cut_note(self.depth)]
        scene = self.drawn[ROOT].scene(players(self._view.game), across=across, triangles=triangles)
        tree_shapes = len(scene.shapes)
        add_explanation(scene, lines)
        if blank:
            return Figure(scene.hide_from(tree_shapes), self._text(ROOT))
        return Figure(scene, "\n".join([self._text(ROOT), *lines]))

    def _unfold(self, depth: int | None) -> None:
        """Add whole levels until the game ends, or the depth is reached, or no more fit."""
        most = limits.NODES_DRAWN
        if depth is None and not isinstance(self._view.game, ExplicitTree):
            most = _MOST_PICTURES
        level = [ROOT]
        while below := self._moves_from(level):
            if self.depth == depth or len(self.nodes) + len(below) > most:
                self._is_cut = True
                for place in level:
                    self.drawn[place].has_more |= not self.drawn[place].is_leaf
                return
            for place, (move, node) in below.items():
                self.nodes[place] = node
                self.drawn[place] = self._unfilled(node, str(move))
                self.drawn[place[:-1]].children.append(self.drawn[place])
            for place in level:
                if self.drawn[place].is_chance:
                    self._add_probabilities(place)
            level = list(below)
            self.depth += 1

    def _add_probabilities(self, place: TreePlace) -> None:
        texts = probability_texts(self._view.probabilities(self.nodes[place]))
        for child, text in zip(self.drawn[place].children, texts, strict=True):
            child.probability = f"{child.probability}: {text}".removeprefix(": ")

    def _moves_from(self, level: list[TreePlace]) -> dict[TreePlace, tuple[object, Hashable]]:
        return {
            (*place, index): (move, child)
            for place in level
            for index, (move, child) in enumerate(self._view.moves(self.nodes[place]))
        }

    def _unfilled(self, node: Hashable, move: str) -> TreeNode:
        view, game = self._view, self._view.game
        state = view.state(node)
        drawn = game_node(game, state, move, not view.moves(node), pictures_of(view))
        drawn.is_chance = not drawn.is_leaf and view.is_chance(node)
        drawn.has_more = view.is_estimated(node)
        if not isinstance(game, ExplicitTree):
            return drawn
        show_name = self._names
        if show_name is None:
            show_name = game.is_named(str(state)) or not drawn.is_leaf or drawn.has_more
        if not show_name:
            drawn.name = ""
        if position := game.position(str(state)):
            drawn.picture = state_scene(position.game, position.state)
            drawn.probability = "" if position.move is None else str(position.move)
        if not drawn.is_leaf:
            # Room for any bound, so that a blank tree and an answered one are laid out alike.
            low, high = game.score_range
            drawn.value_room = max(value_width(number(score)) for score in (low, high, -low, -high))
            if view.chances:
                drawn.value_room = max(drawn.value_room, value_width("00/00"))
        return drawn

    def _text(self, place: TreePlace) -> str:
        node = self.drawn[place]
        text = f"{node.state}" if node.picture else node.name
        if node.value:
            text = f"{text}={node.value}" if text else node.value
        if node.probability:
            text = f"{node.probability}: {text}"
        if node.notes:
            text += f"[{joined(node.notes)}]"
        if node.children:
            text += f"({joined(self._text(child) for child in self.children(place))})"
        return f"✂{text}" if node.edge == "struck" else text


@lru_cache(maxsize=4)
def pictures_of(run: object) -> dict[Hashable, Scene]:
    """Where its states' pictures are kept, since every step draws the same ones."""
    return {}


def game_node(
    game: AnyGame, state: Hashable, move: str, is_leaf: bool, pictures: dict[Hashable, Scene]
) -> TreeNode:
    """A written-out tree's node shows its name. Any other shows its move and its state's picture."""
    node = TreeNode(game.max_to_move(state), is_leaf, state, name=str(state))
    if not isinstance(game, ExplicitTree):
        if state not in pictures:
            pictures[state] = state_scene(game, state)
        node.name, node.picture = move, pictures[state]
    return node


def cut_note(depth: int) -> str:
    return f"The tree is cut at depth {depth}."


def add_explanation(scene: Scene, lines: list[str]) -> None:
    """Words under a tree. Three lines or more are aligned left, if they need no wrapping."""
    if len(lines) > 2:
        block = Scene()
        for row, line in enumerate(lines):
            block.add(Text((0, 17 * row), line, 12, "muted", anchor="start", is_caption=True))
        if block.box.width < max(scene.box.width, 700):
            scene.below(block, gap=14)
            return
    if lines:
        scene.caption("\n".join(lines), least=420)
