"""Making a question from the fields that a sheet or a manifest gives, and saying what is wrong with them."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from coursekit.base.errors import InputError
from coursekit.base.wording import joined
from coursekit.questions.kind import AnyKind, all_kinds
from coursekit.questions.subjects import read_any, subject_meant


def build(kind: type[AnyKind], values: Mapping[str, object], folder: Path = Path()) -> AnyKind:
    """A kind with its fields checked. Files that they name are looked for in `folder`."""
    version: type = kind
    values = dict(values)
    for key in kind.field_names()[:1]:
        if kind.family and key not in values:
            raise InputError(f"{key}: give a {kind.family}.")
        try:
            if kind.family:
                instance = read_any(values.pop(key), kind.usual_class, kind.family, folder)
                generic = all_kinds()[kind.stored.kind] if kind.stored else kind
                version = generic.version_for(instance)
                values = {**(kind.stored.options if kind.stored else {}), **values}
                values[fields(version)[0].name] = instance  # type: ignore[arg-type]
            elif (
                not kind.written
                and key in values
                and (subject := subject_meant(values[key], "", None) or kind.own_subject())
            ):
                values[key] = subject.read(values[key], folder)
        except ValidationError as error:
            raise InputError(complaint(error, key)) from None
        except InputError as error:
            raise InputError(f"{key}: {str(error).rstrip('.')}.") from None
    try:
        question = _adapter(version).validate_python(values, context=folder)
    except ValidationError as error:
        raise InputError(complaint(error)) from None
    vars(question).update(name=kind.name, stored=kind.stored)
    return question


def complaint(error: ValidationError, within: str = "") -> str:
    """The first fault that pydantic found, with the field that it is in."""
    fault = error.errors()[0]
    steps = (part + 1 if isinstance(part, int) else part for part in fault["loc"])
    place = joined([within, *steps], " ").strip()
    reason = fault["msg"].removeprefix("Value error, ")
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        reason = "there is no such field"
    return (f"{place}: {reason}" if place else reason).rstrip(".") + "."


@cache
def _adapter(kind: type) -> TypeAdapter[AnyKind]:
    return TypeAdapter(kind)
