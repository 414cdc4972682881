"""Several figures as one, drawn alike so that they can be compared."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from coursekit.base.errors import InputError
from coursekit.figures.api import draw
from coursekit.figures.figure import PANEL_GAP, Figure, arrange
from coursekit.figures.room import Room, drawing_alike, present_room, within
from coursekit.figures.scene import Scene, Text, flow

_MOST_COLUMNS = 6  # that are tried on a slide


def side_by_side(
    *subjects: object, captions: Sequence[str] = (), columns: int | None = None, **options: Any
) -> Figure:
    """One figure of several figures, or of anything that `draw` takes. It has `draw`'s options.

    They fill a row and then start the next, or else stand in so many `columns`.
    """
    if columns is not None and (type(columns) is not int or columns < 1):
        raise InputError(f"columns is {columns!r}, but must be a whole number, 1 or more.")
    # A legend goes before the figures are arranged, or else it would leave a gap.
    for_each: dict[str, Any] = {} if options.pop("legend", True) else {"legend": False}
    figures = [draw(subject, **for_each) for subject in subjects]
    whole = _with_one_legend(figures, captions, columns)
    whole.again = partial(_sharing_the_room, figures, captions, columns)
    chosen = [figure.theme for figure in figures if figure.theme is not whole.theme]
    if chosen:
        whole.theme = chosen[0]
    return draw(whole, **options)


def _sharing_the_room(
    figures: list[Figure], captions: Sequence[str], columns: int | None
) -> Figure:
    room = present_room()
    assert room is not None
    wholes = [_with_one_legend(figures, captions, columns)]
    for count in [columns] if columns else range(1, min(len(figures), _MOST_COLUMNS) + 1):
        rows = math.ceil(len(figures) / count)
        width, height = (room.width + PANEL_GAP) / count, (room.height + PANEL_GAP) / rows
        share = Room(max(width - PANEL_GAP, 60), max(height - PANEL_GAP, 60))
        with within(share), drawing_alike():
            for _ in range(2):  # the first time, each only learns what the others need
                again = [figure.drawn_again() for figure in figures]
        wholes.append(_with_one_legend(again, captions, count))
    return max(wholes, key=lambda whole: room.fit(whole.scene.box))


def _with_one_legend(figures: list[Figure], captions: Sequence[str], columns: int | None) -> Figure:
    """It has every key once, unless two figures use one sample for different things."""
    keys = [key for figure in figures for key in _keys(figure.scene)]
    distinct = {_look(key): key for key in keys}
    samples = {sample for sample, _ in distinct}
    if len(distinct) == len(keys) or len(samples) < len(distinct):
        return arrange(figures, captions, columns)
    bare = [Figure(figure.scene.without_legends(), figure.text) for figure in figures]
    whole = arrange(bare, captions, columns)
    entries = (key.grouped("key") for key in distinct.values())
    legend = flow(entries, gap=16, width=max(whole.scene.box.width, 340))
    whole.scene.below(legend.grouped("legend"))
    return whole


def _keys(scene: Scene) -> list[Scene]:
    legends = (piece for group, piece in scene.pieces() if group == "legend")
    return [key for legend in legends for _, key in legend.pieces()]


def _look(key: Scene) -> tuple[object, str]:
    """Its sample and its meaning, wherever it stands."""
    sample, meaning = key.shapes[0], cast(Text, key.shapes[-1]).text
    if isinstance(sample, Text):
        return (sample.text, sample.colour), meaning
    return (type(sample), sample.style), meaning
