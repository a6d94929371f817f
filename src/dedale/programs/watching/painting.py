"""Keeps the rows that colour the board, and the containers that those rows fill."""

from collections import Counter
from dataclasses import replace

from dedale.programs.following.boards import Board, Node
from dedale.programs.following.fit import NodeEvent
from dedale.programs.following.shown import ShownBoard
from dedale.programs.following.traversal import Act
from dedale.programs.recording.log import PARENTS, VISITED, Log
from dedale.trace.trace import ADD, REMOVE, SET, Container
from dedale.worlds import NONE

MAX_STARTS_NAMED = 2  # of those that share a tint
# When, then the fields of a row but for its line: op, container, place, node and value.
Timed = tuple[int, int, int, int, int, int]


class Painter:
    def __init__(
        self, board: Board, shown: ShownBoard, log: Log, containers: list[Container]
    ) -> None:
        """It changes those containers, and adds to them."""
        self.board, self.shown, self.log, self.containers = board, shown, log, containers
        self.rows: list[Timed] = []
        self.layers: list[int] = []
        self.sizes: Counter[int] = Counter()  # of each container
        self.peaks: Counter[int] = Counter()
        self.visited: set[Node] = set()
        self.links: dict[Node, tuple[int, int]] = {}  # the place of each node's row, and its parent
        self.tints: dict[int, int] = {}  # the container of each launch, by the id of its first step

    def row(self, time: int, op: int, container: int, place: int, node: Node, value: int) -> None:
        self.rows.append((time, op, container, place, self.shown.number(node), value))
        self.sizes[container] += (op == ADD) - (op == REMOVE)
        self.peaks[container] = max(self.peaks[container], self.sizes[container])

    def write(self, op: int, container: int, place: int, step: NodeEvent, note: str = "") -> None:
        name = step.event.text if step.node is None else self.board.text(step.node)
        text = f"{name}\t{note}" if note and note.strip("'") != name else name
        self.row(step.event.time, op, container, place, step.node, self.log.text_number(text))

    def visit(self, act: Act) -> None:
        self.write(ADD, VISITED, self.sizes[VISITED], act.step)
        self.visited.add(act.step.node)
        self.link(act.step, act.parent)

    def link(self, step: NodeEvent, parent: Node | None) -> None:
        """A node's parent is the one whose visit led to it. A start has none."""
        place, before = self.links.get(step.node, (len(self.links), NONE))
        node, number = self.shown.number(step.node), self.shown.number(parent)
        if node != NONE and number not in (node, before):
            op = SET if step.node in self.links else ADD
            self.links[step.node] = place, number
            self.row(step.event.time, op, PARENTS, place, step.node, number)

    def tint(
        self, launches: list[NodeEvent], role: str, legend: str, colours: tuple[str, ...]
    ) -> None:
        """Each launch takes the next colour, and after the last colour comes the first again."""
        for place, colour in enumerate(colours[: len(launches)]):
            sharing = launches[place :: len(colours)]
            names = [self.board.text(step.node) for step in sharing[:MAX_STARTS_NAMED]]
            name = ", ".join(names) + ("…" if len(sharing) > len(names) else "")
            self.tints |= dict.fromkeys(map(id, sharing), len(self.containers))
            self.layers.append(len(self.containers))
            self.containers.append(Container(role, legend, colour, name=name))

    def set_peaks(self) -> None:
        for number, peak in self.peaks.items():
            self.containers[number] = replace(self.containers[number], peak=peak)
