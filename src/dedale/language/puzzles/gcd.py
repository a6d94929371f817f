A = 96
B = 66

def gcd(a, b):
    if b == 0:
        return a
    return gcd(b, a % b)

print(gcd(A, B))
