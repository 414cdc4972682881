"""In `coursekit lab`, a chapter is live when it opens, and nothing blanks it or loses work."""

import json
import shutil

import mishaps
import pytest
from hands import expect
from lab_driver import Server, Tab
from mishaps import CHAPTER, eventually

from coursekit.base.files import NOTEBOOKS
from coursekit.base.store import FILE_NAME
from coursekit.teaching.workspace import copy_notebooks


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("course")) as started:
        yield started


@pytest.fixture
def visit(browser, server, tmp_path):
    """Opens a chapter as it was shipped, in one student's browser."""
    shutil.copy(NOTEBOOKS / CHAPTER, server.folder)
    shutil.rmtree(server.folder / ".coursekit" / "workspaces", ignore_errors=True)
    tabs = []

    def visited(name=CHAPTER, **options):
        tabs.append(Tab(tabs[0].page.context if tabs else browser, server, name, **options))
        return tabs[-1]

    yield visited
    tabs[0].page.screenshot(path=tmp_path / "tab.png")  # for when a test fails
    tabs[0].close_notebooks()
    tabs[0].close()


def test_run_all_at_once_then_each_restart_and_a_broken_cell(visit, server):
    mishaps.presses_run_all_at_once(tab := visit(wait=False))
    wakes_after_the_kernel_or_the_server_restarts(tab, server)
    stays_shut_down_until_start_is_pressed(tab)
    mishaps.breaks_a_cell_and_runs_all(tab)


def test_the_page_never_jumps_and_a_slow_machine_saves(visit, server):
    mishaps.keeps_its_place_while_it_wakes(tab := visit(wait=False))
    mishaps.scrolls_up_after_a_jump(tab)
    saves_own_words_at_once_on_ctrl_s(tab, server)
    mishaps.saves_on_a_slow_machine(tab)
    mishaps.runs_nothing_that_was_changed(tab, lambda: tab.open(CHAPTER))
    mishaps.runs_nothing_from_elsewhere(tab)


def wakes_after_the_kernel_or_the_server_restarts(tab, server):
    mishaps.watch(tab)
    tab.restart_kernel()
    tab.wait_until_live()
    mishaps.answers_a_question(tab)
    words = tab.question(28).locator("textarea").first
    words.fill("Typed at the last moment.")
    server.stop()
    expect(tab.page.get_by_text("Jupyter cannot be reached").first).to_be_attached()
    mishaps.writes(tab, "def my_alphabeta", "with no server")
    server.start()
    mishaps.has_every_question(tab.wait_until_live())
    mishaps.answers_a_question(tab)
    eventually(lambda: "with no server" in (server.folder / CHAPTER).read_text(), tab)
    expect(words).to_have_value("Typed at the last moment.")
    mishaps.was_calm(tab)


def stays_shut_down_until_start_is_pressed(tab):
    tab.page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    expect(tab.banner).to_contain_text("Python has stopped")
    tab.start()
    mishaps.answers_a_question(tab)


def test_two_tabs(visit):
    mishaps.works_in_two_tabs(one := visit().wait_until_live(), two := visit().wait_until_live())
    one.restart_kernel()  # which they share
    one.wait_until_live()
    mishaps.answers_a_question(two.wait_until_live())
    eventually(lambda: not two.notebook.locator(".ck [aria-busy=true]").count(), two, 20)


def saves_once_a_cell_that_is_cut_brought_back_and_pasted(tab):
    cells = len(tab.sources())
    tab.editor("def count_inversions").click()
    for command in "cut-cell", "undo-cell-action", "paste-cell-below":
        tab.command(f"notebook:{command}")
    mishaps.writes(tab, "def count_inversions", "twin")
    eventually(lambda: "# twin" in str(tab.stored()), tab)
    expect(tab.page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
    assert len(tab.stored()) == len(tab.sources()) == cells + 1


def test_a_pasted_cell_and_a_quiz_while_python_is_busy(visit, tmp_path):
    tab = visit("practice.ipynb").wait_until_live()
    saves_once_a_cell_that_is_cut_brought_back_and_pasted(tab)
    panel = mishaps.opens_a_quiz(tab, tmp_path)
    mishaps.downloads_a_quiz_while_python_is_busy(tab, panel, tmp_path)
    mishaps.closes_a_quiz_while_python_is_busy(tab, panel)


@pytest.mark.parametrize("how", ["the button", "the command"])
def test_an_open_chapter_takes_its_new_edition(visit, server, how):
    old = json.loads((file := server.folder / CHAPTER).read_bytes())
    old["metadata"]["coursekit"]["edition"] = "before"
    del old["cells"][0]
    file.write_text(json.dumps(old))
    tab = visit().wait_until_live()
    mishaps.writes(tab, "def my_alphabeta", "mine")
    if how == "the button":
        tab.notebook.get_by_role("button", name="Update").click()
    else:
        eventually(lambda: "# mine" in file.read_text(), tab)
        with mishaps.deaf(tab):  # or the new edition might come before the typing
            copy_notebooks(server.folder, update=True)
            mishaps.writes(tab, "mock_exam(", "not yet saved")
        eventually(lambda: "not yet saved" in file.read_text(), tab)
    expect(tab.notebook.get_by_role("heading", name="Minimax and alpha-beta")).to_be_attached()
    mishaps.has_every_question(tab.wait_until_live())
    expect(tab.banner).to_be_empty()
    assert (str(tab.stored()).count("# mine"), '"before"' in file.read_text()) == (1, False)


def test_a_middle_click_opens_a_chapter_in_a_new_tab(visit):
    tab = visit("start.ipynb").wait_until_live()
    with tab.page.context.expect_page() as opened:
        tab.notebook.get_by_role("link", name="Minimax and alpha-beta", exact=True).click(
            button="middle"
        )
    expect(opened.value.get_by_role("heading", name="Minimax", exact=True)).to_be_attached()
    opened.value.close()


def saves_own_words_at_once_on_ctrl_s(tab, server):
    tab.question(28).locator("textarea").first.fill("The least code.")
    tab.page.keyboard.press("Control+s")
    progress = server.folder / FILE_NAME
    # Typing is otherwise gathered for five seconds.
    eventually(lambda: progress.exists() and "least code" in progress.read_text(), tab, 4)


def test_a_term_leads_to_its_entry_in_the_glossary(visit):
    tab = visit("comparing-searches.ipynb").wait_until_live()
    tab.notebook.get_by_role("link", name="uniform-cost search", exact=True).click()
    entry = tab.page.get_by_role("heading", name="uniform-cost search")
    expect(entry).to_be_in_viewport()


_MOVE_A_CELL_AND_CLOSE_AS_IT_SAVES = """() => {
  const panel = jupyterapp.shell.currentWidget;
  const first = panel.model.cells.get(0).id;
  const { contents } = jupyterapp.serviceManager;
  const get = contents.get.bind(contents);
  contents.get = (...request) => new Promise((done) => setTimeout(done, 200)).then(() => get(...request));
  panel.context.saveState.connect((_, state) => state === "started" && setTimeout(() => panel.close(), 100));
  panel.model.sharedModel.moveCell(0, 1);
  return first;
}"""


def test_a_moved_cell_is_kept_if_the_notebook_is_closed_as_it_saves(visit, server):
    (tab := visit()).wait_until_live()
    moved = tab.page.evaluate(_MOVE_A_CELL_AND_CLOSE_AS_IT_SAVES)
    expect(tab.page.locator(".jp-NotebookPanel")).to_have_count(0)
    assert json.loads((server.folder / CHAPTER).read_bytes())["cells"][1]["id"] == moved
