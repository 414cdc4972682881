"""The functions that users call to get a question."""

from pathlib import Path

from coursekit.base.course import present_course
from coursekit.base.errors import InputError
from coursekit.base.files import DATA, FilePath, parse_file
from coursekit.base.wording import listed, quoted
from coursekit.questions.building import build
from coursekit.questions.context import Record
from coursekit.questions.fresh import Request
from coursekit.questions.journal import Journal, open_journal
from coursekit.questions.kind import all_kinds, kind_named
from coursekit.questions.part import Part, fresh_part
from coursekit.questions.recipe import recipe_for
from coursekit.questions.sheet import Sheet
from coursekit.questions.sheet_file import read_toml, sheet_of


def open_sheet(name: FilePath) -> Sheet:
    """One of the course's sheets by name, or your own by the path of its TOML file.

    >>> open_sheet("sliding-tiles")["19a"].check([5, 5, 3, 6])
    ✓ Correct.
    """
    return sheet_with(open_journal(), name)


def sheet_with(journal: Journal, name: FilePath) -> Sheet:
    """The sheet, with its progress kept in this journal."""
    path = sheet_path(name)
    record = Record(journal, path.stem)
    return parse_file(path, lambda text: sheet_of(read_toml(text), path.parent, record))


def sheet_path(name: FilePath) -> Path:
    """A bare name is the course's sheet, or ours. A path is looked for here, and then in the course."""
    course = present_course()
    shipped = {file.stem: file for file in sorted((DATA / "sheets").glob("*.toml"))}
    own = [course.folder / sheet for sheet in course.chapters.values() if sheet not in shipped]
    named = shipped | {file.stem: file for file in own}
    places = (
        [named[name]]
        if isinstance(name, str) and name in named
        else [Path(name), course.folder / name]
    )
    for path in places:
        if path.exists():
            return path
    raise InputError(
        f"There is no sheet {quoted(name)}. Give {listed(map(quoted, named), 'or')}, "
        "or the path of a TOML file."
    )


def ask(
    kind: str,
    instance: object = None,
    *,
    seed: int | None = None,
    difficulty: str | None = None,
    **options: object,
) -> Part:
    """A question of any kind, about your own instance or else a fresh one.

    `difficulty` is "easy", "medium" or "hard". docs/practice.md lists what can be required of a
    fresh instance.

    >>> ask("misplaced", "123/456/7_8").check(2).misconception
    'counted-blank'
    >>> len(ask("shortest-solution", seed=7, moves=5).answer)
    5
    """
    chosen = kind_named(kind)
    record, names = Record(open_journal()), chosen.field_names()
    if instance is None and recipe_for(kind) and names[0] not in options:
        return fresh_part([Request(kind, difficulty or "medium", options)], seed, record)
    if recipe_for(kind) and (seed is not None or difficulty is not None):
        raise InputError("seed= and difficulty= make a fresh instance. Leave out yours, or them.")
    if instance is not None:
        if not names:
            raise InputError(f"The kind {kind} takes no instance.")
        options[names[0]] = instance
    return Part(kind, build(chosen, options), record=record)


def kinds() -> list[str]:
    """The names that `ask` and a sheet's `kind` field take."""
    return sorted(all_kinds())
