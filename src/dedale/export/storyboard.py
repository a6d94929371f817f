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
from dedale.drawing.tree.narration import tree_story
from dedale.export.timeline import Moment
from dedale.language import Sentence
from dedale.trace import Cursor, Trace
from dedale.trace.growth import Step
from dedale.trace.narration import narrate, status_of
from dedale.trace.stops import goes_by_tree, has_search, stops_of
from dedale.worlds import NONE
from dedale.worlds.network import Network

MAX_CHIPS, MAX_GAUGES = 8, 3
MAX_NOTE_LETTERS = 16
MARKS = {
    "waiting": "ring",
    "deadEnd": "cross",
    "solution": "none",
    "orange": "none",
    "pink": "none",
}


def mark_for(colour: str) -> str:
    return "block" if colour.startswith("finished") else MARKS.get(colour, "dot")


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
        self.container = trace.containers[trace.frontier]
        # Its path is still green when it is found.
        self.turns_gold_last = self.container.is_call_stack
        self.path = trace.roles["path"]
        self.path_colour = trace.containers[self.path].colour

    def legend(self, max_numbers: int) -> Legend:
        """The nodes have room for that many numbers. It promises no others."""
        trace, legend = self.trace, []
        label = trace.label if max_numbers else None
        for number in sorted(set(trace.layers) - {self.path, *trace.other_frontiers}):
            container = trace.containers[number]
            key, mark = container.legend, mark_for(container.colour)
            if label and container.role == "visited":
                key += "_f_alone" if label == "f" and max_numbers == 1 else f"_{label}"
                mark = "none"
            elif container.role == "finished" and max_numbers and not trace.values:
                key, mark = key if container.name else "legend.finished_rank", "none"
            elif label and trace.numbers:
                mark = "frame"
            legend.append((self.say(key, name=container.name), Appearance(container.colour, mark)))
        arcs = trace.containers[trace.roles["back_arcs"]]
        if arcs.peak:
            legend.append((self.say(arcs.legend), Appearance(arcs.colour)))
        if has_search(trace):
            legend.append((self.say("legend.examined"), Appearance("halo")))
        if self.path in trace.layers:
            words = self.say(trace.containers[self.path].legend)
            legend.append((words, Appearance(self.path_colour)))
        if trace.faulty_step:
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
        sentences, status = self.story(self.step_at(moment))
        return Frame(
            {node: self.appearance(node, green) for node in changed},
            {node: self.link_to(node) for node in changed if self.on_graph},
            [] if still_calling else path,
            path[-1] if path and still_calling and just_found else cursor.examined(self.by_line),
            self.gauges(),
            self.frontier() if self.container.title else None,
            sentences,
            status,
            trace.remarks if cursor.finished else [],
            {node: trace.text_of(row).split("\t")[1] for node, row in written.items() if row},
            self.path_colour,
            trace.faulty_step if cursor.finished else [],
            self.lights(),
            cursor.back_arcs(),
        )

    def link_to(self, node: int) -> tuple[int, int]:
        """A search from the goal walks an arc backwards."""
        parent = self.cursor.value("parents", node)
        return (node, self.cursor.value("children", node)) if parent == NONE else (parent, node)

    def step_at(self, moment: Moment) -> Step:
        first, position = self.stops[max(0, moment.step - 1)], self.stops[moment.step]
        return Step(first, position, position == len(self.trace))

    def story(self, step: Step) -> tuple[list[Sentence], str]:
        trace = self.trace
        is_by_tree = goes_by_tree(trace, self.by_line) or not trace.has_lines_at(step.position)
        if trace.growth and is_by_tree and step.position and not step.is_finished:
            return tree_story(trace.growth, step)
        return narrate(self.cursor, step.first, self.by_line), status_of(self.cursor)

    def lights(self) -> Lights:
        """Lines are lit by the same rule as in the page's panels/code.js."""
        trace, cursor = self.trace, self.cursor
        line = cursor.lit_line(self.by_line)
        if not cursor.finished:
            return Lights(line)
        if blamed := trace.blamed:
            return Lights(line if line in blamed else blamed[0], tuple(blamed))
        return Lights(line, (line,) if trace.failed else ())

    def appearance(self, node: int, green: bool) -> Appearance | None:
        cursor, label = self.cursor, self.trace.label
        holder = cursor.holder(node, self.trace.layers)
        if holder is None:
            return None
        colour = (
            "visited" if holder == self.path and green else self.trace.containers[holder].colour
        )
        numbers: tuple[float, ...] = ()
        if label == "distance" and colour != "waiting":
            numbers = (cursor.value("visited", node),)
            colour = "visitedPale" if colour == "visited" and numbers[0] % 2 == 0 else colour
        elif cursor.rank(node) != NONE:
            numbers = (cursor.rank(node),)
        elif known := cursor.numbers(node):
            numbers = tuple(known[name] for name in ("fgh" if label == "f" else str(label)))
        return Appearance(colour, mark_for(colour), numbers)

    def gauges(self) -> list[Gauge]:
        now, peak = self.cursor.counters(), self.trace.containers[self.trace.frontier].peak
        return [
            Gauge(self.say(bar.label), now[bar.counter], bar.full or peak or 1, bar.colour)
            for bar in self.trace.bars[:MAX_GAUGES]
        ]

    def frontier(self) -> Frontier:
        cursor = self.cursor
        container = self.trace.containers[cursor.frontier]
        entries = cursor.waiting[: cursor.depth()]
        from_top = container.kind in ("stack", "calls")
        chips = [self.chip(entry) for entry in (entries[::-1] if from_top else entries)[:MAX_CHIPS]]
        key = container.legend if self.trace.observed else f"film.{container.kind}"
        if self.trace.other_frontiers:
            key = container.title
        slots = container.peak if container.kind == "calls" else 0
        top = self.say("film.top", call=self.call(chips[0])) if slots and chips else None
        below = "film.below" if container.is_call_stack else "program.below"
        title = self.say(key, name=container.name)
        return Frontier(title, len(entries), chips, slots, top, below, from_top)

    def call(self, chip: Chip) -> Sentence | str:
        """Ours bears the name that its function has in the listing."""
        if not self.container.is_call_stack:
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
