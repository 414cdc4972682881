"""A run as a series of figures in which nothing moves."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from coursekit.base import limits
from coursekit.base.errors import InputError, LimitError
from coursekit.base.files import FilePath, writing
from coursekit.base.markup import Markup, tag, together
from coursekit.base.wording import counted, joined
from coursekit.figures.annotations import Annotations, annotated, described
from coursekit.figures.figure import Figure, file_format, write_deck
from coursekit.figures.geometry import Box
from coursekit.figures.scene import MARGIN, Scene
from coursekit.figures.slides import LEAST_TYPE, fitted, type_size, warn_if_small, zoom_on_a_slide
from coursekit.figures.table import Table
from coursekit.figures.themes import Theme
from coursekit.figures.walkthrough import Walkthrough
from coursekit.figures.writers import film, pages
from coursekit.figures.writers.tikz import to_beamer

_HOW_TO_SHOW_LESS = (
    'Show less: a smaller instance, or view="path"; or leave out the table, the code or the legend.'
)


DrawFrames = Callable[[range, range], list[Figure]]
"""Draws some frames, with room for all of a series that they are in."""


def steps_to_draw(walk: Walkthrough, last: int | None, options: Mapping[str, object]) -> range:
    """The frames of the steps up to the last."""
    most = walk.step_of(walk.last)
    if last is None and not walk.is_whole:
        raise LimitError(f"Only steps 0 to {most} of this run can be drawn. Pass last=.")
    if last is not None and last not in range(most + 1):
        raise InputError(f"last is {last!r}, but steps 0 to {most} can be drawn.")
    if last is None:
        last = most
    frames = range(bisect_right(range(walk.last + 1), last, key=walk.step_of))
    largest = walk.with_room_for(frames).frame(frames[-1], **options)
    most_steps = limits.SHAPES_IN_STEPS // len(largest.scene.shapes)
    if last >= most_steps:
        raise LimitError(
            f"This picture is too large for so many steps. Pass last={most_steps - 1}, or less."
        )
    return frames


def frames_of(
    walk: Walkthrough,
    steps: range,
    options: Mapping[str, object],
    annotations: Annotations,
    table: bool | str,
) -> list[Figure]:
    plain = [walk.frame(step, **options) for step in steps]
    scenes = [frame.scene for frame in plain]
    if annotations:
        scenes = annotated(scenes, annotations, clear_of=scenes)
    whole = Box.enclosing(scene.box for scene in scenes)
    layout = table if isinstance(table, str) else None
    tables = [walk.side_table(step, layout) if table else None for step in steps]
    Table.line_up([beside for beside in tables if beside])
    frames = []
    for step, scene, frame, beside in zip(steps, scenes, plain, tables, strict=True):
        text = described(frame.text, annotations)
        if beside:
            placed = beside.close_set().moved(whole.right + 24, whole.top + 21)
            scene.include(placed.grouped("table"))
            text += f"\n{beside.text}"
        frames.append(Figure(scene, text))
        frames[-1].speech = walk.words(step)
    return frames


def _room(page: Box) -> Scene:
    """It is a group, so that a frame which is laid out again by itself can drop it."""
    scene = Scene()
    scene.reserve(page)
    return scene.grouped("page")


def _on_one_page(series: Sequence[Sequence[Scene]]) -> list[Scene]:
    """Each series about one centre, and scaled so that it fills a slide as it would alone."""
    boxes = [Box.enclosing(scene.box for scene in scenes) for scenes in series]
    zooms = [zoom_on_a_slide(box.padded(MARGIN)) for box in boxes]
    return [
        scene.moved(-box.centre[0], -box.centre[1]).scaled(zoom / min(zooms))
        for scenes, box, zoom in zip(series, boxes, zooms, strict=True)
        for scene in scenes
    ]


class Steps:
    """Figures on pages of one size. Index or iterate for one of them."""

    def __init__(self, draw_frames: DrawFrames, passes: Sequence[range], theme: Theme) -> None:
        self._draw_frames, self._passes, self._theme = draw_frames, passes, theme
        self._frames = self._laid_out(for_slides=theme.is_for_slides)

    def _laid_out(self, *, for_slides: bool) -> list[Figure]:
        numbers = range(self._passes[-1].stop)
        frames = self._draw_frames(numbers, numbers)
        scenes = [frame.scene for frame in frames]
        if for_slides:
            scenes = self._fitted(numbers, scenes)
            if type_size(scenes) < LEAST_TYPE and len(self._passes) > 1:
                scenes = _on_one_page([self._fitted(each) for each in self._passes])
            warn_if_small(scenes, _HOW_TO_SHOW_LESS)
        page = Box.enclosing(scene.box for scene in scenes)
        for number, frame, scene in zip(numbers, frames, scenes, strict=True):
            scene.include(_room(page))
            frame.scene, frame.theme, frame.is_fitted = scene, self._theme, for_slides
            frame.again = partial(self._alone, number)
        return frames

    def _fitted(self, series: range, scenes: Sequence[Scene] = ()) -> list[Scene]:
        def redraw(which: slice) -> list[Scene]:
            return [frame.scene for frame in self._draw_frames(series[which], series)]

        return fitted(scenes or redraw(slice(None)), redraw)

    def _alone(self, number: int) -> Figure:
        only = range(number, number + 1)
        return self._draw_frames(only, only)[0]

    def for_slides(self) -> list[Figure]:
        return self._frames if self._theme.is_for_slides else self._laid_out(for_slides=True)

    def save(self, path: FilePath, *, seconds: float = 1.2) -> list[Path]:
        """Write a many-page .pdf, a .gif, a .pptx or a Beamer frame (.tex); or numbered .svg or .png.

        A name with `{}` in it gives numbered files of any format. Returns the files written.
        """
        file = Path(path)
        kind = file_format(file, ["svg", "png", "pdf", "tex", "gif", "pptx"])
        if kind in ("svg", "png") or "{}" in file.name:
            return self._save_numbered(file)
        scenes, theme = [frame.scene for frame in self], self[0].theme
        with writing(file) as out:
            if kind == "tex":
                out.write(to_beamer(scenes, theme).encode())
            elif kind == "pptx":
                write_deck(self.for_slides(), out)
            elif kind == "gif":
                film.save_gif(scenes, theme, out, seconds)
            else:
                out.write(pages.pdf(scenes, theme))
        return [file]

    def _save_numbered(self, file: Path) -> list[Path]:
        pattern = file.name if "{}" in file.name else file.stem + "-{}" + file.suffix
        digits = max(2, len(str(len(self) - 1)))
        files = []
        for step, frame in enumerate(self):
            numbered = file.with_name(pattern.replace("{}", str(step).zfill(digits)))
            frame.save(numbered)
            files.append(numbered)
        return files

    def __getitem__(self, step: int) -> Figure:
        return self._frames[step]

    def __iter__(self) -> Iterator[Figure]:
        return iter(self._frames)

    def __len__(self) -> int:
        return len(self._frames)

    def _repr_html_(self) -> Markup:
        return together(
            [tag("div", self._heading()), self[0]._repr_html_(), self[-1]._repr_html_()]
        )

    def __repr__(self) -> str:
        return joined([self._heading(), self[0], self[-1]], "\n")

    def _heading(self) -> str:
        return f"The first and last of {counted(len(self), 'frame')}:"
