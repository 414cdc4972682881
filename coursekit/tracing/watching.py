"""`watch`: a report of what any plain function does."""

import inspect
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any

from coursekit.base import limits
from coursekit.base.bars import Meter
from coursekit.base.errors import InputError, LimitError
from coursekit.tracing import plain_data, stand_ins
from coursekit.tracing.guard import Budget, Guard
from coursekit.tracing.notes import Notes
from coursekit.tracing.recorder import Recorder
from coursekit.tracing.sources import functions_of
from coursekit.tracing.values import Describer
from coursekit.tracing.watched import Watched


def watch(function: Callable[..., object], subject: object, *args: object) -> Watched:
    """Call `function(subject, *args)`, and keep what it does, to `draw` or to `step_through`.

    The subject is a problem, a game, a graph as a dict, or a tree as nested lists. An error in the
    function is kept, and not raised. So is a LimitError, if the function does not end.

    >>> def depth(node):
    ...     return 1 + max(map(depth, node)) if isinstance(node, list) else 0
    >>> seen = watch(depth, [[3, 5], 2])
    >>> seen.result, seen.leaves
    (2, [3, 5, 2])
    """
    return watch_within(Budget(*limits.WATCHED_CALL), function, subject, args)


def watch_within(
    budget: Budget, function: Callable[..., object], subject: object, args: Sequence[object]
) -> Watched:
    if not callable(function):
        raise InputError(
            "Give watch the function by its name alone, and then its arguments: "
            "watch(my_bfs, puzzle), and not watch(my_bfs(puzzle))."
        )
    notes, guard = Notes(), Guard(budget)
    arguments = _with_stand_in(subject, args, notes)
    start = getattr(subject, "start", subject)
    describer = Describer(type(start), notes.names)
    first = getattr(inspect.unwrap(function), "__code__", None)
    recorder = Recorder(first, guard, notes, describer)
    guard.observer = recorder.observe
    meter = Meter("watch", sys.maxsize, "lines", "Watch a smaller instance")
    guard.on_progress = meter.report
    with plain_data.plain_types() as guard.on_entry, closing(meter):
        ending = guard.call(function, arguments)
    recorder.finish()
    return Watched(
        name=getattr(function, "__name__", "The function"),
        subject=subject,
        order=notes.order,
        leaves=notes.leaves,
        printed=guard.printed.getvalue(),
        ending=ending,
        steps=recorder.steps,
        is_whole=recorder.is_whole,
        notes=notes.kept,
        functions=functions_of(recorder.followed),
        describer=describer,
    )


def _with_stand_in(subject: Any, args: Sequence[object], notes: Notes) -> list[object]:
    """Any other subject is passed as it is, and only the function's lines are followed."""
    if isinstance(subject, dict):
        return [plain_data.Graph(subject, notes), *args]
    if isinstance(subject, list):
        try:
            tree = plain_data.Tree(subject, notes)
        except RecursionError:
            raise LimitError("These lists are nested too deeply, or hold themselves.") from None
        return [tree.root, *map(tree.noting, args)]
    if hasattr(subject, "successors") and hasattr(subject, "is_goal"):
        return [stand_ins.for_problem(subject, notes), *args]
    if hasattr(subject, "max_to_move") and hasattr(subject, "start"):
        return [stand_ins.for_game(subject, notes), *args]
    return [subject, *args]
