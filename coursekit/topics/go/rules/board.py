"""A Go board, with each set of its points as the bits of one number. Point 0 is at the top left."""

from collections.abc import Callable
from functools import cache

from coursekit.base import members

_AS_BITS = {"X": str.maketrans("XO.", "100"), "O": str.maketrans("XO.", "010")}
_MOVES_FOR_EACH_POINT = 3  # a playout that goes on longer is in a cycle


def stones_of(points: str, colour: str) -> int:
    return int(points.translate(_AS_BITS[colour])[::-1], 2)


class Grid:
    """What is the same for every position on a board of one shape."""

    def __init__(self, height: int, width: int) -> None:
        self._width = width
        self._points = [1 << point for point in range(height * width)]
        self.everything = sum(self._points)
        self._not_left = self.everything ^ sum(self._points[::width])
        self._not_right = self.everything ^ sum(self._points[width - 1 :: width])
        self._beside = {point: self.around(point) ^ point for point in self._points}
        self._neighbours = {
            point: [(1 << other, self._beside[1 << other]) for other in members(near)]
            for point, near in self._beside.items()
        }

    def around(self, points: int) -> int:
        """These points, and all that touch them."""
        sideways = points << 1 & self._not_left | points >> 1 & self._not_right
        return (points | sideways | points << self._width | points >> self._width) & self.everything

    def reaching(self, seeds: int, through: int) -> int:
        """Those of the points `through` that lead, by way of one another, to one of the seeds."""
        reached = self.around(seeds) & through
        while (grown := self.around(reached) & through) != reached:
            reached = grown
        return reached

    def without_liberty(self, black: int, white: int) -> int:
        empty = self.everything ^ black ^ white
        return black ^ white ^ self.reaching(empty, black) ^ self.reaching(empty, white)

    def territories(self, black: int, white: int) -> tuple[int, int]:
        empty = self.everything ^ black ^ white
        near_black, near_white = self.reaching(black, empty), self.reaching(white, empty)
        return near_black & ~near_white, near_white & ~near_black

    def removed_by(self, stone: int, own: int, other: int) -> int:
        """What a new stone captures; or else its own group, if that is left with no liberty."""
        empty, captured = self.everything ^ own ^ other ^ stone, 0
        for neighbour, near in self._neighbours[stone]:
            if neighbour & other and not near & empty:
                friends = near & other
                captured |= (
                    self._if_dead(neighbour | friends, other, empty) if friends else neighbour
                )
        near = self._beside[stone]
        if captured or near & empty:
            return captured
        return self._if_dead(stone | near & own, own | stone, empty) if near & own else stone

    def _if_dead(self, group: int, stones: int, empty: int) -> int:
        """It stops at the first liberty. `around` is written out, since playouts spend most here."""
        width, not_left, not_right = self._width, self._not_left, self._not_right
        while True:
            near = group << 1 & not_left | group >> 1 & not_right | group << width | group >> width
            if near & empty:
                return 0
            grown = group | near & stones
            if grown == group:
                return group
            group = grown

    def play_out(self, own: int, other: int, random: Callable[[], float]) -> tuple[int, int]:
        """Play at random, with `own` to move, until neither player has a move. Give the stones then.

        Nobody fills their own eye, takes their own stones, or takes back a ko at once.
        """
        empty = [point for point in self._points if not point & (own | other)]
        beside, removed_by = self._beside, self.removed_by
        ko, has_passed, is_swapped = 0, False, False
        for _ in range(_MOVES_FOR_EACH_POINT * len(self._points)):
            untried = len(empty)
            while untried:
                place = int(random() * untried)
                stone = empty[place]
                near = beside[stone]
                if near & own != near and stone != ko:
                    # If it touches no enemy, it has a liberty.
                    removed = removed_by(stone, own, other) if near & other else 0
                    if not removed & stone:
                        break
                untried -= 1
                empty[place], empty[untried] = empty[untried], stone
            if untried:
                empty[place] = empty[-1]
                empty.pop()
                ko = 0
                if removed:
                    empty += [1 << point for point in members(removed)]
                    is_ko = removed.bit_count() == 1 and near & other == near
                    ko = removed if is_ko else 0
                own, other, has_passed = other ^ removed, own | stone, False
            elif has_passed:
                break
            else:
                own, other, ko, has_passed = other, own, 0, True
            is_swapped = not is_swapped
        return (other, own) if is_swapped else (own, other)


@cache
def grid_for(height: int, width: int) -> Grid:
    return Grid(height, width)
