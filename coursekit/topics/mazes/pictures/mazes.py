"""Mazes, with the order in which a search visited their squares."""

from collections.abc import Sequence
from dataclasses import replace

from coursekit.base import Square, counted, joined, limits, number
from coursekit.figures import (
    IN_FRONTIER,
    PATH_EDGE,
    Box,
    Circle,
    Figure,
    Line,
    Rect,
    Scene,
    SearchProgress,
    Shape,
    Style,
    Text,
    figure_of,
    path_figure,
    search_figure,
)
from coursekit.search import Run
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
    scene.add(*(Line([ground.centre(a), ground.centre(b)], Style("muted")) for a, b in edges))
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
    return scene.legend(keys) if keys else scene


@search_figure.register(Maze)
def _maze_search(maze: Maze, now: SearchProgress, blank: bool) -> Figure:
    ground, run = Ground(maze), now.run
    if now.step is None:
        now = now.whole
    if blank:
        now = replace(now, order=[], frontier=[], path=[])
    expanded = now.order if run else list(now.turns)  # a function may go round and round
    if ground.is_large:
        scene = _regions(ground, expanded, now.frontier, now.path)
    else:
        scene = _squares(ground, expanded, now.frontier, now.path)
        _add_turns(scene, ground, now)
    if now.order:
        scene.focus_on(ground.box(now.order[-1]))
    if now.current and not blank:
        scene.add(Rect(ground.box(now.current).padded(-2), Style("ink", width=2.4), 4))

    maze_shapes = len(scene.shapes)
    scene.legend(_keys(ground, now), max(ground.outline.width, 360))
    if run is None:
        return Figure(scene, str(now))
    scene.caption(now.heading, least=340)
    if blank:
        return Figure(scene.hide_from(maze_shapes), f"Maze {maze}, for {run.algorithm}")
    order = joined(now.order[: limits.NODES_DRAWN], " ")
    lines = [f"Maze {maze}", now.heading, f"expanded: {order}"]
    if now.path:
        lines.append(f"moves: {maze.written(run.moves)}")
    return Figure(scene, "\n".join(lines))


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


def _add_turns(scene: Scene, ground: Ground, now: SearchProgress) -> None:
    """Number the expanded squares. A letter that will share its square makes room from the start."""
    letters, turns = ground.letters, {square: turns[-1] for square, turns in now.turns.items()}
    for square in turns | letters:
        x, y = ground.centre(square)
        is_shared = square in letters and square in now.whole.turns
        shift = 5.5 if is_shared else 0
        if square in turns:
            size = 10 if is_shared else 12
            if turns[square] > 999:
                size = 8
            scene.add(Text((x, y + shift), str(turns[square]), size))
        if square in letters:
            size = 10 if is_shared else 13
            scene.add(Text((x, y - shift), letters[square], size, "path", bold=True))


def _keys(ground: Ground, now: SearchProgress) -> list[tuple[Shape, str]]:
    sample = Box(0, 0, 14, 14)
    keys: list[tuple[Shape, str]]
    if ground.is_large:
        keys = [
            (Rect(sample, Style(fill="path-wash")), "expanded"),
            (Circle((0, 0), 4, _FRONTIER_DOT), now.frontier_name),
            (Line([(0, 0), (18, 0)], PATH_EDGE), "path"),
        ]
    else:
        keys = [
            (Text((0, 0), "1", 12), "order of expansion"),
            (Rect(sample, IN_FRONTIER, 3), now.frontier_name),
            (Rect(sample, _PATH_SQUARE, 3), "path"),
        ]
    has_path = now.run is None or now.run.found
    return (keys if has_path else keys[:-1]) + ground.cost_keys()
