"""Iterative deepening over alpha-beta: for a game that is too large to search to its end."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from itertools import count
from math import inf
from time import monotonic
from typing import Any

from coursekit.adversarial.algorithms import alphabeta, alphabeta_search
from coursekit.adversarial.game import (
    AnyGame,
    AnyState,
    Subgame,
    check_game,
    has_chance_nodes,
    has_static_values,
)
from coursekit.adversarial.log import Log, OpenCall, Window
from coursekit.adversarial.run import GameRun
from coursekit.adversarial.view import Moves, Node, Options
from coursekit.base import limits
from coursekit.base.arithmetic import is_number
from coursekit.base.collector import collector_paused
from coursekit.base.errors import InputError, LimitError, warn
from coursekit.base.wording import number

_CALLS_TO_COMPARE_LENGTHS = 2_000  # for each move


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class DeepenedRun(GameRun):
    """The deepest search that was finished."""

    move: Any
    depth: int

    def __repr__(self) -> str:
        return f"depth {self.depth}: move {self.move}; {super().__repr__()}"


@collector_paused()
def deepen(
    game: AnyGame,
    *,
    evaluate: Callable[[AnyState], float] | None = None,
    seconds: float | None = None,
    depth: int | None = None,
    limit: int = limits.CALLS,
) -> DeepenedRun:
    """Choose a move by alpha-beta to depth 1, then 2, and so on: up to `depth`, or for so many `seconds`.

    With neither, it takes a second. Each search tries first the moves that have done best so far.
    `evaluate` scores an unfinished game for MAX, and by default is the game's own. Keep it inside the
    game's `score_range`, so that no estimate outranks a win. `limit` is on each search's calls.

    >>> from coursekit import ConnectFour
    >>> run = deepen(ConnectFour("4455"), depth=3)
    >>> run.move, run.value
    (6, 1)
    """
    _check(game, evaluate, seconds, depth)
    deadline = monotonic() + (seconds if seconds is not None else inf if depth else 1)
    estimate = evaluate or game.evaluate  # type: ignore[attr-defined]
    lowest, highest = getattr(game, "score_range", (-inf, inf))
    loss = lowest if game.max_to_move(game.start) else highest
    experience = _Experience()
    estimates: set[float] = set()
    move, is_decided = None, False
    for level in count(1):
        log = _Pass(game, level, estimate, experience, deadline if level > 1 else inf, limit)
        try:
            run, reached = alphabeta_search(log, ">="), level
        except _OutOfTime:
            break
        except LimitError:
            if level == 1 or (depth and seconds is None):
                raise
            break
        estimates.update(log.estimates.values())
        was_decided = is_decided
        is_decided = run.value in (lowest, highest) and all(lowest < e < highest for e in estimates)
        # The first win to be seen is the quickest. Before a loss is seen, the move holds out longest.
        if level == 1 or not (is_decided and (was_decided or run.value == loss)):
            best = experience.best_child[game.start]
            move = next(m for m, child in game.moves(game.start) if child == best)
        if not log.estimates:  # the game is solved, and any deeper search would be this one
            reached = depth or level
        if reached == depth or not log.estimates or (is_decided and not depth):
            break
    if not all(lowest <= score <= highest for score in estimates):
        warn(
            f"evaluate gives scores outside {number(lowest)} to {number(highest)}, the game's own "
            "range, so an estimate can outrank a win. Scale it down."
        )
    found = {field.name: getattr(run, field.name) for field in fields(run)}
    return DeepenedRun(**found, move=move, depth=reached)


class _OutOfTime(Exception):
    pass


class _Experience:
    """What the searches so far have found to be good moves."""

    def __init__(self) -> None:
        self.best_child: dict[Hashable, Hashable] = {}
        self.successes: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
        """For MAX and for MIN: how often a move of that name was best anywhere (the history heuristic)."""


class _Pass(Log):
    """One search of several. It tries first a state's best move so far, and then the most successful."""

    def __init__(
        self,
        game: AnyGame,
        depth: int,
        evaluate: Callable[[AnyState], float],
        experience: _Experience,
        deadline: float,
        limit: int,
    ) -> None:
        self._experience, self._evaluate, self._deadline = experience, evaluate, deadline
        self.estimates: dict[Hashable, float] = {}
        self._orders: dict[Hashable, Moves] = {}
        options: Options = {"depth": depth, "evaluate": self._estimate, "transpositions": True}
        super().__init__(game, "alpha-beta", options | {"order": self._best_first, "limit": limit})

    def _advice(self) -> str:
        return "Use a smaller depth=" if self._deadline == inf else "Use fewer seconds="

    def _estimate(self, state: AnyState) -> float:
        if (estimate := self.estimates.get(state)) is None:
            estimate = self.estimates[state] = self._evaluate(state)
        return estimate

    def _best_first(self, state: AnyState, moves: Moves) -> Moves:
        """The order is kept, so that the run is drawn as it went."""
        if state not in self._orders:
            best = self._experience.best_child.get(state)
            successes = self._experience.successes[self.game.max_to_move(state)]
            self._orders[state] = sorted(
                moves, key=lambda pair: -inf if pair[1] == best else -successes[str(pair[0])]
            )
        return self._orders[state]

    def _remember(self, node: Node, call: OpenCall, value: float, window: Window) -> None:
        if monotonic() > self._deadline:
            raise _OutOfTime
        move, child = call.moves[call.best]
        self._experience.best_child[call.state] = self.state(child)
        alpha, beta = window
        is_max = self.game.max_to_move(call.state)
        if value > alpha if is_max else value < beta:  # or else none of its moves was any use
            self._experience.successes[is_max][str(move)] += 1
        super()._remember(node, call, value, window)


def _check(game: AnyGame, evaluate: object, seconds: float | None, depth: int | None) -> None:
    check_game(game)
    if has_chance_nodes(game):
        raise InputError("Chance moves in this game, so use expectimax with depth=.")
    if not (callable(evaluate) or (evaluate is None and has_static_values(game))):
        raise InputError("Give evaluate=: a function that scores an unfinished game for MAX.")
    if seconds is not None and not (is_number(seconds) and 0 < seconds < inf):
        raise InputError(f"seconds is {seconds!r}, but must be a number above 0.")
    if depth is not None and (type(depth) is not int or not 1 <= depth <= limits.TREE_DEPTH):
        raise InputError(
            f"depth is {depth!r}, but must be a whole number from 1 to {limits.TREE_DEPTH}."
        )
    if not list(game.moves(game.start)):
        raise InputError("The game is over, so there is no move to choose.")


def best_by_length(
    game: AnyGame, children: Sequence[AnyState], value: float, *, is_max: bool
) -> list[int]:
    """Of moves to these states, which all have this value for MAX: the places of those that win soonest,
    or lose latest. In a large game, it looks only so far.
    """
    is_winning = (value > 0) == is_max
    left = list(range(len(children)))
    with suppress(LimitError):
        for depth in count():
            if len(left) < 2 or value == 0:
                break
            ended = [
                place for place in left if _value_within(game, children[place], depth) == value
            ]
            if len(ended) == len(left) or (is_winning and ended):
                return ended
            left = [place for place in left if place not in ended]
    return left


def _value_within(game: AnyGame, state: AnyState, depth: int) -> float:
    """A game that is not over by then counts as drawn."""
    return alphabeta(
        Subgame(game, state),
        depth=depth,
        evaluate=lambda state: 0,
        transpositions=True,
        limit=_CALLS_TO_COMPARE_LENGTHS,
    ).value
