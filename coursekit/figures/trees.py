"""Drawing a game tree: square nodes for MAX, round ones for MIN."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal

from coursekit.figures.fonts import text_width
from coursekit.figures.geometry import Box, Point, along, towards
from coursekit.figures.scene import EDGE, PATH_EDGE, Line, Rect, Scene, Style, Text
from coursekit.figures.themes import Colour
from coursekit.figures.tidy import tidy

_WIDEST = 1050  # a tree wider than this reads better on its side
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
    is_max: bool
    is_leaf: bool
    state: object = None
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
    value_room: float = 0
    note_room: float = 0
    """Widths to keep free, so that other steps or an answered version have the same layout."""


def tree_scene(root: TreeNode, players: tuple[str, str], *, across: bool | None = None) -> Scene:
    if across is None:
        scene = _Tree(root, across=False).scene(players)
        if scene.box.width <= _WIDEST:
            return scene
        return min(scene, _Tree(root, across=True).scene(players), key=lambda s: s.box.width)
    return _Tree(root, across).scene(players)


def value_width(text: str) -> float:
    return text_width(text, 13, bold=True)


def note_width(text: str) -> float:
    return text_width(text, 10.5)


class _Tree:
    """Labels stay within their level's band and edges within the gaps, so the two never meet."""

    def __init__(self, root: TreeNode, across: bool) -> None:
        self._across = across
        self._levels = [[root]]
        while below := [child for node in self._levels[-1] for child in node.children]:
            self._levels.append(below)
        nodes = [node for level in self._levels for node in level]
        self._blocks = {node: _block(node, across) for node in nodes}
        spans = {node: self._turn(block.box) for node, (block, _) in self._blocks.items()}
        self._offset = tidy(
            [root],
            {node: node.children for node in nodes},
            lambda node: (-spans[node].left, spans[node].right),
            gap=4 if across else 7,
        )
        self._before = [max(-spans[node].top for node in level) for level in self._levels]
        self._after = [
            max((spans[node].bottom for node in level if node.children), default=0)
            for level in self._levels
        ]
        strides = []
        for depth, level in enumerate(self._levels[:-1]):
            run = max(abs(self._offset[c] - self._offset[n]) for n in level for c in n.children)
            overhang = max(spans[node].bottom for node in level) - self._after[depth]
            gap = max(
                52 if across else 36,
                min(80, run / 3),
                2.6 * overhang if any(n.picture for n in level) else 0,
            )
            strides.append(self._after[depth] + gap + self._before[depth + 1])
        self._middles = [0.0, *accumulate(strides)]

    def scene(self, players: tuple[str, str]) -> Scene:
        scene = Scene()
        for depth, level in enumerate(self._levels):
            for node in level:
                for child in node.children:
                    self._edge(scene, node, child, depth)
        for depth, level in enumerate(self._levels):
            for node in level:
                x, y = self._point(node, self._middles[depth])
                scene.add(*(shape.moved(x, y) for shape in self._blocks[node][0].shapes))
        box = scene.box
        for middle, level in zip(self._middles, self._levels, strict=True):
            turns = {node.is_max for node in level if not node.is_leaf}
            if len(turns) == 1:
                name = players[0 if turns.pop() else 1]
                if self._across:
                    scene.add(Text((middle, box.top - 14), name, 11, "muted"))
                else:
                    scene.add(Text((box.left - 18, middle), name, 11, "muted", anchor="end"))
        return scene

    def _edge(self, scene: Scene, node: TreeNode, child: TreeNode, depth: int) -> None:
        here, there = self._middles[depth], self._middles[depth + 1]
        leaves, arrives = self._turn(self._blocks[node][1]), self._turn(self._blocks[child][1])
        start = self._point(node, here + self._after[depth])
        end = self._point(child, there - self._before[depth + 1])
        ends = self._point(node, here + leaves.bottom), self._point(child, there + arrives.top)
        points = list(dict.fromkeys([ends[0], start, end, ends[1]]))
        scene.add(Line(points, _EDGES[child.edge]))
        middle = along(start, end, 0.64)
        scene.mark(("edge", child.name), Box.at(middle, 16, 16))
        if child.edge == "struck":
            for shift in -2.2, 2.2:
                stroke = [towards(middle, end, shift, side) for side in (-6.5, 6.5)]
                scene.add(Line(stroke, Style("alert", width=1.8)))

    def _point(self, node: TreeNode, depth: float) -> Point:
        return (depth, self._offset[node]) if self._across else (self._offset[node], depth)

    def _turn(self, box: Box) -> Box:
        return Box(box.top, box.left, box.bottom, box.right) if self._across else box


def _block(node: TreeNode, across: bool) -> tuple[Scene, Box]:
    """A node with its labels, about the origin; and the part of it that edges touch."""
    ink: Colour = "faint" if node.faded else "ink"
    small = node.is_leaf or node.picture is not None
    height = 21 if small else 27
    width = max(height, max(value_width(node.value), node.value_room) + (7 if node.is_leaf else 11))
    badge = body = Box.at((0, 0), width, height)
    scene = Scene()
    if node.picture:
        scene.place(node.picture, (0, 0))
        body = scene.box.padded(1)
        if node.faded:
            scene = scene.faded()
        if across:
            badge = Box.at((body.right + 2 + width / 2, 0), width, height)
        else:
            badge = Box.at((0, body.bottom + 2 + height / 2), width, height)
        body = Box.around([body[:2], body[2:], badge[:2], badge[2:]])
    if node.current:
        style = Style("open", "open-wash", width=2.6)
    elif node.is_leaf:
        style = Style("faint", dashed=True) if node.faded else Style(fill="wash")
    else:
        style = Style(ink, "paper", width=1.4)
    scene.add(Rect(badge, style, 3 if node.is_leaf else 0 if node.is_max else height / 2))
    scene.add(Text(badge.centre, node.value, 13, "muted" if node.faded else ink, not node.is_leaf))
    scene.mark(("node", node.state), body)
    if node.has_more:
        after = (body.right + 9, 0) if across else (0, body.bottom + 8)
        scene.add(Text(after, "…" if across else "⋮", 11, "muted"))
    if node.picture and not across:
        scene.add(name := Text((0, body.top - 8), node.name, 11, "muted"))
        body = body._replace(top=name.box.top - 3) if node.name else body
    elif node.picture:
        scene.add(name := Text((body.left - 3, 0), node.name, 11, "muted", anchor="end"))
        body = body._replace(left=name.box.left - 4) if node.name else body
    elif node.is_leaf and across:
        scene.add(Text((body.right + 4, 0), node.name, 11, "muted", anchor="start"))
    elif node.is_leaf:
        scene.add(Text((0, body.bottom + 9), node.name, 11, "muted"))
    elif across:
        scene.add(Text((0, body.top - 8), node.name, 12, "muted"))
    else:
        scene.add(name := Text((body.left - 3, 0), node.name, 12, "muted", anchor="end"))
        scene.reserve(name.box.padded(6))  # so that the name is nearest to its own node
    scene.reserve(body)
    if room := max([node.note_room, *map(note_width, node.notes)]):
        corner = (-room / 2, body.bottom + 2) if across else (body.right + 4, -12)
        scene.reserve(Box(corner[0], corner[1], corner[0] + room, corner[1] + 24))
        for row, note in enumerate(node.notes):
            scene.add(
                Text((corner[0], corner[1] + 6 + 12 * row), note, 10.5, "open", anchor="start")
            )
    return scene, body
