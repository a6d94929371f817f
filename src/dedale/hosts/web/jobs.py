"""How the server hosts each job of the engine: where it waits, and how large it may be."""

import signal
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from dedale.hosts import engine
from dedale.hosts.engine import puzzles, worksheets
from dedale.hosts.engine.listings import as_program
from dedale.hosts.engine.qr import qr_code
from dedale.worlds.maze.limits import MAX_FILE_BYTES

MAX_JSON_BYTES = 2**20  # twice what the largest maze to replay takes
MAX_QUICK_BYTES = 12_000  # a body holds about a byte a cell
MAX_SMALL_FILE_BYTES = 2**20


class Lane(Enum):
    """A job waits for a worker in a lane. It waits only for the jobs in the same lane."""

    QUICK = auto()
    BIG_SEARCHES = auto()
    FILES = auto()
    BIG_FILES = auto()
    EXPORTS = auto()


def search_lane(size: int) -> Lane:
    return Lane.QUICK if size < MAX_QUICK_BYTES else Lane.BIG_SEARCHES


def file_lane(size: int) -> Lane:
    return Lane.FILES if size < MAX_SMALL_FILE_BYTES else Lane.BIG_FILES


@dataclass(frozen=True)
class ServerJob:
    function: Callable[[bytes], bytes]
    lane: Callable[[int], Lane] = lambda _: Lane.QUICK  # from the size of the body
    max_body: int = MAX_JSON_BYTES
    in_thread: bool = False


def in_worker(function: Callable[[bytes], bytes], body: bytes) -> bytes | Exception:
    """An error is returned: if it were raised, its traceback would keep the body in memory."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us
    try:
        return function(body)
    except Exception as error:
        return error.with_traceback(None)


JOBS = {
    "export": ServerJob(engine.exported, lambda _: Lane.EXPORTS),
    "traces": ServerJob(engine.traces, search_lane),
    "puzzle": ServerJob(engine.traces, lambda _: Lane.BIG_SEARCHES),
    "position": ServerJob(puzzles.position),
    "generate": ServerJob(engine.generated),
    "open": ServerJob(engine.opened, file_lane, max_body=MAX_FILE_BYTES + engine.MAX_HINT_BYTES),
    "graph": ServerJob(engine.as_graph, lambda _: Lane.FILES),
    "text": ServerJob(engine.as_text),
    "listing": ServerJob(as_program),
    "questions": ServerJob(worksheets.questions, lambda _: Lane.FILES),
    "worksheet": ServerJob(worksheets.worksheet, lambda _: Lane.EXPORTS),
    "qr": ServerJob(qr_code),
}
