"""A teacher's file becomes an exercise, or its first mistake is told on its line."""

import json

import pytest

from dedale import load
from dedale.language import LANGUAGES
from dedale.language.exercises import FIRST, NAMES, TEMPLATES, exercise_file
from dedale.marking.exercises.board_code import with_board
from dedale.marking.exercises.handout import Exercise
from dedale.marking.exercises.plain import from_plain, to_plain
from tests.marking.exercises.running import exercise, kinds, mark, review

HEAD = "from dedale import marked\n"
DOUBLE = "def f(n):\n    return 2 * n\n"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", [*NAMES, *TEMPLATES, FIRST])
def test_each_of_our_files_has_no_mistake(name, language):
    assert review(exercise_file(name, language)).mistake is None


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("def f(n)\n", 1, "colon"),
        (DOUBLE, 0, "No function is marked"),
        (DOUBLE + DOUBLE + "assert f(1) == 2\n", 1, "f is defined twice"),
        (DOUBLE + "assert f(1) == 2\nwhile True: pass\n", 4, "keeps running here"),
        (HEAD + "def g(n): return n + n\n@marked([(1,)], compare=lambda a, b, c: b == g(*a))\n" + DOUBLE, 3, "uses g, which solves"),
        (DOUBLE + "assert f(1) == 3\n", 3, "fails this assert"),
        ("@marked([(1,)])\n" + DOUBLE, 1, "from dedale import marked"),
        (HEAD + "@marked\n" + DOUBLE, 2, "with its brackets"),
        (HEAD + "@marked()\n" + DOUBLE, 2, "f has no case"),
        (HEAD + "@marked([1, 2])\n" + DOUBLE, 2, "write (1,)"),
        (HEAD + "@marked(3)\n" + DOUBLE, 2, "a list of tuples"),
        (HEAD + "@marked([(1, 2)])\n" + DOUBLE, 2, "f(1, 2) cannot be called"),
        (HEAD + "@marked([(1,)], compare='egal')\n" + DOUBLE, 2, '"any order"'),
        (HEAD + "@marked([(1,)], compare='bfs')\n" + DOUBLE, 2, "each case must be"),
        (HEAD + "@marked([(1,)], point=2)\n" + DOUBLE, 2, "point"),
        (HEAD + "@marked([(1,)], points='2')\n" + DOUBLE, 2, "points is a number"),
        (HEAD + "@marked([(1,)], given=True)\n" + DOUBLE, 2, "pupils would get the solution"),
        (HEAD + "@marked(lambda size: (size,))\n" + DOUBLE, 2, "a function of (rng, size)"),
        (HEAD + "@marked([(1,)], calls='g')\n" + DOUBLE, 2, "does not call g"),
        (HEAD + "class A: pass\n@marked([(A(),)])\n" + DOUBLE, 3, "holds an object"),
        (HEAD + "@marked([(0,)])\ndef f(n):\n    return 1 / n\n", 4, "fails on f(0)"),
        (HEAD + "@marked([(0,)])\ndef f(n):\n    assert n\n", 2, "refuses every case"),
        (HEAD + "@marked([(0,)])\ndef f(n):\n    while True: pass\n", 2, "does not end on f(0)"),
        (HEAD + "@marked([(0,)])\ndef f(n):\n    m = n  # SOLUTION\n    return n\n", 3, "already passes"),
        ("def f(n):\n    ### BEGIN SOLUTION\n    return n\n", 2, "has no ### END"),
        ("def f(n):  # SOLUTION\n    return n\n", 1, "there is none here"),
        ("def f(n):\n    ### BEGIN SOLUTION\n    if n:\n    ### END SOLUTION\n        return n\nassert f(1) == 1\n", 2, "not Python any more"),
        ('def f(n):\n    """\n    >>> f(1)\n    3\n    """\n    return 2 * n\n', 1, "gives 2 instead of 3"),
    ],
)  # fmt: skip
def test_a_mistake_is_told_on_its_line(source, line, words):
    reviewed = review(source)
    assert (reviewed.exercise, reviewed.line) == (None, line)
    assert words in reviewed.mistake.text("en") and reviewed.mistake.text("fr")


def test_a_link_holds_no_solution_and_answers_copied_from_it_do_not_pass_in_class():
    source = (
        HEAD
        + "@marked(lambda rng, size: (rng.randint(0, 9 * size),))\ndef f(n):\n    secret = n * n\n    return secret\n"
    )
    reviewed = review(source)
    link = json.dumps(to_plain(reviewed.handout))
    handout = from_plain(json.loads(link))
    assert ("secret" in link, handout, len(handout.functions[0].cases)) == (
        False,
        reviewed.handout,
        48,
    )
    table = {int(case.arguments): int(case.expected) for case in handout.functions[0].cases}
    copied = f"def f(n):\n    return {table}.get(n)\n"
    assert [mark(copied, one).kind for one in (Exercise(handout), reviewed.exercise)] == [
        "right",
        "wrong",
    ]


def test_a_case_that_the_solution_refuses_is_skipped():
    made = exercise(
        HEAD + "@marked([(-1,), (4,)])\ndef f(n):\n    assert n >= 0\n    return n + 1\n"
    )
    assert [case.arguments for case in made.handout.functions[0].cases] == ["4"]


def test_asserts_and_doctests_alone_are_enough_and_each_has_the_lines_that_it_needs():
    source = '''class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        """
        >>> other = Stack()
        >>> other.push(7)
        >>> print(other.pop())
        7
        """
        return self.items.pop()


unused = 0
stack = Stack()
stack.push(1)
stack.push(2)
assert stack.pop() == 2
assert stack.pop() < 2
'''
    made = exercise(source)
    (function,) = made.handout.functions
    filled = "stack = Stack()\nstack.push(1)\nstack.push(2)\n"
    assert [(case.call, case.expected) for case in function.cases] == [
        (filled + "stack.pop()", "2"),
        (filled + "stack.pop() == 2\nassert stack.pop() < 2", ""),
        ("other = Stack()\nother.push(7)\nprint(other.pop())", "'7'"),
    ]
    assert kinds(mark(source.replace("items.pop()", "items[-1]"), made)) == {"Stack.pop": "wrong"}
    right = mark(source, made)
    assert (right.kind, right.remarks[0].key) == ("right", "marked.only_examples")


@pytest.mark.parametrize(("name", "example"), [("maze", "corridor"), ("graph_class", "friends")])
def test_a_board_is_written_into_the_file(name, example):
    board = exercise(with_board(exercise_file(name, "en"), load(example))).handout.board
    assert (
        board.to_text().partition("positions")[0]
        == load(example).to_text().partition("positions")[0]
    )


def test_a_pasted_solution_hides_every_function_that_its_asserts_reach():
    reviewed = review(
        "def g(n):\n    return n\ndef unused(): pass\ndef f(n):\n    return g(n)\nx = f(1)\nassert x == 1\n"
    )
    assert (reviewed.hidden, reviewed.given) == ([2, 5], ["unused"])
