"""Works out an expression of the learner's again, where that runs none of their code."""

import ast
import operator
from collections import deque
from collections.abc import Callable, Container, Mapping
from functools import cache
from numbers import Number
from typing import Any, NamedTuple

from dedale.programs.recording.objects import attributes_of, is_array, is_own

Names = Mapping[str, Any]
# From a frame's local and global names, a value. It raises whenever it cannot tell.
Expression = Callable[[Names, Names], Any]
SEQUENCES: tuple[Any, ...] = (list, tuple, deque, str)
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}


def unknown(*_: Names) -> Any:
    raise LookupError


def attribute(owner: object, name: str) -> Any:
    if isinstance(owner, tuple) and name in getattr(type(owner), "_fields", ()):
        return getattr(owner, name)
    attributes = attributes_of(owner)
    if name in attributes:
        return attributes[name]
    if name.startswith("__"):  # Python keeps `self.__items` as `_File__items`
        return next(value for key, value in attributes.items() if key.endswith(name))
    if isinstance(owner, type) or type(owner).__name__ == "module":
        return vars(owner)[name]
    shared = vars(type(owner))[name]
    return unknown() if hasattr(type(shared), "__get__") else shared


def item(owner: Any, key: Any) -> Any:
    if isinstance(owner, dict):
        return dict.__getitem__(owner, key) if key in owner else unknown()
    for kind in SEQUENCES:
        if isinstance(owner, kind):
            return kind.__getitem__(owner, key)  # and not the method of a learner's subclass
    return owner[key] if is_array(owner) and owner.ndim == 1 else unknown()


class Access(NamedTuple):
    """These read an attribute and an item, and raise where they cannot."""

    attribute: Callable[[Any, str], Any]
    item: Callable[[Any, Any], Any]


QUICK = Access(attribute, item)  # the recorder reads after every statement


def expression_of(
    node: ast.AST | None, changed: Container[str] = (), access: Access = QUICK
) -> Expression:
    """`changed` holds the names whose values are no longer those that the statement used."""

    def applied(function: Callable[..., Any], *nodes: ast.expr) -> Expression:
        return combined(function, [expression_of(inner, changed, access) for inner in nodes])

    match node:
        case ast.Constant(value):
            return lambda *_: value
        case ast.Name(name) if name not in changed:
            return lambda local, outer: local[name] if name in local else outer[name]
        case ast.Attribute(owner, name):
            owner_of, read = expression_of(owner, changed, access), access.attribute
            return lambda local, outer: read(owner_of(local, outer), name)
        case ast.Subscript(owner, key):
            return applied(access.item, owner, key)
        case ast.Call(ast.Attribute(owner, "get" | "setdefault"), [key, *_]):
            return applied(access.item, owner, key)
        case ast.Tuple(items) | ast.List(items, ast.Store()):  # as in `for [row, col] in cells`
            return applied(lambda *values: values, *items)
        case ast.List(items):
            return applied(lambda *values: list(values), *items)
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            return applied(on_numbers(OPERATORS[type(sign)]), left, right)
        case ast.UnaryOp(ast.USub(), operand):
            return applied(on_numbers(operator.neg), operand)
    return unknown


def combined(function: Callable[..., Any], operands: list[Expression]) -> Expression:
    if len(operands) == 2:  # the usual case, which needs no list
        first, second = operands
        return lambda local, outer: function(first(local, outer), second(local, outer))
    return lambda local, outer: function(*[operand(local, outer) for operand in operands])


def on_numbers(function: Callable[..., Any]) -> Callable[..., Any]:
    def checked(*values: object) -> Any:
        return function(*values) if all(map(is_number_type, map(type, values))) else unknown()

    return checked


@cache
def is_number_type(kind: type) -> bool:
    """A learner's own kind of number would run their code to be added."""
    return issubclass(kind, Number) and not is_own(kind)
