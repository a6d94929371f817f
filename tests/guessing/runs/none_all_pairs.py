far = [[0, 4, 1, 99], [4, 0, 2, 5], [1, 2, 0, 8], [99, 5, 8, 0]]
done = []
for k in range(4):
    done.append(k)
    for i in range(4):
        for j in range(4):
            far[i][j] = min(far[i][j], far[i][k] + far[k][j])
