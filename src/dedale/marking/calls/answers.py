"""Reads a run's answer as a reading says: as a path, a length, an order, or a yes or no."""

import math
import re
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from dedale.marking.answers import LENGTH, NO_PATH, OFF, ORDER, PATH, UNREADABLE, YES, Answer
from dedale.marking.calls.caller import Run
from dedale.marking.calls.channels import printed_table, value_in
from dedale.marking.calls.convention import RETURNED, Convention, Reading
from dedale.marking.calls.forms import GraphTranslation, GridTranslation
from dedale.marking.problems import ANY_ORDER, ORDERS, ROUTES
from dedale.programs.following.parts import is_number, part_of
from dedale.programs.recording.objects import attributes_of, is_array
from dedale.programs.recording.texts import describe
from dedale.searches.bfs import bfs
from dedale.worlds.maze import Maze

NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
PAIR = re.compile(r"(-?\d+)[^\d\n-]{1,8}(-?\d+)")
# Right, down, left and up.
ALPHABETS = ("RDLU", "ESWN", "ESON", "DBGH", "→↓←↑", ">V<^")
MIN_INFINITY, MAX_COST = 99, 9
SHIFTS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def answer_of(run: Run, convention: Convention) -> Answer:
    assert convention.reading
    answer = read(run, convention.reading)
    if convention.found:
        said = read(run, convention.found)
        if said.kind == NO_PATH or answer.kind == NO_PATH:
            return said if said.kind == NO_PATH else replace(answer, kind=UNREADABLE)
    return answer


def read(run: Run, reading: Reading) -> Answer:
    value = plain_value(run, reading)
    text = value.replace("\n", " ")[:200] if reading.channel[0] == "print" else describe(value, [])
    if reading.no_path and text == reading.no_path:
        return Answer(NO_PATH, text)
    return replace(FORMS[reading.form](value, reading, run), text=text)


def meaning_of(run: Run, reading: Reading) -> Answer:
    """This answer may lack its text, which takes longer to write than most answers do to read."""
    if reading.no_path:
        return read(run, reading)
    return FORMS[reading.form](plain_value(run, reading), reading, run)


def plain_value(run: Run, reading: Reading) -> Any:
    value = value_in(run, reading.channel)
    return value.tolist() if type(value).__module__ == "numpy" else value


def entries_in(value: Any, run: Run) -> list[Any] | None:
    """These are a sequence's entries, or the cells or the vertices that a text names."""
    if isinstance(value, str) and isinstance(run.translation, GraphTranslation):
        words = re.findall(r"\w+", value)
        names = {str(label): label for label in run.translation.nodes}
        words = list(value) if len(words) == 1 and value not in names and value.isupper() else words
        return [names[word] for word in words if word in names]
    if isinstance(value, str):
        return [(int(row), int(col)) for row, col in PAIR.findall(value)]
    return (
        list(value) if isinstance(value, list | tuple | deque | dict) or is_array(value) else None
    )


def nodes_of(entries: list[Any], reading: Reading, run: Run) -> list[Any]:
    return [run.translation.node(part_of(entry, reading.way), reading.swapped) for entry in entries]


def whole_path(nodes: list[Any], reading: Reading, run: Run) -> Answer:
    """The ends that the program always leaves out are put back."""
    world = run.problem.world
    if None in nodes:
        return Answer(UNREADABLE)
    nodes = nodes[::-1] if reading.backwards else nodes
    if not nodes:  # there may be no path, or nothing to list
        best, lacking = run.problem.best, reading.lacks_start + reading.lacks_goal
        return (
            Answer(PATH, nodes=best, length=len(best) - 1)
            if best and len(best) <= lacking
            else Answer(NO_PATH)
        )
    if reading.lacks_start and nodes[0] != world.start:
        nodes = [world.start, *nodes]
    if reading.lacks_goal and nodes[-1] != world.goal:
        nodes = [*nodes, world.goal]
    return Answer(PATH, nodes=nodes, length=len(nodes) - 1)


