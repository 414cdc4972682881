"""Hex boards, with each player's sides marked."""

from collections.abc import Collection, Mapping
from math import sqrt

from coursekit import InputError
from coursekit.base import joined, listed, members, sentences
from coursekit.figures import (
    Box,
    Circle,
    Colour,
    Figure,
    Line,
    Point,
    Scene,
    Style,
    Text,
    draw_game,
    figure_of,
    state_figure,
    state_scene,
    towards,
)
from coursekit.topics.hex.rules import bridges as bridging
from coursekit.topics.hex.rules.board import Grid, grid_of, stones_of
from coursekit.topics.hex.rules.game import Hex, mover_of

_INK: dict[str, Colour] = {"x": "path", "o": "alert"}
_WASH: dict[str, Colour] = {"x": "path-wash", "o": "alert-wash", ".": "paper"}
_HALF_WIDTH = sqrt(3) / 2
# Clockwise from the top, for a hexagon of radius 1.
_CORNERS = [
    (0, -1), (_HALF_WIDTH, -0.5), (_HALF_WIDTH, 0.5), (0, 1), (-_HALF_WIDTH, 0.5), (-_HALF_WIDTH, -0.5),
]  # fmt: skip


def _centre(row: int, column: int, radius: float) -> Point:
    return (2 * column + row) * _HALF_WIDTH * radius, 1.5 * row * radius


def _corners(row: int, column: int, radius: float) -> list[Point]:
    x, y = _centre(row, column, radius)
    return [(x + dx * radius, y + dy * radius) for dx, dy in _CORNERS]


def _radius(state: str) -> float:
    return 22 if grid_of(state).size <= 7 else 18


def _cells_scene(state: str, radius: float, filled: Collection[str] | None = None) -> Scene:
    """The cells and their stones. By default a group that joins its sides is `filled` in."""
    grid, scene = grid_of(state), Scene()
    if filled is None:
        filled = grid.named(sum(grid.joining(stones_of(state, mark), mark) for mark in "xo"))
    for cell, name in grid.names.items():
        row, column = divmod(cell, grid.stride)
        mark, centre = state[cell], _centre(row, column, radius)
        is_filled = name in filled and mark != "."
        fill = _INK[mark] if is_filled else _WASH[mark]
        scene.add(Line(_corners(row, column, radius), Style("faint", fill, min(1, radius / 12))))
        scene.mark(("cell", name), Box.at(centre, 2 * _HALF_WIDTH * radius, 1.5 * radius))
        if mark != ".":
            _add_stone(scene, mark, centre, radius, "paper" if is_filled else _INK[mark])
        elif name in filled:
            scene.add(Circle(centre, radius * 0.3, Style(fill="open")))
    _add_sides(scene, grid, radius)
    return scene


def _add_stone(scene: Scene, mark: str, centre: Point, radius: float, ink: Colour) -> None:
    (x, y), reach, style = centre, radius * 0.36, Style(ink, width=max(1.1, radius / 8))
    if mark == "o":
        scene.add(Circle(centre, reach * 1.15, style))
        return
    for rise in reach, -reach:
        scene.add(Line([(x - reach, y - rise), (x + reach, y + rise)], style))


def _add_sides(scene: Scene, grid: Grid, radius: float) -> None:
    last, along = grid.size - 1, range(grid.size)
    top = [_corners(0, column, radius)[k] for column in along for k in (5, 0)]
    right = [_corners(row, last, radius)[k] for row in along for k in (1, 2)]
    bottom = [_corners(last, column, radius)[k] for column in reversed(along) for k in (2, 3)]
    left = [_corners(row, 0, radius)[k] for row in reversed(along) for k in (4, 5)]
    # The top right and bottom left cells each have an edge that two sides share.
    half_edge = radius / 2
    top_right, bottom_left = (
        towards(top[-1], right[0], half_edge),
        towards(bottom[-1], left[0], half_edge),
    )
    sides = [
        ("x", [*top, top_right]),
        ("o", [top_right, *right]),
        ("x", [*bottom, bottom_left]),
        ("o", [bottom_left, *left]),
    ]
    for player, points in sides:
        scene.add(Line(points, Style(_INK[player], width=max(1.3, radius / 6))))


