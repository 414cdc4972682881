"""A graph drawn as round nodes and labelled edges: plain, or with a search on it."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from coursekit.base import limits
from coursekit.base.errors import InputError, LimitError
from coursekit.base.wording import joined, rounded_number
from coursekit.figures.figure import Figure
from coursekit.figures.fonts import text_width
from coursekit.figures.geometry import Box, Point
from coursekit.figures.narration import costs_of
from coursekit.figures.network_layout import Arc, NetworkLayout, Notes, note
from coursekit.figures.room import cached_by_room, present_room, shared_needs, within
from coursekit.figures.scene import (
    EDGE,
    FAINT_EDGE,
    PATH_EDGE,
    Circle,
    Line,
    Scene,
    Shape,
    Style,
)
from coursekit.figures.search_progress import EXPANDING, IN_FRONTIER, ON_PATH, SearchProgress
from coursekit.search.problem import Heuristic
from coursekit.search.run import Run
from coursekit.search.visits import Link

if TYPE_CHECKING:
    import networkx as nx

_DONE = Style("ink", "wall")
_MOST_SQUEEZED = 40  # nodes; a larger graph has one layout, whatever the room on a slide
_WAY_FOUND = Style("ink", width=1.6)


@dataclass(frozen=True, eq=False)
class Network:
    """Draws a graph at its `positions`, or where springs put it. It refuses one that is too large."""

    graph: nx.Graph[Hashable]
    positions: Mapping[Hashable, Point]
    edge_labels: Mapping[Arc, str] = field(default_factory=dict)
    names: Notes = field(default_factory=dict)
    """Written beside a node, above its note."""
    spacing: float = 94
    straight: bool = False
    """It forbids bowed edges, for figures whose angles matter."""

    def __post_init__(self) -> None:
        nodes, edges = len(self.graph), self.graph.number_of_edges()
        if not 1 <= nodes <= limits.NODES_DRAWN:
            error = InputError if nodes == 0 else LimitError
            raise error(f"A figure holds 1 to {limits.NODES_DRAWN} nodes, but this has {nodes:,}.")
        if edges > limits.EDGES_DRAWN:
            raise LimitError(f"A figure holds {limits.EDGES_DRAWN} edges, but this has {edges:,}.")

    def scene(
        self,
        notes: Notes,
        *,
        marked: Collection[Hashable] = (),
        path: Sequence[Hashable] = (),
        arrows: Sequence[Hashable] = (),
        bold: bool = False,
    ) -> Scene:
        """Draw it with notes beside its nodes. A walk is shown as a thick `path`, or by `arrows`."""
        layout = _laid_out(self, tuple(notes.items()))
        texts = {node: note(text, "open", bold) for node, text in notes.items()}
        on_path = dict.fromkeys(pairwise(path), PATH_EDGE)
        scene = layout.scene(dict.fromkeys(marked, ON_PATH), on_path, texts)
        for before, after in pairwise(arrows):
            scene.arrow(layout.between(before, after), PATH_EDGE)
        return scene

    def search_figure(
        self,
        now: SearchProgress,
        heuristic: Heuristic[Any] | None = None,
        *,
        blank: bool = False,
        ends: Collection[Hashable] = (),
    ) -> Figure:
        """Draw a search on it. A `blank` one has the same layout, and marks only the `ends`."""
        run = now.run
        estimates = {
            n: f"h {rounded_number(heuristic(n))}" if heuristic else "" for n in self.graph
        }
        layout = _laid_out(self, _widest_notes(now, estimates, False))
        overflows = present_room() is not None and not layout.fits_the_room
        if overflows:
            layout = _laid_out(self, _widest_notes(now, estimates, True))
        is_brief = overflows and run is not None and run.takes == "least f"
        notes = _notes(now, estimates, is_brief)
        if blank:
            texts = {node: note(text, "open") for node, text in estimates.items()}
            scene = layout.scene(dict.fromkeys(ends, ON_PATH), {}, texts)
        else:
            texts = {node: note(text, "muted") for node, text in estimates.items() if text}
            texts |= {node: note(text, "path") for node, text in notes.items()}
            texts |= {node: note(notes[node], "open", bold=True) for node in now.frontier}
            styles = dict.fromkeys(notes, _DONE) | dict.fromkeys(now.frontier, IN_FRONTIER)
            styles[now.current] = EXPANDING
            scene = layout.scene(styles, self._edge_styles(now), texts)
            if now.order and now.order[-1] in layout.centres:
                for node in *self.graph[now.order[-1]], now.order[-1]:
                    scene.focus_on(Box.at(layout.centres[node], 30, 30))

        graph_shapes = len(scene.shapes)
        scene.legend(_keys(now, is_brief), max(scene.box.width, 470), gap=14)
        if run is None:
            return Figure(scene, str(now))
        scene.caption(now.heading, least=380)
        costs = joined(f"{node} {costs_of(run, link)}" for node, link in now.links.items())
        return Figure(scene.hide_from(graph_shapes) if blank else scene, f"{now}\ncosts: {costs}")

    def _edge_styles(self, now: SearchProgress) -> dict[Arc, Style]:
        on_path = set(pairwise(now.path))
        ways_in = {(link.parent, node) for node, link in now.links.items()}
        styles = {}
        for start, end in self.graph.edges:
            ways = {(start, end)} if self.graph.is_directed() else {(start, end), (end, start)}
            if ways & on_path:
                styles[start, end] = PATH_EDGE
            elif ways & ways_in:
                styles[start, end] = _WAY_FOUND
            else:
                styles[start, end] = FAINT_EDGE if now.run else EDGE
        return styles


def _laid_out(network: Network, notes: tuple[tuple[Hashable, str], ...]) -> NetworkLayout:
    with within(present_room() if len(network.graph) <= _MOST_SQUEEZED else None):
        return _in_the_room(network, notes)


@cached_by_room
def _in_the_room(network: Network, notes: tuple[tuple[Hashable, str], ...]) -> NetworkLayout:
    """A layout is slow to find, so it is cached by the notes that it must make room for."""
    return NetworkLayout(network, dict(notes))


def _notes(now: SearchProgress, estimates: Notes, is_brief: bool) -> Notes:
    """For each node that is reached: a run's costs, or when a watched function expanded it."""
    if now.run:
        return {node: _costs(now.run, link, is_brief) for node, link in now.links.items()}
    reached = *now.turns, *now.frontier
    return {node: f"{estimates.get(node, '')} {now.turns_text(node)}".strip() for node in reached}


