"""Mazes, with the order in which a search visited their squares."""

from collections.abc import Collection, Sequence
from typing import Any, cast

from coursekit.base import limits
from coursekit.base.grid import Square
from coursekit.base.wording import counted, joined, number
from coursekit.figures.figure import Figure
from coursekit.figures.geometry import Box
from coursekit.figures.narration import describe
from coursekit.figures.pictures.graphs import IN_FRONTIER
from coursekit.figures.pictures.runs import path_figure, search_figure
from coursekit.figures.pictures.watched_searches import Progress, progress_of, progress_scene
from coursekit.figures.registry import figure_of
from coursekit.figures.rows import legend
from coursekit.figures.scene import EDGE, PATH_EDGE, Circle, Line, Rect, Scene, Shape, Style, Text
from coursekit.search.run import Run
from coursekit.search.snapshot import snapshot
from coursekit.topics.mazes.pictures.ground import SIDE, Ground
from coursekit.topics.mazes.rules.maze import Maze

_PATH_SQUARE = Style("path", "path-wash", width=2)
_EXPANDED = Style(fill="wash")
_FRONTIER_DOT = Style(fill="open")


@figure_of.register(Maze)
def draw_maze(maze: Maze, *, graph: bool = False) -> Figure:
    """With `graph`, a node for each open square and an edge for each step."""
    ground = Ground(maze)
    if not graph:
        return Figure(_finished(ground.scene(), ground), f"Maze {maze}")
    scene = Scene()
    scene.reserve(ground.outline)
    nodes, radius = ground.open_squares, min(6, ground.side / 4)
    edges = [(a, b) for a in nodes for _, b, _ in maze.successors(a) if a < b]
    scene.add(*(Line([ground.centre(a), ground.centre(b)], EDGE) for a, b in edges))
    scene.add(*(Circle(ground.centre(node), radius, Style("muted", "paper")) for node in nodes))
    for node in nodes:
        scene.mark(("node", node), Box.at(ground.centre(node), 2 * radius, 2 * radius))
    size = f"{counted(len(nodes), 'node')} and {counted(len(edges), 'edge')}"
    return Figure(_finished(scene, ground), f"Maze {maze} as a graph of {size}")


@path_figure.register(Maze)
def _maze_path(maze: Maze, run: Run[Square, str]) -> Figure:
    ground = Ground(maze)
    scene = _finished(ground.scene(), ground, run.path)
    text = f"Maze {maze}, solved by {maze.written(run.moves)}"
    if not maze.is_plain and run.cost is not None:
        cost = number(round(run.cost, 2))
        scene.caption(f"This path costs {cost}.")
        text += f", for a cost of {cost}"
    return Figure(scene, text)


def walk_figure(maze: Maze, path: Sequence[Square], cost: float) -> Figure:
    """The way walked so far, with a ring where it ends."""
    ground = Ground(maze)
    ring = Circle(ground.centre(path[-1]), 14.5, Style("open", width=3))
    text = f"You are at {path[-1]}."
    if not maze.is_plain:
        text += f" The cost so far is {number(round(cost, 2))}."
    scene = _finished(ground.scene(), ground, path)
    scene.reserve(ground.outline.padded(12 if ground.is_large else 0))  # the ring may overhang
    return Figure(scene.add(ring), text)


def _finished(scene: Scene, ground: Ground, path: Sequence[Square] = ()) -> Scene:
    line = [Line(list(map(ground.centre, path)), PATH_EDGE)] if len(path) > 1 else []
    layers = [*ground.costs(), *line] if ground.is_large else [*line, *ground.costs()]
    scene.add(*layers, *ground.ends())
    keys = ground.cost_keys()
    return scene.below(legend(keys)) if keys else scene


@search_figure.register(Maze)
def _maze_search(maze: Maze, run: Run[Square, str], step: int | None, blank: bool) -> Figure:
    order, path, heading = run.order, run.path, repr(run)
    ever_expanded = set(order)
    frontier = [square for square in run.came_from if square not in ever_expanded]
    first_turn = 1
    if step is not None:
        now = snapshot(run, step)
        order, first_turn = now.order[now.steps_before :], now.steps_before + 1
        frontier, heading = now.frontier, describe(run, now)
        path = path if now.finished else []
    if blank:
        order, frontier, path = [], [], []
    ground = Ground(maze)
    if ground.is_large:
        scene = _regions(ground, order, frontier, path)
    else:
        scene = _squares(ground, order, frontier, path)
        _add_turns(scene, ground, _turns(order, first_turn), ever_expanded)

    if order:
        scene.focus_on(ground.box(order[-1]))

    maze_shapes = len(scene.shapes)
    keys = legend(_keys(ground, run.found), max(ground.outline.width, 360))
    scene.below(keys).caption(heading, least=340)
    if blank:
        return Figure(scene.hide_from(maze_shapes), f"Maze {maze}, for {run.algorithm}")
    lines = [f"Maze {maze}", heading, f"expanded: {joined(order[: limits.NODES_DRAWN], ' ')}"]
    if path:
        lines.append(f"moves: {maze.written(run.moves)}")
    return Figure(scene, "\n".join(lines))


