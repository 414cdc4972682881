"""The generic kinds, on every problem and game, and against a brute force."""

from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

import pytest
from exam_map import ROUTE, TOO_HIGH
from sweep import scaled
from whole_paths import ALGORITHMS, Endless, random_case, runs_on
from widgets.test_answering import assert_its_control_can_hold_its_answer, click_at_random

from coursekit import (
    AngleMaze,
    ConnectFour,
    DieMaze,
    GameTree,
    Go,
    Hex,
    InputError,
    Jars,
    Maze,
    Nim,
    RoadMap,
    TicTacToe,
    TilePuzzle,
    alphabeta,
    ask,
    kinds,
)
from coursekit.questions.kind import all_kinds
from coursekit.widgets.surface import Surface


class Bank(NamedTuple):
    missionaries: int
    cannibals: int
    boat: int

    def __str__(self):
        return f"{self.missionaries}M {self.cannibals}C" + " boat" * self.boat


class River:
    """A state is who is on the first bank."""

    start = Bank(3, 3, 1)

    def is_goal(self, bank):
        return bank == (0, 0, 0)

    def heuristic(self, bank):
        return bank.missionaries + bank.cannibals

    def successors(self, bank):
        sign = -1 if bank.boat else 1
        for crew in "M", "MM", "MC", "C", "CC":
            m, c = (
                bank.missionaries + sign * crew.count("M"),
                bank.cannibals + sign * crew.count("C"),
            )
            if 0 <= m <= 3 and 0 <= c <= 3 and (m in (0, 3) or m == c):
                yield crew, Bank(m, c, 1 - bank.boat), 1


class Counting:
    """Add 1, 2 or 3. Whoever reaches 5 loses."""

    start = (1, True)

    def max_to_move(self, state):
        return state[1]

    def moves(self, state):
        count, is_max = state
        return [(n, (n, not is_max)) for n in range(count + 1, min(count + 3, 5) + 1)]

    def score(self, state):
        return 1 if state[1] else -1


PROBLEMS = {
    "map": ROUTE,
    "tiles": TilePuzzle("412/_53"),
    "maze": Maze("S.X./...T"),
    "diagonal maze": Maze("S../.../..T", diagonal=True),
    "die": DieMaze("../1."),
    "angles": AngleMaze("A 0,0; B 1,0; C 2,0; D 1,1; A-B B-C C-D A-D B-D".replace("A-D ", "")),
    "jars": Jars("3 5 -> 2"),
    "river": River(),
}
GAMES = {
    "tree": GameTree("A(B(3,12,8),C(2,4,6),D(14,5,2))"),
    "tic-tac-toe": TicTacToe("xox/.o./.xo"),
    "nim": Nim((1, 2)),
    "hex": Hex("xo./.xo/ox."),
    "connect four": ConnectFour("11122244455", rows=3, columns=5),
    "counting": Counting(),
}
GENERIC = [name for name in kinds() if all_kinds()[name].family and not all_kinds()[name].stored]
ON_PROBLEMS = [name for name in GENERIC if all_kinds()[name].family == "problem"]
ON_GAMES = [name for name in GENERIC if all_kinds()[name].family == "game"]
# Why a kind may not fit an instance. Any other refusal is a fault.
UNFIT = "give estimates|at most 60 states|can follow 1 to|too long|first step|with a cutoff|no score of one"


def assert_works(part):
    kind = part.kind
    assert part.check(part.answer)
    assert part.check(part.answer_text)
    assert "<img" in part._repr_html_()
    assert repr(part.solution())
    assert repr(part.hint())
    for mistake in kind.mistakes():
        verdict = part.check(kind.form.write(mistake.answer))
        assert verdict or verdict.misconception or kind.name == "shortest-solution", mistake
    assert_its_control_can_hold_its_answer(kind)
    click_at_random(Surface(kind, "", ""), Random(1))
    if type(part.instance) in (River, Counting, Go):
        assert not part.has_another
    elif part.has_another:
        other = part.another(seed=1)
        assert type(other.instance) is type(part.instance)
        assert other.check(other.answer_text)


def options_for(name, turn):
    if name == "search-bounds":
        return [{"algorithm": "idastar"}, {"algorithm": "iddfs"}]
    if "algorithm" not in all_kinds()[name].field_names():
        return [{}]
    chosen = scaled(ALGORITHMS[turn % 3 :: 3], ALGORITHMS)
    count = {"count": "expanded"} if name == "search-count" else {}
    return [{"algorithm": algorithm, **count} for algorithm in chosen]


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize("name", ON_PROBLEMS)
def test_a_kind_on_a_problem(name, problem):
    asked = 0
    for options in options_for(name, ON_PROBLEMS.index(name) + list(PROBLEMS).index(problem)):
        try:
            part = ask(name, PROBLEMS[problem], **options)
        except InputError:
            with pytest.raises(InputError, match=UNFIT):
                ask(name, PROBLEMS[problem], **options)
        else:
            assert_works(part)
            asked += 1
    assert asked or problem in ("tiles", "die", "angles", "jars")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ON_GAMES)
