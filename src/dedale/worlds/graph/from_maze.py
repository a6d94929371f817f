"""A small maze as lettered vertices, in place, on which every search makes the same run."""

from decimal import Decimal

from dedale.worlds.graph.graph import Graph
from dedale.worlds.graph.limits import check_drawn_size
from dedale.worlds.graph.weights import Weight
from dedale.worlds.maze import Cell, Maze

ROOT_TWO = Decimal("1.4142")
SPACING = 3


def graph_of(maze: Maze) -> Graph:
    check_drawn_size(maze.count_nodes(), 0)
    cells = maze.labels(maze.nodes())
    names = dict(zip(cells, maze.short_names().values(), strict=True))
    weighted = maze.dearest > 1 or maze.moves.diagonal

    def open_distance(cell: Cell, other: Cell) -> Weight:
        down, across = abs(cell[0] - other[0]), abs(cell[1] - other[1])
        return abs(down - across) + min(down, across) * (ROOT_TWO if maze.moves.diagonal else 2)

    def weight(cell: Cell, near: Cell) -> Weight | None:
        return maze.costs[maze.index(near)] * open_distance(cell, near) if weighted else None

    arcs = [
        (names[cell], names[near], weight(cell, near))
        for cell in cells
        for near in maze.neighbours(cell)
    ]
    graph = Graph.from_arcs(names.values(), arcs, directed=None)
    if maze.goal:
        graph = graph.with_estimates(
            {names[cell]: open_distance(cell, maze.goal) * maze.cheapest for cell in cells}
        )
    positions = {names[row, col]: (SPACING * col, SPACING * row) for row, col in cells}
    start, goal = (names[end] if end else None for end in (maze.start, maze.goal))
    return graph.with_positions(positions).with_ends(start, goal)
