"""Runs a search and writes down what its containers report."""

import inspect
import sys
from array import array
from contextlib import nullcontext
from functools import cache

from dedale.maze import Cell, Maze
from dedale.maze.limits import check_replay_size
from dedale.searches.run import run
from dedale.searches.table import Search, choose_search
from dedale.searches.watcher import VISITED, Entry, Tally
from dedale.trace.lines import following_lines
from dedale.trace.trace import NONE, WIDTH, Op, Trace

JOIN, VISIT, DROP, LINK, ENTER, RETREAT, TRACE, END, _ = map(int, Op)


def record(maze: Maze, algorithm: str | None = None, *, lines: bool = False) -> Trace:
    """The trace of a search between the maze's ends; with `lines`, of each line that ran too."""
    check_replay_size(maze.rows, maze.cols)
    search = choose_search(algorithm, maze)
    start, goal = maze.ends()
    source = source_of(search)
    recorder = Recorder(maze, search)
    rows = recorder.rows
    with following_lines(search, source, maze, rows) if lines else nullcontext():
        path = run(search, maze, start, goal, recorder)
    last_op, last_line, _, _ = rows[-WIDTH:]
    rows.extend((END, last_line if last_op == TRACE else len(source) - 1, NONE, NONE))
    numbers = rank_entries(rows, recorder.entries, search, maze.moves.unit)
    return Trace(maze, search, source, rows, numbers, path, recorder.counters())


@cache
def source_of(search: Search) -> list[str]:
    return inspect.getsource(search.function).splitlines()


class Recorder(Tally):
    hears_links = True

    def __init__(self, maze: Maze, search: Search) -> None:
        super().__init__(maze)
        self.rows = array("i")
        self.entries: list[Entry] = []
        self.first_line = search.function.__code__.co_firstlineno
        self.is_stack = search.frontier == "stack"
        self.joins = 0

    def joined(self, cell: Cell, entry: Entry | None = None) -> None:
        if entry:
            self.entries.append(entry)
        ticket = self.waiting if self.is_stack else self.joins
        self.joins += 1
        self.write(JOIN, cell, ticket)
        Tally.joined(self, cell)

    def left(self, cell: Cell, entry: Entry | None = None) -> None:
        op = DROP if self.marks[cell[0] * self.cols + cell[1]] == VISITED else VISIT
        oldest = self.joins - self.waiting
        self.write(op, cell, entry[2] if entry else self.waiting - 1 if self.is_stack else oldest)
        Tally.left(self, cell)

    def entered(self, cell: Cell) -> None:
        self.write(ENTER, cell, self.waiting)
        Tally.entered(self, cell)

    def retreated(self, cell: Cell) -> None:
        Tally.retreated(self, cell)
        self.write(RETREAT, cell, self.waiting)

    def linked(self, cell: Cell, parent: Cell | None) -> None:
        self.write(LINK, cell, parent[0] * self.cols + parent[1] if parent else NONE)

    def traced(self, cell: Cell) -> None:
        self.write(TRACE, cell, NONE)

    def write(self, op: int, cell: Cell, other: int) -> None:
        # Going up the calls: the recorder's method, the container's, then the search itself.
        line = sys._getframe(3).f_lineno - self.first_line
        self.rows.fromlist([op, line, cell[0] * self.cols + cell[1], other])


def rank_entries(
    rows: "array[int]", entries: list[Entry], search: Search, unit: int
) -> "array[int]":
    """Turns a priority queue's tickets into ranks, and returns each rank's g, h and f.

    Whoever replays then lists the frontier in order without comparing any priorities.
    """
    numbers = array("i")
    if not entries:
        return numbers
    by_estimate, scale = search.label == "h", 100 if unit == 1 else 100 / unit
    rank_of = [0] * len(entries)
    for rank, (priority, tie_break, ticket, _) in enumerate(sorted(entries)):
        rank_of[ticket] = rank
        h = priority if by_estimate else tie_break
        numbers.fromlist([round((priority - h) * scale), round(h * scale), round(priority * scale)])
    for at in range(0, len(rows), WIDTH):
        if rows[at] <= DROP:
            rows[at + 3] = rank_of[rows[at + 3]]
    return numbers
