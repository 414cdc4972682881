"""Tree, path and graph search, and the other ways in which courses differ."""

from itertools import pairwise
from random import Random

import pytest
from exam_map import ROADS, ROUTE
from helpers import clashes
from sweep import scaled
from whole_paths import Endless, random_case, runs_on

import coursekit
from coursekit import (
    Dropped,
    InputError,
    LimitError,
    Maze,
    RoadMap,
    TilePuzzle,
    ask,
    astar,
    beam,
    bfs,
    dfs,
    draw,
    greedy,
    hill_climbing,
    step_through,
    steps,
    table,
)
from coursekit.cli import main
from coursekit.search.path_runs import search_paths

CHECKED = [
    ("bfs", {}, "SABCDG", "SACG"),
    ("bfs", {"search": "path"}, "SABBCACDCDBG", "SACG"),
    ("bfs", {"search": "path", "goal_test": "generation"}, "SABBC", "SACG"),
    ("dfs", {"depth": 2}, "SABCBACD", ""),
    ("dfs", {"depth": 3}, "SABCDCBG", "SACG"),
    ("astar", {}, "SABCDG", "SABCG"),
    ("astar", {"search": "path"}, "SABBCCCDG", "SABCG"),
    ("astar", {"search": "tree"}, "SABBCCCSABBCDG", "SABCG"),
    ("beam", {"width": 2}, "SBADCG", "SBDG"),
    ("hill_climbing", {}, "SBDG", "SBDG"),
    ("hill_climbing", {"backtrack": True}, "SBDG", "SBDG"),
]


@pytest.mark.parametrize(("algorithm", "options", "order", "path"), CHECKED)
def test_a_checked_answer_in_the_library_a_question_and_the_command(
    algorithm, options, order, path, tmp_path, capsys
):
    options = options | {"tie_break": "alphabetical"}
    run = getattr(coursekit, algorithm)(ROUTE, **options)
    assert (run.order, run.path) == (list(order), list(path))
    assert ask("search-order", ROUTE, algorithm=algorithm, **options).check(order)
    assert ask("search-path", ROUTE, algorithm=algorithm, **options).check(path or "none")

    estimates = "".join(f"\n{node},{ROUTE.heuristic(node)}" for node in "SABCDG")
    (file := tmp_path / "m.csv").write_text(
        f"{ROADS.replace(' ', ',')}\nnode,estimate to G{estimates}"
    )
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    flags = [flag.removesuffix("=True") for flag in flags]
    assert main(["solve", str(file), "-a", algorithm, *flags]) == 0
    printed = capsys.readouterr().out
    assert " -> ".join(path) in printed if path else "finds no way" in printed
    assert len(options) == 1 or f"order: {', '.join(order)}" in printed


def test_tree_search_from_lugoj():
    route = RoadMap.example("aima-romania").route("Lugoj", "Bucharest")
    towns = "Lugoj Mehadia Lugoj Drobeta Craiova Timisoara Mehadia Mehadia Lugoj Pitesti Bucharest"
    assert astar(route, search="tree").order == towns.split()
    assert ask("search-order", route, algorithm="astar", search="tree").check(towns)


def test_a_search_that_goes_round_for_ever_says_so():
    with pytest.raises(LimitError, match="never ends: it goes round S → A → S"):
        dfs(ROUTE, search="tree")
    with pytest.raises(LimitError, match="never ends"):
        greedy(
            RoadMap("S A 1\nS B 1\nB G 1").route(
                "S", "G", estimates={"S": 2, "A": 1, "B": 3, "G": 0}
            ),
            search="tree",
        )
    with pytest.raises(LimitError, match="limit of 100 paths"):
        bfs(RoadMap("S A 1\nB G 1").route("S", "G"), search="tree", limit=100)


