"""Plays a program's trace forwards, for a film. page/replay/program.js also goes back."""

from collections import Counter
from collections.abc import Container

from dedale.language import Sentence
from dedale.learner.watching.trace import CALLS, GRID, OPS, Act, ProgramTrace
from dedale.trace.trace import NONE, WIDTH

MOST_CLAUSES, MOST_CELLS = 3, 4


class Replay:
    def __init__(self, trace: ProgramTrace) -> None:
        self.trace = trace
        self.position = self.lines = 0
        self.entries: list[list[tuple[int, str]]] = [[] for _ in trace.containers]
        self.counts: list[Counter[int]] = [Counter() for _ in trace.containers]
        self.read: set[int] = set()
        self.examined = NONE
        self.stops = cell_stops(trace)

    def advance(self, position: int) -> None:
        for index in range(self.position, position):
            act, container, text, cell, other = row_of(self.trace, index)
            self.lines += act == Act.LINE
            if act == Act.READ:
                self.read.add(cell)
            elif act == Act.ADD:
                self.entries[container].insert(other, (cell, text))
                self.counts[container][cell] += 1
            elif act == Act.REMOVE:
                del self.entries[container][other]
                self.counts[container][cell] -= 1
            if begins_step(self.trace, act, container, cell):
                self.examined = cell
        self.position = position

    def holder(self, cell: int, among: Container[int]) -> int | None:
        """The container whose colour the cell takes."""
        layers = (self.trace.frontier, *self.trace.layers)
        return next(
            (
                container
                for container in layers
                if container in among and self.counts[container][cell]
            ),
            None,
        )

    def sentences(self, step: int) -> list[Sentence]:
        trace = self.trace
        if step == 0:
            return [
                Sentence("step.ready", dict(zip(("start", "goal"), trace.maze.ends(), strict=True)))
            ]
        if step == len(self.stops) - 1:
            return trace.outcome
        groups: dict[tuple[str, int], list[object]] = {}
        for index in range(self.stops[step - 1], self.stops[step]):
            act, container, text, cell, _ = row_of(trace, index)
            if act in (Act.ADD, Act.REMOVE) and (container != CALLS or cell != NONE):
                verb = {CALLS: ("call", "return"), GRID: ("write", "")}.get(
                    container, ("join", "leave")
                )[act - Act.ADD]
                groups.setdefault((verb, container), []).append(text.partition("\t")[0])
        # A cell that leaves a dictionary and joins it again has only had its value changed.
        for (verb, container), joined in list(groups.items()):
            left = groups.get(("leave", container), [])
            if verb == "join" and trace.containers[container]["kind"] in ("dict", "matrix"):
                groups["update", container] = [cell for cell in joined if cell in left]
                joined[:], left[:] = (
                    [c for c in joined if c not in left],
                    [c for c in left if c not in joined],
                )
        told = [(verb, container) for (verb, container), cells in groups.items() if verb and cells]
        first = sorted(told, key=lambda group: group[1] != trace.frontier)[:MOST_CLAUSES]
        return [
            Sentence(
                f"program.{verb}",
                {
                    "cells": shortened(groups[verb, container]),
                    "name": trace.containers[container]["name"],
                },
            )
            for verb, container in told
            if (verb, container) in first
        ] or [Sentence("program.runs")]


def shortened(cells: list[object]) -> list[object]:
    more = Sentence("program.more", {"count": len(cells) - MOST_CELLS + 1})
    return cells if len(cells) <= MOST_CELLS else [*cells[: MOST_CELLS - 1], more]


def row_of(trace: ProgramTrace, index: int) -> tuple[int, int, str, int, int]:
    first, text, cell, other = trace.rows[index * WIDTH : (index + 1) * WIDTH]
    return first % OPS, first // OPS, trace.texts[text] if trace.texts else "", cell, other


def begins_step(trace: ProgramTrace, act: int, container: int, cell: int) -> bool:
    """A step is a cell that leaves the frontier, or a recursive call that begins or ends."""
    if container != trace.frontier or act not in (Act.ADD, Act.REMOVE):
        return False
    return cell != NONE if container == CALLS else act == Act.REMOVE


def cell_stops(trace: ProgramTrace) -> list[int]:
    """Before each step's line. If nothing ever leaves the frontier, before each line that adds."""
    rows = [row_of(trace, index) for index in range(len(trace.rows) // WIDTH)]
    begins = [begins_step(trace, act, container, cell) for act, container, _, cell, _ in rows]
    if not any(begins):
        begins = [act == Act.ADD and container != CALLS for act, container, *_ in rows]
    stops, line = [0], 0
    for index, (act, container, *_) in enumerate(rows):
        line = index if act == Act.LINE or (container == CALLS and act == Act.ADD) else line
        if begins[index] and line > stops[-1]:
            stops.append(line)
    return sorted({*stops, len(rows) - 1, len(rows)})
