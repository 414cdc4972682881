"""Positions for a graph that has none."""

from __future__ import annotations

import math
from collections.abc import Hashable
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

from coursekit.figures.geometry import Point

if TYPE_CHECKING:
    import networkx as nx

Layout = dict[Hashable, Point]

_TRIES = 12
_MOST_NODES_RETRIED = 40
_MOST_EDGES_COMPARED = 400


def spring_positions(graph: nx.Graph[Hashable]) -> Layout:
    """Of a few spring layouts, the one with the fewest crossings, and then the most room."""
    import networkx as nx

    numbers = {node: number for number, node in enumerate(graph)}
    edges = tuple((numbers[start], numbers[end]) for start, end in nx.Graph(graph).edges)
    layout = _best_layout(len(graph), edges)
    return {node: layout[number] for node, number in numbers.items()}


@lru_cache(maxsize=64)
def _best_layout(size: int, edges: tuple[tuple[int, int], ...]) -> Layout:
    """Kept, since the same graph is drawn again with other names, lengths or notes."""
    import networkx as nx

    plain = nx.empty_graph(size)
    plain.add_edges_from(edges)
    # A weak pull between all pairs keeps separate pieces from flying apart.
    springs = nx.Graph() if nx.is_connected(plain) else nx.complete_graph(plain)
    nx.set_edge_attributes(springs, 0.03, "pull")
    springs.add_nodes_from(plain)
    springs.add_edges_from(plain.edges, pull=1)
    tries = _TRIES if size <= _MOST_NODES_RETRIED else 1
    layouts = [_settled(springs, seed) for seed in range(tries)]
    return min(layouts, key=lambda layout: (_crossings(plain, layout), -_least_gap(layout)))


def _settled(springs: nx.Graph[Hashable], seed: int) -> Layout:
    import networkx as nx
    import numpy as np

    found = nx.spring_layout(springs, weight="pull", iterations=200, seed=seed)
    points = np.array(list(found.values()))
    _, axes = np.linalg.eigh(points.T @ points)
    points = points @ axes[:, ::-1]  # the long way across the page
    points *= np.where(points[0] > 0, -1, 1)  # the first node on the left
    rounded = [(round(x, 3), round(y, 3)) for x, y in points.tolist()]
    return dict(zip(found, rounded, strict=True))


def _crossings(graph: nx.Graph[Hashable], layout: Layout) -> int:
    """Two edges cross if each has the other's ends on opposite sides."""
    edges = [(layout[start], layout[end]) for start, end in graph.edges]
    return sum(
        _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0
        for (a, b), (c, d) in combinations(edges[:_MOST_EDGES_COMPARED], 2)
    )


def _side(start: Point, end: Point, point: Point) -> float:
    """Positive if the point is on one side of the line, and negative if on the other."""
    (ax, ay), (bx, by), (cx, cy) = start, end, point
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)


def _least_gap(layout: Layout) -> float:
    return min((math.dist(a, b) for a, b in combinations(layout.values(), 2)), default=0)
