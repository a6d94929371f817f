"""A pupil's file against a teacher's: what is right, what is wrong, and what is said of it."""

from functools import cache

import pytest

from dedale.marking.exercises import jobs
from dedale.marking.exercises.judging import CaseBegun
from dedale.marking.exercises.offers import Offer
from dedale.marking.verdicts import Marking
from dedale.programs.jobs import End
from dedale.programs.program import Program
from tests.exercises import SOLUTIONS
from tests.jobs import said
from tests.marking.exercises.running import exercise, kinds, mark, play, words

NODE = """class Node:
    def __init__(self, value):
        self.value, self.left, self.right = value, None, None
"""
SIZE = """def size(tree):
    if tree is None:
        return 0
    return 1 + size(tree.left) + size(tree.right)
"""
MEAN = """def total(tree):
    return tree.value + total(tree.left) + total(tree.right) if tree else 0
def mean(tree):
    assert tree
    return total(tree) / size(tree)
"""
TEACHERS = f"""from dedale import marked, trees
{NODE}
def nodes(tree):
    if tree:
        node = Node(tree[1])
        node.left, node.right = nodes(tree[0]), nodes(tree[2])
        return node
@marked(trees(), build=lambda tree: (nodes(tree),), alias="taille")
{SIZE}""" + MEAN.replace("def mean", "@marked(trees(), build=nodes, points=2.5)\ndef mean")
PUPILS = NODE + SIZE + MEAN


@cache
def trees():
    return exercise(TEACHERS)


def declared(decorator, function):
    return exercise(f"from dedale import marked\n@marked({decorator})\n{function}")


def test_each_function_has_its_verdict_and_its_points():
    right = mark(PUPILS.replace("size", "taille"), trees())
    assert (right.kind, right.points, right.functions[0].title) == ("right", 3.5, "taille")
    wrong = mark(PUPILS.replace("/ size", "// size"), trees())
    assert (wrong.kind, kinds(wrong), wrong.points) == (
        "wrong",
        {"size": "right", "mean": "wrong"},
        1,
    )


@pytest.mark.parametrize("source", [PUPILS.replace("return 0", "return 1"), NODE + MEAN])
def test_one_slip_costs_once_and_no_function_meets_its_own_solution(source):
    marking = mark(source, trees())
    assert kinds(marking) == {"size": "wrong", "mean": "right"}
    assert "mean: Right, once size is right too." in words(marking)
    assert (
        "total(tree) /" not in trees().stand_ins["mean"]
        and "1 + size" not in trees().stand_ins["size"]
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "sentence"),
    [
        ("return 1 + size(tree.left)", "return 1 + size(tree)", 7, "pile up"),
        ("size(tree.right)", "size(tree.rigth)", 7, "“right”"),
        ("return 1 + size(tree.left) + size(tree.right)", "print(1 + size(tree.left) + size(tree.right))", 7, "prints, but returns nothing"),
        ("return 1 + size(tree.left)", "1 + size(tree.left)", 4, "on line 7, a value is worked out but not returned"),
        ("    if tree is None:", "    while tree:\n        tree = tree\n    if tree is None:", 5, "keeps running here"),
        ("def size(tree)", "def size(tree, n)", 4, "Keep size(tree)"),
        ("def size(tree)", "def sise(tree)", 0, "size(tree) is missing"),
        ("return 0\n", "return int(input())\n", 6, "waits for the keyboard"),
        ("return 0\n", "raise SystemExit\n", 6, "ends the whole program"),
    ],
)  # fmt: skip
def test_a_slip_is_wrong_with_its_own_sentence_and_its_line(old, new, line, sentence):
    marking = mark(PUPILS.replace(old, new, 1), trees())
    assert (marking.functions[0].kind, marking.functions[0].line) == ("wrong", line)
    assert sentence in words(marking)


def test_the_failing_case_is_the_smallest_and_can_be_pasted_and_played():
    source = PUPILS.replace(" + size(tree.right)", "")
    failing = mark(source, trees()).functions[0].failing
    *lines, call = failing.case.call.split("\n")
    exec(source + "\n".join(lines), names := {})
    assert (eval(call, names), failing.answer, failing.case.expected) == (1, "1", "2")
    trace = play(source, trees(), Offer("size", failing.place)).trace
    assert said(trace.outcome).startswith("The call returns 1. The exercise expects 2.")


@pytest.mark.parametrize(
    ("source", "files", "sentence"),
    [
        (PUPILS + "def g(:\n", {}, "Line 13"),
        ("from structures import *\n" + SIZE + MEAN, {}, "structures"),
        ("from structures import Node\n" + SIZE + MEAN, {"structures.py": "class Node"}, "structures.py"),
    ],
)  # fmt: skip
def test_only_what_cannot_be_read_or_found_is_unjudged(source, files, sentence):
    marking = mark(source, trees(), files)
    assert (set(kinds(marking).values()), sentence in words(marking)) == ({"unjudged"}, True)


