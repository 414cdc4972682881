"""Notices and progress bars for long work.

Only a terminal, a notebook or the book gets bars, unless TQDM_DISABLE=1.
"""

import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Any, Protocol

from coursekit.base.errors import LimitError

_WORK_BETWEEN_REPORTS = 20_000
_show_line: Callable[[str], object] | None = None


class Bar(Protocol):
    def update(self, done: int = 1, /) -> object:
        """Move on by this much work."""


def announce(text: str) -> None:
    """Say something at once, beside the bars and apart from a command's result."""
    print(text, file=sys.stderr, flush=True)


def show_bars_with(show_line: Callable[[str], object]) -> None:
    """Give each bar's latest text to this function, and an empty text when the bar goes."""
    global _show_line
    _show_line = show_line


class Meter:
    """A search's work, held to its limit. If it lasts, a line shows the count and the advice.

    A search calls `report` whenever its count is above `allowed`, and `close` at its end.
    """

    def __init__(self, search: str, limit: int, unit: str, advice: str) -> None:
        self._search, self._limit, self._unit, self._advice = search, limit, unit, advice
        self.allowed = min(limit, _WORK_BETWEEN_REPORTS)
        self._bar: Bar | None = None
        self._shown = 0
        self._cleanup = ExitStack()

    def report(self, count: int) -> None:
        if count > self._limit:
            self.close()
            raise LimitError(
                f"{self._search} passed its limit of {self._limit:,} {self._unit}. "
                f"{self._advice}; or pass a larger limit=."
            )
        if self._bar is None:
            layout = f"{{desc}}: {{n:,}} {self._unit}. Too slow? {self._advice}."
            self._bar = self._cleanup.enter_context(progress_bar(self._search, layout=layout))
        self._bar.update(count - self._shown)
        self._shown, self.allowed = count, min(self._limit, count + _WORK_BETWEEN_REPORTS)

    def close(self) -> None:
        if self._bar is not None:
            self._cleanup.close()


def progress_bar(
    description: str, total: int | None = None, unit: str = " nodes", *, layout: str | None = None
) -> AbstractContextManager[Bar]:
    """Make a bar that appears only if the work lasts, and goes when it ends. Use it with `with`.

    A `layout` is tqdm's `bar_format`.
    """
    from tqdm import tqdm

    if sys.platform == "emscripten":  # a browser has no threads, and tqdm would warn of it
        tqdm.monitor_interval = 0
    off = bool(os.environ.get("TQDM_DISABLE"))  # which tqdm reads only when it is imported
    show_line = _show_line or (_CellLine() if _in_a_kernel() else None)
    width = None if layout else 90
    in_a_cell = {"file": _Lines(show_line), "ncols": width, "position": 0} if show_line else {}
    bar: AbstractContextManager[Bar] = tqdm(
        desc=description,
        total=total,
        unit=unit,
        unit_scale=total is None or total >= 10_000,  # or 7 papers would be "7.00"
        bar_format=layout,
        delay=0.4,
        miniters=1,  # or tqdm guesses from earlier steps, and can fall silent
        leave=False,
        disable=off or not (in_a_cell or sys.stderr.isatty()),
        **in_a_cell,
    )
    return bar


def _in_a_kernel() -> bool:
    return "IPython" in sys.modules and hasattr(sys.modules["IPython"].get_ipython(), "kernel")


class _Lines:
    """A file for tqdm that passes on each line, and an empty one when the bar is wiped."""

    encoding = "utf-8"

    def __init__(self, show_line: Callable[[str], object]) -> None:
        self._show_line, self._is_shown = show_line, False

    def write(self, text: str) -> None:
        if text.strip() or (text and self._is_shown):
            self._show_line(text.strip())
            self._is_shown = bool(text.strip())

    def flush(self) -> None:
        pass


class _CellLine:
    """One line of a cell's output.

    tqdm's own notebook bar is a widget, which a saved notebook shows as "model not found".
    """

    def __init__(self) -> None:
        from IPython.display import DisplayHandle

        self._output: Any = DisplayHandle()  # type: ignore[no-untyped-call]
        self._show: Any = self._output.display

    def __call__(self, line: str) -> None:
        self._show({"text/plain": line} if line else {}, raw=True)
        self._show = self._output.update
