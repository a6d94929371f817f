# Traversing an expression
#
# This tree is (1 + 2) * (3 + 4). It is worked
# out in postorder: both subtrees first, and
# then their root.


class Node:
    def __init__(self, value, left, right):
        self.value = value
        self.left = left
        self.right = right


def result(tree):
    if tree.left is None:
        return tree.value
    a = result(tree.left)
    b = result(tree.right)
    if tree.value == "+":
        return a + b
    return a * b


def leaf(number):
    return Node(number, None, None)


first = Node("+", leaf(1), leaf(2))
second = Node("+", leaf(3), leaf(4))
print(result(Node("*", first, second)))
