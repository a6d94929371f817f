"""Depth-first search: the cell pushed last comes out first.

Neighbours are pushed in reverse, so that the first of them ends up on top.
"""

from dedale.maze import Cell, Maze, Path
from dedale.searches.containers import Parents, Stack, path_to


def dfs(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    stack = Stack([start])
    parent = Parents({start: None})
    visited = set()
    while stack:
        cell = stack.pop()
        if cell in visited:
            continue
        visited.add(cell)
        if cell == goal:
            return path_to(goal, parent)
        for near in reversed(maze.neighbours(cell)):
            if near not in visited:
                parent[near] = cell
                stack.push(near)
    return None
