"""The tree of a loop over a frontier."""

import pytest

from dedale import load
from dedale.trace.recorder import record
from dedale.trace.recorder.tree import with_tree
from dedale.trace.tree import Fate
from tests.programs.trees import samples
from tests.programs.trees.running import entries_of, nodes_of, ran, tree_of

DOUBLING = """
def search(goal):
    todo = [1]
    while todo:
        n = todo.pop(0)
        if n == goal:
            return True
        todo += [m for m in (2 * n, 2 * n + 1) if m < 8]
"""
HEAP_SHAPED = [(-1, "1"), (0, "2"), (0, "3"), (1, "4"), (1, "5"), (2, "6"), (2, "7")]


@pytest.mark.parametrize(("goal", "found"), [(5, 4), (7, 6), (9, -1)])
def test_the_way_is_lit_only_if_the_loop_stops_on_an_entry(goal, found):
    tree = tree_of(f"{DOUBLING}search({goal})")
    assert (entries_of(tree), tree.found) == (HEAP_SHAPED, found)


def test_each_run_of_a_loop_makes_its_own_tree():
    assert [tree["taken"] for tree in ran(f"{DOUBLING}search(2), search(6)").trees] == [2, 6]


def test_tiles_are_a_square_and_the_path_beside_them_is_left_out():
    tree = tree_of(samples.TILES)
    assert (entries_of(tree)[0][1], tree.hidden) == ("1\v2\v3\n4\v0\v6\n7\v5\v8", [1])


def test_an_entry_may_be_visited_first_and_removed_afterwards():
    source = DOUBLING.replace("todo.pop(0)", "todo[0]") + "        del todo[0]\nsearch(9)"
    assert entries_of(tree_of(source)) == HEAP_SHAPED


def test_an_entry_that_another_line_removes_is_dropped_and_no_parent():
    source = DOUBLING.replace(
        "        todo +=", "        if n == 2: todo.remove(3)\n        todo +="
    )
    tree = tree_of(f"{source}search(9)")
    assert (entries_of(tree), tree.node(2).fate) == (HEAP_SHAPED[:5], Fate.DROPPED)


def test_an_object_that_holds_the_frontier_is_not_a_second_one():
    source = """
class Search:
    def __init__(self): self.open, self.done = [1], []
    def take(self): return self.open.pop(0)
    def note(self, n): self.done.append(n)
    def run(self):
        while self.open:
            n = self.take()
            self.note(n)
            self.open.extend(m for m in (2 * n, 2 * n + 1) if m < 8)
Search().run()
"""
    run = ran(source)
    assert ([tree["name"] for tree in run.trees], entries_of(run.trace.tree)) == (
        ["self.open"],
        HEAP_SHAPED,
    )


@pytest.mark.parametrize(
    "source",
    [
        "ring = [1]\nwhile ring:\n    ring = [m for n in ring for m in (2 * n, 2 * n + 1) if 1 < m < 9]",
        "pile = [3, 1, 2]\nwhile pile:\n    print(pile.pop())",
        "way = [1]\nwhile len(way) < 5:\n    way.append(max(way) + 1)",
        samples.ORDERINGS,
    ],
    ids=["rings", "never refilled", "never emptied", "a recursion's path"],
)  # fmt: skip
def test_what_is_no_frontier_has_no_tree_of_states(source):
    assert "states" not in [tree["kind"] for tree in ran(source).trees]


def test_our_backtracking_has_its_dead_ends_and_its_path():
    trace = with_tree(record(load("corridor"), "backtracking"))
    nodes = nodes_of(trace.tree)
    assert (len(nodes), [node.fate for node in nodes].count(Fate.UNDONE)) == (20, 9)
    assert len(trace.growth.path(trace.tree.found)) == len(trace.path) == max(trace.tree.depths())


@pytest.mark.parametrize("search", ["bfs", "dfs", "dijkstra", "astar"])
def test_the_way_down_to_the_goal_is_our_searchs_path(search):
    trace = with_tree(record(load("swamp"), search))
    way = [entries_of(trace.tree)[node][1] for node in trace.growth.path(trace.tree.found)]
    assert way == [trace.world.name(node) for node in trace.path]
