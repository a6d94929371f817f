"""# Permutations

A permutation of a list holds the same items, in some order.
`permutations` must return all those of `items`, as a list of lists in
any order; there is at least one item, and no two are equal. Complete
the recursive function `extend`, which adds to `found` all those that
begin with `chosen`.

## Hints

1. Backtracking has three steps: make a choice, explore all that
   follows from it, then undo it.
2. For each item that is not yet in `chosen`: add it, call `extend`,
   then take it off with `chosen.pop()`.
3. The list `chosen` goes on changing after it is complete. So what
   goes into `found` must be a copy: `list(chosen)`.
"""

from dedale import marked

LISTS = [[1], [1, 2], [2, 1], [1, 2, 3], [7, 0, 4], ["a", "b", "c"], [1, 2, 3, 4], [5, 3, 1, 2, 4]]
CASES = [(items,) for items in LISTS]


@marked(CASES, compare="any order", calls="permutations")
def permutations(items):
    found = []

    def extend(chosen):
        if len(chosen) == len(items):
            ### BEGIN SOLUTION
            found.append(list(chosen))
            ### STARTER
            # pass  # To do: keep this permutation.
            ### END SOLUTION
        for item in items:
            ### BEGIN SOLUTION
            if item not in chosen:
                chosen.append(item)
                extend(chosen)
                chosen.pop()
            ### STARTER
            # pass  # To do: choose, explore, undo.
            ### END SOLUTION

    extend([])
    return found


print(permutations([1, 2, 3]))
