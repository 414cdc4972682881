"""A tile board on the page, whose tiles slide or are exchanged."""

from collections.abc import Callable

from coursekit.topics.tiles.rules.board import Board
from coursekit.widgets import Action, Element, classes, element

_ARROWS = {"ArrowLeft": "L", "ArrowRight": "R", "ArrowUp": "U", "ArrowDown": "D"}
_LARGEST_TILE = 64
_WIDEST = 480
_TRAY = (
    "position:relative;flex:none;box-sizing:content-box;"
    "background:#46525f;border:4px solid #46525f;border-radius:9px"
)
_TILE = "position:absolute;padding:0;overflow:hidden;border-radius:7px;color:var(--ink)"
_PLAIN = "background:#fbf3df;border:2px solid #46525f"
_BLANK = "background:transparent;border:2px solid #46525f"
_HINTED = "background:#ffe8bf;border:3px dashed #e08a00;font-weight:bold"


def arrow_keys(slide: Action) -> dict[str, Action]:
    """`slide` is sent with the blank's direction added."""
    return {key: [*slide, move] for key, move in _ARROWS.items()}


def sliding_tray(
    board: Board,
    slide: Action,
    label: Callable[[int], str] = str,
    *,
    face: Callable[[int], Element] | None = None,
    hinted: int | None = None,
    largest: int = _LARGEST_TILE,
) -> Element:
    moves = {board[child.index(0)]: move for move, child in board.slides().items()}
    tiles = [
        _tile(
            board,
            tile,
            face(tile) if face else label(tile),
            f"tile {label(tile)}",
            largest,
            tile == hinted,
            glides=True,
            tabindex=-1,
            data_click=[*slide, moves[tile]] if tile in moves else None,
            data_once=True,
        )
        for tile in range(1, len(board))  # always in one order, so that each tile glides
    ]
    rows = "; ".join(" ".join(label(t) if t else "blank" for t in row) for row in board.rows)
    words = f"Board: {rows}. The arrow keys move the blank."
    return _tray(board, tiles, largest, tabindex=0, role="application", aria_label=words)


def exchanging_tray(board: Board, take: Action, held: int | None, largest: int) -> Element:
    """`take` is sent with a tile added, or 0 for the blank.

    These tiles do not glide, since they would pass over others and take their clicks.
    """
    tiles = [
        _tile(
            board,
            tile,
            str(tile or ""),
            f"tile {tile}" if tile else "the blank",
            largest,
            tile == held,
            aria_pressed=tile == held,
            data_click=[*take, tile],
        )
        for tile in range(len(board))
    ]
    return _tray(board, tiles, largest, role="group", aria_label="Board")


def _side(board: Board, largest: int) -> int:
    return min(largest, _WIDEST // max(board.shape))


def _tile(
    board: Board,
    tile: int,
    face: Element | str,
    name: str,
    largest: int,
    is_hinted: bool,
    *,
    glides: bool = False,
    **more: object,
) -> Element:
    side, (row, column) = _side(board, largest), board.position(tile)
    place = f"left:{column * side}px;top:{row * side}px;width:{side}px;height:{side}px"
    look = _HINTED if is_hinted else _PLAIN if tile else _BLANK
    return element(
        "button",
        face,
        type="button",
        class_=classes("tile", hinted=is_hinted, glides=glides),
        style=f"{_TILE};{look};{place};font-size:{side * 0.42:.0f}px",
        aria_label=f"{name}, row {row + 1}, column {column + 1}",
        **more,
    )


def _tray(board: Board, tiles: list[Element], largest: int, **more: object) -> Element:
    side = _side(board, largest)
    size = f"width:{board.width * side}px;height:{board.height * side}px"
    return element("div", *tiles, class_="tray", style=f"{_TRAY};{size}", **more)
