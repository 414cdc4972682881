"""The functions that users call to get a question."""

from pathlib import Path
from typing import Any

import coursekit.questions.kinds  # noqa: F401  (fills KINDS)
from coursekit.errors import InputError
from coursekit.files import DATA, FilePath, parse_file
from coursekit.questions.kind import KINDS, build, kind_named
from coursekit.questions.part import Part
from coursekit.questions.sheet import Sheet
from coursekit.questions.sheet_file import read_sheet
from coursekit.wording import listed, quoted


def open_sheet(name: FilePath) -> Sheet:
    """One of the course's sheets by name, or your own by the path of its TOML file.

    >>> open_sheet("sliding-tiles")["19a"].check([5, 5, 3, 6])
    ✓ Correct.
    """
    shipped = {file.stem: file for file in sorted((DATA / "sheets").glob("*.toml"))}
    path = shipped.get(name, Path(name)) if isinstance(name, str) else Path(name)
    if not path.exists():
        raise InputError(
            f"There is no sheet {quoted(name)}. Give {listed(map(quoted, shipped), 'or')}, "
            "or the path of a TOML file."
        )
    return parse_file(path, lambda text: read_sheet(text, path.parent))


def ask(kind: str, instance: object = None, **options: Any) -> Part:
    """A question of any kind, about your own instance.

    >>> ask("misplaced", "123/456/7_8").check(2).misconception
    'counted-blank'
    """
    chosen, defaults = kind_named(kind).for_instance(instance)
    options = defaults | options
    if instance is not None:
        if not chosen.field_names():
            raise InputError(f"The kind {kind} takes no instance.")
        options[chosen.field_names()[0]] = instance
    return Part(kind, build(chosen, options))


def kinds() -> list[str]:
    """The names that `ask` and a sheet's `kind` field take."""
    return sorted(KINDS)
