"""A* on a road map: its trace with costs, and the path that it finds."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from coursekit.errors import InputError
from coursekit.figures.api import draw, table
from coursekit.questions.forms.base import Form
from coursekit.questions.forms.trees import Lines
from coursekit.questions.kind import Mistake
from coursekit.questions.kinds.roads import AStarOrder, follow
from coursekit.questions.page import Block
from coursekit.questions.verdict import Verdict, correct, wrong
from coursekit.search.best_first import dijkstra
from coursekit.search.events import Expanded
from coursekit.search.run import Run
from coursekit.wording import listed, number


def _lines(run: Run[Any, Any]) -> list[tuple[Any, ...]]:
    expansions = (event for event in run.events if isinstance(event, Expanded))
    return [(e.state, float(e.cost), float(e.cost + e.estimate)) for e in expansions]


class _Expansions(Lines):
    """A line may give the heuristic too, as in `S 151 253 404` or `S 151+253=404`."""

    def __init__(self, names: Any) -> None:
        shape = "a line for each expansion (node, cost, priority), with `;` between lines"
        super().__init__((), (2, 3), shape, "X 0 41; Y 9 46")
        self._names = names

    def read(self, typed: object) -> list[tuple[Any, ...]]:
        lines = super().read(typed.replace("+", " ") if isinstance(typed, str) else typed)
        return [(node, numbers[0], numbers[-1]) for node, *numbers in lines]


class AStarTrace(AStarOrder, name="astar-trace"):
    @property
    def form(self) -> Form:
        return _Expansions(super().form)

    def prompt(self) -> str:
        return f"Trace A* from {self.route.start} to {self.route.target}."

    def conventions(self) -> list[str]:
        return ["Cost is g, and priority is f.", *super().conventions()]

    def solve(self) -> list[Any]:
        return _lines(self.run)

    def judge(self, given: list[Any]) -> Verdict:
        order = [line[0] for line in given]
        verdict = AStarOrder(self.route).judge(order)
        pairs = zip(given, _lines(follow(self.exactly, order)), strict=False)
        faulty = [typed[0] for typed, true in pairs if typed[0] == true[0] and typed != true]
        if not faulty:
            return verdict
        message = (
            f"{verdict.message or 'The order is right.'} Check the numbers for {listed(faulty)}."
        )
        share = max(0, 1 - len(faulty) / len(given) / 2)
        return wrong(message, verdict.misconception, score=verdict.score * share)

    def explain(self) -> list[Block]:
        return [table(self.run, layout="neighbours"), draw(self.run)]


class ShortestRoute(AStarOrder, name="shortest-route"):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.best = dijkstra(self.exactly)
        if not self.best.found:
            raise InputError("no road leads to the target")

    def prompt(self) -> str:
        return f"Give a shortest route from {self.route.start} to {self.route.target}."

    def conventions(self) -> list[str]:
        return []

    def solve(self) -> list[Any]:
        return self.best.path

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake(
            "order-for-path", self.run.order, "That is the order of expansion, not a route."
        )

    def hint(self) -> str:
        return "Start at the target, and follow each node's best road in until you reach the start."

    def explain(self) -> list[Block]:
        return [f"Its length is {number(self.best.cost or 0)}.", draw(self.route, path=self.answer)]

    def judge(self, given: list[Any]) -> Verdict:
        graph = self.exactly.roads.graph
        if given[:1] + given[-1:] != [self.route.start, self.route.target]:
            return wrong(f"Start at {self.route.start} and end at {self.route.target}.")
        for before, after in pairwise(given):
            if not graph.has_edge(before, after):
                return self.short_of_right(given, f"No road leads from {before} to {after}.")
        length = sum(graph.edges[road]["weight"] for road in pairwise(given))
        if length == self.best.cost:
            return correct()
        return wrong(
            f"That route has length {number(length)}, and there is a shorter one.", "not-shortest"
        )
