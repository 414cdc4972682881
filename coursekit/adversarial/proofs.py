"""Proof trees: one move for the prover at each turn, and every reply for the opponent."""

import math
import sys
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal, NamedTuple

from coursekit.adversarial.algorithms import alphabeta
from coursekit.adversarial.game import (
    AnyGame,
    AnyState,
    Subgame,
    canonical_of,
    check_game,
    within_the_stack,
)
from coursekit.adversarial.nested import NestedItem, read_nested
from coursekit.adversarial.view import Moves
from coursekit.base import limits
from coursekit.base.bars import Meter
from coursekit.base.errors import InputError, LimitError
from coursekit.base.plugins import Pictured
from coursekit.base.wording import joined, listed, number, quoted

Player = Literal["max", "min"]
Levels = tuple[int, ...]


class Branch(NamedTuple):
    """A node of a proof tree. Only a leaf has a value, which is for MAX."""

    move: object
    state: AnyState
    value: float | None
    children: tuple["Branch", ...]
    size: int

    def __str__(self) -> str:
        if self.value is None:
            return f"{self.move}({joined(self.children)})"
        return f"{self.move}={number(self.value)}".replace("−", "-")


class Fault(NamedTuple):
    """What is wrong with a proof, and the moves that lead there."""

    line: tuple[str, ...]
    what: str

    def __str__(self) -> str:
        where = f"After {joined(self.line, ' ')}" if self.line else "At the root"
        return f"{where}, {self.what}."


class Claim:
    """That a player can get `bound` or better, with the terms on which it is to be proved."""

    def __init__(
        self, game: AnyGame, player: Player, bound: float, depth: int | None, symmetry: bool
    ) -> None:
        check_game(game)
        if player not in ("max", "min"):
            raise InputError(f'player is {player!r}, but must be "max" or "min".')
        self.game, self.player, self.bound, self.depth = game, player, bound, depth
        self._key = canonical_of(game, symmetry)
        self._smallest: dict[tuple[Hashable, int], Branch | None] = {}
        advice = "Start later in the game" + ", or give symmetry=True" * (not symmetry)
        self.meter = Meter("proof_tree", sys.maxsize, "states", advice)

    def smallest(self, state: Hashable, depth: int = 0) -> Branch | None:
        """The smallest proof from a state, or None if the claim is false there."""
        key = (state, 0) if self.depth is None else (state, depth)
        if key not in self._smallest:
            if len(self._smallest) > limits.TREE_NODES:
                raise LimitError(
                    f"Finding the smallest proof is limited to {limits.TREE_NODES:,} states."
                )
            if len(self._smallest) > self.meter.allowed:
                self.meter.report(len(self._smallest))
            self._smallest[key] = self._build(state, depth)
        return self._smallest[key]

    def smallest_levels(self, state: Hashable, depth: int = 0) -> set[Levels]:
        """The nodes on each level, for every proof that is as small as any."""
        best = self.smallest(state, depth)
        if best is None:
            return set()
        if not best.children:
            return {(1,)}
        children = [child for _, child in self._distinct_moves(state)]
        below: set[Levels] = set()
        if self._provers_turn(state):
            for child in children:
                proof = self.smallest(child, depth + 1)
                if proof and proof.size == best.size - 1:
                    below |= self.smallest_levels(child, depth + 1)
        else:
            below = {()}
            for child in children:
                options = self.smallest_levels(child, depth + 1)
                below = {_added(so_far, option) for so_far in below for option in options}
        return {(1, *levels) for levels in below}

    def faults(
        self, state: Hashable, item: NestedItem, line: tuple[str, ...] = ()
    ) -> Iterator[Fault]:
        """What is wrong with a written proof from this state."""
        moves = {str(move): child for move, child in self.game.moves(state)}
        if not moves or len(line) == self.depth:
            if item.children:
                yield Fault(line, f"the {'tree should stop' if moves else 'game is over'}")
            elif fault := self._leaf_fault(state, item.value):
                yield Fault(line, fault)
            return
        given = [child.label for child in item.children]
        if illegal := [move for move in given if move not in moves]:
            yield Fault(line, f"{quoted(illegal[0])} is not a legal move")
            return
        if self._provers_turn(state):
            if len(given) != 1:
                yield Fault(line, f"the prover needs just one move, but has {len(given)}")
        elif missed := self._missed_replies(state, [moves[move] for move in given]):
            yield Fault(line, f"the opponent could also play {listed(missed, 'or')}")
        for child in item.children:
            yield from self.faults(moves[child.label], child, (*line, child.label))

    def _leaf_fault(self, state: Hashable, written_value: str) -> str | None:
        value = self._value(state)
        if not self._holds(value):
            return "the claim is false: some move on the way is a mistake"
        if written_value and _number(written_value) != value:
            return f"the value is not {written_value}"
        return None

    def _missed_replies(self, state: Hashable, children: list[Hashable]) -> list[object]:
        """The moves that lead to none of these children."""
        covered = {self._key(child) for child in children}
        moves = self._distinct_moves(state)
        return [move for move, child in moves if self._key(child) not in covered]

    def _build(self, state: Hashable, depth: int) -> Branch | None:
        moves = self._distinct_moves(state)
        if not moves or depth == self.depth:
            value = self._value(state)
            return Branch(None, state, value, (), 1) if self._holds(value) else None
        proofs = []
        for move, child in moves:
            if proof := self.smallest(child, depth + 1):
                proofs.append(proof._replace(move=move))
            elif not self._provers_turn(state):
                return None
        if not proofs:
            return None
        if self._provers_turn(state):
            proofs = [min(proofs, key=lambda proof: proof.size)]
        size = 1 + sum(proof.size for proof in proofs)
        return Branch(None, state, None, tuple(proofs), size)

    def _distinct_moves(self, state: Hashable) -> Moves:
        first: dict[Hashable, tuple[object, Hashable]] = {}
        for move, child in self.game.moves(state):
            first.setdefault(self._key(child), (move, child))
        return list(first.values())

    def _provers_turn(self, state: Hashable) -> bool:
        return self.game.max_to_move(state) == (self.player == "max")

    def _holds(self, value: float) -> bool:
        return value >= self.bound if self.player == "max" else value <= self.bound

    def _value(self, state: Hashable) -> float:
        return alphabeta(Subgame(self.game, state), transpositions=True).value

    def __str__(self) -> str:
        side = "at least" if self.player == "max" else "at most"
        return f"{self.player.upper()} can force a score of {side} {number(self.bound)}"


