"""A scene: four primitives, laid out once and written in any format."""

import textwrap
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar, cast, dataclass_transform

from coursekit.figures.fonts import code_width, text_width
from coursekit.figures.geometry import Box, Point, towards
from coursekit.figures.room import present_room
from coursekit.figures.themes import Colour

MARGIN = 12
_LETTER_WIDTH = 0.56  # on average, as a share of the size
LINE_SPACING = 1.4

Anchor = Literal["start", "middle", "end"]
Group = Literal["title", "legend", "key", "table", "panel", "page"]
"""Shapes that a slide may move as one.

A panel is a whole figure among others. A page only keeps room for all the rest, as it was laid out.
"""
Tag = tuple[Literal["node", "cell", "edge", "value", "focus", "begin", "end"], Hashable]
"""What is drawn at a place, and its name."""
_Made = TypeVar("_Made")
_FOCUS: Tag = "focus", None


@dataclass(frozen=True, slots=True)
class Style:
    """Says how a shape is painted. With no stroke and no fill, it is invisible."""

    stroke: Colour | None = None
    fill: Colour | None = None
    width: float = 1.2
    dashed: bool = False


@dataclass_transform(frozen_default=True)
def _shape(cls: type[_Made]) -> type[_Made]:
    """Scenes share shapes, so none may change. mypy sees to that: `frozen` trebles their cost."""
    return dataclass(slots=True, unsafe_hash=True)(cls)


class _Painted:
    __slots__ = ()
    style: Style

    @property
    def is_visible(self) -> bool:
        return bool(self.style.fill or self.style.stroke)


@_shape
class Rect(_Painted):
    """Paints a box, with corners of that radius."""

    box: Box
    style: Style
    radius: float = 0
    tag: Tag | None = None

    def moved(self, dx: float, dy: float) -> "Rect":
        left, top, right, bottom = self.box
        box = Box(left + dx, top + dy, right + dx, bottom + dy)
        return Rect(box, self.style, self.radius, self.tag)


@_shape
class Circle(_Painted):
    """Paints a disc or a ring."""

    centre: Point
    radius: float
    style: Style

    @property
    def box(self) -> Box:
        return Box.at(self.centre, 2 * self.radius, 2 * self.radius)

    def moved(self, dx: float, dy: float) -> "Circle":
        return Circle((self.centre[0] + dx, self.centre[1] + dy), self.radius, self.style)


@_shape
class Line(_Painted):
    """Paints straight pieces through the points. With a fill, it is a closed polygon."""

    points: Sequence[Point]
    style: Style

    @property
    def box(self) -> Box:
        return Box.around(self.points)

    def moved(self, dx: float, dy: float) -> "Line":
        return Line([(x + dx, y + dy) for x, y in self.points], self.style)


@_shape
class Text:
    """Paints one line of plain text. `at` is level with the middle of its digits."""

    at: Point
    text: str
    size: float = 13
    colour: Colour = "ink"
    bold: bool = False
    anchor: Anchor = "middle"
    is_caption: bool = False
    is_visible: bool = True
    is_code: bool = False
    paragraph: str = ""
    """Of the first of some wrapped lines: their whole text."""
    continues: bool = False
    """Whether it is one of the others."""

    @property
    def box(self) -> Box:
        if self.is_code:
            width = code_width(self.text, self.size)
        else:
            width = text_width(self.text, self.size, self.bold)
        shift = {"start": width / 2, "middle": 0, "end": -width / 2}[self.anchor]
        return Box.at((self.at[0] + shift, self.at[1]), width, self.size)

    def moved(self, dx: float, dy: float) -> "Text":
        # Not `replace`, which takes most of the time of a layout.
        return Text(
            (self.at[0] + dx, self.at[1] + dy),
            self.text,
            self.size,
            self.colour,
            self.bold,
            self.anchor,
            self.is_caption,
            self.is_visible,
            self.is_code,
            self.paragraph,
            self.continues,
        )


Shape = Rect | Circle | Line | Text

_UNPAINTED = Style()
EDGE = Style("muted")
FAINT_EDGE = Style("faint")
PATH_EDGE = Style("path", width=3.2)


