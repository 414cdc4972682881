"""What became of each file that was handed in, and what the instructor should look at."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from coursekit.base.wording import listed
from coursekit.teaching.quiz.students import Student


class Flag(NamedTuple):
    """docs/marking.md lists the kinds, such as "damaged", "copied" and "missing"."""

    kind: str
    source: str
    cause: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.source}: {self.cause}"


@dataclass
class Ledger:
    problems: list[Flag] = field(default_factory=list)
    files: dict[str, list[str]] = field(default_factory=dict)
    """Every file that was met, with what became of it."""
    disputed: set[Student] = field(default_factory=set)
    """Those whose marks are withheld, since it is not sure what they handed in."""

    def enter(self, name: str) -> str:
        """Note a file, and give it a name that no other has."""
        source, copies = name, 1
        while source in self.files:
            copies += 1
            source = f"#{copies} {name}"
        self.files[source] = []
        return source

    def record(self, source: str, outcome: str) -> None:
        self.files[source].append(outcome)

    def flag(self, kind: str, source: str, cause: str) -> None:
        self.problems.append(Flag(kind, source, cause))
        if source in self.files:
            self.record(source, f"{kind}: {cause}")

    def dispute(self, students: Iterable[Student], source: str, cause: str, remedy: str) -> None:
        named = list(dict.fromkeys(students))
        self.disputed.update(named)
        self.flag("disputed", source, f"{cause} Incomplete for now: {listed(named)}. {remedy}")
