"""A real Jupyter server on a folder, and Chromium on its notebooks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat
import pytest

from coursekit.widgets.lines import EXTENSIONS

# The headless shell draws as Chromium does, and starts much faster.
_BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]
CHROMIUM = next(filter(None, map(shutil.which, _BROWSERS)), None)
# With no graphics card, emulating one only costs time.
SWITCHES = ["--disable-background-networking", "--disable-gpu", "--disable-software-rasterizer"]
LAPTOP = {"width": 1280, "height": 720}
PATIENCE = 60_000
_NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
# Between saves. One that is cut short opens a dialog, which keeps the focus from every notebook.
_DISPOSE = (
    "widget => navigator.locks.request(`coursekit ${widget.context?.path}`, () => widget.dispose())"
)
_EXECUTE = """async (code) => {
  const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
  const running = kernel.requestExecute({ code });
  let printed = "";
  running.onIOPub = ({ content }) => {
    printed += content.text ?? (content.ename ? `${content.ename}: ${content.evalue}` : "");
  };
  await running.done;
  return printed;
}"""
_SLOW_CLICKS = """import time
from coursekit.widgets.panel import Panel
def slowly(*arguments, act=Panel.act):
    Panel.act = act
    time.sleep({seconds})
    act(*arguments)
Panel.act = slowly"""


def write_notebook(file, cells):
    """With the code collapsed, as a chapter has it."""
    hidden = {"jupyter": {"source_hidden": True}}
    cells = [nbformat.v4.new_code_cell(code, metadata=hidden) for code in cells]
    notebook = nbformat.v4.new_notebook(cells=cells)
    notebook.metadata.kernelspec = {"display_name": "Python 3", "name": "python3"}
    nbformat.write(notebook, file)


class Server:
    """`coursekit lab` on a folder; or with `front_end="notebook"`, plain Notebook 7."""

    def __init__(self, folder, front_end="lab", options=()):
        self.folder, self.front_end, self._options = folder, front_end, options
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self._port = probe.getsockname()[1]
        self.address = f"http://127.0.0.1:{self._port}"

    def start(self):
        app = "LabApp" if self.front_end == "lab" else "JupyterNotebookApp"
        program = ["coursekit", "lab", "."] if app == "LabApp" else ["notebook", "--allow-root"]
        command = [sys.executable, "-m", *program, "--no-browser", f"--port={self._port}"]
        command += ["--ip=127.0.0.1", "--IdentityProvider.token=test", *self._options]
        command += [f"--{app}.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"]
        if app != "LabApp":  # an editable install has only the copy that it made at the time
            command += [f"--{app}.extra_labextensions_path={EXTENSIONS}"]
        home = self.folder / ".home"
        environment = os.environ | {
            "JUPYTER_CONFIG_DIR": str(home / "config"),
            "JUPYTER_DATA_DIR": str(home / "data"),
            "IPYTHONDIR": str(home / "ipython"),
        }
        environment.pop("PYTEST_CURRENT_TEST", None)  # so that the kernels keep a progress file
        environment.pop("TQDM_DISABLE", None)
        home.mkdir(exist_ok=True)
        with (home / "server.log").open("a") as log:
            self._process = subprocess.Popen(
                command, env=environment, cwd=self.folder, stdout=log, stderr=log
            )
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self._port)) == 0:
                    return self
            time.sleep(0.1)
        raise TimeoutError((home / "server.log").read_text())

    def name_of(self, file):
        return file.relative_to(self.folder).as_posix()

    def stop(self):
        self._process.terminate()
        self._process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


@contextmanager
def chromium():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs chromium.")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE / 4)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=SWITCHES)
        yield browser
        browser.close()


class Tab:
    """A notebook open in a browser tab. With no name, whatever the server opens first."""

    def __init__(self, browser, server, name=None, *, wait=True, **context):
        self.server, self.requests, self.errors = server, [], []
        if hasattr(browser, "new_context"):  # or else it is another tab's, and shares its storage
            browser = browser.new_context(**{"viewport": LAPTOP, **context})
        self.page = browser.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)
        self.open(name, wait=wait)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def open(self, name, *, wait=True):
        route = "lab/tree" if self.server.front_end == "lab" else "notebooks"
        path = f"{route}/{name}" if name else ""
        self.page.goto(f"{self.server.address}/{path}?token=test")
        if wait:
            self.wait_for(name or ".ipynb")

    def show(self, file):
        """Open a notebook as from the file browser, with no reload."""
        name = self.server.name_of(file)
        self.command("docmanager:open", {"path": name})
        self.wait_for(name)

    def close_notebooks(self):
        """Without saving, and with their kernels."""
        self.page.evaluate(
            f"""async () => {{
              for (const widget of [...jupyterapp.shell.widgets("main")]) await ({_DISPOSE})(widget);
              await jupyterapp.serviceManager.sessions.shutdownAll();
            }}"""
        )

    def close_notebook(self):
        """The one in front, likewise."""
        self.page.evaluate(
            f"""async () => {{
              const panel = {_NOTEBOOK};
              await panel.sessionContext.shutdown();
              await ({_DISPOSE})(panel);
            }}"""
        )

    def set_theme(self, theme):
        self.command("apputils:change-theme", {"theme": theme})
        self.page.wait_for_selector(f'body[data-jp-theme-name="{theme}"]', state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def wait_for(self, name):
        """Until that notebook is in front, with a kernel that is ready."""
        self.page.wait_for_function(
            f"name => {_NOTEBOOK}?.context?.path.endsWith(name)"
            f" && {_NOTEBOOK}.sessionContext.session?.kernel?.status === 'idle'",
            arg=name,
            polling=100,
        )

    @property
    def notebook(self):
        """The one in front."""
        return self.page.locator("#" + self.page.evaluate(f"CSS.escape({_NOTEBOOK}.id)"))

    @property
    def banner(self):
        return self.notebook.locator(".ck-banner")

    def command(self, name, arguments=None):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments or {}])

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_until_live()

    def start(self):
        self.banner.get_by_role("button", name="Start").click()
        self.wait_until_live()

    def wait_until_live(self):
        """Until nothing is left to run, and the panels are on the page."""
        self.page.wait_for_function(
            f"""() => {{
              const panel = {_NOTEBOOK};
              const kernel = panel?.sessionContext?.session?.kernel;
              return kernel?.status === "idle" && (panel.node.dataset.python ?? "live") === "live"
                && [...panel.model.cells].every(cell => cell.executionState !== "running")
                && panel.node.querySelector(".ck:not(.asleep)")
                && !panel.node.querySelector(".ck.asleep [data-question]");
            }}""",
            polling=100,
        )
        return self

    def sources(self):
        return self.page.evaluate(
            f"[...{_NOTEBOOK}.model.cells].map(c => c.sharedModel.getSource())"
        )

    def stored(self):
        """The text of each cell in the file of the notebook in front."""
        cells = self.page.evaluate(
            f"""async () => {{
              const {{ path }} = {_NOTEBOOK}.context;
              const options = {{ content: true, type: "notebook", format: "json" }};
              return (await jupyterapp.serviceManager.contents.get(path, options)).content.cells;
            }}"""
        )
        return ["".join(cell["source"]) for cell in cells]

    def editor(self, words):
        """That of the first code cell with these words, scrolled into view."""
        cell = self.notebook.locator(".jp-CodeCell", has_text=words).first
        cell.scroll_into_view_if_needed()
        return cell.locator(".cm-content")

    def keep_python_busy(self, seconds):
        """It takes this long over the next click. A newer kernel would hear one beside a long cell."""
        self.page.evaluate(_EXECUTE, _SLOW_CLICKS.format(seconds=seconds))

    def python(self, code):
        """What the code prints in this notebook's kernel, or its error."""
        return self.page.evaluate(_EXECUTE, code).strip()

    def downloaded(self, click, folder):
        with self.page.expect_download() as started:
            click()
        started.value.save_as(file := folder / started.value.suggested_filename)
        return file

    def upload(self, control, file):
        with self.page.expect_file_chooser() as opened:
            control.click()
        opened.value.set_files(file)

    def slow_down(self, times):
        devtools = self.page.context.new_cdp_session(self.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def restart_server(self):
        """Follow this with `open`."""
        self.page.goto("about:blank")  # or the page would report the lost connection
        self.server.stop()
        self.server.start()

    def restart_kernel(self):
        self.page.evaluate(f"async () => {{ await {_NOTEBOOK}.sessionContext.restartKernel() }}")

    def save(self):
        self.page.evaluate(f"async () => {{ await {_NOTEBOOK}.context.save() }}")

    def panel(self, place):
        """The panel of the code cell at that place."""
        return self.notebook.locator(".jp-CodeCell").nth(place).locator(".ck")

    def question(self, number):
        return self.notebook.locator(f'[data-question="{number}"]')

    def close(self):
        self.page.context.close()
