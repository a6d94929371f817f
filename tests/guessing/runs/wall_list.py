WALLS = [(1, 1), (1, 2), (0, 2)]
todo, seen = [(0, 0)], {(0, 0)}
while todo:
    r, c = todo.pop(0)
    print((r, c))
    for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= a < 4 and 0 <= b < 5 and (a, b) not in WALLS and (a, b) not in seen:
            seen.add((a, b))
            todo.append((a, b))
