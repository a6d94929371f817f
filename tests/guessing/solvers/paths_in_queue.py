from collections import deque

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def shortest(grid, start, goal):
    if start == goal:
        return [start]
    queue = deque([(start, [start])])
    seen = {start}
    while queue:
        (r, c), route = queue.popleft()
        for dr, dc in DIRECTIONS:
            near = (r + dr, c + dc)
            if near[0] < 0 or near[1] < 0 or near[0] >= len(grid) or near[1] >= len(grid[0]):
                continue
            if grid[near[0]][near[1]] or near in seen:
                continue
            if near == goal:
                return route + [near]
            seen.add(near)
            queue.append((near, route + [near]))
    return []
