from math import inf

COST = [
    [0, 4, 1, inf, inf],
    [4, 0, 2, 5, inf],
    [1, 2, 0, 8, 9],
    [inf, 5, 8, 0, 1],
    [inf, inf, 9, 1, 0],
]


def dijkstra(source):
    far, done = [inf] * 5, [False] * 5
    far[source] = 0
    for _ in range(5):
        u = min((v for v in range(5) if not done[v]), key=far.__getitem__)
        print(u)
        done[u] = True
        for v in range(5):
            if far[u] + COST[u][v] < far[v]:
                far[v] = far[u] + COST[u][v]


dijkstra(0)
