"""Mazes for the tests, and an independent model of them as networkx graphs."""

import math
from itertools import product

import networkx as nx
from hypothesis import strategies as st

from dedale import Maze
from dedale.searches.table import SEARCHES
from dedale.worlds.maze import Moves

BASIC = {name: search for name, search in SEARCHES.items() if search.is_basic}
NAMES = list(BASIC)  # the others have tests of their own


@st.composite
def mazes(draw, largest=7):
    rows, cols = draw(st.integers(1, largest)), draw(st.integers(1, largest))
    random = draw(st.randoms(use_true_random=True))
    ground = draw(st.sampled_from([[1], [1, 1, 0], [1, 1, 1, 2, 5, 9, 0], [3, 3, 4, 0], [7]]))
    costs = bytearray(random.choice(ground) for _ in range(rows * cols))
    ends = [random.randrange(rows * cols) for _ in "SE"]
    for end in ends:
        costs[end] = costs[end] or 1
    thin_walls = (
        bytes(random.choice([0, 0, 0, 1, 2, 3]) for _ in costs) if draw(st.booleans()) else None
    )
    return Maze(rows, cols, bytes(costs), *(divmod(end, cols) for end in ends), thin_walls)


moves = st.builds(Moves, st.booleans(), st.permutations("RDLU").map("".join))
moving_mazes = st.builds(Maze.with_moves, mazes(), moves)


def open_grid(rows, cols, start, goal):
    return Maze(rows, cols, b"\1" * (rows * cols), start, goal)


def graph_of(maze):
    cost = dict(zip(product(range(maze.rows), range(maze.cols)), maze.costs, strict=True))
    graph = nx.DiGraph()
    graph.add_nodes_from(cell for cell in cost if cost[cell])

    def touch(one, other):
        if not (cost.get(one) and cost.get(other)):
            return False
        wall = 1 if one[0] == other[0] else 2
        return not (maze.thin_walls and maze.thin_walls[maze.index(min(one, other))] & wall)

    for cell in list(graph):
        for down, right in product((-1, 0, 1), repeat=2):
            near = (cell[0] + down, cell[1] + right)
            if abs(down) + abs(right) == 1 and touch(cell, near):
                graph.add_edge(cell, near, weight=cost[near])
            corners = [(near[0], cell[1]), (cell[0], near[1])]
            both_ways_round = all(touch(cell, by) and touch(by, near) for by in corners)
            if down and right and maze.moves.diagonal and both_ways_round:
                graph.add_edge(cell, near, weight=cost[near] * math.sqrt(2))
    return graph
