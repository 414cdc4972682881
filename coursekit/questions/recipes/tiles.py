"""Fresh boards, puzzles and shapes."""

from functools import cache
from typing import Any

from coursekit.errors import InputError
from coursekit.puzzles.tiles.board import Board
from coursekit.puzzles.tiles.puzzle import TilePuzzle
from coursekit.questions.fresh import Fields, Order, recipe
from coursekit.search.graph import explore

_SMALL = [(2, 3), (3, 2)]
_HARDEST = {(2, 3): 21, (3, 2): 21, (3, 3): 31}


def _level_of(instance: Any) -> int:
    squares = len(getattr(instance, "start", instance))
    return (squares > 6) + (squares > 9)


def _rows(tiles: list[int], width: int) -> Board:
    return Board([tiles[start : start + width] for start in range(0, len(tiles), width)])


def _any_board(order: Order, shape: tuple[int, int]) -> Board:
    return _rows(order.chance.shuffled(range(shape[0] * shape[1])), shape[1])


def _walked(order: Order, shape: tuple[int, int], moves: int) -> Board:
    return Board.ordered(*shape).shuffled(moves, seed=order.chance.between(0, 10**9))


@cache
def _at_distance(shape: tuple[int, int], moves: int) -> list[Board]:
    return explore(TilePuzzle(Board.ordered(*shape)), depth=moves).level(moves)


@recipe("misplaced", level_of=_level_of)
def _part_shuffled(order: Order) -> Fields:
    shape = order.pick(_SMALL, [(3, 3), (2, 4)], [(3, 4), (4, 4)])
    moves = order.chance.between(3, 3 * shape[0] * shape[1])
    return {"board": str(_walked(order, shape, moves))}


@recipe("inversions taxicab larger-before", level_of=_level_of)
def _board(order: Order) -> Fields:
    shape = order.pick(_SMALL, [(3, 3), (2, 4)], [(3, 4), (4, 3)])
    return {"board": str(_any_board(order, shape))}


@recipe("solvable", traits={"solvable": lambda kind: kind.answer}, level_of=_level_of)
def _maybe_solvable(order: Order) -> Fields:
    shape = order.pick(_SMALL, [(3, 3), (2, 4), (4, 2)], [(3, 4), (4, 3), (4, 4)])
    return {"board": str(_any_board(order, shape))}


@recipe("linear-conflict", level_of=_level_of)
def _conflicted(order: Order) -> Fields:
    """Three tiles reversed in their home row, so that counting pairs goes wrong."""
    height, width = order.pick([(2, 3)], [(3, 3), (2, 4)], [(3, 4), (4, 4)])
    row = order.chance.between(0, height - 2)
    squares = sorted(order.chance.shuffled(range(row * width, (row + 1) * width))[:3])
    reversed_tiles = {
        square: other + 1 for square, other in zip(squares, squares[::-1], strict=True)
    }
    rest = order.chance.shuffled(t for t in range(height * width) if t - 1 not in squares)
    tiles = [reversed_tiles.get(square) or rest.pop() for square in range(height * width)]
    return {"board": str(_rows(tiles, width))}


@recipe("solvability-rule component-size", level_of=_level_of)
def _shaped(order: Order) -> Fields:
    shape = order.pick(
        [(2, 2), *_SMALL], [(2, 5), (5, 2), (2, 4), (3, 3)], [(3, 4), (4, 3), (4, 5)]
    )
    return {"board": str(_any_board(order, shape))}


@recipe("slide-change", level_of=_level_of)
def _slide(order: Order) -> Fields:
    shape = order.pick([(2, 3), (3, 3)], [(3, 4), (2, 5)], [(3, 5), (3, 6)])
    return {"position": str(_any_board(order, shape)), "slide": order.chance.choice(["up", "down"])}


@recipe("exchange-changes", level_of=lambda tiles: min(2, abs(tiles[0] - tiles[1]) - 1))
def _exchange(order: Order) -> Fields:
    low = order.chance.between(1, 11)
    return {"tiles": [low, low + order.pick([1, 2], [2, 3], [3, 4, 5])]}


@recipe("vertical-changes")
def _width(order: Order) -> Fields:
    return {"width": order.pick(range(2, 5), range(4, 8), range(7, 12))}


