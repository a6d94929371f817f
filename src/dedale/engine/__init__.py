"""What the page can ask for: plain functions from bytes to bytes.

They know nothing of HTTP, processes or time limits, which belong to their host.
"""

import json
from collections.abc import Callable
from io import BytesIO
from typing import Any

from dedale.export.animation import Animation, checked_look
from dedale.export.options import FORMATS, Options
from dedale.formats.hints import Hints
from dedale.formats.reading import read
from dedale.language import DedaleError
from dedale.maze import Maze, Moves
from dedale.maze.generators import generate
from dedale.maze.limits import check_replay_size
from dedale.maze.plain import from_plain, to_plain
from dedale.recorder import record_on, world_of
from dedale.recorder.optimum import best_of_all
from dedale.searches.table import SEARCHES, search_named
from dedale.trace import Trace
from dedale.trace.packing import pack

MAX_HINT_BYTES = 1000
# From a maze, the searches' names and whether lines are wanted. A host may bring its own.
Record = Callable[[Maze, list[str], bool], list[Trace]]


def our_searches(maze: Maze, names: list[str], lines: bool) -> list[Trace]:
    world = world_of(maze)
    return [record_on(world, search_named(name), lines) for name in names]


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


def traces(body: bytes, record: Record = our_searches) -> bytes:
    match request := parse(body):
        case {"searches": list(names), "lines": bool(lines)} if (
            1 <= len(names) <= (1 if lines else len(SEARCHES))
        ):
            runs = record(maze_of(request), names, lines)
            return pack(runs, best=best_of_all(runs[0].world) if len(runs) > 1 else None)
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


def exported(body: bytes, record: Record = our_searches) -> bytes:
    match request := parse(body):
        case {
            "search": str(search),
            "kind": str(kind),
            "language": str(language),
            "theme": str(theme),
            "boardOnly": bool(board_only),
            "step": int() | None as step,
            "lines": bool(lines),
        } if kind in FORMATS:
            look, file = checked_look(language, theme, None), BytesIO()
            (trace,) = record(maze_of(request), [search], lines)
            scale = 2 if kind == "png" else None  # sharp on a slide
            options = Options(scale=scale, board_only=board_only, step=step)
            Animation(trace, look, by_line=lines).write(file, kind, options)
            return file.getvalue()
    raise DedaleError("error.request")
