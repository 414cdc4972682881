"""Model answers to the code questions. Each is shown to students, so it must stand alone."""

from typing import Any

from coursekit.puzzles.tiles.board import Board


def count_inversions(board: Board) -> int:
    tiles = [tile for tile in board.tiles if tile]
    return sum(tile > later for i, tile in enumerate(tiles) for later in tiles[i + 1 :])


def is_solvable(board: Board) -> bool:
    tiles = [tile for tile in board.tiles if tile]
    total = sum(tile > later for i, tile in enumerate(tiles) for later in tiles[i + 1 :])
    if board.width % 2 == 0:
        total += board.height - 1 - board.tiles.index(0) // board.width
    return total % 2 == 0


def estimate(board: Board) -> int:
    total, width = 0, board.width
    for square, tile in enumerate(board.tiles):
        if tile:
            (row, column), (home_row, home_column) = divmod(square, width), divmod(tile - 1, width)
            total += abs(row - home_row) + abs(column - home_column)
    return total


def my_bfs(graph: dict[str, list[str]], start: str, goal: str) -> list[str]:
    queue, parent = [start], {start: start}
    for node in queue:  # the loop goes on to whatever is appended
        if node == goal:
            path = [goal]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path[::-1]
        for neighbour in graph[node]:
            if neighbour not in parent:
                parent[neighbour] = node
                queue.append(neighbour)
    return []


def my_astar(roads: dict[str, dict[str, int]], h: dict[str, int], start: str, goal: str) -> Any:
    g, frontier, order = {start: 0}, {start}, []
    while frontier:
        node = min(sorted(frontier), key=lambda node: g[node] + h[node])
        frontier.remove(node)
        order.append(node)
        if node == goal:
            return g[node], order
        for neighbour, length in roads[node].items():
            if neighbour not in g or g[node] + length < g[neighbour]:
                g[neighbour] = g[node] + length
                frontier.add(neighbour)
    return None, order


def my_minimax(node: list[Any] | float, is_max: bool) -> float:
    if not isinstance(node, list):
        return node
    values = [my_minimax(child, not is_max) for child in node]
    return max(values) if is_max else min(values)


def my_alphabeta(tree: list[Any], score: Any) -> Any:
    def value(node: Any, alpha: float, beta: float, is_max: bool) -> Any:
        if not isinstance(node, list):
            return score(node)
        for child in node:
            if is_max:
                alpha = max(alpha, value(child, alpha, beta, False))
            else:
                beta = min(beta, value(child, alpha, beta, True))
            if alpha >= beta:
                break
        return alpha if is_max else beta

    return value(tree, -float("inf"), float("inf"), True)


def reachable(start: Board, target: Board) -> bool:
    def parity(board: Board) -> int:
        blank_row, _ = board.position(0)
        return (board.inversions() + (board.width - 1) * blank_row) % 2

    return parity(start) == parity(target)


def my_negamax(node: list[Any] | float) -> float:
    if not isinstance(node, list):
        return node
    best = -float("inf")
    for child in node:
        best = max(best, -my_negamax(child))
    return best


def fewest_rolls(label: list[list[int]]) -> int:
    def rolls(top: int, south: int, east: int) -> Any:
        yield -1, 0, (south, 7 - top, east)
        yield 1, 0, (7 - south, top, east)
        yield 0, 1, (7 - east, south, top)
        yield 0, -1, (east, south, 7 - top)

    n, dice = len(label), [(1, 2, 3)]
    for die in dice:  # every orientation of a right-handed die
        dice += [turned for _, _, turned in rolls(*die) if turned not in dice]
    queue = [(n - 1, 0, die) for die in dice if label[n - 1][0] in (0, die[0])]
    steps = dict.fromkeys(queue, 0)
    for row, column, die in queue:
        if (row, column) == (0, n - 1):
            return steps[row, column, die]
        for down, right, turned in rolls(*die):
            r, c = row + down, column + right
            allowed = 0 <= r < n and 0 <= c < n and label[r][c] in (0, turned[0])
            if allowed and (r, c, turned) not in steps:
                steps[r, c, turned] = steps[row, column, die] + 1
                queue.append((r, c, turned))
    return -1


def best_haul(candy: dict[str, int], arcs: list[tuple[str, str]], start: str) -> int:
    import networkx as nx

    graph = nx.DiGraph(arcs)
    graph.add_nodes_from(candy)
    dag = nx.condensation(graph)
    best: dict[int, int] = {}
    for component in reversed(list(nx.topological_sort(dag))):
        own = sum(candy[vertex] for vertex in dag.nodes[component]["members"])
        best[component] = own + max((best[after] for after in dag[component]), default=0)
    return best[dag.graph["mapping"][start]]


def has_walk(points: Any, edges: list[tuple[str, str]], start: str, finish: str) -> bool:
    arcs = [*edges, *((v, u) for u, v in edges)]
    exits: dict[str, list[str]] = {vertex: [] for vertex in points}
    for u, v in arcs:
        exits[u].append(v)
    queue = [(start, v) for v in exits[start]]
    seen = set(queue)
    for u, v in queue:
        (ux, uy), (vx, vy) = points[u], points[v]
        for w in exits[v]:
            wx, wy = points[w]
            dot = (ux - vx) * (wx - vx) + (uy - vy) * (wy - vy)
            cross = (ux - vx) * (wy - vy) - (uy - vy) * (wx - vx)
            straight, acute = cross == 0 and dot < 0, cross != 0 and dot > 0
            if (straight or acute) and (v, w) not in seen:
                seen.add((v, w))
                queue.append((v, w))
    return any(v == finish for _, v in seen)


def fewest_steps(capacities: tuple[int, ...], k: int) -> int:
    queue = [(0,) * len(capacities)]
    steps = {queue[0]: 0}
    for state in queue:
        if k in state:
            return steps[state]
        for i, held in enumerate(state):
            changes = [{i: capacities[i]}, {i: 0}]
            for j, other in enumerate(state):
                poured = min(held, capacities[j] - other)
                changes += [{i: held - poured, j: other + poured}] if i != j else []
            for change in changes:
                after = tuple(change.get(jar, amount) for jar, amount in enumerate(state))
                if after not in steps:
                    steps[after] = steps[state] + 1
                    queue.append(after)
    return -1


def verify(start: Board, moves: str) -> bool:
    tiles, width = list(start.tiles), start.width
    row, column = start.position(0)
    for move in moves:
        down, right = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[move]
        blank = row * width + column
        row, column = row + down, column + right
        if not (0 <= row < start.height and 0 <= column < width):
            return False
        tiles[blank], tiles[row * width + column] = tiles[row * width + column], 0
    return tiles == [*range(1, len(tiles)), 0]
