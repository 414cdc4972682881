"""Questions from other universities' exams and exercises, each with its published answer."""

from itertools import product

import pytest

from coursekit import GameTree, RoadMap, alphabeta, ask


def route(roads, start, goal, h="", *, directed=False):
    estimates = {node: int(value) for node, value in map(str.split, h.split(","))} if h else None
    return RoadMap(roads.replace(", ", "\n"), directed=directed).route(
        start, goal, estimates=estimates
    )


def assert_agrees(problem, algorithm, order, path=None, **conventions):
    part = ask("search-order", problem, algorithm=algorithm, **conventions)
    assert order is None or part.check(order), part.check(order)
    conventions.pop("list_goal", None)
    assert path is None or ask("search-path", problem, algorithm=algorithm, **conventions).check(
        path
    )


def test_liege_info8006_exercise_2():
    roads = "S A 1, S B 4, S C 3, B D 7, B E 5, D G 10, E D 1, E G 20, C B 2, A B 5"
    h = "S 11, A 20, B 12, C 10, D 3, E 19, G 0"
    given, mended = route(roads, "S", "G", h), route(roads, "S", "G", h.replace("19", "11"))
    assert_agrees(given, "dfs", "S A B C D E G", "S A B D E G")
    assert_agrees(given, "bfs", "S A B C D E G", "S B D G")
    assert_agrees(given, "ucs", "S A C B E D G", "S B E D G", tie_break="alphabetical")
    assert_agrees(mended, "astar", "S C B D E D G", "S B E D G", tie_break="alphabetical")
    assert ask("overestimates", given).check("E")
    assert ask("heuristic-range", given, node="E").check("<= 11")
    assert ask("heuristic-check", mended, to_be="consistent").check("no")


def test_liege_info8006_exercise_5():
    roads = "S A 1, S G 12, A B 3, A C 1, B D 3, C D 1, C G 2, D G 3"
    first, second = (
        route(roads, "S", "G", h + ", B 6, D 3, G 0") for h in ("S 5, A 3, C 2", "S 4, A 2, C 1")
    )
    assert_agrees(first, "dfs", "S A B D C G", "S A B D C G")
    assert_agrees(first, "bfs", "S A G", "S G")
    assert_agrees(first, "ucs", "S A C D B G", "S A C G", tie_break="alphabetical")
    assert_agrees(second, "astar", "S A C G", "S A C G", tie_break="alphabetical")
    assert [ask("overestimates", each).answer for each in (first, second)] == ["S", "none"]


def test_hku_comp3270_assignment_1():
    roads = (
        "A B1 1, A C 3, A B2 2, B1 C 4, B2 C 3, C D 0, D E1 3, D F 2, D E2 1, E1 F 1, E2 F 5, "
        "F G 80, E1 G 50, E2 G 60"
    )
    graph = route(
        roads, "A", "G", "A 100, B1 4, C 5, B2 3, D 2, E1 4, E2 1, F 3, G 0", directed=True
    )
    conventions = {"tie_break": "path", "list_goal": False, "reopen": False}
    assert_agrees(graph, "greedy", "A B2 B1 C D E2", "A B1 C D E2 G", **conventions)
    assert_agrees(graph, "astar", "A B1 B2 C D E2 F E1", "A C D E1 G", **conventions)


@pytest.mark.parametrize(
    ("start", "algorithm", "options", "path"),
    [
        ("S", "dfs", {"search": "path"}, "SACDEFG"),
        ("S", "bfs", {"search": "path"}, "SACEG"),
        ("S", "hill_climbing", {"backtrack": True}, "SADHFG"),
        ("S", "greedy", {"search": "path"}, "SADEG"),
        ("S", "dijkstra", {"search": "path"}, "SBCEG"),
        ("S", "astar", {"reopen": False}, "SBCEG"),
        ("S", "beam", {"width": 1}, "SADHFG"),
        ("S", "beam", {"width": 2}, "SBYCEG"),
        ("S", "beam", {"width": 3}, "SADEG"),
        ("C", "beam", {"width": 1}, "none"),
    ],
)
def test_mit_6034_lab_2(start, algorithm, options, path):
    roads = (
        "S A 10, S B 4, A C 9, A D 15, B C 8, B X 20, B Y 20, C D 7, C E 9, C Y 20, D E 7, D H 6, "
        "E F 8, E G 5, F G 10, F H 6"
    )
    graph = route(roads, start, "G", "S 25, A 20, B 22, C 14, D 8, E 3, F 9, G 0, H 2, X 0, Y 0")
    assert_agrees(graph, algorithm, None, path, tie_break="path", **options)


def test_berkeley_cs188_astar_with_two_goals():
    roads = "A B 2, B H 4, B D 1, B C 2, B A 2, C B 2, D E 2.5, D F 2, D G 1.5"
    graph = route(roads, "A", ["H", "F"], directed=True)
    assert_agrees(graph, "astar", "A B D C G", "A B D F", list_goal=False, tie_break="first")


def test_berkeley_cs188_four_corners():
    class Corners:
        rows = (".    .", "   P  ", " %%%% ", " %    ", " % %%%", ".%   .")
        start = (1, 3, ())

        def is_goal(self, state):
            return len(state[2]) == 4

        def successors(self, state):
            for move, (down, right) in {
                "N": (-1, 0),
                "S": (1, 0),
                "E": (0, 1),
                "W": (0, -1),
            }.items():
                row, column = state[0] + down, state[1] + right
                if 0 <= row < 6 and 0 <= column < 6 and self.rows[row][column] != "%":
                    eaten = {*state[2], *[(row, column)] * (self.rows[row][column] == ".")}
                    yield move, (row, column, tuple(sorted(eaten))), 1

    assert ask("solution-length", Corners()).check(28)


