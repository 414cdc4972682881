"""Connect Four boards."""

from coursekit.figures import (
    Box,
    Circle,
    Figure,
    Rect,
    Scene,
    Style,
    Text,
    draw_game,
    figure_of,
    state_figure,
    state_scene,
)
from coursekit.topics.connectfour.rules import ConnectFour, Position

_DISCS = {
    "x": Style("path", "path"),
    "o": Style("alert", "alert-wash", width=2),
    ".": Style("faint", "paper"),
}


def board_scene(state: Position, side: float) -> Scene:
    """x's discs are solid and o's are rings, so that they differ in grey too."""
    scene = Scene(
        [Rect(Box(0, 0, state.columns * side, state.rows * side), Style("muted", "wash"), side / 6)]
    )
    won = state.winning_cells()
    for row, cells in enumerate(state.grid()):
        for column, cell in enumerate(cells):
            centre = (column + 0.5) * side, (row + 0.5) * side
            if (row, column) in won:
                scene.add(Circle(centre, side * 0.48, Style(fill="glow")))
            scene.add(Circle(centre, side * 0.38, _DISCS[cell]))
            if cell != "." and side > 20:
                scene.add(
                    Text(centre, cell, side / 2, "paper" if cell == "x" else "alert", bold=True)
                )
    return scene


@state_scene.register(ConnectFour)
def _board_node(game: ConnectFour, state: Position) -> Scene:
    return board_scene(state, 9)


@state_figure.register(ConnectFour)
def _board(game: ConnectFour, state: Position) -> Figure:
    """Each column is marked with its move, which makes it the place to click."""
    side = 34
    scene = board_scene(state, side)
    for column in range(state.columns):
        whole = Box(column * side, 0, (column + 1) * side, state.rows * side)
        scene.mark(("cell", str(column + 1)), whole)
        scene.add(Text((whole.centre[0], whole.bottom + 11), str(column + 1), 12, "muted"))
    mover = "x" if game.max_to_move(state) else "o"
    ending = {1: "x has won", 0: "a draw", -1: "o has won"}[game.score(state)]
    standing = f"{mover} to move" if any(game.moves(state)) else ending
    return Figure(scene.caption(standing), f"Connect Four {state}, {standing}")


@figure_of.register(ConnectFour)
def draw_connect_four(game: ConnectFour, *, depth: int | None = None) -> Figure:
    return _board(game, game.start) if depth is None else draw_game(game, depth=depth)
