"""Choosing question after question, with more of the kinds that a student gets wrong."""

from collections.abc import Iterable

from coursekit.chance import Chance
from coursekit.errors import InputError
from coursekit.questions.context import Record
from coursekit.questions.fresh import RECIPES, Request
from coursekit.questions.journal import Journal
from coursekit.questions.part import Part, fresh_part
from coursekit.wording import listed, quoted

# Only kinds that can be done by hand, and whose answer changes with the instance.
TOPICS = {
    "solvability": "inversions solvable slide-change",
    "heuristics": "misplaced taxicab linear-conflict",
    "solving tiles": "shortest-solution next-levels bfs-discovered ida-bounds",
    "A*": "astar-order astar-table astar-trace shortest-route",
    "minimax": "minimax-values negamax-values principal-variation value-order",
    "alpha-beta": "pruned-nodes leaves-read known-values window-changes cutoff-reasons",
    "tic-tac-toe": "game-value board-code representative proof-levels",
    "Go": "go-score go-captures",
    "mazes and jars": "maze-solution die-solution angle-solution jars-solution",
    "candy": "most-candy candy-walk strong-components",
}
_RECENT = 4  # questions of a kind that count towards its weight
_PER_MISS = 3


class Drill:
    """A topic is a key of TOPICS, or the name of one kind. No topics means any."""

    def __init__(
        self, topics: Iterable[str], difficulty: str, seed: int | None, journal: Journal
    ) -> None:
        self.topics = list(map(_topic_named, topics))
        self.difficulty, self.journal = difficulty, journal
        self._chance = Chance(seed)

    def weights(self) -> dict[str, int]:
        """Each kind counts once, and more for each recent question that went wrong at first."""
        first_tries: dict[str, dict[tuple[str, str], bool]] = {}
        for attempt in self.journal.attempts():
            missed = attempt.status != "correct"
            first_tries.setdefault(attempt.kind, {}).setdefault(
                (attempt.sheet, attempt.part), missed
            )
        return {
            kind: 1 + _PER_MISS * sum(list(first_tries.get(kind, {}).values())[-_RECENT:])
            for topic in self.topics or TOPICS
            for kind in TOPICS.get(topic, topic).split()
        }

    def next(self) -> Part:
        tickets = [kind for kind, weight in self.weights().items() for _ in range(weight)]
        request = Request(self._chance.choice(tickets), self.difficulty, {})
        return fresh_part([request], self._chance.between(0, 999_999), Record(self.journal))


def _topic_named(topic: str) -> str:
    known = {name.casefold(): name for name in [*RECIPES, *TOPICS]}
    if str(topic).casefold() not in known:
        raise InputError(
            f"There is no topic {quoted(topic)}. Give {listed(map(quoted, TOPICS), 'or')}, "
            "or a kind that has fresh questions."
        )
    return known[topic.casefold()]
