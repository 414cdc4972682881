import argparse
import os

from benchmarks import (
    book,
    everything,
    fresh,
    games,
    generic,
    growth,
    large_tables,
    marking,
    notebook,
    other_games,
    site,
    slides,
    tiles,
    watching,
)

GROUPS = {
    "tiles": tiles,
    "generic": generic,
    "games": games,
    "other-games": other_games,
    "growth": growth,
    "notebook": notebook,
    "slides": slides,
    "watching": watching,
    "fresh": fresh,
    "marking": marking,
}
ON_REQUEST = {
    "large-tables": large_tables,
    "site": site,
    "everything": everything,
    "book": book,
}

parser = argparse.ArgumentParser(
    prog="python -m benchmarks", description="Time coursekit beside its peers."
)
parser.add_argument(
    "--only", choices=GROUPS | ON_REQUEST, help=f"one group; {', '.join(ON_REQUEST)} run only so"
)
parser.add_argument("--matching", default="", help="a pattern for the jobs of everything or book")
parser.add_argument(
    "--instances",
    help="15-puzzles: lines of a number, 16 tiles and a length; blank first in the goal",
)
parser.add_argument("--instances-24", help="24-puzzles in the same form, for large-tables")
parser.add_argument(
    "--race", nargs="+", type=int, default=[], help="instances to give to slidingpuzzle too"
)
options = parser.parse_args()
os.environ["TQDM_DISABLE"] = "1"
for name in [options.only] if options.only else GROUPS:
    (GROUPS | ON_REQUEST)[name].run(options)
