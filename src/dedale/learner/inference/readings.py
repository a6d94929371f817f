"""Chooses the board and the way of reading entries under which a candidate fits best."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from dedale.graph.limits import MAX_DRAWN_VERTICES
from dedale.learner.inference.boards import MOVES, Board, GraphBoard, GridBoard
from dedale.learner.inference.candidates import FLAGS, TAKE, UPDATE, Candidate
from dedale.learner.inference.fit import Fit, Step, fit_of, steps_of
from dedale.learner.inference.graphs import graphs_in, linked_graphs
from dedale.learner.inference.grids import grids_in, widened
from dedale.learner.inference.history import History
from dedale.learner.inference.parts import Pair, Way, as_cell, part_of, ways_in_all
from dedale.learner.inference.walls import Symbols, Trust, explained, symbols_of
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.shadows import JOIN, UNKNOWN
from dedale.programs.recording.variables import Variable

SAMPLE = 120  # events, after the first visit, on which readings are compared
MAX_GRAPH_ENTRIES = 3000
MAX_TIED = 3
MIN_EXPLAINED = 0.9
MAX_BOARDS = 10  # that are read in full


@dataclass(eq=False)
class Reading:
    candidate: Candidate
    board: Board
    way: Way
    since: int  # the time at which the board was read
    trust: Trust
    is_used: bool = True  # whether the search's lines name the board

    @cached_property
    def steps(self) -> list[Step]:
        return steps_of(self.candidate.events, self.board, self.way)

    @cached_property
    def fit(self) -> Fit:
        return fit_of(self.candidate, self.steps, self.board)

    @cached_property
    def symbols(self) -> Symbols:
        assert isinstance(self.board, GridBoard)
        return symbols_of(self.board, self.fit, self.trust)


class Reader:
    """`given` are the boards that the program was handed, if any: no other is then looked for."""

    def __init__(self, history: History, given: list[Board]) -> None:
        self.history, self.given = history, given
        self.known: dict[tuple[int, int], list[Board]] = {}

    def readings_of(
        self, candidate: Candidate, strict: bool = True, lazily: bool = False
    ) -> list[Reading]:
        """The best first, one for each board. Unless `strict`, even those that fit badly.
        If `lazily`, their order rests on a sample."""
        start = (
            self.history.next_line(candidate.start) if candidate.is_recursion else candidate.start
        )
        trust = partial(self.history.unchanged_since, start)
        sample = sample_of(candidate)
        values = [event.value for event in sample.events if event.op in (JOIN, TAKE)]
        ways = ways_in_all([*values[:2], *values[-2:]])
        passed = []
        for board, is_used in self.boards_for(candidate, start, ways, trust, strict):
            on_board = [
                w
                for w in ways
                if any(board.node(part_of(v, w)) is not None for v in (*values[:3], *values[-3:]))
            ]
            tried = [
                with_best_moves(Reading(sample, board, way, start, trust, is_used))
                for way in on_board
            ]
            tried = [one for one in tried if one.fit.passes or not strict]
            best = max(map(merit, tried), default=None)
            passed += [one for one in tried if merit(one) == best][:MAX_TIED]
        passed.sort(key=lambda one: (merit(one)[:-1], one.is_used), reverse=True)
        whole = [in_full(one, candidate) for one in passed[:MAX_BOARDS]]
        whole = [one for one in whole if not strict or self.is_on_board(one)]
        ranked = whole if lazily else sorted(whole, key=self.rank, reverse=True)
        by_board: dict[str, Reading] = {}
        for reading in ranked:
            by_board.setdefault(reading.board.key, reading)
        return list(by_board.values())

    def boards_for(
        self, candidate: Candidate, start: int, ways: list[Way], trust: Trust, used_only: bool
    ) -> Iterator[tuple[Board, bool]]:
        if self.given:
            yield from ((board, True) for board in self.given)
            return
        used = self.history.names_read(start, candidate.end)
        tables, seen = self.history.tables_at(start), {id(s) for s in candidate.shadows}
        for variable in sorted(tables, key=lambda one: not is_named(one, used)):
            if used_only and not is_named(variable, used):
                break
            if id(variable.shadow or variable.value) not in seen:
                seen.add(id(variable.shadow or variable.value))
                for board in self.boards_in(variable, start, tables, trust):
                    yield board, is_named(variable, used)
        for way in ways:
            parts = [part_of(event.value, way) for event in candidate.events]
            objects = list({id(part): part for part in parts if attributes_of(part)}.values())
            if len(objects) > 1:
                yield from ((board, True) for board in linked_graphs(objects, trust))

    def boards_in(
        self, variable: Variable, time: int, tables: list[Variable], trust: Trust
    ) -> list[Board]:
        shadow, name = variable.shadow, variable.name
        version = sum(change.time <= time for change in shadow.changes) if shadow else 0
        key = id(shadow or variable.value), version
        if key not in self.known:
            items = items_of(variable, time)
            boards = self.known[key] = (
                [*grids_in(name, items, shadow, variable.value)] if items else []
            )
            if 0 < len(items) <= MAX_GRAPH_ENTRIES:
                boards += graphs_in(name, items, lists_of_names(tables, time), trust)
        return self.known[key]

    def is_on_board(self, reading: Reading) -> bool:
        """A search goes on from no cell that is off its grid, but for a slip at index -1. And
        pairs or a list of cells are its grid only if they have to do with where it went."""
        board = reading.board
        if isinstance(board, GraphBoard) or board.maze:
            return True
        if not all(board.holds(cell) or min(cell) < 0 for cell in reading.fit.left):
            return False
        if board.lists_cells:
            return explained(board, reading.fit, reading.symbols) >= MIN_EXPLAINED
        return any(len(row) != 2 for row in board.table) or self.lookups_near(reading) > 0

    def rank(self, reading: Reading) -> tuple[Any, ...]:
        """Between boards that the search fits equally well, the one that best explains it."""
        board, fit = reading.board, reading.fit
        if isinstance(board, GridBoard):
            explains = round(explained(board, fit, reading.symbols), 1) if not board.maze else 0
            lookups, inside = self.lookups_near(reading), all(map(board.holds, fit.expanded))
            is_turned = lookups < self.lookups_near(reading, swapped=True)
            details = inside and not is_turned, explains == 1, lookups > 0, explains, lookups
        else:
            around = {near for vertex in fit.expanded for near in board.arcs[vertex]}
            left = around - fit.reached - fit.expanded
            weighted = any(weight is not None for weight in board.arcs[0].values())
            explains = round(1 - len(left) / max(1, len(around)), 1)
            details = True, explains == 1, True, explains, weighted
        return (
            fit.passes,
            *merit(reading)[:-1],
            details[0],
            reading.is_used,
            *details[1:],
            merit(reading),
        )

    def lookups_near(self, reading: Reading, swapped: bool = False) -> int:
        """How often `table[a][b]` was by the node being visited: that tells rows from columns."""
        board, visits = reading.board, reading.candidate.visiting
        assert isinstance(board, GridBoard)
        steps = [step for step in reading.steps[: 4 * SAMPLE] if step.event.op == visits]
        count = place = 0
        for time, table, key in self.history.log.lookups if steps else ():
            while place + 1 < len(steps) and steps[place + 1].event.time <= time:
                place += 1
            node, cell = steps[place].node, as_cell(key)
            if table is board.original and cell and node:
                cell = (cell[1], cell[0]) if swapped else cell
                during = steps[0].event.time <= time <= steps[-1].event.time
                count += during and (cell == node or board.adjacent(node, cell))
        return count + self.lookups_of_added(reading, swapped)

    def lookups_of_added(self, reading: Reading, swapped: bool) -> int:
        """How often the last lookup before a cell was added was of that very cell."""
        board = reading.board
        assert isinstance(board, GridBoard)
        lookups = [
            (t, key) for t, table, key in self.history.log.lookups if table is board.original
        ]
        times, count = [time for time, _ in lookups], 0
        for event, node in reading.steps[:SAMPLE]:
            place = bisect_right(times, event.time) - 1
            if event.op == JOIN and node and place >= 0:
                count += as_cell(lookups[place][1]) == (node[::-1] if swapped else node)
        return count


def merit(reading: Reading) -> tuple[Any, ...]:
    """A parent is next to the node too, but fewer nodes are parents. In a tie, the first part of
    an entry is its priority."""
    fit, way = reading.fit, reading.way
    is_heap = any(shadow.is_heap for shadow in reading.candidate.shadows)
    nodes = len(fit.reached | fit.expanded)
    is_priority = is_heap and way[:1] in ((0,), (Pair(0, 1),))
    return not holds_counter(reading), nodes, -fit.misses, not is_priority


def sample_of(candidate: Candidate) -> Candidate:
    first = next(n for n, event in enumerate(candidate.events) if event.time >= candidate.start)
    if candidate.shape == FLAGS and not any(
        e.op == UPDATE for e in candidate.events[: first + SAMPLE]
    ):
        return candidate
    return replace(candidate, events=candidate.events[: first + SAMPLE])


def in_full(reading: Reading, candidate: Candidate) -> Reading:
    whole = replace(reading, candidate=candidate)
    if isinstance(whole.board, GridBoard) and whole.board.lists_cells:
        return replace(whole, board=widened(whole.board, whole.fit.reached))
    return whole


def with_best_moves(reading: Reading) -> Reading:
    """Other moves than to the four sides are taken only where they explain more."""
    board = reading.board
    if isinstance(board, GraphBoard) or not reading.fit.misses:
        return reading
    others = (replace(reading, board=replace(board, moves=moves)) for moves in MOVES)
    return min(others, key=lambda one: one.fit.misses)


def holds_counter(reading: Reading) -> bool:
    """(cost, row) can pass for a cell that moves diagonally, but its cost rises at every move."""
    board, moves = reading.board, reading.fit.moves
    if isinstance(board, GraphBoard) or board.moves == "sides":
        return False
    return any(all(near[axis] > cell[axis] for cell, near in moves) for axis in (0, 1))


def is_named(variable: Variable, used: set[str]) -> bool:
    last = variable.name.rpartition(".")[2]
    return last in used or any(name.startswith("__") and last.endswith(name) for name in used)


def items_of(variable: Variable, time: int) -> list[tuple[Any, Any]]:
    if variable.shadow:
        return variable.shadow.contents_at(time)
    value = variable.value
    return [
        (UNKNOWN, row) for row in (value.strip("\n").split("\n") if type(value) is str else value)
    ]


def lists_of_names(tables: list[Variable], time: int) -> list[list[str]]:
    """Such as ["A", "B"], or {"A": 0, "B": 1}."""
    lists = []
    for variable in tables:
        items = items_of(variable, time) if is_short(variable) else []
        names = [value if key is UNKNOWN or type(key) is int else key for key, value in items]
        in_order = all(v == n for n, (key, v) in enumerate(items) if type(key) is str)
        if all(type(name) is str for name in names) and len(set(names)) == len(names) and in_order:
            lists.append(names)
    return lists


def is_short(variable: Variable) -> bool:
    return len(variable.shadow.entries if variable.shadow else variable.value) <= MAX_DRAWN_VERTICES
