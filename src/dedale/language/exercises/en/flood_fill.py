"""# Flood fill

The paint bucket of a drawing program colours a whole area at once. In
`grid`, 0 is a blank cell, 1 a wall and 2 a painted cell. Complete
`fill` so that it paints `cell`, which is blank, and every cell that
can be reached from it. It changes the grid, and returns nothing.

## Hints

1. To fill from a cell is to paint it, then to fill from each of its
   neighbours that is still blank.
2. There is no need for a set of visited cells: the paint shows where
   you have been. So paint a cell before the recursive calls.
3. `neighbours` gives walls and painted cells too. In the loop:
   ```
   if grid[r][c] == 0:
   ```
   Under this test, call `fill` on the cell `(r, c)`.
"""

from dedale import marked, mazes

MAZES = mazes(
    """
    ..#...#.
    .#..S.#.
    .#.#..#.
    ..#..#..
    ...##...
    """,
    goal=False,
)


@marked(MAZES, alias="remplir")
def fill(grid, cell):
    i, j = cell
    grid[i][j] = 2
    for r, c in neighbours(grid, cell):
        ### BEGIN SOLUTION
        if grid[r][c] == 0:
            fill(grid, (r, c))
        ### STARTER
        # pass  # To do: let the paint spread.
        ### END SOLUTION


def neighbours(grid, cell):
    i, j = cell
    around = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(r, c) for r, c in around
            if 0 <= r < len(grid) and 0 <= c < len(grid[0])]
