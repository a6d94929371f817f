"""Names the sentences of a step. page/replay/narration.js is its twin in the browser."""

from dedale.language import Sentence
from dedale.trace.cursor import Cursor
from dedale.trace.trace import NONE, Op, Trace


def narrate(cursor: Cursor) -> list[Sentence]:
    """What just happened, and why."""
    trace, maze, name = cursor.trace, cursor.trace.maze, cursor.trace.search.name
    first = cursor.step_start()
    if first == NONE:
        key = f"{name}.seed" if cursor.seats else "step.ready"
        return [Sentence(key, {"start": maze.start, "goal": maze.goal})]
    op, _, index, seat = trace.row(first)
    if op == Op.END:
        return outcome(trace)
    cell, parent = maze.cell(index), cursor.parents[index]
    values: dict[str, object] = {"cell": cell, "distance": cursor.distances[index]}
    if parent != NONE:
        values["parent"] = maze.cell(parent)
    if op == Op.TRACE:
        return [Sentence("step.trace_start" if parent == NONE else "step.trace", values)]
    if op == Op.RETREAT:
        tried = any(cursor.parents[maze.index(near)] == index for near in maze.neighbours(cell))
        why = Sentence("backtracking.exhausted" if tried else "backtracking.dead_end", values)
        return [why] if parent == NONE else [why, Sentence("backtracking.retreat", values)]
    values |= trace.seat_numbers(seat)
    if op == Op.DROP:
        return [Sentence(f"{name}.drop", values)]
    visit = Sentence(f"{name}.visit", values)
    if cell == maze.goal:
        return [visit, Sentence("step.goal")]
    return [visit] if op == Op.ENTER else [visit, *arrivals(cursor, first)]


def mood(cursor: Cursor) -> str:
    """How the step feels: it colours the sentence."""
    trace, first = cursor.trace, cursor.step_start()
    if first == NONE:
        return "exploring"
    op, _, cell, _ = trace.row(first)
    if op == Op.END:
        return "found" if trace.path else "retreating"
    if op in (Op.RETREAT, Op.DROP):
        return "retreating"
    return "found" if op == Op.TRACE or trace.maze.cell(cell) == trace.maze.goal else "exploring"


def arrivals(cursor: Cursor, first: int) -> list[Sentence]:
    """Which neighbours have joined the frontier since a row."""
    trace = cursor.trace
    groups: dict[str, list[object]] = {"join": [], "again": []}
    for index in range(first, cursor.position):
        op, _, cell, _ = trace.row(index)
        if op == Op.JOIN:
            groups["again" if cursor.joined_again(index) else "join"].append(trace.maze.cell(cell))
    sentences = [
        Sentence(f"{trace.search.name}.{what}", {"cells": cells})
        for what, cells in groups.items()
        if cells
    ]
    stuck = "step.nothing_new" if trace.search.label else "step.dead_end"
    return sentences or [Sentence(stuck)]


def outcome(trace: Trace) -> list[Sentence]:
    if not trace.path:
        return [Sentence("step.no_path", {"visited": trace.counters.visited})]
    steps, cost = len(trace.path) - 1, trace.maze.path_cost(trace.path)
    values: dict[str, object] = {"steps": steps, "cost": cost, "lowest": trace.lowest_cost()}
    if cost != values["lowest"]:
        plain = trace.maze.dearest == 1 and not trace.maze.moves.diagonal
        fault = "step.not_shortest" if plain else "step.not_cheapest"
        return [Sentence("step.found", values), Sentence(fault, values)]
    return [Sentence("step.found" if cost == steps else "step.found_cost", values)]
