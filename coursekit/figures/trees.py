"""Drawing a game tree: MAX, MIN and chance each have a shape of node."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from coursekit.base.wording import joined
from coursekit.figures.badges import Outline, badge_shape, badge_size, text_place
from coursekit.figures.fonts import text_width
from coursekit.figures.geometry import Box, Point, along, towards
from coursekit.figures.levels import margin_label
from coursekit.figures.room import present_room
from coursekit.figures.scene import EDGE, PATH_EDGE, Line, Rect, Scene, Style, Text
from coursekit.figures.themes import Colour
from coursekit.figures.tidy import tidy

_WIDEST = 1050  # a tree wider than this reads better on its side
_SPACINGS, _CLOSEST = (1, 0.6), 0.45  # of the gaps on a slide, as shares of the usual
_VALUE_SIZE = 13
_NOTE_SIZE = 11
_EDGES = {
    "plain": EDGE,
    "best": PATH_EDGE,
    "active": Style("ink", width=2.6),
    "faded": Style("faint"),
    "struck": Style("muted", width=1, dashed=True),
    "reason": Style("open", width=3.6),
}


@dataclass(eq=False)
class TreeNode:
    """Says how to draw a node of a game tree, and those below it."""

    is_max: bool
    is_leaf: bool
    state: Hashable = None
    is_chance: bool = False
    probability: str = ""
    """Of the move to it."""
    name: str = ""
    value: str = ""
    picture: Scene | None = None
    notes: list[str] = field(default_factory=list)
    children: list["TreeNode"] = field(default_factory=list)
    edge: Literal["plain", "best", "active", "faded", "struck", "reason"] = "plain"
    """How to draw the edge from its parent."""
    faded: bool = False
    current: bool = False
    has_more: bool = False
    """Its children are not drawn."""
    hidden: bool = False
    """It keeps its room, for a later step in which it has been added."""
    value_room: float = 0
    note_room: float = 0
    """Widths to keep free, so that other steps or an answered version have the same layout."""

    def show_visit(self, is_visited: bool, is_current: bool, is_open: bool) -> None:
        """Show how a search has treated it. It is open from its call until that returns."""
        self.faded, self.current = not is_visited, is_current
        if not is_visited:
            self.edge = "faded"
        elif is_open or is_current:
            self.edge = "active"

    def make_room(self, value: str, note: str = "") -> None:
        """Keep room for a value and a note as wide as these."""
        self.value_room, self.note_room = value_width(value), note_width(note)

    def scene(
        self, players: tuple[str, str], *, across: bool | None = None, triangles: bool = False
    ) -> Scene:
        """Draw its tree. MAX, MIN and chance are squares, circles and hexagons; or △, ▽ and circles."""
        if room := present_room():
            closest = []
            for way in [False, True] if across is None else [across]:
                closest.append(_Tree(self, way, triangles, _CLOSEST).scene(players))
                if room.fit(closest[-1].box) >= 1:
                    roomier = (
                        _Tree(self, way, triangles, each).scene(players) for each in _SPACINGS
                    )
                    return next((s for s in roomier if room.fit(s.box) >= 1), closest[-1])
            return max(closest, key=lambda scene: room.fit(scene.box))
        if across is not None:
            return _Tree(self, across, triangles).scene(players)
        upright = _Tree(self, False, triangles).scene(players)
        if upright.box.width <= _WIDEST:
            return upright
        sideways = _Tree(self, True, triangles).scene(players)
        return min(upright, sideways, key=lambda scene: scene.box.width)


def value_width(text: str) -> float:
    return text_width(text, _VALUE_SIZE, bold=True)


def note_width(text: str) -> float:
    return text_width(text, _NOTE_SIZE)


class _Block(NamedTuple):
    """A node with its labels, drawn about the origin."""

    scene: Scene
    body: Box
    """The part of it that edges touch."""


class _Tree:
    """Labels stay within their level's band and edges within the gaps, so the two never meet."""

    def __init__(self, root: TreeNode, across: bool, triangles: bool, spacing: float = 1) -> None:
        self._across, self._spacing = across, spacing
        self._levels = [[root]]
        while below := [child for node in self._levels[-1] for child in node.children]:
            self._levels.append(below)
        nodes = [node for level in self._levels for node in level]
        self._blocks = {node: _block(node, across, triangles) for node in nodes}
        # Each block's box as it would be if the levels went down the page.
        self._spans = {node: self._turn(self._blocks[node].scene.box) for node in nodes}
        self._offset = tidy(
            [root],
            {node: node.children for node in nodes},
            lambda node: (-self._spans[node].left, self._spans[node].right),
            gap=(4 if across else 7) * spacing,
        )
        # How far each level's band reaches from its middle, towards the root and away from it.
        self._before = [max(-self._spans[node].top for node in level) for level in self._levels]
        self._after = [
            max((self._spans[node].bottom for node in level if node.children), default=0)
            for level in self._levels
        ]
        strides = [
            self._after[depth] + self._gap_after(depth) + self._before[depth + 1]
            for depth in range(len(self._levels) - 1)
        ]
        self._middles = [0.0, *accumulate(strides)]

    def scene(self, players: tuple[str, str]) -> Scene:
        scene = Scene()
        for depth, level in enumerate(self._levels):
            for node in level:
                for child in node.children:
                    first = len(scene.shapes)
                    self._add_edge(scene, node, child, depth)
                    if child.hidden:
                        scene.hide_from(first)
        for middle, level in zip(self._middles, self._levels, strict=True):
            for node in level:
                scene.include(_placed(self._blocks[node].scene, self._point(node, middle)))
        self._add_players(scene, players)
        return scene

    def _gap_after(self, depth: int) -> float:
        """Room for edges to keep their slope, and to pass any leaf that hangs out of the band."""
        level = self._levels[depth]
        sideways = max(
            abs(self._offset[child] - self._offset[node])
            for node in level
            for child in node.children
        )
        gap = max(52 if self._across else 36, min(80, sideways / 3)) * self._spacing
        if any(node.picture for node in level):
            overhang = max(self._spans[node].bottom for node in level) - self._after[depth]
            gap = max(gap, 2.6 * overhang)
        return gap

    def _add_players(self, scene: Scene, players: tuple[str, str]) -> None:
        """Name the player in the margin of each level on which only one moves."""
        box = scene.box
        for middle, level in zip(self._middles, self._levels, strict=True):
            names = {_mover(node, players) for node in level if not node.is_leaf}
            if len(names) == 1:
                scene.add(margin_label(names.pop(), middle, box, across=self._across, gap=18))

    def _add_edge(self, scene: Scene, node: TreeNode, child: TreeNode, depth: int) -> None:
        """Straight out of one band, slanting across the gap, and straight into the next."""
        here, there = self._middles[depth], self._middles[depth + 1]
        start = self._point(node, here + self._turn(self._blocks[node].body).bottom)
        gap_start = self._point(node, here + self._after[depth])
        gap_end = self._point(child, there - self._before[depth + 1])
        end = self._point(child, there + self._turn(self._blocks[child].body).top)
        points = list(dict.fromkeys([start, gap_start, gap_end, end]))
        scene.add(Line(points, _EDGES[child.edge]))
        middle = along(gap_start, gap_end, 0.64)
        scene.mark(("edge", child.name), Box.at(middle, 16, 16))
        if child.edge == "struck":
            for shift in -2.2, 2.2:
                stroke = [towards(middle, gap_end, shift, side) for side in (-6.5, 6.5)]
                scene.add(Line(stroke, Style("alert", width=1.8)))

    def _point(self, node: TreeNode, depth: float) -> Point:
        return (depth, self._offset[node]) if self._across else (self._offset[node], depth)

    def _turn(self, box: Box) -> Box:
        return Box(box.top, box.left, box.bottom, box.right) if self._across else box


