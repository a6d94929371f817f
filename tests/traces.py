"""Reads traces for the tests, and makes a world of a plain dictionary."""

from dedale import Graph
from dedale.trace import Cursor
from dedale.trace.narration import narrate
from dedale.trace.stops import stops_of
from dedale.trace.trace import ADD
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.network import Network

ROADS = {
    "A": {"B": 7, "C": 2, "F": 1},
    "B": {"A": 7, "C": 3, "D": 4},
    "C": {"A": 2, "B": 3, "D": 9},
    "D": {"B": 4, "C": 9, "E": 3},
    "E": {"D": 3},
    "F": {"A": 1},
}
TO_E = {"A": 8, "B": 6, "C": 7, "D": 3, "E": 0, "F": 9}


def roads():
    """A world that is no grid."""
    return Network(laid_out(Graph.from_dict(ROADS, TO_E).with_ends("A", "E")))


def rows_of(trace, role=None, op=None):
    rows = map(trace.row, range(len(trace)))
    return [row for row in rows if role in (None, trace.role_of(row)) and op in (None, row.op)]


def cells(trace, role, op=ADD):
    return [trace.world.place(row.node) for row in rows_of(trace, role, op)]


def ended(trace):
    cursor = Cursor(trace)
    cursor.advance(len(trace))
    return cursor


def steps(trace, language="en", by_line=False):
    """The cursor at each step, with what is said of it."""
    cursor = Cursor(trace)
    for stop in stops_of(trace, by_line):
        first = cursor.position
        cursor.advance(stop)
        yield cursor, " ".join(said.text(language) for said in narrate(cursor, first, by_line))


def story(trace, by_line=False, language="en"):
    return [text.replace("\xa0", " ") for _, text in steps(trace, language, by_line)]
