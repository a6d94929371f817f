"""Greedy best-first search: the cell that looks nearest the goal, by h, comes out first."""

from dedale.maze import Cell, Maze, Path
from dedale.searches.containers import Parents, PriorityQueue, path_to


def greedy(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    h = maze.estimate(start, goal)
    queue = PriorityQueue(start, h)
    parent = Parents({start: None})
    while queue:
        cell = queue.pop_min()
        if cell == goal:
            return path_to(goal, parent)
        for near in maze.neighbours(cell):
            if near not in parent:
                parent[near] = cell
                h = maze.estimate(near, goal)
                queue.push(near, h)
    return None
