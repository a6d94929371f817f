"""Runs a file on its own data, in this process, and reads its tree."""

from dedale.programs.jobs import Job
from dedale.programs.watching.choosing import Choice
from dedale.trace.tree import FIELD, Fate, call_text
from tests.jobs import within_folder


def ran(source, **choice):
    def course(program):
        return (yield Job("on_own_data", program, (Choice(**choice),))).result

    return within_folder(course, source, None, {})


def tree_of(source, **choice):
    return ran(source, **choice).trace.tree


def nodes_of(tree):
    return [tree.node(number) for number in range(len(tree))]


def calls_of(tree):
    """Each is indented by its depth, with its fate if that is not the usual one, and its answer."""
    lines = []
    for node, depth in zip(nodes_of(tree), tree.depths(), strict=True):
        fate = Fate(node.fate).name.lower() if node.fate else "="
        answer = f" {fate} {tree.texts[node.answer]}" if node.closed < 2**31 - 1 else ""
        lines.append(" " * (depth - 1) + call_text(tree.texts[node.label]) + answer)
    return lines


def entries_of(tree):
    """Each is its parent's number, and its fields."""
    return [(node.parent, *tree.texts[node.label].split(FIELD)[1:]) for node in nodes_of(tree)]
