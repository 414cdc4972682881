"""From a sheet and a roster to a folder of papers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from string import ascii_uppercase
from tempfile import TemporaryDirectory

from coursekit.bars import progress_bar
from coursekit.errors import InputError
from coursekit.files import FilePath, parse_file
from coursekit.questions.api import open_sheet
from coursekit.questions.context import Stem
from coursekit.questions.fresh import make_each
from coursekit.questions.kind import Kind
from coursekit.questions.part import Part
from coursekit.questions.running import Code
from coursekit.questions.sheet import Question, Sheet
from coursekit.teaching.quiz import manifest as manifests
from coursekit.teaching.quiz.manifest import Column, Instances, Manifest, Paper
from coursekit.teaching.quiz.naming import file_stem
from coursekit.teaching.quiz.paper_notebook import write_notebook
from coursekit.teaching.quiz.printing import PAPERS_PER_FILE, write_pdfs
from coursekit.teaching.quiz.spreadsheets import Student, read_roster, write_csv
from coursekit.wording import counted, listed


@dataclass(frozen=True, repr=False)
class QuizFolder:
    """What `make_quiz` wrote."""

    papers: list[str]
    parts: list[str]
    same_for_all: list[str]
    left_out: list[str]

    def __repr__(self) -> str:
        lines = [f"{counted(len(self.papers), 'paper')}, with parts {listed(self.parts)}."]
        lines += [f"The same on every paper: {listed(self.same_for_all)}."] * bool(
            self.same_for_all
        )
        lines += [f"Left out, as for practice only: {listed(self.left_out)}."] * bool(self.left_out)
        return "\n".join(lines)


def make_quiz(
    sheet: FilePath,
    out: FilePath,
    *,
    seed: int,
    roster: FilePath | None = None,
    versions: int | None = None,
    questions: Iterable[str | int] | None = None,
    difficulty: str | None = None,
    title: str | None = None,
    pdf: bool = True,
) -> QuizFolder:
    """Write a quiz to the new folder `out`: a paper for each student of a `roster`, or some `versions`.

    A student who has this library can compute any answer, so an unsupervised quiz is open-book.
    """
    source, students = open_sheet(sheet), _students(roster, versions)
    chosen = _chosen(source, questions)
    parts = [
        part for part in chosen if not (part._terms.practice_only or isinstance(part._kind, Code))
    ]
    if not parts:
        raise InputError(
            "Those parts are for practice only: they run code, or lean on other parts."
        )
    manifest = Manifest(
        title=title or source.title,
        seed=seed,
        versions=roster is None,
        parts=[_column(part) for part in parts],
        papers=[],
    )
    with _new_folder(Path(out)) as folder:
        with progress_bar("Choosing questions", len(students), " papers") as bar:
            for student in students:
                seeds = {part: f"{seed} {student.id} {part.id}" for part in parts}
                instances = {p.id: _instances(p, seeds[p], difficulty) for p in parts}
                manifest.papers.append(Paper(id=student.id, name=student.name, instances=instances))
                bar.update()
        manifest.quiz = sha256(manifest.to_json().encode()).hexdigest()[:12]
        (folder / manifests.FILE_NAME).write_bytes(manifest.to_json().encode())
        _write_papers(folder, manifest, parts, pdf)
    return QuizFolder(
        [student.id for student in students],
        [part.id for part in parts],
        [part.id for part in parts if not _is_fresh(part)],
        [part.id for part in chosen if part not in parts],
    )


def _students(roster: FilePath | None, versions: int | None) -> list[Student]:
    if (roster is None) == (versions is None):
        raise InputError("Give either a roster or a number of versions.")
    if roster is not None:
        return sorted(parse_file(roster, read_roster))
    if versions not in range(1, len(ascii_uppercase) + 1):
        raise InputError(f"versions is {versions!r}, but must be 1 to 26.")
    return [Student(letter, f"Version {letter}") for letter in ascii_uppercase[:versions]]


def _chosen(sheet: Sheet, questions: Iterable[str | int] | None) -> list[Part]:
    if questions is None:
        return list(sheet)
    ids = re.findall(r"[^\s,]+", questions) if isinstance(questions, str) else questions
    entries = [sheet[key] for key in ids]
    if not entries:
        raise InputError("Name at least one question.")
    return list(dict.fromkeys(p for e in entries for p in (e if isinstance(e, Question) else [e])))


def _is_fresh(part: Part) -> bool:
    return part._has_another and not part._terms.fixed


def _column(part: Part) -> Column:
    labels = [] if _is_fresh(part) else list(getattr(part._kind, "labels", []))
    return Column(id=part.id, kind=part._kind_name, marks=part._terms.marks, labels=labels)


def _instances(part: Part, seed: str, difficulty: str | None) -> Instances:
    if not _is_fresh(part):
        return list(part._terms.instances)
    requests = [request.changed(difficulty) for request in part._requests()]
    try:
        return [fresh.fields for fresh in make_each(requests, seed)]
    except InputError as error:
        raise InputError(f"question {part.id}, fresh: {error}") from None


def _as_set(part: Part, question: Kind) -> Part:
    """A part as one paper has it. The sheet's words stay only if they cannot be about another instance."""
    if not _is_fresh(part):
        return part
    if part._terms.is_general:
        return replace(part, _kind=question)
    return Part(part.id, question, Stem(part.id), _terms=part._terms)


def _write_papers(folder: Path, manifest: Manifest, parts: Sequence[Part], pdf: bool) -> None:
    key = [["student", "part", "answer"]]
    firsts = range(0, len(manifest.papers), PAPERS_PER_FILE)
    with progress_bar("Writing papers", len(manifest.papers), " papers") as bar:
        for number, first in enumerate(firsts, 1):
            batch = []
            for paper in manifest.papers[first : first + PAPERS_PER_FILE]:
                own = [
                    _as_set(part, column.question(paper.instances[part.id]))
                    for part, column in zip(parts, manifest.parts, strict=True)
                ]
                key += ([paper.id, p.id, p._kind.form.write(p._kind.answer)] for p in own)
                write_notebook(
                    folder / "notebooks" / f"{file_stem(paper.id)}.ipynb", manifest, paper, own
                )
                batch.append((paper, own))
                bar.update()
            if pdf:
                write_pdfs(folder, f"-{number:02}" * (len(firsts) > 1), manifest, batch)
    write_csv(folder / "key.csv", key)


@contextmanager
def _new_folder(folder: Path) -> Iterator[Path]:
    """Somewhere to write, which becomes `folder` only once it is whole."""
    try:
        if folder.exists() and any(folder.iterdir()):
            raise InputError(
                f"{folder} is not empty, and may hold a quiz that is out. Name a new folder."
            )
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".") as scratch:
            yield Path(scratch)
            for file in Path(scratch).iterdir():
                file.rename(folder / file.name)
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror}.") from None
