U0 = 0
U1 = 1
N = 5

def fibo(n):
    if n == 0:
        return U0
    if n == 1:
        return U1
    return fibo(n - 1) + fibo(n - 2)

print(fibo(N))
