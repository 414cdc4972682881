"""Hex: who wins with best play, and who with random play."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product

from coursekit import draw
from coursekit.base import counted, joined, listed, sentences
from coursekit.figures import Figure, arrange, state_scene
from coursekit.questions import Block, Mistake, Value, add_misconceptions
from coursekit.topics.hex.questions.base import (
    SIDES,
    SIDES_EXCHANGED,
    WRONG_DIAGONAL,
    CellSet,
    OfCells,
    OfHex,
)
from coursekit.topics.hex.questions.forms import Probability
from coursekit.topics.hex.rules.board import OPPONENT, empty_cells, grid_of
from coursekit.topics.hex.rules.bridges import has_chain, threats
from coursekit.topics.hex.rules.game import Hex, fillings, winner_of

_MOST_BOARDS_DRAWN = 20


class WinningCells(OfCells, name="hex-moves"):
    convention_texts = [SIDES]
    hint_text = (
        "First look for the opponent's threats, which rule out most moves. A move that completes a "
        "chain of stones and bridges wins."
    )
    verb = "winning"

    def __post_init__(self) -> None:
        self.mover = self.mover_of_unfinished_game()
        self.game.check_solvable()

    def prompt(self) -> str:
        return f"{self.mover} is to move. Find every move that wins against best play, if there is one."

    def cells_on(self, game: Hex) -> list[str]:
        return game.winning_moves()

    def slips(self) -> Iterator[Mistake[CellSet]]:
        return self.misread(SIDES_EXCHANGED, WRONG_DIAGONAL)

    def explain(self) -> list[Block]:
        start, other = self.game.start, OPPONENT[self.mover]
        argument, region = _must_play(start, self.mover)
        lines = [argument] if argument else []
        for move, child in self.game.moves(start):
            if move in self.answer:
                lines.append(f"{move} wins. {_why_it_wins(child, self.mover)}")
            elif move in region:
                reply = _plainest_win(child)
                after = dict(self.game.moves(child))[reply]
                lines.append(f"{move} loses to {reply}. {_why_it_wins(after, other)}")
        return [joined(lines, "\n"), draw(self.game, values=True)]


def _must_play(state: str, player: str) -> tuple[str, list[str]]:
    """The argument from the opponent's threats, and the moves that it leaves to be tried."""
    grid, other = grid_of(state), OPPONENT[player]
    region, needs = empty_cells(state), []
    for cell, carrier in sorted(threats(state, other), key=lambda t: t.carrier.bit_count()):
        if region & ~carrier:  # any other threat rules out nothing more
            region &= carrier
            cells = f" (which needs {listed(grid.named(carrier))})" * (carrier.bit_count() > 1)
            needs.append(grid.names[cell] + cells)
    moves = grid.named(region)
    if not needs:
        return "", moves
    upshot = f"{player} must play {listed(moves, 'or')}" if moves else "no move stops them all"
    return f"{other} threatens {listed(needs)}, so {upshot}.", moves


def _why_it_wins(state: str, player: str) -> str:
    """Of the move that this player has just made."""
    if winner_of(state):
        return f"That joins {player}'s sides."
    if has_chain(state, player):
        return f"That joins {player}'s sides by stones and bridges."
    argument, region = _must_play(state, OPPONENT[player])
    answered_by: dict[str, list[str]] = {}
    for reply, child in Hex(state).moves(state):
        if reply in region:
            answered_by.setdefault(_plainest_win(child), []).append(reply)
    answers = joined((f"{listed(r, 'or')} with {move}" for move, r in answered_by.items()), "; ")
    return sentences(argument and f"Now {argument}", answers and f"{player} answers {answers}.")


def _plainest_win(state: str) -> str:
    """Of the winning moves, one that ends the game, or else one that completes a chain."""
    game = Hex(state)
    children, player = dict(game.moves(state)), "x" if game.max_to_move(state) else "o"
    plainest_first = sorted(
        children,
        key=lambda move: (not winner_of(children[move]), not has_chain(children[move], player)),
    )
    return next(move for move in plainest_first if not Hex(children[move]).is_winning())


class PlayoutOdds(OfHex[Value], name="hex-playout"):
    convention_texts = [SIDES, "At each turn, every empty cell is equally likely to be chosen."]
    hint_text = (
        "Let play go on until the board is full, which cannot change the winner. How many of the "
        "empty cells does x get? Each choice of them is equally likely."
    )
    form = Probability()

    def __post_init__(self) -> None:
        self.mover = self.mover_of_unfinished_game()
        self.chance = self.game.chance_for_x()

    def prompt(self) -> str:
        return f"{self.mover} is to move, and both play at random. What is the probability that x wins?"

    def solve(self) -> Value:
        return self.chance

    def mistakes(self) -> Iterator[Mistake[Value]]:
        yield Mistake("other-side", 1 - self.chance, "That is the chance that o wins.")
        x_wins = bool(self.game.winning_moves()) == (self.mover == "x")
        yield Mistake(
            "best-play-assumed",
            int(x_wins),
            "That is the result of best play. These moves are random.",
        )
        yield Mistake(
            "games-equally-likely",
            self._share_of_games(),
            "That counts all games alike. A game that ends early is likelier than one that goes on.",
        )
        yield Mistake(
            "coin-for-each-cell",
            self._share_of_colourings(),
            "That gives each cell to either player by a coin's toss. But the players take turns.",
        )

    def _share_of_games(self) -> Fraction:
        @cache
        def games(state: str, winners: str) -> int:
            if winner := winner_of(state):
                return int(winner in winners)
            return sum(games(child, winners) for _, child in self.game.moves(state))

        return Fraction(games(self.game.start, "x"), games(self.game.start, "xo"))

    def _share_of_colourings(self) -> Fraction:
        pattern, empty = self.game.start.replace(".", "{}"), self.game.start.count(".")
        winners = [winner_of(pattern.format(*marks)) for marks in product("xo", repeat=empty)]
        return Fraction(winners.count("x"), len(winners))

    def explain(self) -> list[Block]:
        start, boards = self.game.start, list(fillings(self.game.start))
        gets = boards[0].count("x") - start.count("x")
        won = sum(winner_of(board) == "x" for board in boards)
        words = (
            f"Play on until the board is full. Then x has {gets} of the "
            f"{counted(start.count('.'), 'empty cell')}, in one of {counted(len(boards), 'way')}, "
            f"all equally likely. x wins in {won} of them."
        )
        if len(boards) > _MOST_BOARDS_DRAWN:
            return [words]
        figures = [Figure(state_scene(self.game, board), board) for board in boards]
        return [words, arrange(figures, [self._caption(board) for board in boards])]

    def _caption(self, board: str) -> str:
        start, names = self.game.start, self.grid.names.items()
        gained = [name for cell, name in names if (start[cell], board[cell]) == (".", "x")]
        return f"x at {joined(gained, ' ') or 'none'}\n{winner_of(board)} wins"


add_misconceptions(
    {
        "best-play-assumed": "taking a random playout for best play",
        "coin-for-each-cell": "forgetting that random players take turns",
        "games-equally-likely": "taking all random games to be equally likely",
        "other-side": "giving the other player's chance",
    }
)