def test_the_top_level_runs_and_prints_and_its_failure_stops_nothing():
    source = (
        "print('first')\nassert False\nimport no_such_module\n"
        + PUPILS
        + "print(size(None))\nwhile True: pass\n"
    )
    marking = mark(source, trees())
    assert (marking.kind, marking.output) == ("right", "first\n0\n")
    assert "when it is run. Line 2" in words(marking)
    watch = play(source, trees(), Offer("size", 0))
    assert (watch.output, watch.trace.blamed) == ("first\n0\n", [1])
    assert "The call returns 0. That is right." in said(watch.trace.outcome)


@pytest.mark.parametrize(
    ("decorator", "solution", "right", "wrong"),
    [
        ("[(3,)]", "return [1, n]", "return [1.0, 3]", "return (1, 3)"),
        ("[(3,)]", "return 0.1 + 0.2 + n", "return n + 0.2 + 0.1", "return 3.3001"),
        ("[(3,)], compare='close'", "return 1 / n", "return 0.3333333", "return 0.333"),
        ("[(3,)], compare='any order'", "return [[1], [n]]", "yield from ([3], [1])", "return [[1], [3], [3]]"),
        ("[(6,)], compare=lambda case, answer, _: case[0] % answer == 0", "return 2", "return 3", "return 0"),
        ("[([2, 1],)]", "n.sort()", "n.reverse()", "return sorted(n)"),
        ("[(2,)]", "print(n, n)", "print(2); print(2)", "print(2)"),
        ("[(3,)], calls='f'", "return n and f(n - 1) + 1", "return 1 + f(n - 1) if n else 0", "return n"),
        ("[(3,)]", "return {'a': float('inf'), 'b': {n}}", "return dict(b={3}, a=9e999)", "return {}"),
    ],
)  # fmt: skip
def test_each_comparison_tells_right_from_wrong(decorator, solution, right, wrong):
    made = declared(decorator, f"def f(n):\n    {solution}\n")
    assert [mark(f"def f(n):\n    {body}\n", made).kind for body in (right, wrong)] == [
        "right",
        "wrong",
    ]


def test_a_method_that_changes_its_object_is_judged_by_what_it_leaves():
    source = NODE + "    def grow(self):\n        self.left = Node(self.value + 1)\n"
    decorated = source.replace(
        "    def grow", "    @marked([(1,)], build=lambda n: (Node(n),))\n    def grow"
    )
    made = exercise("from dedale import marked\n" + decorated)
    assert mark(source + "        self.own_note = 0\n", made).kind == "right"
    wrong = mark(source.replace("self.left = ", "self.right = "), made)
    assert "It fails on Node(1).grow()." in words(wrong)
    assert "After your call: Node(value=1, left=None, right=Node(value=2" in words(wrong)


def test_what_survives_a_call_gets_a_fresh_start_and_a_remark():
    made = declared("[(1,), (2,)]", "def f(n):\n    return [n]\n")
    marking = mark("def f(n, seen=[]):\n    seen.append(n)\n    return seen\n", made)
    assert (marking.kind, "survive from one call" in words(marking)) == ("right", True)


@pytest.mark.parametrize(
    ("name", "old", "new", "sentence"),
    [
        ("shortest", "return path_to(cell, parent)", "return path_to(cell, parent)[::-1]", "backwards"),
        ("shortest", "return path_to(cell, parent)", "print(path_to(cell, parent))", "prints, but"),
        ("shortest", "    return None", "    return []", "must then be None"),
        ("way_out", "    return False", "    return None", "must then be False"),
        ("way_out", "return True", "return [cell]", "True or False"),
        ("breadth_first", "if near not in order", "if True", "comes back to"),
        ("breadth_first", "pop(0)", "pop()", "No breadth-first search"),
        ("neighbours", "j + 1 < len(grid[0])", "j + 1 < len(grid)", "len(grid[0]) columns"),
        ("neighbours", "j + 1 < len(grid[0]) and ", "", "runs off the grid"),
        ("astar", "return rows + columns", "return 0", "estimate: Its answer is not"),
        ("astar", "cost + estimate(near, goal)", "cost", "does not use estimate"),
        ("astar", "grid[r][c] != 1", "grid[r][c] == 0", "mud is taken for a wall"),
        ("dijkstra", "cost + weight", "cost + 1", "costs are ignored"),
    ],
)  # fmt: skip
def test_a_usual_slip_in_one_of_ours_is_named(name, old, new, sentence):
    marking = mark(SOLUTIONS[name]["en"].replace(old, new), name)
    assert (marking.kind, sentence in words(marking)) == ("wrong", True), words(marking)


def ended(*ends):
    course = jobs.marking(Program("pupil.py", ""), trees())
    next(course)
    with pytest.raises(StopIteration) as stop:
        for end in ends:
            course.send(end)
    return kinds(stop.value.value)


def test_a_lost_process_is_wrong_only_where_a_case_never_ended():
    on_a_case = {"CaseBegun": CaseBegun("size", 0)}
    stuck, dead = End(None, "fault.timeout", on_a_case), End(None, "fault.interpreter", on_a_case)
    assert ended(stuck, dead) == {"size": "wrong", "mean": "unjudged"}
    assert ended(End(None, "fault.timeout")) == {"size": "unjudged", "mean": "unjudged"}


