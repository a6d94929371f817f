"""# The neighbours of a cell

In `grid`, 0 is a free cell and 1 is a wall; the cell `(i, j)` is in
row `i` and column `j`. The search is already written, but it can only
go right and down. Complete `neighbours` so that it returns all the
free cells beside `cell`, those to the left and above too.

## Hints

1. Run the program and see where the search gets stuck. Which way
   would it have to go next?
2. The cell to the left is `(i, j - 1)`, and the one above is
   `(i - 1, j)`. Each needs its own `if`, like the two that are there.
3. Mind the edges: in Python, index `-1` is not an error, it means the
   last item. Check that the index is at least 0.
4. For the left:
   ```
   if j - 1 >= 0 and grid[i][j - 1] == 0:
       free.append((i, j - 1))
   ```
   Do the same for the cell above, with `i - 1`.
"""

from dedale import marked, mazes

MAZES = mazes(
    """
    S..#E.
    ##.##.
    ...#..
    .###.#
    .....#
    """,
)


@marked(mazes(goal=False), compare="any order", alias="voisines")
def neighbours(grid, cell):
    i, j = cell
    free = []
    if j + 1 < len(grid[0]) and grid[i][j + 1] == 0:
        free.append((i, j + 1))  # to the right
    if i + 1 < len(grid) and grid[i + 1][j] == 0:
        free.append((i + 1, j))  # below
    ### BEGIN SOLUTION
    if j - 1 >= 0 and grid[i][j - 1] == 0:
        free.append((i, j - 1))
    if i - 1 >= 0 and grid[i - 1][j] == 0:
        free.append((i - 1, j))
    ### STARTER
    # # To do: the cell to the left, then the one above.
    ### END SOLUTION
    return free


@marked(MAZES, compare="path", points=0, given=True, alias="resoudre")
def solve(grid, start, goal):
    if grid[goal[0]][goal[1]] == 1:
        return None  # the goal is in a wall
    queue = [start]
    path = {start: [start]}
    while queue:
        cell = queue.pop(0)
        if cell == goal:
            return path[cell]
        for near in neighbours(grid, cell):
            if near not in path:
                path[near] = path[cell] + [near]
                queue.append(near)
    return None
