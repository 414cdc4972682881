"""The four reductions as functions for the student to write."""

from collections.abc import Iterator
from itertools import combinations, permutations

from coursekit.chance import Chance
from coursekit.errors import InputError
from coursekit.figures.api import draw
from coursekit.figures.figure import Figure
from coursekit.puzzles.angles import AngleMaze
from coursekit.puzzles.candy import CandyGraph
from coursekit.puzzles.die import DieMaze
from coursekit.puzzles.jars import Jars
from coursekit.questions import models
from coursekit.questions.kind import Mistake
from coursekit.questions.running import Case, Code, Function
from coursekit.search.uninformed import bfs


class DieCode(Code, name="die-code"):
    def prompt(self) -> str:
        return "Write `fewest_rolls(label)`, which solves a rolling-die maze."

    def conventions(self) -> list[str]:
        return [
            "`label` is an n × n list of rows, top row first: 0 is free, −1 is blocked, and 1 to 6 "
            "must be on top there. The die is right-handed. Return the fewest rolls, "
            "or −1 if there is no solution."
        ]

    def solve(self) -> Function:
        return models.fewest_rolls

    def cases(self) -> Iterator[Case]:
        for seed in range(150):
            chance, size = Chance(seed), 2 + seed // 40
            labels = [0] * 12 + [-1, -1, *range(1, 7)]
            rows = [[chance.choice(labels) for _ in range(size)] for _ in range(size)]
            rows[-1][0], rows[0][-1] = chance.between(0, 6), chance.between(1, 6)
            yield (rows,)

    def picture(self, case: Case) -> Figure:
        return draw(DieMaze(case[0]))

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake(
            "other-handed-die",
            lambda label: bfs(DieMaze(label, hand="left")).cost or -1,
            "It behaves like a left-handed die. Check which face is east when 1 is up and 2 is south.",
        )

    def hint(self) -> str:
        return "Keep a die as (top, south, east). Roll (1, 2, 3) to list all 24, and queue every start."


class CandyCode(Code, name="candy-code"):
    def prompt(self) -> str:
        return "Write `best_haul(candy, arcs, start)`, the most candy on a walk from `start`."

    def conventions(self) -> list[str]:
        return [
            "`candy` is a dict with every vertex, and `arcs` is a list of pairs. You may use networkx."
        ]

    def solve(self) -> Function:
        return models.best_haul

    def cases(self) -> Iterator[Case]:
        for seed in range(80):
            chance, vertices = Chance(seed), "sabcdefgh"[: 2 + seed // 10]
            arcs = chance.shuffled(permutations(vertices, 2))[
                : chance.between(1, len(vertices) + 3)
            ]
            yield {vertex: chance.between(0, 9) for vertex in vertices}, sorted(arcs), "s"

    def picture(self, case: Case) -> Figure:
        words = [
            *(f"{v}={amount}" for v, amount in case[0].items()),
            *(f"{u}>{v}" for u, v in case[1]),
        ]
        return draw(CandyGraph(" ".join(words)))

    def hint(self) -> str:
        return "`nx.condensation` gives the DAG. Go through it in reverse topological order."


class AngleCode(Code, name="angle-code"):
    def prompt(self) -> str:
        return "Write `has_walk(points, edges, start, finish)`: whether a legal walk exists."

    def conventions(self) -> list[str]:
        return [
            "`points` maps each vertex to whole numbers (x, y), and `edges` is a list of pairs."
        ]

    def solve(self) -> Function:
        return models.has_walk

    def cases(self) -> Iterator[Case]:
        for seed in range(150):
            chance, names = Chance(seed), "ABCDEFGHI"[: 3 + seed // 25]
            points = dict(
                zip(names, chance.shuffled(divmod(n, 4) for n in range(16)), strict=False)
            )
            edges: list[tuple[str, str]] = []
            for edge in chance.shuffled(combinations(names, 2)):
                if edge != ("A", names[-1]) and len(edges) < len(names):
                    try:
                        AngleMaze(points, [*edges, edge])
                    except InputError:
                        continue  # it would cross another
                    edges.append(edge)
            yield points, edges, "A", names[-1]

    def picture(self, case: Case) -> Figure:
        return draw(AngleMaze(case[0], case[1]))

    def hint(self) -> str:
        return "Search pairs (u, v). Use a dot product for the angle, and a cross product for straight."


class JarsCode(Code, name="jars-code"):
    def prompt(self) -> str:
        return "Write `fewest_steps(capacities, k)`, for any number of jars."

    def conventions(self) -> list[str]:
        return ["`capacities` is a tuple, and k is at least 1. Return −1 if k cannot be measured."]

    def solve(self) -> Function:
        return models.fewest_steps

    def cases(self) -> Iterator[Case]:
        for jars in (
            (2,),
            (2, 3),
            (2, 4),
            (3, 5),
            (4, 9),
            (2, 4, 6),
            (3, 5, 8),
            (6, 10, 15),
            (2, 3, 5, 7),
        ):
            yield from ((jars, k) for k in range(1, max(jars) + 2))

    def picture(self, case: Case) -> Figure:
        return draw(Jars(*case))

    def hint(self) -> str:
        return "Run BFS on tuples of contents, making each state's successors only when it is expanded."
