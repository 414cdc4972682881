"""What a watched function has asked of a problem or a graph. Its frontier is its own secret."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from coursekit.base import limits
from coursekit.base.plugins import hook
from coursekit.base.wording import joined, listed, number
from coursekit.figures.fonts import text_width
from coursekit.figures.geometry import Box
from coursekit.figures.levels import Edge, LevelLayout
from coursekit.figures.network import NOTE_SIZE, Arc, Network
from coursekit.figures.pictures.graphs import EXPANDING, IN_FRONTIER, ON_PATH, layout_for
from coursekit.figures.registry import state_scene
from coursekit.figures.room import cached_by_room
from coursekit.figures.rows import legend
from coursekit.figures.scene import EDGE, PATH_EDGE, Rect, Scene, Shape, Style, Text
from coursekit.tracing.notes import Expansion, Note
from coursekit.tracing.plain_data import neighbours_in
from coursekit.tracing.watched import Watched

EXPANDED = Style("ink", "wash", width=1.4)
_MOST_TURNS = 2  # written beside one state
_MOST_STATES = 80  # in a tree of pictures


@dataclass
class Progress:
    """A watched search at one step."""

    seen: Watched
    turns: dict[Hashable, list[int]]
    """For each state that has been expanded, when."""
    met: dict[Hashable, None]
    """Every state that it has been told of."""
    current: Hashable | None
    path: list[Hashable]
    """What it returned, if that is a list of states."""

    @property
    def unexpanded(self) -> list[Hashable]:
        return [state for state in self.met if state not in self.turns]

    def style(self, state: Hashable) -> Style | None:
        if state in self.path:
            return ON_PATH
        if state == self.current:
            return EXPANDING
        if state in self.turns:
            return EXPANDED
        return IN_FRONTIER if state in self.met else None

    def label(self, state: Hashable) -> str:
        turns = self.turns.get(state, [])
        more = ",…" if len(turns) > _MOST_TURNS else ""
        return f"#{joined(turns[:_MOST_TURNS], ',')}{more}" if turns else ""

    def keys(self) -> list[tuple[Shape, str]]:
        sample = Box(0, 0, 16, 12)
        keys: list[tuple[Shape, str]] = [
            (Text((0, 0), "#1", 11, "muted"), "order of expansion"),
            (Rect(sample, IN_FRONTIER, 3), "seen, not expanded"),
        ]
        if self.path:
            keys.append((Rect(sample, ON_PATH, 3), "the path returned"))
        return keys

    def __str__(self) -> str:
        turns = sorted((turn, str(state)) for state in self.turns for turn in self.turns[state])
        order = [state for _, state in turns[: limits.NODES_DRAWN]]
        lines = [
            f"expanded: {listed(order)}",
            f"seen, not expanded: {listed(self.unexpanded[: limits.NODES_DRAWN])}",
        ]
        return "\n".join([*lines, f"path: {joined(self.path, ' → ')}"] if self.path else lines)


def progress_of(seen: Watched, step: int | None) -> Progress:
    """At the end of a step; or with None, of all that was kept."""
    now = Progress(seen, {}, {}, None, [])
    if hasattr(seen.subject, "start"):
        now.met[seen.subject.start] = None
    notes = seen.notes if step is None else seen.notes_until(step)
    for turn, expansion in enumerate(_expansions(notes), 1):
        now.turns.setdefault(expansion.state, []).append(turn)
        now.met |= dict.fromkeys([expansion.state, *expansion.children])
        now.current = expansion.state
    if step is None or (seen.is_whole and step == len(seen.steps) - 1):
        now.path = _path_in(seen, now)
        if not seen.error:
            now.current = None
    return now


def _expansions(notes: Iterable[Note]) -> Iterable[Expansion]:
    return (note for note in notes if isinstance(note, Expansion) and not note.is_repeat)


def _path_in(seen: Watched, now: Progress) -> list[Hashable]:
    """A list is a path only if each of its steps is a move that the function was told of."""
    result = seen.result
    if not isinstance(result, list | tuple) or not 1 < len(result) <= len(now.met):
        return []
    moves = {(each.state, child) for each in _expansions(seen.notes) for child in each.children}
    try:
        return list(result) if moves.issuperset(pairwise(result)) else []
    except TypeError:  # its items cannot be states
        return []


@hook("pictures")
def progress_scene(subject: object, now: Progress) -> Scene | None:
    """By default, each state below the first that led to it. A topic may register a picture."""
    layout, parents, room = _tree_plan(now.seen)
    if not layout:
        return None
    on_path = set(pairwise(now.path))
    edges = [Edge(p, c, "", PATH_EDGE if (p, c) in on_path else EDGE) for c, p in parents.items()]
    scene = layout.edges(edges, {edge for edge in edges if edge.end not in now.met})
    for state, box in layout.boxes.items():
        scene.reserve(box)
        if style := now.style(state):
            scene.add(Rect(box, style, 7))
            scene.place(_over_its_turn(subject, state, now.label(state), room), box.centre)
            scene.mark(("node", state), box)
    focus = now.current if now.current in layout.boxes else next(iter(layout.boxes))
    scene.focus_on(layout.boxes[focus])
    words = "Each state is drawn below the first that led to it."
    if len(layout.boxes) == _MOST_STATES:
        words += f" Only the first {_MOST_STATES} are drawn."
    return scene.below(legend(now.keys(), scene.box.width), gap=16).caption(words, least=340)


@cached_by_room
def _tree_plan(seen: Watched) -> tuple[LevelLayout | None, dict[Hashable, Hashable], float]:
    whole = progress_of(seen, None)
    states = list(whole.met)[:_MOST_STATES]
    placed: set[Hashable] = set(states[:1])
    parents: dict[Hashable, Hashable] = {}
    for expansion in _expansions(seen.notes):
        placed.add(expansion.state)
        for child in expansion.children:
            if child not in placed and len(placed) < len(states):
                placed.add(child)
                parents[child] = expansion.state
    room = max((text_width(whole.label(state), 10) for state in states), default=0)
    pictures = {state: _over_its_turn(seen.subject, state, "", room) for state in states}
    parents = {child: parent for child, parent in parents.items() if child in pictures}
    return layout_for(pictures, parents, None, ()) if states else None, parents, room


def _over_its_turn(subject: object, state: Hashable, label: str, room: float) -> Scene:
    under = Scene([Text((0, 0), label, 11, "muted")])
    under.reserve(Box.at((0, 0), room + 2, 12))
    return state_scene(subject, state).below(under, gap=2)


def network_scene(network: Network, now: Progress, notes: dict[Hashable, list[Text]]) -> Scene:
    """Progress on a graph whose nodes have places. Each node's turn goes under its other notes."""
    styles = {node: style for node in network.centres if (style := now.style(node))}
    lines = {
        node: [*notes.get(node, []), Text((0, 0), now.label(node), NOTE_SIZE, "path", bold=True)]
        for node in network.centres
    }
    scene = network.scene(styles, dict.fromkeys(pairwise(now.path), PATH_EDGE), lines)
    if now.current in network.centres:
        scene.focus_on(Box.at(network.centres[now.current], 30, 30))
    return scene.below(legend(now.keys(), max(scene.box.width, 420)), gap=14)


