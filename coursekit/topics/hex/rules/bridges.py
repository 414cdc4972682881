"""Bridges, and chains of them: connections that the opponent cannot cut."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from coursekit import LimitError
from coursekit.base import members
from coursekit.topics.hex.limits import HEX_SIDE_FOR_THREATS
from coursekit.topics.hex.rules.board import Grid, empty_cells, grid_of, stones_of


class Bridge(NamedTuple):
    """Two stones that do not touch, and the set of the two empty cells that touch both."""

    stone: int
    other: int
    carrier: int


class Threat(NamedTuple):
    """A move that would complete a chain, and the set of the cells that the chain needs: its own too."""

    cell: int
    carrier: int


def bridges(state: str, player: str) -> list[Bridge]:
    return list(_bridges(grid_of(state), stones_of(state, player), empty_cells(state)))


def _bridges(grid: Grid, stones: int, empty: int) -> Iterator[Bridge]:
    for stone, other in combinations(members(stones & grid.around(empty)), 2):
        between = grid.around(1 << stone) & grid.around(1 << other)
        if between.bit_count() == 2 and between & empty == between:
            yield Bridge(stone, other, between)


def threats(state: str, player: str) -> list[Threat]:
    """Each way for one more stone to join a player's sides by a chain of stones and bridges.

    A stone next to two empty cells of a side has a bridge to that side. No two bridges of a chain
    share a cell. A threat that needs all the cells of another, and more, is left out.
    """
    grid, stones, empty = grid_of(state), stones_of(state, player), empty_cells(state)
    if grid.size > HEX_SIDE_FOR_THREATS:
        raise LimitError(f"Threats are found on boards up to {HEX_SIDE_FOR_THREATS} a side.")
    found = {
        Threat(cell, carrier | 1 << cell)
        for cell in members(empty)
        for carrier in chains(grid, player, stones | 1 << cell, empty ^ 1 << cell)
    }
    carriers = {threat.carrier for threat in found}
    return sorted(
        threat
        for threat in found
        if not any(c != threat.carrier and c & threat.carrier == c for c in carriers)
    )


def has_chain(state: str, player: str) -> bool:
    """Whether stones and bridges join the player's sides already."""
    found = chains(grid_of(state), player, stones_of(state, player), empty_cells(state))
    return next(found, None) is not None


def chains(grid: Grid, player: str, stones: int, empty: int) -> Iterator[int]:
    """For each chain from side to side, the cells of its bridges."""
    first_side, second_side = grid.sides[player]
    links = list(_bridges(grid, stones, empty))

    def links_to(side: int, group: int) -> Iterator[int]:
        if group & side:
            yield 0
            return
        for stone in members(group):
            between = grid.around(1 << stone) & side & empty
            if between.bit_count() == 2:
                yield between

    def onward(group: int, passed: int, used: int) -> Iterator[int]:
        yield from (used | last for last in links_to(second_side, group) if not last & used)
        for stone, other, carrier in links:
            for here, there in (stone, other), (other, stone):
                if group >> here & 1 and not passed >> there & 1 and not carrier & used:
                    following = grid.flood(1 << there, stones)
                    yield from onward(following, passed | following, used | carrier)

    near_the_side = stones & grid.around(first_side)
    for group in {grid.flood(1 << stone, stones) for stone in members(near_the_side)}:
        for first in links_to(first_side, group):
            yield from onward(group, group, first)
