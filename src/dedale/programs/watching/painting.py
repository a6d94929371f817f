"""Writes the rows that colour the board, from the course of a search."""

from bisect import bisect_right
from collections.abc import Iterator

from dedale.programs.following.boards import GridBoard, Node
from dedale.programs.following.candidates import TRAIL
from dedale.programs.following.fit import NodeEvent
from dedale.programs.following.parts import priority_of
from dedale.programs.following.searches import Search
from dedale.programs.following.shown import ShownBoard, symbol_of, value_text
from dedale.programs.following.traversal import DEAD_END, RETURN, VISIT, Act
from dedale.programs.recording.log import DEAD_ENDS, FRONTIER, NEVER, PARENTS, VISITED, WRITTEN, Log
from dedale.programs.recording.shadows import JOIN, STORE, Shadow
from dedale.trace.trace import ADD, REMOVE, SET
from dedale.worlds import NONE

# When, then the fields of a row but for its line: op, container, place, node and value.
Timed = tuple[int, int, int, int, int, int]


class Painter:
    def __init__(self, search: Search, shown: ShownBoard, log: Log) -> None:
        self.search, self.shown, self.log = search, shown, log
        self.board, self.acts = search.roles.board, search.traversal.acts
        self.is_trail = search.roles.candidate.shape == TRAIL
        self.kind = "calls" if self.is_trail else kind_of(self.acts)
        self.rows: list[Timed] = []
        self.visits = self.peak = 0
        self.parents: dict[int, int] = {}  # the place of each node's row
        self.links: dict[int, int] = {}
        self.dead_ends: list[int] = []
        if self.is_trail:
            self.paint_trail()
        else:
            self.paint_frontier()

    def write(self, op: int, container: int, place: int, step: NodeEvent, note: str = "") -> None:
        name = step.event.text if step.node is None else self.board.text(step.node)
        text = f"{name}\t{note}" if note and note.strip("'") != name else name
        node, value = self.shown.number(step.node), self.log.text_number(text)
        self.rows.append((step.event.time, op, container, place, node, value))

    def visit(self, act: Act) -> None:
        self.write(ADD, VISITED, self.visits, act.step)
        self.visits += 1

    def link(self, step: NodeEvent, parent: Node | None) -> None:
        """To the node whose visit led to this one. That was visited earlier, so none loops."""
        node, number = self.shown.number(step.node), self.shown.number(parent)
        if NONE not in (node, number) and number not in (node, self.links.get(node)):
            op = SET if node in self.links else ADD
            self.links[node] = number
            place = self.parents.setdefault(node, len(self.parents))
            self.rows.append((step.event.time, op, PARENTS, place, node, number))

    def paint_frontier(self) -> None:
        turns = {id(act.joined): n for n, act in enumerate(self.acts) if act.joined}
        closed = {
            *self.search.traversal.seeds,
            *self.search.traversal.walls,
        }  # which take no parent
        waiting: list[NodeEvent] = []
        ranks: list[tuple[int, float]] = []  # in a priority queue, the order in which they leave
        for act in self.acts:
            step = act.step
            if act.op == JOIN:
                rank = turns.get(id(step), NEVER), priority_of(step.event.value)
                place = bisect_right(ranks, rank) if self.kind == "priority" else len(waiting)
                waiting.insert(place, step)
                ranks.insert(place, rank)
                self.write(ADD, FRONTIER, place, step, step.event.text)
                self.peak = max(self.peak, len(waiting))
                if self.shown.number(step.node) not in self.links and step.node not in closed:
                    self.link(step, act.parent)
                continue
            if act.joined:
                place = place_of(act.joined, waiting, from_end=self.kind == "stack")
                del waiting[place], ranks[place]
                self.write(REMOVE, FRONTIER, place, step, act.joined.event.text)
            elif act.op == VISIT:  # it was only flagged
                self.write(ADD, FRONTIER, len(waiting), step)
                self.write(REMOVE, FRONTIER, len(waiting), step)
                self.peak = max(self.peak, 1)
            if act.op == VISIT:
                self.visit(act)
                self.link(step, act.parent)

    def paint_trail(self) -> None:
        depth = 0
        for act in self.acts:
            step, node = act.step, self.shown.number(act.step.node)
            if act.op in (DEAD_END, RETURN):
                depth -= 1
                self.write(REMOVE, FRONTIER, depth, step, step.event.text)
                is_dead_end = act.op == DEAD_END and step.node != self.board.goal
                if is_dead_end and node not in self.dead_ends:
                    self.write(ADD, DEAD_ENDS, len(self.dead_ends), step)
                    self.dead_ends.append(node)
                continue
            self.write(ADD, FRONTIER, depth, step, step.event.text)
            depth += 1
            self.peak = max(self.peak, depth)
            if act.op == VISIT:
                self.visit(act)
                self.link(step, act.parent)
            elif node in self.dead_ends:
                self.write(REMOVE, DEAD_ENDS, self.dead_ends.index(node), step)
                self.dead_ends.remove(node)


def place_of(step: NodeEvent, waiting: list[NodeEvent], from_end: bool) -> int:
    places = reversed(range(len(waiting))) if from_end else range(len(waiting))
    return next(place for place in places if waiting[place] is step)


def kind_of(acts: list[Act]) -> str:
    """By what it was seen to do. One that never had a choice is listed as a queue."""
    waiting: list[Node] = []
    oldest = newest = True
    for act in acts:
        if act.op == JOIN:
            waiting.append(act.step.node)
        elif act.joined and (oldest or newest):
            oldest &= waiting[0] == act.joined.node
            newest &= waiting[-1] == act.joined.node
            waiting.pop(0 if oldest else -1)
    if oldest:
        return "queue"
    return "stack" if newest else "priority"


def written_rows(
    board: GridBoard, table: Shadow, since: int, shown: ShownBoard, log: Log
) -> Iterator[Timed]:
    """What the program wrote in its grid."""
    rows = [list(row) for row in board.table]
    places: dict[Node, int] = {}
    for change in table.changes:
        row = change.key[0] if isinstance(change.key, tuple) else change.key
        if change.op != STORE or change.time <= since or not isinstance(change.value, tuple | str):
            continue
        if row not in range(len(rows)):
            continue
        for col, (old, new) in enumerate(zip(rows[row], change.value, strict=False)):
            if old is new or symbol_of(old) == symbol_of(new):
                continue
            rows[row][col] = new
            cell = row, col
            op = SET if cell in places else ADD
            place = places.setdefault(cell, len(places))
            value = log.text_number(f"{board.text(cell)}\t{value_text(symbol_of(new))}")
            yield change.time, op, WRITTEN, place, shown.number(cell), value
