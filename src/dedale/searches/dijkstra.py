"""Dijkstra's search: the cell with the lowest cost so far, g, comes out first."""

from dedale.maze import Cell, Maze, Path
from dedale.searches.containers import Parents, PriorityQueue, path_to


def dijkstra(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    queue = PriorityQueue(start, 0)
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
                queue.push(near, g)
    return None