@recipe("log-positions")
def _side(order: Order) -> Fields:
    return {"side": order.pick(range(3, 6), range(5, 10), range(9, 16))}


@recipe("average-degree most-inversions scaled-time")
def _shape(order: Order) -> Fields:
    rows = order.pick([2], [2, 3], [4, 5])
    return {"shape": order.chance.shuffled([rows, order.pick([3, 4, 5], [4, 5, 6], [4, 5, 6])])}


@recipe("next-levels solvable-nearby", level_of=_level_of)
def _centre(order: Order) -> Fields:
    return {"board": str(_any_board(order, order.pick(_SMALL, [(2, 4), (4, 2)], [(3, 3)])))}


@recipe("deepest-level hardest-board hardest-boards", level_of=lambda board: 2 * (len(board) > 6))
def _searchable(order: Order) -> Fields:
    return _blank_last(order, order.pick([(2, 3)], [(3, 2)], [(2, 4)]))


@recipe("relabelling", level_of=_level_of)
def _renamed(order: Order) -> Fields:
    return _blank_last(order, order.pick(_SMALL, [(2, 4), (3, 3)], [(3, 4)]))


def _blank_last(order: Order, shape: tuple[int, int]) -> Fields:
    tiles = order.chance.shuffled(range(1, shape[0] * shape[1]))
    return {"board": str(_rows([*tiles, 0], shape[1]))}


def _moves_from_home(order: Order, shape: tuple[int, int], usual: int) -> Fields:
    moves = order.wanted.get("moves", usual)
    if type(moves) is not int or not 1 <= moves <= _HARDEST[3, 3]:
        raise InputError(f"moves is {moves!r}, but must be 1 to 31: no 3×3 board needs more.")
    shape = shape if moves <= _HARDEST[shape] else (3, 3)
    return {"puzzle": str(order.chance.choice(_at_distance(shape, moves)))}


_MOVES = {"moves": lambda kind: kind.shortest.cost}


@recipe("shortest-solution solution-length", traits=_MOVES, level_of=_level_of)
def _puzzle(order: Order) -> Fields:
    shape = order.pick(_SMALL, [(3, 3)], [(3, 3)])
    return _moves_from_home(order, shape, order.pick([3, 4, 5], [5, 6, 7], [8, 9, 10]))


@recipe("bfs-discovered", traits=_MOVES)
def _shallow(order: Order) -> Fields:
    shape = order.pick(_SMALL, _SMALL, [(3, 3)])
    return _moves_from_home(order, shape, order.pick([2, 3], [4, 5], [3, 4]))


@recipe("ida-bounds", point=lambda kind, order: len(kind.answer) > 1 + (order.level == 2))
def _underestimated(order: Order) -> Fields:
    shape = order.pick(_SMALL, [(3, 3)], [(3, 3)])
    return _moves_from_home(order, shape, order.pick([7, 8, 9], [8, 9, 10], [11, 12]))


@recipe("pattern-lookup", level_of=_level_of)
def _patterned(order: Order) -> Fields:
    shape, patterns = order.by_level(
        ((2, 3), [[1, 2, 3], [4, 5]]),
        ((2, 4), [[1, 2, 3, 4], [5, 6, 7]]),
        ((3, 3), [[1, 2, 3], [4, 5, 6], [7, 8]]),
    )
    return {
        "puzzle": str(_walked(order, shape, order.chance.between(10, 20))),
        "patterns": patterns,
    }


@recipe("stage-total")
def _staged(order: Order) -> Fields:
    shape, stages = order.pick(
        [((2, 3), [[1, 4], [2, 3, 5]]), ((3, 2), [[1, 2], [3, 4, 5]])],
        [((2, 4), [[1, 5], [2, 6], [3, 4, 7]]), ((4, 2), [[1, 2], [3, 4], [5, 6, 7]])],
        [((3, 3), [[1], [2, 3], [4, 7], [5, 6, 8]]), ((3, 3), [[1, 4, 7], [2, 3], [5, 6, 8]])],
    )
    return {"stages": stages, "puzzle": str(_walked(order, shape, order.chance.between(12, 30)))}
