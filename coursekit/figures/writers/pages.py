"""Many scenes at once as pages or pictures. Typst draws them far faster than matplotlib."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

from coursekit.figures.fonts import font_folder
from coursekit.figures.geometry import Box
from coursekit.figures.scene import Scene
from coursekit.figures.slides import SLIDE, zoom_on_a_slide
from coursekit.figures.themes import Theme
from coursekit.figures.writers.svg import to_svg

if TYPE_CHECKING:
    from PIL.Image import Image

_EACH_ON_ITS_PAGE = b"""
#set document(date: none)
#let given = json(bytes(sys.inputs.given))
#for each in given.pages {
  let (width, height) = each.size.map(side => side * 1pt)
  let picture = image(bytes(each.svg), format: "svg", width: each.width * 0.99999pt, fit: "contain")
  page(width: width, height: height, margin: 0pt, fill: rgb(given.paper), place(center + horizon, picture))
}
"""
_POINTS_PER_INCH, _POINTS_PER_PIXEL = 72, 0.75
_PIXELS_AT_ONCE = 30_000_000  # pictures are large until they have a palette


class Crop(NamedTuple):
    scene: Scene
    box: Box


def pdf(scenes: Sequence[Scene], theme: Theme, *, as_slides: bool = False) -> bytes:
    """Each page is as large as its scene; or is 16:9, with the scene in the middle."""
    pages = [
        _page(Crop(scene, scene.page), theme, zoom_on_a_slide(scene.page)) | {"size": SLIDE}
        if as_slides
        else _page(Crop(scene, scene.page), theme, theme.scale * _POINTS_PER_PIXEL)
        for scene in scenes
    ]
    content: bytes = _set(pages, theme, format="pdf")
    return content


def pngs(scenes: Sequence[Scene], theme: Theme, zoom: float) -> Iterator[bytes]:
    for picture in pictures((Crop(scene, scene.page) for scene in scenes), theme, zoom):
        with BytesIO() as file:
            picture.save(file, "png")
            yield file.getvalue()


def pictures(crops: Iterable[Crop], theme: Theme, zoom: float) -> Iterator["Image"]:
    """They share a palette, so that a film does not flicker and a file is a third of the size."""
    from PIL import Image

    palette = _palette(theme)
    for batch in _batches(crops, zoom):
        pages = [_page(crop, theme, zoom) for crop in batch]
        found = _set(pages, theme, format="png", ppi=_POINTS_PER_INCH)
        for png in found if isinstance(found, list) else [found]:
            with Image.open(BytesIO(png)) as picture:
                yield picture.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)


def _batches(crops: Iterable[Crop], zoom: float) -> Iterator[list[Crop]]:
    batch, pixels = [], 0.0
    for crop in crops:
        batch.append(crop)
        pixels += crop.box.width * crop.box.height * zoom**2
        if pixels > _PIXELS_AT_ONCE:
            yield batch
            batch, pixels = [], 0.0
    if batch:
        yield batch


def _palette(theme: Theme) -> "Image":
    """The theme's colours, and each as it fades into the paper at a smoothed edge."""
    from PIL import Image

    paper, *colours = (bytes.fromhex(c[1:]) for c in dict.fromkeys(theme.palette.values()))
    shades = 255 // len(colours)
    blends = (
        bytes(round(p + (c - p) * step / shades) for p, c in zip(paper, colour, strict=True))
        for colour in colours
        for step in range(1, shades + 1)
    )
    # Pillow matches colours only roughly, and would take a pale blend for the paper.
    distinct = [b for b in blends if max(abs(p - c) for p, c in zip(paper, b, strict=True)) > 8]
    picture = Image.new("P", (1, 1))
    picture.putpalette(b"".join([paper, *distinct]))
    return picture


def _page(crop: Crop, theme: Theme, zoom: float) -> dict[str, object]:
    width, height = crop.box.width * zoom, crop.box.height * zoom
    # Typst rounds pixels up, so a picture a hair too large would gain a row, and be blurred to fit.
    svg = to_svg(crop.scene, theme=theme, page=crop.box, size=(width, height * 0.99999))
    return {"svg": svg, "width": width, "size": (width, height)}


def _set(pages: list[dict[str, object]], theme: Theme, **options: Any) -> Any:
    import typst

    inputs = {"given": json.dumps({"pages": pages, "paper": theme.palette["paper"]})}
    return typst.compile(_EACH_ON_ITS_PAGE, sys_inputs=inputs, font_paths=_fonts(), **options)


@cache
def _fonts() -> Any:
    import typst

    return typst.Fonts(font_paths=[str(font_folder())])