@dataclass
class Scene:
    """Holds shapes, back to front."""

    shapes: list[Shape] = field(default_factory=list)

    def __hash__(self) -> int:
        """By identity, so that what is made from a finished scene can be remembered."""
        return id(self)

    def __post_init__(self) -> None:
        self._measured: list[tuple[int, list[Shape], Box]] = []
        """Runs of shapes whose box is known, each with its place. `shapes` may have changed since."""

    @classmethod
    def paragraph(
        cls, text: str, width: float, size: float = 12, colour: Colour = "muted"
    ) -> "Scene":
        """Centred lines of text."""
        return cls([*_wrapped(text, width, size, colour)])

    def add(self, *shapes: Shape) -> "Scene":
        self.shapes += shapes
        return self

    @property
    def box(self) -> Box:
        """It is asked for again and again as a scene grows, so only new shapes are measured."""
        boxes: list[Box] = []
        done = 0
        for start, run, box in self._measured:
            if start >= done and self.shapes[start : start + len(run)] == run:
                boxes += [shape.box for shape in self.shapes[done:start]]
                boxes.append(box)
                done = start + len(run)
        boxes += [shape.box for shape in self.shapes[done:]]
        box = boxes[0] if len(boxes) == 1 else Box.enclosing(boxes)
        self._measured = [(0, list(self.shapes), box)] if self.shapes else []
        return box

    def include(self, other: "Scene", dx: float = 0, dy: float = 0) -> "Scene":
        """Add another scene's shapes, moved by so much. They need no measuring again."""
        if other.shapes:
            left, top, right, bottom = other.box
            run = [shape.moved(dx, dy) for shape in other.shapes] if dx or dy else other.shapes[:]
            box = Box(left + dx, top + dy, right + dx, bottom + dy)
            self._measured.append((len(self.shapes), run, box))
            self.shapes += run
        return self

    @property
    def page(self) -> Box:
        """The area that a file shows."""
        return self.box.padded(MARGIN)

    def reserve(self, box: Box) -> None:
        """Keep room for something that other steps of the same figure will show."""
        self.add(Rect(box, _UNPAINTED))

    def mark(self, tag: Tag, box: Box) -> None:
        """Note where something is, as ("node", name), ("cell", name) or ("edge", name)."""
        self.add(Rect(box, _UNPAINTED, tag=tag))

    @property
    def marks(self) -> list[tuple[Tag, Box]]:
        """Every mark. Something that is drawn twice has two."""
        named = "node", "cell", "edge"
        rects = (shape for shape in self.shapes if isinstance(shape, Rect))
        return [(rect.tag, rect.box) for rect in rects if rect.tag and rect.tag[0] in named]

    def grouped(self, group: Group) -> "Scene":
        """The same shapes, between two marks."""
        spot = Box.at(self.box.centre, 0, 0)
        begin = Rect(spot, _UNPAINTED, tag=("begin", group))
        return Scene([begin]).include(self).add(Rect(spot, _UNPAINTED, tag=("end", group)))

    def pieces(self) -> Iterator[tuple[Hashable, "Scene"]]:
        """Each outermost group with its name, and each other shape by itself with None."""
        first = depth = 0
        for index, shape in enumerate(self.shapes):
            what, name = (isinstance(shape, Rect) and shape.tag) or (None, None)
            if what == "begin":
                first, depth = first if depth else index, depth + 1
            elif what == "end":
                depth -= 1
                if not depth:
                    yield name, Scene(self.shapes[first + 1 : index])
            elif not depth:
                yield None, Scene([shape])

    def without_legends(self) -> "Scene":
        """The captions under a legend move up into its place."""
        result, rise = Scene(), 0.0
        for group, piece in self.pieces():
            if group == "legend":
                rise = piece.box.height + 10
            elif group:
                result.add(*piece.without_legends().grouped(cast(Group, group)).shapes)
            else:
                (shape,) = piece.shapes
                is_caption = isinstance(shape, Text) and shape.is_caption
                result.add(shape.moved(0, -rise) if is_caption else shape)
        return result

    def moved(self, dx: float, dy: float) -> "Scene":
        return Scene().include(self, dx, dy)

    def scaled(self, factor: float) -> "Scene":
        return Scene([_scaled(shape, factor) for shape in self.shapes])

    def focus_on(self, box: Box) -> None:
        """Note a place for a stepper to keep in view. Of several, the last matters most."""
        self.mark(_FOCUS, box)

    @property
    def foci(self) -> list[Box]:
        return [rect.box for rect in self.shapes if isinstance(rect, Rect) and rect.tag == _FOCUS]

    @property
    def spots(self) -> dict[Tag, Box]:
        return dict(self.marks)

    def place(self, other: "Scene", centre: Point) -> None:
        x, y = other.box.centre
        self.include(other, centre[0] - x, centre[1] - y)

    def below(self, other: "Scene", gap: float = 12) -> "Scene":
        """Add another scene, centred under this one."""
        box = self.box
        self.place(other, (box.centre[0], box.bottom + gap + other.box.height / 2))
        return self

    def beside(self, other: "Scene", gap: float = 20) -> "Scene":
        """Add another scene, to the right of this one."""
        box = self.box
        self.place(other, (box.right + gap + other.box.width / 2, box.centre[1]))
        return self

    def hide_from(self, first: int) -> "Scene":
        """Make the shapes from that index on invisible. They keep their room."""
        self.shapes[first:] = [_hidden(shape) for shape in self.shapes[first:]]
        return self

    @property
    def visible(self) -> list[Shape]:
        shown = [shape for shape in self.shapes if shape.is_visible]
        return [shape for shape in shown if not isinstance(shape, Text) or shape.text]

    def faded(self) -> "Scene":
        """The same shapes in pale grey."""
        return Scene([_faded(shape) for shape in self.shapes])

    def arrow(self, points: Sequence[Point], style: Style = EDGE) -> None:
        tip, behind = points[-1], points[-2]
        length = 5.5 + 1.6 * style.width
        head = [towards(tip, behind, length, side * length * 0.42) for side in (1, -1)]
        self.add(
            Line([*points[:-1], towards(tip, behind, length * 0.8)], style),
            Line([tip, *head], Style(fill=style.stroke)),
        )

    def caption(
        self, text: str, *, colour: Colour = "muted", least: float = 300, hidden: bool = False
    ) -> "Scene":
        """Add words under the scene, wrapped to its width."""
        if room := present_room():
            least = min(least, room.width)
        lines = _wrapped(text, max(self.box.width, least), 12, colour)
        words = Scene([replace(line, is_caption=True, is_visible=not hidden) for line in lines])
        return self.below(words, gap=10)

    def legend(
        self, keys: Iterable[tuple[Shape, str]], width: float = 860, gap: float = 12
    ) -> "Scene":
        """Add samples with their meanings under the scene, in rows of that width."""
        entries = []
        for sample, meaning in keys:
            key = Scene([sample])
            key.reserve(Box.at(sample.box.centre, 1, 16))
            key.beside(Scene([Text((0, 0), meaning, 11, "muted")]), gap=6)
            entries.append(key.grouped("key"))
        width = max(width, 340)
        if room := present_room():
            width = min(width, room.width)
        return self.below(flow(entries, gap=16, width=width).grouped("legend"), gap)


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


