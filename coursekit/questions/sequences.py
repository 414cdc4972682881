"""Partial credit for traces and for sets."""

from collections.abc import Sequence, Set
from difflib import SequenceMatcher
from typing import Any

from coursekit.wording import counted, listed


def compare_lines(given: Sequence[Any], right: Sequence[Any], unit: str) -> tuple[str, float]:
    """Where a trace first goes wrong, and the share of it that is right. One slip costs one line."""
    pairs = enumerate(zip(given, right, strict=False))
    agreed = next((index for index, (a, b) in pairs if a != b), min(len(given), len(right)))
    if agreed == len(given):
        message = "That is right as far as it goes, but there is more."
    elif agreed == len(right):
        message = f"It should end after {counted(agreed, unit)}."
    else:
        message = f"It first goes wrong at {unit} {agreed + 1}."
    blocks = SequenceMatcher(None, given, right, autojunk=False).get_matching_blocks()
    # A lone match out of place is luck.
    matched = sum(block.size for block in blocks if block.size > 1 or block.a == block.b)
    return message, matched / max(len(given), len(right))


def compare_sets(
    given: Set[Any], right: Set[Any], everything: Set[Any], verb: str
) -> tuple[str, float]:
    """What is wrongly listed and how much is missing. Listing everything, or nothing, scores 0."""
    extra, missing = sorted(given - right), right - given
    lines = [f"{listed(extra)} {'is' if len(extra) == 1 else 'are'} not {verb}."] * bool(extra)
    lines += ["Your list is not complete."] * bool(missing)
    hits = len(given & right) / len(right) if right else 0
    return " ".join(lines), max(0, hits - len(extra) / max(1, len(everything - right)))