@pytest.mark.parametrize("seed", range(scaled(8, 200)))
def test_every_algorithm_under_every_convention_agrees_with_a_brute_force(seed):
    rng = Random(seed)
    for _ in range(100):
        route, algorithm, conventions = random_case(rng)
        try:
            (true,) = runs_on(route, algorithm, **conventions)
        except Endless:
            continue
        run = getattr(coursekit, algorithm)(route, **conventions)
        over_paths = search_paths(route, run.strategy, None, 10_000)
        for each in run, over_paths:
            assert (each.order, each.path, each.cost) == true[:3], (algorithm, conventions)
        if run.strategy.width or (run.strategy.is_usual and run.bounds):
            continue  # the brute force cuts a beam late
        for step, (_, waiting) in enumerate(true.steps[:-1], 1):
            shown = [visit.states() for visit in run.frontier_after(step, step)]
            assert sorted(shown) == sorted(way.states for way in waiting)
            if shown:
                assert shown[0] == true.steps[step][0].states


@pytest.mark.parametrize("seed", range(scaled(20, 300)))
def test_each_has_its_picture_tables_stepper_and_slides(seed):
    route, algorithm, conventions = random_case(Random(f"figures {seed}"))
    try:
        list(runs_on(route, algorithm, **conventions, most_steps=10))
    except Endless:
        return
    run = getattr(coursekit, algorithm)(route, **conventions)
    assert steps(run, table=True)[-1].text
    frames = steps(run, by="expansion")
    assert len(frames) == run.expanded + 1
    assert all(
        str(state) in frame.speech for state, frame in zip(run.order, list(frames)[1:], strict=True)
    )
    for layout in "frontier", "steps":
        assert [row[0].text for row in table(run, layout=layout).rows] == [
            str(step + 1) for step in range(run.expanded)
        ]
    assert table(run, layout="neighbours").rows
    assert repr(step_through(run))
    assert draw(run, view="search").scene.visible
    assert run.strategy.is_usual or not run.holds_paths or clashes(draw(run)) == []


def test_a_tree_search_is_drawn_with_a_node_for_each_path():
    run = astar(ROUTE, search="tree", tie_break="alphabetical")
    turns = [s.text for s in draw(run).scene.visible if getattr(s, "text", "").startswith("#")]
    assert sorted(turns[:-1]) == sorted(f"#{turn}" for turn in range(1, 15))  # and the legend's


def test_the_words_say_what_was_dropped_and_why_it_stopped():
    assert "Drop S–B–A, S–A–B and S–A–C: the beam keeps only" in steps(beam(ROUTE))[6].speech
    assert "B is at the depth limit" in steps(dfs(ROUTE, depth=2))[6].speech
    assert "G is a goal, so stop" in list(steps(bfs(ROUTE, goal_test="generation")))[-1].speech
    events = []
    hill_climbing(ROUTE, trace=events.append)
    dropped = ["".join(event.path) for event in events if isinstance(event, Dropped)]
    assert sorted(dropped) == ["SA", "SBA", "SBC"]


def test_any_of_several_goals():
    roads = RoadMap(ROADS)
    assert astar(roads.route("S", ["G", "C"])).path == list("SABC")
    assert astar(roads.route("S", ("G", "D"))).cost == 10
    assert roads.route("S", {"C", "D"}).distances() == {
        "S": 5,
        "A": 4,
        "B": 2,
        "C": 0,
        "D": 0,
        "G": 1,
    }
    line = RoadMap([(a, b, 1) for a, b in pairwise(range(2_000))])  # which is searched by number
    assert bfs(line.route(1_000, [0, 1_010])).path[-1] == 1_010


def test_they_work_on_any_problem():
    assert len(bfs(TilePuzzle("412/_53"), search="path", goal_test="generation").moves) == 4
    assert astar(TilePuzzle("543/_21"), search="tree").cost == 12
    assert beam(Maze("S.X./...T"), width=3).cost == 4
    assert bfs(Maze("ST"), goal_test="generation").order == [(0, 0)]


def test_a_start_that_is_a_goal_is_generated_first():
    run = bfs(RoadMap(ROADS).route("S", "S"), goal_test="generation")
    assert (run.order, run.path, len(steps(run))) == ([], ["S"], 1)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"search": "forest"}, '"graph", "path" or "tree"'),
        ({"goal_test": "early"}, '"expansion" or "generation"'),
        ({"depth": -1}, "0 or more"),
        ({"depth": 1.5}, "whole number"),
    ],
)
def test_an_unknown_convention_is_refused(options, words):
    with pytest.raises(InputError, match=words):
        astar(ROUTE, **options)
