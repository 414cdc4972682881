"""An exam that is sat with a pen."""

import re

import pytest
import typst
from classroom import ESSAY, SHEET, Course, rows
from helpers import pdf_pages
from pypdf import PdfReader

from coursekit import InputError

MIDTERM = """
title = "Midterm #1 *[draft]* <a> $x$"
[conventions]
definitions = {definitions}
[[question]]
instance = {{ map = "S #a 1\\nS b*] 4\\n#a b*] 2\\nb*] G 3", start = "S", target = "G" }}
part = [
    {{ kind = "search-order", algorithm = "bfs", fresh = false }},
    {{ kind = "search-trace", algorithm = "dijkstra", marks = 3, fresh = false }},
]
[[question]]
prompt = 'Is #panic("run") @ref <label> = 1 // or /* not?'
instance = "A(B(D=4,E=3),C(F=2,G=1))"
part = [{{ kind = "minimax-values", fresh = false }}, {{ kind = "pruned-nodes", fresh = false }}]
""".replace("#a", "@a")


def midterm(folder, definitions="false", **options):
    return Course(folder, MIDTERM.format(definitions=definitions), versions=2, pdf=True, **options)


def words(file):
    return [" ".join(page.split()) for page in pdf_pages(file)]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return midterm(tmp_path_factory.mktemp("midterm"))


def test_a_paper_has_a_cover_and_no_typing_syntax_and_its_text_stays_text(course):
    pages = words(course.quiz / "papers.pdf")
    for expected in "Midterm #1 *[draft]* <a>", "Name Student id", "Out of Mark 1 4 2 2 Total 6":
        assert expected in pages[0]
    paper = " ".join(pages)
    assert 'Is #panic("run") @ref <label> = 1 // or /* not?' in paper
    assert "Write each value in its node" in paper
    assert "strike through" in paper
    assert not re.search("Answer with|such as|;", paper)
    starts = [place for place, page in enumerate(pages) if "Student id" in page]
    assert [start % 2 for start in starts] == [0, 0]


def test_a_shared_figure_is_printed_once_on_the_page_of_its_parts(course):
    assert (course.quiz / "source" / "A.typ").read_text("utf-8").count("drawing(") == 2
    page = next(page for page in words(course.quiz / "papers.pdf") if "Question 1 (" in page)
    assert all(text in page for text in ("From S to G", "breadth-first", "Trace Dijkstra"))


def test_the_key_is_short_and_the_solutions_are_apart(course):
    key, solutions = (" ".join(words(course.quiz / f"{n}.pdf")) for n in ("key", "solutions"))
    assert "1 S 0 2 @a 1 3 b*] 3 4 G 6" in key
    assert re.search(r"earns [\d.]+ of 3 marks", key)
    assert "Solution to" not in key
    assert solutions.count("Solution to") == 8


def test_definitions_and_letter_paper_are_as_asked(course, tmp_path):
    other = midterm(tmp_path, "true", paper="letter")
    files = [each.quiz / "papers.pdf" for each in (course, other)]
    assert [round(PdfReader(file).pages[0].mediabox.width) for file in files] == [595, 612]
    assert ["BFS takes the node" in " ".join(words(file)) for file in files] == [False, True]


def test_a_source_can_be_edited_and_set_and_an_update_keeps_the_edit(tmp_path):
    course = Course(tmp_path, versions=1, pdf=True)
    source = course.quiz / "source" / "A.typ"
    source.write_text(source.read_text("utf-8") + "Good luck!", encoding="utf-8")
    typst.compile(source, output=tmp_path / "own.pdf")
    assert "Good luck!" in pdf_pages(tmp_path / "own.pdf")[-1]
    notes = course.update(SHEET.replace("reach?", "get to?"), pdf=True).notes
    assert "source/A-old-1.typ" in " ".join(notes)
    assert "Good luck!" in source.with_name("A-old-1.typ").read_text("utf-8")
    assert "get to?" in source.read_text("utf-8")


def fill(course, name, *lines):
    file = course.quiz / name
    file.write_text(file.read_text("utf-8") + "\n".join(lines), encoding="utf-8")


