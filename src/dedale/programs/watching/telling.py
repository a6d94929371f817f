"""Puts a recorded run, its search and its ending together as a trace."""

import ast
from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from dedale.language import Sentence
from dedale.programs.following.boards import Board, GridBoard, Node
from dedale.programs.following.candidates import FLAGS, TRAIL
from dedale.programs.following.candidates import FRONTIER as FRONTIER_SHAPE
from dedale.programs.following.ground import GivenGround, Ground
from dedale.programs.following.history import History
from dedale.programs.following.searches import FollowedSearch, SearchFinder
from dedale.programs.following.shown import (
    ShownBoard,
)
from dedale.programs.recording.log import (
    CALLS,
    ENDED,
    FIRST_CONTENTS,
    FRONTIER,
    NEVER,
    PATH,
    VISITED,
    Log,
    Scope,
)
from dedale.programs.recording.tracer import Tracer
from dedale.programs.watching.blame import lost_result
from dedale.programs.watching.choosing import NO_WORLD, choose, choose_unsearched
from dedale.programs.watching.ending import GOOD, LONG, Ending, conclude
from dedale.programs.watching.frontier_painting import paint_frontiers
from dedale.programs.watching.grid_writes import written_rows
from dedale.programs.watching.naming import name_nodes
from dedale.programs.watching.painting import Painter, Timed
from dedale.programs.watching.session import Session
from dedale.programs.watching.shown_tree import among_painted, choose_tree, too_deep
from dedale.programs.watching.trail_painting import paint_trail
from dedale.trace.observed import Observed
from dedale.trace.trace import ADD, END, REMOVE, WIDTH, Bar, Container, Trace
from dedale.trace.tree import CALLS as CALLS_TREE
from dedale.trace.tree import Tree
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
    trees: list[dict[str, object]] = field(default_factory=list)  # a summary of each
    lacks_something: bool = False  # whether it stopped for want of input, a file or a module


