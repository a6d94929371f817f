"""# Backtracking

Complete the recursive function `explore`, which returns `True` if it
reaches the goal from `cell`, and `False` if not. The list `path`
leads from the start to the current cell, and `solve` returns it. At a
dead end, step back.

## Hints

1. From `cell`, the goal can be reached if it can be reached from one
   of its neighbours. Which function can tell you that?
2. Call `explore` on each neighbour that is not in `visited`. If it
   returns `True`, return `True` at once; if not, go on to the next.
3. When every neighbour has failed, `cell` is a dead end. It must
   leave `path`, but stay in `visited`.
4. In the loop:
   ```
   if near not in visited:
       if explore(grid, near, goal, path, visited):
           return True
   ```
   After the loop, remove the last cell of `path` with `pop()`.
"""

from dedale import marked, mazes

MAZES = mazes(
    """
    S....#
    .###.#
    ...###
    #.#...
    #...#E
    """,
)


def explore(grid, cell, goal, path, visited):
    path.append(cell)
    visited.add(cell)
    if cell == goal:
        return True
    for near in neighbours(grid, cell):
        ### BEGIN SOLUTION
        if near not in visited:
            if explore(grid, near, goal, path, visited):
                return True
        ### STARTER
        # pass  # To do: try to reach the goal from near.
        ### END SOLUTION
    ### BEGIN SOLUTION
    path.pop()
    ### STARTER
    # # To do: this is a dead end, so step back.
    ### END SOLUTION
    return False


@marked(MAZES, compare="path", given=True, alias="resoudre")
def solve(grid, start, goal):
    path = []
    if explore(grid, start, goal, path, set()):
        return path
    return None


def neighbours(grid, cell):
    i, j = cell
    around = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(r, c) for r, c in around
            if 0 <= r < len(grid) and 0 <= c < len(grid[0])
            and grid[r][c] != 1]
