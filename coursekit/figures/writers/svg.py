"""A scene as SVG, with real text on an opaque background."""

import re
from functools import lru_cache
from html import escape

from coursekit.figures.fonts import BASELINE, CODE_FAMILY, FONT_FAMILY
from coursekit.figures.geometry import Box, Point
from coursekit.figures.scene import Circle, Line, Rect, Scene, Shape, Style, Text
from coursekit.figures.themes import NOTEBOOK_THEME, Palette, Theme

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(
    scene: Scene,
    description: str = "",
    theme: Theme = NOTEBOOK_THEME,
    *,
    page: Box | None = None,
    size: Point | None = None,
) -> str:
    page = page or scene.page
    width, height = _number(page.width), _number(page.height)
    across, down = size or (_number(page.width * theme.scale), _number(page.height * theme.scale))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" '
        f'viewBox="{_number(page.left)} {_number(page.top)} {width} {height}" role="img" '
        f'font-family="{FONT_FAMILY},Verdana,sans-serif" text-anchor="middle" '
        'stroke-linecap="round" stroke-linejoin="round">',
        f"<desc>{_escaped(description)}</desc>" if description else "",
        _element(Rect(page, Style(fill="paper"), radius=6), theme.palette),
        *(_element(shape, theme.palette) for shape in scene.visible),
        "</svg>",
    ]
    return "\n".join(part for part in parts if part)


def to_svg_layer(scene: Scene, page: Box) -> str:
    """A transparent drawing, to lay over a figure of that page."""
    view = " ".join(map(_number, [page.left, page.top, page.width, page.height]))
    shapes = "".join(_element(shape, NOTEBOOK_THEME.palette) for shape in scene.visible)
    return f'<svg viewBox="{view}" stroke-linecap="round">{shapes}</svg>'


@lru_cache(maxsize=8192)
def _number(value: float) -> str:
    # The nudge keeps a value such as 0.25 off the edge between two roundings on every machine.
    # Adding 0 turns -0.0 into 0.0.
    return f"{round(value + 1e-6, 1) + 0:g}"


def for_xml(text: str) -> str:
    """With a stand-in for each character that XML cannot hold."""
    return _NOT_XML.sub("\ufffd", text)


@lru_cache(maxsize=1024)
def _escaped(text: str) -> str:
    return escape(for_xml(text), quote=False)


def _element(shape: Shape, palette: Palette) -> str:
    match shape:
        case Text():
            (x, y), size, anchor = shape.at, shape.size, shape.anchor
            extras = ' font-weight="bold"' if shape.bold else ""
            if shape.is_code:
                extras += f' font-family="{CODE_FAMILY},Menlo,monospace" xml:space="preserve"'
            if anchor != "middle":
                extras += f' text-anchor="{anchor}"'
            return (
                f'<text x="{_number(x)}" y="{_number(y + BASELINE * size)}" '
                f'font-size="{_number(size)}" fill="{palette[shape.colour]}"{extras}>'
                f"{_escaped(shape.text)}</text>"
            )
        case Rect():
            box, style, radius = shape.box, shape.style, shape.radius
            return (
                f'<rect x="{_number(box.left)}" y="{_number(box.top)}" '
                f'width="{_number(box.width)}" height="{_number(box.height)}" '
                f'rx="{_number(radius)}"{_paint(style, palette)}/>'
            )
        case Circle((x, y), radius, style):
            centre = f'cx="{_number(x)}" cy="{_number(y)}"'
            return f'<circle {centre} r="{_number(radius)}"{_paint(style, palette)}/>'
        case Line():
            style = shape.style
            corners = " ".join([f"{_number(x)},{_number(y)}" for x, y in shape.points])
            name = "polygon" if style.fill else "polyline"
            return f'<{name} points="{corners}"{_paint(style, palette)}/>'


def _paint(style: Style, palette: Palette) -> str:
    paint = f' fill="{palette[style.fill] if style.fill else "none"}"'
    if style.stroke:
        paint += f' stroke="{palette[style.stroke]}" stroke-width="{_number(style.width)}"'
    if style.dashed:
        paint += ' stroke-dasharray="4 4"'
    return paint
