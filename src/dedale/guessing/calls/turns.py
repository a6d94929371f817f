"""Shares the trials among the calls of a function, so that the likeliest of each is soon tried."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from dedale.guessing.calls.arguments import CELLS, COLS, ROWS, TABLE
from dedale.marking.calls.convention import Call, Convention

TURNS = (24, 6, 2)  # trials in a row, by how many more fillers a call has than the plainest
FILLERS = (
    TABLE,
    CELLS,
    f"{ROWS}, {COLS}",
    f"{COLS}, {ROWS}",
    "len(",
    "[]",
    "{}",
    "set()",
    "[start]",
)


def turns_of(calls: list[Call]) -> list[int]:
    counts = [filler_count(call.code) for call in calls]
    fewest = min(counts, default=0)
    return [TURNS[min(count - fewest, len(TURNS) - 1)] for count in counts]


def filler_count(code: str) -> int:
    """Of the sizes and the empty containers among its arguments."""
    count = 0
    for filler in FILLERS:
        count += code.count(filler)
        code = code.replace(filler, "")
    return count


def in_turn(lists: Iterable[tuple[Iterator[Convention], int]]) -> Iterator[Convention]:
    """So many from each, and round again."""
    waiting = deque(lists)
    while waiting:
        conventions, turn = waiting.popleft()
        taken = list(islice(conventions, turn))
        if len(taken) == turn:
            waiting.append((conventions, turn))
        yield from taken
