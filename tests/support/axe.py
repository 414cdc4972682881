"""What axe-core finds in our panels."""

import os
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def serious_faults(tab, theme):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs `npm install`.")
    tab.set_theme(theme)
    if not tab.page.evaluate("'axe' in window"):
        tab.page.add_script_tag(path=AXE)
    style = tab.page.add_style_tag(content=".jp-Cell { content-visibility: visible !important }")
    found = tab.page.evaluate("axe.run('.ck', { resultTypes: ['violations'] })")["violations"]
    style.evaluate("style => style.remove()")
    return [
        (fault["id"], node["html"][:120], node["failureSummary"][:200])
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"][:3]
    ]