def _added(first: Levels, second: Levels) -> Levels:
    return tuple(a + b for a, b in zip_longest(first, second, fillvalue=0))


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


@dataclass(frozen=True, repr=False)
class ProofTree(Pictured):
    """Holds a proof that a player can reach a bound. `str()` gives what `proof_faults` reads."""

    claim: Claim
    root: Branch

    @property
    def size(self) -> int:
        return self.root.size

    @property
    def levels(self) -> list[int]:
        """The number of nodes on each level."""
        # Equal subtrees are one object, so visit each once, and note how often it occurs.
        branches = {id(self.root): self.root}
        level = Counter([id(self.root)])
        counts = []
        while level:
            counts.append(level.total())
            below: Counter[int] = Counter()
            for identity, times in level.items():
                for child in branches[identity].children:
                    branches[id(child)] = child
                    below[id(child)] += times
            level = below
        return counts

    def __str__(self) -> str:
        return joined(self.root.children)

    def __repr__(self) -> str:
        return f"Proof that {self.claim}: {joined(self.levels, ' + ')} = {self.size:,} nodes"


def proof_tree(
    game: AnyGame,
    *,
    player: Player = "max",
    bound: float = 0,
    depth: int | None = None,
    symmetry: bool = False,
) -> ProofTree:
    """The smallest proof that MAX can score at least `bound`, or that MIN can hold it to at most that.

    With `depth` the tree stops there, at leaves valued by search. With `symmetry`, moves that lead
    to mirror images count as one.

    >>> from coursekit import TicTacToe
    >>> proof_tree(TicTacToe(".x./.oo/.x."), player="min").levels
    [1, 5, 5, 3, 3]
    """
    claim = Claim(game, player, bound, depth, symmetry)
    with within_the_stack(), closing(claim.meter):
        root = claim.smallest(game.start)
    if root is None:
        raise InputError(f"It is not true that {claim}, so there is no proof.")
    return ProofTree(claim, root)


def proof_faults(
    game: AnyGame,
    proof: str,
    *,
    player: Player = "max",
    bound: float = 0,
    depth: int | None = None,
    symmetry: bool = False,
) -> list[str]:
    """What is wrong with a proof tree such as `c3(b1=1, c1=0)`. Nothing, if it is valid.

    Labels are moves. A leaf's value is optional. The other arguments are those of `proof_tree`.
    """
    claim = Claim(game, player, bound, depth, symmetry)
    return list(map(str, claim.faults(game.start, NestedItem(children=read_nested(str(proof))))))
