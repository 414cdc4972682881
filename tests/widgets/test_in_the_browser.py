import pytest
from lab_driver import open_lab

SETUP = """from coursekit import *
tiles, trees = open_sheet("sliding-tiles"), open_sheet("game-trees")"""
BOARD = 'play(TilePuzzle("412/_53"))'
ASTAR = 'step_through(astar(tiles["23"].instance))'
PRUNING = 'step_through(alphabeta(GameTree("A(B=4,C(D=2,E=9))")))'
MAP = 'ask("astar-order", tiles["22"].instance)'
CUTS = 'ask("pruned-nodes", GameTree("A(B=4,C(D=2,E(F=9)))"))'
NOUGHTS = 'play(TicTacToe("xx./oo./..."))'
DIE = 'play(DieMaze("#.6/#.#/1.#"))'
PRACTICE = 'practice("taxicab", seed=1)'
QUESTIONS = ['trees["17"]', 'tiles["22"]', 'tiles["12"]', 'tiles["19"]', 'tiles["21"]']


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    cells = [SETUP, BOARD, ASTAR, PRUNING, MAP, CUTS, NOUGHTS, DIE, PRACTICE, *QUESTIONS]
    with open_lab(tmp_path_factory.mktemp("lab"), cells) as opened:
        yield opened


def shows(widget, text):
    from playwright.sync_api import expect

    expect(widget).to_contain_text(text, timeout=30_000)


def press(widget, name):
    widget.get_by_role("button", name=name).click()


def test_click_and_key_a_board_to_solved(lab):
    board = lab.widget(BOARD)
    shows(board, "moves0misplaced4taxicab4linear conflict4")
    for moves, tile in enumerate("4123", 1):
        press(board, f"tile {tile},")
        shows(board, f"moves{moves}")
    shows(board, "Solved!")
    press(board, "Reset")
    shows(board, "moves0")
    board.get_by_role("application").focus()
    for key in "Left", "Up", "Right", "Right", "Down":  # the first is off the board
        lab.page.keyboard.press(f"Arrow{key}")
    shows(board, "moves4misplaced0")
    press(board, "Reset")
    shows(board, "moves0")
    press(board, "Watch the solver")
    shows(board, "Solved!")


def test_practice_goes_on_and_follows_the_ticks(lab):
    panel = lab.widget(PRACTICE)
    panel.get_by_role("textbox").fill("99")
    press(panel, "Check")
    shows(panel, "0 right of 1 tried")
    press(panel, "Next question")
    shows(panel, "0 right of 1 tried")
    lab.page.wait_for_timeout(300)
    assert panel.get_by_role("textbox").input_value() == ""
    panel.get_by_label("taxicab", exact=True).uncheck()
    panel.get_by_label("candy", exact=True).check()
    panel.get_by_label("difficulty").select_option("hard")
    press(panel, "Next question")
    shows(panel, 'difficulty="hard"')
    assert "Candy graph" in panel.get_by_role("img").get_attribute("alt")


def test_scrub_astar(lab):
    stepper = lab.widget(ASTAR)
    stepper.get_by_role("slider").fill("4")
    shows(stepper, "Discovered E. Take C, whose f = 20 + 24 = 44 is the least in the frontier.")
    shows(stepper, "step 4: C")
    press(stepper, "Back")
    shows(stepper, "Take D")
    stepper.get_by_role("slider").press("End")
    shows(stepper, "It is the goal")


def test_scrub_and_play_alphabeta(lab):
    stepper = lab.widget(PRUNING)
    stepper.get_by_role("slider").fill("6")
    shows(stepper, "step 6 of 9")
    press(stepper, "Forward")
    shows(stepper, "At C: α = 4 (from A–B) > β = 2 (from C–D), so skip E.")
    press(stepper, "Play")
    shows(stepper, "Leave A. Its value is 4.")


def test_type_values_into_a_tree(lab):
    question = lab.widget('trees["17"]')
    assert question.locator("img").count() == 1
    for node, value in zip("ABCD", "3317", strict=True):
        question.get_by_label(f"value of {node}").fill(value)
    press(question, "Check")
    shows(question, "Look again at D")
    question.get_by_label("value of D").fill("9")
    lab.page.keyboard.press("Enter")
    shows(question, "✓ Correct")


def test_click_branches_to_prune(lab):
    question = lab.widget(CUTS)
    press(question, "branch to F")
    press(question, "Check")
    shows(question, "An inner node that is never visited counts too")
    press(question, "branch to E")
    press(question, "Check")
    shows(question, "✓ Correct")


def test_fill_a_table(lab):
    question = lab.widget('tiles["22"]')
    for row, cells in {"DSF": "0 20 10 inf", "ETD": "0 40 32 inf"}.items():
        for node, cell in zip("ABCZ", cells.split(), strict=True):
            question.get_by_label(f"{row} of {node}").fill(cell)
    for node, verdict in ("B", "Look again at the node done"), ("C", "✓ Correct"):
        question.get_by_label("node done").select_option(node)
        press(question, "Check")
        shows(question, verdict)


def test_order_a_proof_by_keyboard(lab):
    question = lab.widget('tiles["12"]')
    for step in "Joining", "P is solvable", "Q is solvable", "Each slide", "Check":
        question.get_by_role("button", name=step).press("Enter")
    shows(question, "rests on a step that comes later")
    for step in "Joining", "Joining", "Check":
        question.get_by_role("button", name=step).press("Space")
    shows(question, "✓ Correct")


def test_a_map_stops_the_first_impossible_choice(lab):
    question = lab.widget(MAP)
    for node in "AB":
        press(question, f"take {node}")
    shows(question, "Step 2 cannot happen: B has f = 20 + 20 = 40")
    for name in "take C", "take Z", "Check":
        press(question, name)
    shows(question, "✓ Correct")


def test_fields_and_choices(lab):
    question = lab.widget('tiles["19"]')
    for label, count in zip(["i", "ii", "iii", "iv"], "5536", strict=True):
        question.get_by_label(f"19a ({label}) answer").fill(count)
    press(question, "Check 19a")
    shows(question, "✓ Correct")
    choice = lab.widget('tiles["21"]')
    for option in "BFS", "taxicab", "misplaced":
        choice.get_by_label(option).check()
    press(choice, "Check")
    shows(choice, "✓ Correct")


def test_tictactoe_and_a_die(lab):
    game = lab.widget(NOUGHTS)
    press(game, "Show each move's value")
    press(game, "a3, loss")
    shows(game, "o played c2. o wins.")
    die = lab.widget(DIE)
    for steps, key in enumerate(["Right", "Up", "Up", "Right"], 1):
        die.get_by_role("group").press(f"Arrow{key}")
        shows(die, f"{steps} step")
    shows(die, "Solved in 4 steps")


def test_every_control_has_a_name_and_nothing_went_wrong(lab):
    nameless = lab.page.locator(".ck :is(button, input, select)").evaluate_all(
        "all => all.filter(e => !(e.ariaLabel || e.textContent || e.labels.length)).map(e => e.outerHTML)"
    )
    assert nameless == []
    assert [
        url for url in lab.requests if not url.startswith(("http://127.0.0.1:", "blob:", "data:"))
    ] == []
    assert lab.errors == []
