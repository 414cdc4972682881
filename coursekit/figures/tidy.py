"""Tidy tree layout, after Reingold and Tilford: subtrees are pushed together until they touch."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Outline = list[tuple[float, float]]  # the left and right edge of a subtree at each level


def tidy(
    roots: Sequence[Node],
    children: Mapping[Node, Sequence[Node]],
    reach: Callable[[Node], tuple[float, float]],
    gap: float,
) -> dict[Node, float]:
    """Each node's position across the page. `reach` is the room it needs to left and right."""
    order = list(roots)
    for node in order:
        order += children.get(node, ())
    outlines: dict[Node, Outline] = {}
    offsets: dict[Node, float] = {}

    def pack(siblings: Sequence[Node]) -> Outline:
        packed: Outline = []
        for node in siblings:
            outline = outlines.pop(node)
            overlaps = [
                right - left for (_, right), (left, _) in zip(packed, outline, strict=False)
            ]
            # Cousins stand a little further apart than siblings.
            shift = max(
                (overlap + gap * (1.5 if level else 1) for level, overlap in enumerate(overlaps)),
                default=0,
            )
            offsets[node] = shift
            packed = [
                (packed[level][0] if level < len(packed) else left + shift, right + shift)
                for level, (left, right) in enumerate(outline)
            ] + packed[len(outline) :]
        middle = offsets[siblings[-1]] / 2 if siblings else 0
        for node in siblings:
            offsets[node] -= middle
        return [(left - middle, right - middle) for left, right in packed]

    for node in reversed(order):
        left, right = reach(node)
        outlines[node] = [(-left, right), *pack(children.get(node, ()))]
    pack(roots)
    for node in order:
        for child in children.get(node, ()):
            offsets[child] += offsets[node]
    return offsets
