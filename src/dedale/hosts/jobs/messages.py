"""What a host and a job say to each other: a line of JSON a message, and never a pickle."""

import dataclasses
import json
import zlib
from array import array
from base64 import b64decode, b64encode
from contextlib import suppress
from decimal import Decimal
from typing import Any

from dedale.language import Sentence
from dedale.marking.calls.convention import Call, Convention, Reading
from dedale.marking.calls.forms import GraphForm, GridForm
from dedale.marking.calls.watching import WatchOnBoard
from dedale.marking.checks.verdict import Counterexample, Rules, Verdict
from dedale.marking.exercises.handout import Boards, Case, Handout, MarkedFunction
from dedale.marking.exercises.judging import CaseBegun
from dedale.marking.exercises.offers import Play
from dedale.marking.exercises.reviewing import Review
from dedale.marking.problems import Promises
from dedale.marking.verdicts import FailingCase, FunctionVerdict, Marking
from dedale.programs.faults import Fault
from dedale.programs.following.parts import Pair
from dedale.programs.jobs import End
from dedale.programs.program import Program
from dedale.programs.watching.choosing import Choice
from dedale.programs.watching.telling import Watch
from dedale.trace.observed import Observed, Option
from dedale.trace.trace import Bar, Container, Trace
from dedale.trace.tree import Tree, WalkedTree, WrittenTable
from dedale.worlds.graph import Graph
from dedale.worlds.graph import plain as plain_graphs
from dedale.worlds.grid import Grid
from dedale.worlds.maze import Maze, Moves
from dedale.worlds.maze import plain as plain_mazes
from dedale.worlds.network import Network
from dedale.worlds.nowhere import Nowhere

RESULT = "result"
WANTS_NUMPY = "numpy"  # a confined Python that was not given it says so, and has no result
MAX_ARRAY_BYTES = 2**28
RECORDS = {
    kind.__name__: kind
    for kind in (
        *(Sentence, Program, Choice, Watch, WatchOnBoard, Trace, Container, Bar, Observed, Option),
        *(Tree, WrittenTable, WalkedTree),
        *(Call, Convention, Reading, GridForm, GraphForm),
        *(Rules, Promises, Counterexample, Verdict),
        *(Review, Handout, MarkedFunction, Boards, Case, Play),
        *(CaseBegun, Marking, FunctionVerdict, FailingCase),
    )
}
# How to make each of the other classes, from what `plain` gives.
MAKERS: dict[str, Any] = {
    "tuple": tuple,
    "Pair": lambda fields: Pair(*fields),
    "dict": dict,
    "Decimal": Decimal,
    "array": lambda fields: array(fields[0], inflated(b64decode(fields[1]))),
    "Maze": lambda text: plain_mazes.from_plain(json.loads(text)),
    "Graph": lambda text: plain_graphs.from_plain(json.loads(text)),
    "Grid": lambda fields: Grid(fields[0].with_moves(Moves(diagonal=fields[1]))),
    "Network": Network,
    "Nowhere": lambda _: Nowhere(),
}


def encode(message: object) -> bytes:
    return json.dumps(plain(message)).encode() + b"\n"


def decode(line: bytes) -> Any:
    return json.loads(line, object_hook=revived)


def plain(value: Any) -> Any:
    """Whatever JSON has no word for is written {its class: its contents}."""
    kind = type(value).__name__
    match value:
        case None | str() | int() | float():
            return value
        case list() if set(map(type, value)) <= {str}:  # a tree may have 200,000 labels
            return value
        case list():
            return [plain(item) for item in value]
        case tuple():
            return {kind if kind in MAKERS else "tuple": [plain(item) for item in value]}
        case dict():
            return {"dict": [plain([*item]) for item in value.items()]}
        case Decimal():
            return {kind: str(value)}
        case array():
            return {kind: [value.typecode, b64encode(zlib.compress(value, 1)).decode()]}
        case Maze():
            return {kind: json.dumps(plain_mazes.to_plain(value))}
        case Graph():
            return {kind: json.dumps(plain_graphs.to_plain(value))}
        case Grid():
            return {kind: [plain(value.maze), value.maze.moves.diagonal]}
        case Network():
            return {kind: plain(value.graph)}
        case Nowhere():
            return {kind: None}
    return {kind: [plain(getattr(value, field.name)) for field in dataclasses.fields(value)]}


def inflated(deflated: bytes) -> bytes:
    """A message is copied many times on its way, so its arrays travel compressed."""
    inflater = zlib.decompressobj()
    whole = inflater.decompress(deflated, MAX_ARRAY_BYTES)
    if not inflater.eof:
        raise ValueError("the array is cut short, or too long")
    return whole


def revived(value: dict[str, Any]) -> object:
    ((kind, contents),) = value.items()
    return RECORDS[kind](*contents) if kind in RECORDS else MAKERS[kind](contents)


def end_of(latest: dict[str, bytes], failure: Fault) -> End:
    """From the latest message of each kind. The learner's code could have written any of them."""
    end = End(failure=failure)
    for kind, message in latest.items():
        with suppress(
            ValueError, LookupError, TypeError, AttributeError, RecursionError, zlib.error
        ):
            end.reported[kind] = end.reported["last"] = decode(message)
    return End(end.reported[RESULT], None, end.reported) if RESULT in end.reported else end
