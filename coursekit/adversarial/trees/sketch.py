"""Alpha-beta on a draft, with no names, checks or events. Most drafts are turned down on it."""

from math import inf
from typing import TypeAlias

from coursekit.adversarial.algorithms import alphabeta_search
from coursekit.adversarial.log import Log, Recursion
from coursekit.adversarial.view import Moves, Node

NestedScores: TypeAlias = "float | list[NestedScores]"


class AlphaBetaSketch:
    """A tree as a game whose states are numbers, given level by level."""

    start = 0

    def __init__(self, nested: NestedScores, first: str) -> None:
        self.is_max = [first == "max"]
        self.children: list[Moves] = []
        self._scores: dict[int, float] = {}
        subtrees = [nested]
        for node, subtree in enumerate(subtrees):  # the list grows, as a queue
            if isinstance(subtree, list):
                self.children.append([(None, len(subtrees) + i) for i in range(len(subtree))])
                self.is_max += [not self.is_max[node]] * len(subtree)
                subtrees += subtree
            else:
                self.children.append([])
                self._scores[node] = subtree

    def moves(self, state: int) -> Moves:
        return self.children[state]

    def max_to_move(self, state: int) -> bool:
        return self.is_max[state]

    def score(self, state: int) -> float:
        return self._scores[state]

    def visited(self, cutoff: str) -> set[int]:
        log = _Visits(self)
        alphabeta_search(log, cutoff)
        return log.visited

    def count_cutoffs(self, visited: set[int]) -> int:
        last_moves = (self.children[node][-1] for node in visited if self.children[node])
        return sum(child not in visited for _, child in last_moves)

    def skips_an_inner_node(self, visited: set[int]) -> bool:
        return any(moves and node not in visited for node, moves in enumerate(self.children))


class _Visits(Log):
    """It notes only which nodes the search enters."""

    def __init__(self, sketch: AlphaBetaSketch) -> None:
        super().__init__(sketch, "alpha-beta", {})
        self.visited: set[int] = set()
        # Straight from the lists, since this is where the time of setting a quiz goes.
        self._children, self.max_to_move = sketch.children, sketch.is_max.__getitem__

    def read(self, node: Node, sign: int = 1) -> float:
        return self.score(node)

    def traced(self, function: Recursion) -> Recursion:
        def call(node: int, alpha: float, beta: float) -> float:
            self.visited.add(node)
            self.listed = self._children[node]
            return function(node, alpha, beta)

        return call

    def update(self, value: float, alpha: float = -inf, beta: float = inf) -> None:
        pass
