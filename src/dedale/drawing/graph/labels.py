"""What is written on a graph's board: names, weights, ends, estimates and badges."""

from dedale.drawing.fonts import text_width
from dedale.drawing.frame import short_name
from dedale.language import format_value
from dedale.trace import Trace
from dedale.trace.trace import ADD
from dedale.worlds import NONE
from dedale.worlds.network import Network

MAX_INFINITIES = 40  # on a bigger graph, they would hide the numbers that matter


class GraphLabels:
    """These are the words that need no run. `ends` gives those of the two that are to be named."""

    def __init__(
        self, world: Network, language: str, ends: tuple[int, int], with_estimates: bool
    ) -> None:
        self.world, self.language, graph = world, language, world.graph
        self.names = [short_name(name) for name in graph.vertices]
        self.weights = {  # of each edge or arc; empty if the graph has none
            (vertex, near): self.number(weight) if graph.weights else ""
            for vertex in range(world.size)
            for near, weight in graph.arcs(vertex)
            if graph.directed or vertex <= near
        }
        words: dict[int, list[str]] = {}
        for vertex, key in zip(ends, ("board.start", "board.goal"), strict=True):
            if vertex != NONE:
                words.setdefault(vertex, []).append(world.say(key).text(language))
        self.captions = [(vertex, ", ".join(said), "muted") for vertex, said in words.items()]
        if with_estimates:
            for vertex, estimate in enumerate(graph.estimates or ()):
                self.captions.append((vertex, f"h = {self.number(estimate)}", "link"))

    def number(self, value: object) -> str:
        return format_value(self.world.say("word.number", number=value), self.language)

    def badge_widths(self, size: float) -> list[float]:
        """Without a run, no vertex has a badge."""
        return []


class RunLabels(GraphLabels):
    """A run adds a badge to each vertex, with its distance or its cost."""

    def __init__(self, world: Network, trace: Trace, language: str) -> None:
        start = world.start if trace.has_start else NONE
        super().__init__(world, language, (start, world.goal), trace.label in ("h", "f"))
        self.trace = trace

    def badge(self, numbers: tuple[float, ...]) -> str:
        """A badge shows the numbers of a vertex's appearance."""
        if not numbers:
            return "∞" if self.trace.label == "g" and self.world.size <= MAX_INFINITIES else ""
        total, *terms = map(self.number, numbers)
        return f"{'+'.join(terms)}={total}" if terms else total

    def badge_widths(self, size: float) -> list[float]:
        """Each vertex needs room for the widest badge that it gets in the whole run."""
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