def test_a_forged_message_spoils_nothing():
    assert ended(End(Marking([3]))) == {"size": "unjudged", "mean": "unjudged"}


def test_a_wasteful_recursion_is_given_more_steps_than_a_loop():
    made = declared(
        "[(22,)]",
        "def f(n):\n    a, b = 0, 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a\n",
    )
    marking = mark("def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\n", made)
    assert (marking.kind, marking.functions[0].remarks) == ("right", [])


def test_a_recursion_may_go_through_a_helper_but_repeated_examples_are_none():
    made = declared(
        "calls='f'", "def f(n):\n    return n and n + f(n - 1)\nassert f(1) + f(9) == 46\n"
    )
    helper = "def f(n):\n    def g(n):\n        return n and n + g(n - 1)\n    return g(n)\n"
    assert [mark(one, made).kind for one in (helper, "def f(n): return sum(range(n + 1))")] == [
        "right",
        "wrong",
    ]


def test_an_example_forbids_no_answer_that_the_comparison_allows():
    source = SOLUTIONS["breadth_first"]["en"]
    example = "assert breadth_first([[1, 2], [0], [0]], 0) == [0, 1, 2]\n"
    made = exercise(
        f"from dedale import graphs, marked\n@marked(graphs(goal=False, numbered=True), compare='bfs')\n{source}{example}"
    )
    backwards = source.replace("graph[vertex]", "graph[vertex][::-1]")
    assert (
        mark(backwards, made).kind,
        len(play(backwards, made, None, made.handout.board).visits) > 5,
    ) == ("right", True)
    assert "comes back to 0" in words(mark(source.replace("near not in order", "True"), made))


def test_a_blank_is_named_and_a_failed_assert_is_told_with_the_values_of_its_time():
    marking = mark(
        "def size(tree):\n    return ...\nx = [1]\nassert x == []\nx = [2]\n" + NODE, trees()
    )
    assert "line 2 still has three dots" in words(marking) and "x = [1]" in words(marking)


def test_a_function_that_must_use_a_faulty_one_is_still_right():
    source = SOLUTIONS["astar"]["en"].replace("rows + columns", "rows + column")
    assert kinds(mark(source, "astar")) == {"estimate": "wrong", "solve": "right"}


DOUBLING = """def show(items):
    for item in items:
        print(item)
def is_small(double):
    '''
    >>> double = 4
    >>> is_small(double)
    True
    '''
    return double < 9  # SOLUTION
def double(items):
    '''
    >>> items = [1, 2]
    >>> show(items)
    1
    2
    >>> show(double(items))
    2
    4
    '''
    return [2 * item for item in items]  # SOLUTION
"""


def test_a_doctests_variable_is_not_the_function_of_that_name():
    against = exercise(DOUBLING)
    calls = [case.call for case in against.handout.functions[1].cases]
    assert calls == ["items = [1, 2]\nshow(items)\nshow(double(items))"]
    marking = mark(DOUBLING.replace("< 9", "> 9"), against)
    assert kinds(marking) == {"is_small": "wrong", "double": "right"}


def test_what_is_printed_is_all_that_the_pasted_call_prints_with_no_quotes():
    marking = mark(DOUBLING.replace("2 * item", "3 * item"), exercise(DOUBLING))
    assert "You print: 1 ⏎ 2 ⏎ 3 ⏎ 6" in words(marking)
    assert "Expected: 1 ⏎ 2 ⏎ 2 ⏎ 4" in words(marking)


def test_three_dots_that_are_returned_are_shown_as_three_dots():
    against = exercise(DOUBLING)
    assert "Your answer: ..." in words(mark(against.handout.starter, against))


def test_a_crash_is_told_once_though_the_files_own_test_meets_it_too():
    against = exercise("def half(n):\n    return n // 2\nassert half(4) == 2\n")
    said = words(mark("def half(n):\n    return m // 2\nassert half(4) == 2\n", against))
    assert said.count("Line 2") == 1


def test_a_list_that_runs_backwards_is_said_to():
    backwards = SOLUTIONS["shortest"]["en"].replace("[cell] + path", "path + [cell]")
    assert "path_to: Its answer is backwards" in words(mark(backwards, "shortest"))


def test_a_function_that_prints_and_changes_its_argument_must_do_both():
    source = "def note(item, seen):\n    print(item)\n    seen.append(item)\n"
    against = exercise("from dedale import marked\n@marked([(1, [])])\n" + source)
    assert mark(source, against).kind == "right"
    for line in ("print(item)", "seen.append(item)"):
        assert mark(source.replace(line, "pass"), against).kind == "wrong"


def test_the_helper_of_a_pasted_method_is_hidden_with_it():
    source = """class Sum:
    def up_to(self, n):
        return self.down_from(n)
    def down_from(self, n):
        return n and n + self.down_from(n - 1)
assert Sum().up_to(3) == 6
"""
    assert "return" not in exercise(source).handout.starter
