"""The probabilities of a chance node's moves, and the average that they give."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from fractions import Fraction
from itertools import islice
from math import inf

from coursekit.adversarial.game import AnyGame, AnyState, ExplicitTree, check_game, has_chance_nodes
from coursekit.base.arithmetic import as_fraction, is_number
from coursekit.base.errors import InputError
from coursekit.base.wording import counted, quoted, short_number

_TYPED = re.compile(r"\d{1,15}/0*[1-9]\d{0,15}|(\d{1,3}\.?\d{0,30}|\.\d{1,30})%?")
_DUST = Fraction(1, 10**6)  # as float32s leave


Probabilities = Mapping[AnyState, object] | Callable[[AnyState], object]
"""By state: a list in the order of its moves, a dict by move, or None if all are as likely."""


class Chances:
    """Where in a game chance moves, and how likely each of its moves is."""

    def __init__(self, game: AnyGame, given: Probabilities | None = None) -> None:
        check_game(game)
        if not (given is None or callable(given) or isinstance(given, Mapping)):
            raise InputError('Give the probabilities by state, as in {"B": [0.25, 0.75]}.')
        self._game, self._given = game, given
        self._says = getattr(game, "is_chance", None) if has_chance_nodes(game) else None
        for state in given if isinstance(given, Mapping) else ():
            if isinstance(game, ExplicitTree) and state not in game.nodes:
                raise InputError(
                    f"{quoted(state)} has probabilities, but the tree has no such node."
                )
            if not self.is_chance(state) or not list(game.moves(state)):
                raise InputError(f"{state} has probabilities, but chance does not move there.")

    def is_chance(self, state: Hashable) -> bool:
        return bool(self._says(state)) if self._says else not self._game.max_to_move(state)

    def of(self, state: Hashable) -> list[Fraction]:
        given = None
        if self._given is not None:
            given = self._given(state) if callable(self._given) else self._given.get(state)
        if given is None and hasattr(self._game, "probabilities"):
            given = self._game.probabilities(state)
        return read_probabilities(given, state, list(self._game.moves(state)))


def own_chances(game: AnyGame) -> Chances | None:
    """If the game itself says that it is one of chance."""
    if isinstance(game, ExplicitTree) and hasattr(game, "probabilities"):
        has_any = has_chance_nodes(game) or any(map(game.probabilities, game.nodes))
    else:
        has_any = hasattr(game, "probabilities") or hasattr(game, "is_chance")
    return Chances(game) if has_any else None


def read_probabilities(
    given: object, state: Hashable, moves: Sequence[tuple[object, Hashable]]
) -> list[Fraction]:
    """One for each move. They are given in the moves' order, or as a dict by move; or are equal."""
    if given is None:
        return [Fraction(1, len(moves))] * len(moves)
    if isinstance(given, str):
        given = given.replace(",", " ").split()
    if isinstance(given, Mapping):
        given = _in_order_of(moves, given, state)
    if not isinstance(given, Iterable) or isinstance(given, Set):
        raise InputError(f"The probabilities at {state} must be a list, such as [0.25, 0.75].")
    chances = [_probability(each, state) for each in islice(given, len(moves) + 1)]
    if len(chances) != len(moves):
        raise InputError(
            f"{state} has {counted(len(moves), 'move')}. Give one probability for each."
        )
    total = sum(chances, Fraction(0))
    if abs(total - 1) > _DUST:
        raise InputError(
            f"The probabilities at {state} add up to {short_number(total)}, and not to 1. "
            'Write a third as 1/3, or in a file as "1/3".'
        )
    return [chance / total for chance in chances]


def average(chances: Sequence[Fraction], values: Sequence[float]) -> float:
    """It is worked in fractions, so that averages that are equal on paper tie."""
    terms = [(chance, value) for chance, value in zip(chances, values, strict=True) if chance]
    if infinite := {value for _, value in terms if abs(value) == inf}:
        return min(infinite)
    top, bottom = 0, 1  # a Fraction would be reduced at every step, which is most of its cost
    for chance, value in terms:
        exact = as_fraction(value)
        under = chance.denominator * exact.denominator
        top, bottom = top * under + chance.numerator * exact.numerator * bottom, bottom * under
    return top / bottom if top % bottom else top // bottom


def _in_order_of(
    moves: Sequence[tuple[object, Hashable]], given: Mapping[object, object], state: Hashable
) -> list[object]:
    by_text = {str(move): chance for move, chance in given.items()}
    names = [str(move) for move, _ in moves]
    for name in sorted(by_text.keys() ^ set(names)):
        fault = "has no probability" if name in names else "is not a move"
        raise InputError(f"At {state}, {quoted(name)} {fault}.")
    return [by_text[name] for name in names]


def _probability(given: object, state: Hashable) -> Fraction:
    if isinstance(given, str) and _TYPED.fullmatch(text := given.strip()):
        given = Fraction(text[:-1]) / 100 if text.endswith("%") else Fraction(text)
    if not is_number(given) or not 0 <= given <= 1:
        raise InputError(f"At {state}, {quoted(given)} is not a probability, from 0 to 1.")
    return as_fraction(given)
