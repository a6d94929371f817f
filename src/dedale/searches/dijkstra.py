"""Dijkstra's search: the cell with the lowest cost so far, g, comes out first.

Each entry takes a ticket, so that a tie goes to the oldest.
"""

from heapq import heappop, heappush
from itertools import count

from dedale.searches.paths import Cell, Maze, Parents, Path, path_to


def dijkstra(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    queue, ticket = [(0, 0, start)], count(1)  # effect
    parent: Parents = {start: None}  # no_parents
    best, visited = {start: 0}, set()  # no_costs
    while queue:  # waiting, else empty
        _, _, cell = heappop(queue)  # effect
        if cell in visited:  # stale, else fresh
            continue  # skip
        visited.add(cell)  # mark
        if cell == goal:  # goal, else not_goal
            return path_to(goal, parent)  # effect
        for near, cost in maze[cell].items():  # neighbour, else no_neighbour
            g = best[cell] + cost  # g
            if near not in best or g < best[near]:  # better, else no_better
                best[near], parent[near] = g, cell  # effect
                heappush(queue, (g, next(ticket), near))  # effect
    return None  # effect
