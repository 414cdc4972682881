"""Scoring and replaying Go."""

import re
from collections.abc import Iterator
from typing import Any

from coursekit.errors import InputError
from coursekit.figures.api import draw
from coursekit.questions.forms.base import Form, text_of
from coursekit.questions.forms.numbers import NumberSet, exact, read_number, write_number
from coursekit.questions.instances import GoField
from coursekit.questions.kind import Kind, Mistake
from coursekit.questions.page import Block
from coursekit.wording import listed, number


class _Margin(Form):
    """Black's lead. A bare number is for Black."""

    shape = '`"draw"`, or the winner and the margin'
    examples = ("White by 41", "Black by 37")

    def read(self, typed: object) -> Any:
        text = text_of(typed).casefold().rstrip(".")
        if text in ("draw", "tie", "jigo"):
            return 0
        named = re.fullmatch(
            r"(b|black|x|w|white|o)\s*(?:wins\s*)?(?:by|\+)\s*(.+?)(?: points?)?", text
        )
        if not named:
            return exact(read_number(typed))
        return exact(read_number(named[2])) * (1 if named[1][0] in "bx" else -1)

    def write(self, value: Any) -> str:
        return (
            f"{'Black' if value > 0 else 'White'} by {write_number(abs(value))}"
            if value
            else "draw"
        )


class GoScore(Kind, name="go-score"):
    game: GoField

    @property
    def form(self) -> Form:
        return _Margin()

    def prompt(self) -> str:
        return "The game ends here. What is the result?"

    def conventions(self) -> list[str]:
        komi = (
            f"White gets {number(self.game.komi)} komi." if self.game.komi else "There is no komi."
        )
        return [f"Score by Tromp-Taylor: stones plus territory, with no stones removed. {komi}"]

    def givens(self) -> list[Block]:
        return [draw(self.game)]

    def solve(self) -> Any:
        return exact(self.game.score(self.game.start))

    def mistakes(self) -> Iterator[Mistake]:
        tally, komi = self.game.tally(), exact(self.game.komi)
        territory = tally.black_territory - tally.white_territory - komi
        yield Mistake(
            "no-stones", territory, "That counts territory alone. Each stone is a point too."
        )
        stones = tally.black_stones - tally.white_stones - komi
        yield Mistake(
            "no-territory", stones, "That counts stones alone. Add each player's territory."
        )

    def hint(self) -> str:
        return (
            "An empty region is territory only if all the stones that it touches are of one colour."
        )

    def explain(self) -> list[Block]:
        return [draw(self.game, territory=True)]


class GoCaptures(Kind, name="go-captures"):
    game: GoField
    moves: str

    def __post_init__(self) -> None:
        if set(self.game.start.points) != {"."}:
            raise InputError("start from an empty board, so that every stone has a number")
        self.end = self.game.play(self.moves)

    @property
    def form(self) -> Form:
        form = NumberSet()
        form.examples = ("37, 41",)
        return form

    def prompt(self) -> str:
        return "Replay this game in the order of its numbers. Which stones are captured?"

    def givens(self) -> list[Block]:
        return [draw(self.end, captures=False)]

    def solve(self) -> frozenset[int]:
        turns, captured = {}, set()
        for turn, played in enumerate(self.end.record, 1):
            turns[played.point] = turn
            captured |= {turns[point] for point in played.removed}
        return frozenset(captured)

    def nudge(self, given: frozenset[Any]) -> str:
        if extra := sorted(given - self.answer):
            return f"Look again at {listed(extra)}. A captured stone leaves the board, and frees its point."
        return self.hint()

    def hint(self) -> str:
        return (
            "After each move, look for a group of the other colour with no empty point next to it."
        )

    def explain(self) -> list[Block]:
        return [draw(self.end)]
