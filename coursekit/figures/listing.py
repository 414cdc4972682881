"""The real source of a function, for a lesson to show."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from textwrap import dedent
from typing import Any

from coursekit.adversarial.algorithms import alphabeta, alphabeta_search
from coursekit.search.best_first import astar, best_first, dijkstra
from coursekit.search.deepening import deepen, idastar, iddfs

# These only check their arguments and call a loop, so the loop is what there is to read.
_LOOPS: dict[object, Callable[..., Any]] = {
    alphabeta: alphabeta_search,
    astar: best_first,
    idastar: deepen,
    iddfs: deepen,
    dijkstra: best_first,
}


@dataclass(frozen=True, repr=False)
class Listing:
    code: str

    def _repr_markdown_(self) -> str:
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", self.code))])
        return f"{fence}python\n{self.code}\n{fence}"

    def __repr__(self) -> str:
        return self.code


def source(*functions: Callable[..., Any]) -> Listing:
    """The code of these functions, each with just the first line of its docstring."""
    loops = (_LOOPS.get(function, function) for function in functions)
    codes = (dedent(inspect.getsource(function)).rstrip() for function in loops)
    return Listing(
        "\n\n\n".join(re.sub(r'("""[^"\n]+)\n\n(?s:.*?)"""', r'\1"""', c) for c in codes)
    )
