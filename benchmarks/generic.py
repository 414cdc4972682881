"""The generic algorithms, whose source the lessons show."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx as nx

from benchmarks import baselines
from benchmarks.timing import in_new_python, race, report
from coursekit import Maze, RoadMap, TicTacToe, TilePuzzle, alphabeta, astar, bfs, draw, negamax
from coursekit.search.problem import StartingFrom

_IMPORT = "import time; t = time.perf_counter(); import coursekit; print(time.perf_counter() - t)"
_GIVING_UP = """
import time
from benchmarks.timing import peak_megabytes
from coursekit import LimitError, TilePuzzle, astar
from benchmarks.baselines import tile_astar
puzzle, started = TilePuzzle("_ 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"), time.perf_counter()
try:
    {}
except (LimitError, MemoryError):
    print(f"{{time.perf_counter() - started:.1f}} s, {{peak_megabytes()}} MB")
"""


def run(options):
    _giving_up()  # first, since a child process inherits this one's peak of memory
    hard = TilePuzzle("867/254/3_1")
    race(
        "astar, 867/254/3_1",
        lambda: astar(hard, heuristic="taxicab").cost,
        "slidingpuzzle",
        lambda: baselines.slidingpuzzle_length(hard.start),
    )
    whole = TilePuzzle("123/456/87_")
    race(
        "bfs, all of 3×3, and every board listed",
        lambda: len(bfs(whole).came_from),
        "plain loop",
        lambda: baselines.tile_bfs(whole.start.tiles, 3),
    )
    race(
        "bfs, all of 3×3",
        lambda: bfs(whole).discovered,
        "plain loop",
        lambda: baselines.tile_bfs(whole.start.tiles, 3),
    )
    unpacked = StartingFrom(whole, whole.start)
    race(
        "bfs, hook unused",
        lambda: bfs(unpacked).discovered,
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
    _maze_picture()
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


def _giving_up():
    ours, plain = (
        in_new_python(_GIVING_UP.format(f"{f}(puzzle)")) for f in ("astar", "tile_astar")
    )
    report("astar, giving up on a 15-puzzle", f"{ours}; a plain loop {plain}")


def _maze_picture(side=100):
    rng = random.Random(0)
    walls = [[int(rng.random() < 0.25) for _ in range(side)] for _ in range(side)]
    walls[0][:3] = walls[-1][-3:] = [0, 0, 0]
    run = bfs(Maze(walls, start=(0, 0), target=(side - 1, side - 1)))
    with TemporaryDirectory() as folder:
        file = Path(folder, "maze.png")
        race(
            f"a {side}×{side} maze's run as PNG",
            lambda: draw(run).save(file),
            "bare imshow",
            lambda: baselines.maze_bitmap(walls, run, file),
        )
