# La suite de Fibonacci
#
# Chaque terme est la somme des deux précédents.
# Pointez un appel dans l’arbre pour voir
# combien de fois il est refait.


def fibonacci(n):
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)


print(fibonacci(5))
