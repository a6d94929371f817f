"""Puts a recorded run, its search and its ending together as a trace."""

import ast
from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field

from dedale.language import Sentence
from dedale.learner.calling.convention import Convention
from dedale.learner.inference.boards import Board, GridBoard, Node
from dedale.learner.inference.candidates import FLAGS
from dedale.learner.inference.candidates import FRONTIER as FRONTIER_SHAPE
from dedale.learner.inference.history import History
from dedale.learner.inference.searches import Finder, Search
from dedale.learner.watching.blame import lost_result
from dedale.learner.watching.choosing import Choice, choose, choose_built
from dedale.learner.watching.drawing import Drawing, drawing_of, drawing_of_built, drawing_of_given
from dedale.learner.watching.ending import GOOD, LONG, Ending, conclude
from dedale.learner.watching.naming import name_nodes
from dedale.learner.watching.painting import Painter, Timed, written_rows
from dedale.programs.recording.log import (
    DEAD_ENDS,
    FIRST_CONTENTS,
    FRONTIER,
    NEVER,
    PATH,
    VISITED,
    Log,
)
from dedale.programs.recording.tracer import Tracer
from dedale.trace.observed import Observed
from dedale.trace.trace import ADD, END, WIDTH, Bar, Container, Trace
from dedale.world import NONE
from dedale.world.grid import Grid

MAX_MISSED = 3  # names in a sentence
PATH_LEGENDS = {GOOD: "legend.path", LONG: "program.long_path"}


@dataclass
class Given:
    """What a program was called on, when it is not its own data."""

    boards: list[Board]  # as it was handed over; then as it may have been turned
    start: Node
    table: object = None  # the very grid that it received


@dataclass
class Watch:
    """All that comes of watching a program once."""

    trace: Trace
    searches: int = 0
    world: str | None = None  # "grid" or "graph"
    visits: list[object] = field(default_factory=list)  # of the search that is shown
    output: str = ""
    has_calls: bool = False  # whether any of its functions ran
    stopped_by: str = ""  # the kind of error, if any
    convention: Convention | None = None  # by which it was given our board


def tell(
    tracer: Tracer, ending: Ending, said: list[Sentence], choice: Choice, given: Given | None
) -> Watch:
    tracer.close()
    log, history = tracer.log, History(tracer)
    finder = Finder(history, given.boards if given else [], given.start if given else None)
    search, options = choose(finder, choice)
    later = (one.start for one in finder.searches if search and one.start > search.end)
    until = next(later, NEVER)
    if given:
        drawing = drawing_of_given(given.boards[0])
    elif search:
        drawing = drawing_of(search)
    else:
        built, worlds = choose_built(history, choice)
        drawing = drawing_of_built(built) if built else Drawing()
        # An option that both lists hold, such as "no world", is listed once.
        options["world"] = [*{one.key: one for one in worlds + options["world"]}.values()]
    if not given and not ending.failed:
        conclude(ending, search if drawing.numbers else None, drawing, until)
        if search and search.reading.candidate.is_recursion and not search.is_together:
            calls = [event.entry for event in search.reading.candidate.events]
            ending.blame(lost_result(tracer, calls))
    painter = Painter(search, drawing, log) if search and drawing.numbers else None
    path = [drawing.number(node) for node in ending.path]
    painted = painter.rows if painter else []
    if search and painter:
        name_nodes(search, drawing, log)
    painted += writes_in_grid(search, given, drawing, log, until)
    observed = Observed(
        files={file.name: file.start for file in tracer.files.values() if file},
        own_data=not given,
        values=drawing.values,
        has_start=bool(given) or (search is not None and len(search.course.seeds) == 1),
        has_uncalled=has_uncalled_function(tracer),
        inferred=[*said, *drawing.said, *inferences(search, log)],
        options=options,
        blamed=ending.blamed,
        error=ending.error,
        faulty_step=[n for n in map(drawing.number, ending.faulty_step) if n != NONE],
    )
    is_trail = painter is not None and painter.is_trail
    trace = Trace(
        world=drawing.world,
        search="program",
        source=tracer.source,
        rows=merged(log, painted, path, ending.line),
        containers=containers_of(painter, ending, tracer.memory.numbers),
        frontier=FRONTIER,
        layers=[PATH, DEAD_ENDS, VISITED] if is_trail else [PATH, VISITED, FRONTIER],
        bars=bars_of(painter, log),
        path=path,
        outcome=ending.sentences,
        status=ending.status,
        title=next(iter(observed.files), ""),
        failed=ending.failed,
        texts=list(log.texts),
        observed=observed,
    )
    watch = Watch(
        trace, len(finder.searches), output="".join(log.printed), has_calls=bool(log.calls)
    )
    if search:
        watch.world, watch.visits = visits_of(search, drawing)
    return watch


