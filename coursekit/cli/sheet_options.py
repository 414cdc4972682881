"""The sheet of `quiz` and `export`, and what is taken from it."""

from argparse import ArgumentParser


def add_sheet_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "sheet", metavar="SHEET", help="a shipped sheet's name, or your own TOML file"
    )
    parser.add_argument("--questions", metavar="IDS", help="questions or parts; by default, all")
    parser.add_argument(
        "--difficulty", choices=["easy", "medium", "hard"], help="by default, like the sheet's"
    )
    parser.add_argument("--title", help="by default, the sheet's")
