"""Write a question bank for Moodle or Canvas, with fresh variants of each question.

Beside FILE goes a page on which to preview it. Both hold the answers.

example: coursekit export game-trees --to moodle --variants 20 --out bank.xml
"""

from argparse import ArgumentParser, Namespace

from coursekit.cli.sheet_options import add_sheet_arguments


def add_arguments(parser: ArgumentParser) -> None:
    add_sheet_arguments(parser)
    parser.add_argument("--to", required=True, type=str.lower, choices=["moodle", "canvas"])
    parser.add_argument(
        "--variants", metavar="N", type=int, default=10, help="in each pool; by default, 10"
    )
    parser.add_argument(
        "--out", metavar="FILE", required=True, help=".xml for Moodle, or .zip for Canvas"
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help="repeats the instances; by default they are random"
    )


def run(options: Namespace) -> None:
    from coursekit.teaching.bank.exporting import export

    named = ("to", "variants", "questions", "difficulty", "title", "seed")
    print(export(options.sheet, options.out, **{name: getattr(options, name) for name in named}))
