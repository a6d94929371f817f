"""What pupils get of a teacher's file."""

import pytest

from dedale.marking.exercises.statement import words_in
from dedale.marking.exercises.teachers_file import TeachersFile


def starter(source):
    return TeachersFile(source).handout().starter


@pytest.mark.parametrize(
    ("line", "given"),
    [
        ("x = é + 1  # SOLUTION", "x = ..."),
        ("é['='] += 1 # solution", "é['='] += ..."),
        ("return (n,\n            n + 1)  # SOLUTION", "return ..."),
        ("if n == 'é':  # SOLUTION\n        pass", "if ...:\n        pass"),
        ("while n:  # SOLUTION\n        pass", "while ...:\n        pass"),
        ("for i in range(n):  # SOLUTION\n        pass", "for i in ...:\n        pass"),
        ("if n:\n        pass\n    elif n < 0:  # SOLUTION\n        pass", "if n:\n        pass\n    elif ...:\n        pass"),
        ("n.append(1)  # SOLUTION", "..."),
        ("### BEGIN SOLUTION\n    n = 1\n    ### END SOLUTION\n    return n", "...\n    return n"),
        ("# DÉBUT SOLUTION\n    n = 1\n    # FIN SOLUTION", "..."),
        ("### BEGIN SOLUTION\n    n = 1\n    ### STARTER\n    # n = 0  # Mend it.\n    ### END SOLUTION", "n = 0  # Mend it."),
    ],
)  # fmt: skip
def test_a_marker_hides_its_part(line, given):
    assert starter(f"def f(n):\n    {line}\n") == f"def f(n):\n    {given}\n"


def test_a_function_with_no_marker_loses_its_body_and_its_comments_but_not_its_docstring():
    source = '''def f(n):
    """Doubles n."""
    # add n to itself
    return n + n
    # or else 2 * n

def g(n): return "é" * n
# The tests.
assert f(1) == 2 and g(0) == ""
'''
    assert starter(source) == (
        'def f(n):\n    """Doubles n."""\n    ...\n\ndef g(n): ...\n# The tests.\nassert f(1) == 2 and g(0) == ""\n'
    )


def test_what_only_the_decorators_use_goes_and_a_class_stays():
    source = '''"""# Title"""
import math
import random

from dedale import marked


class Box:
    pass


def shared():
    return math.pi


# How cases are drawn.
def cases(rng, size):
    return (random.random() + shared(),)


@marked(
    cases,
    build=lambda x: (Box(),),
)
def f(cases):
    return shared() + cases
'''
    assert starter(source) == (
        "import math\n\n\nclass Box:\n    pass\n\n\ndef shared():\n    return math.pi\n\n\ndef f(cases):\n    ...\n"
    )


def test_the_docstring_gives_the_title_the_statement_and_the_hints():
    docstring = "Before.\n# A title\n```\n# a comment\n```\n## Indices :\n1. One,\n   two.\n- Three.\n## More\nAfter."
    assert words_in(docstring) == (
        "A title",
        "Before.\n```\n# a comment\n```\n## More\nAfter.",
        ["One,\ntwo.", "Three."],
    )


def test_an_exercise_keeps_its_identity_when_only_its_wording_changes():
    def identity(statement, comment, answer):
        source = f'"""# {statement}"""\ndef f(n):\n    """{statement}"""\n    return {answer}  # {comment}\nassert f(2) == 4\n'
        return TeachersFile(source).handout().id

    assert identity("A", "a", "n + n") == identity("B", "b", "n + n") != identity("A", "a", "n * n")
