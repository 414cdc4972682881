"""Fresh mazes of every sort, and jars."""

from itertools import product
from string import ascii_uppercase
from typing import Any

from coursekit.puzzles.angles import AngleMaze
from coursekit.puzzles.die import COMPASS, orientations, rolls
from coursekit.questions.fresh import Fields, Order, recipe
from coursekit.search.graph import explore
from coursekit.search.uninformed import bfs
from coursekit.wording import joined

_SOLVABLE = {"solvable": lambda kind: kind.run.found}


def _lasts(*lengths: range) -> Any:
    """A solution of a length that suits the level, unless the caller wants none."""
    return lambda kind, order: (
        order.wanted.get("solvable") is False or len(kind.run.moves) in order.by_level(*lengths)
    )


@recipe("maze-solution", traits=_SOLVABLE, point=_lasts(range(7, 12), range(12, 18), range(16, 26)))
def _maze(order: Order) -> Fields:
    """Walls on a lattice. The ends are two corners of one side, so the way is seldom straight."""
    height, width = order.by_level((5, 5), (5, 7), (7, 9))

    def square(row: int, column: int) -> str:
        if row % 2 != column % 2:
            return "X" if order.chance.between(1, 10) <= 4 else "."
        return "X" if row % 2 else "."

    rows = [[square(row, column) for column in range(width)] for row in range(height)]
    rows[order.chance.choice([0, -1])][0] = "+"
    rows[order.chance.choice(range(0, height, 2))][-1] = "!"
    return {"puzzle": joined(map("".join, rows), "/"), "shortest": True}


def _rolled(order: Order, height: int, width: int, steps: int) -> Fields:
    """Roll a die at random to the finish, and label a few squares with the face that it showed."""
    chance, here = order.chance, (height - 1, 0)
    die = chance.choice(orientations("right"))
    tops = {here: {die.top}}
    while here != (0, width - 1):
        move = chance.choice("NESW" if (steps := steps - 1) > 0 else "NE")
        row, column = here[0] + COMPASS[move][0], here[1] + COMPASS[move][1]
        if 0 <= row < height and 0 <= column < width:
            here, die = (row, column), rolls(die)[move]
            tops.setdefault(here, set()).add(die.top)

    def label(square: tuple[int, int]) -> str:
        if square not in tops:
            return chance.choice("###.123456")
        shown = square in ((height - 1, 0), here) or order.one_in(2)
        return str(min(tops[square])) if shown and len(tops[square]) == 1 else "."

    rows = ("".join(label((row, column)) for column in range(width)) for row in range(height))
    return {"puzzle": joined(rows, "/")}


def _needs_a_detour(kind: Any, order: Order) -> bool:
    """Past the easy level, no way north and east alone will do."""
    straight = kind.puzzle.height + kind.puzzle.width - 2
    unsolvable = order.wanted.get("solvable") is False
    return unsolvable or straight + (order.level > 0) <= len(kind.run.moves) <= straight + 4


@recipe(
    "die-solution",
    traits=_SOLVABLE | {"one_hand": lambda kind: kind.run.found and not bfs(kind.mirror).found},
    point=_needs_a_detour,
    level_of=lambda maze: (maze.height * maze.width > 9) + (maze.height * maze.width > 12),
)
def _die(order: Order) -> Fields:
    fields = _rolled(order, *order.by_level((3, 3, 0), (3, 4, 8), (4, 4, 10)))
    if order.wanted.get("solvable") is False:
        return {"puzzle": {"maze": fields["puzzle"], "hand": "left"}}
    return fields


@recipe("die-state")
def _die_that_returns(order: Order) -> Fields:
    return _rolled(order, *order.by_level((3, 3, 14), (3, 4, 14), (4, 4, 14)))


def _segments(order: Order) -> dict[str, Any]:
    """Points of a grid, with some sides and at most one diagonal of each cell."""
    height, width = order.by_level((2, 4), (3, 3), (3, 4))
    names = dict(zip(product(range(width), range(height)), ascii_uppercase, strict=False))
    edges = []
    for x, y in names:
        diagonal = order.chance.choice([((x, y), (x + 1, y + 1)), ((x + 1, y), (x, y + 1))])
        for ends in ((x, y), (x + 1, y)), ((x, y), (x, y + 1)), diagonal:
            if all(end in names for end in ends) and not order.one_in(4):
                edges.append(f"{names[ends[0]]}-{names[ends[1]]}")
    points = [f"{name} {x},{y}" for (x, y), name in names.items() if name in "".join(edges)]
    return {"points": joined([*points, " ".join(edges)], "; ")}


@recipe("angle-solution", traits=_SOLVABLE, point=_lasts(range(4, 7), range(4, 9), range(6, 12)))
@recipe("angle-state")
def _angles(order: Order) -> Fields:
    """The finish is the vertex that takes longest to reach, or on request one that none reaches."""
    fields = _segments(order)
    maze = AngleMaze(fields["points"] + "; A 0,0" * ("A" not in fields["points"]))
    reached = list(dict.fromkeys(state.vertex for state in explore(maze).order))
    if order.wanted.get("solvable") is False:
        reached += (vertex for vertex in maze.points if vertex not in reached)
    return {"puzzle": fields | {"finish": reached[-1]}}


@recipe("jars-solution", traits=_SOLVABLE, point=_lasts(range(4, 7), range(6, 11), range(5, 9)))
@recipe("jars-state jars-reachable")
def _jars(order: Order) -> Fields:
    count, largest = order.by_level((2, 9), (2, 13), (3, 13))
    sizes = sorted(order.chance.shuffled(range(3, largest + 1))[:count])
    return {"puzzle": f"{joined(sizes, ' ')} -> {order.chance.between(1, sizes[-1] - 1)}"}
