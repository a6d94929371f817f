"""Recursive backtracking: one call a cell, and a step back at each dead end."""

from dedale.maze import Cell, Maze, Path
from dedale.searches.containers import CallStack


def backtracking(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    path = CallStack()
    visited = set()

    def explore(cell: Cell) -> bool:
        path.push(cell)
        visited.add(cell)
        if cell == goal:
            return True
        for near in maze.neighbours(cell):
            if near not in visited and explore(near):
                return True
        path.pop()
        return False

    return list(path) if explore(start) else None
