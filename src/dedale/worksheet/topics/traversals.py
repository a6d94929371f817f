"""A binary tree, and the orders in which its four traversals visit it."""

from collections import deque
from dataclasses import dataclass
from string import ascii_uppercase

from dedale.drawing.paper.boxes import draw_disc
from dedale.drawing.paper.figure import Figure
from dedale.drawing.paper.tree import draw_tree
from dedale.language import say
from dedale.worksheet.blocks import paragraph, pictured, writing_lines
from dedale.worksheet.topics.problem import Task, TopicProblem
from dedale.worksheet.topics.settings import BinaryTree
from dedale.worksheet.topics.variations import between, shuffled
from dedale.worlds import NONE
from dedale.worlds.maze.generators.dice import Dice

DISC = 7.5


@dataclass(frozen=True)
class BinaryNode:
    letter: str
    left: "BinaryNode | None"
    right: "BinaryNode | None"


def prefix(node: BinaryNode | None) -> list[str]:
    return [node.letter, *prefix(node.left), *prefix(node.right)] if node else []


def infix(node: BinaryNode | None) -> list[str]:
    return [*infix(node.left), node.letter, *infix(node.right)] if node else []


def postfix(node: BinaryNode | None) -> list[str]:
    return [*postfix(node.left), *postfix(node.right), node.letter] if node else []


def breadth(root: BinaryNode | None) -> list[str]:
    letters, queue = [], deque([root])
    while queue:
        if node := queue.popleft():
            letters.append(node.letter)
            queue += node.left, node.right
    return letters


TRAVERSALS = {"prefix": prefix, "infix": infix, "postfix": postfix, "breadth": breadth}


def traversals_problem(topic: BinaryTree, dice: Dice, _: bool) -> TopicProblem:
    language, letters = topic.language, shuffled(dice, ascii_uppercase)[: topic.size]
    root = random_tree(letters, topic.size.bit_length() + 1, dice)
    while len({tuple(order(root)) for order in TRAVERSALS.values()}) < len(TRAVERSALS):
        root = random_tree(letters, topic.size.bit_length() + 1, dice)
    title, tasks = say(language, "worksheet.binary_title"), {}
    for name, order in TRAVERSALS.items():
        wording, answer = say(language, f"worksheet.order_{name}"), ", ".join(order(root))
        tasks[name] = Task(wording, [writing_lines([""])], [paragraph(answer)])
    given = [paragraph(say(language, "worksheet.binary_rules")), pictured(drawn(root), title)]
    return TopicProblem(title, language, given, tasks, topic.size)


def random_tree(letters: str, levels: int, dice: Dice) -> BinaryNode | None:
    """It has at most that many levels."""
    if not letters:
        return None
    others, most = letters[1:], 2 ** (levels - 1) - 1  # that either subtree can hold
    cut = between(dice, max(0, len(others) - most), min(len(others), most))
    left, right = (random_tree(part, levels - 1, dice) for part in (others[:cut], others[cut:]))
    return BinaryNode(letters[0], left, right)


def drawn(root: BinaryNode | None) -> Figure:
    """An only child has an empty place beside it, so that it leans to its own side."""
    parents: list[int] = []
    discs: list[Figure | None] = []

    def add(node: BinaryNode | None, parent: int) -> None:
        number = len(parents)
        parents.append(parent)
        discs.append(draw_disc(node.letter, DISC) if node else None)
        if node and (node.left or node.right):
            add(node.left, number)
            add(node.right, number)

    add(root, NONE)
    return draw_tree(parents, discs)
