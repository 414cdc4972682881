"""A graph laid out level by level, with a picture in each node."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import dist

from coursekit.figures.fonts import text_width
from coursekit.figures.geometry import Box, Point, bowed
from coursekit.figures.labels import Placer
from coursekit.figures.scene import EDGE, Line, Scene, Style, Text
from coursekit.figures.tidy import level_order, tidy

LABEL_SIZE = 11
_LONG_LABEL = 24  # the width from which a label has no room beside a slanting edge


@dataclass(frozen=True)
class Edge:
    start: Hashable
    end: Hashable
    label: str = ""
    style: Style = EDGE
    arrow: bool = False


class LevelLayout:
    """Each node stands one level after its parent, and edges run only in the gaps between levels.

    Levels go down the page, or to the right if `across`. `spacing` is a share of the usual gaps.
    """

    def __init__(
        self,
        sizes: Mapping[Hashable, tuple[float, float]],
        parents: Mapping[Hashable, Hashable],
        *,
        across: bool,
        label_width: float = 0,
        spacing: float = 1,
    ) -> None:
        self._across, self._parents, self._spacing = across, parents, spacing
        self._stub = _stub_length(label_width, across)
        roots = [node for node in sizes if node not in parents]
        children: dict[Hashable, list[Hashable]] = defaultdict(list)
        for child, parent in parents.items():
            children[parent].append(child)
        self.level: dict[Hashable, int] = {}
        for node in level_order(roots, children):
            self.level[node] = self.level[parents[node]] + 1 if node in parents else 0

        def reach(node: Hashable) -> tuple[float, float]:
            breadth, _ = self._turn(sizes[node])
            if not across:
                breadth = max(breadth, label_width + 14)
            return breadth / 2, breadth / 2

        self._offset = tidy(roots, children, reach, gap=14 if spacing == 1 else 6)
        self._thickness = [0.0] * (max(self.level.values()) + 1)
        for node, level in self.level.items():
            _, thickness = self._turn(sizes[node])
            self._thickness[level] = max(self._thickness[level], thickness)
        strides = [
            thickness + gap for thickness, gap in zip(self._thickness, self._gaps(), strict=True)
        ]
        self._starts = [0.0, *accumulate(strides)]
        self.boxes = {node: Box.at(self._point(node, 0.5), *sizes[node]) for node in sizes}
        self.box = Box.enclosing(self.boxes.values())

    def can_route(self, edge: Edge) -> bool:
        """An edge that skips a level, or loops, would have to cross nodes."""
        return edge.start != edge.end and abs(self.level[edge.start] - self.level[edge.end]) <= 1

    def edges(self, edges: Sequence[Edge], hidden: Collection[Edge] = ()) -> Scene:
        """The edges and their labels. Hidden ones still claim their room, so that nothing moves."""
        scene = Scene()
        arcs = {(edge.start, edge.end) for edge in edges}
        lines = {edge: self._route(edge, (edge.end, edge.start) in arcs) for edge in edges}
        placer = Placer(self.boxes.values(), lines.values())
        for edge, line in lines.items():
            label = self._place_label(edge, line, placer)
            if label:
                scene.reserve(label)
            if edge in hidden:
                scene.reserve(Box.around(line))
                continue
            if edge.arrow:
                scene.arrow(line, edge.style)
            else:
                scene.add(Line(self._up_to_its_nodes(edge, line), edge.style))
            if label:
                scene.add(Text(label.centre, edge.label, LABEL_SIZE, edge.style.stroke or "ink"))
        return scene

    def level_names(self, scene: Scene) -> None:
        """Number the levels in the margin."""
        box = scene.box
        for level, thickness in enumerate(self._thickness):
            middle = self._starts[level] + thickness / 2
            scene.add(margin_label(f"level {level}", middle, box, across=self._across))

    def _gaps(self) -> list[float]:
        """The room after each level. A long sideways edge needs more, to keep its slope."""
        least = 40 * self._spacing
        gaps = [24.0 if self._stub else least] * len(self._thickness)
        for node, level in self.level.items():
            if node in self._parents:
                sideways = abs(self._offset[node] - self._offset[self._parents[node]])
                gaps[level - 1] = max(gaps[level - 1], min(90, sideways / 4) * self._spacing**2)
        return [gap + self._stub for gap in gaps]

    def _place_label(self, edge: Edge, line: list[Point], placer: Placer) -> Box | None:
        """A node has one stub, so of long labels only that from its parent is shown."""
        from_parent = self._parents.get(edge.end) == edge.start
        if not edge.label or (self._stub and not from_parent):
            return None
        width = text_width(edge.label, LABEL_SIZE)
        return placer.beside(line[-2:], width, LABEL_SIZE, prefer=0.45 if self._stub else 0.6)

    def _up_to_its_nodes(self, edge: Edge, line: list[Point]) -> list[Point]:
        """A node may be thinner than its level, and a route only crosses the gap between levels."""
        first = self.boxes[edge.start].nearest_to(line[0])
        last = self.boxes[edge.end].nearest_to(line[-1])
        before = [first] if dist(first, line[0]) > 1 else []
        return [*before, *line, last] if dist(last, line[-1]) > 1 else [*before, *line]

    def _turn(self, point: Point) -> Point:
        """From (along a level, through the levels) to the page's (x, y), or back."""
        return (point[1], point[0]) if self._across else point

    def _point(self, node: Hashable, through: float, aside: float = 0, before: float = 0) -> Point:
        """A point of a node. `through` is 0 on its parent's side, and 1 on its children's."""
        level = self.level[node]
        depth = self._starts[level] + self._thickness[level] * through - before
        return self._turn((self._offset[node] + aside, depth))

    def _route(self, edge: Edge, two_way: bool) -> list[Point]:
        aside = 5 if two_way else 0  # opposite arcs keep apart
        if self.level[edge.start] < self.level[edge.end]:
            return self._descent(edge.start, edge.end, aside)
        if self.level[edge.start] > self.level[edge.end]:
            return self._descent(edge.end, edge.start, -aside)[::-1]
        return self._bow(edge, two_way)

    def _descent(self, upper: Hashable, lower: Hashable, aside: float) -> list[Point]:
        start, end = self._point(upper, 1, aside), self._point(lower, 0, aside)
        if self._stub:
            return [start, self._point(lower, 0, aside, before=self._stub), end]
        return [start, end]

    def _bow(self, edge: Edge, two_way: bool) -> list[Point]:
        """An edge within a level hangs in the gap after it."""
        sign = 1 if self._offset[edge.end] > self._offset[edge.start] else -1
        start, end = self._point(edge.start, 1, 6 * sign), self._point(edge.end, 1, -6 * sign)
        depth = 14 + 4 * sign if two_way else 14
        side = -sign if self._across else sign
        return bowed(start, end, depth * side)


def margin_label(text: str, middle: float, drawing: Box, *, across: bool, gap: float = 16) -> Text:
    """A level's name: `gap` to the left of the drawing, or above it if levels go across."""
    if across:
        return Text((middle, drawing.top - 14), text, 11, "muted")
    return Text((drawing.left - gap, middle), text, 11, "muted", anchor="end")


def _stub_length(label_width: float, across: bool) -> float:
    """An edge with a long label ends in a straight stub, for the label to stand beside."""
    if label_width < _LONG_LABEL:
        return 0
    return label_width + 22 if across else 28
