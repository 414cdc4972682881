"""Monte Carlo tree search with UCB1: select, expand, simulate, back up."""

import math
from array import array
from collections.abc import MutableSequence, Sequence
from numbers import Integral, Real
from random import Random

from coursekit.adversarial.game import AnyGame, AnyState, check_game
from coursekit.adversarial.monte_carlo.events import (
    Added,
    BackedUp,
    MctsEvent,
    MctsTrace,
    Place,
    Selected,
    Simulated,
)
from coursekit.adversarial.monte_carlo.playouts import Uniform, playout_of, result_scale
from coursekit.adversarial.monte_carlo.run import Checkpoint, MctsRun
from coursekit.adversarial.monte_carlo.tree import MonteCarloNode
from coursekit.base import limits
from coursekit.base.bars import progress_bar
from coursekit.base.collector import collector_paused
from coursekit.base.errors import InputError, LimitError

EXPLORATION = math.sqrt(2)
_CHECKPOINTS = 100


@collector_paused()
def mcts(
    game: AnyGame,
    simulations: int = 1000,
    seed: int = 0,
    exploration: float = EXPLORATION,
    *,
    trace: MctsTrace | None = None,
    limit: int = limits.MCTS_POSITIONS,
) -> MctsRun:
    """Choose a move by random playouts, spending more of them on the moves that do well.

    The answer is an estimate, which tends to a best move as `simulations` grows. `exploration` is
    UCB1's constant, for results scaled to 0..1 by the game's `score_range` (by default −1 to 1).
    A seed repeats a run exactly. `limit` is the most positions that the tree may hold.

    >>> from coursekit import TicTacToe
    >>> mcts(TicTacToe("xx./.o./...")).move
    'c1'
    """
    check_game(game)
    check_simulations(simulations, limit)
    if not isinstance(exploration, Real) or not 0 <= float(exploration) < math.inf:
        raise InputError(f"exploration is {exploration!r}, but must be a number, 0 or more.")
    search = MonteCarloSearch(game, game.start, seeded(seed), float(exploration), limit)
    events: list[MctsEvent] = []

    def record(event: MctsEvent) -> None:
        if len(events) < limits.RECORDED_EVENTS:
            events.append(event)
        elif trace is None:
            search.trace = None
        if trace is not None:
            trace(event)

    search.trace = record
    root, history = search.root, []
    stride = math.ceil(simulations / _CHECKPOINTS)
    with progress_bar("MCTS", simulations, " simulations") as bar:
        for done in range(0, simulations, stride):
            search.iterate(times := min(stride, simulations - done))
            bar.update(times)
            tallies = {child.index: (child.wins, child.visits) for child in root.children}
            history.append(Checkpoint(done + times, tallies))
    return MctsRun(
        game=game,
        root=root,
        seed=seed,
        exploration=search.exploration,
        events=events,
        history=history,
    )


def seeded(seed: object) -> Uniform:
    if isinstance(seed, Integral):  # numpy's whole numbers too
        return Random(int(seed)).random
    if seed is None or isinstance(seed, str):
        return Random(seed).random
    raise InputError(f"seed is {seed!r}, but must be a whole number.")


def check_simulations(simulations: object, limit: int = limits.MCTS_POSITIONS) -> None:
    if not isinstance(simulations, Integral) or int(simulations) < 1:
        raise InputError(f"simulations is {simulations!r}, but must be a whole number, 1 or more.")
    if int(simulations) > limit:
        raise LimitError(
            f"Each simulation may add a position to the tree, which holds at most {limit:,}. "
            "Ask for fewer simulations, or give mcts a higher limit=."
        )


class MonteCarloSearch:
    """A tree from one position, which grows by a node with each iteration."""

    def __init__(
        self,
        game: AnyGame,
        start: AnyState,
        random: Uniform,
        exploration: float = EXPLORATION,
        limit: int = limits.MCTS_POSITIONS,
    ) -> None:
        self.game, self.exploration = game, exploration
        self.root = MonteCarloNode(start)
        self.trace: MctsTrace | None = None
        self._random, self._limit, self._held = random, limit, 0
        self._playout, self._result = playout_of(game), result_scale(game)

    def iterate(self, times: int = 1) -> None:
        for _ in range(times):
            self.finish_iteration(self._select())

    def finish_iteration(self, path: list[MonteCarloNode]) -> None:
        """The three steps that follow the selection of this path from the root."""
        self._expand(path)
        self._back_up(path, self._simulate(path))

    def untried(self, node: MonteCarloNode) -> MutableSequence[int]:
        """The moves of a node that have no child yet. A finished game has none."""
        if node.untried is None:
            moves = self.game.moves(node.state)
            # A game's own kind of sequence may make each position only when it is asked for.
            node.moves = moves if isinstance(moves, Sequence) else [*moves]
            node.untried = array("I", range(len(node.moves)))  # far smaller than a list
            if isinstance(node.moves, list | tuple):
                self._hold(len(node.moves))
        return node.untried

    def add_child(self, node: MonteCarloNode, index: int) -> MonteCarloNode:
        self.untried(node).remove(index)
        move, state = node.moves[index]
        # Asked at each node, since in some games a player can move twice.
        child = MonteCarloNode(state, move, index, self.game.max_to_move(node.state))
        node.children.append(child)
        return child

    def _select(self) -> list[MonteCarloNode]:
        """From the root down by UCB1, to a node with an untried move or to a finished game."""
        node = self.root
        path = [node]
        while node.children and not node.untried:
            parent, node = node, node.best_child(self.exploration)
            path.append(node)
            if self.trace:
                score = parent.ucb1(node, self.exploration)
                self.trace(Selected(_place(path), node.move, node.state, score))
        return path

    def _expand(self, path: list[MonteCarloNode]) -> None:
        if untried := self.untried(path[-1]):
            child = self.add_child(path[-1], untried[int(self._random() * len(untried))])
            path.append(child)
            if self.trace:
                self.trace(Added(_place(path), child.move, child.state))

    def _simulate(self, path: list[MonteCarloNode]) -> float:
        state = path[-1].state
        score = self._playout(state, self._random)
        result = self._result(score)
        if self.trace:
            self.trace(Simulated(_place(path), state, score, result))
        return result

    def _back_up(self, path: list[MonteCarloNode], result: float) -> None:
        self.root.visits += 1
        for node in path[1:]:
            node.set_tally(node.wins + (result if node.is_for_max else 1 - result), node.visits + 1)
        if self.trace:
            self.trace(BackedUp(_place(path), tuple((node.wins, node.visits) for node in path[1:])))

    def _hold(self, positions: int) -> None:
        self._held += positions
        if self._held > self._limit:
            raise LimitError(
                f"After {self.root.visits:,} simulations, the tree and its untried moves passed "
                f"the limit of {self._limit:,} positions. Ask for fewer, or raise limit=."
            )


def _place(path: list[MonteCarloNode]) -> Place:
    return tuple(node.index for node in path[1:])
