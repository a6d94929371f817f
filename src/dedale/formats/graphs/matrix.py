"""Turns a square of numbers into arcs, once it is known what stands for no edge."""

from collections import Counter
from collections.abc import Sequence

from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.numbers import INFINITY, Number, number_in
from dedale.graph.limits import check_size
from dedale.language import Sentence

Entry = Number | None  # None is a blank
Square = list[list[Entry]]

BLANKS = {"", "-", "--", ".", "x", "_", "/", "none", "null", "nan", "\N{EN DASH}", "\N{EM DASH}"}
HUGE = 10**9
STAND_INS = {10**power - less for power in range(2, 10) for less in (0, 1)} | {2**15 - 1, 2**16 - 1}


def is_entry(value: object) -> bool:
    if isinstance(value, str):
        return value.lower() in BLANKS or number_in(value) is not None
    return isinstance(value, Number | None)


def entry_of(value: Entry | str) -> Entry:
    return number_in(value) if isinstance(value, str) else value


def has_no_loop(square: Square) -> bool:
    """This tells a matrix of three rows from a list of three weighted edges."""
    diagonal = {row[place] or 0 for place, row in enumerate(square)}
    return all(value in (0, -1) or value >= HUGE or value in STAND_INS for value in diagonal)


def draft_of(names: Sequence[object], square: Square) -> Draft:
    absent = no_edge_values(square)
    arcs = []
    for one, row in enumerate(square):
        for other, value in enumerate(row):
            if value is not None and value not in absent and (value or one != other):
                arcs.append((one, other, value))
        check_size(0, len(arcs))
    weighted = any(value != 1 for *_, value in arcs)
    draft = Draft(
        "matrix",
        names,
        ((names[one], names[other], value if weighted else None) for one, other, value in arcs),
        # A matrix that fills only one side of its diagonal may be half of a symmetric one.
        one_way_is_meant=len({one < other for one, other, _ in arcs if one != other}) == 2,
    )
    if absent:
        marks = ["∞" if value == INFINITY else f"{value:.12g}" for value in map(float_of, absent)]
        draft.remarks.append(Sentence("read.no_edge", {"marks": sorted(set(marks))}))
    if any(value == 0 for *_, value in arcs):
        draft.remarks.append(Sentence("read.zero_weights"))
    return draft


def float_of(value: Number) -> float:
    return float(value) if value < 10**300 else float("inf")


def no_edge_values(square: Square) -> set[Number]:
    counts: Counter[Number] = Counter()
    for place, row in enumerate(square):
        counts.update(value for value in row[:place] + row[place + 1 :] if value is not None)
    values = {value for row in square for value in row if value is not None}
    absent = {value for value in values if value >= HUGE}
    if not absent and not counts[0] and not counts[-1]:
        absent = stand_in_for_infinity(values)
    # Where ∞ is the usual sign for no edge, a rare 0 or -1 is a weight.
    infinite = sum(counts[value] for value in absent)
    if counts[0] and counts[0] >= infinite and counts[0] >= counts[-1]:
        absent.add(0)
    if {value for value in values if value < 0} == {-1} and counts[-1] >= infinite:
        absent.add(-1)
    return absent


def stand_in_for_infinity(values: set[Number]) -> set[Number]:
    """999 means no edge among weights such as 4 and 12, but not beside 640."""
    *others, largest = sorted(values | {0})
    return {largest} if largest in STAND_INS and largest > 3 * others[-1] else set()
