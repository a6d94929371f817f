"""Turns a trace into stills, by the same rules as the page's board/looks.js."""

from collections.abc import Callable
from heapq import nlargest, nsmallest
from typing import Protocol

from dedale.export.still import Bar, Chip, Face, Frontier, Legend, Still, ground_face
from dedale.export.timeline import Shot
from dedale.language import Sentence
from dedale.maze import Maze
from dedale.trace import Cursor, Op, State, Trace, record
from dedale.trace.narration import mood, narrate
from dedale.trace.packing import pack
from dedale.trace.trace import NONE, WIDTH

MOST_CHIPS = 8
MOST_ROWS_WITH_LINES = 30_000  # past this, lines would make an HTML file weigh megabytes


class Show(Protocol):
    """Something that can be filmed."""

    maze: Maze
    title: Sentence
    subtitle: Sentence
    last_step: int
    turns_gold_last: bool

    def legend(self, max_numbers: int) -> Legend:
        """For cells that have room for that many numbers. It promises no others."""

    def replay(self) -> Callable[[Shot], Still]:
        """A new replay, from the untouched board."""

    def packed(self) -> bytes:
        """What the page's player needs."""


class SearchShow:
    def __init__(self, trace: Trace) -> None:
        search = trace.search
        self.trace, self.maze = trace, trace.maze
        self.title = Sentence(f"{search.name}.title")
        self.subtitle = Sentence(f"{search.name}.subtitle")
        self.last_step = len(Cursor(trace).stops) - 1
        self.turns_gold_last = search.frontier == "calls"

    def legend(self, max_numbers: int) -> Legend:
        search, faces = self.trace.search, {}
        if search.frontier == "calls":
            faces["legend.current_path"] = Face("visited", "dot")
            faces["legend.dead_end"] = Face("deadEnd", "cross")
        elif search.label and max_numbers:
            label = "f_alone" if search.label == "f" and max_numbers == 1 else search.label
            faces["legend.waiting"] = Face("waiting", "frame" if self.trace.numbers else "ring")
            faces[f"legend.visited_{label}"] = Face("visited")
        else:
            faces["legend.waiting"] = Face("waiting", "ring")
            faces["legend.visited"] = Face("visited", "dot")
        faces |= {"legend.examined": Face("halo"), "legend.path": Face("solution")}
        return ground_legend(self.maze) + [(Sentence(key), face) for key, face in faces.items()]

    def replay(self) -> Callable[[Shot], Still]:
        cursor = Cursor(self.trace)
        return lambda shot: still_at(cursor, shot)

    def packed(self) -> bytes:
        if len(self.trace) > MOST_ROWS_WITH_LINES:
            return pack([self.trace])
        return pack([record(self.maze, self.trace.search.name, lines=True)])


def ground_legend(maze: Maze) -> Legend:
    has_blocks = maze.thin_walls is None or 0 in maze.costs
    grounds = [("wall", 0, has_blocks), ("free", 1, True), ("mud", 6, maze.dearest > 1)]
    return [
        (Sentence(f"legend.{name}"), ground_face(cost)) for name, cost, shown in grounds if shown
    ]


def still_at(cursor: Cursor, shot: Shot) -> Still:
    trace, maze = cursor.trace, cursor.trace.maze
    was_finished = cursor.finished
    first, last = sorted((cursor.position, cursor.stops[shot.step]))
    cursor.seek(cursor.stops[shot.step])
    changed = set(trace.rows[first * WIDTH + 2 : last * WIDTH : WIDTH]) - {NONE}
    traced = []
    if trace.path and cursor.states[maze.index(trace.path[-1])] == State.PATH:
        traced = [cell for cell in map(maze.index, trace.path) if cursor.states[cell] == State.PATH]
    if cursor.finished:
        changed.update(traced)
    still_calling = shot.green and trace.search.frontier == "calls"
    return Still(
        {cell: face_of(cursor, cell, shot.green) for cell in changed},
        [] if still_calling else traced,
        traced[-1] if traced and still_calling and not was_finished else cursor.examined(),
        bars_of(cursor),
        frontier_of(cursor),
        narrate(cursor),
        mood(cursor),
    )


def face_of(cursor: Cursor, cell: int, green: bool) -> Face:
    trace, state = cursor.trace, cursor.states[cell]
    cost, label = trace.maze.costs[cell], trace.search.label
    numbers: tuple[float, ...] = ()
    if state == State.FREE:
        return ground_face(cost)
    if label == "distance":
        numbers = () if state == State.WAITING else (cursor.distances[cell],)
    elif label:
        known = trace.seat_numbers(cursor.latest_seats[cell])
        numbers = tuple(known[name] for name in ("fgh" if label == "f" else label))
    if state == State.WAITING:
        return Face("waiting", "ring", cost, numbers)
    if state == State.DEAD_END:
        return Face("deadEnd", "cross", cost)
    if state == State.PATH and not green:
        return Face("solution", "none", cost, numbers)
    pale = label == "distance" and cursor.distances[cell] % 2 == 0
    return Face("visitedPale" if pale else "visited", "dot", cost, numbers)


def bars_of(cursor: Cursor) -> list[Bar]:
    now, final, kind = cursor.counters(), cursor.trace.counters, cursor.trace.search.frontier
    return [
        Bar(Sentence("counter.visited"), now.visited, final.discovered, "visited"),
        Bar(Sentence("counter.backtracks"), now.backtracks, final.backtracks, "deadEnd")
        if kind == "calls"
        else Bar(Sentence("counter.discovered"), now.discovered, final.discovered, "waiting"),
        Bar(Sentence(f"counter.{kind}"), now.max_frontier, final.max_frontier, "halo"),
    ]


def frontier_of(cursor: Cursor) -> Frontier:
    trace, kind = cursor.trace, cursor.trace.search.frontier
    first = (nlargest if kind in ("stack", "calls") else nsmallest)(MOST_CHIPS, cursor.seats)
    rows = map(trace.row, range(cursor.step_start() + 1, cursor.position))
    fresh = {seat for op, _, _, seat in rows if op == Op.JOIN}
    chips = []
    for seat in first:
        name = str(trace.maze.cell(cursor.seats[seat]))
        colour = "track" if cursor.is_outdated(seat) else "solution" if seat in fresh else "waiting"
        numbers = tuple(n for n in trace.seat_numbers(seat).items() if n[0] == trace.search.label)
        chips.append(Chip(f"explore{name}" if kind == "calls" else name, colour, numbers))
    slots = trace.counters.max_frontier if kind == "calls" else 0
    return Frontier(Sentence(f"film.{kind}"), len(cursor.seats), chips, slots)
