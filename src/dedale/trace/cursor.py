"""Seeks in a trace, either way. page/replay/cursor.js is its twin in the browser."""

from enum import IntEnum

from dedale.searches.watcher import Counters
from dedale.trace.trace import NONE, WIDTH, Op, Trace

BEGINS_STEP = {Op.VISIT, Op.DROP, Op.ENTER, Op.RETREAT, Op.TRACE, Op.END}


class State(IntEnum):
    FREE = 0
    WAITING = 1
    VISITED = 2
    DEAD_END = 3
    PATH = 4


class Cursor:
    """The search as it stood after `position` rows. Cells go by their index.

    Each row remembers the value it replaced, so undoing it costs no more than doing it.
    """

    def __init__(self, trace: Trace) -> None:
        cells = len(trace.maze.costs)
        self.trace = trace
        self.position = 0
        self.states = bytearray(cells)
        self.parents = [NONE] * cells
        self.latest_seats = [NONE] * cells
        self.seats: dict[int, int] = {}  # the cell in each seat that is taken
        self.distances = [0] * cells  # steps from the start; true once a cell is visited
        self.visited = self.discovered = self.backtracks = 0
        self._peaks: list[int] = []  # the rows at which the frontier grew larger than ever
        self._replaced = [NONE] * len(trace)
        # Where each step ends, one cell at a time. Step 0 is the untouched board.
        ops = trace.rows[::WIDTH]
        begins = [index for index, op in enumerate(ops) if op in BEGINS_STEP]
        first = next(index for index, op in enumerate(ops) if op < Op.LINE)
        self.stops = [0, *(index for index in begins if index > first), len(trace)]

    def seek(self, position: int) -> None:
        while self.position < position:
            self._do(self.position)
            self.position += 1
        while self.position > position:
            self.position -= 1
            self._undo(self.position)

    @property
    def finished(self) -> bool:
        return self.position == len(self.trace)

    def counters(self) -> Counters:
        return Counters(self.visited, self.discovered, self.backtracks, len(self._peaks))

    def frontier(self) -> list[int]:
        """The seats that are taken, in the order they will be left."""
        return sorted(self.seats, reverse=self.trace.search.frontier in ("stack", "calls"))

    def is_outdated(self, seat: int) -> bool:
        return self.latest_seats[self.seats[seat]] != seat

    def step_start(self) -> int:
        """The row that began the step under way; NONE until a cell is examined."""
        ops = self.trace.rows
        begins = (i for i in reversed(range(self.position)) if ops[i * WIDTH] in BEGINS_STEP)
        return next(begins, NONE)

    def examined(self) -> int:
        """The cell under the halo."""
        index = self.step_start()
        return NONE if index == NONE else self.trace.row(index)[2]

    def joined_again(self, index: int) -> bool:
        """Whether the cell of a JOIN row that is done was already waiting."""
        return self._replaced[index] != NONE

    def _do(self, index: int) -> None:
        op, _, cell, other = self.trace.row(index)
        if op in (Op.JOIN, Op.ENTER):
            self._replaced[index] = self.latest_seats[cell]
            self.discovered += self.latest_seats[cell] == NONE
            self.latest_seats[cell] = other
            self.seats[other] = cell
            self.states[cell] = State.WAITING
            if len(self.seats) > len(self._peaks):
                self._peaks.append(index)
        elif op in (Op.VISIT, Op.DROP, Op.RETREAT):
            del self.seats[other]
        if op == Op.ENTER:
            self.parents[cell] = self.seats.get(other - 1, NONE)
        if op in (Op.VISIT, Op.ENTER):
            parent = self.parents[cell]
            self.distances[cell] = 0 if parent == NONE else self.distances[parent] + 1
            self.states[cell] = State.VISITED
            self.visited += 1
        elif op == Op.RETREAT:
            self.states[cell] = State.DEAD_END
            self.backtracks += 1
        elif op == Op.LINK:
            self._replaced[index], self.parents[cell] = self.parents[cell], other
        elif op == Op.TRACE:
            self.states[cell] = State.PATH
        elif op == Op.END:
            self._paint_calls(State.PATH)

    def _undo(self, index: int) -> None:
        op, _, cell, other = self.trace.row(index)
        if op in (Op.VISIT, Op.ENTER):
            self.states[cell] = State.WAITING
            self.visited -= 1
        elif op == Op.RETREAT:
            self.states[cell] = State.VISITED
            self.backtracks -= 1
        elif op == Op.LINK:
            self.parents[cell] = self._replaced[index]
        elif op == Op.TRACE:
            self.states[cell] = State.VISITED
        elif op == Op.END:
            self._paint_calls(State.VISITED)
        if op == Op.ENTER:
            self.parents[cell] = NONE
        if op in (Op.JOIN, Op.ENTER):
            del self.seats[other]
            self.latest_seats[cell] = self._replaced[index]
            if self.latest_seats[cell] == NONE:
                self.states[cell] = State.FREE
                self.discovered -= 1
            if self._peaks[-1] == index:
                self._peaks.pop()
        elif op in (Op.VISIT, Op.DROP, Op.RETREAT):
            self.seats[other] = cell

    def _paint_calls(self, state: State) -> None:
        """Backtracking traces nothing back: at the end, its call stack is the path."""
        if self.trace.search.frontier == "calls":
            for cell in self.seats.values():
                self.states[cell] = state
