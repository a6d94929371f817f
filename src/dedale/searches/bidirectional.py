"""Breadth-first search from both ends, a ring from each in turn, until the two meet."""

from collections import deque

from dedale.searches.paths import Cell, Maze, Parents, Path, arcs_into, path_through


def bidirectional(maze: Maze, start: Cell, goal: Cell) -> Path | None:
    forward, backward = deque([start]), deque([goal])  # effect
    parent: Parents = {start: None}  # no_parents
    child: Parents = {goal: None}  # no_children
    incoming = arcs_into(maze)  # reverse
    while forward and backward:  # both_wait, else one_is_empty
        for _ in range(len(forward)):  # same_ring, else ring_over
            cell = forward.popleft()  # effect
            if cell in child:  # meeting, else apart
                return path_through(cell, parent, child)  # effect
            for near in maze[cell]:  # neighbour, else no_neighbour
                if near not in parent:  # new_here, else known_here
                    parent[near] = cell  # effect
                    forward.append(near)  # effect
        for _ in range(len(backward)):  # same_ring, else ring_over
            cell = backward.popleft()  # effect
            if cell in parent:  # meeting, else apart
                return path_through(cell, parent, child)  # effect
            for near in incoming[cell]:  # origin, else no_origin
                if near not in child:  # new_here, else known_here
                    child[near] = cell  # effect
                    backward.append(near)  # effect
    return None  # effect