def _mover(node: TreeNode, players: tuple[str, str]) -> str:
    if node.is_chance:
        return "chance"
    return players[0] if node.is_max else players[1]


def _block(node: TreeNode, across: bool, triangles: bool) -> _Block:
    """The trees of a quiz, and the steps of a run, have the same few nodes again and again."""
    look = vars(node) | {"notes": tuple(node.notes), "children": (), "edge": "plain"}
    return _remembered_block(across, triangles, **look)


@lru_cache(maxsize=4096, typed=True)
def _remembered_block(across: bool, triangles: bool, **look: Any) -> _Block:
    scene, body = _new_block(TreeNode(**look), across, triangles)
    seen = set(map(id, scene.visible))
    fewer = Scene([s for s in scene.shapes if id(s) in seen or (isinstance(s, Rect) and s.tag)])
    fewer.reserve(scene.box)  # one piece of room does for all that is not seen
    return _Block(fewer, body)


@lru_cache(maxsize=2048)
def _placed(block: Scene, at: Point) -> Scene:
    """From one step to the next, nearly every node is where and as it was."""
    return block.moved(*at)


def _new_block(node: TreeNode, across: bool, triangles: bool) -> _Block:
    outline = _outline_of(node, triangles)
    width, height = badge_size(
        outline, max(value_width(node.value), node.value_room), bool(node.picture)
    )
    scene = Scene()
    if node.picture:
        scene.place(node.picture, (0, 0))
        frame = scene.box.padded(1)
        if node.faded:
            scene = scene.faded()
        centre = (frame.right + 2 + width / 2, 0) if across else (0, frame.bottom + 2 + height / 2)
        badge = Box.at(centre, width, height)
        body = Box.enclosing([frame, badge])
    else:
        badge = body = Box.at((0, 0), width, height)
    colour: Colour = "muted" if node.faded else "ink"
    scene.add(badge_shape(outline, badge, _badge_style(node)))
    scene.add(
        Text(text_place(outline, badge), node.value, _VALUE_SIZE, colour, bold=not node.is_leaf)
    )
    scene.mark(("node", node.state), body)
    if node.picture:
        scene.mark(("value", node.state), badge)
    if node.current:
        scene.focus_on(body)
    if node.has_more and across:
        scene.add(Text((body.right + 9, 0), "…", 11, "muted"))
    elif node.has_more:
        scene.add(Text((0, body.bottom + 8), "⋮", 11, "muted"))
    if node.picture:
        body = _add_move(scene, joined(filter(None, [node.name, node.probability])), body, across)
    else:
        _add_name(scene, node, body, across)
    _add_notes(scene, node, body, across)
    if node.probability and not node.picture:
        body = _add_move(scene, node.probability, body, across)
    if across and outline in ("up", "down") and not node.picture:  # edges meet its sloping sides
        body = body._replace(left=body.left if node.probability else -width / 4, right=width / 4)
    scene.reserve(body)
    return _Block(scene.hide_from(0) if node.hidden else scene, body)