def read_cells(value: Any, reading: Reading, run: Run) -> Answer:
    entries, world = entries_in(value, run), run.problem.world
    if entries is None:
        if world.start == world.goal and value in (True, 0) and value is not False:
            return Answer(YES)
        return Answer(NO_PATH if says_no(value) else UNREADABLE)
    if not isinstance(value, str):
        return whole_path(nodes_of(entries, reading, run), reading, run)
    if value and not entries:
        return Answer(NO_PATH)
    nodes = shortest_printed(nodes_of(entries, reading, run), reading, run)
    return whole_path(nodes, reading, run)


def shortest_printed(nodes: list[Any], reading: Reading, run: Run) -> list[Any]:
    """A program may print every path, one after another."""
    world = run.problem.world
    last = world.start if reading.backwards else world.goal
    ends = [place + 1 for place, node in enumerate(nodes) if node == last]
    if len(ends) < 2 or ends[-1] < len(nodes):
        return nodes
    return min((nodes[first:end] for first, end in pairwise([0, *ends])), key=len)


def read_chain(value: Any, reading: Reading, run: Run) -> Answer:
    """The value is the goal's node, whose attribute `token` leads back to the start."""
    entries: list[Any] = []
    while attributes_of(value) and len(entries) <= run.problem.world.size:
        entries.append(value)
        value = attributes_of(value).get(reading.token)
    return whole_path(nodes_of(entries, reading, run), reading, run)


def read_parents(value: Any, reading: Reading, run: Run) -> Answer:
    world, parents = run.problem.world, by_node(value, reading, run)
    nodes = [world.goal]
    while nodes[-1] != world.start and nodes[-1] in parents and len(nodes) <= world.size:
        parent = run.translation.node(parents[nodes[-1]], reading.swapped)
        if parent is None or parent == OFF:
            break
        nodes.append(parent)
    is_unreached = nodes == [world.goal] != [world.start]
    return (
        Answer(NO_PATH) if is_unreached else Answer(PATH, nodes=nodes[::-1], length=len(nodes) - 1)
    )


def read_moves(value: Any, reading: Reading, run: Run) -> Answer:
    translated, world = run.translation, run.problem.world
    if isinstance(value, str):
        words = re.findall(r"[^\W\d_]+|[→↓←↑><^]", value)
        is_whole_path = words and len(words[0]) > 1 and set(words[0].upper()) <= set(reading.token)
        value = list(words[0]) if is_whole_path else words  # other paths may follow the first
    if not isinstance(translated, GridTranslation) or not isinstance(value, list | tuple | deque):
        return Answer(NO_PATH if says_no(value) else UNREADABLE)
    letters = [move[:1].upper() if isinstance(move, str) else "?" for move in value]
    if not all(letter and letter in reading.token for letter in letters):
        return Answer(NO_PATH if all(isinstance(move, str) for move in value) else UNREADABLE)
    (row, col), nodes = translated.maze.cell(world.start), []
    for letter in letters[::-1] if reading.backwards else letters:
        down, right = SHIFTS[reading.token.index(letter)]
        row, col = row + down, col + right
        is_inside = 0 <= row < translated.maze.rows and 0 <= col < translated.maze.cols
        nodes.append(translated.maze.index((row, col)) if is_inside else OFF)
    return whole_path(nodes, replace(reading, backwards=False, lacks_start=True), run)


def read_marks(value: Any, reading: Reading, run: Run) -> Answer:
    """The value is a table in which the path's cells, and no others, hold `token`."""
    world, table = run.problem.world, by_node(value, reading, run)
    marked = {node for node, entry in table.items() if describe(entry, []) == reading.token}
    marked |= {world.start, world.goal}
    within: Any = {node: [near for near in world[node] if near in marked] for node in marked}
    shortest = bfs(within, world.start, world.goal) if table else None
    if not shortest:
        return Answer(NO_PATH)
    inner = marked - {world.start, world.goal}
    has_spur = any(len(within[node]) < 2 for node in inner)  # a dead end, or a wall
    return Answer(UNREADABLE) if has_spur else Answer(PATH, nodes=shortest, length=len(marked) - 1)


def by_node(value: Any, reading: Reading, run: Run) -> dict[int, Any]:
    """The value is a dictionary, a list by vertex, or a table by cell."""
    translated, items = run.translation, []
    if isinstance(value, dict):
        items = list(value.items())
    elif isinstance(translated, GridTranslation):
        table = by_cell(value, translated.maze)
        return (
            {n: part_of(entry, reading.way) for n, entry in table.items()} if reading.way else table
        )
    elif isinstance(value, list) and translated.form.numbered:
        items = list(zip(translated.nodes, value, strict=False))
    nodes = {
        translated.node(key, reading.swapped): part_of(entry, reading.way) for key, entry in items
    }
    return {node: entry for node, entry in nodes.items() if node is not None}


