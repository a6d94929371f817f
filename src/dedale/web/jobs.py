"""What the page can ask for: plain functions from bytes to bytes, which know nothing of HTTP."""

import json
import signal
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from dedale.language import DedaleError
from dedale.maze import Maze, Moves
from dedale.maze.plain import from_plain
from dedale.searches.table import SEARCHES
from dedale.trace import record
from dedale.trace.packing import pack

MAX_JSON_BYTES = 2**20  # twice what the largest maze to replay takes
QUICK_BYTES = 12_000  # a body holds about a byte a cell


@dataclass(frozen=True)
class Job:
    function: Callable[[bytes], bytes]
    is_quick: Callable[[bytes], bool] = lambda body: len(body) < QUICK_BYTES
    max_body: int = MAX_JSON_BYTES


def in_worker(function: Callable[[bytes], bytes], body: bytes) -> bytes:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us
    return function(body)


def parse(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise DedaleError("error.request") from None


def maze_of(request: object) -> Maze:
    match request:
        case {"maze": plain, "diagonal": bool(diagonal), "order": str(order)}:
            return from_plain(plain).with_moves(Moves(diagonal, order))
    raise DedaleError("error.request")


def traces(body: bytes) -> bytes:
    match request := parse(body):
        case {"searches": list(names), "lines": bool(lines)} if (
            1 <= len(names) <= (1 if lines else len(SEARCHES))
        ):
            maze = maze_of(request)
            return pack([record(maze, name, lines=lines) for name in names])
    raise DedaleError("error.request")


JOBS = {"traces": Job(traces)}