def _costs(run: Run[Any, Any], link: Link, is_brief: bool) -> str:
    if is_brief and run.takes == "least f":
        return f"f {rounded_number(link.cost + link.estimate)}"
    return costs_of(run, link)


def _widest_notes(
    now: SearchProgress, estimates: Notes, is_brief: bool
) -> tuple[tuple[Hashable, str], ...]:
    """The widest that any step puts beside each node, so that every step has one layout."""
    if now.run:
        notes = [
            (e.state, _costs(now.run, e, is_brief)) for e in now.run.events if isinstance(e, Link)
        ]
    else:
        notes = list(_notes(now.whole, estimates, is_brief).items())
    widest: dict[Hashable, str] = {}
    for node, text in shared_needs((tuple(estimates), is_brief), [*estimates.items(), *notes]):
        widest[node] = max(widest.get(node, ""), text, key=lambda each: text_width(each, 1))
    return tuple(widest.items())


def _keys(now: SearchProgress, is_brief: bool) -> list[tuple[Shape, str]]:
    run, stroke = now.run, [(0, 0), (18, 0)]
    keys: list[tuple[Shape, str]] = [(Circle((0, 0), 7, _DONE), "done" if run else "expanded")]
    if now.step is not None or now.current is not None:
        keys.append((Circle((0, 0), 7, EXPANDING), "just taken" if run else "latest"))
    keys.append((Circle((0, 0), 7, IN_FRONTIER), now.frontier_name))
    if run is None:
        keys.append((note("#1", "path"), "order of expansion"))
        return [*keys, (Line(stroke, PATH_EDGE), "the path returned")] if now.path else keys
    if run.takes == "least h":
        sample, meaning = "h", "estimate"
    elif is_brief:
        sample, meaning = "f", "cost so far plus estimate"
    else:
        sample, meaning = "g+h=f" if run.heuristic else "g", "costs"
    return [*keys, (Line(stroke, _WAY_FOUND), "way found"), (note(sample, "path"), meaning)]
