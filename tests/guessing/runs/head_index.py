LAND = [[0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]]


def around(r, c):
    cells = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
    return [(a, b) for a, b in cells if 0 <= a < 4 and 0 <= b < 5 and not LAND[a][b]]


waiting, head, far = [[0, 0]], 0, {(0, 0): 0}
while head < len(waiting):
    r, c = waiting[head]
    head += 1
    print((r, c))
    for near in around(r, c):
        if near not in far:
            far[near] = far[r, c] + 1
            waiting.append(list(near))
