"""The tree of a recursion, its board and its prints."""

import pytest

from dedale.trace.growth import Growth
from dedale.trace.tree import Fate, call_text
from tests.jobs import said
from tests.programs.trees import samples
from tests.programs.trees.running import calls_of, nodes_of, ran, tree_of


def test_arguments_are_as_they_were_on_entry():
    source = "def eat(bag):\n    if bag:\n        bag.pop()\n        eat(bag)\neat([1, 2])"
    assert calls_of(tree_of(source)) == [
        "eat([1, 2]) = None",
        " eat([1]) = None",
        "  eat([]) = None",
    ]


def test_a_wrapper_and_a_method_that_only_shares_a_name_are_no_nodes():
    source = """
class Knot:
    def __init__(self, after): self.after = after
    def size(self): return 1 + (self.after.size() if self.after else 0)
class Rope:
    def size(self): return Knot(Knot(None)).size()
Rope().size()
"""
    assert calls_of(tree_of(source)) == ["size(Knot()) = 2", " size(Knot()) = 1"]


def test_several_outermost_calls_make_one_forest_and_other_functions_other_trees():
    run = ran(samples.TWO + "fibo(2)")
    assert [(tree["name"], tree["calls"], tree["depth"]) for tree in run.trees] == [
        ("fibo", 18, 5),
        ("down", 3, 3),
    ]
    assert (run.trace.tree.name, tree_of(samples.TWO, tree="2").name) == ("fibo", "down")


def test_a_lambda_and_an_operator_may_recurse():
    source = """
down = lambda n: n and down(n - 1)
class Chain:
    def __init__(self, n): self.rest = Chain(n - 1) if n else None
    def __len__(self): return 1 + (0 if self.rest is None else len(self.rest))
down(2), len(Chain(2))
"""
    assert [(tree["name"], tree["calls"]) for tree in ran(source).trees] == [
        ("down", 3),
        ("Chain", 3),
        ("__len__", 3),
    ]


def test_a_generator_is_one_node_however_often_it_goes_on():
    source = (
        "def count(n):\n    if n:\n        yield from count(n - 1)\n        yield n\nlist(count(2))"
    )
    assert calls_of(tree_of(source)) == [
        "count(2) = yield 1, 2",
        " count(1) = yield 1",
        "  count(0) = None",
    ]


@pytest.mark.parametrize("decorator", ["cache", "lru_cache(maxsize=9)"])
def test_a_caches_hit_is_a_leaf(decorator):
    source = samples.FIBONACCI.replace("fibo(5)", "fibo(3), fibo.cache_info().hits")
    run = ran(f"from functools import *\n@{decorator}\n{source}")
    assert calls_of(run.trace.tree)[-2:] == ["  fibo(0) = 0", " fibo(1) cached 1"]
    assert run.output == "2 1\n"


def test_no_repr_of_the_learners_is_called_and_values_are_cut():
    source = """
class Loud:
    def __repr__(self): print("called"); return ""
    def __eq__(self, other): print("called")
def down(n, things, text):
    return n and down(n - 1, things, text)
down(2, [Loud()] * 900, "x" * 5000)
"""
    run = ran(source)
    assert run.output == ""
    assert max(len(field) for text in run.trace.tree.texts for field in text.split("\t")) <= 60


def test_calls_with_the_same_arguments_have_one_label_and_cut_ones_do_not():
    assert len({node.label for node in nodes_of(tree_of(samples.FIBONACCI))}) == 6
    source = (
        "def down(t):\n    if t[30]:\n        down(t[:30] + [t[30] - 1] + t[31:])\ndown([2] * 60)"
    )
    tree = tree_of(source)
    assert (
        len({node.label for node in nodes_of(tree)}) == 3 > len(set(map(str.strip, calls_of(tree))))
    )


