"""The one helper that the searches share, and the types in their signatures."""

from collections.abc import Hashable
from typing import Any

Cell = Hashable
Maze = Any  # whatever reads like {cell: {neighbour: cost}}
Estimates = Any  # whatever reads like {cell: estimate}
Parents = dict[Cell, Cell | None]
Path = list[Any]


def path_to(goal: Cell, parent: Parents) -> Path:
    path = [goal]
    while parent[path[-1]] is not None:
        path.append(parent[path[-1]])
    return path[::-1]
