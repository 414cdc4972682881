"""Fresh road maps and candy graphs. Both stand in columns, joined so that no two edges cross."""

from itertools import pairwise
from math import isqrt
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from coursekit.puzzles.roads.roadmap import RoadMap
from coursekit.questions.fresh import Fields, Order, recipe
from coursekit.search.best_first import astar
from coursekit.search.events import Updated
from coursekit.wording import joined

Place = tuple[int, int]
_STRIDE = 6
_TRIES_FOR_AN_UPDATE = 4


def _columns(
    order: Order, sizes: list[int], names: str
) -> tuple[dict[str, Place], list[tuple[str, str]]]:
    """Places, from left to right; and edges, each from the earlier name to the later."""
    chance, unused = order.chance, iter(names)
    columns = [[next(unused) for _ in range(size)] for size in sizes]
    places = {
        name: (_STRIDE * x + chance.between(0, 1), _STRIDE * (len(column) - 1 - 2 * y) // 2)
        for x, column in enumerate(columns)
        for y, name in enumerate(column)
    }
    edges = [pair for column in columns for pair in pairwise(column) if not order.one_in(4)]
    for left, right in pairwise(columns):
        # Walk down both columns, a step at a time, joining where we stand.
        edges.append((left[0], right[0]))
        while len(left) + len(right) > 2:
            higher = places[left[0]][1] - places[right[0]][1] or chance.choice([1, -1])
            if len(right) == 1 or (len(left) > 1 and higher > 0):
                left = left[1:]
            else:
                right = right[1:]
            edges.append((left[0], right[0]))
    return places, sorted(edges)


def _distance(first: Place, second: Place) -> int:
    return isqrt((first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2)


def _updates(kind: Any) -> list[Updated]:
    return [event for event in kind.run.events if isinstance(event, Updated)]


def _is_plain(kind: Any, order: Order) -> bool:
    """Ties only on request: they make two students' right answers differ."""
    return "ties" in order.wanted or not kind.has_ties()


_ROUTES: dict[str, Any] = {
    "traits": {
        "improves": lambda kind: any(not event.reopened for event in _updates(kind)),
        "reopens": lambda kind: any(event.reopened for event in _updates(kind)),
        "ties": lambda kind: kind.has_ties(),
    },
    "level_of": lambda route: (len(route.roads.graph) > 6) + (len(route.roads.graph) > 8),
    "point": _is_plain,
}


@recipe("astar-order astar-trace shortest-route", **_ROUTES)
def _route(order: Order) -> Fields:
    sizes = order.pick(
        [[1, 2, 2, 1]], [[1, 2, 3, 1], [1, 3, 2, 1]], [[1, 2, 3, 2, 1], [1, 3, 3, 2, 1]]
    )
    places, edges = _columns(order, sizes, ascii_uppercase[: sum(sizes) - 1] + "Z")
    # No road is shorter than the straight line, so straight-line estimates are consistent.
    roads = [
        [u, v, _distance(places[u], places[v]) + order.chance.choice([1, 1, 2, 3, 5, 8, 12, 15])]
        for u, v in edges
    ]
    estimates = {name: _distance(place, places["Z"]) for name, place in places.items()}
    if order.wanted.get("reopens"):  # still admissible, but no longer consistent
        estimates = {n: order.chance.choice([h, h, h // 4]) for n, h in estimates.items()}
    rows: list[list[Any]] = [["from", "to", "length"], *roads, ["node", "x", "y", "estimate to Z"]]
    rows += ([name, *place, estimates[name]] for name, place in places.items())
    return {
        "route": {
            "map": joined((joined(row, ",") for row in rows), "\n"),
            "start": "A",
            "target": "Z",
        }
    }


@recipe("astar-table", **_ROUTES)
def _step_that_improves(order: Order) -> Fields:
    """Without a cheaper way in the step, a student who never updates would get it right."""
    for _ in range(_TRIES_FOR_AN_UPDATE):
        fields: Fields = _route(order)
        run = astar(RoadMap.parse(fields["route"]["map"]).route("A", "Z"))
        updates = (event for event in run.events if isinstance(event, Updated))
        steps = [run.order.index(event.parent) + 2 for event in updates]
        if (early := [step for step in steps if step < run.expanded]) or order.wanted:
            break
    return fields | {"step": order.chance.choice(early or [2])}


recipe(
    "trace-back-route trace-back-cost",
    level_of=_ROUTES["level_of"],
    point=lambda kind, _: len(kind.run.moves) > 2,
)(_route)


@recipe("trace-back")
def _parents(order: Order) -> Fields:
    length, others = order.by_level((4, 2), (5, 4), (7, 6))
    names = order.chance.shuffled(ascii_uppercase[: length + others])
    parents = {child: parent for parent, child in pairwise(names[:length])}
    for place in range(length, len(names)):
        parents[names[place]] = order.chance.choice(names[: length - 1] + names[length:place])
    return {"parents": dict(sorted(parents.items())), "goal": names[length - 1]}


def _has_a_choice(kind: Any, order: Order) -> bool:
    """The best walk goes round a cycle, moves on, and has to leave some candy behind."""
    import networkx as nx

    if not nx.is_weakly_connected(kind.graph.graph):
        return False
    sizes = [len(component) for component in kind.best.components]
    forks = any(degree > 1 for _, degree in kind.best.condensation.out_degree)
    return max(sizes) > 1 and len(sizes) > 1 and sum(sizes) < len(kind.graph.graph) and forks


@recipe("most-candy candy-walk strong-components", point=_has_a_choice)
def _candy(order: Order) -> Fields:
    sizes = order.by_level([1, 2, 2, 1], [1, 2, 3, 2], [1, 3, 3, 3])
    places, edges = _columns(order, sizes, "s" + ascii_lowercase)
    words = [f"{name}={order.chance.between(1, 9)}" for name in places]
    for u, v in edges:
        words += order.chance.choice([[f"{u}>{v}"]] * 4 + [[f"{v}>{u}"]] * 2 + [[]] * (u != "s"))
    return {
        "graph": {"graph": " ".join(words), "positions": {n: list(p) for n, p in places.items()}}
    }
