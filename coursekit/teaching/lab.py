"""Starting JupyterLab on a student's folder, calmly, and without touching their Jupyter settings.

This module is also the server extension that such a JupyterLab loads.
"""

import json
import os
import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from nbformat import NotebookNode

from coursekit.base.errors import InputError
from coursekit.teaching.start import bring_up_to_date
from coursekit.teaching.workspace import START_PAGE, newest_copy

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
EXTENSIONS = Path(__file__).with_name("extensions")
_OUR_FOLDER = ".coursekit"
# These replace JupyterLab's defaults. Whatever the user has chosen in its settings still wins.
SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/notebook-extension:panel": {
        "toolbar": [
            {"name": "run-all", "command": "notebook:run-all-cells", "label": "Run all", "rank": 34}
        ]
    },
}


def start_jupyterlab(folder: Path, arguments: list[str]) -> None:
    from jupyterlab.labapp import main as jupyterlab

    os.chdir(folder)
    home = Path.cwd() / _OUR_FOLDER
    try:
        settings = _settings(home)
    except OSError as error:
        raise InputError(f"Cannot write {home}: {error.strerror}.") from None
    ours = [
        f"--LabApp.default_url=/lab/tree/{quote(newest_copy(Path.cwd(), START_PAGE))}",
        f"--LabApp.app_settings_dir={settings}",
        f"--LabApp.workspaces_dir={home / 'workspaces'}",  # the tabs that were open
        f"--LabApp.extra_labextensions_path={EXTENSIONS}",
        f"--ServerApp.jpserver_extensions={__name__}=True",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        ours.append("--allow-root")
    # An option that is given twice is an error, so the user's own replaces ours.
    theirs = {argument.partition("=")[0] for argument in arguments}
    jupyterlab([*(option for option in ours if option.partition("=")[0] not in theirs), *arguments])


def _settings(home: Path) -> Path:
    """A copy of the installation's settings, with ours added."""
    from jupyterlab.commands import get_app_dir

    settings, installed = home / "settings", Path(get_app_dir()) / "settings"
    if installed.is_dir():
        shutil.copytree(installed, settings, dirs_exist_ok=True)
    (settings / "overrides.d").mkdir(parents=True, exist_ok=True)
    (settings / "overrides.d" / "coursekit.json").write_text(json.dumps(SETTINGS), encoding="utf-8")
    return settings


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: "ServerApp") -> None:
    """Mend each of our notebooks on its way to the browser. The file itself is not touched."""
    from jupyter_core.utils import ensure_async

    # Each page load would otherwise run Node, to see whether JupyterLab should be built again.
    server.web_app.settings.setdefault("page_config_data", {})["buildCheck"] = False

    contents: Any = server.contents_manager
    read = contents.get

    async def get(path: str, *arguments: object, **options: object) -> object:
        model = await ensure_async(read(path, *arguments, **options))
        if model["type"] == "notebook" and model["content"]:
            as_opened(model["content"], (Path(server.root_dir) / path.strip("/")).parent)
        return model

    contents.get = get


def as_opened(notebook: NotebookNode, folder: Path) -> None:
    """A saved control has no Python behind it, so its still shows; and the start page is today's."""
    if "coursekit" not in notebook.metadata:
        return
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "text/html" in output.get("data", {}):
                output.data.pop(WIDGET_VIEW, None)
    bring_up_to_date(notebook, folder)
