"""What the page can ask for: plain functions from bytes to bytes.

They know nothing of HTTP, processes or time limits, which belong to their host.
"""

from collections.abc import Callable
from io import BytesIO
from typing import Any

from dedale.export.animation import Animation, checked_look
from dedale.export.options import FILMS, FORMATS, Options
from dedale.formats.hints import Hints
from dedale.formats.reading import read
from dedale.hosts.engine.puzzles import puzzle_runs
from dedale.hosts.engine.requests import answer, content_of, parse
from dedale.language import DedaleError
from dedale.searches.table import SEARCHES, Search, choose_search
from dedale.trace import Trace
from dedale.trace.packing import pack
from dedale.trace.recorder import record_on, world_of
from dedale.trace.recorder.optimum import best_of_all
from dedale.trace.recorder.tree import with_tree
from dedale.worlds.graph import Graph
from dedale.worlds.graph.from_maze import graph_of
from dedale.worlds.graph.generator import generate_graph
from dedale.worlds.maze import Maze
from dedale.worlds.maze.generators import generate
from dedale.worlds.maze.limits import check_replay_size

MAX_HINT_BYTES = 1000
# From a maze or a graph, the searches, and whether lines are wanted. A host may bring its own.
Record = Callable[[Maze | Graph, list[Search], bool], list[Trace]]


def our_searches(where: Maze | Graph, searches: list[Search], lines: bool) -> list[Trace]:
    world = world_of(where)
    return [record_on(world, search, lines) for search in searches]


def recorded(request: Any, names: list[str], lines: bool, record: Record) -> list[Trace]:
    push = request.get("push", "reversed")
    if "puzzle" in request:
        return puzzle_runs(request, names, push, lines)
    where = content_of(request)
    runs = record(where, [choose_search(str(name), where, push) for name in names], lines)
    wants_tree = request.get("tree") and not runs[0].observed  # a program's is always recorded
    return [*map(with_tree, runs)] if wants_tree else runs


def traces(body: bytes, record: Record = our_searches) -> bytes:
    match request := parse(body):
        case {"searches": list(names), "lines": bool(lines)} if (
            1 <= len(names) <= (1 if lines else len(SEARCHES))
        ):
            runs = recorded(request, names, lines, record)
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
            return answer(generate(rows, cols, kind, seed=seed, loops=loops, thin=thin))
        case {"vertices": int(vertices), "seed": int(seed), "weighted": bool(weighted)}:
            return answer(generate_graph(vertices, seed, weighted))
    raise DedaleError("error.request")


def opened(body: bytes) -> bytes:
    """The body is a line of JSON with the hints, then the file's bytes."""
    hints, _, data = body.partition(b"\n")
    match parse(hints[:MAX_HINT_BYTES]):
        case {
            "format": str() | None as kind,
            "wall": str() | None as wall,
            "directed": bool() | None as directed,
        }:
            reading = read(data, Hints(kind, wall, directed=directed, can_ask=True))
            notice = reading.notice and reading.notice.translations()
            return answer(reading.content, notice=notice, couldBeGraph=reading.could_be_graph)
    raise DedaleError("error.request")


def as_text(body: bytes) -> bytes:
    return content_of(parse(body)).to_text().encode()


def as_graph(body: bytes) -> bytes:
    """A maze becomes lettered vertices. In a graph, vertices with no position are given one."""
    content = content_of(parse(body))
    return answer(graph_of(content) if isinstance(content, Maze) else content)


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
            (trace,) = recorded(request, [search], lines, record)
            scale = 2 if request.get("sharp") else None  # for a PNG on a slide
            code = bool(request.get("code"))
            picture = request.get("picture")
            options = Options(
                scale=scale, board_only=board_only, step=step, code=code, picture=picture
            )
            by_line = None if kind in FILMS else lines  # a picture is of the step on show
            Animation(trace, look, by_line).write(file, kind, options)
            return file.getvalue()
    raise DedaleError("error.request")
