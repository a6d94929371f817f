"""Explains an operation on a value of the wrong type."""

import ast

from dedale.language import Sentence
from dedale.programs.errors.failure import Failure, code_of
from dedale.programs.errors.rule import ErrorRule, sentence
from dedale.programs.errors.writing import TYPE_NAMES

FUNCTIONS = ("function", "method", "builtin_function_or_method")
HEAP_FUNCTIONS = ("heappush", "heappop", "heapify", "heappushpop", "heapreplace", "put", "get")


def unhashable(failure: Failure, kind: str) -> Sentence:
    key = "mistake.unhashable_list" if failure.type_name(kind) == "list" else "mistake.unhashable"
    if kind not in TYPE_NAMES and failure.type_name(kind) == kind:
        key = "mistake.unhashable_object"
    return sentence(key, kind=failure.kind(kind))


def not_iterable(failure: Failure, kind: str) -> Sentence:
    key = "mistake.loop_over_int" if kind == "int" else "mistake.loop"
    problem = sentence(key, kind=failure.kind(kind))
    return failure.about(looped_over(failure), kind, with_call_advice(problem, kind))


def looped_over(failure: Failure) -> ast.AST | None:
    if failure.instruction() != "GET_ITER":
        return None
    match failure.node:
        case ast.For(iter=iterable):
            return iterable
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp() as node:
            return node.generators[0].iter if len(node.generators) == 1 else None
    # From Python 3.12 or 3.13, the position is that of the iterable itself.
    return failure.node if isinstance(failure.parent(), ast.For | ast.comprehension) else None


def not_a_container(failure: Failure, kind: str) -> Sentence:
    node = failure.node
    is_simple = isinstance(node, ast.Compare) and len(node.comparators) == 1
    culprit = node.comparators[0] if isinstance(node, ast.Compare) and is_simple else None
    problem = sentence("mistake.look_in", kind=failure.kind(kind))
    return failure.about(culprit, kind, with_call_advice(problem, kind))


def not_subscriptable(failure: Failure, kind: str) -> Sentence:
    key = "mistake.subscript_function" if kind in FUNCTIONS else "mistake.subscript"
    return failure.about(subscripted(failure), kind, sentence(key, kind=failure.kind(kind)))


def not_assignable(failure: Failure, kind: str) -> Sentence:
    keys = {"str": "mistake.change_str", "tuple": "mistake.change_tuple"}
    problem = sentence(keys.get(kind, "mistake.subscript"), kind=failure.kind(kind))
    if kind not in keys and kind not in TYPE_NAMES:
        problem = sentence("mistake.change", kind=failure.kind(kind))
    return failure.about(subscripted(failure), kind, problem)


def subscripted(failure: Failure) -> ast.AST | None:
    return failure.node.value if isinstance(failure.node, ast.Subscript) else None


def index_type(failure: Failure, kind: str) -> Sentence | None:
    if not isinstance(node := failure.node, ast.Subscript):
        return None
    if isinstance(node.value, ast.List) and isinstance(node.slice, ast.Tuple | ast.Constant):
        return sentence("mistake.comma_between")
    keys = {
        "tuple": "mistake.index_pair",
        "float": "mistake.index_float",
        "str": "mistake.index_str",
    }
    problem = sentence(keys.get(kind, "mistake.index_type"), code=code_of(node.value))
    return failure.about(node.slice, kind, problem)


def operands(failure: Failure, left: str, right: str, sign: str = "+") -> Sentence:
    types = {left, right}
    kinds = {"left": failure.kind(left), "right": failure.kind(right)}
    if "str" in types and types & {"int", "float"}:
        return sentence("mistake.text_and_number", sign=sign, **kinds)
    problem = sentence("mistake.operands", sign=sign, **kinds)
    for kind, node in zip((left, right), sides(failure), strict=True):
        if kind == "NoneType" or kind in FUNCTIONS:
            return failure.about(node, kind, with_call_advice(problem, kind))
    return problem


def sides(failure: Failure) -> tuple[ast.AST | None, ast.AST | None]:
    match failure.node:
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            return left, right
    # A comparison of tuples fails on two of their items, so its sides may not be to blame.
    return None, None


def unordered(failure: Failure, sign: str, left: str, right: str) -> Sentence:
    kinds = {"left": failure.kind(left), "right": failure.kind(right)}
    match failure.node:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)) if name in HEAP_FUNCTIONS:
            return sentence("mistake.heap_tie" if left == right else "mistake.heap_order", **kinds)
    if left == right and failure.type_name(left) not in TYPE_NAMES:
        return sentence("mistake.no_order", name=left)
    return operands(failure, left, right, sign)


def not_unpackable(failure: Failure, kind: str) -> Sentence:
    problem = sentence("mistake.unpack", kind=failure.kind(kind))
    return failure.about(unpacked(failure), kind, with_call_advice(problem, kind))


def unpacked(failure: Failure) -> ast.AST | None:
    parent = failure.parent()
    is_target = isinstance(parent, ast.Assign) and failure.node in parent.targets
    return parent.value if isinstance(parent, ast.Assign) and is_target else None


def no_length(failure: Failure, kind: str) -> Sentence:
    problem = with_call_advice(sentence("mistake.len", kind=failure.kind(kind)), kind)
    match failure.node:
        case ast.Call(ast.Name("len"), [argument]):
            return failure.about(argument, kind, problem)
    return problem


def not_an_integer(failure: Failure, kind: str) -> Sentence:
    keys = {"float": "mistake.integer_float", "list": "mistake.integer_list"}
    key = keys.get(failure.type_name(kind), "mistake.integer")
    return sentence(key, kind=failure.kind(kind))


def with_call_advice(problem: Sentence, kind: str) -> Sentence:
    return sentence("mistake.not_called", problem=problem) if kind in FUNCTIONS else problem


KIND, LEFT, RIGHT = (rf"(?P<{name}>[\w.]+)" for name in ("kind", "left", "right"))
RULES = [
    ErrorRule(TypeError, rf"unhashable type: '{KIND}'", unhashable),
    ErrorRule(TypeError, rf"^'{KIND}' object is not iterable", not_iterable),
    ErrorRule(TypeError, rf"^argument of type '{KIND}' is not", not_a_container),
    ErrorRule(TypeError, rf"^'{KIND}' object is not subscriptable", not_subscriptable),
    ErrorRule(TypeError, rf"^'{KIND}' object does not support item assignment", not_assignable),
    ErrorRule(TypeError, rf"(?:indices|index) must be integer.*, not '?{KIND}", index_type),
    ErrorRule(TypeError, rf"for (?P<sign>[^\s:]+).*: '{LEFT}' and '{RIGHT}'", operands),
    ErrorRule(TypeError, rf'^can only concatenate {LEFT} \(not "{RIGHT}"', operands),
    ErrorRule(
        TypeError, rf"^'(?P<sign>..?)' not supported .* of '{LEFT}' and '{RIGHT}'", unordered
    ),
    ErrorRule(TypeError, rf"^cannot unpack non-iterable {KIND} object", not_unpackable),
    ErrorRule(TypeError, rf"^object of type '{KIND}' has no len", no_length),
    ErrorRule(TypeError, rf"^'{KIND}' object cannot be interpreted as an integer", not_an_integer),
]
