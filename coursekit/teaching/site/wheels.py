"""Fetching the wheels that the browser needs."""

import json
import re
from importlib.metadata import requires
from pathlib import Path
from zipfile import ZipFile

from coursekit.base.browser import LACKS
from coursekit.teaching.site.tools import KERNEL, Tools, run

_KERNEL = "jupyterlite_pyodide_kernel"
_KERNELS_OWN = re.compile(r"/static/pypi/[^/]+\.whl$")
_IN_A_BROWSER = {"numpy": "numpy>=2.6.0rc1,<2.7"}  # the first with a wheel for browsers
# Jedi is 5 MB and completion works without it; the kernel has its own widgetsnbextension; and a
# browser has no terminal and no processes.
_UNWANTED = {"jedi", "parso", "widgetsnbextension", "pexpect", "ptyprocess", "psutil"}


def name_of(wheel_or_requirement: str) -> str:
    """A package's name, in one spelling."""
    return re.split(r"-\d|[^\w.-]", wheel_or_requirement)[0].lower().replace("-", "_")


def requirements() -> list[str]:
    """Whatever coursekit needs that a browser can have."""
    lacking = {name_of(lack.package) for lack in LACKS.values()} | _UNWANTED
    needed = (line for line in requires("coursekit") or [] if "extra ==" not in line)
    return [
        _IN_A_BROWSER.get(name_of(line), line) for line in needed if name_of(line) not in lacking
    ]


def fetch_wheels(tools: Tools, folder: Path) -> tuple[list[Path], list[Path]]:
    """The wheels for Python in the browser, and the wheels that hold JupyterLab extensions."""
    lock = json.loads((tools.pyodide / "pyodide-lock.json").read_bytes())
    download: list[str | Path] = [tools.python, "-I", "-m", "pip", "download", "--dest", folder]
    download += ["--only-binary=:all:", "--implementation=cp"]
    download += [f"--python-version={lock['info']['python']}"]
    download += [f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32"]
    # The kernel is written against the versions of these that Pyodide names.
    pinned = [f"{name}=={lock['packages'][name]['version']}" for name in ("ipython", "micropip")]
    run("fetch the browser's packages", [*download, *requirements(), *pinned])
    run("fetch the browser's kernel", [*download, "--no-deps", f"{_KERNEL}=={KERNEL}"])

    fetched = {name_of(wheel.name): wheel for wheel in sorted(folder.glob("*.whl"))}
    extensions = [wheel for wheel in fetched.values() if _holds_an_extension(wheel)]
    wheels = [wheel for name, wheel in fetched.items() if name not in {_KERNEL, *_UNWANTED}]
    return [*wheels, *_wheels_inside(fetched[_KERNEL], folder / "kernel")], extensions


def _holds_an_extension(wheel: Path) -> bool:
    with ZipFile(wheel) as archive:
        return any("/share/jupyter/labextensions/" in name for name in archive.namelist())


def _wheels_inside(wheel: Path, folder: Path) -> list[Path]:
    """The kernel's Python half. Of two versions of a package, the later."""
    with ZipFile(wheel) as archive:
        names = sorted(name for name in archive.namelist() if _KERNELS_OWN.search(name))
        latest = {name_of(Path(name).name): name for name in names}
        return [Path(archive.extract(name, folder)) for name in latest.values()]
