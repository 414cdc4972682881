"""Python in a browser has 32-bit sizes and hashes, and no threads. No answer may depend on that."""

import inspect
import json

import nbformat
import pytest
from hands import Mouse, expect
from site_driver import PATIENCE, Host, SiteTab, profile
from sweep import SWEEPING, scaled

from coursekit.base.files import NOTEBOOKS

# A worked edition has all of its chapter's figures and controls, and checks every answer.
WORKED = [f"solutions/{file.name}" for file in sorted(NOTEBOOKS.glob("solutions/*.ipynb"))]
CHAPTERS = [name.removeprefix("solutions/") for name in WORKED] if SWEEPING else []
REFUSALS = {
    'draw(Board("12/3_")).save("a.png")': "Save the figure as .svg",
    'draw(Board("12/3_")).save("a.pdf")': "Save the figure as .svg",
    'steps(bfs(TilePuzzle("12/_3"))).save("a.pptx")': "cannot write PowerPoint",
    'make_quiz("sliding-tiles", "quiz", versions=1, seed=1, questions=["9"])': "pdf=False",
    'solve(Board.ordered(4, 4).shuffled(seed=1), tables="large")': 'leave out tables="large"',
    "import matplotlib.pyplot": "install coursekit on a computer",
}


@pytest.fixture(scope="module")
def tab(site, tmp_path_factory):
    """The page takes long to load, so these tests take turns in it."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE / 4)
    folder = tmp_path_factory.mktemp("profile")
    with (
        Host(site) as host,
        sync_playwright() as playwright,
        profile(playwright, folder) as browser,
    ):
        opened = SiteTab(browser, f"{host.address}/")
        opened.page.set_default_timeout(600_000)
        yield opened
    assert opened.other_hosts() == set()


@pytest.fixture(autouse=True)
def _tell_how_the_page_was_left(tab):
    """Pytest shows this if the test fails. A wait that ran out says nothing of why."""
    yield
    dialogs = tab.page.locator(".jp-Dialog").all_inner_texts()
    print(*tab.notebook_states(), *dialogs, *tab.errors[-10:], sep="\n")


def texts(outputs):
    """Of the results and errors. Progress bars are left out."""
    shown = (output for output in outputs if output["output_type"] in ("execute_result", "error"))
    return [output.get("evalue") or "".join(output["data"]["text/plain"]) for output in shown]


def expected(name):
    """`make test` sees that CPython gives these saved outputs."""
    notebook = nbformat.read(NOTEBOOKS / name, as_version=4)
    return {cell.id: texts(cell.outputs) for cell in notebook.cells if cell.cell_type == "code"}


@pytest.mark.parametrize("name", [*WORKED, *CHAPTERS, "practice.ipynb"])
def test_a_notebook_runs_to_its_end_and_shows_what_cpython_does(name, tab):
    tab.switch_to(name)
    tab.command("notebook:clear-all-cell-outputs")
    tab.run_all()
    shown = {id: texts(outputs) for id, outputs in tab.outputs().items()}
    assert shown == expected(name)
    if name == "practice.ipynb":
        practises_and_meets_code_that_never_ends(tab)
    tab.close_notebook()
    tab.switch_to("start.ipynb")
    listed = tab.python("import coursekit; print(coursekit.chapters())")
    assert listed.count("parts right. Begin") == len(WORKED)


def checked_answers(seeds):
    """For each part of each sheet, and each fresh question: its answer, verdict and solution."""
    from coursekit import ask, open_sheet
    from coursekit.base.files import DATA
    from coursekit.questions.fresh import DIFFICULTIES
    from coursekit.questions.recipe import recipes

    parts = {
        f"{file.stem} {part.id}": part
        for file in DATA.glob("sheets/*.toml")
        for part in open_sheet(file.stem)
    }
    for kind in recipes():
        for seed in range(seeds):
            parts[f"{kind} {seed}"] = ask(kind, seed=seed, difficulty=DIFFICULTIES[seed % 3])
    return {
        name: [repr(part), repr(part.check(part.answer)), repr(part.solution())]
        for name, part in parts.items()
    }


def test_every_sheet_and_every_kind_has_the_same_answers(tab):
    tab.switch_to("start.ipynb")
    seeds = scaled(3, 30)
    code = f"import json; print(json.dumps(checked_answers({seeds})))"
    printed = tab.python(f"{inspect.getsource(checked_answers)}\n{code}")
    assert printed.endswith("}"), printed
    expected = checked_answers(seeds)
    assert len(expected) > 300
    assert json.loads(printed[printed.index("{") :]) == expected


def test_what_a_browser_cannot_do_names_the_alternative(tab):
    tab.switch_to("start.ipynb")
    tab.python("from coursekit import *")
    said = {code: tab.python(code) for code in REFUSALS}
    assert {code: text for code, text in said.items() if REFUSALS[code] not in text} == {}
    listing = "import os; print([n for n in os.listdir() if n.startswith(('a.', 'quiz'))])"
    assert tab.python(listing) == "[]"
    for alternative in (
        'plot({"a": 9, "b": 99}).save("a.svg"); draw(Board("12/3_")).save("a.tex")',
        'make_quiz("sliding-tiles", "quiz", versions=1, seed=1, questions=["9"], pdf=False)',
    ):
        assert tab.python(f"{alternative}; print('done')") == "done"
    assert "data:image/png" in tab.python(
        'print(play("12/_3", picture="square.png").texts, play("12/_3", picture="square.png").view)'
    )


def practises_and_meets_code_that_never_ends(tab):
    drill = tab.notebook.locator(".ck").first
    for _ in range(3):
        before = drill.locator(".question").inner_html()
        Mouse(drill).press("Solution", "Next question")
        assert drill.locator(".question").inner_html() != before
    expect(drill.get_by_role("alert")).to_be_empty()
    for body in "while True:\n        board = board", "return endless(board)":
        code = f"def endless(board):\n    {body}\nprint(ask('inversions-code').check(endless))"
        assert "Not right" in tab.python(code)
    assert tab.python("print(6 * 7)") == "42"
