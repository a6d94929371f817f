"""Explains wrong values, the errors that a learner raises on purpose, and what is left."""

import ast

from dedale.language import Sentence
from dedale.programs.errors.failure import Failure, code_of, nodes_around
from dedale.programs.errors.operations import unpacked
from dedale.programs.errors.rule import ErrorRule, sentence
from dedale.programs.errors.values import length_of
from dedale.programs.errors.writing import class_name, written
from dedale.programs.recording.texts import printable

MAX_SHOWN_VARIABLES = 4


def own_raise(failure: Failure) -> Sentence | None:
    """`raise "oops"` is a raise too, but the TypeError that follows is Python's."""
    if not isinstance(failure.node, ast.Raise) or "must derive from" in failure.message:
        return None
    if failure.node.exc is None or failure.instruction() != "RAISE_VARARGS":
        return None
    return sentence("mistake.raised", kind=class_name(type(failure.error)))


def failed_assertion(failure: Failure) -> Sentence | None:
    around = nodes_around(failure.node, failure.tree)
    tests = [node.test for node in around if isinstance(node, ast.Assert)]
    if not tests or failure.instruction() != "RAISE_VARARGS":
        return None
    names = [node for node in ast.walk(tests[0]) if isinstance(node, ast.Name)]
    values = {name.id: written(failure.value(name)) for name in names}
    known = [f"{name} = {value}" for name, value in values.items() if value]
    has_own_variables = any(isinstance(node, ast.comprehension) for node in ast.walk(tests[0]))
    key = "mistake.assert_values" if known and not has_own_variables else "mistake.assert"
    return sentence(key, code=code_of(tests[0]), values=known[:MAX_SHOWN_VARIABLES])


def unpacking_count(failure: Failure, expected: str, got: str | None) -> Sentence:
    count = int(got) if got else length_of(failure.value(unpacked(failure)))
    if count is None or count == int(expected):
        return sentence("mistake.unpack_more", expected=int(expected))
    return sentence("mistake.unpack_count", expected=int(expected), count=count)


def not_a_number(failure: Failure, text: str) -> Sentence:
    key = "mistake.not_int" if "int()" in failure.message else "mistake.not_float"
    return sentence(key, text=printable(text))


def zero_divisor(failure: Failure) -> Sentence:
    match failure.node:
        case ast.BinOp(_, sign, divisor) | ast.AugAssign(_, sign, divisor):
            if not isinstance(sign, ast.Pow) and not isinstance(divisor, ast.Constant):
                return sentence("mistake.zero_divisor", code=code_of(divisor))
    return sentence("mistake.zero")


def missing_file(failure: Failure) -> Sentence | None:
    assert isinstance(failure.error, FileNotFoundError)
    name = failure.error.filename
    return sentence("mistake.file", name=printable(name)) if type(name) is str else None


# These come first: the message is the learner's, and may look like any of Python's.
RAISED_RULES = [
    ErrorRule(BaseException, r"", own_raise),
    ErrorRule(AssertionError, r"", failed_assertion),
]
RULES = [
    ErrorRule(
        ValueError, r"unpack \(expected (?P<expected>\d+)(?:, got (?P<got>\d+))?", unpacking_count
    ),
    ErrorRule(ValueError, r"^invalid literal for int\(\) with base 10: (?P<text>.*)", not_a_number),
    ErrorRule(ValueError, r"^could not convert string to float: (?P<text>.*)", not_a_number),
    ErrorRule(ValueError, r"^(?P<function>min|max)\(\) .* empty", "mistake.min_of_empty"),
    ErrorRule(ZeroDivisionError, r"", zero_divisor),
    ErrorRule(
        RuntimeError, r"(changed size|keys changed|mutated) during iteration", "mistake.resized"
    ),
    ErrorRule(FileNotFoundError, r"", missing_file),
    ErrorRule(IndexError, r"", "mistake.any_index"),
    ErrorRule(KeyError, r"", "mistake.any_key"),
    ErrorRule(TypeError, r"", "mistake.any_type"),
    ErrorRule(ValueError, r"", "mistake.any_value"),
]
