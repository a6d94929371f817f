"""Says how a tree stands at a position of its trace. page/tree/tree.js is its twin."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from dedale.trace.tree import (
    CALLS,
    MAX_COLUMNS,
    NO_POSITION,
    NODE_WIDTH,
    WRITE_WIDTH,
    Fate,
    TableWrite,
    Tree,
    WrittenTable,
)
from dedale.worlds import NONE


class Step(NamedTuple):
    """It covers the rows from `first` to `position`."""

    first: int
    position: int
    is_finished: bool


class Growth:
    def __init__(self, tree: Tree) -> None:
        self.tree, self.size, self.is_of_calls = tree, len(tree), tree.kind == CALLS
        columns = map(tree.column, range(NODE_WIDTH))
        self.parents, self.labels, self.opened, self.closed, self.answers, *rest = columns
        self.fates, self.vertices = rest
        self.table = TableHistory(tree.table) if tree.table else None
        self.prints_of: dict[int, list[int]] = {}  # their places among all the prints
        for place, (_, node, _) in enumerate(tree.prints):
            self.prints_of.setdefault(node, []).append(place)

        self.depths = tree.depths()
        self.below: dict[int, list[int]] = {}  # the children of each node, and of NONE the roots
        happenings = {}
        for node, parent in enumerate(self.parents):
            self.below.setdefault(parent, []).append(node)
            happenings[self.opened[node]] = happenings[self.closed[node]] = node
        happenings.pop(NO_POSITION, None)
        self.events = sorted(happenings)
        self.event_nodes = [happenings[position] for position in self.events]

        self.descendants = [0] * self.size
        self.grown = list(self.opened)  # the position at which each subtree has all its nodes
        for node, parent in reversed(list(enumerate(self.parents))):
            if parent != NONE:
                self.descendants[parent] += self.descendants[node] + 1
                self.grown[parent] = max(self.grown[parent], self.grown[node])
        counted = Fate.UNDONE if self.is_of_calls else Fate.FINISHED
        ends = zip(self.closed, self.fates, strict=True)
        self.counted = sorted(at for at, fate in ends if at != NO_POSITION and fate == counted)

    def fate(self, node: int) -> str:
        return Fate(self.fates[node]).name.lower()

    def children(self, node: int, position: int = NO_POSITION) -> list[int]:
        return [child for child in self.below.get(node, ()) if self.opened[child] <= position]

    def path(self, node: int) -> list[int]:
        """It goes from a root down to that node."""
        path = []
        while node != NONE:
            path.append(node)
            node = self.parents[node]
        return path[::-1]

    def visited_at(self, last_event: int) -> int:
        for event in range(last_event, -1, -1):
            node = self.event_nodes[event]
            if self.closed[node] != self.events[event]:
                return self.parents[node]
            if self.fates[node] != Fate.DROPPED:
                return node
        return NONE

    def focus(self, step: Step) -> int:
        """This is the call that runs or has just returned, or the entry being visited."""
        if step.is_finished and self.tree.found != NONE:
            return self.tree.found
        event = bisect_right(self.events, step.position) - 1
        if event < 0:
            return NONE
        if not self.is_of_calls:
            return NONE if step.is_finished else self.visited_at(event)
        node = self.event_nodes[event]
        if self.fates[node] == Fate.RAISED if step.is_finished else self.events[event] > step.first:
            return node
        while node != NONE and self.closed[node] <= step.position:
            node = self.parents[node]
        return node

    def looks(self, step: Step) -> Callable[[int], str]:
        """A node's look is its fate, or else `path`, `found` or `waiting`."""
        path = set(self.path(self.focus(step)))
        has_found = step.is_finished and self.tree.found != NONE
        if has_found:
            path.update(self.path(self.tree.meeting))

        def look_of(node: int) -> str:
            is_closed = self.closed[node] <= step.position
            if node in path and has_found:
                return "found"
            if node in path and not (is_closed and self.is_of_calls):
                return "path"
            return self.fate(node) if is_closed else "waiting"

        return look_of

    def counters(self, position: int) -> dict[str, int]:
        count, closed = bisect_right(self.opened, position), bisect_right(self.counted, position)
        return {"count": count, "closed": closed, "depth": max(self.depths[:count], default=0)}

    def stops(self) -> list[int]:
        """A step opens or closes one call; or it takes an entry, and adds all that it leads to."""
        if self.is_of_calls:
            return self.events
        visited = [*map(self.visited_at, range(len(self.events))), None]
        return [at for event, at in enumerate(self.events) if visited[event] != visited[event + 1]]


class TableHistory:
    """This is the twin of page/tree/table.js."""

    def __init__(self, table: WrittenTable) -> None:
        self.name, self.is_flat, numbers = table.name, table.is_flat, table.writes
        self.box_side = table.box_side
        starts = range(0, len(numbers), WRITE_WIDTH)
        self.writes = [TableWrite._make(numbers[at : at + WRITE_WIDTH]) for at in starts]
        self.positions = [write.position for write in self.writes]
        self.cells: dict[int, list[int]] = {}  # the places of each one's writes
        for place, write in enumerate(self.writes):
            self.cells.setdefault(write.cell, []).append(place)
        self.texts = {write.text for write in self.writes} - {NONE}
        self.rows = max(cell // MAX_COLUMNS for cell in self.cells) + 1
        self.cols = max(cell % MAX_COLUMNS for cell in self.cells) + 1

    def at(self, position: int) -> list[TableWrite]:
        """These are the latest write of each cell that is there."""
        last = bisect_right(self.positions, position) - 1
        begun = (places for _, places in sorted(self.cells.items()) if places[0] <= last)
        latest = (self.writes[places[bisect_right(places, last) - 1]] for places in begun)
        return [write for write in latest if write.text != NONE]

    def within(self, step: Step) -> list[TableWrite]:
        first, last = (bisect_right(self.positions, end) for end in (step.first, step.position))
        return self.writes[first:last]
