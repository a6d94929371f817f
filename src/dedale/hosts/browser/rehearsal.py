"""A watch of a program of our own, for a worker that has time before its learner's.

Each part of Python is compiled as it is first used, which makes a first run slow. The commands
keep the memory of a worker that has rehearsed, with the mazes that it has made.
"""

import gc

from dedale.hosts.jobs.table import perform
from dedale.marking.mazes import seeded_mazes
from dedale.programs.program import Program
from dedale.programs.watching.choosing import Choice
from dedale.worlds.maze import Maze

SIDE = 9
SOURCE = """
def solve(grid, start, goal):
    queue, paths = [start], {start: [start]}
    while queue:
        r, c = cell = queue.pop(0)
        for i, j in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
            is_free = 0 <= i < len(grid) and 0 <= j < len(grid[0]) and grid[i][j] == 0
            if is_free and (i, j) not in paths:
                paths[i, j] = paths[cell] + [(i, j)]
                queue.append((i, j))
    return paths.get(goal)
"""


def rehearse() -> None:
    maze = Maze(SIDE, SIDE, b"\1" * SIDE**2, (0, 0), (SIDE - 1, SIDE - 1))
    program = Program("/rehearsal/solve.py", SOURCE)
    perform("on_board", program, (maze, None, Choice()), lambda *_: None)
    seeded_mazes(False, False)
    gc.collect()
    gc.freeze()
