import numpy as np

land = np.array([[1, 1, 0, 1], [0, 1, 1, 1], [1, 1, 0, 0]])
far = np.full(land.shape, -1)
far[0, 0] = 0
todo = [(0, 0)]
for r, c in todo:
    print((r, c))
    for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= a < 3 and 0 <= b < 4 and land[a, b] and far[a][b] < 0:
            far[a][b] = far[r, c] + 1
            todo.append((a, b))
