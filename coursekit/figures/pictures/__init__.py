"""One file for each thing that can be drawn. Importing a file registers its pictures."""

from coursekit.figures.pictures import graphs, maze, roads, runs, search_tables, tiles

__all__ = ["graphs", "maze", "roads", "runs", "search_tables", "tiles"]
