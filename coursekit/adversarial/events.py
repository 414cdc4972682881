"""What a game search reports to its `trace` hook.

Values are for MAX, except in negamax, where they are for the player to move.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Entered:
    """A call begins. Only alpha-beta has a window narrower than −∞ to ∞."""

    state: Any
    move: Any
    depth: int
    alpha: float
    beta: float


@dataclass(frozen=True, slots=True)
class Changed:
    """A child has given a node a new best value, and perhaps a narrower window."""

    state: Any
    child: Any
    value: float
    alpha: float
    beta: float


@dataclass(frozen=True, slots=True)
class Cutoff:
    """A node skips its remaining children, because its window closed or it found a win.

    `alpha_from` and `beta_from` are the moves that supplied the bounds, as (state, child).
    """

    state: Any
    skipped: tuple[Any, ...]
    reason: Literal["window", "win"]
    alpha: float
    beta: float
    alpha_from: tuple[Any, Any] | None
    beta_from: tuple[Any, Any] | None


@dataclass(frozen=True, slots=True)
class Left:
    """A call returns. In alpha-beta, a value outside the window it was given is only a bound."""

    state: Any
    value: float
    depth: int
    source: Literal["leaf", "children", "table"]


GameEvent = Entered | Changed | Cutoff | Left
GameTrace = Callable[[GameEvent], object]
