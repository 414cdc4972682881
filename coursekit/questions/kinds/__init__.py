"""The kinds of question, a file for each topic. Importing a file registers its kinds."""

from coursekit.questions.kinds import (
    roads,
    tile_code,
    tile_graphs,
    tile_measures,
    tile_sizes,
    tile_slides,
    tile_solving,
    written,
)

__all__ = [
    "roads",
    "tile_code",
    "tile_graphs",
    "tile_measures",
    "tile_sizes",
    "tile_slides",
    "tile_solving",
    "written",
]
