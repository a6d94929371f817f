LABY = ["...#.", "...#.", "...#."]
file, vus = [(0, 0)], [[False] * 5 for _ in LABY]
vus[0][0] = True
while file:
    i, j = file.pop(0)
    print((i, j))
    for a, b in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
        if 0 <= a < 3 and 0 <= b < 5 and LABY[a][b] != "#" and not vus[a][b]:
            vus[a][b] = True
            file.append((a, b))
