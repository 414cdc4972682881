"""Kinds whose answer is a function: it is run on many instances, smallest first."""

import ast
import inspect
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from functools import cached_property
from io import StringIO
from reprlib import Repr
from textwrap import dedent
from types import FrameType
from typing import Any, NamedTuple

from coursekit.figures.figure import Figure
from coursekit.figures.listing import Listing
from coursekit.questions.forms.base import Form, Unreadable
from coursekit.questions.kind import Kind
from coursekit.questions.page import Block
from coursekit.questions.verdict import Verdict, correct, wrong
from coursekit.wording import joined

Function = Callable[..., Any]
Case = tuple[Any, ...]

_SHORT = Repr()
_SHORT.maxlist = 12
short = _SHORT.repr
MOST_LINES = 2_000_000  # run for one case; lines, not seconds, so that every machine marks alike


class Fault(NamedTuple):
    """What is wrong with a result, to follow "it"; and the misconception, if it shows one."""

    words: str
    misconception: str | None = None


class _TooLong(BaseException):
    """Not an Exception, so that a student's `except Exception` does not swallow it."""

    def __init__(self, rearm: Callable[[FrameType], None]) -> None:
        self._rearm = rearm

    def __del__(self) -> None:
        # Raising switched the line count off. If a bare `except:` drops us, switch it on again.
        self._rearm(sys._getframe(1))


def shown(value: object) -> str:
    return f"`{short(value)}`"


def call_briefly(function: Function, arguments: Case) -> Any:
    """Call a function silently, and cut it short if it runs too many lines."""
    lines, running = 0, True

    def rearm(frame: FrameType) -> None:
        if running:
            frame.f_trace = count
            sys.settrace(count)

    def count(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal lines
        lines += 1
        if lines > MOST_LINES:
            raise _TooLong(rearm)
        return count

    previous = sys.gettrace()
    arguments = deepcopy(arguments)  # the function may change what it is given
    with redirect_stdout(StringIO()):
        sys.settrace(count)
        try:
            return function(*arguments)
        finally:
            running = False
            sys.settrace(previous)


def source_of(model: Function) -> str:
    """A model answer as a student would write it: without our type annotations."""
    source = dedent(inspect.getsource(model))
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef):
            names = joined(argument.arg for argument in node.args.args)
            lines[node.lineno - 1] = f"{' ' * node.col_offset}def {node.name}({names}):"
        elif isinstance(node, ast.AnnAssign):
            lines[node.lineno - 1] = re.sub(r": .*? = ", " = ", lines[node.lineno - 1], count=1)
    return "\n".join(lines)


class _Function(Form):
    def __init__(self, model: Function) -> None:
        self._parameters = list(inspect.signature(model).parameters)
        self.shape = (
            f"the function `{model.__name__}({joined(self._parameters)})`, by its name alone"
        )

    def read(self, typed: object) -> Function:
        if not callable(typed):
            raise Unreadable("That is not a function.")
        try:
            inspect.signature(typed).bind(*self._parameters)
        except (TypeError, ValueError):
            raise Unreadable("That function takes other arguments.") from None
        return typed

    def write(self, value: Function) -> str:
        return source_of(value)

    def plain(self, value: Function) -> Function:
        return value


class Code(Kind):
    """`solve` returns the model function, which must need no names from its module."""

    @property
    def form(self) -> Form:
        return _Function(self.answer)

    def cases(self) -> Iterable[Case]:
        """Arguments to try, smallest first."""
        raise NotImplementedError

    @cached_property
    def _cases(self) -> list[Case]:
        return list(self.cases())

    def picture(self, case: Case) -> Figure | None:
        return None

    def described(self, case: Case) -> str:
        return f"`{joined(map(repr, case))}`"

    def adapted(self, function: Function) -> Function:
        """The function as one that takes a case, if it has to be called in a special way."""
        return function

    def fault(self, case: Case, result: Any) -> Fault | None:
        """By default, a result is faulty if it is not the model's."""
        expected = self.answer(*case)
        if not isinstance(expected, bool) and type(result).__name__ in ("bool", "bool_"):
            return Fault(f"returns {shown(result)}, which is not the kind of value wanted")
        return (
            None if result == expected else Fault(f"returns {shown(result)}, not {shown(expected)}")
        )

    def diagnose(self, function: Function) -> tuple[str, str] | None:
        """The name and message of a misconception whose code behaves just like this function."""
        for name, flawed, message in self.mistakes():
            cases = self._cases
            if all(_outcome(function, case) == (flawed(*case), None) for case in cases):
                return name, message
        return None

    def explain(self) -> list[Block]:
        return [Listing(self.form.write(self.answer))]

    def judge(self, given: Function) -> Verdict:
        cases, function = self._cases, self.adapted(given)
        outcomes = (_outcome(function, case) for case in cases)
        if all(not failure and (result is None or result is ...) for result, failure in outcomes):
            return Verdict("unattempted", message="The function does not return anything yet.")
        for case in cases:
            result, failure = _outcome(function, case)
            try:
                fault = Fault(failure) if failure else self.fault(case, result)
            except Exception:  # the result can be any object, even one that cannot be compared
                fault = Fault("returns something that I cannot read")
            if fault:
                diagnosis = None
                with suppress(Exception, SystemExit, _TooLong):  # it may fail worse on other cases
                    diagnosis = None if failure else self.diagnose(function)
                name, advice = diagnosis or (fault.misconception, "")
                stop = "." * (fault.words[-1] not in ".?")
                message = f"On {self.described(case)} it {fault.words}{stop} {advice}"
                return wrong(message.strip(), name, figure=self.picture(case))
        return correct(f"It passed all {len(cases):,} cases.")


def _outcome(function: Function, case: Case) -> tuple[Any, str | None]:
    """The result, or else how the call failed."""
    try:
        return call_briefly(function, case), None
    except _TooLong:
        return (
            None,
            f"was stopped after {MOST_LINES:,} lines: it loops for ever, or is far too slow",
        )
    except (Exception, SystemExit) as error:
        return None, f"raises {type(error).__name__}: {str(error)[:200]}".rstrip(".: ")
