"""Finding each label a place where nothing touches it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from coursekit.figures.geometry import Box, Point, point_on


class Placer:
    """Remembers the boxes and lines on a figure, and fits labels between them."""

    def __init__(self, boxes: Iterable[Box], lines: Iterable[Sequence[Point]]) -> None:
        self._boxes = list(boxes)
        self._segments = [(Box.around(s).padded(1), s) for line in lines for s in pairwise(line)]
        self.clashes = 0

    def near(self, owner: Box, width: float, height: float) -> Box:
        """Room for a label around a node, above it if possible."""
        return self._best(_around(owner, width, height))

    def beside(self, line: list[Point], width: float, height: float, *, prefer: float = 0.5) -> Box:
        """Room for a label next to a line, as near as can be to a fraction of its length."""
        return self._best(_alongside(line, width, height, prefer))

    def _best(self, candidates: Iterator[Box]) -> Box:
        best, fewest = Box(0, 0, 0, 0), math.inf
        for box in candidates:
            room = box.padded(1.5)
            clashes = 2 * sum(map(room.overlaps, self._boxes)) + sum(
                room.overlaps(bounds) and room.is_crossed(*segment)
                for bounds, segment in self._segments
            )
            if clashes < fewest:
                best, fewest = box, clashes
            if not clashes:
                break
        self.clashes += fewest > 0
        self._boxes.append(best)
        return best


def _around(owner: Box, width: float, height: float) -> Iterator[Box]:
    x, y = owner.centre
    for gap in 4, 10, 18:
        for degrees in 90, 270, 0, 180, 45, 135, 315, 225, *range(15, 360, 30):
            dx, dy = math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))
            reach_x, reach_y = (owner.width + width) / 2 + gap, (owner.height + height) / 2 + gap
            scale = 1 / max(abs(dx), abs(dy))
            yield Box.at((x + dx * scale * reach_x, y + dy * scale * reach_y), width, height)


def _alongside(line: list[Point], width: float, height: float, prefer: float) -> Iterator[Box]:
    fractions = sorted((tenth / 20 for tenth in range(3, 18)), key=lambda f: abs(f - prefer))
    for gap in 4, 9:
        for fraction in fractions:
            (x, y), (dx, dy) = point_on(line, fraction)
            distance = abs(dy) * (width / 2 + 1.5) + abs(dx) * (height / 2 + 1.5) + gap - 1.5
            for side in (1, -1) if dx >= 0 else (-1, 1):  # above the line first
                yield Box.at((x + side * dy * distance, y - side * dx * distance), width, height)
