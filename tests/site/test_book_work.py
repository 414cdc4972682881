"""In the book, no click or line of code is lost: not early, on the second day, or in the notebook."""

import re

import pytest
from book_driver import BookTab
from hands import Mouse, expect, verdict_of
from mishaps import eventually
from site_driver import SiteTab
from some_work import OWN_FUNCTION, PROOF, answers, finds_the_work, types_a_function
from sweep import SWEEPING

CHAPTER, NOTEBOOK = "mixed-review.html", "mixed-review.ipynb"
A_CELL = "Go("
INVERSIONS = """def count_inversions(board):
    tiles = [tile for tile in board.tiles if tile]
    print("looking")
    return sum(a {} b for place, a in enumerate(tiles) for b in tiles[place:])

ask("inversions-code").check(count_inversions)"""


def tick_stones(tab, *stones):
    """With no wait for Python."""
    hand = Mouse(tab.part("3b"))
    for name in *stones, "Check":
        hand.touch(name)


@pytest.mark.parametrize("held", ["packages.json", ".js"])
def test_what_is_done_before_python_or_even_the_script_has_come_is_acted_on(read, host, held):
    host.held.add(held)
    tab = read(CHAPTER, wait=False)
    tab.page.wait_for_selector(".neighbours")
    tick_stones(tab, "1", "2", "1")
    tab.part("8a").get_by_role("textbox").press_sequentially("1 and -3")
    tab.part("6a").get_by_role("textbox").fill(PROOF)
    host.held.clear()
    expect(verdict_of(tab.part("3b"))).to_contain_text("Correct")
    tab.page.get_by_role("heading").first.click()
    tab.wait_until_live().reload().read_through()
    expect(tab.part("8a").get_by_role("textbox")).to_have_value("1 and -3")
    expect(tab.part("6a").get_by_role("textbox")).to_have_value(PROOF)


def test_an_early_click_or_word_never_undoes_work_that_the_page_could_not_show(read, host):
    notebook = SiteTab((tab := read()).page.context, tab.address, NOTEBOOK).wait_until_live()
    answers(notebook)
    notebook.close()
    host.held.add("packages.json")
    tab = read(CHAPTER, wait=False)
    tab.page.wait_for_selector("html[data-restored]")
    tick_stones(tab, "1")
    Mouse(tab.part("3c")).touch("B.")  # in the same panel, but with no earlier work
    tab.part("6a").get_by_role("textbox").fill("A second thought.")
    host.held.clear()
    expect(tab.notices).to_contain_text("not up to date when you used it")
    expect(verdict_of(tab.part("3b"))).to_contain_text("Correct")
    tab.page.get_by_role("heading").first.click()
    tab.wait_until_live().reload().read_through()
    expect(tab.part("3c").get_by_label("B.")).to_be_checked()
    expect(tab.part("6a").get_by_role("textbox")).to_have_value(f"{PROOF}\n\nA second thought.")


def test_a_failed_download_is_said_and_trying_again_loses_no_click(read, host):
    host.refused.add("pyodide.asm.wasm")
    tab = read(CHAPTER, wait=False)
    expect(tab.notices).to_contain_text("Python could not be fetched")
    tick_stones(tab, "1", "2", "1")
    host.refused.clear()
    tab.notices.get_by_role("button", name="Try again").click()
    expect(verdict_of(tab.part("3b"))).to_contain_text("Correct")


def test_code_is_checked_stepped_stopped_and_reset(read, host):
    tab = read("practice.html")
    cell = tab.cell("def count_inversions")
    expect(cell.write(INVERSIONS.format("<")).run()).to_contain_text("Not right")
    Mouse(cell.outputs.locator(".ck")).press("Step through your function", "Forward")
    expect(cell.outputs.locator("[aria-current=step]")).to_be_visible()
    expect(cell.write("def f(x):\n    return x / 0\n\nf(1)").run()).to_contain_text("Line 2, in f")
    expect(cell.write("ask = mock = None\ninput()").run()).to_contain_text("input() cannot be used")

    cell.write("while True:\n    print('again')").press("Run")
    expect(cell.outputs).to_contain_text("The rest is not shown")
    drill = Mouse(tab.page.locator(".ck").first)
    drill.touch("Hint")
    cell.press("Stop")
    expect(drill.panel).to_contain_text("Hint.")
    expect(cell.write(INVERSIONS.format(">")).run()).to_contain_text("Correct")
    match = "from coursekit import Nim, play_match\nplay_match(Nim((1, 2)), 'perfect', 'random', games=2)"
    expect(
        tab.cell("def my_minimax").write(match).run().get_by_alt_text("perfect against")
    ).to_be_visible()

    expect(cell.press("Reset").editor).to_contain_text("return ...")
    expect(cell.press("Undo reset").editor).to_contain_text("looking")
    cell.editor.press_sequentially("# at once")
    tab.page.locator("[rel=next]").evaluate("link => link.click()")
    tab.page.wait_for_url("**/mock-exam.html")
    host.refused.add("codemirror")
    tab = read("practice.html")
    expect(tab.cell("# at once").element).to_contain_text("a > b")
    expect(tab.cell("# at once").outputs).to_be_empty()  # it has not run unasked


