"""The jobs of `workloads` that students do, in a cell of the book, slowest first."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.everything import LONGEST, chosen_jobs, print_results
from benchmarks.workloads import SETUP
from coursekit.teaching.site.building import build_site


def run(options):
    """From pressing Run until the output is on the page."""
    sys.path.append(str(Path(__file__).parent.parent / "tests" / "support"))
    from book_driver import BookTab
    from lab_driver import chromium
    from site_driver import Host

    results = []
    with TemporaryDirectory() as name:
        build_site(Path(name, "course"), say=lambda _: None)
        with Host(name) as host, chromium() as browser:
            tab = BookTab(browser.new_context(), f"{host.address}/course/", "mixed-review.html")
            cell = tab.cell("Go(")
            for job in chosen_jobs(options):
                if job.is_a_students:
                    if not results or results[-1][1] == "stopped":
                        cell.write(SETUP).run()
                    results.append((*_in_a_cell(cell.write(job.line)), job))
    print_results(results)


def _in_a_cell(cell):
    timed = """([cell, longest]) => new Promise((done) => {
      const outputs = cell.querySelector(".outputs"), started = performance.now();
      const watcher = new MutationObserver(() => outputs.ariaBusy === "false" && finish());
      const timer = setTimeout(() => finish(), 1000 * longest);
      const finish = () => {
        watcher.disconnect();
        clearTimeout(timer);
        done((performance.now() - started) / 1000);
      };
      watcher.observe(outputs, { attributes: true });
      cell.querySelector(".run").click();
    })"""
    page = cell.element.page
    took = page.evaluate(timed, [cell.element.element_handle(), LONGEST])
    if took >= LONGEST:
        cell.press("Stop")
        return took, "stopped"
    return took, " ".join(cell.outputs.locator(".error").all_inner_texts())
