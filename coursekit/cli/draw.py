"""Draw a puzzle, map or tree, or a search of it.

FILE ends in .svg, .png, .pdf, .tex or .pptx. With --steps, a .pdf or .pptx has a page for each
step, a .tex is a Beamer frame, a .gif is a film, and the others are numbered files.

example: coursekit draw "A(B(3,1),C(0,7))" -a alphabeta --steps --theme slides -o cutoffs.pdf
"""

from argparse import ArgumentParser, Namespace
from typing import Any

from coursekit.adversarial.game import has_static_values
from coursekit.adversarial.probabilities import own_chances
from coursekit.base.errors import InputError
from coursekit.base.notations import AnySubject
from coursekit.base.wording import counted
from coursekit.cli.algorithms import add_algorithm_arguments, is_game, options_given, run_algorithm
from coursekit.cli.inputs import add_input_arguments, flags_given, read_input
from coursekit.search.graph import state_graph

_PASSED_ON = (
    "theme",
    "title",
    "caption",
    "blank",
    "step",
    "view",
    "depth",
    "layout",
    "by",
    "code",
    "last",
    "legend",
    "triangles",
)


def add_arguments(parser: ArgumentParser) -> None:
    add_input_arguments(parser, "draw")
    add_algorithm_arguments(parser)
    parser.add_argument("-o", "--out", metavar="FILE", required=True)
    parser.add_argument("--theme", help="notebook, slides, dark or print")
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--steps", action="store_true", help="every step of the search")
    shape.add_argument("--graph", metavar="DEPTH", type=int, help="the states within so many moves")
    parser.add_argument(
        "--table", action="store_true", help="the search as a table, or beside --steps"
    )
    parser.add_argument("--no-legend", dest="legend", action="store_const", const=False)
    parser.add_argument("--triangles", action="store_const", const=True, help="for MAX and MIN")
    parser.add_argument("--step", metavar="N", type=int, help="one step of the search")
    parser.add_argument(
        "--code", action="store_const", const=True, help="the steps, beside the code"
    )
    parser.add_argument("--by", choices=["expansion", "line"], help="what has a frame in --steps")
    parser.add_argument("--last", metavar="N", type=int, help="the last of --steps")
    parser.add_argument(
        "--blank", action="store_const", const=True, help="the same layout without the answers"
    )
    parser.add_argument("--view", choices=["search", "path", "tree"])
    parser.add_argument("--layout", help="of a table, such as steps or neighbours")
    parser.add_argument("--title")
    parser.add_argument("--caption")
    parser.add_argument(
        "--highlight", metavar="NODE", nargs="+", help="nodes or tiles; for a table, row numbers"
    )
    parser.add_argument("--label", metavar="NODE=TEXT", action="append", help="may be repeated")


def run(options: Namespace) -> None:
    from coursekit.figures.api import draw, steps, table

    notation, subject = read_input(options)
    keywords = _figure_options(options)
    if options.graph is not None:
        if is_game(subject):
            raise InputError("--graph is for a puzzle. For a game, use --depth.")
        shown: object = state_graph(subject, depth=options.graph)
    elif _needs_search(subject, options):
        if is_game(subject) and not has_static_values(subject):
            options.depth = None  # so it says only how much of the tree to draw
        else:
            keywords.pop("depth", None)
        shown = run_algorithm(options.algorithm or _usual_algorithm(subject), subject, options)
    else:
        shown = notation.to_draw(subject)
    if _wants_steps(options):
        beside = options.table and keywords.pop("layout", True)
        frames = steps(shown, table=beside, **keywords)
        files = frames.save(options.out)
        names = f"{files[0]} to {files[-1]}" if len(files) > 1 else files[0]
        print(f"Wrote {counted(len(frames), 'frame')}: {names}")
    else:
        figure = table(shown, **keywords) if options.table else draw(shown, **keywords)
        figure.save(options.out)
        print(f"Wrote {options.out}")


def _wants_steps(options: Namespace) -> bool:
    is_implied = options.code or options.by or options.last is not None
    return bool(options.steps or is_implied or options.out.lower().endswith(".gif"))


def _needs_search(subject: AnySubject, options: Namespace) -> bool:
    if options_given(options).keys() - {"depth"} and not is_game(subject):
        return True
    if options.algorithm or options.table or _wants_steps(options):
        return True
    return options.step is not None or options.view is not None


def _usual_algorithm(subject: AnySubject) -> str:
    if is_game(subject):
        return "expectimax" if own_chances(subject) else "alphabeta"
    return "astar" if hasattr(subject, "heuristic") else "bfs"


def _figure_options(options: Namespace) -> dict[str, Any]:
    """The keywords for `draw`, `table` or `steps`. Their values are argparse's, and untyped."""
    values = {name: getattr(options, name) for name in _PASSED_ON}
    keywords = {name: value for name, value in values.items() if value is not None}
    keywords |= {name[2:]: value for name, value in flags_given(options, "draw").items()}
    if options.highlight:
        keywords["highlight"] = [int(key) if key.isdecimal() else key for key in options.highlight]
    if options.label:
        if not all("=" in label for label in options.label):
            raise InputError("Write a label as NODE=TEXT.")
        keywords["labels"] = dict(label.split("=", 1) for label in options.label)
    return keywords
