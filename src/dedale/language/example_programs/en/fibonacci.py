# Fibonacci numbers
#
# Each is the sum of the two before it. Point at
# a call in the tree to see how many times the
# same one is made.


def fibonacci(n):
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)


print(fibonacci(5))
