"""A scene as an editable TikZ picture, to `\\input` in a document that loads tikz."""

from coursekit.figures.fonts import BASELINE
from coursekit.figures.geometry import Point
from coursekit.figures.palette import PALETTE
from coursekit.figures.scene import Circle, Line, Rect, Scene, Shape, Style, Text

_POINTS_PER_PIXEL = 0.75
_SYMBOLS = {
    **{character: "\\" + character for character in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": "$<$",
    ">": "$>$",
    "|": "$|$",
    "[": "{[}",
    "*": "{*}",
    "-": "{-}",
    "`": r"\textasciigrave{}",
    '"': r"\texttt{\char34}",
    "\n": " ",
    "−": "$-$",
    "∞": r"$\infty$",
    "≥": r"$\geq$",
    "≤": r"$\leq$",
    "×": r"$\times$",
    "→": r"$\rightarrow$",
    "←": r"$\leftarrow$",
    "↑": r"$\uparrow$",
    "↓": r"$\downarrow$",
    "α": r"$\alpha$",
    "β": r"$\beta$",
    "✓": r"$\surd$",
    "⋮": r"$\vdots$",
}


def escape(text: str) -> str:
    """Text that LaTeX prints as it stands."""
    return "".join(_SYMBOLS.get(c, c if c.isprintable() else "?") for c in text)


def to_tikz(scene: Scene) -> str:
    page = scene.page
    unit = f"{_POINTS_PER_PIXEL}bp"
    commands = [_command(Rect(page, Style(fill="paper"))), *map(_command, scene.shapes)]
    return "\n".join(
        [
            r"% Needs \usepackage{tikz}.",
            rf"\begin{{tikzpicture}}[x={unit}, y=-{unit}, inner sep=0, line cap=round, "
            "line join=round]",
            *(rf"\definecolor{{ck-{n}}}{{HTML}}{{{v[1:].upper()}}}" for n, v in PALETTE.items()),
            *filter(None, commands),
            r"\end{tikzpicture}",
            "",
        ]
    )


def _at(point: Point) -> str:
    return f"({point[0]:.1f},{point[1]:.1f})"


def _length(pixels: float) -> str:
    return f"{pixels * _POINTS_PER_PIXEL:.2f}bp"


def _command(shape: Shape) -> str:
    match shape:
        case Text((x, y), text, size, colour, bold, anchor):
            side = {"start": "base west", "middle": "base", "end": "base east"}[anchor]
            font = rf"\sffamily\fontsize{{{_length(size)}}}{{{_length(size)}}}\selectfont"
            font += r"\bfseries" * bold
            place = _at((x, y + BASELINE * size))
            return rf"\node[anchor={side}, text=ck-{colour}, font={font}] at {place} {{{escape(text)}}};"
        case _ if not (shape.style.fill or shape.style.stroke):
            return ""
        case Rect(box, style, radius):
            # TikZ bends corners wrongly unless the radius is a little under half the side.
            corners = f", rounded corners={_length(radius * 0.99)}" if radius else ""
            return rf"\path[{_paint(style)}{corners}] {_at(box[:2])} rectangle {_at(box[2:])};"
        case Circle(centre, radius, style):
            return rf"\path[{_paint(style)}] {_at(centre)} circle[radius={_length(radius)}];"
        case Line(points, style):
            route = " -- ".join([*map(_at, points), *["cycle"] * bool(style.fill)])
            return rf"\path[{_paint(style)}] {route};"


def _paint(style: Style) -> str:
    options = [f"fill=ck-{style.fill}"] if style.fill else []
    if style.stroke:
        options += [f"draw=ck-{style.stroke}", f"line width={_length(style.width)}"]
    return ", ".join(options + ["dashed"] * style.dashed)
