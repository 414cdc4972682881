"""A scene as SVG, with real text on an opaque background."""

import re
from html import escape

from coursekit.figures.fonts import BASELINE, FAMILY
from coursekit.figures.scene import Circle, Line, Rect, Scene, Shape, Style, Text
from coursekit.figures.themes import NOTEBOOK, Palette, Theme

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(scene: Scene, description: str = "", theme: Theme = NOTEBOOK) -> str:
    page = scene.page
    width, height = _n(page.width), _n(page.height)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_n(page.width * theme.scale)}" '
        f'height="{_n(page.height * theme.scale)}" '
        f'viewBox="{_n(page.left)} {_n(page.top)} {width} {height}" role="img" '
        f'font-family="{FAMILY},Verdana,sans-serif" text-anchor="middle" '
        'stroke-linecap="round" stroke-linejoin="round">',
        f"<desc>{_text(description)}</desc>" if description else "",
        _element(Rect(page, Style(fill="paper"), radius=6), theme.palette),
        *(_element(shape, theme.palette) for shape in scene.visible),
        "</svg>",
    ]
    return "\n".join(filter(None, parts))


def _n(value: float) -> str:
    # The nudge keeps a value such as 0.25 off the edge between two roundings on every machine.
    return f"{round(value + 1e-6, 1) + 0:g}"


def _text(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text), quote=False)


def _element(shape: Shape, palette: Palette) -> str:
    match shape:
        case Text((x, y), text, size, colour, bold, anchor):
            extras = ' font-weight="bold"' * bold + f' text-anchor="{anchor}"' * (
                anchor != "middle"
            )
            return (
                f'<text x="{_n(x)}" y="{_n(y + BASELINE * size)}" font-size="{_n(size)}" '
                f'fill="{palette[colour]}"{extras}>{_text(text)}</text>'
            )
        case Rect(box, style, radius):
            return (
                f'<rect x="{_n(box.left)}" y="{_n(box.top)}" width="{_n(box.width)}" '
                f'height="{_n(box.height)}" rx="{_n(radius)}"{_paint(style, palette)}/>'
            )
        case Circle((x, y), radius, style):
            return f'<circle cx="{_n(x)}" cy="{_n(y)}" r="{_n(radius)}"{_paint(style, palette)}/>'
        case Line(points, style):
            corners = " ".join(f"{_n(x)},{_n(y)}" for x, y in points)
            name = "polygon" if style.fill else "polyline"
            return f'<{name} points="{corners}"{_paint(style, palette)}/>'


def _paint(style: Style, palette: Palette) -> str:
    paint = f' fill="{palette[style.fill] if style.fill else "none"}"'
    if style.stroke:
        paint += f' stroke="{palette[style.stroke]}" stroke-width="{_n(style.width)}"'
    return paint + ' stroke-dasharray="4 4"' * style.dashed
