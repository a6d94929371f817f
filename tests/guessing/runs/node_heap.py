from heapq import heappop
from heapq import heappush as put

LAND = [[0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]]


def around(r, c):
    cells = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
    return [(a, b) for a, b in cells if 0 <= a < 4 and 0 <= b < 5 and not LAND[a][b]]


class Step:
    def __init__(self, cell, before):
        self.before, self.cell = before, cell
        self.cost = before.cost + 1 if before else 0

    def __lt__(self, other):
        return (self.cost, self.cell) < (other.cost, other.cell)


def search():
    heap, seen = [Step((0, 0), None)], {(0, 0)}
    while heap:
        step = heappop(heap)
        print(step.cell)
        if step.cell == (2, 4):
            path = []
            while step:
                path.append(step.cell)
                step = step.before
            path.reverse()
            return path
        for near in around(*step.cell):
            if near not in seen:
                seen.add(near)
                put(heap, Step(near, step))


search()
