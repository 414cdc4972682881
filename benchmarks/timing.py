"""Timing two ways of doing one thing, in turns, and checking that they agree."""

import gc
import re
import subprocess
import sys
import time
from pathlib import Path


def seconds(work):
    gc.collect()
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def race(name, ours, peer_name, peer, *, rounds=5, peer_rounds=None):
    """Print the best time of each. Both must return the same answer."""
    our_times, peer_times = [], []
    for turn in range(rounds):
        took, answer = seconds(ours)
        our_times.append(took)
        if turn < (peer_rounds or rounds):
            took, expected = seconds(peer)
            peer_times.append(took)
        if answer != expected:
            sys.exit(f"{name}: coursekit gives {answer}, but {peer_name} gives {expected}")
    mine, theirs = min(our_times), min(peer_times)
    print(
        f"{name:44}{mine:9.4f} s  {peer_name:16}{theirs:9.3f} s  {theirs / mine:9.2f}× as fast",
        flush=True,
    )


def report(name, text):
    print(f"{name:44}{text}", flush=True)


def in_new_python(code, environment=None):
    """What a fresh interpreter prints for this code."""
    return subprocess.check_output([sys.executable, "-c", code], text=True, env=environment).strip()


def peak_megabytes():
    """Of this process, on Linux. `getrusage` would count the peak of the one that started it."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) // 1024
