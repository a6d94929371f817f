"""# A first recursion

A recursive function calls itself on a smaller problem, until it
reaches a base case, which needs no call. Replace each `...` so that
`power` returns `x` to the power `n`, where `n` is a whole number, 0
or more. Use no loop and no `**`.

## Hints

1. If you knew `power(2, 4)`, how would you get `power(2, 5)`?
2. Each call lowers `n` by 1, so the base case is `n == 0`. Any number
   to the power 0 is 1.
3. The last line returns `x` times `power(x, n - 1)`. Run the program,
   and watch the answers climb back up the calls.
"""

from dedale import marked

CASES = [(x, n) for x in (2, 3, 5, 10) for n in range(9)]


@marked(CASES, calls="power", alias="puissance")
def power(x, n):
    if n == 0:
        return 1  # SOLUTION
    return x * power(x, n - 1)  # SOLUTION


print(power(2, 5))
