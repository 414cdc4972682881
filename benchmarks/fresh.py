"""Making a fresh question, beside building the same question from its finished instance."""

from statistics import median
from time import perf_counter

from benchmarks.timing import report
from coursekit.questions.building import build
from coursekit.questions.fresh import DIFFICULTIES, Request
from coursekit.questions.kind import all_kinds
from coursekit.questions.recipe import recipes


def medians(name, difficulty):
    making, building = [], []
    for seed in range(67):
        start = perf_counter()
        fields = Request(name, difficulty, {}).make(seed).fields
        made = perf_counter()
        build(all_kinds()[name], fields)
        making.append(made - start)
        building.append(perf_counter() - made)
    return median(making), median(building), f"{name}, {difficulty}"


def run(options):
    times = sorted(medians(name, difficulty) for name in recipes() for difficulty in DIFFICULTIES)
    for making, building, label in [times[len(times) // 2], *times[-4:]]:
        report(
            label, f"{making * 1000:6.1f} ms to make; {building * 1000:.1f} ms to build as given"
        )
