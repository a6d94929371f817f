"""Looks into a learner's values without running any of their code."""

import sys
from collections import deque
from functools import cache
from typing import Any

CONTAINERS = (list, deque, set, dict)
MAX_ENTRY_FIELDS = 4
LIBRARIES = {*sys.stdlib_module_names, "numpy", "dedale"} - {"__main__"}


def is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray" and value.ndim > 0


def container_of(value: object) -> Any:
    """It gives a container itself, what a queue.Queue keeps its entries in, or else None."""
    if isinstance(value, CONTAINERS) or is_array(value):
        return value
    kind: type = type(value)
    return vars(value).get("queue") if is_queue(kind) else None


@cache
def is_queue(kind: type) -> bool:
    """A queue comes from Python's queue.Queue, and not from a learner's own `queue.py`."""
    return any(
        (base.__module__, base.__name__) == ("queue", "Queue") and not is_own(base)
        for base in kind.__mro__
    )


@cache
def is_own(kind: type) -> bool:
    """A class may be the learner's own even in a module that is named like one of Python's."""
    name = kind.__module__.partition(".")[0]
    if issubclass(kind, type):
        return False
    return name not in LIBRARIES or hasattr(sys.modules.get(name), "__learner__")


def attributes_of(value: object) -> dict[str, Any]:
    """An object of the learner's gives its attributes, and any other value gives none."""
    kind: type = type(value)
    if not is_own(kind):
        return {}
    if kind.__module__.startswith("networkx.classes") and "_adj" in vars(value):
        return {"adj": vars(value)["_adj"]}
    if kind.__dictoffset__:
        try:
            attributes: dict[str, Any] = object.__getattribute__(value, "__dict__")
        except AttributeError:  # a type that is written in C may keep it to itself
            return {}
        return attributes
    slots = [name for base in kind.__mro__ for name in vars(base).get("__slots__", ())]
    return {name: getattr(value, name) for name in slots if hasattr(value, name)}


def shared_by_class(value: object) -> dict[str, Any]:
    """It gives the containers that are written in its class, and not in `__init__`."""
    public = {name: inner for name, inner in vars(type(value)).items() if name[0] != "_"}
    return {name: inner for name, inner in public.items() if isinstance(inner, CONTAINERS)}


class Copy(tuple[Any, ...]):
    """This is what a list, a deque or a set held at one time."""


def frozen(value: Any) -> Any:
    """A container is copied as it is now, with the lists of a short entry like `[path, cost]`."""
    if type(value) in (int, str):
        return value
    is_entry = type(value) in (tuple, list) and len(value) <= MAX_ENTRY_FIELDS
    if is_entry and list in map(type, value):
        fields = (Copy(field) if type(field) is list else field for field in value)
        return Copy(fields) if type(value) is list else tuple(fields)
    if isinstance(value, list | deque | set):
        return Copy(value)
    if isinstance(value, dict):
        return dict(value)
    return Copy(value.tolist()) if is_array(value) else value