def test_a_kind_on_a_game(name, game):
    options = {"node": "D"} if "node" in all_kinds()[name].field_names() else {}
    try:
        part = ask(name, GAMES[game], **options)
    except InputError:
        with pytest.raises(InputError, match=UNFIT):
            ask(name, GAMES[game], **options)
    else:
        assert_works(part)


def test_a_large_game_is_asked_to_a_depth():
    def stones(state):
        return str(state).lower().count("x") + (str(state).lower()[0] == "x")

    for game in Go("../.."), TicTacToe():
        with pytest.raises(InputError, match="or a depth"):
            ask("minimax-values", game)
        part = ask("minimax-values", game, depth=1, evaluate=stones)
        assert part.check({"A": max(stones(child) for _, child in game.moves(game.start))})
    assert ask("best-move", TicTacToe("x../.../...")).answer == "b2"
    assert [m for m in ("a1", "a2", "b2", "c1") if ask("best-move", Nim((3, 4, 5))).check(m)] == [
        "a2"
    ]


def test_missionaries_and_cannibals():
    assert ask("solution-length", River()).check(11)
    part = ask("shortest-solution", River())
    assert part.check("CC C CC C MM MC MM C CC C CC")
    assert part.check("MC, M, CC, C, MM, MC, MM, C, CC, M, MC")
    assert "Step 1 is not possible" in part.check("MM").message
    assert part.check("C C CC C CC C MM MC MM C CC C CC").misconception == "not-shortest"


def test_the_checked_answers_about_a_heuristic():
    assert [ask(name, ROUTE).answer for name in ("overestimates", "inconsistent-edges")] == [
        "none"
    ] * 2
    assert ask("heuristic-check", ROUTE, to_be="consistent").check("yes")
    assert ask("heuristic-range", ROUTE, node="B", to_be="admissible").check("0..8")
    assert ask("heuristic-range", ROUTE, node="B", to_be="consistent").check("5..6")
    assert ask("overestimates", TOO_HIGH).check("B")
    assert ask("inconsistent-edges", TOO_HIGH).check("B to C and B to D")
    assert ask("heuristic-range", TOO_HIGH, node="A", to_be="admissible").check("none")


def legal_runs(route, algorithm, conventions):
    found = list(islice(runs_on(route, algorithm, **conventions, most_steps=25), 300))
    if len(found) == 300:
        raise Endless
    return found


def near(lists, rng, nodes):
    """Each list, and some that differ from one by a slip."""
    for items in rng.sample(sorted(lists), min(len(lists), 4)):
        yield items
        for _ in range(3):
            place, other = rng.randrange(len(items) + 1), rng.choice(nodes)
            yield items[:place] + items[place + 1 :]
            yield (*items[:place], other, *items[place + 1 :])
            yield (*items[:place], *items[place : place + 2][::-1], *items[place + 2 :])


@pytest.mark.parametrize("seed", range(scaled(6, 150)))
def test_every_legal_answer_is_right_and_no_other(seed):
    rng = Random(f"marking {seed}")
    for _ in range(25):
        route, algorithm, conventions = random_case(rng)
        conventions["tie_break"] = rng.choice(["any", "any", conventions["tie_break"]])
        try:
            runs = legal_runs(route, algorithm, conventions)
        except Endless:
            continue
        list_goal = rng.random() < 0.5
        options = conventions | {
            "algorithm": algorithm,
            "tie_break": conventions["tie_break"] or "first",
        }
        orders = {
            (
                *[state for state in run.order if state not in route.targets],
                *run.path[-1:] * list_goal,
            )
            for run in runs
        }
        part = ask("search-order", route, list_goal=list_goal, **options)
        for order in filter(None, near(orders, rng, route.states)):
            verdict = part.kind.judge_order(list(order), names_mistake=False)
            assert bool(verdict) == (order in orders), (order, options)
            longest = max(
                n for n in range(len(order) + 1) if any(o[:n] == order[:n] for o in orders)
            )
            assert verdict or verdict.places == (longest,)
        paths = {tuple(run.path) for run in runs}
        part = ask("search-path", route, **options)
        for path in near(paths, rng, route.states):
            if path[:1] in ((), (route.start,)):
                assert part.kind.accepts(list(path) or "impossible") == (path in paths), options
        assert_frontiers_are_right(route, options, rng.choice(runs))


