LAND = [[0, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 1, 0]]
todo, seen = [(1, 0, 0)], {(0, 0)}
while todo:
    steps, r, c = todo.pop(0)
    print((r, c))
    for a in (r - 1, r, r + 1):
        for b in (c - 1, c, c + 1):
            if 0 <= a < 4 and 0 <= b < 4 and LAND[a][b] == 0 and (a, b) not in seen:
                seen.add((a, b))
                todo.append((steps + 1, a, b))
