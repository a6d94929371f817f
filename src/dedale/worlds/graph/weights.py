"""Weights as exact decimals, so that 0.1 + 0.2 ties with 0.3."""

import math
from collections.abc import Iterable
from decimal import Decimal
from numbers import Integral, Real

from dedale.worlds.graph.limits import MAX_DECIMALS, MAX_WEIGHT

Weight = int | Decimal


def exact(value: object) -> Weight | None:
    """It gives the number as it would be written; None if it is no weight."""
    if type(value) is int:  # by far the most common, and a big graph has millions
        return value if abs(value) < MAX_WEIGHT else None
    if isinstance(value, bool):  # False would be an edge that costs nothing
        return None
    if isinstance(value, Integral):
        return exact(int(value))
    if isinstance(value, Real):
        value = Decimal(repr(float(value)))
    if not (isinstance(value, Decimal) and value.is_finite() and value.copy_abs() < MAX_WEIGHT):
        return None
    if value == int(value):
        return int(value)
    return value if decimals(value) <= MAX_DECIMALS else None


def is_infinite(weight: object) -> bool:
    """Courses write that there is no edge by giving it this weight, as a float or a Decimal."""
    return isinstance(weight, Real | Decimal) and weight == math.inf


def stands_for_infinity(entry: float | Decimal) -> bool:
    """A matrix must fill each cell, so there a number too large to be a weight says the same."""
    return entry >= MAX_WEIGHT


def decimals(weight: Weight) -> int:
    return 0 if isinstance(weight, int) else -int(weight.as_tuple().exponent)


def unit_of(weights: Iterable[Weight]) -> int:
    """It gives the power of ten that makes them all whole."""
    return int(10 ** max(map(decimals, weights), default=0))


def in_units(weight: Weight, unit: int) -> int:
    if isinstance(weight, int):
        return weight * unit
    numerator, denominator = weight.as_integer_ratio()
    return numerator * unit // denominator


def from_units(units: int, unit: int) -> float:
    """It gives a whole number if it is one; else the float that is written as that decimal."""
    return units / unit if units % unit else units // unit


def plain_number(weight: Weight) -> float:
    return weight if isinstance(weight, int) else float(weight)
