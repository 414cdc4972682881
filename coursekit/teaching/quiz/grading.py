"""Marking a class: collect, attribute, choose, judge, adjust and write. No student's code is run."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from coursekit.base.errors import InputError
from coursekit.base.files import FilePath, keep_copy, staging
from coursekit.base.wording import listed, number, quoted
from coursekit.teaching.quiz import key as keys
from coursekit.teaching.quiz.blank_tables import ANSWERS_NAME
from coursekit.teaching.quiz.manifest import Manifest, read_manifest
from coursekit.teaching.quiz.marking import adjustments as by_hand
from coursekit.teaching.quiz.marking.adjustments import Adjustments
from coursekit.teaching.quiz.marking.attributing import attribute, class_list
from coursekit.teaching.quiz.marking.choosing import Work, choose
from coursekit.teaching.quiz.marking.collecting import collect
from coursekit.teaching.quiz.marking.edited_key import flag_edits_to_key
from coursekit.teaching.quiz.marking.hand_marks import HandMarks
from coursekit.teaching.quiz.marking.judging import judge_paper
from coursekit.teaching.quiz.marking.ledger import Ledger
from coursekit.teaching.quiz.marking.scripts import Script, adjusted, has_work
from coursekit.teaching.quiz.marking.typed_in import add_typed_answers
from coursekit.teaching.quiz.outputs.feedback import feedback_page, write_zip
from coursekit.teaching.quiz.outputs.gradebook import Gradebook
from coursekit.teaching.quiz.outputs.marks_file import MarksFile, cells_of
from coursekit.teaching.quiz.outputs.places import Places
from coursekit.teaching.quiz.outputs.report import class_report
from coursekit.teaching.quiz.outputs.results import Marks, Results
from coursekit.teaching.quiz.outputs.written_answers import written_answers_page
from coursekit.teaching.quiz.students import Directory, Student
from coursekit.teaching.quiz.workers import for_each


class _Outcome(NamedTuple):
    script: Script
    unadjusted: float
    """What the answers earn by the key alone."""
    others: list[float]
    """The same for each attempt that does not count."""


def grade(
    quiz: FilePath,
    *submissions: FilePath,
    out: FilePath,
    gradebook: FilePath | None = None,
    column: str | None = None,
    missing: Literal["zero", "empty"] | None = None,
) -> Marks:
    """Mark notebooks, folders, zips or CSVs of answers against the quiz in a folder.

    Beside the marks in `out`, say marks.csv, go marks-feedback/ and marks-report.html. With a course
    system's `gradebook`, marks-gradebook.csv is that file with its `column` filled in.

    `missing` is what missing work gets. By default it is 0 in the marks, and nothing in the gradebook.
    """
    folder, paths, places = Path(quiz), [Path(path) for path in submissions], Places(Path(out))
    manifest = read_manifest(folder)
    _check_arguments(folder, paths, places, gradebook, column, missing)
    book = None if gradebook is None else Gradebook(gradebook, column)
    marks_file, ledger = MarksFile(places, manifest), Ledger()
    hand_marks = HandMarks(folder, manifest)
    hand_marks.check_worths()
    flag_edits_to_key(folder, manifest, ledger)
    paths = [path for path in paths if path.resolve() != (folder / by_hand.TABLE_NAME).resolve()]
    works, adjustments = _work_to_mark(
        manifest, paths, book.students if book else [], hand_marks, ledger
    )

    outdated = [places.gradebook, *map(places.page_of, marks_file.earlier)]
    with staging(
        places.marks.parent, places.marks.name, main=places.marks.name, outdated=outdated
    ) as scratch:
        drafts = Places(scratch / places.marks.name)
        drafts.feedback.mkdir()
        outcomes = for_each(lambda w: _mark(w, manifest, adjustments, drafts), works, "Marking")
        for work, outcome in zip(works, outcomes, strict=True):
            _account_for(work, outcome, ledger)
        scripts = [outcome.script for outcome in outcomes]
        if missing == "zero" and not any(script.has_work for script in scripts):
            first = f" {ledger.problems[0]}" if ledger.problems else ""
            raise InputError(f"Nothing could be marked, so everyone would get 0.{first}")
        cells = cells_of(scripts, missing_is_empty=missing == "empty")
        marks_file.check_no_hand_mark_is_lost(scripts, cells)
        results = Results(manifest, scripts, ledger, marks_file.changes(scripts, cells))
        _write_gradebook(book, results, places, drafts, missing_is_zero=missing == "zero")
        _write_pages(results, works, drafts)
        hand_marks.save()
        if copy := marks_file.draft(scripts, cells, drafts.marks):
            results.notes.append(f"The earlier file differs, and is kept as {copy.name}.")
    marks_file.record([cells])
    return Marks(results, missing_is_empty=missing == "empty")


def _write_gradebook(
    book: Gradebook | None,
    results: Results,
    places: Places,
    drafts: Places,
    *,
    missing_is_zero: bool,
) -> None:
    """One from an earlier marking must not stay beside marks that it does not have."""
    if book:
        content, summary = book.filled(
            results.scripts, results.ledger, missing_is_zero=missing_is_zero
        )
        drafts.gradebook.write_bytes(content)
        results.notes.append(f"In {places.gradebook.name}, {summary}")
    elif places.gradebook.is_file() and places.marks.is_file() and not results.changes:
        drafts.gradebook.write_bytes(places.gradebook.read_bytes())
    elif copy := keep_copy(places.gradebook, unless=b""):
        results.notes.append(
            f"{places.gradebook.name} had the earlier marks, and is now {copy.name}. "
            "For a new one, add --gradebook."
        )


def _check_arguments(
    quiz: Path,
    submissions: Sequence[Path],
    places: Places,
    gradebook: FilePath | None,
    column: str | None,
    missing: str | None,
) -> None:
    if not submissions:
        raise InputError("Give at least one submission.")
    for path in submissions:
        if not path.exists():
            raise InputError(f"There is no file or folder {path}.")
    if column and gradebook is None:
        raise InputError("A column is one of a gradebook's. Give the gradebook too.")
    if missing not in (None, "zero", "empty"):
        raise InputError(f'missing is {quoted(missing)}, but must be "zero" or "empty".')
    inputs = [
        *submissions,
        quiz / keys.FILE_NAME,
        quiz / by_hand.FILE_NAME,
        quiz / by_hand.TABLE_NAME,
        quiz / ANSWERS_NAME,
        Path(gradebook or quiz),
    ]
    if gradebook and Path(gradebook).resolve() == places.gradebook.resolve():
        raise InputError(f"{gradebook} is what marking writes. Give the course system's own file.")
    out = places.marks
    if out.suffix.lower() != ".csv" or any(
        path.resolve() == output.resolve() for path in inputs for output in (out, places.gradebook)
    ):
        raise InputError(f"The marks cannot go to {out}. Name a .csv file that is not an input.")


def _work_to_mark(
    manifest: Manifest,
    paths: Sequence[Path],
    in_gradebook: Sequence[Student],
    hand_marks: HandMarks,
    ledger: Ledger,
) -> tuple[list[Work], Adjustments]:
    """One for each student, even if they handed in nothing."""
    rows, students = hand_marks.rows, class_list(manifest, in_gradebook)
    expected = Directory(students.students)
    found = collect(paths, manifest, ledger)
    rulings = [row for row in rows if row.file]
    attempts = list(attribute(found.submissions, rulings, manifest, students, ledger))
    works = choose(attempts, Adjustments([row for row in rows if row.accepts], students), ledger)
    if hand_marks.on_paper:
        found.tables[ledger.enter(by_hand.TABLE_NAME)] = hand_marks.on_paper
    add_typed_answers(found.tables, works, manifest, students, expected, ledger)
    own_papers = {} if manifest.versions else {paper.id: paper for paper in manifest.papers}
    for student in students.students:
        work = works.setdefault(student, Work(student))
        work.paper = work.paper or own_papers.get(student.id)
        work.is_disputed = student in ledger.disputed
    adjustments = Adjustments(rows, students)
    hand_marks.check_answers(works, students, ledger)
    return [works[student] for student in sorted(works)], adjustments


def _mark(work: Work, manifest: Manifest, adjustments: Adjustments, drafts: Places) -> _Outcome:
    judged = []
    if work.paper and has_work(work, manifest, adjustments):
        judged = judge_paper(manifest, work.paper, work.answers)
    script = adjusted(work, [] if work.is_disputed else judged, manifest, adjustments)
    drafts.page_of(work.student.id).write_bytes(feedback_page(manifest, work, script, judged))
    others = [
        judge_paper(manifest, other.paper, other.answers) if other.paper and other.answers else []
        for other in (attempt.submission for attempt in work.others)
    ]
    own, *theirs = (round(sum(part.mark for part in parts), 2) for parts in [judged, *others])
    return _Outcome(script, own, theirs)


def _account_for(work: Work, outcome: _Outcome, ledger: Ledger) -> None:
    """Say what became of each of a student's notebooks, or that there was none."""
    student = work.student
    if work.is_disputed:
        others = [attempt.submission.source for attempt in work.others]
        sources = zip([work.source, *others], [outcome.unadjusted, *outcome.others], strict=True)
        for source, would_earn in sources:
            if source:
                ledger.record(source, f"withheld. It would earn {number(would_earn)}.")
        return
    for part in outcome.script.parts:
        if part.gap and not (part.adjustment and part.adjustment.decides):
            cause = f"part {part.column.id} earns {number(part.mark or 0)} for what is finished. {part.gap}"
            ledger.flag("unfinished", work.source, cause)
    for attempt, would_earn in zip(work.others, outcome.others, strict=True):
        if attempt.made_for and not work.acceptance:
            cause = (
                f"{student} handed in the paper of {attempt.made_for}. It is not marked, and would "
                f"earn {number(would_earn)}. To mark it, add {student.id},paper,accept to adjustments.csv."
            )
            ledger.flag("copied", attempt.submission.source, cause)
        else:
            cause = (
                f"{student.id} also has {work.source}, which is the one marked. "
                f"It earns {number(outcome.unadjusted)}, and this would earn {number(would_earn)}."
            )
            ledger.flag("duplicate", attempt.submission.source, cause)
    if outcome.script.has_work:
        if work.source:
            ledger.record(work.source, f"marked for {student}.")
        if not work.answers and (unmarked := _parts_at_zero_by_default(outcome.script)):
            cause = (
                "they have marks by hand, but no answers were found, "
                f"so they get 0 for {listed(unmarked)}."
            )
            ledger.flag("missing", str(student), cause)
        if not work.answers and (empty := _empty_cells(outcome.script)):
            cause = f"{by_hand.TABLE_NAME} has no mark for {listed(empty)}. Type 0 for nothing."
            ledger.flag("unmarked", str(student), cause)
    elif work.source:
        ledger.flag("untouched", work.source, f"the paper of {student} has no answers.")
    elif not work.others:
        cause = "nothing that they handed in can be marked." if work.notes else "nothing was found."
        ledger.flag("missing", str(student), cause)


def _parts_at_zero_by_default(script: Script) -> list[str]:
    if script.adjustment and script.adjustment.decides:
        return []
    undecided = [p for p in script.parts if not (p.adjustment and p.adjustment.decides)]
    return [part.column.id for part in undecided if not part.is_waiting]


def _empty_cells(script: Script) -> list[str]:
    """Written parts are counted elsewhere, since they wait for everyone."""
    waiting = [part.column for part in script.parts if part.is_waiting and script.total is None]
    return [column.id for column in waiting if column.kind != "written"]


def _write_pages(results: Results, works: Sequence[Work], drafts: Places) -> None:
    manifest = results.manifest
    for place, column in enumerate(manifest.parts):
        if column.kind == "written":
            file = drafts.written_answers_to(column.id)
            file.write_bytes(written_answers_page(manifest, place, results.handed_in))
            if waiting := sum(script.parts[place].is_waiting for script in results.handed_in):
                results.notes.append(f"To mark by hand, from {file.name}: {waiting}.")
    write_zip(drafts, works)
    drafts.report.write_bytes(class_report(results, drafts))
