"""Trying out a question that rests on an instructor's own code, before any student meets it."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from numbers import Real
from typing import Any

from coursekit.base.catalogue import is_ours
from coursekit.base.errors import InputError, LimitError
from coursekit.base.wording import quoted
from coursekit.figures.figure import Figure
from coursekit.figures.scene import Rect
from coursekit.questions.building import build
from coursekit.questions.code import Code
from coursekit.questions.credit import Credit
from coursekit.questions.forms.base import Unreadable
from coursekit.questions.fresh import can_be_varied
from coursekit.questions.kind import AnyKind, Fields, kind_named
from coursekit.questions.own_code import Sources, in_own_code, use_all
from coursekit.questions.part import Part
from coursekit.questions.several import members_of
from coursekit.questions.subjects import family_of
from coursekit.questions.verdict import Verdict

_HASH_SEEDS = "123"  # each gives a set of texts another order
_LONGEST_GAME = 1_000


def outside_classes(question: AnyKind) -> list[type]:
    """Its kind, and its problem or game, if they are not ours."""
    classes = [type(question), *filter(family_of, [type(question.instance)])]
    return [own for own in classes if not is_ours(own.__module__)]


def try_out(parts: Sequence[Part], sources: Sources) -> None:
    """Raises InputError if a part could fail, or could be marked wrongly in silence."""
    own = [part for part in parts if any(map(outside_classes, members_of(part.kind)))]
    for part in own:
        try:
            for question in members_of(part.kind):
                _try_out(question)
            if all(map(can_be_varied, members_of(part.kind))):
                _try_out(members_of(part.another(seed=0).kind)[0])
        except (InputError, LimitError) as error:
            raise InputError(f"question {part.id}: {error}") from None
        except Exception as error:
            raise InputError(f"question {part.id}: {in_own_code(error) or repr(error)}") from error
    if own and sys.platform != "emscripten":  # which has no other process
        _check_steady(own, sources)


def _try_out(question: AnyKind) -> None:
    if family_of(question.instance) == "game":
        _check_score(question.instance)
    question.prompt(), question.conventions(), question.hint()
    for block in [*question.givens(), *question.explain()]:
        _check_boxes(block)
    if isinstance(question, Code):
        return
    answer = question.answer
    try:
        key = question.read(question.form.write(answer))
    except (TypeError, ValueError, Unreadable):
        key = Verdict("unreadable")
    if isinstance(key, Verdict) or not question.judge(key):
        raise InputError(
            f"solve gives {quoted(question.answer)}, but typing that would not be right. "
            f"It must be what the form reads: {question.form.shape}."
        )
    for given in [key, *(mistake.answer for mistake in question.mistakes())]:
        if not isinstance(question.credit(given), Credit | None):
            raise InputError("credit must give Credit(message, score), or None.")
        if not isinstance(question.judge(given), Verdict):
            raise InputError("judge must give correct() or wrong(message).")


def _check_score(game: Any) -> None:
    state = game.start
    for _ in range(_LONGEST_GAME):
        if not (moves := list(game.moves(state))):
            if not isinstance(score := game.score(state), Real):
                raise InputError(f"{type(game).__name__}.score gives {score!r}, and not a number.")
            return
        state = moves[0][1]


def _check_boxes(block: object) -> None:
    for shape in block.scene.shapes if isinstance(block, Figure) else ():
        if isinstance(shape, Rect) and min(shape.box.width, shape.box.height) < 0:
            raise InputError(
                f"its picture has {shape.box}, which is inside out. "
                "A Box takes its left, top, right and bottom, and not its size."
            )


def _check_steady(parts: Sequence[Part], sources: Sources) -> None:
    """A paper is set, sat and marked in three Pythons, and each must find the same key."""
    asked = [[part.kind_name, part.terms.instances] for part in parts]
    request = json.dumps([dict(sources), asked], default=str)
    runs = [_in_another_python(request, seed) for seed in _HASH_SEEDS]
    for part, *outcomes in zip(parts, *runs, strict=True):
        if any(outcome != outcomes[0] for outcome in outcomes):
            raise InputError(
                f"question {part.id} comes out differently each time that Python starts, so it cannot "
                "be marked. If your code goes through a set, go through sorted(...) of it."
            )


def _in_another_python(request: str, hash_seed: str) -> list[object]:
    environment = os.environ | {
        "PYTHONHASHSEED": hash_seed,
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    command = [sys.executable, "-m", __name__]
    done = subprocess.run(command, input=request, env=environment, capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise InputError(f"Your questions cannot be made from their files alone: {cause}")
    return list(json.loads(done.stdout.splitlines()[-1]))


def _outcomes(kind: str, instances: Sequence[Fields]) -> Iterator[object]:
    for question in (build(kind_named(kind), fields) for fields in instances):
        yield question.prompt(), question.conventions(), str(question.givens())
        yield None if isinstance(question, Code) else question.as_text(question.answer)


if __name__ == "__main__":
    _sources, _asked = json.load(sys.stdin)
    use_all(_sources)
    print("\n" + json.dumps([list(_outcomes(*each)) for each in _asked]))