def _hidden(shape: Shape) -> Shape:
    if isinstance(shape, Text):
        return replace(shape, is_visible=False)
    return replace(shape, style=Style())


def _scaled(shape: Shape, factor: float) -> Shape:
    match shape:
        case Text((x, y), _, size):
            return replace(shape, at=(x * factor, y * factor), size=size * factor)
        case Rect(box, _, radius):
            return replace(shape, box=Box(*(side * factor for side in box)), radius=radius * factor)
        case Circle((x, y), radius, style):
            return Circle((x * factor, y * factor), radius * factor, style)
        case Line(points, style):
            return Line([(x * factor, y * factor) for x, y in points], style)


def _faded(shape: Shape) -> Shape:
    if isinstance(shape, Text):
        return replace(shape, colour="faint")
    stroke: Colour | None = "faint" if shape.style.stroke else None
    fill: Colour | None = "paper" if shape.style.fill else None
    return replace(shape, style=replace(shape.style, stroke=stroke, fill=fill))


def _wrapped(text: str, width: float, size: float, colour: Colour) -> list[Text]:
    columns = max(8, int(width / size / _LETTER_WIDTH))
    lines: list[Text] = []
    for part in text.splitlines():
        for row, words in enumerate(textwrap.wrap(part, columns)):
            line = Text((0, len(lines) * size * LINE_SPACING), words, size, colour)
            lines.append(replace(line, continues=True) if row else replace(line, paragraph=part))
    return lines
