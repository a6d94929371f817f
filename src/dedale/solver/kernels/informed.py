"""The kernels that have a priority queue: Dijkstra and A* in one, and greedy.

numba caches a kernel until its own file changes, so what it calls lives in this file too.
"""

from heapq import heappop, heappush

from numba.cpython.unsafe.numbers import trailing_zeros

from dedale.solver.kernels.compiler import (
    START,
    VISITED,
    Array,
    Numbers,
    Outcome,
    at,
    kernel,
    signed,
)
from dedale.worlds.maze.moves import DIAGONAL, STRAIGHT

BUCKETS = 64  # so that one integer's bits say which of them hold something
OVERFLOW = -1  # in place of `visited`, when a bucket was too small
# Two estimates that differ are still apart without these low bits, and then fit in H_BITS.
H_SPARE_BITS, H_BITS = 15, 29
SHORT_RUN = 24
MAX_PILES = 1024


@kernel
def estimate(down: int, across: int, diagonal: bool) -> int:
    if diagonal:
        return abs(down - across) * STRAIGHT + min(down, across) * DIAGONAL
    return down + across


@kernel
def move_cost(move: int, diagonal: bool) -> int:
    if not diagonal:
        return 1
    return STRAIGHT if move < 4 else DIAGONAL


@kernel
def greedy(
    sides: Array,
    shifts: Numbers,
    bits: Numbers,
    start: int,
    goal: int,
    came: Array,
    visits: Array,
    joined: Array,
    cols: int,
) -> Outcome:
    """An entry is one integer: its estimate, then its place in `joined`."""
    diagonal = len(bits) == 8
    came[:] = 0
    came[start], joined[0] = START, start
    heap = [0]
    visited, discovered, most = 0, 1, 1
    while heap:
        cell = joined[heappop(heap) & 0xFFFFFFFF]
        visits[visited] = cell
        visited += 1
        if cell == goal:
            return True, visited, discovered, 0, most
        for move in range(len(bits)):
            near = cell + shifts[move]
            if sides[cell] & bits[move] and not came[near]:
                came[near], joined[discovered] = move + 1, near
                h = estimate(
                    abs(near // cols - goal // cols), abs(near % cols - goal % cols), diagonal
                )
                heappush(heap, (h >> H_SPARE_BITS if diagonal else h) << 32 | discovered)
                discovered += 1
        most = max(most, len(heap))
    return False, visited, discovered, 0, most


@kernel
def cheapest_first(
    sides: Array,
    shifts: Numbers,
    bits: Numbers,
    start: int,
    goal: int,
    came: Array,
    visits: Array,
    cols: int,
    costs: Array,
    downs: Array,
    rights: Array,
    weight: int,
    width_bits: int,
    best: Array,
    keys: Array,
    cells: Array,
    sizes: Array,
) -> Outcome:
    """This is A* with the estimate times `weight`, which makes it Dijkstra when that is 0.

    f never falls, and one move raises it by little. So entries wait unsorted in a ring of buckets,
    each for a range of 2 ** width_bits of f, and a bucket is sorted only when its turn comes: by
    a key that holds the rest of f and then h, the oldest first. That is exactly a heap's order.
    Bucket b fills `keys` and `cells` from b * room on; one more, at the end, is for sorting.
    `sizes` has a place for each bucket, then MAX_PILES for sorting.
    """
    diagonal, room = len(bits) == 8, len(keys) // (BUCKETS + 1)
    goal_row, goal_col = goal // cols, goal % cols
    first = estimate(abs(start // cols - goal_row), abs(start % cols - goal_col), diagonal)
    current = (first * weight >> width_bits) % BUCKETS
    base = current * room
    sizes[:BUCKETS] = 0
    came[:] = 0
    came[start], best[start], keys[base], cells[base] = START, 0, 0, start
    top, occupied = base + 1, 0  # the current bucket is sorted with its next entry on top
    waiting, visited, discovered, most = 1, 0, 1, 1
    while waiting:
        if top == base:
            later = occupied >> current << current
            current = trailing_zeros(later if later else occupied)
            occupied ^= 1 << current
            base = current * room
            top, sizes[current] = base + sizes[current], 0
            if top - base > SHORT_RUN // 2:
                deal(keys, cells, base, top, BUCKETS * room, sizes[BUCKETS:])
            if top - base > 1:
                sort_bucket(keys, cells, base, top, BUCKETS * room)
        top -= 1
        waiting -= 1
        cell = cells[at(top)]
        if came[at(cell)] & VISITED:
            continue
        came[at(cell)] |= VISITED
        visits[at(visited)] = cell
        visited += 1
        if cell == goal:
            return True, visited, discovered, 0, most
        row = signed(at(cell) // at(cols))
        down, across = row - goal_row, cell - row * cols - goal_col
        open_sides, so_far = sides[at(cell)], best[at(cell)]
        better = 0  # a bit for each move that improves a cell, found with no branch to guess wrong
        for move in range(len(bits)):
            near = at(cell + (shifts[move] if open_sides & bits[move] else 0))
            g = so_far + costs[near] * move_cost(move, diagonal)
            better |= ((came[near] == 0) | (g < best[near])) << move
        while better:
            move = trailing_zeros(better)
            better &= better - 1
            near = cell + downs[at(move)] * cols + rights[at(move)]
            g = so_far + costs[at(near)] * move_cost(move, diagonal)
            discovered += not came[at(near)]
            came[at(near)], best[at(near)] = move + 1, g
            h = (
                estimate(abs(down + downs[at(move)]), abs(across + rights[at(move)]), diagonal)
                if weight
                else 0
            )
            f = g + h * weight
            key = (f & (1 << width_bits) - 1) << H_BITS | (h >> H_SPARE_BITS if diagonal else h)
            bucket = (f >> width_bits) & (BUCKETS - 1)
            if bucket == current:
                place = top
                while place > base and keys[at(place - 1)] <= key:
                    keys[at(place)], cells[at(place)] = keys[at(place - 1)], cells[at(place - 1)]
                    place -= 1
                top += 1
                size = top - base
            else:
                size = sizes[at(bucket)] + 1
                place, sizes[at(bucket)] = bucket * room + size - 1, size
                occupied |= 1 << bucket
            keys[at(place)], cells[at(place)] = key, near
            waiting += 1
            if size == room:
                return False, OVERFLOW, 0, 0, 0
        most = max(most, waiting)
    return False, visited, discovered, 0, most


@kernel
def deal(keys: Array, cells: Array, low: int, high: int, spare: int, piles: Array) -> None:
    """It nearly sorts, by dealing entries into piles of close keys. Equal keys keep their order."""
    least = most = keys[at(low)]
    for index in range(low, high):
        least, most = min(least, keys[at(index)]), max(most, keys[at(index)])
    if least == most:
        return
    shift = 0
    while (most - least) >> shift >= min(2 * (high - low), len(piles)):
        shift += 1
    count = ((most - least) >> shift) + 1
    piles[:count] = 0
    for step in range(high - low):
        key = keys[at(spare + step)] = keys[at(low + step)]
        cells[at(spare + step)] = cells[at(low + step)]
        piles[at((key - least) >> shift)] += 1
    place = low
    for pile in range(count):
        piles[at(pile)], place = place, place + piles[at(pile)]
    for index in range(spare, spare + high - low):
        pile = (keys[at(index)] - least) >> shift
        place = piles[at(pile)]
        keys[at(place)], cells[at(place)], piles[at(pile)] = (
            keys[at(index)],
            cells[at(index)],
            place + 1,
        )


@kernel
def sort_bucket(keys: Array, cells: Array, low: int, high: int, spare: int) -> None:
    """A stable merge sort is reversed, so that the first entry to come out lies last."""
    for run in range(low, high, SHORT_RUN):
        for index in range(run + 1, min(run + SHORT_RUN, high)):
            key, cell, place = keys[at(index)], cells[at(index)], index
            while place > run and keys[at(place - 1)] > key:
                keys[at(place)], cells[at(place)] = keys[at(place - 1)], cells[at(place - 1)]
                place -= 1
            keys[at(place)], cells[at(place)] = key, cell
    width = SHORT_RUN
    while width < high - low:
        for left in range(low, high - width, 2 * width):
            if keys[at(left + width - 1)] > keys[at(left + width)]:
                merge(keys, cells, left, left + width, min(left + 2 * width, high), spare)
        width *= 2
    for step in range((high - low) // 2):
        one, other = at(low + step), at(high - 1 - step)
        keys[one], keys[other] = keys[other], keys[one]
        cells[one], cells[other] = cells[other], cells[one]


@kernel
def merge(keys: Array, cells: Array, low: int, middle: int, high: int, spare: int) -> None:
    for step in range(middle - low):
        keys[at(spare + step)], cells[at(spare + step)] = (
            keys[at(low + step)],
            cells[at(low + step)],
        )
    left, right, place, end = spare, middle, low, spare + middle - low
    while left < end:
        from_right = (right < high) & (keys[at(right)] < keys[at(left)])
        source = at(right if from_right else left)
        keys[at(place)], cells[at(place)] = keys[source], cells[source]
        # A bool counts as 0 or 1: a branch here would be guessed wrong half of the time.
        place, left, right = place + 1, left + (not from_right), right + from_right