def tell(
    session: Session, ending: Ending, said: list[Sentence], given: Given | None = None
) -> Watch:
    tracer, view, is_partial = session.tracer, session.view, session.observer.is_partial
    has_lines = session.trees.timeline.has_lines
    is_lost = (
        has_lines and bool(tracer.running) and not ending.failed
    )  # they were not seen to return
    last_calls = tracer.close(is_at_end=has_lines)
    log, history, choice = tracer.log, History(tracer), view.choice
    trees = session.trees.trees(session.error is not None, is_cut=session.stopped is not None)
    tree, tree_options = choose_tree(trees, choice.tree, ending.failed)
    if tree and tree.kind == CALLS_TREE and isinstance(session.error, RecursionError):
        tree = too_deep(tree, ending)
    if given or is_partial:  # a part of a search would be a false picture of the whole
        ground: Ground = GivenGround(history, given.boards if given else [])
    else:
        ground = view.guesses.own_ground(history)
    finder = SearchFinder(history, ground, view.guesses, given.start if given else None)
    search, options = choose(finder, choice)
    later = (other.start for other in finder.searches if search and other.start > search.end)
    until = next(later, NEVER)
    if given:
        shown = ground.shown_alone(given.boards[0])
    elif search:
        shown = ground.shown(search.roles, search.traversal)
    else:
        if tree and not choice.world:  # a graph is only guessed, and would hide what was observed
            choice = replace(choice, world=NO_WORLD)
        built, worlds = choose_unsearched(ground, choice)
        shown = ground.shown_alone(built) if built else ShownBoard()
        # An option that both lists hold, such as "no world", is listed once.
        options["world"] = [*{option.key: option for option in worlds + options["world"]}.values()]
    world, visits = visits_of(search, shown) if search else (None, [])
    if tree and tree.walked and not given:  # its own drawing keeps left and right apart
        search, shown = None, ShownBoard()
    if not given and not ending.failed:
        conclude(ending, search if shown.numbers else None, shown, until)
        if search and search.roles.candidate.is_recursion and not search.is_together:
            calls = [event.entry for event in search.roles.candidate.events]
            ending.blame(lost_result(tracer, calls))
    if is_lost:
        ending.sentences.append(Sentence("program.lost"))
    path = [shown.number(node) for node in ending.path]
    containers = containers_of(ending, tracer.memory.numbers)
    painted, layers = [], [PATH] if path else []
    if search and shown.numbers:
        painter = Painter(search.roles.board, shown, log, containers)
        paint(painter, search, ending)
        painted, layers = painter.rows, layers + painter.layers
    painted += writes_in_grid(search, given, shown, log, until)
    files = {file.name: file.start for file in tracer.files.values() if file}
    observed = Observed(
        own_data=not given,
        has_uncalled=not is_partial and has_uncalled_function(tracer),
        inferred=[*said, *shown.said, *inferences(search, tree, log)],
        options=options | {"tree": tree_options},
        error=ending.error,
    )
    rows = merged(log, painted, path, ending, last_calls)
    if tree:
        times = [row[0] for row in painted]
        tree = among_painted(tree, times, len(log.rows) // WIDTH, len(rows) // WIDTH)
    trace = Trace(
        world=shown.world,
        search="program",
        source=tracer.source,
        rows=rows,
        containers=containers,
        frontier=FRONTIER,
        layers=layers,
        bars=[] if is_partial else bars_of(containers, log),
        path=path,
        opening=Sentence("told.ready"),
        outcome=ending.sentences,
        status=ending.status,
        rules="programs",
        events_are_lines=True,
        has_start=bool(given) or (search is not None and len(search.traversal.seeds) == 1),
        values=shown.values,
        path_follows_parents=False,
        faulty_step=[n for n in map(shown.number, ending.faulty_step) if n != NONE],
        files=files,
        blamed=ending.blamed,
        title=next(iter(files), ""),
        failed=ending.failed,
        texts=list(log.texts),
        observed=observed,
        tree=tree,
        lined=session.observer.lined if is_partial else None,
    )
    summaries = [recorded.summary() for recorded in trees]
    has_calls = bool(log.calls or trees)
    return Watch(
        trace, len(finder.searches), world, visits, "".join(log.printed), has_calls, summaries
    )


def paint(painter: Painter, search: FollowedSearch, ending: Ending) -> None:
    if search.roles.candidate.shape == TRAIL:
        paint_trail(painter, search, ending.failed)
    else:
        paint_frontiers(painter, search)
    painter.set_peaks()
    name_nodes(search, painter.shown, painter.log)


def has_uncalled_function(tracer: Tracer) -> bool:
    file = next(filter(None, tracer.files.values()))
    defined = {node.name for node in ast.walk(file.tree) if isinstance(node, ast.FunctionDef)}
    called = {call.code.co_name for call in tracer.log.calls}
    return any(not name.startswith("__") for name in defined - called)


def visits_of(search: FollowedSearch, shown: ShownBoard) -> tuple[str, list[object]]:
    board, visits = search.roles.board, search.visits
    if isinstance(board, GridBoard):
        return "grid", visits
    if isinstance(shown.world, Grid):
        return "grid", [shown.world.place(shown.number(vertex)) for vertex in visits]
    return "graph", [board.text(vertex) for vertex in visits]


def inferences(search: FollowedSearch | None, tree: Tree | None, log: Log) -> list[Sentence]:
    said = []
    if search:
        said += inferences_on(search)
    elif tree:
        said.append(
            Sentence(
                "tree.of_calls" if tree.kind == CALLS_TREE else "tree.of_states",
                {"name": tree.name},
            )
        )
    elif log.lines:
        said.append(Sentence("inferred.nothing"))
    if missed := list(dict.fromkeys(log.missed)):
        said.append(Sentence("inferred.missed", {"names": missed[:MAX_MISSED]}))
    return said


def inferences_on(search: FollowedSearch) -> list[Sentence]:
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
    search: FollowedSearch | None, given: Given | None, shown: ShownBoard, log: Log, until: int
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
    log: Log, painted: Iterable[Timed], path: list[int], ending: Ending, last_calls: list[Scope]
) -> "array[int]":
    """The rows that were observed, with those that were inferred at their times, then the end.
    Unless the run failed, its last calls return with that end, all at once."""
    rows, done, observed = array("i"), 0, log.rows
    late = []
    for time, op, *fields in sorted(painted, key=lambda row: row[0]):
        if time <= len(observed):
            rows.fromlist(observed[done:time])
            rows.fromlist([op, observed[max(0, time - WIDTH) + 1], *fields])
            done = time
        else:
            late.append([op, *fields])
    rows.fromlist(observed[done:])
    line = rows[1 - WIDTH] if rows else NONE
    if ending.line is not None:
        line = ending.line
    rows.fromlist([END, line, NONE, NONE, NONE, NONE])
    for place, call in enumerate(last_calls):
        text = log.text_number(call.text)
        late += [ADD, ENDED, place, NONE, text], [REMOVE, CALLS, 0, NONE, text]
    for op, *fields in [] if ending.failed else late:
        rows.fromlist([op, line, *fields])
    for place, node in enumerate(reversed(path)):
        rows.fromlist([ADD, line, PATH, place, node, log.text_number("")])
    return rows


def containers_of(ending: Ending, count: int) -> list[Container]:
    return [
        Container("frontier", kind="queue"),
        Container("visited", "legend.visited", "visited"),
        Container("dead_ends", "legend.dead_end", "deadEnd"),
        Container("parents"),
        Container("path", PATH_LEGENDS.get(ending.colour, "program.wrong_path"), ending.colour),
        Container("back_arcs", "legend.back_arc", "cycle"),
        *map(Container, ("calls", "ended", "variables", "prints", "written", "read")),
        *[Container("contents")] * (count - FIRST_CONTENTS),
    ]


def bars_of(containers: list[Container], log: Log) -> list[Bar]:
    frontier, visits = containers[FRONTIER], containers[VISITED].peak
    bars = []
    if frontier.peak:
        bars.append(Bar("visited", "counter.visited", "visited", visits))
        if any(container.role == "finished" for container in containers):
            bars.append(Bar("backtracks", "counter.finished", "finished", visits))
        bars.append(Bar("max_frontier", f"counter.{frontier.kind}", "halo"))
    return [*bars, Bar("lines", "program.lines", "violet", log.lines)]
