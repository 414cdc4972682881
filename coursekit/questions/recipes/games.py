"""Fresh positions of tic-tac-toe and Go."""

from typing import Any

from coursekit.games.go import COLUMNS
from coursekit.games.tictactoe import TicTacToe
from coursekit.questions.fresh import Fields, Order, recipe
from coursekit.wording import joined


def _played(order: Order, marks: int) -> Fields:
    """A game that is not over after that many random moves."""
    state = TicTacToe().start
    for _ in range(marks):
        going_on = [child for _, child in TicTacToe.moves(state) if TicTacToe.moves(child)]
        state = order.chance.choice(going_on or [state])
    return {"game": state}


@recipe("board-code representative")
def _to_encode(order: Order) -> Fields:
    return _played(order, order.pick([2, 3], [4, 5], [6, 7]))


def _needs_thought(kind: Any, order: Order) -> bool:
    """Past the easy level, the player to move cannot win at once."""
    return not order.level or all(TicTacToe.moves(c) for _, c in TicTacToe.moves(kind.game.start))


@recipe("game-value", traits={"value": lambda kind: kind.answer}, point=_needs_thought)
def _to_value(order: Order) -> Fields:
    return _played(order, order.pick([5, 6], [4, 5], [2, 3]))


@recipe("proof-levels proof-tree", point=lambda kind, _: len(kind.proof.levels) > 2)
def _to_prove(order: Order) -> Fields:
    fields = _played(order, order.by_level(6, 5, 4))
    game = TicTacToe(fields["game"])
    for_x = game.value() * (1 if game.max_to_move(game.start) else -1)
    player = "x" if for_x > 0 else "o" if for_x < 0 else order.chance.choice("xo")
    return fields | {"player": player, "claim": "win" if for_x else "draw"}


@recipe(
    "go-score",
    point=lambda kind, _: all(kind.game.tally()),
    level_of=lambda game: int(game.width > 4),
)
def _to_score(order: Order) -> Fields:
    """Two walls that wander down the board, with a few stones behind them."""
    size, chance = order.by_level(4, 5, 6), order.chance
    rows, wall = [], chance.between(1, size - 2)
    for _ in range(size):
        row = [
            ("X" if column <= wall else "O") if column - wall in (0, 1) or order.one_in(7) else "."
            for column in range(size)
        ]
        rows.append(row)
        wall = min(max(wall + chance.between(-1, 1), 0), size - 2)
    if order.level == 2:  # a stray stone, which Tromp-Taylor does not remove
        chance.choice(rows)[chance.choice([0, -1])] = chance.choice("XO")
    lines = chance.choice([rows, [list(column) for column in zip(*rows, strict=True)]])
    board = joined(map("".join, lines[:: chance.choice([1, -1])]), "/")
    return {"game": {"board": board, "komi": order.pick([0], [0], [0, 0.5, 2.5])}}


def _captures_plainly(kind: Any, order: Order) -> bool:
    """Some stones are captured, and none by suicide."""
    suicide = any(played.point in played.removed for played in kind.end.record)
    return len(kind.answer) > order.level and not suicide


@recipe("go-captures", point=_captures_plainly)
def _to_replay(order: Order) -> Fields:
    size, moves = order.by_level((3, 6), (4, 11), (4, 13))
    points = [f"{column}{row + 1}" for column in COLUMNS[:size] for row in range(size)]
    return {"game": size, "moves": joined(order.chance.shuffled(points)[:moves], " ")}
