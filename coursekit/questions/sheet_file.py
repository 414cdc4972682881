"""Reading a sheet from TOML. docs/sheets.md describes the format."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from string import ascii_lowercase
from typing import Any, Literal

from pydantic import ConfigDict, Field, ValidationError

from coursekit.base.errors import InputError
from coursekit.questions.building import build, complaint
from coursekit.questions.context import Handout, InWords, Record, Stem, Terms, Wording
from coursekit.questions.exhibits import Exhibit
from coursekit.questions.fresh import Request, request_like
from coursekit.questions.instances import Spec
from coursekit.questions.kept import kept_or_made
from coursekit.questions.kind import AnyKind, Fields, kind_named
from coursekit.questions.own_code import read_sources, use_all
from coursekit.questions.part import Part
from coursekit.questions.prose import with_faults_escaped, with_rich_prose
from coursekit.questions.recipe import recipe_for
from coursekit.questions.searches.base import TieRule
from coursekit.questions.several import MOST_INSTANCES, one_or_several
from coursekit.questions.sheet import Question, Sheet
from coursekit.search.strategy import Checks, GoalTest

FORMAT = 2
_MOST_LINES = 100

TomlTable = dict[str, Any]


class _Conventions(Spec):
    """Each goes to every part that it bears on, unless the question or the part has its own."""

    search: Checks | None = None
    goal_test: GoalTest | None = None
    tie_break: TieRule | None = None
    reopen: bool | None = None
    list_goal: bool | None = None
    definitions: bool | None = None
    cutoff: Literal[">=", ">"] | None = None
    children: Literal["left to right", "right to left"] | None = None
    triangles: bool | None = None


class _SheetSpec(Spec):
    format: int = 1
    title: str
    credit: str = ""
    instructions: str = ""
    uses: str | list[str] = []
    conventions: _Conventions = _Conventions()
    question: list[TomlTable] = Field(min_length=1)


class _Instances(Spec):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)
    id: str = ""
    prompt: str = ""
    instance: object = None
    instances: list[object] = Field([], max_length=MOST_INSTANCES)
    labels: list[str] = []

    @property
    def has_instances(self) -> bool:
        return self.instance is not None or bool(self.instances)


class _QuestionSpec(_Instances):
    """With no `part` tables, the fields left over describe its only part."""

    origin: Literal["given", "fitted", "ours"] = "given"
    figures: list[Exhibit] = []
    conventions: _Conventions = _Conventions()
    part: list[TomlTable] = Field([], max_length=len(ascii_lowercase))


class _PartSpec(_Instances):
    """The fields left over belong to the kind."""

    kind: str
    hints: list[str] = []
    explanation: str = ""
    solution_figures: list[Exhibit] = []
    handout: Handout | None = None
    in_words: InWords | None = None
    show_instance: bool = True
    marks: float = Field(1, gt=0, allow_inf_nan=False)
    practice_only: bool = False
    lines: int | None = Field(None, ge=1, le=_MOST_LINES)
    fresh: bool | TomlTable | None = None

    @property
    def requirements(self) -> TomlTable:
        return self.fresh if isinstance(self.fresh, dict) else {}

    @property
    def options(self) -> TomlTable:
        return dict(self.model_extra or {})

    @property
    def wording(self) -> Wording:
        return Wording(
            prompt=self.prompt.strip(),
            hints=self.hints,
            explanation=self.explanation.strip(),
            solution_figures=self.solution_figures,
            handout=self.handout,
            show_instance=self.show_instance,
            in_words=self.in_words,
        )


def read_toml(text: str) -> TomlTable:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise InputError(f"this is not valid TOML: {error}.") from None
    except RecursionError:
        raise InputError("its brackets are nested too deeply.") from None


def sheet_of(data: TomlTable, folder: Path, record: Record) -> Sheet:
    """The sheet that a file's tables describe. Files that they name are looked for in `folder`."""
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise InputError(f"this sheet is in format {data['format']}. Upgrade coursekit to read it.")
    with _errors_located("at the top"):
        spec = _SheetSpec.model_validate(data)
        top = with_rich_prose({"instructions": spec.instructions.strip()}, folder)
    with _errors_located("in uses"):
        sources = read_sources([spec.uses] if isinstance(spec.uses, str) else spec.uses, folder)
        use_all(sources)
    tables, notes = _upgraded(spec, folder)
    questions = []
    for number, table in tables:
        with _errors_located(f"question {number}"):
            table = with_rich_prose(table, folder)
        questions.append(_question(table, number, spec.conventions, folder, record))
    instructions = top["instructions"]
    return Sheet(
        spec.title,
        spec.credit,
        questions,
        record,
        instructions=instructions,
        notes=notes,
        uses=sources,
    )


def _upgraded(spec: _SheetSpec, folder: Path) -> tuple[list[tuple[str, TomlTable]], list[str]]:
    """Each question's number and table. In format 1 any dollar sign or `![` could be text."""
    tables, notes = [], []
    for place, table in enumerate(spec.question, 1):
        number = str(table.get("id", place))
        if spec.format < FORMAT:
            table, faults = with_faults_escaped(table, folder)
            notes += [f"Shown as typed, in question {number}, {fault}" for fault in faults]
        tables.append((number, table))
    return tables, notes


