"""How kernels are compiled, and what they all share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

Array = np.ndarray[Any, Any]
Numbers = tuple[int, ...]  # numba unrolls a loop over a tuple
# Whether the goal was reached, then the four counters.
Outcome = tuple[bool, int, int, int, int]

START = 15  # the start's value in `came`
MOVE = 15  # the bits of `came` that hold the move
VISITED = 16  # and the bit that says the cell was examined

Function = TypeVar("Function", bound=Callable[..., Any])
# An unsigned index spares numba the test for a negative one.
at = cast(Callable[[int], int], np.uint64)
signed = cast(Callable[[int], int], np.int64)


def can_cache() -> bool:
    """numba refuses when it can write neither beside this file nor in the user's home."""
    try:
        numba.njit(cache=True)(can_cache)
    except RuntimeError:
        return False
    return True


CACHED = can_cache()


def kernel(function: Function) -> Function:
    return cast(Function, numba.njit(cache=CACHED, nogil=True, error_model="numpy")(function))
