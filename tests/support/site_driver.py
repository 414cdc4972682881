"""A static host on this machine, and Chromium on a site there with every other host blocked."""

import gzip
import threading
import time
from functools import partial
from pathlib import Path
from urllib.parse import quote, urlsplit

from lab_driver import CHROMIUM, LAPTOP, SWITCHES, Tab

from coursekit.teaching.site.serving import Files, Server

PATIENCE = 120_000
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
_STATES = """() => [...jupyterapp.shell.widgets("main")].filter(each => each.sessionContext).map(panel => ({
  path: panel.context.path,
  isInFront: panel === jupyterapp.shell.currentWidget,
  kernel: panel.sessionContext.kernelDisplayStatus,
  python: panel.node.dataset.python,
  running: [...panel.model.cells].find(cell => cell.executionState === "running")?.sharedModel.getSource(),
}))"""


class _Counted(Files):
    def do_GET(self):
        if any(words in self.path for words in self.server.refused):
            self.send_error(503)
        else:
            while any(words in self.path for words in list(self.server.held)):
                time.sleep(0.02)
            super().do_GET()

    def copyfile(self, source, destination):
        self.server.sent.append(Path(self.translate_path(self.path)))
        super().copyfile(source, destination)


class Host:
    """It serves a folder, and notes each file that it sends."""

    def __init__(self, folder):
        self._server = Server(("127.0.0.1", 0), partial(_Counted, directory=str(folder)))
        self.sent = self._server.sent = []
        self.refused = self._server.refused = set()
        """It fails each request whose path has any of these words."""
        self.held = self._server.held = set()
        """It keeps each such request waiting, for as long as the words are here."""
        self.address = f"http://127.0.0.1:{self._server.server_port}"

    def megabytes(self):
        """Of what has been sent: as it is, and as a host that compresses would send it."""
        files = [file / "index.html" if file.is_dir() else file for file in self.sent]
        contents = [file.read_bytes() for file in files]
        packed = (min(len(data), len(gzip.compress(data, 6))) for data in contents)
        return sum(map(len, contents)) / 1e6, sum(packed) / 1e6

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.held.clear()
        self._server.shutdown()
        self._server.server_close()


def profile(playwright, folder):
    """A student's browser, whose storage and cache are in this folder."""
    return playwright.chromium.launch_persistent_context(
        folder,
        executable_path=CHROMIUM,
        args=[*SWITCHES, NO_OTHER_HOST],
        viewport=LAPTOP,
    )


class SiteTab(Tab):
    def __init__(self, browser, address, name=None, *, wait=True):
        self.address, self.requests, self.errors = address, [], []
        browser.on("request", lambda request: self.requests.append(request.url))
        self.page = browser.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.open(name, wait=wait)

    def open(self, name=None, *, wait=True):
        """With no name, whatever JupyterLite opens first."""
        self.page.goto(f"{self.address}lab/index.html" + (f"?path={quote(name)}" if name else ""))
        if wait:
            self.wait_for(name or ".ipynb")

    def switch_to(self, name):
        self.command("docmanager:open", {"path": name})
        self.wait_for(name)

    def outputs(self):
        """By the id of each code cell."""
        cells = self.page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")
        return {cell["id"]: cell["outputs"] for cell in cells if cell["cell_type"] == "code"}

    def notebook_states(self):
        return self.page.wait_for_function(_STATES, timeout=PATIENCE / 4).json_value()

    def other_hosts(self):
        ours = urlsplit(self.address).netloc
        asked = (urlsplit(address) for address in self.requests)
        return {url.netloc for url in asked if url.scheme not in ("data", "blob")} - {ours}

    def close(self):
        self.page.close()
