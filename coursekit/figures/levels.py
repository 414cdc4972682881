"""A graph laid out level by level, with a picture in each node."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from coursekit.figures.fonts import text_width
from coursekit.figures.geometry import Box, Point, bowed
from coursekit.figures.labels import Placer
from coursekit.figures.scene import EDGE, Line, Scene, Style, Text
from coursekit.figures.tidy import tidy


@dataclass(frozen=True)
class Edge:
    start: Hashable
    end: Hashable
    label: str = ""
    style: Style = EDGE
    arrow: bool = False


class LevelLayout:
    """Each node stands one level after its parent, and edges run only in the gaps between levels.

    Levels go down the page, or to the right if `across`.
    """

    def __init__(
        self,
        sizes: Mapping[Hashable, tuple[float, float]],
        parents: Mapping[Hashable, Hashable],
        *,
        across: bool,
        label_width: float = 0,
    ) -> None:
        self._across, self._parents = across, parents
        # A long label has no room beside a slanting edge, so the edge ends in a straight stub for it.
        self._stub = 0 if label_width < 24 else label_width + 22 if across else 28
        children = defaultdict(list)
        for child, parent in parents.items():
            children[parent].append(child)
        roots = [node for node in sizes if node not in parents]
        self.level = dict.fromkeys(roots, 0)
        order = list(roots)
        for node in order:
            order += children[node]
            self.level.update(dict.fromkeys(children[node], self.level[node] + 1))
        turned = {node: self._turn(size) for node, size in sizes.items()}
        least = 0 if across else label_width + 14
        self._offset = tidy(
            roots, children, lambda node: (max(least, turned[node][0]) / 2,) * 2, gap=14
        )
        depth = max(self.level.values()) + 1
        self._thickness = [0.0] * depth
        self._gaps = [24.0 if self._stub else 40.0] * depth
        for node, level in self.level.items():
            self._thickness[level] = max(self._thickness[level], turned[node][1])
            if node in parents:  # a long sideways edge needs a deeper gap, to keep its slope
                run = abs(self._offset[node] - self._offset[parents[node]])
                self._gaps[level - 1] = max(self._gaps[level - 1], min(90, run / 4))
        self._gaps = [gap + self._stub for gap in self._gaps]
        self._starts = [0.0, *accumulate(map(sum, zip(self._thickness, self._gaps, strict=True)))]
        self.boxes = {node: Box.at(self._point(node, 0.5), *sizes[node]) for node in sizes}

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
            label = None
            if edge.label and (not self._stub or self._parents.get(edge.end) == edge.start):
                label = placer.beside(
                    line[-2:], text_width(edge.label, 11), 11, prefer=0.45 if self._stub else 0.6
                )
                scene.reserve(label)
            if edge in hidden:
                scene.reserve(Box.around(line))
                continue
            if edge.arrow:
                scene.arrow(line, edge.style)
            else:
                scene.add(Line(line, edge.style))
            if label:
                scene.add(Text(label.centre, edge.label, 11, edge.style.stroke or "ink"))
        return scene

    def level_names(self, scene: Scene) -> None:
        """Number the levels in the margin."""
        box = scene.box
        for level, thickness in enumerate(self._thickness):
            middle = self._starts[level] + thickness / 2
            if self._across:
                scene.add(Text((middle, box.top - 14), f"level {level}", 11, "muted"))
            else:
                scene.add(
                    Text((box.left - 16, middle), f"level {level}", 11, "muted", anchor="end")
                )

    def _turn(self, point: Point) -> Point:
        return (point[1], point[0]) if self._across else point

    def _point(self, node: Hashable, through: float, aside: float = 0, before: float = 0) -> Point:
        level = self.level[node]
        depth = self._starts[level] + self._thickness[level] * through - before
        return self._turn((self._offset[node] + aside, depth))

    def _route(self, edge: Edge, two_way: bool) -> list[Point]:
        rise = self.level[edge.end] - self.level[edge.start]
        if rise:
            aside = 5 * rise * two_way
            upper, lower = (edge.start, edge.end)[::rise]
            line = [self._point(upper, 1, aside), self._point(lower, 0, aside)]
            if self._stub:
                line.insert(1, self._point(lower, 0, aside, self._stub))
            return line[::rise]
        forwards = 1 if self._offset[edge.end] > self._offset[edge.start] else -1
        ends = self._point(edge.start, 1, 6 * forwards), self._point(edge.end, 1, -6 * forwards)
        depth = 14 + 4 * forwards * two_way
        return bowed(*ends, depth * forwards * (-1 if self._across else 1))
