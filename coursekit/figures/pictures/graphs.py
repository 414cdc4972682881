"""State graphs by level, and paths as strips of pictures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from coursekit.base import limits
from coursekit.base.errors import InputError, LimitError
from coursekit.base.wording import counted, joined, sentences
from coursekit.figures.figure import Figure
from coursekit.figures.fonts import text_width
from coursekit.figures.geometry import Box
from coursekit.figures.levels import LABEL_SIZE, Edge, LevelLayout
from coursekit.figures.registry import state_scene
from coursekit.figures.room import present_room
from coursekit.figures.scene import EDGE, FAINT_EDGE, PATH_EDGE, Rect, Scene, Text, flow
from coursekit.figures.search_progress import ON_PATH
from coursekit.search.graph import state_graph
from coursekit.search.problem import Move, Problem, State

if TYPE_CHECKING:
    import networkx as nx

HALO = 4  # room round a node's picture for a highlight
_SPACINGS, _LABELLED_SPACINGS = (1, 0.7, 0.55, 0.45), (1, 0.7)  # that are tried on a slide


def draw_problem(problem: Problem[State, Move], *, depth: int = 2) -> Figure:
    """A problem with no picture of its own: the states near its start."""
    return draw_graph(state_graph(problem, depth=depth))


def draw_graph(
    graph: nx.Graph[Hashable],
    *,
    path: Sequence[Hashable] = (),
    moves: bool = True,
    across: bool | None = None,
) -> Figure:
    """A graph by distance from its start. Graphs that list their moves alike are drawn alike."""
    if not graph:
        raise InputError("The graph has no nodes to draw.")
    for start, end in pairwise(path):
        if not graph.has_edge(start, end):
            raise InputError(f"The path goes from {start} to {end}, which is no edge of the graph.")
    levels, parents = _levels(graph)
    shown, size_note = _cut_to_size(levels)
    pictures = {node: state_scene(graph.graph.get("problem"), node) for node in shown}
    parents = {node: parents[node] for node in shown if node in parents}
    all_moves = [move_label(move, end) for _, end, move in graph.edges(shown, "move", default="")]
    layout = layout_for(pictures, parents, across, all_moves)
    edges = _edges(graph, shown, path, labelled=moves)
    routed = [edge for edge in edges if layout.can_route(edge)]

    scene = layout.edges(routed)
    for node, picture in pictures.items():
        box = layout.boxes[node]
        if node in path:
            scene.add(Rect(box, ON_PATH, 7))
        scene.place(picture, box.centre)
        scene.mark(("node", node), box.padded(-HALO))
    layout.level_names(scene)

    note = size_note
    if left_out := len(edges) - len(routed):
        note = sentences(note, f"Not drawn: {counted(left_out, 'edge')} that loop or skip a level.")
    if note:
        scene.caption(note)
    heading = f"Graph of {counted(len(shown), 'node')} and {counted(len(edges), 'edge')}."
    lines = [sentences(heading, note), *_describe_levels(shown)]
    if path:
        lines.append(f"path: {joined(path, ' → ')}")
    return Figure(scene, "\n".join(lines))


def move_label(move: object, state: object) -> str:
    """A move that is named after the state it leads to needs no label."""
    return "" if str(move) == str(state) else str(move)


def layout_for(
    pictures: Mapping[Any, Scene],
    parents: Mapping[Hashable, Hashable],
    across: bool | None,
    moves: Iterable[object],
) -> LevelLayout:
    """Levels down the page, unless the graph is so deep and thin that it fits better across."""
    sizes = {}
    for node, picture in pictures.items():
        box = picture.box
        sizes[node] = box.width + 2 * HALO, box.height + 2 * HALO
    widest = max((text_width(str(move), LABEL_SIZE) for move in moves), default=0)
    if room := present_room():
        layouts = [
            LevelLayout(sizes, parents, across=way, label_width=widest, spacing=spacing)
            for spacing in (_LABELLED_SPACINGS if widest else _SPACINGS)
            for way in ([False, True] if across is None else [across])
        ]
        return max(layouts, key=lambda each: min(1, room.fit(each.box)))
    layout = LevelLayout(sizes, parents, across=bool(across), label_width=widest)
    on_level = Counter(layout.level.values())
    is_deep_and_thin = len(on_level) > max(5, 2 * max(on_level.values()))
    if across is None and is_deep_and_thin:
        return LevelLayout(sizes, parents, across=True, label_width=widest)
    return layout


def draw_path(owner: object, path: Sequence[Hashable], moves: Sequence[object]) -> Figure:
    """Draw the states of a path in a row, with the move between each and the next."""
    shown = path[: limits.NODES_DRAWN]
    pictures = [state_scene(owner, state) for state in shown]
    labels = [move_label(move, state) for move, state in zip(moves, shown[1:], strict=False)]
    length = max([26, *(text_width(label, 12, bold=True) + 8 for label in labels)])
    frames = []
    for index, picture in enumerate(pictures):
        frame = Scene()
        frame.place(picture, (length + 5 + picture.box.width / 2, 0))
        frame.mark(("node", shown[index]), frame.box)
        frame.reserve(Box(0, -20, 1, 20))
        if index > 0:
            frame.arrow([(0, 0), (length, 0)])
            frame.add(Text((length / 2, -12), labels[index - 1], 12, "path", bold=True))
        frames.append(frame)
    scene = flow(frames, gap=5)
    words = counted(len(moves), "move")
    if len(shown) < len(path):
        words = f"The first {len(shown) - 1} of {words}"
    return Figure(scene.caption(words), f"{words}: {joined(shown, ' → ')}")


def _cut_to_size(levels: Mapping[Hashable, int]) -> tuple[dict[Hashable, int], str]:
    """The whole levels that fit in a figure, in order; and a note if any are left out."""
    ordered = sorted(levels, key=lambda node: levels[node])
    note = ""
    if len(ordered) > limits.NODES_DRAWN:
        first_lost = levels[ordered[limits.NODES_DRAWN]]
        if first_lost == 0:
            raise LimitError(f"A figure holds {limits.NODES_DRAWN} nodes, but level 0 has more.")
        ordered = [node for node in ordered if levels[node] < first_lost]
        note = f"Cut after level {first_lost - 1}: there are {len(levels):,} nodes in all."
    return {node: levels[node] for node in ordered}, note


def _edges(
    graph: nx.Graph[Hashable],
    levels: Mapping[Hashable, int],
    path: Sequence[Hashable],
    *,
    labelled: bool,
) -> list[Edge]:
    """The edges among these nodes. An undirected one runs from the earlier of its two."""
    directed = graph.is_directed()
    place = {node: index for index, node in enumerate(levels)}
    steps = set(pairwise(path))
    edges = []
    for start in levels:
        for end, data in graph.adj[start].items():
            if end not in levels or (not directed and place[end] < place[start]):
                continue
            forwards = levels[end] > levels[start]
            label = move_label(data.get("move", ""), end) if labelled and forwards else ""
            if (start, end) in steps or (not directed and (end, start) in steps):
                style = PATH_EDGE
            else:
                style = EDGE if forwards else FAINT_EDGE
            edges.append(Edge(start, end, label, style, arrow=directed))
    return edges


def _describe_levels(levels: Mapping[Hashable, int]) -> list[str]:
    return [
        f"level {level}: {joined(node for node in levels if levels[node] == level)}"
        for level in sorted(set(levels.values()))
    ]


def _levels(graph: nx.Graph[Hashable]) -> tuple[dict[Hashable, int], dict[Hashable, Hashable]]:
    """Each node's level and parent. A part that the start cannot reach gets a root of its own."""
    import networkx as nx

    roots = [node for node, level in graph.nodes(data="level") if level == 0]
    levels: dict[Hashable, int] = {}
    parents: dict[Hashable, Hashable] = {}
    for node in graph:
        if node not in levels:
            rest = nx.restricted_view(graph, list(levels), []) if levels else graph
            for level, layer in enumerate(nx.bfs_layers(rest, roots or [node])):
                levels.update(dict.fromkeys(layer, level))
            roots = []
    for node, level in levels.items():
        for child in graph.adj[node]:
            if levels[child] == level + 1:
                parents.setdefault(child, node)
    return levels, parents
