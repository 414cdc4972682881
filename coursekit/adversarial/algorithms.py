"""Minimax, expectimax, negamax and alpha-beta. `Options` lists what they all take."""

import operator
from collections.abc import Callable
from math import inf
from typing import Any, Literal, Unpack

from coursekit.adversarial.game import Game, State
from coursekit.adversarial.log import Log
from coursekit.adversarial.probabilities import Chances, Probabilities, average
from coursekit.adversarial.run import GameRun
from coursekit.adversarial.view import Options
from coursekit.base.errors import InputError

_TESTS = {">=": operator.ge, ">": operator.gt}


def minimax(game: Game[Any, Any], **options: Unpack[Options]) -> GameRun:
    """The score that MAX can guarantee: MAX takes the greatest child, and MIN the least.

    >>> from coursekit import GameTree
    >>> minimax(GameTree("A(B(D=3,E=1),C(F=9,G=7,H=5))")).values["B"]
    1
    """
    return _back_up(Log(game, "minimax", options))


def expectimax(
    game: Game[Any, Any], *, probabilities: Probabilities | None = None, **options: Unpack[Options]
) -> GameRun:
    """The score that MAX can expect when chance moves in place of MIN, and so takes the average.

    A chance node's moves are equally likely, unless `probabilities` or the game's own method of
    that name gives them. A game with `is_chance(state)` can have MAX, MIN and chance all three.

    >>> from coursekit import GameTree
    >>> tree = GameTree("A(B(3,5),C(2,9))")
    >>> expectimax(tree).value, expectimax(tree, probabilities={"C": [0.9, 0.1]}).value
    (5.5, 4)
    """
    return _back_up(Log(game, "expectimax", options, Chances(game, probabilities)))


def _back_up(log: Log) -> GameRun:
    @log.traced
    def value(node: Any) -> float:
        moves = log.listed if log.on else log.moves(node)
        if not moves:
            return log.read(node)
        if log.chances and log.is_chance(node):
            return average(log.probabilities(node), [value(child) for _, child in moves])
        choose, best, win = (
            (max, -inf, log.best) if log.max_to_move(node) else (min, inf, log.worst)
        )
        for _, child in moves:
            best = choose(best, value(child))
            if log.on:
                log.update(best)
            if log.stop_at_win and best == win:
                break
        return best

    return log.run(value)


def negamax(game: Game[Any, Any], **options: Unpack[Options]) -> GameRun:
    """Minimax with every value for the player to move, so that both players maximise.

    >>> from coursekit import TicTacToe
    >>> negamax(TicTacToe(), stop_at_win=True).calls
    94978
    """
    log = Log(game, "negamax", options)
    max_to_move = log.max_to_move

    @log.traced
    def value(node: Any) -> float:
        moves, is_max = log.listed if log.on else log.moves(node), max_to_move(node)
        if not moves:
            return log.read(node, 1 if is_max else -1)
        best = -inf
        for _, child in moves:
            # The opponent's gain is this player's loss. In some games a player can move twice.
            mine = value(child) if max_to_move(child) == is_max else -value(child)
            if mine > best:
                best = mine
            if log.on:
                log.update(best)
            if log.stop_at_win and best == (log.best if is_max else -log.worst):
                break
        return best

    return log.run(value, is_for_mover=True)


def alphabeta(
    game: Game[State, object], *, cutoff: Literal[">=", ">"] = ">=", **options: Unpack[Options]
) -> GameRun:
    """Minimax that skips what cannot matter: MAX is already sure of alpha, and MIN of beta.

    A node is cut when alpha >= beta, or with `cutoff=">"` only when alpha > beta. The root's
    value is exact, but of other nodes the search may learn only a bound: see `known`.

    >>> from coursekit import GameTree
    >>> alphabeta(GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])).leaves
    [3, 12, 8, 2, 14, 5, 2]
    """
    if cutoff not in _TESTS:
        raise InputError(f'cutoff is {cutoff!r}, but must be ">=" or ">".')
    return alphabeta_search(Log(game, "alpha-beta", options), cutoff)


def alphabeta_search(log: Log, cutoff: str | Callable[[float, float], bool]) -> GameRun:
    """MAX is already sure of alpha and MIN of beta. Once they cross, the node cannot matter."""
    crossed = _TESTS[cutoff] if isinstance(cutoff, str) else cutoff

    @log.traced
    def value(node: Any, alpha: float, beta: float) -> float:
        moves = log.listed
        if not moves:
            return log.read(node)
        is_max = log.max_to_move(node)
        best, win = (-inf, log.best) if is_max else (inf, log.worst)
        for _, child in moves:
            if is_max:
                best = max(best, value(child, alpha, beta))
                alpha = max(alpha, best)
            else:
                best = min(best, value(child, alpha, beta))
                beta = min(beta, best)
            log.update(best, alpha, beta)
            if crossed(alpha, beta) or (log.stop_at_win and best == win):
                break
        return best

    return log.run(value, -inf, inf)
