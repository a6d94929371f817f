"""# Is there a way out?

Complete `solve` so that it returns `True` if the goal can be reached
from the start, and `False` if not. The list `waiting` holds the cells
still to be visited, and the set `discovered` all those met so far.

## Hints

1. For now, only the start is visited. The same work must be done
   again, as long as a cell is waiting.
2. Replace the first `if` with `while`, and run the program. Why does
   it go round in circles?
3. Leave out the neighbours that are already in `discovered`. A new
   one goes in two places: in `discovered` and in `waiting`.
4. In the `for` loop:
   ```
   if near not in discovered:
       discovered.add(near)
   ```
   The line that adds `near` to `waiting` belongs under this `if` too.
"""

from dedale import marked, mazes

MAZES = mazes(
    """
    S..#...
    .#.#.#.
    .#...#.
    .####..
    ...#E.#
    """,
)


@marked(MAZES, compare="path", alias="resoudre")
def solve(grid, start, goal):
    waiting = [start]
    discovered = {start}
    ### BEGIN SOLUTION
    while waiting:
    ### STARTER
    # if waiting:  # To do: one turn is not enough.
    ### END SOLUTION
        cell = waiting.pop()
        if cell == goal:
            return True
        for near in neighbours(grid, cell):
            ### BEGIN SOLUTION
            if near not in discovered:
                discovered.add(near)
                waiting.append(near)
            ### STARTER
            # # To do: only if it is new.
            # waiting.append(near)
            ### END SOLUTION
    return False


def neighbours(grid, cell):
    i, j = cell
    around = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(r, c) for r, c in around
            if 0 <= r < len(grid) and 0 <= c < len(grid[0])
            and grid[r][c] != 1]
