"""Hex: which cells touch, chains of stones, bridges, and where a player must play."""

from collections.abc import Iterator
from functools import reduce
from operator import and_, or_
from typing import Literal

from coursekit import InputError, draw
from coursekit.base import joined, listed, members
from coursekit.questions import (
    Block,
    Definition,
    Form,
    Mistake,
    Share,
    Verdict,
    add_misconceptions,
    correct,
    wrong,
)
from coursekit.topics.hex.pictures import marked_board
from coursekit.topics.hex.questions.base import (
    SIDES,
    SIDES_EXCHANGED,
    WRONG_DIAGONAL,
    CellSet,
    Misreading,
    OfCells,
)
from coursekit.topics.hex.questions.forms import PlayersCells
from coursekit.topics.hex.rules.board import OPPONENT, stones_of
from coursekit.topics.hex.rules.bridges import bridges, has_chain, threats
from coursekit.topics.hex.rules.game import Hex

_BRIDGE = Definition(
    "A bridge is two stones of one player that do not touch, with two empty cells that touch both."
)


class Chain(OfCells, name="hex-chain"):
    prompt_text = "Who has won? Give a chain of the winner's stones that joins the winner's sides."
    convention_texts = [
        SIDES,
        "Give only the stones that the chain needs: without any one of them, it must fail to join the sides.",
    ]
    hint_text = "Mark every x that a chain joins to the top. If none is in the bottom row, try o."
    shape = "the cells of the chain"

    def __post_init__(self) -> None:
        if not self.game.winner():
            raise InputError("nobody has won on this board")

    @property
    def form(self) -> Form[CellSet]:
        stones = {name: self.game.start[cell] for cell, name in self.grid.names.items()}
        return PlayersCells(self.grid, self.shape, stones)

    def givens(self) -> list[Block]:
        return [draw(self.game, blank=True)]

    def candidates(self) -> list[str]:
        return [name for cell, name in self.grid.names.items() if self.game.start[cell] != "."]

    def cells_on(self, game: Hex) -> list[str]:
        winner = game.winner() or "x"
        chain = self.grid.joining(stones_of(game.start, winner), winner)
        while spare := self._spare(chain, winner):
            chain ^= 1 << spare[0]
        return self.grid.named(chain)

    def _spare(self, stones: int, player: str) -> list[int]:
        return [cell for cell in members(stones) if self.grid.joining(stones ^ 1 << cell, player)]

    def slips(self) -> Iterator[Mistake[CellSet]]:
        """Stones that truly join the sides show no wrong idea, even with some to spare."""
        slips = self.misread(WRONG_DIAGONAL, SIDES_EXCHANGED)
        return (slip for slip in slips if self.judge(slip.answer).status == "wrong")

    def judge(self, given: CellSet) -> Verdict:
        grid, cells = self.grid, self.grid.set_of(given)
        owners = {self.game.start[cell] for cell in members(cells)}
        if owners not in ({"x"}, {"o"}):
            return wrong("A chain is made of stones, all of one player.")
        (player,) = owners
        if grid.joining(cells, player):
            if spare := self._spare(cells, player):
                name = grid.names[spare[0]]
                half = Share(1 / 2, "A chain with stones to spare earns half.")
                message = f"That joins the sides, but it can do without {name}."
                return wrong(message, score=half).at(name)
            return correct()
        spare_if: dict[Misreading, list[int]] = {}
        for misreading in SIDES_EXCHANGED, WRONG_DIAGONAL:
            image = grid.set_of(misreading.names(grid, given))
            if grid.joining(image, player):
                spare_if[misreading] = self._spare(image, player)
        if spare_if:  # if both fit, the student had the one that needs most of the stones
            misreading = min(spare_if, key=lambda idea: len(spare_if[idea]))
            return wrong(misreading.message, misreading.name)
        sides = "top to bottom" if player == "x" else "left to right"
        return wrong(f"Those stones do not join {sides}. Each must touch the next.")

    def explain(self) -> list[Block]:
        winner = str(self.game.winner())
        words = f"{winner} has won, and this chain cuts {OPPONENT[winner]}'s sides apart."
        return [words, marked_board(self.game, self.answer)]


