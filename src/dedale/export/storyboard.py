"""Turns a trace into frames, by the same rules as the page's board/looks.js."""

from dedale.export.frame import Appearance, Chip, Frame, Frontier, Gauge, Legend, short_name
from dedale.export.timeline import Moment
from dedale.trace import Cursor, Trace
from dedale.trace.narration import narrate, status_of
from dedale.trace.stops import stops_of
from dedale.world import NONE
from dedale.world.network import Network

MAX_CHIPS = 8
MAX_LAYERS = 5  # that the legend has room for
MARKS = {"waiting": "ring", "deadEnd": "cross", "solution": "none"}


class Storyboard:
    """Its frames must be asked for in order."""

    def __init__(self, trace: Trace, by_line: bool = False) -> None:
        self.trace, self.by_line, self.cursor = trace, by_line, Cursor(trace)
        self.say = trace.world.say
        self.on_graph = isinstance(trace.world, Network)
        # There, the order of the visits is a result, which holds only under its convention.
        self.shows_convention = self.on_graph or trace.world.goal == NONE
        self.stops = stops_of(trace, by_line)
        self.last_step = len(self.stops) - 1
        self.turns_gold_last = "trail" in trace.roles  # its path is still green when it is found
        self.path = trace.roles["path"]
        by_interest = dict.fromkeys([*trace.layers[:2], *sorted(trace.layers)])
        self.listed = list(by_interest)[:MAX_LAYERS]  # the path comes first
        self.layers = [container for container in trace.layers if container in self.listed]

    def legend(self, max_numbers: int) -> Legend:
        """For nodes that have room for that many numbers. It promises no others."""
        trace, legend = self.trace, []
        label = trace.label if max_numbers else None
        for number in sorted(self.listed[1:], key=lambda n: (n != trace.frontier, n)):
            container, colour = trace.containers[number], trace.colour_of(number)
            key, mark = container.legend, MARKS.get(colour, "dot")
            if label and container.role == "visited":
                key += "_f_alone" if label == "f" and max_numbers == 1 else f"_{label}"
                mark = "none"
            elif label and trace.numbers:
                mark = "frame"
            legend.append((self.say(key, name=container.name), Appearance(colour, mark)))
        legend.append((self.say("legend.examined"), Appearance("halo")))
        if trace.world.goal != NONE:
            legend.append((self.say("legend.path"), Appearance("solution")))
        return legend

    def frame(self, moment: Moment) -> Frame:
        trace, cursor, position = self.trace, self.cursor, self.stops[moment.step]
        changed = {trace.row(index).node for index in range(cursor.position, position)} - {NONE}
        just_found = not cursor.finished
        cursor.advance(position)
        path = [trace.row(entry).node for entry in reversed(cursor.entries[self.path])]
        changed.update(path if cursor.finished else [])
        still_calling = moment.green and self.turns_gold_last
        return Frame(
            {node: self.appearance(node, moment.green) for node in changed},
            {node: cursor.value("parents", node) for node in changed if self.on_graph},
            [] if still_calling else path,
            path[-1] if path and still_calling and just_found else cursor.examined(),
            self.gauges(),
            self.frontier(),
            narrate(cursor, self.stops[max(0, moment.step - 1)], self.by_line),
            status_of(cursor),
            trace.remarks if cursor.finished else [],
        )

    def appearance(self, node: int, green: bool) -> Appearance | None:
        cursor, label = self.cursor, self.trace.label
        holder = cursor.holder(node, self.layers)
        if holder is None:
            return None
        colour = "visited" if holder == self.path and green else self.trace.colour_of(holder)
        numbers: tuple[float, ...] = ()
        if label == "distance" and colour != "waiting":
            numbers = (cursor.value("visited", node),)
            colour = "visitedPale" if colour == "visited" and numbers[0] % 2 == 0 else colour
        elif known := cursor.numbers(node):
            numbers = tuple(known[name] for name in ("fgh" if label == "f" else str(label)))
        return Appearance(colour, MARKS.get(colour, "dot"), numbers)

    def gauges(self) -> list[Gauge]:
        now, peak = self.cursor.counters(), self.trace.containers[self.trace.frontier].peak
        return [
            Gauge(self.say(bar.label), now[bar.counter], bar.full or peak, bar.colour)
            for bar in self.trace.bars
        ]

    def frontier(self) -> Frontier:
        trace, cursor = self.trace, self.cursor
        container, entries = trace.containers[trace.frontier], cursor.waiting[: cursor.depth()]
        from_top = container.kind in ("stack", "calls")
        chips = [self.chip(entry) for entry in (entries[::-1] if from_top else entries)[:MAX_CHIPS]]
        key = f"film.{container.kind}" if container.legend == "legend.waiting" else container.legend
        slots = container.peak if container.kind == "calls" else 0
        top = self.say("film.top", call=chips[0].text) if slots and chips else None
        return Frontier(self.say(key, name=container.name), len(entries), chips, slots, top)

    def chip(self, entry: int) -> Chip:
        trace, row = self.trace, self.trace.row(entry)
        function = "explore" if trace.role_of(row) == "trail" else ""
        name = short_name(trace.text_of(row)) if self.on_graph else trace.text_of(row)
        if function and self.on_graph:  # a cell's name brings its own brackets
            name = f"({name})"
        text = function + name.replace("\t", " : ")
        numbers = tuple(
            self.say("picture.named_number", name=letter, value=value)
            for letter, value in trace.numbers_of(row).items()
            if letter == trace.label
        )
        if self.cursor.is_outdated(entry):
            return Chip(text, "track", numbers)
        return Chip(text, "solution" if entry > self.cursor.step_start else "waiting", numbers)
