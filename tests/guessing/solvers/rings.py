def steps(grid, start, goal):
    free = {(r, c) for r in range(len(grid)) for c in range(len(grid[0])) if grid[r][c] == 0}
    ring, count = {start}, 0
    while ring:
        if goal in ring:
            return count
        free -= ring
        ring = {n for r, c in ring for n in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]} & free
        count += 1
    return None
