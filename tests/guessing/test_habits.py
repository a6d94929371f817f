"""Habits of real programs, each of which could lead to a false run or a false verdict."""

from dedale import Maze
from tests.guessing.corpus import FOLDER
from tests.jobs import check, watch

BFS = (FOLDER / "paths_in_queue.py").read_text(encoding="utf-8")


def test_a_helper_of_three_arguments_is_not_taken_for_the_solver():
    source = "def draw(maze, path, mark):\n    return dict(maze)\n"
    assert check(source).kind == "unjudged"


def test_a_search_that_takes_mud_for_a_wall_is_told_so():
    verdict = check(BFS, task="cheapest")
    assert (verdict.kind, verdict.cause.key) == ("wrong", "cause.mud")
    assert isinstance(verdict.counterexample.board, Maze)
    assert max(verdict.counterexample.board.costs) > 1


def test_a_global_maze_may_be_tiny():
    source = """
maze, goal, seen = [[0, 0], [1, 0]], (1, 1), set()
def explore(r, c):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] or (r, c) in seen:
        return False
    seen.add((r, c))
    return (r, c) == goal or any(explore(r + i, c + j) for i, j in [(0, 1), (1, 0), (0, -1), (-1, 0)])
"""
    assert check(source, "corners").kind == "right"


def test_an_entry_that_is_changed_after_its_visit_is_read_as_it_was():
    source = """
roads = {"A": "BC", "B": "AD", "C": "A", "D": "BE", "E": "D"}
waiting, found = [[["A"], 0]], False
while not found:
    entry = waiting.pop(0)
    for near in roads[entry[0][-1]]:
        if near == "E":
            entry[0].append(near)
            found = True
        elif near not in entry[0]:
            waiting.append([entry[0] + [near], entry[1] + 1])
"""
    assert watch(source).visits == ["A", "B", "C", "D"]


def test_dear_cells_that_lead_nowhere_new_are_not_walls():
    source = """
from heapq import heappop, heappush
costs = [[0, 0, 2], [0, 0, 0], [2, 0, 2]]
heap, best = [(0, (0, 0))], {(0, 0): 0}
while heap:
    cost, (r, c) = heappop(heap)
    for i, j in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
        if 0 <= i < 3 and 0 <= j < 3 and cost + costs[i][j] < best.get((i, j), 99):
            best[i, j] = cost + costs[i][j]
            heappush(heap, (best[i, j], (i, j)))
"""
    assert len(watch(source).visits) == 9


def test_a_corridor_has_a_path_though_it_is_the_order_of_visits_too():
    source = """
grid, parent, queue = [[0, 0, 0], [1, 1, 0], [0, 0, 0]], {(0, 0): None}, [(0, 0)]
while queue:
    r, c = queue.pop(0)
    for i, j in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
        if 0 <= i < 3 and 0 <= j < 3 and not grid[i][j] and (i, j) not in parent:
            parent[i, j] = r, c
            queue.append((i, j))
path = [(2, 0)]
while parent[path[-1]]:
    path.append(parent[path[-1]])
"""
    assert len(watch(source).trace.path) == 7
