"""Makes boards, puzzles and runs show as pictures in a notebook, and questions with controls."""

import sys
from typing import Any

# By name, so that nothing is imported until one of them is displayed.
_PICTURED = {
    "coursekit.adversarial.proofs": ["ProofTree"],
    "coursekit.adversarial.run": ["GameRun"],
    "coursekit.games.go": ["Go"],
    "coursekit.puzzles.angles": ["AngleMaze"],
    "coursekit.puzzles.candy": ["CandyGraph", "CandyWalk"],
    "coursekit.puzzles.die": ["DieMaze"],
    "coursekit.puzzles.jars": ["Jars"],
    "coursekit.games.tictactoe": ["TicTacToe"],
    "coursekit.games.tree": ["GameTree"],
    "coursekit.puzzles.maze": ["Maze"],
    "coursekit.puzzles.roads.roadmap": ["RoadMap", "Route"],
    "coursekit.puzzles.tiles.board": ["Board"],
    "coursekit.puzzles.tiles.puzzle": ["TilePuzzle"],
    "coursekit.puzzles.tiles.stages": ["StagedRun"],
    "coursekit.puzzles.tiles.patterns": ["Lookup"],
    "coursekit.search.run": ["Run"],
}


def register() -> None:
    """Tell IPython's formatters about `draw`, if IPython is running."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None:
        formatter = shell.display_formatter.formatters["text/html"]
        for module, names in _PICTURED.items():
            for name in names:
                formatter.for_type_by_name(module, name, _html)
        bundles = shell.display_formatter.mimebundle_formatter
        bundles.for_type_by_name("coursekit.questions.part", "Part", _answerable)
        bundles.for_type_by_name("coursekit.questions.sheet", "Question", _answerable)


def _answerable(question: Any) -> Any:
    from coursekit.widgets.answering import QuestionPanel

    return QuestionPanel(question)._repr_mimebundle_()


def _html(subject: Any) -> str | None:
    from coursekit.errors import InputError, LimitError
    from coursekit.figures.api import draw

    try:
        return draw(subject)._repr_html_()
    except (InputError, LimitError):
        return None  # the text form still shows
