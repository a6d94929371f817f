"""Turns the trace of a learner's program into stills."""

from collections.abc import Callable

from dedale.export.show import MOST_CHIPS, ground_legend
from dedale.export.still import Bar, Chip, Face, Frontier, Legend, Still, ground_face
from dedale.export.timeline import Shot
from dedale.language import Sentence
from dedale.learner.watching.replay import Replay
from dedale.learner.watching.trace import CALLS, GRID, ProgramTrace
from dedale.trace.trace import NONE, WIDTH

MOST_IN_LEGEND = 4


class ProgramShow:
    turns_gold_last = False

    def __init__(self, trace: ProgramTrace) -> None:
        self.trace, self.maze = trace, trace.maze
        self.title = Sentence("program.named", {"name": trace.title})
        self.subtitle = Sentence("program.title")
        self.final = Replay(trace)
        self.final.advance(self.final.stops[-1])
        self.last_step = len(self.final.stops) - 1
        coloured = [n for n in range(GRID, len(trace.containers)) if trace.containers[n]["peak"]]
        self.listed = list(dict.fromkeys([trace.frontier, *coloured]))[:MOST_IN_LEGEND]

    def legend(self, max_numbers: int) -> Legend:
        containers = [(self.name_of(n), self.face_of(n)) for n in self.listed]
        return [*ground_legend(self.maze), *containers, (Sentence("legend.path"), Face("solution"))]

    def name_of(self, container: int) -> Sentence:
        special = {CALLS: "film.calls", GRID: "program.grid"}.get(container, "program.named")
        return Sentence(special, {"name": self.trace.containers[container]["name"]})

    def face_of(self, container: int) -> Face:
        if container == self.trace.frontier:
            return Face("waiting", "ring")
        return Face(self.trace.containers[container]["colour"], "dot")

    def packed(self) -> bytes:
        return self.trace.pack()

    def replay(self) -> Callable[[Shot], Still]:
        replay = Replay(self.trace)
        return lambda shot: self.still_at(replay, shot)

    def still_at(self, replay: Replay, shot: Shot) -> Still:
        trace, position, ended = self.trace, replay.stops[shot.step], shot.step == self.last_step
        changed = set(trace.rows[replay.position * WIDTH + 2 : position * WIDTH : WIDTH]) - {NONE}
        replay.advance(position)
        faces = {}
        for cell in changed:
            holder, cost = replay.holder(cell, self.listed), self.maze.costs[cell]
            faces[cell] = ground_face(cost) if holder is None or not cost else self.face_of(holder)
        path = trace.path if ended else []
        faces |= dict.fromkeys(path, Face("visited", "dot") if shot.green else Face("solution"))
        entries, peak = replay.entries[trace.frontier], trace.containers[trace.frontier]["peak"]
        calls = trace.frontier == CALLS
        first = entries[: -MOST_CHIPS - 1 : -1] if calls else entries[:MOST_CHIPS]
        chips = [Chip(text.replace("\t", " : ")) for _, text in first]
        bars = [
            Bar(Sentence("program.lines"), replay.lines, self.final.lines, "violet"),
            Bar(Sentence("program.read"), len(replay.read), len(self.final.read), "visited"),
            Bar(Sentence("program.waiting"), len(entries), peak, "waiting"),
        ]
        frontier = Frontier(self.name_of(trace.frontier), len(entries), chips, peak if calls else 0)
        halo, mood = (NONE, trace.mood) if ended else (replay.examined, "exploring")
        return Still(faces, path, halo, bars, frontier, replay.sentences(shot.step), mood)
