"""Scenes as PowerPoint slides, of shapes and text that can be edited. Import this only when wanted."""

import math
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from io import BytesIO
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.dml import MSO_LINE
from pptx.enum.shapes import MSO_CONNECTOR, MSO_SHAPE
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.oxml.xmlchemy import BaseOxmlElement
from pptx.presentation import Presentation as Deck
from pptx.shapes.autoshape import Shape as DeckShape
from pptx.shapes.connector import Connector
from pptx.slide import Slide
from pptx.text.text import TextFrame
from pptx.util import Length, Pt

from coursekit.base import limits
from coursekit.base.errors import LimitError
from coursekit.figures.geometry import Box, Point
from coursekit.figures.scene import LINE_SPACING, Circle, Line, Rect, Scene, Shape, Style, Text
from coursekit.figures.slides import SLIDE, zoom_on_a_slide
from coursekit.figures.themes import Colour, Palette
from coursekit.figures.writers.svg import for_xml

# Every PowerPoint has these, and they are as wide as the fonts that a scene is measured with.
_FAMILY, _CODE_FAMILY = "Verdana", "Courier New"
_BLANK_LAYOUT = 6
_ALIGNMENTS = {"start": PP_ALIGN.LEFT, "middle": PP_ALIGN.CENTER, "end": PP_ALIGN.RIGHT}


class _Item(NamedTuple):
    """What becomes one shape of a slide."""

    shape: Shape
    texts: list[Text]
    """The lines that a text was wrapped to, or the text inside a solid shape."""


def save_deck(slides: Sequence[tuple[Scene, str]], palette: Palette, file: IO[bytes]) -> None:
    """A slide for each scene, with its words in the notes."""
    count = sum(len(scene.visible) for scene, _ in slides)
    if count > limits.SHAPES_IN_A_DECK:
        raise LimitError(
            f"A .pptx holds {limits.SHAPES_IN_A_DECK:,} shapes, but this has {count:,}. "
            "Save fewer steps, with last=, or save a .pdf."
        )
    deck = _empty_deck()
    made: dict[str, BaseOxmlElement] = {}
    for scene, words in slides:
        slide = deck.slides.add_slide(deck.slide_layouts[_BLANK_LAYOUT])
        _Painter(slide, scene.page, palette).paint(scene, made)
        slide.notes_slide.notes_text_frame.text = for_xml(words)
    content = BytesIO()
    deck.save(content)
    _copy_without_dates(content, file)


def _empty_deck() -> Deck:
    deck = Presentation()
    assert deck.slide_width is not None
    stretch = Pt(SLIDE.width) / deck.slide_width
    deck.slide_width, deck.slide_height = Pt(SLIDE.width), Pt(SLIDE.height)
    # The template is 4:3, and the user may add slides of their own. Layouts inherit from the master.
    for page in *deck.slide_layouts, deck.slide_master:
        for box in page.placeholders:
            left, top, width, height = box.left, box.top, box.width, box.height
            box.left, box.width = round(left * stretch), round(width * stretch)
            box.top, box.height = top, height
    about = deck.core_properties
    about.author = about.last_modified_by = about.title = about.comments = ""
    return deck


def _copy_without_dates(content: IO[bytes], file: IO[bytes]) -> None:
    with ZipFile(content) as dated, ZipFile(file, "w") as undated:
        for name in dated.namelist():
            undated.writestr(ZipInfo(name), dated.read(name), ZIP_DEFLATED)


