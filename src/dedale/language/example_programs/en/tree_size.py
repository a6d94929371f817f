# The size of a tree
#
# As for its height, the answer for a tree is
# made from the answers for its two subtrees.


class Node:
    def __init__(self, value, left=None, right=None):
        self.value = value
        self.left = left
        self.right = right


def size(tree):
    if tree is None:
        return 0
    return 1 + size(tree.left) + size(tree.right)


b = Node("B", Node("D"), Node("E"))
a = Node("A", b, Node("C"))
print(size(a))
