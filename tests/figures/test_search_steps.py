"""At every step of every search, the tree that is drawn is whole, and agrees with the sentence."""

import re

import pytest
from helpers import random_route
from sweep import scaled

from coursekit import (
    Hex,
    InputError,
    RoadMap,
    TilePuzzle,
    astar,
    bfs,
    deck,
    dfs,
    dijkstra,
    draw,
    greedy,
    idastar,
    iddfs,
    mcts,
    step_through,
    steps,
)
from coursekit.figures.narration import search_step
from coursekit.figures.search_moments import SearchMoment
from coursekit.figures.search_progress import progress_of
from coursekit.figures.slides import type_size
from coursekit.search.snapshot import Snapshot


class TwoRoadsToEachTown:
    start = 0

    def is_goal(self, state):
        return state == 3

    def successors(self, state):
        return [("slow", state + 1, 3), ("fast", state + 1, 1), ("jump", state + 2, 5)]

    def heuristic(self, state):
        return 0


@pytest.mark.parametrize("search", [bfs, dfs, iddfs, dijkstra, greedy, astar, idastar])
def test_each_step_is_a_connected_tree_of_real_moves(search):
    routes = [random_route(seed, size=6)[0] for seed in range(scaled(6, 100))]
    for problem in TwoRoadsToEachTown(), *routes:
        run = search(problem)
        for step, state in enumerate(run.order, 1):
            present = run.pass_at(step)
            shown = present.known_at(step)
            for visit in shown[1:]:
                parent, link = visit.parent, visit.link
                assert parent in shown
                assert parent.taken <= step
                ways = [(move, child) for move, child, _ in problem.successors(parent.link.state)]
                assert (link.move, link.state) in ways
            assert present.taken_at(step) in shown
            assert present.taken_at(step).link.state == state
            choice = f"depth first to {state}" if run.bounds else f"Take {state},"
            assert choice in search_step(run, SearchMoment(step, has_results=False))
        if run.found:
            assert [visit.link.state for visit in present.taken_at(step).way()] == list(run.path)
            assert [visit.link.move for visit in present.taken_at(step).way()[1:]] == [*run.moves]
    assert "path: 0 → " in draw(search(TwoRoadsToEachTown())).text


ROMANIA = RoadMap.example("aima-romania").route("Arad", "Bucharest")
DEEPENING = idastar(TilePuzzle("423/5_1"))


def frontier(figure):
    line = next(line for line in figure.text.splitlines() if line.startswith("frontier: "))
    return set(re.split(", | and ", line.removeprefix("frontier: ")))


def test_a_choice_has_a_frame_and_then_its_results_have_one():
    frames = steps(astar(ROMANIA))
    assert [frame.speech for frame in frames][3:6] == [
        "Take Sibiu, whose f = 140 + 253 = 393 is the least in the frontier.",
        "Expand Sibiu: Fagaras, Oradea and Rimnicu Vilcea join the frontier.",
        "Take Rimnicu Vilcea, whose f = 220 + 193 = 413 is the least in the frontier.",
    ]
    assert frontier(frames[3]) == {"Timisoara", "Zerind"}
    assert frontier(frames[4]) == {"Timisoara", "Zerind", "Fagaras", "Oradea", "Rimnicu Vilcea"}
    assert frames[10].speech == "Expand Pitesti: the cost of Bucharest falls from 450 to 418."
    assert "Bucharest 450+0=450" in frames[9].text
    assert "Bucharest 418+0=418" in frames[10].text
    assert "path:" not in frames[10].text
    assert len(frames) == 12


def test_steps_keep_their_numbers():
    run = astar(ROMANIA)
    assert steps(run)[7].text == steps(run, by="expansion")[4].text == draw(run, step=4).text
    assert steps(run, last=4)[-1].text == draw(run, step=4, results=True).text
    assert steps(run, by="expansion")[2].speech.startswith(
        "Expand Arad: Sibiu, Timisoara and Zerind join the frontier. Take Sibiu,"
    )
    with pytest.raises(InputError, match="Give step= too"):
        draw(run, results=True)


def test_a_goal_that_is_generated_is_not_shown_before_the_move_that_finds_it():
    *_, choice, results = steps(bfs(ROMANIA, goal_test="generation"))
    assert "Bucharest" not in choice.text
    assert "path: Arad → Sibiu → Fagaras → Bucharest" in results.text


@pytest.mark.parametrize(("layout", "frame"), [("neighbours", 4), ("ghf", 3)])
def test_a_steps_rows_stand_beside_the_frame_that_they_agree_with(layout, frame):
    frames = steps(astar(ROMANIA), table=layout, last=2)
    assert [number for number, each in enumerate(frames) if "Step 2" in each.text] == [frame]


@pytest.mark.parametrize("search", [bfs, dfs, iddfs, dijkstra, greedy, astar, idastar])
def test_a_choice_only_takes_from_the_frontier_and_its_results_only_add(search):
    for seed in range(scaled(4, 60)):
        run = search(random_route(seed, size=6)[0])
        for step, state in enumerate(run.order[:-1], 1):
            choice, results = (progress_of(run, step, both) for both in (False, True))
            assert choice.current == results.current == state
            added = set(results.frontier) - set(choice.frontier)
            assert added <= {child for _, child, _ in run.problem.successors(state)}
            if not run.bounds:
                following = progress_of(run, step + 1, False).frontier
                assert set(results.frontier) == {run.order[step], *following}
                assert set(following) == set(Snapshot.of(run, step + 1).frontier)


def image(stepper):
    """Its width and height."""
    return tuple(map(float, re.search(r"aspect-ratio:([\d.]+)/([\d.]+)", stepper.view).groups()))


@pytest.mark.parametrize(
    "run", [DEEPENING, iddfs(ROMANIA, tie_break="alphabetical"), mcts(Hex(2), 14, seed=1)], ids=repr
)
def test_a_stepper_opens_with_room_for_its_first_steps_only(run):
    stepper = step_through(run)
    opening = image(stepper)
    stepper.act("move", 2)
    assert image(stepper) == opening
    assert opening[1] < 320


@pytest.mark.filterwarnings("ignore:On a 16")
def test_the_early_passes_are_large_on_a_slide_though_the_last_is_not():
    frames = steps(DEEPENING, theme="slides")
    first_pass = [frame for frame in frames if "with bound 5" in frame.text]
    assert type_size([frame.scene for frame in first_pass]) >= 14
    assert len({tuple(round(side, 6) for side in frame.scene.page) for frame in frames}) == 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "make",
    [
        lambda: draw(DEEPENING, step=3),
        lambda: steps(DEEPENING, last=3),
        lambda: steps(DEEPENING)[4],
        lambda: steps(astar(ROMANIA), table=True, title="Which is next?")[4],
    ],
)
def test_a_slide_is_laid_out_for_only_what_it_shows(make):
    assert type_size([slide.scene for slide in deck(make())]) >= 14
