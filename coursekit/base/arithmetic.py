"""Costs that add up and compare as they do on paper."""

import math
from fractions import Fraction
from functools import lru_cache
from numbers import Integral, Rational, Real
from typing import TypeGuard

_SPLITTER = 2**13 + 1  # rounds away the last 13 of a float's 53 bits, which leaves 12 digits
_LARGEST_ROUNDED = 1e9  # beyond this, those bits could hold a difference that was meant


def is_number(value: object) -> TypeGuard[float]:
    """Tell whether a value is a real number, of any type."""
    return isinstance(value, float | int | Real)  # Real alone would do, but is slow to test


def python_number(number: float) -> float:
    """Turn a numpy number into Python's own, since in uint8, 200 + 100 comes to 44."""
    if type(number) is float or type(number) is int:
        return number
    if isinstance(number, Integral):
        return int(number)
    if isinstance(number, Real) and not isinstance(number, Rational):
        return float(str(number))  # a float32 prints as 0.1, but converts to 0.100000001
    return number


def is_less(first: float, second: float) -> bool:
    """Tell whether one number is less, by more than the rounding error of a sum of floats.

    >>> 0.1 + 0.7 < 0.8, is_less(0.1 + 0.7, 0.8)
    (True, False)
    """
    if not first < second:
        return False
    if isinstance(first, float) or isinstance(second, float):
        return not math.isclose(first, second, rel_tol=1e-12)
    return True


def rounded(number: float) -> float:
    """A key to sort by, under which sums that are equal on paper tie.

    >>> rounded(0.1 + 0.7) == rounded(0.8)
    True
    """
    if isinstance(number, float) and abs(number) < _LARGEST_ROUNDED:
        scaled = number * _SPLITTER  # Veltkamp's splitting, several times as fast as round()
        return scaled - (scaled - number)
    return number


@lru_cache(maxsize=4096, typed=True)
def as_fraction(number: float) -> Fraction:
    """Find the simple fraction that a finite float stands for, if there is one.

    >>> as_fraction(0.1), as_fraction(8 / 3)
    (Fraction(1, 10), Fraction(8, 3))
    """
    return _simplest(python_number(number))


@lru_cache(maxsize=4096, typed=True)  # a search averages the same few values again and again
def _simplest(number: float) -> Fraction:
    exact = Fraction(number)
    simple = exact.limit_denominator(10**7)
    return simple if isinstance(number, float) and float(simple) == number else exact