def _outline_of(node: TreeNode, triangles: bool) -> Outline:
    if node.is_leaf:
        return "leaf"
    if node.is_chance:
        return "round" if triangles else "hexagon"
    if triangles:
        return "up" if node.is_max else "down"
    return "square" if node.is_max else "round"


def _badge_style(node: TreeNode) -> Style:
    if node.current:
        return Style("open", "open-wash", width=2.6)
    if node.is_leaf:
        return Style("faint", dashed=True) if node.faded else Style(fill="wash")
    return Style("faint" if node.faded else "ink", "paper", width=1.4)


def _add_move(scene: Scene, move: str, body: Box, across: bool) -> Box:
    """Write the move where the edge arrives. Returns the body, grown to hold it."""
    if across:
        text = Text((body.left - 3, 0), move, 11, "muted", anchor="end")
        grown = body._replace(left=text.box.left - 4)
    else:
        text = Text((0, body.top - 8), move, 11, "muted")
        grown = body._replace(top=text.box.top - 3)
    scene.add(text)
    return grown if move else body


def _add_name(scene: Scene, node: TreeNode, body: Box, across: bool) -> None:
    """Write the name on a side that no edge touches."""
    more = 14 if node.has_more else 0
    if node.is_leaf and across:
        scene.add(Text((body.right + 4 + more, 0), node.name, 11, "muted", anchor="start"))
    elif node.is_leaf:
        scene.add(Text((0, body.bottom + 9 + more), node.name, 11, "muted"))
    elif across:
        scene.add(Text((0, body.top - 8), node.name, 12, "muted"))
    else:
        text = Text((body.left - 3, 0), node.name, 12, "muted", anchor="end")
        scene.add(text)
        scene.reserve(text.box.padded(6))  # so that the name is nearest to its own node


def _add_notes(scene: Scene, node: TreeNode, body: Box, across: bool) -> None:
    width = max([node.note_room, *map(note_width, node.notes)])
    if width == 0:
        return
    left, top = (-width / 2, body.bottom + 2) if across else (body.right + 4, -12)
    scene.reserve(Box(left, top, left + width, top + 24))
    for row, note in enumerate(node.notes):
        scene.add(Text((left, top + 6 + 12 * row), note, _NOTE_SIZE, "open", anchor="start"))