@pytest.mark.parametrize("lines_from", [0, 999], ids=["with lines", "without"])
@pytest.mark.parametrize(
    ("source", "undone"),
    [
        (samples.FIBONACCI, 0),
        (samples.ROOKS, 2),
        (samples.ORDERINGS, 15),
        ("def walk(n):\n    way.append(n)\n    for _ in range(n): walk(n - 1)\n    way.pop()\nway = []\nwalk(3)", 15),
        ("def fill(n):\n    seen[n] = 1\n    if n: fill(n - 1)\nseen = [0] * 4\nfill(3)", 0),
        ("def tally(n):\n    for _ in range(n):\n        total[0] += 1\n        tally(n - 1)\ntotal = [0]\ntally(2)", 0),
    ],
    ids=["fibonacci", "rooks", "orderings", "by itself", "flood", "counter"],
)  # fmt: skip
def test_only_a_choice_that_is_undone_is_red(source, undone, lines_from):
    fates = [node.fate for node in nodes_of(tree_of(source, lines_from=lines_from))]
    assert fates.count(Fate.UNDONE) == undone


@pytest.mark.parametrize("lines_from", [0, 999], ids=["with lines", "without"])
def test_the_board_is_as_each_call_found_it(lines_from):
    tree = tree_of(samples.ROOKS, lines_from=lines_from)
    growth = Growth(tree)
    boards = ["".join(tree.texts[w.text] for w in growth.table.at(at)) for at in growth.opened]
    assert (tree.table.name, boards[:3]) == ("hall", ["000000000", "100000000", "100001000"])
    assert boards[-1] == "010100001"


def test_of_two_lists_the_board_is_the_one_whose_writes_are_undone():
    source = "found = []\n" + samples.ORDERINGS.replace('print("".join(chosen))', "found.append(1)")
    assert tree_of(source).table.name == "chosen"


@pytest.mark.parametrize(
    "source",
    [
        samples.LINKED,
        "def size(t): return 1 + size(t[1]) + size(t[2]) if t else 0\nsize(('m', ('c', (), ('e', (), ())), ('t', (), ())))",
        "T = {'m': ['c', 't'], 'c': [None, 'e'], 'e': [None, None], 't': [None, None]}\ndef size(x): return 1 + sum(map(size, T[x])) if x else 0\nsize('m')",
    ],
    ids=["nodes", "tuples", "dictionary"],
)  # fmt: skip
def test_a_binary_tree_keeps_left_and_right_apart(source):
    tree = tree_of(source)
    assert vars(tree.walked) == {
        "labels": [*"mcet"],
        "lefts": [1, -1, -1, -1],
        "rights": [3, 2, -1, -1],
    }
    assert [node.vertex for node in nodes_of(tree) if node.vertex >= 0] == [0, 1, 2, 3]


def test_a_binary_tree_that_changes_is_not_drawn():
    swapping = samples.LINKED.replace(
        "print(knot.label)", "knot.left, knot.right = knot.right, None"
    )
    assert tree_of(swapping).walked is None


def test_a_print_belongs_to_the_call_that_made_it():
    tree = tree_of(samples.LINKED.replace("print(knot.label)", "print(knot.label, 1, end=' ')"))
    made = [(call_text(tree.texts[tree.node(node).label]), text) for _, node, text in tree.prints]
    assert made == [(f"visit(Knot('{label}'))", f"{label} 1") for label in "cemt"]


def test_an_endless_recursion_names_the_call_that_repeats():
    trace = ran(samples.ENDLESS).trace
    assert calls_of(trace.tree)[trace.tree.culprit].strip() == "halve(3, 4)"
    assert "halve(3, 4) is called again and again" in said(trace.outcome)


def test_one_that_never_repeats_is_told_by_its_first_calls():
    trace = ran("def down(n):\n    return n and down(n - 2)\ndown(3)").trace
    assert trace.tree.culprit == -1
    assert "down(3), down(1), down(-1), down(-3), down(-5)…" in said(trace.outcome)


def test_an_error_leaves_its_calls_under_way():
    tree = tree_of("def down(n):\n    return 1 / n + down(n - 1)\ndown(1)")
    assert (calls_of(tree), tree.is_complete) == (
        ["down(1)", " down(0) raised ZeroDivisionError"],
        True,
    )
