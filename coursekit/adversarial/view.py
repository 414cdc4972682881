"""A game as one search sees it: with its moves reordered, or cut off at a depth."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from operator import itemgetter
from typing import Any, Literal, TypedDict, TypeVar, cast

from coursekit.adversarial.events import GameTrace
from coursekit.adversarial.game import (
    AnyGame,
    AnyState,
    ExplicitTree,
    canonical_of,
    check_game,
    has_static_values,
)
from coursekit.adversarial.probabilities import Chances
from coursekit.base import limits
from coursekit.base.arithmetic import is_number
from coursekit.base.errors import InputError
from coursekit.base.wording import listed

Node = Hashable  # a state, or under a depth limit a (state, depth) pair
Moves = list[tuple[object, Node]]
Result = TypeVar("Result")
NodeFunction = Callable[[AnyState], Result]
MoveOrder = (
    Literal["reversed"]
    | Callable[[AnyState, list[tuple[Any, AnyState]]], Iterable[tuple[object, Node]]]
)


class Options(TypedDict, total=False):
    """The options of minimax, negamax, alphabeta and expectimax."""

    order: MoveOrder | None
    """Takes a state and its (move, child) pairs, and gives them in the order to try."""
    stop_at_win: bool
    """Skip a node's other moves once one reaches the end of the game's `score_range`."""
    depth: int | None
    evaluate: NodeFunction[float] | Mapping[AnyState, float] | None
    """The estimated score, for MAX, of an unfinished game at the depth limit: a function or a dict."""
    transpositions: bool
    """Remember what is learnt about each state, and reuse it."""
    symmetry: bool
    """As `transpositions`, and treat states with the same `canonical` form as one."""
    trace: GameTrace | None
    limit: int


class View:
    """The searched nodes. A node is a state, or under a depth limit a (state, depth) pair."""

    def __init__(self, game: AnyGame, options: Options, chances: Chances | None = None) -> None:
        check_game(game)
        if unknown := [name for name in options if name not in Options.__annotations__]:
            raise InputError(
                f"There is no option {unknown[0]}. Use {listed(Options.__annotations__, 'or')}."
            )
        if chances is None and isinstance(game, ExplicitTree) and game.chance_nodes:
            raise InputError(f"Chance moves at {game.chance_nodes[0]}, so use expectimax.")
        self.game = game
        self.depth = options.get("depth")
        self.limit = options.get("limit", limits.CALLS)
        self.stop_at_win = options.get("stop_at_win", False)
        self.worst, self.best = self._score_range() if self.stop_at_win else (-math.inf, math.inf)
        self.root: Node = game.start
        self.state: NodeFunction[AnyState] = lambda node: node
        self.key: NodeFunction[Hashable] = canonical_of(game, options.get("symmetry", False))
        self.node_depth: NodeFunction[int] = lambda node: 0  # nodes have one only under a limit
        self.max_to_move: NodeFunction[bool] = game.max_to_move
        self.score: NodeFunction[float] = game.score
        self.chances = chances
        """Where chance moves, if it does."""
        self.moves = _ordered(game, options.get("order"))
        if chances and options.get("order"):  # a chance node's moves keep to their probabilities
            ordered = self.moves
            self.moves = lambda state: (
                [*game.moves(state)] if chances.is_chance(state) else ordered(state)
            )
        if self.depth is not None:
            evaluate = options.get("evaluate")
            if evaluate is None and has_static_values(game):
                evaluate = getattr(game, "evaluate", None)
            self._limit_depth(self.depth, _evaluation(evaluate))
        elif options.get("evaluate") is not None:
            raise InputError("evaluate= is used at a depth limit. Give depth= too.")

    def node(self, state: Hashable, depth: int) -> Node:
        """The node for a state that is met at this depth."""
        return state if self.depth is None else (state, depth)

    def is_chance(self, node: Node) -> bool:
        return self.chances is not None and self.chances.is_chance(self.state(node))

    def probabilities(self, node: Node) -> list[Fraction]:
        """Of each of a chance node's moves."""
        assert self.chances is not None
        return self.chances.of(self.state(node))

    def is_estimated(self, node: Node) -> bool:
        """Whether the search stops here because of its depth limit."""
        return self.node_depth(node) == self.depth and not self.is_over(node)

    def is_over(self, node: Node) -> bool:
        """Whether the game itself ends here, and not just the search."""
        return next(iter(self.game.moves(self.state(node))), None) is None

    def _score_range(self) -> tuple[float, float]:
        if not hasattr(self.game, "score_range"):
            raise InputError("stop_at_win needs a game with score_range, such as (-1, 1).")
        worst, best = self.game.score_range
        return worst, best

    def _limit_depth(self, limit: int, evaluate: NodeFunction[float] | None) -> None:
        if not isinstance(limit, int) or limit < 0:
            raise InputError(f"depth is {limit!r}, but must be a whole number, 0 or more.")
        game, moves, key = self.game, self.moves, self.key

        def shallow_moves(node: tuple[Hashable, int]) -> Moves:
            state, depth = node
            if depth == limit:
                return []
            return [(move, (child, depth + 1)) for move, child in moves(state)]

        def score(node: tuple[Hashable, int]) -> float:
            state, depth = node
            if depth < limit or next(iter(game.moves(state)), None) is None:
                return game.score(state)
            if evaluate is None:
                raise InputError(f"The game is not over at depth {limit}. Give evaluate= too.")
            estimate = evaluate(state)
            if not is_number(estimate):
                raise InputError(f"evaluate gives {estimate!r} for {state}, which is not a number.")
            if not self.worst <= estimate <= self.best:
                raise InputError(
                    f"evaluate gives {estimate} for {state}, outside {self.worst} to {self.best}."
                )
            return estimate

        self.root, self.moves, self.score = (game.start, 0), shallow_moves, score
        self.state, self.node_depth = itemgetter(0), itemgetter(1)
        self.key = lambda node: (key(node[0]), node[1])
        self.max_to_move = lambda node: game.max_to_move(node[0])


def _evaluation(given: object) -> NodeFunction[float] | None:
    if given is None or callable(given):
        return given
    if not isinstance(given, Mapping):
        raise InputError('evaluate is a function of a state, or a dict such as {"B": 3, "C": 5}.')

    def look_up(state: Hashable) -> float:
        if state not in given:
            raise InputError(f"evaluate has no estimate for {state}, which is at the depth limit.")
        return cast(float, given[state])

    return look_up


def _ordered(game: AnyGame, order: MoveOrder | None) -> NodeFunction[Moves]:
    moves = game.moves
    if order is None:
        return lambda state: [*moves(state)]
    if order == "reversed":
        return lambda state: [*moves(state)][::-1]
    if not callable(order):
        raise InputError('order is "reversed", or a function of a state and its moves.')
    return lambda state: [*order(state, [*moves(state)])]
