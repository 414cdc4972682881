from itertools import permutations

import networkx as nx
import pytest
from helpers import board_of, letters, random_route, route_of, sheet_named

from coursekit import Board, InputError, RoadMap, ask, kinds

SHEET = sheet_named("sliding-tiles")


@pytest.mark.parametrize(
    ("kind", "board", "typed", "misconception"),
    [
        ("misplaced", "123/456/7_8", 2, "counted-blank"),
        ("taxicab", "431/_25", 8, "counted-blank"),
        ("inversions", "154/32_", 11, "counted-blank"),
        ("solvable", "43/1_/25", "no", "odd-width-rule"),
        ("linear-conflict", "3427/15_6", 15, "conflict-by-pairs"),
        ("bfs-discovered", "543/_21", 149, "expanded-for-discovered"),
        ("hardest-board", "231/54_", "54_/231", "not-relabelled"),
    ],
)
def test_misconceptions_are_named(kind, board, typed, misconception):
    part = ask(kind, board)
    verdict = part.check(typed)
    assert (verdict.status, verdict.misconception) == ("wrong", misconception)
    assert str(part.answer) not in verdict.message


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("URRD", 1),
        ("DLLU", 0.75),
        ("DRRU", 0.75),
        ("ULLD", 0.5),
        ("UDURRD", 0.25),
        ("UR", 0),
        ("L", 0),
    ],
)
def test_the_courses_credit_for_tile_solutions(moves, score):
    assert ask("shortest-solution", "412/_53").check(moves).score == score


def test_any_shortest_solution_is_correct():
    part = ask("shortest-solution", "_3/21")
    assert part.check("DRULDR")
    assert part.check("RDLURD")


