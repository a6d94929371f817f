"""What a search did, step by step, once its reading is chosen: its visits and its dead ends.

In a frontier, a visit is a removal. In a trail it is a push, and a pop is a step back. What is
tried on a wall, off the grid or on a node already seen is a probe, and no visit.
"""

from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from dedale.learner.inference.boards import GridBoard, Node
from dedale.learner.inference.candidates import TAKE
from dedale.learner.inference.fit import Step
from dedale.learner.inference.history import History
from dedale.learner.inference.readings import Reading
from dedale.learner.inference.walls import wall_symbols
from dedale.programs.recording.log import Scope
from dedale.programs.recording.shadows import JOIN, UNKNOWN

VISIT, DEAD_END, RETURN = "visit", "dead end", "return"


class Act(NamedTuple):
    """A JOIN, a LEAVE or a VISIT; in a trail, a JOIN, a VISIT, a DEAD_END or a RETURN."""

    op: str
    step: Step
    joined: Step | None = None  # for what leaves, how it came
    parent: Node | None = None


@dataclass
class Course:
    walls: set[Node]
    acts: list[Act] = field(default_factory=list)
    visits: dict[Node, None] = field(default_factory=dict)  # in order
    seeds: list[Node] = field(default_factory=list)  # the visits that no other led to
    unlisted_start: Node | None = None
    overlaps: bool = False  # whether a later launch went over an earlier one's ground
    has_found: bool = False  # whether a trail ended in a success


def walls_of(reading: Reading, history: History) -> set[Node]:
    board, candidate = reading.board, reading.candidate
    if not isinstance(board, GridBoard):
        return set()
    if board.maze:
        return {board.maze.cell(index) for index, cost in enumerate(board.maze.costs) if not cost}

    @cache
    def marks() -> set[Node]:
        tables = {one.shadow for one in history.tables_at(candidate.end) if one.shadow}
        changes = [c for shadow in tables - set(candidate.shadows) for c in shadow.changes]
        during = [change for change in changes if candidate.start <= change.time]
        nodes = {board.node(c.value if c.key is UNKNOWN else c.key) for c in during}
        calls = (s for s in reading.steps if isinstance(s.event.entry, Scope))
        return nodes | {step.node for step in calls if is_eventful(step.event.entry)}

    entered = [step.node for step in reading.steps if step.event.op == candidate.visiting]
    walls = wall_symbols(board, reading.fit, reading.symbols, entered, lambda cell: cell in marks())
    if any(reading.symbols.get(cell) in walls for cell in entered):
        walls -= {reading.symbols.get(cell) for cell in looked_around(reading, history)}
    return {cell for cell, symbol in reading.symbols.items() if symbol in walls}


def looked_around(reading: Reading, history: History) -> set[Node]:
    """The visits that went through the loop over neighbours, though they may have added none."""
    steps = [step for step in reading.steps if step.event.op in (JOIN, TAKE)]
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
    } - reading.fit.seeds


def is_eventful(call: Scope) -> bool:
    return call.writes_at_end > call.writes_at_start or is_success(call.result)


def is_success(result: object) -> bool:
    """True, or something that is not empty. The learner's own __bool__ is never called."""
    return result is True or (isinstance(result, list | tuple | str) and len(result) > 0)


def is_open(reading: Reading, course: Course, node: Node | None) -> bool:
    if node is None or not reading.board.holds(node):
        return False
    return node not in course.walls or node in reading.fit.expanded
