"""A scene through matplotlib, for PDF and PNG. Import this only when one is wanted."""

from pathlib import Path
from typing import IO, Any

import matplotlib.style
from matplotlib import patches
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from coursekit.figures.fonts import BASELINE, FAMILY
from coursekit.figures.palette import PALETTE
from coursekit.figures.scene import Circle, Line, Rect, Scene, Style, Text

_PIXELS_PER_INCH = 96
_POINTS_PER_PIXEL = 72 / _PIXELS_PER_INCH
_MOST_PIXELS = 16_000
_NO_METADATA: dict[str, dict[str, Any]] = {
    "svg": {"Date": None, "Creator": None},
    "pdf": {"CreationDate": None, "Creator": None, "Producer": None},
    "png": {"Software": None},
}


def house_style() -> Any:
    """A context in which files are repeatable, keep real text, and ignore the user's settings."""
    settings = {
        "svg.hashsalt": "coursekit",
        "svg.fonttype": "none",
        "pdf.fonttype": 42,
        "font.family": FAMILY,
    }
    return matplotlib.style.context(["default", settings])


def save(figure: Figure, file: Path | IO[bytes], file_format: str, *, dpi: float = 192) -> None:
    dpi = min(dpi, _MOST_PIXELS / max(figure.get_size_inches()))
    figure.savefig(file, format=file_format, dpi=dpi, metadata=_NO_METADATA[file_format])


def to_figure(scene: Scene) -> Figure:
    page = scene.page
    size = page.width / _PIXELS_PER_INCH, page.height / _PIXELS_PER_INCH
    figure = Figure(figsize=size, facecolor=PALETTE["paper"])
    _paint(scene, figure.add_axes((0, 0, 1, 1)), _POINTS_PER_PIXEL)
    return figure


def _paint(scene: Scene, axes: Axes, points_per_unit: float) -> None:
    page = scene.page
    axes.set(xlim=(page.left, page.right), ylim=(page.bottom, page.top))
    axes.set_axis_off()
    for depth, shape in enumerate(scene.shapes):
        if isinstance(shape, Text):
            axes.text(
                shape.at[0],
                shape.at[1] + BASELINE * shape.size,
                shape.text,
                ha={"start": "left", "middle": "center", "end": "right"}[shape.anchor],
                fontsize=shape.size * points_per_unit,
                fontweight="bold" if shape.bold else "normal",
                color=PALETTE[shape.colour],
                parse_math=False,
                zorder=depth,
            )
        else:
            patch = _patch(shape)
            patch.set(zorder=depth, **_paint_options(shape.style, points_per_unit))
            axes.add_artist(patch)


def _patch(shape: Rect | Circle | Line) -> patches.Patch:
    match shape:
        case Rect(box, _, radius):
            outline = f"round,pad=0,rounding_size={radius}" if radius else "square,pad=0"
            return patches.FancyBboxPatch(box[:2], box.width, box.height, boxstyle=outline)
        case Circle(centre, radius):
            return patches.Circle(centre, radius)
        case Line(points, style):
            return patches.Polygon(points, closed=bool(style.fill))


def _paint_options(style: Style, points_per_unit: float) -> dict[str, Any]:
    return {
        "facecolor": PALETTE[style.fill] if style.fill else "none",
        "edgecolor": PALETTE[style.stroke] if style.stroke else "none",
        "linewidth": style.width * points_per_unit,
        "linestyle": (0, (4 / style.width,) * 2) if style.dashed else "solid",
        "capstyle": "round",
        "joinstyle": "round",
    }
