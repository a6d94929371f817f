LEFT = 1
RIGHT = 1
N = 4
K = 2

def pascal(n, k):
    if k == 0:
        return LEFT
    if k == n:
        return RIGHT
    return pascal(n - 1, k - 1) + pascal(n - 1, k)

print(pascal(N, K))
