"""Puts a recorded run, its search and its ending together as a trace."""

import ast
from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field

from dedale.language import Sentence
from dedale.programs.following.boards import Board, GridBoard, Node
from dedale.programs.following.candidates import FLAGS
from dedale.programs.following.candidates import FRONTIER as FRONTIER_SHAPE
from dedale.programs.following.ground import GivenGround
from dedale.programs.following.history import History
from dedale.programs.following.searches import Search, SearchFinder
from dedale.programs.following.shown import (
    ShownBoard,
)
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
from dedale.programs.watching.blame import lost_result
from dedale.programs.watching.choosing import View, choose, choose_unsearched
from dedale.programs.watching.ending import GOOD, LONG, Ending, conclude
from dedale.programs.watching.naming import name_nodes
from dedale.programs.watching.painting import Painter, Timed, written_rows
from dedale.trace.observed import Observed
from dedale.trace.trace import ADD, END, WIDTH, Bar, Container, Trace
from dedale.worlds import NONE
from dedale.worlds.grid import Grid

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
    lacks_something: bool = False  # whether it stopped for want of input, a file or a module


def tell(
    tracer: Tracer,
    ending: Ending,
    said: list[Sentence],
    view: View,
    given: Given | None = None,
) -> Watch:
    tracer.close()
    log, history, choice = tracer.log, History(tracer), view.choice
    ground = GivenGround(history, given.boards) if given else view.guesses.own_ground(history)
    finder = SearchFinder(history, ground, view.guesses, given.start if given else None)
    search, options = choose(finder, choice)
    later = (one.start for one in finder.searches if search and one.start > search.end)
    until = next(later, NEVER)
    if given:
        shown = ground.shown_alone(given.boards[0])
    elif search:
        shown = ground.shown(search.roles, search.traversal)
    else:
        built, worlds = choose_unsearched(ground, choice)
        shown = ground.shown_alone(built) if built else ShownBoard()
        # An option that both lists hold, such as "no world", is listed once.
        options["world"] = [*{one.key: one for one in worlds + options["world"]}.values()]
    if not given and not ending.failed:
        conclude(ending, search if shown.numbers else None, shown, until)
        if search and search.roles.candidate.is_recursion and not search.is_together:
            calls = [event.entry for event in search.roles.candidate.events]
            ending.blame(lost_result(tracer, calls))
    painter = Painter(search, shown, log) if search and shown.numbers else None
    path = [shown.number(node) for node in ending.path]
    painted = painter.rows if painter else []
    if search and painter:
        name_nodes(search, shown, log)
    painted += writes_in_grid(search, given, shown, log, until)
    observed = Observed(
        files={file.name: file.start for file in tracer.files.values() if file},
        own_data=not given,
        values=shown.values,
        has_start=bool(given) or (search is not None and len(search.traversal.seeds) == 1),
        has_uncalled=has_uncalled_function(tracer),
        inferred=[*said, *shown.said, *inferences(search, log)],
        options=options,
        blamed=ending.blamed,
        error=ending.error,
        faulty_step=[n for n in map(shown.number, ending.faulty_step) if n != NONE],
    )
    is_trail = painter is not None and painter.is_trail
    trace = Trace(
        world=shown.world,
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
        watch.world, watch.visits = visits_of(search, shown)
    return watch


def has_uncalled_function(tracer: Tracer) -> bool:
    file = next(filter(None, tracer.files.values()))
    defined = {node.name for node in ast.walk(file.tree) if isinstance(node, ast.FunctionDef)}
    called = {call.code.co_name for call in tracer.log.calls}
    return any(not name.startswith("__") for name in defined - called)


def visits_of(search: Search, shown: ShownBoard) -> tuple[str, list[object]]:
    board, visits = search.roles.board, list(search.traversal.visits)
    if isinstance(board, GridBoard):
        return "grid", visits
    if isinstance(shown.world, Grid):
        return "grid", [shown.world.place(shown.number(vertex)) for vertex in visits]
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
    candidate, board, fit = search.roles.candidate, search.roles.board, search.roles.fit
    shape = "recursion" if candidate.is_recursion else candidate.shape
    if candidate.shape == FLAGS and candidate.lists_waiting:
        shape = FRONTIER_SHAPE
    said = [Sentence(f"inferred.{shape}", {"name": candidate.name})]
    if not fit.passes and len(search.traversal.visits) > 1:
        said.append(Sentence("inferred.forced"))
    if strays := [node for node in fit.expanded if not board.holds(node)]:
        said.append(Sentence("inferred.strays", {"cell": board.text(max(strays))}))
    return said


def writes_in_grid(
    search: Search | None, given: Given | None, shown: ShownBoard, log: Log, until: int
) -> list[Timed]:
    if given:
        board, since = given.boards[0], 0
    elif search:
        board, since = search.roles.board, search.roles.since
    else:
        return []
    if not isinstance(board, GridBoard) or not shown.values or board.places:
        return []
    table = board.source
    if given:
        table = next((shadow for shadow in log.shadows if shadow.container is given.table), None)
    if table is None:
        return []
    return [row for row in written_rows(board, table, since, shown, log) if row[0] < until]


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
    candidate = painter.search.roles.candidate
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