def by_cell(table: Any, maze: Maze) -> dict[int, Any]:
    """The table may be a printed one."""
    if isinstance(table, str):
        table = printed_table(table, maze.rows, maze.cols)
    cells: dict[int, Any] = {}
    if isinstance(table, list) and all(isinstance(row, list | str) for row in table):
        for row, values in enumerate(table[: maze.rows]):
            cells.update(enumerate(values[: maze.cols], row * maze.cols))
    return cells


def length_in(value: Any, reading: Reading, run: Run, node: int) -> float | None:
    """No path is said by nothing, less than nothing, or more than any path costs."""
    world = run.problem.world
    if not is_number(value) or value < 0 or (value == 0 and node != world.start):
        return None
    is_dearer_than_any = value > max(MAX_COST * len(run.problem.nodes), 10 * run.problem.lowest)
    if value >= MIN_INFINITY and (is_dearer_than_any or node not in run.problem.reachable):
        return None
    length: float = value - reading.offset
    return length


def read_length(value: Any, reading: Reading, run: Run) -> Answer:
    if isinstance(value, str):
        numbers = NUMBER.findall(value)
        value = float(part_of(numbers, reading.way or (-1,)) or -1)
    if not is_number(value) and not says_no(value):
        is_trivial = run.problem.world.start == run.problem.world.goal and value is True
        return Answer(YES if is_trivial else UNREADABLE)
    length = length_in(value, reading, run, run.problem.world.goal)
    return Answer(NO_PATH) if length is None else Answer(LENGTH, length=length)


def read_distances(value: Any, reading: Reading, run: Run) -> Answer:
    table, world = by_node(value, reading, run), run.problem.world
    distances = {node: length_in(table.get(node), reading, run, node) for node in run.problem.nodes}
    length = distances[world.goal] if world.goal != world.start else 0
    distances.pop(world.start)
    return Answer(NO_PATH if length is None else LENGTH, length=length or 0, distances=distances)


def read_order(value: Any, reading: Reading, run: Run) -> Answer:
    nodes = nodes_of(entries_in(value, run) or [], reading, run)
    return Answer(UNREADABLE) if None in nodes else Answer(ORDER, nodes=nodes)


def says_no(value: Any) -> bool:
    if isinstance(value, str | list | tuple | deque | set | dict):
        return len(value) == 0
    return (
        value is None or value is False or (is_number(value) and (value <= 0 or value == math.inf))
    )


def read_truth(value: Any, reading: Reading, run: Run) -> Answer:
    is_no = describe(value, []) == reading.token if reading.token else says_no(value)
    return Answer(NO_PATH if is_no else YES)


def read_words(value: Any, reading: Reading, run: Run) -> Answer:
    """Some lines are printed only when there is a path; or, `backwards`, when there is none."""
    is_there = value.strip() == reading.token if reading.token else bool(value)
    return Answer(YES if is_there != reading.backwards else NO_PATH)


FORMS: dict[str, Callable[[Any, Reading, Run], Answer]] = {
    "cells": read_cells,
    "chain": read_chain,
    "parents": read_parents,
    "moves": read_moves,
    "marks": read_marks,
    "length": read_length,
    "distances": read_distances,
    "order": read_order,
    "truth": read_truth,
    "words": read_words,
}


def as_answered(convention: Convention, run: Run) -> Convention:
    """The documented call has no fixed reading: the type of each answer says how to read it."""
    result, task = run.result, convention.task
    reading = Reading(RETURNED, "cells")
    if task in ROUTES and isinstance(result, dict):
        reading = Reading(RETURNED, "distances")
    elif task not in ROUTES or not convention.tells_goal:
        reading, task = Reading(RETURNED, "order"), task if task in ORDERS else ANY_ORDER
    elif result is True:
        reading = Reading(RETURNED, "truth")
    elif is_number(result):
        reading = Reading(RETURNED, "length", offset=int(result == run.problem.lowest + 1))
    return replace(convention, task=task, reading=reading)
