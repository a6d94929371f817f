"""Reads the values of a stopped program, without running any of its code."""

import ast
import inspect
import operator
from collections import OrderedDict, defaultdict, deque, namedtuple
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import islice
from types import MemberDescriptorType
from typing import Any

UNKNOWN: Any = object()
MAX_DEPTH = 4
MAX_ITEMS = 30
MAX_KEYS = 50_000

NUMBERS = (int, float, bool)
SCALARS = (*NUMBERS, str, bytes, type(None))
SEQUENCES = (list, tuple, str, deque, range)
CONTAINERS = (*SEQUENCES, OrderedDict, defaultdict, dict, set, frozenset)
FIELDS = (MemberDescriptorType, type(vars(namedtuple("Pair", "first second"))["first"]))
ARITHMETIC: dict[type, Callable[[Any, Any], object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}


def evaluate(node: ast.AST | None, variables: Mapping[str, object]) -> Any:
    """The value of a simple expression, or UNKNOWN."""
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return variables.get(name, UNKNOWN)
        case ast.Tuple(elements):
            items = tuple(evaluate(element, variables) for element in elements)
            return UNKNOWN if any(item is UNKNOWN for item in items) else items
        case ast.Attribute(owner, name):
            return attribute_of(evaluate(owner, variables), name)
        case ast.Subscript(container, index):
            return item_of(evaluate(container, variables), evaluate(index, variables))
        case ast.UnaryOp(ast.USub(), operand):
            return calculate(ast.Sub(), 0, evaluate(operand, variables))
        case ast.BinOp(left, sign, right):
            return calculate(sign, evaluate(left, variables), evaluate(right, variables))
    return UNKNOWN


def calculate(sign: ast.operator, left: object, right: object) -> object:
    if type(left) in NUMBERS and type(right) in NUMBERS and type(sign) in ARITHMETIC:
        with suppress(ArithmeticError):
            return ARITHMETIC[type(sign)](left, right)
    return UNKNOWN


def attribute_of(owner: object, name: str) -> object:
    """Only what is stored: a property or a method would have to be run."""
    if owner is UNKNOWN or inspect.isfunction(type(owner).__getattribute__):
        return UNKNOWN
    value = inspect.getattr_static(owner, name, UNKNOWN)
    if type(value) in FIELDS:
        with suppress(AttributeError, TypeError):
            return value.__get__(owner)
    return UNKNOWN if hasattr(type(value), "__get__") else value


def item_of(container: object, index: Any) -> object:
    base = container_type(container)
    if base in SEQUENCES and type(index) is int:
        with suppress(IndexError):
            return base.__getitem__(container, index)
    if is_plain(index):
        # Looking the key up could call another key's __eq__, or fill in a defaultdict.
        return next((value for key, value in plain_items(container) if key == index), UNKNOWN)
    return UNKNOWN


def length_of(value: object) -> int | None:
    base = container_type(value)
    return base.__len__(value) if base else None


def plain_items(value: Any) -> list[tuple[Any, Any]]:
    """A dictionary's first items, less those whose key is an object of the learner's."""
    if container_type(value) not in (dict, defaultdict, OrderedDict):
        return []
    return [(key, item) for key, item in islice(dict.items(value), MAX_KEYS) if is_plain(key)]


def container_type(value: object) -> Any:
    """The built-in container that a value behaves as, or None."""
    for cls in type(value).__mro__:
        if cls in CONTAINERS:
            return cls
        if not is_ours(cls) and {"__getitem__", "__len__", "__iter__"} & vars(cls).keys():
            break
    return None


def is_ours(cls: type) -> bool:
    """Dédale hands out containers that report what is done to them, and otherwise behave."""
    return cls.__module__.startswith("dedale.")


def is_plain(value: Any, depth: int = MAX_DEPTH) -> bool:
    """Whether a value is small, and built in through and through: safe to compare and to write."""
    if type(value) in (tuple, list, set, frozenset) and depth and len(value) <= MAX_ITEMS:
        return all(is_plain(item, depth - 1) for item in value)
    return type(value) in SCALARS
