"""A search is told turn by turn, as courses put it in a table.

page/replay/turns.js is its twin, since an exported player has no Python. A test holds them alike.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from dedale.trace import Trace
from dedale.trace.cursor import Cursor
from dedale.trace.stops import stops_of
from dedale.trace.trace import ADD
from dedale.worlds import NONE

Fate = Literal["seed", "visit", "drop", "return"]


class Known(NamedTuple):
    """A priority queue's table says this of a node."""

    value: float
    parent: int
    settled: bool


@dataclass(frozen=True)
class Turn:
    number: int  # as the page numbers its steps; with a priority queue, how many visits there were
    taken: int  # the node that left the frontier, or whose call began or ended
    fate: Fate
    added: list[int]
    waiting: list[int]  # from the bottom or the front; a priority queue's has no outdated entry
    known: dict[int, Known]


def turns_of(trace: Trace) -> list[Turn]:
    """On paper a priority queue has no outdated entry to drop, so it goes by visits."""
    cursor = Cursor(trace)
    kind = trace.containers[trace.frontier].kind
    ranked = kind == "priority"
    first = 0 if ranked else 1
    turns: list[Turn] = []
    for stop in stops_of(trace)[1:-1]:
        rows = map(trace.row, range(cursor.position, stop))
        added = [row.node for row in rows if row.container == trace.frontier and row.op == ADD]
        visits_before = cursor.counters()["visited"]
        cursor.advance(stop)
        fate = fate_of(cursor, visits_before)
        if cursor.entries[trace.roles["path"]]:
            break
        if ranked and fate == "drop":
            continue
        entries = [entry for entry in cursor.waiting if not (ranked and cursor.is_outdated(entry))]
        waiting = [trace.row(entry).node for entry in entries]
        known = known_of(cursor) if ranked else {}
        turns.append(Turn(first + len(turns), cursor.examined(), fate, added, waiting, known))
    return turns


def fate_of(cursor: Cursor, visits_before: int) -> Fate:
    if cursor.examined() == NONE:
        return "seed"
    if cursor.counters()["visited"] > visits_before:
        return "visit"
    return "return" if "trail" in cursor.trace.roles else "drop"


def known_of(cursor: Cursor) -> dict[int, Known]:
    trace = cursor.trace
    return {
        node: Known(
            cursor.numbers(node)[str(trace.label)],
            cursor.value("parents", node),
            cursor.latest_row("visited", node) is not None,
        )
        for node in cursor.latest[trace.frontier]
    }
