"""Breadth-first search: the cell that has waited longest comes out first."""

from dedale.maze import Cell, Maze, Path
from dedale.searches.containers import Parents, Queue, path_to


def bfs(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    queue = Queue([start])
    parent = Parents({start: None})
    while queue:
        cell = queue.pop_front()
        if cell == goal:
            return path_to(goal, parent)
        for near in maze.neighbours(cell):
            if near not in parent:
                parent[near] = cell
                queue.push_back(near)
    return None
