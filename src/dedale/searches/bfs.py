"""Breadth-first search: the cell that has waited longest comes out first."""

from collections import deque

from dedale.searches.paths import Cell, Maze, Parents, Path, path_to


def bfs(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    queue = deque([start])  # effect
    parent: Parents = {start: None}  # no_parents
    while queue:  # waiting, else empty
        cell = queue.popleft()  # effect
        if cell == goal:  # goal, else not_goal
            return path_to(goal, parent)  # effect
        for near in maze[cell]:  # neighbour, else no_neighbour
            if near not in parent:  # unknown, else known
                parent[near] = cell  # effect
                queue.append(near)  # effect
    return None  # effect
