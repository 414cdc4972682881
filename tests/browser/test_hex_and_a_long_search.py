"""In a real JupyterLab: Hex on the usual large board, and a search that is stopped."""

import re

from axe import serious_faults
from hands import Keyboard, Mouse, expect, settle
from lab_driver import write_notebook

CELLS = ["from coursekit import Hex, mcts, play\nplay(Hex(11))", "mcts(Hex(11), 1_000_000)"]


def test_hex_is_played_by_clicking_and_a_long_search_is_interrupted(tab, folder):
    write_notebook(folder / "hex.ipynb", CELLS)
    tab.show(folder / "hex.ipynb")
    tab.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
    search = tab.notebook.locator(".jp-CodeCell").nth(1).locator(".jp-OutputArea")
    expect(search).to_contain_text("simulations/s")
    tab.command("notebook:interrupt-kernel")
    expect(search).to_contain_text("KeyboardInterrupt")
    expect(search).not_to_contain_text("simulations/s")

    panel = tab.panel(0)
    Mouse(panel).press("f6")
    expect(panel.locator(".said")).to_contain_text("of its 10,000 visits")
    Mouse(panel).select("visit counts", "last")
    settle(panel)
    visits = re.findall(r"[a-k]\d+ (\d+)", panel.locator("img").get_attribute("alt"))
    assert (len(visits), sum(map(int, visits))) == (120, 10_000)
    Keyboard(panel).press("a1")
    expect(panel.locator("button.spot")).to_have_count(121 - 4)
    tab.save()
    assert "widget-view" not in (folder / "hex.ipynb").read_text()  # nor the bar's
    assert serious_faults(tab, "JupyterLab Light") == []
