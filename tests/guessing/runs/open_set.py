LAND = [[0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]]


def around(r, c):
    cells = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
    return [(a, b) for a, b in cells if 0 <= a < 4 and 0 <= b < 5 and not LAND[a][b]]


def astar(start, goal):
    waiting, done, cost = {start}, set(), {start: 0}
    while waiting:
        best = min(waiting, key=lambda c: (cost[c] + abs(c[0] - goal[0]) + abs(c[1] - goal[1]), c))
        print(best)
        if best == goal:
            return cost[goal]
        for near in around(*best):
            if near not in cost:
                cost[near] = cost[best] + 1
                waiting.add(near)
        waiting.remove(best)
        done.add(best)


astar((2, 0), (3, 4))
