"""The files of a quiz's folder. None is in place until all are written."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from coursekit.base.errors import InputError
from coursekit.base.files import keep_copy, read_bytes, staging, was_killed
from coursekit.base.limits import SUBMISSION_BYTES
from coursekit.base.wording import listed
from coursekit.questions.maths import unmarked
from coursekit.questions.part import Part
from coursekit.teaching.quiz import key as keys
from coursekit.teaching.quiz import manifest as manifests
from coursekit.teaching.quiz.blank_tables import write_blank_tables
from coursekit.teaching.quiz.key import KeyRow
from coursekit.teaching.quiz.manifest import Manifest, Paper
from coursekit.teaching.quiz.marking import adjustments
from coursekit.teaching.quiz.marking.notebooks import read_notebook
from coursekit.teaching.quiz.naming import file_stem
from coursekit.teaching.quiz.paper_notebook import write_notebook
from coursekit.teaching.quiz.printing.files import (
    EDITIONS,
    PAPERS_PER_FILE,
    SOURCES,
    keep_edited_sources,
    write_printouts,
)
from coursekit.teaching.quiz.printing.paper import Printout, printout
from coursekit.teaching.quiz.words import as_set
from coursekit.teaching.quiz.workers import for_each

_JOB, _DOING = "quiz", "Writing papers"
_OURS = ("*.pdf", "notebooks/*", f"{SOURCES}/*.typ")


class _Batch(NamedTuple):
    """The papers of one PDF, and the end of its name."""

    suffix: str
    papers: Sequence[Paper]


class FolderWritten(NamedTuple):
    key: list[KeyRow]
    notes: list[str]


def check_is_new(folder: Path) -> None:
    try:
        entries = list(folder.iterdir()) if folder.exists() else []
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror}.") from None
    if (folder / manifests.FILE_NAME).exists():
        raise InputError(
            f"{folder} is not empty: it holds a quiz that may be out. Name a new folder, or add "
            "--update to change that quiz."
        )
    if not was_killed(folder, _JOB) and any(not entry.name.startswith(".") for entry in entries):
        raise InputError(f"{folder} is not empty. Name a new folder.")


def write_folder(
    folder: Path, manifest: Manifest, parts: Sequence[Part], changed: Collection[str], *, pdf: bool
) -> FolderWritten:
    """`changed` are the papers that are new, or not as they were."""
    answered = {paper for paper in changed if _has_work(folder / _notebook_name(paper))}
    numbers = [part.stem.number for part in parts]
    batches = list(_batches(manifest.papers))
    is_small = len(batches) == 1

    def write_paper(paper: Paper, prints: bool) -> tuple[list[KeyRow], Printout | None]:
        own = _parts_on(paper, manifest, parts)
        rows = [KeyRow(paper.id, part.id, unmarked(part.answer_text)) for part in own]
        is_out_of_date = paper.id in changed and paper.id not in answered
        needs_notebook = is_out_of_date or not (folder / _notebook_name(paper.id)).exists()
        givens = {part.id: part.givens() for part in own if needs_notebook or prints}
        if needs_notebook:
            write_notebook(scratch / _notebook_name(paper.id), manifest, paper, own, givens)
        return rows, printout(manifest, paper, own, numbers, givens) if prints else None

    def write_batch(batch: _Batch) -> list[KeyRow]:
        is_printed = all((folder / f"{n}{batch.suffix}.pdf").exists() for n in EDITIONS)
        prints = pdf and (not is_printed or any(paper.id in changed for paper in batch.papers))
        write = partial(write_paper, prints=prints)
        # A lone batch shares out its papers, and shows their progress.
        done = for_each(write, batch.papers, _DOING) if is_small else list(map(write, batch.papers))
        pairs = zip(batch.papers, done, strict=True)
        if printouts := {file_stem(paper.id): pages for paper, (_, pages) in pairs if pages}:
            write_printouts(scratch, batch.suffix, manifest.title, printouts)
        return [row for rows, _ in done for row in rows]

    notes = []
    is_new = not (folder / manifests.FILE_NAME).exists()
    of_a_killed_making = [file for kind in _OURS if is_new for file in folder.glob(kind)]
    with staging(folder, _JOB, main=manifests.FILE_NAME, outdated=of_a_killed_making) as scratch:
        if is_small:
            written = [write_batch(batches[0])]
        else:
            written = for_each(write_batch, batches, _DOING, lambda batch: len(batch.papers))
        key = [row for rows in written for row in rows]
        content = keys.key_bytes(key)
        is_edited = not is_new and keys.may_be_edited(folder, manifest)
        if is_edited and (copy := keep_copy(folder / keys.FILE_NAME, unless=content)):
            notes.append(f"The earlier key.csv differs, and is kept as {copy.name}.")
        if copies := keep_edited_sources(folder, scratch):
            notes.append(f"The new PDFs lack your edits, which are kept as {listed(copies)}.")
        write_blank_tables(folder, scratch, manifest)
        (scratch / keys.FILE_NAME).write_bytes(content)
        manifest.key_digest = keys.digest(content)
        (scratch / manifests.FILE_NAME).write_bytes(manifest.to_json().encode())
        if not (folder / adjustments.FILE_NAME).exists():
            (scratch / adjustments.FILE_NAME).write_bytes(adjustments.EMPTY)
    if answered:
        notes.append(
            f"Left as they are, since they hold work: notebooks {listed(sorted(answered))}."
        )
    if changed and not pdf and any(folder.glob("papers*.pdf")):
        notes.append("The PDFs do not have these changes.")
    return FolderWritten(key, notes)


def _notebook_name(paper: str) -> str:
    return f"notebooks/{file_stem(paper)}.ipynb"


def _has_work(file: Path) -> bool:
    if not file.exists():
        return False
    try:
        return not read_notebook(read_bytes(file, SUBMISSION_BYTES)).is_untouched
    except InputError:
        return True


def _batches(papers: Sequence[Paper]) -> Iterator[_Batch]:
    """Students who join late get files of their own, so that nothing is printed twice."""
    for late, group in groupby(papers, lambda paper: paper.late):
        members = list(group)
        starts = range(0, len(members), PAPERS_PER_FILE)
        for number, start in enumerate(starts, 1):
            suffix = f"-late-{late}" if late else ""
            if len(starts) > 1:
                suffix += f"-{number:02}"
            yield _Batch(suffix, members[start : start + PAPERS_PER_FILE])


def _parts_on(paper: Paper, manifest: Manifest, parts: Sequence[Part]) -> list[Part]:
    return [
        as_set(part, column.question(paper.instances[part.id]))
        for part, column in zip(parts, manifest.parts, strict=True)
    ]
