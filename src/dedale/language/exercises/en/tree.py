"""# The leaves of a tree

The empty tree is `None`. A leaf is a node whose two subtrees are
empty. Write `leaves`, which returns how many leaves a tree has.

## Hints

1. Which two trees need no recursive call?
"""

from dedale import marked, trees


class Node:
    def __init__(self, left, value, right):
        self.left = left
        self.value = value
        self.right = right


def nodes(tree):
    if tree is None:
        return None
    left, value, right = tree
    return Node(nodes(left), value, nodes(right))


@marked(trees(), build=lambda tree: (nodes(tree),))
def leaves(tree):
    if tree is None:
        return 0
    if tree.left is None and tree.right is None:  # SOLUTION
        return 1
    return leaves(tree.left) + leaves(tree.right)  # SOLUTION


assert leaves(Node(Node(None, 2, None), 1, None)) == 1