@progress_scene.register(dict)
def _on_a_dict(graph: dict[Hashable, object], now: Progress) -> Scene | None:
    network = _dict_network(now.seen)
    return network_scene(network, now, {}) if network else None


@cached_by_room
def _dict_network(seen: Watched) -> Network | None:
    """None if the dict is no graph, or too large a one."""
    import networkx as nx

    rows = seen.subject
    assert isinstance(rows, dict)
    if len(rows) > _MOST_STATES:
        return None
    try:
        lengths = {(u, v): _length(rows[u], v) for u in rows for v in neighbours_in(rows, u)}
    except TypeError:  # what it lists cannot be nodes
        return None
    is_two_way = all(lengths.get((v, u)) == length for (u, v), length in lengths.items())
    graph: nx.Graph[Hashable] = nx.Graph() if is_two_way else nx.DiGraph()
    graph.add_nodes_from(rows)
    graph.add_edges_from(lengths)
    if not lengths or len(graph) > _MOST_STATES or len(graph.edges) > limits.EDGES_DRAWN:
        return None
    whole = progress_of(seen, None)
    labels: dict[Arc, str] = {arc: text for arc, text in lengths.items() if text}
    return Network(graph, {}, labels, {node: [whole.label(node)] for node in graph})


def _length(row: object, end: Hashable) -> str:
    """From a dict of lengths, or from a list of (node, length) pairs."""
    if isinstance(row, list | tuple | set):
        row = {
            item[0]: item[1] for item in row if isinstance(item, list | tuple) and len(item) == 2
        }
    length = row.get(end) if isinstance(row, dict) else None
    return number(length) if isinstance(length, int | float) else ""
