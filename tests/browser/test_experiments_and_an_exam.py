"""Both experiments and a mock exam in a real JupyterLab: by mouse, by finger and by keyboard."""

from axe import serious_faults
from hands import Keyboard, Mouse, expect, settle
from lab_driver import write_notebook
from pages import squares_marked

CELLS = [
    "from coursekit import *",
    "experiment(Maze([[0] * 15] * 10, start=(4, 1), target=(4, 13)))",
    'experiment(GameTree("A(B(E=3,F=12,G=8),C(H=2,I=4,J=6),D(K=14,L=5,M=2))"))',
    'mock_exam("own.toml", questions=2)',
]
SHEET = 'title = "Own"\n[[question]]\nkind = "inversions"\ninstance = "154/32_"'
# All in one turn of the page's event loop, so Python cannot answer the first before the last.
FAST_STROKE = """(grid, places) => places.forEach(([clientX, clientY], turn) => {
  const type = turn === 0 ? "pointerdown" : turn < places.length - 1 ? "pointermove" : "pointerup";
  const details = { clientX, clientY, pointerId: 1, isPrimary: true, bubbles: true };
  grid.dispatchEvent(new PointerEvent(type, details));
})"""


class Mazes:
    def __init__(self, panel):
        self.panel, self.page = panel, panel.page
        self.grids = panel.get_by_role("application")
        panel.scroll_into_view_if_needed()

    def points(self, grid, *squares):
        box = self.grids.nth(grid).bounding_box()
        side = box["width"] / 15
        return [(box["x"] + (c + 0.5) * side, box["y"] + (r + 0.5) * side) for r, c in squares]

    def drag(self, grid, *squares):
        first, *rest = self.points(grid, *squares)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def swipe(self, grid, *squares):
        devtools = self.page.context.new_cdp_session(self.page)
        for turn, (x, y) in enumerate(self.points(grid, *squares)):
            touch = {
                "type": "touchMove" if turn else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            devtools.send("Input.dispatchTouchEvent", touch)
            settle(self.panel)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def marked(self, mark):
        settle(self.panel)
        (squares,) = {frozenset(squares_marked(g.inner_html(), mark)) for g in self.grids.all()}
        return squares


def test_as_a_student_would(tab, folder):
    (folder / "own.toml").write_text(SHEET)
    write_notebook(folder / "try.ipynb", CELLS)
    tab.show(folder / "try.ipynb")
    tab.run_all()
    _paints_with_a_mouse(Mazes(tab.panel(1)))
    _paints_with_a_finger(Mazes(tab.panel(1)))
    _paints_with_keys(Mazes(tab.panel(1)))
    _changes_the_tree(tab.panel(2))
    exam = Keyboard(tab.panel(3)).do([("press", "Start"), ("write", "answer", "99")])
    assert serious_faults(tab, "JupyterLab Dark") == []

    tab.restart_kernel()
    tab.run_all()
    answer = exam.panel.get_by_label("question 1: answer")
    expect(answer).to_have_value("99")
    Mouse(exam.panel).press("Hand in", "Hand in anyway")
    expect(exam.panel.get_by_text("Your total: 0 out of 2.")).to_be_in_viewport()
    expect(answer).to_be_disabled()
    expect(exam.panel.get_by_text("Solution to 1.")).to_be_visible()
    Mazes(tab.panel(1)).drag(0, (0, 7), (9, 7))
    expect(tab.panel(1).locator(".said")).to_contain_text("There is no way through")
    assert serious_faults(tab, "JupyterLab Dark") == []
    assert serious_faults(tab, "JupyterLab Light") == []
    assert tab.errors == []


def _paints_with_a_mouse(mazes):
    boxes = [grid.bounding_box() for grid in mazes.grids.all()]
    assert len({box["y"] for box in boxes}) == 1
    mazes.drag(1, (-0.4, 7), (14, 7))  # it ends outside the maze
    assert mazes.marked("wall") == {(row, 7) for row in range(10)}
    assert [grid.bounding_box() for grid in mazes.grids.all()] == boxes
    mazes.drag(2, (4, 7))
    mazes.drag(0, (4, 1), (4, 5))
    expect(mazes.panel.locator('[data-name="A*"]')).to_contain_text("Cost 8 ")

    Mouse(mazes.panel).press("Reset")
    corners = mazes.points(0, (0, 0), (0, 4), (2, 4), (2, 0), (2, 0))
    mazes.grids.first.evaluate(FAST_STROKE, corners)
    assert mazes.marked("wall") == {(r, c) for r in (0, 2) for c in range(5)} | {(1, 4)}


def _paints_with_a_finger(mazes):
    Mouse(mazes.panel).press("Clear", "Mud")
    mazes.swipe(1, (8, 3), (6, 3), (1, 3))
    assert mazes.marked("mud") == {(row, 3) for row in range(1, 9)}
    mazes.swipe(2, (4, 13), (4, 11), (4, 8), (4, 2))
    expect(mazes.panel.locator('[data-name="Greedy"]')).to_contain_text("Cost 1 ")


def _paints_with_keys(mazes):
    keyboard = Keyboard(mazes.panel).do([("press", "Reset", "Wall")])
    keyboard.reach(mazes.grids.first.element_handle())
    # The cursor is where the finger left it, at (4, 2).
    for key in ["Space", "ArrowUp", "Shift+ArrowUp", "Shift+ArrowRight", "ArrowDown", "t"]:
        mazes.page.keyboard.press(key)
    assert mazes.marked("wall") == {(4, 2), (3, 2), (2, 2), (2, 3)}
    expect(mazes.panel.locator(".cursor").first).to_be_visible()
    expect(mazes.panel.locator('[data-name="Dijkstra"]')).to_contain_text("Cost 5 ")


def _changes_the_tree(panel):
    leaf = panel.get_by_label("score of H")
    leaf.click()
    place = leaf.bounding_box()
    panel.page.keyboard.type("-15", delay=15)
    settle(panel)
    expect(panel).to_contain_text("At C, α = 3 is above β = −15")
    expect(leaf).to_have_value("-15")
    expect(leaf).to_be_focused()
    assert leaf.bounding_box() == place
    Keyboard(panel).press("exchange B and C")
    expect(panel.get_by_label("exchange C and B")).to_be_focused()
    expect(panel).to_contain_text("reads 9 of 9 leaves")
    panel.get_by_role("button", name="Best order").tap()
    expect(panel).to_contain_text("reads 5 of 9 leaves")
