"""Greedy best-first search: the cell that looks nearest the goal, by h, comes out first."""

from heapq import heappop, heappush
from itertools import count

from dedale.searches.paths import Cell, Estimates, Maze, Parents, Path, path_to


def greedy(maze: Maze, start: Cell, goal: Cell, estimate: Estimates) -> Path | None:
    h = estimate[start]  # h_start
    queue, ticket = [(h, 0, start)], count(1)  # effect
    parent: Parents = {start: None}  # no_parents
    while queue:  # waiting, else empty
        _, _, cell = heappop(queue)  # effect
        if cell == goal:  # goal, else not_goal
            return path_to(goal, parent)  # effect
        for near in maze[cell]:  # neighbour, else no_neighbour
            if near not in parent:  # unknown, else known
                parent[near] = cell  # effect
                h = estimate[near]  # h
                heappush(queue, (h, next(ticket), near))  # effect
    return None  # effect
