"""Designing a reduction: what a state must remember, and how many states that makes."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cached_property
from math import prod
from typing import Any, ClassVar, NamedTuple

from coursekit.errors import InputError
from coursekit.figures.api import draw
from coursekit.puzzles.jars import Jars
from coursekit.questions.forms.base import Form
from coursekit.questions.forms.words import Word
from coursekit.questions.instances import AnglesField, DieField, JarsField
from coursekit.questions.kind import Kind, Mistake
from coursekit.questions.kinds.solutions import ANGLE_RULES, DIE_RULES, JARS_RULES
from coursekit.questions.page import Block, Menu
from coursekit.questions.verdict import Verdict, correct, wrong
from coursekit.search.graph import explore
from coursekit.search.marked import Marked
from coursekit.search.run import Run
from coursekit.search.uninformed import bfs
from coursekit.wording import counted

_HISTORY = "history"


class Design(NamedTuple):
    remembers: str
    mark: Callable[[Any], Hashable]
    flaw: str = ""
    """What it overlooks. The right design has none."""


class _StateDesign(Kind):
    """A wrong design is really run on the puzzle, and the student is shown how it fails."""

    designs: ClassVar[dict[str, Design]]
    puzzle: Any

    def __post_init__(self) -> None:
        for name, design in self.designs.items():
            if design.flaw and self.attempt(name).cost == self.true_run.cost:
                raise InputError(
                    f'the design "{name}" happens to work here. Give a puzzle that defeats it'
                )

    @cached_property
    def true_run(self) -> Run[Any, Any]:
        return bfs(self.puzzle)

    def attempt(self, name: str) -> Run[Any, Any]:
        return replace(bfs(Marked(self.puzzle, self.designs[name].mark)), problem=self.puzzle)

    @property
    def form(self) -> Form:
        return Word(dict.fromkeys(sorted([*self.designs, _HISTORY]), ()))

    def prompt(self) -> str:
        return "BFS visits each state once. What is the least that a state must remember?"

    def givens(self) -> list[Block]:
        options = {name: design.remembers for name, design in self.designs.items()}
        options[_HISTORY] = "every step made so far"
        return [
            draw(self.puzzle),
            Menu("\n\n".join(f"**{n}:** {options[n]}." for n in sorted(options))),
        ]

    def solve(self) -> str:
        return next(name for name, design in self.designs.items() if not design.flaw)

    def hint(self) -> str:
        return "Two situations may count as one state only if the same moves lead on from both."

    def failure(self, name: str) -> str:
        run, needed = self.attempt(name), counted(len(self.true_run.moves), "step")
        if run.found:
            outcome = f"takes {counted(len(run.moves), 'step')}, where {needed} would do"
        else:
            outcome = (
                f"gives up after {counted(run.discovered, 'state')}, yet {needed} solve the puzzle"
            )
        return f"{self.designs[name].flaw} Remembering only that, BFS {outcome}."

    def explain(self) -> list[Block]:
        blocks: list[Block] = [f"A state must remember {self.designs[self.answer].remembers}."]
        blocks += [f"`{name}`: {self.failure(name)}" for name, d in self.designs.items() if d.flaw]
        return [*blocks, f"`{_HISTORY}` works, but makes exponentially many states."]

    def judge(self, given: str) -> Verdict:
        if given == _HISTORY:
            return wrong(
                "That is enough, but no two routes ever merge, so there are exponentially many states."
            )
        if given == self.answer:
            return correct()
        return wrong(
            self.failure(given), "state-too-small", figure=draw(self.attempt(given), view="tree")
        )


class DieState(_StateDesign, name="die-state"):
    rules = DIE_RULES
    designs = {
        "square": Design(
            "the die's square",
            lambda s: s[:2],
            "The die may need to return to a square another way up.",
        ),
        "top": Design(
            "its square and its top face",
            lambda s: (s.row, s.column, s.die.top),
            "The side faces decide what comes to the top next.",
        ),
        "orientation": Design("its square and where all its faces point", lambda s: s),
    }
    puzzle: DieField


class AngleState(_StateDesign, name="angle-state"):
    rules = ANGLE_RULES
    designs = {
        "vertex": Design(
            "the present vertex",
            lambda s: s.vertex,
            "The legal exits depend on the way that you came in.",
        ),
        "arrival": Design("the present vertex and the one before it", lambda s: s),
    }
    puzzle: AnglesField


class JarsState(_StateDesign, name="jars-state"):
    rules = f"{JARS_RULES} A step fills a jar, empties one, or pours one into another."
    designs = {
        "total": Design(
            "the total amount of water", sum, "Pouring changes the jars but not the total."
        ),
        "most": Design(
            "the largest amount in any jar", max, "The other jars decide what a pour leaves."
        ),
        "contents": Design("the amount in each jar", lambda s: s),
    }
    puzzle: JarsField


class JarsReachable(Kind, name="jars-reachable"):
    needs_computer = True
    rules = "A step fills a jar, empties one, or pours until one jar is empty or the other full."
    puzzle: JarsField

    @cached_property
    def run(self) -> Run[Any, Any]:
        return explore(self.puzzle)

    def prompt(self) -> str:
        return "How many states can be reached from empty jars, that state included?"

    def givens(self) -> list[Block]:
        return [draw(Jars(self.puzzle.capacities))]

    def solve(self) -> int:
        return self.run.discovered

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake(
            "all-states", self.box(1), "That is every way to hold water. Which can a step leave?"
        )

    def hint(self) -> str:
        return "After any step, some jar is empty or full. `explore(...).discovered` does the counting."

    def explain(self) -> list[Block]:
        every, inside = self.box(1), self.box(-1)
        return [
            f"Of the {every:,} states, {inside:,} have every jar part full, and no step ends that way. "
            f"Of the other {every - inside:,}, BFS reaches {self.answer:,}."
        ]

    def box(self, extra: int) -> int:
        return prod(max(0, capacity + extra) for capacity in self.puzzle.capacities)
