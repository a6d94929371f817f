"""Tells the walls of a learner's grid from where the search went, and where it would not go."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from itertools import pairwise

from dedale.guessing.boards.held import Trust
from dedale.programs.following.boards import GridBoard, Node
from dedale.programs.following.candidates import TAKE
from dedale.programs.following.fit import Fit
from dedale.programs.following.history import History
from dedale.programs.following.roles import Roles
from dedale.programs.following.shown import symbol_of
from dedale.programs.following.traversal import is_eventful
from dedale.programs.recording.log import Scope
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.shadows import JOIN, UNKNOWN

Symbols = dict[Node, str]
USUAL_WALLS = {"0", "1", "-1", "#", "X", "x", "True", "False", "█"}
MAX_SYMBOLS = 8  # of an attribute that tells walls


@dataclass(frozen=True)
class Walls:
    symbols: Symbols = field(default_factory=dict)  # of every cell
    cells: set[Node] = field(default_factory=set)
    thin: bytes | None = None


def wall_cells(roles: Roles, symbols: Symbols, history: History) -> set[Node]:
    board, candidate = roles.board, roles.candidate
    assert isinstance(board, GridBoard)
    entered = [step.node for step in roles.steps if step.event.op == candidate.visiting]
    marks = cache(lambda: marked_cells(roles, history))
    walls = wall_symbols(board, roles.fit, symbols, entered, lambda cell: cell in marks())
    if any(symbols.get(cell) in walls for cell in entered):
        walls -= {symbols.get(cell) for cell in looked_around(roles, history)}
    return {cell for cell, symbol in symbols.items() if symbol in walls} - roles.fit.expanded


def marked_cells(roles: Roles, history: History) -> set[Node]:
    """The cells that the search noted in another container, or whose calls did something."""
    candidate = roles.candidate
    tables = {table.shadow for table in history.tables_at(candidate.end) if table.shadow}
    changes = [change for shadow in tables - set(candidate.shadows) for change in shadow.changes]
    during = [change for change in changes if candidate.start <= change.time]
    noted = {roles.board.node(c.value if c.key is UNKNOWN else c.key) for c in during}
    calls = (step for step in roles.steps if isinstance(step.event.entry, Scope))
    return noted | {step.node for step in calls if is_eventful(step.event.entry)}


def symbols_of(board: GridBoard, fit: Fit, trust: Trust) -> Symbols:
    """Where cells are objects, those of the attribute that best explains the search."""
    cells = {(r, c): value for r, row in enumerate(board.table) for c, value in enumerate(row)}
    if not board.places:
        known: dict[int, str] = {}
        return {
            cell: known.get(id(value)) or known.setdefault(id(value), symbol_of(value))
            for cell, value in cells.items()
        }
    sample = next(iter(cells.values()))
    readings = [
        {cell: symbol_of(attributes_of(value).get(name)) for cell, value in cells.items()}
        for name, value in attributes_of(sample).items()
        if isinstance(value, int | str | Enum) and trust((type(sample), name))
    ]
    readings = [reading for reading in readings if len(set(reading.values())) <= MAX_SYMBOLS]
    best = max(readings, key=lambda reading: explained(board, fit, reading), default={})
    return best if explained(board, fit, best) == 1 else dict.fromkeys(cells, "")


def floor_symbols(fit: Fit, symbols: Symbols) -> set[str | None]:
    """The start tells little: it may be marked already, and marks are often the walls' symbol."""
    return {symbols.get(cell) for cell in (fit.expanded - fit.seeds or fit.expanded)}


def met_cells(board: GridBoard, fit: Fit) -> set[Node]:
    return {near for cell in fit.expanded for near in board.neighbours(cell)} - fit.seeds


def explained(board: GridBoard, fit: Fit, symbols: Symbols) -> float:
    """Of the cells that the search came up against and left, the share whose symbol says why."""
    floor, around = floor_symbols(fit, symbols), met_cells(board, fit) - fit.expanded
    walls = {cell for cell in around if symbols.get(cell) not in floor}
    return len(walls) / max(1, len(walls | (around - fit.reached)))


def wall_symbols(
    board: GridBoard,
    fit: Fit,
    symbols: Symbols,
    entered: list[Node],
    marked: Callable[[Node], bool],
) -> set[str]:
    """Those that the search never went on from, but for a goal's, and a dead end's own.

    `entered` has what was taken or called, which in many programs includes the walls.
    """
    counts, floor = Counter(symbols.values()), floor_symbols(fit, symbols)
    tried: dict[str | None, list[Node]] = {}
    for cell in dict.fromkeys([*entered, *fit.reached]):
        if cell not in fit.seeds:
            tried.setdefault(symbols.get(cell), []).append(cell)
    met = {symbols[cell] for cell in met_cells(board, fit)}
    is_simple = (
        len({symbol for symbol in floor if counts[symbol or ""] > 1}) <= 1 and len(floor) <= 3
    )
    walls, was_entered = set(), set(entered)
    for symbol in counts.keys() - floor:
        cells = tried.get(symbol, [])
        if counts[symbol] == 1 and symbol not in USUAL_WALLS:
            continue
        left = [cell for cell in cells if cell in was_entered]  # and gone no further from
        is_goal = len(cells) == 1 and (entered[-1:] == cells or not left)
        is_refused = (len(left) > 2 and len(floor) <= 2) or not any(map(marked, cells))
        is_only_late = bool(cells) and not left  # listed, but the search ended before its turn
        is_likely = symbol in USUAL_WALLS or (is_simple and not is_only_late)
        if symbol in met and not is_goal and is_refused and is_likely:
            walls.add(symbol)
    return walls


def looked_around(roles: Roles, history: History) -> set[Node]:
    """The visits that went through the loop over neighbours, though they may have added none."""
    steps = [step for step in roles.steps if step.event.op in (JOIN, TAKE)]
    takes = [place for place, step in enumerate(steps) if step.event.op == TAKE]
    times = [*(step.event.time for step in steps), len(history.log.rows)]
    spans = list(pairwise([*takes, len(steps)]))
    adding = [  # the loops that were under way as a visit added its first neighbour
        history.loops_run(times[take], times[take + 1])
        & history.loops_run(times[take + 1], times[end])
        for take, end in spans
        if end > take + 1
    ]
    loops = set.intersection(*adding) if adding else set()
    return {
        steps[take].node
        for take, end in spans[:-1]
        if loops and loops <= history.loops_run(times[take], times[end])
    } - roles.fit.seeds
