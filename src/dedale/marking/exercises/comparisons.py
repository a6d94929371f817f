"""The ways in which an answer is compared with the solution's."""

import math
from collections import Counter, deque
from collections.abc import Callable
from functools import partial
from numbers import Real
from typing import Any

from dedale.marking.exercises.values import LITERALS, native, written
from dedale.programs.recording.objects import attributes_of

ROUNDING = 1e-12  # the same sum, added up in another order
CLOSE = 1e-6
SEQUENCES = (list, tuple, deque)


def same(answer: Any, expected: Any, tolerance: float = ROUNDING) -> bool:
    """This is `==`, except that two objects are the same if the expected one's attributes are."""
    answer = native(answer)
    if expected is ...:
        return True
    if isinstance(answer, Real) and isinstance(expected, Real):
        is_rounded = isinstance(expected, float) or tolerance > ROUNDING
        if answer == expected or not is_rounded:
            return answer == expected
        return math.isclose(answer, expected, rel_tol=tolerance, abs_tol=tolerance)
    if isinstance(expected, (*LITERALS, set, frozenset)):
        return bool(answer == expected)
    if isinstance(expected, SEQUENCES):
        if not isinstance(answer, type(expected)) or len(answer) != len(expected):
            return False
        return all(same(*pair, tolerance) for pair in zip(answer, expected, strict=True))
    if isinstance(expected, dict):
        if not isinstance(answer, dict) or answer.keys() != expected.keys():
            return False
        return all(same(answer[key], expected[key], tolerance) for key in expected)
    wanted, own = attributes_of(expected), attributes_of(answer)
    kept = {name: value for name, value in own.items() if name in wanted}
    return type(answer).__name__ == type(expected).__name__ and same(kept, wanted, tolerance)


def same_items(answer: Any, expected: Any) -> bool:
    """Each item must come as many times, in a list, a tuple or a set."""
    collections = (*SEQUENCES, set, frozenset)
    if not isinstance(expected, collections) or not isinstance(native(answer), collections):
        return same(answer, expected)
    return Counter(map(written, answer)) == Counter(map(written, expected))


def same_words(printed: str, expected: str) -> bool:
    """Spaces and line breaks do not count in what is printed."""
    return printed.split() == expected.split()


COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "equal": same,
    "any order": same_items,
    "close": partial(same, tolerance=CLOSE),
}
