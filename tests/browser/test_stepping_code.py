"""In a real JupyterLab: from a check that fails, to the first wrong step of the student's function."""

from axe import serious_faults
from hands import Mouse, expect, settle
from lab_driver import write_notebook

LEAST_ESTIMATE_FIRST = """
from coursekit import *

def my_astar(roads, h, start, goal):
    g, frontier, order = {start: 0}, [start], []
    while frontier:
        town = min(frontier, key=lambda town: (h[town], g[town]))
        frontier.remove(town)
        order.append(town)
        if town == goal:
            return g[town], order
        for other, length in roads[town].items():
            if other not in g:
                frontier.append(other)
            if other not in g or g[town] + length < g[other]:
                g[other] = g[town] + length
    return None, order

ask("astar-code").check(my_astar)
"""
A_LIBRARY_RUN = "step_through(alphabeta(GameTree([[3, 5], [2, [9, 1]]])))"


def test_from_a_failed_check_to_the_first_wrong_step(tab, folder):
    write_notebook(folder / "code.ipynb", [LEAST_ESTIMATE_FIRST.strip(), A_LIBRARY_RUN])
    tab.show(folder / "code.ipynb")
    tab.run_all()
    panel = tab.panel(0)
    expect(panel).to_contain_text("Not right")
    Mouse(panel).press("Step through your function", "Go to the first wrong step")
    expect(panel.locator(".said")).to_contain_text(
        "B was expanded with f = 11 + 1 = 12 while C, with f = 3 + 3 = 6, was waiting."
    )
    here = panel.locator("[aria-current=step]")
    expect(here).to_contain_text("for other, length in roads[town].items():")
    expect(panel.get_by_role("row", name="order")).to_contain_text("[A, B]")
    tab.page.keyboard.press("ArrowLeft")
    settle(panel)
    expect(here).to_contain_text("if town == goal:")
    Mouse(panel).press("Previous expansion")
    expect(panel.locator(".said")).to_contain_text("Expand A")

    Mouse(tab.panel(1)).press("Show the code", "Next node", "Next node", "Next node")
    expect(tab.panel(1).locator(".said")).to_contain_text("Read the leaf D: 3.")
    expect(tab.panel(1).get_by_role("listitem")).to_have_count(4)
    for theme in "JupyterLab Light", "JupyterLab Dark":
        assert serious_faults(tab, theme) == []


def test_on_a_laptop_the_towns_that_the_words_name_are_in_view(tab, folder):
    route = 'RoadMap.example("aima-romania").route("Arad", "Iasi")'
    code = f"from coursekit import *\nstep_through(bfs({route}), code=True)"
    write_notebook(folder / "map.ipynb", [code])
    tab.show(folder / "map.ipynb")
    tab.run_all()
    view = tab.panel(0).locator(".view")
    for town, roads in ("Arad", 3), ("Sibiu", 4), ("Bucharest", 4), ("Urziceni", 3):
        while f"Expand {town}" not in tab.panel(0).locator(".said").inner_text():
            Mouse(tab.panel(0)).press("Next expansion")
        expect(view.locator(".spot")).to_have_count(1 + roads)
        box = view.bounding_box()
        for spot in view.locator(".spot").all():
            assert 20 < spot.bounding_box()["x"] - box["x"] < box["width"] - 20
    assert view.evaluate("view => view.scrollLeft") > 0
