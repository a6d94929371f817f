"""The helpers that the searches share, and the types in their signatures."""

from collections.abc import Hashable
from typing import Any

Cell = Hashable
Maze = Any  # whatever reads like {cell: {neighbour: cost}}
Estimates = Any  # whatever reads like {cell: estimate}
Parents = dict[Cell, Cell | None]
Depths = dict[Cell, int]
Path = list[Any]


def path_to(goal: Cell, parent: Parents) -> Path:
    path = [goal]
    while parent[path[-1]] is not None:
        path.append(parent[path[-1]])
    return path[::-1]


def path_through(cell: Cell, parent: Parents, child: Parents) -> Path:
    path = path_to(cell, parent)
    while child[path[-1]] is not None:
        path.append(child[path[-1]])
    return path


def arcs_into(maze: Maze) -> Maze:
    incoming: Maze = {cell: [] for cell in maze}
    for cell in maze:
        for near in maze[cell]:
            incoming[near].append(cell)
    return incoming
