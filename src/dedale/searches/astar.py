"""A*: the cell with the lowest g + h comes out first, and of those the one with the lowest h."""

from dedale.maze import Cell, Maze, Path
from dedale.searches.containers import Parents, PriorityQueue, path_to


def astar(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    h = maze.estimate(start, goal)
    queue = PriorityQueue(start, 0 + h, h)
    parent = Parents({start: None})
    best, visited = {start: 0}, set()
    while queue:
        cell = queue.pop_min()
        if cell in visited:
            continue
        visited.add(cell)
        if cell == goal:
            return path_to(goal, parent)
        for near in maze.neighbours(cell):
            g = best[cell] + maze.cost(cell, near)
            if near not in best or g < best[near]:
                best[near], parent[near] = g, cell
                h = maze.estimate(near, goal)
                queue.push(near, g + h, h)
    return None
