"""Alpha-beta as students get it wrong."""

import operator
from collections.abc import Collection, Iterator
from math import inf

from coursekit.adversarial.algorithms import alphabeta_search
from coursekit.adversarial.log import Log, Recursion
from coursekit.adversarial.run import GameRun
from coursekit.adversarial.trees.tree import GameTree


class _Forgetful(Log):
    """Alpha-beta in which a node resets its own bound, as the course's program does."""

    def traced(self, function: Recursion) -> Recursion:
        call = super().traced(function)
        return lambda node, alpha, beta: (
            call(node, -inf, beta) if self.max_to_move(node) else call(node, alpha, inf)
        )


def forgetful_alphabeta(tree: GameTree, cutoff: str = ">=") -> GameRun:
    """Run an alpha-beta that misses deep cutoffs."""
    return alphabeta_search(_Forgetful(tree, "alpha-beta", {}), cutoff)


class _Watched(Log):
    @property
    def present_node(self) -> object:
        return self._stack[-1].state


def careless_alphabeta(tree: GameTree, cutoff: str, untested: Collection[str]) -> GameRun:
    """Alpha-beta that never compares α with β at these nodes."""
    log = _Watched(tree, "alpha-beta", {})
    crossed = operator.ge if cutoff == ">=" else operator.gt
    return alphabeta_search(
        log, lambda alpha, beta: log.present_node not in untested and crossed(alpha, beta)
    )


def overlooking_one_cutoff(tree: GameTree, run: GameRun, cutoff: str) -> Iterator[GameRun]:
    """The runs that miss one of this run's cutoffs. Below it, they may cut again or read it all."""
    for cut in run.cutoffs:
        yield careless_alphabeta(tree, cutoff, [cut.state])
        below = list(cut.skipped)
        for node in below:
            below += tree.children(node)
        if len(below) > len(cut.skipped):
            yield careless_alphabeta(tree, cutoff, [cut.state, *below])
