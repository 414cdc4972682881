"""JupyterLab takes long to start and to load, so most of these tests take turns in a tab."""

import pytest
from lab_driver import Server, Tab, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture(scope="session")
def _shared_tab(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lab")) as server:
        tab = Tab(browser, server, has_touch=True)
        yield tab
        tab.close()


@pytest.fixture
def tab(_shared_tab):
    """With no notebook open, and no kernel running."""
    _shared_tab.close_notebooks()
    _shared_tab.set_theme("JupyterLab Light")
    _shared_tab.errors.clear()
    return _shared_tab


@pytest.fixture
def folder(tab, tmp_path):
    """An empty one on that tab's server, and so with a progress file of its own."""
    made = tab.server.folder / tmp_path.name
    made.mkdir()
    return made