class _Painter:
    def __init__(self, slide: Slide, page: Box, palette: Palette) -> None:
        self._shapes, self._page, self._palette = slide.shapes, page, palette
        self._zoom = zoom_on_a_slide(page)
        slide.background.fill.solid()
        slide.background.fill.fore_color.rgb = self._colour("paper")

    def paint(self, scene: Scene, made: dict[str, BaseOxmlElement]) -> None:
        """Steps share most of their shapes, and to copy one that is `made` is many times quicker."""
        tree, elements = self._shapes.element, []
        for item in _items(scene.visible):
            key = repr((self._page, item))
            if key not in made:
                self._add(item)
                made[key] = tree[-1]
                tree.remove(made[key])  # or each new shape would search all the others for an id
            elements.append(deepcopy(made[key]))
        tree.extend(elements)
        for number, names in enumerate(tree.xpath(".//p:cNvPr"), 1):
            names.id = number

    def _add(self, item: _Item) -> None:
        shape, texts = item
        if isinstance(shape, Text):
            self._add_text(shape, texts)
        elif isinstance(shape, Line):
            self._add_line(shape)
        else:
            solid = self._add_solid(shape)
            for text in texts:
                self._write(solid.text_frame, text)

    def _add_solid(self, shape: Rect | Circle) -> DeckShape:
        box = shape.box
        if isinstance(shape, Circle):
            added = self._shapes.add_shape(MSO_SHAPE.OVAL, *self._frame(box))
        elif shape.radius:
            added = self._shapes.add_shape(MSO_SHAPE.ROUNDED_RECTANGLE, *self._frame(box))
            added.adjustments[0] = min(0.5, shape.radius / max(min(box.width, box.height), 1))
        else:
            added = self._shapes.add_shape(MSO_SHAPE.RECTANGLE, *self._frame(box))
        self._style(added, shape.style)
        return added

    def _add_line(self, line: Line) -> None:
        start, *rest = map(self._point, line.points)
        if len(rest) == 1:
            self._style(
                self._shapes.add_connector(MSO_CONNECTOR.STRAIGHT, *start, *rest[0]), line.style
            )
        elif rest:
            outline = self._shapes.build_freeform(*start)
            outline.add_line_segments(rest, close=bool(line.style.fill))
            self._style(outline.convert_to_shape(), line.style)

    def _add_text(self, first: Text, lines: list[Text]) -> None:
        box = Box.enclosing(line.box for line in lines)
        # Room to spare on the side that the text grows to, in case its font is wider.
        spare = 0.04 * box.width + 1
        shift = {"start": spare / 2, "middle": 0, "end": -spare / 2}[first.anchor]
        centre = box.centre[0] + shift, box.centre[1]
        box = Box.at(centre, box.width + spare, box.height + 0.4 * first.size)
        frame = self._shapes.add_textbox(*self._frame(box)).text_frame
        self._write(frame, replace(first, text=first.paragraph) if len(lines) > 1 else first)
        if len(lines) > 1:
            frame.word_wrap = True
            frame.paragraphs[0].line_spacing = self._length(first.size * LINE_SPACING)

    def _write(self, frame: TextFrame, text: Text) -> None:
        frame.word_wrap, frame.auto_size = False, MSO_AUTO_SIZE.NONE
        frame.vertical_anchor = MSO_ANCHOR.MIDDLE
        frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = Pt(0)
        paragraph = frame.paragraphs[0]
        paragraph.alignment = _ALIGNMENTS[text.anchor]
        run = paragraph.add_run()
        run.text = for_xml(text.text)
        run.font.name = _CODE_FAMILY if text.is_code else _FAMILY
        run.font.size = Pt(max(1, math.floor(text.size * self._zoom * 10 + 1e-6) / 10))
        run.font.bold = text.bold
        run.font.color.rgb = self._colour(text.colour)

    def _style(self, added: DeckShape | Connector, style: Style) -> None:
        for template_style in added.element.xpath("p:style"):  # which has a shadow and a gradient
            added.element.remove(template_style)
        if isinstance(added, DeckShape) and style.fill:
            added.fill.solid()
            added.fill.fore_color.rgb = self._colour(style.fill)
        elif isinstance(added, DeckShape):
            added.fill.background()
        if style.stroke:
            added.line.color.rgb = self._colour(style.stroke)
            added.line.width = self._length(style.width)
            added.line.dash_style = MSO_LINE.DASH if style.dashed else None
        else:
            added.line.fill.background()

    def _colour(self, colour: Colour) -> RGBColor:
        return RGBColor(*bytes.fromhex(self._palette[colour][1:]))  # type: ignore[no-untyped-call]

    def _length(self, pixels: float) -> Length:
        return Pt(pixels * self._zoom)

    def _point(self, point: Point) -> tuple[Length, Length]:
        (x, y), (middle_x, middle_y) = point, self._page.centre
        return (
            Pt(SLIDE.width / 2 + (x - middle_x) * self._zoom),
            Pt(SLIDE.height / 2 + (y - middle_y) * self._zoom),
        )

    def _frame(self, box: Box) -> tuple[Length, Length, Length, Length]:
        return *self._point(box.top_left), self._length(box.width), self._length(box.height)


def _items(shapes: Sequence[Shape]) -> list[_Item]:
    """Text at the middle of the shape just before it goes in that shape, and so moves with it."""
    items: list[_Item] = []
    for shape in shapes:
        if not isinstance(shape, Text):
            items.append(_Item(shape, []))
        elif items and (shape.continues or _is_inside(shape, items[-1])):
            items[-1].texts.append(shape)
        else:
            items.append(_Item(shape, [shape]))
    return items


def _is_inside(text: Text, item: _Item) -> bool:
    if not isinstance(item.shape, Rect | Circle) or item.texts or text.paragraph:
        return False
    return text.anchor == "middle" and math.dist(item.shape.box.centre, text.at) < 0.1
