"""Each rule has one small program that needs it, and that no other rule serves."""

import pytest

from tests.guessing.switching import ALL_RULES, switched_off
from tests.guessing.test_watching import RUNS
from tests.jobs import check, watch

ROUTE = """
def around(rows, r, c):
    cells = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
    return [(a, b) for a, b in cells if 0 <= a < len(rows) and 0 <= b < len(rows[0])]
"""
SPREAD = """
    parent = {start: None}
    todo = [start]
    for cell in todo:
        for a, b in around(rows, *cell):
            if rows[a][b] != WALL and (a, b) not in parent:
                parent[a, b] = cell
                todo.append((a, b))
    path = [goal] * (goal in parent)
    while path and parent[path[0]]:
        path.insert(0, parent[path[0]])
"""
PLAN = "[[0, 0, 0, 1], [1, 1, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0]]"
CORNERS = "start, goal = (0, 0), (len(rows) - 1, len(rows[0]) - 1)"


def solver(head="rows, start, goal", first="pass", last="return path", wall="1", before=""):
    body = SPREAD.replace("WALL", wall)
    return f"{before}{ROUTE}def solve({head}):\n    {first}{body}    {last}\n"


def script(first, wall="1"):
    body = SPREAD.replace("WALL", wall).replace("\n    ", "\n")
    return f"{ROUTE}{first}\n{CORNERS}{body}print(path)\n"


TRAVERSAL = """
def visit(graph, start):
    order = [start]
    for vertex in order:
        order += [near for near in graph[VERTEX] if near not in order]
    return order
"""
FIND = "next((r, c) for r, row in enumerate(rows) for c in range(len(row)) if row[c] == {})"
NODE = "class Node:\n    def __init__(self, cell, before):\n        self.cell, self.before = cell, before\n"
FILLED = "class Plan:\n    def __init__(self):\n        self.rows = []\n    def corner(self):\n        return self.rows[0]\n"
STEP = "'RDLU'[[(0, 1), (1, 0), (0, -1), (-1, 0)].index((b[0] - a[0], b[1] - a[1]))]"
WAY_OUT = """
def escapes(rows, r, c):
    if r in (0, len(rows) - 1) or c in (0, len(rows[0]) - 1):
        return True
    rows[r][c] = 1
    return any(rows[a][b] == 0 and escapes(rows, a, b) for a, b in around(rows, r, c))
"""
JUDGED = {
    "globals": solver("start, goal", before=f"rows = {PLAN}\n"),
    "filled object": solver("plan, start, goal", "rows = plan.rows", before=FILLED),
    "written maze": script(f"rows = {PLAN}"),
    "maze in a file": script("rows = open('plan.txt').read().split()", "'#'"),
    "typed maze": script("rows = [input() for _ in range(int(input().split()[0]))]", "'#'"),
    "own symbols": solver(wall="int('7')", before=f"plan = {PLAN.replace('1', '7')}\n"),
    "tested symbols": solver(wall="'%'"),
    "strings": solver(first="rows[0].lower()", wall="'#'"),
    "text": solver("text, start, goal", "rows = text.splitlines()", wall="'#'"),
    "file name": solver("name, start, goal", "rows = [row[:-1] for row in open(name)]", wall="'#'"),
    "array": solver(first="rows.shape"),
    "named vertices": TRAVERSAL.replace("VERTEX", "vertex + ''"),
    "numbered vertices": TRAVERSAL.replace("VERTEX", "vertex + 0"),
    "marked ends": solver("rows", f"start, goal = {FIND.format(2)}, {FIND.format(3)}"),
    "corners": solver("rows", CORNERS),
    "way out": ROUTE + WAY_OUT,
    "own size": solver("rows", "start, goal = (0, 0), (5, 5)").replace("len(rows)", "6").replace("len(rows[0])", "6"),
    "part of the result": solver(last="return 'done', path"),
    "printed": solver(last="print('Path:', path)"),
    "left behind": solver("rows, start, goal, out", last="out.extend(path)"),
    "path": solver(),
    "linked nodes": solver(last="node = None\n    for cell in path: node = Node(cell, node)\n    return node", before=NODE),
    "moves": solver(last=f"return path and [{STEP} for a, b in zip(path, path[1:])]"),
    "length": solver(last="return len(path) - 1"),
    "tables": solver(last="return parent"),
    "marked grid": solver(last="for r, c in path: rows[r][c] = 5\n    return [row[:] for row in rows] if path else None"),
    "order": TRAVERSAL.replace("VERTEX", "vertex"),
    "yes or no": solver(last="return bool(path)"),
    "words": solver(last="print('Found' if path else 'Lost')"),
}  # fmt: skip
WATCHED = {
    "grid of cells": "wall_list",
    "grid of rows": "node_heap",
    "linked vertices": "vertex_objects",
    "neighbours": "neighbour_list",
    "matrix": "named_matrix",
    "edges": "edge_pairs",
    "four walls": "room_walls",
    "frontier class": "two_stacks",
    "growing list": "head_index",
    "rings": "ring_sets",
    "flags": "table_scan",
}


def test_every_rule_has_its_program():
    assert {*JUDGED, *WATCHED} == {rule.name for rule in ALL_RULES}


@pytest.mark.parametrize("name", JUDGED)
def test_a_verdict_needs_the_rule(name):
    def judged():
        task = "bfs" if "def visit" in JUDGED[name] else "path"
        promises = ["square"] if name in ("way out", "own size") else ["square", "corners"]
        verdict = check(JUDGED[name], *promises, task=task, files={"plan.txt": "..#\n#..\n##.\n"})
        return verdict.passed and verdict.conventions[0]

    found = judged()
    with switched_off(name):
        assert found and judged() != found


@pytest.mark.parametrize("name", WATCHED)
def test_a_painted_board_needs_the_rule(name):
    source = (RUNS / f"{WATCHED[name]}.py").read_text(encoding="utf-8")
    found = watch(source)
    with switched_off(name):
        without = watch(source)
    assert found.visits
    assert (without.visits, without.trace.world.size) != (found.visits, found.trace.world.size)