def assert_frontiers_are_right(route, options, run):
    if options["algorithm"] == "beam" or options.get("backtrack") is False:
        return  # the brute force cuts a beam late

    def entry(way):
        state, h = way.states[-1], route.heuristic(way.states[-1])
        numbers = {"dijkstra": way.cost, "greedy": h, "hill_climbing": h, "astar": way.cost + h}
        return f"{state} {(numbers | {'idastar': way.cost + h}).get(options['algorithm'], '')}"

    with suppress(InputError):  # it may end at its first step
        part = ask("search-frontier", route, **options)
        rows = [
            (taken.states[-1], list(map(entry, waiting)))
            for taken, waiting in (run.steps[:-1] if run.path else run.steps)
        ]
        if not part.kind.run.holds_paths:
            rows = [(taken, sorted(set(entries))) for taken, entries in rows]
        if rows:
            assert part.check([(taken, ", ".join(entries)) for taken, entries in rows]), options
            assert not part.check(
                [
                    (taken, ", ".join(entries * 2 or [entry(run.steps[0][0])]))
                    for taken, entries in rows
                ]
            )


@pytest.mark.parametrize("seed", range(scaled(10, 200)))
def test_a_leafs_range_agrees_with_trying_each_score(seed):
    rng = Random(seed)
    tree = ask("pruned-nodes", seed=seed, difficulty="easy").instance
    leaf, cutoff = rng.choice(list(tree.leaf_scores)), rng.choice([">=", ">"])
    for node in tree.nodes:
        low, high, has_low, has_high = ask(
            "leaf-range", tree, leaf=leaf, so_that_pruned=node, cutoff=cutoff
        ).kind.answer
        for x in (half / 2 for half in range(21)):
            is_in = low < x < high or (has_low and x == low) or (has_high and x == high)
            assert is_in == (node in alphabeta(tree.rescored({leaf: x}), cutoff=cutoff).pruned)


@pytest.mark.parametrize(
    ("options", "typed", "words"),
    [
        ({"algorithm": "dfs", "depth": 1}, "S A C", "A is at the depth limit"),
        ({"algorithm": "dfs", "search": "path"}, "S A S", "S is already on the path to A"),
        ({"algorithm": "iddfs"}, "S A", "that pass is over"),
        ({"algorithm": "idastar"}, "S A C", "over the bound"),
        ({"algorithm": "beam"}, "S B D", "D is on the next level"),
        ({"algorithm": "beam"}, "S B A B", "no path to B is among those that are kept"),
        ({"algorithm": "hill_climbing"}, "S B A", "the h of A is no lower"),
        ({"algorithm": "bfs", "goal_test": "generation"}, "S A B C D", "should end after 4 steps"),
        ({"algorithm": "astar", "search": "tree"}, "S A S", "S has f = 2 + 8 = 10"),
        ({"algorithm": "astar"}, "A", "not where the search starts"),
    ],
)
def test_the_first_impossible_step_is_named(options, typed, words):
    assert words in ask("search-order", ROUTE, **options).check(typed).message


@pytest.mark.parametrize(
    ("name", "options", "typed", "share"),
    [
        ("search-path", {"algorithm": "astar"}, "S A C G", 1 / 4),
        ("search-trace", {"algorithm": "dijkstra"}, "S 0; A 1; B 4; C 6; D 11; G 12", 11 / 12),
        # B's wrong number stays for two lines, and costs once.
        (
            "search-frontier",
            {"algorithm": "dijkstra"},
            "S: A 1, B 4; A: B 3, C 6; B: C 5, D 9; C: D 9, G 11; D: G 11",
            4 / 5,
        ),
        ("heuristic-range", {"node": "B", "to_be": "consistent"}, "5 <= h <= 8", 1 / 2),
        ("heuristic-range", {"node": "B"}, "0..3", 0),
    ],
)
def test_partial_credit(name, options, typed, share):
    assert ask(name, ROUTE, **options).check(typed).score == pytest.approx(share)


def test_the_prompt_states_the_conventions_and_may_leave_out_the_definition():
    options = {"algorithm": "astar", "search": "tree", "tie_break": "path", "list_goal": False}
    bare = repr(ask("search-order", ROUTE, definitions=False, **options))
    for words in "tree search", "whole path", "Leave the goal out":
        assert words in bare
    assert "g + h" not in bare
    assert "least f = g + h" in repr(ask("search-order", ROUTE, **options))
    assert "h" not in ask("search-order", ROUTE, algorithm="bfs").kind.givens()[0].text
    assert "in the order L, R, U, D" in repr(
        ask("search-order", PROBLEMS["tiles"], algorithm="bfs")
    )


