SHAFT = [[1, 0, 1], [1, 0, 1], [1, 0, 1], [1, 0, 1], [1, 0, 1], [1, 1, 1]]
SHAFT += [[1, 1, 1]]
todo = [(0, 1, 0)]
while todo:
    r, c, steps = todo.pop(0)
    print((r, c))
    SHAFT[r][c] = 2
    for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if a >= 0 and SHAFT[a][b] == 0:
            todo.append((a, b, steps + 1))
