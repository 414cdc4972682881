"""Whatever a function does, `watch` and a code part end, and leave tracing as it was."""

import sys
import tracemalloc
from types import SimpleNamespace

import pytest
from sweep import SWEEPING

from coursekit import LimitError, ask, watch
from coursekit.base import limits
from coursekit.questions import running
from coursekit.tracing.guard import Budget

ENDLESS = {
    "one line": "while True: pass",
    "bare except": """while True:
        try:
            while True: pass
        except: pass""",
    "finally": """while True:
        try:
            x = 1
        finally:
            continue""",
    "growing list": """items = []
    while True: items.append([0] * 1000)""",
    "doubling text": """text = "x"
    while True: text += text""",
    "printing": "while True: print('x' * 100)",
    "generator": "while True: yield 1",
    "inside a library": """import itertools
    return sum(1 for _ in itertools.count())""",
}


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    if not SWEEPING:
        monkeypatch.setattr(limits, "WATCHED_CALL", (50_000, 5, 30))
        monkeypatch.setattr(running, "_BUDGET", Budget(50_000, 5, 30))


@pytest.fixture(autouse=True)
def a_debugger():
    def debugger(frame, event, argument):
        return None

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        yield lambda: sys.gettrace() is debugger and not tracemalloc.is_tracing()
    finally:
        sys.settrace(before)


def defined(body):
    names = {}
    exec(f"def f(subject):\n    {body}", names)
    return names["f"]


@pytest.mark.parametrize("name", ENDLESS)
def test_watch_stops_it(name, a_debugger):
    seen = watch(defined(ENDLESS[name]), [1, 2])
    assert isinstance(seen.error, LimitError)
    assert 0 < len(seen.steps) <= limits.STEPS_KEPT
    assert len(seen.printed) <= limits.CHARACTERS_PRINTED
    assert a_debugger()


@pytest.mark.parametrize("name", ENDLESS)
def test_a_code_part_stops_it(name, a_debugger):
    verdict = ask("negamax-code").check(defined(ENDLESS[name]))
    assert verdict.status == "wrong"
    assert "was stopped" in verdict.message
    assert verdict.watched.steps
    assert a_debugger()


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ("return f(subject)", RecursionError),
        ("raise SystemExit", SystemExit),
        ("import sys; sys.settrace(None)", type(None)),
        ("return 1", type(None)),
    ],
)
def test_other_endings(body, error, a_debugger):
    assert isinstance(watch(defined(body), [1, 2]).error, error)
    assert a_debugger()


@pytest.mark.parametrize("platform", [sys.platform, "emscripten"])
def test_memory_counts_only_while_it_is_held(platform, monkeypatch, a_debugger):
    monkeypatch.setattr("coursekit.tracing.memory.sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(limits, "WATCHED_CALL", (50_000, 60, 100))
    hoarding = "kept = []\n    for _ in range(60): kept.append(b'x' * 40_000_000)"
    assert "filled 100 MB" in str(watch(defined(hoarding), [1]).error)
    assert watch(defined(hoarding.replace("kept.append", "len")), [1]).error is None
    assert a_debugger()


def test_the_users_interrupt_gets_through(a_debugger):
    with pytest.raises(KeyboardInterrupt):
        watch(defined("raise KeyboardInterrupt"), [1, 2])
    assert a_debugger()
