"""Depth-first search: the cell pushed last comes out first.

Neighbours are pushed in reverse, so that the first of them ends up on top.
"""

from dedale.searches.paths import Cell, Maze, Parents, Path, path_to


def dfs(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    stack = [start]  # effect
    parent: Parents = {start: None}  # no_parents
    visited = set()  # no_visits
    while stack:  # waiting, else empty
        cell = stack.pop()  # effect
        if cell in visited:  # stale, else fresh
            continue  # skip
        visited.add(cell)  # mark
        if cell == goal:  # goal, else not_goal
            return path_to(goal, parent)  # effect
        for near in reversed(maze[cell]):  # neighbour, else no_neighbour
            if near not in visited:  # not_been, else been
                parent[near] = cell  # effect
                stack.append(near)  # effect
    return None  # effect