def test_some_students_answers_are_typed_in_and_others_marks(tmp_path):
    course = Course(tmp_path, SHEET + ESSAY, versions=2)
    fill(course, "answers.csv", "s1,Ann,A,6,G,,24,")
    fill(course, "hand-marks.csv", "s1,Ann,A,,,,,3", "s2,Bo,B,2,0.5,1,0,4", "s3,Cy,B,2,,1,0,4")
    course.grade(course.quiz / "answers.csv")
    totals = {row["id"]: row["total"] for row in rows(course.marks)}
    assert totals == {"s1": "6", "s2": "7.5", "s3": "incomplete"}
    before = (course.quiz / "hand-marks.csv").read_bytes()
    course.update(SHEET.replace("reach?", "get to?") + ESSAY)
    assert (course.quiz / "hand-marks.csv").read_bytes() == before


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("s1,,A,3,1,1,2", "must be 0 to 2"),
        ("s1,,A,x,1,1,2", "Give a number"),
        ("s1,,A,2,1", "fewer cells"),
    ],
)
def test_a_mark_in_doubt_stops_the_marking(tmp_path, line, message):
    course = Course(tmp_path, versions=1)
    fill(course, "hand-marks.csv", line)
    with pytest.raises(InputError, match=message):
        course.grade(course.quiz / "answers.csv")


def test_a_table_of_marks_may_be_saved_with_semicolons_capitals_and_remarks(tmp_path):
    course = Course(tmp_path, versions=1, questions="1,2")
    course.write("quiz/hand-marks.csv", "ID;VERSION;1 (OF 2);2 (OF 1);Remarks\r\n007;A;1,5;1;Neat")
    assert course.grade(course.quiz / "answers.csv").totals == {"007": 2.5}


def test_a_paper_that_is_wholly_marked_with_a_pen_is_not_listed_as_missing(tmp_path):
    course = Course(tmp_path, versions=1)
    fill(course, "hand-marks.csv", "s1,,A,2,1,1,2")
    assert not course.grade(course.quiz / "answers.csv").problems
    assert course.feedback("s1").count("Your answer is on paper.") == 4
    assert "Not answered" not in course.feedback("s1")


def test_an_empty_cell_of_marks_is_named(tmp_path):
    course = Course(tmp_path, versions=1)
    fill(course, "hand-marks.csv", "s1,,A,2,,1,2")
    (problem,) = course.grade(course.quiz / "answers.csv").problems
    assert re.match(r"unmarked: .*s1.*: hand-marks.csv has no mark for 2\.", str(problem))


def test_a_mark_for_everyone_never_loses_in_silence_to_the_marks_from_paper(tmp_path):
    course = Course(tmp_path, versions=1)
    fill(course, "hand-marks.csv", "s1,,A,2,0,1,2")
    course.adjust("*,2,1,A misprint.")
    with pytest.raises(InputError, match=r"line 2 gives s1 another\. Empty that column"):
        course.grade(course.quiz / "answers.csv")
    table = course.quiz / "hand-marks.csv"
    table.write_bytes(table.read_bytes().replace(b"A,2,0,", b"A,2,,"))
    assert course.grade(course.quiz / "answers.csv").totals == {"s1": 6}


def test_marks_are_never_read_as_answers(tmp_path):
    course = Course(tmp_path, versions=1)
    fill(course, "hand-marks.csv", "s1,,A,2,1,1,2")
    assert course.grade(course.quiz / "hand-marks.csv").totals == {"s1": 6}
    with pytest.raises(InputError, match="holds marks, not answers"):
        course.grade(course.write("copy.csv", (course.quiz / "hand-marks.csv").read_bytes()))


def test_the_empty_tables_of_a_roster_take_nothing_from_a_notebook(tmp_path):
    course = Course(tmp_path)
    work = course.write("a.ipynb", course.sat("s1", {1: 6}))
    alone = course.grade(work)
    both = course.grade(work, course.quiz / "answers.csv")
    assert (both.totals, both.changes) == (alone.totals, [])
    assert both.totals["s1"] == 2
