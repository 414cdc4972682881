"""What an impatient student does to a notebook. The lab's tests and the site's both live through it."""

import json
import time
from contextlib import contextmanager
from itertools import pairwise

from hands import expect

from coursekit import make_quiz

QUESTIONS = 30
CHAPTER = "game-trees.ipynb"
SAVED = "✓ It is in the saved file."
QUIZ = 'title = "Week 2"\n[[question]]\nkind = "taxicab"\ninstance = "431/_25"\nfresh = false'
_FRONT = "jupyterapp.shell.currentWidget"
_ALL_HTML = "panels => panels.map(panel => panel.innerHTML).join()"

# Jupyter's own timer may save at any moment of another save.
_AUTOSAVES = f"""() => {{
  for (const wait of [0, 200, 500, 900]) setTimeout(() => {_FRONT}.context.save(), wait);
}}"""
_STOP_HEARING = """() => {
  const { contents } = jupyterapp.serviceManager;
  const get = contents.get.bind(contents);
  window.isDeaf = true;
  contents.get = (path, options) =>
    window.isDeaf && options?.content ? Promise.reject(new Error("deaf")) : get(path, options);
}"""

# Between frames, a cell may have grown that the page will make up for before it paints.
_TOP_AS_PAINTED = """element => new Promise(resolve => new ResizeObserver((_, observer) => {
  observer.disconnect();
  resolve(element.getBoundingClientRect().top);
}).observe(element))"""

# It notes the fewest cells that have an output, and any dialog, from now on.
_WATCH = f"""() => {{
  const count = () => [...{_FRONT}.model.cells].filter(cell => cell.outputs?.length).length;
  const dialogs = document.getElementsByClassName("jp-Dialog"); // it keeps itself up to date
  window.seen = {{ first: count(), fewest: count(), dialogs: [], states: new Set() }};
  clearInterval(window.watching);
  window.watching = setInterval(() => {{
    seen.states.add({_FRONT}?.node.dataset.python);
    seen.fewest = Math.min(seen.fewest, count());
    for (const dialog of dialogs) seen.dialogs.push(dialog.textContent);
  }}, 20);
}}"""


def eventually(holds, tab, seconds=60):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, "It never came about."
        tab.page.wait_for_timeout(200)


@contextmanager
def deaf(tab):
    """The tab cannot read its file, and so learns of no change to it."""
    tab.page.evaluate(_STOP_HEARING)
    yield
    tab.page.evaluate("window.isDeaf = false")


def watch(tab):
    tab.page.wait_for_function(f"window.jupyterapp && {_FRONT}?.context?.isReady", polling=20)
    tab.page.evaluate(_WATCH)


def was_calm(tab):
    """No dialog came, and only the cell being run was ever without its output."""
    seen = tab.page.evaluate("seen")
    assert seen["dialogs"] == []
    assert seen["fewest"] >= seen["first"] - 1


def answers_a_question(tab):
    question = tab.question(2)
    question.get_by_role("button", name="Solution").first.click()
    expect(question.get_by_role("button", name="Hide solution").first).to_be_visible()
    question.get_by_role("button", name="Hide solution").first.click()
    expect(question.get_by_role("button", name="Hide solution")).to_have_count(0)
    assert "undefined" not in tab.notebook.locator(".ck").evaluate_all(_ALL_HTML)


def has_every_question(tab):
    expect(tab.notebook.locator(".ck:not(.asleep) [data-question]")).to_have_count(QUESTIONS)


def presses_run_all_at_once(tab):
    """The tab has not waited for anything."""
    watch(tab)
    tab.command("notebook:run-all-cells")
    tab.wait_until_live()
    was_calm(tab)
    has_every_question(tab)
    answers_a_question(tab)


def breaks_a_cell_and_runs_all(tab):
    tab.editor("tree = GameTree").fill('tree = GameTree("A(B")')
    tab.run_all()
    has_every_question(tab)
    error = tab.notebook.locator(".jp-OutputArea-output", has_text="InputError")
    assert [text.strip().count("\n") for text in error.all_inner_texts()] == [0]


def writes(tab, cell, words):
    tab.page.bring_to_front()
    tab.editor(cell).click()
    tab.page.keyboard.press("Control+End")
    tab.page.keyboard.type(f" # {words}", delay=20)


def works_in_two_tabs(one, two):
    for tab in one, two:
        watch(tab)
    notes = ["first", "second", "third", "fourth"]
    cells = ["tree = GameTree", "def my_alphabeta", "mock_exam(", "mock_exam("]
    for tab, cell, note in zip([one, two, one, two], cells, notes, strict=True):
        writes(tab, cell, note)
        tab.page.keyboard.press("Control+s")
    for texts in one.stored, one.sources, two.sources:
        eventually(lambda texts=texts: all(f"# {note}" in str(texts()) for note in notes), one)
    saves_a_tab_that_is_behind(one, two)
    one.command("notebook:change-cell-to-markdown")
    kinds = f"[...{_FRONT}.model.cells].map(cell => cell.type)"
    eventually(lambda: one.page.evaluate(kinds) == two.page.evaluate(kinds), one, 30)
    for tab in one, two:
        assert tab.page.evaluate("seen.dialogs") == []
        expect(tab.page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)


