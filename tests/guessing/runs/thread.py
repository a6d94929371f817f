LAND = [[0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]]


def around(r, c):
    cells = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
    return [(a, b) for a, b in cells if 0 <= a < 4 and 0 <= b < 5 and not LAND[a][b]]


fil, vus = [(0, 0)], {(0, 0)}
print(fil[0])
while fil[-1] != (3, 2):
    libres = [v for v in around(*fil[-1]) if v not in vus]
    if libres:
        print(libres[0])
        vus.add(libres[0])
        fil.append(libres[0])
    else:
        fil.pop()
