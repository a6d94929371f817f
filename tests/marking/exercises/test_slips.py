"""A dozen kinds of slip, each put into each of our searches, under both Run and Check.

What a slip does is found here by plain Python, on boards that the marking does not use.
"""

import ast
import copy
import random
import re
import sys
import traceback
from collections import Counter

import pytest

from dedale.language import LANGUAGES
from dedale.marking.exercises.boards import posed_by
from dedale.marking.exercises.offers import is_no_search
from dedale.marking.exercises.our_exercises import our_exercise
from dedale.marking.exercises.values import arguments_in, arguments_text
from dedale.marking.verdicts import Marking
from tests.exercises import SEARCH_NAMES, SOLUTIONS
from tests.jobs import said
from tests.marking.exercises.running import kinds, mark, play, words

MAX_LINES = 5000


def is_method_call(node, *names):
    return isinstance(node, ast.Call) and getattr(node.func, "attr", "") in names


def code(text):
    return ast.parse(text).body[0]


def value(text):
    return ast.parse(text, mode="eval").body


def gives_something(node):
    return isinstance(node, ast.Return) and ast.unparse(node) not in ("return None", "return False")


# For each kind: where it fits, and what takes the place of the code there.
SLIPS = {
    "a misspelt name": (
        lambda node: isinstance(node, ast.For),
        lambda node: ast.For(node.target, value("voisin_s"), node.body, []),
    ),
    "a misspelt method": (
        lambda node: is_method_call(node, "append", "add", "items") or (isinstance(node, ast.Call) and ast.unparse(node.func) == "heappush"),
        lambda node: value(ast.unparse(node).replace("(", "e(", 1)),
    ),
    "an argument left out": (
        lambda node: isinstance(node, ast.Call) and node.args and not is_method_call(node, "pop"),
        lambda node: ast.Call(node.func, node.args[:-1], []),
    ),
    "round brackets for square ones": (
        lambda node: isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load),
        lambda node: ast.Call(node.value, [node.slice], []),
    ),
    "an index or a key that is not there": (
        lambda node: isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load),
        lambda node: ast.Subscript(node.value, value("99"), ast.Load()),
    ),
    "a print for a return": (gives_something, lambda node: code(f"print({ast.unparse(node.value)})")),
    "a forgotten return": (gives_something, lambda node: ast.Expr(node.value)),
    "a return within the loop": (
        lambda node: isinstance(node, ast.For),
        lambda node: ast.For(node.target, node.iter, [*node.body, code("return None")], []),
    ),
    "a test left out": (
        lambda node: isinstance(node, ast.If) and any(word in ast.unparse(node.test) for word in (" not in ", ">= 0")),
        lambda node: ast.If(value("True"), node.body, []),
    ),
    "a test the wrong way round": (
        lambda node: isinstance(node, ast.If),
        lambda node: ast.If(ast.UnaryOp(ast.Not(), node.test), node.body, node.orelse),
    ),
    "a line left out": (
        lambda node: isinstance(node, ast.Expr) and isinstance(node.value, ast.Call),
        lambda node: ast.Pass(),
    ),
    "an answer that is backwards": (
        gives_something,
        lambda node: code(f"return (lambda a: a[::-1] if type(a) is list else not a)({ast.unparse(node.value)})"),
    ),
}  # fmt: skip


def slipped(source, kind):
    """At the first place where it fits, in the order of the file."""
    fits, change = SLIPS[kind]
    tree = ast.parse(source)
    node = min(filter(fits, ast.walk(tree)), key=lambda node: (node.lineno, node.col_offset))
    return ast.unparse(ast.fix_missing_locations(copy.deepcopy(tree, {id(node): change(node)})))


def own_cases(function):
    chance, boards = random.Random(5), function.boards
    if not boards:
        yield from (arguments_in(case.arguments) for case in function.cases[::20])
        return
    for _ in range(25):
        if boards.kind == "grid":
            values = [0, 0, 0, 1, 5] if boards.weighted else [0, 0, 0, 1]
            table = [[chance.choice(values) for _ in range(4)] for _ in range(3)]
            start, goal = chance.sample([(i, j) for i in range(3) for j in range(4)], 2)
            table[start[0]][start[1]] = table[goal[0]][goal[1]] = 0
        else:
            table, (start, goal) = {vertex: {} for vertex in "ABCDE"}, "AE"
            for one, other in (chance.sample("ABCDE", 2) for _ in range(6)):
                table[one][other] = table[other][one] = chance.randint(1, 9)
            table = table if boards.weighted else {v: list(near) for v, near in table.items()}
        yield (table, start, goal) if boards.has_goal else (table, start)


def result_of(source, name, arguments):
    """Its answer; "endless"; or the class and the line of its error."""
    lines = iter(range(MAX_LINES))

    def count(*_):
        if next(lines, None) is None:
            raise TimeoutError
        return count

    exec(compile(source, "pupil", "exec"), names := {})
    arguments = copy.deepcopy(arguments)
    sys.settrace(count)
    try:
        return names[name](*arguments)
    except (TimeoutError, RecursionError):
        return "endless"
    except Exception as error:
        frames = [
            one for one in traceback.extract_tb(error.__traceback__) if one.filename == "pupil"
        ]
        return {"error": type(error).__name__, "line": frames[-1].lineno}
    finally:
        sys.settrace(None)


def results_of(source, function, cases):
    results = [result_of(source, function.name, case) for case in cases]
    is_unordered = function.compare == "any order"
    return [sorted(one) if is_unordered and type(one) is list else one for one in results]


@pytest.mark.parametrize("name", SEARCH_NAMES)
def test_no_slip_is_unjudged_and_each_crash_shows_its_own_error_and_line(name):
    language = LANGUAGES[SEARCH_NAMES.index(name) % 2]
    exercise, solution, seen = our_exercise(name, language), SOLUTIONS[name][language], Counter()
    functions = sorted(exercise.handout.functions, key=is_no_search)
    cases = [[*own_cases(function)] for function in functions]

    def all_results(source):
        return [
            one for pair in zip(functions, cases, strict=True) for one in results_of(source, *pair)
        ]

    expected = all_results(solution)
    for kind in SLIPS:
        source = slipped(solution, kind)
        results = all_results(source)
        marking = mark(source, exercise)
        is_another_order = (name, kind) == ("neighbours", "an answer that is backwards")
        is_right = results == expected or is_another_order  # it may then find another path
        assert marking.kind == ("right" if is_right else "wrong"), (kind, source)
        seen[marking.kind] += 1
        crashes = [
            pair for pair in zip(cases[0], results, strict=False) if isinstance(pair[1], dict)
        ]
        for case, crash in crashes[:1]:
            board = posed_by(arguments_text(case)).problem.board
            trace = play(source, exercise, None, board).trace
            assert trace.failed and trace.observed.error.startswith(crash["error"]), kind
            assert said(trace.outcome).startswith(f"Line {crash['line']}:"), kind
            told = [
                re.search(r"Line (\d+):.*Python says: (\w+)", words(Marking([one])))
                for one in marking.functions
            ]
            is_shown = any({"error": one[2], "line": int(one[1])} in results for one in told if one)
            # Or the search only crashed on another function's wrong answer, which is what is told.
            is_another_wrong = any(kinds(marking)[one.name] == "wrong" for one in functions[1:])
            assert is_shown or is_another_wrong, (kind, source)
            seen["crash"] += is_shown
    assert seen["wrong"] >= 10 and seen["crash"] >= 5
