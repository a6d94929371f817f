"""Plays a trace forwards. page/replay/cursor.js is its twin, which also goes back."""

from collections import Counter

from dedale.trace.stops import begins_step
from dedale.trace.trace import ADD, LINE, REMOVE, SET, Row, Trace
from dedale.worlds import NONE


class Cursor:
    """The containers as they stood after `position` rows. An entry is the number of its row."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.position = self.lines = self.max_frontier = 0
        self.step_start = NONE  # the row that began the step under way
        self.entries: list[list[int]] = [[] for _ in trace.containers]
        self.counts: list[Counter[int]] = [Counter() for _ in trace.containers]
        self.latest: list[dict[int, int]] = [{} for _ in trace.containers]  # each node's entry

    def advance(self, position: int) -> None:
        for index in range(self.position, position):
            op, _, container, place, node, _ = row = self.trace.row(index)
            if op in (ADD, SET) and node != NONE:
                self.latest[container][node] = index
            if op == ADD:
                self.entries[container].insert(place, index)
                self.counts[container][node] += 1
                self.max_frontier = max(self.max_frontier, len(self.waiting))
            elif op == REMOVE:
                del self.entries[container][place]
                self.counts[container][node] -= 1
            elif op == SET:
                self.entries[container][place] = index
            elif op == LINE:
                self.lines += 1
            if begins_step(self.trace, row):
                self.step_start = index
            self.position = index + 1

    @property
    def finished(self) -> bool:
        return self.position == len(self.trace)

    @property
    def waiting(self) -> list[int]:
        return self.entries[self.trace.frontier]

    def depth(self) -> int:
        """How many entries wait. Calls return from the goal one by one, yet stay in `path`."""
        row = self.trace.row(max(0, self.position - 1))
        returning = row.op == LINE and row.line in self.trace.succeeding_lines
        return self.value("visited", row.node) + 1 if returning else len(self.waiting)

    def counters(self) -> dict[str, int]:
        met = {role: len(self.latest[number]) for role, number in self.trace.roles.items()}
        return {
            "visited": met.get("visited", 0),
            "discovered": len(self.latest[self.trace.frontier]),
            "backtracks": met.get("dead_ends", 0),
            "max_frontier": self.max_frontier,
            "waiting": len(self.waiting),
            "lines": self.lines,
            "read": met.get("read", 0),
        }

    def holder(self, node: int, layers: list[int]) -> int | None:
        """The container whose colour the node takes."""
        return next((container for container in layers if self.counts[container][node]), None)

    def latest_row(self, role: str, node: int) -> Row | None:
        index = self.latest[self.trace.roles[role]].get(node) if role in self.trace.roles else None
        return None if index is None else self.trace.row(index)

    def value(self, role: str, node: int) -> int:
        """A node's parent, or its distance among our own visited; NONE if it has none."""
        row = self.latest_row(role, node)
        return row.value if row else NONE

    def numbers(self, node: int) -> dict[str, float]:
        row = self.latest_row("frontier", node)
        return self.trace.numbers_of(row) if row else {}

    def is_outdated(self, entry: int) -> bool:
        """Whether its node has joined the frontier again since. A learner's may yet use both."""
        if self.trace.observed:
            return False
        latest = self.latest_row("frontier", self.trace.row(entry).node)
        return latest is not None and self.latest[latest.container][latest.node] != entry

    def examined(self) -> int:
        """The node under the halo."""
        if self.finished or not self.position:
            return NONE
        row = self.trace.row(self.position - 1)
        if row.op == LINE and row.node != NONE:
            return row.node
        return NONE if self.step_start == NONE else self.trace.row(self.step_start).node