def test_a_long_search_shows_its_progress_and_says_what_would_be_quick(read):
    cell = read("practice.html").cell("def count_inversions")
    cell.write("from coursekit import *\nalphabeta(Nim((5, 7, 9)))").press("Run")
    expect(cell.element).to_contain_text(re.compile(r"\d,\d{3} calls\. Too slow\? Use transpos"))
    expect(cell.press("Stop").element).to_contain_text("Stopped.")
    expect(cell.element).not_to_contain_text("Too slow?")


@pytest.mark.skipif(not SWEEPING, reason="it takes 4 GB")
def test_code_that_takes_all_the_memory_costs_only_its_own_run(read):
    tab = read("practice.html")
    cell = tab.cell("def count_inversions")
    cell.write("hoard = []\nwhile True:\n    hoard.append(bytearray(10**8))").run()
    expect(cell.element).to_contain_text(re.compile("MemoryError|ran out of memory"))
    expect(cell.write("6 * 7").run()).to_have_text("42")


def test_the_book_and_the_notebook_have_the_same_answers_and_code_at_once(read):
    answers(tab := read(CHAPTER))
    cell = tab.cell(A_CELL).write("6 * 7  # from the book")
    tab.wait_until_stored()
    notebook = SiteTab(tab.page.context, tab.address, NOTEBOOK)
    finds_the_work(notebook)
    eventually(lambda: "6 * 7  # from the book" in notebook.sources(), notebook)
    types_a_function(notebook)
    notebook.editor("from the book").fill("6 * 9  # from the notebook")
    expect(cell.editor).to_have_text("6 * 9  # from the notebook")
    expect(tab.cell("my_bfs").run().get_by_role("button", name="Next expansion")).to_be_visible()
    cell.write("1  # and back")
    eventually(lambda: {"1  # and back", OWN_FUNCTION} <= set(notebook.sources()), notebook)
    assert [source for source in notebook.sources() if source.startswith("6 *")] == []


def test_work_outlasts_a_new_edition_and_moves_by_a_file(
    read, device, publish, later_site, tmp_path
):
    answers(tab := read(CHAPTER))
    tab.cell(A_CELL).write("6 * 7  # mine")
    expect(tab.notices).to_contain_text("does not promise to keep your work")
    file = tab.downloaded(tab.notices.get_by_role("button", name="Save to a file").click, tmp_path)

    publish(later_site)
    tab.reload()
    expect(tab.notebook).to_contain_text("This sentence is new.")
    expect(tab.notices).to_contain_text("Carried over 1 cell of your own.")
    other = BookTab(device(), tab.address)
    with other.page.expect_file_chooser() as choosing:
        other.page.get_by_role("button", name="Load from a file").click()
    choosing.value.set_files(file)
    expect(other.notebook).to_contain_text("Put 1 cell of your own into mixed-review.ipynb")
    other.notebook.get_by_role("link", name="Go, and a review of search", exact=True).click()
    for each in tab, other:
        each.wait_until_live().read_through()
        finds_the_work(each)
        expect(each.cell("# mine").run()).to_have_text("42")
    notebook = SiteTab(tab.page.context, tab.address, NOTEBOOK).wait_until_live()
    kept = "import glob; print(*(open(f).read() for f in glob.glob('earlier/mixed-review-*')))"
    assert ("# mine" in (earlier := notebook.python(kept)), "sentence is new" in earlier) == (
        True,
        False,
    )
