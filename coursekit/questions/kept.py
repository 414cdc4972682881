"""A question as the progress file keeps it, so that it stays the same when its recipe improves."""

import json
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from pydantic import JsonValue

from coursekit.base.errors import InputError
from coursekit.questions.building import build
from coursekit.questions.fresh import Fresh, Request, make_each
from coursekit.questions.journal import Work
from coursekit.questions.kind import Fields, kind_named
from coursekit.questions.progress_upgrade import QUESTION, recipes_that_made


def note_on(kind: str, instances: Sequence[Fields], made_from: Sequence[Request]) -> JsonValue:
    return _as_json({"kind": kind, "instances": instances, "made from": made_from})


def digest_of(kind: str, instances: Sequence[Fields]) -> str:
    return sha256(json.dumps(_as_json([kind, instances]), sort_keys=True).encode()).hexdigest()[:12]


def kept_or_made(requests: Sequence[Request], seed: int | str, work: Work) -> list[Fresh]:
    """The questions that this work was done on, if it has any; or else those of the seed."""
    note = work.notes.get(QUESTION)
    match note:
        case {"instances": list(instances), "made from": asked} if asked == _as_json(requests):
            with suppress(InputError, ValueError):  # the line was edited, or held an object
                pairs = zip(requests, instances, strict=True)
                return [_built(request, fields) for request, fields in pairs]
    return make_each(requests, seed, set(), recipes_that_made(note))


def _built(request: Request, fields: JsonValue) -> Fresh:
    if not isinstance(fields, dict):
        raise InputError("This is not an instance.")
    return Fresh(build(kind_named(request.name), fields), fields)


def _as_json(value: object) -> JsonValue:
    plain: JsonValue = json.loads(
        json.dumps(value, default=repr, skipkeys=True), parse_constant=str
    )
    return plain