def saves_a_tab_that_is_behind(tab, behind):
    """It saves before it has heard of the other's change."""
    cells = len(tab.sources())
    behind.page.evaluate(_STOP_HEARING)
    writes(tab, "tree = GameTree", "ahead")
    eventually(lambda: "# ahead" in str(tab.stored()), tab)
    assert "# ahead" not in str(behind.sources())
    behind.page.evaluate(f"{_FRONT}.context.save().then(() => {{ window.isDeaf = false }})")
    for texts in behind.sources, tab.sources, tab.stored:
        eventually(lambda texts=texts: "# ahead" in str(texts()), tab, 30)
    assert len(tab.sources()) == cells


def saves_on_a_slow_machine(tab):
    watch(tab)
    cells = len(tab.sources())
    tab.slow_down(4)
    for turn in range(5):
        writes(tab, "def my_alphabeta", f"turn {turn}")
        tab.page.evaluate(_AUTOSAVES)
        tab.page.keyboard.press("Control+s")
        tab.page.wait_for_timeout(400 * turn)
        assert tab.page.evaluate("seen.dialogs") == []
    tab.slow_down(1)
    written = "".join(f" # turn {turn}" for turn in range(5))
    eventually(lambda: written in str(tab.stored()), tab)
    assert (tab.page.evaluate("seen.dialogs"), len(tab.sources())) == ([], cells)


def scrolls_up_after_a_jump(tab):
    tab.notebook.get_by_label("Question 28: ").click()
    expect(tab.question(28)).to_be_in_viewport()
    tab.page.mouse.move(1232, 400)
    tab.page.wait_for_timeout(500)
    tops = [tab.question(28).bounding_box()["y"]]
    for _ in range(40):
        tab.page.mouse.wheel(0, -200)
        tab.page.wait_for_timeout(120)
        tab.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        tops.append(tab.question(28).evaluate("question => question.getBoundingClientRect().top"))
    assert [round(after - before) for before, after in pairwise(tops)] == [200] * 40


def keeps_its_place_while_it_wakes(tab):
    """The tab has not waited for anything."""
    watch(tab)
    heading = tab.notebook.get_by_role("heading", name="A board as a number")
    heading.evaluate("heading => heading.scrollIntoView()")
    before = heading.evaluate(_TOP_AS_PAINTED)
    tab.wait_until_live()
    has_every_question(tab)
    assert not tab.page.evaluate("seen.states.has('stopped')")
    assert abs(heading.evaluate(_TOP_AS_PAINTED) - before) <= 3
    was_calm(tab)
    expect(tab.page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)


def runs_nothing_that_was_changed(tab, reopen):
    """In a cell of the student's, in a collapsed one, and in the setup."""
    tab.page.evaluate(
        f"""() => {{
          for (const cell of {_FRONT}.model.cells) {{
            const source = cell.sharedModel.getSource();
            if (/^(# Setup|tree = |sheet\\["3"\\]$)/.test(source))
              cell.sharedModel.setSource(`was_run = 1\\n${{source}}`);
          }}
        }}"""
    )
    eventually(lambda: str(tab.stored()).count("was_run") == 3, tab)
    reopen()
    tab.wait_until_live()
    assert tab.python("print('was_run' in dir())") == "False"
    expect(tab.notebook.locator("[data-question]")).to_have_count(QUESTIONS - 1)


def opens_a_new_file(tab, name, notebook):
    file = {"type": "notebook", "format": "json", "content": notebook}
    tab.page.evaluate("args => jupyterapp.serviceManager.contents.save(...args)", [name, file])
    tab.command("docmanager:open", {"path": name})
    tab.wait_for(name)


def runs_nothing_from_elsewhere(tab):
    """It is a chapter in all but its place."""
    opens_a_new_file(tab, "sent.ipynb", json.loads(tab.page.evaluate(f"{_FRONT}.model.toString()")))
    expect(tab.banner.get_by_role("button", name="Start")).to_be_visible()
    assert tab.python("print('sheet' in dir())") == "False"


def opens_a_quiz(tab, folder):
    (folder / "sheet.toml").write_text(QUIZ)
    make_quiz(folder / "sheet.toml", folder / "quiz", seed=1, versions=1, pdf=False)
    opens_a_new_file(tab, "A.ipynb", json.loads((folder / "quiz/notebooks/A.ipynb").read_bytes()))
    tab.start()
    panel = tab.notebook.locator(".ck").nth(1)
    panel.get_by_role("textbox").fill("5")
    expect(panel).to_contain_text(SAVED)
    return panel


def downloads_a_quiz_while_python_is_busy(tab, panel, folder):
    tab.keep_python_busy(3)
    panel.get_by_role("textbox").fill("6")
    assert SAVED not in panel.text_content()
    file = tab.downloaded(lambda: tab.command("docmanager:download"), folder)
    assert "'6')" in file.read_text()
    expect(panel).to_contain_text(SAVED)


def closes_a_quiz_while_python_is_busy(tab, panel):
    leaving = "!window.dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    eventually(lambda: not tab.page.evaluate(leaving), tab, 10)
    tab.keep_python_busy(6)
    panel.get_by_role("textbox").fill("7")
    assert tab.page.evaluate(leaving)
    tab.command("application:close")
    tab.page.get_by_role("button", name="Keep it open").click()
    expect(panel).to_contain_text(SAVED)

    tab.keep_python_busy(0.5)
    panel.get_by_role("textbox").fill("8")
    tab.command("application:close")
    expect(tab.page.locator(".lm-TabBar-tab", has_text="A.ipynb")).to_have_count(0)
    tab.command("docmanager:open", {"path": "A.ipynb"})
    tab.wait_for("A.ipynb")
    assert tab.stored()[-1] == "quiz.answer(\"1\", '8')"
    expect(tab.notebook).to_contain_text("Your answer to 1: 8")  # in the still
