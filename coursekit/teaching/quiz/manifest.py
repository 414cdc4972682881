"""The record of a quiz: everything that marking needs, and no reference to anything outside it."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from coursekit.base.errors import InputError
from coursekit.base.files import parse_file
from coursekit.questions.building import build, complaint
from coursekit.questions.kind import AnyKind, kind_named
from coursekit.questions.maths import unmarked
from coursekit.questions.own_code import use_all
from coursekit.questions.several import one_or_several
from coursekit.teaching.quiz.students import Student
from coursekit.teaching.quiz.upgrades import upgraded_manifest

FORMAT = 3
FILE_NAME = "manifest.json"
_MOST_BYTES = 500_000_000
PaperSize = Literal["a4", "letter"]
Instances = list[dict[str, object]]
"""A kind's fields, for each instance of one part."""


class Column(BaseModel):
    """A part, as all the papers have it."""

    id: str
    kind: str
    marks: float
    labels: list[str] = []
    made_from: str | None = None
    """What its fresh instances were asked to be. It is empty if it has none, and None if unknown."""

    def question(self, instances: Instances) -> AnyKind:
        members = [build(kind_named(self.kind), fields) for fields in instances]
        return one_or_several(members, self.labels)

    def asks_the_same(self, one: Instances, other: Instances) -> bool:
        """As a manifest would hold them, in which a tuple is a list."""
        wording = dict.fromkeys(kind_named(self.kind).wording_fields)
        first, second = (json.dumps([fields | wording for fields in own]) for own in (one, other))
        return bool(json.loads(first) == json.loads(second))


class Picture(BaseModel):
    text: str
    source: str
    """A data URI."""


class Words(BaseModel):
    """What the sheet says of a part. Where it says nothing, the kind's own words stand."""

    number: str
    stem: str = ""
    figures: list[Picture] = []
    prompt: str = ""
    options: list[str] = []
    show_instance: bool = True
    explanation: str = ""

    def reads_as(self, other: "Words") -> bool:
        """Whether a student who sits the quiz could tell no difference."""
        return self.show_instance == other.show_instance and self.asked == other.asked

    @property
    def asked(self) -> list[str]:
        """The words and pictures that make the question what it is."""
        texts = [self.stem, self.prompt, *self.options, *(f.text for f in self.figures)]
        return [" ".join(unmarked(text).split()) for text in texts]


class Paper(BaseModel):
    id: str
    name: str
    ids: dict[str, str] = {}
    """The student's ids in the course system."""
    late: int = 0
    """Which round of late students it was made with, from 1."""
    instances: dict[str, Instances]

    @property
    def student(self) -> Student:
        return Student(self.id, self.name, self.ids)


class Manifest(BaseModel):
    format: int = FORMAT
    quiz: str = ""
    """A digest of the rest as it was first set, which tells its notebooks from any other quiz's."""
    title: str
    title_is_own: bool
    """If not, it follows the sheet's."""
    instructions: str = ""
    seed: int | None = None
    """It decides the instances, if the instructor gave one."""
    secret: str
    """It decides the order of options, and the instances if there is no seed."""
    difficulty: str | None = None
    paper_size: PaperSize = "a4"
    versions: bool
    """Whether the papers are versions, which many students share, and not one for each."""
    is_selection: bool
    """Whether the parts were named, and are not just all of the sheet's."""
    key_digest: str = ""
    uses: dict[str, str] = {}
    """The source of each of the instructor's Python files that the questions need."""
    parts: list[Column]
    wordings: dict[str, list[Words]] = {}
    """Each wording that a part has had, the present one last. A part's may be unknown."""
    papers: list[Paper]

    @property
    def out_of(self) -> float:
        return round(sum(column.marks for column in self.parts), 6)

    def words(self, part: str) -> Words:
        return (self.wordings.get(part) or [Words(number=part)])[-1]

    def label_of(self, paper: Paper) -> str:
        """Whose a paper is, or which version."""
        return paper.name if self.versions else f"{paper.name} ({paper.id})"

    def to_json(self) -> str:
        return self.model_dump_json() + "\n"


def read_manifest(folder: Path) -> Manifest:
    if not (folder / FILE_NAME).is_file():
        raise InputError(f"{folder} has no {FILE_NAME}. Give the folder that coursekit quiz wrote.")
    manifest = parse_file(folder / FILE_NAME, _manifest_of, most_bytes=_MOST_BYTES)
    use_all(manifest.uses)
    return manifest


def _manifest_of(text: str) -> Manifest:
    try:
        data = json.loads(text)
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise InputError(f"this quiz is in format {version}. Upgrade coursekit to mark it.")
        manifest = Manifest.model_validate(upgraded_manifest(data))
    except (json.JSONDecodeError, RecursionError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"it is damaged: {error}.") from None
    except ValidationError as error:
        raise InputError(f"it is damaged: {complaint(error)}") from None
    if not (manifest.papers and manifest.parts):
        raise InputError("it is damaged: it has no papers, or no parts.")
    for paper in manifest.papers:
        for part in manifest.parts:
            if not paper.instances.get(part.id):
                raise InputError(f"it is damaged: the paper of {paper.id} has no part {part.id}.")
    return manifest
