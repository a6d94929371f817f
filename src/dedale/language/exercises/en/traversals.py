"""# Three traversals of a tree

`preorder` lists the values of a tree: its root, then its left
subtree, then its right one. On that model, write `inorder`, which
puts the root between the two subtrees, and `postorder`, which puts it
after them. The left subtree always comes before the right.

## Hints

1. The base case is the same for all three: the empty tree gives the
   empty list.
2. In `preorder`, `+` joins three lists. Which of them has to move?
3. The subtrees are traversed in the same way as the whole tree, so
   `inorder` calls `inorder`, and not `preorder`. Here it should give
   D, B, E, A, C.
"""

from dedale import marked, trees


def preorder(tree):
    if tree is None:
        return []
    left, value, right = tree
    return [value] + preorder(left) + preorder(right)


@marked(trees(), alias="infixe")
def inorder(tree):
    if tree is None:
        return []
    left, value, right = tree
    return inorder(left) + [value] + inorder(right)


@marked(trees(), alias="suffixe")
def postorder(tree):
    if tree is None:
        return []
    left, value, right = tree
    return postorder(left) + postorder(right) + [value]


b = ((None, "D", None), "B", (None, "E", None))
a = (b, "A", (None, "C", None))
print(inorder(a))
print(postorder(a))