@progress_scene.register(Maze)
def _watched_in_the_maze(maze: Maze, now: Progress) -> Scene:
    ground = Ground(maze)
    turns: dict[Any, int] = {square: turns[-1] for square, turns in now.turns.items()}
    expanded, unexpanded, path = cast(list[list[Square]], [list(turns), now.unexpanded, now.path])
    if ground.is_large:
        scene = _regions(ground, expanded, unexpanded, path)
    else:
        scene = _squares(ground, expanded, unexpanded, path)
        _add_turns(scene, ground, turns, progress_of(now.seen, None).turns)
    if now.current in turns:
        box = ground.box(cast(Square, now.current))
        scene.add(Rect(box.padded(-2), Style("ink", width=2.4), 4)).focus_on(box)
    keys = _keys(ground, has_path=True, waiting="seen, not expanded")
    return scene.below(legend(keys, max(ground.outline.width, 360)))


def _squares(
    ground: Ground, order: Sequence[Square], frontier: Sequence[Square], path: Sequence[Square]
) -> Scene:
    """A small maze's search, with a shape for each square."""

    def inside(square: Square, margin: float) -> Box:
        side = min(SIDE, ground.side)
        return Box.at(ground.centre(square), side, side).padded(-margin if side == SIDE else -2)

    scene = ground.scene()
    scene.add(*(Rect(inside(square, 3), IN_FRONTIER, 4) for square in frontier))
    scene.add(*(Rect(inside(square, 3), _EXPANDED, 4) for square in order))
    if len(path) > 1:
        scene.add(Line(list(map(ground.centre, path)), Style("path", width=6)))
    scene.add(*(Rect(inside(square, 4), _PATH_SQUARE, 4) for square in path))
    return scene.add(*ground.costs())


def _regions(
    ground: Ground, order: Sequence[Square], frontier: Sequence[Square], path: Sequence[Square]
) -> Scene:
    """A large maze's search: the region expanded, dots for the frontier and a line for the path."""
    scene = ground.scene().add(*ground.blocks(order, "path-wash"), *ground.costs())
    scene.add(Rect(ground.outline, Style("wall")))
    radius = min(ground.side * 0.35, 7)
    scene.add(*(Circle(ground.centre(square), radius, _FRONTIER_DOT) for square in frontier))
    if len(path) > 1:
        scene.add(Line(list(map(ground.centre, path)), PATH_EDGE))
    return scene.add(*ground.ends())


def _turns(order: Sequence[Square], first: int = 1) -> dict[Square, int]:
    return {square: turn for turn, square in enumerate(order, first)}


def _add_turns(
    scene: Scene, ground: Ground, turns: dict[Square, int], ever_expanded: Collection[object]
) -> None:
    """Number the expanded squares. A letter that will share its square makes room from the start."""
    letters = ground.letters
    for square in turns | letters:
        x, y = ground.centre(square)
        is_shared = square in letters and square in ever_expanded
        shift = 5.5 if is_shared else 0
        if square in turns:
            size = 10 if is_shared else 12
            if turns[square] > 999:
                size = 8
            scene.add(Text((x, y + shift), str(turns[square]), size))
        if square in letters:
            size = 10 if is_shared else 13
            scene.add(Text((x, y - shift), letters[square], size, "path", bold=True))


def _keys(ground: Ground, has_path: bool, waiting: str = "frontier") -> list[tuple[Shape, str]]:
    sample = Box(0, 0, 14, 14)
    keys: list[tuple[Shape, str]]
    if ground.is_large:
        keys = [
            (Rect(sample, Style(fill="path-wash")), "expanded"),
            (Circle((0, 0), 4, _FRONTIER_DOT), waiting),
            (Line([(0, 0), (18, 0)], PATH_EDGE), "path"),
        ]
    else:
        keys = [
            (Text((0, 0), "1", 12), "order of expansion"),
            (Rect(sample, IN_FRONTIER, 3), waiting),
            (Rect(sample, _PATH_SQUARE, 3), "path"),
        ]
    return (keys if has_path else keys[:-1]) + ground.cost_keys()
