"""A matplotlib chart as TikZ. Its own PGF backend needs LaTeX installed, and is not for editing."""

from typing import Any

from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.path import Path

from coursekit.figures.writers.tikz import NEEDS, escape, font, picture

_DPI = 96


def chart_to_tikz(figure: Figure, scale: float) -> str:
    figure.set_dpi(_DPI)
    figure.draw_without_rendering()  # settles the layout
    figure.set_layout_engine("none")
    figure.draw(renderer := _Renderer(*figure.bbox.size))
    return NEEDS + picture(renderer.commands, (figure.bbox.width, figure.bbox.height), scale)


def _colour(rgb: Any) -> str:
    return "{{rgb,255:red,{:.0f};green,{:.0f};blue,{:.0f}}}".format(*(255 * c for c in rgb[:3]))


class _Renderer(RendererBase):
    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self._size = width, height
        self.commands: list[str] = []

    def flipy(self) -> bool:
        return False

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self._size

    def points_to_pixels(self, points: Any) -> Any:
        return points * _DPI / 72

    def draw_path(self, gc: Any, path: Any, transform: Any, rgbFace: Any = None) -> None:
        paint = [f"fill={_colour(rgbFace)}"] if rgbFace is not None and [*rgbFace, 1][3] else []
        if gc.get_linewidth() and gc.get_rgb()[3]:
            paint += [f"draw={_colour(gc.get_rgb())}", f"line width={gc.get_linewidth():.2f}bp"]
        clip, route = gc.get_clip_rectangle(), []
        for numbers, code in path.iter_segments(transform, simplify=False):
            # A bar on a log scale goes down for ever, and TeX's dimensions do not.
            ys = numbers[1::2].clip(clip.y0, clip.y1) if clip else numbers[1::2]
            points = [
                f"({x:.1f},{self._size[1] - y:.1f})" for x, y in zip(numbers[::2], ys, strict=True)
            ]
            if code == Path.CURVE4:
                route.append(".. controls {} and {} .. {}".format(*points))
            else:
                route.append(
                    "-- cycle"
                    if code == Path.CLOSEPOLY
                    else "-- " * int(code != Path.MOVETO) + points[-1]
                )
        if paint and route:
            self.commands.append(rf"\path[{', '.join(paint)}] {' '.join(route)};")

    def draw_text(
        self,
        gc: Any,
        x: float,
        y: float,
        s: str,
        prop: Any,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        # LaTeX's font is narrower, so a label must hang from the same end or middle as ours does.
        align = "center" if angle or mtext is None else mtext.get_horizontalalignment()
        share, anchor = {
            "left": (0, "base west"),
            "center": (0.5, "base"),
            "right": (1, "base east"),
        }[align]
        shift = share * self.get_text_width_height_descent(s, prop, False)[0]
        x, y = (x, y + shift) if angle else (x + shift, y)
        options = f"anchor={anchor}, rotate={angle:g}, text={_colour(gc.get_rgb())}"
        self.commands.append(
            rf"\node[{options}, font={font(self.points_to_pixels(prop.get_size_in_points()))}] "
            f"at ({x:.1f},{self._size[1] - y:.1f}) {{{escape(s.lstrip(chr(0x200B)))}}};"
        )
