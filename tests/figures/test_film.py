"""A film is patched from frame to frame, and must look as if each frame were drawn whole."""

import pytest
from PIL import Image, ImageChops

from coursekit import GameTree, Maze, RoadMap, TilePuzzle, alphabeta, astar, bfs, steps
from coursekit.figures.figure import Figure
from coursekit.figures.geometry import Box
from coursekit.figures.scene import Rect, Scene, Style
from coursekit.figures.writers.film import save_gif

RED, BLUE = (Rect(Box(x, 0, x + 40, 40), Style(fill=c)) for x, c in [(0, "alert"), (20, "path")])
FILMS = {
    "tree": lambda: steps(alphabeta(GameTree("A(B(4,6),C(2,9))")), table=True),
    "map": lambda: steps(astar(RoadMap.example("four-towns").route("A", "Z")), theme="dark"),
    "maze": lambda: steps(bfs(Maze("+..X/.X../...!")), last=3),
    "boards": lambda: steps(astar(TilePuzzle("1_2/453"))),
    "only the order changes": lambda: [Figure(Scene(s), "") for s in ([RED, BLUE], [BLUE, RED])],
}


@pytest.mark.parametrize("name", FILMS)
def test_each_frame_looks_as_it_does_alone(name, tmp_path):
    frames = list(FILMS[name]())

    def film_of(some, name):
        with (tmp_path / name).open("wb") as file:
            save_gif([frame.scene for frame in some], frames[0].theme, file, 1)
        return Image.open(tmp_path / name)

    with film_of(frames, "all.gif") as film:
        assert film.n_frames == len(frames)
        for place, frame in enumerate(frames):
            film.seek(place)
            with film_of([frame], "one.gif") as alone:
                difference = ImageChops.difference(film.convert("RGB"), alone.convert("RGB"))
            # A smoothed edge may fall to the next shade of the palette.
            assert sum(difference.convert("L").histogram()[64:]) == 0, place
