"""Make a quiz with fresh questions for each student.

DIR gets notebooks/ and papers.pdf to hand out; and the key, the solutions and the rest to keep.
A student with coursekit can compute any answer, so an unsupervised quiz is open-book.

example: coursekit quiz sliding-tiles --roster class.csv --out quiz1 --questions 9,19,23
"""

from argparse import ArgumentParser, Namespace

from coursekit.cli.sheet_options import add_sheet_arguments


def add_arguments(parser: ArgumentParser) -> None:
    add_sheet_arguments(parser)
    who = parser.add_mutually_exclusive_group()
    who.add_argument(
        "--roster", metavar="CSV", help="a course system's gradebook, or columns id and name"
    )
    who.add_argument("--versions", metavar="N", type=int, help="papers A, B, C and so on")
    parser.add_argument(
        "--seed",
        metavar="N",
        type=int,
        help="repeats the instances, for anyone who guesses it; by default they are random",
    )
    parser.add_argument(
        "--out", metavar="DIR", required=True, help="a new folder, or the quiz to update"
    )
    parser.add_argument("--paper", type=str.lower, choices=["a4", "letter"], help="by default, a4")
    parser.add_argument("--no-pdf", dest="pdf", action="store_false", help="write no PDF")
    parser.add_argument(
        "--update",
        action="store_true",
        help="add late students, or take corrected keys and words; papers that are out stay valid",
    )


def run(options: Namespace) -> None:
    from coursekit.teaching.quiz.setting import make_quiz

    named = (
        "seed",
        "roster",
        "versions",
        "questions",
        "difficulty",
        "title",
        "paper",
        "pdf",
        "update",
    )
    print(make_quiz(options.sheet, options.out, **{name: getattr(options, name) for name in named}))
    print(f"It is in {options.out}. Hand out only the notebooks or the papers.")
