import heapq


def astar(grid, start, goal):
    heap = [(0, start)]
    cost, came_from = {start: 0}, {}
    while heap:
        _, cell = heapq.heappop(heap)
        if cell == goal:
            path = [cell]
            while path[-1] in came_from:
                path.append(came_from[path[-1]])
            return [list(step) for step in reversed(path)]
        r, c = cell
        for near in [(r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)]:
            y, x = near
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and not grid[y][x]:
                if cost[cell] + 1 < cost.get(near, 10**9):
                    cost[near], came_from[near] = cost[cell] + 1, cell
                    heapq.heappush(heap, (cost[near] + abs(y - goal[0]) + abs(x - goal[1]), near))
