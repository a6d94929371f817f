"""What is written on a graph's board: names, weights, ends, estimates and badges."""

from dedale.drawing.fonts import text_width
from dedale.export.frame import short_name
from dedale.language import format_value
from dedale.trace import Trace
from dedale.trace.trace import ADD
from dedale.worlds import NONE
from dedale.worlds.network import Network

MAX_INFINITIES = 40  # on a bigger graph, they would hide the numbers that matter


class Wording:
    def __init__(self, world: Network, trace: Trace, language: str) -> None:
        self.world, self.trace, self.language = world, trace, language
        graph = world.graph
        self.names = [short_name(name) for name in graph.vertices]
        self.weights = {  # of each edge or arc; empty if the graph has none
            (vertex, near): self.number(weight) if graph.weights else ""
            for vertex in range(world.size)
            for near, weight in graph.arcs(vertex)
            if graph.directed or vertex <= near
        }
        ends: dict[int, list[str]] = {}
        start = world.start if trace.has_start else NONE
        for vertex, key in (start, "board.start"), (world.goal, "board.goal"):
            if vertex != NONE:
                ends.setdefault(vertex, []).append(world.say(key).text(language))
        self.captions = [(vertex, ", ".join(words), "muted") for vertex, words in ends.items()]
        if trace.label in ("h", "f"):
            for vertex, estimate in enumerate(graph.estimates or ()):
                self.captions.append((vertex, f"h = {self.number(estimate)}", "link"))

    def number(self, value: object) -> str:
        return format_value(self.world.say("word.number", number=value), self.language)

    def badge(self, numbers: tuple[float, ...]) -> str:
        """From the numbers of a vertex's appearance."""
        if not numbers:
            return "∞" if self.trace.label == "g" and self.world.size <= MAX_INFINITIES else ""
        total, *terms = map(self.number, numbers)
        return f"{'+'.join(terms)}={total}" if terms else total

    def badge_widths(self, size: float) -> list[float]:
        """For each vertex, the widest that its badge gets in the whole run."""
        trace = self.trace
        if "finished" in trace.roles:  # the badges are ranks
            return [max(22, text_width(str(self.world.size), size, True) + 10)] * self.world.size
        if trace.label in (None, "h"):
            return []
        widths = [22.0] * self.world.size
        for row in map(trace.row, range(len(trace))):
            if row.op == ADD and trace.label == "distance" and trace.role_of(row) == "visited":
                text = self.badge((row.value,))
            elif row.op == ADD and trace.label != "distance" and row.container == trace.frontier:
                names = "fgh" if trace.label == "f" else "g"
                text = self.badge(tuple(trace.numbers_of(row)[name] for name in names))
            else:
                continue
            widths[row.node] = max(widths[row.node], text_width(text, size, True) + 10)
        return widths
