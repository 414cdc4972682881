"""The generic algorithms, whose source the lessons show."""

import random

import networkx as nx

from benchmarks import baselines
from benchmarks.timing import in_new_python, race, report
from coursekit import RoadMap, TicTacToe, TilePuzzle, alphabeta, astar, bfs, negamax

_IMPORT = "import time; t = time.perf_counter(); import coursekit; print(time.perf_counter() - t)"


def run(options):
    hard = TilePuzzle("867/254/3_1")
    for name, settings in {"": {}, ", ties to least h": {"tie_break": hard.heuristic}}.items():
        race(
            f"astar, 867/254/3_1{name}",
            lambda settings=settings: astar(hard, heuristic="taxicab", **settings).cost,
            "slidingpuzzle",
            lambda: baselines.slidingpuzzle_length(hard.start),
            peer_rounds=3,
        )
    whole = TilePuzzle("123/456/87_")
    race(
        "bfs, all of 3×3",
        lambda: bfs(whole).discovered,
        "plain loop",
        lambda: baselines.tile_bfs(whole.start.tiles, 3),
    )
    race(
        "bfs, hook unused",
        lambda: bfs(whole).discovered,
        "with no hook",
        lambda: baselines.untraced_bfs(whole),
        rounds=15,
    )
    race(
        "negamax, tic-tac-toe",
        lambda: negamax(TicTacToe()).value,
        "plain loop",
        lambda: baselines.tictactoe_negamax([0] * 9),
    )
    race(
        "alphabeta, tic-tac-toe",
        lambda: alphabeta(TicTacToe()).value,
        "easyAI",
        baselines.easyai_tictactoe,
    )
    _roads()
    report("import coursekit", f"{min(float(in_new_python(_IMPORT)) for _ in range(5)):9.3f} s")


def _roads(side=448):
    import rustworkx

    rng, graph = random.Random(0), nx.grid_2d_graph(side, side)
    nx.set_edge_attributes(graph, {edge: rng.randint(10, 20) for edge in graph.edges}, "weight")
    start, target = (0, 0), (side - 1, side - 1)

    def estimate(node):
        return 10 * (2 * side - 2 - node[0] - node[1])

    route = RoadMap(graph).route(start, target, estimates=estimate)
    compiled = rustworkx.networkx_converter(graph)

    def by_rustworkx():
        path = rustworkx.astar_shortest_path(
            compiled, 0, target.__eq__, lambda road: road["weight"], estimate
        )
        return nx.path_weight(graph, [compiled[node] for node in path], "weight")

    name = f"astar, {len(graph):,} places"
    peers = {
        "networkx": lambda: nx.astar_path_length(
            graph, start, target, lambda node, _: estimate(node)
        ),
        "rustworkx": by_rustworkx,
    }
    for peer_name, peer in peers.items():
        race(name, lambda: astar(route).cost, peer_name, peer, rounds=3)
