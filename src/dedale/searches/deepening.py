"""Iterative deepening: backtracking that stops at a limit, which rises by one at each round.

Within a round, a cell is entered again only by a shorter way. Else an open grid would take years.
"""

from math import inf

from dedale.searches.paths import Cell, Depths, Maze, Path


def deepening(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    path: Path = []  # no_path_yet
    depth: Depths = {}  # no_depths

    def explore(cell: Cell, limit: int) -> bool:  # define
        path.append(cell)  # effect
        depth[cell] = len(path) - 1  # note_depth
        if cell == goal:  # goal, else not_goal
            return True  # succeed
        if depth[cell] == limit:  # cut_off, else within
            path.pop()  # effect
            return False  # give_up
        for near in maze[cell]:  # neighbour, else no_neighbour
            if len(path) < depth.get(near, inf) and explore(near, limit):  # nearer, else no_nearer
                return True  # succeed
        path.pop()  # effect
        return False  # give_up

    limit = 0  # effect
    while not explore(start, limit):  # missed, else reached
        if limit not in depth.values():  # all_seen, else deeper
            return None  # effect
        limit += 1  # effect
        depth.clear()  # forget
    return path  # effect
