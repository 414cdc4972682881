"""A student's page: each question as it was set, their answer, the mark and the reason."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile

from coursekit.base.markup import Markup, tag, together
from coursekit.base.wording import listed, number, sentences
from coursekit.questions.by_hand import Written
from coursekit.questions.page import Markdown
from coursekit.questions.several import Several
from coursekit.teaching.quiz.layout import worth
from coursekit.teaching.quiz.manifest import Manifest
from coursekit.teaching.quiz.marking.adjustments import EVERYONE, TABLE_NAME, Adjustment
from coursekit.teaching.quiz.marking.choosing import Work
from coursekit.teaching.quiz.marking.judging import Judged
from coursekit.teaching.quiz.marking.scripts import Marked, Script
from coursekit.teaching.quiz.marking.uploads import Upload
from coursekit.teaching.quiz.naming import PRIVATE
from coursekit.teaching.quiz.outputs.places import Places
from coursekit.teaching.quiz.outputs.question_view import html_of, question_view
from coursekit.teaching.quiz.outputs.web import body_of, folded, page
from coursekit.teaching.quiz.paper_notebook import html_cell, notebook_bytes
from coursekit.teaching.stamps import FORMAT


def feedback_page(
    manifest: Manifest, work: Work, script: Script, judged: Sequence[Judged]
) -> bytes:
    body = list(_opening(manifest, work, script))
    for place, part in enumerate([] if script.is_disputed else script.parts):
        if judged:
            body.append(_section(part, _answer_and_reason(manifest, part, judged[place])))
        elif script.has_work or part.adjustment:
            body.append(_section(part, []))
    return page(f"{manifest.title}: {script.student}", body)


def write_zip(places: Places, works: Iterable[Work]) -> None:
    """Each page is named as the course system named that student's work."""
    with ZipFile(places.feedback_zip, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        names: set[str] = set()
        for work in works:
            file = places.page_of(work.student.id)
            upload = None if work.is_disputed else work.upload
            name, content = _as_handed_back(upload, file.read_bytes())
            if not name or name in names:
                name, content = file.name, file.read_bytes()
            names.add(name)
            archive.writestr(name, content)


def _as_handed_back(upload: Upload | None, page: bytes) -> tuple[str, bytes]:
    """The name is empty if the system cannot be given a file that its student could open."""
    if upload is None or not upload.prefix:
        return "", page
    suffix = PurePosixPath(upload.handed_back_as or "feedback.html").suffix.lower()
    if suffix == ".ipynb":
        stamp: dict[str, object] = {"format": FORMAT, "is": PRIVATE}
        page = notebook_bytes([html_cell(tag("div", body_of(page)))], stamp)
    elif suffix == ".zip":
        with ZipFile(packed := BytesIO(), "w") as inner:
            inner.writestr("feedback.html", page)
        page = packed.getvalue()
    elif suffix != ".html":
        return "", page
    return f"{upload.prefix}feedback{suffix}", page


def _opening(manifest: Manifest, work: Work, script: Script) -> Iterator[Markup]:
    out_of = f"out of {number(script.out_of)}"
    if not script.has_work:
        yield tag("p", "No answers of yours were found.", class_="total")
    elif script.total is None and script.is_disputed:
        yield tag("p", "Incomplete", class_="total")
        yield tag("p", "We are checking which work is yours.")
    elif script.total is None:
        waiting = [part.column.id for part in script.parts if part.is_waiting]
        yield tag(
            "p", f"Incomplete: {number(script.sum_of_parts)} so far, {out_of}", class_="total"
        )
        yield tag(
            "p", f"Still to be marked: {listed(waiting)}." if waiting else "It is being checked."
        )
    else:
        yield tag("p", f"{number(script.total)} {out_of}", class_="total")
    if script.adjustment:
        parts = "" if script.is_disputed else f"The parts add up to {number(script.sum_of_parts)}."
        yield _adjustment(script.adjustment, "total", parts)
    if work.acceptance and work.acceptance.comment:
        yield _adjustment(work.acceptance, "paper", "")
    version = f"You had version {script.paper}." if manifest.versions and script.paper else ""
    if notes := sentences(version, *work.notes):
        yield tag("p", notes)


def _section(part: Marked, content: Iterable[Markup]) -> Markup:
    column = part.column
    if part.is_dropped:
        earned = "not counted"
    elif part.mark is None:
        earned = f"not marked yet, out of {number(column.marks)}"
    else:
        earned = f"{number(part.mark)} of {number(column.marks)}"
    note = Markup()
    if part.adjustment:
        was = "" if part.judged_mark is None else f"It had earned {number(part.judged_mark)}."
        note = _adjustment(part.adjustment, "mark", was)
    return tag("section", tag("h2", f"Part {column.id}: {earned}"), note, *content)


def _adjustment(adjustment: Adjustment, noun: str, earlier: str) -> Markup:
    for_whom = " for everyone" if adjustment.student == EVERYONE else ""
    if adjustment.drops:
        words = f"This part is dropped{for_whom}, and is not in the total."
    elif adjustment.mark is not None:
        words = f"The marker set this {noun} to {number(adjustment.mark)}{for_whom}. {earlier}"
    elif adjustment.comment:
        words = "The marker says:"
    else:
        return Markup()
    comment = [tag("div", line) for line in adjustment.comment.splitlines()]
    return tag("div", tag("b", words.strip()), *comment, class_="note")


def _answer_and_reason(manifest: Manifest, part: Marked, judged: Judged) -> Iterator[Markup]:
    question, verdict = judged.question, judged.verdict
    explanation = html_of(Markdown(manifest.words(part.column.id).explanation))
    yield question_view(manifest, part.column, question, judged.given)
    if part.typed:
        yield together([tag("h3", "Your answer"), tag("div", part.typed, class_="own")])
    has_a_cell = part.adjustment and part.adjustment.source == TABLE_NAME
    is_on_paper = has_a_cell or part.judged_mark is None
    no_answer = tag("p", "Your answer is on paper." if is_on_paper else "Not answered.")
    if isinstance(question, Written):
        if not part.typed:
            yield no_answer
        heading = "A model answer" if question.has_model_answer else "How it is marked"
        yield together([tag("h3", heading), html_of(*question.explain()), explanation])
        return
    if verdict.status == "unattempted":
        yield no_answer
    elif verdict.status == "unreadable":
        yield tag("p", tag("b", "This answer could not be read."))
        yield html_of(verdict.message)
    else:
        message = verdict.message.replace("Not answered yet.", "Not answered.")
        yield replace(verdict, message=message)._repr_html_()
    if verdict.status == "partial":
        share = f"{number(round(100 * verdict.score, 1))}% of {worth(part.column.marks)}"
        words = sentences(
            verdict.reckoning, f"So it earns {share}, which is {number(judged.mark)}."
        )
        yield tag("p", tag("b", "How the mark was reached. "), words)
    if not verdict:
        yield tag("p", "A right answer: ", tag("code", question.form.write(question.answer)))
        if working := together([explanation, *_working(judged)]):
            yield folded("Why", working)


def _working(judged: Judged) -> Iterator[Markup]:
    """Of several instances, the first that went wrong is worked."""
    question, verdicts = judged.question, judged.verdict.members
    if not isinstance(question, Several):
        yield html_of(*question.explain())
        return
    place = next((place for place, verdict in enumerate(verdicts) if not verdict), 0)
    yield html_of(f"For ({question.labels[place]}):", *question.members[place].explain())
