"""A result, with the order in which the search visited the cells."""

from collections.abc import Callable
from typing import NamedTuple

from dedale.solver.result import Result

SHADES = 200


class Exploration(NamedTuple):
    result: Result
    # A byte a cell: 0 if it was not visited, else from 1 for the first visits to SHADES for the
    # last. It must be asked for before the thread's next search, which reuses its memory.
    shades: Callable[[], bytes]
