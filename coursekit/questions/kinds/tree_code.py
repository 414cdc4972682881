"""Functions on game trees for the student to write."""

from collections.abc import Iterator
from typing import Any

from coursekit.adversarial.algorithms import minimax, negamax
from coursekit.chance import Chance
from coursekit.figures.api import draw
from coursekit.figures.figure import Figure
from coursekit.games.tree import GameTree
from coursekit.questions import models
from coursekit.questions.kind import Mistake
from coursekit.questions.running import Case, Code, Function


def nested_tree(chance: Chance, depth: int) -> Any:
    """Lists of scores, of uneven depth."""
    if depth == 0:
        return chance.between(-9, 9)
    depths = [depth - 1, *(chance.between(0, depth - 1) for _ in range(chance.between(0, 2)))]
    return [nested_tree(chance, below) for below in chance.shuffled(depths)]


class NegamaxCode(Code, name="negamax-code"):
    def prompt(self) -> str:
        return "Write `my_negamax(node)`, the node's value for the player to move there."

    def conventions(self) -> list[str]:
        return [
            "A node is a list of its children, or else a leaf: its score for the player to move at "
            "that leaf. The players alternate."
        ]

    def solve(self) -> Function:
        return models.my_negamax

    def cases(self) -> Iterator[Case]:
        trees = [nested_tree(Chance(seed), 1 + seed % 4) for seed in range(120)]
        return ((tree,) for tree in sorted(trees, key=lambda tree: len(str(tree))))

    def picture(self, case: Case) -> Figure:
        return draw(negamax(GameTree(case[0], scores_for="mover")), names=False)

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake(
            "negamax-signs",
            lambda tree: GameTree(tree).score_range[1],
            "A child's value is for the opponent, so it must be negated.",
        )
        yield Mistake(
            "scores-for-max",
            lambda tree: minimax(GameTree(tree)).value,
            "It reads each leaf as a score for the root's player, not for the player to move there.",
        )

    def hint(self) -> str:
        return "Each child's value is for the opponent. What is it worth to you, and which do you pick?"