def test_berkeley_cs188_no_cut_on_equality_and_two_ghosts():
    assert ask("pruned-nodes", "max(min1(A=10),min2(B=10,C=0))", cutoff=">").check("none")
    lecture = "max(min1(A=3,B=12,C=8),min2(D=5,E=4,F=6),min3(G=14,H=1,I=11))"
    assert ask("pruned-nodes", lecture, cutoff=">").check("I")
    assert ask("best-move", lecture).check("min2")
    ghosts = "a(b1(c1(d1=3,d2=9),c2(d3=10,d4=6)),b2(c3(d5=4,d6=7),c4(d7=0,d8=5)))"
    assert ask("pruned-nodes", {"tree": ghosts, "players": "max min min"}, cutoff=">").check("d8")
    assert ask("best-move", {"tree": ghosts, "players": "max chance chance"}).check("b1")


@pytest.mark.parametrize(("depth", "value", "evaluations"), [(1, 11, 4), (2, 10, 5), (3, 10, 6)])
def test_mit_6034_final_2013(depth, value, evaluations):
    tree = "A=10(B=11(F=10, G=12(K=7, L=11)), C=2(H=9, I=12(M=12, N=13)), D=3, E=6(J=7(O=8)))"
    assert ask("minimax-values", tree, depth=depth).kind.answer["A"] == (value, value)
    assert len(ask("leaves-read", tree, depth=depth).kind.answer) == evaluations


def test_nyu_g22_2560_problem_set_2():
    class Arithmetic:
        start = (100, 0)

        def max_to_move(self, state):
            return state[1] % 2 == 0

        def moves(self, state):
            n, ply = state
            after = {"A": n + n % 23 - 11, "B": n + n % 7 - 4}
            if ply % 2:
                after = {"C": n + 2 * (n % 17) - 16, "D": n + (n % 11 - 5) * (n % 17)}
            return [(move, (result, ply + 1)) for move, result in after.items() if ply < 4]

        def score(self, state):
            return state[0]

    # That course makes no deep cutoffs, and so reads a last 122 that we do not.
    question = ask("leaves-read", Arithmetic()).kind
    assert question.forgetful_run.leaves == [101, 122, 117, 53, 135, 161, 119, 91, 101, 122]
    assert question.run.leaves == question.forgetful_run.leaves[:-1]
    assert ask("best-move", Arithmetic()).check("A")


def test_nus_cs3243_midterm_2018_from_right_to_left():
    tree = "r(u1(v1(a=2,b=4),v2(c=8,d=3,e=0)),u2(v3(f=3,g=7,h=9),v4(i=0,j=12),k=10))"
    assert ask("pruned-nodes", tree, children="right to left").check("v1 a b i")
    assert ask("pruned-nodes", tree).check("d e")
    unknown = "r(u1(v1(a=2,B=8),v2(c=0,d=3,e=9),C=10),u2(v3(f=2,g=5,h=7),v4(i=0,A=9),k=10))"
    assert alphabeta(GameTree(unknown), order="reversed").pruned == []
    for leaf, node, scores in ("A", "i", ">= 10"), ("B", "a", ">= 9"):
        part = ask("leaf-range", unknown, leaf=leaf, so_that_pruned=node, children="right to left")
        assert part.check(scores)


def test_nus_cs3243_midterm_2022():
    roads = "S A 5, S B 4, S D 10, A C 2, B D 6, C D 2, C G 7, D E 3, E G 1"
    graph = route(roads, "S", "G", "S 12, A 5, B 7, C 6, D 3, E 1, G 0")
    assert_agrees(graph, "dfs", "S-A-C-S-B-D-S-D-B-C-E-S", search="tree", depth=2)
    assert_agrees(graph, "bfs", "S-A-B-D-C", goal_test="generation")
    frontiers = "S: A, B, D; A: B, D, C; B: D, C; D: C, E; C: E, G"
    assert ask("search-frontier", graph, algorithm="bfs", goal_test="generation").check(frontiers)
    assert ask("shortest-solution", graph).check("S-A-C-D-E-G")
    assert ("S", "B") in ask("inconsistent-edges", graph).kind.answer


@pytest.mark.parametrize(
    ("case", "order"),
    list(
        zip(
            product([("dfs", "reverse"), ("bfs", "alphabetical")], ["tree", "graph"]),
            [
                "S–C–E–D–B–E–D–D–A–F–G",
                "S–C–E–D–B–A–F–G",
                "S–B–C–A–D–E–E–F–D–D–G",
                "S–B–C–A–D–E–F–G",
            ],
            strict=True,
        )
    ),
)
def test_nus_cs3243_tutorial_1(case, order):
    (algorithm, tie_break), search = case
    graph = route("S B, S C, B A, B D, B E, C E, E D, A F, F G", "S", "G", directed=True)
    assert_agrees(graph, algorithm, order, search=search, tie_break=tie_break)


def test_uppsala_1dl340_exam_2011():
    roads = "S A 3, S C 8, S G 50, A C 6, A B 12, C D 3, D B 6, B G 11, D G 16"
    graph = route(roads, "S", "G", "S 22, A 20, B 8, C 12, D 10, G 0", directed=True)
    table = "S: C 20, A 23, G 50; C: D 21, A 23, G 50; D: A 23, B 25, G 27; A: B 23, G 27; B: G 26"
    assert ask("search-frontier", graph, algorithm="astar").check(table)
    assert ask("overestimates", graph).check("none")
    assert ask("inconsistent-edges", graph).check("S to C, A to C")
