# Flooding a room
#
# Water spreads from one cell, ring after ring,
# until the walls stop it. Open a wall by
# changing a 1 to a 0.

grid = [
    [0, 0, 1, 1, 1, 1, 0],
    [0, 1, 0, 0, 0, 1, 0],
    [1, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 0, 0, 1, 0],
    [0, 1, 1, 1, 1, 0, 0],
]


def flood(grid, source):
    wet = {source}
    queue = [source]
    while queue:
        i, j = queue.pop(0)
        near = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
        for r, c in near:
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                if grid[r][c] == 0 and (r, c) not in wet:
                    wet.add((r, c))
                    queue.append((r, c))
    return len(wet)


print(flood(grid, (2, 3)), "cells are under water")
