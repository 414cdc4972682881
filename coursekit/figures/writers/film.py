"""Scenes as a GIF. A frame is the one before, with only what has changed drawn again."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import IO, TYPE_CHECKING

from coursekit.figures.geometry import Box
from coursekit.figures.scene import Line, Scene, Shape, Text
from coursekit.figures.themes import Theme
from coursekit.figures.writers.pages import Crop, pictures

if TYPE_CHECKING:
    from PIL.Image import Image

_GRID = 4  # at any zoom in quarters, its lines fall between pixels, so patches leave no seam
_SCREEN = 1280 * 720  # pixels, past which a frame is not enlarged
_MOST_PIXELS = 400_000_000  # in all: an older Pillow holds every frame at once
_MOST_PATCHES = 12

_Drawing = dict[object, tuple[Shape, Box]]
"""Each shape with all that it may paint, back to front, by something that tells equal shapes."""


def save_gif(scenes: Sequence[Scene], theme: Theme, file: IO[bytes], seconds: float) -> None:
    frames = _frames(scenes, theme)
    durations = [1000 * seconds] * (len(scenes) - 1) + [3000 * seconds]  # it rests on the last
    options = {"duration": durations, "loop": 0, "optimize": False}
    next(frames).save(file, "GIF", save_all=True, append_images=frames, **options)


def _frames(scenes: Sequence[Scene], theme: Theme) -> Iterator["Image"]:
    page = _on_the_grid(scenes[0].page)
    zoom = _zoom(page.width * page.height, len(scenes))
    reaches: dict[object, Box] = {}
    drawings = [_drawing(scene, reaches) for scene in scenes]
    patches = [_changes(before, after, page) for before, after in pairwise(drawings)]
    crops = (
        Crop(Scene([shape for shape, reach in drawing.values() if reach.overlaps(box)]), box)
        for drawing, boxes in zip(drawings, [[page], *patches], strict=True)
        for box in boxes
    )
    drawn = pictures(crops, theme, zoom)
    frame = next(drawn)
    yield frame
    for boxes in patches:
        frame = frame.copy()
        for box in boxes:
            corner = round((box.left - page.left) * zoom), round((box.top - page.top) * zoom)
            frame.paste(next(drawn), corner)
        yield frame


def _zoom(area: float, frames: int) -> float:
    zoom = min(2, max(1, math.sqrt(_SCREEN / area)), math.sqrt(_MOST_PIXELS / area / frames))
    return max(1, math.floor(zoom * _GRID)) / _GRID


def _drawing(scene: Scene, reaches: dict[object, Box]) -> _Drawing:
    drawing: _Drawing = {}
    for shape in scene.visible:
        key = (tuple(shape.points), shape.style) if isinstance(shape, Line) else shape
        if key not in reaches:
            reaches[key] = _reach(shape)
        drawing.pop(key, None)  # drawn twice, it shows where it was drawn last
        drawing[key] = shape, reaches[key]
    return drawing


def _reach(shape: Shape) -> Box:
    if isinstance(shape, Text):  # a letter from another font may be wider than we measure it
        return shape.box.padded(shape.size * (0.5 if shape.text.isascii() else 2))
    return shape.box.padded(shape.style.width)


def _changes(before: _Drawing, after: _Drawing, page: Box) -> list[Box]:
    """A few boxes, apart from one another, that hold every difference."""
    kept_before, kept_after = [k for k in before if k in after], [k for k in after if k in before]
    changed = [reach for key, (_, reach) in before.items() if key not in after]
    changed += [reach for key, (_, reach) in after.items() if key not in before]
    changed += [after[a][1] for b, a in zip(kept_before, kept_after, strict=True) if a != b]
    boxes: list[Box] = []
    for box in map(_on_the_grid, changed):
        while near := [other for other in boxes if other.overlaps(box)]:
            boxes = [other for other in boxes if other not in near]
            box = Box.enclosing([box, *near])
        boxes.append(box)
        if len(boxes) > _MOST_PATCHES:
            return [page]
    return boxes


def _on_the_grid(box: Box) -> Box:
    down, up = (
        (math.floor(side / _GRID) for side in box[:2]),
        (math.ceil(side / _GRID) for side in box[2:]),
    )
    return Box(*(side * _GRID for side in (*down, *up)))
