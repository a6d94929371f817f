"""Reads the values of a stopped program, without running any of its code."""

import ast
import inspect
from collections import OrderedDict, defaultdict, deque, namedtuple
from collections.abc import Mapping
from itertools import islice
from types import MemberDescriptorType
from typing import Any

from dedale.programs.recording.expressions import Access, expression_of

UNKNOWN: Any = object()
MAX_DEPTH = 4
MAX_ITEMS = 30
MAX_KEYS = 50_000

SCALARS = (int, float, bool, str, bytes, type(None))
SEQUENCES = (list, tuple, str, deque, range)
CONTAINERS = (*SEQUENCES, OrderedDict, defaultdict, dict, set, frozenset)
FIELDS = (MemberDescriptorType, type(vars(namedtuple("Pair", "first second"))["first"]))


def evaluate(node: ast.AST | None, variables: Mapping[str, object]) -> Any:
    """It gives the value of a simple expression, or UNKNOWN."""
    try:
        return expression_of(node, access=Access(stored_attribute, stored_item))(variables, {})
    except (LookupError, ArithmeticError, AttributeError, TypeError):
        return UNKNOWN


def stored_attribute(owner: object, name: str) -> object:
    """A property, a method or the learner's own way to get attributes would have to be run."""
    if inspect.isfunction(type(owner).__getattribute__):
        raise LookupError(name)
    value = inspect.getattr_static(owner, name)
    if type(value) in FIELDS:
        return value.__get__(owner)
    if hasattr(type(value), "__get__"):
        raise LookupError(name)
    return value


def stored_item(container: object, index: Any) -> object:
    base = container_type(container)
    if base in SEQUENCES and type(index) is int:
        return base.__getitem__(container, index)
    if is_plain(index):
        # Looking the key up could call another key's __eq__, or fill in a defaultdict.
        for key, value in plain_items(container):
            if key == index:
                return value
    raise LookupError


def length_of(value: object) -> int | None:
    base = container_type(value)
    return base.__len__(value) if base else None


def plain_items(value: Any) -> list[tuple[Any, Any]]:
    """It gives a dictionary's first items, less those whose key is an object of the learner's."""
    if container_type(value) not in (dict, defaultdict, OrderedDict):
        return []
    return [(key, item) for key, item in islice(dict.items(value), MAX_KEYS) if is_plain(key)]


def container_type(value: object) -> Any:
    """It gives the built-in container that a value behaves as, or None."""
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
    """A plain value is small, and built in through and through: safe to compare and to write."""
    if type(value) in (tuple, list, set, frozenset) and depth and len(value) <= MAX_ITEMS:
        return all(is_plain(item, depth - 1) for item in value)
    return type(value) in SCALARS
