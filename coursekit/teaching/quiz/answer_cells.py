"""Reading `quiz.answer("9a", ...)` out of a cell's text. Nothing in the cell is ever run."""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any

from coursekit import limits

_CALL = re.compile(
    r"""^[^#\n]*?\bquiz\.(\w+)\(\s*["'“‘]([^"'”’\n]*)["'”’]\s*,(.*)\)""", re.MULTILINE
)
_WRAPPERS = {"Board", "GameTree", "TicTacToe", "float", "frozenset", "list", "set", "tuple"}


def calls_in(source: str) -> Iterator[tuple[str, list[Any]]]:
    """The name and the arguments of each call on `quiz`, and of `open_quiz`, in order."""
    source = source[: 20 * limits.ANSWER_CHARACTERS]
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
        found = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and _name(node)]
        found.sort(key=lambda call: (call.lineno, call.col_offset))
        calls = [
            (_name(c), [*map(_value, [*c.args, *(k.value for k in c.keywords)])]) for c in found
        ]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # Most likely the quotation marks were left out, so take the answer as it was typed.
        lines = (line for line in source.splitlines() if len(line) <= 2_000)
        matches = filter(None, map(_CALL.match, lines))
        calls = [(match[1], [match[2], match[3].strip()]) for match in matches]
    return iter(calls)


def _name(call: ast.Call) -> str:
    match call.func:
        case ast.Attribute(ast.Name("quiz"), name) | ast.Name("open_quiz" as name):
            return name
    return ""


def _value(node: ast.expr) -> Any:
    """A literal's value. Anything else is left as its text, which the forms may be able to read."""
    match node:
        case ast.Constant(value):
            return value
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return list(map(_value, items))
        case ast.Dict(keys, values) if None not in keys:
            return {str(_value(k)): _value(v) for k, v in zip(keys, values, strict=True) if k}
        case ast.Call(ast.Name(name), arguments, []) if name in _WRAPPERS and len(arguments) < 2:
            return _value(arguments[0]) if arguments else []
        case ast.Call(ast.Name("Fraction"), [top, bottom], []):
            return f"({_value(top)})/({_value(bottom)})"
    return ast.unparse(node)
