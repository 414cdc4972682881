"""Type of 14 pt or more on a 16:9 page, and the options that shape a slide."""

import math
import warnings
from xml.etree import ElementTree

import pytest
from gallery import PICTURES, TABLES, made
from helpers import clashes
from sweep import scaled

from coursekit import (
    GameTree,
    InputError,
    Maze,
    RoadMap,
    TilePuzzle,
    alphabeta,
    astar,
    bfs,
    draw,
    expectimax,
    greedy,
    idastar,
    minimax,
    side_by_side,
    solve,
    steps,
    table,
)
from coursekit.figures.scene import Line, Text

ROMANIA = RoadMap.example("aima-romania").route("Arad", "Bucharest")
TOWNS = RoadMap.example("eight-towns").route("A", "Z")
TREE = GameTree("((3 12 8) (2 4 6) (14 5 2))")
TERRAIN = Maze.terrain([[1, 1, 5], [1, 2, 1]], start=(0, 0), target=(1, 2), diagonal=True)
SLIDES = {"theme": "slides"}


def least_type(figure, folder):
    """In points, from the saved file, once it fills a page of 960 by 540."""
    figure.save(folder / "a.svg")
    svg = ElementTree.parse(folder / "a.svg").getroot()
    _, _, width, height = map(float, svg.get("viewBox").split())
    sizes = [float(each.get("font-size")) for each in svg.iter() if each.tag.endswith("}text")]
    return min(sizes, default=math.inf) * min(960 / width, 540 / height)


def words(figure):
    return [shape.text for shape in figure.scene.visible if isinstance(shape, Text)]


def places(figure):
    return {name: box for (what, name), box in figure.scene.spots.items() if what == "node"}


