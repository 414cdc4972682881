"""The A* table says g, h and f, and the course's DSF, ERD and ETD only on request."""

import re

import pytest
from helpers import route_of
from pages import words

from coursekit import InputError, ask, astar, dijkstra, open_sheet, step_through, table
from coursekit.widgets.answering import QuestionPanel

# S offers F at 1 + 4 and G at 3 + 3, so F is done second. The columns are F G S Z.
ROUTE = route_of("SF 1, SG 3, FG 1, GZ 3", {"S": 5, "F": 4, "G": 3, "Z": 0})
COURSE_NAME = re.compile("DSF|ERD|ETD")


def question(**options):
    return ask("astar-table", ROUTE, step=2, **options)


def rows(shown):
    return [" ".join(cell.text for cell in row[1:]) for row in shown.rows[:-1]]


def everything_said(part):
    panel = QuestionPanel(part)
    verdicts = map(part.check, ["G; 1 3 0 inf; 5 6 5 inf", "F; 2 3 0 inf; 5 6 5 inf", "F; 1; 2"])
    return [*map(repr, [part, part.hint(), part.solution(), *verdicts]), words(panel)]


def test_only_the_courses_layout_shows_the_start_at_0():
    run = astar(ROUTE)
    assert rows(table(run, step=2)) == ["h 4 3 5 0", "g 1 3 0 ∞", "f 5 6 5 ∞"]
    assert rows(table(run, step=2, layout="erd")) == ["ERD 4 3 5 0", "DSF 1 3 0 ∞", "ETD 5 6 0 ∞"]
    assert rows(table(dijkstra(ROUTE), step=2)) == ["g 1 3 0 ∞"]


def test_nothing_uses_the_courses_names_unasked():
    stepper = step_through(astar(ROUTE))
    stepper.act("move", 3)
    assert "step 2: F" in words(stepper)
    assert not any(map(COURSE_NAME.search, [*everything_said(question()), words(stepper)]))


def test_a_question_with_the_courses_names_explains_them_and_keeps_to_them():
    part = question(names="course")
    assert all(map(COURSE_NAME.search, everything_said(part)))
    for meaning in "DSF, the distance so far, is g", "remaining distance, is h", "is f = g + h":
        assert meaning in repr(part)
    assert part.answer == "done F; DSF 1 3 0 inf; ETD 5 6 0 inf"
    with pytest.raises(InputError, match="names"):
        question(names="dsf")


@pytest.mark.parametrize("names", ["ghf", "course"])
@pytest.mark.parametrize(
    "typed",
    [
        "done F; g 1 3 0 inf; f 5 6 5 inf",
        "done f g 1 3 0 inf f 5 6 5 inf",
        "F is done. f: 5, 6, 5, ∞. g: 1, 3, 0, ∞.",
        "F\nG = [1, 3, 0, inf]\nF = [5, 6, 5, inf]",
        "done F; g G=3, F=1, S=0, Z=inf; f F=5, G=6, S=5, Z=inf",
        "g Z inf S 0 G 3 F 1; f Z inf S 5 G 6 F 5; done F",
        {"done": "F", "g": [1, 3, 0, "inf"], "f": [5, 6, 5, "inf"]},
        # As stored answers have it.
        "done f; DSF f=1, g=3, s=0, z=inf; ETD f=5, g=6, s=0, z=inf",
        "F\n1 3 0 inf\n5 6 0 inf",
        ["F", [1, 3, 0, "inf"], [5, 6, 0, "inf"]],
    ],
    ids=str,
)
def test_either_names_are_read_even_where_nodes_are_called_f_and_g(names, typed):
    part = question(names=names)
    assert part.check(typed)
    assert part.check(part.work().attempts[-1].answer)


def test_the_starts_f_is_not_0():
    verdict = question().check("done F; g 1 3 0 inf; f 5 6 0 inf")
    assert (verdict.status, verdict.places) == ("partial", ("f of S",))


def test_another_keeps_the_names_and_a_seed_keeps_its_map(tmp_path):
    sheet = tmp_path / "own.toml"
    sheet.write_text(
        'title = "Own"\n[[question]]\nkind = "astar-table"\nnames = "course"\n'
        'instance = { map = "four-towns.csv", start = "A", target = "Z" }'
    )
    course = open_sheet(sheet)["1"].another(seed=4)
    plain = question().another(seed=4)
    assert "DSF" in course.answer
    assert "DSF" in course.another().answer
    assert "DSF" not in plain.answer
    assert plain.check(course.answer)
    assert "names" not in plain.call  # progress files know a fresh question by its call


def test_a_draft_survives_a_change_of_names():
    part = question()
    cells = {"DSF": ["1", "3", "0", "∞"], "ETD": ["5", "6", "", "∞"]}
    part.note("draft", {"entries": [{"done": "F", "rows": cells}], "checked": False})
    panel = QuestionPanel(part)
    panel.act("edit", part.id, 0, "copy")
    assert panel.answers == {part.id: "done F; g 1 3 0 inf; f 5 6 5 inf"}
