"""Colours, by the job that each does."""

from typing import Literal

Colour = Literal[
    "paper",
    "ink",
    "muted",
    "faint",
    "wash",
    "wall",
    "tile",
    "tile-edge",
    "path",
    "path-wash",
    "open",
    "open-wash",
    "alert",
    "alert-wash",
]

PALETTE: dict[Colour, str] = {
    "paper": "#ffffff",
    "ink": "#1f2933",
    "muted": "#5b6673",
    "faint": "#b9c1ca",
    "wash": "#e9edf1",
    "wall": "#46525f",
    "tile": "#fbf3df",
    "tile-edge": "#b8a878",
    "path": "#1558b0",
    "path-wash": "#d7e6fa",
    "open": "#a85a00",
    "open-wash": "#ffe8bf",
    "alert": "#b3261e",
    "alert-wash": "#fbdedb",
}
