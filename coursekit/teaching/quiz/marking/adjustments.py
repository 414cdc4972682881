"""Marks given by hand: the lines of adjustments.csv, and the cells of hand-marks.csv.

Both are read at every marking, and never written.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from coursekit.base.errors import InputError
from coursekit.base.files import parse_file
from coursekit.base.tabular import Row
from coursekit.base.wording import listed, quoted, sentences
from coursekit.teaching.quiz.manifest import Manifest
from coursekit.teaching.quiz.marking.tables import (
    OUT_OF,
    PART,
    STUDENT,
    DecimalCommas,
    TypedAnswer,
    read_answers,
)
from coursekit.teaching.quiz.spreadsheets import Table, find_table
from coursekit.teaching.quiz.students import Directory, Student

FILE_NAME = "adjustments.csv"
TABLE_NAME = "hand-marks.csv"
EMPTY = "student,part,mark,comment\r\n".encode("utf-8-sig")  # so that Excel saves it as UTF-8
EVERYONE = "*"
TOTAL = "total"
_PAPER = "paper"
_MARK = ("mark", "marks")
_COMMENT = ("comment", "comments")


class Adjustment(NamedTuple):
    """With no mark, and nothing dropped or accepted, it is only a comment."""

    line: int
    student: str
    part: str
    mark: float | None = None
    comment: str = ""
    drops: bool = False
    accepts: bool = False
    file: str = ""
    """A file that it says is this student's."""
    out_of: float | None = None
    """What the mark is out of, if the line says."""
    source: str = FILE_NAME

    @property
    def place(self) -> str:
        return f"{self.source}, line {self.line}"

    @property
    def decides(self) -> bool:
        return self.drops or self.accepts or self.mark is not None


class Adjustments:
    def __init__(self, rows: Sequence[Adjustment], students: Directory) -> None:
        """It refuses a line that names no student, or that disagrees with another."""
        self._by_place: dict[tuple[Student | None, str], Adjustment] = {}
        for row in rows:
            student = None if row.student == EVERYONE else students.find(row.student)
            if student is None and row.student != EVERYONE:
                raise fault_in_line(row, f"no student has the id {quoted(row.student)}.")
            earlier = self._by_place.get((student, row.part))
            self._by_place[student, row.part] = _merged(earlier, row) if earlier else row
        for row in rows:
            if row.source == TABLE_NAME:
                _check_agrees(self._by_place.get((None, row.part)), row)

    def to(self, student: Student, part: str) -> Adjustment | None:
        """A student's own mark comes before everyone's, but a part that is dropped has no marks."""
        common, own = (self._by_place.get((who, part)) for who in (None, student))
        if common is None or own is None:
            return own or common
        deciding = own if own.decides and not common.drops else common
        return deciding._replace(comment=sentences(common.comment, own.comment))

    def acceptance(self, student: Student) -> Adjustment | None:
        adjustment = self.to(student, _PAPER)
        return adjustment if adjustment and adjustment.accepts else None


def read_adjustments(quiz: Path, manifest: Manifest) -> list[Adjustment]:
    file = quiz / FILE_NAME
    return parse_file(file, lambda text: _adjustments(text, manifest)) if file.exists() else []


def read_table_of_marks(quiz: Path, manifest: Manifest) -> list[tuple[TypedAnswer, Adjustment]]:
    """Each mark, after its cell as it was typed, which says whose it is."""

    def read(text: str) -> list[tuple[TypedAnswer, Adjustment]]:
        parts = [column.id for column in manifest.parts]
        cells = (cell for cell in read_answers(text, parts, are_marks=True) if cell.answer.strip())
        # A heading with no digit, such as Remarks, is not taken for a mistyped part.
        marks = (cell for cell in cells if cell.part in parts or re.search(r"\d", cell.part))
        return [(cell, _from_cell(cell, manifest)) for cell in marks]

    file = quiz / TABLE_NAME
    return parse_file(file, read) if file.exists() else []


