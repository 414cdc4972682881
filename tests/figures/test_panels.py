import pytest

from coursekit import Maze, RoadMap, astar, bfs, dijkstra, greedy, side_by_side
from coursekit.figures.figure import Figure
from coursekit.figures.scene import Scene, Text

MAZE = Maze("+....X../.XX..X../...X..../.X...X.!")
ROUTES = [("eight-towns", "A", "Z"), ("romania", "A", "B"), ("aima-romania", "Arad", "Bucharest")]


def words(figure):
    return [shape.text for shape in figure.scene.visible if isinstance(shape, Text)]


@pytest.mark.parametrize("theme", ["notebook", "slides"])
def test_three_mazes_have_one_legend(theme):
    shown = words(side_by_side(bfs(MAZE), greedy(MAZE), astar(MAZE), theme=theme))
    assert [shown.count(key) for key in ("frontier", "path")] == [1, 1]


def test_a_sample_that_means_two_things_keeps_each_legend_under_its_figure():
    def keyed(meaning):
        keys = [(Text((0, 0), "a"), "the same"), (Text((0, 0), "b"), meaning)]
        return Figure(Scene([Text((0, 0), "picture")]).legend(keys), "")

    assert words(side_by_side(keyed("one"), keyed("one"))).count("the same") == 1
    assert words(side_by_side(keyed("one"), keyed("two"))).count("the same") == 2


@pytest.mark.filterwarnings("ignore:On a 16.9 slide")
@pytest.mark.parametrize("other", [greedy, dijkstra])
@pytest.mark.parametrize(("name", "start", "goal"), ROUTES)
def test_on_a_slide_two_searches_of_a_map_have_one_layout(name, start, goal, other):
    route = RoadMap.example(name).route(start, goal)
    figure = side_by_side(other(route), astar(route), theme="slides")
    towns = [box.centre for (what, _), box in figure.scene.marks if what == "node"]
    first, second = towns[: len(towns) // 2], towns[len(towns) // 2 :]
    shifts = {
        (round(a - x, 3), round(b - y, 3)) for (x, y), (a, b) in zip(first, second, strict=True)
    }
    assert len(shifts) == 1