LECTURE = {
    "Romania": lambda: [draw(ROMANIA, **SLIDES)],
    "A* with a title": lambda: [draw(astar(ROMANIA), title="A* from Arad", **SLIDES)],
    "A* beside its frontier": lambda: steps(astar(ROMANIA), table=True, **SLIDES),
    "Romania's tree": lambda: [draw(astar(ROMANIA), view="tree", **SLIDES)],
    "the textbook's tree": lambda: [draw(astar(ROMANIA, search="tree"), **SLIDES)],
    "the textbook's tree as it grows": lambda: steps(astar(ROMANIA, search="tree"), **SLIDES),
    "greedy": lambda: steps(greedy(ROMANIA), theme="dark"),
    "a row for each town": lambda: [table(astar(ROMANIA), step=4, **SLIDES)],
    "A* beside its code": lambda: steps(astar(TOWNS), code=True, **SLIDES),
    "alpha-beta beside its code": lambda: steps(
        alphabeta(GameTree("((3 5) (2 9))")), code=True, **SLIDES
    ),
    "triangles": lambda: steps(alphabeta(TREE), triangles=True, table=True, **SLIDES),
    "IDA*": lambda: steps(idastar(TilePuzzle("_23/145")), **SLIDES),
    "terrain": lambda: steps(astar(TERRAIN), table=True, **SLIDES),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", LECTURE)
def test_a_lectures_slides_have_large_type_and_stay_still(name, tmp_path):
    frames = list(LECTURE[name]())
    for frame in frames:
        assert least_type(frame, tmp_path) >= 13.99
        assert clashes(frame) == []
        assert frame.scene.page == pytest.approx(frames[0].scene.page)
        for node, box in places(frame).items():
            assert box == pytest.approx(places(frames[0])[node])


@pytest.mark.parametrize("name", PICTURES | TABLES)
def test_every_figure_has_large_type_or_says_that_it_has_not(name, tmp_path):
    for seed in range(scaled(1, 6)):
        with warnings.catch_warnings(record=True, action="always") as said:
            figure = made(name, seed, **SLIDES)
        size = least_type(figure, tmp_path)
        assert size < 14.01 if said else size > 13.99, seed
        assert clashes(figure) == [], seed


def test_the_warning_gives_the_size_and_the_users_line(tmp_path):
    with pytest.warns(UserWarning, match="under 14 pt. Show one step") as said:
        whole = table(astar(ROMANIA), **SLIDES)
    assert f"is {math.floor(least_type(whole, tmp_path) * 10) / 10:g} pt" in str(said[0].message)
    assert [warning.filename for warning in said] == [__file__]


def test_a_slide_keeps_every_town_and_length():
    expected = [*ROMANIA.roads.nodes, *map(str, [71, 75, 118, 140, 151, 99, 80, 211, 101, 97])]
    assert set(expected) <= set(words(draw(astar(ROMANIA), **SLIDES)))


def test_each_pass_of_ida_star_draws_a_board_where_the_last_pass_did():
    route = RoadMap("S A 1\nS B 2\nA T 3\nB T 1").route("S", "T")
    run = idastar(route)
    assert run.bounds == [0, 1, 2, 3]
    for theme in "notebook", "slides":
        where = {name: set() for name in "SAB"}
        for frame in steps(run, view="tree", theme=theme):
            for shape in frame.scene.visible:
                if isinstance(shape, Text) and shape.text in where:
                    where[shape.text].add(tuple(round(n, 3) for n in shape.at))
        assert [len(spots) for spots in where.values()] == [1, 1, 1]


def test_the_table_beside_a_frame_is_the_frontier_in_order():
    frame = steps(astar(ROMANIA), table=True)[5]  # as in Russell and Norvig's figure
    rows = frame.text.partition("Frontier\n")[2].splitlines()[1:]
    assert [(row.split()[0], row.split()[-1]) for row in rows] == [
        ("Fagaras", "415"),
        ("Timisoara", "447"),
        ("Zerind", "449"),
        ("Oradea", "671"),
    ]
    (title,) = (s for s in frame.scene.visible if isinstance(s, Text) and s.text == "Frontier")
    assert title.box.left > max(box.right for box in places(frame).values())
    assert {"Step 2", "joins the frontier"} <= {*words(steps(astar(TOWNS), table="steps")[4])}
    with pytest.raises(InputError, match="no table"):
        steps(solve(TilePuzzle("1_2/453")), table=True)


def test_costs_that_never_end_are_rounded():
    last = steps(astar(TERRAIN), table=True)[-1]
    assert "f = 2.41 + 0 = 2.41" in " ".join(words(last))


@pytest.mark.filterwarnings("ignore:On a 16")
@pytest.mark.parametrize("theme", ["notebook", "slides"])
def test_the_legend_can_be_left_out(theme):
    run = bfs(TilePuzzle("1_2/453"))
    for make in (
        lambda **options: draw(run, **options),
        lambda **options: steps(run, last=1, **options)[1],
        lambda **options: side_by_side(draw(run, step=1), draw(run, step=2), **options),
    ):
        whole, bare = make(theme=theme), make(theme=theme, legend=False)
        keys = {"order of expansion", "in the frontier", "the path"}
        assert keys <= set(words(whole))
        assert not keys & set(words(bare))
        assert "#1" in words(bare)


@pytest.mark.parametrize(("columns", "rows"), [(1, 4), (2, 2), (3, 2), (4, 1), (9, 1)])
def test_figures_stand_in_so_many_columns(columns, rows):
    figure = side_by_side(*(GameTree(f"{name}(1,2)") for name in "WXYZ"), columns=columns)
    roots = [places(figure)[name].centre for name in "WXYZ"]
    assert len({round(y) for _, y in roots}) == rows
    assert roots == sorted(roots, key=lambda centre: (round(centre[1]), centre[0]))


@pytest.mark.parametrize("columns", [0, 1.5, "2", True])
def test_columns_are_a_whole_number(columns):
    with pytest.raises(InputError, match="columns is"):
        side_by_side(TREE, TREE, columns=columns)


def outline(figure, node):
    """The corners of the polygon that is drawn at a node."""
    centre = places(figure)[node].centre
    polygons = (s for s in figure.scene.visible if isinstance(s, Line) and s.style.fill)
    return next((set(s.points) for s in polygons if math.dist(s.box.centre, centre) < 1), set())


def test_max_points_up_min_points_down_and_chance_has_its_own_shape():
    figure = draw(minimax(TREE), triangles=True)
    (apex, left, right), (near, far, tip) = (
        sorted(y for _, y in outline(figure, node)) for node in "AB"
    )
    assert apex < left == right
    assert near == far < tip
    assert outline(draw(minimax(TREE)), "B") == set()
    assert [len(outline(draw(expectimax(TREE)), node)) for node in "ABCD"] == [0, 6, 6, 6]