def _from_cell(cell: TypedAnswer, manifest: Manifest) -> Adjustment:
    worth = OUT_OF.search(cell.part)
    heading = OUT_OF.sub("", cell.part)
    part = next((c.id for c in manifest.parts if c.id.casefold() == heading.casefold()), None)
    if part is None:
        raise InputError(f"line {cell.line}: the quiz has no part {quoted(heading)}.")
    if cell.is_short:
        raise InputError(f"line {cell.line}: it has fewer cells than the header.")
    typed = cell.answer.replace(",", ".") if isinstance(cell.answer, DecimalCommas) else cell.answer
    found = re.fullmatch(r"(\d*\.?\d+)(?: of (\d*\.?\d+))?", typed.strip())
    if not found:
        raise InputError(
            f"line {cell.line}: the mark for {part} is {quoted(typed)}. Give a number."
        )
    stated = found[2] or (worth and worth[1])
    out_of = float(stated) if stated else None
    return Adjustment(
        cell.line, cell.student.id, part, float(found[1]), out_of=out_of, source=TABLE_NAME
    )


def _adjustments(text: str, manifest: Manifest) -> list[Adjustment]:
    def fits(table: Table) -> bool:
        return table.has(*STUDENT) and table.has(*PART) and table.has(*_MARK)

    if not text.strip():
        return []
    table = find_table(text, fits, "student, part, mark and comment")
    return [_adjustment(table, row, manifest) for row in table.rows]


def _adjustment(table: Table, row: Row, manifest: Manifest) -> Adjustment:
    student, named = table.label(row, *STUDENT), table.label(row, *PART)
    comment = table.free_text(row, next(filter(table.has, _COMMENT), _COMMENT[0]))
    word = table.text(row, *_MARK).casefold()
    parts = [*(column.id for column in manifest.parts), TOTAL]
    part = next((part for part in parts if part.casefold() == named.casefold()), None)
    if (named.casefold(), word) == (_PAPER, "accept"):
        return Adjustment(row.line, student, _PAPER, None, comment, accepts=True)
    if part is None and named.casefold() == _PAPER and word:
        return Adjustment(row.line, student, _PAPER, None, comment, file=table.text(row, *_MARK))
    if part is None:
        raise InputError(f"line {row.line}: {quoted(named)} is not one of {listed(parts)}.")
    if not word or (word == "drop" and part != TOTAL):
        return Adjustment(row.line, student, part, None, comment, drops=bool(word))
    if row.delimiter == "," and word.isdigit() and re.match(r"\d+\s*(,|$)", comment):
        decimals = re.split(r"\D", comment)[0]
        raise InputError(f"line {row.line}: is the mark {word}.{decimals}? Write it with a point.")
    if word[0] in "+-−":
        raise InputError(
            f"line {row.line}: the mark is {word}. Give the new mark, and not the change."
        )
    if "/" in word:
        raise InputError(
            f'line {row.line}: the mark is {word}. Write "{word.replace("/", " of ")}", or a decimal.'
        )
    numbers = replace(row, cells=re.split(" (?:out )?of ", word, maxsplit=1))
    out_of = numbers.number(1, "mark") if len(numbers.cells) > 1 else None
    return Adjustment(row.line, student, part, numbers.number(0, "mark"), comment, out_of=out_of)


def _check_agrees(for_everyone: Adjustment | None, cell: Adjustment) -> None:
    """The cell may be an exception to that line, or the very mark that the line is to replace."""
    if for_everyone and for_everyone.mark not in (None, cell.mark):
        raise fault_in_line(
            for_everyone,
            f"it gives everyone one mark for {cell.part}, but {cell.place} gives {cell.student} "
            f"another. Empty that column of {TABLE_NAME}, or delete this line.",
        )


def _merged(earlier: Adjustment, later: Adjustment) -> Adjustment:
    rulings = {(row.mark, row.drops) for row in (earlier, later) if row.decides}
    if len(rulings) > 1:
        where = f"line {earlier.line}" if earlier.source == later.source else earlier.place
        cause = f"{where} gives {later.student} another mark for {later.part}."
        raise fault_in_line(later, f"{cause} Delete one of them.")
    comment = sentences(*dict.fromkeys([earlier.comment, later.comment]))
    return (later if later.decides else earlier)._replace(comment=comment)


def fault_in_line(row: Adjustment, cause: str) -> InputError:
    return InputError(f"{row.source}: line {row.line}: {cause}")
