"""The kernels that look at neither costs nor the goal: BFS, DFS and backtracking."""

from dedale.solver.kernels.compiler import MOVE, START, VISITED, Array, Numbers, Outcome, at, kernel


@kernel
def breadth_first(
    sides: Array, shifts: Numbers, bits: Numbers, start: int, goal: int, came: Array, visits: Array
) -> Outcome:
    """`visits` is the queue."""
    came[start], visits[0] = START, start
    head, tail, most = 0, 1, 1
    while head < tail:
        cell = visits[at(head)]
        head += 1
        if cell == goal:
            return True, head, tail, 0, most
        open_sides = sides[at(cell)]
        for move in range(len(shifts)):
            if open_sides & bits[move]:
                near = cell + shifts[move]
                if not came[at(near)]:
                    came[at(near)] = move + 1
                    visits[at(tail)] = near
                    tail += 1
        most = max(most, tail - head)
    return False, head, tail, 0, most


@kernel
def depth_first(
    sides: Array,
    shifts: Numbers,
    bits: Numbers,
    start: int,
    goal: int,
    came: Array,
    visits: Array,
    stack: Array,
) -> Outcome:
    came[start], stack[0] = START, start
    height, visited, discovered, most = 1, 0, 1, 1
    while height:
        height -= 1
        cell = stack[height]
        if came[cell] & VISITED:
            continue
        came[cell] |= VISITED
        visits[visited] = cell
        visited += 1
        if cell == goal:
            return True, visited, discovered, 0, most
        for move in range(len(shifts) - 1, -1, -1):
            near = cell + shifts[move]
            if sides[cell] & bits[move] and not came[near] & VISITED:
                discovered += not came[near]
                came[near] = move + 1
                stack[height] = near
                height += 1
        most = max(most, height)
    return False, visited, discovered, 0, most


@kernel
def backtracking(
    sides: Array, shifts: Numbers, bits: Numbers, start: int, goal: int, came: Array, visits: Array
) -> Outcome:
    """`came` leads back along the path, so there is no stack, and no limit to its depth."""
    came[start], visits[0] = START, start
    cell, visited, backtracks, most = start, 1, 0, 1
    while cell != goal:
        for move in range(len(shifts)):
            if sides[cell] & bits[move] and not came[cell + shifts[move]]:
                cell += shifts[move]
                came[cell], visits[visited] = move + 1, cell
                visited += 1
                most = max(most, visited - backtracks)
                break
        else:
            backtracks += 1
            if cell == start:
                return False, visited, visited, backtracks, most
            cell -= shifts[came[cell] - 1]
    return True, visited, visited, backtracks, most


@kernel
def trace_back(
    costs: Array, shifts: Numbers, start: int, goal: int, came: Array, path: Array
) -> tuple[int, int, int]:
    """Fills `path` from its end. Returns its steps, and its straight and diagonal costs."""
    cell, steps, straight, diagonal = goal, 0, 0, 0
    while cell != start:
        path[at(len(path) - 1 - steps)] = cell
        steps += 1
        move = (came[at(cell)] & MOVE) - 1
        straight += costs[at(cell)] * (move < 4)
        diagonal += costs[at(cell)] * (move >= 4)
        cell -= shifts[move]
    path[len(path) - 1 - steps] = start
    return steps, straight, diagonal
