"""Learners' programs, for the tests of what shows their runs."""

from dedale import Graph
from dedale.hosts import runner

SOLVER = """\
def solve(grid, start, goal):
    queue, parent = [start], {start: None}
    while queue:
        cell = queue.pop(0)
        print("visiting", cell)
        if cell == goal:
            path = [cell]
            while parent[path[-1]]:
                path.append(parent[path[-1]])
            return path[::-1]
        r, c = cell
        for near in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= near[0] < len(grid) and 0 <= near[1] < len(grid[0]):
                if grid[near[0]][near[1]] == 0 and near not in parent:
                    parent[near] = cell
                    queue.append(near)
"""
WITH_DATA = SOLVER + "\n\nmaze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\nsolve(maze, (0, 0), (2, 2))\n"
SILENT = SOLVER.replace('        print("visiting", cell)\n', "")
JUMPING = SILENT.replace("return path[::-1]", "return [start, *path[::-1][2:]]")
WANDERING = SILENT.replace("pop(0)", "pop()")

BACKTRACKER = """\
def explore(grid, r, c, goal):
    if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] != 0:
        return None
    grid[r][c] = 2
    if (r, c) == goal:
        return [goal]
    for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if path := explore(grid, a, b, goal):
            return [(r, c), *path]
    return None


def solve(grid, start, goal):
    return explore(grid, *start, goal)
"""

ON_A_GRAPH = """\
roads = {"A": ["B", "C"], "B": ["A", "D"], "C": ["A", "D", "E"], "D": ["B", "C"], "E": ["C"]}
waiting, seen = ["C"], ["C"]
while waiting:
    town = waiting.pop(0)
    for near in roads[town]:
        if near not in seen:
            seen.append(near)
            waiting.append(near)
stack, done = ["A"], []
while stack:
    town = stack.pop()
    if town not in done:
        done.append(town)
        stack.extend(roads[town])
"""

JUMPING_ON_A_GRAPH = """\
def solve(graph, start, goal):
    queue, seen = [start], {start}
    while queue:
        for near in graph[queue.pop(0)]:
            if near not in seen:
                seen.add(near)
                queue.append(near)
    return [start, goal]
"""

WALK = """\
seen = []
def walk(here):
    seen.append(here)
    for near in links[here]:
        if near not in seen:
            walk(near)
"""

COMPONENTS = f"""\
links = [[1], [0], [3, 4], [2, 4], [2, 3]]
{WALK}
def component(first):
    known = len(seen)
    walk(first)
    return seen[known:]
for first in range(5):
    if first not in seen:
        print(component(first))
"""

FROM_BOTH_ENDS = """\
links = {"A": "B", "B": "AC", "C": "BD", "D": "CE", "E": "DF", "F": "EG", "G": "F"}
links = {name: list(links[name]) for name in links}
front, back, ahead, behind = ["A"], ["G"], {"A"}, {"G"}
def advance(queue, seen):
    for near in links[queue.pop(0)]:
        if near not in seen:
            seen.add(near)
            queue.append(near)
while not ahead & behind:
    advance(front, ahead)
    advance(back, behind)
"""

NO_SEARCH = """\
total = 0
squares = [n * n for n in range(30)]
for mark in 12, 15:
    total += mark
print("<img src=x>", total)
"""


def traced(folder, source, board=None):
    (folder / "mine.py").write_text(source, encoding="utf-8")
    world = "graph" if isinstance(board, Graph) else "grid"
    call = f"solve({world}, start, goal)" if board else None
    return runner.watch(runner.open_program(str(folder / "mine.py"), call=call), board).trace
