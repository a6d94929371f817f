"""The rules on where the start and the goal are, for a program that is not told both."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise, permutations, product

from dedale.guessing.calls.clues import MIN_SIDE, Clues
from dedale.guessing.calls.examples import Example
from dedale.guessing.calls.symbols import GOALS, STARTS, marks_for
from dedale.marking.calls.convention import CORNERS, EXAMPLE, INNER_CORNERS, WAY_OUT, Convention
from dedale.marking.calls.forms import GridForm, Symbol
from dedale.marking.problems import ROUTES
from dedale.worlds.maze import Cell, Maze

MAX_ENDS, MAX_DOORS, MAX_SIDE = 60, 3, 30


def marks(clues: Clues, bare: Convention) -> Iterator[Convention]:
    """It marks both ends that are not told; or only one, whose other end has a place of its own."""
    form = form_of(bare)
    starts: list[Symbol | None] = [None]
    goals: list[Symbol | None] = [None]
    if not bare.call.tells_start:
        starts[:0] = marks_for((form.floor, form.wall), clues, STARTS)
    if not bare.call.tells_goal and bare.task in ROUTES:
        goals[:0] = marks_for((form.floor, form.wall), clues, GOALS)
    pairs = sorted(
        product(starts, goals), key=lambda pair: starts.index(pair[0]) + goals.index(pair[1])
    )
    for start, goal in pairs:
        if start != goal:
            yield replace(bare, form=replace(form, start_mark=start, goal_mark=goal))


def form_of(convention: Convention) -> GridForm:
    assert isinstance(convention.form, GridForm)
    return convention.form


def knows_start(convention: Convention) -> bool:
    return convention.call.tells_start or form_of(convention).start_mark is not None


def knows_both_ends(convention: Convention) -> bool:
    return knows_start(convention) and (convention.tells_goal or convention.task not in ROUTES)


def lacks_an_end(convention: Convention) -> bool:
    """A traversal that is not told its start may be one of every cell, so it gets no place."""
    return convention.task in ROUTES and not knows_both_ends(convention)


def corners(clues: Clues, free: Convention) -> Iterator[Convention]:
    if lacks_an_end(free):
        yield from (replace(free, placement=placement) for placement in (CORNERS, INNER_CORNERS))


def way_out(clues: Clues, free: Convention) -> Iterator[Convention]:
    if lacks_an_end(free) and knows_start(free):
        yield replace(free, placement=WAY_OUT)


def own_size(clues: Clues, free: Convention) -> Iterator[Convention]:
    for example in clues.examples or blank_examples(clues, form_of(free)):
        if lacks_an_end(free) or clues.has_size_written(*example.size):
            possible = outlines(example, form_of(free), clues)
            for outline in possible[:2] if knows_both_ends(free) else possible:
                yield replace(free, placement=EXAMPLE, example=outline)


def blank_examples(clues: Clues, form: GridForm) -> Iterator[Example]:
    """A file with no maze of its own may still have a size written in it, or its last index."""
    largest = max((side for side in clues.sides if MIN_SIDE <= side <= MAX_SIDE), default=0)
    for side, inset in product((largest, largest + 1) if largest else (), (1, 0)):
        inside = range(inset, side - inset)
        row = [form.floor if col in inside else form.wall for col in range(side)]
        yield Example([row if r in inside else [form.wall] * side for r in range(side)], "lists")


@cache
def outlines(example: Example, form: GridForm, clues: Clues) -> list[Maze]:
    """Their floor is where walls may change. A border stays, and so do the ends."""
    rows, cols = example.size
    if form.floor not in example.counts:
        return []
    cells = list(product(range(rows), range(cols)))
    floor = {cell for cell in cells if example.table[cell[0]][cell[1]] != form.wall}
    rim = [(row, col) for row, col in cells if row in (0, rows - 1) or col in (0, cols - 1)]
    doors = [cell for cell in rim if cell in floor]
    border = set(rim) if len(doors) <= MAX_DOORS else set()
    rare = [example.cells_of(symbol)[0] for symbol, count in example.counts.items() if count == 1]
    corners = [(0, 0), (rows - 1, cols - 1), (1, 1), (rows - 2, cols - 2)]
    listed = [*rare, *(doors if border else []), *corners, *written_cells(clues)]
    likely = [cell for cell in dict.fromkeys(listed) if cell in floor]
    pairs = sorted(permutations(likely, 2), key=lambda ends: sum(map(likely.index, ends)))
    starts, goals = (example.cells_of(mark) or likely for mark in (form.start_mark, form.goal_mark))
    pairs = [(start, goal) for start, goal in pairs if start in starts and goal in goals]
    mazes = []
    for start, goal in pairs[:MAX_ENDS]:
        if abs(start[0] - goal[0]) + abs(start[1] - goal[1]) > 2:
            costs = bytes(cell not in border or cell in (start, goal) for cell in cells)
            mazes.append(Maze(rows, cols, costs, start, goal))
    return mazes


@cache
def written_cells(clues: Clues) -> list[Cell]:
    """These are whole numbers that stand side by side outside a table, the last ones first."""
    tables = (n for n in clues.nodes if isinstance(n, ast.List | ast.Tuple) and len(n.elts) > 2)
    in_tables = {node for table in tables for node in ast.walk(table)}
    constants = (n for n in clues.nodes if isinstance(n, ast.Constant) and n not in in_tables)
    numbers = sorted((n.lineno, n.col_offset, n.value) for n in constants if type(n.value) is int)
    pairs = [(a[2], b[2]) for a, b in pairwise(numbers) if b[0] - a[0] <= 1]
    return [cell for pair in reversed(pairs) for cell in (pair, pair[::-1])]
