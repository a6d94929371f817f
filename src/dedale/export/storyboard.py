"""Turns a trace into frames, by the same rules as the page's board/looks.js."""

from dedale.drawing.frame import (
    Appearance,
    Chip,
    Frame,
    Frontier,
    Gauge,
    Legend,
    Lights,
    short_name,
)
from dedale.export.timeline import Moment
from dedale.language import Sentence
from dedale.trace import Cursor, Trace
from dedale.trace.narration import narrate, status_of
from dedale.trace.stops import has_search, stops_of
from dedale.trace.trace import WIDTH
from dedale.worlds import NONE
from dedale.worlds.network import Network

MAX_CHIPS = 8
MAX_NOTE_LETTERS = 16
MARKS = {
    "waiting": "ring",
    "deadEnd": "cross",
    "solution": "none",
    "orange": "none",
    "pink": "none",
}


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
        # Its path is still green when it is found.
        self.turns_gold_last = "trail" in trace.roles and not trace.observed
        self.path = trace.roles["path"]
        self.path_colour = trace.colour_of(self.path)
        self.used = set(trace.rows[2::WIDTH]) if trace.observed else set()  # of its containers
        self.faulty_step = trace.observed.faulty_step if trace.observed else []

    def is_shown(self, number: int) -> bool:
        """A learner's run may leave a container empty, or have no frontier of its own."""
        container = self.trace.containers[number]
        if not self.trace.observed:
            return number != self.path or self.trace.world.goal != NONE
        return number in self.used and (number != self.trace.frontier or container.name != "")

    def legend(self, max_numbers: int) -> Legend:
        """The nodes have room for that many numbers. It promises no others."""
        trace, legend = self.trace, []
        label = trace.label if max_numbers else None
        for number in filter(self.is_shown, sorted(set(trace.layers) - {self.path})):
            container, colour = trace.containers[number], trace.colour_of(number)
            key, mark = container.legend, MARKS.get(colour, "dot")
            if label and container.role == "visited":
                key += "_f_alone" if label == "f" and max_numbers == 1 else f"_{label}"
                mark = "none"
            elif label and trace.numbers:
                mark = "frame"
            legend.append((self.say(key, name=container.name), Appearance(colour, mark)))
        if has_search(trace):
            legend.append((self.say("legend.examined"), Appearance("halo")))
        if self.is_shown(self.path):
            words = self.say(trace.containers[self.path].legend)
            legend.append((words, Appearance(self.path_colour)))
        if self.faulty_step:
            legend.append((self.say("program.faulty_step"), Appearance("fault")))
        return legend

    def frame(self, moment: Moment) -> Frame:
        trace, cursor, position = self.trace, self.cursor, self.stops[moment.step]
        changed = {trace.row(index).node for index in range(cursor.position, position)} - {NONE}
        just_found = not cursor.finished
        cursor.advance(position)
        path = [trace.row(entry).node for entry in reversed(cursor.entries[self.path])]
        path = [node for node in path if node != NONE]
        changed.update(path if cursor.finished else [])
        green = moment.green and self.path_colour == "solution"
        still_calling = green and self.turns_gold_last
        written = {node: cursor.latest_row("written", node) for node in changed}
        return Frame(
            {node: self.appearance(node, green) for node in changed},
            {node: cursor.value("parents", node) for node in changed if self.on_graph},
            [] if still_calling else path,
            path[-1] if path and still_calling and just_found else cursor.examined(),
            self.gauges(),
            self.frontier() if self.is_shown(trace.frontier) else None,
            narrate(cursor, self.stops[max(0, moment.step - 1)], self.by_line),
            status_of(cursor),
            trace.remarks if cursor.finished else [],
            {node: trace.text_of(row).split("\t")[1] for node, row in written.items() if row},
            self.path_colour,
            self.faulty_step if cursor.finished else [],
            self.lights(),
        )

    def lights(self) -> Lights:
        """Lines are lit by the same rule as in the page's panels/code.js."""
        trace, cursor = self.trace, self.cursor
        line = trace.row(cursor.position - 1).line if cursor.position else NONE
        if not cursor.finished or not trace.observed:
            return Lights(line)
        if blamed := trace.observed.blamed:
            return Lights(line if line in blamed else blamed[0], tuple(blamed))
        return Lights(line, (line,) if trace.failed else ())

    def appearance(self, node: int, green: bool) -> Appearance | None:
        cursor, label = self.cursor, self.trace.label
        holder = cursor.holder(node, self.trace.layers)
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
            Gauge(self.say(bar.label), now[bar.counter], bar.full or peak or 1, bar.colour)
            for bar in self.trace.bars
        ]

    def frontier(self) -> Frontier:
        trace, cursor = self.trace, self.cursor
        container, entries = trace.containers[trace.frontier], cursor.waiting[: cursor.depth()]
        from_top = container.kind in ("stack", "calls")
        chips = [self.chip(entry) for entry in (entries[::-1] if from_top else entries)[:MAX_CHIPS]]
        key = container.legend if trace.observed else f"film.{container.kind}"
        slots = container.peak if container.kind == "calls" else 0
        top = self.say("film.top", call=self.call(chips[0])) if slots and chips else None
        below = "program.below" if trace.observed else "film.below"  # its trail may be a list
        title = self.say(key, name=container.name)
        return Frontier(title, len(entries), chips, slots, top, below, from_top)

    def call(self, chip: Chip) -> Sentence | str:
        """Ours bears the name that its function has in the listing."""
        if self.trace.observed:
            return chip.text
        brackets = f"({chip.text})" if self.on_graph else chip.text  # a cell has its own
        return self.say("frontier.call", brackets=brackets)

    def chip(self, entry: int) -> Chip:
        trace, row = self.trace, self.trace.row(entry)
        text, _, note = trace.text_of(row).partition("\t")
        text = short_name(text) if self.on_graph else text
        if note and len(note) <= MAX_NOTE_LETTERS:
            text = note if text in note and not text.isdigit() else f"{text} : {note}"
        numbers = tuple(
            self.say("picture.named_number", name=letter, value=value)
            for letter, value in trace.numbers_of(row).items()
            if letter == trace.label
        )
        if self.cursor.is_outdated(entry):
            return Chip(text, "track", numbers)
        return Chip(text, "solution" if entry > self.cursor.step_start else "waiting", numbers)