def default_shuffle(part_id: str) -> str:
    """The seed of a part's letters, unless the sheet gives its own."""
    return f"part {part_id}"


@contextmanager
def _errors_located(place: str) -> Iterator[None]:
    """Begin the message of any error with the place in the sheet that it comes from."""
    try:
        yield
    except ValidationError as error:
        raise InputError(f"{place}, {complaint(error)}") from None
    except InputError as error:
        raise InputError(f"{place}, {error}") from None


def _question(
    table: TomlTable, number: str, usual: _Conventions, folder: Path, record: Record
) -> Question | Part:
    with _errors_located(f"question {number}"):
        spec = _QuestionSpec.model_validate(table, context=folder)
        stem = Stem(number, spec.prompt.strip(), spec.origin, spec.figures)
        extra = spec.model_extra or {}
        own = {name: extra[name] for name in extra if name in _Conventions.model_fields}
        spec.conventions = _overridden(usual, spec.conventions)
        if not spec.part:
            return _part(number, extra, spec, stem, folder, record)
        if strays := [name for name in extra if name not in own]:
            raise InputError(f"{strays[0]}: this field belongs in a part.")
        spec.conventions = _overridden(spec.conventions, _Conventions.model_validate(own))
    parts = []
    for letter, part in zip(ascii_lowercase, spec.part, strict=False):
        part_id = number + str(part.get("id", letter))
        with _errors_located(f"question {part_id}"):
            parts.append(_part(part_id, part, spec, stem, folder, record))
    return Question(stem, parts)


def _overridden(usual: _Conventions, own: _Conventions) -> _Conventions:
    return usual.model_copy(update=own.model_dump(exclude_none=True))


def _part(
    part_id: str,
    table: TomlTable,
    question: _QuestionSpec,
    stem: Stem,
    folder: Path,
    record: Record,
) -> Part:
    spec = _PartSpec.model_validate(table, context=folder)
    kind = kind_named(spec.kind)
    if spec.kind in ("number", "formula", "written") and not (spec.prompt or stem.prompt):
        raise InputError(f"prompt: a {spec.kind} question needs one.")
    if spec.in_words and spec.kind not in ("choice", "proof"):
        raise InputError("in_words: only a choice or a proof can have this.")
    source = spec if spec.has_instances else question
    conventions = question.conventions.model_dump(exclude_none=True).items()
    options = {
        name: value for name, value in conventions if kind.heeds(name, value, spec.options)
    } | spec.options
    instances, made_from = _instances(part_id, kind, options, spec, source), []
    if not instances:
        with _errors_located("fresh"):
            made_from = [Request(spec.kind, "medium", options).changed(**spec.requirements)]
            work = record.journal.work(record.sheet, part_id)
            instances = [fresh.fields for fresh in kept_or_made(made_from, part_id, work)]
    members = [build(kind, fields, folder) for fields in instances]
    if spec.requirements and source.has_instances:
        _check_requirements(part_id, members[0], spec.requirements)
    labels = source.labels if source.instances and recipe_for(spec.kind) else []
    terms = Terms(
        requirements=spec.requirements,
        instances=[kind.with_files_inside(fields, folder) for fields in instances],
        made_from=made_from,
        marks=spec.marks,
        fixed=spec.fresh is False,
        is_general=not source.has_instances,
        is_shared=source is question and question.has_instances and not kind.written,
        practice_only=spec.practice_only,
        definitions=spec.options.get("definitions", question.conventions.definitions) is not False,
        lines=spec.lines,
        asks_for_fresh=spec.fresh not in (None, False),
    )
    return Part(part_id, one_or_several(members, labels), stem, spec.wording, terms, record)


def _check_requirements(part_id: str, question: AnyKind, requirements: TomlTable) -> None:
    """Make one fresh question, so that a requirement that cannot be met is named now."""
    with _errors_located("fresh"):
        request_like(question).changed(**requirements).make(part_id)


def _instances(
    part_id: str, kind: type[AnyKind], options: Fields, spec: _PartSpec, source: _Instances
) -> list[Fields]:
    """The kind's fields for each instance of a part. There are none if it is to be a fresh one."""
    options, names = dict(options), kind.field_names()
    if "shuffle" in names and options.get("shuffle", True) is True:
        options["shuffle"] = default_shuffle(part_id)
    if kind.written or not names:
        return [options]
    if source.instance is not None:
        return [{names[0]: source.instance, **options}]
    if source.labels and len(source.labels) != len(source.instances):
        raise InputError("labels: give one for each instance.")
    if source.instances:
        return [{names[0]: one, **options} for one in source.instances]
    if spec.fresh in (None, False):
        raise InputError(
            f"instance: the kind {spec.kind} needs one, a list of instances, or fresh = true."
        )
    return []
