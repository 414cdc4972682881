"""Every job of `workloads`, slowest first, in CPython."""

import multiprocessing
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import seconds
from benchmarks.workloads import SETUP, jobs
from coursekit import InputError, LimitError, kinds, make_quiz
from coursekit.base.files import DATA
from coursekit.questions.recipe import recipe_for

PATIENCE = 2  # seconds
LONGEST = 30
# A kernel has these after a chapter's first cells. Commands pay for their own imports.
_WARMING = 'display(open_sheet("game-trees")[1], plot({"a": 1}), draw(bfs(Jars((3, 5), 4))))'


def chosen_jobs(options):
    sheets = sorted(file.stem for file in DATA.glob("sheets/*.toml"))
    every = jobs(sheets, [kind for kind in kinds() if recipe_for(kind)])
    return [job for job in every if re.search(options.matching, job.line)]


def run(options):
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.utils.capture import capture_output

    from coursekit.widgets.inline import register

    shell = InteractiveShell.instance()
    shell.history_manager.enabled = False
    register()
    with TemporaryDirectory() as name, chdir(name), capture_output():
        shell.run_cell(SETUP + _WARMING).raise_error()
        roster = shell.ev("roster(30)")
        make_quiz("sliding-tiles", "quiz", roster=roster, questions="9,19,23", pdf=False)
        results = [(*_in_a_fork(shell, job.line), job) for job in chosen_jobs(options)]
    print_results(results)


def _in_a_fork(shell, line):
    """So that no job gains by what another has remembered."""
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()

    def work():
        with TemporaryDirectory() as folder:
            shutil.copytree("quiz", Path(folder, "QUIZ"))
            os.chdir(folder)
            theirs.send(seconds(lambda: _outcome(shell, line)))

    worker = context.Process(target=work)
    worker.start()
    result = ours.recv() if ours.poll(LONGEST) else (LONGEST, "stopped")
    worker.join(1)
    worker.kill()
    return result


def _outcome(shell, line):
    if line.startswith("coursekit"):
        done = subprocess.run([sys.executable, "-m", *shlex.split(line)], capture_output=True)
        return done.stderr.decode() if done.returncode else ""
    try:
        shell.display_formatter.format(shell.ev(line))
    except (InputError, LimitError) as error:
        return f"refused: {error}"
    except Exception as error:
        return f"FAILED: {error!r}"
    return ""


def print_results(results):
    for took, outcome, job in sorted(results, reverse=True):
        print(f"{took:6.2f} s  {job.size}  {job.line}  {' '.join(outcome.split())[:100]}".rstrip())
    slow = sum(took >= PATIENCE for took, _, _ in results)
    print(f"{len(results):,} jobs, of which {slow} take {PATIENCE} s or more")
