"""The one rule on what stands for no edge in a matrix, be it in a file or in a running program."""

import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from dedale.worlds.graph.limits import MAX_WEIGHT
from dedale.worlds.graph.weights import stands_for_infinity

Value = int | float | Decimal
Square = Sequence[Sequence[Value | None]]  # None is a blank

HUGE = 10**9
ROUND = re.compile(r"9{2,}|[1-9]0{2,}|32767|65535")


class NoEdgeSigns(NamedTuple):
    no_edge: frozenset[Value]  # beside the blanks
    doubtful: Value | None = None  # a number that may be a weight or no edge


def is_square(rows: Sequence[object]) -> bool:
    return all(isinstance(row, list | tuple) and len(row) == len(rows) for row in rows)


def marks_in(square: Square) -> NoEdgeSigns:
    """A blank or ∞ is never an edge. Where there is none, 0, -1 or a huge number is the sign."""
    counts = counts_off_diagonal(square)
    values = {value for row in square for value in row if value is not None}
    infinite = frozenset(value for value in values if stands_for_infinity(value))
    gaps = counts[None] + sum(counts[value] for value in infinite)
    signs: list[Value] = [0]
    if {value for value in values if value < 0} == {-1}:
        signs.append(-1)
    if not infinite and not gaps:
        signs += [value for value in values if value >= HUGE]
    sign = max(signs, key=counts.__getitem__)
    if counts[sign] and not gaps:
        return NoEdgeSigns(infinite | {sign})
    if gaps or infinite:
        # ∞ on the diagonal is the answer to our question: it says that the number is a weight.
        if 0 < gaps <= counts[sign] and not diagonal_of(square) <= infinite:
            return NoEdgeSigns(infinite, sign)
        return NoEdgeSigns(infinite)
    large = large_round_number(counts)
    if large and diagonal_of(square) == {large}:  # where there is surely no edge
        return NoEdgeSigns(frozenset([large]))
    return NoEdgeSigns(frozenset(), large)


def counts_off_diagonal(square: Square) -> Counter[Value | None]:
    """A half that is wholly blank was left unwritten, so its blanks are no sign."""
    below: Counter[Value | None] = Counter()
    above: Counter[Value | None] = Counter()
    for place, row in enumerate(square):
        below.update(row[:place])
        above.update(row[place + 1 :])
    written = [half for half in (below, above) if half.keys() != {None}]
    return sum(written, Counter())


def diagonal_of(square: Square) -> set[Value | None]:
    return {row[place] for place, row in enumerate(square)}


def is_round(value: Value) -> bool:
    is_whole = 0 < value < MAX_WEIGHT and value == int(value)
    return is_whole and bool(ROUND.fullmatch(str(int(value))))


def large_round_number(counts: Counter[Value | None]) -> Value | None:
    """999 or 1000 may be written for ∞. A single 100 among 80 and 90 is a weight like them."""
    values = sorted(value for value in counts if value is not None)
    if not values or not is_round(values[-1]):
        return None
    *others, largest = values
    stands_apart = largest > 2 * max(others, default=0)
    is_nines = largest % 1000 == 999
    return largest if stands_apart or is_nines or counts[largest] > 2 else None


def has_no_loop(square: Square) -> bool:
    """The diagonal says that there is no edge, in whatever way the matrix says so elsewhere."""
    loops = (value for value in diagonal_of(square) if value and value != -1)
    return all(value >= HUGE or is_round(value) for value in loops)


def arcs_in(square: Square, no_edge: frozenset[Value]) -> list[tuple[int, int, Value | None]]:
    """The arcs go from a row to a column. If all are marked 1, they have no weights."""
    arcs: list[tuple[int, int, Value | None]] = []
    for vertex, row in enumerate(square):
        for near, value in enumerate(row):
            if value is None or value in no_edge or (vertex == near and value in (0, -1)):
                continue
            arcs.append((vertex, near, value))
    if all(value == 1 for *_, value in arcs):
        return [(vertex, near, None) for vertex, near, _ in arcs]
    return arcs
