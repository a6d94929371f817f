"""Explains a call that has the wrong arguments, or that calls what is not a function."""

import ast

from dedale.language import Sentence
from dedale.programs.errors.failure import Failure
from dedale.programs.errors.rule import ErrorRule, sentence


def not_callable(failure: Failure, kind: str) -> Sentence | None:
    if not isinstance(failure.node, ast.Call) or "CALL" not in failure.instruction():
        return None
    called = failure.node.func
    if isinstance(called, ast.Tuple | ast.List):
        return sentence("mistake.comma_between")
    value = failure.value(called)
    # In min(cells, key=distances) it is not `min` that cannot be called.
    is_culprit = failure.type_name(type(value).__name__) == failure.type_name(kind)
    is_container = failure.type_name(kind) in ("list", "tuple", "dict", "str", "deque")
    key = "mistake.call_container" if is_container and is_culprit else "mistake.call"
    problem = sentence(key, kind=failure.kind(kind))
    return failure.about(called if is_culprit else None, kind, problem)


def too_many_arguments(failure: Failure, function: str, most: str, given: str) -> Sentence:
    name, accepted, passed = short_name(function), int(most), int(given)
    if "." not in function.rpartition("<locals>.")[2] or not passes_object(failure, passed):
        return sentence("mistake.many_arguments", function=name, most=accepted, given=passed)
    method = method_named(failure, function)
    parameters = {parameter.arg for parameter in method.args.args} if method else set()
    if accepted == 0 or (method and not {"self", "cls"} & parameters and passed == accepted + 1):
        return sentence("mistake.no_self", function=function.rpartition(".")[2])
    return sentence("mistake.many_for_method", function=name, most=accepted - 1, given=passed - 1)


def passes_object(failure: Failure, passed: int) -> bool:
    """It tells whether Python counts the object itself among a method's arguments."""
    match failure.node:
        case ast.Call(_, arguments) if not any(isinstance(a, ast.Starred) for a in arguments):
            return len(arguments) + 1 == passed
        case ast.Call(ast.Attribute(owner)):
            return not issubclass(type(failure.value(owner)), type)
    return True


def method_named(failure: Failure, function: str) -> ast.FunctionDef | None:
    methods = {
        (owner.name, node.name): node
        for owner in ast.walk(failure.tree)
        if isinstance(owner, ast.ClassDef)
        for node in owner.body
        if isinstance(node, ast.FunctionDef)
    }
    owner, _, name = function.rpartition(".")
    return methods.get((owner.rpartition(".")[2], name))


def missing_arguments(failure: Failure, function: str, quoted: str) -> Sentence:
    names = quoted.split("'")[1::2]
    match failure.node:
        case ast.Call(ast.Attribute(owner, name)) if method := method_named(failure, function):
            is_class = issubclass(type(failure.value(owner)), type)
            if is_class and name == method.name and not method.decorator_list:
                return sentence("mistake.no_object", function=name, owner=ast.unparse(owner))
    return sentence("mistake.few_arguments", function=short_name(function), names=names)


def one_argument(failure: Failure, function: str, given: str) -> Sentence:
    name = short_name(function)
    is_pair = name in ("append", "appendleft", "add", "remove") and int(given) > 1
    key = "mistake.one_tuple" if is_pair else "mistake.one_argument"
    return sentence(key, function=name, given=int(given))


def wrong_count(failure: Failure, function: str, given: str) -> Sentence:
    return sentence("mistake.argument_count", function=short_name(function), given=int(given))


def unknown_keyword(failure: Failure, function: str, name: str) -> Sentence:
    return sentence("mistake.keyword_argument", function=short_name(function), name=name)


def short_name(function: str) -> str:
    """`Node.__init__` is called as Node, and `solve.<locals>.visit` as visit."""
    return function.removesuffix(".__init__").removesuffix(".__new__").rpartition(".")[2]


FUNCTION = r"^(?P<function>[\w.<>]+)(?:\(\))?"
GIVEN = r"(?P<given>\d+)"
RULES = [
    ErrorRule(TypeError, r"^'(?P<kind>[\w.]+)' object is not callable", not_callable),
    ErrorRule(
        TypeError,
        rf"{FUNCTION} takes .*?(?P<most>\d+) positional \w+ but {GIVEN} w",
        too_many_arguments,
    ),
    ErrorRule(
        TypeError,
        rf"{FUNCTION} missing \d+ required positional \w+: (?P<quoted>.+)",
        missing_arguments,
    ),
    ErrorRule(TypeError, rf"{FUNCTION} takes exactly one argument \({GIVEN} given", one_argument),
    ErrorRule(TypeError, rf"{FUNCTION} takes .* \({GIVEN} given", wrong_count),
    ErrorRule(TypeError, rf"{FUNCTION} expected .* arguments?, got {GIVEN}", wrong_count),
    ErrorRule(
        TypeError,
        rf"{FUNCTION} got an unexpected keyword argument '(?P<name>\w+)'",
        unknown_keyword,
    ),
    ErrorRule(TypeError, r"^(?P<owner>\w+)\(\) takes no arguments$", "mistake.no_init"),
]
