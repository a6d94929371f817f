def reachable(grid, cell, goal):
    r, c = cell
    if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]):
        return False
    row = grid[r]
    if row[c] != 0:
        return False
    if cell == goal:
        return True
    row[c] = 2
    return any(reachable(grid, n, goal) for n in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)])