def test_an_unsolvable_puzzle_is_answered_at_once():
    part = ask("shortest-solution", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 _")
    assert part.check("impossible")
    assert not part.check("L")


def test_every_tie_break_is_correct():
    route = route_of("SA 1, SB 1, AG 1, BG 1", {"S": 2, "A": 1, "B": 1, "G": 0})
    part = ask("astar-order", route)
    orders = ("".join(order) for size in range(1, 5) for order in permutations("SABG", size))
    assert set(filter(part.check, orders)) == {"SAG", "SBG", "SABG", "SBAG"}
    step = ask("astar-table", route, step=2)
    assert all(step.check(f"{node}; 1 1 inf 0; 2 2 inf 0") for node in "AB")


def test_nodes_may_be_the_squares_of_a_grid():
    part = ask("astar-order", RoadMap(nx.grid_2d_graph(1, 3)).route((0, 0), (0, 2)))
    assert all(map(part.check, [part.answer, "(0,0) -> (0,1) -> (0,2)", [(0, 0), (0, 1), (0, 2)]]))


def test_decimal_lengths_tie_as_they_do_on_paper():
    route = route_of("SA 0.1, AB 0.2, SC 0.3, BT 1, CT 1", dict.fromkeys("SABCT", 0))
    assert all(map(ask("astar-order", route).check, ["SABCT", "SACBT"]))


def legal_orders(graph, h, target, cost, frontier, order=()):
    """Every run of A* with reopening, by trying each tie in turn."""
    if not frontier or target in order:
        yield order
        return
    least = min(cost[node] + h(node) for node in frontier)
    for node in (node for node in frontier if cost[node] + h(node) == least):
        offers = {end: cost[node] + road["weight"] for end, road in graph[node].items()}
        better = {end: g for end, g in offers.items() if g < cost.get(end, 1e9)}
        waiting = frontier - {node} | set(better)
        yield from legal_orders(graph, h, target, cost | better, waiting, (*order, node))


@pytest.mark.parametrize("seed", range(60))
def test_astar_orders_agree_with_a_brute_force(seed):
    route, graph = random_route(seed, size=7, longest=3)
    legal = set(legal_orders(graph, route.heuristic, "G", {"A": 0}, {"A"}))
    part = ask("astar-order", route)
    for order in legal:
        assert part.check(order)
        for i in range(1, len(order)):
            swapped = (*order[: i - 1], order[i], order[i - 1], *order[i + 1 :])
            for altered in swapped, order[:i], order[:i] + order[i + 1 :]:
                assert bool(part.check(altered)) == (altered in legal)


def test_a_trace_names_the_first_impossible_step():
    verdict = ask("astar-order", SHEET["23"].instance).check("A B C D E F Z")
    assert verdict.message.startswith("Step 3 cannot happen: C has f = 20 + 24 = 44")
    assert verdict.score == pytest.approx(1 / 6)


def test_a_table_earns_nothing_for_copying_and_loses_once_for_a_carried_error():
    part = SHEET["22"]
    assert part.check("A; 0 inf inf inf; 0 inf inf inf").score == 0
    carried = part.check("C; 0 21 10 inf; 0 41 32 inf")
    assert (carried.score, carried.status) == (4 / 5, "partial")
    assert "DSF of B and ETD of B" in carried.message
    assert part.check("C; 0 20 10 33; 0 40 32 33").misconception == "relaxed-too-soon"


def test_several_instances_are_marked_one_by_one():
    verdict = SHEET["19a"].check([5, 4, ..., 6])
    assert (verdict.status, verdict.score) == ("partial", 0.5)
    assert "(i, iv) Right." in verdict.message


def test_a_proof_may_take_any_order_that_respects_its_needs():
    part = SHEET["12"]
    p, q, back, end = letters(part, "P is solv", "Q is solv", "Each slide", "Joining").split()
    accepted = set(filter(part.check, permutations([p, q, back, end])))
    assert accepted == {(p, q, back, end), (q, p, back, end), (q, back, p, end)}
    assert "1 more step" in part.check([p, q, back]).message
    assert part.check("ABCDEF").score == 0


def test_choosing_everything_earns_nothing():
    assert SHEET["21"].check("A B C D").score == SHEET["1"].check("A B C D").score == 0


@pytest.mark.parametrize("pair", [(1, 2), (2, 4), (1, 4)])
def test_exchange_changes_agree_with_a_brute_force(pair):
    def inversions(tiles):
        return sum(a > b > 0 for i, a in enumerate(tiles) for b in tiles[i:])

    swap = {pair[0]: pair[1], pair[1]: pair[0]}
    changes = {
        inversions([swap.get(t, t) for t in tiles]) - inversions(tiles)
        for tiles in permutations(range(6))
    }
    assert ask("exchange-changes", pair).check(changes)


def test_code_is_reported_on_its_smallest_failure():
    def by_inversions(start, target):
        return start.inversions() % 2 == target.inversions() % 2

    verdict = SHEET["33"].check(by_inversions)
    assert verdict.misconception == "odd-width-rule"
    assert verdict.message.count("/") == 2  # two boards of two rows
    assert verdict.figure is not None


def test_code_that_raises_loops_or_prints(capsys):
    def endless(start, target):
        print("still here")
        while True:
            pass

    assert "ZeroDivisionError" in SHEET["33"].check(lambda start, target: 1 / 0).message
    assert "was stopped" in SHEET["33"].check(endless).message
    assert SHEET["33"].check(lambda start, target: ...).status == "unattempted"
    assert capsys.readouterr().out == ""


def test_ask_takes_objects_and_explains_mistakes():
    board = board_of((1, 2, 0, 3), 2)
    assert ask("taxicab", board).instance == Board("12/_3")
    assert ask("taxicab", board, goal=board).answer == 0
    assert {"inversions", "solvable", "astar-table", "shortest-solution"} <= set(kinds())
    with pytest.raises(InputError, match='Did you mean "taxicab"'):
        ask("taxicabs", board)
    with pytest.raises(InputError, match="route"):
        ask("astar-order", board)


TREE = "A(B(D=3,E=1),C(F=9,G=7))"
LINE = route_of("SA 2, AB 3, BT 4", {"S": 9, "A": 7, "B": 4, "T": 0})


@pytest.mark.parametrize(
    ("kind", "instance", "typed", "score", "words"),
    [
        ("minimax-values", TREE, "A 9, B 1, C 9", 2 / 3, "at C. The error carries up to A."),
        ("known-values", "A(B(D=7,E=8),C(F=2,G=9))", "A 8, B 8, C <=2", 2 / 3, "carries up to A"),
        ("known-values", "A(B=5,C(D=1,E(F=2)))", "A ?, C ?, E ?", 0, "Look again"),
        (
            "astar-trace",
            LINE,
            "S 0 9; A 3 10; B 6 10; T 10 10",
            7 / 8,
            "for A. The error carries on to B and T",
        ),
        ("astar-trace", LINE, "S 0 9; A 3 10; B 7 11; T 11 11", 6 / 8, "for A and B."),
        ("negamax-trace", "A(B(D=3))", "A; B; D; D 3; B -3; A 4", 5 / 6, "Look again at line 6."),
        ("negamax-trace", "A(B(D=3))", "A; B; D; D 3; B 3; A -3", 5 / 6, "carries on to line 6"),
        (
            "window-changes",
            "A(B(D=3))",
            "A ? -inf inf; B ? -inf inf; B 4 -inf 4; A 4 4 inf",
            3 / 4,
            "at line 3. The error carries on to line 4.",
        ),
        ("negamax-trace", "A(B(D=3))", "A; B; D; D; B; A", 0, "line 4"),
        ("negamax-trace", "A(D=3)", "A; D; D 3; A -3", 1 / 2, "MIN is to move, negate it"),
        ("minimax-values", "A(B(D(1,2)),C=0)", "A 0, B 0, D 0", 0, "A, B and D"),
        ("value-order", TREE, "D B E F G C A", 5 / 7, "place 2. Later, it fits again at 4 to 7."),
        ("pruned-nodes", "A(B=5,C(D=1,E=2))", "A B C D E", 0, "not cut off"),
        ("pruned-nodes", "A(B=5,C(D=1,E=2))", "none", 0, "not complete"),
    ],
)
def test_partial_credit_shows_where_and_charges_a_carried_error_once(
    kind, instance, typed, score, words
):
    verdict = ask(kind, instance).check(typed)
    assert verdict.score == pytest.approx(score)
    assert words in verdict.message


def test_a_question_marks_several_parts_at_once():
    verdict = SHEET["25"].check(a=6, b=-1, c=...)
    assert (verdict.status, verdict.score) == ("partial", pytest.approx(1 / 3))
    assert [line[:4] for line in verdict.message.split("\n")[1:]] == ["a) ✓", "b) ✗", "c) ○"]
    assert SHEET["26"].check(a=28, b=55)
    assert [
        SHEET["25"].check(**typed).status for typed in ({"a": ...}, {"z": 1}, {"answer": 6})
    ] == ["unattempted", "unreadable", "unreadable"]
