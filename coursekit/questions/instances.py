"""The instances that kinds take, from a sheet's TOML or as the objects themselves."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, PlainValidator, ValidationInfo

from coursekit.errors import InputError
from coursekit.files import DATA, parse_file
from coursekit.games.go import Go
from coursekit.games.tictactoe import TicTacToe
from coursekit.games.tree import GameTree
from coursekit.puzzles.angles import AngleMaze
from coursekit.puzzles.candy import CandyGraph
from coursekit.puzzles.die import DieMaze
from coursekit.puzzles.jars import Jars
from coursekit.puzzles.maze import Maze
from coursekit.puzzles.roads.roadmap import RoadMap, Route
from coursekit.puzzles.tiles.board import Board
from coursekit.puzzles.tiles.notation import check_shape
from coursekit.puzzles.tiles.puzzle import TilePuzzle


class Spec(BaseModel):
    """A table in a sheet."""

    model_config = ConfigDict(extra="forbid", arbitrary_types_allowed=True, defer_build=True)


class _RouteSpec(Spec):
    map: str
    """A file, or the text of one."""
    start: str
    target: str
    estimates: dict[str, int | float] | None = None


class _TreeSpec(Spec):
    tree: Any = None
    file: str | None = None
    first: Literal["max", "min"] = "max"
    scores_for: Literal["max", "mover"] = "max"
    negated: bool = False


def find_file(name: str, folder: Path | None, shipped: str) -> Path:
    """A file beside the sheet, or else one of the package's examples."""
    beside = Path(folder or "") / name
    return (
        DATA / shipped / name
        if (DATA / shipped / name).is_file() and not beside.exists()
        else beside
    )


def with_files_inside(fields: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """A kind's fields with the text of each file that they name, so that they stand alone."""
    fields = dict(fields)
    if "\n" not in (route := fields.get("route", {})).get("map", "\n"):
        fields["route"] = route | {
            "map": parse_file(find_file(route["map"], folder, "maps"), str) + "\n"
        }
    if isinstance(tree := fields.get("tree"), dict) and "file" in tree:
        text = parse_file(find_file(tree["file"], folder, "trees"), str)
        fields["tree"] = {name: value for name, value in tree.items() if name != "file"} | {
            "tree": text
        }
    return fields


def made_by(maker: type) -> PlainValidator:
    """Takes the object itself, the constructor's first argument, or a table of its arguments."""

    def make(value: Any) -> Any:
        if isinstance(value, maker):
            return value
        try:
            return maker(**value) if isinstance(value, Mapping) else maker(value)
        except (TypeError, AttributeError) as error:  # TOML can hold any type in any place
            raise InputError(f"this does not describe a {maker.__name__}: {error}") from None

    return PlainValidator(make)


def _route(value: Any, info: ValidationInfo) -> Route:
    if isinstance(value, Route):
        return value
    if not isinstance(value, Mapping):
        raise InputError("give a route: roads.route(...), or a table with map, start and target")
    spec = _RouteSpec.model_validate(value)
    inline = "\n" in spec.map
    roads = (
        RoadMap.parse(spec.map)
        if inline
        else RoadMap.read(find_file(spec.map, info.context, "maps"))
    )
    return roads.route(spec.start, spec.target, estimates=spec.estimates)


def _tree(value: Any, info: ValidationInfo) -> GameTree:
    if not isinstance(value, Mapping):
        return value if isinstance(value, GameTree) else GameTree(value)
    spec = _TreeSpec.model_validate(value)
    if (spec.tree is None) == (spec.file is None):
        raise InputError("give either tree or file")
    tree = (
        spec.tree
        if spec.file is None
        else GameTree.read(find_file(spec.file, info.context, "trees"))
    )
    game = GameTree(tree, first=spec.first, scores_for=spec.scores_for)
    return game.negated() if spec.negated else game


def _shape(shape: tuple[int, int]) -> tuple[int, int]:
    check_shape(*shape)
    if min(shape) < 2:
        raise InputError("the board needs at least two rows and two columns")
    return shape


BoardField = Annotated[Board, made_by(Board)]
PuzzleField = Annotated[TilePuzzle, made_by(TilePuzzle)]
MazeField = Annotated[Maze, made_by(Maze)]
RouteField = Annotated[Route, PlainValidator(_route)]
TreeField = Annotated[GameTree, PlainValidator(_tree)]
TicTacToeField = Annotated[TicTacToe, made_by(TicTacToe)]
GoField = Annotated[Go, made_by(Go)]
DieField = Annotated[DieMaze, made_by(DieMaze)]
AnglesField = Annotated[AngleMaze, made_by(AngleMaze)]
CandyField = Annotated[CandyGraph, made_by(CandyGraph)]
JarsField = Annotated[Jars, made_by(Jars)]
ShapeField = Annotated[tuple[int, int], AfterValidator(_shape)]
