"""Mark a quiz, without running any student's code.

Beside the marks, say marks.csv, go marks-feedback/ and marks-report.html. A damaged, missing,
duplicate or foreign submission is listed, and stops nothing else.

example: coursekit grade quiz1 submissions.zip --out marks.csv
"""

from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("quiz", metavar="DIR", help="the folder that coursekit quiz wrote")
    parser.add_argument(
        "submissions",
        metavar="SUBMISSION",
        nargs="+",
        help="a notebook, folder or zip; or a CSV with the columns student, part and answer",
    )
    parser.add_argument("--out", metavar="CSV", required=True, help="the file for the marks")


def run(options: Namespace) -> None:
    from coursekit.teaching.quiz.grading import grade

    print(grade(options.quiz, *options.submissions, out=options.out))
    print(f"The marks are in {options.out}, with the feedback and the class report beside them.")
