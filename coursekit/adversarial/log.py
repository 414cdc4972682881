"""The bookkeeping round each call of a game search, so that the algorithms need none."""

import math
from collections.abc import Callable, Hashable
from contextlib import closing
from dataclasses import dataclass
from typing import Literal

from coursekit.adversarial.events import Changed, Cutoff, Edge, Entered, GameEvent, Left
from coursekit.adversarial.game import AnyGame, within_the_stack
from coursekit.adversarial.probabilities import Chances
from coursekit.adversarial.run import GameRun
from coursekit.adversarial.view import Moves, Node, Options, View
from coursekit.base import limits
from coursekit.base.arithmetic import python_number
from coursekit.base.bars import Meter

Recursion = Callable[..., float]
Window = tuple[float, ...]  # alpha and beta, or empty in a search that has none
_UNKNOWN = -math.inf, math.inf


@dataclass(slots=True)
class OpenCall:
    state: Hashable
    alpha: float
    beta: float
    alpha_from: Edge | None
    beta_from: Edge | None
    moves: Moves
    tried: int = 0
    best: int = 0
    """The place, in `moves`, of the one that gave the value."""
    value: float | None = None


class Log(View):
    """Counts calls, keeps the transposition table, and turns each call into events.

    Every run records its first events. After those a plain minimax or negamax, which skips
    nothing and so has nothing to explain, turns `on` off and runs bare.
    """

    def __init__(
        self, game: AnyGame, algorithm: str, options: Options, chances: Chances | None = None
    ) -> None:
        super().__init__(game, options, chances)
        self.on = True
        self._algorithm = algorithm
        self._trace = options.get("trace")
        remembers = options.get("transpositions") or options.get("symmetry")
        self._table: dict[Hashable, tuple[float, float]] | None = {} if remembers else None
        self._skips = bool(remembers or self.stop_at_win or algorithm == "alpha-beta")
        self._stack: list[OpenCall] = []
        self._events: list[GameEvent] = []
        self._recording = True
        self._order: list[Node] = []
        self._leaves: list[float] = []
        self._read: dict[Node, float] = {}
        self._cutoffs: list[Cutoff] = []
        self._depths: list[int] = []
        self._is_reporting = True
        self.listed: Moves = []
        """While it is `on`, the moves of the node that has just been entered."""
        self._meter = Meter(algorithm, self.limit, "calls", self._advice())

    def read(self, node: Node, sign: int = 1) -> float:
        """A leaf's score: for MAX, or with `sign=-1` for MIN."""
        score = self.score(node)
        if type(score) is not int:
            score = python_number(score)
        self._read[node] = score
        self._leaves.append(sign * score)
        return sign * score

    def update(self, value: float, alpha: float = -math.inf, beta: float = math.inf) -> None:
        """The present node's best value and window, now that a child has returned."""
        call = self._stack[-1]
        if value != call.value:
            call.best = call.tried - 1
            edge = call.state, self.state(call.moves[call.best][1])
            if alpha != call.alpha:
                call.alpha_from = edge
            if beta != call.beta:
                call.beta_from = edge
            call.value, call.alpha, call.beta = value, alpha, beta
            if self._is_reporting:
                self._emit(Changed(*edge, value, alpha, beta))

    def traced(self, function: Recursion) -> Recursion:
        """Wrap a recursive function of a node, and perhaps of a window."""
        order, meter = self._order, self._meter

        def call(node: Node, alpha: float | None = None, beta: float | None = None) -> float:
            if self.on:
                window = () if alpha is None or beta is None else (alpha, beta)
                value = self._call(function, node, window)
            else:
                value = function(node)
            order.append(node)
            if len(order) > meter.allowed:
                meter.report(len(order))
            return value

        return call

    def run(self, function: Recursion, *window: float, is_for_mover: bool = False) -> GameRun:
        with within_the_stack(), closing(self._meter):
            value = function(self.root, *window)
        return GameRun(
            game=self.game,
            algorithm=self._algorithm,
            listing="alphabeta" if self._algorithm == "alpha-beta" else self._algorithm,
            value=value,
            calls=len(self._order),
            leaves=self._leaves,
            cutoffs=self._cutoffs,
            events=self._events,
            view=self,
            nodes_left=self._order,
            scores_read=self._read,
            call_depths=self._depths if self._skips else None,
            has_windows=bool(window),
            is_for_mover=is_for_mover,
        )

    def _call(self, function: Recursion, node: Node, window: Window) -> float:
        stack, state, moves = self._stack, self.state(node), self.moves(node)
        self.listed = moves
        alpha, beta = window or _UNKNOWN
        depth, move, alpha_from, beta_from = len(stack), None, None, None
        if stack:
            parent = stack[-1]
            alpha_from, beta_from = parent.alpha_from, parent.beta_from
            move, _ = parent.moves[parent.tried]
            parent.tried += 1
        self._depths.append(depth)
        if self._is_reporting:
            self._stop_recording_when_full()
            self._emit(Entered(state, move, depth, alpha, beta))
        source: Literal["leaf", "children", "table"]
        if not moves:
            value, source = function(node, *window), "leaf"
        elif (recalled := self._recall(node, alpha, beta)) is not None:
            value, source = recalled, "table"
        else:
            stack.append(call := OpenCall(state, alpha, beta, alpha_from, beta_from, moves))
            value, source = function(node, *window), "children"
            stack.pop()
            self._remember(node, call, value, window)
            if self.on and call.tried < len(moves):
                self._cut(call)
        if self._is_reporting:
            self._emit(Left(state, value, depth, source))
        return value

    def _stop_recording_when_full(self) -> None:
        """A long search would make millions of events."""
        if len(self._events) >= limits.RECORDED_EVENTS:
            self._recording, self._is_reporting = False, self._trace is not None
            self.on = self._skips or self._is_reporting

    def _cut(self, call: OpenCall) -> None:
        skipped = tuple([self.state(child) for _, child in call.moves[call.tried :]])
        reason: Literal["window", "win"] = "window" if call.alpha >= call.beta else "win"
        bounds = call.alpha, call.beta, call.alpha_from, call.beta_from
        self._cutoffs.append(cutoff := Cutoff(call.state, skipped, reason, *bounds))
        self._emit(cutoff)

    def _recall(self, node: Node, alpha: float, beta: float) -> float | None:
        """What the table says, if that is the value or is a bound that settles this window."""
        if self._table is None:
            return None
        low, high = self._table.get(self.key(node), _UNKNOWN)
        if low == high or low >= beta:
            return low
        return high if high <= alpha else None

    def _remember(self, node: Node, call: OpenCall, value: float, window: Window) -> None:
        if self._table is not None:
            key = self.key(node)
            low, high = self._table.get(key, _UNKNOWN)
            alpha, beta = window or _UNKNOWN
            if not window or value > alpha:  # the true value is at least this
                low = value
            if not window or value < beta:  # and here, at most this
                high = value
            self._table[key] = low, high

    def _emit(self, event: GameEvent) -> None:
        if self._recording:
            self._events.append(event)
        if self._trace is not None:
            self._trace(event)

    def _advice(self) -> str:
        """What would make this search smaller, of what it does not use already."""
        can_prune = self._algorithm in ("minimax", "negamax")
        remedies = ["alphabeta"] * can_prune + ["transpositions=True"] * (self._table is None)
        shallower = "depth= with evaluate=" if self.depth is None else "a smaller depth="
        return f"Use {', '.join([*remedies, f'or {shallower}']) if remedies else shallower}"
