"""Gives each event of a tree its row, among those of the run."""

from collections.abc import Callable

from dedale.programs.recording.log import Log
from dedale.programs.trees.labels import Labels
from dedale.trace.trace import LEAP, MARK, WIDTH
from dedale.worlds import NONE

MAX_NODES = 200_000


class Timeline:
    """`when_full` is called, and must not return, once the trees have all the nodes they may."""

    def __init__(self, log: Log, when_full: Callable[[], object]) -> None:
        self.log, self.rows, self.when_full = log, log.rows, when_full
        self.labels, self.max_nodes = Labels(), MAX_NODES
        self.has_lines = True  # whether the tracer is at work
        self.events = self.nodes = 0
        self.awaited = NONE  # the number of an event, after which `when_reached` is called
        self.when_reached: Callable[[], object] = int

    def mark(self, line: int) -> int:
        """This returns the event's position."""
        self.events += 1
        if self.has_lines:
            self.rows += (MARK, self.log.line, NONE, line, NONE, self.events)
        else:
            self.log.line = line
            self.rows += (LEAP, line, NONE, line, NONE, self.events)
        position = len(self.rows) // WIDTH
        if self.events == self.awaited:
            self.when_reached()
        return position

    def open(self, line: int) -> int:
        self.nodes += 1
        if self.nodes > self.max_nodes:
            self.when_full()
        return self.mark(line)

    def now(self) -> int:
        """Where lines have no rows, what happens between two events shows with the second."""
        return len(self.rows) // WIDTH + (not self.has_lines)
