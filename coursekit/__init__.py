"""Search and game algorithms that show their work. Everything public is importable from here."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from coursekit import inline
from coursekit.adversarial.algorithms import alphabeta, minimax, negamax
from coursekit.adversarial.events import Changed, Cutoff, Entered, Left
from coursekit.adversarial.game import Game
from coursekit.adversarial.proofs import proof_faults, proof_tree
from coursekit.errors import InputError, LimitError
from coursekit.games.go import Go
from coursekit.games.tictactoe import TicTacToe
from coursekit.games.tree import GameTree
from coursekit.puzzles.angles import AngleMaze
from coursekit.puzzles.candy import CandyGraph, most_candy
from coursekit.puzzles.die import DieMaze
from coursekit.puzzles.jars import Jars
from coursekit.puzzles.maze import Maze
from coursekit.puzzles.roads.roadmap import RoadMap
from coursekit.puzzles.tiles.board import Board
from coursekit.puzzles.tiles.puzzle import TilePuzzle
from coursekit.puzzles.tiles.stages import solve_in_stages
from coursekit.search.best_first import astar, dijkstra
from coursekit.search.comparison import compare
from coursekit.search.deepening import idastar, iddfs
from coursekit.search.events import Deepened, Discovered, Expanded, Finished, Skipped, Updated
from coursekit.search.graph import explore, state_graph
from coursekit.search.problem import Problem
from coursekit.search.uninformed import bfs, dfs

if TYPE_CHECKING:
    from coursekit.figures.api import draw, plot, side_by_side, steps, table
    from coursekit.figures.listing import source
    from coursekit.puzzles.tiles.levels import level_sizes
    from coursekit.puzzles.tiles.patterns import PatternDatabase
    from coursekit.puzzles.tiles.solver import solve
    from coursekit.questions.api import ask, kinds, open_sheet
    from coursekit.teaching.quiz.grading import grade
    from coursekit.teaching.quiz.setting import make_quiz
    from coursekit.teaching.quiz.sitting import open_quiz
    from coursekit.widgets.api import play, practice, step_through

# These load on first use, which keeps `import coursekit` quick.
_LAZY = {
    "figures.api": ["draw", "plot", "side_by_side", "steps", "table"],
    "figures.listing": ["source"],
    "puzzles.tiles.levels": ["level_sizes"],
    "puzzles.tiles.patterns": ["PatternDatabase"],
    "puzzles.tiles.solver": ["solve"],
    "questions.api": ["ask", "kinds", "open_sheet"],
    "teaching.quiz.grading": ["grade"],
    "teaching.quiz.setting": ["make_quiz"],
    "teaching.quiz.sitting": ["open_quiz"],
    "widgets.api": ["play", "practice", "step_through"],
}

__all__ = [
    "AngleMaze",
    "Board",
    "CandyGraph",
    "Changed",
    "Cutoff",
    "Deepened",
    "DieMaze",
    "Discovered",
    "Entered",
    "Expanded",
    "Finished",
    "Game",
    "GameTree",
    "Go",
    "InputError",
    "Jars",
    "Left",
    "LimitError",
    "Maze",
    "PatternDatabase",
    "Problem",
    "RoadMap",
    "Skipped",
    "TicTacToe",
    "TilePuzzle",
    "Updated",
    "alphabeta",
    "ask",
    "astar",
    "bfs",
    "compare",
    "dfs",
    "dijkstra",
    "draw",
    "explore",
    "grade",
    "idastar",
    "iddfs",
    "kinds",
    "level_sizes",
    "make_quiz",
    "minimax",
    "most_candy",
    "negamax",
    "open_quiz",
    "open_sheet",
    "play",
    "plot",
    "practice",
    "proof_faults",
    "proof_tree",
    "side_by_side",
    "solve",
    "solve_in_stages",
    "source",
    "state_graph",
    "step_through",
    "steps",
    "table",
]


def __getattr__(name: str) -> Any:
    for module, names in _LAZY.items():
        if name in names:
            return getattr(import_module(f"coursekit.{module}"), name)
    raise AttributeError(f"module 'coursekit' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


inline.register()
