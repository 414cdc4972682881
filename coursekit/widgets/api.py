"""The functions that users call to get a widget."""

from typing import Any

from coursekit.errors import InputError
from coursekit.files import FilePath
from coursekit.games.tictactoe import TicTacToe
from coursekit.puzzles.tiles.board import Board
from coursekit.puzzles.tiles.puzzle import TilePuzzle
from coursekit.questions.drill import Drill
from coursekit.questions.journal import open_journal
from coursekit.widgets.panel import Panel
from coursekit.widgets.practice import Practice
from coursekit.widgets.stepper import Stepper
from coursekit.widgets.tictactoe import TicTacToeGame
from coursekit.widgets.tiles import TileGame
from coursekit.widgets.walking import Walk


def play(
    puzzle: Any,
    *,
    letters: str | None = None,
    picture: FilePath | None = None,
    you: str | None = None,
) -> Panel:
    """Play a tile puzzle, tic-tac-toe, a die maze, the jars or any other problem.

    Tiles can show the `letters` that the goal spells, or pieces of a `picture`. In tic-tac-toe,
    `you` is "x" or "o"; by default, whoever is to move.
    """
    puzzle = TilePuzzle(puzzle) if isinstance(puzzle, Board | str) else puzzle
    if isinstance(puzzle, TilePuzzle) and you is None:
        return TileGame(puzzle, letters=letters, picture=picture)
    if letters is not None or picture is not None or (you and not isinstance(puzzle, TicTacToe)):
        raise InputError("letters= and picture= are for tile puzzles, and you= is for tic-tac-toe.")
    return TicTacToeGame(puzzle, you=you) if isinstance(puzzle, TicTacToe) else Walk(puzzle)


def step_through(run: Any) -> Panel:
    """Go back and forth through a search or game run, with a picture and a reason for each step."""
    return Stepper(run)


def practice(*topics: str, difficulty: str = "easy", seed: int | None = None) -> Panel:
    """Fresh questions for ever, with more of the kinds that you get wrong.

    A topic is one that the panel offers, or the name of a kind. With none, any may come up.
    """
    return Practice(Drill(topics, difficulty, seed, open_journal()))
