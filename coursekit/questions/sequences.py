"""Partial credit for traces and for sets."""

from collections.abc import Sequence, Set
from difflib import SequenceMatcher
from typing import Any

from coursekit.wording import counted, listed


def compare_lines(given: Sequence[Any], right: Sequence[Any], unit: str) -> tuple[str, float]:
    """Where a trace first goes wrong, and the share of it that is right. One slip costs one line."""
    pairs = enumerate(zip(given, right, strict=False))
    agreed = next((index for index, (a, b) in pairs if a != b), min(len(given), len(right)))
    blocks = SequenceMatcher(None, given, right, autojunk=False).get_matching_blocks()
    # A lone match out of place is luck.
    runs = [(start + 1, start + size) for start, at, size in blocks if size > (start != at)]
    if agreed == len(given):
        message = "That is right as far as it goes, but there is more."
    elif agreed == len(right):
        message = f"It should end after {counted(agreed, unit)}."
    else:
        message = f"It first goes wrong at {unit} {agreed + 1}."
        if later := [f"{a}" if a == b else f"{a} to {b}" for a, b in runs if a > agreed]:
            message += f" Later, it fits again at {listed(later)}."
    return message, sum(b - a + 1 for a, b in runs) / max(len(given), len(right))


def compare_trace(given: Sequence[Any], right: Sequence[Any]) -> tuple[str, float]:
    """The same for lines of a node and numbers. A wrong number that is copied on costs once."""
    if [line[0] for line in given] != [line[0] for line in right]:
        return compare_lines(given, right, "line")
    slips: list[int] = []
    carried: list[int] = []
    seen: set[tuple[Any, Any]] = set()
    for place, (typed, true) in enumerate(zip(given, right, strict=True), 1):
        if errors := {pair for pair in zip(typed, true, strict=True) if pair[0] != pair[1]}:
            copied = errors <= seen and all(pair[0] is not None for pair in errors)
            (carried if copied else slips).append(place)
            seen |= errors
    return mark_lines(slips, carried, len(right))


def mark_lines(slips: list[int], carried: list[int], total: int) -> tuple[str, float]:
    def lines(places: list[int]) -> str:
        return f"{'line' if len(places) == 1 else 'lines'} {listed(places)}"

    message = f"The order is right. Look again at {lines(slips)}."
    message += f" The error carries on to {lines(carried)}." * bool(carried)
    return message, (1 - len(slips) / total) * (len(slips + carried) < total)


def compare_sets(
    given: Set[Any], right: Set[Any], everything: Set[Any], verb: str
) -> tuple[str, float]:
    """What is wrongly listed and how much is missing. Listing everything, or nothing, scores 0."""
    extra, missing = sorted(given - right), right - given
    lines = [f"{listed(extra)} {'is' if len(extra) == 1 else 'are'} not {verb}."] * bool(extra)
    lines += ["Your list is not complete."] * bool(missing)
    hits = len(given & right) / len(right) if right else 0
    return " ".join(lines), max(0, hits - len(extra) / max(1, len(everything - right)))
