"""Solving a maze or the jars by hand. Any solution that the rules allow is correct."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar

from coursekit.errors import InputError
from coursekit.figures.api import draw
from coursekit.puzzles.angles import AngleMaze
from coursekit.puzzles.die import COMPASS, DieMaze
from coursekit.puzzles.grid import WORDS
from coursekit.puzzles.jars import Jars
from coursekit.puzzles.maze import Maze
from coursekit.questions.forms.base import Form, Unreadable, is_collection, items_of, text_of
from coursekit.questions.forms.tiles import IMPOSSIBLE, says_impossible
from coursekit.questions.forms.words import Names
from coursekit.questions.instances import AnglesField, DieField, JarsField, MazeField
from coursekit.questions.kind import Kind, Mistake
from coursekit.questions.page import Block
from coursekit.questions.verdict import Verdict, correct, wrong
from coursekit.search.problem import starts_of
from coursekit.search.run import Run
from coursekit.search.uninformed import bfs
from coursekit.wording import counted, joined, quoted

_ARROWS = str.maketrans({"→": " right ", "↑": " up ", "↓": " down ", "←": " left "})
DIE_RULES = (
    "Tip a die from square to square, from the start to the finish. Dark squares are blocked. "
    "On a numbered square, that number must be on top."
)
ANGLE_RULES = (
    "Walk along the segments from the start to the finish. At each vertex go straight on, or turn "
    "so that the two segments make an acute angle. You may not go back along the same segment."
)
JARS_RULES = "The jars start empty. Get exactly the amount to measure into one of them."


class _OrImpossible(Form):
    lines_on_paper = 2

    def __init__(self, steps: Form) -> None:
        self._steps, self.shape, self.examples = steps, steps.shape, steps.examples

    def read(self, typed: object) -> Any:
        return IMPOSSIBLE if says_impossible(typed) else self._steps.read(typed)

    def write(self, value: Any) -> str:
        return IMPOSSIBLE if value == IMPOSSIBLE else self._steps.write(value)


def replay(problem: Any, steps: Sequence[Any]) -> tuple[int, list[Any]]:
    """How many steps are legal from some start, and where they can end. A step is a move or a state."""
    states = starts_of(problem)
    for taken, step in enumerate(steps):
        after = [
            c for state in states for move, c, _ in problem.successors(state) if step in (move, c)
        ]
        if not after:
            return taken, states
        states = after
    return len(steps), states


def solves(problem: Any, steps: Sequence[Any]) -> bool:
    legal, states = replay(problem, steps)
    return legal == len(steps) and any(map(problem.is_goal, states))


class Solution(Kind):
    solves: ClassVar[type]
    puzzle: Any
    shortest: bool = False

    def __post_init__(self) -> None:
        if any(map(self.puzzle.is_goal, starts_of(self.puzzle))):
            raise InputError("the puzzle is already solved")

    @cached_property
    def run(self) -> Run[Any, Any]:
        return bfs(self.puzzle)

    def steps_form(self) -> Form:
        raise NotImplementedError

    @property
    def form(self) -> Form:
        return _OrImpossible(self.steps_form())

    def prompt(self) -> str:
        return f"Find a {'shortest ' * self.shortest}solution."

    def conventions(self) -> list[str]:
        return ['If there is no solution, say `"impossible"`.']

    def givens(self) -> list[Block]:
        return [draw(self.puzzle)]

    def solve(self) -> Any:
        return self.run.moves if self.run.found else IMPOSSIBLE

    def explain(self) -> list[Block]:
        if not self.run.found:
            states = counted(self.run.discovered, "state")
            return [f"BFS finds all {states} that can be reached, and none of them is a goal."]
        return [
            f"BFS finds that {counted(len(self.run.moves), 'step')} is the fewest.",
            draw(self.run, view="path"),
        ]

    def steps_of(self, given: Any) -> list[Any]:
        return list(given)

    def objection(self, steps: list[Any], legal: int, state: Any) -> Verdict:
        """Why the next step cannot be taken."""
        return wrong(f"Step {legal + 1} is not possible from {state}.")

    def judge(self, given: Any) -> Verdict:
        if given == IMPOSSIBLE:
            return (
                self.short_of_right(given, "There is a solution.") if self.run.found else correct()
            )
        steps = self.steps_of(given)
        legal, states = replay(self.puzzle, steps)
        if legal < len(steps):
            return self.objection(steps, legal, states[0])
        if not any(map(self.puzzle.is_goal, states)):
            return wrong("Every step is legal, but they do not end at the goal.")
        if self.shortest and len(steps) > len(self.run.moves):
            message = f"That works in {len(steps)} steps, but there is a shorter way."
            return wrong(message, "not-shortest", score=1 / 4)
        return correct()


class _Directions(Names):
    def __init__(
        self, letters: str, shape: str, aliases: dict[str, str], examples: list[str]
    ) -> None:
        super().__init__(letters, shape, aliases)
        self.examples = examples

    def read(self, typed: object) -> Any:
        if (
            isinstance(typed, str) and "R" in self._known
        ):  # here an arrow is a move, not a separator
            typed = typed.translate(_ARROWS)
        return super().read(typed)

    def write(self, value: Any) -> str:
        return joined(value, "")


class MazeSolution(Solution, name="maze-solution"):
    solves = Maze
    rules = "Walk from S to T through the open squares."
    puzzle: MazeField

    def steps_form(self) -> Form:
        aliases = {word: move for move, word in WORDS.items()} | dict(
            zip("NSWE", "UDLR", strict=True)
        )
        return _Directions("UDLR", "the steps as U, D, L and R", aliases, ["LLUR", "LULD"])

    def hint(self) -> str:
        return "Number the squares by their distance from S, then trace back from T."


class DieSolution(Solution, name="die-solution"):
    solves = DieMaze
    rules = DIE_RULES
    puzzle: DieField

    @cached_property
    def mirror(self) -> DieMaze:
        return DieMaze(self.puzzle.labels, hand="left" if self.puzzle.hand == "right" else "right")

    def steps_form(self) -> Form:
        words = {"north": "N", "east": "E", "south": "S", "west": "W"}
        return _Directions("NESW", "the rolls as N, E, S and W", words, ["NNWS", "NWNS"])

    def mistakes(self) -> Iterator[Mistake]:
        message = f"That holds only for a {self.mirror.hand}-handed die."
        yield Mistake("other-handed-die", bfs(self.mirror).moves or IMPOSSIBLE, message)

    def conventions(self) -> list[str]:
        rule = "The die may start any way up that its square allows. Opposite faces add up to 7."
        return [rule, *super().conventions()]

    def hint(self) -> str:
        return "Track three faces: top, south and east. Rolling north brings the south face to the top."

    def objection(self, steps: list[Any], legal: int, state: Any) -> Verdict:
        if solves(self.mirror, steps):
            message = f"That works only for a {self.mirror.hand}-handed die."
            return wrong(message, "other-handed-die")
        down, right = COMPASS[steps[legal]]
        row, column = state.row + down, state.column + right
        if not (0 <= row < self.puzzle.height and 0 <= column < self.puzzle.width):
            return wrong(f"Roll {legal + 1} leaves the grid.")
        label = self.puzzle.labels[row][column]
        if label < 0:
            return wrong(f"Roll {legal + 1} lands on a blocked square.")
        return wrong(
            f"However the die starts, those rolls cannot put {label} on top at roll {legal + 1}."
        )


class _WithUTurns(AngleMaze):
    def turn(self, before: Any, vertex: Any, after: Any) -> str:
        return "acute" if before == after else super().turn(before, vertex, after)


class AngleSolution(Solution, name="angle-solution"):
    solves = AngleMaze
    rules = ANGLE_RULES
    puzzle: AnglesField

    def steps_form(self) -> Form:
        return Names(self.puzzle.points, "the vertices in order")

    def conventions(self) -> list[str]:
        return [
            "The vertices lie on a square grid. You may pass a vertex more than once.",
            *super().conventions(),
        ]

    def solve(self) -> Any:
        return [state.vertex for state in self.run.path] or IMPOSSIBLE

    def mistakes(self) -> Iterator[Mistake]:
        maze = self.puzzle
        run = bfs(_WithUTurns(maze.points, maze.edges, start=maze.start.vertex, finish=maze.finish))
        walk = [state.vertex for state in run.path] or IMPOSSIBLE
        yield Mistake("u-turn", walk, "An angle of 0° is not acute.")

    def steps_of(self, given: Any) -> list[Any]:
        return list(given[1:] if given[:1] == [self.puzzle.start.vertex] else given)

    def hint(self) -> str:
        return (
            "Work back from the finish too. A loop can bring you to a vertex from a new direction."
        )

    def objection(self, steps: list[Any], legal: int, state: Any) -> Verdict:
        before, here = state
        if steps[legal] not in self.puzzle.neighbours[here]:
            return wrong(f"No segment joins {here} to {steps[legal]}.")
        turn = self.puzzle.turn(before, here, steps[legal])
        corner = f"{before}, {here}, {steps[legal]}"
        if turn == "U-turn":
            return wrong(f"{corner} is a U-turn. An angle of 0° is not acute.", "u-turn")
        return wrong(f"{corner} makes {'a right' if turn == 'right' else 'an obtuse'} angle.")


class _Pourings(Form):
    shape = "the contents after each step"

    def __init__(self, jars: Jars) -> None:
        self._jars = jars
        self.examples = [self.write([jars.capacities, (0, *jars.capacities[1:])])]

    def read(self, typed: object) -> list[Any]:
        items = items_of(typed) if is_collection(typed) else [typed]
        text = joined(
            joined(map(text_of, items_of(i))) if is_collection(i) else text_of(i) for i in items
        )
        if re.search("(?i)fill|empty|pour", text):
            return [
                self._move(words) for words in re.split(r"[,;\n]|\bthen\b", text) if words.strip()
            ]
        amounts, jars = (
            [int(digits) for digits in re.findall("[0-9]{1,18}", text)],
            len(self._jars.names),
        )
        if not amounts or len(amounts) % jars or re.search(r"[^\d\s,;()\[\]>→-]", text):
            raise Unreadable(f"Each state needs {counted(jars, 'whole number')}.")
        return [tuple(amounts[start : start + jars]) for start in range(0, len(amounts), jars)]

    def write(self, value: Any) -> str:
        return joined(step if isinstance(step, str) else f"({joined(step, ',')})" for step in value)

    def _move(self, words: str) -> str:
        move = re.fullmatch(
            r"(?i)(fill|empty) ([a-z])|pour ([a-z]) ?(?:→|->|into|to| ) ?([a-z])", words.strip()
        )
        if not move:
            raise Unreadable(f'{quoted(words.strip())} is not like "fill A" or "pour A into B".')
        return (
            f"{move[1].lower()} {move[2].upper()}"
            if move[1]
            else f"pour {move[3].upper()}→{move[4].upper()}"
        )


class JarsSolution(Solution, name="jars-solution"):
    solves = Jars
    rules = JARS_RULES
    puzzle: JarsField

    def steps_form(self) -> Form:
        return _Pourings(self.puzzle)

    def conventions(self) -> list[str]:
        rule = "A step fills a jar, empties one, or pours until one jar is empty or the other full."
        return [rule, *super().conventions()]

    def solve(self) -> Any:
        return self.run.path[1:] or IMPOSSIBLE

    def steps_of(self, given: Any) -> list[Any]:
        return list(given[1:] if given[:1] == [self.puzzle.start] else given)

    def hint(self) -> str:
        return "Which sums and differences of the capacities make the target? Is there a common factor?"
