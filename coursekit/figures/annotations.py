"""A lecturer's own highlights, labels, title and caption, added to finished scenes."""

import math
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypedDict

from coursekit.base.errors import InputError
from coursekit.base.wording import joined, listed, quoted, sentences
from coursekit.figures.fonts import text_width
from coursekit.figures.geometry import Box, Point
from coursekit.figures.labels import OTHER_ANGLES, box_beside
from coursekit.figures.scene import Line, Rect, Scene, Shape, Style, Tag, Text

_SIZE = 12
_GLOW = Style(fill="glow")
_ANGLES = (0, 90, 180, 270, *OTHER_ANGLES)
_GAPS = range(5, 2000, 9)
_MOST_NAMES_LISTED = 8


class Annotations(TypedDict, total=False):
    highlight: Collection[Hashable]
    labels: Mapping[Hashable, object]
    title: str
    caption: str
    legend: bool


class _Spot(NamedTuple):
    """Where a node or a cell is drawn."""

    box: Box
    is_cell: bool


def take_annotations(options: dict[str, Any], leaving: Collection[str] = ()) -> Annotations:
    """Move the annotations out of a user's options, but for those that a picture handles itself."""
    annotations = Annotations()
    for name in ("highlight", "labels", "title", "caption", "legend"):
        if name in options and name not in leaving:
            annotations[name] = options.pop(name)
    return annotations


def annotated(
    scenes: Sequence[Scene], annotations: Annotations, *, clear_of: Sequence[Scene]
) -> list[Scene]:
    """The same additions to each scene, placed clear of everything in the scenes `clear_of`."""
    if not annotations.get("legend", True):
        scenes, clear_of = (
            [scene.without_legends() for scene in scenes],
            [scene.without_legends() for scene in clear_of],
        )
    if "caption" in annotations:
        scenes = [_uncaptioned(scene) for scene in scenes]
        clear_of = [_uncaptioned(scene) for scene in clear_of]
    everything = Scene([shape for scene in clear_of for shape in scene.shapes])
    marks = list(dict.fromkeys(everything.marks))

    highlighted = [spot for name in _highlighted(annotations) for spot in _spots(name, marks)]
    halos = [Rect(spot.box.padded(4.5), _GLOW, 9) for spot in highlighted if not spot.is_cell]
    cells = [spot.box for spot in highlighted if spot.is_cell]
    everything.add(*halos)

    labels: list[Shape] = []
    if "labels" in annotations:
        labeller = _Labeller(everything.shapes)
        for name, label in annotations["labels"].items():
            for spot in _spots(name, marks):
                labels += labeller.place(" ".join(str(label).split()), spot)
    everything.add(*labels)

    headings = _title_and_caption(everything.box, annotations)
    return [Scene([*halos, *_lit(scene, cells), *labels, *headings.shapes]) for scene in scenes]


def described(text: str, annotations: Annotations) -> str:
    """A figure's text form with the additions."""
    lines = [annotations.get("title"), text, annotations.get("caption")]
    if annotations.get("highlight"):
        lines.append(f"highlighted: {joined(_highlighted(annotations))}")
    if labels := annotations.get("labels"):
        lines.append(f"labels: {joined(f'{name} {label}' for name, label in labels.items())}")
    return joined((line for line in lines if line), "\n")


def _highlighted(annotations: Annotations) -> list[Hashable]:
    """The names to highlight. One name may be given without a list."""
    names = annotations.get("highlight", ())
    return [names] if isinstance(names, str | int | bytes) else list(names)


def _uncaptioned(scene: Scene) -> Scene:
    return Scene([s for s in scene.shapes if not (isinstance(s, Text) and s.is_caption)])


def _title_and_caption(frame: Box, annotations: Annotations) -> Scene:
    scene = Scene()
    scene.reserve(frame)
    scene = scene.grouped("page")
    if caption := annotations.get("caption"):
        scene.caption(str(caption))
    if title := annotations.get("title"):
        heading = Scene.paragraph(str(title), max(frame.width, 300), size=16, colour="ink")
        centre = frame.centre[0], frame.top - 12 - heading.box.height / 2
        scene.place(heading.grouped("title"), centre)
    return scene


def _spots(wanted: Hashable, marks: Sequence[tuple[Tag, Box]]) -> list[_Spot]:
    """Where a node or a cell is drawn, by itself or by its text. Nodes come before the cells in them."""
    for sort in "node", "cell":
        boxes = [box for (what, name), box in marks if what == sort and str(name) == str(wanted)]
        if boxes:
            return [_Spot(box, is_cell=sort == "cell") for box in boxes]
    names = list(dict.fromkeys(name for (what, name), _ in marks if what != "edge"))
    more = ", and more" if len(names) > _MOST_NAMES_LISTED else ""
    advice = f"It has {listed(names[:_MOST_NAMES_LISTED])}{more}." if names else ""
    raise InputError(sentences(f"The figure has nothing called {quoted(wanted)} to mark.", advice))


def _lit(scene: Scene, cells: Collection[Box]) -> Iterator[Shape]:
    """A cell's mark comes just after its background, which is where its glow belongs."""
    for shape in scene.shapes:
        yield shape
        if isinstance(shape, Rect) and shape.tag is not None and shape.box in cells:
            yield Rect(shape.box.padded(-1), _GLOW, 3)


class _Labeller:
    """Puts a label in its cell if that is free, or else nearby, on a leader if it has to go far."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._texts: list[Box] = []
        self._bodies: list[Box] = []
        self._segments: list[tuple[Point, Point]] = []
        distinct = {repr(shape): shape for shape in shapes}  # the steps of a run share most shapes
        for shape in distinct.values():
            if isinstance(shape, Line):
                self._segments += pairwise(shape.points)
            elif isinstance(shape, Text):
                if shape.text:
                    self._texts.append(shape.box)
            elif shape.is_visible:
                self._bodies.append(shape.box)

    def place(self, text: str, spot: _Spot) -> list[Shape]:
        owner = spot.box
        width = text_width(text, _SIZE, bold=True)
        inside = Box.at(owner.centre, width, _SIZE)
        fits = spot.is_cell and width < owner.width - 2 and self._is_clear(inside)
        box = inside if fits else self._outside(owner, width)
        self._texts.append(box)
        label = Text(box.centre, text, _SIZE, "alert", bold=True)
        is_near = not spot.is_cell and owner.padded(9).overlaps(box)
        if fits or is_near:
            return [label]
        leader = _leader(owner, box)
        self._segments.append(leader)
        return [label, Line(leader, Style("alert", width=1))]

    def _is_clear(self, box: Box) -> bool:
        room = box.padded(2.5)
        crossed = any(room.is_crossed(*segment) for segment in self._segments)
        return not crossed and not any(map(room.overlaps, self._texts))

    def _outside(self, owner: Box, width: float) -> Box:
        """The nearest free place whose leader crosses no text, or else as little as can be."""
        best, fewest = None, math.inf
        for gap in _GAPS:
            for degrees in _ANGLES:
                box = box_beside(owner, width, _SIZE, degrees, gap)
                if not self._is_clear(box) or any(map(box.padded(2).overlaps, self._bodies)):
                    continue
                leader = _leader(owner, box)
                crossings = sum(text.is_crossed(*leader) for text in self._texts)
                if crossings == 0:
                    return box
                if crossings < fewest:
                    best, fewest = box, crossings
        return best or box


def _leader(owner: Box, label: Box) -> tuple[Point, Point]:
    """The short line that joins a label to what it names."""
    end = label.padded(2).nearest_to(owner.centre)
    return owner.padded(-1).nearest_to(end), end
