"""What the page can ask for: plain functions from bytes to bytes, which know nothing of HTTP."""

import json
import signal
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from io import BytesIO
from typing import Any

from dedale.export.animation import Animation, checked_look
from dedale.export.options import FORMATS, Options
from dedale.export.show import SearchShow, Show
from dedale.formats.hints import Hints
from dedale.formats.reading import read
from dedale.language import DedaleError
from dedale.maze import Maze, Moves
from dedale.maze.generators import generate
from dedale.maze.limits import MAX_FILE_BYTES, check_replay_size
from dedale.maze.plain import from_plain, to_plain
from dedale.searches.table import SEARCHES
from dedale.trace import record
from dedale.trace.packing import pack

MAX_JSON_BYTES = 2**20  # twice what the largest maze to replay takes
MAX_HINT_BYTES = 1000
MAX_QUICK_BYTES = 12_000  # a body holds about a byte a cell
MAX_SMALL_FILE_BYTES = 2**20


class Line(Enum):
    """Where a job waits for a worker. It waits only for the jobs in the same line."""

    QUICK = auto()
    BIG_SEARCHES = auto()
    FILES = auto()
    BIG_FILES = auto()
    EXPORTS = auto()


def search_line(size: int) -> Line:
    return Line.QUICK if size < MAX_QUICK_BYTES else Line.BIG_SEARCHES


def file_line(size: int) -> Line:
    return Line.FILES if size < MAX_SMALL_FILE_BYTES else Line.BIG_FILES


@dataclass(frozen=True)
class Job:
    function: Callable[[bytes], bytes]
    line: Callable[[int], Line] = lambda _: Line.QUICK  # from the size of the body
    max_body: int = MAX_JSON_BYTES
    in_thread: bool = False


def in_worker(function: Callable[[bytes], bytes], body: bytes) -> bytes | Exception:
    """An error is returned: if it were raised, its traceback would keep the body in memory."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us
    try:
        return function(body)
    except Exception as error:
        return error.with_traceback(None)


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


def generated(body: bytes) -> bytes:
    match parse(body):
        case {
            "rows": int(rows),
            "cols": int(cols),
            "kind": str(kind),
            "seed": int(seed),
            "loops": bool(loops),
            "thin": bool(thin),
        }:
            check_replay_size(rows, cols)
            maze = generate(rows, cols, kind, seed=seed, loops=loops, thin=thin)
            return json.dumps(to_plain(maze)).encode()
    raise DedaleError("error.request")


def opened(body: bytes) -> bytes:
    """The body is a line of JSON with the hints, then the file's bytes."""
    hints, _, data = body.partition(b"\n")
    match parse(hints[:MAX_HINT_BYTES]):
        case {"format": str() | None as kind, "wall": str() | None as wall}:
            reading = read(data, Hints(kind, wall, can_ask=True))
            check_replay_size(reading.maze.rows, reading.maze.cols)
            notice = reading.notice and reading.notice.translations()
            return json.dumps({"maze": to_plain(reading.maze), "notice": notice}).encode()
    raise DedaleError("error.request")


def as_text(body: bytes) -> bytes:
    return from_plain(parse(body)).to_text().encode()


def search_show(maze: Maze, search: str) -> Show:
    return SearchShow(record(maze, search))


def exported(body: bytes, show_of: Callable[[Maze, str], Show] = search_show) -> bytes:
    match request := parse(body):
        case {
            "search": str(search),
            "kind": str(kind),
            "language": str(language),
            "theme": str(theme),
            "boardOnly": bool(board_only),
            "step": int() | None as step,
        } if kind in FORMATS:
            look, file = checked_look(language, theme, None), BytesIO()
            animation = Animation(show_of(maze_of(request), search), look)
            scale = 2 if kind == "png" else None  # sharp on a slide
            animation.write(file, kind, Options(scale=scale, board_only=board_only, step=step))
            return file.getvalue()
    raise DedaleError("error.request")


JOBS = {
    "export": Job(exported, lambda _: Line.EXPORTS),
    "traces": Job(traces, search_line),
    "generate": Job(generated),
    "open": Job(opened, file_line, max_body=MAX_FILE_BYTES + MAX_HINT_BYTES),
    "text": Job(as_text),
}
