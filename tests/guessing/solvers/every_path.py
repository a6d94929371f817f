def best(grid, cell, goal, trail=()):
    """Slow but right: it tries every path."""
    trail = (*trail, cell)
    if cell == goal:
        return trail
    found = []
    r, c = cell
    for y, x in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
        if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and not grid[y][x] and (y, x) not in trail:
            found.append(best(grid, (y, x), goal, trail))
    return min((path for path in found if path), key=len, default=None)
