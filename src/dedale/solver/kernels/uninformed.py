"""The kernels that look at neither costs nor estimates."""

from dedale.solver.kernels.compiler import (
    MOVE,
    START,
    VISITED,
    Array,
    Numbers,
    Outcome,
    at,
    kernel,
)
from dedale.worlds.maze.moves import DIAGONAL, STRAIGHT

SOLID, FENCED = 1, 32  # in `came`, SOLID passes for a move, and FENCED is a bit of its own
NEVER = 2**62


@kernel
def breadth_first(
    sides: Array,
    shifts: Numbers,
    bits: Numbers,
    start: int,
    goal: int,
    came: Array,
    visits: Array,
    ground: Array,
) -> Outcome:
    """`visits` is the queue, and has one spare place.

    `ground` is SOLID on walls, which then count as reached. It is FENCED on the cells that have
    another reason not to reach a neighbour, and only for those are the open sides looked at.
    `came` begins as its copy, so that the loop has one array less to keep in the cache.
    """
    for index in range(len(came)):
        came[index] = ground[index]
    came[start], visits[0] = ground[start] | START, start
    head, tail, most = 0, 1, 1
    while head < tail:
        cell = visits[at(head)]
        head += 1
        if cell == goal:
            return True, head, tail, 0, most
        if came[at(cell)] & FENCED:
            for move in range(len(bits)):  # a shut side leads back to the cell, which is not new
                near = cell + (shifts[move] if sides[at(cell)] & bits[move] else 0)
                tail = enqueue(came, visits, tail, near, move)
        else:
            for move in range(len(bits)):
                tail = enqueue(came, visits, tail, cell + shifts[move], move)
        most = max(most, tail - head)
    return False, head, tail, 0, most


@kernel
def enqueue(came: Array, queue: Array, tail: int, near: int, move: int) -> int:
    """Keeps the cell only if it is new, with no branch for the processor to guess wrong."""
    before: int = came[at(near)]
    is_new = (before & MOVE) == 0
    came[at(near)] = before + (move + 1) if is_new else before
    queue[at(tail)] = near
    return tail + is_new


@kernel
def two_queues(
    sides: Array,
    shifts: Numbers,
    bits: Numbers,
    start: int,
    goal: int,
    came: Array,
    visits: Array,
    spare: Array,
    best: Array,
) -> Outcome:
    """This is Dijkstra with diagonals, where all cells cost the same.

    Straight moves and diagonal ones each join a queue of their own, which stays in order by itself.
    A cell joins each at most once. In a tie the diagonal entry is the older.
    """
    count = len(came)
    straights, diagonals, sources = spare[:count], spare[count : 2 * count], spare[2 * count :]
    came[:] = 0
    came[start], best[start], straights[0] = START, 0, start
    head, tail, diagonal_head, diagonal_tail = 0, 1, 0, 0
    visited, discovered, most = 0, 1, 1
    while head < tail or diagonal_head < diagonal_tail:
        g = best[at(straights[at(head)])] if head < tail else NEVER
        other = (
            best[at(sources[at(diagonal_head)])] + DIAGONAL
            if diagonal_head < diagonal_tail
            else NEVER
        )
        cell = diagonals[at(diagonal_head)] if other <= g else straights[at(head)]
        head, diagonal_head, g = head + (other > g), diagonal_head + (other <= g), min(g, other)
        if g > best[at(cell)]:
            continue
        visits[at(visited)] = cell
        visited += 1
        if cell == goal:
            return True, visited, discovered, 0, most
        open_sides = sides[at(cell)]
        for move in range(len(bits)):
            near = cell + (shifts[move] if open_sides & bits[move] else 0)
            new, before = g + (STRAIGHT if move < 4 else DIAGONAL), came[at(near)]
            if before == 0 or new < best[at(near)]:
                came[at(near)], best[at(near)] = move + 1, new
                discovered += before == 0
                if move < 4:
                    straights[at(tail)] = near
                    tail += 1
                else:
                    diagonals[at(diagonal_tail)], sources[at(diagonal_tail)] = near, cell
                    diagonal_tail += 1
        most = max(most, tail - head + diagonal_tail - diagonal_head)
    return False, visited, discovered, 0, most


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
    came[:] = 0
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
        for move in range(len(bits) - 1, -1, -1):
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
    came[:] = 0
    came[start], visits[0] = START, start
    cell, visited, backtracks, most = start, 1, 0, 1
    while cell != goal:
        for move in range(len(bits)):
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
