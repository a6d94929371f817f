"""# A binary search tree

In a binary search tree, each node has only smaller values in its left
subtree, and only larger ones in its right subtree. Complete
`contains` so that it returns `True` if `key` is in the tree, and
`False` if not. Going down a single branch is enough.

## Hints

1. There are two base cases: the tree is empty, or its root holds
   `key`.
2. If `key < value`, only one subtree can hold it. Which one?
3. The answer of the recursive call must be passed on:
   ```
   if key < value:
       return contains(left, key)
   ```
   Then deal with the other side.
"""

from dedale import marked, trees


def cases(rng, size):
    (tree,) = trees(search=True)(rng, size)
    return tree, rng.randint(1, 3 * size + 1)


@marked(cases, alias="recherche")
def contains(tree, key):
    if tree is None:
        return False
    left, value, right = tree
    ### BEGIN SOLUTION
    if key == value:
        return True
    if key < value:
        return contains(left, key)
    return contains(right, key)
    ### STARTER
    # return key == value  # To do: look below the root too.
    ### END SOLUTION


small = ((None, 1, None), 3, ((None, 4, None), 6, None))
large = ((None, 9, None), 12, (None, 15, None))
print(contains((small, 8, large), 4))
