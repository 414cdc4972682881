"""A search's expansions, each with its numbers."""

import re
from collections.abc import Iterator, Sequence

from coursekit.base.wording import joined, listed, sentences
from coursekit.questions.credit import Share
from coursekit.questions.forms.base import Form, Unreadable
from coursekit.questions.forms.boxes import NUMBER, Boxes
from coursekit.questions.forms.grammar import Phrase
from coursekit.questions.forms.lines import Lines, TraceLine, trace_in_boxes
from coursekit.questions.forms.names import Names
from coursekit.questions.kind import Mistake
from coursekit.questions.searches.numbers import agrees, number_of, priority_name
from coursekit.questions.searches.order import Order, StepByStep
from coursekit.questions.searches.walks import Walk
from coursekit.questions.verdict import Verdict, wrong
from coursekit.search.events import AnyState
from coursekit.search.paths import Path

Trace = list[TraceLine[AnyState]]


class CostLines(Lines[AnyState]):
    """A line with g and f may give h too, as in `S 151 253 404` or `S 151+253=404`."""

    def __init__(self, names: Names[AnyState], columns: Sequence[str]) -> None:
        shape = f"a line for each expansion (node, {joined(columns)}), with `;` between lines"
        example = "{2} 0 41; {1} 9 46" if len(columns) == 2 else "{2} 41; {1} 46"
        sizes = (2, 3) if len(columns) == 2 else (1,)
        super().__init__(names, sizes, shape, example.format(*names.samples()))
        self._columns = columns

    def read(self, typed: object) -> Trace:
        lines = super().read(typed)
        return [(line[0], line[1], line[3]) if len(line) == 4 else line for line in lines]

    def tidied(self, phrase: Phrase) -> Phrase:
        # G may be a node, so a label is in lower case.
        places = [p for p in phrase.find("g h f depth", "=") if phrase.tokens[p].text.islower()]
        labels = "".join(phrase.tokens[place].text for place in places)
        if len(self._columns) == 2 and not re.fullmatch("(?:gh?f)*|f*", labels):
            raise Unreadable("Give g and then f on each line, with h between them if you like.")
        # No cost is negative, so here a dash can only part two numbers.
        return phrase.without_places(places).without("DASH +")


class SearchTrace(StepByStep[Trace], name="search-trace"):
    @property
    def columns(self) -> list[str]:
        name = priority_name(self.strategy)
        return ["g", "f"] if name == "f" else [name]

    @property
    def form(self) -> Form[Trace]:
        return CostLines(self.space.names("a node"), self.columns)

    def prompt(self) -> str:
        return f"Trace {self.called}{self.ends.removeprefix(',')}."

    def conventions(self) -> list[str]:
        return [self.meaning_of(self.columns[-1]), *super().conventions()]

    def answer_of(self, walk: Walk) -> Trace:
        return [
            (path.state, *(number_of(path, name) for name in self.columns))
            for path in self.listed(walk)
        ]

    def mistakes(self) -> Iterator[Mistake[Trace]]:
        return self._with_numbers(self.wrong_orders())

    def mistakes_to_expose(self) -> Iterator[Mistake[Trace]]:
        return self._with_numbers(self.wrong_orders(only_classic=True))

    def _with_numbers(self, orders: Iterator[Mistake[Order]]) -> Iterator[Mistake[Trace]]:
        """Each wrong order, with the right run's numbers."""
        for name, order, message in orders:
            yield Mistake(name, list(self._lines_for(order)), message)

    def _lines_for(self, order: Order) -> Iterator[TraceLine[AnyState]]:
        """A node that is reopened has other numbers each time."""
        for place, state in enumerate(order):
            lines = [line for line in self.answer if line[0] == state]
            turn = min(order[:place].count(state), len(lines) - 1)
            yield lines[turn] if lines else (state, *[0] * len(self.columns))

    def accepts(self, given: Trace) -> bool:
        order = [line[0] for line in given]
        _, steps = self.follow(order)
        return order == [path.state for path in steps] and not self._wrong_lines(given, steps)[0]

    def judge(self, given: Trace) -> Verdict:
        order = [line[0] for line in given]
        verdict = self.judge_order(order)
        faulty, slips = self._wrong_lines(given, self.follow(order)[1])
        if not faulty:
            return verdict
        carried = [order[line] for line in faulty if line not in slips]
        message = sentences(
            verdict.message or "The order is right.",
            f"Check the numbers for {listed(order[line] for line in slips or faulty)}.",
            f"The error carries on to {listed(carried)}." if carried and slips else "",
        )
        # The numbers are worth half of each line.
        wrong_lines = max(1, len(slips))
        reason = sentences(
            f"The order earns {verdict.score:.0%}.",
            verdict.reckoning,
            f"The numbers are half of each line, and {wrong_lines} of {len(given)} lines have a slip "
            f"of their own, which takes off {wrong_lines}/{2 * len(given)} of that.",
        )
        share = Share(verdict.score * (1 - wrong_lines / len(given) / 2), reason)
        columns = range(1, len(self.columns) + 1)
        cells = [(line, column) for line in slips or faulty for column in columns]
        return wrong(message, verdict.misconception, score=share).at(*verdict.places, *cells)

    def _wrong_lines(self, given: Trace, steps: list[Path]) -> tuple[list[int], list[int]]:
        """Those that have a wrong number; and of those, the ones whose error is not just carried on."""
        faulty, slips = [], []
        errors: dict[Path | None, float] = {}  # how far out each path's g was
        for place, ((state, *typed), path) in enumerate(zip(given, steps, strict=False)):
            if state != path.state:
                break
            true = [number_of(path, name) for name in self.columns]
            is_right = list(map(agrees, typed, true))
            if not all(is_right):
                faulty.append(place)
            if self.columns[0] == "g" and typed[0] is not None and not is_right[0]:
                errors[path] = typed[0] - true[0]
            follows = is_right[0] or agrees(typed[0], true[0] + errors.get(path.parent, 0))
            if not (follows and agrees(typed[-1], true[-1] + errors.get(path, 0))):
                slips.append(place)
        return faulty, slips

    def boxes(self) -> Boxes:
        columns, count = dict.fromkeys(self.columns, NUMBER), self.room_for_steps(len(self.answer))
        return trace_in_boxes(self.space.names("").known, columns, count)
