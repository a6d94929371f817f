import heapq

LAND = [[0, 0, 0, 0, 0, 0], [0, 1, 1, 1, 1, 0], [0, 0, 0, 0, 1, 0]]
heap, done = [(0, 0, 0)], set()
while heap:
    cost, r, c = heapq.heappop(heap)
    if (r, c) not in done:
        print((r, c))
        done.add((r, c))
        for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= a < 3 and 0 <= b < 6 and LAND[a][b] == 0:
                heapq.heappush(heap, (cost + 1, a, b))
