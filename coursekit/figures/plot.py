"""Charts, which use matplotlib directly."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from coursekit.figures.figure import file_format
from coursekit.figures.palette import PALETTE
from coursekit.files import FilePath

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Plot:
    """A chart, and a text that says what it shows. nbval compares the text, never the image."""

    paint: Callable[[Figure], None]
    text: str
    pixels: tuple[int, int] = (600, 300)

    def save(self, path: FilePath) -> None:
        """Write a .svg, .png or .pdf file."""
        self._write(Path(path), file_format(Path(path), ["svg", "png", "pdf"]))

    def _write(self, file: Path | IO[bytes], kind: str) -> None:
        from matplotlib.figure import Figure

        from coursekit.figures.writers import mpl

        with mpl.house_style():
            size = self.pixels[0] / 96, self.pixels[1] / 96
            figure = Figure(figsize=size, facecolor=PALETTE["paper"], layout="constrained")
            self.paint(figure)
            for axes in figure.axes:
                axes.spines[["top", "right"]].set_visible(False)
                axes.tick_params(labelsize=9)
            mpl.save(figure, file, kind)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        image = BytesIO()
        self._write(image, "png")
        data = {"image/png": b64encode(image.getvalue()).decode(), "text/plain": self.text}
        return data, {"image/png": {"width": self.pixels[0], "alt": self.text}}

    def __repr__(self) -> str:
        return self.text
