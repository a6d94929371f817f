"""A*: the cell with the lowest g + h comes out first, and of those the one with the lowest h."""

from heapq import heappop, heappush
from itertools import count

from dedale.searches.paths import Cell, Estimates, Maze, Parents, Path, path_to


def astar(maze: Maze, start: Cell, goal: Cell, estimate: Estimates) -> Path | None:
    h = estimate[start]  # h_start
    queue, ticket = [(0 + h, h, 0, start)], count(1)  # effect
    parent: Parents = {start: None}  # no_parents
    best, visited = {start: 0}, set()  # no_costs
    while queue:  # waiting, else empty
        _, _, _, cell = heappop(queue)  # effect
        if cell in visited:  # stale, else fresh
            continue  # skip
        visited.add(cell)  # mark
        if cell == goal:  # goal, else not_goal
            return path_to(goal, parent)  # effect
        for near, cost in maze[cell].items():  # neighbour, else no_neighbour
            g = best[cell] + cost  # g
            if near not in best or g < best[near]:  # better, else no_better
                best[near], parent[near] = g, cell  # effect
                h = estimate[near]  # h
                heappush(queue, (g + h, h, next(ticket), near))  # effect
    return None  # effect
