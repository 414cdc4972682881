"""The `coursekit` command."""

import argparse
import os
import sys
from pathlib import Path

from coursekit.errors import InputError, LimitError
from coursekit.teaching.workspace import START_PAGE, copy_notebooks, default_folder
from coursekit.wording import counted


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(
        prog="coursekit", description="Notebooks for learning search and game algorithms."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    lab = commands.add_parser(
        "lab",
        usage="coursekit lab [DIR] [--copy-only] [JupyterLab options]",
        help="copy the notebooks to a working folder and open them",
        description="Copy the notebooks to DIR (by default my-notebooks) and start JupyterLab there. "
        "Files already in DIR are never changed. Other options pass on to JupyterLab.",
        epilog="example: coursekit lab cmput355 --port 8890",
        allow_abbrev=False,
    )
    lab.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    options, others = parser.parse_known_args(arguments)
    try:
        return _lab(others, options.copy_only)
    except (InputError, LimitError) as error:
        print(f"coursekit: {error}", file=sys.stderr)
        return 2


def _lab(arguments: list[str], copy_only: bool) -> int:
    # DIR must come first: after an option, a word may be that option's value.
    named = bool(arguments) and not arguments[0].startswith("-")
    folder = Path(arguments.pop(0)).expanduser() if named else default_folder()
    copied = copy_notebooks(folder)
    kept = f" Left {len(copied.kept)} that you already had." * bool(copied.kept)
    print(f"Copied {counted(len(copied.new), 'notebook')} to {folder}.{kept}", flush=True)
    if not copy_only:
        from jupyterlab.labapp import main as jupyterlab

        os.chdir(folder)
        as_root = hasattr(os, "geteuid") and os.geteuid() == 0
        jupyterlab(
            [
                f"--LabApp.default_url=/lab/tree/{START_PAGE}",
                *["--allow-root"] * as_root,
                *arguments,
            ]
        )
    return 0