class BridgeCells(OfCells, name="hex-bridges"):
    convention_texts = [_BRIDGE, "Leave out bridges to a side of the board."]
    hint_text = (
        "Take each pair of the stones that are two steps apart. How many empty cells touch both?"
    )
    verb = "in such a bridge"
    player: Literal["x", "o"] = "x"

    def prompt(self) -> str:
        return f"Which empty cells belong to a bridge between two of {self.player}'s stones?"

    def cells_on(self, game: Hex) -> list[str]:
        carriers = (bridge.carrier for bridge in bridges(game.start, self.player))
        return self.grid.named(reduce(or_, carriers, 0))

    def slips(self) -> Iterator[Mistake[CellSet]]:
        alone = Hex(self.game.start.replace(OPPONENT[self.player], "."))
        yield Mistake(
            "broken-bridge",
            frozenset(self.cells_on(alone)) & frozenset(self.candidates()),
            "That counts a pair with the opponent's stone between them. One more stone cuts such a pair.",
        )
        yield from self.misread(WRONG_DIAGONAL)

    def explain(self) -> list[Block]:
        names = self.grid.names
        lines = [
            f"{names[stone]} and {names[other]} both touch {listed(self.grid.named(carrier))}."
            for stone, other, carrier in bridges(self.game.start, self.player)
        ]
        words = joined(lines, "\n") or f"{self.player} has no bridge."
        return [words, draw(self.game, bridges=True)]


class MustPlay(OfCells, name="hex-must-play"):
    convention_texts = [
        SIDES,
        f"{_BRIDGE} A stone that is one step from its player's side, and touches two empty cells "
        "on it, has a bridge to that side.",
        "A threat is a move, with a chain of stones and bridges that would then join the player's "
        "sides. No cell may be in two of its bridges. The threat needs the move's cell and the cells "
        "of those bridges.",
    ]
    hint_text = "List the cells that each threat needs. A move must spoil all the threats at once."
    verb = "needed by every threat"

    def __post_init__(self) -> None:
        self.mover = self.mover_of_unfinished_game()
        self.other = OPPONENT[self.mover]
        self.threats = threats(self.game.start, self.other)
        if has_chain(self.game.start, self.other):
            raise InputError(f"stones and bridges already join {self.other}'s sides")
        if not self.threats:
            raise InputError(f"{self.other} has no threat on this board")

    def prompt(self) -> str:
        return (
            f"{self.mover} is to move. Find {self.mover}'s must-play region: the cells that are "
            f"needed by every one of {self.other}'s threats."
        )

    def cells_on(self, game: Hex) -> list[str]:
        carriers = [threat.carrier for threat in threats(game.start, self.other)]
        return self.grid.named(reduce(and_, carriers)) if carriers else []

    def slips(self) -> Iterator[Mistake[CellSet]]:
        carriers = [threat.carrier for threat in self.threats]
        for carrier in carriers:
            yield Mistake(
                "one-threat-only",
                frozenset(self.grid.named(carrier)),
                f"Those are the cells of one threat, but {self.other} has another.",
            )
        yield Mistake(
            "any-threat",
            frozenset(self.grid.named(reduce(or_, carriers))),
            "Those are the cells that some threat needs. A move must spoil every threat.",
        )

    def explain(self) -> list[Block]:
        lines = [
            f"{self.other} at {self.grid.names[cell]} needs {listed(self.grid.named(carrier))}."
            for cell, carrier in self.threats
        ]
        region = listed(self.grid.named(self.grid.set_of(self.answer)))
        lines.append(
            f"Only {region} can spoil them all, so any other move loses."
            if self.answer
            else f"No cell spoils them all, so {self.mover} has lost."
        )
        return [joined(lines, "\n"), marked_board(self.game, self.answer)]


add_misconceptions(
    {
        "any-threat": "answering some threat instead of every threat",
        "broken-bridge": "counting a bridge that has only one empty cell",
        "one-threat-only": "seeing only one threat",
    }
)
