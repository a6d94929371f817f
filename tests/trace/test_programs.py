"""What is told of a learner's run."""

import pytest

from dedale import Maze
from dedale.worlds import NONE
from tests.jobs import traced
from tests.page import programs
from tests.traces import ended, rows_of, steps, story

MAZE = Maze.from_text("S.\n.#\nE#")


def test_a_frontier_is_told_under_its_own_name_with_no_reasons():
    assert story(traced(programs.SOLVER, MAZE))[:6] == [
        "The program is about to start.",
        "(0, 0) joins queue.",
        "(0, 0) is taken from queue. (0, 1) and (1, 0) join queue.",
        "(0, 1) is taken from queue.",
        "(1, 0) is taken from queue. (2, 0) joins queue.",
        "(2, 0) is taken from queue. (2, 0) is the goal.",
    ]


def test_a_trail_steps_back():
    told = story(traced(programs.BACKTRACKER, MAZE))
    first = told.index("Into (0, 0).")
    assert told[first + 1 : first + 4] == [
        "Into (0, 1).",
        "Stepping back from (0, 1).",
        "Into (1, 0).",
    ]


def test_what_a_call_does_as_it_gives_up_belongs_to_its_step_back():
    source = programs.BACKTRACKER.replace("path]\n", "path]\n    print('giving up')\n")
    trace = traced(source, MAZE)
    printed = (text for cursor, text in steps(trace) if cursor.entries[trace.roles["prints"]])
    assert next(printed) == "Stepping back from (0, 1)."


def test_with_no_search_a_step_is_a_line():
    source = "def double(n):\n    return 2 * n\nrow = []\neight = double(4)\nprint(eight)\n"
    assert story(traced(source))[2:-1] == [
        "row is assigned.",
        "Line 4 runs.",
        "Calling double(4).",
        "End of double(4).",
        "Now eight = 8.",
        "Printing “8”.",
    ]


QUEUE_CLASS = """
class Agenda:
    def __init__(self):
        self.costs = {}
    def put(self, town, cost):
        self.costs[town] = cost
    def drop(self, town):
        del self.costs[town]
    def take(self):
        town = min(self.costs, key=self.costs.get)
        del self.costs[town]
        return town
roads = {"A": {"B": 9, "C": 1, "E": 30}, "B": {"D": 1}, "C": {"B": 1}, "D": {}, "E": {}}
agenda, best, town = Agenda(), {"A": 0}, None
agenda.put("A", 0)
while town != "D":
    town = agenda.take()
    for near, length in roads[town].items():
        if best[town] + length < best.get(near, 99):
            if near in best:
                agenda.drop(near)
            best[near] = best[town] + length
            agenda.put(near, best[near])
"""


def names_in(cursor, entries):
    return [cursor.trace.world.name(cursor.trace.row(entry).node) for entry in entries]


def test_a_queue_class_lists_no_entry_that_it_deleted_nor_an_order_that_was_not_seen():
    trace = traced(QUEUE_CLASS)
    assert names_in(ended(trace), ended(trace).waiting) == ["E"]
    assert trace.containers[trace.frontier].title == "watch.partly_taken"


def test_a_search_from_both_ends_is_painted_from_both():
    trace = traced(programs.FROM_BOTH_ENDS)
    cursor = ended(trace)
    assert names_in(cursor, cursor.entries[trace.roles["visited"]]) == [*"AGBFCE"]
    assert "G is taken from back. F joins back." in story(trace)


def test_distances_are_not_taken_for_vertices():
    source = """
links = [[1, 2], [0, 3], [0, 4], [1], [2]]
table, found, queue = [0, None, None, None, None], [], [0]
while queue:
    here = queue.pop(0)
    for near in links[here]:
        if table[near] is None:
            table[near] = far = table[here] + 1
            found.append(far)
            queue.append(near)
"""
    trace = traced(source)
    variables = [(trace.text_of(row).split("\t"), row.node) for row in rows_of(trace, "variables")]
    assert {fields[1] for fields, node in variables if node != NONE} == {"here", "near"}
    lists = {int(f[3]) for f, _ in variables if f[1:2] in (["table"], ["found"])}
    assert {row.node for row in rows_of(trace) if row.container in lists} == {NONE}


TREE = """
below = {"A": ["B", "C"], "B": [None], "C": [None]}
def show(name):
    if name is None:
        return
    print(name)
    for child in below[name]: show(child)
show("A")
"""


def test_no_call_is_under_way_once_the_program_has_ended_yet_its_variables_show():
    trace = traced(TREE.replace("show(child)", "show(child)\n    return name and 0"))
    held = {role: len(ended(trace).entries[number]) for role, number in trace.roles.items()}
    assert (held["calls"], held["trail"], held["ended"], held["variables"]) == (0, 0, 1, 3)


def test_a_step_lights_a_line_of_its_own_call():
    trace = traced(TREE)
    lit = {text: trace.source[cursor.lit_line(by_line=False)] for cursor, text in steps(trace)}
    assert lit["Into B."] == lit["B is finished."] == "    for child in below[name]: show(child)"


@pytest.mark.parametrize(
    ("endless", "is_followed"), [("def f(): f()", True), ("f = lambda: f()", False)]
)
def test_a_run_is_followed_past_a_recursion_error_or_else_says_so(endless, is_followed):
    trace = traced(f"{endless}\ntry:\n    f()\nexcept RecursionError:\n    pass\n{TREE}")
    assert ("Into C." in story(trace)) == is_followed
    assert ("the rest of the run is not shown" in story(trace)[-1]) != is_followed
    assert ended(trace).entries[trace.roles["calls"]] == []
