"""Marking a large class, beside nbformat merely reading the same notebooks."""

import csv
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from benchmarks.timing import report, seconds
from coursekit import grade, make_quiz

STUDENTS = 1_000
QUIZZES = {
    "sliding-tiles": "3a,9,19,20a,23,25a",
    "game-trees": "5a,5c,8a,10a,10c,12,14,17,22,24",
}


def fill_in(folder):
    """Each student gets two parts in three right, and gives a neighbour's answer to the third."""
    with (folder / "key.csv").open(encoding="utf-8", newline="") as lines:
        key = {(row["student"], row["part"]): row["answer"] for row in csv.DictReader(lines)}
    for student in range(STUDENTS):
        file = folder / "notebooks" / f"{student}.ipynb"
        notebook = json.loads(file.read_bytes())
        for place, cell in enumerate(notebook["cells"]):
            if cell["source"].startswith("quiz.answer"):
                author = str((student + ((student + place) % 3 == 0)) % STUDENTS)
                answer = key[author, cell["source"].split('"')[1]]
                cell["source"] = cell["source"].replace("...", repr(answer))
        file.write_text(json.dumps(notebook), encoding="utf-8")


def measure(sheet, questions, folder):
    roster, quiz = folder / "roster.csv", folder / "quiz"
    roster.write_text("id,name\n" + "".join(f"{n},Student {n}\n" for n in range(STUDENTS)))
    setting, made = seconds(
        lambda: make_quiz(sheet, quiz, seed=1, roster=roster, questions=questions, pdf=False)
    )
    fill_in(quiz)
    marking, _ = seconds(lambda: grade(quiz, quiz / "notebooks", out=folder / "marks.csv"))
    reading, _ = seconds(lambda: len([nbformat.read(f, 4) for f in (quiz / "notebooks").iterdir()]))
    report(
        f"{sheet}, {STUDENTS:,} × {len(made.parts)} parts",
        f"{marking:6.1f} s to mark; nbformat reads them in {reading:.1f} s; {setting:.0f} s to set",
    )


def run(options):
    for sheet, questions in QUIZZES.items():
        with TemporaryDirectory() as folder:
            measure(sheet, questions, Path(folder))
