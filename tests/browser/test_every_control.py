"""Each type of control in a real JupyterLab: by mouse, by keyboard and by touch, and the day after."""

import json

from answering import CUT_OFF, ON_SHOW, OUT_OF_TABS_REACH, answer_wrongly, drafting, put_right
from axe import serious_faults
from every_control import CASES, SETUP
from hands import Finger, Keyboard, Mouse, expect
from lab_driver import write_notebook
from sweep import scaled

from coursekit.widgets.controls.base import Control
from coursekit.widgets.controls.choices import TextBox
from coursekit.widgets.surface import Surface


def opened(tab, file, names):
    """Open and run a notebook of these controls, and give each one's panel."""
    write_notebook(file, [SETUP, *(CASES[name].code for name in names)])
    tab.show(file)
    tab.run_all()
    return panels_of(tab, names)


def panels_of(tab, names):
    return {name: tab.panel(place) for place, name in enumerate(names, 1)}


def test_the_cases_leave_out_no_control():
    names = {}
    exec(SETUP, names)
    parts = [eval(case.code, names) for case in CASES.values()]
    used = {type(Surface(part.kind, "", "").entries[0].control) for part in parts}
    every, unused = [Control], []
    for control in every:
        every += control.__subclasses__()
        if control.__module__.startswith("coursekit") and not control.__subclasses__():
            unused += [] if control in used else [control]
    assert len(every) > 30
    assert unused == [TextBox]  # it gives no verdict; test_a_quiz.py writes in one


def test_by_mouse_and_then_the_next_day(tab, folder):
    file = folder / "controls.ipynb"
    mice = {name: Mouse(panel) for name, panel in opened(tab, file, CASES).items()}
    for name, mouse in mice.items():
        answer_wrongly(mouse, name)
        assert mouse.element.evaluate(CUT_OFF) == [], name
        assert mouse.element.evaluate(OUT_OF_TABS_REACH) == [], name
    assert serious_faults(tab, "JupyterLab Dark") == []
    assert serious_faults(tab, "JupyterLab Light") == []
    for name, mouse in mice.items():
        put_right(mouse, name)
    # Every other one is left as a draft that was never checked, with its hint open.
    for name in list(CASES)[::2]:
        mice[name].do(drafting(name, mice[name].panel))
    left = [mouse.element.evaluate(ON_SHOW) for mouse in mice.values()]
    tab.save()
    ours = (tab.server.address, "blob", "data")
    assert [url for url in tab.requests if not url.startswith(ours)] == []
    assert tab.errors == []
    tab.close_notebooks()
    tab.restart_server()

    saved = file.read_text()
    assert "widget-view" not in saved
    assert "widgets" not in json.loads(saved)["metadata"]
    tab.open(tab.server.name_of(file))
    expect(tab.notebook.get_by_text("To answer here, wait for Python")).to_have_count(len(CASES))
    assert not tab.notebook.locator(".jp-OutputArea-output :is(button, input, select)").count()
    tab.run_all()
    assert [panel.evaluate(ON_SHOW) for panel in panels_of(tab, CASES).values()] == left
    assert tab.errors == []


def test_by_keyboard_alone(tab, folder):
    """Tab and Space work all plain buttons alike, and the test above sees that each is one."""
    names = [
        name
        for place, (name, case) in enumerate(CASES.items())
        if place % scaled(3, 1) == 0 or any(step[0] in ("move", "select") for step in case.wrong)
    ]
    panels = opened(tab, folder / "controls.ipynb", names)
    tab.notebook.locator(".jp-CodeCell").first.evaluate("cell => cell.focus()")
    for name, panel in panels.items():
        keyboard = Keyboard(panel)
        answer_wrongly(keyboard, name)
        put_right(keyboard, name)
    assert tab.errors == []


def test_a_tap_does_what_a_click_does(tab, folder):
    names = ["Options", "ProofSteps", "Slides", "OneArranged", "Strikes", "RouteOnMap", "MazeWalk"]
    for name, panel in opened(tab, folder / "controls.ipynb", names).items():
        finger = Finger(panel)
        answer_wrongly(finger, name)
        put_right(finger, name)


def test_an_exchange_never_covers_the_tile_between(tab, folder):
    (panel,) = opened(tab, folder / "exchange.ipynb", ["AnyShape"]).values()
    half_way = tab.page.add_style_tag(content=".ck .glides { transition: all 200s linear -100s }")
    mouse = Mouse(panel).do([("select", "shape", "2×4")])
    tab.page.evaluate("document.getAnimations().forEach(each => each.finish())")
    mouse.press("tile 1", "tile 3")
    between = mouse.find("tile 2").bounding_box()
    tab.page.mouse.click(between["x"] + between["width"] / 2, between["y"] + between["height"] / 2)
    half_way.evaluate("style => style.remove()")
    expect(panel.get_by_role("button", pressed=True)).to_have_text("2")
