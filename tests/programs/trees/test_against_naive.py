"""Random programs have the tree that a naive tracer finds."""

import sys
from functools import cache
from random import Random
from textwrap import indent

import pytest

from dedale.trace.tree import NO_POSITION, Fate
from tests.programs.trees.running import calls_of, entries_of, nodes_of, tree_of

HEAD = """
def helper(bag):
    return sum(bag) % 3
class Box:
    def __init__(self):
        self.items = [0]
    def pop(self):
        return self.items.pop()
"""
STATEMENTS = [
    "total += {f}(n - 1, bag)",
    "total += {f}(n - 2, bag + [n])",
    "bag.append(n); total += {f}(n - 1, bag); bag.pop()",
    "total += helper(bag) + Box().pop()",
    "total += sum([{f}(n - k, bag=bag) for k in (2, 3)])",
    "total += max((2, 3), key=lambda k: {f}(n - k, []))",
    "if n == 2 and helper(bag) == 1: raise KeyError(n)",
    "try: total += {f}(n - 1, bag[:2])\nexcept KeyError: total += 1",
]


def random_recursion(dice):
    names = ["first", "second", "third"][: dice.randint(1, 3)]
    source = HEAD
    for name, following in zip(names, [*names[1:], names[0]], strict=True):
        lines = [dice.choice(STATEMENTS).format(f=dice.choice(names)) for _ in range(2)]
        lines.insert(0, f"total = {following}(n - 1, bag)")
        body = indent("\n".join(["if n < 1: return n", *lines, "return total"]), "    ")
        source += f"def {name}(n, bag):\n{body}\n"
    return names, source + f"try: first({dice.randint(4, 6)}, [1])\nexcept KeyError: pass\n"


def naive_calls(names, source):
    lines, stack = [], []

    def listen(frame, event, result):
        if frame.f_code.co_name not in names:
            return
        if event == "call":
            call = f"{frame.f_code.co_name}({frame.f_locals['n']}, {frame.f_locals['bag']})"
            stack.append(len(lines))
            lines.append(" " * (len(stack) - 1) + call)
        elif event == "return":
            lines[stack.pop()] += " raised KeyError" if result is None else f" = {result}"

    sys.setprofile(listen)
    try:
        exec(source, {})
    finally:
        sys.setprofile(None)
    return lines


@pytest.mark.parametrize("seed", range(40))
def test_the_tree_of_calls(seed):
    names, source = random_recursion(Random(seed))
    expected = naive_calls(names, source)
    lines_from = len(expected) * (seed % 2)  # the lines of any stretch leave the tree as it is
    found = calls_of(tree_of(source, lines_from=lines_from))
    assert [line.replace(" undone ", " = ") for line in found] == expected


OWN = """
import heapq, queue
from collections import deque
TIES = iter(range(9999))
class File:
    def __init__(self): self.items = []
    def put(self, x): self.items = self.items + [x]
    def get(self): x = self.items[0]; self.items = self.items[1:]; return x
    def __len__(self): return len(self.items)
class TwoStacks:
    def __init__(self): self.entry, self.exit = [], []
    def put(self, x): self.entry.append(x)
    def get(self):
        if not self.exit: self.exit, self.entry = self.entry[::-1], []
        return self.exit.pop()
    def __len__(self): return len(self.entry) + len(self.exit)
class Cell:
    def __init__(self, value, after): self.value, self.after = value, after
class Chain:
    def __init__(self): self.top = None
    def put(self, x): self.top = Cell(x, self.top)
    def get(self): x, self.top = self.top.value, self.top.after; return x
    def __bool__(self): return self.top is not None
"""
# How each is made, tested, added to and taken from; and which entry comes out.
FRONTIERS = {
    "deque": ("deque()", "f", "f.append(x)", "f.popleft()", "oldest"),
    "deque, backwards": ("deque()", "f", "f.appendleft(x)", "f.pop()", "oldest"),
    "list": ("[]", "len(f) > 0", "f += [x]", "f.pop(0)", "oldest"),
    "stack": ("[]", "f != []", "f.append(x)", "f.pop()", "newest"),
    "stack, backwards": ("[]", "f", "f.insert(0, x)", "f.pop(0)", "newest"),
    "heap": ("[]", "f", "heapq.heappush(f, (x, next(TIES)))", "heapq.heappop(f)[0]", "least"),
    "sorted": ("[]", "f", "f.append((x, next(TIES))); f.sort()", "f.pop(0)[0]", "least"),
    "Queue": ("queue.Queue()", "not f.empty()", "f.put(x)", "f.get()", "oldest"),
    "PriorityQueue": (
        "queue.PriorityQueue()",
        "f.qsize()",
        "f.put((x, next(TIES)))",
        "f.get()[0]",
        "least",
    ),
    "own File": ("File()", "f", "f.put(x)", "f.get()", "oldest"),
    "two stacks": ("TwoStacks()", "f", "f.put(x)", "f.get()", "oldest"),
    "linked cells": ("Chain()", "f", "f.put(x)", "f.get()", "newest"),
}
SEARCH = """
def moves(n):
    return [(n * a + b) % {size} for a, b in {moves}]
def search():
    f, done, x = {make}, set(), 1
    {add}
    while {test}:
        n = {take}
        if n in done:
            continue
        done.add(n)
        for x in moves(n):
            if x not in done:
                {add}
search()
"""


@cache
def naive_entries(size, moves, order):
    """Small numbers are one object however often they wait, which makes them hard to tell apart."""
    entries, waiting, done, taken = [(-1, "1")], [(1, 0)], set(), []
    while waiting:
        n, node = {"oldest": waiting[0], "newest": waiting[-1], "least": min(waiting)}[order]
        waiting.remove((n, node))
        taken.append(node)
        if n not in done:
            done.add(n)
            for x in ((n * a + b) % size for a, b in moves):
                if x not in done:
                    waiting.append((x, len(entries)))
                    entries.append((node, str(x)))
    return entries, taken


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", FRONTIERS)
def test_the_tree_of_states(kind, seed):
    dice, (make, test, add, take, order) = Random(seed), FRONTIERS[kind]
    size = [23, 101, 251][seed]
    moves = tuple((dice.randint(2, 9), dice.randint(2, 20)) for _ in range(3))
    parts = {"make": make, "test": test, "add": add, "take": take}
    tree = tree_of(OWN + SEARCH.format(size=size, moves=moves, **parts))
    entries, taken = naive_entries(size, moves, order)
    nodes = nodes_of(tree)
    assert [entry[:2] for entry in entries_of(tree)] == entries
    assert sorted(range(len(nodes)), key=lambda node: nodes[node].closed) == taken
    assert all(node.closed != NO_POSITION and node.fate == Fate.FINISHED for node in nodes)
