"""Kinds whose answer is a function: it is run on many instances, smallest first."""

import ast
import inspect
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from copy import deepcopy
from functools import cached_property
from io import StringIO
from reprlib import repr as short
from types import FrameType
from typing import Any

from coursekit.figures.figure import Figure
from coursekit.figures.listing import Listing
from coursekit.questions.forms.base import Form, Unreadable
from coursekit.questions.kind import Kind
from coursekit.questions.page import Block
from coursekit.questions.verdict import Verdict, correct, wrong
from coursekit.wording import joined

Function = Callable[..., Any]
Case = tuple[Any, ...]

MOST_LINES = 2_000_000  # run for one case; lines, not seconds, so that every machine marks alike


class _TooLong(BaseException):
    """Not an Exception, so that a student's `except Exception` does not swallow it."""


def call_briefly(function: Function, arguments: Case) -> Any:
    """Call a function silently, and cut it short if it runs too many lines."""
    lines = 0

    def count(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal lines
        lines += 1
        if lines > MOST_LINES:
            raise _TooLong
        return count

    previous = sys.gettrace()
    arguments = deepcopy(arguments)  # the function may change what it is given
    with redirect_stdout(StringIO()):
        sys.settrace(count)
        try:
            return function(*arguments)
        finally:
            sys.settrace(previous)


def source_of(model: Function) -> str:
    """A model answer as a student would write it: without our type annotations."""
    source = inspect.getsource(model)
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

    def fault(self, case: Case, result: Any) -> str | None:
        """What is wrong with a result, to follow "it". By default, that it is not the model's."""
        expected = self.answer(*case)
        if isinstance(expected, bool) != (type(result).__name__ in ("bool", "bool_")):
            return f"returns {short(result)}, which is not the kind of value wanted"
        return None if result == expected else f"returns {short(result)}, not {short(expected)}"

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
        cases = self._cases
        outcomes = (_outcome(given, case) for case in cases)
        if all(not failure and (result is None or result is ...) for result, failure in outcomes):
            return Verdict("unattempted", message="The function does not return anything yet.")
        for case in cases:
            result, failure = _outcome(given, case)
            try:
                failure = failure or self.fault(case, result)
                diagnosis = self.diagnose(given) if failure else None
            except Exception:  # the result can be any object, even one that cannot be compared
                failure, diagnosis = failure or "returns something that I cannot read", None
            if failure:
                name, advice = diagnosis or (None, "")
                message = f"On `{joined(map(repr, case))}` it {failure}. {advice}".strip()
                return wrong(message, name, figure=self.picture(case))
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
        return None, f"raises {type(error).__name__}: {str(error)[:200].rstrip('.')}"
