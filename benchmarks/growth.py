"""The reductions and the readers at two sizes. Time should grow about as the number of states does."""

import networkx as nx

from benchmarks.timing import report, seconds
from coursekit import (
    CandyGraph,
    DieMaze,
    GameTree,
    Jars,
    Maze,
    RoadMap,
    dijkstra,
    explore,
    minimax,
    most_candy,
)


def die(side):
    return explore(DieMaze([[0] * side] * side)).discovered


def jars(capacities):
    return explore(Jars(capacities)).discovered


def candy(graph):
    most_candy(CandyGraph(graph, dict.fromkeys(graph, 1)))
    return len(graph)


def maze(side):
    return explore(Maze("+" + "/".join(["." * side] * side)[1:])).discovered


def tree(branches):
    return minimax(GameTree(str([list(range(9))] * branches))).calls


def road_map(places):
    roads = RoadMap.parse("".join(f"p{n},p{n + 1},1\n" for n in range(places)))
    return dijkstra(roads.route("p0", f"p{places}")).expanded


def run(options):
    sizes = 20_000, 200_000
    cases = {
        "maze, read and flooded": (maze, [316, 1000]),
        "tree, read and searched": (tree, [1_900, 19_000]),
        "road map, read and searched": (road_map, sizes),
        "die maze, 32×32 and 100×100": (die, [32, 100]),
        "jars 31 47 67, and 101 150 211": (jars, [(31, 47, 67), (101, 150, 211)]),
        "candy, random arcs": (
            candy,
            [nx.gnm_random_graph(n, 2 * n, seed=0, directed=True) for n in sizes],
        ),
        "candy, one chain": (candy, [nx.path_graph(n, create_using=nx.DiGraph) for n in sizes]),
    }
    for name, (work, inputs) in cases.items():
        (short, few), (long, many) = (
            seconds(lambda given=given, work=work: work(given)) for given in inputs
        )
        report(
            name,
            f"{long:9.2f} s for {many:,}; {many / few:.1f}× the size took {long / short:.1f}× the time",
        )
