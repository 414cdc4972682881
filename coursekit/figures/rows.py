"""Scenes in rows that wrap, such as the keys of a legend."""

from collections.abc import Iterable
from typing import cast

from coursekit.figures.geometry import Box
from coursekit.figures.room import present_room
from coursekit.figures.scene import Group, Scene, Shape, Text


def flow(scenes: Iterable[Scene], *, gap: float = 24, width: float | None = None) -> Scene:
    """Scenes from left to right with their tops level, on as many rows as they need."""
    if width is None:
        width = room.width if (room := present_room()) else 860
    result = Scene()
    x = y = tallest = 0.0
    for scene in scenes:
        box = scene.box
        if x and x + box.width > width:
            y = y + tallest + gap * 0.7
            x = tallest = 0
        result.place(scene, (x + box.width / 2, y + box.height / 2))
        x = x + box.width + gap
        tallest = max(tallest, box.height)
    return result


def legend(entries: Iterable[tuple[Shape, str]], width: float = 860) -> Scene:
    """Samples with their meanings."""
    keys = []
    for sample, meaning in entries:
        key = Scene([sample])
        key.reserve(Box.at(sample.box.centre, 1, 16))
        keys.append(key.beside(Scene([Text((0, 0), meaning, 11, "muted")]), gap=6).grouped("key"))
    width = max(width, 340)
    if room := present_room():
        width = min(width, room.width)
    return flow(keys, gap=16, width=width).grouped("legend")


def without_legends(scene: Scene) -> Scene:
    """The captions under a legend move up into its place."""
    result, rise = Scene(), 0.0
    for group, piece in scene.pieces():
        if group == "legend":
            rise = piece.box.height + 10
        elif group:
            result.add(*without_legends(piece).grouped(cast(Group, group)).shapes)
        else:
            (shape,) = piece.shapes
            is_caption = isinstance(shape, Text) and shape.is_caption
            result.add(shape.moved(0, -rise) if is_caption else shape)
    return result