def board_scene(
    state: str, notes: Mapping[str, str] | None = None, filled: Collection[str] | None = None
) -> Scene:
    """With its columns lettered, its rows numbered, and each side's owner named."""
    grid, radius = grid_of(state), _radius(state)
    scene, last = _cells_scene(state, radius, filled), grid.size - 1
    for index in range(grid.size):
        x, _ = _centre(0, index, radius)
        scene.add(Text((x - radius / 2, -radius - 10), grid.names[index][0], 11, "muted"))
        x, y = _centre(index, 0, radius)
        scene.add(Text((x - radius - 3, y + 1), str(index + 1), 11, "muted", anchor="end"))
    left, right = _centre(last, 0, radius), _centre(last, last, radius)
    below = (left[0] + right[0]) / 2, left[1] + radius + 13
    beside = _centre(last // 2, last, radius)
    scene.add(
        Text(below, "x: top to bottom", 11, "path"),
        Text((beside[0] + radius + 9, beside[1] - 10), "o: left", 11, "alert", anchor="start"),
        Text((beside[0] + radius + 9, beside[1] + 3), "to right", 11, "alert", anchor="start"),
    )
    spots = scene.spots
    for name, note in (notes or {}).items():
        scene.add(Text(spots["cell", name].centre, note, 11, "muted", bold=note == "win"))
    return scene


def marked_board(game: Hex, cells: Collection[str]) -> Figure:
    """These stones are filled in, and these empty cells have a dot."""
    scene = board_scene(game.start, filled=cells)
    return Figure(scene, f"Hex {game}; marked: {listed(sorted(cells))}.")


@state_scene.register(Hex)
def _board_node(game: Hex, state: str) -> Scene:
    return _cells_scene(state, max(3.2, min(8, 22 / game.size)))


@state_figure.register(Hex)
def _in_play(game: Hex, state: str) -> Figure:
    return Figure(board_scene(state), f"Hex {state}")


@figure_of.register(Hex)
def draw_hex(
    game: Hex,
    *,
    values: bool = False,
    odds: bool = False,
    bridges: bool = False,
    depth: int | None = None,
    blank: bool = False,
) -> Figure:
    """The board, on which `bridges` joins bridged stones.

    `values` says what each move leads to with best play, and `odds` with random play.
    """
    if values and odds:
        raise InputError("A cell has room for values=True or for odds=True. Draw it twice.")
    if depth is not None:
        return draw_game(game, depth=depth)
    state, notes, facts = game.start, {}, []
    if values and not blank:
        winning = game.winning_moves()
        notes = {move: "win" if move in winning else "loss" for move, _ in game.moves(state)}
        facts.append(f"winning moves: {listed(winning)}.")
    if odds and not blank:
        notes = {move: f"{float(chance):.0%}" for move, chance in game.playout_odds().items()}
        facts.append(f"odds: {joined(map(' '.join, notes.items())) or 'none'}.")
    scene = board_scene(state, notes, () if blank else None)
    if bridges and not blank:
        facts.append(f"bridges: {joined(_add_bridges(scene, state)) or 'none'}.")
    if values or odds:
        scene.caption(f"{game.winner()} has won" if game.winner() else f"{mover_of(state)} to move")
    return Figure(scene, sentences(f"Hex {state}{';' if facts else ''}", *facts))


def _add_bridges(scene: Scene, state: str) -> list[str]:
    """A bar between the two stones, along the edge that parts its two cells; and a dot in each."""
    grid, radius, spots, names = grid_of(state), _radius(state), scene.spots, []
    for player in "xo":
        ink = _INK[player]
        for stone, other, carrier in bridging.bridges(state, player):
            one, two = (spots["cell", grid.names[cell]].centre for cell in (stone, other))
            ends = [towards(one, two, radius * 0.7), towards(two, one, radius * 0.7)]
            scene.add(Line(ends, Style(ink, width=3.4)))
            for cell in members(carrier):
                middle = towards(one, two, radius * 1.5)
                centre = towards(middle, spots["cell", grid.names[cell]].centre, radius * 0.4)
                scene.add(Circle(centre, 2.4, Style(fill=ink)))
            names.append(f"{grid.names[stone]}–{grid.names[other]}")
    return names
