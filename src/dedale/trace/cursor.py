"""Plays a trace forwards. page/replay/cursor.js is its twin, which also goes back."""

from collections import Counter

from dedale.trace.counters import STAGES, UNSEEN, counters_of
from dedale.trace.stops import begins_step, goes_by_tree
from dedale.trace.trace import ADD, LINE, MARK, REMOVE, SET, Row, Trace
from dedale.worlds import NONE


class Cursor:
    """The containers as they stood after `position` rows. An entry is the number of its row."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.position = self.lines = self.visits = self.max_frontier = 0
        self.step_start = NONE  # the row that began the step under way
        self.entries: list[list[int]] = [[] for _ in trace.containers]
        self.counts: list[Counter[int]] = [Counter() for _ in trace.containers]
        self.latest: list[dict[int, int]] = [{} for _ in trace.containers]  # each node's entry
        self.stages = bytearray(trace.world.size)

    def advance(self, position: int) -> None:
        for index in range(self.position, position):
            op, _, container, place, node, _ = row = self.trace.row(index)
            if op in (ADD, SET) and node != NONE:
                self.latest[container][node] = index
            if op == ADD:
                self.entries[container].insert(place, index)
                self.counts[container][node] += 1
                self.max_frontier = max(self.max_frontier, self.count_waiting())
                self.visits += container == self.trace.roles["visited"]
                if node != NONE:
                    stage = STAGES.get(self.trace.role_of(row), UNSEEN)
                    self.stages[node] = max(self.stages[node], stage)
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
    def frontier(self) -> int:
        """Of frontiers that take turns, it is the one whose turn it is."""
        trace = self.trace
        latest = NONE if self.step_start == NONE else trace.row(self.step_start).container
        return latest if latest in trace.other_frontiers else trace.frontier

    @property
    def waiting(self) -> list[int]:
        return self.entries[self.frontier]

    def count_waiting(self) -> int:
        frontiers = self.trace.frontier, *self.trace.other_frontiers
        return sum(len(self.entries[frontier]) for frontier in frontiers)

    def depth(self) -> int:
        """How many entries wait. Calls return from the goal one by one, yet stay in `path`."""
        row = self.trace.row(max(0, self.position - 1))
        returning = row.op == LINE and row.line in self.trace.succeeding_lines
        return self.value("visited", row.node) + 1 if returning else len(self.waiting)

    def counters(self) -> dict[str, int]:
        counters = counters_of(self.stages, self.max_frontier)
        if self.trace.counts_repeats:
            counters = counters._replace(visited=self.visits)
        growth = self.trace.growth if self.trace.observed else None
        of_tree = growth.counters(self.position) if growth else {}
        return {**counters._asdict(), "lines": self.lines, **self.declared_numbers(), **of_tree}

    def declared_numbers(self) -> dict[str, int]:
        """The latest value of each comes first among its entries."""
        return {
            container.name: self.trace.row(entries[0]).value if entries else 0
            for container, entries in zip(self.trace.containers, self.entries, strict=True)
            if container.role == "number"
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
        return row.value if row and self.counts[row.container][node] else NONE

    def rank(self, node: int) -> int:
        """The first node to be finished has rank 1. One that is not finished has NONE."""
        holder = self.holder(node, self.trace.layers)
        if holder is None or self.trace.containers[holder].role != "finished":
            return NONE
        return self.trace.row(self.latest[holder][node]).value

    def back_arcs(self) -> list[tuple[int, int]]:
        rows = map(self.trace.row, self.entries[self.trace.roles["back_arcs"]])
        return [(row.value, row.node) for row in rows]

    def numbers(self, node: int) -> dict[str, float]:
        row = self.latest_row("frontier", node)
        return self.trace.numbers_of(row) if row else {}

    def is_outdated(self, entry: int) -> bool:
        """Whether its node has joined the frontier again since, where that outdates an entry."""
        if not self.trace.containers[self.trace.frontier].outdates:
            return False
        latest = self.latest_row("frontier", self.trace.row(entry).node)
        return latest is not None and self.latest[latest.container][latest.node] != entry

    def examined(self, by_line: bool = False) -> int:
        """The node under the halo."""
        if self.finished or not self.position:
            return NONE
        row = self.trace.row(self.position - 1)
        if row.op == LINE and row.node != NONE:
            return row.node
        if by_line and self.trace.role_of(row) == "back_arcs":
            return row.value
        return NONE if self.step_start == NONE else self.trace.row(self.step_start).node

    def lit_line(self, by_line: bool) -> int:
        """Going by nodes, it is the latest line of the call that the step is about."""
        trace, last = self.trace, self.position - 1
        if not self.position:
            return NONE
        if goes_by_tree(trace, by_line) and not self.finished:
            marks = (row for row in map(trace.row, range(last, -1, -1)) if row.op >= MARK)
            if mark := next(marks, None):
                return mark.place
        first = self.step_start if self.step_start != NONE else max(self.waiting, default=last)
        if by_line or self.finished:
            first = last
        line, depth = trace.row(first).line, 0
        for row in map(trace.row, range(first + 1, self.position)):
            is_call = trace.role_of(row) == "calls"
            depth += is_call and row.op == ADD
            if depth == 0:
                line = row.line
            depth -= is_call and row.op == REMOVE
            if depth < 0:
                break
        return line
