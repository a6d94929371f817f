"""# The height of a tree

A binary tree is either `None`, the empty tree, or a tuple
`(left, value, right)`, where `left` and `right` are trees too.
Complete `height` so that it returns the number of nodes on the
longest branch, from the root down to a leaf. The empty tree has
height 0, and a single node has height 1.

## Hints

1. Suppose that the left subtree has height 3, and the right one
   height 1. What is the height of the whole tree?
2. The longest branch goes down one side only, that of the taller
   subtree. `max` gives the larger of two numbers.
3. Take the larger of `height(left)` and `height(right)`, and add 1
   for the root.
"""

from dedale import marked, trees


def count_nodes(tree):
    return 0 if tree is None else 1 + count_nodes(tree[0]) + count_nodes(tree[2])


def is_the_height(arguments, answer, expected):
    assert answer == expected or answer != count_nodes(*arguments), (
        "Your answer is the number of all the nodes. Count only those of the longest branch, "
        "which goes through just one of the two subtrees."
    )
    return answer == expected


@marked(trees(), compare=is_the_height, alias="hauteur")
def height(tree):
    if tree is None:
        return 0  # SOLUTION
    left, value, right = tree
    return 1 + max(height(left), height(right))  # SOLUTION


b = ((None, "D", None), "B", (None, "E", None))
a = (b, "A", (None, "C", None))
print(height(a))
