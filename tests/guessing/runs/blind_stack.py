LAND = [[0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]]

stack = [(0, 0)]
while stack:
    r, c = stack.pop()
    if not (0 <= r < 4 and 0 <= c < 5) or LAND[r][c]:
        continue
    print((r, c))
    LAND[r][c] = 2
    stack.extend([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])
