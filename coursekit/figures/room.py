"""The room that a picture has on a slide. Layouts ask for it, and are free when there is none."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NamedTuple, ParamSpec, TypeVar

from coursekit.figures.geometry import Box

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Room(NamedTuple):
    width: float
    height: float

    def fit(self, box: Box) -> float:
        """The most that the box could be scaled by. It fits if that is 1 or more."""
        return min(self.width / max(box.width, 1), self.height / max(box.height, 1))


# It is not an argument, since every picture would have to pass it on to its layout.
_ROOM: ContextVar[Room | None] = ContextVar("room", default=None)


def present_room() -> Room | None:
    """Give the room on the slide that is being drawn, or None if there is no slide."""
    return _ROOM.get()


def cached_by_room(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Keep the last few layouts, since every step of a run needs the same one."""

    @lru_cache(maxsize=8)
    def in_room(room: Room | None, *arguments: Hashable) -> Result:
        return function(*arguments)  # type: ignore[call-arg,arg-type]

    def cached(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        return in_room(present_room(), *arguments, **options)  # type: ignore[arg-type]

    return cached


@contextmanager
def within(room: Room | None) -> Iterator[None]:
    earlier = _ROOM.set(room)
    try:
        yield
    finally:
        _ROOM.reset(earlier)


_NEEDS: ContextVar[dict[Hashable, list[Any]] | None] = ContextVar("needs", default=None)


@contextmanager
def drawing_alike() -> Iterator[None]:
    """Within it, pictures of one thing keep room for one another, and so get one layout."""
    earlier = _NEEDS.set({})
    try:
        yield
    finally:
        _NEEDS.reset(earlier)


def shared_needs(thing: Hashable, own: list[Result]) -> list[Result]:
    """What a picture needs room for, with what those drawn alike have needed so far."""
    needs = _NEEDS.get()
    if needs is None:
        return own
    needs.setdefault(thing, []).extend(own)
    return needs[thing]
