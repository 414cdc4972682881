"""The frontier after each step of a search."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, product
from typing import Any, NamedTuple

from coursekit.base.errors import InputError
from coursekit.base.wording import counted, joined, listed, sentences
from coursekit.figures.api import draw, table
from coursekit.questions.credit import Share, agreed_length
from coursekit.questions.forms.base import Unreadable
from coursekit.questions.forms.boxes import (
    NUMBER,
    UNUSED,
    Box,
    Boxes,
    DoesNotFit,
    Entries,
    entry_for,
    label_in,
    labels_of,
    number_in,
    table_of_lines,
)
from coursekit.questions.forms.grammar import Phrase
from coursekit.questions.forms.lines import Lines, TraceLine
from coursekit.questions.forms.names import FormWithNames, Names, Spell
from coursekit.questions.page import Block
from coursekit.questions.searches.base import SearchKind
from coursekit.questions.searches.numbers import agrees, number_of, priority_name
from coursekit.questions.searches.objections import why_not_next
from coursekit.questions.searches.walks import Walk, keeping_to
from coursekit.questions.verdict import Verdict, correct
from coursekit.search.events import AnyState

_MOVES_UP = "A waiting node that is reached again becomes the newest, and is listed once."

Entry = TraceLine[AnyState]
"""A waiting state, with its priority if the search goes by one."""


class Row(NamedTuple):
    taken: AnyState
    frontier: list[Entry]


class Rows(FormWithNames[list[Row]]):
    def __init__(self, names: Names[AnyState], number: str | None) -> None:
        entries = f"each node in the frontier with its {number}" if number else "the frontier"
        self.shape = (
            f"a line for each step (the node taken, a colon, {entries}), with `;` between lines"
        )
        example = "{2}: {1} 41, {0} 46; {1}: {0} 44" if number else "{2}: {1}, {0}; {1}: {0}"
        self.examples = [example.format(*names.samples())]
        self._names, self._has_numbers = names, bool(number)
        self._entries = Lines(names, (1,), "", "")

    def read(self, typed: object) -> list[Row]:
        phrase = self._names.phrase(list(typed.items()) if isinstance(typed, Mapping) else typed)
        rows = []
        for item in phrase.members:
            if phrase.is_collection and len(item.members) == 2:
                taken, frontier = item.members
                rows.append(Row(taken.name(), self.frontier_in(frontier)))
            else:
                rows += map(self._row_in, item.bare().split("; NEWLINE", in_brackets=True))
        return rows

    def frontier_in(self, typed: object) -> list[Entry]:
        phrase = Phrase(typed)
        if phrase.is_text and phrase.bare().text in ("", "-"):
            return []
        if isinstance(phrase.typed, Mapping):
            typed = list(phrase.typed.items())
        if self._has_numbers:
            return self._entries.read(typed)
        return [(name,) for name in self._names.read(typed)]

    def spelt(self, value: list[Row], spell: Spell) -> str:
        rows = (f"{spell(row.taken)}: {self.spelt_frontier(row.frontier, spell)}" for row in value)
        return joined(rows, "; ")

    def spelt_frontier(self, entries: list[Entry], spell: Spell) -> str:
        return joined(self._entries.spelt([entry], spell) for entry in entries) or "[]"

    def _row_in(self, line: Phrase) -> Row:
        taken, frontier = line.partition(": ARROW")
        if frontier is None and not taken.bare().is_name:
            raise Unreadable(f"{line.quoted} needs a colon after its first node.")
        return Row(taken.name(), self.frontier_in(frontier or ""))


class SearchFrontier(SearchKind[list[Row]], name="search-frontier"):
    def check_size(self) -> None:
        super().check_size()
        if not self.answer:
            raise InputError("this search ends at its first step")

    @property
    def allows_any_ties(self) -> bool:
        """What a beam drops must be settled when it is dropped."""
        return self.algorithm not in ("beam", "hill_climbing") or bool(self.backtrack)

    @property
    def number(self) -> str | None:
        name = priority_name(self.strategy)
        return None if name == "depth" else name

    @property
    def form(self) -> Rows:
        return Rows(self.space.names("a node"), self.number)

    def prompt(self) -> str:
        return f"Give the frontier after each step of {self.called}{self.ends}."

    def conventions(self) -> list[str]:
        return [
            *([self.meaning_of(self.number)] if self.number else []),
            *super().conventions(),
            sentences(
                "A step takes one node and adds its neighbours. List the frontier in any order.",
                "List a node once for each path to it." if self.run.holds_paths else "",
                _MOVES_UP if self.strategy.takes == "newest" and not self.run.holds_paths else "",
                "List only the paths that are kept." if self.strategy.width else "",
                "List only the paths within the bound." if self.strategy.deepens else "",
                "The step that finds a goal needs no line.",
            ),
        ]

    def answer_of(self, walk: Walk) -> list[Row]:
        rows = []
        for path, search in zip(walk.taken, islice(walk.replay(), 1, None), strict=True):
            waiting = search.frontier()
            if not self.run.holds_paths:  # two ways that tie are one entry
                waiting = list({each.state: each for each in waiting}.values())
            numbers = [self.number] if self.number else []
            entries: list[Any] = [
                (p.state, *(number_of(p, name) for name in numbers)) for p in waiting
            ]
            rows.append(Row(path.state, entries))
        return rows[:-1] if walk.goal else rows

    def working(self) -> list[Block]:
        return [table(self.run, layout="frontier"), *([draw(self.run)] * self.run.fully_recorded)]

    def recognise(self, given: list[Row]) -> Verdict | None:
        """The frontier may be in any order."""
        for rows, mistake in product([given, given[:-1]], self.mistakes()):
            if _is_same(rows, mistake.answer):
                return super().recognise(mistake.answer)
        return None

    def accepts(self, given: list[Row]) -> bool:
        return any(_is_same(rows, right) for _, rows, right in self._runs_like(given))

    def judge(self, given: list[Row]) -> Verdict:
        if self.accepts(given):
            return correct()
        walk, rows, right = max(self._runs_like(given), key=lambda run: _agreed(run[1], run[2]))
        legal = _agreed(rows, right)
        slips, first_fault, seen = [], "", set[str]()
        for place, (row, true) in enumerate(zip(rows[:legal], right, strict=False)):
            faults = set(_faults(row, true))
            if faults - seen:  # an entry that is copied on costs once
                slips.append(place)
                first_fault = first_fault or f"On line {place + 1}, {listed(sorted(faults))}."
            seen |= faults
        if legal == len(rows):
            ending = "The search is not over." if legal < len(right) else ""
        elif legal == len(right):
            ending = f"The table should end after {counted(legal, 'line')}."
        else:
            ending = (
                f"Step {legal + 1} cannot happen: {why_not_next(walk, legal, rows[legal].taken)}"
            )
        later = (
            f"Look again at line {listed(place + 1 for place in slips[1:])}." if slips[1:] else ""
        )
        earned = legal - len(slips) if any(map(_is_same_row, rows[:legal], right)) else 0
        what = "lines are right, or follow from an earlier slip, before any step that cannot happen"
        score = Share.out_of(earned, max(len(rows), len(right)), what)
        verdict = self.short_of_right(given, sentences(first_fault, later, ending), score)
        return verdict.at(*((place, 1) for place in slips), *([legal] if ending else []))

    def _runs_like(self, given: list[Row]) -> Iterator[tuple[Walk, list[Row], list[Row]]]:
        """Each run that keeps to it, its rows without any for the last step, and the right rows."""
        for walk in keeping_to(self.begun(), [row.taken for row in given]):
            has_last = walk.goal and [row.taken for row in given] == walk.order
            yield walk, given[:-1] if has_last else given, self.answer_of(walk)

    def boxes(self) -> Boxes:
        """A column for each node, which holds its priority, or else how often it is waiting."""
        nodes = labels_of(self.space.names("").known)

        def written(row: Row) -> Entries:
            cells = dict.fromkeys(nodes, UNUSED)
            for (node, *numbers), times in Counter(row.frontier).items():
                label = label_in(nodes, node)
                if numbers and (times > 1 or cells[label] != UNUSED):
                    raise DoesNotFit
                cells[label] = entry_for(numbers[0] if numbers else times)
            return [label_in(nodes, row.taken), *cells.values()]

        def read(entries: Entries) -> Row:
            frontier: list[Any] = []
            for node, entry in zip(nodes.values(), entries[1:], strict=True):
                if entry != UNUSED and self.number:
                    frontier.append((node, float(number_in(entry))))
                elif entry != UNUSED:
                    frontier += [(node,)] * int(entry)
            return Row(nodes[entries[0]], frontier)

        counts = "123456" if self.run.holds_paths else "1"
        what = f"its {self.number}" if self.number else "how many times it is in the frontier"
        return table_of_lines(
            {
                "node taken": Box([*nodes]),
                **dict.fromkeys(nodes, NUMBER if self.number else Box([*counts])),
            },
            self.room_for_steps(len(self.answer) + 1) - 1,
            lambda rows: list(map(written, rows)),
            lambda given: list(map(read, given)),
            f"Under each node that is waiting after a step, give {what}.",
        )

    def boxes_on_paper(self) -> Boxes:
        def written(row: Row) -> Entries:
            waiting = (
                joined([node, *map(entry_for, numbers)], " ") for node, *numbers in row.frontier
            )
            return [str(row.taken), joined(waiting) or "empty"]

        heading = f"frontier, with each node's {self.number}" if self.number else "frontier"
        return table_of_lines(
            {"node taken": Box([*map(str, self.space.states)]), heading: Box()},
            self.room_for_steps(len(self.answer) + 1) - 1,
            lambda rows: list(map(written, rows)),
            lambda given: given,
        )


def _agreed(given: list[Row], right: list[Row]) -> int:
    return agreed_length([row.taken for row in given], [row.taken for row in right])


def _is_same(given: list[Row], right: list[Row]) -> bool:
    return len(given) == len(right) and all(map(_is_same_row, given, right))


def _is_same_row(given: Row, right: Row) -> bool:
    return given.taken == right.taken and not any(_faults(given, right))


def _faults(given: Row, right: Row) -> Iterator[str]:
    missing, unmatched = list(right.frontier), []
    for state, *typed in given.frontier:
        twins = [e for e in missing if e[0] == state and all(map(agrees, typed, e[1:]))]  # type: ignore[arg-type]
        if twins:
            missing.remove(twins[0])
        else:
            unmatched.append(state)
    for state in unmatched:
        if namesakes := [entry for entry in missing if entry[0] == state]:
            missing.remove(namesakes[0])
            yield f"{state} has the wrong number"
        elif any(entry[0] == state for entry in right.frontier):
            yield f"{state} is there too often"
        else:
            yield f"{state} is not in the frontier"
    yield from (f"{entry[0]} is missing" for entry in missing)
