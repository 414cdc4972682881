"""Calling a user's function, and stopping it when it has used too much."""

import sys
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from math import inf
from time import perf_counter
from traceback import walk_stack
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from coursekit.base import limits
from coursekit.base.errors import LimitError
from coursekit.tracing.memory import memory_gauge
from coursekit.tracing.sources import SourceLine, is_users, jumps_to_itself, last_users_line

Observer = Callable[[FrameType, str, Any], None]
"""It is given what a trace function is given."""

_UNMEASURED = 0.1  # seconds: measuring memory slows a function down, so a quick one is spared
_BETWEEN_CHECKS = 0.001  # seconds
_TRACING_A_LINE = 1.5e-6  # seconds that Python adds round the trace function, which no clock sees
_SPARE_FRAMES = 60  # below Python's recursion limit, for the trace function's own calls
_LINES_TO_TIDY_UP = 10_000  # for a library's `finally`, once it has been stopped
_IMPORTING = "<frozen importlib"


class Budget(NamedTuple):
    """Lines are counted so that every machine stops an ordinary loop at the same place.

    The seconds are the function's own: the clock stands still while we look at what it did.
    """

    lines: int
    seconds: float
    megabytes: int


class Ending(NamedTuple):
    result: Any = None
    error: BaseException | None = None
    """What it raised; a LimitError if it was stopped."""
    line: SourceLine | None = None
    """Where, in the user's own code."""
    was_stopped: bool = False

    @property
    def failure(self) -> str | None:
        """What went wrong, in words to follow "it"."""
        if self.error is None:
            return None
        where = f" at {self.line}" if self.line else ""
        if self.was_stopped:
            return f"was stopped{where}. {self.error}"
        words = f"raises {type(self.error).__name__}{where}: {str(self.error)[:200]}".rstrip(".: ")
        return words if words.endswith("?") else f"{words}."


class Printed(StringIO):
    """The start of what a function prints."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, limits.CHARACTERS_PRINTED - self.tell())])
        return len(text)


class _Stop(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


class Guard:
    """For one call. Whatever trace function there was, such as a debugger's, is put back after it."""

    def __init__(self, budget: Budget, *, follows_libraries: bool = True) -> None:
        """A library that is not followed runs far faster, but cannot be stopped until it returns."""
        self._follows_libraries = follows_libraries
        self.printed = Printed()
        self.observer: Observer | None = None
        self.on_entry: Callable[[FrameType], None] | None = None
        """Unlike the observer, it is called to the end."""
        self.on_progress: Callable[[int], None] | None = None
        """It is given the lines run so far, now and then, once the call has lasted."""
        self._budget = budget
        self._lines = self._depth = 0
        self._most_lines = budget.lines
        self._seconds, self._resumed = 0.0, perf_counter()
        self._next_check = _UNMEASURED
        self._is_importing = False
        self._reason = ""
        self._is_running = False

    def call(self, function: Callable[..., object], arguments: Sequence[object]) -> Ending:
        """If it gives a generator, the result is the list of what that yields."""
        previous = sys.gettrace()
        self._depth = sum(1 for _ in walk_stack(sys._getframe()))
        try:
            with redirect_stdout(self.printed), memory_gauge() as self._bytes_filled:
                self._is_running, self._resumed = True, perf_counter()
                sys.settrace(self._on_call)
                try:
                    return Ending(_to_the_end(function, arguments))
                finally:
                    self._is_running = False
                    sys.settrace(previous)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            line = last_users_line(error.__traceback__)
            if self._reason:  # a new error, since the old one's frames hold all that memory
                return Ending(None, LimitError(self._reason), line, was_stopped=True)
            return Ending(None, error, line)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if self._is_importing:
            return None
        if code.co_filename.startswith(_IMPORTING):  # loading a library is not the user's work
            self._is_importing = True
            return self._during_import
        if not (self._follows_libraries or is_users(code)):
            return None
        self._seconds += perf_counter() - self._resumed
        self._depth += 1
        if self._is_too_deep():
            self._most_lines = 0  # have the next line checked
        if sys.version_info < (3, 12) and is_users(code) and jumps_to_itself(code):
            frame.f_trace_opcodes = True  # such a loop gives no line events
        if self.on_entry:
            self.on_entry(frame)
        if self.observer:
            self.observer(frame, event, argument)
        self._resumed = perf_counter()
        return self._on_event

    def _during_import(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "return":
            self._is_importing, self._resumed = False, perf_counter()
        return self._during_import

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        self._seconds += perf_counter() - self._resumed
        if self.observer:
            self.observer(frame, event, argument)
        if event == "return":
            self._depth -= 1
        elif event != "exception":
            self._lines += 1
            if self._lines > self._most_lines or self._seconds > self._next_check:
                self._check(frame)
        self._resumed = perf_counter()
        return self._on_event

    def _check(self, frame: FrameType) -> None:
        if self._reason:
            # The stop was caught. Only a library is given time to tidy up.
            if is_users(frame.f_code) or self._lines > self._most_lines:
                self._stop(frame)
            return
        self._most_lines = self._budget.lines
        self._next_check = max(self._seconds + _BETWEEN_CHECKS, _UNMEASURED)
        self._reason = self._excess()
        if self._reason:
            self._stop(frame)
        if self._is_too_deep():
            self._most_lines = 0  # an `except` here must not go deeper still
            self._raise(frame, RecursionError("its calls go too deep. Do they ever end?"))
        if self.on_progress and self._depth < sys.getrecursionlimit() // 2:  # it needs frames too
            self.on_progress(self._lines)

    def _is_too_deep(self) -> bool:
        """If Python's own limit were met in the trace function, that would switch tracing off."""
        return self._depth > sys.getrecursionlimit() - _SPARE_FRAMES

    def _excess(self) -> str:
        lines, seconds, megabytes = self._budget
        if self._lines > lines:
            return f"It had run {lines:,} lines, so it loops for ever, or is far too slow."
        if self._seconds - self._lines * _TRACING_A_LINE > seconds:
            return f"It had run for {seconds:g} seconds, so it loops for ever, or is far too slow."
        if self._bytes_filled() > megabytes * 1_000_000:
            return f"It had filled {megabytes} MB of memory, so something in it grows without end."
        return ""

    def _stop(self, frame: FrameType) -> NoReturn:
        self.observer = None
        self._most_lines, self._next_check = self._lines + _LINES_TO_TIDY_UP, -inf
        self._raise(frame, _Stop())

    def _raise(self, frame: FrameType, error: BaseException) -> NoReturn:
        """Raise in the traced frame, and keep tracing it, in case a bare `except:` catches the error.

        When a trace function raises, Python switches tracing off and drops the frame's `f_trace`.
        So that is made a throwaway object, whose end switches tracing on again.
        """
        frame.f_trace = partial(self._on_event)
        weakref.finalize(frame.f_trace, self._resume, frame)
        raise error

    def _resume(self, frame: FrameType) -> None:
        if self._is_running:
            sys.settrace(self._on_call)
            frame.f_trace = self._on_event


def _to_the_end(function: Callable[..., object], arguments: Sequence[object]) -> object:
    result = function(*arguments)
    if not isinstance(result, Iterator):
        return result
    return [item for item in result]  # noqa: C416  (`list` would run no lines, and so never be stopped)