@pytest.mark.parametrize(
    ("name", "instance", "options", "words"),
    [
        ("search-order", ROUTE, {}, "algorithm"),
        ("search-order", ROUTE, {"algorithm": "best"}, 'no "best"'),
        ("search-order", ROUTE, {"algorithm": "bfs", "width": 2}, "width: this is for beam"),
        ("search-order", ROUTE, {"algorithm": "dfs", "search": "tree"}, "never ends"),
        ("search-order", GAMES["nim"], {"algorithm": "bfs"}, "not a problem"),
        ("search-order", TilePuzzle("867/254/3_1"), {"algorithm": "bfs"}, "too long"),
        ("search-order", {"class": "Ferry"}, {"algorithm": "bfs"}, 'no class "Ferry"'),
        ("best-move", ROUTE, {}, "not a game"),
        ("heuristic-range", ROUTE, {"node": "Q"}, "not one of A, B"),
        ("leaf-range", "A(B(1,2),C(3,4))", {"leaf": "B"}, "no leaf B"),
    ],
)
def test_what_cannot_be_asked_is_refused(name, instance, options, words):
    with pytest.raises(InputError, match=words):
        ask(name, instance, **options)


def test_a_weight_multiplies_the_estimates_that_are_shown():
    part = ask("search-trace", ROUTE, algorithm="astar", weight=3)
    assert part.check("S 0 24; B 4 19; D 11 14; G 12 12")
    assert "S 8" in part.kind.givens()[0].text
    assert "g + h" not in repr(part)


@pytest.mark.parametrize("typed", ["not x <= 4", "-x <= 4", "2x <= 4", "x+1<=4", "x != 4"])
def test_a_range_is_of_the_unknown_itself(typed):
    part = ask("leaf-range", "A(B(D=4,E=6),C(F=2,G=9))", leaf="F", so_that_pruned="G")
    assert part.check(typed).status == "unreadable"


def test_a_prompt_gives_all_that_its_answer_depends_on():
    def parity(state):
        """1 if the first pile is odd."""
        return state.piles[0] % 2

    class Told(River):
        rules = "The boat holds two."

    assert "o plays at random" in repr(
        ask("best-move", TicTacToe("xo./.x./..o"), algorithm="expectimax")
    )
    assert "first pile is odd" in repr(
        ask("best-move", Nim([1, 2, 3, 4]), depth=4, evaluate=parity)
    )
    with pytest.raises(InputError, match="docstring"):
        ask("best-move", Nim([1, 2, 3, 4]), depth=4, evaluate=lambda state: 0)
    assert "2M 2C by MC" in repr(ask("shortest-solution", River()))
    told = repr(ask("shortest-solution", Told()))  # its graph would give the answer away
    assert ("The boat holds two." in told, "3M 3C" in told, "2M 2C" in told) == (True, True, False)
    numbered = {"map": "1 2 1\n1 10 1\n1 -4 1\n2 3 1", "start": "1", "target": "3"}
    part = ask("search-order", numbered, algorithm="bfs")
    assert (part.answer, "go by their value" in repr(part)) == ("1 -4 2 10 3", True)
    assert "all its neighbours" in repr(
        ask("search-path", ROUTE, algorithm="dfs", goal_test="generation")
    )


def test_the_recursion_may_go_from_right_to_left():
    tree, way = "A(B(D=4,E=6),C(F=2,G=9))", {"children": "right to left"}
    assert ask("searched-moves", tree, node="D", **way).check("A-C, B-E")
    assert ask("negamax-trace", tree, **way).answer.startswith("A; C; G; G 9")


def test_the_unlisted_last_step_may_be_any_that_generates_a_goal():
    route = RoadMap("S A 1\nS B 1\nB G 1").route("S", "G")
    part = ask("search-frontier", route, algorithm="bfs", goal_test="generation", tie_break="any")
    assert part.check("S: A, B")  # and then B, which generates G
    assert part.check("S: A, B; A: B")
    assert not part.check("S: A")


def test_a_table_is_named_for_the_mistake_that_it_matches_whole():
    part, start = ask("search-frontier", seed=16, difficulty="medium"), "S: A, C, D; A: B, D, C"
    assert part.check(start).misconception == "stopped-when-seen"
    assert part.check(f"{start}; B: G, D, C").misconception == "other-tie-break"


def test_a_slip_in_a_trace_keeps_both_costs_of_a_reopened_node():
    roads = RoadMap("S A 1\nS B 3\nA B 1\nB C 1\nC G 4", directed=True)
    route = roads.route("S", "G", estimates={"S": 0, "A": 4, "B": 0, "C": 0, "G": 0})
    part = ask("search-trace", route, algorithm="astar")
    slips = {slip.name: slip.answer for slip in part.kind.mistakes()}
    assert [(node, g) for node, g, _ in slips["goal-left-out"]] == list(
        zip("SBCABC", [0, 3, 4, 1, 2, 3], strict=True)
    )