def has_uncalled_function(tracer: Tracer) -> bool:
    file = next(filter(None, tracer.files.values()))
    defined = {node.name for node in ast.walk(file.tree) if isinstance(node, ast.FunctionDef)}
    called = {call.code.co_name for call in tracer.log.calls}
    return any(not name.startswith("__") for name in defined - called)


def visits_of(search: Search, drawing: Drawing) -> tuple[str, list[object]]:
    board, visits = search.reading.board, list(search.course.visits)
    if isinstance(board, GridBoard):
        return "grid", visits
    if isinstance(drawing.world, Grid):
        return "grid", [drawing.world.place(drawing.number(vertex)) for vertex in visits]
    return "graph", [board.text(vertex) for vertex in visits]


def inferences(search: Search | None, log: Log) -> list[Sentence]:
    said = []
    if search:
        said += inferences_on(search)
    elif log.lines:
        said.append(Sentence("inferred.nothing"))
    if missed := list(dict.fromkeys(log.missed)):
        said.append(Sentence("inferred.missed", {"names": missed[:MAX_MISSED]}))
    return said


def inferences_on(search: Search) -> list[Sentence]:
    candidate, board, fit = search.reading.candidate, search.reading.board, search.reading.fit
    shape = "recursion" if candidate.is_recursion else candidate.shape
    if candidate.shape == FLAGS and candidate.lists_waiting:
        shape = FRONTIER_SHAPE
    said = [Sentence(f"inferred.{shape}", {"name": candidate.name})]
    if not fit.passes and len(search.course.visits) > 1:
        said.append(Sentence("inferred.forced"))
    if (start := search.course.unlisted_start) is not None:
        said.append(
            Sentence(
                "inferred.unlisted_start", {"start": board.text(start), "name": candidate.name}
            )
        )
    if strays := [node for node in fit.expanded if not board.holds(node)]:
        said.append(Sentence("inferred.strays", {"cell": board.text(max(strays))}))
    return said


def writes_in_grid(
    search: Search | None, given: Given | None, drawing: Drawing, log: Log, until: int
) -> list[Timed]:
    if given:
        board, since = given.boards[0], 0
    elif search:
        board, since = search.reading.board, search.reading.since
    else:
        return []
    if not isinstance(board, GridBoard) or not drawing.values or board.places:
        return []
    table = board.source
    if given:
        table = next((shadow for shadow in log.shadows if shadow.container is given.table), None)
    if table is None:
        return []
    return [row for row in written_rows(board, table, since, drawing, log) if row[0] < until]


def merged(
    log: Log, painted: Iterable[Timed], path: list[int], last_line: int | None
) -> "array[int]":
    """The rows that were observed, with those that were inferred at their times, then the end."""
    rows, done, observed = array("i"), 0, log.rows
    for time, op, *fields in sorted(painted, key=lambda row: row[0]):
        if time <= len(observed):
            rows.fromlist(observed[done:time])
            rows.fromlist([op, observed[max(0, time - WIDTH) + 1], *fields])
            done = time
    rows.fromlist(observed[done:])
    line = rows[1 - WIDTH] if rows else NONE
    if last_line is not None:
        line = last_line
    rows.fromlist([END, line, NONE, NONE, NONE, NONE])
    for place, node in enumerate(reversed(path)):
        rows.fromlist([ADD, line, PATH, place, node, log.text_number("")])
    return rows


def containers_of(painter: Painter | None, ending: Ending, count: int) -> list[Container]:
    legend = "legend.current_path" if painter and painter.is_trail else "legend.visited"
    return [
        frontier_of(painter),
        Container("visited", legend, "visited", painter.visits if painter else 0),
        Container("dead_ends", "legend.dead_end", "deadEnd"),
        Container("parents"),
        Container("path", PATH_LEGENDS.get(ending.colour, "program.wrong_path"), ending.colour),
        *map(Container, ("calls", "variables", "prints", "written", "read")),
        *[Container("contents")] * (count - FIRST_CONTENTS),
    ]


def frontier_of(painter: Painter | None) -> Container:
    if not painter:
        return Container("frontier", "program.waiting_in", "waiting", 0, "queue")
    candidate = painter.search.reading.candidate
    is_unseen = candidate.shape == FLAGS and not candidate.lists_waiting
    name = "" if is_unseen else candidate.name
    if painter.is_trail:
        return Container("trail", "program.trail", "waiting", painter.peak, painter.kind, name)
    return Container("frontier", "program.waiting_in", "waiting", painter.peak, painter.kind, name)


def bars_of(painter: Painter | None, log: Log) -> list[Bar]:
    lines = Bar("lines", "program.lines", "violet", log.lines)
    if not painter:
        return [lines]
    visited = Bar("visited", "counter.visited", "visited", painter.visits)
    return [visited, Bar("max_frontier", f"counter.{painter.kind}", "halo"), lines]
