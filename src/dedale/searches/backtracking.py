"""Recursive backtracking: one call a cell, and a step back at each dead end."""

from dedale.searches.paths import Cell, Maze, Path


def backtracking(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    path: Path = []  # no_path_yet
    visited = set()  # no_visits

    def explore(cell: Cell) -> bool:  # define
        path.append(cell)  # effect
        visited.add(cell)  # mark
        if cell == goal:  # goal, else not_goal
            return True  # succeed
        for near in maze[cell]:  # neighbour, else no_neighbour
            if near not in visited and explore(near):  # call, else been
                return True  # succeed
        path.pop()  # effect
        return False  # fail

    return path if explore(start) else None  # first_call
